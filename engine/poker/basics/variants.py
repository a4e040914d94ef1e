"""The kinds of poker, each declared by its deck and by what beats what."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ...errors import one_of
from .cards import DECK, Card, mask_of

CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "trips",
    "straight",
    "flush",
    "full_house",
    "quads",
    "straight_flush",
)
"""Every category of hand, from the weakest to the strongest in Hold'em."""

ACE = 12
OMAHA_SIZES = (4, 5, 6)
"""The numbers of cards that an Omaha hand can have."""


@dataclass(frozen=True, repr=False)
class Variant:
    """One kind of poker."""

    code: str
    name: str
    ranks: range = range(13)  # those in its deck, each in four suits
    categories: tuple[str, ...] = CATEGORIES  # from the weakest to the strongest
    omaha: bool = False  # four to six hole cards, of which exactly two play
    hi_lo: bool = False  # half of the pot goes to the best low, eight or better

    @property
    def straights(self) -> list[tuple[int, ...]]:
        """Each straight from its top card down, the lowest first. The ace also plays low.

        >>> HOLDEM.straights[0], len(HOLDEM.straights), len(SHORT_DECK.straights)
        ((3, 2, 1, 0, 12), 10, 6)
        """
        ladder = (ACE, *self.ranks)
        return [ladder[low : low + 5][::-1] for low in range(len(ladder) - 4)]

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """Its cards, the lowest first."""
        return tuple(card for card in DECK if card.rank in self.ranks)

    @cached_property
    def missing(self) -> int:
        """The mask of the cards that are taken out of a full deck."""
        return mask_of(DECK) ^ mask_of(self.deck)

    @property
    def short(self) -> bool:
        """Whether the twos to fives are taken out."""
        return bool(self.missing)

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], "Variant"], tuple[str]]:
        """A copy from another process is this very object, since variants are compared by `is`."""
        return variant_named, (self.code,)


_SIX_UP = range(4, 13)
_WEAK, _STRONG = CATEGORIES[:3], ("full_house", "flush", "quads", "straight_flush")

HOLDEM = Variant("holdem", "Hold'em")
OMAHA = Variant("omaha", "Omaha", omaha=True)
OMAHA_HI_LO = Variant("omaha_hi_lo", "Omaha hi/lo", omaha=True, hi_lo=True)
SHORT_DECK = Variant("short_deck", "Short deck", _SIX_UP, (*_WEAK, "trips", "straight", *_STRONG))
SHORT_DECK_TRIPS = Variant(
    "short_deck_trips",
    "Short deck, trips beat a straight",
    _SIX_UP,
    (*_WEAK, "straight", "trips", *_STRONG),
)

GAMES = {game.code: game for game in (HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK, SHORT_DECK_TRIPS)}


def variant_named(game: object) -> Variant:
    """The variant with this code."""
    return GAMES[one_of(game, tuple(GAMES), "game")]
