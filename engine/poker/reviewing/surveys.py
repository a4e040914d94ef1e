"""What all of the hands from one tournament show, that any one of them may not."""

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple, TypeAlias

from ...batches import in_batches
from ...pool import Progress
from ..histories.amounts import Money
from ..histories.hand import Hand

TournamentName: TypeAlias = tuple[str, str]

_HANDS_A_BATCH = 2000


class Survey(NamedTuple):
    """A final table holds every chip, so no table with fewer than `most_chips` can be one."""

    most_chips: Money = 0  # at any of its tables
    is_knockout: bool = False


def tournament_name(hand: Hand) -> TournamentName:
    """A hand's site, and its tournament's number. Without a number, the hand's file stands in."""
    return hand.site, (hand.tournament and hand.tournament.id) or hand.file


def surveys(
    hands: Sequence[Hand], *, progress: Progress | None = None, worker: Executor | None = None
) -> dict[TournamentName, Survey]:
    """The survey of each tournament in some hands. Any `worker` unpacks them."""
    found: dict[TournamentName, Survey] = {}
    for name, own in filter(None, in_batches(_seen_in, hands, _HANDS_A_BATCH, progress, worker)):
        chips, is_knockout = found.get(name, own)
        found[name] = Survey(max(chips, own.most_chips), is_knockout or own.is_knockout)
    return found


def _seen_in(hand: Hand) -> tuple[TournamentName, Survey] | None:
    if hand.fault or not (tournament := hand.tournament):
        return None
    return tournament_name(hand), Survey(sum(hand.stacks), tournament.is_knockout)
