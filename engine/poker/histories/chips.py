"""What the players have put in, the pots that it makes, and what they are paid.

Players are numbered in the order of play before the flop. A player's *reach* is the most that they
can win, and pots lie between the reaches.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .actions import DEAD, FOLD
from .amounts import Money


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
    added: Money = 0  # what the site itself put in

    @classmethod
    def after(
        cls, moves: Iterable[tuple[int, int, int, Money]], players: int, added: Money = 0
    ) -> "Chips":
        """The state after some moves."""
        chips = cls([0] * players, [0] * players, list(range(players)), added)
        for _, player, act, amount in moves:
            if amount:
                (chips.dead if act == DEAD else chips.bet)[player] += amount
            elif act == FOLD:
                chips.live.remove(player)
        return chips

    @property
    def total(self) -> Money:
        """All of the pots, before fees."""
        return sum(self.bet) + sum(self.dead) + self.added

    def put_in(self, player: int) -> Money:
        """All that a player has put in."""
        return self.bet[player] + self.dead[player]

    def return_uncalled(self) -> tuple[int, Money]:
        """Give back the part of the largest bet that nobody matched. Returns to whom, and that."""
        second, most = sorted(self.bet)[-2:]
        player = self.bet.index(most)
        self.bet[player] = second
        return player, most - second

    def pots(self) -> list[Pot]:
        """The main pot, and then each side pot.

        >>> Chips([10, 30, 30, 5], [1, 1, 1, 1], [0, 1, 2]).pots()
        [Pot(amount=39, players=(1, 2, 0)), Pot(amount=40, players=(1, 2))]
        """
        if len(self.live) == 1:
            return [Pot(self.total, (self.live[0],))]
        reach = {player: self.added + self._reach(player) for player in self.live}
        levels = sorted(set(reach.values()))
        if len(levels) == 1:
            return [Pot(levels[0], tuple(self.live))]
        order = sorted(self.live, key=lambda player: -reach[player])
        return [
            Pot(level - below, tuple(player for player in order if reach[player] >= level))
            for below, level in zip([0, *levels], levels, strict=False)
        ]

    def _reach(self, player: int) -> Money:
        if bet := self.bet[player]:
            return sum([other if other < bet else bet for other in self.bet]) + sum(self.dead)
        return sum(min(self.dead[player], other) for other in self.dead)  # all in for the ante


class Payouts(NamedTuple):
    """Where the money went at the end of a hand."""

    won: Sequence[Money]  # by each player from the pots, without uncalled bets
    fees: Money
    cashed: dict[int, Money]  # for each player who cashed out, what the site paid them beside that
    bounties: dict[int, Money]  # paid between players, beside the pot

    def taken(self, player: int) -> Money:
        """All that a player took away."""
        return self.won[player] + self.cashed.get(player, 0) + self.bounties.get(player, 0)
