"""Pokémon lists, whose lines are matched to known cards."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...wording import quote
from ..cards import Printed
from ..deck import Deck, Unmatched, merged
from ..lists.layout import (
    TRAILING_COUNT,
    is_title,
    section_after,
    skipped_note,
)
from ..lists.lines import Line, checked_count
from ..names import UNKNOWN_LANGUAGE, in_unknown_language, name_key
from .matching import Match
from .pocket import POCKET_ENERGY

_ONE_COPY = "has no count, so it is one copy."
_PRINTING = re.compile(
    r"[ ,;|](?:[A-Z0-9-]{3,6}|[a-z]{3})[ ,;|]+[A-Z]{0,4}[0-9]{1,3}(?: PH)?$|\w-[0-9]+$"
)


def read_pokemon(lines: Sequence[Line], matched: Callable[[str], Match], game: str) -> Deck:
    """The deck in a list for the Pokémon TCG or for Pocket."""
    printings: Counter[tuple[str, str]] = Counter()
    cards, unmatched, notes, skipped = [], [], [], []
    aside: Counter[str] = Counter()
    section, begun = "main", not any(line.count is not None for line in lines)
    for place, line in enumerate(lines):
        section = section_after(section, line.section)
        if line.section or not line.text:
            begun |= line.section is not None
            continue
        if game == "pocket" and POCKET_ENERGY.fullmatch(line.text):
            continue
        found = matched(line.rest)
        if line.count is None:
            # A deck is often named for a card, so a name that comes first is the title.
            titled = not begun and not _PRINTING.search(line.rest)
            line, found = (line, Match("", None)) if titled else _uncounted(line, found, matched)
        if (line.count is None and not found.card) or is_title(line, place):
            skipped.append(line.text)
            continue
        begun, count = True, checked_count(line)
        if section != "main":
            aside[section] += count
        elif found.card:
            cards.append(replace(found.card, count=count))
            printings[found.card.name, found.printing] += count
            if found.note:
                notes.append(f"{quote(line.text)} {found.note}")
        elif count:
            name = found.name or line.rest
            unmatched.append(Unmatched(line.text, name, count, found.numbered, game))
    if len(unmatched) > len(cards) and in_unknown_language([line.name for line in unmatched]):
        notes.insert(0, UNKNOWN_LANGUAGE)
    notes += skipped_note(skipped)
    return Deck(
        game,
        merged(cards),
        tuple(unmatched),
        tuple(notes),
        dict(aside),
        printings=tuple(Printed(*printing, count) for printing, count in printings.items()),
    )


def _uncounted(line: Line, found: Match, matched: Callable[[str], Match]) -> tuple[Line, Match]:
    """Give a count to "Iono 4", and a count of one to "Iono" and "Iono PAL 185"."""
    if name_key(line.rest) == name_key(found.name):
        return line, found._replace(note=_ONE_COPY)
    printed = _PRINTING.search(line.rest)
    if end := TRAILING_COUNT.fullmatch(line.rest):
        shorter = matched(end[1])
        # The number is a count if what comes before it is a bare name, or has its own number.
        bare = name_key(end[1]) in name_key(shorter.name) if shorter.card else not printed
        if bare or end[1][-1].isdigit():
            return replace(line, count=int(end[2])), shorter
    if not found.card or found.note or not printed:  # as in "about 4 Dreepy TWM 128"
        return line, Match(line.rest, None)
    return replace(line, count=1), found._replace(note=_ONE_COPY)
