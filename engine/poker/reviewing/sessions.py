"""One player's results over many hands, in one kind of money."""

from array import array
from collections import Counter
from concurrent.futures import Executor
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

import numpy as np

from ...batches import in_batches
from ...jit import Array
from ...pool import Progress
from ..histories import all_ins
from ..histories.actions import Act
from ..histories.amounts import ONE
from ..histories.chips import Move, unpacked
from ..histories.hand import POSITIONS, Hand
from .luck import Gamble, gamble_of
from .reviewed import Review, ReviewedHand

_HANDS_A_BATCH = 500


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
        luck = self.net - self.adjusted
        sizes = {"pots": self.pots, "won": self.net, "lost": -self.net}
        sizes |= {"lucky": luck, "unlucky": -luck}
        if order == "latest":
            return np.arange(len(self.net))[::-1]
        rows = np.argsort(-sizes[order] / self.big_blinds, kind="stable")
        if order == "pots":
            return rows[np.argsort(~self.contested[rows], kind="stable")]
        return rows[sizes[order][rows] > 0]


def seat_of(hand: Hand, player: str | None) -> int | None:
    """A player's place in a hand, if they were dealt in. None stands for the hand's hero."""
    name = player or hand.hero
    return hand.players.index(name) if name and name in hand.players else None


def units(review: Review, player: str | None = None) -> dict[str, int]:
    """How many hands a player has in each kind of money, the most first."""
    played = (hand.unit for hand in review if seat_of(hand.record, player) is not None)
    return dict(Counter(played).most_common())


class _Outcome(NamedTuple):
    """How one hand went for one player. Amounts are in the ledger's own small units."""

    time: int
    big_blind: int
    pot: int
    net: int
    adjusted: float
    rake: float
    contested: bool
    showdown: bool
    gamble: Gamble | None  # the all-in, if it was adjusted
    unadjusted: bool  # whether there was an all-in that was called and not adjusted


def _outcome(ledger_and_seat: tuple[bytes, int]) -> _Outcome:
    data, seat = ledger_and_seat
    ledger = unpacked(data)
    chips = ledger.chips()
    net, pot = ledger.net(chips, seat), ledger.pot(chips)
    showdown = len(chips.live) > 1 and seat in chips.live
    adjusted, gamble, unadjusted = float(net), None, False
    if showdown and ledger.runouts and seat not in ledger.cashed:  # A cash-out is no gamble.
        adjusted, gamble = all_ins.expected_net(ledger, chips, seat), gamble_of(ledger, chips, seat)
    elif showdown:
        unadjusted = any(chips.put_in(p) == ledger.stacks[p] for p in chips.live)
    return _Outcome(
        time=ledger.time,
        big_blind=ledger.big_blind,
        pot=pot,
        net=net,
        adjusted=adjusted,
        rake=ledger.fees and ledger.fees * chips.put_in(seat) / (pot - ledger.added),
        contested=Move(0, seat, Act.FOLD, 0) not in ledger.moves,
        showdown=showdown,
        gamble=gamble,
        unadjusted=unadjusted,
    )


def session(
    review: Review,
    unit: str,
    player: str | None = None,
    *,
    progress: Progress | None = None,
    worker: Executor | None = None,
) -> Session:
    """The results in one `unit` of a player, or else of whoever saved each hand."""
    hands, played, seated = review.histories.hands, array("i"), list[tuple[bytes, int]]()
    for place, hand in enumerate(hands):
        seat = seat_of(hand, player)
        if seat is not None and isinstance(hand.ledger, bytes) and ReviewedHand(hand).unit == unit:
            played.append(place)
            seated.append((hand.ledger, seat))
    outcomes = in_batches(_outcome, seated, _HANDS_A_BATCH, progress, worker)
    rows, gambles = array("d"), list[Gamble]()
    total, rake, unadjusted = 0, 0.0, 0
    for place, (_, seat), own in zip(played, seated, outcomes, strict=True):
        total, rake, unadjusted = total + own.net, rake + own.rake, unadjusted + own.unadjusted
        if own.gamble:
            gambles.append(own.gamble)
        rows.extend((own.time, place, own.showdown, POSITIONS.index(hands[place].positions[seat])))
        rows.extend((own.big_blind / ONE, own.pot / ONE, own.net / ONE, own.adjusted / ONE))
        rows.append(own.contested)
    table = np.frombuffer(rows).reshape(-1, 9)
    order = np.argsort(table[:, 0], kind="stable")
    places, showdowns, positions = (
        table[order, column].astype(kind)
        for column, kind in enumerate((np.int32, bool, np.int8), 1)
    )
    big_blinds, pots, nets, adjusteds = (table[order, column] for column in range(4, 8))
    return Session(
        unit,
        total / ONE,
        rake / ONE,
        places,
        big_blinds,
        pots,
        table[order, 8].astype(bool),
        nets,
        adjusteds,
        showdowns,
        positions,
        tuple(gambles),
        unadjusted,
    )


def _rate(blinds: Array) -> Rate:
    error = 100 * float(blinds.std(ddof=1)) / sqrt(len(blinds)) if len(blinds) > 1 else None
    return Rate(100 * float(blinds.mean()), error)
