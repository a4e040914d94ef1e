"""Any game that is not known. Its names are taken as written, and it has no figures of its own."""

import re
from collections.abc import Iterator, Sequence

from ..wording import quote
from .cards import Card
from .deck import Deck
from .game import Cards, Game, Rules, Vocabulary
from .lists.layout import starts_with_its_count
from .lists.lines import Line, Listing
from .lists.plain import PlainList
from .names import name_key

_ONE_CARD = {word: word for word in ("leader", "legend", "hero", "champion")}
_NOT_DRAWN = _ONE_CARD | {
    "chosenchampion": "champion",
    **dict.fromkeys(("battlefield", "battlefields"), "battlefields"),
    **dict.fromkeys(("rune", "runes", "runedeck", "runepool"), "runes"),
    "arenacards": "arena",
}
_CARD_CODE = re.compile(r"\b[A-Z]{1,3}[0-9]{0,2}-[0-9]{3}\b")
_LEADER_AND_DECK = 51
_MAIN = Line("Deck", section="main")


def _read(game: Game, listing: Listing) -> Deck:
    plain = PlainList(listing)
    plain.lines = list(_with_parts(plain.lines, plain.notes))
    return Deck(game, *plain.gathered(plain.placed(Card)))


OTHER = Game(
    "other",
    "Another game",
    Cards(_read, example="4 Card Name"),
    Rules(hand=7, first_player_draws=False),
    Vocabulary(),
)


def _with_parts(lines: Sequence[Line], notes: list[str]) -> Iterator[Line]:
    """The lines, with the cards that start outside the deck, such as a Leader, in their own parts.

    Such a part ends at a blank line or another header, or after its card if it holds only one.
    """
    if leader := _unmarked_leader(lines):
        notes.append(f"{quote(leader.text)} is taken as the Leader, beside a deck of 50 cards.")
        lines = [Line("Leader"), *lines[lines.index(leader) :]]
    part, cards = "", 0
    for line in lines:
        is_card = line.count is not None and not _part_named(line)
        if part and (line.text or cards) and (not is_card or (cards and part in _ONE_CARD)):
            part = ""
            yield _MAIN
        if named := _part_named(line):
            part, cards = named, 0
        cards += is_card
        yield Line(line.text, section=named) if named else line


def _part_named(line: Line) -> str:
    if starts_with_its_count(line):
        return ""
    return _NOT_DRAWN.get(re.sub("[0-9]", "", name_key(line.text)), "")


def _unmarked_leader(lines: Sequence[Line]) -> Line | None:
    """One Piece's clients export card codes, with the Leader first and no header."""
    cards = [line for line in lines if line.text]
    if not all(line.count and _CARD_CODE.search(line.rest) for line in cards):
        return None
    size = sum(line.count or 0 for line in cards)
    return cards[0] if size == _LEADER_AND_DECK and cards[0].count == 1 else None
