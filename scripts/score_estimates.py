"""Score the range estimates on players left out of the fit, and on generated ones unlike them."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.jit import Array
from engine.poker.basics.combos import CLASS_SIZES, COMBOS
from engine.poker.estimates import buckets
from engine.poker.estimates.estimate import bayes
from engine.poker.estimates.example_hands import habits
from engine.poker.estimates.priors import CHANCES, SHOWN, TAKEN, Priors, fit_priors, shipped_priors
from engine.poker.histories.statistics import RANGE_STATS

from .datasets.dataset import CheckError
from .datasets.poker_range_priors import tallies

_FEWEST_HANDS = 2000
_SAMPLE_SIZES = (20, 50, None)
_UNLIKE = ("Loves_suited", "Any_ace", "Loose_caller", "Pairs_first")
_GENERATED_SHOWN = 1000
_OF_BUCKETS, _OF_PRIOR = 0.55, 0.5


class Score(NamedTuple):
    """Combo-weighted mean absolute errors, and whether the default met its targets."""

    case: str
    default: float
    five_bucket: float
    prior: float
    met: bool


def _errors(priors: Priors, stat: str, shown: Array, share: float, truth: Array) -> list[float]:
    row, known = list(RANGE_STATS).index(stat), CLASS_SIZES * ~np.isnan(truth)
    estimates = (
        bayes(priors, row, 0, shown, share)[0],
        buckets.filled(buckets.adjusted(buckets.unbiased(shown)), share, buckets.FIVE_BUCKETS),
        bayes(priors, row, 0, 0 * shown, share)[0],
    )
    return [known @ abs(weights - np.nan_to_num(truth)) / known.sum() for weights in estimates]


def left_out(source: Path, draws: int) -> Iterator[Score]:
    """Each player against a prior fitted on the others. The truth is what they really did."""
    players, rng = tallies(source), np.random.default_rng(0)
    everyone = np.sum(list(players.values()), axis=0)
    scored = [own for own in players.values() if own[0, ..., CHANCES].sum() >= _FEWEST_HANDS]
    priors = [fit_priors(everyone - own) for own in scored]
    for stat in ("vpip", "pfr"):
        for size in _SAMPLE_SIZES:
            errors = []
            for own, prior in zip(scored, priors, strict=True):
                counts = own[list(RANGE_STATS).index(stat)].sum(0).astype(int)
                chances, taken, shown = (counts[:, column] for column in (CHANCES, TAKEN, SHOWN))
                truth = taken / np.where(chances, chances, np.nan)
                samples = [shown]
                if size and size < shown.sum():
                    samples = list(rng.multivariate_hypergeometric(shown, size, draws))
                share = taken.sum() / chances.sum()
                errors.append(np.mean([_errors(prior, stat, s, share, truth) for s in samples], 0))
            default, five, alone = np.mean(errors, 0)
            met = default <= _OF_BUCKETS * five and (size is not None or default < alone)
            yield Score(f"{stat.upper()}, {size or 'all'} shown", default, five, alone, met)


def unlike_the_prior(draws: int) -> Iterator[Score]:
    """Generated players, whose hands are shown as often as the prior's are."""
    priors, rng = shipped_priors(), np.random.default_rng(0)
    for player in _UNLIKE:
        truth = habits(player)[1]
        rates = CLASS_SIZES * truth * priors.showing[list(RANGE_STATS).index("vpip")]
        samples = rng.multinomial(_GENERATED_SHOWN, rates / rates.sum(), draws)
        share = float(truth @ CLASS_SIZES / COMBOS)
        default, five, alone = np.mean(
            [_errors(priors, "vpip", s, share, truth) for s in samples], 0
        )
        case = f"{player.replace('_', ' ')}: VPIP, {_GENERATED_SHOWN:,} shown"
        yield Score(case, default, five, alone, default <= _OF_PRIOR * alone)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. The exit status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(prog="python -m scripts.score_estimates", description=__doc__)
    parser.add_argument("source", type=Path, help="a folder of PHH files, or a CSV of them")
    parser.add_argument("--draws", type=int, default=20, help="samples for each player and size")
    options = parser.parse_args(arguments)
    try:
        scores = [*left_out(options.source, options.draws), *unlike_the_prior(options.draws)]
    except (CheckError, OSError) as error:
        parser.error(str(error))
    print("| Case | Default | Five buckets | Prior alone | Of buckets | Of prior |")
    print("|---|--:|--:|--:|--:|--:|")
    for case, default, five, alone, met in scores:
        points = " | ".join(f"{100 * error:.2f}" for error in (default, five, alone))
        missed = "" if met else " MISSED"
        print(f"| {case} | {points} | {default / five:.2f} | {default / alone:.2f}{missed} |")
    return int(not all(score.met for score in scores))


if __name__ == "__main__":
    sys.exit(main())
