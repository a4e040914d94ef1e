"""Formats and strengths side by side. The toss is even, so each figure is a mean of two."""

import numpy as np

from .. import data
from ..errors import one_of
from ..jit import Array
from .formats import FORMATS, Format
from .model import Model
from .odds import check_ends
from .scoring import PLAYERS, Score
from .strength import PRESETS, hold_chance

EDGES = np.linspace(0, 0.15, 16)
SERVES = np.linspace(0, 1, 51)


def before_the_toss(serve_a: float, serve_b: float, form: Format) -> tuple[float, float]:
    """A's chance of the match, and its mean number of games."""
    model, starts = Model(serve_a, serve_b, form), [Score(server=player) for player in PLAYERS]
    check_ends(model, starts[0])
    win = sum(model.match_from(start)[0] for start in starts) / 2
    return min(win, 1.0), sum(model.finish_from(start)[1] for start in starts) / 2


def solved_by_edge(serve: float) -> Array:
    """`before_the_toss` by [format, edge], when A's serve is that much above B's, around a mean."""
    pairs = [(serve + edge / 2, serve - edge / 2) for edge in EDGES]
    return np.array([[before_the_toss(a, b, form) for a, b in pairs] for form in FORMATS.values()])


def solved_holds() -> Array:
    """The chance of holding by [deuce or no-ad, serve]."""
    return np.array(
        [[hold_chance(serve, no_ad=no_ad) for serve in SERVES] for no_ad in (False, True)]
    )


def by_edge(kind: str) -> Array:
    """`solved_by_edge` for a preset strength, as shipped."""
    return data.shipped("tennis_tables")[f"{one_of(kind, tuple(PRESETS), 'preset')}-formats"]


def holds() -> Array:
    """`solved_holds`, as shipped."""
    return data.shipped("tennis_tables")["holds"]
