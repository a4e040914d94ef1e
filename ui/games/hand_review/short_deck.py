"""Whether three of a kind beats a straight in the short-deck hands, and how that is known."""

from collections import Counter

from engine.poker import Hand
from engine.poker.basics import SHORT_DECK_TRIPS, Variant

from ...display.figures import caption_lines
from ...display.formats import quantity
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import private_answer
from ..poker.hands import Hands
from . import learned
from .fields import TRIPS_RULES

_SOURCES = {
    "showdown": "as the showdown reveals",
    "given": "as set under “Short-deck rule” or by the link",
    "site": "as another showdown at that site reveals",
    "published": "as in that site's published rules",
    "assumed": "by assumption, because no showdown reveals the site's rule",
}


def rule_code(variant: Variant) -> str:
    """The link's code for a short-deck game's rule."""
    return "trips" if variant is SHORT_DECK_TRIPS else "straight"


def in_words(hand: Hand) -> str:
    """The rule for a short-deck hand, and how it is known."""
    return f"{TRIPS_RULES[rule_code(hand.variant)]}, {_SOURCES[hand.trips_rule_from or 'assumed']}."


def draw(link: Link, hands: Hands) -> Hands:
    """The hands under the rule that the visitor chooses. Only short deck has the choice."""
    if not hands.remembered("rules", None, lambda: _rules(hands)):
        return hands
    controls.select(link, "trips", "Short-deck rule", TRIPS_RULES)
    rule = link["trips"]
    if rule == "auto" and hands.source == "link":
        rule = learned.rule(link["learned"]) or rule
    ruled = (
        hands if rule == "auto" else hands.remembered("ruled", rule, lambda: _under(hands, rule))
    )
    counts = ruled.remembered("rules", None, lambda: _rules(ruled))
    lines = (f"{site}, {quantity(count, 'hand')}: {said}" for (site, said), count in counts.items())
    if hands.source != "link":  # A link's one hand names no site, and its summary gives the rule.
        caption_lines(lines)
    return ruled


def _rules(hands: Hands) -> Counter[tuple[str, str]]:
    """How many short-deck hands each site has under each rule."""
    records = hands.review.histories.hands
    return Counter((hand.site, in_words(hand)) for hand in records if hand.trips_rule_from)


def _under(hands: Hands, rule: str) -> Hands:
    ruled = private_answer(
        hands.review.under_trips_rule, trips_beat_straight=rule == "trips", worker=hands.worker()
    )
    return Hands(ruled, hands.source, hands.label)
