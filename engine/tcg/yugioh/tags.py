"""The tags that a player gives their cards, and the headline chances that follow from them."""

from ..deck import Deck
from ..game import Figure
from ..odds import chance
from .cards import KINDS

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


def figures(deck: Deck) -> list[Figure]:
    """Those combinations in five cards and in six. With no tags, each kind of card instead."""
    queries = tagged_queries(deck) or {f"A {kind}": kind for kind in KINDS if deck.count(kind)}
    draws = min(1, deck.size - deck.rules.hand)
    found = {name: chance(deck, query, draws=draws).by_draws for name, query in queries.items()}
    note = "going first; {chance} going second"
    return [Figure(name, by_draws[0], note, by_draws[-1]) for name, by_draws in found.items()]
