"""Yu-Gi-Oh, as the core knows it, and how its lists are read."""

from collections.abc import Iterator
from functools import partial

from ...wording import quote
from ..cards import Card
from ..deck import Deck
from ..game import Cards, Game, Rules, Vocabulary
from ..lists.lines import Line, Listing
from ..lists.plain import CARD_NUMBER, PlainList, known_lines
from ..name_index import shipped_index
from . import tags
from .cards import KINDS, find

_HEADERS = "monster monsters monstercards trap traps trapcards"


def _read(game: Game, listing: Listing) -> Deck:
    plain = PlainList(listing)
    plain.lines = list(map(_passcode_as_a_card, plain.lines))

    def placed() -> Iterator[tuple[str, Card]]:
        for where, card in plain.placed(find):
            if misplaced := where == "main" and "extra" in card.kinds:
                plain.notes.append(
                    f"{quote(card.name)} belongs in the Extra Deck, so it is not drawn."
                )
            yield "extra" if misplaced else where, card

    return Deck(game, *plain.gathered(placed()))


def _passcode_as_a_card(line: Line) -> Line:
    passcode = not line.section and CARD_NUMBER.fullmatch(line.text.strip('",;'))
    return Line(line.text, 1, passcode[1].lstrip("0") or "0") if passcode else line


def _is_passcodes(listing: Listing) -> bool:
    lines = listing.lines
    return 2 * sum(bool(CARD_NUMBER.fullmatch(line.rest)) for line in lines) > len(lines)


def _classes(deck: Deck) -> dict[str, set[int]]:
    places = list(enumerate(deck.cards))
    return {kind.capitalize(): {at for at, card in places if kind in card.kinds} for kind in KINDS}


YUGIOH = Game(
    "yugioh",
    "Yu-Gi-Oh",
    Cards(
        _read,
        example="3 Pot of Desires",
        kinds=KINDS,
        headers=_HEADERS,
        find=find,
        near=lambda name: shipped_index("tcg_yugioh").near(name),
        known=partial(known_lines, find),
        certain=_is_passcodes,
        likely=lambda listing: listing.has_header(f"{_HEADERS} extra extradeck extradeckcards"),
    ),
    Rules(hand=5, first_player_draws=False, sizes=range(40, 61), most_copies=3),
    Vocabulary(_classes, hint="Kinds count as cards: `monster`, `spell`, `trap`."),
    tags.figures,
)
