"""A question about equity, read from text and checked: who holds what, and which cards are gone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...errors import InputError, blaming
from ...jit import Array
from ...wording import listed, quote
from ..basics.cards import DECK, mask_of
from ..basics.combos import CARD_MASKS, COMBO_MASKS
from ..basics.places import check_players, known_cards, player_field, read_board, read_dead
from ..basics.spot import BaseSpot
from ..basics.symmetry import IDENTITY, group_keeping
from ..basics.variants import HOLDEM, Variant
from ..ranges.parsing import parse_range
from ..ranges.weighted import Range
from .possible_hands import can_deal, clashing_players

MAX_PLAYERS = 9
_MOST_BLOCKED = 101


@dataclass(frozen=True, eq=False)
class Spot(BaseSpot[Range]):
    """A spot in Hold'em or short deck."""

    weights: Array  # [player, combo], without combos that hold a card known to be elsewhere

    def live_combos(self, player: int) -> float:
        """The combos that a player can hold, each counted by its weight."""
        return float(self.weights[player].sum())

    @cached_property
    def unseen(self) -> Array:
        """The numbers of the cards whose place is not known."""
        return np.flatnonzero(CARD_MASKS & self.seen == 0)

    @cached_property
    def symmetry(self) -> Array:
        """The renamings of suits that leave the spot as it is. Known hands have no use for any."""
        if max(self.sizes) == 1:
            return IDENTITY
        return group_keeping([self.board, self.dead], self.weights)


def read_spot(
    players: Sequence[str | Range], board: str, dead: str, variant: Variant = HOLDEM
) -> Spot:
    """The spot that the text describes, or an `InputError` that names what is wrong with it."""
    check_players(players, MAX_PLAYERS, '["AhKh", "QQ+"]')
    ranges = []
    for player, given in enumerate(players):
        with blaming(player_field(player)):
            ranges.append(_range(given, variant))
    board_cards, dead_cards = read_board(board, variant), read_dead(dead, len(players), variant)
    known = known_cards(board_cards, dead_cards, [held.hand for held in ranges])
    weights, seen, sizes = _without_blocked(ranges, players, mask_of(known) | variant.missing)
    _check_coexistence(weights, sizes, players)
    return Spot(variant, 2, tuple(ranges), board_cards, dead_cards, seen, sizes, weights)


def _range(given: str | Range, variant: Variant) -> Range:
    if not isinstance(given, Range):
        return parse_range(given, game=variant.code)
    return parse_range(str(given), game=variant.code) if variant.short else given


def _without_blocked(
    ranges: Sequence[Range], typed: Sequence[object], seen: int
) -> tuple[Array, int, list[int]]:
    """Weights without blocked combos. A range left with one combo blocks the others in its turn."""
    weights = np.array([held.by_combo for held in ranges])
    open_players = [player for player, held in enumerate(ranges) if not held.hand]
    sizes, settled = [1] * len(ranges), False
    while not settled:
        settled = True
        for player in open_players.copy():
            weights[player] *= COMBO_MASKS & seen == 0
            [left] = (weights[player] > 0).nonzero()
            sizes[player] = len(left)
            if len(left) == 0:
                needed = np.bitwise_or.reduce(COMBO_MASKS[ranges[player].by_combo > 0]) & seen
                taken = [card for card in reversed(DECK) if card.bit & needed]
                raise InputError(
                    f"Player {player + 1}'s range {quote(typed[player])} has no hand left, with "
                    f"{listed(taken)} already in use. Widen the range or free a card.",
                    player_field(player),
                )
            if len(left) == 1:
                seen |= int(COMBO_MASKS[left[0]])
                open_players.remove(player)
                settled = False
    return weights, seen, sizes


def _check_coexistence(weights: Array, sizes: list[int], typed: Sequence[object]) -> None:
    # Deal the narrowest range first. Each hand dealt then blocks at most 101 combos of the next.
    ranged = sorted(size for size in sizes if size > 1)
    if all(size > _MOST_BLOCKED * dealt for dealt, size in enumerate(ranged)) or can_deal(weights):
        return
    clashing = clashing_players(weights)
    names = listed(list(dict.fromkeys(quote(typed[player]) for player in clashing)))
    who = listed([player + 1 for player in clashing])
    if can_deal(weights[clashing]) is False:
        cause = f"Players {who} cannot hold {names} together: every deal would use a card twice."
    else:
        cause = f"Players {who} need the same few cards for {names}, and no deal was found."
    raise InputError(f"{cause} Widen a range or remove a player.", player_field(clashing[-1]))
