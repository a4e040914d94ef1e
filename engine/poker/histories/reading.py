"""From files to hands, with an account of everything that was left out."""

from collections import Counter
from collections.abc import Hashable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from string import ascii_letters

from ...errors import InputError, bounded_text
from ...pool import Progress
from ...wording import listed, quote
from ..basics.variants import HOLDEM
from .files import Uploads, files_in
from .finding import DAMAGED, Found, found_in
from .hand import Hand
from .index import Index, index_of
from .samples import Sample, sample_from
from .sites import ignition, pokerstars
from .skipping import OTHER_GAME, Skipped, fingerprint
from .splitting import FORMATS

MAX_HANDS = 300_000
"""The most hands that one reading can hold, with those that were skipped."""

_MAX_NUMBER_TEXT = 300

SITES = tuple(
    dict.fromkeys([*(f.site for f in FORMATS if f.site), *ignition.BRANDS, *pokerstars.BRANDS])
)
"""The sites and formats whose hand histories can be read."""


@dataclass(frozen=True, repr=False)
class Histories:
    """The Hold'em hands in some files. `duplicates` counts further copies of those hands.

    Those of a review have Omaha and short-deck hands too, which are left out of every statistic.
    """

    hands: tuple[Hand, ...]
    skipped: tuple[Skipped, ...]
    duplicates: int
    sole: int | Skipped | None = field(default=None, compare=False)
    """If the latest upload held just one hand: its place in `hands`, or why it was skipped."""
    _index: list[Index] = field(default_factory=list, init=False, compare=False)  # once it is made

    @cached_property
    def reasons(self) -> dict[str, int]:
        """How many were skipped for each reason, the commonest first."""
        return dict(Counter(skipped.reason for skipped in self.skipped).most_common())

    @cached_property
    def players(self) -> dict[str, int]:
        """How many hands each player was dealt, the most first."""
        dealt = (name for hand in self.hands if hand.variant is HOLDEM for name in hand.players)
        return dict(Counter(dealt).most_common())

    @cached_property
    def heroes(self) -> frozenset[str]:
        """The players whose clients saved these hands."""
        return frozenset(hand.hero for hand in self.hands if hand.hero)

    @cached_property
    def anonymous_sites(self) -> tuple[str, ...]:
        """The sites that have replaced players' names in some of these hands."""
        return tuple(dict.fromkeys(hand.site for hand in self.hands if hand.anonymous))

    def index(self, *, progress: Progress | None = None, worker: Executor | None = None) -> Index:
        """The hands and their seats as arrays. It is made when it is first asked for, and kept."""
        if not self._index:
            self._index.append(index_of(self.hands, progress, worker))
        return self._index[0]

    def numbered(self, text: str) -> int:
        """The place of the hand with a number, or with the only one that ends in these digits."""
        text = bounded_text(text, "A hand's number", limit=_MAX_NUMBER_TEXT).strip()
        # A header has letters and signs around the number, as in "Poker Hand #RC123:".
        number = text.rpartition("#")[2].partition(":")[0].strip()
        wanted = {number, number.lstrip(ascii_letters + "_")} - {""}
        ids, ends = [hand.id for hand in self.hands], tuple(wanted)
        found = [place for place, own in enumerate(ids) if own.endswith(ends)]
        if len(whole := [place for place in found if ids[place] in wanted]) or len(found) == 1:
            return (whole or found)[0]
        if found:
            raise InputError(
                f"{len(found):,} hands' numbers end in {quote(number)}. Give more digits."
            )
        if skipped := next((each for each in self.skipped if each.id in wanted), None):
            raise InputError(f"Hand {quote(number)} was skipped: {skipped.reason}.")
        raise InputError(f"None of these hands has the number {quote(number)}.")

    def sample(
        self,
        player: str,
        stat: str = "pfr",
        *,
        position: str | None = None,
        table_size: tuple[int, int] = (2, 10),
    ) -> Sample:
        """One player's statistic and shown hands, at tables of from so many to so many players."""
        if not isinstance(player, str) or player not in self.players:
            raise InputError(f"{quote(player)} is in none of these hands.", "player")
        return sample_from(self.index(), self.index().seats_of(player), stat, position, table_size)

    def pool_sample(
        self,
        stat: str = "pfr",
        *,
        position: str | None = None,
        table_size: tuple[int, int] = (2, 10),
    ) -> Sample:
        """The same for all of the hero's opponents together, or with no hero for everybody."""
        return sample_from(self.index(), self.index().others_than(None), stat, position, table_size)

    def __repr__(self) -> str:
        return f"<Histories: {len(self.hands):,} hands, {len(self.skipped):,} skipped>"


def read_histories(
    data: Uploads, *, earlier: Histories | None = None, progress: Progress | None = None
) -> Histories:
    """The Hold'em hands in a file, a zip or pasted text, or in several of those by name.

    They are added to those of an `earlier` reading, if one is given.
    """
    found = found_in(files_in(data), progress, None)
    return gathered(((place, _if_holdem(each)) for place, each in found), earlier)


def _if_holdem(found: Hand | Skipped) -> Hand | Skipped:
    if isinstance(found, Skipped):
        return replace(found, reason=OTHER_GAME) if found.is_other_game else found
    if found.variant is HOLDEM:
        return found
    return Skipped(OTHER_GAME, found.file, found.id, fingerprint(*_identity(found)))


def gathered(everything: Iterable[Found], earlier: Histories | None) -> Histories:
    """What was found in some files, added to an earlier reading, with each copy counted once."""
    before = earlier or Histories((), (), 0)
    kept: dict[Hashable, Hand] = {_identity(hand): hand for hand in before.hands}
    skipped: list[Skipped] = []
    last: Hand | None = None
    seen, room = 0, MAX_HANDS - len(before.hands) - len(before.skipped)
    for _, in_one_file in groupby(everything, itemgetter(0)):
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
                hands.append(last := found)
        seen += len(hands)
        _keep(hands, kept)
    if not seen and all(entry.id is None for entry in skipped):
        raise InputError(_nothing_found(skipped))
    duplicates = before.duplicates + len(before.hands) + seen - len(kept)
    left_out: dict[int, Skipped] = {}
    for entry in (*before.skipped, *skipped):
        left_out.setdefault(entry.fingerprint, entry)
    sole: int | Skipped | None = None
    if seen + len(skipped) == 1:
        sole = list(kept).index(_identity(last)) if last else skipped[0]
    return Histories(tuple(kept.values()), tuple(left_out.values()), duplicates, sole)


def _keep(hands: list[Hand], kept: dict[Hashable, Hand]) -> None:
    """Add one file's hands to those kept. Its hero in one hand is its hero in the others."""
    heroes = {hand.hero for hand in hands if hand.hero}
    for hand in hands:
        if hand.unseated_cards:
            hand = _with_hero(hand, heroes)
        first = kept.setdefault(_identity(hand), hand)
        if first is not hand and first != hand and _detail(hand) > _detail(first):
            kept[_identity(hand)] = hand


def _with_hero(hand: Hand, heroes: set[str]) -> Hand:
    """The hand with its unseated cards given to the hero, if just one of these was dealt in."""
    dealt_in = heroes.intersection(hand.players)
    seen = {card for cards in (*hand.holdings, *hand.boards) for card in cards or ()}
    if len(dealt_in) != 1 or dealt_in & hand.cards.keys() or seen & set(hand.unseated_cards):
        return hand
    return replace(hand, hero=dealt_in.pop())


def _identity(hand: Hand) -> tuple[str, str, int | str]:
    return hand.site, hand.id, hand.fingerprint


def _detail(hand: Hand) -> tuple[int, bool, int, bool]:
    """Of two copies of a hand, one may be cut off."""
    return len(hand.cards), not hand.fault, len(hand.parts.acts), hand.hero is not None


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
