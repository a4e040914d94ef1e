"""Putting one of a visitor's own hands in an address. No other part of an upload goes in one."""

from engine.poker.reviewing import anonymous

from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from . import learned, reads, short_deck
from .fields import FILTERS, INPUTS, SPOT
from .open_hand import OpenHand
from .sources import Question

_RULES_FROM_ELSEWHERE = ("site", "given", "published")


def hand_inputs(link: Link, opened: OpenHand) -> list[tuple[str, str | int | None]]:
    """The inputs that hold a hand, with positions for names, and what other hands said of it."""
    hand, trips = opened.hand, None
    if hand.trips_rule_from in _RULES_FROM_ELSEWHERE:
        trips = short_deck.rule_code(hand.variant)
    is_alone = len(opened.question.hands.review.hands) == 1 and not trips
    return [
        ("text", anonymous(hand, opened.hero)),
        ("seat", opened.hero + 1),
        ("learned", None if is_alone else learned.written(opened.hero, opened.bets(link), trips)),
    ]


def url(link: Link, question: Question | None) -> str | None:
    """The link for Share, if it is not the address itself."""
    if not question and link["upload"] is not None:
        raise NoQuestionError("There is no answer to share yet.")
    if not question or question.hands.source == "example":
        return None
    opening = INPUTS.opening
    alone = {name: opening[name] for name in ("upload", "number", "unit", *FILTERS, *SPOT)}
    if question.hands.source == "link":
        return link.url(**alone)
    if link["view"] != "hand":
        raise NoQuestionError(
            "These figures come from your own hands, which are never put in a link. You can share "
            "a single hand from **One hand**, or download a table."
        )
    opened = OpenHand.of(link, question)
    # The other hands stay behind, so the link has to spell out the ranges estimated from them.
    ranges = {
        f"range{seat + 1}": str(estimate)
        for seat in range(len(opened.hand.players))
        if (estimate := reads.accepted(link, opened, seat))
    }
    return link.url(
        **alone,
        **dict(hand_inputs(link, opened)),
        **opened.entered(link).for_a_link(),
        **ranges,
        estimates=None,
        trips="auto",
    )
