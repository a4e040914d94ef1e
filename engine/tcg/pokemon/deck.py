"""A deck of the Pokémon TCG or of Pocket: which cards can start, and the rules for building it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ...errors import InputError, one_of
from ...wording import listed
from ..deck import Deck
from ..names import name_key
from .cards import BASIC_ENERGY, KINDS, ROLES, PokemonCard

UNKNOWN_LANGUAGE = (
    "The language of this list is not known. Cards are known by their names in English, French, "
    "German, Italian, Spanish and Portuguese. Export the list in one of those."
)

_OTHER_SCRIPT = re.compile("[\u0400-\u04ff\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]")
_IN_WORDS = {2: "two", 4: "four"}


@dataclass(frozen=True)
class PokemonDeck(Deck):
    """A deck of the Pokémon TCG or of Pocket."""

    cards: tuple[PokemonCard, ...]
    printings: tuple[tuple[str, str], ...] = ()  # each copy's name and TCGdex id, before any edit
    extra_starters: bool = True  # whether Cinderace and the like may start

    @cached_property
    def starting(self) -> frozenset[int]:
        """The places in `cards` of those that can be the first Active Pokémon."""
        return frozenset(
            place
            for place, card in enumerate(self.cards)
            if (card.kind == "basic" and card.setup != "cannot start")
            or (self.extra_starters and card.extra_starter)
        )

    @property
    def starter_word(self) -> str:
        """What makes a hand one to keep: a Basic, unless other cards can start too."""
        return "Basic" if self.starters == self.count("basic") else "starter"

    @property
    def in_unknown_language(self) -> bool:
        """Whether most unmatched names are in Japanese, Chinese, Korean, Thai or Russian."""
        foreign = sum(bool(_OTHER_SCRIPT.search(line.name)) for line in self.unmatched)
        return 2 * foreign > len(self.unmatched)

    @property
    def warnings(self) -> tuple[str, ...]:
        """A wrong size, too many copies of a name, and a second Radiant Pokémon or ACE SPEC."""
        most = self.rules.most_copies
        warnings = [
            f"This deck has {count} {name}; the rules allow {_IN_WORDS[most]} of a name."
            for name, count in self.counts.items()
            if count > most and name not in BASIC_ENERGY
        ]
        if sum(n for name, n in self.counts.items() if name.startswith("Radiant ")) > 1:
            warnings.append("This deck has more than one Radiant Pokémon; the rules allow one.")
        ace_specs = [card for card in self.cards if card.ace_spec and card.count]
        if (count := sum(card.count for card in ace_specs)) > 1:
            names = listed([card.name for card in ace_specs])
            warnings.append(f"This deck has {count} ACE SPEC cards ({names}); the rules allow one.")
        return *super().warnings, *warnings

    def check_size(self) -> None:
        """Refuse a deck that is smaller than a hand, and say so if its language is the cause."""
        if self.size < self.rules.hand and self.in_unknown_language:
            raise InputError(UNKNOWN_LANGUAGE)
        super().check_size()

    def edited(
        self,
        name: str,
        *,
        count: int | None = None,
        kind: str | None = None,
        roles: Collection[str] | None = None,
    ) -> Self:
        """A copy with one card changed. Giving an unmatched line's name a kind brings it in."""
        name, facts, lines = self.named(name), dict[str, Any](), []
        if kind is not None:
            facts["kind"] = one_of(kind, KINDS, "kind")
            lines = [line for line in self.unmatched if name_key(line.name) == name_key(name)]
        if roles is not None:
            facts["roles"] = frozenset(one_of(role, ROLES, "role") for role in roles)
        cards = (*self.cards, *(PokemonCard(name, line.count) for line in lines))
        cards = tuple(replace(card, **facts) if card.name == name else card for card in cards)
        rest = tuple(line for line in self.unmatched if line not in lines)
        return Deck.edited(replace(self, cards=cards, unmatched=rest), name, count=count)

    def with_extra_starters(self, allowed: bool) -> Self:
        """A copy in which cards that may start, though not Basic, do or do not."""
        return replace(self, extra_starters=allowed)


def with_prizes(deck: Deck) -> PokemonDeck:
    """The deck, if it is one of the Pokémon TCG. Any other is refused."""
    if not isinstance(deck, Deck):
        raise InputError("Give a deck from read_deck, not its text.")
    if not isinstance(deck, PokemonDeck):
        raise InputError(
            f"This is a {deck.title} list. Mulligans and prizes are counted for Pokémon only."
        )
    if not deck.rules.prizes:
        raise InputError("This is a Pokémon TCG Pocket list. Pocket has no mulligans or prizes.")
    return deck
