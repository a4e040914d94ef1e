"""The views of the dice page."""

from typing import Any

from ...runtime.jobs import Arguments
from ...shell.game_page import View
from . import attack, method, patterns, streaks, totals

VIEWS: dict[str, View[Arguments, Any]] = {
    "totals": View("Totals", totals.summary, totals.detail, method.totals),
    "attack": View("Attack", attack.summary, attack.detail, method.attack, beside_inputs=True),
    "patterns": View("Pairs and runs", patterns.summary, patterns.detail, method.patterns),
    "streaks": View("Streaks", streaks.summary, streaks.detail, method.streaks),
}
