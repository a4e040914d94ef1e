"""Playing games out at random.

Game number n has the same shuffles in every deck, as far as that is possible: its deal, each turn's
draw, each turn's Supporter and its other draws have streams of their own. So two decks that differ
by a card differ in few games, and the difference between them has a small error.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ....bits import next_below, random_stream
from ....jit import Array, helper, kernel
from ....pool import Chunk
from .finishing import finish, move_at, new_search
from .layout import HAND, MOST_MOVES, PRIZES, STATE, Record, record
from .outlook import VIEW, hit_chances
from .policy import choose
from .turns import (
    DECKED_OUT,
    DRAW,
    DRAWING,
    NO_SOURCE,
    PLAYING,
    STARTING,
    drawable,
    list_moves,
    make_move,
    meets_goal,
    move_of,
    on_board,
)

LONGEST_GAME = 1_000

_GAMES_A_CHUNK = 2_500
_STEPS_TO_FINISH = 400
_STREAMS = 10
_MIX = 0x2545F4914F6CDD1D
_GAME = record(
    ("dealt prizes mulligans length", ()),
    ("streams", (_STREAMS,)),
    ("choices", (MOST_MOVES,)),
    ("moves", (LONGEST_GAME,)),
)


def chunks(table: Record, trials: int, seed: int, share: float = 1.0) -> Iterator[Chunk[Array]]:
    """Work that gives, for each of `trials` games, whether it reached the goal."""
    for first in range(0, trials, _GAMES_A_CHUNK):
        games = min(_GAMES_A_CHUNK, trials - first)
        yield Chunk(partial(_results, table, seed, first, games), share * games / trials)


def one_game(table: Record, seed: int) -> tuple[bool, Record]:
    """Whether the seed's first game reaches the goal, and its deal and moves."""
    won, game = _played(table, seed, 0, 1)
    return bool(won[0]), game


def _results(table: Record, seed: int, first: int, games: int) -> Array:
    return _played(table, seed, first, games)[0]


def _played(table: Record, seed: int, first: int, games: int) -> tuple[Array, Record]:
    won, game, view = np.zeros(games, np.bool_), np.zeros(1, _GAME)[0], np.zeros(1, VIEW)[0]
    start = random_stream(seed, first // _GAMES_A_CHUNK)
    _play_games(table, game, view, *new_search(), np.zeros(2, STATE), hit_chances(), start, won)
    return won, game


@kernel
def _play_games(
    table: Record,
    game: Record,
    view: Record,
    search: Record,
    stack: Array,
    states: Array,
    hits: Array,
    stream: np.uint64,
    won: Array,
) -> None:
    """Play a game for each entry of `won`. `states` has the position and an empty one."""
    for number in range(len(won)):
        for place in range(_STREAMS):
            stream, _ = next_below(stream, 1)
            mixed = np.int64(stream)
            game.streams[place] = (mixed ^ mixed >> 31) * _MIX
        states[0] = states[1]
        _deal(table, game, states[0])
        won[number] = _play(table, game, view, search, stack, states[0], hits)


@helper
def _pick(table: Record, game: Record, stream: int, pool: int) -> int:
    """A random card of `pool`: the first that a stream of random cards comes to."""
    state = np.uint64(game.streams[stream])
    while True:
        state, card = next_below(state, table.size)
        if pool >> np.int64(card) & 1:
            game.streams[stream] = np.int64(state)
            return int(np.int64(card))


@helper
def _deal(table: Record, game: Record, state: Record) -> None:
    game.mulligans, game.length = -1, 0
    while not state.hand & table.starters:
        game.mulligans += 1
        state.hand, state.deck = 0, table.everything
        for place in range(HAND + PRIZES):
            bit = 1 << _pick(table, game, 0, state.deck)
            state.deck &= ~bit
            state.hand |= bit if place < HAND else 0
    game.dealt, game.prizes = state.hand, table.everything & ~state.hand & ~state.deck
    state.phase, state.source = STARTING, NO_SOURCE


@helper
def _play(
    table: Record,
    game: Record,
    view: Record,
    search: Record,
    stack: Array,
    state: Record,
    hits: Array,
) -> bool:
    view.big_draw, view.lasting, view.stuck = 0, -1, 0
    drew = False  # Only a draw can open a sure way that was not there before.
    planned = followed = 0
    while state.phase != DECKED_OUT and game.length < LONGEST_GAME:
        if state.phase == PLAYING and state.turn == table.last_turn:
            if meets_goal(table, state.hand, on_board(state), True):
                return True
            if drew:
                stack[0] = state
                planned, drew = finish(table, search, stack, _STEPS_TO_FINISH), False
            if (
                planned <= 0
                and not (state.hand | state.deck | on_board(state))
                & table.random
                & table.usable[state.turn]
                & ~state.spent
            ):
                return False
        if followed < planned:
            move = move_at(search, followed)
            followed += 1
        elif state.phase == DRAWING:
            purpose = 0 if state.source == NO_SOURCE else 1 + (table.supporters >> state.source & 1)
            move = move_of(DRAW, _pick(table, game, 3 * state.turn - purpose, drawable(state)))
            drew = True
        else:
            count = list_moves(table, state, table.everything, game.choices)
            move = game.choices[0]
            if count != 1 or state.phase == PLAYING:
                move = choose(table, state, view, hits, game.choices, count)
            if move < 0:
                return False
        game.moves[game.length] = move
        game.length += 1
        make_move(table, state, move)
    return False
