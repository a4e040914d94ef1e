"""Practice at estimating equity."""

from dataclasses import dataclass
from typing import ClassVar

from ...drills import Dealer, Estimate, Question, Reason, Row
from ..basics.cards import Card, written
from ..equities.calculator import equity
from ..study.out_cards import outs
from .dealing import board_of, card_row, played_hand

_BOARD_CARDS = {"preflop": 0, "flop": 3, "turn": 4}
_LOPSIDED = 0.12  # Nobody has less equity than this.
_RANGES = (
    "QQ+, AK",
    "TT+, AQ+",
    "88+, AJs+, KQs, AQo+",
    "TT+, AJs+, A5s-A4s, KQs, AKo",
    "66+, A9s+, KTs+, QTs+, JTs, AJo+, KQo",
    "JJ-22, AQs-ATs, KJs+, QJs, JTs-76s, AQo",
    "22+, A2s+, K9s+, Q9s+, J9s+, T9s-65s, ATo+, KJo+",
    "22+, A2s+, K5s+, Q8s+, J8s+, T8s+, 98s-54s, A5o+, K9o+, QTo+, JTo",
)


@dataclass(frozen=True)
class EquityDrill:
    """A hand against a hand or a range, where both have a real chance."""

    kinds: ClassVar = {
        "preflop_hand": "Against a hand before the flop",
        "preflop_range": "Against a range before the flop",
        "flop_hand": "Against a hand on the flop",
        "flop_range": "Against a range on the flop",
        "turn_hand": "Against a hand on the turn",
        "turn_range": "Against a range on the turn",
    }

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        street, _, against = kind.partition("_")
        hand = played_hand(dealer)
        shown = played_hand(dealer, hand) if against == "hand" else ()
        board = board_of(dealer, _BOARD_CARDS[street], hand + shown)
        rival = written(shown) or dealer.pick(_RANGES)
        found = equity([written(hand), rival], written(board), method="exact", threads=1)
        if min(found.equities) < _LOPSIDED:
            return None
        ends = "You win {} of the time and tie {}. A tie counts as half of the pot."
        return Question(
            kind=kind,
            situation="Both players are all in, in Hold'em.",
            rows=(
                card_row("You", hand),
                card_row("Opponent", shown) if shown else Row("Opponent's range", text=rival),
                *([card_row("Board", board)] if board else []),
            ),
            asks=(Estimate("What is your equity?", found.equities[0]),),
            reasons=(
                Reason(ends, (found.wins[0], found.ties[0])),
                *([_standing(hand, board, rival)] if board else []),
            ),
            position={"p1": written(hand), "p2": rival, "board": written(board, " ")},
            method=found.method,
        )


def _standing(hand: tuple[Card, ...], board: tuple[Card, ...], rival: str) -> Reason:
    """Who is ahead now, and how many cards would change that."""
    spot = outs(written(hand), written(board), rival)
    have = f"With your {spot.made.name.lower()}, you are"
    if spot.ahead_of is not None:
        return Reason(f"{have} ahead of {{}} of their range now.", (spot.ahead_of,))
    whom, cards = ("them", spot.opponent_outs) if spot.standing == "ahead" else ("you", spot.outs)
    return Reason(
        f"{have} {spot.standing} now. The next card puts {whom} ahead {len(cards)} times "
        f"in {spot.unseen}."
    )
