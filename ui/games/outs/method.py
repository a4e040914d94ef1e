"""The outs page's account of its method."""

from contextlib import suppress

from engine import InputError
from engine.poker import DrawOdds

from ...display.formats import amount, literal, percent
from ...inputs.links import Link
from ...shell.game_page import Notes
from .draw_odds import odds_for
from .price import Call, call_for
from .summary import Cards


def worked(link: Link, cards: Cards) -> str:
    """The draw and the call, for whichever of them has an answer."""
    parts, odds = [], None
    with suppress(InputError):
        if odds := odds_for(link, cards.outs):
            parts.append("**Draw odds.** " + literal(_drawing(odds)))
    with suppress(InputError):
        parts.append("**Pot odds.** " + literal(_calling(call_for(link, cards.outs, odds))))
    return "\n\n".join(parts)


def _drawing(odds: DrawOdds) -> str:
    unseen, blanks = odds.unseen, odds.unseen - odds.outs
    chance = percent(odds.next_card.chance)
    text = f"The chance of an out on the next card is {odds.outs}/{unseen} = {chance}."
    if odds.to_come == 2 and blanks:
        text += (
            f" By the river it is one less the chance of missing twice: 1 − {blanks}/{unseen} × "
            f"{blanks - 1}/{unseen - 1} = {percent(odds.by_river.chance)}."
        )
    return text + " The Rule of 2 and 4 takes 2% an out for one card and 4% for two."


def _calling(asked: Call) -> str:
    price = asked.price
    prize, call = f"{amount(price.pot)} + {amount(price.bet)}", amount(price.call)
    text = (
        f"They are (pot + bet) : call = ({prize}) : {call}. You break even with an equity of "
        f"{call} / ({prize} + {call}) = {percent(price.break_even)}."
    )
    for value in asked.values:
        text += (
            f" Against folding, a call with {percent(value.equity)} is worth "
            f"{percent(value.equity)} × ({prize}) − {percent(1 - value.equity)} × {call} = "
            f"{amount(value.ev, plus=True)}."
        )
    if asked.values and (implied := asked.for_implied_odds.implied):
        text += f" That loss over your equity, {amount(implied)}, is what you must win later."
    return text


NOTES = Notes(
    general="""
**Outs.** The unseen cards are the 52 less yours and the board's: 47 on the flop and 46 on the turn.
With no opponent, an out raises your hand's category, and one of your cards helps to make the new
hand. A card that only pairs the board is no out, unless it fills your full house or flush. Such an
out improves your hand, which is not the same as winning. So a straight or flush draw counts only
its outs to a straight or better, and you can switch any group of outs on or off. For the same
reason, a call has no EV until you give an opponent or choose an equity.

With the opponent's hand, two more cards are known, which leaves 45 and 44 unseen. An out then takes
you from behind to strictly ahead, and each one is played against every river.

With a range, you are ahead when you beat more than half of its combos, with a tie as half. An out
puts a player ahead, and leaves them with over half of the equity. Your equity counts every combo
against every way to finish the board.

**Two prices on the flop.** If no more is bet, you see both cards and get all of your equity. If you
would fold any turn that leaves you behind and an underdog, only the other turns count, each at the
equity that you then have.

**Omaha** plays exactly two hole cards, and its opponent has to be a known hand or nobody. In hi/lo,
to be ahead is to take more than half of the pot, and a low wins half of it. **Short deck** has 36
cards, so 31 are unseen on the flop.
""",
    left_out="""
There is one opponent and no rake. The chance by the river applies only if this call lets you see
both cards, as when somebody is all in. Implied odds assume that you lose no more when you miss.
""",
)
