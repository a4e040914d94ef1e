"""What `another` means: a thing that no earlier part of the query has used.

- A *slot* is a place for one thing, and is known by the kinds that may fill it.
- A *way* is one choice among a query's alternatives: some slots, each for a different thing, and
  a condition that has to hold beside them.

A part without `another` may use a thing again, so it either opens new slots or narrows earlier
ones. A part with `another` only opens new ones. Hall's marriage theorem then turns slots into plain
counts: they can all be filled unless some of them outnumber the things that could fill them.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from ..errors import InputError
from ..wording import quote
from .conditions import Condition, all_of, any_of, at_least
from .counting import parts_of
from .query import Query, combined

_MOST_SLOTS, _MOST_WAYS = 10, 200
_TOO_TANGLED = 'That is too tangled to count. Use "another" with fewer cards or alternatives.'


class _Way(NamedTuple):
    slots: tuple[frozenset[int], ...] = ()
    beside: Condition = True


def matched(query: Query) -> Query:
    """The query, with a condition in which each `another` has things of its own."""
    if not _has_another(query):
        return query
    if stray := _first_stray(query):
        raise InputError(
            f"{quote(stray.text)} has no card before it to differ from. Write it as in: "
            "A and another B."
        )
    ways = _ways(query, _Way(), 0)
    condition = any_of(all_of([way.beside, *_counts_to_fill(way.slots)]) for way in ways)
    return replace(query, condition=condition)


def another(part: Query) -> Query:
    """A part that has to be met by things that no earlier part has used."""
    return replace(part, text=f"another {part.enclosed}", compound=False, is_another=True)


def kept_apart(query: Query) -> Query:
    """The query with `another` before each part that could reuse an earlier part's thing."""
    if not query.parts:
        return query
    parts, earlier = list[Query](), set[int]()
    for part in map(kept_apart, query.parts):
        shares = query.join == "and" and not part.is_another and earlier & _kinds(part)
        parts.append(another(part) if shares else part)
        earlier |= _kinds(part)
    whole = combined(parts, query.join)
    return another(whole) if query.is_another else whole


def kinds_named(query: Query) -> set[frozenset[int]]:
    """The kinds of each name that a query counts."""
    own = () if query.parts else (part.kinds for part in parts_of(query.condition))
    return {*own, *query.slots}.union(*map(kinds_named, query.parts))


def _kinds(query: Query) -> set[int]:
    return set().union(*query.slots, *map(_kinds, query.parts))


def _has_another(query: Query) -> bool:
    return query.is_another or any(map(_has_another, query.parts))


def _first_stray(query: Query) -> Query | None:
    """A part with `another` that opens the query, or one of its alternatives."""
    if query.is_another:
        return query
    opening = query.parts if query.join == "or" else query.parts[:1]
    return next(filter(None, map(_first_stray, opening)), None)


def _ways(query: Query, before: _Way, used: int) -> set[_Way]:
    """Each way to meet a query after `before`, without touching its first `used` slots."""
    used = len(before.slots) if query.is_another else used
    if not query.parts:
        beside = all_of([before.beside, query.condition])
        return _few(_Way(slots, beside) for slots in _with_slots(before.slots, query.slots, used))
    if query.join == "or":
        return _few(way for part in query.parts for way in _ways(part, before, used))
    ways = {before}
    for part in query.parts:
        ways = _few(after for way in ways for after in _ways(part, way, used))
    return ways


def _with_slots(
    slots: tuple[frozenset[int], ...], wanted: tuple[frozenset[int], ...], used: int
) -> Iterator[tuple[frozenset[int], ...]]:
    """Each way to add some slots that are all alike, of which any may merge with an unused one."""
    shared = [at for at in range(used, len(slots)) if wanted and slots[at] & wanted[0]]
    for count in range(min(len(wanted), len(shared)) + 1):
        for merged in combinations(shared, count):
            kept = (slot & wanted[0] if at in merged else slot for at, slot in enumerate(slots))
            yield (*kept, *wanted[count:])


def _few(ways: Iterable[_Way]) -> set[_Way]:
    found = set()
    for way in ways:
        found.add(way)
        if len(found) > _MOST_WAYS or len(way.slots) > _MOST_SLOTS:
            raise InputError(_TOO_TANGLED)
    return found


def _counts_to_fill(slots: tuple[frozenset[int], ...]) -> list[Condition]:
    """Hall's condition. Slots that have no kind in common need no count between them."""
    unions: set[frozenset[int]] = set()
    for slot in slots * len(slots):  # Each pass joins the slots that an earlier one has linked.
        unions |= {slot, *(slot | union for union in unions if slot & union)}
    return [at_least(sum(slot <= union for slot in slots), union) for union in unions]
