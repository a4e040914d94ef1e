"""Counts of shown hands, as people type them or a spreadsheet saves them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ...errors import InputError
from ...spreadsheets import cells_of, find_columns, on_single_lines
from ...text import decoded
from ...wording import listed, quote
from ..basics.cards import CARD, RANK, plain
from .count_cells import NUMBER, class_of, count_in, is_hand
from .count_grids import grid_in

MAX_COUNTS_TEXT = 50_000
"""The most characters in a list or grid of counts."""

_LOOKS_LIKE_A_HAND = re.compile(rf"{RANK}{RANK}\S?", re.IGNORECASE)
_GROUPED_AFTER_A_SPACE = re.compile(r"(?<=[^\s,] )\d{1,3}(?:,\d{3})+$", re.MULTILINE)
_SPACED_CARDS = re.compile(rf"\b({CARD}) ({CARD})\b", re.IGNORECASE)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+")
_TIMES = re.compile(r"\b[xX](?=[0-9])")
_WORD = re.compile(r"[^\s:=|×{}()\[\]\"']+")
_COLUMNS = {
    "hand": "hands?",
    "count": "counts?|cnt|times?|shown|seen|occurrences|freq|frequency|qty|n|total|number",
}
_NOT_DATA = ("sep=", "```")
_TOTALS = ("total", "sum", "grand")


@dataclass(frozen=True)
class Counts:
    """How often each class was shown, and what was assumed in reading that."""

    by_class: dict[str, int]
    notes: tuple[str, ...]


def read_counts(data: str | bytes) -> Counts:
    """Hands with counts, hands alone (each counts once), or a 13x13 grid with suited hands above.

    >>> read_counts("AA 231, aks: 12\\nAhKh 1").by_class
    {'AA': 231, 'AKs': 13}
    """
    notes: list[str] = []
    text = on_single_lines(plain(decoded(data, "Counts", limit=MAX_COUNTS_TEXT)))
    rows = _without_thousands_points(_rows(text), ";" in text, notes)
    counts: Counter[str] = Counter()
    for name, count in grid_in(rows, notes) or _listed(_without_row_numbers(rows, notes), notes):
        counts[name] += count
    return Counts(dict(+counts), tuple(notes))


def _rows(text: str) -> list[list[str]]:
    lines = [
        line for line in text.split("\n") if line.strip(" ") and not line.startswith(_NOT_DATA)
    ]
    if columns := find_columns(lines, _COLUMNS, set(_COLUMNS).issubset):
        return [columns.cells(line, _COLUMNS) for line in lines[columns.first_row :]]
    if columns := find_columns(lines, _COLUMNS, {"hand"}.issubset):
        headings = list(filter(None, cells_of(lines[columns.first_row - 1], columns.separator)))
        if len(headings) > 2 and not is_hand(headings[-1]):
            raise InputError(
                f"The columns are {listed(list(map(quote, headings)))}, and it is not clear which "
                "holds the counts. Head that one Count."
            )
    mark = next((mark for mark in "\t;," if mark in _GROUPED_AFTER_A_SPACE.sub("", text)), None)
    if mark is None:
        return [line.split() for line in lines]
    return [cells_of(line, mark) for line in lines]


def _without_thousands_points(
    rows: list[list[str]], european: bool, notes: list[str]
) -> list[list[str]]:
    """Much of Europe writes a thousand as 1.000, and puts semicolons between cells."""
    numbers = [cell for row in rows for cell in row if NUMBER.fullmatch(cell) and not is_hand(cell)]
    pointed = list(filter(_THOUSANDS.fullmatch, numbers))
    if not pointed:
        return rows
    whole = pointed[0].replace(".", "")
    if not european and not any(map(str.isdecimal, numbers)):
        raise InputError(
            f"{quote(pointed[0])} could be {whole} or a number with decimals. Write counts with no "
            "point."
        )
    notes.append(f"{quote(pointed[0])} is read as {whole}.")
    return [[c.replace(".", "") if _THOUSANDS.fullmatch(c) else c for c in row] for row in rows]


def _without_row_numbers(rows: list[list[str]], notes: list[str]) -> list[list[str]]:
    """Rows without a first column that counts them, as in `1,AA,12`."""
    numbered = [row for row in rows if row and row[0].rstrip(".)").isdecimal()]
    numbers = [int(row[0].rstrip(".)")[:9]) for row in numbered]
    start = numbers[0] if numbers else 0
    counts_up = len(numbers) > 1 and numbers == list(range(start, start + len(numbers)))
    if not counts_up or not all(len(row) == 3 and is_hand(row[1]) for row in numbered):
        return rows
    notes.append("The first column is taken for row numbers, and left out.")
    return [row[1:] if row in numbered else row for row in rows]


def _listed(rows: list[list[str]], notes: list[str]) -> Iterator[tuple[str, int]]:
    lines: list[list[str]] = []
    for row in rows:
        words = _WORD.findall(_SPACED_CARDS.sub(r"\1\2", _TIMES.sub("x ", " ".join(row))))
        if not words:
            continue
        opening = any(map(_LOOKS_LIKE_A_HAND.fullmatch, words[:2])) or any(map(is_hand, words[:2]))
        if words[0].lower() in _TOTALS or not (lines or opening):
            notes.append(
                f"{quote(' '.join(words))} is taken for a heading or a total, and left out."
            )
        else:
            lines.append([word for word in words if word.lower() != "x"])
    words = [word for line in lines for word in line]
    if not words and rows:
        raise InputError(f"{quote(' '.join(rows[0]))} names no hand. Write lines such as AA 231.")
    numeric = [bool(NUMBER.fullmatch(word)) for word in words]
    paired = all(len(line) % 2 == 0 for line in lines)
    count_first = paired and all(numeric[::2]) and not all(map(is_hand, words[::2]))
    if not (paired and (all(numeric[1::2]) or count_first)) and all(map(is_hand, words)):
        if words:
            notes.append("No counts are given, so each hand listed counts once.")
        yield from ((class_of(word), 1) for word in words)
        return
    for line in lines:
        hands, counts = (line[1::2], line[::2]) if count_first else (line[::2], line[1::2])
        for place, hand in enumerate(hands):
            name = class_of(hand)
            if place == len(counts):
                raise InputError(f"{quote(hand)} has no count. Write it like {name} 3.")
            yield name, count_in(counts[place], name)
