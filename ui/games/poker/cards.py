"""Playing cards, drawn."""

from collections.abc import Iterable, Mapping, Sequence

from engine.poker import Card

from ...display.pieces import playing_card


def cards_html(cards: Iterable[Card], blanks: int = 0) -> str:
    """A row of cards in a four-colour deck, followed by the outlines of some still to come."""
    faces = "".join(playing_card(str(card)) for card in cards)
    outlines = '<span class="card blank"></span>' * blanks
    return f'<span class="cards">{faces}{outlines}</span>'


def spot_html(groups: Mapping[str, Sequence[Card]]) -> str:
    """Some labelled rows of cards, side by side. Empty ones are left out."""
    rows = (f"<span>{label}{cards_html(cards)}</span>" for label, cards in groups.items() if cards)
    return f'<div class="spot">{"".join(rows)}</div>'
