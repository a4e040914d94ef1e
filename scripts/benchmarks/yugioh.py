"""Yu-Gi-Oh: playing Pots for a combination, refusing to, and a player's own combos."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from string import ascii_uppercase

from engine import InputError, tcg
from engine.tcg.yugioh import combo_odds
from engine.tcg.yugioh.pots import DUALITY, POTS, PROSPERITY

from .timing import Row, within

_with_pots = partial(tcg.chance_with_pots, going_first=False)


def run(slow: bool) -> Iterator[Row]:
    """Every row is for going second, with six cards; none is slow."""
    for count in (3, 4):
        deck, pairs = _paired(count, [PROSPERITY, DUALITY])
        job = f"Yu-Gi-Oh: any of {count} pairs, with Prosperity and Duality"
        yield within(1_000, job, _with_pots, deck, " or ".join(pairs))
    deck, pairs = _paired(6, list(POTS))
    job = "Yu-Gi-Oh: refusing 6 pairs with all five kinds of Pot"
    yield within(500, job, _refusal, deck, " or ".join(pairs))
    for count, milliseconds in ((6, 300), (12, 3_000)):
        deck, pairs = _paired(count, [])
        job = f"Yu-Gi-Oh: My combos, {count} pairs, with every change and size of deck"
        yield within(
            milliseconds, job, partial(combo_odds, going_first=False), deck, "\n".join(pairs)
        )


def _paired(count: int, pots: list[str]) -> tuple[tcg.Deck, list[str]]:
    """A deck of at least 40 cards, and some combos of two cards that have none in common."""
    names = [f"Card {letter * 3}" for letter in ascii_uppercase[: 2 * count]]
    copies = dict.fromkeys(names, 3 if count <= 6 else 2) | dict.fromkeys(pots, 3)
    copies["Blank"] = max(4, 40 - sum(copies.values()))
    deck = tcg.read_deck("\n".join(f"{n} {name}" for name, n in copies.items()), game="yugioh")
    return deck, [f"{a} and {b}" for a, b in zip(names[::2], names[1::2], strict=True)]


def _refusal(deck: tcg.Deck, query: str) -> None:
    with suppress(InputError):
        _with_pots(deck, query)
        raise AssertionError("the question was not refused")
