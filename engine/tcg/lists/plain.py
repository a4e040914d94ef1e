"""Lists of Magic, Yu-Gi-Oh and games that are not known. Every card is counted, known or not."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ...wording import quote
from ..cards import Card, Facts
from ..deck import Deck, merged
from ..name_index import facts_for
from ..names import name_key
from ..other import with_other_games_parts, with_own_headers
from .layout import (
    LEADERS,
    is_title,
    section_after,
    skipped_note,
    with_trailing_counts,
)
from .lines import BOARDS, TYPE_HEADERS, Line, checked_count, names_a_type

PASSCODE = re.compile(r"([0-9]{4,10})(?: ?(?:#|--).*)?")
MAGIC_PRINTING = re.compile(r" \(\w{2,6}\)(?: [\w★-]+| [0-9].*)?$")
_MOST_IN_A_SIDEBOARD = 15
_SMALLEST_MAGIC_DECK, _USUAL_MAGIC_DECK, _COMMANDER_DECK = 40, 60, 100
_BARE_PRINTING = re.compile(
    r"\|.*| [A-Za-z0-9]{2,6} [A-Z-]{0,5}[0-9][\w★/]*$| [A-Z0-9]{2,6}(?:-[A-Z]*[0-9]+)?$"
)
_SIDEBOARD_PREFIX = re.compile(r"SB: ?([0-9]+)x? (.+)", re.IGNORECASE)
_MAGIC_TAGS = re.compile(r"(?: (?:\*\w+\*|\[[^\]]*\]|# ?\S+|`[^`]*`|\^[^^]*\^))+$|^\[[\w:#]+\] ")


def read_other(lines: Sequence[Line], game: str) -> Deck:
    """The deck in such a list."""
    lines = with_own_headers(with_trailing_counts(lines))
    notes: list[str] = []
    if game == "other":
        lines = list(with_other_games_parts(lines, notes))
    cards, commanders, skipped, aside = [], [], [], Counter[str]()
    first_written: dict[str, Card] = {}
    section, parts = "main", _unmarked_parts(lines, game, notes)
    has_counts = any(line.count is not None or PASSCODE.fullmatch(line.rest) for line in lines)
    for place, line in enumerate(lines):
        section = parts.get(place) or section_after(section, line.section)
        if section in LEADERS and aside[section] and not parts and not _is_partner(lines, place):
            section = "main"
        if line.section in TYPE_HEADERS and line.text[0].isdigit():
            notes.append(f"{quote(line.text)} is read as a header for the lines under it.")
        if line.section or not line.text:
            continue
        where = _tagged_board(line.rest) or section
        if side := _SIDEBOARD_PREFIX.fullmatch(line.rest):
            line, where = replace(line, count=int(side[1]), rest=side[2]), "sideboard"
        if game == "yugioh" and (passcode := PASSCODE.fullmatch(line.text.strip('",;'))):
            line = Line(line.text, 1, passcode[1].lstrip("0") or "0")
        name, facts = identified(line.rest, game)
        if not name or (line.count is None and has_counts) or is_title(line, place):
            skipped.append(line.text)
            continue
        card = first_written.setdefault(
            name_key(facts.name if facts else name), Card(name, facts=facts)
        )
        card = replace(card, count=checked_count(line))
        if where == "main" and "extra" in card.types:
            where = "extra"
            notes.append(f"{quote(name)} belongs in the Extra Deck, so it is not drawn.")
        if where == "main":
            cards.append(card)
            if names_a_type(name):
                notes.append(f"{quote(line.text)} is read as that many cards, not as a header.")
        else:
            aside[where] += card.count
            if where == "commander":
                commanders.append(card)
    notes = [*dict.fromkeys(notes), *skipped_note(skipped)]
    return Deck(game, merged(cards), (), tuple(notes), dict(+aside), commanders=tuple(commanders))


def identified(text: str, game: str) -> tuple[str, Facts | None]:
    """The name on a line, without its printing and tags, and the card if it is known."""
    name = MAGIC_PRINTING.sub("", _MAGIC_TAGS.sub("", text)).partition(";")[0].strip()
    if facts := facts_for(game, name):
        return facts.name if name.isdecimal() and name_key(facts.name) != name else name, facts
    if (printing := _BARE_PRINTING.search(name)) and (
        facts := facts_for(game, name[: printing.start()])
    ):
        return name[: printing.start()], facts
    return name, None


def _tagged_board(text: str) -> str:
    """The board that Moxfield, Archidekt or Deckstats has marked on a line, if any."""
    tags = found[0].lower() if (found := _MAGIC_TAGS.search(text)) else ""
    if board := re.search(rf"(?:[\[,`]|# ?!)({'|'.join(BOARDS)})(?:[\]{{,`]|$| )", tags):
        return board[1]
    return "commander" if "*cmdr*" in tags else "maybeboard" if "{nodeck}" in tags else ""


def _is_partner(lines: Sequence[Line], place: int) -> bool:
    """Whether a line after a commander is a second one: the last before a break."""
    ends = any(not line.text or line.section for line in lines[place + 1 : place + 2])
    return bool(lines[place].rest) and ends and bool(lines[place - 2].section)


def _unmarked_parts(lines: Sequence[Line], game: str, notes: list[str]) -> dict[int, str]:
    """Where each part starts, in a Magic list that has blank lines in place of headers."""
    starts = [0, *(place for place, line in enumerate(lines) if not line.text)]
    runs = {a: lines[a:b] for a, b in pairwise([*starts, len(lines)])}
    sizes = {a: n for a, run in runs.items() if (n := sum(line.count or 0 for line in run))}
    if game != "magic" or len(sizes) < 2:
        return {}
    main = max(sizes, key=sizes.__getitem__)
    others = {start: size for start, size in sizes.items() if start != main}
    # A deck with its lands set apart is not a deck and a sideboard, so the deck has to be whole.
    whole = sizes[main] == _SMALLEST_MAGIC_DECK or sizes[main] >= _USUAL_MAGIC_DECK
    adds_up = sum(sizes.values()) == _USUAL_MAGIC_DECK or (
        sum(sizes.values()) == _COMMANDER_DECK and sizes[main] < _COMMANDER_DECK - 2
    )
    marked = any(line.section for start in others for line in runs[start])
    if (
        not whole
        or adds_up
        or marked
        or len(others) > 2
        or max(others.values()) > _MOST_IN_A_SIDEBOARD
    ):
        return {}
    parts = {main: "main"}
    for start, size in others.items():
        leads = (
            sizes[main] + size == _COMMANDER_DECK
            and size <= 2
            and "commander" not in parts.values()
        )
        parts[start] = (
            "commander" if leads else "maybeboard" if "sideboard" in parts.values() else "sideboard"
        )
        first = next(line for line in runs[start] if line.count)
        notes.append(
            f"The part that starts with {quote(first.text)} is taken as the {parts[start]}."
        )
    return parts
