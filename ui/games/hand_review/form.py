"""The inputs that choose the hands, the player and the money."""

from collections import Counter
from functools import partial

import streamlit as st

from engine.poker import Review

from ...display.formats import quantity
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ..poker import uploads
from ..poker.hands import Hands
from . import short_deck, sources
from .fields import EXAMPLE_HANDS
from .sources import Question

_MOST_PLAYERS_LISTED = 500


def draw(link: Link) -> Question:
    """Draw the inputs. There is no question if none of the visitor's hands adds up."""
    own = uploads.draw(link, money=True)
    _notice_uploads(link, own)
    if link["text"] is not None:
        st.caption("This hand came in a link, with positions in place of names.")
        st.button("Close this hand", on_click=_close, args=(link,))
        hands = sources.in_a_link(link["text"])
    elif own and link["number"] is None:
        hands = own
    else:
        st.caption(
            f"Until you add your own, these are {EXAMPLE_HANDS:,} generated hands. The players are "
            "programs with habits."
        )
        if own:
            st.button("Show my hands", on_click=_close, args=(link,))
        hands = sources.example()
    hands = short_deck.draw(link, hands)
    player = _player(link, hands)
    units = hands.remembered("units", player, lambda: hands.review.units(player))
    if not units:
        raise NoQuestionError(
            "There is no hand to review, because none of these adds up. The reasons are under the "
            "box to paste in."
        )
    return Question(hands, player, _unit(link, units))


def _close(link: Link) -> None:
    if link["text"] is not None:  # The rule in that link was for its own hand.
        link["trips"] = "auto"
    link["text"] = link["number"] = None
    sources.start_afresh(link)


def _notice_uploads(link: Link, own: Hands | None) -> None:
    """Show what the visitor has just added, here or on another page, unless a link has just come.

    One new hand opens by itself, and several open on the session.
    """
    token, by_link = own and own.token, link["epoch"] != link.store.epoch and link.store.opened
    changed = link["upload"] is not token
    link["upload"], link["epoch"] = token, link.store.epoch
    if changed and by_link:
        link["place"] = None
    elif changed:
        _close(link)
        if own and (new := own.review.histories.hands[own.first_new :]):
            link["view"] = "hand" if len(new) == 1 else "session"
            if len(new) == 1 and not new[0].fault:
                link["place"] = own.first_new
        st.rerun()  # So that the address shows it too.


def _choose_session(link: Link, name: str, value: str) -> None:
    """Until a hand is chosen, the open one is the session's biggest pot, and changes with it."""
    link[name] = value
    if link["place"] is None:
        sources.start_afresh(link)


def _player(link: Link, hands: Hands) -> str | None:
    """None for the hero, if any hand that adds up has one. Otherwise the visitor says who."""
    review = hands.review
    if hands.remembered("hero", None, lambda: any(hand.hero for hand in review.hands)):
        return None
    listed = hands.remembered("players", None, lambda: _most_dealt(review))
    labels = {name: f"{name} ({quantity(count, 'hand')})" for name, count in listed}
    first = next((hand.players for hand in review.hands), ())
    usual = next((name for name in labels if name in first), None)
    chosen = link["player"] if link["player"] in labels else usual
    if chosen and hands.source == "own":
        choose = partial(_choose_session, link, "player")
        controls.select(
            link, "player", "Whose results to show", labels, value=chosen, on_edit=choose
        )
    return chosen


def _most_dealt(review: Review) -> list[tuple[str, int]]:
    dealt = Counter(name for hand in review.histories.hands for name in hand.players)
    return dealt.most_common(_MOST_PLAYERS_LISTED)


def _unit(link: Link, units: dict[str, int]) -> str:
    chosen: str = link["unit"] if link["unit"] in units else next(iter(units))
    if len(units) > 1 and link["view"] != "hand":
        labels = {unit: f"{unit} ({quantity(hands, 'hand')})" for unit, hands in units.items()}
        choose = partial(_choose_session, link, "unit")
        controls.select(link, "unit", "Money", labels, value=chosen, on_edit=choose)
        st.caption("Currencies and chips are never added together.")
    return chosen
