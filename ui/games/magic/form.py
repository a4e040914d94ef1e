"""The Magic page's list, its commander, and any cards that have to be marked as lands."""

from dataclasses import replace
from functools import partial

import streamlit as st

from engine import tcg
from engine.tcg.magic import COLOURS, MagicDeck

from ...display.formats import literal
from ...inputs import controls
from ...inputs.links import Link
from ..cards import edits, lists
from .fields import KEEP_RANGES, KEEPS


def draw(link: Link) -> lists.Asked[MagicDeck]:
    """Draw the inputs. Returns the decks with their edits."""
    keep = tcg.KeepRule(**{hand: KEEP_RANGES[link[f"keep_{hand}"]] for hand in KEEPS})
    asked = lists.draw(link, _as_played, keep=keep)
    lists.first_switch(link, asked)
    return asked


def _as_played(link: Link, name: str, deck: tcg.Deck) -> MagicDeck:
    assert isinstance(deck, MagicDeck)
    _mark_lands(link, name, deck)
    if not deck.can_take_commander:
        return deck
    if name == "list":
        controls.toggle(
            link, "commander_rules", "Commander's rules: a free mulligan, and a draw on turn 1"
        )
    if not link["commander_rules"]:
        return replace(deck, other_format=True)
    for role in ("commander", "partner"):
        if not (picked := _pick(link, name, role, deck)):
            break
        deck = deck.with_commander(picked)
    return deck


def _pick(link: Link, name: str, role: str, deck: MagicDeck) -> str | None:
    """Draw the menu for a list's commander or its partner, and return the card that is picked.

    Until the second list has a pick of its own, it takes the first list's, if it holds that card.
    """
    field = role if name == "list" else f"other_{role}"
    picked = next((c for key in (field, role) if (c := deck.find(link[key])) in deck.counts), None)
    cards = sorted(deck.cards, key=lambda card: not {"legendary", "creature"} <= card.kinds)
    controls.select(
        link,
        field,
        role.capitalize() if name == "list" else f"The second list's {role}",
        {card.name: card.name for card in cards if card.count},
        value=picked,
        on_edit=lambda chosen: link.__setitem__(field, chosen or ""),
        placeholder="Pick it, if it is in the list",
    )
    return picked


def _mark_lands(link: Link, name: str, deck: MagicDeck) -> None:
    def mark(card: str, colours: list[str]) -> None:
        edits.change_card(link, card, makes="".join(colours) or None)

    made = {card: facts.get("makes") for card, facts in edits.stored(link)["cards"].items()}
    if not (cards := [card for card in deck.counts if card in deck.unknown or made.get(card)]):
        return
    with st.expander("Mark unknown cards as lands"):
        for place, card in enumerate(cards[: lists.MOST_NAMED]):
            controls.several(
                link,
                f"makes-{name}-{place}",
                literal(f"{card} is a land that makes"),
                {colour: word.capitalize() for colour, word in COLOURS.items()},
                value=list(made.get(card) or ""),
                on_edit=partial(mark, card),
            )
