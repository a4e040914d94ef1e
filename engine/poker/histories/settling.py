"""Checking a hand's bets against the boards, the pot and the payouts that its site states."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from operator import add

from .actions import BOARD_SIZES
from .amounts import CENT, TOURNAMENT_CHIPS, Money
from .betting import NO_SEAT
from .chips import Chips, Payouts, Pot
from .draft import Draft
from .hand import cards_numbered
from .showdown import paid_by_the_cards
from .skipping import DEALT_TWICE, NOT_IN_DECK, UnusableError

NO_PAYOUT = "it is cut off before the pot is paid"
WRONG_PAYOUTS = "the payouts and fees do not add up to the bets"
WRONG_POT = "the bets do not add up to the pot that the site states"
UNFINISHED = "a player neither matches the bet nor folds"

_MOST_UNSTATED_PERCENT = 15
"""Where a site states no fees, they are what is left of the pot, up to this much of it."""


def settled(
    draft: Draft, seats: Mapping[str, int], stacks: Sequence[Money], chips: Chips
) -> Payouts:
    """The payouts of a hand that adds up. Any other raises `UnusableError`.

    Where the site states no payouts, `won` is empty, and the cards are checked to show who won.
    """
    if len(chips.live) != 1:
        _check_finished(chips, stacks)
    bettor, uncalled = chips.return_uncalled()
    cashed = _by_seat(draft.cashed, seats)
    if draft.boards:
        _check_boards(draft)
    bounties, pots = _by_seat(draft.bounties, seats), chips.pots()
    if not draft.states_payouts:
        if not _cards_decide(draft, seats, pots[0]):
            raise UnusableError("it states no payouts, and the cards do not show who won")
        return Payouts((), 0, cashed, bounties)
    won = [0] * len(stacks)
    for seat, amount in _by_seat(draft.won, seats).items():
        won[seat] = amount
    if draft.pays_added_apart:
        won = list(map(add, won, _shares_of_added(draft, seats, pots, won)))
    won, fees = _checked(draft, won, chips.total, bettor, uncalled)
    beyond = won.copy()  # what each player won beyond the pots that they are in
    for amount, players in pots:
        for player in players:
            beyond[player] -= amount
    if max(beyond) > 0:
        raise UnusableError("a player wins more than the pots that they are in")
    return Payouts(won, fees, cashed, bounties)


def _cards_decide(draft: Draft, seats: Mapping[str, int], pot: Pot) -> bool:
    shown = {seats[name] for name in draft.cards}.issuperset(pot.players)
    return len(pot.players) == 1 or (shown and min(map(len, draft.boards), default=0) == 5)


def _shares_of_added(
    draft: Draft, seats: Mapping[str, int], pots: Sequence[Pot], won: Sequence[Money]
) -> list[Money]:
    """What the site put in goes with the main pot, to its winners."""
    if (len(pots) > 1 or not any(won)) and _cards_decide(draft, seats, pots[0]):
        return paid_by_the_cards(
            [pots[0]._replace(amount=draft.added)],
            list(map(cards_numbered, draft.boards)),
            [cards_numbered(draft.cards.get(name, b"")) for name in seats],
            draft.variant,
            [amount for bets in draft.rounds() for _, _, amount in bets],
        )
    # Where a hand is hidden, the winnings have to tell.
    shares = [draft.added * amount // (sum(won) or 1) // CENT * CENT for amount in won]
    shares[won.index(max(won))] += draft.added - sum(shares)
    return shares


def _by_seat(amounts: Mapping[str, Money], seats: Mapping[str, int]) -> dict[int, Money]:
    by_seat = {}
    for name, amount in amounts.items():
        if name in seats:
            by_seat[seats[name]] = amount
        elif amount:
            raise UnusableError(NO_SEAT)
    return by_seat


def _check_boards(draft: Draft) -> None:
    for board in draft.boards:
        if len(set(cards := b"".join([board, *draft.cards.values()]))) < len(cards):
            raise UnusableError(DEALT_TWICE)
        if draft.variant.missing and min(board) < draft.variant.deck[0].number:
            raise UnusableError(NOT_IN_DECK)
    for one, other in combinations(draft.boards, 2):
        shared = max(size for size in BOARD_SIZES if one[:size] == other[:size])
        if set(one[shared:]) & set(other[shared:]):
            raise UnusableError(DEALT_TWICE)


def _check_finished(chips: Chips, stacks: Sequence[Money]) -> None:
    if not chips.live:
        raise UnusableError("every player folds")
    level = max(map(chips.bet.__getitem__, chips.live))
    for player in chips.live:
        if chips.bet[player] < level and stacks[player] not in (0, chips.put_in(player)):
            raise UnusableError(UNFINISHED)


def _checked(
    draft: Draft, won: list[Money], pot: Money, bettor: int, uncalled: Money
) -> tuple[list[Money], Money]:
    """What each player won from the pots, and the fees.

    A site returns an uncalled bet in a line of its own, or in silence, or among the winnings. So
    `among` is the part of it that the winnings, and perhaps the stated pot, include.
    """
    if draft.returned or not uncalled:
        readings = [uncalled - draft.returned]
    else:
        readings = [uncalled, 0] if draft.pays_uncalled else [0, uncalled]
    fault = WRONG_PAYOUTS
    for among in readings:
        left = pot - (sum(won) - among)
        fees = _fees(draft, pot, left)
        if fees is None or among > won[bettor]:
            continue
        if draft.pot not in (None, pot, pot - fees, pot + among, pot + among - fees):
            fault = WRONG_POT
            continue
        won[bettor] -= among
        return won, fees
    raise UnusableError(fault)


def _fees(draft: Draft, pot: Money, left: Money) -> Money | None:
    """The fees, if they account for what is `left` of the pot once the winners are paid."""
    if left >= (draft.fees or 0) and draft.cashed and max(draft.cashed.values()) > 0:
        return draft.fees or 0  # The site keeps the winnings of a player who has cashed out.
    if draft.fees is not None:
        return left if left == draft.fees else None
    most = 0 if draft.unit == TOURNAMENT_CHIPS else pot * _MOST_UNSTATED_PERCENT // 100
    return left if 0 <= left <= most else None
