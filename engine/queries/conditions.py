"""Conditions on a draw from a deck or a bag.

The things drawn come in *kinds*, such as one card's copies or one letter's tiles. A kind is known
by its place in a list.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class AtLeast:
    """At least `count` things among some kinds."""

    count: int
    kinds: frozenset[int]


@dataclass(frozen=True)
class Not:
    """The opposite of a condition."""

    part: "Condition"


@dataclass(frozen=True)
class All:
    """Every one of some conditions."""

    parts: frozenset["Condition"]


Condition: TypeAlias = AtLeast | Not | All | bool


def at_least(count: int, kinds: Iterable[int]) -> Condition:
    """At least `count` of these kinds."""
    places = frozenset(kinds)
    return count <= 0 or (bool(places) and AtLeast(count, places))


def negated(part: Condition) -> Condition:
    """Not `part`."""
    if isinstance(part, bool):
        return not part
    return part.part if isinstance(part, Not) else Not(part)


def all_of(parts: Iterable[Condition]) -> Condition:
    """Every one of `parts`."""
    left = frozenset(parts) - {True}
    if False in left:
        return False
    return All(left) if len(left) > 1 else next(iter(left), True)


def any_of(parts: Iterable[Condition]) -> Condition:
    """One or more of `parts`. Those that ask for a single thing become one, which is quicker."""
    pooled: set[int] = set()
    others = []
    for part in parts:
        if isinstance(part, AtLeast) and part.count == 1:
            pooled |= part.kinds
        else:
            others.append(part)
    return negated(all_of(map(negated, [at_least(1, pooled), *others])))


def rewritten(condition: Condition, change: Callable[[AtLeast], Condition]) -> Condition:
    """A condition with each of its counts replaced by what `change` makes of it."""
    match condition:
        case AtLeast():
            return change(condition)
        case Not(part):
            return negated(rewritten(part, change))
        case All(parts):
            return all_of(rewritten(part, change) for part in parts)
    return condition
