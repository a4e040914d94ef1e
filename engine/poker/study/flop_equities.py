"""One range against another on every flop, and the textures that flops are grouped by."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...errors import one_of
from ...jit import Array
from ...method import Method
from ...pool import Chunk, Progress, Runner
from ..basics.cards import DECK, RANKS, Card, mask_of
from ..basics.combos import CARD_MASKS
from ..basics.symmetry import distinct_boards, group_keeping
from ..basics.variants import ACE, HOLDEM
from ..equities.exact.two_on_a_flop import FlopCounter
from ..equities.planner import flop_parts, flop_seconds
from ..equities.spot import read_spot
from ..equities.tally import DEALT, SHARE
from ..omaha.hands import cards_of
from ..ranges.weighted import Range

_CHUNK_SECONDS = 0.03
_STRAIGHTS = [set(straight) for straight in HOLDEM.straights]
_PAIRINGS, _SUITINGS = ("Unpaired", "Paired", "Trips"), ("Rainbow", "Two-tone", "Monotone")
_CONNECTIONS = ("Connected", "Semi-connected", "Disconnected")


def _connection(flop: tuple[Card, ...]) -> str:
    """Connected if a straight is possible, and semi-connected if two ranks are within two."""
    ranks = {card.rank for card in flop}
    if len(ranks) == 3 and any(ranks <= straight for straight in _STRAIGHTS):
        return _CONNECTIONS[0]
    ladder = sorted(ranks | {-1} if ACE in ranks else ranks)
    return _CONNECTIONS[1 if any(high - low <= 2 for low, high in pairwise(ladder)) else 2]


class Texture(NamedTuple):
    """One way to group flops: the groups in order, and the group of a flop."""

    groups: tuple[str, ...]
    of: Callable[[tuple[Card, ...]], str]


TEXTURES = {
    "high": Texture(tuple(f"{r} high" for r in RANKS[::-1]), lambda f: f"{RANKS[f[0].rank]} high"),
    "paired": Texture(_PAIRINGS, lambda flop: _PAIRINGS[3 - len({card.rank for card in flop})]),
    "suits": Texture(_SUITINGS, lambda flop: _SUITINGS[3 - len({card.suit for card in flop})]),
    "connected": Texture(_CONNECTIONS, _connection),
}


class FlopGroup(NamedTuple):
    """The flops with one texture: how often one comes, and the first range's equity on them."""

    name: str
    flops: int
    chance: float
    equity: float


@dataclass(frozen=True, eq=False)
class FlopEquities:
    """Each array has an entry for every flop that differs by more than the names of its suits."""

    cards: Array  # [flop, 3] -> the numbers of its cards, the highest first
    chances: Array  # of that flop or one like it, given both ranges
    equities: Array  # the first range's
    method: Method

    @property
    def flops(self) -> list[tuple[Card, ...]]:
        """The cards of each flop."""
        return [tuple(DECK[number] for number in row) for row in self.cards.tolist()]

    @property
    def equity(self) -> float:
        """The mean over all flops, which is the equity before the flop."""
        return float(np.average(self.equities, weights=self.chances))

    def textures(self, texture: str) -> list[str]:
        """Each flop's group by `high` card, `paired`, `suits` or `connected`."""
        return list(map(TEXTURES[one_of(texture, tuple(TEXTURES), "texture")].of, self.flops))

    def grouped(self, texture: str) -> list[FlopGroup]:
        """The groups of one texture, without any that cannot come."""
        names, groups = np.array(self.textures(texture)), []
        for name in TEXTURES[texture].groups:
            if (rows := names == name).any():
                chances = self.chances[rows]
                equity = float(np.average(self.equities[rows], weights=chances))
                groups.append(FlopGroup(name, len(chances), float(chances.sum()), equity))
        return groups


def flop_equities(
    hands: str | Range,
    against: str | Range = "random",
    dead: str = "",
    *,
    threads: int | None = None,
    progress: Progress | None = None,
) -> FlopEquities:
    """One Hold'em range's exact equity against another on every flop.

    There are 1,755 flops if nothing tells the suits apart, and up to 22,100 otherwise.

    >>> result = flop_equities("AA", "KK")
    >>> round(result.equity, 4), round(result.grouped("high")[1].equity, 2)
    (0.8195, 0.11)
    """
    spot, runner = read_spot([hands, against], "", dead), Runner(threads, progress)
    hero, parts = flop_parts(spot)
    group = group_keeping([spot.dead], spot.weights)
    flops = runner.prepare(partial(distinct_boards, 0, CARD_MASKS[spot.unseen], 3, group))

    def count(masks: list[int]) -> Array:
        """By flop: the weight of deals, the first range's pots, and the number of deals."""
        counters = [FlopCounter(weights, mask_of(spot.dead), HOLDEM) for weights in parts]
        sums = np.zeros((len(masks), 3))
        for row, flop in zip(sums, masks, strict=True):
            for found, deals in (counter.count(flop) for counter in counters):
                row += found[hero, :, DEALT].sum(), found[hero, :, SHARE].sum(), deals
        return sums

    cards = np.sort(cards_of(flops.masks, 3))[:, ::-1]
    by_ranks = np.lexsort((cards // 4).T)
    masks, cards, copies = flops.masks[by_ranks].tolist(), cards[by_ranks], flops.copies[by_ranks]
    size = max(1, int(_CHUNK_SECONDS / flop_seconds(spot) / len(parts)))
    batches = (masks[start : start + size] for start in range(0, len(masks), size))
    chunks = (Chunk(partial(count, batch), len(batch) / len(masks)) for batch in batches)
    dealt, pots, deals = np.concatenate(list(runner.results(chunks))).T
    possible, weights = deals > 0, dealt * copies
    left = len(DECK) - len(spot.dead) - 7
    showdowns = int((deals * copies).sum()) * (left * (left - 1) // 2)
    return FlopEquities(
        cards=cards[possible],
        chances=weights[possible] / weights.sum(),
        equities=np.minimum(pots[possible] / dealt[possible], 1.0),
        method=Method(kind="exact", algorithm="flop types", outcomes=showdowns),
    )
