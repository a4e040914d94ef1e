"""Exact chances about the prizes: that they rule out a goal, or hold every copy of a key card."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from math import comb

from ....queries.conditions import Condition, all_of, any_of, at_least
from ....queries.counting import draws_meeting
from ...deck import Deck
from ...names import name_key
from ...odds import check_playable, check_prizes, missing
from ..deck import with_prizes
from .goals import Part
from .layout import HAND, PRIZES
from .table import Question


def any_prized(deck: Deck, cards: Iterable[str], *, given_kept: bool = True) -> Fraction:
    """The chance that, for one or more of these names, every copy is among the prizes.

    >>> from ... import read_deck
    >>> any_prized(read_deck("59 Dreepy\\n1 Iono"), ["Iono"], given_kept=False)
    Fraction(1, 10)
    """
    deck = with_prizes(deck)
    kept = check_playable(deck, given_kept)
    check_prizes(deck)
    names = {deck.named(name) for name in ([cards] if isinstance(cards, str) else cards)}
    condition = any_of(
        at_least(copies, (place for place, card in enumerate(deck.cards) if card.name == name))
        for name, copies in deck.counts.items()
        if name in names
    )
    return _chance(condition, [card.count for card in deck.cards], deck.starting if kept else None)


def out_of_reach(question: Question) -> Fraction:
    """The chance that the prizes hold too many of a goal's cards, or of those they evolve from."""
    copies = Counter(piece.place for piece in question.pieces)
    sizes = [copies[place] for place in range(max(copies) + 1)]

    def too_many(places: frozenset[int], needed: int) -> Condition:
        return at_least(sum(copies[p] for p in places) - needed + 1, places & set(copies))

    possible = []
    for way in question.goal.ways:
        needed = [part for part in way if part.least]
        losses = [too_many(cards, one.least) for one in needed for cards in _sources(question, one)]
        if True not in losses:  # A way that the deck lacks the cards for is not lost to the prizes.
            possible.append(any_of(losses))
    return _chance(all_of(possible), sizes, question.starting) if possible else Fraction(0)


def _sources(question: Question, part: Part) -> Iterator[frozenset[int]]:
    """Sets of cards, from each of which a part takes one card for every one that it counts."""
    yield part.anywhere | part.in_play
    tops = {piece for piece in question.pieces if piece.place in part.in_play}
    if part.anywhere or not all(top.parent and top.place not in question.starting for top in tops):
        return
    if question.turn == 1:
        yield frozenset()  # Nothing evolves yet, whatever the prizes are.
    roots = {top.grandparent or top.parent for top in tops}
    yield frozenset(p.place for p in question.pieces if name_key(p.name) in roots)
    if all(top.grandparent for top in tops):
        parents = {top.parent for top in tops}
        yield frozenset(
            p.place
            for p in question.pieces
            if (question.turn > 2 and name_key(p.name) in parents)
            or (question.usable(p, 2) and p.effect and p.effect.skips_stage)
        )


def _chance(
    condition: Condition, sizes: Sequence[int], starting: Container[int] | None
) -> Fraction:
    """The chance of prizes that meet a condition, given a hand with one of the `starting` cards."""
    size = sum(sizes)
    starters = sum(count for place, count in enumerate(sizes) if starting and place in starting)

    def kept(among: int, left: int) -> Fraction:
        return Fraction(1) if starting is None else 1 - missing(left, among, HAND)

    total = Fraction(0)
    for (drawn, gone), ways in draws_meeting(condition, sizes, PRIZES, starting or ()).items():
        if drawn == PRIZES:
            total += ways * kept(size - PRIZES, starters - gone)
    return total / comb(size, PRIZES) / kept(size, starters)
