"""From a pasted Magic list to every spell on curve, and to every swap of one land."""

from collections.abc import Iterator

from engine import tcg
from engine.tcg.magic import land_swaps, on_curve

from .magic_lists import LISTS
from .timing import Row, within

_LARGEST_ERROR = 0.003


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    for name, text in LISTS.items():
        milliseconds = 3000 if tcg.read_deck(text).size > 60 else 1000
        yield within(milliseconds, f"Magic, every spell: {name}", _every_spell, text)
    for name, text in LISTS.items():
        yield within(5000, f"Magic, land swaps: {name}", _every_swap, text)


def _every_spell(text: str) -> None:
    deck = tcg.read_deck(text)
    assert deck.size in (60, 99)
    assert not deck.unknown
    for spell in on_curve(tcg.mana(deck)):
        assert spell.is_reduced or spell.castable
        assert not spell.castable or spell.castable.method.standard_error <= _LARGEST_ERROR


def _every_swap(text: str) -> None:
    assert land_swaps(tcg.mana(tcg.read_deck(text))).method.standard_error <= _LARGEST_ERROR
