"""Practice at Hold'em: equity, outs and pot odds, and push or fold."""

from .equity_drill import EquityDrill
from .outs_drill import OutsDrill
from .push_fold_drill import ANTES, DEPTHS, PushFoldDrill, shove_question
from .push_fold_drill import KINDS as SHOVE_KINDS

__all__ = [
    "ANTES",
    "DEPTHS",
    "SHOVE_KINDS",
    "EquityDrill",
    "OutsDrill",
    "PushFoldDrill",
    "shove_question",
]
