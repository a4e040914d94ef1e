"""Finding the hands in a stream of text, in any mixture of formats."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from .markers import searches_for
from .sites import (
    ggpoker,
    ignition,
    ipoker,
    open_hand_history,
    partypoker,
    phh,
    poker888,
    pokernow,
    pokerstars,
    unibet,
    unknown,
    winamax,
    wpn,
)
from .sites.formats import Format

FORMATS = (
    *(pokerstars.FORMAT, ggpoker.FORMAT, poker888.FORMAT, partypoker.FORMAT, winamax.FORMAT),
    *(wpn.FORMAT, wpn.OLDER_FORMAT, ipoker.FORMAT, ignition.FORMAT, unibet.FORMAT),
    *(ggpoker.CLUB_FORMAT, pokernow.FORMAT, phh.FORMAT, open_hand_history.FORMAT),
    *(pokerstars.OTHER_BRANDS, unknown.FORMAT),
)
"""Where two headers start at one place, the first format is taken."""

_LONGEST_HAND, _LONGEST_HEADER = 60_000, 300
_A_FEW_HANDS = 12_000  # characters

# Headers need not start a line: files that lack a last line end get joined together.
_STARTS = re.compile(
    "|".join([form.header for form in FORMATS] + [f.preamble for f in FORMATS if f.preamble]),
    re.IGNORECASE | re.ASCII | re.MULTILINE,
)
_MARKERS = searches_for(marker for form in FORMATS for marker in form.markers)

_DOUBLE_SPACED = re.compile(r".++\n\n.++\n\n.++\n\n")
_INDENTED, _INDENT = re.compile(r"[^<\n]*+\n++[ \t]"), re.compile(r"\n[ \t]+")


class Piece(NamedTuple):
    """The text of one hand, or of what only looks like one."""

    format: Format
    id: str
    text: str
    preamble: str


class _Header(NamedTuple):
    """What starts a section of text. It is plain data, since a `Splitter` has to be pickled."""

    place: int | None  # of its format in FORMATS, or None if it starts a preamble
    id: str
    length: int


@dataclass
class Splitter:
    """Cuts one file into hands. Its text comes in blocks of whole lines."""

    has_found_any: bool = False
    _header: _Header | None = None  # of the section that has yet to end
    _carried: str = "\n\n"  # that section's text so far
    _preamble: str = ""
    _preamble_lasts: bool = False

    def pieces_in(self, block: str) -> Iterator[Piece]:
        """Each hand that ends in the next block. A long stretch with no header comes in parts."""
        if not block.startswith("\n"):  # A very long line was cut, perhaps inside a header.
            cut = len(self._carried) - _LONGEST_HEADER
            cut = max(cut, self._header.length if self._header else 0)
            self._carried, block = self._carried[:cut], self._carried[cut:] + block
        at, sections = 0, []
        for found in list(_starts_in(block)):
            sections.append((self._header, self._carried + block[at : found.start()]))
            group = found.lastindex
            self._header = _Header(group and group - 1, found[group or 0], len(found[0]))
            self._carried, at = "", found.start()
        carried = self._carried = self._carried + block[at:]
        if len(carried) > 2 * _LONGEST_HAND:
            gap = carried.rfind("\n\n", -_LONGEST_HAND)
            cut = gap if gap > 0 else len(carried) - _LONGEST_HAND
            sections.append((self._header, carried[:cut]))
            self._header, self._carried = None, carried[cut:]
        return self._pieces(sections)

    def last_pieces(self) -> Iterator[Piece]:
        """What is left when the file ends."""
        return self._pieces([(self._header, self._carried)])

    @classmethod
    def forecast(cls, first_block: str, block: str) -> "Splitter":
        """What a file's splitter will probably be after a block, from two short pieces of text.

        It is wrong if a preamble comes between them and still applies, or if a hand is very long.
        """
        splitter = cls()
        for text in (first_block[:_A_FEW_HANDS], block[-_A_FEW_HANDS:]):
            list(splitter.pieces_in(text))
        return splitter

    def _pieces(self, sections: list[tuple[_Header | None, str]]) -> Iterator[Piece]:
        """The hand under each header, and then any foreign ones that follow it."""
        for header, form, parts in list(starmap(_taken_apart, sections)):
            text, latest = parts[0][:_LONGEST_HAND], parts[-1][:_LONGEST_HAND]
            self.has_found_any |= form is not None or len(parts) > 1
            if header and form:
                yield Piece(form, header.id, text, self._preamble)
                still = self._preamble_lasts and form is unknown.FORMAT
                self._preamble_lasts = form.preamble_lasts or still
                if not self._preamble_lasts:
                    self._preamble = latest if form.looks_back else ""
            elif header or not self._preamble_lasts:
                self._preamble = text if header else latest
            for foreign in parts[1:]:
                yield Piece(unknown.FORMAT, "", foreign, "")


def _taken_apart(
    header: _Header | None, text: str
) -> tuple[_Header | None, Format | None, list[str]]:
    """A section's header, its format, and its text cut before each foreign hand."""
    if _DOUBLE_SPACED.match(text):
        text = text.replace("\n\n", "\n")
    if _INDENTED.match(text):  # as archives and e-mails are
        text = _INDENT.sub("\n", text)
    form = FORMATS[header.place] if header and header.place is not None else None
    return header, form, unknown.split_off(text, has_seats=bool(form and form.lists_seats))


def _starts_in(block: str) -> Iterator[re.Match[str]]:
    """Trying every header at every place would be slow, so each marker prompts one search."""
    # Each character keeps its place.
    small, at = block.encode("ascii", "replace").lower().decode() + "\n", 0
    present = (markers for sign, markers in _MARKERS.items() if sign in small)
    for mark in sorted(found.end() for markers in present for found in markers.finditer(small)):
        if mark > at:
            start, end = max(at, small.rfind("\n", at, mark) + 1), small.find("\n", mark)
            if found := _STARTS.search(block, start, end):
                yield found
            at = found.end() if found else end
