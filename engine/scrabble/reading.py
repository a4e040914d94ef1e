"""Reading a player's own word list, as plain lines or as a spreadsheet."""

import io
import re
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

from ..batches import step
from ..errors import InputError
from ..pool import Progress
from ..spreadsheets import TOTALS, on_single_lines
from ..text import blocks
from ..wording import quote
from .list_layouts import LINE, LINES_JUDGED, TAKEN_FOR_A_TITLE, Layout, is_title, layout_of
from .wordlist import WordList

MAX_LIST_BYTES, MAX_WORDS = 50_000_000, 1_000_000

_MOST_NOTES = 3
_SHARE_OF_READING = 0.5  # The rest of the work is putting the words in order.
_LONGEST_TOTAL = 200
_ROW_OF_TOTALS = re.compile(
    rf'\n[\s,;"]*({"|".join(TOTALS)})[\s,;:"]+[0-9][0-9\s,;."]*$', re.IGNORECASE
)


class _Lines(NamedTuple):
    """The lines in one block of a list."""

    first: list[tuple[str, str]]  # enough to judge titles by: each word, and what follows it
    later: str  # the other words, which take a tenth of the room as one string
    total: int


def read_word_list(
    data: bytes | str,
    name: str = "your list",
    *,
    progress: Progress | None = None,
    worker: Executor | None = None,
) -> WordList:
    """The words of a list, in any case. Titles, numbers and definitions are left out.

    A `worker` is an executor from `loky`, whose process takes most of the work off this one.
    """
    content = data.encode(errors="replace") if isinstance(data, str) and _fits(data) else data
    if not isinstance(content, bytes) or not _fits(content):
        raise InputError(f"A word list is text of up to {MAX_LIST_BYTES // 10**6} MB.")
    stream, lines, notes = io.BytesIO(content), list[tuple[str, str]](), list[str]()
    layout, count, later, ending = None, 0, list[str](), ""

    for block in blocks(stream):
        if "\0" in block:
            raise InputError("A word list must be plain text. Save it as a .txt file.")
        block = on_single_lines(block)
        ending = (ending + block)[-_LONGEST_TOTAL:]
        if layout is None:
            layout, block = layout_of(block, notes)
        share = _SHARE_OF_READING * stream.tell() / len(content)
        found = step(partial(_lines_in, layout, block), share, progress, worker)
        if later:
            later.append(_joined(found.first))
        else:
            lines += found.first
        if found.later:
            later.append(found.later)
        if (count := count + found.total) > MAX_WORDS:
            raise InputError(f"A word list can have at most {MAX_WORDS:,} lines.")
    if layout and layout.may_have_titles:
        if len(lines) == 1 and lines[0][1]:
            raise InputError("This list is all on one line. Put each word on a line of its own.")
        while len(lines) > 1 and len(notes) < _MOST_NOTES and is_title(lines):
            notes.append(TAKEN_FOR_A_TITLE.format(quote(lines.pop(0)[0])))
    parts = [part for part in (_joined(lines), *later) if part]
    if parts and (total := _ROW_OF_TOTALS.search(ending)):
        notes.append(f"The last row, {quote(total[0])}, is taken for a total.")
        parts[-1] = parts[-1].removesuffix(total[1].split()[0])
    words = step(partial(_word_list, name, notes, parts), _SHARE_OF_READING, progress, worker)
    if progress:
        progress(1.0)
    return words


def _fits(data: bytes | str) -> bool:
    return len(data) <= MAX_LIST_BYTES


def _lines_in(layout: Layout, block: str) -> _Lines:
    found, enough = LINE.findall(layout.one_word_a_line(block)), LINES_JUDGED + _MOST_NOTES
    return _Lines(found[:enough], _joined(found[enough:]), len(found))


def _word_list(name: str, notes: list[str], parts: list[str]) -> WordList:
    if not any(len(word) > 1 for part in parts for word in part.split()):
        raise InputError("No word was found. Put one word of A to Z at the start of each line.")
    if left_out := sum(len(word) < 2 for part in parts for word in part.split()):
        notes = [*notes, f"Lines that start with no word of A to Z are left out: {left_out:,}."]
    return WordList(name, (word for part in parts for word in part.split()), tuple(notes))


def _joined(lines: list[tuple[str, str]]) -> str:
    return " ".join(word or "-" for word, _ in lines)
