"""One hand in depth: equity on each street and at each call, by the cards and by ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...errors import InputError, blaming
from ...method import Method
from ...pool import Progress
from ..basics.cards import Card, written
from ..basics.variants import HOLDEM, Variant
from ..equities.results import Equity
from ..histories.actions import BOARD_SIZES, STREETS, Act
from ..histories.chips import Chips
from ..histories.hand import Hand
from ..histories.showdown import on_other_boards
from ..omaha.ranges import read_omaha_range
from ..ranges.parsing import parse_range
from ..ranges.weighted import Range
from ..study.narrowing import Narrowed, narrow
from .decisions import Call, calls_faced
from .spots import by_the_calculator, fits_the_calculator, of_a_full_table


class Read(NamedTuple):
    """What the visitor says that a player holds. Nothing is assumed where they say nothing.

    The betting on each street changes what a player is likely to hold. So a range counts on a later
    street only if it is narrowed there, or is said to hold there still.
    """

    hands: str | Range | None = None  # before the flop
    keep: tuple[tuple[str, ...], ...] = ()  # the classes kept on the flop, turn and river
    holds_on: tuple[str, ...] = ()  # the streets on which it is the same as on the street before

    def notes(self, variant: Variant) -> tuple[str, ...]:
        """What is assumed in reading the range, or an `InputError` if it cannot be read."""
        if variant.omaha:
            return read_omaha_range(str(self.hands), variant).notes
        return parse_range(str(self.hands), game=variant.code).notes

    def covers(self, street: int) -> bool:
        """Whether it says what the player holds on a street.

        >>> read = Read("QQ+", keep=((), ("set",)), holds_on=("river",))
        >>> [read.covers(street) for street in range(4)]
        [True, False, True, True]
        """
        if street and any(self.keep[street - 1 : street]):
            return True
        given = self.hands is not None or any(self.keep[:street])
        return given and (not street or STREETS[street] in self.holds_on)


class Street(NamedTuple):
    """The players who contested a street, what each held, and their equities.

    There are no equities unless something is known or given for every player.
    """

    name: str
    boards: tuple[tuple[Card, ...], ...]  # more than one on a double board, or if it is run twice
    players: tuple[int, ...]
    held: tuple[Range | str | None, ...]  # their cards if those are known, or else their range
    as_read: tuple[Range | str | None, ...]  # the same, but a range that is given comes first
    equity: Equity | None
    fits_the_calculator: bool  # A full table can have more players than `equity` takes.


class Held(NamedTuple):
    """The hero's share of the pots at a call, and the chances of winning or tying the main one."""

    equity: float
    wins: float
    ties: float
    method: Method


class PricedCall(NamedTuple):
    """A call, with the hero's equity. There is none in `hindsight` if a hand was not shown."""

    call: Call
    without_range: tuple[int, ...]  # the opponents whose ranges `by_range` is waiting for
    by_range: Held | None
    hindsight: Held | None


@dataclass(frozen=True)
class HandStudy:
    """A hand's streets, and the calls that its hero faced."""

    streets: tuple[Street, ...]
    calls: tuple[PricedCall, ...]


def main_seat(hand: Hand) -> int:
    """The seat to review a hand from when it has no hero: that of the largest call.

    A player whose cards are known comes first. With no call, it is whoever put in the most.
    """
    chips, holdings, moves = hand.chips, hand.holdings, hand.moves

    def interest(seat: int) -> tuple[bool, bool, int, int]:
        own = [move for move in moves if move.player == seat]
        played = seat in chips.live or any(move.act in (Act.CALL, Act.RAISE) for move in own)
        called = max((move.amount for move in own if move.act is Act.CALL), default=0)
        return played, bool(holdings[seat]), called, chips.put_in(seat)

    return max(range(len(hand.players)), key=interest)


def contenders(hand: Hand, street: int, hero: int) -> list[int]:
    """Who was dealt a street. Before the flop: who stayed in, and the hero if they played."""
    moves = [move for move in hand.moves if move.street < max(street, 1)]
    players = Chips.after(moves, len(hand.players)).live
    played = any(m.player == hero and m.act in (Act.CALL, Act.RAISE) for m in moves)
    if not street and hero not in players and (played or len(players) < 2):
        players.append(hero)
    if len(players) < 2:
        players.append(moves[-1].player)
    return sorted(set(players))


def opponents(hand: Hand, hero: int) -> list[int]:
    """Every other player whose range matters, those who stayed longest first."""
    faced = (player for call in calls_faced(hand, hero) for player in call.opponents)
    last = {move.player: place for place, move in enumerate(hand.moves)}
    players, live = {*contenders(hand, 0, hero), *faced} - {hero}, hand.chips.live
    return sorted(players, key=lambda player: (player not in live, -last.get(player, 0)))


def narrowed(hand: Hand, hero: int, player: int, read: Read) -> tuple[Narrowed, ...]:
    """A player's range on each street that they saw, without the hero's cards or a second board's.

    With no range before the flop, the classes are kept from all hands.
    """
    folds = (m.street for m in hand.moves if m.player == player and m.act is Act.FOLD)
    board = hand.board[: BOARD_SIZES[next(folds, -1)]]
    own = () if player == hero else hand.holdings[hero] or ()
    dead = [
        written([*own, *on_other_boards(hand.board, hand.boards_on(street))])
        for street in range(1, len(STREETS))
    ]
    try:
        return narrow(
            "random" if read.hands is None else read.hands, written(board), read.keep, dead
        )
    except InputError as error:
        error.field = f"range {player + 1}"
        raise


def study(
    hand: Hand, hero: int, reads: Sequence[Read] = (), *, progress: Progress | None = None
) -> HandStudy:
    """A hand from one player's seat. `reads` has one for each seat, or else nobody has a range."""
    spots = _Spots(hand, hero, reads or [Read()] * len(hand.players), progress)
    reached = BOARD_SIZES.index(min(map(len, hand.boards), default=0))
    calls = [call for call in calls_faced(hand, hero) if call.move.street <= reached]
    spots.expected = reached + 1 + 2 * sum(len(call.pots) for call in calls)
    streets = []
    for street in range(reached + 1):
        players = tuple(contenders(hand, street, hero))
        if len(players) > 1 and (not street or street <= _last_contested(hand)):
            held = tuple(spots.holding(player, street, True) for player in players)
            ranges = (spots.holding(player, street, False) for player in players)
            as_read = tuple(given or cards for given, cards in zip(ranges, held, strict=True))
            result = spots.equity(players, street, True)
            boards, fits = spots.boards(street), fits_the_calculator(len(players), hand.variant)
            streets.append(Street(STREETS[street], boards, players, held, as_read, result, fits))
    return HandStudy(tuple(streets), tuple(map(spots.priced, calls)))


def held_against(hand: Hand, call: Call, ranges: Mapping[int, Range]) -> Held | None:
    """The equity at a call before the flop, against a range for each opponent's seat."""
    reads = [Read(ranges.get(seat)) for seat in range(len(hand.players))]
    return _Spots(hand, call.move.player, reads, None).held(call, False)


def _last_contested(hand: Hand) -> int:
    """Some sites deal the rest of the board after a fold."""
    return len(STREETS) if len(hand.chips.live) > 1 else hand.moves[-1].street


class _Spots:
    """The equities in one hand, each worked out once."""

    def __init__(
        self, hand: Hand, hero: int, reads: Sequence[Read], progress: Progress | None
    ) -> None:
        self._hand, self._hero, self._reads, self._progress = hand, hero, reads, progress
        self._cards = hand.holdings
        self._known: dict[object, Equity] = {}
        self._narrowed: dict[int, tuple[Narrowed, ...]] = {}
        self._readable: set[int] = set()  # the players whose text has been checked
        self.expected = 1

    def boards(self, street: int) -> tuple[tuple[Card, ...], ...]:
        """The boards that lie on the table. Before the flop there is one, with no cards."""
        return tuple(self._hand.boards_on(street)) or ((),)

    def holding(self, player: int, street: int, shown: bool) -> Range | str | None:
        """A player's cards if they count as known, or else their range on a street, if it is given.

        Only Hold'em has classes of hand to narrow a range by, so other games keep their text.
        """
        is_holdem, read = self._hand.variant is HOLDEM, self._reads[player]
        if (cards := self._cards[player]) and (shown or player == self._hero):
            return parse_range(written(cards)) if is_holdem else written(cards)
        acted = self._hand.last_street_of(player)
        if not any(map(read.covers, range(min(street, acted), street + 1))):
            return None
        if not is_holdem:
            if player not in self._readable:
                with blaming(f"range {player + 1}"):
                    read.notes(self._hand.variant)
                self._readable.add(player)
            return read.hands
        if not street:
            with blaming(f"range {player + 1}"):
                return parse_range(read.hands) if isinstance(read.hands, str) else read.hands
        if player not in self._narrowed:
            self._narrowed[player] = narrowed(self._hand, self._hero, player, read)
        streets = self._narrowed[player]
        if len(streets) < street or not streets[street - 1].kept.combos:
            raise InputError(
                f"No hand of this range is left on the {STREETS[street]}. Keep more classes, or "
                "widen the range.",
                f"range {player + 1}",
            )
        return streets[street - 1].kept

    def equity(
        self, players: Sequence[int], street: int, shown: bool, beside: Sequence[int] = ()
    ) -> Equity | None:
        """The equities of some players, if each has cards or a range.

        The cards of those `beside` them are dead, if shown.
        """
        holdings = (self.holding(player, street, shown) for player in players)
        held = tuple(each for each in holdings if each is not None)
        if len(held) < len(players):
            return None
        variant, boards = self._hand.variant, self.boards(street)
        dead = tuple(card for p in beside if shown for card in self._cards[p] or ())
        if (key := (held, street, dead)) in self._known:
            return self._known[key]
        if fits_the_calculator(len(players), variant):
            try:
                result = by_the_calculator(held, boards, dead, variant, self._report)
            except InputError as error:
                raise self._clash(players, shown, error) from error
        elif shown and all(hands := [self._cards[player] or () for player in players]):
            result = of_a_full_table(hands, boards, variant)
        else:
            return None
        self._known[key] = result
        return result

    def _clash(self, players: Sequence[int], shown: bool, error: InputError) -> InputError:
        """The refusal of ranges that cannot be dealt together, for the range at fault."""
        ranged = [p for p in players if not (self._cards[p] and (shown or p == self._hero))]
        if not ranged:
            return InputError(str(error))
        named = (p for p in ranged if error.field == f"player {players.index(p) + 1}")
        return InputError(
            "This range has no hand left once the other players' cards are dealt. Widen it.",
            f"range {next(named, ranged[0]) + 1}",
        )

    def priced(self, call: Call) -> PricedCall:
        """A call against the ranges that are given on its street, and against the cards shown."""
        street = call.move.street
        lacking = tuple(p for p in call.opponents if self.holding(p, street, False) is None)
        if not fits_the_calculator(1 + len(call.opponents), self._hand.variant):
            lacking = ()  # No range would give an answer.
        return PricedCall(call, lacking, self.held(call, False), self.held(call, True))

    def held(self, call: Call, shown: bool) -> Held | None:
        """The hero's equity at a call, weighted by the size of each pot."""
        everyone = call.pots[0].players
        if not all(self._cards[player] for player in (everyone if shown else [self._hero])):
            return None
        share, results = 0.0, []
        for pot in call.pots:
            if len(players := sorted(pot.players)) == 1:
                share += pot.amount
                continue
            beside = sorted(set(everyone) - set(players))
            result = self.equity(players, call.move.street, shown, beside)
            if result is None:
                return None
            share += pot.amount * result.equities[players.index(self._hero)]
            results.append(result)
        main, own = results[0], sorted(everyone).index(self._hero)
        method = max((result.method for result in results), key=lambda each: each.standard_error)
        # A tie is priced as half of the pot, so in hi/lo any other part counts in proportion.
        ties = 2 * (main.equities[own] - main.wins[own]) if main.hi_lo else main.ties[own]
        return Held(share / call.winnable, main.wins[own], ties, method)

    def _report(self, share: float) -> None:
        if self._progress:
            self._progress(min(0.99, (len(self._known) + share) / self.expected))
