"""Hand histories with their money followed."""

from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from ...errors import InputError
from ...method import Method
from ...pool import Progress
from ...wording import quote
from ..basics.cards import Card
from ..histories import all_ins
from ..histories.actions import Skipped
from ..histories.amounts import ONE, TOURNAMENT_CHIPS
from ..histories.chips import Ledger, unit_of, unpacked
from ..histories.hand import Hand
from ..histories.reading import Histories, read
from ..histories.settling import keep_books
from .trips_rule import under_trips_rule

TOURNAMENT_UNIT = "tournament chips"


@dataclass(frozen=True, slots=True)
class ReviewedHand:
    """A hand that adds up. Amounts are in the table's own money, which `unit` names."""

    record: Hand

    @property
    def id(self) -> str:
        """The site's number for the hand."""
        return self.record.id

    @property
    def game(self) -> str:
        """The game, as `equity` names it."""
        return self.record.variant.code

    @property
    def ledger(self) -> Ledger:
        """Every move and payout, in exact amounts."""
        assert isinstance(self.record.ledger, bytes)
        return unpacked(self.record.ledger)

    @property
    def unit(self) -> str:
        """A currency's code, `tournament chips`, or the site's own chips."""
        assert isinstance(self.record.ledger, bytes)
        code = unit_of(self.record.ledger)
        return TOURNAMENT_UNIT if code == TOURNAMENT_CHIPS else code or f"{self.record.site} chips"

    @property
    def time(self) -> datetime | None:
        """When it was dealt, by the clock that the file uses."""
        return as_time(self.ledger.time)

    @property
    def board(self) -> tuple[Card, ...]:
        """The board, or the first one if there was more than one."""
        return tuple(next(iter(self.ledger.boards), ()))

    @property
    def pot(self) -> float:
        """All of the pots before fees, without any uncalled bet."""
        ledger = self.ledger
        return ledger.pot(ledger.chips()) / ONE

    @property
    def fees(self) -> float:
        """The rake, with any jackpot fee."""
        return self.ledger.fees / ONE

    @property
    def net(self) -> dict[str, float]:
        """What each player won or lost. Those who neither paid nor won are left out."""
        ledger = self.ledger
        chips = ledger.chips()
        return {name: ledger.net(chips, seat) / ONE for seat, name in self._involved(ledger)}

    @property
    def expected_net(self) -> dict[str, float] | None:
        """The same with each pot paid by equity, or None if the real result stands."""
        ledger = self.ledger
        if not ledger.runouts:
            return None
        chips, involved = ledger.chips(), self._involved(ledger)
        return {name: all_ins.expected_net(ledger, chips, seat) / ONE for seat, name in involved}

    @property
    def why_unadjusted(self) -> str:
        """Why there is no `expected_net`, as a sentence, or nothing if there is one."""
        ledger = self.ledger
        if ledger.runouts:
            return ""
        reason = all_ins.why_unadjusted(ledger, ledger.chips(), self.record.holdings)
        return reason or "A hand in the all-in was not shown."

    @property
    def method(self) -> Method:
        """How `expected_net` was obtained, with the number of boards."""
        boards = sum(sum(counts.values()) for counts in self.ledger.runouts)
        return Method(kind="exact", algorithm="boards", outcomes=boards or None)

    def _involved(self, ledger: Ledger) -> Iterator[tuple[int, str]]:
        paying = {move.player for move in ledger.moves if move.amount}
        paying |= {*ledger.bounties, *(seat for seat, won in enumerate(ledger.won) if won)}
        return ((seat, name) for seat, name in enumerate(self.record.players) if seat in paying)


@dataclass(frozen=True, repr=False)
class Review:
    """Hands that add up, and the rest. `histories` has both kinds, for range statistics."""

    histories: Histories

    @cached_property
    def hands(self) -> tuple[ReviewedHand, ...]:
        """The hands that add up, in the order in which they were read."""
        return tuple(self)

    @cached_property
    def skipped(self) -> tuple[Skipped, ...]:
        """Each hand or file that could not be read, and then each hand that does not add up."""
        ledgers = (hand.ledger for hand in self.histories.hands)
        return (*self.histories.skipped, *(each for each in ledgers if isinstance(each, Skipped)))

    @cached_property
    def reasons(self) -> dict[str, int]:
        """How many were skipped for each reason, the commonest first."""
        return dict(Counter(skipped.reason for skipped in self.skipped).most_common())

    def __iter__(self) -> Iterator[ReviewedHand]:
        """The same as `hands`, without keeping them."""
        return (ReviewedHand(h) for h in self.histories.hands if isinstance(h.ledger, bytes))

    def __repr__(self) -> str:
        return f"<Review: {sum(1 for _ in self):,} hands, {len(self.skipped):,} skipped>"


def review(
    data: bytes | str | Mapping[str, bytes | str],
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
    histories = read(data, earlier.histories if earlier else None, progress, keep_books, worker)
    # The reading has filled the bar, but the caller can still cancel the rest.
    finishing = (lambda _: progress(1.0)) if progress else None
    ruled = under_trips_rule(histories, trips_beat_straight, progress=finishing, worker=worker)
    return Review(ruled)


def as_time(written: int) -> datetime | None:
    """The time that is written as YYYYMMDDhhmmss, if there is such a time."""
    with suppress(ValueError):
        return datetime.strptime(str(written), "%Y%m%d%H%M%S")
    return None
