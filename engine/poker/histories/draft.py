"""The boards and betting rounds of a hand, which may deal each street more than once."""

from collections.abc import Sequence

from ..basics.cards import Card
from .amounts import Bet, Statement

_CARDS = {1: (0, 3), 2: (3, 1), 3: (4, 1)}  # for each street, the cards already out and the new


class Dealing:
    """Fills in a statement street by street. The flop is street 1.

    A street is dealt again when a board is run twice, and on a double board.
    """

    def __init__(self, stated: Statement) -> None:
        self._stated = stated
        self._times = dict.fromkeys(_CARDS, 0)
        self._rounds: dict[int, list[Bet]] = {}
        self._repeats: list[tuple[int, list[Bet]]] = []

    def next_board(self, street: int) -> int:
        """The board that a street belongs to if the file does not say. The first is 0."""
        self._times[street] += 1
        return self._times[street] - 1

    def deal(self, street: int, board: int, cards: Sequence[Card]) -> list[Bet]:
        """Deal a street, given its new cards or the whole board so far.

        Returns the list for the bets that the file gives under it.
        """
        boards, (before, new) = self._stated.boards, _CARDS[street]
        whole = len(cards) == before + new
        while len(boards) <= board:
            boards.append([] if not boards else list((cards if whole else boards[0])[:before]))
        if len(boards[board]) == before and (whole or len(cards) == new):
            boards[board] += cards[-new:]
        bets: list[Bet] = []
        if street in self._rounds:
            self._repeats.append((street, bets))
        else:
            self._rounds[street] = bets
            self._stated.rounds.append(bets)
        return bets

    def finish(self) -> None:
        """Give each street one round. Some sites print its bets again under the second board."""
        for street, bets in self._repeats:
            if bets != self._rounds[street]:
                self._rounds[street] += bets
