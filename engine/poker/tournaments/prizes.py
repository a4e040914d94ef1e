"""What a tournament is played for: chips or payouts, and any knockout bounties."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import fsum

import numpy as np

from ...errors import InputError, real_number
from ...jit import Array
from ...wording import quote
from .chip_model import Field, amounts, checked_payouts, expected_prizes

_LEAST, _MOST = 1e-6, 1e15


def chips_for_money(starting_stack: float | None, buy_in: float | None) -> float:
    """The chips that one unit of money bought at the start, or 0 if that is not known."""
    if starting_stack is None or buy_in is None:
        return 0.0
    chips = real_number(starting_stack, "starting stack", low=_LEAST, high=_MOST)
    return chips / real_number(buy_in, "buy-in", low=_LEAST, high=_MOST)


@dataclass(frozen=True)
class Prizes:
    """What is at stake at one table. Each method is given that table's stacks before the hand.

    Without `payouts`, a value is the chips won or lost, and bounties are given in chips. With them,
    a value is an expected prize, and bounties are in the same money.
    """

    payouts: tuple[float, ...] = ()
    field: Field = Field()  # noqa: RUF009 - It is a tuple, so it cannot change.
    bounties: tuple[float, ...] = ()  # on each seat's head
    progressive: bool = False  # whether half of a bounty goes on the winner's head, unpaid

    @classmethod
    def checked(
        cls,
        stacks: Sequence[float],
        *,
        payouts: Iterable[float] | None = None,
        other_stacks: Iterable[float] = (),
        players_left: int | None = None,
        mean_stack: float | None = None,
        bounties: Iterable[float] = (),
        progressive: bool = False,
    ) -> "Prizes":
        """The prizes, or an `InputError`. A single bounty is on everybody's head."""
        heads = amounts(bounties, "bounties")
        if len(heads) not in (0, 1, len(stacks)):
            raise InputError(
                f"There are {len(heads):,} bounties for {len(stacks)} players. Give one for each "
                "player, in the order of play, or a single one for everybody.",
                "bounties",
            )
        if not isinstance(progressive, bool):
            raise InputError(f"progressive must be True or False, not {quote(progressive)}.")
        heads = heads * (len(stacks) // len(heads)) if any(heads) else ()
        if payouts is None:
            return cls(bounties=heads, progressive=progressive)
        field = Field.beside(stacks, other_stacks, players_left, mean_stack)
        prizes = cls(checked_payouts(payouts), field, heads, progressive)
        if not prizes.chip_worth(stacks):
            raise InputError(
                f"Each of the {prizes.players_left(stacks):,} players left is paid the same, so "
                "there is nothing to play for. Check the payouts and the number of players left.",
                "payouts",
            )
        return prizes

    @property
    def share_paid(self) -> float:
        """The part of a bounty that a knockout pays at once."""
        return 0.5 if self.progressive else 1.0

    def players_left(self, stacks: Sequence[float]) -> int:
        """How many players are left in the tournament."""
        return len(stacks) + self.field.players

    def chip_worth(self, stacks: Sequence[float]) -> float:
        """What a chip is worth on average: the money still to be played for, over all the chips."""
        if not self.payouts:
            return 1.0
        left = self.players_left(stacks)
        places = [*self.payouts, *[0.0] * left][:left]
        least = min(places)
        at_stake = fsum(prize - least for prize in places) + self._bounty_pool(stacks)
        return at_stake / (fsum(stacks) + self.field.chips)

    def in_chips(self, stacks: Sequence[float]) -> "Prizes":
        """The same without payouts. Bounties become chips, at a chip's average worth."""
        worth = self.chip_worth(stacks)
        bounties = tuple(bounty / worth for bounty in self.bounties)
        return Prizes(bounties=bounties, progressive=self.progressive)

    def scaled(self, factor: float) -> "Prizes":
        """The same once every stack in the tournament has been multiplied by a factor."""
        if not self.payouts:
            return replace(self, bounties=tuple(factor * bounty for bounty in self.bounties))
        others, unseen, unseen_stack = self.field
        field = Field(tuple(factor * stack for stack in others), unseen, factor * unseen_stack)
        return replace(self, field=field)

    def values(self, stacks: Sequence[float], after: Array, knockouts: Array) -> Array:
        """Each seat's value by [ending, seat], from its stack then and the bounties that it took.

        With payouts, the bounties that are still to be won are shared in proportion to chips.
        """
        cash = self.share_paid * knockouts
        if not self.payouts:
            return np.asarray(after - stacks + cash)
        unwon = self._bounty_pool(stacks) - cash.sum(1, keepdims=True)
        prizes = expected_prizes(after, stacks, self.payouts, self.field)
        return np.asarray(prizes + cash + unwon * after / (fsum(stacks) + self.field.chips))

    def _bounty_pool(self, stacks: Sequence[float]) -> float:
        """Players at other tables are taken to have this table's mean bounty."""
        return fsum(self.bounties) / len(stacks) * self.players_left(stacks)
