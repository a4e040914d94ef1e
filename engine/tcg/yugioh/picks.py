"""Which of its six cards Pot of Prosperity should take, when Pot of Duality is played next.

The best pick is the one that leaves the most outs in the deck, once the other five have gone to
the bottom. Hands that have the same *choice* of picks are worked out once.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from operator import mul
from typing import NamedTuple, TypeAlias

import numpy as np

from ...jit import Array
from .budget import CALL, CELL, Budget
from .piles import every_hand, number_of_hands, ways_to_deal
from .pots import POTS, PROSPERITY

_SHOWN = POTS[PROSPERITY].cards


class Pick(NamedTuple):
    """Some cards that Prosperity could show, which are all alike to one hand."""

    copies: int
    outs: int  # for the hand that takes one, before the six cards leave the deck
    goes_with: tuple[int, ...]  # the picks, by their place, whose cards are among those outs


Choice: TypeAlias = tuple[Pick, ...]


def choices(left: Array, misses: Array, is_pair: Array) -> Iterator[Choice]:
    """Each hand's choice among the cards that are not outs already.

    `left[pile, hand]` is the copies in the deck, and `misses` is true for the piles to pick from.
    `is_pair[pile, other, hand]` is whether the hand would meet the goal with a card of each.
    """
    outs = np.einsum("pqh,qh->ph", is_pair, left)
    for hand in range(left.shape[1]):
        copies, pairs = left[:, hand].tolist(), is_pair[:, :, hand].tolist()
        piles = np.flatnonzero(misses[:, hand]).tolist()
        yield _choice({pile: copies[pile] for pile in piles}, outs[:, hand].tolist(), pairs)


def _choice(copies: dict[int, int], outs: list[int], is_pair: list[list[bool]]) -> Choice:
    first_alike: dict[tuple[int, ...], int] = {}
    sizes: Counter[int] = Counter()
    for pile, count in copies.items():
        partners = filter(is_pair[pile].__getitem__, copies)
        sizes[first_alike.setdefault((outs[pile], *partners), pile)] += count
    picks = sorted(sizes, key=lambda pile: (outs[pile], sizes[pile]))
    return tuple(
        Pick(sizes[pile], outs[pile], tuple(at for at, p in enumerate(picks) if is_pair[pile][p]))
        for pile in picks
    )


def ways_to_hit(each: Iterable[Choice], hitting: Array, budget: Budget) -> list[int]:
    """For each choice, the sum of `hitting[outs of the best pick]` over every six of its cards."""
    listed, distinct = [], set()
    for choice in each:
        listed.append(choice)
        if choice not in distinct:
            distinct.add(choice)
            sixes = number_of_hands([_SHOWN] * len(choice), _SHOWN)
            budget.spend(len(choice) * (sixes * CELL + 6 * CALL))
    sixes_among = cache(lambda picks: every_hand([_SHOWN] * picks, _SHOWN))
    ways = {choice: _ways(choice, sixes_among(len(choice)), hitting) for choice in distinct}
    return [ways[choice] for choice in listed]


def _ways(choice: Choice, sixes: Array, hitting: Array) -> int:
    most_outs = np.zeros(sixes.shape[1], np.int16)
    for pick, shown in zip(choice, sixes, strict=True):
        gone = sixes[list(pick.goes_with)].sum(0, np.int16)
        np.maximum(most_outs, (pick.outs - gone) * (shown > 0), out=most_outs)
    by_outs = np.zeros(int(most_outs.max(initial=0)) + 1, np.int64)
    np.add.at(by_outs, most_outs, ways_to_deal(sixes, [pick.copies for pick in choice]))
    return sum(map(mul, by_outs.tolist(), hitting.tolist()))
