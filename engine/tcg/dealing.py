"""How much each opening hand counts, where a hand has to hold a starter.

A hand with no starter counts for nothing. After mulligans, all the other hands count alike. Where a
starter is swapped in instead, a hand with exactly one can also come about by a swap, and so counts
for more. Either way, the rest of the deck is in a random order.
"""

from fractions import Fraction
from math import comb

from .deck import Deck


def missing(copies: int, among: int, drawn: int) -> Fraction:
    """The chance that none of some copies is among the cards drawn."""
    return Fraction(comb(max(0, among - copies), drawn), comb(among, drawn))


def swap_weight(deck: Deck) -> Fraction:
    """How much more than 1 a hand with exactly one starter counts.

    The card swapped out was any of the deck's other cards that cannot start. Each such deal leads
    to this hand if that card is picked from the hand, and this starter from the deck.
    """
    starter, hand = deck.rules.starter, deck.rules.hand
    if not starter or starter.by_mulligan:
        return Fraction(0)
    return Fraction(max(0, deck.size - deck.starters - (hand - 1)), hand * deck.starters)


def mean_weight(deck: Deck, starters: int, among: int) -> Fraction:
    """How much a hand counts on average, if it is any of `among` cards with so many starters."""
    hand = deck.rules.hand
    if among < hand:
        return Fraction(0)
    just_one = Fraction(starters * comb(max(0, among - starters), hand - 1), comb(among, hand))
    return 1 - missing(starters, among, hand) + swap_weight(deck) * just_one
