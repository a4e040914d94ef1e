"""What one copy buys: the change in a goal's chance with one more, or one fewer, of each card."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ....errors import checked_seed
from ....method import Method
from ....pool import Chunk, Progress, Runner
from ...changes import Change
from ...deck import Deck
from ...records import Cards, cards_in
from ..cards import BASIC_ENERGY
from ..deck import with_prizes
from .comparing import change_between
from .odds import checked_trials
from .pieces import BLANK, Piece, Plays
from .question import Question, question_for
from .relevance import relevant_to
from .simulation import NO_GAMES, Played, Simulation

_FEWEST_GAMES, _MOST_GAMES = 500, 30_000  # for each version of the deck
_WORK = 50_000_000  # for all of them together, in the steps that `Played.work` counts
_SHARE_FOR_TRYING = 0.02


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
    trials, seed, runner = checked_trials(trials), checked_seed(seed), Runner(threads, progress)
    pieces, (idle, findable) = question.pieces, _idle_cards(question)
    last = {piece.name: card for card, piece in enumerate(pieces)}
    # Cards that play no part, and that no search can take, are blanks already.
    inert = idle & ~findable
    blank = max(
        cards_in(inert or idle), key=lambda card: deck.counts[pieces[card].name], default=None
    )
    swaps: dict[tuple[str, int], tuple[int, Piece]] = {}
    for name, card in last.items():
        if not inert >> card & 1 and question.at(question.starting) != 1 << card:
            swaps[name, -1] = card, BLANK
        if blank is not None and not inert >> card & 1 and name != pieces[blank].name:
            swaps[name, +1] = blank, pieces[card]
    games, changes = _changes(question, list(swaps.values()), trials, seed, runner)
    changed = dict(zip(swaps, changes, strict=True))

    def value(name: str, card: int) -> CopyValue:
        nothing = Change(0.0, 0.0) if idle >> card & 1 else None
        count, ace_spec = deck.counts[name], deck.cards[pieces[card].place].ace_spec
        allowed = name in BASIC_ENERGY or not (
            count >= 4 or ace_spec or name.startswith("Radiant ")
        )
        more, fewer = (changed.get((name, step), nothing) for step in (+1, -1))
        return CopyValue(name, count, more, fewer, allowed)

    def size(card: CopyValue) -> float:
        more, fewer = (one.change if one else 0.0 for one in (card.one_more, card.one_fewer))
        return more - fewer

    error = max((change.standard_error for change in changes), default=0.0)
    return CopyValues(
        tuple(sorted((value(name, card) for name, card in last.items()), key=size, reverse=True)),
        None if blank is None else pieces[blank].name,
        Method.simulated("looking ahead", games, seed, error),
    )


def _idle_cards(question: Question) -> tuple[Cards, Cards]:
    """The cards that do nothing for the goal, and the cards that a search can pick out."""
    relevant = relevant_to(question)
    busy = relevant.useful | question.at(question.starting)
    busy |= question.where(lambda piece: piece.reading.could_help)
    findable = 0
    for effect in relevant.effects:
        for step in effect.text.steps:
            findable |= question.passing(step.cards) if step.cards else 0
    return question.everything & ~busy, findable


def _changes(
    question: Question,
    swaps: list[tuple[int, Piece]],
    trials: int | None,
    seed: int,
    runner: Runner,
) -> tuple[int, list[Change]]:
    """The number of games that each version played, and the change that each swap made."""
    usual = Simulation(question, may_count=False)
    tried = usual.play(
        min(trials or _FEWEST_GAMES, _FEWEST_GAMES), seed, runner.part(0, _SHARE_FOR_TRYING)
    )
    work, versions = tried.work / tried.games, len(swaps) + 1
    games = trials or int(min(max(round(_WORK / work / versions, -2), _FEWEST_GAMES), _MOST_GAMES))

    def chunks(swap: tuple[int, Piece] | None) -> list[Chunk[Played]]:
        simulation = Simulation(_swapped(question, *swap), may_count=False) if swap else usual
        return simulation.chunks(seed, range(games), work, 1 / versions)

    runner = runner.part(_SHARE_FOR_TRYING, 1 - _SHARE_FOR_TRYING)
    results = runner.results(chain.from_iterable(map(chunks, [None, *swaps])))
    before = _next_games(results, games)
    changes = [change_between(before, _next_games(results, games)) for _ in swaps]
    next(results, None)  # This lets the runner report that it has finished.
    return games, changes


def _swapped(question: Question, card: int, piece: Piece) -> Question:
    return replace(question, pieces=(*question.pieces[:card], piece, *question.pieces[card + 1 :]))


def _next_games(results: Iterator[Played], games: int) -> Played:
    played = NO_GAMES
    while played.games < games:
        played = Played.joined([played, next(results)])
    return played
