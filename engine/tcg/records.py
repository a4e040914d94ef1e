"""Records for kernels, declared as classes with typed fields.

A subclass of `Record` is never instantiated. It declares a NumPy record type, which `blank` makes.
Kernels pass records by address, so handing one to a helper costs nothing, and assigning one to a
field or a row copies it.
"""

from collections.abc import Iterator
from functools import cache
from typing import (
    Annotated,
    Any,
    Protocol,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np

Item = TypeVar("Item")
Kind = TypeVar("Kind", bound="Record")

Cards: TypeAlias = int
"""A mask, with a bit for each card of the deck."""
Byte: TypeAlias = Annotated[int, np.int8]


class Record:
    """The base of every record. A field is a number, a bool, a record or some `Rows`."""


class Rows(Protocol[Item]):
    """An array. A field gives its length like this: `Annotated[Rows[Step], 8]`."""

    def __getitem__(self, place: int) -> Item: ...
    def __setitem__(self, place: int, item: Item) -> None: ...
    def __len__(self) -> int: ...


def constant(value: int) -> int:
    """A number to pass to kernels. Given a plain one, numba compiles them again for that value."""
    return cast(int, np.int64(value))


ZERO = constant(0)


def blank(kind: type[Kind]) -> Kind:
    """A record in which every field is zero."""
    return cast(Kind, np.zeros(1, _dtype(cast(Any, kind))).view(np.recarray)[0])


def blanks(kind: type[Kind], count: int) -> Rows[Kind]:
    """An array of such records, for kernels to use."""
    return cast(Rows[Kind], np.zeros(count, _dtype(cast(Any, kind))))


def fill(record: Record, **fields: Any) -> None:
    """Set some of a record's fields."""
    for name, value in fields.items():
        cast(np.void, record)[name] = value


def cards_in(cards: Cards) -> Iterator[int]:
    """The positions of a mask's bits.

    >>> list(cards_in(0b1010))
    [1, 3]
    """
    cards = int(cards)
    while cards:
        yield (cards & -cards).bit_length() - 1
        cards &= cards - 1


@cache
def _dtype(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        inner, detail = get_args(hint)
        if get_origin(inner) is Rows:
            return np.dtype((_dtype(get_args(inner)[0]), (detail,)))
        return cast(np.dtype[Any], np.dtype(detail))
    if issubclass(hint, Record):
        hints = get_type_hints(hint, include_extras=True)
        return np.dtype([(name, _dtype(field)) for name, field in hints.items()], align=True)
    return np.dtype({bool: np.bool_, float: np.float64}.get(hint, np.int64))
