"""A real match, point by point."""

from dataclasses import dataclass

from ..errors import InputError, blaming, bounded_text
from ..method import Method
from ..text import visible
from ..wording import quote
from .formats import TOUR, Format
from .model import Model
from .notation import Sheet
from .odds import EXACT, check_ends
from .scoring import PLAYERS, START, checked, winner_of

MAX_POINTS_TEXT = 5000

_TO_SERVER = {"S": True, "A": True, "R": False, "D": False}
_MEANINGS = {";": "game", ".": "set"}


@dataclass(frozen=True)
class Point:
    """One point: the score and A's chance before it, and who served and won it."""

    score: str
    server: str
    winner: str
    win: float
    importance: float


@dataclass(frozen=True)
class Replay:
    """A match so far. A served first."""

    points: tuple[Point, ...]
    score: str
    win: float  # A's chance after the last point
    method: Method


def replay(points: str, serve_a: float, serve_b: float, format: Format = TOUR) -> Replay:
    """Play a string of S and A (won by the server) and R and D (by the returner).

    `;` ends a game, `.` a set, and `/` is a change of serve in a tiebreak.

    >>> replay("SSRSS;RRRD;S", 0.65, 0.65).score
    '2-0 15-0'
    """
    sheet, played = Sheet(format, (), checked(format, START)), list[Point]()
    model = Model(serve_a, serve_b, format)
    check_ends(model, sheet.score)
    with blaming("points"):
        text = visible(bounded_text(points, "Points", limit=MAX_POINTS_TEXT))
        marks = "".join(text.upper().split())
        win, ended, marked = model.match_from(sheet.score)[0], "", ";" in marks
        for mark in marks:
            where = f"After point {len(played)}, at {sheet}"
            if mark in _MEANINGS and ended not in (mark, "."):
                raise InputError(
                    f"{where}, {quote(mark)} ends a {_MEANINGS[mark]} that is not over. Check "
                    f"the format."
                )
            if mark in ";./":
                ended = ended if mark == "/" else ""
                continue
            if mark not in _TO_SERVER:
                raise InputError(
                    f"{where}, {quote(mark)} is not a point (S, R, A or D) or a break (; . /)."
                )
            if winner_of(format, sheet.score) is not None or (ended and marked):
                raise InputError(
                    f"{where}, the game or match is over, but points go on. Check the format."
                )
            server = PLAYERS.index(sheet.score.server)
            winner = server ^ (not _TO_SERVER[mark])
            sheets = [sheet.after(player) for player in (0, 1)]
            chances = [model.match_from(later.score)[0] for later in sheets]
            swing = chances[0] - chances[1]
            played.append(Point(str(sheet), PLAYERS[server], PLAYERS[winner], win, swing))
            now, sheet, win = sheet.score, sheets[winner], chances[winner]
            ended = ";" if sheet.score.games != now.games else ""
            if sheet.score.sets != now.sets:
                ended = "."
        if not played:
            raise InputError("There is no point here. Write them like SSRSS;RRSRR.")
    return Replay(tuple(played), str(sheet), min(win, 1.0), EXACT)
