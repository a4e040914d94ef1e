"""The label on every result that says how its numbers were obtained."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Method:
    """Counted exactly, simulated, estimated from data, or approximated within a stated error.

    An exact result has `outcomes`, where the number of cases means something. A simulated one has
    `trials`, `seed` and the largest `standard_error` among its headline figures. An estimate has
    the size of its `sample`. `algorithm` is a short code for the way the work was done.
    """

    kind: Literal["exact", "simulated", "estimate", "approximate"]
    algorithm: str
    outcomes: int | None = None
    trials: int | None = None
    seed: int | None = None
    standard_error: float = 0.0
    sample: int | None = None

    @classmethod
    def simulated(cls, algorithm: str, trials: int, seed: int, error: float) -> "Method":
        """The label for a simulation, whose largest standard error is `error`."""
        return cls(
            kind="simulated", algorithm=algorithm, trials=trials, seed=seed, standard_error=error
        )

    @property
    def exact(self) -> bool:
        """Whether every case was counted."""
        return self.kind == "exact"

    def __str__(self) -> str:
        if self.exact:
            return "exact" if self.outcomes is None else f"exact, {self.outcomes:,} outcomes"
        if self.kind == "approximate":
            return f"approximate, by {self.algorithm}"
        if self.kind == "estimate":
            return f"estimate from a sample of {self.sample:,}"
        return (
            f"simulated, {self.trials:,} trials, seed {self.seed}, "
            f"standard error {self.standard_error:.2g}"
        )
