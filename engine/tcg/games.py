"""Reading a deck list as any client exports it, or as it is typed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from ..errors import InputError
from ..text import decoded
from ..wording import listed, quote
from .cards import GAMES, POKEMON_GAMES
from .deck import Deck, Unmatched
from .lists.layout import with_trailing_counts
from .lists.lines import Line, split_lines
from .lists.plain import MAGIC_PRINTING, PASSCODE, identified, read_other
from .pokemon.matching import Match, match
from .pokemon.pocket import is_pocket, match_pocket
from .pokemon.reading import read_pokemon

MAX_LIST_TEXT = 50_000
_LINES_OF_A_REAL_LIST, _SHARE_KNOWN = 8, 0.4
_INDEXED = ("magic", "yugioh")
_BASIC_ENERGY_ABROAD = re.compile("基本.{1,3}(?:エネルギー|能量)|기본 ?.{1,3} ?에너지")


def read_deck(data: str | bytes, *, game: str | None = None) -> Deck:
    """The deck in a list. `game` is a key of `GAMES`, or None to tell from the list.

    >>> deck = read_deck("4 Dreepy TWM 128\\n2x iono\\nIono PAF 80 x2\\n3 Mystery Card")
    >>> deck.size, deck.count("supporter"), deck.unmatched[0].name
    (8, 4, 'Mystery Card')
    """
    if game is not None and game not in GAMES:
        raise InputError(f"{quote(game)} is not a game. Use {listed(list(GAMES), 'or')}.")
    lines = split_lines(decoded(data, "A deck list", limit=MAX_LIST_TEXT))
    matched = cache(match)
    game = game or _game_of(lines, matched)
    if game in POKEMON_GAMES:
        deck = read_pokemon(lines, match_pocket if game == "pocket" else matched, game)
    else:
        deck = read_other(lines, game)
    if not deck.cards and not deck.unmatched:
        raise InputError(
            "No cards were found. Paste a list with a count and a name on each line, such as "
            "4 Iono PAL 185."
        )
    return deck


def corrected(text: str, line: Unmatched, name: str) -> str:
    """A list with an unmatched line replaced by the same number of another card."""
    rows = decoded(text, "A deck list", limit=MAX_LIST_TEXT).split("\n")
    if not any(row.strip() == line.line for row in rows):  # An array has no lines of its own.
        rows = [read.text for read in split_lines("\n".join(rows))]
    return "\n".join(f"{line.count} {name}" if row.strip() == line.line else row for row in rows)


def _game_of(lines: Sequence[Line], matched: Callable[[str], Match]) -> str:
    sections = {line.section for line in lines}
    if sum(bool(PASSCODE.fullmatch(line.rest)) for line in lines) > len(lines) / 2:
        return "yugioh"
    if is_pocket(lines):
        return "pocket"
    counted = [line for line in with_trailing_counts(lines) if line.count is not None]
    known = sum(matched(line.rest).card is not None for line in counted)
    if known > len(counted) / 2 or not counted:  # The other indexes need not be loaded.
        return "pokemon" if counted else _game_of_bare_names(lines, matched)
    found = {
        game: sum(bool(identified(line.rest, game)[1]) for line in counted) for game in _INDEXED
    }
    best = max(found, key=found.__getitem__)
    if found[best] > max(1, known) and found[best] >= _SHARE_KNOWN * len(counted):
        return best
    if "pokemon" in sections or 4 * known >= len(counted):
        return "pokemon"
    if any(_BASIC_ENERGY_ABROAD.search(line.rest) for line in lines):
        return "pokemon"
    if sections & {"yugioh", "extra"}:
        return "yugioh"
    if any(MAGIC_PRINTING.search(line.rest) for line in counted) and found["magic"]:
        return "magic"
    if len(counted) < _LINES_OF_A_REAL_LIST:
        # One name can be chance: Research is short for a Supporter, and is half of a Magic card.
        has_a_land = any(
            (facts := identified(line.rest, "magic")[1]) and facts.is_land for line in counted
        )
        return "magic" if has_a_land or sections & {"sideboard", "commander"} else "pokemon"
    return "other"


def _game_of_bare_names(lines: Sequence[Line], matched: Callable[[str], Match]) -> str:
    named = [replace(line, count=1) for line in lines if line.rest]
    return _game_of(named, matched) if named else "pokemon"
