"""An all-in with each pot paid by equity, over every board that could have come."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...method import Method
from ..basics.cards import written
from ..equities.calculator import equity
from .actions import BOARD_SIZES, RIVER
from .chips import Chips, Payouts, Pot
from .showdown import BETTER, EQUAL, WORSE, counted, halves, on_other_boards

if TYPE_CHECKING:
    from .hand import Hand


@dataclass(frozen=True)
class AllIn:
    """What an all-in could have paid each player. Amounts are `Money`, though not always whole."""

    chips: Chips
    payouts: Payouts
    # For each board as it lay when the betting ended, how many run-outs give each ranking of the
    # hands. On a double board there are two, and each pays half of every pot.
    runouts: list[dict[int, int]]

    @property
    def method(self) -> Method:
        """How the equities were obtained, with the number of boards."""
        boards = sum(sum(counts.values()) for counts in self.runouts)
        return Method(kind="exact", algorithm="boards", outcomes=boards)

    def takings(self, player: int) -> list[dict[float, float]]:
        """For each board, the chance of each amount that a player could have taken, after fees.

        The amounts are of the whole pots, so each of two boards pays half of what it says.
        """
        pots, kept = self.chips.pots(), 1 - self.payouts.fees / self.chips.total
        found = []
        for rankings in self.runouts:
            counts: defaultdict[float, int] = defaultdict(int)
            for ranking, count in rankings.items():
                shares = (_share(pot, ranking, len(pots[0].players), player) for pot in pots)
                counts[sum(shares)] += count
            total = sum(rankings.values())
            found.append({kept * amount: count / total for amount, count in counts.items()})
        return found

    def mean_takings(self, player: int) -> float:
        """What the pots pay a player on average."""
        amounts = (each for chances in self.takings(player) for each in chances.items())
        return sum(amount * chance for amount, chance in amounts) / len(self.runouts)

    def expected_net(self, player: int) -> float:
        """A player's result with each pot paid by equity."""
        bounty = self.payouts.bounties.get(player, 0)
        return self.mean_takings(player) + bounty - self.chips.put_in(player)


def _share(pot: Pot, ranking: int, in_main_pot: int, player: int) -> float:
    parts = halves(ranking, pot.players, in_main_pot)
    return sum(pot.amount / len(parts) / len(best) for best in parts if player in best)


def why_unadjusted(hand: "Hand") -> str:
    """Why the real result stands, or nothing if the pots can be paid by equity."""
    chips = hand.chips
    if len(chips.live) < 2:
        return "There was no showdown."
    moves, stacks, holdings = hand.moves, hand.stacks, hand.holdings
    street, last_paid = moves[-1].street, {m.player: m.street for m in moves if m.amount}
    if any(last_paid.get(p, 0) < street for p in chips.live if chips.put_in(p) == stacks[p]):
        return "Betting went on after the all-in, so later cards changed who paid what."
    if street == RIVER:
        return "The betting ended on the river, with no cards to come."
    if not all(holdings[player] for player in chips.live):
        return "A hand in the all-in was not shown."
    if min(map(len, hand.boards), default=-1) < BOARD_SIZES[street]:
        return "The board cannot be read."
    return ""


def all_in_of(hand: "Hand") -> AllIn | None:
    """A hand's all-in, if its pots can be paid by equity."""
    if why_unadjusted(hand):
        return None
    chips, variant, boards = hand.chips, hand.variant, hand.boards_on(hand.moves[-1].street)
    held = [hand.holdings[player] or () for player in chips.pots()[0].players]
    if boards[0] or len(held) > 2 or variant.hi_lo:
        runouts = [counted(held, each, variant, on_other_boards(each, boards)) for each in boards]
    else:
        stored = equity(list(map(written, held)), game=variant.code, threads=1)
        chances = {WORSE: stored.wins[0], EQUAL: stored.ties[0], BETTER: stored.wins[1]}
        total = stored.method.outcomes or 0
        runouts = [{rank: round(chance * total) for rank, chance in chances.items() if chance}]
    return AllIn(chips, hand.payouts, runouts)
