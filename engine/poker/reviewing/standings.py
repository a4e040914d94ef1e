"""What a player can tell about their tournament that a hand history does not."""

from dataclasses import dataclass

from ...errors import InputError, real_number
from ..histories.amounts import ONE
from ..histories.hand import Hand
from ..histories.tournament import Tournament
from ..tournaments.prizes import Prizes

_LEAST, _MOST = 1e-6, 1e15


def chips_of(hand: Hand) -> tuple[float, ...]:
    """Each seat's stack before a hand, as a plain number."""
    return tuple(stack / ONE for stack in hand.stacks)


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How a tournament stood at one hand. Whatever is None is taken from the history, if it can be.

    Values are in prizes once both the payouts and the number of players left are known.
    """

    payouts: tuple[float, ...] = ()
    players_left: int | None = None
    mean_stack: float | None = None
    other_stacks: tuple[float, ...] = ()
    bounties: tuple[float, ...] | None = None
    progressive: bool | None = None
    starting_stack: float | None = None  # With the buy-in, this turns a bounty into chips.
    buy_in: float | None = None

    @property
    def in_prizes(self) -> bool:
        """Whether enough is known to value chips by ICM."""
        return bool(self.payouts) and self.players_left is not None

    def bounties_in(self, hand: Hand) -> tuple[float, ...]:
        """The bounties on a hand's players: one for each, one for all, or none."""
        return _stated(hand).bounties if self.bounties is None else self.bounties

    def is_progressive(self, hand: Hand) -> bool:
        """Whether half of a bounty goes on the winner's own head."""
        return _stated(hand).is_progressive if self.progressive is None else self.progressive

    def lacks(self, hand: Hand) -> str:
        """What is needed before a hand's bounties can be counted, as a clause, or nothing."""
        if self.bounties is None and _stated(hand).is_knockout and not _stated(hand).bounties:
            return "this is a knockout tournament, and the history does not give the bounties"
        if any(self.bounties_in(hand)) and not (self.in_prizes or self._chips_for_money(hand)):
            return "its bounties need either the payouts, or the starting stack and the buy-in"
        return ""

    def prizes(self, hand: Hand) -> Prizes:
        """What a hand was played for. It must not lack anything."""
        if not all(hand.stacks):
            raise InputError("This hand does not give every stack, so it has no value.", "payouts")
        rate = 1.0 if self.in_prizes else self._chips_for_money(hand)
        return Prizes.checked(
            chips_of(hand),
            payouts=self.payouts if self.in_prizes else None,
            other_stacks=self.other_stacks,
            players_left=self.players_left,
            mean_stack=self.mean_stack,
            bounties=[rate * bounty for bounty in self.bounties_in(hand)],
            progressive=self.is_progressive(hand),
        )

    def _chips_for_money(self, hand: Hand) -> float:
        """The chips that one unit of money bought at the start, or 0 if that is not known."""
        buy_in = _stated(hand).buy_in or None if self.buy_in is None else self.buy_in
        if self.starting_stack is None or buy_in is None:
            return 0.0
        chips = real_number(self.starting_stack, "starting stack", low=1, high=_MOST)
        return chips / real_number(buy_in, "buy-in", low=_LEAST, high=_MOST)


def _stated(hand: Hand) -> Tournament:
    return hand.tournament or Tournament()
