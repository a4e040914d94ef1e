"""From files to hands, with an account of everything that was left out."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter

from ...errors import InputError
from ...pool import Progress
from ...wording import listed, quote
from ..basics.variants import HOLDEM
from .actions import Skipped, fingerprint
from .files import as_uploads, unpacked
from .finding import DAMAGED, Bookkeeper, found_in
from .hand import Hand, with_hero
from .samples import Records, Sample, records_by_player, sample_from
from .sites import ignition, pokerstars
from .splitting import FORMATS

MAX_HANDS = 300_000
SITES = tuple(
    dict.fromkeys([*(f.site for f in FORMATS if f.site), *ignition.BRANDS, *pokerstars.BRANDS])
)


@dataclass(frozen=True, repr=False)
class Histories:
    """The Hold'em hands in some files. `duplicates` counts further copies of those hands.

    Those of a review have Omaha and short-deck hands too, which are left out of every statistic.
    """

    hands: tuple[Hand, ...]
    skipped: tuple[Skipped, ...]
    duplicates: int

    @cached_property
    def reasons(self) -> dict[str, int]:
        """How many were skipped for each reason, the commonest first."""
        return dict(Counter(skipped.reason for skipped in self.skipped).most_common())

    @cached_property
    def players(self) -> dict[str, int]:
        """How many hands each player was dealt, the most first."""
        dealt = {name: len(records) for name, records in self._records.items()}
        return dict(Counter(dealt).most_common())

    @cached_property
    def heroes(self) -> frozenset[str]:
        """The players whose clients saved these hands."""
        return frozenset(hand.hero for hand in self.hands if hand.hero)

    @cached_property
    def anonymous_sites(self) -> tuple[str, ...]:
        """The sites that have replaced players' names in some of these hands."""
        return tuple(dict.fromkeys(hand.site for hand in self.hands if hand.anonymous))

    def sample(
        self,
        player: str,
        stat: str = "pfr",
        *,
        position: str | None = None,
        table_size: tuple[int, int] = (2, 10),
    ) -> Sample:
        """One player's statistic and shown hands, at tables of from so many to so many players."""
        if not isinstance(player, str) or player not in self._records:
            raise InputError(f"{quote(player)} is in none of these hands.", "player")
        return sample_from(self._records[player], stat, position, table_size)

    @cached_property
    def _records(self) -> dict[str, Records]:
        return records_by_player([hand for hand in self.hands if hand.variant is HOLDEM])

    def __repr__(self) -> str:
        return f"<Histories: {len(self.hands):,} hands, {len(self.skipped):,} skipped>"


def read_histories(
    data: bytes | str | Mapping[str, bytes | str],
    *,
    earlier: Histories | None = None,
    progress: Progress | None = None,
) -> Histories:
    """The hands in a file, a zip or pasted text, or in several of those by name.

    They are added to those of an `earlier` reading, if one is given.
    """
    return read(data, earlier, progress)


def read(
    data: object,
    earlier: Histories | None,
    progress: Progress | None,
    bookkeeper: Bookkeeper | None = None,
    worker: Executor | None = None,
) -> Histories:
    """Like `read_histories`. With a `bookkeeper`, any game is read, with its `ledger`."""
    files, before = unpacked(as_uploads(data)), earlier or Histories((), (), 0)
    kept = {_identity(hand): hand for hand in before.hands}
    skipped: list[Skipped] = []
    seen, room = 0, MAX_HANDS - len(before.hands) - len(before.skipped)
    for _, in_one_file in groupby(found_in(files, bookkeeper, progress, worker), itemgetter(0)):
        hands: list[Hand] = []
        repeats: Counter[int] = Counter()  # Hands with no number may be alike, and not be copies.
        for _, found in in_one_file:
            if seen + len(hands) + len(skipped) >= room:
                raise InputError(f"That makes more than {MAX_HANDS:,} hands. Send fewer.")
            if isinstance(found, Skipped):
                repeats[found.fingerprint] += 1
                nth = fingerprint(found.fingerprint, repeats[found.fingerprint])
                skipped.append(replace(found, fingerprint=nth))
            else:
                hands.append(found)
        seen += len(hands)
        _keep(hands, kept)
    if not seen and all(entry.id is None for entry in skipped):
        raise InputError(_nothing_found(skipped))
    duplicates = before.duplicates + len(before.hands) + seen - len(kept)
    left_out: dict[int, Skipped] = {}
    for entry in (*before.skipped, *skipped):
        left_out.setdefault(entry.fingerprint, entry)
    return Histories(tuple(kept.values()), tuple(left_out.values()), duplicates)


def _keep(hands: list[Hand], kept: dict[str, Hand]) -> None:
    """Add one file's hands to those kept. Its hero in one hand is its hero in the others."""
    heroes = {hand.hero for hand in hands if hand.hero}
    for hand in hands:
        if hand.unseated_cards:
            hand = with_hero(hand, heroes)
        key = _identity(hand)
        if key not in kept or _detail(hand) > _detail(kept[key]):
            kept[key] = hand


def _identity(hand: Hand) -> str:
    return f"{hand.site} {hand.id} {hand.fingerprint}"


def _detail(hand: Hand) -> tuple[int, int, bool, bool]:
    """Of two copies of a hand, one may be cut off."""
    return len(hand.cards), sum(hand.flags), isinstance(hand.ledger, bytes), hand.hero is not None


def _nothing_found(skipped: list[Skipped]) -> str:
    what = (
        "This"
        if len({entry.file for entry in skipped}) != 1 or not skipped[0].file
        else quote(skipped[0].file)
    )
    if any(entry.reason == DAMAGED for entry in skipped):
        return f"{what} is {DAMAGED}. Zip the files again, with no password and no zip inside."
    return (
        f"{what} is in an unknown format: no hand was found. Hand histories can be read from "
        f"{listed(SITES)}, in English, as text or in a zip."
    )
