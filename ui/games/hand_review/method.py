"""The hand review page's account of its method."""

from engine.poker.reviewing import DEEPEST

from ...display.formats import literal, percent, quantity, signed
from ...inputs.links import Link
from ...shell.game_page import Notes
from .luck import Lucky
from .money import exactly, shown
from .open_hand import OpenHand
from .pool import Compared
from .session import Results
from .shove_list import Found
from .statistic_names import NAMES


def of_a_hand(link: Link, opened: OpenHand) -> str:
    """Where the money went, and how any all-in is paid by equity."""
    hand, hero, all_in = opened.hand, opened.hero, opened.all_in
    chips, payouts, unit = hand.chips, hand.payouts, hand.unit
    put_in = exactly(chips.put_in(hero), unit)
    text = (
        f"The pot was {shown(hand.pot, unit)}, and the fees were {shown(hand.fees, unit)}. "
        f"{opened.name} put in {put_in} and took {exactly(payouts.won[hero], unit)} from it."
    )
    if all_in and hero in chips.live:
        by_board = [_average(chances, unit) for chances in all_in.takings(hero)]
        taken, bounty = by_board[0], payouts.bounties.get(hero, 0)
        if len(by_board) > 1:
            taken = " + ".join(f"({terms}) ÷ {len(by_board)}" for terms in by_board)
            text += " Each board pays an equal part, and cannot be dealt the cards of another."
        if bounty:
            taken += f" {'−' if bounty < 0 else '+'} {exactly(abs(bounty), unit)} in bounties"
        text += (
            f" Over every board that could have come, the average result is {taken} − "
            f"{put_in} = {exactly(all_in.expected_net(hero), unit, plus=True)}."
        )
    if bet := next((bet for bet in reversed(opened.bets(link)) if bet.call.move.street), None):
        price, gain = (exactly(each, unit) for each in (bet.call.price, bet.call.gain))
        text += (
            f" On the {bet.street}, a call of {price} could win {gain} after "
            f"{exactly(bet.call.rake, unit)} of rake, so it needed {price} ÷ ({price} + {gain}) = "
            f"{percent(bet.needed, 1)}."
        )
    return "**This hand.** " + literal(text)


def _average(chances: dict[float, float], unit: str) -> str:
    sizes = sorted(chances, reverse=True)
    return " + ".join(f"{percent(chances[size])} × {exactly(round(size), unit)}" for size in sizes)


def of_a_session(link: Link, results: Results) -> str:
    """The win rate."""
    session = results.session
    blinds, hands = session.results(in_blinds=True)["net"].sum(), len(session)
    return (
        f"**Win rate.** Each result is divided by its hand's big blind. That makes "
        f"{signed(blinds, 1)} big blinds in {quantity(hands, 'hand')}, or "
        f"{signed(session.rate().mean, 1)} in 100. Its standard error is 100 × the standard "
        f"deviation of one hand ÷ √{hands:,}."
    )


def of_shoves(link: Link, found: Found) -> str:
    """What a grade is."""
    return (
        f"**Grades.** {quantity(found.searched, 'hand')} held "
        f"{quantity(len(found.shoves), 'decision')} at {DEEPEST} big blinds or fewer. For each one "
        "that fits the model, the table is solved with its real stacks, blinds and antes. The cost "
        "is the value of the better choice, less that of the one that was made. A cost in prizes "
        "is also shown in big blinds, at the average worth of a chip."
    )


def of_the_pool(link: Link, compared: Compared) -> str:
    """The test of the first difference."""
    found = compared.tendencies
    if not found.compared:
        return ""
    first, tests = found.compared[0], len(found.compared)
    mine, pool = (f"{side.taken:,} of {side.chances:,}" for side in (first.mine, first.pool))
    return "**Is it luck?** " + literal(
        f"“{NAMES[first.statistic].label}” is {mine} against the pool's {pool}. If both played "
        f"alike, the chance of a gap that large would be {percent(first.p_value)}. With "
        f"{quantity(tests, 'comparison')}, the smallest such chance has to be under 5% ÷ {tests} "
        "to be flagged, and each next one is allowed a little more. This is Holm's method."
    )


def of_luck(link: Link, lucky: Lucky) -> str:
    """The adding up of the all-ins."""
    return (
        f"**Luck** is what an all-in paid, less what it pays on average. The chances of every "
        f"result in {quantity(len(lucky.session.gambles), 'all-in')} are combined into the chances "
        "of every total. Each run of a board that was run more than once, and each half of a "
        "double board, counts as a separate deal for its part of the pot."
    )


NOTES = Notes(
    general="""
**The money.** Every bet is followed exactly, and checked against the stacks and against the pot,
fees and payouts that the site states. A hand that does not add up is skipped, with the reason.

**All-in adjusted.** When all the money goes in on one street before the river and every hand still
in is known, each pot, less its share of the fees, is paid by exact equity among the players in it.
If betting goes on in a later street, the real result stands, because later cards changed the bets.
On a double board, each board pays half of every pot.

**Calls.** The equity needed is the price ÷ (what you can win after rake + the price). The EV of
calling is your equity × that same total, less the price. With side pots, your equity in each counts
by the pot's size. If the call did not make the final pot, its rake is taken from pots of a similar
size at the same stakes.

**The pool's estimate** gives a weight to every hand that the bettor could hold. The weight depends
on its strength and draws, on how the bettor played before the flop, on the bet's size in big blinds
and against the pot, on whether it was a raise, on the number of earlier bets, and on whether it
beats you. It is fitted to the hands that bettors showed. A call is close if the equity needed is
inside the interval, or within 6 points of the estimate.

**Against the pool.** Each statistic is how often you did something, out of your chances to do it.
The pool is everybody else in the same hands. Each has a 95% interval, by Wilson's method. A
difference is flagged only if it also shows between seats of the same position at tables of the same
size.

**ICM**, the Independent Chip Model, turns chips into prize money. It gives each player a chance of
each place in proportion to their chips, and adds up the prizes over every finishing order. A
knockout pays its bounty, or half of it if bounties are progressive, and the bounties still to be
won are shared in proportion to chips.

**Push or fold** grades a tournament decision by the solved game in which everybody goes all in or
folds. A raise or call of half of the effective stack counts as all in.
""",
    left_out="""
This page reviews finished hands and gives no advice, and the pool's play is not perfect. Luck here
is only that of all-ins. It leaves out the cards that you were dealt, and those that came while
there was still betting. A call's EV leaves out later betting. ICM takes no account of skill,
position or rising blinds. A grade compares only going all in with folding, and a small raise may be
better than both.
""",
)
