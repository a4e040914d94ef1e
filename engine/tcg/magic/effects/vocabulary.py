"""The vocabulary for what a card does for your mana.

- Some *cards* are given by their type words, with `|` between alternatives: `basic forest|island`
  is a basic Forest or any Island. A word may start with `non`.
- *Mana* is a tuple with the colours that each mana can be. `("W", "U")` is a Signet's two mana, and
  `("WU",)` is a dual land's one. An empty string is mana that pays only a generic cost.
"""

from dataclasses import dataclass
from enum import IntEnum

EVERY_COLOUR = "WUBRG"
BASIC_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}
CHOSEN = "*"
"""In mana, the colour that is chosen as the card enters."""
NAMED_TYPE = "chosen"
"""In cards, the creature type that a land such as Cavern of Souls names."""
MANA_CREATURE = "mana-creature"
"""In cards, a creature that taps for mana."""

Mana = tuple[str, ...]


class Test(IntEnum):
    """What a `Need` asks."""

    CONTROL = 0  # You control at least so many of the cards.
    AT_MOST = 1  # You control at most so many of them.
    HOLD = 2  # You have one of them in your hand.
    BY_TURN = 3  # It is no later than this turn of yours.
    FRESH = 4  # The card entered on this turn.
    OPPONENTS = 5  # You have two or more opponents.


class Place(IntEnum):
    """Where a search puts the land that it finds."""

    HAND = 0
    UNTAPPED = 1
    TAPPED = 2


class Rest(IntEnum):
    """What happens to the cards that you look at and do not take."""

    AWAY = 0  # They go to the bottom, or to the graveyard.
    CHOOSE = 1  # Each stays on top or goes away, as with scry.
    STAY = 2  # They stay on top, in any order.
    STAY_OR_SHUFFLE = 3  # They all stay on top, or you shuffle.


class LeftOut(IntEnum):
    """How much of the text that bears on mana was not understood."""

    NOTHING = 0
    PART = 1  # An ability that could only help is left out, and the others are played.
    ALL = 2  # The card is not played.


@dataclass(frozen=True)
class Need:
    """A condition."""

    test: Test
    cards: str = ""
    count: int = 1


@dataclass(frozen=True)
class Tap:
    """A mana ability."""

    mana: Mana
    cost: str = ""  # the mana that it takes, as a filter land's does
    needs: tuple[Need, ...] = ()  # All of them must hold.
    only_for: str = ""  # the spells that it can pay for
    per: str = ""  # It makes its mana once for each of these cards that you control.
    once: bool = False  # whether it gets used up, as a Lotus Petal does
    at_once: bool = False  # whether it works without tapping, and so on the turn that it enters
    mirrors: bool = False  # whether it makes only the colours that your other lands make


@dataclass(frozen=True)
class Search:
    """A search of the library for one land."""

    cards: str
    to: Place
    untaps_if: tuple[Need, ...] = ()


@dataclass(frozen=True)
class Look:
    """A look at the top of the library. To draw two cards is to see two and take two."""

    sees: int
    takes: int = 0
    rest: Rest = Rest.AWAY
    cards: str = ""  # those that may be taken
    later: bool = False  # whether it is a draw that comes before your next turn


@dataclass(frozen=True)
class Effect:
    """What happens when a spell resolves, a permanent enters or an ability is used."""

    cost: str = ""  # any mana that it takes, apart from the card's own cost
    taps: bool = False  # whether the card has to be untapped
    sacrifices: int = 0  # lands of yours
    returns: int = 0  # lands of yours, to your hand
    searches: tuple[Search, ...] = ()
    looks: tuple[Look, ...] = ()
    discards: int = 0
    drops: int = 0  # more lands that you may play on this turn
    tapped_drops: int = 0  # the same, but they enter tapped
    adds: Mana = ()  # for this turn
    stores: Mana = ()  # for any turn, as Treasures do

    def __bool__(self) -> bool:
        """Whether it gives you anything."""
        gives = self.searches or self.looks or self.adds or self.stores
        return bool(gives or self.drops or self.tapped_drops)


NO_EFFECT = Effect()


@dataclass(frozen=True)
class Reading:
    """All that one card does for your mana."""

    face: int = 0  # the one that is played
    tapped: bool = False  # whether it enters tapped, or is a creature without haste
    untaps_if: tuple[Need, ...] = ()  # It enters untapped after all if any of these holds.
    taps: tuple[Tap, ...] = ()
    arrival: Effect = NO_EFFECT  # when it enters or resolves
    sacrificed: Effect = NO_EFFECT  # when you sacrifice it, as with a fetch land
    discarded: Effect = NO_EFFECT  # when you use it from your hand, as with cycling
    choices: str = ""  # the colours that can be chosen as it enters
    takes_type: bool = False  # whether it gets the basic land type of the chosen colour
    copies: bool = False  # whether it enters as a copy of a land
    grants: str = ""  # the colours that it lets all your lands make
    grants_types: bool = False  # whether they also get those colours' basic land types
    drops: int = 0  # more lands that you may play on every turn
    lasts: int = 0  # the turns on which it makes mana, if they are limited
    fleeting: bool = False  # whether you sacrifice it when you play another land
    reduced: bool = False  # whether it is usually cast for less than its printed cost
    surcharge: str = ""  # the least that must be paid beyond that cost, as with spree
    risky: bool = False  # whether it has text that is not understood and could be a drawback
    left_out: LeftOut = LeftOut.NOTHING
    sooner: bool = False  # whether what is left out could help before its printed cost can be paid

    @property
    def effects(self) -> tuple[Effect, Effect, Effect]:
        """Its effects when it is played, when it is sacrificed, and when it is discarded."""
        return self.arrival, self.sacrificed, self.discarded

    @property
    def works_in_play(self) -> bool:
        """Whether there is any use in playing it."""
        lasting = self.taps or self.grants or self.drops or self.copies
        return bool(lasting or self.arrival or self.sacrificed)


def matches(cards: str, words: frozenset[str]) -> bool:
    """Whether a card with these type words is one of `cards`.

    >>> matches("basic forest|island", frozenset({"land", "island", "mountain"}))
    True
    """
    return any(
        all(word[3:] not in words if word.startswith("non") else word in words for word in option)
        for option in map(str.split, cards.split("|"))
    )
