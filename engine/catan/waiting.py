"""The rolls until a build is affordable, as an absorbing Markov chain over hands.

A hand is reduced to what matters: for each resource, the cards towards the cost and the spare ones
towards a trade, and then the trades already earned.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from math import inf

import numpy as np

from ..errors import one_of
from ..jit import Array
from ..method import Method
from .notation import RESOURCES, WAYS, read_hand, read_placement

COSTS = {
    "road": {"wood": 1, "brick": 1},
    "settlement": {"wood": 1, "brick": 1, "sheep": 1, "wheat": 1},
    "city": {"wheat": 2, "ore": 3},
    "development card": {"sheep": 1, "wheat": 1, "ore": 1},
    "road and settlement": {"wood": 2, "brick": 2, "sheep": 1, "wheat": 1},
}
_SMALL_TAIL, _MOST_LISTED = 1e-3, 400
MARKOV_CHAIN = Method(kind="exact", algorithm="Markov chain")


@dataclass(frozen=True)
class Wait:
    """The rolls needed. The mean is of the whole distribution, and may be infinite."""

    mean: float
    distribution: tuple[float, ...]  # the chance of 0, 1, 2 and so on
    remainder: float  # the chance of more than those
    method: Method

    @property
    def never(self) -> bool:
        """Whether the build can never be afforded."""
        return self.mean == inf

    @property
    def by_roll(self) -> list[float]:
        """The chance of affording it within each number of rolls."""
        return list(accumulate(self.distribution))


def rolls_to_afford(
    buildings: str, build: str, *, trading: bool = True, hand: str | Mapping[str, int] = ""
) -> Wait:
    """The wait for a `road`, `settlement`, `road and settlement`, `city` or `development card`.

    With `trading`, spare cards go to the bank or a port at the best rate for each resource.

    >>> round(rolls_to_afford("settlement 6 wood 8 brick", "road", trading=False).mean, 6)
    10.8
    """
    placement, held = read_placement(buildings), read_hand(hand)
    placement.check_named()
    needs = needs_of(build)
    rates = np.array([placement.rates[name] if trading else 1 for name in RESOURCES])
    shape = (*(needs + rates).tolist(), int(needs.sum()) if trading else 1)

    def given(hands: Array, cards: Counter[str]) -> Array:
        """The number of each hand once it has some more cards; -1 if it can then pay."""
        more = hands[:, :-1] + [cards[name] for name in RESOURCES]
        trades = np.maximum(more - needs, 0) // rates
        earned = (hands[:, -1] + trades.sum(1)) * trading
        short = np.maximum(needs - more, 0).sum(1) > earned
        return np.where(
            short, np.ravel_multi_index((*(more - trades * rates).T, earned * short), shape), -1
        )

    reached = frontier = given(np.zeros((1, len(shape)), np.int64), held)
    if (start := reached[0]) < 0:
        return Wait(0.0, (1.0,), 0.0, MARKOV_CHAIN)
    payouts = [Counter[str](), *placement.payouts.values()]
    ways = [WAYS[total] for total in placement.payouts]

    def after(numbers: Array) -> Array:
        hands = np.stack(np.unravel_index(numbers, shape), axis=1)
        return np.array([given(hands, cards) for cards in payouts])

    while len(frontier := np.setdiff1d(after(frontier), np.append(reached, -1))):
        reached = np.union1d(reached, frontier)
    targets = after(reached)
    if (targets >= 0).all():
        return Wait(inf, (0.0,), 1.0, MARKOV_CHAIN)
    targets = np.where(targets < 0, len(reached), np.searchsorted(reached, targets))
    return _absorbed(
        targets, np.array([36 - sum(ways), *ways]) / 36, int(np.searchsorted(reached, start))
    )


def needs_of(build: str) -> Array:
    """The cards of each resource that a build costs."""
    build = build.lower().replace("_", " ") if isinstance(build, str) else build
    cost = COSTS[one_of(build, tuple(COSTS), "build")]
    return np.array([cost.get(name, 0) for name in RESOURCES], np.int64)


def _absorbed(targets: Array, chances: Array, start: int) -> Wait:
    """The wait to reach the state after the last, given each state's target by [roll, state]."""
    states = targets.shape[1]
    leaving, means = chances[:, None] * (targets != np.arange(states)), np.zeros(states + 1)
    # Hands only grow, so this settles after as many passes as the longest chain of them.
    while not np.array_equal(
        means[:-1], new := (1 + (leaving * means[targets]).sum(0)) / leaving.sum(0)
    ):
        means[:-1] = new
    unfinished, tails = np.append(np.ones(states), 0.0), [1.0]
    while tails[-1] > _SMALL_TAIL and len(tails) <= _MOST_LISTED:
        stuck = (unfinished[targets] == 1).all(0)  # Kept at exactly 1, so that "too soon" is 0.
        unfinished[:-1] = np.where(stuck, 1.0, chances @ unfinished[targets])
        tails.append(float(unfinished[start]))
    return Wait(
        float(means[start]), (0.0, *(-np.diff(tails) + 0.0).tolist()), tails[-1], MARKOV_CHAIN
    )
