"""A player's own combos: opening any of them, and still having one after losing a card.

A *pile* is the cards that no combo tells apart, and the first pile is the cards in no combo. Every
way for a hand to fall among the piles is listed and judged once. Another count of copies, or
another size of deck, only changes how many hands fall in each way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from ...errors import InputError, bounded_text
from ...jit import Array
from ...method import Method
from ...pool import Progress, Runner
from ...queries.conditions import All, AtLeast, Condition, Not, any_of
from ...queries.counting import parts_of
from ...queries.matching import kept_apart, kinds_named, matched
from ...queries.query import Query
from ...wording import quote
from ..deck import Deck
from ..odds import check_playable
from ..query import MAX_QUERY, parse_query, terms

MAX_COMBOS, MAX_COMBO_TEXT = 30, 5 * MAX_QUERY

_MOST_PILES = 24
_DECK_SIZES = range(40, 61)


class Opens(NamedTuple):
    """The chance of opening a combo, and of having one whichever single card is lost."""

    any_combo: Fraction
    after_a_loss: Fraction


class Change(NamedTuple):
    """One copy more or fewer of a card or a group, traded with a card that is in no combo."""

    name: str
    copies: int  # 1 or -1
    opens: Opens


@dataclass(frozen=True)
class ComboOdds:
    """The chances for a list of combos, in the hand as it is dealt."""

    opens: Opens
    each: dict[str, Fraction]  # by each combo as it was understood
    changes: tuple[Change, ...]
    by_size: dict[int, Opens]  # with cards that are in no combo added or cut
    method: Method

    @property
    def query(self) -> str:
        """The combination that any of the combos meets."""
        return " or ".join(f"({combo})" for combo in self.each)


def combo_odds(
    deck: Deck, combos: str, *, going_first: bool = True, progress: Progress | None = None
) -> ComboOdds:
    """The chances for some combos, one a line. Each part of a combo takes a different card.

    >>> from .. import read_deck
    >>> found = combo_odds(read_deck("3 Raigeki\\n37 Mirror Force"), "Raigeki")
    >>> [round(float(chance), 3) for chance in found.opens]
    [0.338, 0.036]
    """
    check_playable(deck, given_kept=False)
    queries = _read(deck, combos)
    dealt = min(deck.size, deck.rules.hand + deck.draws_by(1, going_first=going_first))
    goal = any_of(query.condition for query in queries)
    named = {kinds for query in queries for kinds in kinds_named(query)}
    hands = _Hands(deck, named, dealt)
    met = hands.meeting(goal)
    kept = met.copy()
    for pile in range(len(hands.sizes)):
        Runner(progress=progress).report(pile / len(hands.sizes))
        kept[kept] = hands.meeting(goal, among=kept, lost=pile)

    def opens(sizes: Sequence[int]) -> Opens:
        return Opens(hands.chance(met, sizes), hands.chance(kept, sizes))

    known = terms(deck).items()
    labels = {kinds: label for label, kinds in reversed(known)}
    labels |= {kinds: label for label, kinds in known if label in deck.groups}
    changes = (
        Change(label, copies, opens(sizes))
        for kinds, label in sorted(labels.items(), key=lambda pair: pair[1])
        for copies in (1, -1)
        if deck.counts.get(label, 0) + copies <= deck.rules.most_copies or copies < 0
        if kinds in named and (sizes := hands.traded(kinds, copies))
    )
    blanks = {size: hands.sizes[0] + size - deck.size for size in _DECK_SIZES}
    return ComboOdds(
        opens(hands.sizes),
        {one.text: hands.chance(hands.meeting(one.condition), hands.sizes) for one in queries},
        tuple(changes),
        {size: opens([left, *hands.sizes[1:]]) for size, left in blanks.items() if left >= 0},
        deck.method,
    )


def _read(deck: Deck, combos: str) -> list[Query]:
    text = bounded_text(combos, "A list of combos", limit=MAX_COMBO_TEXT)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MAX_COMBOS:
        raise InputError(f"Give from 1 to {MAX_COMBOS} combos, one a line, such as: A and B.")
    queries = []
    for line in lines:
        try:
            queries.append(matched(kept_apart(parse_query(deck, line))))
        except InputError as error:
            raise InputError(f"The combo {quote(line)} cannot be read. {error}") from error
    return queries


class _Hands:
    """Every way for a hand to fall among the piles that some sets of cards make."""

    def __init__(self, deck: Deck, named: set[frozenset[int]], dealt: int) -> None:
        piles: dict[frozenset[frozenset[int]], list[int]] = {frozenset(): []}
        for place in range(len(deck.cards)):
            piles.setdefault(frozenset(k for k in named if place in k), []).append(place)
        if len(piles) - 1 > _MOST_PILES:
            raise InputError(
                f"These combos tell {len(piles) - 1} kinds of card apart, and the most is "
                f"{_MOST_PILES}. Put cards that do the same job in one group."
            )
        self.sizes = [sum(deck.cards[at].count for at in places) for places in piles.values()]
        self._named_by, self._places, self._dealt = list(piles), list(piles.values()), dealt
        ways = combinations_with_replacement(range(len(piles)), dealt)
        cards = np.fromiter(ways, np.dtype((np.int8, dealt)))
        self._held = np.array([(cards == at).sum(1) for at in range(len(piles))], np.int8)

    def meeting(
        self, goal: Condition, among: Array | None = None, lost: int | None = None
    ) -> Array:
        """Which of the ways meet a goal, once they lose a card of pile `lost` if they hold one."""
        held = self._held.copy() if among is None else self._held[:, among]
        if lost is not None:
            held[lost] -= held[lost] > 0
        counts = {
            kinds: held[[not kinds.isdisjoint(own) for own in self._places]].sum(0, np.int8)
            for kinds in {part.kinds for part in parts_of(goal)}
        }
        return _meeting(goal, counts, held.shape[1])

    def chance(self, ways: Array, sizes: Sequence[int]) -> Fraction:
        """The chance of a hand that falls in one of some ways, with piles of these sizes."""
        hands = np.ones(np.count_nonzero(ways), np.int64)
        for held, size in zip(self._held, sizes, strict=True):
            hands *= np.array([comb(size, n) for n in range(self._dealt + 1)])[held[ways]]
        return Fraction(int(hands.sum()), comb(sum(sizes), self._dealt))

    def traded(self, kinds: frozenset[int], copies: int) -> list[int] | None:
        """The piles' sizes with one more or fewer of the card of `kinds` that has fewest uses."""
        own = [at for at, named in enumerate(self._named_by) if kinds in named and self.sizes[at]]
        if not own or self.sizes[0] < copies:
            return None
        sizes = self.sizes.copy()
        sizes[min(own, key=lambda at: len(self._named_by[at]))] += copies
        sizes[0] -= copies
        return sizes


def _meeting(goal: Condition, counts: dict[frozenset[int], Array], ways: int) -> Array:
    match goal:
        case AtLeast(count, kinds):
            return counts[kinds] >= count
        case Not(part):
            return ~_meeting(part, counts, ways)
        case All(parts):
            return reduce(np.logical_and, (_meeting(part, counts, ways) for part in parts))
    return np.full(ways, goal)
