"""Made-up hands in PokerStars's format, from players whose ranges are known."""

import random
from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from ...jit import Array
from ..basics.cards import DECK, Card
from ..basics.chen import CLASS_SCORES
from ..basics.combos import CLASS_OF, CLASSES, COMBO_OF
from ..basics.ranking import best_five
from .posterior import logistic, pinned
from .similarity import strength

HERO = "Hero"
"""The generated player whose cards are always known."""

_SUITED, _ACES, _PAIRS = np.array(
    [[name[2:] == "s", name[0] == "A", len(name) == 2] for name in CLASSES]
).T
_STYLES: dict[str, tuple[Callable[[], Array], float, float]] = {
    # How each likes every class, and the shares of hands that they raise and play.
    "Loves_suited": (lambda: 1.5 * strength() + 5.0 * _SUITED, 0.24, 0.34),
    "Any_ace": (lambda: 2.0 * strength() + 5.0 * _ACES, 0.2, 0.3),
    "Loose_caller": (lambda: 1.5 * strength() + 1.0 * _SUITED, 0.08, 0.55),
    "Pairs_first": (lambda: 3.0 * strength() + 5.0 * _PAIRS, 0.1, 0.14),
    "By_the_book": (lambda: 1.2 * CLASS_SCORES, 0.18, 0.24),
    HERO: (lambda: 1.0 * CLASS_SCORES + strength(), 0.2, 0.27),
}
PLAYERS = tuple(_STYLES)
"""The names of the generated players, which say what their habits are."""

_STREETS = (("FLOP", 3), ("TURN", 4), ("RIVER", 5))


@cache
def habits(player: str) -> tuple[Array, Array]:
    """By class, how often a player raises first in, and how often they play at all."""
    liking, raises, plays = _STYLES[player]
    log_odds = liking() + 4 * np.maximum(strength() - 1.2, 0)  # Everybody likes the best hands.
    return logistic(pinned(log_odds, raises)), logistic(pinned(log_odds, plays))


def generated_hands(count: int, seed: int = 0) -> Iterator[str]:
    """The text of each hand at a table of six. After the flop, one bet is made or none."""
    rng = random.Random(seed)
    for number in range(count):
        yield "\n".join(_lines(rng, seed * 10**7 + number + 1)) + "\n\n\n"


def _written(cards: list[Card]) -> str:
    return f"[{' '.join(map(str, cards))}]"


def _lines(rng: random.Random, number: int) -> Iterator[str]:
    button = number % len(PLAYERS)
    order = [PLAYERS[(button + 3 + step) % len(PLAYERS)] for step in range(len(PLAYERS))]
    deck = rng.sample(DECK, 5 + 2 * len(PLAYERS))
    cards = {name: [deck.pop(), deck.pop()] for name in order}
    classes = {name: CLASS_OF[COMBO_OF[a.number, b.number]] for name, (a, b) in cards.items()}
    yield f"PokerStars Hand #{number}:  Hold'em No Limit (1/2) - 2026/01/01 12:00:00 ET"
    yield f"Table 'Generated' 6-max (Play Money) Seat #{button + 1} is the button"
    yield from (f"Seat {seat}: {name} (200 in chips)" for seat, name in enumerate(PLAYERS, start=1))
    yield f"{order[-2]}: posts small blind 1\n{order[-1]}: posts big blind 2"
    yield f"*** HOLE CARDS ***\nDealt to {HERO} {_written(cards[HERO])}"
    paid = dict.fromkeys(order, 0) | {order[-2]: 1, order[-1]: 2}
    staying = order.copy()
    yield from _before_flop(rng, classes, staying, paid)
    if len(staying) > 1:
        yield from _after_flop(rng, classes, staying, deck)
    yield "*** SUMMARY ***"
    for seat, name in enumerate(PLAYERS, start=1):
        fate = "folded" if name not in staying else "collected"
        if name in staying and len(staying) > 1:
            fate = (
                f"showed {_written(cards[name])} with {best_five(cards[name] + deck).name.lower()}"
            )
        yield f"Seat {seat}: {name} {fate}"


def _before_flop(
    rng: random.Random, classes: dict[str, int], staying: list[str], paid: dict[str, int]
) -> Iterator[str]:
    waiting, level = staying.copy(), 2
    while waiting and len(staying) > 1:
        name, luck = waiting.pop(0), rng.random()
        raises, plays = (habit[classes[name]] for habit in habits(name))
        if level <= 6 and paid[name] <= 2 and luck < (raises if level == 2 else raises**8 / 2):
            yield f"{name}: raises {2 * level} to {3 * level}"
            level *= 3
            at = staying.index(name)
            waiting = staying[at + 1 :] + staying[:at]
        elif paid[name] == level:
            yield f"{name}: checks"
        elif luck < plays:
            yield f"{name}: calls {level - paid[name]}"
        else:
            yield f"{name}: folds"
            staying.remove(name)
        paid[name] = level


def _after_flop(
    rng: random.Random, classes: dict[str, int], staying: list[str], board: list[Card]
) -> Iterator[str]:
    for street, size in _STREETS:
        yield f"*** {street} *** {_written(board[:size])}"
    bettor = rng.choice(staying)
    yield f"{bettor}: bets 10"
    for name in [name for name in staying if name != bettor]:
        if rng.random() < 0.5 + 0.1 * strength()[classes[name]]:
            yield f"{name}: calls 10"
        else:
            yield f"{name}: folds"
            staying.remove(name)
