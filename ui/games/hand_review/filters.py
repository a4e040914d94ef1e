"""The filters that every view shares, and the search for one hand."""

from contextlib import suppress
from typing import Any

import streamlit as st

from engine import InputError
from engine.poker import Filters
from engine.poker.histories import POSITIONS, TOURNAMENT_CHIPS
from engine.wording import listed

from ...display.formats import literal
from ...inputs import controls
from ...inputs.links import Link
from ..poker.hands import Hands
from ..poker.labels import GAME_NAMES, TABLES
from . import opening
from .fields import ANY, DEPTHS, FILTERS, SPOT
from .money import shown
from .sources import Question, Spot

_POTS = {
    **{ANY: "Any pot", "limped": "Unraised pots", "raised": "Single-raised pots"},
    **{"three_bet": "3-bet pots", "four_bet": "4-bet pots or more", "no_flop": "No flop seen"},
}
_LONGEST_SHOWN = 60


def draw(link: Link, hands: Hands, player: str | None, unit: str) -> Question:
    """Draw the filters, and return the question that they make."""
    stakes = [each for each in hands.index().stakes if each.unit == unit and each.big_blind]
    played = {*(each.game for each in stakes), link["game"]}
    games = {code: name for code, name in GAME_NAMES.items() if code in played}
    # A tournament's blinds rise, so they do not tell its stakes.
    blinds = {each.big_blind for each in stakes if unit != TOURNAMENT_CHIPS} | {link["stakes"]}
    menus: dict[str, tuple[str, dict[Any, str]]] = {
        "stakes": (
            "Stakes",
            {0: "Any stakes"}
            | {size: f"{shown(size, unit)} big blind" for size in sorted(filter(None, blinds))},
        ),
        "game": ("Game", {ANY: "Any game"} | games),
        "table": ("Table size", TABLES),
        "depth": ("Effective stack", DEPTHS),
        "pot": ("Kind of pot", _POTS),
    }
    with controls.fold(link, "Filters and search", icon=":material/filter_list:"):
        _inputs(link, hands, menus)
        _search(link, hands)
    if chosen := _in_words(link, menus):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(literal(f"Filters in use: {'; '.join(chosen)}."))
            st.button("Clear filters", on_click=opening.clear, args=(link, FILTERS))
    return Question.of(hands, player, _filters_in(link, unit), spot_in(link))


def _inputs(link: Link, hands: Hands, menus: dict[str, tuple[str, dict[Any, str]]]) -> None:
    def options(name: str, empty: object = None) -> dict[str, Any]:
        """A filter that is not in use is left out of the link, and its widget shows `empty`."""
        value = empty if link[name] is None else link[name]
        return {"value": value, "on_edit": lambda given: change(link, hands, name, given or None)}

    with controls.row(link, "dates"):
        controls.day(link, "since", "First day", **options("since"))
        controls.day(link, "until", "Last day", **options("until"))
    positions = dict(zip(POSITIONS, POSITIONS, strict=True))
    controls.several(link, "positions", "Position", positions, **options("positions", []))
    with st.container(key="filter-menus"):
        for name, (label, choices) in menus.items():
            if len(choices) > 2 or link[name] != FILTERS[name].default:
                controls.select(link, name, label, choices, **options(name, 0))
    hint = "Any, or a range such as 22-99, AJs+"
    controls.text(link, "cards", "Starting hand", hint, **options("cards", ""))
    st.caption("A kind of pot counts the hands in which you saw its flop.")


def _in_words(link: Link, menus: dict[str, tuple[str, dict[Any, str]]]) -> list[str]:
    chosen = [
        f"{word} {link[name]}" for word, name in (("from", "since"), ("to", "until")) if link[name]
    ]
    chosen += [listed(link["positions"], "or")] if link["positions"] else []
    chosen += [
        choices[link[name]]
        for name, (_, choices) in menus.items()
        if link[name] and link[name] != FILTERS[name].default
    ]
    if cards := link["cards"]:
        chosen.append(cards[:_LONGEST_SHOWN] + ("…" if len(cards) > _LONGEST_SHOWN else ""))
    return chosen


def _filters_in(link: Link, unit: str | None) -> Filters:
    def chosen(name: str) -> Any:
        return None if link[name] == FILTERS[name].default else link[name]

    def bounds(name: str) -> Any:
        return chosen(name) and tuple(int(end) if end else None for end in link[name].split("-"))

    return Filters(
        since=link["since"],
        until=link["until"],
        unit=unit,
        big_blind=link["stakes"] or None,
        game=chosen("game"),
        table_size=bounds("table"),
        positions=tuple(link["positions"] or ()),
        depth=bounds("depth"),
        pot=chosen("pot"),
        hands=None if not link["cards"] or link["cards"].isspace() else link["cards"],
    )


def spot_in(link: Link) -> Spot | None:
    """The row of statistics whose hands are listed, if there is one."""
    if link["stat"] == ANY:
        return None
    taken = None if link["did"] == ANY else link["did"] == "yes"
    return Spot(link["stat"], None if link["at"] == ANY else link["at"], taken)


def change(link: Link, hands: Hands, name: str, value: object) -> None:
    """Change a filter, the money or the player. The open hand stays only if it is still chosen."""
    link[name] = value
    if not _is_still_chosen(link, hands, link["player"] if name == "player" else None):
        opening.move(link, link["upload"], None)
    elif name == "player":
        opening.follow(link, hands.review.histories.hands[link["number"] - 1], link["player"])


def _is_still_chosen(link: Link, hands: Hands, new_player: str | None) -> bool:
    """Whether a hand is open that passes the filters, and has any player who was just chosen."""
    histories, place = hands.review.histories, (link["number"] or 0) - 1
    if not 0 <= place < len(histories.hands):
        return False
    hand, index = histories.hands[place], histories.index()
    if (seat := hand.seat_of(link["player"])) is None and new_player is not None:
        return False
    try:
        passed = _filters_in(link, link["unit"]).passed_by(index)
    except InputError:  # The page says what is wrong with the filter.
        return True
    seats = passed[index.first_seats()[place] :][: len(hand.players)]
    return bool(seats.any() if seat is None else seats[seat])


def _search(link: Link, hands: Hands) -> None:
    """A number that is found opens its hand, whatever the filters. Any other stays in the box."""
    histories = hands.review.histories

    def search(text: str) -> None:
        link["find"] = text
        with suppress(InputError):
            place = histories.numbered(text)
            opening.clear(link, SPOT)
            opening.move(link, link["upload"], place + 1)
            opening.choose_unit(link, histories.hands[place].unit)
            link["view"], link["find"] = "hand", ""

    controls.text(
        link, "find", "Open a hand by its number", "The number, or its last digits", on_edit=search
    )
    if link["find"]:
        try:
            histories.numbered(link["find"])
        except InputError as error:
            link.messages.under("find").error(literal(str(error)))
