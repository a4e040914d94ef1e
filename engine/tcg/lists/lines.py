"""A deck list's lines, whatever the game: headers, comments, and counts with names."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, takewhile
from operator import call
from typing import Any, TypeAlias

from ...errors import InputError
from ...spreadsheets import Columns, find_columns, on_single_lines
from ...wording import quote
from ..cards import MAX_CARDS, MAX_NAME
from ..names import name_key
from .exports import exported_lines

MAX_LINES = 1_000
TRAILING_COUNT = re.compile(r"(.*\w.*) ([0-9]{1,2})")

Sections: TypeAlias = Mapping[str, str]
"""For the `name_key` of each header: the part of a list that it starts, "type" or "remark"."""

_HEADERS = {
    "main": "deck main maindeck mainboard decklist deckcards maindeckcards mazo mazzo",
    "type": "other",  # It sorts cards within a part, and each game adds words of its own.
    "sideboard": "side sideboard sidedeck sb sideboardcards sidedeckcards "
    "reserva reserve banquillo",
    "extra": "extra extradeck extradeckcards",
    "commander": "commander commanders comandante kommandeur",
    "companion": "companion",
    "maybeboard": "maybeboard maybe considering tokens stickers attractions",
    "remark": "total totalcards cards totaldecartes totaldecartas cartastotales karteninsgesamt "
    "cartetotali totalecarte about sum totals subtotal grandtotal decktotal decksize cardcount "
    "summe gesamt insgesamt somme suma soma somma totale totaal 合計",
}
_COLUMNS = {
    "count": "count|cnt|qty|quantity|copies|amount|anzahl|menge|cantidad|quantit|quantidade",
    "name": "name|card|cardname",
    "set": "setcode|set|edition",
    "number": "number|no|cardnumber|collectornumber|collector",
}
_BOARD = {
    "board": "board|section|zone|category|categories",
    "sideboard": "sideboarded|sideboard",
    "maybeboard": "maybeboard",
    "commander": "commander",
}
BOARDS = ("sideboard", "maybeboard", "commander", "companion", "extra")
_SET_AND_NUMBER = re.compile(r"[,;|] ?[A-Z]{3} ?[,;|] ?[0-9]+$")
_TIMES_LAST = re.compile(r" [x×][0-9]+$")  # as in "7 Colored Fish x3"
_COMMENT = re.compile(r"#|!|//|\*\*|```|sep=.$")
_BULLET = re.compile(r"^(?:[-*•·▪>+]\s*)+")
_EDGE = " \t,;|"
_COUNT_FIRST = re.compile(
    r"(?:[x×] ?(?=[0-9]))?(?P<count>[0-9]+)(?:[.,]0+)?"
    r"(?: ?[x×](?=[ ,;|])[ ,;|]+|[x×](?=[A-Z])|(?: ?[-:.)])?[ ,;|]+)(?P<rest>.*\w.*)"
    r"|(?P<capital>[0-9]+)X (?P<after>.+)"
)
_COUNT_LAST = re.compile(
    r"(?P<rest>.*?\w.*?)(?: ?[,;|:] ?[x×]?| - [x×]?| \(?[x×] ?| X(?=[0-9])| \((?=[0-9]{1,2}\)))"
    r"(?P<count>[0-9]+)\)?|(?P<before>.+) (?P<times>[0-9]+)[x×]"
)
_ROW_NUMBER = re.compile(r'\s*"?([0-9]{1,3})"?[.):]?[ \t,;|]++(\W*+\w.*)')
_FEWEST_NUMBERED_ROWS, _LINES_OF_A_REAL_LIST = 3, 8
_LONGEST_RUN_OF_COUNTS = 5  # A list may well count 1, 2, 3, 4 copies, but not go on so.
_THREE_ZEROS = re.compile(r"(?:^|[ \t,;|])[0-9]{1,3}[.,]000(?:[ \t,;|]|$)")
_ZERO_DECIMALS = re.compile(r"(?<=[,;|])( ?[0-9]{1,2})[.,]0+$")
_PLAIN_MARKS = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-" * 7, '"“”')
_JAPANESE_COUNTER = re.compile("枚(?<=[0-9]枚)")  # "4枚" means four cards.
_DIGIT = re.compile("[0-9]")
_NOT_A_COUNT = re.compile(r"-[0-9]+ \w|[0-9]+[.,][0-9]*[1-9] \w")


@dataclass(frozen=True)
class Line:
    """A line that is not a comment. A header has a `section`; a blank line has no `text`."""

    text: str
    count: int | None = None
    rest: str = ""
    section: str | None = None
    word: str = ""  # a header's key in `Sections`


class Listing:
    """A list's lines, as each game looks at them."""

    def __init__(self, lines: list[Line], sections: Sections) -> None:
        self.lines, self.sections = lines, sections
        self.counted = [line for line in with_trailing_counts(lines) if line.count is not None]
        self.is_short = len(self.counted) < _LINES_OF_A_REAL_LIST
        # `matched(f, x)` is `f(x)`, worked out once for both telling the game and reading the list.
        self.matched: Callable[..., Any] = cache(call)

    def has_header(self, words: str) -> bool:
        """Whether one of these words, which have spaces between them, is a header in the list."""
        own = {line.word for line in self.lines if line.section}
        return any(name_key(word) in own for word in words.split())


def sections_with(type_headers: Iterable[str]) -> Sections:
    """The headers of any list, and the games' own for their types of card."""
    groups = [*_HEADERS.items(), *(("type", words) for words in type_headers)]
    sections = {name_key(word): section for section, words in groups for word in words.split()}
    totals = (total for word in sections for total in (f"total{word}", f"{word}total"))
    return sections | dict.fromkeys(totals, "remark")  # as in "Total Trainers"


def with_trailing_counts(lines: list[Line]) -> list[Line]:
    """A list in which no line has a plain count, with "Mountain 20" read as twenty."""
    if any(line.count is not None for line in lines):
        return lines
    found = ((line, TRAILING_COUNT.fullmatch(line.rest)) for line in lines)
    return [replace(line, count=int(end[2]), rest=end[1]) if end else line for line, end in found]


def split_lines(text: str, sections: Sections) -> list[Line]:
    """The lines of a list. Other exports become lines too."""
    lines: list[Line] = []
    for line in filter(None, (_read(row, sections) for row in _rows(text, sections))):
        if line.text or (lines and lines[-1].text):
            lines.append(line)
    _check_thousands(lines)
    return [_header_or_cards(lines, place) for place in range(len(lines))]


def _rows(text: str, sections: Sections) -> list[str]:
    """One row for each card or header, however the list was exported."""
    rows = exported_lines(text) or _by_columns(on_single_lines(text).strip().split("\n"), sections)
    if (length := _filled(rows)) > MAX_LINES:
        raise InputError(f"A deck list can have at most {MAX_LINES:,} lines; this has {length:,}.")
    return rows


def _filled(rows: list[str]) -> int:
    return sum(map(bool, map(str.strip, rows)))


def _check_thousands(lines: list[Line]) -> None:
    """Refuse a count such as 1.000, unless every count has those three decimals."""
    counted = [line for line in lines if line.count is not None]
    doubtful = [line for line in counted if _THREE_ZEROS.search(line.text.replace('"', ""))]
    if 0 < len(doubtful) < len(counted):
        raise InputError(
            f"The count in {quote(doubtful[0].text)} could be in thousands or have three decimals. "
            "Write it as a whole number."
        )


def _header_or_cards(lines: list[Line], place: int) -> Line:
    """A line such as "24 Lands" is a header only if the lines under it add up to it."""
    line = lines[place]
    found = line.section == "type" and _COUNT_FIRST.fullmatch(_BULLET.sub("", line.text))
    if not found or not found["count"]:
        return line
    under = takewhile(lambda other: not other.section, islice(lines, place + 1, None))
    counts = [other.count for other in under if other.count]
    if int(found["count"]) in (sum(counts), len(counts)):
        return line
    return Line(line.text, int(found["count"]), found["rest"])


def checked_count(line: Line) -> int:
    """A line's count, which is one if it gives none."""
    count = 1 if line.count is None else line.count
    if count > MAX_CARDS:
        raise InputError(
            f"{quote(line.text)} has too many copies. A deck can have at most {MAX_CARDS} cards."
        )
    return count


def _by_columns(rows: list[str], sections: Sections) -> list[str]:
    """A spreadsheet's rows, with its named columns put in a list's order and the others dropped."""
    if columns := find_columns(rows, _COLUMNS | _BOARD, {"count", "name"}.issubset):
        return [_row_as_a_line(columns, row, sections) for row in rows[columns.first_row :]]
    return rows if _filled(rows) > MAX_LINES else _without_row_numbers(rows, sections)


def _row_as_a_line(columns: Columns, row: str, sections: Sections) -> str:
    """A card of another board is tagged as Archidekt tags it."""
    line = " ".join(columns.cells(row, _COLUMNS))
    flags = {board: name_key("".join(columns.cells(row, [board]))) for board in _BOARD}
    boards = [board for board, flag in flags.items() if flag in ("yes", "true", "1", "x")]
    board = sections.get(next(iter(boards), flags["board"]), "")
    return f"{line} [{board}]" if board in BOARDS else line


def _without_row_numbers(rows: list[str], sections: Sections) -> list[str]:
    """Rows without a first column that counts 1, 2, 3 and so on, beside counts of their own."""
    numbered = {at: found for at, row in enumerate(rows) if (found := _ROW_NUMBER.fullmatch(row))}
    numbers = [int(found[1]) for found in numbered.values()]
    if len(numbers) < _FEWEST_NUMBERED_ROWS or numbers[0] > 2:
        return rows
    if numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        return rows
    read = (_read(found[2], sections) for found in numbered.values())
    rests = [line for line in read if line and not line.section]
    long = len(numbers) > _LONGEST_RUN_OF_COUNTS
    if all(line.count is not None or (long and line.rest[-1:].isdigit()) for line in rests):
        return [numbered[at][2] if at in numbered else row for at, row in enumerate(rows)]
    if long:
        raise InputError(
            f"The lines are numbered {numbers[0]} to {numbers[-1]}, and not all of them give a "
            "number of copies. Start each line with its number of copies."
        )
    return rows


def _read(raw: str, sections: Sections) -> Line | None:
    text = raw.strip()
    if not text:
        return Line("")
    if len(text) > MAX_NAME:
        return None if _COMMENT.match(text) else Line(text)
    plain = unicodedata.normalize("NFKC", html.unescape(text) if "&" in text else text)
    plain = plain.replace('"', "") if plain.isascii() else plain.translate(_PLAIN_MARKS)
    plain = " ".join(plain.strip(_EDGE).replace("\t", ";").split())
    plain = _JAPANESE_COUNTER.sub("", _ZERO_DECIMALS.sub(lambda count: count[1], plain))
    if section := sections.get(word := _DIGIT.sub("", name_key(plain))):
        return Line(text, section=section, word=word)
    if _COMMENT.match(plain):
        return None
    if _NOT_A_COUNT.match(plain):
        raise InputError(f"{quote(text)} needs a whole number of copies, such as 4.")
    plain = _BULLET.sub("", plain)
    found = None if _TIMES_LAST.search(plain) else _COUNT_FIRST.fullmatch(plain)
    if not found and not _SET_AND_NUMBER.search(plain):
        found = _COUNT_LAST.fullmatch(plain)
    if found:
        parts = [part for part in found.groups() if part]
        digits, rest = parts if found.re is _COUNT_FIRST else parts[::-1]
        return Line(text, int(digits), rest.strip(_EDGE))
    return Line(text if plain else "", rest=plain)
