"""Ranking the places to settle by how soon they afford a build."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from operator import call
from typing import NamedTuple

import numpy as np

from ..errors import InputError, blaming, checked_seed, whole_number
from ..jit import Array
from ..method import Method
from ..pool import Progress, Runner
from ..wording import quote
from .grid import CENTRES, CORNERS, HEXES_AT, NEIGHBOURS
from .island import ANY, Island, random_island, read_island, read_pieces
from .mean_waits import TOTALS, mean_waits
from .notation import RESOURCES
from .roads import distances, read_roads, roads_to_buy, stray_roads, written_roads
from .waiting import MARKOV_CHAIN, needs_of

SUPPLY = {"settlement": 5, "city": 4, "road": 15}
"""The pieces that each player has."""

_A_CHUNK = 1500
_TIED_PLACES = 9
_BANK_RATE = 4


@dataclass(frozen=True, slots=True)
class Option:
    """One choice, and its mean wait in rolls. `rolls_to_afford` reads `buildings` and `hand`."""

    corners: tuple[int, ...]  # an opening's two, in the order of placing; or the one to build on
    mean: float  # for the build that is saved for, once this stands
    pips: int  # the cards that all of the buildings get in 36 rolls
    hand: str
    kind: str  # of the building: "settlement" or "city"
    roads: int  # between it and the nearest building already owned
    _island: Island = field(repr=False)
    _owned: tuple[tuple[int, str], ...] = field(repr=False)
    _robber: int | None = field(repr=False)
    new_roads: int = 0  # that have to be bought to reach it
    until_built: float = 0.0  # the mean wait to afford it and those roads; an opening is free

    @property
    def total(self) -> float:
        """The two waits together, by which choices are ranked."""
        return self.until_built + self.mean

    @property
    def buildings(self) -> str:
        """Everything that the player then has on the board."""
        pieces = dict(self._owned) | dict.fromkeys(self.corners, self.kind)
        return self._island.buildings(pieces, self._robber)


@dataclass(frozen=True)
class Ranking:
    """Every legal choice, quickest first. Of two that are as quick, more pips come first."""

    options: tuple[Option, ...]
    method: Method


def rank_openings(
    board: int | str,
    build: str,
    *,
    taken: Iterable[int] = (),
    first: int | None = None,
    trading: bool = True,
    progress: Progress | None = None,
) -> Ranking:
    """Each pair of starting settlements, in its better order. The second brings starting cards.

    `board` is a seed or a board's text, and `taken` has the corners of opponents' settlements.
    With `first`, only pairs that start on that corner are ranked.

    >>> len(rank_openings(0, "city").options)
    1359
    """
    island, rivals = _island(board), _corners(taken)
    free = _free(rivals)
    if first is None:
        pairs = [(a, b) for a, b in combinations(free, 2) if b not in NEIGHBOURS[a]]
        pairs += [pair[::-1] for pair in pairs]
    else:
        [first] = _corners([first], apart_from=rivals)
        pairs = [(first, second) for second in _free({*rivals, first})]
    pays, rates = _payouts(island, None), _rates(island)
    order, cards = np.array(pairs, np.int64).reshape(-1, 2), pays.sum(1)
    placed = pays[order].sum(1), rates[order].min(1), cards[order[:, 1]]
    means = _means(_chunks(needs_of(build), *placed, trading), progress)
    pips, hands = [island.pips(at, None) for at in range(len(CORNERS))], list(map(_hand, cards))
    best: dict[frozenset[int], Option] = {}
    for option in _quickest_first(
        Option((a, b), mean, pips[a] + pips[b], hands[b], "settlement", 0, island, (), None)
        for (a, b), mean in zip(pairs, means, strict=True)
    ):
        best.setdefault(frozenset(option.corners), option)
    return Ranking(tuple(best.values()), MARKOV_CHAIN)


def rank_next_buildings(
    board: int | str,
    build: str,
    pieces: str,
    *,
    taken: Iterable[int] = (),
    roads: str = "",
    their_roads: str = "",
    robber: int | None = None,
    trading: bool = True,
    progress: Progress | None = None,
) -> Ranking:
    """Each settlement or city that could join `pieces`, such as "s13 c35", quickest first.

    A choice takes the wait to afford it with the roads that it needs, and then the wait for
    `build`. Each wait starts with no cards. `roads` and `their_roads` are like "13-18 18-24".
    """
    island, rivals, owned = _island(board), _corners(taken), read_pieces(pieces)
    if not _corners(owned, apart_from=rivals):
        raise InputError("Place your buildings first, so that there is something to add to.")
    if robber is not None:
        robber = whole_number(robber, "robber", low=0, high=len(CENTRES) - 1)
    sites = _sites(owned, rivals, roads, their_roads)
    pays, rates, corners = _payouts(island, robber), _rates(island), [site.at for site in sites]
    held = [at for at, kind in owned.items() for _ in range(2 if kind == "city" else 1)]
    paid, best_rates = pays[held].sum(0, keepdims=True), rates[held].min(0, keepdims=True)
    now = paid, best_rates, np.zeros_like(best_rates)
    then = paid + pays[corners], np.minimum(best_rates, rates[corners]), 0 * rates[corners]
    # The wait to pay for a building depends on its price alone, which many corners share.
    prices = {
        (site.kind, site.new_roads): needs_of(site.kind) + site.new_roads * needs_of("road")
        for site in sites
    }
    jobs = [job for needs in prices.values() for job in _chunks(needs, *now, trading)]
    means = _means([*jobs, *_chunks(needs_of(build), *then, trading)], progress)
    until_built = dict(zip(prices, means, strict=False))
    pips = sum(island.pips(at, robber) for at in held)
    options = (
        Option(
            corners=(site.at,),
            mean=mean,
            pips=pips + island.pips(site.at, robber),
            hand="",
            kind=site.kind,
            roads=site.distance,
            _island=island,
            _owned=tuple(owned.items()),
            _robber=robber,
            new_roads=site.new_roads,
            until_built=until_built[site.kind, site.new_roads],
        )
        for site, mean in zip(sites, means[len(prices) :], strict=True)
    )
    return Ranking(tuple(_quickest_first(options)), MARKOV_CHAIN)


class _Site(NamedTuple):
    """A building that a player could put up next."""

    at: int
    kind: str
    distance: int
    new_roads: int


def _sites(owned: dict[int, str], rivals: set[int], roads: str, their_roads: str) -> list[_Site]:
    """Every building for which a player has a place, and the pieces."""
    with blaming("roads"):
        own, closed = read_roads(roads), read_roads(their_roads)
        if shared := own & closed:
            raise InputError(f"The road {written_roads(shared)} cannot belong to two players.")
        if stray := stray_roads(owned, own):
            raise InputError(
                f"No road of yours joins {written_roads(stray)} to one of your buildings. Add the "
                "roads between them, or take it away."
            )
    left = Counter(SUPPLY) - Counter(owned.values()) - Counter(road=len(own))
    away, to_buy = distances(owned, rivals, closed), roads_to_buy(owned, own, rivals, closed)
    sites = [
        # Roads that an opponent's settlement has cut off may be the only way to a corner.
        _Site(at, "settlement", away.get(at, to_buy[at]), to_buy[at])
        for at in _free({*rivals, *owned})
        if at in to_buy
    ]
    sites += [_Site(at, "city", 0, 0) for at, kind in owned.items() if kind == "settlement"]
    return [site for site in sites if left[site.kind] and site.new_roads <= left["road"]]


def _island(board: int | str) -> Island:
    return read_island(board) if isinstance(board, str) else random_island(checked_seed(board))


def _corners(corners: Iterable[int], apart_from: Iterable[int] = ()) -> set[int]:
    if isinstance(corners, str) or not isinstance(corners, Iterable):
        raise InputError(f"Give corners as a list of numbers, not as {quote(corners)}.")
    checked = {whole_number(corner, "a corner", low=0, high=len(CORNERS) - 1) for corner in corners}
    if not checked.issubset(_free(set(apart_from))):
        raise InputError(
            "One of your buildings is on or next to an opponent's. Leave a corner between them."
        )
    return checked


def _free(built_on: set[int]) -> list[int]:
    """The corners that the distance rule leaves."""
    return [at for at, near in enumerate(NEIGHBOURS) if built_on.isdisjoint({at, *near})]


def _payouts(island: Island, robber: int | None) -> Array:
    """A settlement's cards, by [corner, total, resource]."""
    cards = np.zeros((len(CORNERS), len(TOTALS), len(RESOURCES)), np.int64)
    for corner, places in enumerate(HEXES_AT):
        for tile in filter(None, (island.hexes[place] for place in places if place != robber)):
            cards[corner, TOTALS.index(tile.number), RESOURCES.index(tile.resource)] += 1
    return cards


def _rates(island: Island) -> Array:
    """The cards that a trade costs, by [corner, resource]."""
    rates = np.full((len(CORNERS), len(RESOURCES)), _BANK_RATE, np.int64)
    for kind, pair in zip(island.ports, island.port_corners, strict=True):
        if kind == ANY:
            rates[list(pair)] = 3
        else:
            rates[list(pair), RESOURCES.index(kind)] = 2
    return rates


def _hand(cards: Array) -> str:
    return ", ".join(f"{n} {name}" for n, name in zip(cards.tolist(), RESOURCES, strict=True) if n)


def _chunks(
    needs: Array, payouts: Array, rates: Array, hands: Array, trading: bool
) -> list[Callable[[], Array]]:
    """Short jobs that together give the mean wait of each placement."""
    parts = (slice(start, start + _A_CHUNK) for start in range(0, len(payouts), _A_CHUNK))
    return [
        partial(mean_waits, needs, payouts[p], rates[p], hands[p], bool(trading)) for p in parts
    ]


def _means(jobs: Sequence[Callable[[], Array]], progress: Progress | None) -> list[float]:
    return [mean for means in Runner(None, progress).each(call, jobs) for mean in means.tolist()]


def _quickest_first(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda o: (round(o.total, _TIED_PLACES), -o.pips, o.corners))
