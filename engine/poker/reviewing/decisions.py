"""The calls that a player faced: what each cost, and what it could win."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..histories.actions import FORCED, Act, Move
from ..histories.amounts import ONE, Money
from ..histories.chips import Chips, Pot
from ..histories.hand import Hand
from ..tournaments.prizes import Prizes
from .standings import chips_of


@dataclass(frozen=True)
class Call:
    """A bet that the hero faced. Players who had yet to match it are taken to fold."""

    move: Move  # what the hero did
    price: Money
    pots: tuple[Pot, ...]  # that the hero could win, with the call in them
    closes: bool  # whether nobody was left to act
    all_in: bool  # whether there could be no more betting between the hero and these opponents
    covered: tuple[int, ...]  # the opponents who would have no chips left if the hero won
    called: Chips  # after the call
    folded: Chips  # after a fold
    bets: int  # the bets and raises on this street so far
    rake: Money = 0  # that would come out of the pots, once `pricing` has worked it out

    @property
    def winnable(self) -> Money:
        """All of the pots that the hero could win, before rake."""
        return sum(pot.amount for pot in self.pots)

    @property
    def gain(self) -> Money:
        """What winning would bring, once the rake and the price are taken off."""
        return self.winnable - self.rake - self.price

    @property
    def needed(self) -> float:
        """The equity at which calling and folding are worth the same."""
        return self.price / (self.gain + self.price)

    @property
    def opponents(self) -> list[int]:
        """The other players in the main pot."""
        return sorted(set(self.pots[0].players) - {self.move.player})

    @property
    def risks_a_stack(self) -> bool:
        """Whether somebody would be all in after it, so that prizes and bounties bear on it."""
        return self.all_in or bool(self.covered)

    def value(self, equity: float) -> float:
        """The EV of calling, against folding, in the table's money."""
        return (equity * self.gain - (1 - equity) * self.price) / ONE


class PrizeCall(NamedTuple):
    """The hero's value after each way that an all-in can go."""

    fold: float
    win: float
    tie: float
    lose: float

    @property
    def needed(self) -> float | None:
        """The chance of winning at which calling and folding are worth the same, with no ties."""
        return (self.fold - self.lose) / (self.win - self.lose) if self.win > self.lose else None

    def value(self, wins: float, ties: float) -> float:
        """The EV of calling, against folding, in the same unit."""
        return wins * self.win + ties * self.tie + (1 - wins - ties) * self.lose - self.fold


def calls_faced(hand: Hand, hero: int) -> Iterator[Call]:
    """Each time that the hero had a bet to match. An unraised big blind counts only if called."""
    raised = False
    for place, move in enumerate(hand.moves):
        chose = move.player == hero and move.act not in FORCED
        if chose and (raised or move.act is Act.CALL) and (call := call_at(hand, place)):
            yield call
        raised = raised or move.act is Act.RAISE


def call_at(hand: Hand, place: int) -> Call | None:
    """The call that was open to whoever made one of a hand's moves, if they had a bet to match."""
    *before, move = hand.moves[: place + 1]
    hero, chips = move.player, Chips.after(before, len(hand.players), hand.chips.added)
    level = max(chips.bet)
    behind = [
        stack - chips.put_in(player) if stack else level + 1
        for player, stack in enumerate(hand.stacks)
    ]
    price = move.amount if move.act is Act.CALL else min(level - chips.bet[hero], behind[hero])
    acted = {m.player for m in before if m.street == move.street and m.act not in FORCED}
    total, others = chips.bet[hero] + price, [player for player in chips.live if player != hero]
    staying = [p for p in others if chips.bet[p] >= min(level, total) or not behind[p]]
    if price <= 0 or not staying:
        return None
    waiting = [p for p in others if behind[p] and (chips.bet[p] < level or p not in acted)]
    called = replace(chips, bet=chips.bet.copy(), live=sorted([hero, *staying]))
    called.bet[hero] = total
    called.return_uncalled()
    folded = replace(chips, bet=chips.bet.copy(), live=staying)
    folded.return_uncalled()
    pots = tuple(pot for pot in called.pots() if hero in pot.players)
    all_in = price == behind[hero] or not any(behind[player] for player in staying)
    # Against a player who is all in for less, the part that nobody matches would come back.
    price = called.bet[hero] - folded.bet[hero]
    if price <= 0:
        return None
    bets = sum(m.street == move.street and m.act is Act.RAISE for m in before)
    covered = tuple(p for p in staying if not behind[p] and chips.bet[p] <= total)
    return Call(move, price, pots, not waiting, all_in, covered, called, folded, bets)


def in_prizes(hand: Hand, call: Call, prizes: Prizes) -> PrizeCall:
    """An all-in call against one opponent, by ICM or with bounties."""
    hero, [opponent] = call.move.player, call.opponents
    endings = (call.folded, 0), (call.called, 1), (call.called, 0.5), (call.called, 0)
    after = np.array(
        [
            [(stack - chips.put_in(seat)) / ONE for seat, stack in enumerate(hand.stacks)]
            for chips, _ in endings
        ]
    )
    for stacks, (chips, heros_share) in zip(after, endings, strict=True):
        taken = heros_share * call.winnable
        stacks[[hero, opponent]] += taken / ONE, (chips.total - taken) / ONE
    knockouts = np.zeros(after.shape)
    for winner, loser in ((hero, opponent), (opponent, hero)) if prizes.bounties else ():
        knockouts[:, winner] = (after[:, loser] == 0) * prizes.bounties[loser]
    return PrizeCall(*prizes.values(chips_of(hand), after, knockouts)[:, hero].tolist())


def needed_with_bounties(hand: Hand, call: Call, prizes: Prizes) -> float:
    """The equity that a call needs in chips, once the bounties that it can win join the pot."""
    bounties = prizes.in_chips(chips_of(hand)).bounties
    won = prizes.share_paid * sum(bounties[seat] for seat in call.covered)
    return call.price / (call.gain + call.price + won * ONE)
