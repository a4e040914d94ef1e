"""The equity calculator: read the question, and hand it to the methods for its game."""

from collections.abc import Sequence

from ...pool import Progress, Runner
from ..basics.variants import variant_named
from ..omaha.spot import read_omaha_spot
from ..ranges.weighted import Range
from . import four_cards, two_cards
from .findings import Findings
from .results import Breakdown, Equity
from .settings import WORK_LIMIT, Settings, Wanted, read_settings
from .spot import read_spot


def equity(
    players: Sequence[str | Range],
    board: str = "",
    dead: str = "",
    *,
    game: str = "holdem",
    method: str = "auto",
    trials: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
    work_limit: int = WORK_LIMIT,
) -> Equity:
    """Each player's equity if all reach showdown. A player is a hand, a range or `random`.

    `game` is `"holdem"`, `"omaha"`, `"omaha_hi_lo"`, `"short_deck"` or `"short_deck_trips"`.
    `method="exact"` counts or refuses, and `"simulate"` deals `trials` times from `seed`. `"auto"`
    counts what takes about two seconds or less, and simulates the rest. A job of more than
    `work_limit` seconds on one reference core is refused before it starts.

    >>> result = equity(["AhKh", "QsQd"], "2h7h9c")
    >>> round(result.equities[0], 4), str(result.method)
    (0.5414, 'exact, 990 outcomes')
    >>> round(equity(["AsAhKsKh", "JdTd9c8c"], game="omaha").equities[0], 4)
    0.6148
    """
    settings, runner = read_settings(method, trials, seed, work_limit), Runner(threads, progress)
    return _find(players, board, dead, game, settings, "equity", runner).equity


def breakdown(
    players: Sequence[str | Range],
    board: str = "",
    dead: str = "",
    *,
    game: str = "holdem",
    quick: bool = False,
    method: str = "auto",
    trials: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    progress: Progress | None = None,
    work_limit: int = WORK_LIMIT,
) -> Breakdown:
    """Like `equity`, with equity by combo, class and next card, and the hands made.

    With `quick`, next cards and hands made are left empty wherever they would slow the count.

    >>> hero = breakdown(["AA,KK", "QsQd"], "Qh7h2c3s").players[0]
    >>> [(hand.name, round(hand.equity, 4)) for hand in hero.classes]
    [('AA', 0.0455), ('KK', 0.0455)]
    """
    settings, runner = read_settings(method, trials, seed, work_limit), Runner(threads, progress)
    wanted: Wanted = "quick detail" if quick else "all detail"
    return _find(players, board, dead, game, settings, wanted, runner).breakdown()


def _find(
    players: Sequence[str | Range],
    board: str,
    dead: str,
    game: str,
    settings: Settings,
    wanted: Wanted,
    runner: Runner,
) -> Findings:
    variant = variant_named(game)
    if variant.omaha:
        spot = read_omaha_spot(players, board, dead, variant, runner)
        return four_cards.find(spot, settings, wanted, runner)
    return two_cards.find(read_spot(players, board, dead, variant), settings, wanted, runner)
