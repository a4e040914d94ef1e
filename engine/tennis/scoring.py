"""Scores, and what a point does to one. Players are 0 (A) and 1 (B)."""

from dataclasses import dataclass
from typing import TypeAlias

from ..errors import InputError, one_of, whole_number
from ..wording import quote
from .formats import Format, SetRules, set_rules, sets_to_win

Pair: TypeAlias = tuple[int, int]

PLAYERS = ("A", "B")
GAME_POINTS, MOST_COUNTED = 4, 500

_SUDDEN_DEATH_ORDER = (0, 0, 1, 1, 0, 0, 1, 1, 1)


@dataclass(frozen=True)
class Score:
    """Counts, A's first: points (2, 3) is 30-40, and (3, 4) advantage B. `server` serves next."""

    sets: Pair = (0, 0)
    games: Pair = (0, 0)
    points: Pair = (0, 0)
    server: str = "A"


START = Score()


def plus(pair: Pair, winner: int) -> Pair:
    """A pair with one more for the winner."""
    return pair[0] + 1 - winner, pair[1] + winner


def race_over(pair: Pair, target: int, by_two: bool) -> bool:
    """Whether a race to a target has been won."""
    return max(pair) >= target and (not by_two or abs(pair[0] - pair[1]) >= 2)


def in_tiebreak(rules: SetRules, games: Pair) -> bool:
    """Whether this game is a tiebreak."""
    return games[0] == games[1] == rules.tiebreak_at


def set_over(rules: SetRules, games: Pair) -> bool:
    """Whether these games end a set."""
    return race_over(games, rules.games, True) or (
        rules.tiebreak_at is not None and max(games) > rules.tiebreak_at
    )


def race_of(form: Format, rules: SetRules, tiebreak: bool) -> tuple[int, bool]:
    """The points that win this game, and whether it has to be by two."""
    if tiebreak:
        return rules.points, not rules.sudden_death
    return GAME_POINTS, not form.no_ad


def tiebreak_turn(rules: SetRules, played: int) -> int:
    """After so many points of a tiebreak: 0 if its first server serves, or else 1."""
    return _SUDDEN_DEATH_ORDER[played] if rules.sudden_death else (played + 1) // 2 % 2


def first_server(rules: SetRules, score: Score) -> int:
    """Who served the first point of this game."""
    turn = tiebreak_turn(rules, sum(score.points)) if in_tiebreak(rules, score.games) else 0
    return PLAYERS.index(score.server) ^ turn


def winner_of(form: Format, score: Score) -> int | None:
    """Who has won the match, if anyone."""
    return score.sets.index(max(score.sets)) if max(score.sets) >= sets_to_win(form) else None


def after_game(form: Format, score: Score, winner: int) -> Score:
    """The score once this game is won. A tiebreak counts as a game of its first server's."""
    rules, games = set_rules(form, score.sets), plus(score.games, winner)
    server = PLAYERS[1 - first_server(rules, score)]
    if set_over(rules, games):
        return Score(plus(score.sets, winner), server=server)
    return Score(score.sets, games, server=server)


def after_point(form: Format, score: Score, winner: int) -> Score:
    """The score once the next point is won."""
    rules, points = set_rules(form, score.sets), plus(score.points, winner)
    if race_over(points, *race_of(form, rules, in_tiebreak(rules, score.games))):
        return after_game(form, score, winner)
    if not in_tiebreak(rules, score.games):
        return Score(score.sets, score.games, (3, 3) if points == (4, 4) else points, score.server)
    server = first_server(rules, score) ^ tiebreak_turn(rules, sum(points))
    return Score(score.sets, score.games, points, PLAYERS[server])


def checked(form: Format, score: Score) -> Score:
    """A score from which play goes on, with plain whole numbers."""
    if not isinstance(form, Format) or not isinstance(score, Score):
        raise InputError("Give the format as tennis.Format(), and the score as tennis.Score().")
    sets, games, points = (
        _pair(getattr(score, name), name) for name in ("sets", "games", "points")
    )
    score = Score(sets, games, points, one_of(score.server, PLAYERS, "server"))
    if winner_of(form, score) is not None:
        raise InputError(f"The match is over: {sets_to_win(form)} sets win it.", "score")
    if set_over(rules := set_rules(form, sets), games):
        raise InputError(
            f"A set cannot be going on at {games[0]}-{games[1]}. {how_won(rules)}", "score"
        )
    if race_over(points, *race_of(form, rules, tiebreak := in_tiebreak(rules, games))):
        game = "no-ad game" if form.no_ad else "game"
        kind = "tiebreak, whose points are plain numbers," if tiebreak else game
        raise InputError(
            f"At {points[0]} points to {points[1]}, this {kind} is already over.", "score"
        )
    return score


def how_won(rules: SetRules) -> str:
    """A set's rules, as a sentence."""
    if rules.tiebreak_at == 0:
        return f"This set is one tiebreak, to {rules.points}."
    at = f", or by a tiebreak at {rules.tiebreak_at} all" if rules.tiebreak_at is not None else ""
    return f"This set ends at {rules.games} games with a lead of two{at}."


def _pair(pair: object, name: str) -> Pair:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise InputError(f"Give {name} as a pair, such as (1, 0), not {quote(pair)}.", "score")
    one, two = (whole_number(count, name, low=0, high=MOST_COUNTED) for count in pair)
    return one, two
