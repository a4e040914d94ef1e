"""The bets that were called and then shown, and what they say of the pool's betting."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...batches import by_batch
from ...jit import Array
from ...pool import Progress
from ..basics.variants import HOLDEM
from ..estimates.bet_ranges import TRAITS, Fit, Lesson, Spot, shipped_fits
from ..histories.actions import BOARD_SIZES, Act
from ..histories.hand import Hand
from ..histories.index import UNKNOWN_COMBO
from ..histories.reading import Histories
from ..histories.showdown import Cards
from .decisions import Call, call_at

MOST_SHOWDOWNS = 1000
"""How many of the latest showdowns a review learns from."""

_HANDS_A_BATCH = 50
_MOST_MUCKED = 0.1
_LESSON = np.dtype(
    [
        ("place", np.int32),  # of the hand, in `Histories.hands`
        ("bettor", np.uint8),  # a seat in that hand
        ("street", np.uint8),
        ("slope", np.float32, len(TRAITS)),
        ("curvature", np.float16, (len(TRAITS), len(TRAITS))),  # Three digits are enough here.
    ]
)


class ShownBet(NamedTuple):
    """A call of a bet, in a hand in which both players then showed down."""

    call: Call
    spot: Spot
    bettor: int
    cards: Cards  # the bettor's


def why_no_estimate(hand: Hand, call: Call) -> str:
    """Why the model does not cover a call, as a clause, or nothing if it does."""
    street, boards = call.move.street, hand.boards_on(call.move.street)
    if hand.variant is not HOLDEM or hand.fixed_limit:
        return "this is not no-limit Hold'em"
    if not hand.holdings[call.move.player]:
        return "the player's own cards are not known"
    if not street:
        return "too few hands are shown after a bet before the flop"
    if [len(board) for board in boards] != [BOARD_SIZES[street]]:
        return "it needs a single board"
    if len(call.opponents) > 1 or not call.closes:
        return "more than two players were still in the hand"
    return ""


def spot_of(hand: Hand, call: Call) -> Spot:
    """What the model is told of a call that it covers. No opponent's cards are among it."""
    [board], [bettor] = hand.boards_on(call.move.street), call.opponents
    cards = hand.holdings[call.move.player] or ()
    earlier = (move for move in hand.moves if 0 < move.street < call.move.street)
    return Spot(
        board,
        cards,
        blinds=call.price / hand.big_blind,
        of_the_pot=call.price / max(1, call.winnable - 2 * call.price),
        is_raise=call.bets > 1,
        earlier_bets=sum(move.act is Act.RAISE for move in earlier),
        entered_by=hand.entered_by(bettor),
    )


def shown_bets(hand: Hand) -> Iterator[ShownBet]:
    """Those in one hand that the model covers."""
    holdings = hand.holdings
    shown = {seat: cards for seat in hand.chips.live if (cards := holdings[seat])}
    for place, move in enumerate(hand.moves):
        if move.street and move.act is Act.CALL and move.player in shown:
            call = call_at(hand, place)
            if call and (bettor := call.opponents[0]) in shown and not why_no_estimate(hand, call):
                yield ShownBet(call, spot_of(hand, call), bettor, shown[bettor])


@dataclass(frozen=True, eq=False)
class Showdowns:
    """A lesson from each bet that the hero's opponents showed, in one kind of money."""

    hands: tuple[Hand, ...]
    lessons: Array

    def fit(self, street: int, hand: Hand, player: str) -> Fit:
        """The fit for a bet in one hand. It leaves out that hand, and the player's own bets."""
        lessons, identity = self.lessons[self.lessons["street"] == street], (hand.site, hand.id)
        others = [self.hands[place] for place in lessons["place"].tolist()]
        usable = [
            (other.site, other.id) != identity and other.players[bettor] != player
            for other, bettor in zip(others, lessons["bettor"].tolist(), strict=True)
        ]
        lessons = lessons[np.array(usable, bool)]
        return shipped_fits()[street - 1].taught(lessons["slope"], lessons["curvature"])


def showdowns_in(
    histories: Histories, unit: str, progress: Progress | None, worker: Executor | None
) -> Showdowns:
    """What the latest Hold'em showdowns in one kind of money teach."""
    index = histories.index(progress=progress, worker=worker)
    at_showdown, is_known = index.did("wtsd"), index.seats["combo"] != UNKNOWN_COMBO
    wanted = np.zeros(len(index.hands), bool)
    wanted[index.by_seat(np.arange(len(wanted)))[at_showdown]] = True
    wanted &= index.at(unit=unit, game=HOLDEM.code)
    # Where losers can hide their cards, the showdowns that are seen are not a fair sample.
    for site in {stakes.site for stakes in index.stakes}:
        there = wanted & index.at(site=site)
        seats = index.by_seat(there) & at_showdown
        if np.sum(seats & ~is_known) > _MOST_MUCKED * seats.sum():
            wanted &= ~there
    places = np.flatnonzero(wanted)
    places = places[np.argsort(index.hands["day"][places], kind="stable")][-MOST_SHOWDOWNS:]
    hands = [histories.hands[place] for place in places]
    found = chain.from_iterable(by_batch(_lessons, hands, _HANDS_A_BATCH, progress, worker))
    rows = [
        (place, bettor, street, *lesson)
        for place, hand, lessons in zip(places, hands, found, strict=True)
        for bettor, street, lesson in lessons
        if hand.players[bettor] not in histories.heroes
    ]
    return Showdowns(histories.hands, np.array(rows, _LESSON))


def _lessons(hands: Sequence[Hand]) -> list[list[tuple[int, int, Lesson]]]:
    """For each hand, the bettor, the street and the lesson of each bet that was shown in it."""
    bets, fits = [list(shown_bets(hand)) for hand in hands], shipped_fits()
    return [
        [
            (bettor, call.move.street, fits[call.move.street - 1].lesson(spot, cards))
            for call, spot, bettor, cards in in_one_hand
        ]
        for in_one_hand in bets
    ]
