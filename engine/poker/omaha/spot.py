"""A question about Omaha equity, read from text and checked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import comb

import numpy as np

from ...errors import InputError, blaming
from ...jit import Array
from ...pool import Chunk, Runner
from ...wording import listed, quote
from ..basics.cards import mask_of
from ..basics.places import (
    check_players,
    known_cards,
    most_dead,
    player_field,
    read_board,
    read_dead,
)
from ..basics.spot import BaseSpot
from ..basics.variants import OMAHA_SIZES, Variant
from .hands import hand_blocks
from .patterns import Pattern
from .ranges import OmahaRange, Reading, Share, read_omaha_range

MAX_OMAHA_PLAYERS = 11
MAX_LISTED_HANDS = 3_000_000
"""In all of the ranges together. Each takes eight bytes, and `random` is never listed."""

_MAX_HAND_TESTS = 1_500_000_000
_PILOT_DEALS, _PILOT_ROUNDS, _PILOT_ENOUGH = 4_000, 100, 100


@dataclass(frozen=True, eq=False)
class OmahaSpot(BaseSpot[OmahaRange]):
    """A spot in Omaha."""

    hands: tuple[Array | None, ...]  # the masks that each player can hold; None for any at all

    @cached_property
    def ranged(self) -> dict[int, Array]:
        """The hands of each player who has a range other than `random`, the narrowest first."""
        found = [
            (player, hands)
            for player, hands in enumerate(self.hands)
            if hands is not None and not self.ranges[player].hand
        ]
        return dict(sorted(found, key=lambda entry: len(entry[1])))

    @cached_property
    def fit(self) -> float:
        """About how often the ranges, drawn independently, share no card, from a fixed sample."""
        if len(self.ranged) < 2:
            return 1.0
        generator, fitting, tried = np.random.default_rng(0), 0, 0
        while fitting < _PILOT_ENOUGH and tried < _PILOT_DEALS * _PILOT_ROUNDS:
            used = np.zeros(_PILOT_DEALS, np.int64)
            for hands in self.ranged.values():
                drawn = hands[generator.integers(len(hands), size=len(used))]
                used = (used | drawn)[used & drawn == 0]
            fitting, tried = fitting + len(used), tried + _PILOT_DEALS
        return fitting / tried

    def hands_of(self, player: int) -> Iterator[Array]:
        """The masks that a player can hold, a block at a time."""
        hands = self.hands[player]
        if hands is not None:
            return iter([hands])
        return (block[block & self.seen == 0] for block in hand_blocks(self.hole_cards))


def most_players(hole_cards: int) -> int:
    """As many as the deck allows."""
    return (52 - 5) // hole_cards


def read_omaha_spot(
    players: Sequence[object], board: str, dead: str, variant: Variant, runner: Runner
) -> OmahaSpot:
    """The spot that the text describes, or an `InputError` that names what is wrong with it."""
    check_players(players, MAX_OMAHA_PLAYERS, '["AsAhKsKh", "JT98"]')
    readings = []
    for player, text in enumerate(players):
        with blaming(player_field(player)):
            readings.append(read_omaha_range(text, variant))  # type: ignore[arg-type]
    size = max(min(OMAHA_SIZES), *(reading.hole_cards for reading in readings))
    if most_dead(len(players), variant, size) < 0:
        raise InputError(
            f"With {size} cards each, the deck is enough for {most_players(size)} players, "
            f"not {len(players)}.",
            player_field(len(players) - 1),
        )
    board_cards, dead_cards = read_board(board), read_dead(dead, len(players), variant, size)
    seen = mask_of(known_cards(board_cards, dead_cards, [reading.hand for reading in readings]))

    ranges, hands, room = [], [], MAX_LISTED_HANDS
    for player, reading in enumerate(readings):
        with blaming(player_field(player)):
            notes = (*reading.notes, *_size_notes(reading, size))
            combos, live = _live_hands(reading, size, seen, room, runner)
        ranges.append(OmahaRange(reading.text, size, combos, reading.hand, notes))
        hands.append(live)
        room -= 0 if live is None else len(live)
    every = comb(52 - seen.bit_count(), size)
    sizes = [every if live is None else len(live) for live in hands]
    spot = OmahaSpot(
        variant, size, tuple(ranges), board_cards, dead_cards, seen, sizes, tuple(hands)
    )
    if not spot.fit:
        who = sorted(spot.ranged)
        names = listed(list(dict.fromkeys(quote(ranges[player]) for player in who)))
        raise InputError(
            f"Players {listed([player + 1 for player in who])} need the same few cards for "
            f"{names}, and no deal was found. Widen a range or remove a player.",
            player_field(who[-1]),
        )
    return spot


def _size_notes(reading: Reading, size: int) -> Iterator[str]:
    """Check that a player's text suits hands of this size, and say where wild cards were added."""
    if reading.hand and len(reading.hand) < size:
        raise InputError(
            f"{quote(reading.text)} has {len(reading.hand)} cards, and another hand has {size}. "
            "Give every player the same number, with an x for each card that is not known."
        )
    for leaf in reading.leaves():
        if isinstance(leaf, Share) and size > min(OMAHA_SIZES):
            raise InputError(
                f"{quote(leaf.text)} needs a ranking, and only four-card hands have one. "
                "Use patterns, such as AA,KK:ds."
            )
        if isinstance(leaf, Pattern) and leaf is reading.test and leaf.is_exact:
            yield f"{quote(leaf.text)} names {leaf.cards} of {size} cards. The rest can be any."


def _live_hands(
    reading: Reading, size: int, seen: int, room: int, runner: Runner
) -> tuple[int, Array | None]:
    """The number of hands in a range, and those that hold no card known to be elsewhere."""
    if reading.hand:
        return 1, np.array([mask_of(reading.hand)])
    every, test = comb(52, size), reading.test
    if reading.is_random or test is None:
        return every, None
    tests = sum(leaf.tests if isinstance(leaf, Pattern) else 1 for leaf in reading.leaves())
    named = {leaf.exact_hand(size) if isinstance(leaf, Pattern) else 0 for leaf in reading.leaves()}
    # A list of whole hands can hold no others, so only those need to be tried.
    blocks = hand_blocks(size) if 0 in named else [np.array(sorted(named))]
    if 0 in named and tests * every > _MAX_HAND_TESTS:
        raise InputError(
            f"{quote(reading.text)} has too many patterns to try on all {every:,} hands of {size} "
            "cards. Use fewer or simpler ones."
        )

    def passing(block: Array) -> Array:
        return np.asarray(block[test.holds(block)])

    combos, found = 0, []
    for block in runner.part(0.0, 0.0).results(Chunk(partial(passing, b), 0.0) for b in blocks):
        combos += len(block)
        found.append(block[block & seen == 0])
        if (room := room - len(found[-1])) < 0:
            raise InputError(
                f"{quote(reading.text)} brings the ranges to over {MAX_LISTED_HANDS:,} hands "
                "in all. Narrow a range, or use random."
            )
    if not combos:
        raise InputError(f"{quote(reading.text)} holds no hands of {size} cards. Widen the range.")
    if not any(map(len, found)):
        raise InputError(
            f"{quote(reading.text)} has no hand left beside the cards already in use. "
            "Widen the range or free a card."
        )
    return combos, None if combos == every else np.concatenate(found)
