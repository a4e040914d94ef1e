"""The equity page's account of its method, worked through for the inputs on the screen."""

from functools import partial

from engine.poker import Breakdown
from engine.poker.equities import AUTO_SECONDS, WORK_LIMIT
from engine.wording import duration

from ...display.formats import error_points, literal, quantity, sampled_percent
from ...inputs.links import Link
from ...shell.game_page import Notes

_ALGORITHMS = {
    "table": "Every heads-up matchup was counted in advance over all of its boards, so this answer "
    "is a weighted sum of stored counts.",
    "classes": "Boards with the same ranks play alike unless they make a flush, so each set of "
    "ranks is played once and weighted, and flushes are then counted suit by suit.",
    "sweep": "On each board the hands are ranked once, and a pass from weakest to strongest adds "
    "up what each one beats, leaving out opposing hands that share a card with it.",
    "flop types": "To one suit, hands with the same ranks and the same cards of that suit look "
    "alike. So the players' types of hand meet once for each pair of ranks that can come, flushes "
    "are put right suit by suit, and deals that would use a card twice are left out.",
    "preflop types": "To one suit, hands with the same ranks and the same cards of that suit look "
    "alike. So each three such types meet once on each set of five ranks, flushes are put right, "
    "and the result is weighted by the deals in which the three hands share no card.",
    "boards": "On each board every two cards are judged once, with the best three of the board, "
    "and a hand is as good as the best of its pairs.",
    "safe pairs": "A random hand loses just when none of its six pairs of cards wins. So on each "
    "board the losing pairs are found first, and the hands made only of those are counted without "
    "being listed.",
    "deals": "Each trial draws every hand by its weight, starts again if two share a card, and "
    "deals the rest of the board.",
    "weighted deals": "These ranges overlap so much that almost every free deal would use a card "
    "twice. So each trial deals the players in turn from what is left, and is weighted to undo the "
    "bias; the standard error allows for that.",
}
_OMAHA = (
    "**Omaha.** A hand plays exactly two of its cards with exactly three of the board. In a range, "
    "`AAxx` is at least two aces, `ds` is two suits that can make a flush, and `ss` is just one. "
    "`15%` goes by simulated equity against one random hand."
)
_SHORT_DECK = (
    "**Short deck** has 36 cards, from six to ace. A flush beats a full house, A-6-7-8-9 is a "
    "straight, and here "
)
_RULES = {
    "omaha": _OMAHA,
    "omaha_hi_lo": f"{_OMAHA} Half of the pot goes to the best low, which is five different ranks "
    "of eight or under. If nobody has one, the high hand takes it all.",
    "short_deck": f"{_SHORT_DECK}a straight beats three of a kind.",
    "short_deck_trips": f"{_SHORT_DECK}three of a kind beats a straight.",
}


def worked(link: Link, result: Breakdown) -> str:
    """The first player's equity, and how it was counted or simulated."""
    how = _exact(result) if result.equity.method.exact else _simulated(result)
    share = _hi_lo(result) if result.equity.hi_lo else _equity(result)
    return "\n\n".join(filter(None, [_RULES.get(result.game), share, how]))


def _hi_lo(result: Breakdown) -> str:
    hi_lo = result.equity.hi_lo
    assert hi_lo
    percent = partial(sampled_percent, exact=result.equity.method.exact)
    return "**Equity** is the average share of the pot. " + literal(
        f"Player 1 takes {percent(hi_lo.highs[0])} of it with high hands and "
        f"{percent(hi_lo.lows[0])} with lows, for an equity of "
        f"{percent(result.equity.equities[0])}. "
        f"They scoop the whole pot {percent(hi_lo.scoops[0])} of the time. They are quartered "
        f"{percent(hi_lo.quartered[0])} of the time, which means sharing one half and winning none "
        "of the other."
    )


def _equity(result: Breakdown) -> str:
    equity, win, tie = result.equity.equities[0], result.equity.wins[0], result.equity.ties[0]
    percent = partial(sampled_percent, exact=result.equity.method.exact)
    split = "and never splits it" if result.equity.method.exact else "and split it in no trial"
    if tie:
        split = f"and splits it {percent(tie)} of the time, which adds {percent(equity - win)}"
    return "**Equity** is the average share of the pot. " + literal(
        f"Player 1 wins it alone {percent(win)} of the time {split}, for an equity of "
        f"{percent(equity)}."
    )


def _exact(result: Breakdown) -> str:
    method = result.equity.method
    showdowns = method.outcomes or 0
    boards = f"{quantity(result.runouts, 'way')} to finish the board"
    return (
        f"**Counted exactly.** {quantity(showdowns // result.runouts, 'way')} to deal the hands × "
        f"{boards if len(result.board) < 5 else '1 board'} = {quantity(showdowns, 'showdown')}, "
        f"each weighted by its hands' weights. {_ALGORITHMS[method.algorithm]}"
    )


def _simulated(result: Breakdown) -> str:
    method = result.equity.method
    why = f"An exact count would take {duration(result.exact_seconds)} on one core"
    if result.exact_seconds > WORK_LIMIT:
        why += f", and this page allows {duration(WORK_LIMIT)}"
    elif result.exact_seconds > AUTO_SECONDS:
        why += ", more than Auto spends unasked"
    margin = error_points(2 * result.equity.standard_errors[0])
    return (
        f"**Simulated.** {why}. {_ALGORITHMS[method.algorithm]} After {method.trials:,} trials, "
        f"Player 1's equity is within {margin} points of the truth about 19 times in 20. The same "
        "seed and trials always give the same figures."
    )


NOTES = Notes(
    general="""
**Ranges in Hold'em and short deck.** Combos that hold a card known to be elsewhere are removed
before their weights apply. `+` raises only the lower card, so `KTs+` is KTs, KJs and KQs, and
`T9s+` is T9s alone; write `T9s-65s` for connectors. A hand listed twice takes its last weight.
`15%` takes whole classes in order of exact equity against one random hand, so it differs from other
tools' 15%.
""",
    left_out="""
Everybody reaches showdown: there is no betting, folding, side pot or rake. Equity is not what a
hand earns when it can be bet off the pot or paid off.
""",
)
