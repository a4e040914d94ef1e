"""Exact chances for a deck: its headline, any combination, and each card."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import starmap
from math import comb
from typing import Any

from ..distribution import Distribution
from ..errors import InputError, whole_number
from ..method import Method
from ..pool import Progress
from ..queries.conditions import Condition
from ..queries.counting import draws_meeting
from .dealing import mean_weight, missing
from .deck import Deck
from .game import Figure
from .query import parse_query


@dataclass(frozen=True)
class Chance:
    """The chance of a combination."""

    probability: Fraction
    by_draws: tuple[Fraction, ...]  # after 0, 1, ... `draws` cards
    query: str  # as it was understood
    method: Method


@dataclass(frozen=True)
class Prized:
    """How many copies of a card are among the prizes."""

    name: str
    count: int  # in the deck
    copies: Distribution  # among the prizes
    method: Method

    @property
    def distribution(self) -> tuple[Fraction, ...]:
        """The chance that no copy is prized, that one is, and so on up to every copy."""
        return tuple(map(self.copies.probability, range(self.count + 1)))

    def at_least(self, copies: int) -> Fraction:
        """The chance that this many copies or more are prized."""
        return self.copies.at_least(whole_number(copies, "copies", low=0, high=999))


@dataclass(frozen=True)
class CardOdds:
    """The figures for one name."""

    name: str
    count: int
    by_draws: tuple[Fraction, ...]  # of seeing a copy, after 0, 1, ... cards
    only_starter: Fraction | None  # that no other name can start; None if this one cannot
    prized: Prized | None  # None where there are no prizes
    method: Method


def chance(
    deck: Deck,
    query: str,
    *,
    draws: int = 0,
    given_kept: bool = True,
    progress: Progress | None = None,
) -> Chance:
    """The chance that the opening hand and `draws` more cards hold a combination.

    >>> from . import read_deck
    >>> deck = read_deck("4 Dreepy\\n4 Iono\\n52 Fire Energy")
    >>> round(float(chance(deck, "Iono", given_kept=False).probability), 4)
    0.3995
    """
    kept = check_playable(deck, given_kept)
    draws = whole_number(draws, "draws", low=0, high=deck.size - deck.rules.hand)
    question = parse_query(deck, query)
    by_draws = chances(deck, question.condition, draws, kept, progress)
    return Chance(by_draws[-1], tuple(by_draws), question.text, deck.method)


def card_odds(deck: Deck, *, draws: int = 0, given_kept: bool = True) -> tuple[CardOdds, ...]:
    """Each name's chances of being seen, of being the only starter and of being prized."""
    kept = check_playable(deck, given_kept)
    hand, size, starters = deck.rules.hand, deck.size, deck.starters
    draws = whole_number(draws, "draws", low=0, high=size - hand)
    has_prizes = deck.rules.prizes and size >= hand + deck.rules.prizes

    def weight(starting: int, among: int) -> Fraction:
        return mean_weight(deck, starting, among) if kept else Fraction(1)

    counted_share = weight(starters, size)

    @cache
    def odds(count: int, starting: int) -> CardOdds:
        """Names with as many copies, and as many that can start, have the same figures."""
        others = starters - starting
        not_opened = missing(count, size, hand) * weight(others, size - count)
        missed = (not_opened * missing(count, size - hand, more) for more in range(draws + 1))
        alone = missing(others, size, hand) * mean_weight(deck, starting, size - others)
        return CardOdds(
            "",
            count,
            by_draws=tuple(1 - chance / counted_share for chance in missed),
            only_starter=alone / counted_share if starting else None,
            prized=in_prizes(deck, "", count, starting, kept) if has_prizes else None,
            method=deck.method,
        )

    def named(name: str, count: int) -> CardOdds:
        same = odds(count, deck.starting_copies(name))
        return replace(same, name=name, prized=same.prized and replace(same.prized, name=name))

    return tuple(starmap(named, deck.counts.items()))


def opening_figures(deck: Deck, **options: Any) -> list[Figure]:
    """The headline chances of a deck's own game, or `copy_figures` where it has none.

    `options` are those that the game's figures take: `given_kept`, `keep` or `pots`.

    >>> from . import read_deck
    >>> opening_figures(read_deck("24 Island\\n36 Opt"))[0].name
    '2 to 4 lands in seven'
    """
    check_playable(deck, given_kept=True)
    return deck.definition.figures(deck, **options) or copy_figures(deck)


def copy_figures(deck: Deck) -> list[Figure]:
    """The chance, over all shuffles, of opening with any given one-of, two-of and so on.

    Where a starter is swapped into the hand, the figures are for cards that are not starters.
    """
    swaps = check_playable(deck, given_kept=False)
    hand, words = deck.rules.hand, ("one", "two", "three", "four")[: deck.rules.most_copies]
    if swaps and (starter := deck.rules.starter):
        return [
            Figure(
                f"Any given {word}-of that is not a {starter.name}",
                1 - missing(n, deck.size, hand) * mean_weight(deck, deck.starters, deck.size - n),
                f"in a hand of {hand}",
            )
            for n, word in enumerate(words[: deck.size - deck.starters], start=1)
        ]
    return [
        Figure(f"Any given {word}-of", 1 - missing(n, deck.size, hand), f"in a hand of {hand}")
        for n, word in enumerate(words, start=1)
    ]


def check_playable(deck: Deck, given_kept: bool) -> bool:
    """Refuse a deck that cannot be dealt. Returns whether only hands with a starter count."""
    if not isinstance(deck, Deck):
        raise InputError("Give a deck from read_deck, not its text.")
    deck.check_size()
    starter = deck.rules.starter
    if not starter or (starter.by_mulligan and not given_kept):
        return False
    if not deck.starters:
        mulligans = "every hand is a mulligan and " if starter.by_mulligan else ""
        mend = "Match its other lines, or give them a kind" if deck.unmatched else "Add one"
        raise InputError(
            f"This deck has no {starter.name} to start with, so {mulligans}no game can begin. "
            f"{mend}."
        )
    return True


def check_prizes(deck: Deck) -> None:
    """Refuse a deck too small to set up."""
    if deck.size < (needed := deck.rules.hand + deck.rules.prizes):
        raise InputError(f"A hand and prizes take {needed} cards; this deck has only {deck.size}.")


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
            weight = mean_weight(deck, starters, seen) if given_kept else 1
            results[seen - hand] += Fraction(ways, comb(deck.size, seen)) * weight
    counted_share = mean_weight(deck, deck.starters, deck.size) if given_kept else 1
    return [chance / counted_share for chance in results]


def in_prizes(deck: Deck, name: str, count: int, starting: int, kept: bool) -> Prized:
    """How many are prized of `count` copies, of which `starting` make a hand one to keep."""
    hand, prizes, size = deck.rules.hand, deck.rules.prizes, deck.size
    ways = [0] * (count + 1)
    idle = count - starting
    for held in range(min(count, hand) + 1):
        hands = comb(count, held) * comb(size - count, hand - held)
        if kept:
            hands -= comb(idle, held) * comb(size - deck.starters - idle, hand - held)
        left = count - held
        for copies in range(min(left, prizes) + 1 if hands else 0):
            ways[copies] += hands * comb(left, copies) * comb(size - hand - left, prizes - copies)
    return Prized(name, count, Distribution.of(dict(enumerate(ways))), deck.method)
