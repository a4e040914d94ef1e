"""The equity calculator, and the planner that chooses how it answers."""

from .settings import AUTO_SECONDS, WORK_LIMIT
from .spot import MAX_PLAYERS

__all__ = ["AUTO_SECONDS", "MAX_PLAYERS", "WORK_LIMIT"]
