"""Answering a question about Hold'em or short deck, by the method that the planner chooses."""

import numpy as np

from ...jit import Array
from ...method import Method
from ...pool import Runner
from .exact import board_classes, heads_up_preflop, sweep, three_ranges, two_on_a_flop
from .findings import Findings, ratios
from .planner import Counting, flop_parts, plan_count, plan_sample
from .results import Equity
from .sampled.random_deals import POOR_FIT
from .sampled.simulation import simulate
from .settings import Settings, Wanted
from .spot import Spot
from .tally import DEALT, SHARE, TIED, WON, Tally

_FEWEST_TRIALS = 100_000


def find(spot: Spot, settings: Settings, wanted: Wanted, runner: Runner) -> Findings:
    """Count the spot or simulate it, as the settings say."""
    counting, detail = plan_count(spot, by_types=wanted != "all detail"), wanted != "equity"
    if settings.counts(counting.seconds):
        settings.allow_count(counting.seconds)
        return count(spot, counting, detail, runner)
    sampling = plan_sample(spot)
    trials = settings.trials_at(sampling.seconds_a_trial, _FEWEST_TRIALS)
    totals, errors, effective, tally = simulate(
        spot, trials, settings.seed, sampling.fit, detail, runner
    )
    algorithm = "weighted deals" if sampling.fit < POOR_FIT else "deals"
    label = Method.simulated(algorithm, trials, settings.seed, float(errors.max()))
    return _findings(spot, _equity(totals, errors, label), counting, effective, totals, tally)


def count(spot: Spot, counting: Counting, detail: bool, runner: Runner) -> Findings:
    """The exact answer, by the given plan."""
    if counting.seating:
        tally, deals = sweep.count(spot, counting.seating, detail, runner)
    elif counting.parts:
        tally, deals = three_ranges.count(spot, counting.parts, runner)
    elif counting.algorithm == "flop types":
        tally, deals = two_on_a_flop.count(spot, *flop_parts(spot), runner)
    elif counting.algorithm == "classes":
        tally, deals = board_classes.count(spot, counting.deals, detail, runner)
    else:
        tally, deals = heads_up_preflop.count(spot, detail, runner)
    label = Method(kind="exact", algorithm=counting.algorithm, outcomes=deals * spot.runouts)
    totals = tally.totals()
    equity = _equity(totals, np.zeros(spot.players), label)
    return _findings(spot, equity, counting, None, totals, tally)


def _equity(totals: Array, errors: Array, method: Method) -> Equity:
    pots = totals[:, SHARE].sum()
    equities, wins, ties = (ratios(totals[:, column], pots) for column in (SHARE, WON, TIED))
    return Equity(equities, wins, ties, tuple(errors.tolist()), method)


def _findings(
    spot: Spot, equity: Equity, plan: Counting, trials: float | None, totals: Array, tally: Tally
) -> Findings:
    sums = totals[0, DEALT], tally.categories, tally.cards, tally.combos
    return Findings(spot, equity, plan.seconds, trials, *sums)
