"""Reading a list whose every card is counted, whether or not an index knows it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from ...wording import quote
from ..cards import AnyCard, merged
from ..names import name_key
from .layout import LEADERS, is_title, section_after, skipped_note, with_own_headers
from .lines import BOARDS, Line, Listing, checked_count, with_trailing_counts

CARD_NUMBER = re.compile(r"([0-9]{4,10})(?: ?(?:#|--).*)?")
PRINTING = re.compile(r" \(\w{2,6}\)(?: [\w★-]+| [0-9].*)?$")  # as in "Opt (XLN) 65"

_BARE_PRINTING = re.compile(
    r"\|.*| [A-Za-z0-9]{2,6} [A-Z-]{0,5}[0-9][\w★/]*$| [A-Z0-9]{2,6}(?:-[A-Z]*[0-9]+)?$"
)
_SIDEBOARD_PREFIX = re.compile(r"SB: ?([0-9]+)x? (.+)", re.IGNORECASE)
_TAGS = re.compile(r"(?: (?:\*\w+\*|\[[^\]]*\]|# ?\S+|`[^`]*`|\^[^^]*\^))+$|^\[[\w:#]+\] ")


class PlainList:
    """A list that is being read. A game may change its `lines`, and add to its `notes`."""

    def __init__(self, listing: Listing) -> None:
        self.lines = with_own_headers(with_trailing_counts(listing.lines))
        self.notes: list[str] = []
        self._listing = listing

    def placed(
        self, find: Callable[[str], AnyCard], parts: Mapping[int, str] | None = None
    ) -> Iterator[tuple[str, AnyCard]]:
        """Each line's cards, with the part of the list that they are in, such as "main".

        `parts` gives the lines at which a part starts without a header.
        """
        lines, parts, section, skipped = self.lines, parts or {}, "main", []
        first_written: dict[str, AnyCard] = {}
        leaders_met: set[str] = set()
        has_counts = any(one.count is not None or CARD_NUMBER.fullmatch(one.rest) for one in lines)
        for place, line in enumerate(lines):
            section = parts.get(place) or section_after(section, line.section)
            if section in leaders_met and not (parts or _is_partner(lines, place)):
                section = "main"
            if line.section == "type" and line.text[0].isdigit():
                self.notes.append(f"{quote(line.text)} is read as a header for the lines under it.")
            if line.section or not line.text:
                continue
            where = _tagged_board(line.rest) or section
            if side := _SIDEBOARD_PREFIX.fullmatch(line.rest):
                line, where = replace(line, count=int(side[1]), rest=side[2]), "sideboard"
            card = self._listing.matched(identified, find, line.rest)
            if not card.name or (line.count is None and has_counts) or is_title(line, place):
                skipped.append(line.text)
                continue
            if where == "main" and self._listing.sections.get(name_key(card.name)) == "type":
                self.notes.append(
                    f"{quote(line.text)} is read as that many cards, not as a header."
                )
            card = first_written.setdefault(name_key(card.full_name or card.name), card)
            if (count := checked_count(line)) and where in LEADERS:
                leaders_met.add(where)
            yield where, replace(card, count=count)
        self.notes += skipped_note(skipped)

    def gathered(
        self, placed: Iterable[tuple[str, AnyCard]]
    ) -> tuple[tuple[AnyCard, ...], tuple[str, ...], dict[str, int]]:
        """A deck's `cards`, `notes` and `set_aside`."""
        cards, aside = [], Counter[str]()
        for where, card in placed:
            if where == "main":
                cards.append(card)
            else:
                aside[where] += card.count
        return merged(cards), tuple(dict.fromkeys(self.notes)), dict(+aside)


def identified(find: Callable[[str], AnyCard], text: str) -> AnyCard:
    """The card on a line, without its printing and tags. `find` gives the card for any name."""
    card = find(PRINTING.sub("", _TAGS.sub("", text)).partition(";")[0].strip())
    if not card.full_name and (printing := _BARE_PRINTING.search(card.name)):
        shorter = find(card.name[: printing.start()])
        return shorter if shorter.full_name else card
    if card.name.isdecimal() and card.full_name and name_key(card.full_name) != card.name:
        return replace(card, name=card.full_name)
    return card


def known_lines(find: Callable[[str], AnyCard], listing: Listing) -> int:
    """How many lines with a count name a card that `find` knows."""
    return sum(
        bool(listing.matched(identified, find, one.rest).full_name) for one in listing.counted
    )


def _tagged_board(text: str) -> str:
    """The board that Moxfield, Archidekt or Deckstats has marked on a line, if any."""
    tags = found[0].lower() if (found := _TAGS.search(text)) else ""
    if board := re.search(rf"(?:[\[,`]|# ?!)({'|'.join(BOARDS)})(?:[\]{{,`]|$| )", tags):
        return board[1]
    return "commander" if "*cmdr*" in tags else "maybeboard" if "{nodeck}" in tags else ""


def _is_partner(lines: Sequence[Line], place: int) -> bool:
    """Whether a line after a commander is a second one: the last before a break."""
    ends = any(not line.text or line.section for line in lines[place + 1 : place + 2])
    return bool(lines[place].rest) and ends and bool(lines[place - 2].section)
