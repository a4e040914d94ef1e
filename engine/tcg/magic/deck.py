"""A Magic deck, and what makes it one of Commander."""

from dataclasses import dataclass, replace
from typing import Self

from ...errors import InputError
from ...wording import quote
from ..deck import Deck
from ..game import Rules
from ..names import name_key
from .cards import UNMARKED, MagicCard, Marks
from .marking import marked

COMMANDER_DECK = 100
_WHILE_TUNING = range(90, 111)
"""The sizes at which a list, with any commanders, is taken for a Commander deck."""


@dataclass(frozen=True)
class MagicDeck(Deck):
    """A Magic deck, with any commanders that it has."""

    cards: tuple[MagicCard, ...]
    commanders: tuple[MagicCard, ...] = ()  # They are among the cards set aside.
    other_format: bool = False  # whether it is not Commander despite its size, as in Gladiator

    @property
    def is_commander(self) -> bool:
        """Whether this is a Commander deck: one of about 100 cards, with any commanders."""
        return self._is_near_100 and not self.other_format

    @property
    def can_take_commander(self) -> bool:
        """Whether it has about 100 cards, none of which is marked as its commander."""
        return self._is_near_100 and not self.commanders

    @property
    def all_cards(self) -> list[MagicCard]:
        """Its commanders, and then the cards of which it has at least one copy."""
        return [card for card in (*self.commanders, *self.cards) if card.count]

    @property
    def _is_near_100(self) -> bool:
        return self.size + len(self.commanders) in _WHILE_TUNING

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
        """A reminder to pick a commander, or to bring a Commander deck back to 100 cards."""
        whole = self.size + len(self.commanders)
        if not self.is_commander:
            return ()
        if self.commanders and whole != COMMANDER_DECK:
            leaders = "commander" if len(self.commanders) == 1 else "commanders"
            return (f"With its {leaders}, this deck has {whole} cards, not {COMMANDER_DECK}.",)
        if not self.commanders and whole >= COMMANDER_DECK:
            return (f"If one of these {whole} cards is your commander, pick it.",)
        return ()

    def draws_possible(self, turn: int, going_first: bool) -> int:
        """The cards drawn by a turn, for as long as the library lasts."""
        return min(self.draws_by(turn, going_first=going_first), self.size - self.rules.hand)

    def edited(
        self,
        name: str,
        *,
        count: int | None = None,
        plays: str | None = None,
        makes: str | None = None,
        cost: str | None = None,
    ) -> Self:
        """A copy with one card changed.

        `plays` is one of `PLAYS`, and `cost` is what the card usually costs. `makes="UB"` gives its
        colours, and with no `plays` it marks the card as an untapped land.
        """
        name, marks = self.named(name), Marks(plays, makes, cost)
        deck = self if count is None else super().edited(name, count=count)
        if marks == UNMARKED:
            return deck

        def changed(cards: tuple[MagicCard, ...]) -> tuple[MagicCard, ...]:
            return tuple(marked(card, marks) if card.name == name else card for card in cards)

        return replace(deck, cards=changed(deck.cards), commanders=changed(deck.commanders))

    def find(self, text: str) -> str | None:
        """The name of the card or commander that `text` spells, or None if there is none."""
        leaders = (card.name for card in self.commanders if name_key(card.name) == name_key(text))
        return super().find(text) or next(leaders, None)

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
