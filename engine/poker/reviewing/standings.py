"""What a player can tell about their tournament that a hand history does not."""

from dataclasses import dataclass

from ...errors import InputError
from ..histories.amounts import ONE
from ..histories.hand import Hand
from ..histories.tournament import Tournament
from ..tournaments.prizes import Prizes, chips_for_money


def chips_of(hand: Hand) -> tuple[float, ...]:
    """Each seat's stack before a hand, as a plain number."""
    return tuple(stack / ONE for stack in hand.stacks)


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How a tournament stood at one hand. Whatever is None is taken from the history, if it can be.

    Values are in prizes once both the payouts and the number of players left are known.
    """

    payouts: tuple[float, ...] = ()
    in_per_cent: bool = False  # whether the payouts are, and so cannot be set beside a bounty
    players_left: int | None = None
    mean_stack: float | None = None
    other_stacks: tuple[float, ...] = ()
    is_knockout: bool = False  # It is true if any hand of the tournament says so.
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

    def buy_in_of(self, hand: Hand) -> float | None:
        """The buy-in without the fee, if it is known."""
        return _stated(hand).buy_in or None if self.buy_in is None else self.buy_in

    def lacks(self, hand: Hand) -> str:
        """Why a hand's bounties cannot be counted yet, as a clause, or nothing."""
        stated = _stated(hand)
        if (self.is_knockout or stated.is_knockout) and not (self.bounties or stated.bounties):
            return "this is a knockout tournament, and the history does not give the bounties"
        if not any(self.bounties_in(hand)):
            return ""
        if self.in_prizes and self.in_per_cent:
            return "the prize pool is needed, to set payouts in per cent beside bounties in money"
        if not (self.in_prizes or self._chips_for_money(hand)):
            return (
                "the starting stack and buy-in, or else the payouts, are needed to value a bounty"
            )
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
        return chips_for_money(self.starting_stack, self.buy_in_of(hand))


def _stated(hand: Hand) -> Tournament:
    return hand.tournament or Tournament()
