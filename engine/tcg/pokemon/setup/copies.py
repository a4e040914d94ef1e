"""What one copy buys: the change in a goal's chance with one more, or one fewer, of each card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from math import sqrt
from typing import NamedTuple

import numpy as np

from ....errors import checked_seed
from ....jit import Array
from ....method import Method
from ....pool import Chunk, Progress, Runner
from ...deck import Deck
from ..cards import BASIC_ENERGY
from ..deck import with_prizes
from . import simulation
from .layout import Record
from .odds import checked_trials, question_for
from .pieces import BLANK, Piece, Plays
from .table import Question, table_for

_USUAL_TRIALS = {1: 30_000, 2: 15_000, 3: 10_000}
_USUAL_VERSIONS = 50  # A deck with more versions to try shares this many versions' games out.


class Change(NamedTuple):
    """A difference of chances, and its standard error."""

    change: float
    standard_error: float


@dataclass(frozen=True)
class CopyValue:
    """What the last copy of a card buys, and what one more would."""

    name: str
    count: int
    one_more: Change | None  # None if the deck has no idle card for it to replace
    one_fewer: Change | None  # None if that would leave no Pokémon to start with
    allowed: bool  # whether the rules allow one more


@dataclass(frozen=True)
class CopyValues:
    """Every card's value, the largest first."""

    cards: tuple[CopyValue, ...]
    blank: str | None  # the idle card that an extra copy replaces
    method: Method


def copy_values(
    deck: Deck,
    goal: str,
    *,
    turn: int = 1,
    going_first: bool = True,
    effects: str = "all",
    trials: int | None = None,
    seed: int = 0,
    plays: Plays = (),
    threads: int | None = None,
    progress: Progress | None = None,
) -> CopyValues:
    """The change in `setup_odds` when each card is swapped with a blank, on the same shuffles."""
    deck = with_prizes(deck)
    question = question_for(deck, goal, turn, going_first, effects, plays)
    pieces, table = question.pieces, table_for(question)
    idle = _idle_cards(question, table)
    last = {piece.name: card for card, piece in enumerate(pieces)}
    blank = min(idle, key=lambda card: _searches_for(table, card), default=None)
    # Cards that play no part, and that no search can take, are blanks already.
    inert = {card for card in idle if not _searches_for(table, card)}
    swaps: dict[tuple[str, int], tuple[int, Piece]] = {}
    for name, card in last.items():
        if card not in inert and table["starters"] != 1 << card:
            swaps[name, -1] = card, BLANK
        if blank is not None and card not in inert and name != pieces[blank].name:
            swaps[name, +1] = blank, pieces[card]

    shared_out = _USUAL_TRIALS[question.turn] * _USUAL_VERSIONS // max(len(swaps), _USUAL_VERSIONS)
    trials, seed = checked_trials(trials, round(shared_out, -2)), checked_seed(seed)

    def work(swap: tuple[int, Piece] | None) -> Iterator[Chunk[Array]]:
        changed = table_for(_swapped(question, *swap)) if swap else table
        yield from simulation.chunks(changed, trials, seed, 1 / (len(swaps) + 1))

    results = Runner(threads, progress).results(
        chain.from_iterable(map(work, [None, *swaps.values()]))
    )
    usual = _next_games(results, trials)
    changes = {key: _change(usual, _next_games(results, trials)) for key in swaps}
    next(results, None)  # This lets the runner report that it has finished.

    def value(name: str, card: int) -> CopyValue:
        nothing = Change(0.0, 0.0) if card in idle else None
        count, ace_spec = deck.counts[name], deck.cards[pieces[card].place].ace_spec
        allowed = name in BASIC_ENERGY or not (
            count >= 4 or ace_spec or name.startswith("Radiant ")
        )
        more, fewer = (changes.get((name, step), nothing) for step in (+1, -1))
        return CopyValue(name, count, more, fewer, allowed)

    def size(card: CopyValue) -> float:
        more, fewer = (one.change if one else 0.0 for one in (card.one_more, card.one_fewer))
        return more - fewer

    error = max((change.standard_error for change in changes.values()), default=0.0)
    return CopyValues(
        tuple(sorted((value(name, card) for name, card in last.items()), key=size, reverse=True)),
        None if blank is None else pieces[blank].name,
        Method.simulated("played out", trials, seed, error),
    )


def _idle_cards(question: Question, table: Record) -> list[int]:
    """The cards that cannot start, have no effect, and are no part of the goal or of any cost."""
    busy = int(table["starters"] | table["helpers"] | np.bitwise_or.reduce(table["usable"]))
    busy |= int(np.bitwise_or.reduce(table["part_played"], axis=None))
    busy |= int(np.bitwise_or.reduce(table["need_mask"], axis=None))
    for mask in {*table["cost_mask"].tolist()} - {int(table["everything"])}:
        busy |= mask
    return [card for card in range(len(question.pieces)) if not busy >> card & 1]


def _searches_for(table: Record, card: int) -> int:
    """How many cards can pick this one out from others."""
    fetches = table["fetches"][table["fetches"] != table["everything"]]
    return int(np.sum(fetches >> card & 1))


def _swapped(question: Question, card: int, piece: Piece) -> Question:
    return replace(question, pieces=(*question.pieces[:card], piece, *question.pieces[card + 1 :]))


def _next_games(results: Iterator[Array], trials: int) -> Array:
    parts: list[Array] = []
    while sum(map(len, parts)) < trials:
        parts.append(next(results))
    return np.concatenate(parts)


def _change(before: Array, after: Array) -> Change:
    gained, lost = float(np.mean(after & ~before)), float(np.mean(before & ~after))
    return Change(gained - lost, sqrt((gained + lost - (gained - lost) ** 2) / len(before)))
