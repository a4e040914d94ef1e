"""The exact number of draws that meet a condition.

Kinds that no part of the condition tells apart form one *cell*. Cells are drawn from one at a time,
and the condition is simplified by what was taken, so draws that leave the same thing to be met are
counted together. The work depends on what the condition mentions, not on the size of the deck.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from math import comb

from ..errors import InputError
from ..pool import Progress
from .conditions import All, AtLeast, Condition, Not, at_least, rewritten

_MOST_STEPS = 500_000
_STEPS_TO_SIMPLIFY = 5


def draws_meeting(
    condition: Condition,
    sizes: Sequence[int],
    most: int,
    marked: Container[int] = (),
    progress: Progress | None = None,
) -> Counter[tuple[int, int]]:
    """The draws of up to `most` things that meet a condition, from kinds of these `sizes`.

    They are counted by their size, and by how many of their things are of a `marked` kind.

    >>> from .conditions import at_least
    >>> draws_meeting(at_least(1, [0]), [4, 48], 2)[2, 0]  # two cards with an ace among them
    198
    """
    parts = list(parts_of(condition))
    mentioned = list(dict.fromkeys(part.kinds for part in parts))
    cells = cells_of(len(sizes), [*mentioned, marked])

    states: dict[Condition, Counter[tuple[int, int]]] = {condition: Counter({(0, 0): 1})}
    steps = 0
    for done, ((*_, is_marked), kinds) in enumerate(sorted(cells.items(), reverse=True)):
        if progress:
            progress(done / len(cells))
        cell, size = frozenset(kinds), sum(sizes[kind] for kind in kinds)
        # Taking more than any part asks for leaves the same condition.
        enough = max((part.count for part in parts if cell <= part.kinds), default=0)
        following: dict[Condition, Counter[tuple[int, int]]] = defaultdict(Counter)
        for left, draws in states.items():
            room = most - min(drawn for drawn, _ in draws)
            for taken in range(min(size, room) + 1):
                if taken <= enough:
                    after = _after(left, cell, taken)
                    steps += _STEPS_TO_SIMPLIFY * len(mentioned)
                steps += len(draws)
                if steps > _MOST_STEPS:
                    raise InputError("That is too tangled to count. Use fewer terms or draws.")
                if after is False:
                    continue
                more, choices = following[after], comb(size, taken)
                for (drawn, marks), ways in draws.items():
                    if drawn + taken <= most:
                        more[drawn + taken, marks + taken if is_marked else marks] += ways * choices
        states = following
    return states.get(True, Counter())


def cells_of(kinds: int, sets: Sequence[Container[int]]) -> dict[tuple[bool, ...], list[int]]:
    """The kinds that none of some sets tells apart, by whether each set holds them.

    >>> cells_of(3, [{0, 2}])
    {(True,): [0, 2], (False,): [1]}
    """
    cells: dict[tuple[bool, ...], list[int]] = {}
    for kind in range(kinds):
        cells.setdefault(tuple(kind in one for one in sets), []).append(kind)
    return cells


def parts_of(condition: Condition) -> Iterator[AtLeast]:
    """Each count that a condition asks for."""
    match condition:
        case AtLeast():
            yield condition
        case Not(part):
            yield from parts_of(part)
        case All(parts):
            # In a fixed order, so that the work, and so a refusal, is the same on every run.
            for inner in sorted((list(parts_of(part)) for part in parts), key=_order):
                yield from inner


def _order(parts: list[AtLeast]) -> list[list[int]]:
    return [sorted(part.kinds) for part in parts]


def _after(condition: Condition, cell: frozenset[int], taken: int) -> Condition:
    """What is left to meet once `taken` things have come from `cell`, and no more will."""

    def left(part: AtLeast) -> Condition:
        return at_least(part.count - taken, part.kinds - cell) if cell <= part.kinds else part

    return rewritten(condition, left)
