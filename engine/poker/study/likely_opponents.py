"""Opponents that a player can try against a draw, without having to write a range."""

import numpy as np

from ...jit import Array
from ..basics.cards import RANKS, Card, mask_of, written
from ..basics.combos import CLASS_COMBOS, COMBO_MASKS, COMBOS
from ..basics.evaluator import strengths
from ..basics.ranking import best_on_board
from ..basics.variants import Variant
from ..ranges.parsing import parse_range
from ..ranges.weighted import Range
from .out_cards import Outs

PLAYED_HANDS = "40%"
"""A sample range is taken from this share of the best starting hands, and the pocket pairs."""

_POCKET_PAIR = np.isin(np.arange(COMBOS), [CLASS_COMBOS[rank * 2] for rank in RANKS])


def sample_opponents(spot: Outs) -> dict[str, str]:
    """The text of a few ranges that fit the board, by name. In Omaha it is one hand.

    >>> from .out_cards import outs
    >>> sample_opponents(outs("5h4h", "Kh9hQc"))["A set"]
    'KK-QQ,99'
    """
    return _omaha_hand(spot) if spot.variant.omaha else _ranges(spot)


def _ranges(spot: Outs) -> dict[str, str]:
    variant, ranks = spot.variant, [card.rank for card in spot.board]
    played = parse_range(f"22+,{PLAYED_HANDS}", game=variant.code).by_combo > 0
    live = played & (COMBO_MASKS & mask_of(spot.hand + spot.board) == 0)
    strength = np.zeros(COMBOS, np.int64)
    strength[live] = strengths(COMBO_MASKS[live] | mask_of(spot.board), variant)
    held = {
        rank: np.bitwise_count(COMBO_MASKS & mask_of(c for c in variant.deck if c.rank == rank))
        for rank in ranks
    }
    matched, twice = sum(held.values()), [rank for rank in held if ranks.count(rank) == 2]
    if len(held) == len(ranks):
        top_pair = live & (held[max(ranks)] == 1) & (matched == 1)
        kinds = {"Top pair": top_pair}
        if top_pair.any():
            kinds["Top pair or better"] = strength >= strength[top_pair].min()
        kinds["A set"] = live & _POCKET_PAIR & (matched == 2)
    else:
        kinds = {"A pocket pair": live & _POCKET_PAIR & (matched == 0)}
        if twice:
            name = "Three of a kind" if len(twice) == 1 else "A full house"
            kinds[name] = live & (sum(held[rank] for rank in twice) == 1) & (matched == 1)
    return {name: _text(chosen, live, variant) for name, chosen in kinds.items() if chosen.any()}


def _text(chosen: Array, live: Array, variant: Variant) -> str:
    """Some combos, written as whole classes wherever that adds only combos that are blocked."""
    weights = chosen.astype(float)
    for combos in CLASS_COMBOS.values():
        if chosen[combos].any() and chosen[combos][live[combos]].all():
            weights[combos] = 1
    return str(Range(weights, variant=variant))


def _omaha_hand(spot: Outs) -> dict[str, str]:
    """The best pocket pair that the board matches, with side cards that add as little as may be."""
    unseen = [card for card in spot.variant.deck if card not in spot.hand + spot.board]
    ranks = sorted({card.rank for card in spot.board}, reverse=True)
    pairs = ([card for card in unseen if card.rank == rank][:2] for rank in ranks)
    hand: list[Card] = next((pair for pair in pairs if len(pair) == 2), [])

    def usefulness(card: Card) -> tuple[int, int, int]:
        """What helps a side card: a pair, a shared suit, and a rank near to the others."""
        others = [*hand, *spot.board]
        return (
            sum(card.rank == other.rank for other in others),
            sum(card.suit == other.suit for other in hand),
            -min(abs(card.rank - other.rank) for other in others),
        )

    while len(hand) < len(spot.hand):
        hand.append(min((card for card in unseen if card not in hand), key=usefulness))
    return {best_on_board(hand, spot.board, spot.variant).name: written(hand, " ")}
