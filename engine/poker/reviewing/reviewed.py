"""Hand histories of any game, parted into the hands whose money adds up and the rest."""

from collections import Counter
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...errors import InputError
from ...pool import Progress
from ...wording import quote
from ..histories.files import Uploads, files_in
from ..histories.finding import found_in
from ..histories.hand import Hand
from ..histories.reading import Histories, gathered
from ..histories.skipping import Skipped
from .shown_bets import Showdowns, showdowns_in
from .trips_rule import under_trips_rule


@dataclass(frozen=True, repr=False)
class Review:
    """Hands that add up, and the rest. `histories` has both kinds, for range statistics."""

    histories: Histories
    _showdowns: dict[str, Showdowns] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def hands(self) -> tuple[Hand, ...]:
        """The hands that add up, in the order in which they were read."""
        return tuple(hand for hand in self.histories.hands if not hand.fault)

    @cached_property
    def skipped(self) -> tuple[Skipped, ...]:
        """Each hand or file that could not be read, and then each hand that does not add up."""
        faulty = (Skipped(h.fault, h.file, h.id) for h in self.histories.hands if h.fault)
        return (*self.histories.skipped, *faulty)

    @cached_property
    def reasons(self) -> dict[str, int]:
        """How many were skipped for each reason, the commonest first."""
        return dict(Counter(skipped.reason for skipped in self.skipped).most_common())

    def units(self, player: str | None = None) -> dict[str, int]:
        """How many hands a player, or else the hero, has in each kind of money, the most first."""
        played = (hand.unit for hand in self.hands if hand.seat_of(player) is not None)
        return dict(Counter(played).most_common())

    def showdowns(
        self, unit: str, *, progress: Progress | None = None, worker: Executor | None = None
    ) -> Showdowns:
        """What the bets shown in one kind of money teach. It is worked out once, and kept."""
        if unit not in self._showdowns:
            self._showdowns[unit] = showdowns_in(self.histories, unit, progress, worker)
        return self._showdowns[unit]

    def under_trips_rule(
        self,
        trips_beat_straight: bool | None,
        *,
        progress: Progress | None = None,
        worker: Executor | None = None,
    ) -> "Review":
        """The same hands under another short-deck rule. The arguments are those of `review`."""
        hands = under_trips_rule(self.histories.hands, trips_beat_straight, progress, worker)
        return Review(replace(self.histories, hands=hands))

    def __repr__(self) -> str:
        return f"<Review: {len(self.hands):,} hands, {len(self.skipped):,} skipped>"


def review(
    data: Uploads,
    *,
    earlier: Review | None = None,
    trips_beat_straight: bool | None = None,
    progress: Progress | None = None,
    worker: Executor | None = None,
) -> Review:
    """Follow the money through hand histories: a file, a zip, pasted text, or several by name.

    The hands are added to those of an `earlier` review, if one is given.

    `trips_beat_straight` is the rule for short-deck hands whose own showdown does not reveal it.
    Without it, the rule comes from the site's other showdowns, or else a straight is taken to win.

    A `worker` is an executor with a process of its own, which takes most of the work off this one.
    """
    if not isinstance(trips_beat_straight, bool | None):
        raise InputError(
            f"trips_beat_straight must be True, False or None, not {quote(trips_beat_straight)}.",
            "trips_beat_straight",
        )
    found = found_in(files_in(data), progress, worker)
    histories = gathered(found, earlier.histories if earlier else None)
    # The reading has filled the bar, but the caller can still cancel the rest.
    finishing = (lambda _: progress(1.0)) if progress else None
    return Review(histories).under_trips_rule(
        trips_beat_straight, progress=finishing, worker=worker
    )
