"""Following a hand's money, and checking it against the pot and payouts that the site states."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from operator import add

from ..basics.cards import Card, mask_of
from ..basics.variants import HOLDEM, Variant
from . import all_ins
from .actions import DAMAGED_FIELDS, NOT_IN_DECK, Skipped, UnusableError
from .all_ins import Holdings
from .amounts import CENT, TOURNAMENT_CHIPS, Money, Statement
from .betting import NO_SEAT, big_blind, moves_of
from .chips import BOARD_SIZES, Chips, Ledger, packed
from .hand import Draft

NO_PAYOUT = "it is cut off before the pot is paid"
WRONG_PAYOUTS = "the payouts and fees do not add up to the bets"
WRONG_POT = "the bets do not add up to the pot that the site states"
UNFINISHED = "a player neither matches the bet nor folds"
_DEALT_TWICE = "a card is dealt twice"

_MOST_UNSTATED_PERCENT = 15
"""Where a site states no fees, they are what is left of the pot, up to this much of it."""


def keep_books(file: str, draft: Draft, players: list[str]) -> bytes | Skipped:
    """A hand's packed ledger, or the reason that it has none."""
    seats = {name: seat for seat, name in enumerate(players)}
    seats |= {alias: seats[name] for alias, name in draft.aliases.items() if name in seats}
    holdings = [draft.cards.get(name) for name in players]
    try:
        if not draft.statement or len(players) < 2:
            raise UnusableError(DAMAGED_FIELDS if len(players) > 1 else "it has only one player")
        ledger = settled(draft.statement(), seats, holdings, draft.variant)
    except UnusableError as error:
        return Skipped(str(error), file, draft.id)
    return packed(ledger)


def settled(
    stated: Statement, seats: Mapping[str, int], holdings: Holdings, variant: Variant = HOLDEM
) -> Ledger:
    """The ledger of a hand that adds up. Any other raises `UnusableError`."""
    try:
        return _settled(stated, seats, holdings, variant)
    except UnusableError:
        for reading in filter(None, (stated.otherwise, replace(stated, short_posts_are_live=True))):
            with suppress(UnusableError):
                return _settled(reading, seats, holdings, variant)
        raise


def _settled(
    stated: Statement, seats: Mapping[str, int], holdings: Holdings, variant: Variant
) -> Ledger:
    unpaid = stated.won is not None and not stated.won and not any(stated.cashed.values())
    if unpaid and stated.pot != 0:  # A lone big blind that nobody calls leaves no pot to pay.
        raise UnusableError(NO_PAYOUT)
    stacks = [0] * len(holdings)
    for name, seat in seats.items():
        stacks[seat] = stated.stacks.get(name) or stacks[seat]
    if not stated.rounds or not (big := big_blind(stated)):
        raise UnusableError("no blind is posted")
    moves = moves_of(stated, seats, stacks, big)
    chips = Chips.after(moves, len(stacks))
    _check_finished(chips, stacks)
    bettor, uncalled = chips.return_uncalled()
    cashed = _by_seat(stated.cashed, seats)
    boards = _boards(stated, holdings, variant)
    ledger = Ledger(
        stated.unit, stated.time, big, 0, stated.added, stacks, (), cashed, moves, boards
    )
    if stated.bounties:
        ledger.bounties = _by_seat(stated.bounties, seats)
    if stated.won is None:
        ledger.won = all_ins.paid_by_the_cards(ledger, chips.pots(ledger.added), holdings, variant)
        ledger.states_payouts = False
    else:
        by_seat = _by_seat(stated.won, seats)
        won = [by_seat.get(seat, 0) for seat in range(len(stacks))]
        if stated.pays_added_apart:
            won = list(map(add, won, _shares_of_added(ledger, chips, won, holdings, variant)))
        ledger.won, ledger.fees = _checked(stated, won, ledger.pot(chips), bettor, uncalled)
        _check_winners(ledger, chips)
    if len(chips.live) > 1 and not all_ins.why_unadjusted(ledger, chips, holdings):
        ledger.runouts = all_ins.runouts(ledger, chips, holdings, variant)
    return ledger


def _shares_of_added(
    ledger: Ledger, chips: Chips, won: Sequence[Money], holdings: Holdings, variant: Variant
) -> list[Money]:
    """What the site put in goes with the main pot, to its winners."""
    main, *side_pots = chips.pots()
    if side_pots or not any(won):
        with suppress(UnusableError):  # Where a hand is hidden, the winnings have to tell.
            added = main._replace(amount=ledger.added)
            return all_ins.paid_by_the_cards(ledger, [added], holdings, variant)
    shares = [ledger.added * amount // (sum(won) or 1) // CENT * CENT for amount in won]
    shares[won.index(max(won))] += ledger.added - sum(shares)
    return shares


def _by_seat(amounts: Mapping[str, Money], seats: Mapping[str, int]) -> dict[int, Money]:
    if any(amount and name not in seats for name, amount in amounts.items()):
        raise UnusableError(NO_SEAT)
    return {seats[name]: amount for name, amount in amounts.items() if name in seats}


def _boards(stated: Statement, holdings: Holdings, variant: Variant) -> list[list[Card]]:
    """The boards, as far as they could be read."""
    held = [card.number for cards in holdings if cards for card in cards]
    boards = [board for board in stated.boards if board and len(board) in BOARD_SIZES]
    for board in boards:
        if len({*held, *(card.number for card in board)}) < len(held) + len(board):
            raise UnusableError(_DEALT_TWICE)
        if variant.short and mask_of(board) & variant.missing:
            raise UnusableError(NOT_IN_DECK)
    for one, other in combinations(boards, 2):
        shared = max(size for size in BOARD_SIZES if one[:size] == other[:size])
        if set(one[shared:]) & set(other[shared:]):
            raise UnusableError(_DEALT_TWICE)
    return boards


def _check_finished(chips: Chips, stacks: Sequence[Money]) -> None:
    if not chips.live:
        raise UnusableError("every player folds")
    level = max(chips.bet[player] for player in chips.live)
    for player in chips.live:
        if chips.bet[player] < level and stacks[player] not in (0, chips.put_in(player)):
            raise UnusableError(UNFINISHED)


def _checked(
    stated: Statement, won: list[Money], pot: Money, bettor: int, uncalled: Money
) -> tuple[list[Money], Money]:
    """What each player won from the pots, and the fees.

    A site returns an uncalled bet in a line of its own, or in silence, or among the winnings. So
    `among` is the part of it that the winnings, and perhaps the stated pot, include.
    """
    if stated.returned or not uncalled:
        readings = [uncalled - stated.returned]
    else:
        readings = [uncalled, 0] if stated.pays_uncalled else [0, uncalled]
    fault = WRONG_PAYOUTS
    for among in readings:
        left = pot - (sum(won) - among)
        fees = _fees(stated, pot, left)
        if fees is None or among > won[bettor]:
            continue
        if stated.pot not in (None, pot, pot - fees, pot + among, pot + among - fees):
            fault = WRONG_POT
            continue
        won[bettor] -= among
        return won, fees
    raise UnusableError(fault)


def _fees(stated: Statement, pot: Money, left: Money) -> Money | None:
    """The fees, if they account for what is `left` of the pot once the winners are paid."""
    if left >= (stated.fees or 0) and any(amount > 0 for amount in stated.cashed.values()):
        return stated.fees or 0  # The site keeps the winnings of a player who has cashed out.
    if stated.fees is not None:
        return left if left == stated.fees else None
    most = 0 if stated.unit == TOURNAMENT_CHIPS else pot * _MOST_UNSTATED_PERCENT // 100
    return left if 0 <= left <= most else None


def _check_winners(ledger: Ledger, chips: Chips) -> None:
    pots = chips.pots(ledger.added)
    for player, won in enumerate(ledger.won):
        if won and won > sum(pot.amount for pot in pots if player in pot.players):
            raise UnusableError("a player wins more than the pots that they are in")
