"""A card page's lists: pasting or uploading them, and what could not be matched in them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine import DataError, InputError, tcg
from engine.wording import cut_short, listed, quote

from ...display.figures import caption_lines
from ...display.formats import literal, quantity
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ...runtime.jobs import quick_answer
from ...shell.catalogue import PAGE_OF_GAME, PAGES
from ...shell.page import point_to
from . import edits
from .fields import GAME_NAMES
from .moving import edit_elsewhere, read_on

MOST_NAMED = 12

AnyDeck = TypeVar("AnyDeck", bound=tcg.Deck, covariant=True)

_LABELS = {"list": "Deck list", "other": "Second list"}
_MOST_NOTES = 3


@dataclass(frozen=True)
class Asked(Generic[AnyDeck]):
    """What a card page's form hands to its views."""

    deck: AnyDeck
    other: AnyDeck | None  # the second list, under Compare
    options: dict[str, Any]  # for `tcg.opening_figures`
    inputs: DeltaGenerator  # the place for the view's own inputs
    is_swap: bool = False  # whether `other` is the first list with a card swapped

    @property
    def kept(self) -> bool:
        """Whether hands that are mulliganed are left out."""
        return bool(self.options.get("given_kept", True))


def draw(
    link: Link, as_played: Callable[[Link, str, tcg.Deck], AnyDeck], **options: Any
) -> Asked[AnyDeck]:
    """Draw the lists. `as_played` is given each one's name and deck, for the page's own changes."""
    deck, other = _list(link, "list", as_played), None
    if link["view"] == "compare":
        other = _list(link, "other", as_played)
    inputs = st.container()
    if not deck:
        raise NoQuestionError(
            "There is no answer yet. Paste a **Deck list**, or see the message under it."
        )
    return Asked(deck, other, options, inputs)


def _list(
    link: Link, name: str, as_played: Callable[[Link, str, tcg.Deck], AnyDeck]
) -> AnyDeck | None:
    """One list's box and, outside its fold, whatever was assumed or is wrong."""
    deck, refusal = None, ""
    try:
        deck = read_on(link.page, link[name], link["game"]) if link[name].strip() else None
    except (InputError, DataError) as error:
        refusal = str(error)
    if deck and deck.game not in PAGES[link.page].games:
        refusal = (
            f"This is a list for {deck.definition.title}, so it cannot be compared here. Give two "
            f"lists of one game, or use the {PAGES[PAGE_OF_GAME[deck.game]].title} page."
        )
    _box(link, name, None if refusal else deck)
    with st.container():
        if name == "list" and link["moving"] and link["moving"][0] == link.store.visit:
            point_to(link["moving"][1])
        if refusal:
            st.error(literal(refusal))
        if refusal or not deck:
            return None
        # Counts edited in the table belong to the first list alone.
        deck, problems = edits.applied(deck, edits.stored(link), counts=name == "list")
        played = as_played(link, name, deck)
        if warnings := [*problems, *played.warnings]:
            st.warning("  \n".join(map(literal, warnings)))
        _notes(played)
        _unmatched(link, name, played)
        return played


def _box(link: Link, name: str, deck: tcg.Deck | None) -> None:
    """It folds on Update and with a new view or link, but never while the visitor is at it."""
    label, here = _LABELS[name], (name, link["view"], link.store.epoch)
    if deck:
        whose = "an example, " if link[name] == link.store.inputs.opening[name] else ""
        label += f": {whose}{deck.title}, {quantity(deck.listed_size, 'card')}"
    if not deck or not (link.store.address or link["updates"]):  # Show a newcomer where to paste.
        link["unfolded"] |= {here}

    def change(edited: str, value: str) -> None:
        link["unfolded"] |= {here}
        _change(link, edited, value)

    def fold() -> None:
        link["unfolded"], link["updates"] = frozenset(), link["updates"] + 1

    hint = tcg.GAMES[PAGES[link.page].games[0]].cards.example
    key = "-".join(map(str, ("fold", *here, link["updates"])))
    with controls.fold(link, label, expanded=here in link["unfolded"], key=key):
        controls.uploadable_text(link, name, _LABELS[name], hint, partial(change, name), fold)
        if name == "list":
            controls.select(link, "game", "Game", GAME_NAMES, on_edit=partial(change, "game"))
        else:
            st.button("Copy the first list here", on_click=change, args=(name, link["list"]))


def _change(link: Link, name: str, value: str) -> None:
    """Take a list or a game. One that is for another page goes there, and changes nothing here."""
    text, game = (value if name == own else link[own] for own in ("list", "game"))
    destination = edit_elsewhere(link, text, game)
    link["moving"] = destination and (link.store.visit, destination)
    if not destination:
        if name == "list":
            before, after = _counts(link, link["list"]), _counts(link, value)
            link["edits"] = edits.followed(link.store, before, after)
        link[name] = value


def _counts(link: Link, text: str) -> dict[str, int]:
    with suppress(InputError, DataError):
        deck = read_on(link.page, text, link["game"])
        return {line.name: line.count for line in deck.unmatched} | deck.counts
    return {}


def _notes(deck: tcg.Deck) -> None:
    notes = list(deck.notes)
    if deck.set_aside:
        parts = [f"{quantity(count, 'card')} ({part})" for part, count in deck.set_aside.items()]
        notes.insert(0, f"Not drawn from: {listed(parts)}.")
    label = f"{len(notes)} notes on how the list was read"
    caption_lines(notes, st.expander(label) if len(notes) > _MOST_NOTES else None)
    if deck.unknown:
        names = listed(cut_short(list(map(quote, deck.unknown)), _MOST_NOTES, "others"))
        count = quantity(len(deck.unknown), "card")
        st.caption(literal(f"{count} not known, but counted all the same: {names}."))
    for name in deck.unknown[:_MOST_NOTES]:
        if near := quick_answer(tcg.near_cards, name=name, game=deck.game):
            st.caption(literal(f"Did you mean {listed(near, 'or')} for {quote(name)}?"))


def _unmatched(link: Link, name: str, deck: tcg.Deck) -> None:
    kinds = {f"Count it as: {kind.capitalize()}": kind for kind in deck.definition.cards.kinds}

    def resolve(line: tcg.Unmatched, choice: str | None) -> None:
        if choice in kinds:
            edits.change_card(link, line.name, kind=kinds[choice])
        elif choice:
            _change(link, name, tcg.corrected(link[name], line, choice))

    for place, line in enumerate(deck.unmatched[:MOST_NAMED]):
        near = f" Did you mean {listed(line.near, 'or')}?" if line.near else ""
        controls.select(
            link,
            f"unmatched-{name}-{place}-{line.line}",
            literal(f"{quote(line.line)} is not a known card.{near}"),
            {choice: choice for choice in [*line.near, *kinds]},
            value=None,
            on_edit=partial(resolve, line),
            placeholder="Choose a card or a kind",
        )
    if rest := deck.unmatched[MOST_NAMED:]:
        with st.expander(f"{quantity(len(rest), 'more unmatched line')}"):
            st.text("\n".join(line.line for line in rest))


def first_switch(link: Link, asked: Asked[tcg.Deck]) -> None:
    """The choice of going first, where that costs a draw and the view counts turns."""
    counts_turns = link["view"] in (
        "cards",
        "mana",
        "spell",
        "swaps",
        "combos",
        "my_combos",
        "compare",
    )
    if counts_turns and not asked.deck.rules.first_player_draws:
        controls.toggle(link, "first", "Going first: no draw on turn 1")
