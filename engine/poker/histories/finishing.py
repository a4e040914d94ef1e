"""From a draft to a hand: seating the players, and following the money."""

import re
import sys
from bisect import bisect
from dataclasses import replace
from functools import cache

from ..basics.variants import HOLDEM
from .actions import BIG, BOARD_SIZES, FORCED, SMALL, Act
from .amounts import UNREADABLE
from .betting import big_blind, follow_bets
from .chips import Payouts
from .draft import MAX_SEATS, Draft
from .hand import POSITIONS, Hand, cards_numbered
from .packing import packed
from .settling import NO_PAYOUT, settled
from .skipping import DEALT_TWICE, NOT_DEALT, NOT_IN_DECK, UnusableError
from .stages import Staged

_ALIAS = re.compile(r"hero|(?:player|anonymous|villain|p) ?\d*", re.IGNORECASE)
_UNPAID = Payouts((), 0, {}, {})


def finish(draft: Draft) -> Staged[Hand]:
    """The hand that a draft describes. `UnusableError` says why there is none."""
    players, positions = _seating(draft)
    yield
    _check_cards(draft)
    # A player who shows cards was dealt in, even if a cut-off hand ends before their turn.
    for name in draft.cards:
        if name not in players:
            players, positions = [name, *players], (POSITIONS[0], *positions)
    seats = {name: seat for seat, name in enumerate(players)}
    data, fault = yield from _followed(draft, seats)
    yield
    if fault not in ("", NO_PAYOUT):
        for reading in filter(None, (draft.otherwise, replace(draft, short_posts_are_live=True))):
            if not (other := (yield from _followed(reading, seats)))[1]:
                data, fault = other
                break
    if (hero := draft.hero_is_called or draft.hero) and draft.hero in seats:
        players[seats[draft.hero]] = hero
    return Hand(
        draft.site,
        draft.id,
        draft.variant,
        tuple(map(sys.intern, players)),
        positions,
        hero and sys.intern(hero),
        draft.anonymous or all(map(_ALIAS.fullmatch, players)),
        sys.intern(draft.unit or f"{draft.site} chips"),
        fault,
        draft.file,
        draft.fingerprint,
        data,
        cards_numbered(draft.unseated_cards),
    )


def _followed(draft: Draft, seats: dict[str, int]) -> Staged[tuple[bytes, str]]:
    """One reading of a hand, packed, and why its money does not add up, if it does not."""
    if draft.boards:
        draft.boards = [board for board in draft.boards if board and len(board) in BOARD_SIZES]
    stacks, big, payouts = [draft.stacks.get(name, 0) for name in seats], big_blind(draft), _UNPAID
    yield
    moves, chips, fault = follow_bets(draft, seats, stacks, big)
    yield
    if len(seats) < 2:
        fault = "it has only one player"
    elif draft.fault:
        fault = draft.fault
    elif draft.states_payouts and not (draft.won or any(draft.cashed.values()) or draft.pot == 0):
        fault = NO_PAYOUT  # A lone big blind leaves no pot to pay.
    elif not big:
        fault = "no blind is posted"
    elif max(chips.total, *stacks, *draft.won.values(), *draft.cashed.values()) >= UNREADABLE:
        fault = "an amount cannot be read"
    elif not fault:
        try:
            payouts = settled(draft, seats, stacks, chips)
        except UnusableError as error:
            fault = str(error)
    yield
    return packed(draft, seats, big, stacks, moves, payouts), fault


def _check_cards(draft: Draft) -> None:
    """Forget a hand of which only a part was shown, and refuse cards that cannot be dealt."""
    if draft.variant is not HOLDEM and draft.cards:
        size = max(map(len, draft.cards.values()))
        draft.cards = {name: held for name, held in draft.cards.items() if len(held) == size}
        if min(map(min, draft.cards.values())) < draft.variant.deck[0].number:
            raise UnusableError(NOT_IN_DECK)
    if len(cards := b"".join(draft.cards.values())) > 2 and len(set(cards)) < len(cards):
        raise UnusableError(DEALT_TWICE)


def _seating(draft: Draft) -> tuple[list[str], tuple[str, ...]]:
    """Those who put in a chip or acted, from first to act to big blind, and their positions."""
    if not draft.preflop:
        return [], ()
    place_of, dealt_in = draft.seats.__getitem__, {}
    first_to: dict[Act, str] = {}  # do each thing
    for name, act, _ in draft.preflop:
        dealt_in[name] = True
        if act not in first_to:
            first_to[act] = name
    ring = sorted(dealt_in, key=place_of)
    if len(ring) == 1 and FORCED.issuperset(first_to):
        raise UnusableError(NOT_DEALT)
    if len(ring) > MAX_SEATS:
        raise UnusableError(f"more than {MAX_SEATS} players")
    past_button = bisect(ring, draft.button, key=place_of) % len(ring)
    if BIG in first_to:
        big = ring.index(first_to[BIG])
    elif draft.button:
        big = (past_button + (len(ring) > 2)) % len(ring)
    else:
        first = next((name for name, act, _ in draft.preflop if act not in FORCED), ring[0])
        big = (ring.index(first) - 1) % len(ring)
    small_blind = big != past_button if draft.button else SMALL in first_to
    return ring[big + 1 :] + ring[: big + 1], _positions(len(ring), small_blind or len(ring) == 2)


@cache
def _positions(players: int, small_blind: bool) -> tuple[str, ...]:
    named = tuple(name for name in POSITIONS if small_blind or name != "SB")
    return (POSITIONS[:1] * players + named)[-players:]
