"""Paying pots by the cards: on the board that came, and on every board that could have come.

Each side pot's players are the first few of the main pot's. So one *ranking* settles every pot at
once: for each player after the first, a digit in base three says whether their hand is worse than
the best before it, equal to it or better. A ledger's `runouts` count the boards for each ranking.
On a double board there is a count for each of the two, and each pays half of every pot.

In hi/lo the digits for the lows follow. They begin from *nobody*, who has no low, and so leads for
as long as no player has one.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from ...jit import Array, helper, kernel
from ..basics.cards import Card, mask_of, written
from ..basics.combos import CARD_MASKS
from ..basics.evaluator import CARD_KEYS, Evaluator, evaluator, key_of, strength
from ..basics.variants import HOLDEM, Variant
from ..equities.calculator import equity
from ..omaha.boards import boards_to_come, strengths_on
from .actions import UnusableError
from .amounts import CENT, ONE, Money
from .chips import BOARD_SIZES, RIVER, Chips, Ledger, Pot, on_other_boards

Holdings: TypeAlias = Sequence[Sequence[Card] | None]

_WORSE, _EQUAL, _BETTER = range(3)
_NOBODY = -1


def why_unadjusted(ledger: Ledger, chips: Chips, holdings: Holdings) -> str:
    """Why the real result stands, or nothing if the pots can be paid by equity."""
    if len(chips.live) < 2:
        return "There was no showdown."
    street, all_in = ledger.moves[-1].street, _first_all_in(ledger, chips)
    if all_in is not None and all_in < street:
        return "Betting went on after the all-in, so later cards changed who paid what."
    if street == RIVER:
        return "The betting ended on the river, with no cards to come."
    if not all(holdings[player] for player in chips.live):
        return "A hand in the all-in was not shown."
    if not ledger.boards or min(map(len, ledger.boards)) < BOARD_SIZES[street]:
        return "The board cannot be read."
    return ""


def _first_all_in(ledger: Ledger, chips: Chips) -> int | None:
    """The street on which the first player who is still in the hand ran out of chips."""
    last = {move.player: move.street for move in ledger.moves if move.amount}
    streets = (last.get(p, 0) for p in chips.live if chips.put_in(p) == ledger.stacks[p])
    return min(streets, default=None)


def runouts(
    ledger: Ledger, chips: Chips, holdings: Holdings, variant: Variant = HOLDEM
) -> list[dict[int, int]]:
    """For each board as it lay when the betting ended, how many run-outs give each ranking."""
    hands = [holdings[player] or () for player in chips.pots(ledger.added)[0].players]
    boards = ledger.boards_on(ledger.moves[-1].street)
    if boards[0] or len(hands) > 2 or variant.hi_lo:
        return [counted(hands, board, variant, on_other_boards(board, boards)) for board in boards]
    stored = equity([written(hand) for hand in hands], game=variant.code, threads=1)
    chances = {_WORSE: stored.wins[0], _EQUAL: stored.ties[0], _BETTER: stored.wins[1]}
    total = stored.method.outcomes or 0
    return [{ranking: round(chance * total) for ranking, chance in chances.items() if chance}]


def winners(ranking: int, players: Sequence[int]) -> list[int]:
    """Who wins a pot among these players.

    >>> winners(_BETTER + 3 * _EQUAL, (4, 0, 2)), winners(_BETTER + 3 * _EQUAL, (4, 0))
    ([0, 2], [0])
    """
    best = [players[0]]
    for player in players[1:]:
        ranking, digit = divmod(ranking, 3)
        if digit != _WORSE:
            best = [player] if digit == _BETTER else [*best, player]
    return best


def halves(ranking: int, players: Sequence[int], in_main_pot: int) -> list[list[int]]:
    """Who wins a pot among these players: the best high hands, and the best lows if there are any.

    >>> halves(_BETTER + 3 * _BETTER, (4, 0), 2), halves(_BETTER, (4, 0), 2)
    ([[0], [4]], [[0]])
    """
    lows = winners(ranking // 3 ** (in_main_pot - 1), (_NOBODY, *players))
    return [winners(ranking, players)] if _NOBODY in lows else [winners(ranking, players), lows]


def takings(ledger: Ledger, chips: Chips, player: int) -> list[dict[float, float]]:
    """For each board, the chance of each amount that a player could have taken, after fees.

    The amounts are of the whole pots, so each of two boards pays half of what it says.
    """
    pots, kept = chips.pots(ledger.added), 1 - ledger.fees / ledger.pot(chips)
    found = []
    for rankings in ledger.runouts:
        counts: defaultdict[float, int] = defaultdict(int)
        for ranking, count in rankings.items():
            counts[sum(_share(pot, ranking, len(pots[0].players), player) for pot in pots)] += count
        total = sum(rankings.values())
        found.append({kept * amount: count / total for amount, count in counts.items()})
    return found


def _share(pot: Pot, ranking: int, in_main_pot: int, player: int) -> float:
    parts = halves(ranking, pot.players, in_main_pot)
    return sum(pot.amount / len(parts) / len(best) for best in parts if player in best)


def mean_takings(by_board: Sequence[dict[float, float]]) -> float:
    """The average that some `takings` pay, with the pots shared evenly between the boards."""
    total = sum(amount * chance for chances in by_board for amount, chance in chances.items())
    return total / len(by_board)


def expected_net(ledger: Ledger, chips: Chips, player: int) -> float:
    """A player's result with each pot paid by equity, in the ledger's `Money`."""
    taken = mean_takings(takings(ledger, chips, player))
    return taken + ledger.bounties.get(player, 0) - chips.put_in(player)


def paid_by_the_cards(
    ledger: Ledger, pots: Sequence[Pot], holdings: Holdings, variant: Variant = HOLDEM
) -> list[Money]:
    """What the cards give each player of some pots. Odd chips go left of the button."""
    won, boards = [0] * len(holdings), ledger.boards or [()]
    chip = ONE if all(move.amount % ONE == 0 for move in ledger.moves) else CENT
    small_blind = len(holdings) - (1 if len(holdings) == 2 else 2)
    for pot in pots:
        for board, on_board in zip(boards, _split(pot.amount, len(boards), chip), strict=True):
            parts = _best_hands(pot, board, holdings, variant)
            for best, amount in zip(parts, _split(on_board, len(parts), chip), strict=True):
                best.sort(key=lambda player: (player - small_blind) % len(holdings))
                for player, share in zip(best, _split(amount, len(best), chip), strict=True):
                    won[player] += share
    return won


def _split(amount: Money, ways: int, chip: Money) -> list[Money]:
    """Equal shares in whole chips, with what is left over in the first."""
    share = amount // (chip * ways) * chip
    return [amount - share * (ways - 1)] + [share] * (ways - 1)


def _best_hands(
    pot: Pot, board: Sequence[Card], holdings: Holdings, variant: Variant
) -> list[list[int]]:
    if len(pot.players) == 1:
        return [list(pot.players)]
    hands = [holdings[player] or () for player in pot.players]
    if not all(hands) or len(board) < 5:
        raise UnusableError("it states no payouts, and the cards do not show who won")
    [ranking] = counted(hands, board, variant)
    return halves(ranking, pot.players, len(hands))


def counted(
    hands: Sequence[Sequence[Card]],
    board: Sequence[Card],
    variant: Variant,
    dead: Sequence[Card] = (),
) -> dict[int, int]:
    """How many ways to finish a board give each ranking of some known hands."""
    if variant.omaha:
        masks_held = list(map(mask_of, hands))
        return _counted_in_omaha(masks_held, mask_of(board), mask_of(dead), variant.hi_lo)
    masks = np.array([mask_of(hand) | mask_of(board) for hand in hands])
    gone = np.bitwise_or.reduce(masks) | variant.missing | mask_of(dead)
    deck = np.flatnonzero(CARD_MASKS & gone == 0)
    counts, to_come = np.zeros(3 ** (len(hands) - 1), np.int64), 5 - len(board)
    _tally(evaluator(variant), masks, np.empty_like(masks), deck, np.arange(to_come), counts)
    return {int(ranking): int(counts[ranking]) for ranking in np.flatnonzero(counts)}


def _counted_in_omaha(hands: list[int], board: int, dead: int, hi_lo: bool) -> dict[int, int]:
    def digits(strengths: Array) -> Array:
        return np.asarray(np.sign(strengths[1:] - np.maximum.accumulate(strengths)[:-1]) + _EQUAL)

    boards = boards_to_come(board, hands, dead)
    high, low = strengths_on(boards, hands, hi_lo)
    rows = (
        np.vstack([digits(high), digits(np.vstack([0 * low[0], low]))]) if hi_lo else digits(high)
    )
    rankings, places = np.unique(3 ** np.arange(len(rows)) @ rows, return_inverse=True)
    counts = np.bincount(places, boards.ways).astype(np.int64)
    return dict(zip(rankings.tolist(), counts.tolist(), strict=True))


@helper
def _ranking(tables: Evaluator, masks: Array, keys: Array, mask: int, key: int) -> int:
    best, ranking, place = strength(tables, keys[0] + key, masks[0] | mask), 0, 1
    for player in range(1, len(masks)):
        own = strength(tables, keys[player] + key, masks[player] | mask)
        ranking += place * ((own >= best) + (own > best))
        best, place = max(best, own), 3 * place
    return ranking


@kernel
def _tally(
    tables: Evaluator, masks: Array, keys: Array, deck: Array, picks: Array, counts: Array
) -> None:
    """Add one to `counts[ranking]` for each way to add `len(picks)` cards of `deck` to `masks`.

    `picks` starts as 0, 1, 2 and so on, and steps through them. `keys` is working space.
    """
    for player in range(len(masks)):
        keys[player] = key_of(masks[player])
    last = len(picks) - 1
    if last < 0:
        counts[_ranking(tables, masks, keys, 0, 0)] += 1
        return
    while True:
        mask = key = 0
        for place in range(last):
            mask |= CARD_MASKS[deck[picks[place]]]
            key += CARD_KEYS[deck[picks[place]]]
        for pick in range(picks[last], len(deck)):
            card = deck[pick]
            ranking = _ranking(tables, masks, keys, mask | CARD_MASKS[card], key + CARD_KEYS[card])
            counts[ranking] += 1
        place = last - 1
        while place >= 0 and picks[place] == len(deck) - len(picks) + place:
            place -= 1
        if place < 0:
            return
        picks[place] += 1
        for later in range(place + 1, len(picks)):
            picks[later] = picks[later - 1] + 1
