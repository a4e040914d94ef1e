"""Dealing the hands that people play, and showing cards in a question."""

from collections.abc import Collection, Iterable

import numpy as np

from ...drills import Dealer, Piece, Row
from ...once import once
from ..basics.cards import DECK, Card
from ..basics.combos import cards_of
from ..ranges.parsing import read_range

_PLAYED = (
    "22+, A2s+, K8s+, Q9s+, J8s+, T8s+, 97s+, 86s+, 75s+, 65s, 54s, A8o+, KTo+, QTo+, JTo, T9o"
)


@once
def _played_hands() -> list[tuple[Card, ...]]:
    return [cards_of(combo) for combo in np.flatnonzero(read_range(_PLAYED).by_combo).tolist()]


def played_hand(dealer: Dealer, taken: Collection[Card] = ()) -> tuple[Card, ...]:
    """A hand that often sees a flop, with none of the cards that are `taken`."""
    while True:
        hand = dealer.pick(_played_hands())
        if not any(card in taken for card in hand):
            return hand


def board_of(dealer: Dealer, size: int, taken: Collection[Card]) -> tuple[Card, ...]:
    """So many of the cards that are not `taken`."""
    return tuple(dealer.sample((card for card in DECK if card not in taken), size))


def card_row(label: str, cards: Iterable[Card]) -> Row:
    """Some cards under a label."""
    return Row(label, tuple(Piece("card", str(card)) for card in cards))
