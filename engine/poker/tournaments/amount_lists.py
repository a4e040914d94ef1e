"""Lists of payouts, stacks and bounties, as players type them or paste them from a lobby."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from ...errors import InputError, bounded_text, real_number
from ...wording import quote
from ..histories.amounts import digits
from .chip_model import MAX_PAID

MAX_AMOUNTS_TEXT = 2000
"""The most characters in one list."""

_AMOUNT = re.compile(r"[$€£]?(?:[0-9]{1,3}(?:[.,][0-9]{3})+|[0-9]+)(?:[.,][0-9]*)?[$€£%kK]?")
_CURRENCY = re.compile("[$€£]")
_LEAST_POOL, _LARGEST_POOL = 0.01, 10**12
_COMMA_WITHOUT_A_SPACE = re.compile(r"[0-9]+,(?![0-9]{3}\b)[0-9]+")
_SPACED_THOUSANDS = re.compile(r"(?<![0-9.,])[0-9]{1,2} [0-9]{3}\b|[0-9]+ 0[0-9]{2}\b")
_PLACE = re.compile(
    r"(?<![^\s,;/])(?:#([0-9]+)[.):]?|([0-9]+)(?:(?:st|nd|rd|th)(?: place)?[.:]?|[):]|\.(?![0-9])))"
    r"(?: *[-–=])? *",
    re.IGNORECASE,
)
_ORDINAL = r"(?:st|nd|rd|th)"
_SPAN = re.compile(
    rf"(?<![^\s,;/])#?([0-9]{{1,5}}){_ORDINAL}? ?(?:[-–]|to) ?([0-9]{{1,5}})"
    rf"(?:{_ORDINAL}(?: places?)?[.:]?|[):]|\.(?![0-9])|(?=\s+[$€£]?[0-9]))",
    re.IGNORECASE,
)
"""Places that are all paid the same, such as `4-6:` or `7th to 9th`."""

_ROW = re.compile(
    rf"([0-9]{{1,5}}(?: ?[-–] ?[0-9]{{1,5}})?),?\s+({_AMOUNT.pattern}(?: [€£%](?![0-9]))?)"
    r"(?:,?[\s;/]+|$)"
)
"""A row of a table that was pasted from a lobby: bare numbers for the places, and then a prize."""

_GROUPED = re.compile(r"\D?[0-9]{1,3}(,[0-9]{3})+\D?")


def read_payouts(text: str, pool: float | None = None) -> tuple[float, ...]:
    """The prizes in some text, from first place down. Each may follow its places, as in a lobby.

    Prizes that are in per cent become money, if the prize `pool` is given.

    >>> read_payouts("1. $50 2. $30 3. $20"), read_payouts("1st: 65%, 2nd: 35%")
    ((50.0, 30.0, 20.0), (65.0, 35.0))
    >>> read_payouts("40, 20, 3-4: 10, 5th to 7th $5")
    (40.0, 20.0, 10.0, 10.0, 5.0, 5.0, 5.0)
    >>> read_payouts("65, 35", pool=60)
    (39.0, 21.0)
    """
    if pool is not None and in_per_cent(text):
        pool = real_number(pool, "prize pool", low=_LEAST_POOL, high=_LARGEST_POOL)
        return tuple(share * pool / 100 for share in read_payouts(text))
    text = bounded_text(text, "The payouts", limit=MAX_AMOUNTS_TEXT).strip()
    if "%" in text and _CURRENCY.search(text):
        raise InputError(
            "These payouts are given both in money and in per cent. Keep only one of the two.",
            "payouts",
        )
    singles, *spans = _SPAN.split(_with_places_marked(text))
    prizes = _one_by_one(singles.rstrip(", "), 1)
    for first, last, rest in zip(spans[::3], spans[1::3], spans[2::3], strict=True):
        if not len(prizes) + 1 == int(first) <= int(last) <= MAX_PAID:
            raise InputError(
                f"Places {first} to {last} cannot come next. The next place is {len(prizes) + 1}, "
                f"and up to {MAX_PAID:,} can be paid. Write them like 50, 30, 3-5: 10.",
                "payouts",
            )
        shared, *later = _one_by_one(f"{last}: {rest.rstrip(', ')}", int(last))
        prizes += (shared,) * (int(last) - len(prizes)) + tuple(later)
    for place, (higher, lower) in enumerate(pairwise(prizes), start=2):
        if lower > higher:
            raise InputError(
                f"Place {place} would be paid {lower:,.10g}, which is more than the {higher:,.10g} "
                "for the place above it. Give the prizes from first place down, like 50, 30, 20.",
                "payouts",
            )
    return prizes


def in_per_cent(text: str) -> bool:
    """Whether some payouts say that they are in per cent, or name no money and come to 100.

    >>> [in_per_cent(text) for text in ("20%, 15%", "1-3: 33.33", "$50, $30, $20", "45, 27, 18")]
    [True, True, False, False]
    """
    return "%" in text or (not _CURRENCY.search(text) and round(sum(read_payouts(text))) == 100)


def _with_places_marked(text: str) -> str:
    """A lobby's table with a colon after each place. Other text is returned as it is.

    A list of prizes can start with 1 as well, but then no later number is more than 1.
    """
    if not re.match(r"1\b", text) or _ROW.sub("", text) or _SPACED_THOUSANDS.fullmatch(text):
        return text
    rows = _ROW.findall(text)
    if all(float(digits(number)) <= 1 for row in rows for number in row):
        return text
    return "; ".join(f"{places}: {prize}" for places, prize in rows)


def _one_by_one(text: str, first: int) -> tuple[float, ...]:
    """The prizes for places from `first` on, each with its own place before it, or with none."""
    places = [int(found[1] or found[2]) for found in _PLACE.finditer(text)]
    if places[:1] != [first]:
        return read_amounts(text, "payouts")
    prizes = read_amounts(_PLACE.sub("; ", text).replace(", ;", ";"), "payouts")
    if places != list(range(first, first + len(prizes))):
        raise InputError(
            "These payouts do not give one prize for each place from first down. Write them "
            "like 1. $50 2. $30 3. $20, or like 50, 30, 20.",
            "payouts",
        )
    return prizes


def read_amounts(text: str, name: str) -> tuple[float, ...]:
    """The amounts in some text. `name` says what they are.

    >>> read_amounts("$1,500, $900.50; 600", "payouts"), read_amounts("50,30,20", "payouts")
    ((1500.0, 900.5, 600.0), (50.0, 30.0, 20.0))
    >>> read_amounts("125k, 8.5k", "stacks")
    (125000.0, 8500.0)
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
            raise InputError(
                f"{quote(piece)} is not an amount. Write the {name} as plain numbers, like 50, 30, "
                "20.",
                name,
            )
    return tuple(float(digits(piece) + ("e3" if piece[-1] in "kK" else "")) for piece in pieces)


def write_amounts(amounts: Iterable[float]) -> str:
    """Amounts as text that reads back the same. Three decimal places would read as thousands.

    >>> write_amounts([1500, 2.5, 1.125])
    '1500, 2.5, 1.1250'
    """
    texts = (f"{amount:.8f}".rstrip("0").rstrip(".") for amount in amounts)
    return ", ".join(text + "0" if len(text.partition(".")[2]) == 3 else text for text in texts)


def write_payouts(payouts: Sequence[float]) -> str:
    """Payouts as text that reads back the same, with a span for places that are paid alike.

    >>> write_payouts([50, 30, 20]), write_payouts([50, 20, 20, 10])
    ('50, 30, 20', '1: 50, 2-3: 20, 4: 10')
    """
    if len(set(payouts)) == len(payouts):
        return write_amounts(payouts)
    parts, place = [], 1
    for prize, run in groupby(payouts):
        last = place + len(list(run)) - 1
        parts.append(f"{place}{f'-{last}' if last > place else ''}: {write_amounts([prize])}")
        place = last + 1
    return ", ".join(parts)
