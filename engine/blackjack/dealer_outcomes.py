"""The dealer's final totals, for many shoes at once.

Each shoe has a *lane*: one place in a row of numbers that the processor works on together. A
*block* is one full row of lanes.

The cards that the dealer can finish with are listed once, as multisets with their numbers of
orderings. Each one's chance is a product of falling factorials. Sorted multisets share their first
cards, so they form a *tree*, and each shared product is worked out once.
"""

from collections import Counter
from functools import cache

import numpy as np

from ..jit import Array, kernel
from .rules import ACE, NAMES, TEN, USUAL, Rules, shoe_of

OUTCOMES = ("17", "18", "19", "20", "21", "blackjack", "bust")
BLACKJACK, DEALER_BUST = OUTCOMES.index("blackjack"), OUTCOMES.index("bust")

_LANES, _DEEPEST = 128, 14
_NO_OUTCOME = len(OUTCOMES)


def dealer_totals(rules: Rules = USUAL) -> dict[str, dict[str, float]]:
    """By up card, with only that card removed and before any peek."""
    shoe = shoe_of(rules)
    chances = {}
    for up in np.flatnonzero(shoe).tolist():
        ends = finals(shoe[None] - np.eye(len(shoe))[up], up, rules.h17)[:, 0]
        chances[NAMES[up]] = dict(zip(OUTCOMES, ends.tolist(), strict=True))
    return chances


def finals(shoes: Array, up: int, h17: bool) -> Array:
    """Chances by [outcome, shoe], for rows of the cards that are left."""
    blocks = -(-len(shoes) // _LANES)
    left = np.zeros((blocks, len(NAMES), _LANES))
    _into_lanes(np.ascontiguousarray(shoes, int), left)
    chances = np.zeros((blocks, len(OUTCOMES), _LANES))
    products, scales = np.ones((2, _DEEPEST, _LANES))
    _finish(_tree(up, bool(h17)), left, products, scales, chances)
    return chances.transpose(1, 0, 2).reshape(len(OUTCOMES), blocks * _LANES)[:, : len(shoes)]


def no_blackjack(shoes: Array, up: int) -> Array:
    """The chance that the dealer has no blackjack, for rows of the cards that are left."""
    if up not in (ACE, TEN):
        return np.ones(shoes.shape[:-1])
    left = shoes.clip(0)
    return np.asarray(1 - left[..., TEN - up] / np.maximum(left.sum(-1), 1))


@cache
def _tree(up: int, h17: bool) -> Array:
    """Nodes in depth-first order: depth, card, copies of it before, outcome and orderings."""
    ends: dict[tuple[int, ...], tuple[int, int]] = {}
    drawing = Counter[tuple[int, ...]]({(): 1})
    while drawing:
        reached: Counter[tuple[int, ...]] = Counter()
        for cards, ways in drawing.items():
            for card in range(len(NAMES)):
                reached[tuple(sorted((*cards, card), reverse=True))] += ways
        outcomes = {cards: _outcome((up, *cards), h17) for cards in reached}
        ends |= {
            c: (outcomes[c], ways) for c, ways in reached.items() if outcomes[c] != _NO_OUTCOME
        }
        drawing = Counter({c: ways for c, ways in reached.items() if c not in ends})
    nodes = sorted({cards[:depth] for cards in ends for depth in range(1, len(cards) + 1)})
    return np.array(
        [(len(n), n[-1], n.count(n[-1]) - 1, *ends.get(n, (_NO_OUTCOME, 0))) for n in nodes]
    )


def _outcome(cards: tuple[int, ...], h17: bool) -> int:
    hard = sum(cards) + len(cards)
    soft = ACE in cards and hard <= 11
    total = hard + 10 * soft
    if total < 17 or (total == 17 and soft and h17):
        return _NO_OUTCOME
    return (
        DEALER_BUST if total > 21 else BLACKJACK if (total, len(cards)) == (21, 2) else total - 17
    )


@kernel
def _into_lanes(shoes: Array, left: Array) -> None:
    """Copy `shoes[row, card]` to `left[block, card, lane]`, with any negative count as zero."""
    for row in range(len(shoes)):
        for card in range(shoes.shape[1]):
            left[row // _LANES, card, row % _LANES] = max(shoes[row, card], 0)


@kernel
def _finish(tree: Array, left: Array, products: Array, scales: Array, chances: Array) -> None:
    """Add up `chances[block, outcome, lane]` for the shoes in `left`, in one walk over `tree`.

    A finished hand adds orderings × product × scale. `products[depth]` is the ways to draw a node's
    cards in one order, and `scales[depth]` is one over the ways to draw any cards of that number.
    """
    for block in range(len(left)):
        for lane in range(_LANES):
            size = 0.0
            for card in range(left.shape[1]):
                size += left[block, card, lane]
            for depth in range(1, _DEEPEST):
                scales[depth, lane] = scales[depth - 1, lane] / max(size - depth + 1, 1.0)
        for node in range(len(tree)):
            depth, before, outcome = tree[node, 0], float(tree[node, 2]), tree[node, 3]
            parent, own, cards = products[depth - 1], products[depth], left[block, tree[node, 1]]
            if node + 1 < len(tree) and tree[node + 1, 0] > depth:  # A longer hand starts so.
                for lane in range(_LANES):
                    own[lane] = parent[lane] * (cards[lane] - before)
            if outcome != _NO_OUTCOME:
                total, scale, ways = chances[block, outcome], scales[depth], float(tree[node, 4])
                for lane in range(_LANES):
                    total[lane] += ways * parent[lane] * (cards[lane] - before) * scale[lane]
