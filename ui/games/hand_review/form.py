"""The inputs that choose the hands, the player and the money."""

from collections import Counter
from functools import partial
from statistics import mode

import streamlit as st

from engine.poker import Filters, Review
from engine.poker.histories import Skipped
from engine.poker.reviewing import main_seat

from ...display.formats import quantity
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ...runtime.jobs import private_answer
from ..poker import uploads
from ..poker.hands import Hands
from . import filters, opening, sharing, short_deck, sources
from .fields import EXAMPLE_HANDS
from .open_hand import OpenHand
from .sources import Question

_MOST_PLAYERS_LISTED = 500
_FEWEST_HANDS_LISTED = 100  # for an opponent of the hero's


def draw(link: Link) -> Question:
    """Draw the inputs. There is no question if none of the visitor's hands adds up."""
    own = uploads.draw(link, money=True)
    if own:
        own.index()  # The long step comes first, since the visitor may interrupt it.
    if uploads.is_news(link, own):
        _show_the_news(link, own)
        st.rerun()  # So that the address shows it too.
    hands = short_deck.draw(link, _source(link, own))
    player = _player(link, hands)
    units = hands.remembered("units", player, lambda: hands.review.units(player))
    if not units:
        raise NoQuestionError(
            "There is no hand to review, because none of these adds up. The reasons are under the "
            "box to paste in."
        )
    unit = _unit(link, hands, units)
    if hands.source == "link":
        question = Question.of(hands, player, Filters(unit=unit), filters.spot_in(link))
    else:
        question = filters.draw(link, hands, player, unit)
    # All that goes through every hand is done now, so that no filter or view has to wait.
    question.unfiltered()
    private_answer(partial(hands.review.showdowns, unit), worker=hands.worker())
    return question


def _source(link: Link, own: Hands | None) -> Hands:
    """The hands that the address is about."""
    if own and link["upload"] == own.label:
        return own
    leave = partial(
        st.button, on_click=opening.change_hands, args=(link, own.label if own else None)
    )
    is_gone = link["upload"] is not None
    if link["text"] is not None and not (is_gone and link["view"] != "hand"):
        said = "This hand came in a link, with positions in place of names."
        if is_gone:
            said = (
                "This hand was kept in the address, with positions in place of names. Any other "
                "hands that you had added are gone, so add them again if you need them."
            )
        st.caption(said)
        leave("Close this hand")
        return sources.in_a_link(link["text"])
    if is_gone:
        leave("Show my hands" if own else "Show the example")
        kept = " The hand that you pasted is still under **One hand**." if link["text"] else ""
        raise NoQuestionError(
            f"**The hands that were on this page are gone.** {uploads.GONE} Add them again to go "
            f"on.{kept}"
        )
    st.caption(
        f"Until you add your own, these are {EXAMPLE_HANDS:,} generated hands. The players are "
        "programs with habits."
    )
    if own:
        leave("Show my hands")
    return sources.example()


def _show_the_news(link: Link, own: Hands | None) -> None:
    """One hand that was just added opens by itself, and several open on the session."""
    opening.change_hands(link, own.label if own else None)
    if not own:
        link["left"], link["tournaments"] = {}, {}
        return
    sole = own.review.histories.sole
    link["view"] = "session" if sole is None else "hand"
    new = own.review.histories.hands[own.first_new :]
    if units := [hand.unit for hand in new if not hand.fault]:
        opening.choose_unit(link, mode(units))
    if isinstance(sole, Skipped):
        link["skipped"] = link.store.epoch, sources.cannot_be_reviewed(sole.reason)
    elif sole is not None:
        opening.move(link, own.label, sole + 1)
        if not (hand := own.review.histories.hands[sole]).fault:
            seat = hand.seat_of(link["player"])
            seat = main_seat(hand) if seat is None else seat
            link["seat"] = seat + 1
            opening.choose_unit(link, hand.unit)
            if own.pasted:  # A phone may reload the page at any time, and the address survives.
                question = Question.of(own, None, Filters(unit=hand.unit))
                for name, value in sharing.hand_inputs(link, OpenHand(question, sole, hand, seat)):
                    link[name] = value


def _player(link: Link, hands: Hands) -> str | None:
    """None for the hero. If no hand that adds up has one, it is the player with the most hands."""
    review = hands.review
    has_hero = hands.remembered("hero", None, lambda: any(hand.hero for hand in review.hands))
    listed = hands.remembered("players", None, lambda: _most_dealt(review, has_hero))
    labels = {name: f"{name} ({quantity(count, 'hand')})" for name, count in listed}
    if has_hero:
        labels = {"": "You"} | labels  # Nobody has an empty name.
    usual = next(iter(labels), "")
    if hands.source != "own":
        return usual or None
    chosen: str = link["player"] if link["player"] in labels else usual
    if len(labels) > 1:
        choose = partial(filters.change, link, hands, "player")
        controls.select(
            link, "player", "Whose results to show", labels, value=chosen, on_edit=choose
        )
    return chosen or None


def _most_dealt(review: Review, has_hero: bool) -> list[tuple[str, int]]:
    """The players to offer. Beside a hero, those are the opponents who can be followed by name."""
    hands = [hand for hand in review.hands if not (has_hero and hand.anonymous)]
    dealt = Counter({hand.players[main_seat(hand)]: 0 for hand in hands[:1]})  # It wins any tie.
    dealt.update(name for hand in hands for name in hand.players if name != hand.hero)
    fewest = _FEWEST_HANDS_LISTED if has_hero else 1
    return [each for each in dealt.most_common(_MOST_PLAYERS_LISTED) if each[1] >= fewest]


def _unit(link: Link, hands: Hands, units: dict[str, int]) -> str:
    chosen: str = link["unit"] if link["unit"] in units else next(iter(units))
    if len(units) > 1 and link["view"] != "hand":
        labels = {unit: f"{unit} ({quantity(count, 'hand')})" for unit, count in units.items()}

        def choose(unit: str) -> None:
            opening.choose_unit(link, unit)
            filters.change(link, hands, "unit", unit)

        controls.select(link, "unit", "Money", labels, value=chosen, on_edit=choose)
        st.caption("Currencies and chips are never added together.")
    return chosen
