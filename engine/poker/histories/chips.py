"""A hand's money once it has been checked, and the few bytes in which it is kept.

Players are numbered in the order of play before the flop. A *move* is one post, fold, check, call
or raise. A player's *reach* is the most that they can win, and pots lie between the reaches.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import gcd
from typing import NamedTuple

from ..basics.cards import DECK, Card
from .actions import Act
from .amounts import Money

STREETS = ("preflop", "flop", "turn", "river")
BOARD_SIZES = (0, 3, 4, 5)
RIVER = 3

_ACTS = {int(act): act for act in Act}


class Move(NamedTuple):
    """`amount` is what the move adds. A bet is a RAISE, and an all-in is a CALL or a RAISE."""

    street: int
    player: int
    act: Act
    amount: Money


class Pot(NamedTuple):
    """Some money, and the players who can win it, those who can win the most first."""

    amount: Money
    players: tuple[int, ...]


@dataclass(slots=True)
class Chips:
    """What each player has put in, and who is still in the hand."""

    bet: list[Money]
    dead: list[Money]  # antes and dead blinds
    live: list[int]

    @classmethod
    def after(cls, moves: Iterable[Move], players: int) -> "Chips":
        """The state after some moves."""
        chips = cls([0] * players, [0] * players, list(range(players)))
        for _, player, act, amount in moves:
            if amount:
                (chips.dead if act is Act.DEAD else chips.bet)[player] += amount
            elif act is Act.FOLD:
                chips.live.remove(player)
        return chips

    def put_in(self, player: int) -> Money:
        """All that a player has put in."""
        return self.bet[player] + self.dead[player]

    def return_uncalled(self) -> tuple[int, Money]:
        """Give back the part of the largest bet that nobody matched. Returns to whom, and that."""
        second, most = sorted(self.bet)[-2:]
        player = self.bet.index(most)
        self.bet[player] = second
        return player, most - second

    def pots(self, added: Money = 0) -> list[Pot]:
        """The main pot, and then each side pot.

        >>> Chips([10, 30, 30, 5], [1, 1, 1, 1], [0, 1, 2]).pots()
        [Pot(amount=39, players=(1, 2, 0)), Pot(amount=40, players=(1, 2))]
        """
        if len(self.live) == 1:
            return [Pot(added + sum(self.bet) + sum(self.dead), (self.live[0],))]
        reach = {player: added + self._reach(player) for player in self.live}
        order = sorted(self.live, key=lambda player: -reach[player])
        levels = sorted(set(reach.values()))
        return [
            Pot(level - below, tuple(player for player in order if reach[player] >= level))
            for below, level in zip([0, *levels], levels, strict=False)
        ]

    def _reach(self, player: int) -> Money:
        if bet := self.bet[player]:
            return sum(min(bet, other) for other in self.bet) + sum(self.dead)
        return sum(min(self.dead[player], other) for other in self.dead)  # all in for the ante


@dataclass(slots=True)
class Ledger:
    """Everything about one hand's money. A stack of 0 is one that the site did not give."""

    unit: str
    time: int
    big_blind: Money
    fees: Money
    added: Money
    stacks: Sequence[Money]
    won: Sequence[Money]  # from the pots, without uncalled bets
    cashed: dict[int, Money]  # for each player who cashed out, what the site paid them beside that
    moves: Sequence[Move]
    boards: Sequence[Sequence[Card]]
    runouts: list[dict[int, int]] = field(default_factory=list)  # of an all-in: see `all_ins`
    bounties: dict[int, Money] = field(default_factory=dict)  # paid between players, beside the pot
    states_payouts: bool = field(default=True, compare=False)  # Otherwise the cards gave `won`.

    def chips(self) -> Chips:
        """The state at the end, with any uncalled bet returned."""
        chips = Chips.after(self.moves, len(self.stacks))
        chips.return_uncalled()
        return chips

    def pot(self, chips: Chips) -> Money:
        """All of the pots, before fees."""
        return sum(chips.bet) + sum(chips.dead) + self.added

    def net(self, chips: Chips, player: int) -> Money:
        """What a player won or lost."""
        beside = self.cashed.get(player, 0) + self.bounties.get(player, 0)
        return self.won[player] + beside - chips.put_in(player)

    def boards_on(self, street: int) -> list[tuple[Card, ...]]:
        """The different boards on a street. Runs of one board are the same until they part."""
        return list(dict.fromkeys(tuple(board[: BOARD_SIZES[street]]) for board in self.boards))


def on_other_boards(board: Sequence[Card], boards: Iterable[Sequence[Card]]) -> list[Card]:
    """The cards that cannot come on a board, because they lie on another."""
    return list(dict.fromkeys(card for other in boards for card in other if card not in board))


def packed(ledger: Ledger) -> bytes:
    """The unit, a zero byte, and then numbers of seven bits a byte. Amounts share one factor."""
    amounts = [ledger.big_blind, ledger.fees, ledger.added, *ledger.stacks, *ledger.won]
    beside = [*ledger.cashed.items(), *ledger.bounties.items()]
    amounts += [abs(amount) for _, amount in beside]
    amounts += [move.amount for move in ledger.moves]
    factor = gcd(*amounts) or 1
    numbers = [ledger.time, factor, len(ledger.stacks), len(ledger.cashed), len(ledger.bounties)]
    numbers += [len(ledger.moves), ledger.states_payouts]
    numbers += [amount // factor for amount in amounts]
    numbers += [2 * player + (amount < 0) for player, amount in beside]
    numbers += [street << 8 | act << 4 | player for street, player, act, _ in ledger.moves]
    numbers.append(len(ledger.boards))
    for board in ledger.boards:
        numbers += [len(board), *(card.number for card in board)]
    for counts in ledger.runouts:
        numbers += [len(counts), *counts, *counts.values()]
    data = bytearray(ledger.unit.encode() + b"\0")
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


def unit_of(data: bytes) -> str:
    """The unit of a packed ledger."""
    return data[: data.index(0)].decode()


def unpacked(data: bytes) -> Ledger:
    """The ledger that was `packed`."""
    unit, _, rest = data.partition(b"\0")
    numbers = iter(_numbers(rest))
    time, factor, players, cashers, bountied, moves, states_payouts = islice(numbers, 7)
    (big_blind, fees, added), stacks, won, cashed, bounties, amounts = (
        [factor * number for number in islice(numbers, count)]
        for count in (3, players, players, cashers, bountied, moves)
    )
    paid_out, paid_over = _by_player(cashed, numbers), _by_player(bounties, numbers)
    return Ledger(
        unit.decode(),
        time,
        big_blind,
        fees,
        added,
        stacks,
        won,
        paid_out,
        [
            Move(code >> 8, code & 15, _ACTS[code >> 4 & 15], size)
            for size, code in zip(amounts, numbers, strict=False)
        ],
        [[DECK[n] for n in islice(numbers, next(numbers))] for _ in range(next(numbers))],
        [dict(zip(list(islice(numbers, count)), numbers, strict=False)) for count in numbers],
        paid_over,
        bool(states_payouts),
    )


def _by_player(sizes: list[Money], codes: Iterator[int]) -> dict[int, Money]:
    """Each size takes the next code, which holds its player and its sign."""
    if not sizes:
        return {}
    pairs = zip(sizes, codes, strict=False)
    return {code >> 1: -size if code & 1 else size for size, code in pairs}


def _numbers(data: bytes) -> list[int]:
    numbers, number, shift = [], 0, 0
    for byte in data:
        if byte < 128:
            numbers.append(number | byte << shift)
            number = shift = 0
        else:
            number |= (byte - 128) << shift
            shift += 7
    return numbers
