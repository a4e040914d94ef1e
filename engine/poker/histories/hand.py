"""One hand, whichever site it came from."""

from dataclasses import dataclass, field, fields
from datetime import datetime
from functools import lru_cache
from itertools import compress, count
from operator import attrgetter
from typing import Literal, TypeAlias

from ...errors import InputError
from ..basics.cards import DECK
from ..basics.variants import Variant
from .actions import BOARD_SIZES, Act, Move
from .all_ins import AllIn, all_in_of, why_unadjusted
from .amounts import ONE, TOURNAMENT_CHIPS, Money
from .chips import Chips, Payouts
from .packing import Parts, unpacked
from .showdown import Cards, paid_by_the_cards
from .statistics import Line, Play, lines_in, raises_possible
from .tournament import Tournament

RuleSource: TypeAlias = Literal["showdown", "given", "site", "published", "assumed"]
"""How it is known whether trips beat a straight: from the hand's own showdown, from the caller,
from another showdown at the same site, from the rules that the site publishes, or not at all."""

POSITIONS = ("EP", "HJ", "CO", "BTN", "SB", "BB")
"""EP is every seat before the hijack. Heads-up, the button is the small blind."""

UNSEATED_HERO = "You (seat unknown)"
"""The key in `Hand.cards` for the hero's cards, when the file does not say who the hero is."""

_ACTS = {int(act): act for act in Act}


@dataclass(frozen=True, slots=True)
class Hand:
    """One hand of poker: who was dealt in, their stacks and cards, the boards and every move.

    `players` are in the order of play before the flop, and a *seat* is a place in that order.
    `pot`, `fees`, `net` and `expected_net` are plain numbers in the table's `unit`. Every other
    amount is exact `Money`. If the money cannot be followed, `fault` says why: the hand still has
    its moves and its statistics, but asking where its money went raises `InputError`.
    """

    site: str
    id: str
    variant: Variant
    players: tuple[str, ...]
    positions: tuple[str, ...]
    hero: str | None
    anonymous: bool  # whether the site has replaced names
    unit: str  # a currency's code, `tournament chips`, or the site's own chips
    fault: str
    file: str = field(repr=False, compare=False)
    fingerprint: int | str = field(repr=False, compare=False)  # tells hands with one id apart
    _packed: bytes = field(repr=False)
    unseated_cards: Cards = field(default=(), repr=False)  # the hero's, if they came with no name
    trips_rule_from: RuleSource | None = field(default=None, repr=False)  # in short deck

    @property
    def game(self) -> str:
        """The game, as `equity` names it."""
        return self.variant.code

    @property
    def fixed_limit(self) -> bool:
        """Whether the site says that the sizes of bets are fixed."""
        return self.parts.fixed_limit

    @property
    def tournament(self) -> Tournament | None:
        """The tournament, unless this is a cash game."""
        return Tournament(*self.parts.tournament) if self.unit == TOURNAMENT_CHIPS else None

    @property
    def time(self) -> datetime | None:
        """When it was dealt, by the clock that the file uses."""
        return self.parts.dealt_at

    @property
    def position_names(self) -> tuple[str, ...]:
        """A different name for each seat's position. The early ones count on from under the gun."""
        return tuple(
            position if position != "EP" else f"UTG+{seat}" if seat else "UTG"
            for seat, position in enumerate(self.positions)
        )

    def seat_of(self, player: str | None = None) -> int | None:
        """The seat of a player, or else of the hero, if they were dealt in."""
        name = player or self.hero
        return self.players.index(name) if name and name in self.players else None

    @property
    def holdings(self) -> list[Cards | None]:
        """Each seat's hole cards, if they are known."""
        holdings: list[Cards | None] = [None] * len(self.players)
        for seat, numbers in self.parts.cards.items():
            holdings[seat] = cards_numbered(numbers)
        if self.unseated_cards and self.hero:
            holdings[self.players.index(self.hero)] = self.unseated_cards
        return holdings

    @property
    def cards(self) -> dict[str, Cards]:
        """Every known set of hole cards, by name: shown, mucked but printed, or the hero's."""
        names = (*self.players, UNSEATED_HERO)
        holdings = (*self.holdings, None if self.hero else self.unseated_cards)
        return {name: held for name, held in zip(names, holdings, strict=True) if held}

    @property
    def boards(self) -> list[Cards]:
        """One board for each run, or a double board's two. There is none without a flop."""
        return list(map(cards_numbered, self.parts.boards))

    @property
    def board(self) -> Cards:
        """The board, or the first one if there was more than one."""
        return next(iter(self.boards), ())

    def boards_on(self, street: int) -> list[Cards]:
        """The different boards on a street. Runs of one board are the same until they part."""
        return list(dict.fromkeys(board[: BOARD_SIZES[street]] for board in self.boards))

    @property
    def big_blind(self) -> Money:
        """The big blind, or in a bomb pot that of the table's stakes."""
        parts = self.parts
        return parts.big_blind * parts.factor

    @property
    def stacks(self) -> list[Money]:
        """What each seat had before the hand. A stack of 0 is one that the site did not give."""
        parts = self.parts
        return parts.money(parts.stacks)

    @property
    def moves(self) -> list[Move]:
        """Every post, fold, check, call and raise, in order."""
        parts = self.parts
        acts = map(_ACTS.__getitem__, parts.acts)
        return list(map(Move, parts.streets, parts.players, acts, parts.money(parts.amounts)))

    def last_street_of(self, seat: int) -> int:
        """The last street on which a seat had a choice. Later ones tell nothing of their cards."""
        return self.parts.last_street_of(seat)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Each seat's statistics. A hand that does not add up has only those before the flop."""
        return self.lines_from(self.parts)

    def lines_from(self, parts: Parts) -> tuple[Line, ...]:
        """The same, for a caller that has already unpacked this hand's `parts`."""
        winners = None if self.fault else tuple(compress(count(), parts.won or self.payouts.won))
        moves = parts.streets, parts.players, parts.acts
        could_raise = raises_possible(*moves, parts.amounts, parts.stacks)
        return lines_in(Play(self.positions, *moves, could_raise, winners))

    @property
    def vpip(self) -> frozenset[str]:
        """The players who called or raised before the flop."""
        return self._who("vpip")

    @property
    def pfr(self) -> frozenset[str]:
        """The players who raised before the flop."""
        return self._who("pfr")

    def entered_by(self, seat: int) -> str | None:
        """The statistic that describes how a seat entered the pot, if they chose to."""
        raises, stat = 0, None
        for street, player, act, _ in self.moves:
            if not street and player == seat and act is Act.RAISE:
                stat = "three_bet" if raises else "pfr"
            elif not street and player == seat and act is Act.CALL and not stat:
                stat = "call" if raises == 1 else "vpip"
            raises += act is Act.RAISE
        return stat

    @property
    def chips(self) -> Chips:
        """What each seat put in, once any uncalled bet is returned, and who was still in."""
        return self._parts_that_add_up.chips

    @property
    def states_payouts(self) -> bool:
        """Whether the site says who won. If it does not, the cards give the `payouts`."""
        return bool(self.parts.won)

    @property
    def payouts(self) -> Payouts:
        """What each seat was paid, and the fees."""
        return self.payouts_from(self._parts_that_add_up)

    def payouts_from(self, parts: Parts) -> Payouts:
        """The same, for a caller that has already unpacked the `parts` of a hand that adds up."""
        won = parts.money(parts.won) or paid_by_the_cards(
            parts.chips.pots(), self.boards, self.holdings, self.variant, parts.money(parts.amounts)
        )
        return Payouts(won, parts.fees * parts.factor, parts.cashed, parts.bounties)

    @property
    def pot(self) -> float:
        """All of the pots before fees, without any uncalled bet."""
        return self.chips.total / ONE

    @property
    def fees(self) -> float:
        """The rake, with any jackpot fee."""
        return self.payouts.fees / ONE

    @property
    def net(self) -> dict[str, float]:
        """What each player won or lost. Those who neither paid nor won are left out."""
        chips, payouts = self.chips, self.payouts
        paying = {move.player for move in self.moves if move.amount} | payouts.bounties.keys()
        return {
            name: (payouts.taken(seat) - chips.put_in(seat)) / ONE
            for seat, name in enumerate(self.players)
            if seat in paying or payouts.won[seat]
        }

    def all_in(self) -> AllIn | None:
        """Count what the all-in could have paid. It is None if the real result stands."""
        return all_in_of(self)

    @property
    def expected_net(self) -> dict[str, float] | None:
        """`net` with each pot paid by equity, or None if the real result stands."""
        if not (all_in := self.all_in()):
            return None
        return {name: all_in.expected_net(self.players.index(name)) / ONE for name in self.net}

    @property
    def why_unadjusted(self) -> str:
        """Why there is no `expected_net`, as a sentence, or nothing if there is one."""
        return why_unadjusted(self)

    def __reduce__(self) -> tuple[type["Hand"], tuple[object, ...]]:
        """A server unpickles every hand that its worker reads. This way takes a third as long."""
        return Hand, _FIELDS_OF(self)

    def _who(self, statistic: str) -> frozenset[str]:
        seats = zip(self.players, self.lines, strict=True)
        return frozenset(name for name, line in seats if statistic in line.taken)

    @property
    def parts(self) -> Parts:
        """Everything that is kept packed, for code that wants many parts of many hands."""
        return unpacked(self._packed)

    @property
    def _parts_that_add_up(self) -> Parts:
        if self.fault:
            raise InputError(f"The money in hand {self.id} cannot be followed: {self.fault}.")
        return self.parts


_FIELDS_OF = attrgetter(*(each.name for each in fields(Hand)))


@lru_cache(maxsize=4096)
def cards_numbered(numbers: bytes) -> Cards:
    """The cards with these numbers in the deck."""
    return tuple(map(DECK.__getitem__, numbers))
