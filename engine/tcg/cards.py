"""What every game knows of a card. Each game adds its own facts in a subclass."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from .names import near_names

MAX_CARDS = 300
"""The most cards that a deck can have."""
MAX_NAME = 200
"""The most characters in the name of a card or a group."""

AnyCard = TypeVar("AnyCard", bound="Card")


@dataclass(frozen=True)
class Card:
    """The copies of one card in a deck."""

    name: str
    count: int = 1

    @property
    def full_name(self) -> str | None:
        """Its name in its game's index, or None if the index lacks it."""
        return self.name

    @property
    def kinds(self) -> Collection[str]:
        """Those of its game's kinds that it is."""
        return ()

    @property
    def caption(self) -> str:
        """A few words that say what it is."""
        return " ".join(sorted(self.kinds)).capitalize()


@dataclass(frozen=True)
class Unmatched:
    """A line that names no known card. Its cards are outside the deck until given a kind."""

    line: str
    name: str
    count: int
    numbered: str | None  # the card that its set and number point to
    known_names: Callable[[], Mapping[str, str]] = field(compare=False, repr=False)

    @cached_property
    def near(self) -> tuple[str, ...]:
        """The cards that were most likely meant."""
        close = near_names(self.name, self.known_names())
        return tuple(dict.fromkeys([self.numbered, *close] if self.numbered else close))

    def __str__(self) -> str:
        return self.line


def merged(cards: Iterable[AnyCard]) -> tuple[AnyCard, ...]:
    """Cards with those that are alike added together."""
    counts: Counter[AnyCard] = Counter()
    for card in cards:
        counts[replace(card, count=0)] += card.count
    return tuple(replace(card, count=count) for card, count in counts.items())
