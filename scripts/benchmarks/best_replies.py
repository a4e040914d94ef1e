"""A second, slow account of a solved table, which checks how much anybody could still gain.

It shares only the tables of showdowns with the solver. It pays pots as a hand review does, sums ICM
over finishing orders, and keeps every triple of classes apart where the solver takes means. Each
player's cards come from a deck without those of the players who are in. It knows no bounties, and
no other tables.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from math import comb, prod

import numpy as np

from engine.jit import Array
from engine.poker import PushFold
from engine.poker.basics.combos import CLASS_SIZES, COMBOS
from engine.poker.histories import ONE, Chips
from engine.poker.tournaments import Line, Table
from engine.poker.tournaments.showdowns import HANDS, PARTS, among, finishes, three_way, two_way


@dataclass
class Checked:
    """Each seat's value, what its best reply would gain, and each decision's gain by class."""

    values: Array
    to_gain: Array
    gains: dict[Line, Array]


def checked(solution: PushFold) -> Checked:
    """Work through a solution's ranges again, from the last decision to the first."""
    table, seats = solution.table, len(solution.table.stacks)
    found = Checked(payoffs(table, (seats - 1,))[0], np.zeros(seats), {})
    for pusher in reversed(range(table.folded, seats - 1)):
        pushes = solution.decisions[pusher,].frequencies
        held = CLASS_SIZES / COMBOS
        found.to_gain *= 1 - held @ pushes
        pushed = _after_a_push(solution, pusher, held * pushes, found)
        _note(found, solution, (pusher,), held, held * (pushed - found.values)[:, pusher])
        found.values = held @ (found.values + pushes[:, None] * (pushed - found.values))
    return found


def payoffs(table: Table, line: Line) -> Array:
    """Every seat's value by [finish, seat], when the seats of a line are all in."""
    stacks = [round(stack * ONE) for stack in table.stacks]
    owed = [0.0] * (len(stacks) - 2) + [table.small_blind, 1.0]
    dead = [round(table.ante * ONE)] * len(stacks)
    dead[-1] += round(table.big_blind_ante * ONE)
    bets = [
        stacks[seat] - dead[seat] if seat in line else round(owed[seat] * ONE)
        for seat in range(len(stacks))
    ]
    chips = Chips(bets, dead, list(line))
    chips.return_uncalled()
    values = []
    for finish in finishes(len(line)):
        after = [(stack - chips.put_in(seat)) / ONE for seat, stack in enumerate(stacks)]
        for pot in chips.pots():
            best = min(finish[line.index(seat)] for seat in pot.players)
            winners = [seat for seat in pot.players if finish[line.index(seat)] == best]
            for seat in winners:
                after[seat] += pot.amount / ONE / len(winners)
        payouts = table.prizes.payouts
        values.append(
            by_finishing_orders(after, payouts, table.stacks)
            if payouts
            else np.subtract(after, table.stacks)
        )
    return np.array(values)


def by_finishing_orders(
    stacks: Sequence[float], payouts: Sequence[float], started: Sequence[float]
) -> Array:
    """Expected prizes by ICM. Those who have no chips are placed by what they started with."""
    alive = [seat for seat, stack in enumerate(stacks) if stack]
    prizes, values = [*payouts, *[0.0] * len(stacks)], np.zeros(len(stacks))
    for order in permutations(alive, min(len(payouts), len(alive))):
        gone = np.cumsum([0, *(stacks[seat] for seat in order)])
        chance = prod(stacks[seat] / (sum(stacks) - gone[n]) for n, seat in enumerate(order))
        values[list(order)] += chance * np.array(prizes[: len(order)])
    out = sorted((started[seat] for seat in range(len(stacks)) if seat not in alive), reverse=True)
    for seat in set(range(len(stacks))) - set(alive):
        places = [len(alive) + n for n, stack in enumerate(out) if stack == started[seat]]
        values[seat] = np.mean([prizes[place] for place in places])
    return values


def _note(found: Checked, solution: PushFold, line: Line, reached: Array, gained: Array) -> None:
    """Take in one decision: by class, the chance of getting there, and that times the gain."""
    frequencies = solution.decisions[line].frequencies
    found.gains[line] = gained / np.maximum(reached, 1e-300)
    found.to_gain[line[-1]] += (np.maximum(gained, 0) - frequencies * gained).sum()


def _after_a_push(solution: PushFold, pusher: int, pushed: Array, found: Checked) -> Array:
    """The values by [pusher's class, seat]. `pushed` is the chance of pushing each class."""
    table, pairs = solution.table, two_way()
    dealt = pairs.deals[:, :HANDS] / (CLASS_SIZES[:, None] * comb(50, 2))
    callers = range(pusher + 1, len(table.stacks))
    calls = {seat: solution.decisions[pusher, seat].frequencies for seat in callers}
    values = np.tile(payoffs(table, (pusher,)), (HANDS, 1))
    for caller in reversed(callers):
        folded = prod((1 - dealt @ calls[seat] for seat in range(pusher + 1, caller)), start=pushed)
        reached = folded[:, None] * dealt
        called = _after_a_call(solution, (pusher, caller), reached * calls[caller], found)
        change = called - values[:, None]
        _note(
            found,
            solution,
            (pusher, caller),
            reached.sum(0),
            (reached * change[..., caller]).sum(0),
        )
        values = values + np.einsum("ab,abs->as", dealt * calls[caller], change)
    return values


def _after_a_call(solution: PushFold, line: Line, called: Array, found: Checked) -> Array:
    """The values by [pusher's class, caller's class, seat]."""
    table, pairs = solution.table, two_way()
    chances = pairs.finishes[..., :HANDS] / pairs.deals[:, None, :HANDS]
    values = np.einsum("afb,fs->abs", chances, payoffs(table, line))
    seats = range(line[-1] + 1, len(table.stacks))
    overcalls = {seat: solution.decisions[*line, seat].frequencies for seat in seats}
    for seat in reversed(seats):
        dealt, by_finish = _triples()
        folded = (1 - dealt @ overcalls[other] for other in range(line[-1] + 1, seat))
        reached, ends = prod(folded, start=called), payoffs(table, (*line, seat))
        weights = np.einsum("ab,abc->abc", reached, dealt)
        going_in = np.einsum("abc,abfc->fc", weights, by_finish, optimize=False).T @ ends[:, seat]
        folding = np.einsum("abc,ab->c", weights, values[..., seat])
        _note(found, solution, (*line, seat), weights.sum((0, 1)), going_in / PARTS - folding)
        met = dealt * overcalls[seat]
        finished = np.einsum("abc,abfc->abf", met, by_finish) / PARTS
        values = finished @ ends + (1 - met.sum(2))[..., None] * values
    return np.asarray(values)


@cache
def _triples() -> tuple[Array, Array]:
    """The chance of each third class by [first, second, third], and `PARTS` of each finish."""
    pair_of, deals, chances = three_way()
    by_finish = chances[pair_of][..., :HANDS]
    swapped = np.tril_indices(HANDS, -1)
    by_finish[swapped] = by_finish[swapped][:, among(1, 0, 2)]
    return deals[pair_of][..., :HANDS] / (two_way().deals[:, :HANDS, None] * comb(48, 2)), by_finish
