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
from .fields import KEEP_RANGES, KEEPS, NOBODY


def draw(link: Link) -> lists.Asked[MagicDeck]:
    """Draw the inputs. Returns the decks with their edits."""
    keep = tcg.KeepRule(**{hand: KEEP_RANGES[link[f"keep_{hand}"]] for hand in KEEPS})
    unmarked: list[str] = []
    asked = lists.draw(link, partial(_as_played, unmarked), keep=keep)
    lists.first_switch(link, asked)
    return asked


def _as_played(unmarked: list[str], link: Link, name: str, deck: tcg.Deck) -> MagicDeck:
    """`unmarked` gathers the lists that mark no commander. The first has the switch for both."""
    assert isinstance(deck, MagicDeck)
    _mark_lands(link, name, deck)
    if not deck.can_take_commander:
        return deck
    if not unmarked:
        controls.toggle(
            link, "commander_rules", "Commander's rules: a free mulligan, and a draw on turn 1"
        )
    unmarked.append(name)
    if not link["commander_rules"]:
        return replace(deck, other_format=True)
    if commander := _pick(link, name, "commander", deck):
        deck = deck.with_commander(commander)
        has_one = link["partner"] or (name == "other" and link["other_partner"])
        if (deck.commanders[0].can_have_partner or has_one) and (
            partner := _pick(link, name, "partner", deck)
        ):
            deck = deck.with_commander(partner)
    return deck


def _pick(link: Link, name: str, role: str, deck: MagicDeck) -> str | None:
    """Draw the menu for a list's commander or its partner, and return the card that is picked.

    Until the second list has a pick of its own, it takes the first list's, if it holds that card.
    """
    field, cleared = (role, "") if name == "list" else (f"other_{role}", NOBODY)
    wanted = () if link[field] == NOBODY else (link[field], link[role])
    picked = next((card for text in wanted if (card := deck.find(text)) in deck.counts), None)
    cards = sorted(deck.cards, key=lambda card: not {"legendary", "creature"} <= card.kinds)
    controls.select(
        link,
        field,
        role.capitalize() if name == "list" else f"The second list's {role}",
        {card.name: card.name for card in cards if card.count},
        value=picked,
        on_edit=lambda chosen: link.__setitem__(field, chosen or cleared),
        placeholder="Pick it, if it is in the list",
    )
    return picked


def _mark_lands(link: Link, name: str, deck: MagicDeck) -> None:
    def mark(card: str, colours: list[str]) -> None:
        edits.change_card(link, card, makes="".join(colours) or None)

    changes = edits.stored(link)["cards"].items()
    made = {card: facts.get("makes") for card, facts in changes if "plays" not in facts}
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
