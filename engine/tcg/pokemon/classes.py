"""The classes of Pokémon card that a combination can name: kinds and roles."""

from collections import defaultdict
from collections.abc import Iterator

from .cards import BASIC_ENERGY, KINDS, ROLES, PokemonCard
from .deck import PokemonDeck

SYNONYMS = {"Basic Pokémon": "Basic", "Energies": "Energy", "Pokémon Tool": "Tool"} | {
    role: f"{role} card" for role in ROLES
}

_TRAINERS = ("supporter", "item", "tool", "stadium")
_LABELS = (
    *(kind.capitalize() for kind in KINDS),
    *("Pokémon", "Trainer", "Starter", "Basic Energy", "Special Energy", "ACE SPEC"),
    *(f"{role} {noun.capitalize()}" for role in ROLES for noun in (*_TRAINERS, "trainer")),
    *(f"{role} card" for role in ROLES),
)


def classes(deck: PokemonDeck) -> dict[str, set[int]]:
    """Each class, with the places of its cards."""
    found = defaultdict(set, Starter=set(deck.starting))
    for place, card in enumerate(deck.cards):
        for label in _labels_of(card):
            found[label].add(place)
    return {label: found[label] for label in _LABELS}


def example(deck: PokemonDeck) -> str:
    """A combination from the deck: its first card, with either of two draw Supporters."""
    names = list(deck.counts)
    draw = [card.name for card in deck.cards if card.kind == "supporter" and "draw" in card.roles]
    if names and len(draw) > 1:
        return f"{names[0]} and ({draw[0]} or {draw[1]})"
    return " and ".join(names[:2])


def _labels_of(card: PokemonCard) -> Iterator[str]:
    nouns = [card.kind.capitalize()] + (["Trainer"] if card.kind in _TRAINERS else [])
    yield from nouns
    yield from (f"{role} {noun}" for role in card.roles for noun in (*nouns, "card"))
    if card.kind in ("basic", "evolution"):
        yield "Pokémon"
    if card.kind == "energy":
        yield "Basic Energy" if card.name in BASIC_ENERGY else "Special Energy"
    if card.ace_spec:
        yield "ACE SPEC"
