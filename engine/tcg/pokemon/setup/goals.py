"""Goals: the combination language with `in play`, and goals worth suggesting for a deck."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from ....errors import InputError, bounded_text
from ....queries.conditions import All, AtLeast, Condition, Not
from ....queries.language import Query
from ....queries.words import Words
from ....wording import quote
from ...deck import Deck
from ...names import name_key
from ...query import MAX_QUERY, DeckParser
from .pieces import Piece

MOST_WAYS = 16
MOST_PARTS = 8
NO_MOST = 99

_LINES_SUGGESTED = 2


class Part(NamedTuple):
    """From `least` to `most` cards, given by their places in `deck.cards`."""

    anywhere: frozenset[int]  # These count in the hand or in play.
    in_play: frozenset[int]  # These count in play only.
    least: int
    most: int


class Goal(NamedTuple):
    """A goal is met if every part of any one of its ways is."""

    ways: tuple[tuple[Part, ...], ...]
    text: str  # as it was understood


def parse_goal(deck: Deck, text: str) -> Goal:
    """The goal that `text` sets for this deck."""
    query = _GoalParser(deck, bounded_text(text, "A goal", limit=MAX_QUERY)).whole()
    ways = _ways(query.condition, len(deck.cards), True, text)
    return Goal(tuple(sorted(ways, key=lambda way: list(map(_order, way)))), query.text)


class _GoalWords(Words):
    def says_in_play(self, skip: int = 0) -> bool:
        return (self.ahead(skip), self.ahead(skip + 1)) == ("in", "play")

    def ends_term(self, skip: int = 0) -> bool:
        return self.says_in_play(skip) or super().ends_term(skip)


class _GoalParser(DeckParser):
    """A card in play is a kind of its own, whose place comes after all those of the deck."""

    examples = "Write a goal like this: 2 A in play and (B or C)."
    words: _GoalWords

    def __init__(self, deck: Deck, text: str) -> None:
        super().__init__(deck, text)
        self.words = _GoalWords(self.words.all)

    def _single(self, depth: int) -> Query:
        part = super()._single(depth)
        if not self.words.says_in_play():
            return part
        self.words.at += 2
        text = part.enclosed if part.join else part.text
        return Query(_in_play(part.condition, len(self.deck.cards)), f"{text} in play", True)


def _in_play(condition: Condition, places: int) -> Condition:
    match condition:
        case AtLeast(count, kinds):
            return AtLeast(count, frozenset(places + kind % places for kind in kinds))
        case Not(part):
            return Not(_in_play(part, places))
        case All(parts):
            return All(frozenset(_in_play(part, places) for part in parts))
    return condition


def _ways(condition: Condition, places: int, holds: bool, text: str) -> list[tuple[Part, ...]]:
    """The disjunctive normal form of a condition, or of its opposite."""
    match condition:
        case AtLeast(count, kinds):
            anywhere = frozenset(kind for kind in kinds if kind < places)
            in_play = frozenset(kind - places for kind in kinds if kind >= places) - anywhere
            return [(Part(anywhere, in_play, *((count, NO_MOST) if holds else (0, count - 1))),)]
        case Not(part):
            return _ways(part, places, not holds, text)
        case All(parts):
            ways: list[tuple[Part, ...]] = [()] if holds else []
            for more in (_ways(part, places, holds, text) for part in parts):
                if holds:
                    ways = [tuple(sorted(a + b, key=_order)) for a, b in product(ways, more)]
                else:
                    ways += more
                if len(ways) > MOST_WAYS or any(len(way) > MOST_PARTS for way in ways):
                    raise InputError(
                        f"{quote(text)} has too many parts. A goal can be met in at most "
                        f"{MOST_WAYS} ways, each of at most {MOST_PARTS} parts."
                    )
            return ways
    return [()] if condition == holds else []


def _order(part: Part) -> tuple[list[int], list[int], int, int]:
    return sorted(part.anywhere), sorted(part.in_play), part.least, part.most


def suggestions(pieces: Sequence[Piece], turn: int) -> list[str]:
    """Goals for a turn, the first of them from the deck's main evolution line."""
    copies = Counter(name_key(piece.name) for piece in pieces)
    by_key = {name_key(piece.name): piece for piece in pieces}
    candy = any(piece.effect and piece.effect.skips_stage for piece in pieces)

    def line(top: Piece) -> list[Piece]:
        keys = (top.grandparent, top.parent, name_key(top.name))
        return [by_key[key] for key in keys if key in by_key]

    def weight(cards: list[Piece]) -> int:
        return sum(copies[name_key(card.name)] for card in cards) + 2 * cards[-1].rule_box

    lines = [line(piece) for piece in by_key.values() if piece.kind in ("basic", "evolution")]
    lines = [cards for cards in lines if cards[0].kind == "basic"]
    best: dict[str, list[Piece]] = {}
    for cards in sorted(lines, key=weight, reverse=True):
        best.setdefault(cards[0].name, cards)

    goals = []
    for cards in list(best.values())[:_LINES_SUGGESTED]:
        basic = cards[0]
        ready = [
            card
            for card in reversed(cards[1:])
            if turn > 1 and (card.stage != 2 or candy or (turn > 2 and card.parent in by_key))
        ]
        goals += [f"{card.name} in play" for card in ready]
        if len(cards) > 1 and copies[name_key(basic.name)] > 2:
            goals.append(f"2 {basic.name} in play")
        first = (ready or cards)[0].name
        goals.append(f"{basic.name} in play")
        if any(piece.kind == "energy" for piece in pieces):
            goals.append(f"{first} in play and Energy in play")
    return goals or ["Pokémon in play"]
