"""What an estimate on the showdowns page rests on."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from engine.poker import EstimatedRange, Sample, estimate_range

from ...runtime.jobs import quick_answer

STAT_NAMES = {"vpip": "VPIP", "pfr": "PFR", "three_bet": "3-bet", "call": "Call"}


@dataclass(frozen=True)
class Evidence:
    """Shown hands and a statistic: typed, or from a `sample` of hand histories."""

    counts: dict[str, int]
    share: float
    stat: str
    position: str | None
    showdown_bias: bool
    sample: Sample | None = None
    player: str = ""
    uploaded: bool = False

    def estimate(self, method: str) -> EstimatedRange:
        """The range by one method. One that comes from an upload is in no shared cache."""
        question: dict[str, Any] = {
            "counts": self.counts,
            "share": self.share,
            "stat": self.stat,
            "method": method,
            "position": self.position,
            "showdown_bias": self.showdown_bias,
        }
        ask = estimate_range if self.uploaded else partial(quick_answer, estimate_range)
        return ask(**question)
