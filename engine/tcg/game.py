"""What a card game declares. The core knows a game only through its `Game`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from .cards import Card
from .lists.lines import Listing

_COMMON_KINDS = (
    *("land", "nonland", "basic", "creature", "artifact", "enchantment", "instant", "sorcery"),
    *("sorceries", "planeswalker", "battle", "legend", "legendary", "monster", "spell", "trap"),
)


class Cards(NamedTuple):
    """A game's cards, and how a list's lines are matched to them."""

    read: Callable[["Game", Listing], Any]  # makes the `Deck` that a list gives
    example: str  # a line of such a list
    kinds: tuple[str, ...] = ()
    editable: tuple[str, ...] = ()  # the facts of a card that its deck's `edited` takes
    headers: str = ""  # the words that head a run of cards of one kind, with spaces between them
    find: Callable[[str], Card | None] = lambda name: None  # looks a name up in the index
    near: Callable[[str], tuple[str, ...]] = lambda name: ()  # what a misspelt name may mean
    known: Callable[[Listing], int] = lambda listing: 0  # how many lines name such a card
    certain: Callable[[Listing], bool] = lambda listing: False  # The list is of no other game.
    likely: Callable[[Listing], bool] = lambda listing: False  # asked if no index knows the list


class Starter(NamedTuple):
    """The card that an opening hand has to hold.

    Without one, the player either shuffles again, or has a random card of the hand swapped for a
    random starter from the deck.
    """

    name: str
    by_mulligan: bool  # and not by a swap


class Rules(NamedTuple):
    """A game's rules for building a deck and drawing from it."""

    hand: int
    first_player_draws: bool
    starter: Starter | None = None
    prizes: int = 0
    sizes: range | None = None  # of a legal deck, where all of the game's formats agree
    most_copies: int = 4


class Vocabulary(NamedTuple):
    """The words that a combination can use, beside the names of cards and groups."""

    classes: Callable[[Any], Mapping[str, set[int]]] = lambda deck: {}  # with their cards' places
    synonyms: Mapping[str, str] = {}
    hint: str = ""  # a sentence of Markdown that names a few of the classes
    example: Callable[[Any], str] = lambda deck: " and ".join(list(deck.counts)[:2])  # a query
    respelt: Callable[[str], str] = str  # writes a query's short forms as the classes' labels
    never_names: tuple[str, ...] = _COMMON_KINDS  # words that are not taken for part of a name


class Figure(NamedTuple):
    """A headline chance, with its name and a note that qualifies it.

    The note may quote a second figure, `beside`, in the place of `{chance}` or `{number}`.
    """

    name: str
    chance: Fraction
    note: str
    beside: Fraction = Fraction(0)


@dataclass(frozen=True, eq=False)
class Game:
    """Everything that sets one card game apart from the others."""

    code: str  # as `read_deck` takes it
    title: str
    cards: Cards
    rules: Rules
    vocabulary: Vocabulary
    figures: Callable[..., list[Figure]] = lambda deck, **options: []
