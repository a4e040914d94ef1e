"""One player's results over many hands, in one kind of money."""

from concurrent.futures import Executor
from dataclasses import dataclass
from datetime import datetime
from math import sqrt
from typing import NamedTuple

import numpy as np

from ...batches import in_batches
from ...jit import Array
from ...pool import Progress
from ..histories.amounts import ONE, Money
from ..histories.hand import POSITIONS, Hand
from .luck import Gamble, Luck, gamble_of, luck
from .reviewed import Review

_HANDS_A_BATCH = 250


class Rate(NamedTuple):
    """Big blinds won in 100 hands. One hand gives no standard error."""

    mean: float
    standard_error: float | None


class AtPosition(NamedTuple):
    """The results from one position, in the session's money and as a rate."""

    position: str
    hands: int
    net: float
    adjusted: float
    rate: Rate


@dataclass(frozen=True, eq=False)
class Session:
    """Each array has an entry a hand, in the order of play. Amounts are in `unit`."""

    unit: str
    total: float  # added exactly
    rake: float  # each hand's fees, shared in proportion to what each player put in
    places: Array  # in the review's `histories.hands`
    big_blinds: Array
    pots: Array
    contested: Array  # whether the player did not fold before the flop
    net: Array
    adjusted: Array  # with all-ins paid by equity
    showdown: Array  # whether the player reached one
    positions: Array  # in POSITIONS
    gambles: tuple[Gamble, ...]  # the all-ins that were adjusted
    unadjusted: int  # the player's other all-ins that were called

    @property
    def adjusted_total(self) -> float:
        """The total with all-ins paid by equity."""
        return float(self.adjusted.sum())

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

    def luck(self, in_blinds: bool, *, progress: Progress | None = None) -> Luck:
        """The distribution of what the all-ins could have paid, against what they did."""
        return luck(self.gambles, in_blinds, progress=progress)

    def by_position(self) -> list[AtPosition]:
        """The results from each position that was played."""
        return [
            AtPosition(
                name,
                int(rows.sum()),
                float(self.net[rows].sum()),
                float(self.adjusted[rows].sum()),
                _rate(self.net[rows] / self.big_blinds[rows]),
            )
            for place, name in enumerate(POSITIONS)
            if (rows := self.positions == place).any()
        ]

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
    position: int  # in POSITIONS
    big_blind: float
    pot: float
    net: float
    adjusted: float
    rake: float
    contested: bool
    showdown: bool
    unadjusted: bool  # whether there was an all-in that was called and not adjusted


def _outcome(hand_and_seat: tuple[Hand, int]) -> tuple[_Outcome, Money, Gamble | None]:
    """With the exact result, and the all-in if it was adjusted. A cash-out is no gamble."""
    hand, seat = hand_and_seat
    chips, payouts = hand.chips, hand.payouts
    net, pot = payouts.taken(seat) - chips.put_in(seat), chips.total
    showdown = len(chips.live) > 1 and seat in chips.live
    all_in = hand.all_in() if showdown and seat not in payouts.cashed else None
    stacks = hand.stacks if showdown and not all_in else None
    outcome = _Outcome(
        time=((hand.time or datetime.min) - datetime.min).total_seconds(),
        position=POSITIONS.index(hand.positions[seat]),
        big_blind=hand.big_blind / ONE,
        pot=pot / ONE,
        net=net / ONE,
        adjusted=(all_in.expected_net(seat) if all_in else net) / ONE,
        rake=payouts.fees and payouts.fees * chips.put_in(seat) / (pot - chips.added),
        contested=seat in chips.live or hand.last_street_of(seat) > 0,
        showdown=showdown,
        unadjusted=any(chips.put_in(p) == stacks[p] for p in chips.live) if stacks else False,
    )
    return outcome, net, gamble_of(hand, all_in, seat) if all_in else None


def session(
    review: Review,
    unit: str,
    player: str | None = None,
    *,
    progress: Progress | None = None,
    worker: Executor | None = None,
) -> Session:
    """The results in one `unit` of a player, or else of whoever saved each hand."""
    seated = {
        place: (hand, seat)
        for place, hand in enumerate(review.histories.hands)
        if hand.unit == unit and not hand.fault and (seat := hand.seat_of(player)) is not None
    }
    table = np.empty(len(seated), [*_Outcome.__annotations__.items()])
    outcomes = in_batches(_outcome, list(seated.values()), _HANDS_A_BATCH, progress, worker)
    total, gambles = 0, []
    for row, (outcome, net, gamble) in enumerate(outcomes):
        table[row], total = outcome, total + net
        if gamble:
            gambles.append(gamble)
    order = np.argsort(table["time"], kind="stable")
    return Session(
        unit=unit,
        total=total / ONE,
        rake=sum(table["rake"].tolist()) / ONE,
        places=np.fromiter(seated, np.int32)[order],
        big_blinds=table["big_blind"][order],
        pots=table["pot"][order],
        contested=table["contested"][order],
        net=table["net"][order],
        adjusted=table["adjusted"][order],
        showdown=table["showdown"][order],
        positions=table["position"][order].astype(np.int8),
        gambles=tuple(gambles),
        unadjusted=int(table["unadjusted"].sum()),
    )


def _rate(blinds: Array) -> Rate:
    error = 100 * float(blinds.std(ddof=1)) / sqrt(len(blinds)) if len(blinds) > 1 else None
    return Rate(100 * float(blinds.mean()), error)
