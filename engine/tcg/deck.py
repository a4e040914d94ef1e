"""A deck of any game, and the edits that can be made to one."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import comb
from typing import Self

from ..errors import InputError, bounded_text, one_of, whole_number
from ..method import Method
from ..wording import listed, quote
from .cards import MAX_CARDS, MAX_NAME, Card, Unmatched, merged
from .game import Game, Rules
from .names import name_key, near_names

MAX_HAND = 15
"""The most cards in an opening hand."""
MAX_GROUPS = 30

_RESERVED = {"and", "or", "not", "no", "of"}


@dataclass(frozen=True)
class Deck:
    """The cards that are drawn from. `read_deck` makes one, of its game's own subclass.

    Printings of one name are one `Card`, unless they differ in a fact that the odds depend on.
    """

    definition: Game = field(repr=False)
    cards: tuple[Card, ...]
    notes: tuple[str, ...] = ()  # what was assumed in reading the list
    set_aside: dict[str, int] = field(default_factory=dict, hash=False)  # sideboard, extra, ...
    unmatched: tuple[Unmatched, ...] = ()
    groups: dict[str, frozenset[str]] = field(default_factory=dict, hash=False)
    own_rules: Rules | None = None  # from `with_opening`

    def __post_init__(self) -> None:
        if (total := self.listed_size) > MAX_CARDS:
            raise InputError(f"A deck can have at most {MAX_CARDS} cards; this has {total:,}.")

    @property
    def game(self) -> str:
        """The code of its game, as `read_deck` takes it."""
        return self.definition.code

    @property
    def title(self) -> str:
        """The name of its game, or of its format where that has rules of its own."""
        return self.definition.title

    @property
    def rules(self) -> Rules:
        """How a game with it opens."""
        return self.own_rules or self.definition.rules

    @cached_property
    def size(self) -> int:
        """The number of cards that the figures are over."""
        return sum(card.count for card in self.cards)

    @property
    def listed_size(self) -> int:
        """The number of cards, with those on unmatched lines."""
        return self.size + sum(line.count for line in self.unmatched)

    @property
    def method(self) -> Method:
        """The label for any figure that is counted over its opening hands."""
        hands = comb(self.size, self.rules.hand)
        return Method(kind="exact", algorithm="binomials", outcomes=hands)

    @property
    def unknown(self) -> tuple[str, ...]:
        """The cards that are counted although their game's index lacks them."""
        return tuple(card.name for card in self.cards if card.count and not card.full_name)

    @property
    def counts(self) -> dict[str, int]:
        """The copies of each name, in the list's order."""
        counts: Counter[str] = Counter()
        for card in self.cards:
            counts[card.name] += card.count
        return dict(+counts)

    @property
    def starting(self) -> frozenset[int]:
        """The places in `cards` of those that make a hand one to keep, if the game needs one."""
        return frozenset()

    @property
    def starters(self) -> int:
        """The number of cards that make a hand one to keep."""
        return sum(self.cards[place].count for place in self.starting)

    @property
    def warnings(self) -> tuple[str, ...]:
        """Ways in which the deck breaks its game's rules. The figures hold regardless."""
        sizes = self.rules.sizes
        if not sizes or self.listed_size in sizes:
            return ()
        legal = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        return (f"This deck has {self.listed_size} cards, not {legal}.",)

    def count(self, kind: str) -> int:
        """The number of cards of one of its game's kinds, such as "supporter" or "land"."""
        if kinds := self.definition.cards.kinds:
            one_of(kind, kinds, "kind")
        return sum(card.count for card in self.cards if kind in card.kinds)

    def starting_copies(self, name: str) -> int:
        """The copies of a name that make a hand one to keep."""
        return sum(self.cards[at].count for at in self.starting if self.cards[at].name == name)

    def draws_by(self, turn: int, *, going_first: bool = True) -> int:
        """The cards drawn, after the opening hand, by the player's turn of this number."""
        return max(0, turn - (going_first and not self.rules.first_player_draws))

    def check_size(self) -> None:
        """Refuse a deck that is smaller than an opening hand."""
        if self.size < self.rules.hand:
            mend = (
                "Match its other lines, or give them a kind" if self.unmatched else "Add more cards"
            )
            raise InputError(
                f"An opening hand is {self.rules.hand} cards, and this deck has only {self.size}. "
                f"{mend}."
            )

    def find(self, text: str) -> str | None:
        """The name of the card in the list that `text` spells, or None if there is none."""
        if any(card.name == text for card in self.cards):
            return text
        names = self._names_by_key
        if name := names.get(name_key(text)):
            return name
        known = self.definition.cards.find(text)  # by a face, a number or another language
        full_name = known and known.full_name
        same = (card.name for card in self.cards if full_name and card.full_name == full_name)
        return next(same, names.get(name_key(full_name)) if full_name else None)

    def named(self, text: str) -> str:
        """The name of the card in the list that `text` spells. Any other text is refused."""
        if name := self.find(bounded_text(text, "A name", limit=MAX_NAME)):
            return name
        near = near_names(text, self._names_by_key)
        hint = f"Did you mean {listed(near, 'or')}?" if near else "Use a name from the list."
        raise InputError(f"{quote(text)} is not in this deck. {hint}")

    @cached_property
    def _names_by_key(self) -> dict[str, str]:
        written = [line.name for line in self.unmatched] + [card.name for card in self.cards]
        return {name_key(name): name for name in written}

    def edited(self, name: str, *, count: int | None = None) -> Self:
        """A copy in which one card has another count. A game's own deck may change more."""
        name, cards = self.named(name), list(self.cards)
        places = [place for place, card in enumerate(cards) if card.name == name]
        if not places:
            raise InputError(f"{quote(name)} was not matched. Give it a kind first.")
        if count is not None:
            left = whole_number(count, "count", low=0, high=MAX_CARDS)
            for place in places:  # Printings that differ keep their copies while they last.
                kept = left if place == places[-1] else min(left, cards[place].count)
                cards[place], left = replace(cards[place], count=kept), left - kept
        return replace(self, cards=merged(cards))

    def with_group(self, label: str, names: Iterable[str]) -> Self:
        """A copy in which a query's `label` means any of these cards."""
        key = name_key(bounded_text(label, "A group's name", limit=MAX_NAME))
        if not key or key.isdigit() or key in _RESERVED:
            raise InputError(f"{quote(label)} cannot name a group. Use a word, such as Lands.")
        if any(name_key(card.name) == key for card in self.cards):
            raise InputError(f"{quote(label)} is a card in this deck. Give the group another name.")
        groups = {other: cards for other, cards in self.groups.items() if name_key(other) != key}
        if len(groups) == MAX_GROUPS:
            raise InputError(f"A deck can have at most {MAX_GROUPS} groups.")
        return replace(self, groups=groups | {label: frozenset(map(self.named, names))})

    def knowing(self, other: "Deck") -> Self:
        """A copy in which a query can name another deck's cards and groups. It has none of them."""
        own = {card.name for card in self.cards}
        lacking = [replace(card, count=0) for card in other.cards if card.name not in own]
        return replace(self, cards=(*self.cards, *lacking), groups=other.groups | self.groups)

    def with_opening(self, hand: int, *, first_player_draws: bool) -> Self:
        """A copy with another size of opening hand, for a game that is not known."""
        hand = whole_number(hand, "hand size", low=1, high=MAX_HAND)
        rules = self.rules._replace(hand=hand, first_player_draws=bool(first_player_draws))
        return replace(self, own_rules=rules)
