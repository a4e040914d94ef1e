"""Goals: the combination language, with words for where a card has to be."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ....errors import InputError, bounded_text
from ....queries.conditions import All, AtLeast, Condition, Not, all_of, at_least, negated
from ....queries.query import Query
from ....queries.words import Words
from ....wording import listed, quote
from ...deck import Deck
from ...names import name_key
from ...query import MAX_QUERY, DeckParser
from ..effects.vocabulary import Rule
from .pieces import Piece, attacks_printed_on
from .rules.table import MOST_PARTS, MOST_WAYS, NO_MOST

ANY_ATTACK = ""

_IN_PLAY, _ACTIVE, _CAN_ATTACK, _CAN_USE = "in play", "active", "can attack", "can use"
_SPELLINGS = {
    "in play": _IN_PLAY,
    "is in play": _IN_PLAY,
    "active": _ACTIVE,
    "is active": _ACTIVE,
    "in the active spot": _ACTIVE,
    "in active": _ACTIVE,
    "can attack with": _CAN_USE,
    "can attack": _CAN_ATTACK,
    "attacks with": _CAN_USE,
    "attacks": _CAN_ATTACK,
    "uses": _CAN_USE,
    "can use": _CAN_USE,
}


class Part(NamedTuple):
    """From `least` to `most` cards, given by their places in `deck.cards`."""

    anywhere: tuple[int, ...]  # These count in the hand or in play.
    in_play: tuple[int, ...]  # These count in play only.
    active: tuple[int, ...]  # These count in the Active Spot only.
    attacking: tuple[tuple[int, str], ...]  # These count if they can use that attack.
    least: int
    most: int

    @property
    def on_the_table(self) -> frozenset[int]:
        """The places of the cards that do not count in the hand."""
        return frozenset((*self.in_play, *self.active, *(place for place, _ in self.attacking)))

    @property
    def places(self) -> frozenset[int]:
        """The places of all the cards that count."""
        return self.on_the_table.union(self.anywhere)

    @classmethod
    def using(cls, place: int, attack: str) -> "Part":
        """The part that asks for one Pokémon to be able to use one attack."""
        return cls((), (), (), ((place, attack),), 1, NO_MOST)


class Goal(NamedTuple):
    """A goal is met if every part of any one of its ways is."""

    ways: tuple[tuple[Part, ...], ...]
    text: str  # as it was understood

    @property
    def parts(self) -> list[Part]:
        """The parts of every way."""
        return [part for way in self.ways for part in way]


class _Spot(NamedTuple):
    """A card, and where it has to be."""

    place: int
    where: str = ""  # anywhere, `_IN_PLAY`, `_ACTIVE` or `_CAN_USE`
    attack: str = ANY_ATTACK


def parse_goal(deck: Deck, pieces: Sequence[Piece], text: str) -> Goal:
    """The goal that `text` sets for this deck."""
    parser = _GoalParser(deck, pieces, bounded_text(text, "A goal", limit=MAX_QUERY))
    try:
        query = parser.whole()
    except InputError as error:
        if re.search(r"\bturn (?:\d|one|two|three)\b", text, re.IGNORECASE):
            raise InputError(
                f"{quote(text)} names a turn. Leave that out of the goal, and choose it separately."
            ) from error
        if "is not a card" in str(error) and re.search("attack|with", text, re.IGNORECASE):
            raise InputError(
                f'{error} For an attack, write "can attack" after the Pokémon.'
            ) from error
        raise
    return Goal(tuple(sorted(parser.ways(query.condition, holds=True))), query.text)


class _GoalWords(Words):
    def ending(self, skip: int = 0) -> list[str]:
        """The words that say where a card has to be, if they come next or further on."""
        for words in map(str.split, _SPELLINGS):
            if all(self.ahead(skip + place) == word for place, word in enumerate(words)):
                return words
        return []

    def ends_term(self, skip: int = 0) -> bool:
        return bool(self.ending(skip)) or super().ends_term(skip)


class _GoalParser(DeckParser):
    """The kinds of its conditions are places in `spots`, which starts with the deck's cards."""

    examples = "Write a goal like this: A can attack, or 2 A in play and (B or C)."
    takes_another = False  # Its kinds are places for cards, so two of them can be one card.
    words: _GoalWords

    def __init__(self, deck: Deck, pieces: Sequence[Piece], text: str) -> None:
        super().__init__(deck, text)
        self.words, self.pieces = _GoalWords(self.words.all), pieces
        self.spots = [_Spot(place) for place in range(len(deck.cards))]

    def ways(self, condition: Condition, *, holds: bool) -> list[tuple[Part, ...]]:
        """The disjunctive normal form of a condition, or of its opposite."""
        match condition:
            case AtLeast(count, kinds):
                return [(self._part(kinds, *((count, NO_MOST) if holds else (0, count - 1))),)]
            case Not(part):
                return self.ways(part, holds=not holds)
            case All(parts):
                ways: list[tuple[Part, ...]] = [()] if holds else []
                for more in (self.ways(part, holds=holds) for part in parts):
                    if holds:
                        ways = [tuple(sorted(a + b)) for a, b in product(ways, more)]
                    else:
                        ways += more
                    if len(ways) > MOST_WAYS or any(len(way) > MOST_PARTS for way in ways):
                        raise InputError(
                            f"{quote(self.text)} has too many parts. A goal can be met in at most "
                            f"{MOST_WAYS} ways, each of at most {MOST_PARTS} parts."
                        )
                return ways
        return [()] if condition == holds else []

    def _part(self, kinds: frozenset[int], least: int, most: int) -> Part:
        spots = sorted(self.spots[kind] for kind in kinds)
        anywhere, in_play, active = (
            tuple(spot.place for spot in spots if spot.where == where)
            for where in ("", _IN_PLAY, _ACTIVE)
        )
        attacking = tuple((spot.place, spot.attack) for spot in spots if spot.where == _CAN_USE)
        return Part(anywhere, in_play, active, attacking, least, most)

    def _single(self, depth: int) -> Query:
        part = super()._single(depth)
        if not (ending := self.words.ending()):
            return part
        self.words.at += len(ending)
        subject, where = part.enclosed if part.join else part.text, _SPELLINGS[" ".join(ending)]
        words, attack = where, ANY_ATTACK
        if where != _IN_PLAY:
            pokemon = self._pokemon_in(part.condition, subject)
            if where != _ACTIVE:
                names = self._attacks_of(pokemon, subject) + self._absent_attacks(part.condition)
                if where == _CAN_USE:
                    attack = self._attack_named(list(dict.fromkeys(names)), subject)
                words, where = f"{where} {attack}".strip(), _CAN_USE
        return Query(self._moved(part.condition, where, attack), f"{subject} {words}", True)

    def _moved(self, condition: Condition, where: str, attack: str) -> Condition:
        """The same condition, about cards in another place."""
        match condition:
            case AtLeast(count, kinds):
                spots = [_Spot(self.spots[kind].place, where, attack) for kind in sorted(kinds)]
                self.spots += [spot for spot in dict.fromkeys(spots) if spot not in self.spots]
                return at_least(count, map(self.spots.index, spots))
            case Not(part):
                return negated(self._moved(part, where, attack))
            case All(parts):
                return all_of(self._moved(part, where, attack) for part in parts)
        return condition

    def _pokemon_in(self, condition: Condition, subject: str) -> list[Piece]:
        places = {self.spots[kind].place for kind in _kinds_in(condition)}
        pieces = [piece for piece in self.pieces if piece.place in places]
        pokemon = [piece for piece in pieces if piece.in_play.kind in ("basic", "evolution")]
        if pieces and not pokemon and not places & self.deck.starting:
            raise InputError(
                f"{quote(subject)} is not a Pokémon, so it cannot be Active or attack. For a "
                'Stadium, a Tool or an Energy, write "in play".'
            )
        return pokemon

    def _attacks_of(self, pokemon: list[Piece], subject: str) -> list[str]:
        """The names of some Pokémon's attacks. It refuses those whose attacks cannot be judged."""
        if pokemon and all(piece.attacks is None for piece in pokemon):
            raise InputError(
                f"The attacks of this printing of {subject} are not known. If your list names no "
                "set, add its code and number. Otherwise ask for it to be Active with Energy in "
                f"play: {subject} active and 2 Energy in play."
            )
        for piece in pokemon:
            if any(trait.rule == Rule.ATTACKS_IF_UNREAD for trait in piece.reading.traits):
                raise InputError(
                    f"{piece.name} has a condition on attacking that is not modelled. Ask for it "
                    f"to be Active with Energy in play: {piece.name} active and 2 Energy in play."
                )
        return [attack.name for piece in pokemon for attack in piece.attacks or ()]

    def _absent_attacks(self, condition: Condition) -> list[str]:
        """The attacks of named cards that have no copies here, as when two lists are compared."""
        cards = (self.deck.cards[self.spots[kind].place] for kind in _kinds_in(condition))
        absent = (card.name for card in cards if not self.deck.counts.get(card.name))
        return [attack for name in absent for attack in attacks_printed_on(name)]

    def _attack_named(self, names: list[str], subject: str) -> str:
        """Take the longest run of words that spells an attack, or else the start of only one."""
        cursor, keys = self.words, {name_key(name): name for name in names}
        rest = cursor.all[cursor.at :]
        for length in range(len(rest), 0, -1):
            name = keys.get(name_key(" ".join(rest[:length])))
            if name and name_key(rest[length - 1]) and cursor.ends_term(length):
                cursor.at += length
                return name
        length = next(n for n in range(len(rest) + 1) if cursor.ends_term(n))
        typed = " ".join(rest[:length])
        fitting = [name for key, name in keys.items() if typed and key.startswith(name_key(typed))]
        if len(fitting) == 1:
            cursor.at += length
            return fitting[0]
        fault = f"{quote(typed)} is not an attack of" if typed else "Name an attack of"
        choice = f"It can use {listed(names, 'or')}." if names else "It has no attack."
        raise InputError(f"{fault} {subject} as your list has it. {choice}")


def _kinds_in(condition: Condition) -> Iterator[int]:
    match condition:
        case AtLeast(_, kinds):
            yield from kinds
        case Not(part):
            yield from _kinds_in(part)
        case All(parts):
            for part in parts:
                yield from _kinds_in(part)
