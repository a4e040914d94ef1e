"""Pokémon lists, whose lines are matched to known cards."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...wording import quote
from ..cards import Unmatched, merged
from ..game import Game
from ..lists.layout import is_title, section_after, skipped_note
from ..lists.lines import TRAILING_COUNT, Line, Listing, checked_count
from ..names import name_key
from .deck import UNKNOWN_LANGUAGE, PokemonDeck
from .index import index
from .matching import Match, match
from .pocket import POCKET_ENERGY, match_pocket

HEADERS = (
    "pokemon pokemons pokemoncards trainer trainers trainercards energy energies energycards "
    "supporter supporters item items tool tools stadium stadiums dresseur dresseurs energie "
    "entrenador entrenadores energia energias treinador treinadores allenatore allenatori "
    "ポケモン トレーナーズ グッズ ポケモンのどうぐ サポート "
    "スタジアム エネルギー 寶可夢 宝可梦 포켓몬"
)

_BASIC_ENERGY_ABROAD = re.compile("基本.{1,3}(?:エネルギー|能量)|기본 ?.{1,3} ?에너지")
_ONE_COPY = "has no count, so it is one copy."
_PRINTING = re.compile(
    r"[ ,;|](?:[A-Z0-9-]{3,6}|[a-z]{3})[ ,;|]+[A-Z]{0,4}[0-9]{1,3}(?: PH)?$|\w-[0-9]+$"
)


def known_lines(listing: Listing) -> int:
    """How many lines with a count name a card of the Pokémon TCG."""
    return sum(listing.matched(match, line.rest).card is not None for line in listing.counted)


def resembles(listing: Listing) -> bool:
    """Whether a list has the game's headers, a quarter of known cards, or Basic Energy abroad."""
    return (
        listing.has_header(HEADERS)
        or 4 * known_lines(listing) >= len(listing.counted)
        or any(_BASIC_ENERGY_ABROAD.search(line.rest) for line in listing.lines)
    )


def read(game: Game, listing: Listing) -> PokemonDeck:
    """The deck in a list for the Pokémon TCG or for Pocket."""
    lines, is_pocket = listing.lines, game.code == "pocket"
    matched = partial(listing.matched, match_pocket if is_pocket else match)
    names = partial(_english_names, game.code)
    printings: Counter[tuple[str, str]] = Counter()
    cards, unmatched, notes, skipped = [], [], [], []
    aside: Counter[str] = Counter()
    section, begun = "main", not any(line.count is not None for line in lines)
    for place, line in enumerate(lines):
        section = section_after(section, line.section)
        if line.section or not line.text:
            begun |= line.section is not None
            continue
        if is_pocket and POCKET_ENERGY.fullmatch(line.text):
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
            unmatched.append(Unmatched(line.text, name, count, found.numbered, names))
    deck = PokemonDeck(
        game,
        merged(cards),
        (*notes, *skipped_note(skipped)),
        dict(aside),
        tuple(unmatched),
        printings=tuple(printings.elements()),
    )
    if len(unmatched) > len(cards) and deck.in_unknown_language:
        return replace(deck, notes=(UNKNOWN_LANGUAGE, *deck.notes))
    return deck


def _english_names(game: str) -> dict[str, str]:
    return index(game).english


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
