"""Playing cards, drawn."""

from collections.abc import Iterable, Mapping, Sequence

from engine.poker import Card
from engine.poker.basics import RANKS

SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def cards_html(cards: Iterable[Card], blanks: int = 0) -> str:
    """A row of cards in a four-colour deck, followed by the outlines of some still to come."""
    faces = "".join(
        f'<span class="card {SUIT_NAMES[card.suit]}" role="img" '
        f'aria-label="{RANKS[card.rank]} of {SUIT_NAMES[card.suit]}">'
        f"{RANKS[card.rank]}<i>{SUIT_SYMBOLS[card.suit]}\ufe0e</i></span>"
        for card in cards
    )
    outlines = '<span class="card blank"></span>' * blanks
    return f'<span class="cards">{faces}{outlines}</span>'


def spot_html(groups: Mapping[str, Sequence[Card]]) -> str:
    """Some labelled rows of cards, side by side. Empty ones are left out."""
    rows = (f"<span>{label}{cards_html(cards)}</span>" for label, cards in groups.items() if cards)
    return f'<div class="spot">{"".join(rows)}</div>'
