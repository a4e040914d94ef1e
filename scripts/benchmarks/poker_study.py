"""The calls behind the poker study pages, and stored multiway equities beside OMPEval's."""

from collections.abc import Iterator
from math import hypot, sqrt
from statistics import fmean, stdev

from engine import poker
from engine.poker.basics.combos import CLASS_COMBOS, combo_name

from .poker import peer_simulation
from .timing import Row, within

_LOPSIDED = "random,AhKd:0.5,QcJh:0.25"  # No renaming of suits leaves it as it is.
_CELLS = (("AA", 6), ("AKs", 6), ("76s", 5), ("22", 5), ("72o", 4))  # The peer seats six at most.
_PEER_RUNS = 8
_MOST_ERRORS = 4


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    yield within(100, "Outs on a turn", poker.outs, "AhKh", "Qh7h2c3s")
    yield within(100, "Outs against a hand", poker.outs, "JhTh", "9h8h2c", "9s9d")
    yield within(100, "Draw odds and pot odds", lambda: (poker.draw_odds(9), poker.pot_odds(3, 2)))
    yield within(100, "Every combo on a flop", poker.range_profile, "random", "Js8h3s")
    yield within(1000, "Every combo, all flops", lambda: poker.flop_odds("random", threads=1))
    yield within(
        1000, "The same, with no suit symmetry", lambda: poker.flop_odds(_LOPSIDED, threads=1)
    )
    yield within(100, "A starting hand", poker.starting_hand, "AKs")
    yield within(100, "Table statistics", lambda: (poker.table_odds(9, 7), poker.seat_results(9)))
    yield from (_spot_check(name, players) for name, players in _CELLS)


def _spot_check(name: str, players: int) -> Row:
    ours = poker.starting_hand(name, players)
    hands = [combo_name(CLASS_COMBOS[name][0]), *["random"] * (players - 1)]
    # The peer's deals are correlated, so its error is measured from separate runs.
    runs = [peer_simulation(hands)[1] for _ in range(_PEER_RUNS)]
    error = hypot(stdev(runs) / sqrt(_PEER_RUNS), ours.standard_error)
    apart = abs(ours.equity - fmean(runs)) / error
    return Row(
        f"Equity of {name}, {players} players",
        f"{ours.equity:.3%}",
        f"{fmean(runs):.3%}",
        f"{apart:.1f} errors apart",
        str(_MOST_ERRORS),
        apart < _MOST_ERRORS,
    )
