"""The drills that the page offers. A new one needs its file in the engine, and an entry here."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from engine.drills import Drill
from engine.poker.drills import EquityDrill, OutsDrill
from engine.scrabble import ScrabbleDrill
from engine.yahtzee import YahtzeeDrill

from ...inputs.link_fields import Field
from ...inputs.links import Link
from . import settings


class Offer(NamedTuple):
    """A drill, as the page offers it."""

    title: str
    page: str  # on which its positions open
    make: Callable[[Link], Drill]  # draws any settings, and returns the drill that they choose
    method: str  # how it is dealt and graded
    fields: Mapping[str, Field] = {}  # its settings
    for_its_page: Collection[str] = ()  # those of them that a position needs on its own page
    accuracy: str = ""  # stands beside values that are approximate


DRILLS = {
    "equity": Offer(
        "Equity",
        "equity",
        lambda _: EquityDrill(),
        "Your equity is counted over every deal and board, and the cost is how far your estimate "
        "is from it. Both players have at least 12%. An estimate within five points gets a tick.",
    ),
    "outs": Offer(
        "Outs and pot odds",
        "outs",
        lambda _: OutsDrill(),
        "An out is a next card that puts you ahead of the shown hand. Each out that you miss "
        "counts as one card, and so does each card that you pick wrongly. The bet is all in, so "
        "the call is valued on your exact equity by the river. That is from 1.5 to 10 points away "
        "from the equity that you need.",
    ),
    "push_fold": Offer(
        "Push or fold",
        "push_fold",
        settings.push_fold,
        "Each choice is valued against players who play the solved ranges. In that model nobody "
        "limps or raises small. A hand that is dealt at random is near the edge of a range, and is "
        "worth from 0.05 to 0.6 big blinds more one way than the other.",
        settings.PUSH_FOLD,
        accuracy="The values are against players who play the solved ranges.",
    ),
    "blackjack": Offer(
        "Blackjack",
        "blackjack",
        settings.blackjack,
        "Each play is valued for your exact cards, on the first round from the shoe. The best is "
        "worth from 0.004 to 0.11 bets more than the next. A chart goes by totals alone, so with "
        "few decks or many cards it can differ.",
        settings.BLACKJACK,
        for_its_page=settings.BLACKJACK.keys(),
    ),
    "yahtzee": Offer(
        "Yahtzee",
        "yahtzee",
        lambda _: YahtzeeDrill(),
        "Each position is from a game that was rolled at random and played perfectly, by the "
        "printed rules. The cost is the fall in your expected final score. The best move is worth "
        "from 0.15 to 2.5 points more than the next.",
    ),
    "scrabble": Offer(
        "Scrabble",
        "scrabble",
        lambda _: ScrabbleDrill(),
        "Every draw to every leave is counted. The cost is the chance of a bingo that you give "
        "up. No rack is a bingo already, and each has a leave that bingos at least 5% of the time.",
    ),
    "prizes": Offer(
        "Prize check",
        "deck",
        settings.prizes,
        "Your list is shuffled until the hand has a Basic, and six prizes are set aside. You see "
        "the hand and the rest of the deck, and score one for each prize that you name.",
        settings.PRIZES,
        for_its_page=("list", "edits"),
    ),
}
