"""What the terms of a query mean for a deck: its cards, its groups, and kinds of card.

A term is the longest run of words that spells one, so names may hold "and", "&" or commas.
"""

import re
from collections.abc import Collection, Mapping
from functools import cache
from itertools import groupby

from ..errors import InputError, bounded_text
from ..queries.amounts import Amount
from ..queries.language import Parser, Term
from ..queries.matching import kept_apart
from ..queries.query import Query
from ..queries.words import NOT, STOPS
from ..wording import listed, quote
from .deck import Deck
from .name_index import index_key
from .names import name_key, near_names

MAX_QUERY = 1_000
"""The most characters in a combination or a goal."""

_LONGEST_NAME = 16
_SHORTEST_PART = 3
_SIGNS = frozenset("()+,|/")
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
        self._printed = {card.name: card.full_name for card in deck.cards if card.full_name}
        for label, printed in self._printed.items():
            if printed != label:
                self.keys.setdefault(name_key(printed), label)
        super().__init__(text, [part for word in _WORD.findall(text) for part in self._parts(word)])

    def _parts(self, word: str) -> list[str]:
        """A slash means "or", unless it is inside a name in this deck, as that of D/D may be."""
        first, *rest = word.split("/")
        parts = [first]
        for piece in rest:
            joined = f"{parts[-1]}/{piece}"
            names = (*self.places, *self._printed.values())
            if any(joined.casefold() in name.casefold() for name in names):
                parts[-1] = joined
            else:
                parts += ["/", piece]
        return list(filter(None, parts))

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
            # Two names in a row may be one that the deck lacks, such as Energy Switch. So "and" can
            # be left out only before a number.
            ends = cursor.ends_term(length) or (
                cursor.ahead(length).isdecimal() and not cursor.ends_term(length + 1)
            )
            words = cursor.all[cursor.at : cursor.at + length]
            if ends and (label := self._label_of(words)):
                cursor.at += length + (words.count("(") > words.count(")"))
                return label
        return None

    def _label_of(self, words: list[str]) -> str | None:
        """The term that some words spell, if any brackets and joining signs in them are its own."""
        text, signs = " ".join(words), _SIGNS.intersection(words)
        if text in self.places:
            return text
        if not name_key(words[-1]) and words[-1] in STOPS:
            return None
        if label := self.keys.get(name_key(text)):
            names = label, self._printed.get(label, "")
            # Only a name such as +2 Mace starts with a sign.
            starts = name_key(words[0]) or any(name.startswith(words[0]) for name in names)
            return label if starts and signs <= set("".join(names)) else None
        return self._by_another_name(words) if signs and name_key(words[0]) else None

    def _by_another_name(self, words: list[str]) -> str | None:
        """The card that has this name too, such as an older one, whose own signs are not known.

        Words that could as well be a list of the deck's other cards are left to be read as that.
        """
        runs = groupby(words, _SIGNS.__contains__)
        pieces = [" ".join(run) for is_sign, run in runs if not is_sign]
        name = " ".join(pieces).replace("/", " ")  # With a slash, one face alone would be found.
        label = self.deck.find(name)
        if label not in self.places:
            return None
        is_a_list = all(self.keys.get(name_key(piece), label) != label for piece in pieces)
        # A long name is looked up by its start alone, which must not swallow the words after it.
        runs_on = index_key(name) == index_key(name.rpartition(" ")[0])
        return None if is_a_list or runs_on else label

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
