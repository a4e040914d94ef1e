"""What a count or a simulation has added up in any game, and the breakdown that is read off it."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

import numpy as np

from ...jit import Array
from ..basics.cards import DECK, mask_of
from ..basics.combos import CLASS_OF, CLASSES, COMBO_MASKS, combo_name
from ..basics.evaluator import strengths
from ..basics.ranking import best_low, best_on_board
from ..basics.spot import BaseSpot
from ..basics.variants import CATEGORIES
from ..omaha.ranges import OmahaRange
from ..omaha.tally import MADE_LOW
from ..ranges.weighted import Range
from .exact.beaten_weight import NOISE
from .results import Breakdown, Equity, HandEquity, NextCard, PlayerBreakdown
from .tally import DEALT, SHARE


class Findings(NamedTuple):
    """Equity, with the sums behind it. The sums are complete only if detail was asked for."""

    spot: BaseSpot[Range | OmahaRange]
    equity: Equity
    exact_seconds: float  # the work of an exact count, whether or not one was made
    effective_trials: float | None  # None for an exact count
    total: float  # the weight of all of the deals
    made: Array  # [player, category], and in Omaha the further column MADE_LOW
    cards: Array  # [player, card]: the pots taken on boards that hold the card
    combos: Array | None = None  # [player, combo, DEALT..SHARE]; Omaha has too many to list

    def breakdown(self) -> Breakdown:
        """Equity, and where it comes from."""
        spot = self.spot
        return Breakdown(
            equity=self.equity,
            board=spot.board,
            dead=spot.dead,
            players=tuple(map(self._player, range(spot.players))),
            next_cards=self._next_cards() if spot.to_come in (1, 2) else (),
            runouts=spot.runouts,
            exact_seconds=self.exact_seconds,
            game=spot.variant.code,
            effective_trials=self.effective_trials,
        )

    def _player(self, player: int) -> PlayerBreakdown:
        spot, variant, made = self.spot, self.spot.variant, self.made[player]
        chances = dict(zip(CATEGORIES, ratios(made[:MADE_LOW], self.total), strict=True))
        shown = None if spot.to_come else spot.ranges[player].hand
        combos: tuple[HandEquity, ...] = ()
        classes, strongest = combos, None
        if self.combos is not None:
            dealt, shares = self.combos[player, :, DEALT], self.combos[player, :, SHARE]
            held = np.flatnonzero(dealt)[::-1]
            combos = self._ranked(map(combo_name, held), dealt[held], shares[held])
            dealt, shares = (np.bincount(CLASS_OF, row) for row in (dealt, shares))
            kinds = np.flatnonzero(dealt)
            classes = self._ranked((CLASSES[kind] for kind in kinds), dealt[kinds], shares[kinds])
            if not spot.to_come:
                best = strengths(COMBO_MASKS[held] | mask_of(spot.board), variant).argmax()
                strongest = combo_name(held[best])
        return PlayerBreakdown(
            range=spot.ranges[player],
            live_combos=spot.live_combos(player),
            combos=combos,
            classes=classes,
            categories={name: chances[name] for name in variant.categories} if made.any() else {},
            best_hand=best_on_board(shown, spot.board, variant) if shown else None,
            strongest=strongest,
            makes_low=float(made[MADE_LOW] / self.total) if variant.hi_lo else None,
            best_low=best_low(shown, spot.board) if shown and variant.hi_lo else None,
        )

    def _ranked(self, names: Iterable[str], dealt: Array, shares: Array) -> tuple[HandEquity, ...]:
        figures = zip(names, ratios(dealt, self.total), ratios(shares, dealt), strict=True)
        hands = (HandEquity(name, p, share, self._error(p)) for name, p, share in figures)
        return tuple(sorted(hands, key=lambda hand: -round(hand.equity, 12)))

    def _next_cards(self) -> tuple[NextCard, ...]:
        return tuple(
            NextCard(
                card,
                float(pots / self.total / self.spot.to_come),
                ratios(self.cards[:, card.number], pots),
                self._error(pots / self.total),
            )
            for card, pots in zip(DECK[::-1], self.cards.sum(0)[::-1], strict=True)
            if pots and not card.bit & self.spot.seen
        )

    def _error(self, chance: float) -> float:
        """A bound on the error of an equity that rests on a share `chance` of the trials."""
        # A share of a pot lies between 0 and 1, so its standard deviation is at most a half.
        trials = self.effective_trials
        return 0.5 / sqrt(max(1.0, chance * trials)) if trials else 0.0


def ratios(parts: Array, whole: Array | float) -> tuple[float, ...]:
    """Parts over their whole. One that is all of it, summed in another order, gives exactly 1."""
    return tuple(1.0 if ratio > 1 - NOISE else ratio for ratio in (parts / whole).tolist())
