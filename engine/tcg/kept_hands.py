"""The chance that a hand meets a condition, allowing for the hands that are mulliganed."""

from fractions import Fraction
from math import comb

from ..pool import Progress
from ..queries.conditions import Condition
from ..queries.counting import draws_meeting
from .deck import Deck


def keep_chance(deck: Deck) -> Fraction:
    """The chance that a shuffle's hand holds a starter."""
    hand = deck.rules.hand
    return 1 - Fraction(comb(deck.size - deck.starters, hand), comb(deck.size, hand))


def chances(
    deck: Deck, condition: Condition, draws: int, given_kept: bool, progress: Progress | None = None
) -> list[Fraction]:
    """The chance of meeting a condition with the opening hand and 0, 1, ... `draws` more cards."""
    hand = deck.rules.hand
    starting = deck.starting if given_kept else frozenset()
    hands = draws_meeting(
        condition, [card.count for card in deck.cards], hand + draws, starting, progress
    )
    results = [Fraction(0)] * (draws + 1)
    for (seen, starters), ways in hands.items():
        if seen >= hand:
            # Any `hand` of the cards seen are equally likely to have come first.
            kept = 1 - Fraction(comb(seen - starters, hand), comb(seen, hand)) if given_kept else 1
            results[seen - hand] += Fraction(ways, comb(deck.size, seen)) * kept
    return [chance / keep_chance(deck) for chance in results] if given_kept else results
