"""Answering a question about Omaha, by the method that its planner chooses."""

import numpy as np

from ...jit import Array
from ...method import Method
from ...pool import Runner
from ..omaha import counting, simulation
from ..omaha.spot import OmahaSpot
from ..omaha.tally import Tally, pot_shares
from .findings import Findings, ratios
from .results import Equity, HiLo
from .settings import Settings, Wanted

_SIMULATED_SECONDS = 0.2  # That is a million deals or more for most questions.


def find(spot: OmahaSpot, settings: Settings, wanted: Wanted, runner: Runner) -> Findings:
    """Count the spot or simulate it, as the settings say."""
    plan, detail = counting.plan(spot), wanted != "equity"
    if settings.counts(plan.seconds):
        settings.allow_count(plan.seconds)
        if plan.algorithm == "safe pairs":  # Only this way of counting is slowed by detail.
            detail = wanted == "all detail"
        tally, errors = counting.count(spot, plan, detail, runner), (0.0,) * spot.players
        method = Method(kind="exact", algorithm=plan.algorithm, outcomes=tally.showdowns)
    else:
        trials = settings.trials_at(simulation.seconds_a_trial(spot), seconds=_SIMULATED_SECONDS)
        tally = simulation.simulate(spot, trials, settings.seed, detail, runner)
        shares = np.add(*pot_shares(spot.players))
        means = tally.weighted(shares) / trials
        variances = np.maximum(tally.weighted(shares**2) / trials - means**2, 0)
        errors = tuple(np.sqrt(variances / (trials - 1)).tolist())
        method = Method.simulated("deals", trials, settings.seed, max(errors))
    equity, made = _equity(spot, tally, method, errors), tally.made * detail
    return Findings(spot, equity, plan.seconds, method.trials, tally.showdowns, made, tally.cards)


def _equity(spot: OmahaSpot, tally: Tally, method: Method, errors: tuple[float, ...]) -> Equity:
    def mean(figure: Array) -> tuple[float, ...]:
        return ratios(tally.weighted(figure), tally.showdowns)

    high, low = pot_shares(spot.players)
    share, hi_lo = high + low, None
    scoops = mean(share == 1)
    if spot.variant.hi_lo:
        quartered = (high * low == 0) & (share > 0) & (share < 0.5)
        quartered[:, -1] = False  # With no low, the pot has no halves.
        hi_lo = HiLo(scoops, mean(high), mean(low), mean(quartered))
    return Equity(mean(share), scoops, mean((share > 0) & (share < 1)), errors, method, hi_lo)
