"""What hangs on each point, game and set."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from heapq import nlargest
from itertools import product

import numpy as np

from .. import data
from ..jit import Array
from ..method import Method
from .formats import FORMATS, TOUR, Format, set_rules, sets_to_win
from .model import Model
from .odds import EXACT, check_ends
from .scoring import (
    PLAYERS,
    START,
    Pair,
    Score,
    after_game,
    checked,
    in_tiebreak,
    plus,
    race_of,
    race_over,
    set_over,
    tiebreak_turn,
)
from .strength import PRESETS

_BIGGEST = 15


@dataclass(frozen=True, eq=False)
class Importance:
    """Swings in A's chance, by [server, A's count, B's count]; NaN where there is no such score."""

    game: Array  # of a point, for its game
    set: Array  # of a game, for the first set
    match: Array  # of a set, for the match
    biggest: tuple[tuple[Score, float], ...]  # points, for the match
    method: Method


def importance_tables(serve_a: float, serve_b: float, format: Format = TOUR) -> Importance:
    """The tables: shipped for a preset format between equal players of a preset strength."""
    check_ends(model := Model(serve_a, serve_b, format), checked(format, START))
    name = next((name for name, preset in FORMATS.items() if preset == format), None)
    kind = next((kind for kind, serve in PRESETS.items() if serve_a == serve_b == serve), None)
    parts, stored = ("game", "set", "match", "biggest"), data.shipped("tennis_tables")
    tables = {p: stored[f"{kind}-{name}-{p}"] for p in parts} if name and kind else solved(model)
    biggest = tuple(
        (Score((a, b), (c, d), (e, f), PLAYERS[server]), row[-1])
        for row in tables["biggest"].tolist()
        for a, b, c, d, e, f, server in [map(int, row[:-1])]
    )
    game, in_set, match = (tables[part].copy() for part in parts[:3])
    return Importance(game, in_set, match, biggest, EXACT)


def solved(model: Model) -> dict[str, Array]:
    """The tables, as arrays."""
    form, rules = model.form, set_rules(model.form, (0, 0))
    top, sets = rules.games if rules.tiebreak_at is None else rules.tiebreak_at, sets_to_win(form)
    game, in_set, match = (np.full((2, size, size), np.nan) for size in (5, top + 1, sets))
    for server in (0, 1):
        for points, swing in _point_swings(model, (0, 0), False, server):
            game[server][points] = swing
        for games in _going_on(top, lambda games: set_over(rules, games)):
            won, lost = (sum(model.set(rules, plus(games, w), 1 - server).ways[:2]) for w in (0, 1))
            in_set[server][games] = won - lost
        for score in product(range(sets), repeat=2):
            later = (Score(plus((score[0], score[1]), w), server=PLAYERS[server]) for w in (0, 1))
            won, lost = (model.match_from(after)[0] for after in later)
            match[server][score] = won - lost
    biggest = nlargest(_BIGGEST, _every_point(model), key=lambda row: round(row[-1], 12))
    return {"game": game, "set": in_set, "match": match, "biggest": np.array(biggest)}


def _going_on(most: int, over: Callable[[Pair], bool]) -> list[Pair]:
    return [(a, b) for a in range(most + 1) for b in range(most + 1) if not over((a, b))]


def _point_swings(
    model: Model, sets: Pair, tiebreak: bool, first: int
) -> Iterator[tuple[Pair, float]]:
    """What each point does for its game. Later scores of a game repeat these."""
    rules = set_rules(model.form, sets)
    target, by_two = race_of(model.form, rules, tiebreak)

    def over_or_repeated(pair: Pair) -> bool:
        uneven = tiebreak and by_two and pair[0] != pair[1]
        return race_over(pair, target, by_two) or min(pair) >= target - uneven

    for points in _going_on(target, over_or_repeated):
        won, lost = (model.game(rules, tiebreak, plus(points, w), first)[0] for w in (0, 1))
        yield points, won - lost


def _every_point(model: Model) -> Iterator[tuple[float, ...]]:
    """A point's importance is its swing for the game, times the game's for the match."""
    form, swings = model.form, cache(lambda *key: list(_point_swings(model, *key)))
    for sets, first in product(_going_on(sets_to_win(form) - 1, lambda _: False), (0, 1)):
        rules = set_rules(form, sets)
        top = rules.games if rules.tiebreak_at is None else rules.tiebreak_at
        for games in _going_on(top, partial(set_over, rules)):
            now, tiebreak = Score(sets, games, server=PLAYERS[first]), in_tiebreak(rules, games)
            won, lost = (model.match_from(after_game(form, now, w))[0] for w in (0, 1))
            for points, swing in swings(sets, tiebreak, first):
                server = first ^ (tiebreak and tiebreak_turn(rules, sum(points)))
                yield *sets, *games, *points, server, swing * (won - lost)
