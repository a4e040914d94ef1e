"""The hands that a deck keeps and the lands that it draws: counted, and dealt for simulations."""

import threading
from fractions import Fraction
from functools import cached_property
from math import comb

import numpy as np

from ...jit import Array
from .deck import MagicDeck
from .lands import mana_made
from .mulligans import HAND, LANDS_WANTED, KeepRule, Kept, attempts, kept_hands

MOST_DEALS, BATCH = 40_000, 1_000


class Openings:
    """A deck under a rule for keeping. Deal number n depends only on the seed and on n.

    A deal is a row of places in the deck. Every spell and every swap of lands uses the same deals.
    """

    def __init__(self, deck: MagicDeck, rule: KeepRule, seed: int) -> None:
        self.deck, self.rule, self.seed = deck, rule, seed
        self.made = mana_made(deck.cards)
        self.lands = sum(card.count for card in self.made)
        self.is_land = np.repeat(
            [card in self.made for card in deck.cards], [card.count for card in deck.cards]
        )
        self._make_room(0)  # Most figures are counted, and need no deals.
        self._dealt, self._lock = 0, threading.Lock()
        self._chances: dict[int, list[Fraction]] = {}

    @cached_property
    def kept(self) -> list[Kept]:
        """Every way for the mulligans to end."""
        deck = self.deck
        ways = kept_hands(deck.size, self.lands, self.rule, commander=deck.is_commander)
        return [way for way in ways if way.chance]

    def land_chances(self, draws: int) -> list[Fraction]:
        """The chance of each number of lands among the hand that is kept and some draws."""
        if draws not in self._chances:
            library, chances = self.deck.size - HAND, [Fraction(0)] * (HAND + draws + 1)
            for _, dealt, put_back, chance in self.kept:
                left, share = self.lands - dealt, chance / comb(library, draws)
                for n in range(draws + 1):
                    ways = comb(left, n) * comb(library - left, draws - n)
                    chances[dealt - put_back + n] += share * ways
            self._chances[draws] = chances
        return self._chances[draws]

    def with_lands(self, wanted: int, draws: int) -> Fraction:
        """The chance of at least so many lands among them."""
        return sum(self.land_chances(draws)[wanted:], Fraction(0))

    def lands_dealt(self, draws: int, games: int) -> Array:
        """That number of lands, for each of the first deals."""
        self.deal(games)
        return self._lands_by_draw[:games, draws]

    def deal(self, games: int) -> None:
        """Make sure that the first so many deals have been made."""
        with self._lock:
            if not self._dealt:
                self._make_room(MOST_DEALS)
            while self._dealt < games:
                self._deal_a_batch(slice(self._dealt, self._dealt + BATCH))
                self._dealt += BATCH

    def _make_room(self, games: int) -> None:
        self.deals = np.empty((games, self.deck.size), np.int16)
        self.put_back = np.empty(games, np.int8)
        self._lands_by_draw = np.empty((games, self.deck.size - HAND + 1), np.int16)

    def _deal_a_batch(self, batch: slice) -> None:
        random = np.random.default_rng([self.seed, batch.start])
        deals, waiting = self.deals[batch], np.arange(BATCH)
        kept_lands = np.zeros(BATCH, np.int16)
        for bottom, (fewest, most) in attempts(self.rule, commander=self.deck.is_commander):
            ordered = np.broadcast_to(np.arange(self.deck.size), (len(waiting), self.deck.size))
            deals[waiting] = random.permuted(ordered, axis=1)
            lands = self.is_land[deals[waiting, :HAND]].sum(axis=1)
            lands -= np.clip(lands - LANDS_WANTED, 0, bottom)
            self.put_back[batch][waiting], kept_lands[waiting] = bottom, lands
            waiting = waiting[(lands < fewest) | (lands > most)]
        drawn = np.column_stack([kept_lands, self.is_land[deals[:, HAND:]]])
        self._lands_by_draw[batch] = drawn.cumsum(axis=1)
