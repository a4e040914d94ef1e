"""What the terms of a query mean for a deck: its cards, its groups, and kinds of card.

A term is the longest run of words that spells one, so names may hold "and", "&" or commas.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache

from ..errors import InputError, bounded_text
from ..queries.amounts import Amount
from ..queries.language import Parser, Term
from ..queries.matching import kept_apart
from ..queries.query import Query
from ..queries.words import NOT, STOPS
from ..wording import listed, quote
from .deck import Deck
from .names import name_key, near_names

MAX_QUERY = 1_000
"""The most characters in a combination or a goal."""

_LONGEST_NAME = 16
_SHORTEST_PART = 3
_WORD = re.compile(r"&&|\|\||[()+,&|=≥≤!~¬−-]|>=|<=|[^\s()+,&|=≥≤]+")
_class_key = cache(name_key)  # only for the games' own words, which are few


def terms(deck: Deck) -> dict[str, frozenset[int]]:
    """Each name, group and class that a query can use, with the places of its cards in the deck.

    A player's own group comes before a class of the same name.
    """
    found: dict[str, set[int]] = {}
    for place, card in enumerate(deck.cards):
        found.setdefault(card.name, set()).add(place)
    for label, members in deck.groups.items():
        found.setdefault(label, {at for at, card in enumerate(deck.cards) if card.name in members})
    taken = set(map(name_key, deck.groups))
    for label, places in deck.definition.vocabulary.classes(deck).items():
        if _class_key(label) not in taken:
            found.setdefault(label, places)
    return {label: frozenset(places) for label, places in found.items()}


def _spellings(labels: Collection[str], synonyms: Mapping[str, str]) -> dict[str, str]:
    """The term for each `name_key` that spells one, in the singular or the plural."""
    keys: dict[str, str] = {}
    for label in labels:
        keys.setdefault(name_key(label), label)
    for word, label in synonyms.items():
        if label in labels:
            keys.setdefault(_class_key(word), label)
    for key, label in list(keys.items()):
        keys.setdefault(key + "s", label)
    return keys


def parse_query(deck: Deck, text: str) -> Query:
    """The condition that `text` puts on a hand from this deck."""
    return DeckParser(deck, bounded_text(text, "A combination", limit=MAX_QUERY)).whole()


def with_another(deck: Deck, text: str) -> str | None:
    """The same combination with a different card for each part, or None if that is no change.

    >>> from . import read_deck
    >>> with_another(read_deck("3 Raigeki\\n37 Mirror Force"), "spell and Raigeki")
    'Spell and another Raigeki'
    """
    query = parse_query(deck, text)
    return apart if (apart := kept_apart(query).text) != query.text else None


class DeckParser(Parser):
    """Reads a query about one deck."""

    examples = "Join names from the list like this: A and (B or C), 2 A, not B."
    takes_another = True

    def __init__(self, deck: Deck, text: str) -> None:
        self.deck, self.places, self.vocabulary = deck, terms(deck), deck.definition.vocabulary
        self.keys = _spellings(self.places, self.vocabulary.synonyms)
        text = self.vocabulary.respelt(text)
        slash_is_or = not any("/" in label for label in self.places)
        super().__init__(text, _WORD.findall(text.replace("/", " / ") if slash_is_or else text))

    def known_terms(self) -> list[Term]:
        """See `Parser`."""
        label = self._spelled()
        return [Term(label, self.places[label])] if label else []

    def terms(self, amount: Amount) -> list[Term]:
        """See `Parser`."""
        label = self._spelled() or self._shortened()
        return [Term(label, self.places[label])]

    def _spelled(self) -> str | None:
        """Take the longest run of words that spells a term in full."""
        cursor = self.words
        for length in range(min(len(cursor.all) - cursor.at, _LONGEST_NAME), 0, -1):
            words = cursor.all[cursor.at : cursor.at + length]
            text = " ".join(words)
            if text in self.places:
                label: str | None = text
            elif name_key(words[0]) and (name_key(words[-1]) or words[-1] not in STOPS):
                label = self.keys.get(name_key(text))
            else:
                continue
            # A bracket or a joining sign that the name itself lacks belongs to the query.
            signs = {word for word in words if word in "()+,|/"}
            # Two names in a row may be one that the deck lacks, such as Energy Switch. So "and" can
            # be left out only before a number.
            ends = cursor.ends_term(length) or (
                cursor.ahead(length).isdecimal() and not cursor.ends_term(length + 1)
            )
            fits = label and all(sign in label for sign in signs)
            if ends and not label and signs and signs <= set("(),"):
                label = self.deck.find(text)  # Another name for a card may have signs of its own.
                fits = label in self.places
            if label and ends and fits:
                cursor.at += length + (text.count("(") > text.count(")"))
                return label
        return None

    def _shortened(self) -> str:
        cursor, start = self.words, self.words.at
        while not cursor.ends_term():
            cursor.at += 1
        text = " ".join(cursor.all[start : cursor.at])
        key = name_key(text)
        if not key or cursor.all[start] in NOT:
            where = " ".join(cursor.all[max(0, start - 1) : cursor.at + 1])
            fault = (
                f"A card is missing at {quote(where)}." if where else "The combination is empty."
            )
            raise InputError(f"{fault} {self.examples}")
        name = self.deck.find(text)
        return name if name and name in self.places else self._part_of_a_name(text, key)

    def _part_of_a_name(self, text: str, key: str) -> str:
        if any(key in (word, f"{word}s") for word in self.vocabulary.never_names):
            raise InputError(
                f"{quote(text)} is a kind of card that is not known for this game. Make a group of "
                "cards by that name."
            )
        names = list(dict.fromkeys(card.name for card in self.deck.cards))
        fitting = [
            name
            for name in names
            if len(key) >= _SHORTEST_PART
            and any(name_key(name[word.start() :]).startswith(key) for word in _WORD.finditer(name))
        ]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            raise InputError(f"{quote(text)} could be {listed(fitting, 'or')}. Write more of it.")
        near = near_names(text, self.keys)
        hint = "Use a name from the list, or define a group of cards by that name."
        hint = f"Did you mean {listed(near, 'or')}?" if near else hint
        raise InputError(f"{quote(text)} is not a card, kind, role or group in this deck. {hint}")
