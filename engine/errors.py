"""The two ways the engine refuses, and the checks that every game shares."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from numbers import Integral, Real

from .wording import listed, quote


class InputError(ValueError):
    """Input that cannot be used. The message quotes the piece and says what would be accepted.

    `field` names the input at fault, where there is one, so a page can put the message beside it.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class DataError(RuntimeError):
    """A file in `data/` is missing or damaged. The message names the command that rebuilds it."""


@contextmanager
def blaming(field: str) -> Iterator[None]:
    """Attribute any `InputError` raised inside to `field`."""
    try:
        yield
    except InputError as error:
        error.field = error.field or field
        raise


def whole_number(value: object, name: str, *, low: int, high: int) -> int:
    """`value` as an `int`, if it is a whole number from `low` to `high`."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    raise InputError(
        f"{name.capitalize()} must be a whole number from {low:,} to {high:,}, not {quote(value)}.",
        name,
    )


def checked_seed(seed: object) -> int:
    """`seed` as an `int`, if it is a whole number that fits in 64 bits."""
    return whole_number(seed, "seed", low=0, high=2**64 - 1)


def real_number(value: object, name: str, *, low: float, high: float) -> float:
    """`value` as a `float`, if it is a number from `low` to `high`."""
    if (
        isinstance(value, Real)
        and not isinstance(value, bool)
        and value <= high
        and not value < low
    ):
        return float(value)
    shown = f"{value:g}" if isinstance(value, float) else value
    raise InputError(
        f"{name.capitalize()} must be a number from {low:,} to {high:,}, not {quote(shown)}.", name
    )


def one_of(value: object, codes: Sequence[str], name: str) -> str:
    """`value`, if it is one of `codes`."""
    if isinstance(value, str) and value in codes:
        return value
    raise InputError(
        f"{name.capitalize()} must be {listed(codes, 'or')}, not {quote(value)}.", name
    )


def bounded_text(value: object, what: str, *, limit: int) -> str:
    """`value`, if it is text of at most `limit` characters."""
    if not isinstance(value, str):
        raise InputError(f"{what} must be given as text, not as {quote(value)}.")
    if len(value) > limit:
        raise InputError(
            f"{what} can be at most {limit:,} characters long; {quote(value)} has {len(value):,}."
        )
    return value
