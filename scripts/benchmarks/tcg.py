"""From a pasted deck list to every figure on the Pokémon page."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine import InputError, tcg

from .timing import Row, within

_LIST = Path(__file__).parents[2] / "ui" / "assets" / "example_deck.txt"
_TURNS = 10


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    text = _LIST.read_text(encoding="utf-8")
    yield within(100, "A 60-card list, from paste to every figure", _every_figure, text)
    yield within(100, "Refusing a list of 5,000 lines", _refusal, "4 Iono\n" * 5000)


def _every_figure(text: str) -> None:
    deck = tcg.read_deck(text)
    tcg.opening(deck)
    tcg.card_odds(deck, draws=_TURNS)
    tcg.chance(deck, "Dreepy and (Iono or Judge)", draws=_TURNS)
    tcg.rarity(deck, tcg.deal(deck).hand)


def _refusal(text: str) -> None:
    with suppress(InputError):
        tcg.read_deck(text)
        raise AssertionError("the list was not refused")
