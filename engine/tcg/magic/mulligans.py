"""The London mulligan, with a rule for keeping that looks only at the number of lands."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import NamedTuple

from ...errors import InputError, whole_number

HAND, MOST_PUT_BACK = 7, 3
LANDS_WANTED = 3


@dataclass(frozen=True)
class KeepRule:
    """The fewest and the most lands with which each size of hand is kept. Four cards always are.

    The default is the policy of Frank Karsten's 2022 article on coloured sources.
    """

    seven: tuple[int, int] = (2, 5)
    six: tuple[int, int] = (2, 4)
    five: tuple[int, int] = (2, 4)
    free: tuple[int, int] = (3, 5)  # Commander's first hand, which costs nothing to throw back

    def __post_init__(self) -> None:
        for bounds in (self.seven, self.six, self.five, self.free):
            if not isinstance(bounds, tuple) or len(bounds) != 2:
                raise InputError(
                    "Give each hand's fewest and most lands as a pair, such as (2, 5)."
                )
            fewest = whole_number(bounds[0], "fewest lands", low=0, high=HAND)
            whole_number(bounds[1], "most lands", low=fewest, high=HAND)


class Kept(NamedTuple):
    """One way for the mulligans to end."""

    size: int  # of the hand that is kept
    dealt: int  # the lands among its seven cards
    put_back: int  # how many of those go to the bottom
    chance: Fraction


def attempts(rule: KeepRule, *, commander: bool) -> list[tuple[int, tuple[int, int]]]:
    """Each try at a hand: the cards that it puts back, and the lands with which it is kept."""
    paid = [(0, rule.seven), (1, rule.six), (2, rule.five), (MOST_PUT_BACK, (0, HAND))]
    return [(0, rule.free), *paid] if commander else paid


def kept_hands(cards: int, lands: int, rule: KeepRule, *, commander: bool) -> Iterator[Kept]:
    """Every way to keep. Lands beyond three are put back first, and then spells."""
    reached = Fraction(1)
    for bottom, (fewest, most) in attempts(rule, commander=commander):
        kept = Fraction(0)
        for dealt, chance in enumerate(lands_among(HAND, cards, lands)):
            put_back = min(bottom, max(0, dealt - LANDS_WANTED))
            if chance and fewest <= dealt - put_back <= most:
                yield Kept(HAND - bottom, dealt, put_back, reached * chance)
                kept += chance
        reached *= 1 - kept


def lands_among(drawn: int, cards: int, lands: int) -> list[Fraction]:
    """The chance of each number of lands among some cards drawn, which is hypergeometric."""
    return [
        Fraction(comb(lands, n) * comb(cards - lands, drawn - n), comb(cards, drawn))
        for n in range(drawn + 1)
    ]
