"""A made-up session of no-limit Hold'em, with every street played out and the pots paid."""

import random
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

import numpy as np

from ..basics.cards import DECK, Card, mask_of
from ..basics.combos import CLASS_OF, COMBO_OF
from ..basics.evaluator import evaluator, strengths
from ..estimates.example_hands import HERO, PLAYERS, habits
from ..histories.actions import BOARD_SIZES, Act
from ..histories.amounts import CENT
from ..histories.draft import Draft
from ..histories.finishing import finish
from ..histories.hand import Hand
from ..histories.stages import alone
from .writing import BRAND, history

_SMALL, _BIG = 25, 50  # in cents, as are all amounts here
_RAKE_PERCENT, _MOST_RAKE = 5, 200
_START = datetime(2026, 1, 1, 18)


def generated_session(count: int, seed: int = 0) -> Iterator[str]:
    """The text of each hand at a table of six, whose players are programs with habits."""
    rng = random.Random(seed)
    for number in range(1, count + 1):
        names = [PLAYERS[(number + step) % len(PLAYERS)] for step in range(len(PLAYERS))]
        draft = Draft(BRAND, str(seed * 10**7 + number), unit="USD", states_payouts=False)
        draft.time = int(f"{_START + timedelta(seconds=45 * number):%Y%m%d%H%M%S}")
        yield history(_Table(rng, names, draft).played(), names.index(HERO)) + "\n\n"


class _Table:
    """One hand as it is played. Seats are in the order of play before the flop."""

    def __init__(self, rng: random.Random, names: Sequence[str], draft: Draft) -> None:
        self._rng, self._names, self._draft = rng, names, draft
        deck = rng.sample(DECK, 5 + 2 * len(names))
        self.cards, self._board = [[deck.pop(), deck.pop()] for _ in names], deck
        self._stacks = [_BIG * (100 if name == HERO else rng.randint(25, 120)) for name in names]
        self._behind, self.live = self._stacks.copy(), list(range(len(names)))
        self._bets, self._street = [0] * len(names), draft.preflop
        for seat, name in enumerate(names):
            draft.seats[name], draft.stacks[name] = seat, self._stacks[seat] * CENT

    def played(self) -> Hand:
        """Play the hand, and pay the pots as the cards say, less the rake."""
        draft, (small, big) = self._draft, self.live[-2:]
        self._put(small, Act.SMALL, _SMALL)
        self._put(big, Act.BIG, _BIG)
        for street, size in enumerate(BOARD_SIZES):
            board = self._board[:size]
            if street:
                self._street = draft.deal(street, 0, bytes(card.number for card in board))
            if sum(self._behind[seat] > 0 for seat in self.live) > 1:
                self._round(street, board)
            if len(self.live) == 1:
                break
        for seat, name in enumerate(self._names):
            if name == HERO or (seat in self.live and len(self.live) > 1):
                draft.cards[name] = bytes(card.number for card in self.cards[seat])
        unraked = alone(finish(draft))
        pot, draft.states_payouts = unraked.chips.total, True
        rake = min(pot // CENT * _RAKE_PERCENT // 100, _MOST_RAKE) if board else 0
        for name, won in zip(self._names, unraked.payouts.won, strict=True):
            draft.won[name] = won - rake * won // pot * CENT
        return alone(finish(draft))

    def _round(self, street: int, board: list[Card]) -> None:
        order = self.live.copy()
        if street:
            self._bets = [0] * len(self._names)
            order.sort(key=lambda seat: (seat + 2) % len(self._names))
        waiting, raises = order.copy(), 0
        while waiting and len(self.live) > 1:
            seat = waiting.pop(0)
            if seat not in self.live or not self._behind[seat]:
                continue
            keen, willing = self._mood(seat, board, raises)
            level, pot = max(self._bets), sum(self._stacks) - sum(self._behind)
            owed = level - self._bets[seat]
            answerable = any(self._behind[other] for other in self.live if other != seat)
            if keen and answerable and self._behind[seat] > owed:
                size = owed + max(2 * level, 2 * pot // 3)
                self._put(seat, Act.RAISE, size if 2 * size < self._behind[seat] else 10**9)
                at = order.index(seat)
                waiting, raises = order[at + 1 :] + order[:at], raises + 1
            elif not owed:
                self._put(seat, Act.CHECK, 0)
            elif keen or willing:
                self._put(seat, Act.CALL, owed)
            else:
                self._put(seat, Act.FOLD, 0)
                self.live.remove(seat)

    def _mood(self, seat: int, board: list[Card], raises: int) -> tuple[bool, bool]:
        """Whether a player wants to raise, and whether they are willing to call."""
        cards, luck = self.cards[seat], self._rng.random()
        if not board:
            hand = CLASS_OF[COMBO_OF[cards[0].number, cards[1].number]]
            raising, playing = (habit[hand] for habit in habits(self._names[seat]))
            return luck < raising ** (1 + 7 * raises) * 0.6**raises, luck < playing ** (
                1 + raises**3
            )
        ranks = [card.rank for card in board]
        paired = len(ranks) - len(set(ranks))
        made = evaluator().category[strengths(np.array([mask_of(cards + board)]))[0]] - paired
        top = max(ranks) in (cards[0].rank, cards[1].rank) or cards[0].rank == cards[1].rank > 8
        suited = sum(card.suit == cards[0].suit for card in cards + board)
        drawing = suited == 4 and len(board) < 5
        power = min(made, 3) + 0.7 * top + 1.3 * drawing + 1.2 * luck
        return power > (1.1, 2.4, 2.7)[min(raises, 2)], power > (0, 1.5, 2.1)[min(raises, 2)]

    def _put(self, seat: int, act: Act, cents: int) -> None:
        cents = min(cents, self._behind[seat])
        self._behind[seat] -= cents
        self._bets[seat] += cents
        self._street.append((self._names[seat], act, cents * CENT))
