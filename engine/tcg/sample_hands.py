"""A sample hand, and how rare it is."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod

from ..errors import InputError, checked_seed
from ..method import Method
from ..pool import Progress, Runner
from .cards import Card
from .dealing import swap_weight
from .deck import Deck
from .odds import check_playable, check_prizes

RARE = Fraction(1, 20)
"""The share of deals, at either end, whose hands are called rare."""

_MOST_STATES = 60_000


@dataclass(frozen=True)
class Deal:
    """A kept hand and its prizes, one entry a copy."""

    hand: tuple[Card, ...]
    prizes: tuple[Card, ...]
    mulligans: int
    seed: int


@dataclass(frozen=True)
class Rarity:
    """Where a hand stands among all deals. A hand's *ways* are the deals with just its names.

    Where a starter is swapped in, deals are counted in the fewest equal parts that swaps allow.
    """

    ways: int
    deals: int  # all of them, or the kept ones
    distribution: dict[int, Fraction]  # the share of deals whose hand has each number of ways
    as_unlikely: Fraction  # the share whose hand has no more ways than this one
    as_likely: Fraction  # the share whose hand has no fewer
    method: Method

    @property
    def rare(self) -> bool:
        """Whether the hand is within 5% of either end."""
        return min(self.as_unlikely, self.as_likely) <= RARE


def deal(deck: Deck, seed: int = 0) -> Deal:
    """Shuffle, and get a starter in the game's own way. One seed always gives one deal."""
    check_playable(deck, given_kept=True)
    check_prizes(deck)
    # Only `random()` is promised to give the same numbers in every version of Python.
    shuffler = random.Random(checked_seed(seed))
    places = [place for place, card in enumerate(deck.cards) for _ in range(card.count)]
    hand, prizes, starter, mulligans = deck.rules.hand, deck.rules.prizes, deck.rules.starter, 0
    while True:
        order = sorted(places, key=lambda _: shuffler.random())
        if not starter or deck.starting.intersection(order[:hand]):
            break
        if not starter.by_mulligan:
            # The order is random, so the first card and the first starter are random ones.
            found = next(at for at, place in enumerate(order) if place in deck.starting)
            order[0], order[found] = order[found], order[0]
            break
        mulligans += 1
    cards = tuple(deck.cards[place] for place in order[: hand + prizes])
    return Deal(cards[:hand], cards[hand:], mulligans, seed)


def rarity(
    deck: Deck,
    hand: Iterable[Card | str],
    *,
    given_kept: bool = True,
    progress: Progress | None = None,
) -> Rarity:
    """The exact distribution of deals by their hand's chance, and this hand's place in it."""
    kept = check_playable(deck, given_kept)
    held = Counter(deck.named(card if isinstance(card, str) else card.name) for card in hand)
    ways = prod(comb(deck.counts.get(name, 0), copies) for name, copies in held.items())
    if held.total() != deck.rules.hand or not ways:
        raise InputError(f"A hand is {deck.rules.hand} cards that the deck holds.")
    runner = Runner(progress=progress)
    deals = _deals([(n, n) for n in deck.counts.values()], deck.rules.hand, runner.part(0, 0.5))
    if kept:  # Take away the deals that hold no starter.
        idle = [(n, n - deck.starting_copies(name)) for name, n in deck.counts.items()]
        deals -= _deals(idle, deck.rules.hand, runner.part(0.5, 0.5))
    if extra := swap_weight(deck):
        starters = sum(copies for name, copies in held.items() if deck.starting_copies(name))
        if not starters:
            raise InputError("This game never deals a hand with no card that can start.")
        ways *= extra.denominator + (extra.numerator if starters == 1 else 0)
        deals = _with_swaps(deck, deals, extra)
    total = deals.total()
    return Rarity(
        ways,
        total,
        distribution={key: Fraction(deals[key], total) for key in sorted(deals)},
        as_unlikely=Fraction(sum(count for key, count in deals.items() if key <= ways), total),
        as_likely=Fraction(sum(count for key, count in deals.items() if key >= ways), total),
        method=deck.method,
    )


def _with_swaps(deck: Deck, deals: Counter[int], extra: Fraction) -> Counter[int]:
    """The same deals, with each hand that has just one starter made likelier by `extra`."""
    idle = [(n, n) for name, n in deck.counts.items() if not deck.starting_copies(name)]
    just_one: Counter[int] = Counter()
    for ways, count in _deals(idle, deck.rules.hand - 1, Runner()).items():
        for copies in filter(None, map(deck.starting_copies, deck.counts)):
            just_one[ways * copies] += count * copies
    usual, swapped = extra.denominator, extra.denominator + extra.numerator
    weighted: Counter[int] = Counter()
    for part, weight in ((deals - just_one, usual), (just_one, swapped)):
        weighted.update({ways * weight: count * weight for ways, count in part.items()})
    return weighted


def _deals(names: list[tuple[int, int]], hand: int, runner: Runner) -> Counter[int]:
    """Deals by their hand's ways, for names given as (copies, copies that may be dealt)."""
    by_size: list[Counter[int]] = [Counter({1: 1})] + [Counter() for _ in range(hand)]
    for done, (copies, allowed) in enumerate(names):
        runner.report(done / len(names))
        for size in range(hand, 0, -1):  # Downwards, so that a name is not taken from twice.
            for taken in range(1, min(allowed, size) + 1):
                factor, choices = comb(copies, taken), comb(allowed, taken)
                for ways, deals in by_size[size - taken].items():
                    by_size[size][ways * factor] += deals * choices
        if len(by_size[hand]) > _MOST_STATES:
            raise InputError("This deck has too many different counts to rank its hands.")
    return by_size[hand]
