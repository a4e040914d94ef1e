"""Short stacks' decisions in real tournament hands, graded by the solved game of push or fold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...pool import Progress, Runner
from ..basics.combos import CLASS_OF, CLASSES, COMBO_OF
from ..basics.variants import HOLDEM
from ..histories.actions import FORCED, Act, Move
from ..histories.amounts import ONE, Money
from ..histories.chips import Chips
from ..histories.hand import Hand
from ..ranges.weighted import Range
from ..tournaments.prizes import Prizes
from ..tournaments.results import PushFold
from ..tournaments.solving import solve_each
from ..tournaments.table import MAX_SEATS, MOST_ALL_IN, Line, Table
from .decisions import Call
from .standings import Standing, chips_of

DEEPEST = 20
"""The largest effective stack, in big blinds, at which a decision is graded."""

MOST_GRADED, MOST_SEARCHED = 500, 5000
"""The most decisions that are graded at one time, and the most hands that are searched for them."""

_COMMITTED = 0.5  # A raise of this share of the effective stack counts as all in.


class Blinds(NamedTuple):
    """What was posted in a hand, in chips."""

    big_blind: float
    small_blind: float
    ante: float
    big_blind_ante: float


@dataclass(frozen=True)
class Shove:
    """A player's first decision in a hand, with a short stack or against a short stack's shove.

    `line` is empty if the hand had left the model before then. `why_not` says, as a clause, why the
    decision cannot be graded.
    """

    hand: Hand
    move: Move
    depth: float  # the effective stack, in big blinds
    line: Line = ()
    why_not: str = ""

    @property
    def went_in(self) -> bool:
        """Whether the player stayed in the hand."""
        return self.move.act is not Act.FOLD

    @property
    def kept_chips_back(self) -> bool:
        """Whether they stayed in without putting in all that they could lose."""
        moves = self.hand.moves
        chips = Chips.after(moves[: moves.index(self.move) + 1], len(self.hand.players))
        return self.went_in and chips.put_in(self.move.player) / self.hand.big_blind < self.depth

    @property
    def hand_class(self) -> str:
        """The player's class of hand, such as `A5o`, or nothing if their cards are not known."""
        if not (cards := self.hand.holdings[self.move.player]):
            return ""
        return CLASSES[int(CLASS_OF[COMBO_OF[cards[0].number, cards[1].number]])]

    def is_faced_by(self, call: Call) -> bool:
        """Whether a call is this decision, against a player who is already all in."""
        return len(self.line) > 1 and call.move == self.move

    def can_be_solved(self, standing: Standing) -> bool:
        """Whether the hand was still in the model at this decision, and its bounties are known."""
        return bool(self.line) and not standing.lacks(self.hand)

    def table(self, standing: Standing) -> Table:
        """The table to solve."""
        return _table(self.hand, standing.prizes(self.hand), self.line[0])

    def ranges_faced(self, solution: PushFold) -> dict[int, Range]:
        """The solved range of each other seat that was all in, or that could come in behind."""
        decisions = (solution.decisions[line] for line in solution.table.around(self.line))
        return {each.line[-1]: each.held for each in decisions if each.line != self.line}

    def graded(self, solution: PushFold) -> "Grade":
        """The values of the two choices, in the solution of this decision's table."""
        decision, place = solution.decisions[self.line], CLASSES.index(self.hand_class)
        going_in, folding = float(decision.going_in[place]), float(decision.folding[place])
        values = (going_in, folding) if self.went_in else (folding, going_in)
        return Grade(*values, bool(solution.table.prizes.payouts), solution.table.blind_worth)


class Grade(NamedTuple):
    """The value of each choice: big blinds won or lost in the hand, or else the expected prize."""

    as_played: float
    otherwise: float
    in_prizes: bool
    blind_worth: float  # of a big blind on average, in the same unit

    @property
    def cost(self) -> float:
        """How much more the better choice was worth than the one that was made."""
        return max(self.otherwise - self.as_played, 0.0)

    @property
    def cost_in_blinds(self) -> float:
        """The same in big blinds, so that decisions in different tournaments can be compared."""
        return self.cost / self.blind_worth


class Shoves(NamedTuple):
    """The short-stacked decisions in some hands, by each hand's place."""

    found: dict[int, Shove]
    searched: int  # how many of the hands were looked at before a limit was reached


def blinds_in(hand: Hand) -> Blinds:
    """A hand's blinds and antes. A player who could not pay in full does not set their size."""
    posts, last = [move for move in hand.moves if move.act in FORCED], len(hand.players) - 1
    posted, big = Chips.after(posts, len(hand.players)), hand.big_blind
    ante, small = max(posted.dead[:last]), posted.bet[last - 1]
    if posted.put_in(last - 1) == hand.stacks[last - 1]:
        small = max(small, big // 2)
    return Blinds(big / ONE, small / ONE, ante / ONE, max(posted.dead[last] - ante, 0) / ONE)


def shove_of(hand: Hand, seat: int) -> Shove | None:
    """A seat's first decision in a no-limit Hold'em tournament, if short stacks are at stake."""
    if hand.fault or not hand.tournament or hand.variant is not HOLDEM or hand.fixed_limit:
        return None
    moves, stacks = [move for move in hand.moves if not move.street], hand.stacks
    turns = [place for place, move in enumerate(moves) if move.act not in FORCED]
    own = next((place for place in turns if moves[place].player == seat), None)
    if own is None or not all(stacks) or min(stacks) > DEEPEST * hand.big_blind:
        return None
    depth = _effective(hand, moves[:own], seat) / hand.big_blind
    shove = Shove(hand, moves[own], depth)
    try:
        line = _line(hand, moves[: turns[0]], moves[turns[0] : own], seat)
    except InputError as error:
        return replace(shove, why_not=str(error)) if depth <= DEEPEST else None
    if shove.move.act is Act.CHECK or (depth > DEEPEST and len(line) == 1):
        return None
    return replace(shove, line=line, why_not=_why_not(shove, moves[:own]))


def shoves_in(
    hands: Iterable[tuple[int, Hand]], player: str | None, *, progress: Progress | None = None
) -> Shoves:
    """A player's decisions at `DEEPEST` or less, in as many of some hands as the limits allow."""
    found, searched, fitting, runner = {}, 0, 0, Runner(progress=progress)
    for place, hand in hands:
        if fitting == MOST_GRADED or searched == MOST_SEARCHED:
            break
        runner.report(searched / MOST_SEARCHED)
        searched, seat = searched + 1, hand.seat_of(player)
        if seat is not None and (shove := shove_of(hand, seat)) and shove.depth <= DEEPEST:
            found[place] = shove
            fitting += not shove.why_not
    return Shoves(found, searched)


def grades(
    asked: Sequence[tuple[Shove, Table]], *, progress: Progress | None = None
) -> Iterator[tuple[int, Grade]]:
    """Each decision's place in the list and its grade, as it is ready."""
    for place, solution in solve_each([table for _, table in asked], progress=progress):
        yield place, asked[place][0].graded(solution)


def _table(hand: Hand, prizes: Prizes, folded: int) -> Table:
    return Table.checked(chips_of(hand), prizes, folded=folded, **blinds_in(hand)._asdict())


def _effective(hand: Hand, before: Sequence[Move], seat: int) -> Money:
    """The most that a seat could lose to those who had not folded."""
    stacks, live = hand.stacks, Chips.after(before, len(hand.players)).live
    return min(stacks[seat], max((stacks[other] for other in live if other != seat), default=0))


def _is_committed(hand: Hand, before: Sequence[Move], move: Move) -> bool:
    put_in = Chips.after([*before, move], len(hand.players)).put_in(move.player)
    return put_in >= _COMMITTED * _effective(hand, before, move.player)


def _line(hand: Hand, posts: list[Move], choices: list[Move], seat: int) -> Line:
    """The line that ends with a seat after some choices, or an `InputError` with the reason."""
    if len(hand.players) > MAX_SEATS:
        raise InputError(f"the table had more than {MAX_SEATS} players")
    posted = Chips.after(posts, len(hand.players))
    try:
        table = _table(hand, Prizes(), 0)
    except InputError as error:
        if sum(posted.put_in(player) == stack for player, stack in enumerate(hand.stacks)) > 1:
            raise InputError("the blinds and antes put more than one player all in") from error
        raise InputError("an ante or a stack was too large beside the big blind") from error
    paid = [posted.put_in(player) / hand.big_blind for player in range(len(hand.players))]
    if not np.allclose(paid, table.posted):
        raise InputError("the blinds and antes were not posted in the usual way")
    line = [player for player in table.forced if player < seat]
    for place, move in enumerate(choices):
        if move.act is Act.FOLD:
            continue
        before = [*posts, *choices[:place]]
        is_first = not any(each.act in (Act.CALL, Act.RAISE) for each in before)
        if not _is_committed(hand, before, move):
            did = "raised" if move.act is Act.RAISE else "called"
            said = "limped" if is_first and move.act is Act.CALL else f"{did} without going all in"
            raise InputError(f"another player had {said}")
        if is_first and _effective(hand, before, move.player) > DEEPEST * hand.big_blind:
            raise InputError(f"another player had gone all in for more than {DEEPEST} big blinds")
        line.append(move.player)
    if (found := (*sorted(set(line)), seat)) not in table.lines:
        raise InputError(f"{MOST_ALL_IN} other players were already all in")
    return found


def _why_not(shove: Shove, before: Sequence[Move]) -> str:
    """Why a decision in the model has no grade."""
    move = shove.move
    if shove.depth > DEEPEST:
        return f"the effective stack was more than {DEEPEST} big blinds"
    if shove.went_in and not _is_committed(shove.hand, before, move):
        if move.act is Act.RAISE:
            return "the player raised small"
        if any(each.act is Act.RAISE for each in before):
            return "the player called, and could still have had to fold to a deeper stack"
        return "the player limped"
    return "" if shove.hand_class else "the player's cards are not known"
