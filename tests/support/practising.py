from functools import cache

from engine import tcg
from engine.blackjack import BlackjackDrill
from engine.drills import Choose, Estimate, deal_round, picked
from engine.poker.drills import EquityDrill, OutsDrill, PushFoldDrill
from engine.scrabble import ScrabbleDrill
from engine.tcg.pokemon import PrizeDrill
from engine.yahtzee import YahtzeeDrill
from ui.assets import asset

SEED = 7
DRILLS = {
    "equity": EquityDrill,
    "outs": OutsDrill,
    "push_fold": PushFoldDrill,
    "blackjack": BlackjackDrill,
    "yahtzee": YahtzeeDrill,
    "scrabble": ScrabbleDrill,
    "prizes": lambda: PrizeDrill(tcg.read_deck(asset("example_deck.txt")), with_counts=True),
}
"""Each drill as the page opens it."""


@cache
def usual_round(code):
    return deal_round(DRILLS[code](), SEED)


def right_answer(question):
    def part(ask):
        if isinstance(ask, Choose):
            return ask.best[0].code
        return str(round(100 * ask.truth)) if isinstance(ask, Estimate) else picked(ask.wanted)

    return ".".join(map(part, question.asks))


def wrong_answer(question):
    """The worst choice, an estimate of 0, and one piece in place of the first that is wanted."""

    def part(ask):
        if isinstance(ask, Choose):
            return ask.ranked[-1][0].code
        if isinstance(ask, Estimate):
            return "0"
        other = next(p.code for p in ask.pieces if p.code not in ask.wanted and p.state != "out")
        return picked([other, *ask.wanted[1:]])

    return ".".join(map(part, question.asks))
