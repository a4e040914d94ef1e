"""A hand as the table saw it: the state after each move, street and payout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..basics.cards import Card
from ..histories.actions import BOARD_SIZES, FORCED, Act, Move
from ..histories.amounts import Money
from ..histories.chips import Chips
from ..histories.hand import Hand


@dataclass(frozen=True)
class Step:
    """The table after one event. A stack is None if the site did not give it."""

    event: Literal["posts", "move", "street", "returned", "paid"]
    street: int
    stacks: tuple[Money | None, ...]
    bets: tuple[Money, ...]  # in front of each player, on this street
    pot: Money  # with those bets
    folded: frozenset[int] = frozenset()
    boards: tuple[tuple[Card, ...], ...] = ()  # as they lie on the table: two on a double board
    move: Move | None = None  # also for an uncalled bet, with the amount that is returned
    facing: Money = 0  # the bet to match, before the move
    run: int = 0  # which run of the board is being dealt


def steps(hand: Hand) -> Iterator[Step]:
    """The blinds and antes together, then each move and street, and last the payout."""
    chips, payouts, nothing = hand.chips, hand.payouts, (0,) * len(hand.players)
    step = Step("posts", 0, tuple(stack or None for stack in hand.stacks), nothing, chips.added)
    for move in hand.moves:
        if step.event == "posts" and move.act in FORCED:
            step = _after(step, move)
            continue
        yield step
        while step.street < move.street:
            step = _dealt(step, step.street + 1, hand.boards_on(step.street + 1))
            yield step
        step = replace(_after(step, move), event="move", move=move, facing=max(step.bets))
    yield step
    bettor, uncalled = Chips.after(hand.moves, len(nothing)).return_uncalled()
    if uncalled:
        back = Move(step.street, bettor, Act.RAISE, -uncalled)
        step = replace(_after(step, back), event="returned", move=back._replace(amount=uncalled))
        yield step
    ended_on = step.street
    runs = [hand.boards] if len(step.boards) > 1 else [[board] for board in hand.boards]
    for run, boards in enumerate(runs):
        for street in range(ended_on + 1, BOARD_SIZES.index(max(map(len, boards))) + 1):
            step = replace(_dealt(step, street, boards), run=run)
            yield step
    stacks = tuple(
        stack + payouts.taken(player) - chips.put_in(player) if stack else None
        for player, stack in enumerate(hand.stacks)
    )
    yield replace(step, event="paid", stacks=stacks, bets=nothing, move=None)


def _after(step: Step, move: Move) -> Step:
    stacks, bets = list(step.stacks), list(step.bets)
    if (stack := stacks[move.player]) is not None:
        stacks[move.player] = stack - move.amount
    if move.act is not Act.DEAD:
        bets[move.player] = max(0, bets[move.player] + move.amount)
    folded = step.folded | {move.player} if move.act is Act.FOLD else step.folded
    pot = step.pot + move.amount
    return replace(step, stacks=tuple(stacks), bets=tuple(bets), pot=pot, folded=folded)


def _dealt(step: Step, street: int, boards: Sequence[Sequence[Card]]) -> Step:
    bets = (0,) * len(step.bets)
    cards = tuple(tuple(board[: BOARD_SIZES[street]]) for board in boards)
    return replace(step, event="street", street=street, bets=bets, boards=cards, move=None)
