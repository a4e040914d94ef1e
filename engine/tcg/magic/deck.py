"""A Magic deck, and what makes it one of Commander."""

from dataclasses import dataclass, replace
from typing import Self

from ...errors import InputError
from ...wording import quote
from ..deck import Deck
from ..game import Rules
from .cards import MagicCard

COMMANDER_DECK = 100


@dataclass(frozen=True)
class MagicDeck(Deck):
    """A Magic deck, with any commanders that it has."""

    cards: tuple[MagicCard, ...]
    commanders: tuple[MagicCard, ...] = ()  # They are among the cards set aside.

    @property
    def is_commander(self) -> bool:
        """Whether this is a Commander deck: 99 cards, or 98 beside two commanders."""
        return COMMANDER_DECK - (2 if len(self.commanders) > 1 else 1) <= self.size < COMMANDER_DECK

    @property
    def lacks_commander(self) -> bool:
        """Whether it has 100 cards, none of which is marked as its commander."""
        return self.size == COMMANDER_DECK and "commander" not in self.set_aside

    @property
    def title(self) -> str:
        """Magic, or Commander."""
        return "Commander" if self.is_commander else super().title

    @property
    def rules(self) -> Rules:
        """How a game with it opens. In Commander, the first player draws too."""
        usual = super().rules
        return usual._replace(first_player_draws=True) if self.is_commander else usual

    @property
    def warnings(self) -> tuple[str, ...]:
        """A reminder to pick a commander, where the deck seems to lack one."""
        reminder = "If one of these 100 cards is your commander, pick it."
        return (reminder,) if self.lacks_commander else ()

    def edited(self, name: str, *, count: int | None = None, makes: str | None = None) -> Self:
        """A copy with one card changed. `makes="UB"` marks it as a land of those colours."""
        name, deck = self.named(name), super().edited(name, count=count)
        if makes is None:
            return deck
        cards = (card.as_a_land(makes) if card.name == name else card for card in deck.cards)
        return replace(deck, cards=tuple(cards))

    def with_commander(self, name: str) -> Self:
        """A copy in which one copy of a card is set aside as a commander."""
        if (name := self.named(name)) not in self.counts:
            raise InputError(f"{quote(name)} is not a Magic card of this deck.", "commander")
        leader = replace(next(card for card in self.cards if card.name == name), count=1)
        return replace(
            self.edited(name, count=self.counts[name] - 1),
            commanders=(*self.commanders, leader),
            set_aside=self.set_aside | {"commander": self.set_aside.get("commander", 0) + 1},
        )


def of_magic(deck: Deck) -> MagicDeck:
    """The deck, if it is one of Magic. Any other is refused."""
    if not isinstance(deck, MagicDeck):
        raise InputError(f"This is read as a list of {deck.title}. Mana is counted for Magic.")
    return deck
