"""A hand as the table saw it: the state after each move, street and payout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..basics.cards import Card
from ..histories.actions import FORCED, Act
from ..histories.amounts import Money
from ..histories.chips import BOARD_SIZES, Ledger, Move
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


def position_names(hand: Hand) -> tuple[str, ...]:
    """A different name for each player's position. The early ones count on from under the gun."""
    return tuple(
        position if position != "EP" else f"UTG+{place}" if place else "UTG"
        for place, position in enumerate(hand.positions)
    )


def steps(ledger: Ledger) -> Iterator[Step]:
    """The blinds and antes together, then each move and street, and last the payout."""
    nothing = (0,) * len(ledger.stacks)
    step = Step("posts", 0, tuple(stack or None for stack in ledger.stacks), nothing, ledger.added)
    for move in ledger.moves:
        if step.event == "posts" and move.act in FORCED:
            step = _after(step, move)
            continue
        yield step
        while step.street < move.street:
            step = _dealt(step, step.street + 1, ledger.boards_on(step.street + 1))
            yield step
        step = replace(_after(step, move), event="move", move=move, facing=max(step.bets))
    yield step
    chips = ledger.chips()
    if uncalled := step.pot - ledger.pot(chips):
        bettor = max(range(len(nothing)), key=lambda player: _bet_by(ledger, player))
        back = Move(step.street, bettor, Act.RAISE, -uncalled)
        step = replace(_after(step, back), event="returned", move=back._replace(amount=uncalled))
        yield step
    ended_on = step.street
    runs = [ledger.boards] if len(step.boards) > 1 else [[board] for board in ledger.boards]
    for run, boards in enumerate(runs):
        for street in range(ended_on + 1, BOARD_SIZES.index(max(map(len, boards))) + 1):
            step = replace(_dealt(step, street, boards), run=run)
            yield step
    stacks = tuple(
        stack + ledger.net(chips, player) if stack else None
        for player, stack in enumerate(ledger.stacks)
    )
    yield replace(step, event="paid", stacks=stacks, bets=nothing, move=None)


def _bet_by(ledger: Ledger, player: int) -> Money:
    return sum(m.amount for m in ledger.moves if m.player == player and m.act is not Act.DEAD)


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
