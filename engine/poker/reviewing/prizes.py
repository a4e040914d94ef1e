"""The Independent Chip Model: what a tournament stack is worth in prize money."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from math import fsum

import numpy as np

from ...bits import bit_count
from ...errors import InputError, bounded_text, real_number
from ...jit import Array, kernel
from ...method import Method
from ...wording import quote
from ..histories.amounts import digits

MAX_STACKS = 20
MAX_AMOUNTS_TEXT = 500
"""The most characters in a list of payouts or stacks."""

_LARGEST = 1e15
_AMOUNT = re.compile(r"[$€£]?(?:[0-9]{1,3}(?:[.,][0-9]{3})+|[0-9]+)(?:[.,][0-9]*)?[$€£%]?")
_COMMA_WITHOUT_A_SPACE = re.compile(r"[0-9]+,(?![0-9]{3}\b)[0-9]+")
_SPACED_THOUSANDS = re.compile(r"(?<![0-9.,])[0-9]{1,2} [0-9]{3}\b|[0-9]+ 0[0-9]{2}\b")
_PLACE = re.compile(
    r"(?<![^\s,;/])(?:#([0-9]+)[.):]?|([0-9]+)(?:(?:st|nd|rd|th)(?: place)?[.:]?|[):]|\.(?![0-9])))"
    r"(?: *[-–=])? *",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"\D?[0-9]{1,3}(,[0-9]{3})+\D?")


@dataclass(frozen=True)
class Icm:
    """Each player's expected prize, in the order of the stacks."""

    values: tuple[float, ...]
    method: Method


def icm(stacks: Iterable[float], payouts: Iterable[float]) -> Icm:
    """Expected prizes by the Malmuth-Harville model. `payouts` start with first place.

    Each place goes to one of the players left, in proportion to their chips. Players with no chips
    share the last places.

    >>> [round(value, 2) for value in icm([5000, 3000, 2000], [50, 30, 20]).values]
    [38.39, 32.75, 28.86]
    """
    chips, prizes = _amounts(stacks, "stacks"), _amounts(payouts, "payouts")
    if not 2 <= len(chips) <= MAX_STACKS:
        raise InputError(f"ICM needs 2 to {MAX_STACKS} stacks, not {len(chips):,}.", "stacks")
    if not chips.any():
        raise InputError("At least one of the stacks must have chips.", "stacks")
    if not len(prizes):
        raise InputError("Give the payouts from first place down, such as 50, 30, 20.", "payouts")
    playing = np.flatnonzero(chips)
    left, worth = len(playing), np.zeros(len(playing))
    _share_out(chips[playing], prizes[:left].copy(), np.zeros(1 << left), worth)
    values = np.full(len(chips), fsum(prizes[left : len(chips)]) / max(1, len(chips) - left))
    values[playing] = worth
    return Icm(tuple(values.tolist()), Method(kind="exact", algorithm="finishing orders"))


def read_payouts(text: str) -> tuple[float, ...]:
    """The prizes in some text, from first place down. Each may follow its place, as in a lobby.

    >>> read_payouts("1. $50 2. $30 3. $20"), read_payouts("1st: 65%, 2nd: 35%")
    ((50.0, 30.0, 20.0), (65.0, 35.0))
    """
    text = bounded_text(text, "The payouts", limit=MAX_AMOUNTS_TEXT).strip()
    places = [int(found[1] or found[2]) for found in _PLACE.finditer(text)]
    if places[:1] != [1]:
        prizes = read_amounts(text, "payouts")
        # A table pasted from a lobby has bare numbers for places. As prizes, they would rise.
        if prizes[::2] == tuple(range(1, len(prizes) // 2 + 1)) and max(prizes, default=0) > 1:
            prizes = prizes[1::2]
    else:
        prizes = read_amounts(_PLACE.sub("; ", text).replace(", ;", ";"), "payouts")
        if places != list(range(1, len(prizes) + 1)):
            raise InputError(
                f"{quote(text)} does not give one prize for each place from first down. Write "
                "them like 1. $50 2. $30 3. $20, or like 50, 30, 20.",
                "payouts",
            )
    for place, (higher, lower) in enumerate(pairwise(prizes), start=2):
        if lower > higher:
            raise InputError(
                f"Place {place} would be paid {lower:,.10g}, which is more than the {higher:,.10g} "
                "for the place above it. Give the prizes from first place down, like 50, 30, 20.",
                "payouts",
            )
    return prizes


def read_amounts(text: str, name: str) -> tuple[float, ...]:
    """The payouts or stacks in some text.

    >>> read_amounts("$1,500, $900.50; 600", "payouts"), read_amounts("50,30,20", "payouts")
    ((1500.0, 900.5, 600.0), (50.0, 30.0, 20.0))
    """
    text = bounded_text(text, f"The {name}", limit=MAX_AMOUNTS_TEXT).strip()
    if _GROUPED.fullmatch(text):
        raise InputError(
            f"{quote(text)} could be one amount or several. Put a space between amounts, or write "
            "a single one without commas.",
            name,
        )
    text = re.sub(r"\s+(?=%|[€£](?![0-9]))", "", text)
    if mixed := _COMMA_WITHOUT_A_SPACE.search(text) if re.search(r",\s", text) else None:
        raise InputError(
            f"{quote(mixed[0])} could be one amount or two. Put a space after every comma between "
            "amounts, and write decimals with a point.",
            name,
        )
    if spaced := _SPACED_THOUSANDS.search(text):
        raise InputError(
            f"{quote(spaced[0])} could be one amount or two. Write thousands without a space, and "
            "put a comma between amounts.",
            name,
        )
    gaps = r",?[\s;/]+" if re.search(r"[\s;/]", text) else ","
    pieces = [piece for piece in re.split(gaps, text) if piece]
    for piece in pieces:
        if piece.count(",") > 1 and re.match(r"\D?[0-9]{3,},", piece):
            raise InputError(
                f"{quote(piece)} could be one amount or several. Put a space between amounts, or "
                "write a single one without commas.",
                name,
            )
        if not _AMOUNT.fullmatch(piece):
            raise InputError(f"{quote(piece)} is not an amount. Write them like 50, 30, 20.", name)
    return tuple(float(digits(piece)) for piece in pieces)


def _amounts(given: Iterable[float], name: str) -> Array:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(f"The {name} must be a list of numbers, not {quote(given)}.", name)
    return np.array([real_number(each, name, low=0, high=_LARGEST) for each in given], float)


@kernel
def _share_out(chips: Array, prizes: Array, chances: Array, worth: Array) -> None:
    """Add each player's expected prize to `worth`.

    `chances[placed]` becomes the chance that a set of players, one bit each, take the top places in
    any order. The next place goes to each of the others with chance `chips / chips left`.
    """
    chances[0] = 1.0
    for placed in range(len(chances)):
        place = bit_count(placed)
        if place >= len(prizes):
            continue
        left = 0.0
        for player in range(len(chips)):
            if not placed >> player & 1:
                left += chips[player]
        for player in range(len(chips)):
            if not placed >> player & 1:
                chance = chances[placed] * chips[player] / left
                chances[placed | 1 << player] += chance
                worth[player] += chance * prizes[place]
