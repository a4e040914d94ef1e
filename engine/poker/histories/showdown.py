"""Who wins the pots by the cards: on the board that came, or on each that could have come.

Each side pot's players are the first few of the main pot's. So one *ranking* settles every pot at
once: for each player after the first, a digit in base three says whether their hand is worse than
the best before it, equal to it or better.

In hi/lo the digits for the lows follow. They begin from *nobody*, who has no low, and so leads for
as long as no player has one.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np

from ...jit import Array, helper, kernel
from ..basics.cards import Card, mask_of
from ..basics.combos import CARD_MASKS
from ..basics.evaluator import CARD_KEYS, Evaluator, evaluator, key_of, strength
from ..basics.variants import Variant
from ..omaha.boards import boards_to_come, strengths_on
from .amounts import CENT, ONE, Money
from .chips import Pot

Cards: TypeAlias = tuple[Card, ...]

WORSE, EQUAL, BETTER = range(3)
_NOBODY = -1


def winners(ranking: int, players: Sequence[int]) -> list[int]:
    """Who wins a pot among these players.

    >>> winners(BETTER + 3 * EQUAL, (4, 0, 2)), winners(BETTER + 3 * EQUAL, (4, 0))
    ([0, 2], [0])
    """
    best = [players[0]]
    for player in players[1:]:
        ranking, digit = divmod(ranking, 3)
        if digit != WORSE:
            best = [player] if digit == BETTER else [*best, player]
    return best


def halves(ranking: int, players: Sequence[int], in_main_pot: int) -> list[list[int]]:
    """Who wins a pot among these players: the best high hands, and the best lows if there are any.

    >>> halves(BETTER + 3 * BETTER, (4, 0), 2), halves(BETTER, (4, 0), 2)
    ([[0], [4]], [[0]])
    """
    lows = winners(ranking // 3 ** (in_main_pot - 1), (_NOBODY, *players))
    return [winners(ranking, players)] if _NOBODY in lows else [winners(ranking, players), lows]


def on_other_boards(board: Sequence[Card], boards: Iterable[Sequence[Card]]) -> list[Card]:
    """The cards that cannot come on a board, because they lie on another."""
    return list(dict.fromkeys(card for other in boards for card in other if card not in board))


def paid_by_the_cards(
    pots: Sequence[Pot],
    boards: Sequence[Cards],
    holdings: Sequence[Cards | None],
    variant: Variant,
    bets: Iterable[Money],
) -> list[Money]:
    """What the cards give each player of some pots, where every hand that contests one is known.

    The smallest chip is a cent, unless all the `bets` are whole. Odd chips go left of the button.
    """
    won, boards = [0] * len(holdings), boards or [()]
    chip = CENT if any(amount % ONE for amount in bets) else ONE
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
    pot: Pot, board: Cards, holdings: Sequence[Cards | None], variant: Variant
) -> list[list[int]]:
    if len(pot.players) == 1:
        return [list(pot.players)]
    hands = [holdings[player] or () for player in pot.players]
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
        return np.asarray(np.sign(strengths[1:] - np.maximum.accumulate(strengths)[:-1]) + EQUAL)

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
