"""What the caller asks of the calculator: whether to count or simulate, and for how long."""

from dataclasses import dataclass
from typing import Literal

from ...errors import InputError, checked_seed, whole_number
from ...wording import duration, listed, quote

METHODS = ("auto", "exact", "simulate")
MIN_TRIALS, MAX_TRIALS = 100, 1_000_000_000

AUTO_SECONDS = 2.5
"""The most work that "auto" counts."""

WORK_LIMIT = 1800
"""Enough for any three ranges before the flop."""

Wanted = Literal["equity", "quick detail", "all detail"]
"""How much to add up: equity alone, any detail that does not slow the count, or all of it."""

_MAX_WORK_LIMIT = 10**6
_ROUND_TRIALS = [size * 10**power for power in range(6, 1, -1) for size in (5, 2, 1)]
_DEFAULT_TRIALS_SECONDS = 1.0


@dataclass(frozen=True)
class Settings:
    """Checked settings. Work is in seconds on one reference core."""

    method: str
    trials: int | None
    seed: int
    work_limit: int

    def counts(self, seconds: float) -> bool:
        """Whether to count a spot that takes this much work, rather than simulate it."""
        return self.method == "exact" or (self.method == "auto" and seconds <= AUTO_SECONDS)

    def allow_count(self, seconds: float) -> None:
        """Refuse a count that is over the limit."""
        mend = "Simulate it, narrow a range or deal a flop."
        self._allow("An exact count", seconds, mend, "method")

    def trials_at(
        self,
        seconds_a_trial: float,
        fewest: int = MIN_TRIALS,
        seconds: float = _DEFAULT_TRIALS_SECONDS,
    ) -> int:
        """The trials asked for, or else a round number that makes up to `seconds` of work."""
        affordable = seconds / seconds_a_trial
        trials = self.trials or next((n for n in _ROUND_TRIALS if fewest < n <= affordable), fewest)
        self._allow(f"{trials:,} trials", trials * seconds_a_trial, "Use fewer.", "trials")
        return trials

    def _allow(self, job: str, seconds: float, mend: str, field: str) -> None:
        if seconds > self.work_limit:
            raise InputError(
                f"{job} would take {duration(seconds)} on one core, and the limit is "
                f"{duration(self.work_limit).removeprefix('about ')}. {mend}",
                field,
            )


def read_settings(method: str, trials: int | None, seed: int, work_limit: int) -> Settings:
    """The settings, or an `InputError` that names the one at fault."""
    if method not in METHODS:
        raise InputError(f"{quote(method)} is not a method. Use {listed(METHODS, 'or')}.", "method")
    if trials is not None:
        trials = whole_number(trials, "trials", low=MIN_TRIALS, high=MAX_TRIALS)
    seed = checked_seed(seed)
    work_limit = whole_number(work_limit, "work_limit", low=1, high=_MAX_WORK_LIMIT)
    return Settings(method, trials, seed, work_limit)
