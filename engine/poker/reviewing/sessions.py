"""One player's results over many hands, in one kind of money."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from datetime import datetime
from math import fsum, sqrt
from typing import NamedTuple

import numpy as np

from ...batches import by_batch
from ...jit import Array
from ...pool import Progress
from ..basics.combos import CLASSES
from ..histories.amounts import ONE
from ..histories.chips import Chips, Payouts
from ..histories.hand import POSITIONS, Hand
from ..histories.index import CLASS_OF_COMBO, Index
from ..histories.packing import Parts
from .luck import Gamble, Luck, gamble_of, luck
from .reviewed import Review

_HANDS_A_BATCH = 500


class Rate(NamedTuple):
    """Big blinds won in 100 hands. One hand gives no standard error."""

    mean: float
    standard_error: float | None


class Part(NamedTuple):
    """The results from one position, or with one starting hand."""

    name: str
    hands: int
    net: float  # in the session's money
    adjusted: float
    blinds: float  # the same as `net`, in big blinds
    rate: Rate
    adjusted_rate: Rate


@dataclass(frozen=True, eq=False)
class Session:
    """Each array has an entry a hand, in the order of play. Amounts are in `unit`."""

    unit: str
    index: Index
    places: Array  # in the review's `histories.hands`
    seats: Array  # the player's, in `index.seats`
    big_blinds: Array
    pots: Array
    net: Array
    adjusted: Array  # with all-ins paid by equity
    rakes: Array  # the fees, shared in proportion to what each player put in
    contested: Array  # whether the player did not fold before the flop
    showdown: Array  # whether the player reached one
    all_ins: Array  # the `Gamble` of an all-in that was adjusted, or else None
    other_all_ins: Array  # whether there was one that was called and not adjusted

    def __len__(self) -> int:
        return len(self.net)

    def where(self, seats: Array) -> "Session":
        """The hands in which the player's seat is marked, given a mark for each in the index."""
        rows = seats[self.seats]
        columns = {name: each for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        return Session(self.unit, self.index, **{n: each[rows] for n, each in columns.items()})

    @property
    def total(self) -> float:
        """The winnings. Every amount is a whole number of `Money`, so rounding makes it exact."""
        return round(fsum(self.net.tolist()) * ONE) / ONE

    @property
    def adjusted_total(self) -> float:
        """The total with all-ins paid by equity."""
        return float(self.adjusted.sum())

    @property
    def rake(self) -> float:
        """The player's part of all the fees."""
        return float(self.rakes.sum())

    @property
    def gambles(self) -> tuple[Gamble, ...]:
        """The all-ins that were adjusted."""
        return tuple(filter(None, self.all_ins.tolist()))

    @property
    def unadjusted(self) -> int:
        """How many other all-ins of the player's were called."""
        return int(self.other_all_ins.sum())

    def results(self, in_blinds: bool) -> dict[str, Array]:
        """Each hand's `net`, `adjusted`, `showdown` and `no_showdown` winnings."""
        scale = self.big_blinds if in_blinds else 1.0
        net = self.net / scale
        return {
            "net": net,
            "adjusted": self.adjusted / scale,
            "showdown": net * self.showdown,
            "no_showdown": net * ~self.showdown,
        }

    def curves(self, in_blinds: bool, points: int) -> tuple[Array, dict[str, Array]]:
        """Some numbers of hands, from none to all, and each running total after that many."""
        hands = np.unique(np.linspace(0, len(self.net), points + 1).round().astype(int))
        lines = self.results(in_blinds).items()
        return hands, {name: np.append(0, np.cumsum(each))[hands] for name, each in lines}

    def rate(self, adjusted: bool = False) -> Rate:
        """The win rate, or the all-in-adjusted one."""
        return _rate((self.adjusted if adjusted else self.net) / self.big_blinds)

    def rake_rate(self) -> float:
        """The big blinds paid in fees in 100 hands."""
        return _rate(self.rakes / self.big_blinds).mean

    def luck(self, in_blinds: bool, *, progress: Progress | None = None) -> Luck:
        """The distribution of what the all-ins could have paid, against what they did."""
        return luck(self.gambles, in_blinds, progress=progress)

    def by_position(self) -> list[Part]:
        """The results from each position that was played."""
        return self._parts(POSITIONS, self.index.seats["position"][self.seats])

    def by_starting_hand(self) -> list[Part]:
        """The results with each of the 169 classes that the player is known to have held."""
        return self._parts(CLASSES, CLASS_OF_COMBO[self.index.seats["combo"][self.seats]])

    def _parts(self, names: Sequence[str], places: Array) -> list[Part]:
        """The results under each name, given each hand's place among the names."""
        parts = []
        for place, name in enumerate(names):
            if len(rows := np.flatnonzero(places == place)):
                net, adjusted, blinds = self.net[rows], self.adjusted[rows], self.big_blinds[rows]
                totals = (float(each.sum()) for each in (net, adjusted, net / blinds))
                rates = _rate(net / blinds), _rate(adjusted / blinds)
                parts.append(Part._make((name, len(rows), *totals, *rates)))
        return parts

    def ranked(self, order: str) -> Array:
        """The rows by `pots`, `won`, `lost`, `lucky`, `unlucky` or `latest`, in big blinds.

        Pots that the player folded before the flop come after those that they contested.
        """
        lucks = self.net - self.adjusted
        sizes = {"pots": self.pots, "won": self.net, "lost": -self.net}
        sizes |= {"lucky": lucks, "unlucky": -lucks}
        if order == "latest":
            return np.arange(len(self.net))[::-1]
        rows = np.argsort(-sizes[order] / self.big_blinds, kind="stable")
        if order == "pots":
            return rows[np.argsort(~self.contested[rows], kind="stable")]
        return rows[sizes[order][rows] > 0]


class _Outcome(NamedTuple):
    """How one hand went for one player."""

    time: float  # in seconds, from any start
    big_blind: float
    pot: float
    net: float
    adjusted: float
    rake: float
    contested: bool
    showdown: bool
    unadjusted: bool  # whether there was an all-in that was called and not adjusted


_OUTCOME = np.dtype([*_Outcome.__annotations__.items()])


def _outcomes(seated: Sequence[tuple[Hand, int]]) -> tuple[Array, list[Gamble | None]]:
    """The outcome and any gamble of each seat in its hand."""
    hands, seats = zip(*seated, strict=True)
    parts = [hand.parts for hand in hands]
    chips, payouts = [each.chips for each in parts], list(map(Hand.payouts_from, hands, parts))
    found = list(map(_outcome, hands, seats, parts, chips, payouts))
    return np.array([outcome for outcome, _ in found], _OUTCOME), [gamble for _, gamble in found]


def _outcome(
    hand: Hand, seat: int, parts: Parts, chips: Chips, payouts: Payouts
) -> tuple[_Outcome, Gamble | None]:
    """With the all-in, if it was adjusted. A cash-out is no gamble."""
    put_in, pot = chips.put_in(seat), chips.total
    net = payouts.taken(seat) - put_in
    showdown = len(chips.live) > 1 and seat in chips.live
    all_in = hand.all_in() if showdown and seat not in payouts.cashed else None
    stacks = parts.money(parts.stacks) if showdown and not all_in else None
    outcome = _Outcome(
        time=((parts.dealt_at or datetime.min) - datetime.min).total_seconds(),
        big_blind=parts.big_blind * parts.factor / ONE,
        pot=pot / ONE,
        net=net / ONE,
        adjusted=(all_in.expected_net(seat) if all_in else net) / ONE,
        rake=payouts.fees and payouts.fees * put_in / (pot - chips.added) / ONE,
        contested=seat in chips.live or parts.last_street_of(seat) > 0,
        showdown=showdown,
        unadjusted=any(chips.put_in(p) == stacks[p] for p in chips.live) if stacks else False,
    )
    return outcome, gamble_of(hand, all_in, seat) if all_in else None


def session(
    review: Review,
    unit: str,
    player: str | None = None,
    *,
    progress: Progress | None = None,
    worker: Executor | None = None,
) -> Session:
    """The results in one `unit` of a player, or else of whoever saved each hand."""
    index = review.histories.index(progress=progress, worker=worker)
    seated = {
        place: (hand, seat)
        for place, hand in enumerate(review.histories.hands)
        if hand.unit == unit and not hand.fault and (seat := hand.seat_of(player)) is not None
    }
    batches = list(by_batch(_outcomes, list(seated.values()), _HANDS_A_BATCH, progress, worker))
    table = np.concatenate([np.empty(0, _OUTCOME), *(outcomes for outcomes, _ in batches)])
    all_ins = np.fromiter((gamble for _, gambles in batches for gamble in gambles), object)
    order = np.argsort(table["time"], kind="stable")
    places = np.fromiter(seated, np.int32)
    seats = index.first_seats()[places] + np.array([seat for _, seat in seated.values()], np.int32)
    return Session(
        unit=unit,
        index=index,
        places=places[order],
        seats=seats[order],
        big_blinds=table["big_blind"][order],
        pots=table["pot"][order],
        net=table["net"][order],
        adjusted=table["adjusted"][order],
        rakes=table["rake"][order],
        contested=table["contested"][order],
        showdown=table["showdown"][order],
        all_ins=all_ins[order],
        other_all_ins=table["unadjusted"][order],
    )


def _rate(blinds: Array) -> Rate:
    error = 100 * float(blinds.std(ddof=1)) / sqrt(len(blinds)) if len(blinds) > 1 else None
    return Rate(100 * float(blinds.mean()), error)
