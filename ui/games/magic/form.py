"""The Magic page's list, its commander, and any cards that have to be marked as lands."""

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
    picked = found if (found := deck.find(link["commander"])) in deck.counts else None
    if not (deck.can_take_commander if picked else deck.lacks_commander):
        return deck
    if name == "list":
        cards = sorted(deck.cards, key=lambda card: not {"legendary", "creature"} <= card.kinds)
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
