"""Shopping lists for a goal: which cards are needed by which turn, along each route to it.

A Stage 2 in play on turn 3 has two plans. One needs its Basic on turn 1 and its Stage 1 on turn 2;
the other needs the Basic on turn 2, and a Rare Candy. Plans only steer the simulated player.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from .layout import MOST_NEEDS, MOST_PLANS, TO_ATTACH, Record


class Need(NamedTuple):
    """Some copies of the cards in a mask, by a turn."""

    by: int
    mask: int
    own: int
    placed: bool  # They have to be in play.
    later: int = 0  # what they turn into, which is as good once it is in play
    total: int = 0  # with those that the plan's earlier needs take from the same mask
    credit: int = 0  # how many of the total may have turned into something


def cards_in(mask: int) -> Iterator[int]:
    """The positions of a mask's bits."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def plans_for(table: Record) -> list[list[Need]]:
    """The plans for a table whose goal and cards are filled in."""
    plans: list[list[Need]] = []
    for way in range(table["way_count"]):
        routes = [
            list(
                _routes(
                    table,
                    *(int(table[f"part_{x}"][way, part]) for x in ("held", "played", "least")),
                )
            )
            for part in range(table["part_count"][way])
            if table["part_least"][way, part]
        ]
        choices = islice(product(*routes), MOST_PLANS)
        plans += (_added_up([need for route in chosen for need in route]) for chosen in choices)
    return sorted(plans, key=len)[:MOST_PLANS]


def _routes(table: Record, held: int, played: int, count: int) -> Iterator[list[Need]]:
    turn = int(table["last_turn"])
    if held:
        yield [Need(turn, held, count, False)]
    evolutions = played & ~held & int(table["evolutions"])
    if direct := played & ~held & ~evolutions:
        if (
            direct & ~int(table["energies"])
            or table["attaches"]
            or (table["want_to"] == TO_ATTACH).any()
        ):
            yield [Need(turn, direct, count, True, evolutions)]
        if direct & int(table["energies"]) and count <= turn:  # one attachment a turn
            yield [Need(turn - before, direct, 1, True) for before in range(count)]
    by_parents: dict[tuple[int, int], int] = {}
    for card in cards_in(evolutions):
        line = int(table["parents"][card]), int(table["grandparents"][card])
        by_parents[line] = by_parents.get(line, 0) | 1 << card
    candies = int(table["candies"])
    for (parents, basics), mask in by_parents.items():
        for skipped in range(count + 1 if basics and candies else 1):
            usual = count - skipped
            needs = [
                Need(turn, mask, count, True),
                Need(turn - 1, parents, usual, True, mask),
                Need(turn - 2, basics, usual if basics else 0, True, parents | mask),
                Need(turn - 1, basics, skipped, True, mask),
                Need(turn, candies, skipped, False, mask),
            ]
            needs = [need for need in needs if need.own]
            if all(need.by > 0 and need.mask for need in needs):
                yield needs


def _added_up(needs: Sequence[Need]) -> list[Need]:
    plan: list[Need] = []
    for need in sorted(needs):
        total, credit, later = need.own, need.own if need.later else 0, need.later
        for earlier in plan:
            if earlier.mask == need.mask and (earlier.later or earlier.by < need.by):
                total, credit = (
                    earlier.total + need.own,
                    earlier.credit + bool(need.later) * need.own,
                )
                later |= earlier.later
        plan.append(need._replace(total=total, credit=credit, later=later))
    return plan[:MOST_NEEDS]
