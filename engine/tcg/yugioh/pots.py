"""The Pot cards and Upstart Goblin: what each does, and what it rules out."""

from typing import NamedTuple

from ..deck import Deck

DESIRES, EXTRAVAGANCE, PROSPERITY = "Pot of Desires", "Pot of Extravagance", "Pot of Prosperity"
DUALITY, UPSTART = "Pot of Duality", "Upstart Goblin"


class Pot(NamedTuple):
    """What a card does, and which Pots cannot be played after it in the same turn."""

    cards: int  # those that it draws, or that it shows for one to be taken
    rules_out: frozenset[str]
    restriction: str
    banishes: int = 0


_DRAWING = frozenset({DESIRES, EXTRAVAGANCE, UPSTART})
POTS = {
    DESIRES: Pot(
        2,
        frozenset({DESIRES, EXTRAVAGANCE, PROSPERITY}),
        "It banishes the top ten cards and draws two, once a turn.",
        banishes=10,
    ),
    EXTRAVAGANCE: Pot(
        2,
        _DRAWING | {PROSPERITY},
        "It draws two for six cards of the Extra Deck. It has to be played first, and nothing else "
        "can draw after it.",
    ),
    PROSPERITY: Pot(
        6,
        _DRAWING | {PROSPERITY},
        "It takes one of the top six for six cards of the Extra Deck, once a turn, and halves your "
        "damage. Nothing can draw in the same turn.",
    ),
    DUALITY: Pot(
        3,
        frozenset({DUALITY, EXTRAVAGANCE}),
        "It takes one of the top three, once a turn. You cannot Special Summon in that turn.",
    ),
    UPSTART: Pot(
        1,
        frozenset({EXTRAVAGANCE, PROSPERITY}),
        "It draws one, and your opponent gains 1,000 LP.",
    ),
}
"""The cards that `chance_with_pots` can play, by name."""


def pots_in(deck: Deck) -> list[str]:
    """The names of the cards in `POTS` that a deck holds."""
    held = {card.full_name for card in deck.cards if card.count}
    return [name for name in POTS if name in held]
