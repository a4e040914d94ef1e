"""One hand, whichever site it came from: who did what before the flop, and the cards seen."""

import re
import sys
from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from functools import cache
from operator import attrgetter
from typing import Literal, TypeAlias

from ..basics.cards import Card, mask_of
from ..basics.variants import HOLDEM, Variant
from .actions import FORCED, NOT_IN_DECK, Act, Action, Skipped, UnusableError, digits
from .amounts import Statement

Holding: TypeAlias = tuple[Card, ...]

RuleSource: TypeAlias = Literal["showdown", "given", "site", "published", "assumed"]
"""How it is known whether trips beat a straight: from the hand's own showdown, from the caller,
from another showdown at the same site, from the rules that the site publishes, or not at all."""

POSITIONS = ("EP", "HJ", "CO", "BTN", "SB", "BB")
"""EP is every seat before the hijack. Heads-up, the button is the small blind."""

MAX_SEATS = 10
ACTED, VPIP, PFR, FACED_RAISE, THREE_BET, CALL, SHOWED = (1 << place for place in range(7))
"""A player's flags. FACED_RAISE is having had to act with exactly one raise made."""

_ALIAS = re.compile(r"hero|(?:player|anonymous|villain|p) ?\d*", re.IGNORECASE)

UNSEATED_HERO = "You (seat unknown)"
"""The key in `Hand.cards` for the hero's cards, when the file does not say who the hero is."""


def _earned(act: Act, facing_raise: bool) -> int:
    if act in FORCED:
        return 0
    faced = FACED_RAISE * facing_raise
    if act in (Act.RAISE, Act.RAISE_TO):
        return ACTED | faced | VPIP | PFR | THREE_BET * facing_raise
    return ACTED | faced | (VPIP | CALL * facing_raise if act is Act.CALL else 0)


_EARNED = {act: (_earned(act, False), _earned(act, True)) for act in Act}


@dataclass(frozen=True, slots=True)
class Hand:
    """A hand. `players` were dealt in, and are in the order of play before the flop."""

    site: str
    id: str
    players: tuple[str, ...]
    positions: tuple[str, ...]
    holdings: tuple[Holding | None, ...]
    flags: bytes
    hero: str | None
    anonymous: bool  # whether the site has replaced names
    fingerprint: int = field(repr=False, compare=False)  # tells hands apart where ids repeat
    unseated_cards: Holding | None = field(default=None, repr=False)  # see UNSEATED_HERO
    ledger: bytes | Skipped | None = field(default=None, repr=False)  # its money, if reviewed
    variant: Variant = field(default=HOLDEM, repr=False)  # Only a review has any other.
    trips_rule_from: RuleSource | None = field(default=None, repr=False)  # in short deck

    @property
    def cards(self) -> dict[str, Holding]:
        """Every known set of hole cards: shown, mucked but printed, or the hero's."""
        names, holdings = (*self.players, UNSEATED_HERO), (*self.holdings, self.unseated_cards)
        return {name: held for name, held in zip(names, holdings, strict=True) if held}

    @property
    def vpip(self) -> frozenset[str]:
        """The players who called or raised before the flop."""
        return self._who(VPIP)

    @property
    def pfr(self) -> frozenset[str]:
        """The players who raised before the flop."""
        return self._who(PFR)

    def __reduce__(self) -> tuple[type["Hand"], tuple[object, ...]]:
        """A server unpickles every hand that its worker reads. This way takes a third as long."""
        return Hand, _FIELDS_OF(self)

    def _who(self, flag: int) -> frozenset[str]:
        return frozenset(
            name for name, own in zip(self.players, self.flags, strict=True) if own & flag
        )


_FIELDS_OF = attrgetter(*(each.name for each in fields(Hand)))


@dataclass
class Draft:
    """A hand as a format's reader finds it. Amounts stay text until an all-in needs them."""

    id: str
    seats: dict[str, float]  # by name
    actions: list[Action] = field(default_factory=list)
    cards: dict[str, Holding] = field(default_factory=dict)
    showed: set[str] = field(default_factory=set)
    button: int | None = None  # its seat
    hero: str | None = None
    anonymous: bool = False
    fingerprint: int = 0
    known_by_file: bool = False  # whether only its file's name tells it from a hand just like it
    site: str = ""  # if the hand itself names a site other than its format's
    unseated_cards: Holding | None = None
    statement: Callable[[], Statement] | None = None  # reads the money, which only a review needs
    aliases: dict[str, str] = field(default_factory=dict)  # for names that the statement has
    variant: Variant = HOLDEM


Follower: TypeAlias = Callable[[Draft, list[str]], bytes | Skipped]
"""Gives a hand's `ledger`, from its draft and its players in the order of play."""


def finish(site: str, draft: Draft, follow: Follower | None = None) -> Hand:
    """The hand that a draft describes."""
    acts = [action[1] for action in draft.actions]
    flags = _flags(_all_ins_settled(draft.actions) if Act.ALL_IN in acts else draft.actions)
    if len(flags) == 1 and not any(flags.values()):
        raise UnusableError("cancelled, or cut off before the deal")
    if len(flags) > MAX_SEATS:
        raise UnusableError(f"more than {MAX_SEATS} players")
    if draft.variant is not HOLDEM:
        _check_holdings(draft)
    cards = [card.number for held in draft.cards.values() for card in held]
    if len(cards) > 2 and len(set(cards)) < len(cards):
        raise UnusableError("a card is dealt twice")
    order, positions = _seating(draft, list(flags), acts)
    # A player who shows cards was dealt in, even if a cut-off hand ends before their turn.
    for name in draft.cards:
        if name not in flags:
            order, positions = [name, *order], (POSITIONS[0], *positions)
    for name in draft.showed:
        flags[name] = flags.get(name, 0) | SHOWED
    return Hand(
        draft.site or site,
        draft.id,
        tuple(map(sys.intern, order)),
        positions,
        tuple(map(draft.cards.get, order)),
        bytes([flags.get(name, 0) for name in order]),
        draft.hero and sys.intern(draft.hero),
        draft.anonymous or all(map(_ALIAS.fullmatch, order)),
        draft.fingerprint,
        draft.unseated_cards,
        follow(draft, order) if follow else None,
        draft.variant,
    )


def _check_holdings(draft: Draft) -> None:
    """Forget a hand of which only a part was shown, and refuse cards that the deck lacks."""
    size = max(map(len, draft.cards.values()), default=0)
    draft.cards = {name: held for name, held in draft.cards.items() if len(held) == size}
    if any(mask_of(held) & draft.variant.missing for held in draft.cards.values()):
        raise UnusableError(NOT_IN_DECK)


def with_hero(hand: Hand, heroes: set[str]) -> Hand:
    """The hand with its unseated cards given to the hero, if just one of these was dealt in."""
    dealt_in = heroes.intersection(hand.players)
    if len(dealt_in) != 1 or dealt_in & hand.cards.keys():
        return hand
    [hero] = dealt_in
    cards = hand.cards | {hero: hand.unseated_cards}
    holdings = tuple(map(cards.get, hand.players))
    return replace(hand, hero=hero, holdings=holdings, unseated_cards=None)


def _flags(actions: list[Action]) -> dict[str, int]:
    """The flags of everybody who put in a chip or acted, in the order in which they first did."""
    flags: dict[str, int] = {}
    raises = 0
    for name, act, _ in actions:
        earned = _EARNED[act][raises == 1]
        flags[name] = flags.get(name, 0) | earned
        if earned & PFR:
            raises += 1
    return flags


def _all_ins_settled(actions: list[Action]) -> list[Action]:
    """The actions, with each all-in as a raise if it is over the bet, and otherwise a call."""
    paid: dict[str, float] = {}
    settled, level = [], 0.0
    for name, act, text in actions:
        if act is not Act.DEAD:
            before = 0.0 if act is Act.RAISE_TO else paid.get(name, 0.0)
            paid[name] = round(before + float(digits(text)), 6)
            if act is Act.POST and level:
                paid[name] = min(paid[name], level)  # The rest of it is dead.
            if act is Act.ALL_IN:
                act = Act.RAISE if paid[name] > level else Act.CALL
            level = max(level, paid[name])
        settled.append((name, act, text))
    return settled


def first_round(actions: list[Action]) -> list[Action]:
    """The actions before the flop, for a hand that does not mark where its rounds end.

    A new round has begun when a player acts a second time with no raise in between.
    """
    acted: set[str] = set()
    for place, (name, act, _) in enumerate(_all_ins_settled(actions)):
        if name in acted:
            return actions[:place]
        if act in (Act.RAISE, Act.RAISE_TO):
            acted.clear()
        if act not in FORCED:
            acted.add(name)
    return actions


def _seating(draft: Draft, dealt: list[str], acts: list[Act]) -> tuple[list[str], tuple[str, ...]]:
    """The players from first to act to big blind, and their positions."""
    if not dealt:
        return [], ()
    ring = sorted(dealt, key=draft.seats.__getitem__)
    past_button = bisect(ring, float(draft.button or 0), key=draft.seats.__getitem__)
    clockwise = ring[past_button:] + ring[:past_button]
    if Act.BIG in acts:
        big = draft.actions[acts.index(Act.BIG)][0]
    elif draft.button:
        big = clockwise[len(ring) > 2]
    else:
        first = next((name for name, act, _ in draft.actions if act not in FORCED), ring[0])
        big = ring[ring.index(first) - 1]
    after = ring.index(big) + 1
    small_blind = big != clockwise[0] if draft.button else Act.SMALL in acts
    return ring[after:] + ring[:after], _positions(len(ring), small_blind or len(ring) == 2)


@cache
def _positions(players: int, small_blind: bool) -> tuple[str, ...]:
    named = tuple(name for name in POSITIONS if small_blind or name != "SB")
    return (POSITIONS[:1] * players + named)[-players:]
