"""Priors for estimating ranges, from hands in which every player's cards are known."""

import csv
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine import InputError
from engine.jit import Array
from engine.poker import read_histories
from engine.poker.basics.combos import CLASS_SIZES, CLASSES, COMBOS
from engine.poker.estimates.count_cells import class_of
from engine.poker.estimates.posterior import logistic
from engine.poker.estimates.priors import CHANCES, SHOWN, TAKEN, fit_priors
from engine.poker.histories.hand import POSITIONS
from engine.poker.histories.statistics import RANGE_STATS
from engine.pool import Progress

from .dataset import Arrays, CheckError, Dataset, require

_CSV_POSITIONS = {"UTG": "EP", "MP": "HJ"}


class Row(NamedTuple):
    """One player in one hand."""

    player: str
    position: str
    cards: str
    did: Mapping[str, bool]  # for each statistic at which they had the chance
    shown: bool


def tallies(source: Path) -> dict[str, Array]:
    """Each player's counts by [stat, position, class, CHANCES..SHOWN], from a CSV or PHH files."""
    found: dict[str, Array] = {}
    try:
        for row in _phh_rows(source) if source.is_dir() else _csv_rows(source):
            if row.player not in found:
                found[row.player] = np.zeros((len(RANGE_STATS), len(POSITIONS), len(CLASSES), 3))
            cell = POSITIONS.index(row.position), CLASSES.index(class_of(row.cards))
            for counts, statistic in zip(found[row.player], RANGE_STATS.values(), strict=True):
                if statistic in row.did:
                    counts[cell][CHANCES] += 1
                    counts[cell][TAKEN] += row.did[statistic]
                    counts[cell][SHOWN] += row.did[statistic] and row.shown
    except (KeyError, ValueError) as error:
        raise CheckError(f"{source} cannot be read: {error}") from error
    require(found, f"{source} has hands in which every player's cards are known")
    return found


def _csv_rows(path: Path) -> Iterator[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            played, raised, did = row["vpip"] == "1", row["pfr"] == "1", dict[str, bool]()
            if row["acted"] == "1":
                did |= {"vpip": played, "pfr": raised}
            if row["three_bet_chance"] == "1":  # The file has no column for calls.
                did |= {
                    "three_bet_any": row["three_bet"] == "1",
                    "call_open": played and not raised,
                }
            position = _CSV_POSITIONS.get(row["position"], row["position"])
            yield Row(row["player"], position, row["cards"], did, row["showdown"] == "1")


def _phh_rows(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.rglob("*.phh*")):
        try:
            hands = read_histories(path.read_bytes()).hands
        except InputError:
            continue
        for played in (played for played in hands if all(played.holdings)):
            for seat, (name, line) in enumerate(zip(played.players, played.lines, strict=True)):
                cards = "".join(map(str, played.cards[name]))
                did = {statistic: statistic in line.taken for statistic in line.chances}
                yield Row(name, played.positions[seat], cards, did, seat in played.parts.showed)


def _build(progress: Progress, source: Path) -> Arrays:
    priors = fit_priors(np.sum(list(tallies(source).values()), axis=0))
    progress(1.0)
    # Rounded, so that the last bits of one machine's linear algebra do not make a new file.
    return {name: values.round(4) for name, values in priors._asdict().items()}


def _check(arrays: Arrays) -> None:
    weights = dict(zip(RANGE_STATS, logistic(arrays["log_odds"][:, 0]), strict=True))
    shares = {stat: row @ CLASS_SIZES / COMBOS for stat, row in weights.items()}
    require(shares["three_bet"] < shares["pfr"] < shares["vpip"], "raising is rarer than playing")
    best, worst = (weights["vpip"][CLASSES.index(name)] for name in ("AA", "72o"))
    require(worst < 0.5 < best, "aces are played and seven-deuce is not")
    require(((arrays["showing"] > 0) & (arrays["showing"] < 1)).all(), "any hand may be shown")


DATASET = Dataset(
    name="poker_range_priors",
    method=(
        "Fitted: the log-odds of each preflop action with each class, overall and by position, "
        "smoothed by a Gaussian process; and each class's chance of then being shown."
    ),
    build=_build,
    check=_check,
    source="Brown and Sandholm (2019), six-max hands against Pluribus",
    licence="MIT, as published in PHH form by uoftcprg",
    needs="a folder of PHH files (pluribus, in https://github.com/uoftcprg/phh-dataset) or a CSV",
)
