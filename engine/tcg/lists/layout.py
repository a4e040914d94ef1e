"""How a list's lines relate to each other, in any game: its title, its parts, its style."""

import re
from collections.abc import Sequence
from itertools import islice, takewhile

from ...wording import cut_short, listed, quote
from .lines import Line

LEADERS = ("commander", "companion")
_WITH_ITS_SIZE = re.compile(r"[^0-9].*(?:\([0-9]+\):?|: ?[0-9]+)")
_MOST_NAMED = 3


def is_title(line: Line, place: int) -> bool:
    """Whether a line that seems to have a count is a title with a year, as in "2026 Worlds"."""
    return place < 3 and line.count is not None and 1990 < line.count < 2100


def section_after(section: str, header: str | None) -> str:
    """The part of the list that follows a line. A sideboard may have type headers of its own."""
    if header == "type":
        return "main" if section in LEADERS else section
    return section if header in (None, "remark") else header or section


def with_own_headers(lines: Sequence[Line]) -> list[Line]:
    """The lines, with one such as "Ramp (10)" made a header if those under it add up to it."""
    return [
        Line(line.text, section="type") if _heads_a_run(lines, place) else line
        for place, line in enumerate(lines)
    ]


def _heads_a_run(lines: Sequence[Line], place: int) -> bool:
    line = lines[place]
    if not line.count or not _WITH_ITS_SIZE.fullmatch(line.text):
        return False
    rest = (other for other in islice(lines, place + 1, None) if other.text)
    counts = [other.count or 0 for other in takewhile(starts_with_its_count, rest)]
    return line.count in (sum(counts), len(counts))


def starts_with_its_count(line: Line) -> bool:
    """Whether a line is written as in "4 Ramp" rather than "Ramp (4)"."""
    return line.count is not None and line.text[0].isdigit()


def skipped_note(texts: Sequence[str]) -> list[str]:
    """A note that names the lines not read as cards, if there are any."""
    more = len(texts) - _MOST_NAMED
    rest = "1 more line" if more == 1 else f"{more} more lines"
    named = cut_short([quote(text) for text in texts], _MOST_NAMED, rest)
    return [f"Not read as cards: {listed(named)}."] if texts else []
