"""The deck page's figures for Yu-Gi-Oh: hands of five and six, tags, and Pot cards."""

from fractions import Fraction
from functools import partial

import pandas as pd
import streamlit as st

from engine import tcg
from engine.tcg.odds import copies_chance, counted
from engine.tcg.yugioh.pots import POTS, chance_with_pots, pots_in

from ...display.figures import method_label
from ...display.formats import as_float, literal
from ...display.tables import table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from . import edits
from .fields import POT_CODES
from .labels import odds

TAGS = {
    "Starters": "Cards that start your combo alone",
    "Extenders": "Cards that carry it on",
    "Hand traps": "Hand traps",
    "Bricks": "Cards that you do not want to draw",
}
_HEADLINES = {
    "A starter": ("Starters",),
    "A starter and an extender": ("Starters", "Extenders"),
    "A hand trap": ("Hand traps",),
    "A starter and a hand trap": ("Starters", "Hand traps"),
    "A brick": ("Bricks",),
}
_HANDS = {"Five cards": True, "Six cards": False}


def chances(link: Link, deck: tcg.Deck) -> list[tuple[str, Fraction, str]]:
    """The headline chances in five cards, each with its name and the chance in six."""
    rows = []
    for name, query in (_tagged(deck) or _by_kind(deck)).items():
        *five, six = answer(
            tcg.chance, deck=deck, query=query, draws=min(1, deck.size - 5)
        ).by_draws
        rows.append((name, [*five, six][0], f"in five cards; {odds(six)} in six"))
    return rows


def _tagged(deck: tcg.Deck) -> dict[str, str]:
    return {
        name: " and ".join(tags)
        for name, tags in _HEADLINES.items()
        if set(tags) <= deck.groups.keys()
    }


def _by_kind(deck: tcg.Deck) -> dict[str, str]:
    return {f"A {kind}": kind for kind in ("monster", "spell", "trap") if deck.count(kind)}


def tags(link: Link, deck: tcg.Deck) -> None:
    """A row of the deck's cards for each tag, and the Pots' effect on what is tagged."""

    def change(label: str, names: list[str]) -> None:
        stored = edits.stored(link)
        stored["groups"][label] = names
        edits.store(link, stored)

    controls.switch(link, "tag", "Tag cards as", {label: label for label in TAGS})
    label, cards = link["tag"], {name: literal(f"{n} {name}") for name, n in deck.counts.items()}
    chosen = [name for name in cards if name in deck.groups.get(label, ())]
    name = f"tagged_{list(TAGS).index(label)}"
    controls.several(link, name, TAGS[label], cards, value=chosen, on_edit=partial(change, label))
    with st.container():
        if queries := _tagged(deck):
            both_hands(link, deck, queries, "tags")
        else:
            st.info("Tap your starters to see how often you open one.")


def both_hands(link: Link, deck: tcg.Deck, queries: dict[str, str], name: str) -> None:
    """Some combinations in five cards and in six, as dealt and with the Pots that are allowed."""
    held = {code: pot for code, pot in POT_CODES.items() if pot in pots_in(deck)}
    playing = tuple(pot for code, pot in held.items() if code in link["pots"])
    rows = []
    for label, query in queries.items():
        for pots in dict.fromkeys([(), () if query == "Bricks" else playing]):
            found = {
                hand: answer(chance_with_pots, deck=deck, query=query, going_first=first, pots=pots)
                for hand, first in _HANDS.items()
            }
            title = f"{label}, playing Pots" if pots else label
            rows.append({"Hand": title} | {h: as_float(c.probability) for h, c in found.items()})
    table(name, pd.DataFrame(rows), dict.fromkeys(_HANDS, odds))
    method_label(found["Five cards"].method, "opening hand")
    if held:

        def choose(codes: list[str]) -> None:
            link["pots"] = [code for code in POT_CODES if code in codes or code not in held]

        chosen = [code for code in held if code in link["pots"]]
        controls.several(link, "pots", "Cards to play for it", held, value=chosen, on_edit=choose)
        st.caption("  \n".join(f"**{pot}.** {POTS[pot].restriction}" for pot in playing))


def worked(link: Link, deck: tcg.Deck) -> str:
    """The method, for this deck."""
    text = literal(
        f"{deck.size} cards make {counted(deck).outcomes:,} hands of five. Going second you draw a "
        f"sixth. Any given three-of is in {odds(copies_chance(deck, 3))} of hands of five."
    )
    return (
        f"**Counted, not dealt.** {text}\n\n**Pot cards** and Upstart Goblin are played in the "
        "best order for the combination, and only until you hold it. Cards that Pot of Desires "
        "banishes are not looked at. The Extra Deck is taken to have six cards to spare, and "
        "nothing is negated. One card can count for two tags."
    )
