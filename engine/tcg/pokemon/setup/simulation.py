"""Playing many games, as chunks of work for the pool."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from ....bits import random_stream
from ....jit import Array
from ....pool import Chunk, Runner
from ...records import blank
from .building import kinds_of, table_and_guide_for
from .games import REACHED, Game, Player, play_games
from .player.best_play import new_memory
from .player.sheet import new_sheet
from .question import Question

LARGEST_ERROR = 0.005
"""The standard error that the usual number of games brings a chance within."""
PATIENCE = 70
"""The positions that the player tries before it settles for the line that it is on."""

_FIRST_GAMES, _MOST_GAMES, _ROUNDED_TO = 2_000, 62_500, 250
# Work is counted in steps of a search, each of which takes about a fifth of a microsecond.
_AN_ESTIMATE, _A_GAME = 4, 5
_A_CHUNK, _SPARE_WORK = 200_000, 2_500_000
# A deck is simple enough for best play if each run of trial games stays within its steps. The
# first runs fill the memory, so the last shows what further games will cost.
_SIMPLE_KINDS = 9
_TRIAL_RUNS = ((range(20), 5_000_000), (range(20, 400), 15_000_000), (range(400, 600), 1_500_000))
_NO_LIMIT = 1 << 60


class Missing(NamedTuple):
    """The share of all games that missed the goal, by the first thing that they lacked."""

    basic: float
    evolution: float  # or the Rare Candy
    energy: float
    active: float  # a way into the Active Spot
    other: float


@dataclass(frozen=True)
class Played:
    """Some games, in order."""

    outcomes: Array  # as in `games.REACHED`
    work: int

    @classmethod
    def joined(cls, parts: Sequence["Played"]) -> "Played":
        """Some runs of games, one after another."""
        outcomes = np.concatenate([part.outcomes for part in parts])
        return cls(outcomes, sum(part.work for part in parts))

    @property
    def games(self) -> int:
        """How many there are."""
        return len(self.outcomes)

    @property
    def reached(self) -> Array:
        """Whether each reached the goal."""
        return np.asarray(self.outcomes == REACHED)

    @property
    def chance(self) -> float:
        """The share that reached the goal."""
        return float(self.reached.mean())

    @property
    def standard_error(self) -> float:
        """That of `chance`."""
        return sqrt(self.chance * (1 - self.chance) / self.games)

    @property
    def missing(self) -> Missing:
        """What the others lacked."""
        counts = np.bincount(self.outcomes, minlength=REACHED)[:REACHED]
        return Missing(*(counts / self.games).tolist())


NO_GAMES = Played(np.zeros(0, np.int8), 0)


class _Players(threading.local):
    """Each thread keeps its working space, since fresh memory is slow to touch."""

    player: Player | None = None

    def ready(self) -> Player:
        if self.player is None:
            self.player = blank(Player)
            self.player.sheet = new_sheet()
        return self.player


_players = _Players()


class Simulation:
    """The games of one question. A game depends only on the seed and on its own number."""

    def __init__(
        self, question: Question, *, may_count: bool = True, patience: int = PATIENCE
    ) -> None:
        self.question, self.patience = question, patience
        self.table, self.guide = table_and_guide_for(question)
        simple = may_count and len(kinds_of(self.table)) <= _SIMPLE_KINDS
        self.memory = new_memory(1 << 22 if simple else 1)
        self.counts = simple  # whether the player works out each best move exactly
        if simple and not all(self._play(0, *run)[0] for run in _TRIAL_RUNS):
            self.counts, self.memory = False, new_memory(1)

    def first_game(self, seed: int) -> tuple[int, Game]:
        """The outcome of a seed's first game, and its deal and moves."""
        _, played, game = self._play(seed, range(1))
        return int(played.outcomes[0]), game

    def chunks(
        self, seed: int, games: range, work_a_game: float, share: float
    ) -> list[Chunk[Played]]:
        """The work of playing some games, which is a `share` of a job."""
        size = max(1, round(_A_CHUNK / work_a_game))
        runs = (games[first : first + size] for first in range(0, len(games), size))
        return [
            Chunk(partial(self._played, seed, run), share * len(run) / len(games)) for run in runs
        ]

    def more(self, before: Played, games: int, seed: int, runner: Runner) -> Played:
        """The games so far, and those that follow up to a total."""
        work = before.work / before.games if before.games else _A_CHUNK / _ROUNDED_TO
        if self.counts:  # Its games share a memory, so they are played one chunk at a time.
            runner = Runner(1, runner.progress)
        chunks = self.chunks(seed, range(before.games, games), work, 1.0)
        return Played.joined([before, *runner.results(chunks)])

    def play(self, trials: int | None, seed: int, runner: Runner) -> Played:
        """So many games, or else enough for `LARGEST_ERROR`, and more if they are quick."""
        first = min(trials or _FIRST_GAMES, _FIRST_GAMES)
        done = first / (trials or 5 * first)
        played = self.more(NO_GAMES, first, seed, runner.part(0, done))
        while (games := trials or _enough(played)) > played.games:
            share = (1 - done) * (1.0 if trials else 0.95)
            played, done = self.more(played, games, seed, runner.part(done, share)), done + share
        runner.report(1.0)
        return played

    def _played(self, seed: int, games: range) -> Played:
        return self._play(seed, games)[1]

    def _play(
        self, seed: int, games: range, most_steps: int = _NO_LIMIT
    ) -> tuple[bool, Played, Game]:
        """Whether the steps were enough, the games, and the last of them."""
        player, game, outcomes = _players.ready(), blank(Game), np.zeros(len(games), np.int8)
        player.counts, player.lookahead.patience = self.counts, self.patience
        player.tree.limit, player.tree.search.steps, player.lookahead.estimates = most_steps, 0, 0
        stream = int(random_stream(seed, 0)) >> 1
        arguments = self.table, self.guide, player, self.memory, game
        finished = play_games(*arguments, stream, games.start, outcomes)
        work = (
            _A_GAME * len(games)
            + _AN_ESTIMATE * player.lookahead.estimates
            + player.tree.search.steps
        )
        return finished, Played(outcomes, int(work)), game


def _enough(played: Played) -> int:
    """The number of games to have played, given how the first have gone."""
    needed = played.chance * (1 - played.chance) / LARGEST_ERROR**2
    quick = min(_MOST_GAMES, _SPARE_WORK * played.games / played.work)
    if played.games > _FIRST_GAMES:
        quick = 0
    return _ROUNDED_TO * ceil(max(needed, quick) / _ROUNDED_TO)
