"""The chance of the game, the set and the match, and what hangs on the next point."""

from dataclasses import dataclass
from typing import NamedTuple

from ..errors import InputError
from ..method import Method
from .formats import TOUR, Format
from .model import Model
from .scoring import START, Score, after_point, checked

EXACT = Method(kind="exact", algorithm="recursion")


class Stakes(NamedTuple):
    """A's chances of the game and the set now being played, and of the match."""

    game: float
    set: float
    match: float


@dataclass(frozen=True)
class MatchOdds:
    """A's chances now, and after A wins or loses the next point."""

    now: Stakes
    if_won: Stakes
    if_lost: Stakes
    method: Method

    @property
    def win(self) -> float:
        """A's chance of the match."""
        return self.now.match

    @property
    def importance(self) -> float:
        """The swing in that chance that hangs on the next point."""
        return self.if_won.match - self.if_lost.match


def match_odds(
    serve_a: float, serve_b: float, format: Format = TOUR, score: Score = START
) -> MatchOdds:
    """The odds when each player wins a point on their own serve with these chances.

    >>> round(match_odds(0.65, 0.60).win, 4)
    0.7365
    """
    return odds_from(Model(serve_a, serve_b, format), checked(format, score))


def odds_from(model: Model, score: Score) -> MatchOdds:
    """`match_odds`, for a checked score."""
    check_ends(model, score)

    def after(winner: int) -> Stakes:
        later = after_point(model.form, score, winner)
        check_ends(model, later)
        game, in_set, match = _stakes(model, later)
        won = float(winner == 0)
        if later.sets != score.sets:
            return Stakes(won, won, match)
        return Stakes(won if later.games != score.games else game, in_set, match)

    return MatchOdds(_stakes(model, score), after(0), after(1), EXACT)


def check_ends(model: Model, score: Score) -> None:
    """Refuse a match that can go on for ever."""
    if sum(model.match_from(score)) < 1 - 1e-9:
        raise InputError(
            "This match never ends, or may not after the next point: if both players always "
            "win on serve, or both always lose, "
            "neither can get two clear. Move a strength off 0% or 100%."
        )


def _stakes(model: Model, score: Score) -> Stakes:
    ways = model.set_from(score).ways
    pairs = model.game_from(score), (sum(ways[:2]), sum(ways[2:])), model.match_from(score)
    return Stakes(*(own / (own + other) if own else 0.0 for own, other in pairs))
