"""Exact chances about the prizes: that they rule out a goal, or hold every copy of a key card."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from math import comb

from ....queries.conditions import Condition, all_of, any_of, at_least
from ....queries.counting import draws_meeting
from ...dealing import missing
from ...deck import Deck
from ...odds import check_playable, check_prizes
from ...records import Cards
from ..deck import with_prizes
from ..effects.vocabulary import Rule, Zone
from .goals import Part
from .question import Question
from .rules.table import HAND, PRIZES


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

    steps = [step for effect in question.usable_effects for step in effect.text.steps]
    rescued = {  # An effect can take these from the prizes.
        piece.place
        for piece in question.copies
        if any(step.source == Zone.PRIZES and piece.passes(step.cards) for step in steps)
    }
    possible = []
    for way in question.goal.ways:
        needed = [part for part in way if part.least]
        sources = ((cards, one.least) for one in needed for cards in _sources(question, one))
        losses = [too_many(cards, least) for cards, least in sources if not cards & rescued]
        if True not in losses:  # A way that the deck lacks the cards for is not lost to the prizes.
            possible.append(any_of(losses))
    return _chance(all_of(possible), sizes, question.starting) if possible else Fraction(0)


def _sources(question: Question, part: Part) -> Iterator[frozenset[int]]:
    """Sets of cards, from each of which a part takes one card for every one that it counts."""

    def places(cards: Cards) -> frozenset[int]:
        return frozenset(piece.place for piece, own in question.copies.items() if own & cards)

    yield part.places
    tops = question.at(part.on_the_table)
    if part.anywhere or tops & (~question.of_kind("evolution") | question.at(question.starting)):
        return
    parents, skipped = question.parents_of(tops), question.candy_parents_of(tops)
    yield places((parents | question.parents_of(parents) | skipped) & question.at(_roots(question)))
    if not parents & question.of_kind("basic"):
        in_time = question.turn > 2 or question.hastening(tops | parents)
        yield places((parents if in_time else 0) | question.having(Rule.SKIPS_STAGE))


def _roots(question: Question) -> frozenset[int]:
    """The places of the cards that come into play without evolving."""
    basics = (piece.place for piece in question.copies if piece.in_play.kind == "basic")
    return question.starting.union(basics)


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
