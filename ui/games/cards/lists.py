"""The deck page's list: pasting or uploading it, and what could not be matched in it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine import DataError, InputError, tcg
from engine.tcg.games import corrected
from engine.tcg.magic.costs import COLOURS
from engine.wording import cut_short, listed, quote

from ...display.formats import literal, quantity
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from . import carrying, edits
from .fields import GAME_NAMES
from .labels import KIND_NAMES

_AS_KINDS = {f"Count it as: {title}": kind for kind, title in KIND_NAMES.items()}
_MOST_UNMATCHED = 12
_MOST_NOTES = 3
_COMMANDER_DECK = 100


def draw(link: Link) -> tcg.Deck | None:
    """Draw the list's inputs. Returns the deck with its edits, if the list can be read."""
    list_input(link, "list", "Deck list")
    deck = read(link, "list")
    controls.select(link, "game", "Game", GAME_NAMES)
    return deck


def list_input(link: Link, name: str, label: str) -> None:
    """A box to paste a list into, and an uploader that fills it."""
    controls.uploadable_text(link, name, label, "4 Iono PAL 185", _changing(link, name))


def _changing(link: Link, name: str) -> Callable[[str], None]:
    if name == "list":
        return partial(carrying.change_list, link)
    return partial(link.__setitem__, name)


def read(link: Link, name: str) -> tcg.Deck | None:
    """The deck in one of the link's lists. What was assumed, or is wrong, is shown here."""
    with st.container():
        if not link[name].strip():
            st.info("Paste a list from PTCG Live, Limitless or another client, or type one.")
            return None
        try:
            game = None if link["game"] == "auto" else link["game"]
            deck = quick_answer(tcg.read_deck, data=link[name], game=game)
        except (InputError, DataError) as error:
            st.error(literal(str(error)))
            return None
        if name == "list" and link["set_aside"]:
            _offer_edits(link)
        changes = edits.stored(link)
        if name != "list":  # Counts edited in the table belong to the first list alone.
            for facts in changes["cards"].values():
                facts.pop("count", None)
        deck, problems = edits.applied(deck.with_extra_starters(link["starters"]), changes)
        deck = _as_played(link, name, deck)
        if warnings := [*problems, *deck.warnings]:
            st.warning("  \n".join(map(literal, warnings)))
        _notes(deck)
        _unmatched(link, name, deck)
        _unknown(link, name, deck)
        return deck


def _as_played(link: Link, name: str, deck: tcg.Deck) -> tcg.Deck:
    """The deck with the opening that the visitor gave, or with their commander set aside."""
    if deck.game == "other":
        return deck.with_opening(link["hand_size"], first_player_draws=link["first_draws"])
    if deck.game != "magic" or deck.size != _COMMANDER_DECK or deck.commanders:
        return deck
    picked = link["commander"] if link["commander"] in deck.counts else None
    if name == "list":
        cards = sorted(deck.cards, key=lambda card: not {"legendary", "creature"} <= card.types)
        controls.select(
            link,
            "commander",
            "Commander",
            {card.name: card.name for card in cards if card.count},
            value=picked,
            on_edit=lambda chosen: link.__setitem__("commander", chosen or ""),
            placeholder="Pick it, if one of these cards is yours",
        )
    return deck.with_commander(picked) if picked else deck


def _unknown(link: Link, name: str, deck: tcg.Deck) -> None:
    marked = [card for card, facts in edits.stored(link)["cards"].items() if "makes" in facts]
    cards = [card for card in deck.counts if card in deck.unknown or card in marked]
    if deck.unknown:
        names = listed(cut_short(list(map(quote, deck.unknown)), _MOST_NOTES, "others"))
        count = quantity(len(deck.unknown), "card")
        st.caption(literal(f"{count} not known, but counted all the same: {names}."))
    if deck.game != "magic" or not cards:
        return
    with st.expander("Mark unknown cards as lands"):
        for place, card in enumerate(cards[:_MOST_UNMATCHED]):
            controls.several(
                link,
                f"makes-{name}-{place}",
                literal(f"{card} is a land that makes"),
                {colour: word.capitalize() for colour, word in COLOURS.items()},
                value=list(edits.stored(link)["cards"].get(card, {}).get("makes", "")),
                on_edit=partial(_mark, link, card),
            )


def _mark(link: Link, card: str, colours: list[str]) -> None:
    stored = edits.stored(link)
    facts = stored["cards"].setdefault(card, {})
    facts["makes"] = "".join(colours)
    if not colours:
        del facts["makes"]
    edits.store(link, stored)


def _offer_edits(link: Link) -> None:
    aside = link["set_aside"]
    parts = [f"{facts['count']} {name}" for name, facts in aside["cards"].items()]
    parts += [f"the group {label}" for label in aside["groups"]]
    named = listed(cut_short(parts, _MOST_NOTES, "more"))
    st.info(literal(f"The list has changed, so these edits are no longer applied: {named}."))
    with st.container(horizontal=True):
        st.button("Apply them to this list", on_click=carrying.bring_back, args=(link,))
        st.button("Forget them", on_click=link.__setitem__, args=("set_aside", None))


def _notes(deck: tcg.Deck) -> None:
    notes = list(map(literal, deck.notes))
    if deck.set_aside:
        parts = [f"{quantity(count, 'card')} ({part})" for part, count in deck.set_aside.items()]
        notes.insert(0, f"Not drawn from: {listed(parts)}.")
    if len(notes) > _MOST_NOTES:
        st.expander(f"{len(notes)} notes on how the list was read").caption("  \n".join(notes))
    elif notes:
        st.caption("  \n".join(notes))


def _unmatched(link: Link, name: str, deck: tcg.Deck) -> None:
    for place, line in enumerate(deck.unmatched[:_MOST_UNMATCHED]):
        near = f" Did you mean {listed(line.near, 'or')}?" if line.near else ""
        controls.select(
            link,
            f"unmatched-{name}-{place}-{line.line}",
            literal(f"{quote(line.line)} is not a known card.{near}"),
            {choice: choice for choice in [*line.near, *_AS_KINDS]},
            value=None,
            on_edit=partial(_resolve, link, name, line),
            placeholder="Choose a card or a kind",
        )
    if rest := deck.unmatched[_MOST_UNMATCHED:]:
        with st.expander(f"{quantity(len(rest), 'more unmatched line')}"):
            st.text("\n".join(line.line for line in rest))


def _resolve(link: Link, name: str, line: tcg.Unmatched, choice: str | None) -> None:
    if choice in _AS_KINDS:
        edits.change_card(link, line.name, kind=_AS_KINDS[choice])
    elif choice:
        _changing(link, name)(corrected(link[name], line, choice))
