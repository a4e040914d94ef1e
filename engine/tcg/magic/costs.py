"""Mana costs, such as {1}{U}{U}."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from ...errors import InputError
from ...wording import quote

COLOURS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colourless"}
"""The name of each kind of mana, by its letter."""
MAX_SYMBOLS, MAX_TURN = 16, 20

_SYMBOL = re.compile(r"([0-9]{1,7})|[XYZ]|(2/)?([WUBRGCS](?:/[WUBRG])?)(/P)?")


class Symbol(NamedTuple):
    """A symbol that one land pays, if it makes any of `colours`. S is mana from a snow land."""

    colours: str
    or_two: bool = False  # Any two lands will do instead, as for {2/W}.


class Cost(NamedTuple):
    """A cost in which X is 0, and Phyrexian symbols are paid with life."""

    generic: int
    symbols: tuple[tuple[Symbol, int], ...]  # each different one, with its repeats
    value: int  # the card's mana value, by the rules
    turn: int  # when it is on curve: its mana value, with {2/W} as one, and at least 1

    @property
    def lands(self) -> int:
        """The fewest lands that can pay it."""
        return self.generic + sum(repeats for _, repeats in self.symbols)


def is_cost(text: str) -> bool:
    """Whether text is written as a cost, with braces or as 1UU."""
    plain = text.strip().upper()
    return bool(plain and re.fullmatch(r"(?:\{[^{}]*\}\s*)+|X*[0-9]*[WUBRGC]*", plain))


@lru_cache(maxsize=4096)
def read_cost(text: str) -> Cost:
    """The cost that some text gives.

    >>> cost = read_cost("{1}{U}{U/R}{B/P}")
    >>> cost.lands, cost.turn
    (3, 4)
    """
    generic, by_life, symbols = 0, 0, Counter[Symbol]()
    for piece in _pieces(text):
        if not (found := _SYMBOL.fullmatch(piece)):
            raise InputError(
                f"{quote(piece)} is no mana symbol. Write a cost like {{1}}{{U}}{{U/R}}."
            )
        if found[4]:
            by_life += 1
        elif found[3]:
            symbols[Symbol("".join(sorted(found[3].split("/"))), bool(found[2]))] += 1
        else:
            generic += int(found[1] or 0)
    if symbols.total() > MAX_SYMBOLS:
        raise InputError(f"{quote(text)} has more than {MAX_SYMBOLS} coloured symbols.")
    turn = generic + by_life + symbols.total()
    doubled = sum(repeats for symbol, repeats in symbols.items() if symbol.or_two)
    return Cost(generic, tuple(sorted(symbols.items())), turn + doubled, max(1, turn))


def with_braces(text: str) -> str:
    """A cost as cards print it.

    >>> with_braces("1uu")
    '{1}{U}{U}'
    """
    return "".join(f"{{{piece}}}" for piece in _pieces(text))


def _pieces(text: str) -> list[str]:
    pattern = r"\{([^{}]*)\}" if "{" in text else r"[0-9]+|\S"
    return [piece.strip() for piece in re.findall(pattern, text.upper())]
