"""Every spell of a deck on curve, and what one more source of each colour buys."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...errors import InputError
from ...pool import Progress, Runner
from ..deck import Deck
from .costs import COLOURS, read_cost
from .deck import of_magic
from .mana_base import Castable, mana
from .mulligans import KeepRule


class Spell(NamedTuple):
    """One face of a card that can be cast."""

    name: str
    copies: int
    cost: str
    castable: Castable | None  # None if it cannot be counted
    gains: dict[str, Fraction]  # in `castable.probability`, from one more source of each colour


def on_curve(
    deck: Deck, keep: KeepRule, going_first: bool = True, progress: Progress | None = None
) -> list[Spell]:
    """The deck's spells and commanders, the least castable first for their lands."""
    base, deck = mana(deck, keep), of_magic(deck)
    richer = {colour: base.with_one_more(colour) for colour in COLOURS}

    @cache
    def figures(cost: str) -> tuple[Castable | None, dict[str, Fraction]]:
        try:
            found = base.castable(cost, going_first=going_first)
            wanted = {colour for symbol, _ in read_cost(cost).symbols for colour in symbol.colours}
            return found, {
                colour: more.castable(cost, going_first=going_first).probability - found.probability
                for colour, more in richer.items()
                if colour in wanted
            }
        except InputError:
            return None, {}

    cards, spells = [card for card in (*deck.commanders, *deck.cards) if card.count], list[Spell]()
    for done, card in enumerate(cards):
        Runner(progress=progress).report(done / len(cards))
        spells += (Spell(face, card.count, cost, *figures(cost)) for face, cost in card.facts.costs)
    return sorted(spells, key=lambda spell: spell.castable.given_lands if spell.castable else 2)


def mean_gains(spells: list[Spell]) -> dict[str, Fraction]:
    """For each colour that is wanted: the mean gain over the copies of the spells that want it."""
    means = {}
    for colour in COLOURS:
        if own := [spell for spell in spells if colour in spell.gains]:
            total = sum((spell.copies * spell.gains[colour] for spell in own), Fraction(0))
            means[colour] = total / sum(spell.copies for spell in own)
    return means
