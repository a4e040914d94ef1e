"""The tags that a player gives their cards, and the headline chances that follow from them."""

from collections.abc import Collection

from ..deck import Deck
from ..game import Figure
from .cards import KINDS
from .first_turn import chance_with_pots
from .pots import POTS, pots_in

TAGS = {
    "Starters": "Cards that start your combo alone",
    "Extenders": "Cards that carry it on",
    "Hand traps": "Hand traps",
    "Bricks": "Cards that you do not want to draw",
}
"""The names of the groups that the headline chances ask about, with what belongs in each."""

_HEADLINES = {
    "A starter": ("Starters",),
    "A starter and an extender": ("Starters", "Extenders"),
    "A hand trap": ("Hand traps",),
    "A starter and a hand trap": ("Starters", "Hand traps"),
    "A brick": ("Bricks",),
}


def tagged_queries(deck: Deck) -> dict[str, str]:
    """The combinations that a deck's tags allow, such as a starter and an extender, by name.

    A card with two tags fills only one place in a combination.
    """
    tagged = deck.groups.keys()
    allowed = {name: tags for name, tags in _HEADLINES.items() if set(tags) <= tagged}
    return {name: " and another ".join(tags) for name, tags in allowed.items()}


def figures(deck: Deck, pots: Collection[str] = tuple(POTS)) -> list[Figure]:
    """Those combinations going first and second. With no tags, each kind of card instead.

    Any of `pots` that the deck holds are played for a combination that needs a starter.
    """
    queries = tagged_queries(deck) or {f"A {kind}": kind for kind in KINDS if deck.count(kind)}
    held, found = [name for name in pots_in(deck) if name in pots], []
    for name, query in queries.items():
        played = held if query.startswith("Starters") else []
        first, second = (
            chance_with_pots(deck, query, going_first=going_first, pots=played).probability
            for going_first in (True, False)
        )
        how = ", playing Pots" if played else ""
        found.append(Figure(name, first, f"going first{how}; {{chance}} going second", second))
    return found
