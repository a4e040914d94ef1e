"""A tournament's all-in calls, priced by ICM and with any bounties."""

from collections.abc import Sequence

import streamlit as st

from engine import InputError
from engine.poker import Bet
from engine.poker.histories import TOURNAMENT_CHIPS
from engine.poker.reviewing import (
    Call,
    Estimate,
    Held,
    PricedCall,
    PrizeCall,
    in_prizes,
    needed_with_bounties,
)
from engine.poker.tournaments import Prizes

from ...display.figures import Tile, figures, method_label
from ...display.formats import amount, literal, percent
from ...inputs.links import Link
from .money import call_label, exactly
from .open_hand import OpenHand


def draw(link: Link, opened: OpenHand, all_ins: Sequence[tuple[PricedCall, Bet]]) -> None:
    """What the prizes do to the price of each all-in call, or why that cannot be said."""
    hand = opened.hand
    try:
        standing = opened.entered(link).standing()
        lacking = standing.lacks(hand)
        prizes = None if lacking else standing.prizes(hand)
    except InputError:  # The tournament's inputs report it.
        return
    if not prizes:
        st.warning(literal(f"These prices are in chips and leave out bounties, because {lacking}."))
    elif not (prizes.payouts or prizes.bounties):
        st.caption("These prices are in chips. For ICM, fill in “The tournament” above.")
    else:
        st.subheader("In prize money" if prizes.payouts else "With bounties", anchor=False)
        for priced, bet in all_ins:
            if len(priced.call.opponents) == 1:
                _priced(opened, priced, bet, prizes)
            else:
                _against_several(opened, priced.call, prizes)


def _against_several(opened: OpenHand, call: Call, prizes: Prizes) -> None:
    """Such a call is priced in chips, with the bounties that it can win."""
    if prizes.bounties and call.covered:
        needed = percent(needed_with_bounties(opened.hand, call, prizes), 1)
        figures(("Equity needed with bounties", needed, _named(call)), _in_chips(call))
    if prizes.payouts or not call.covered:
        st.caption(
            f"{call_label(call)}: this call was against more than one player, so it is priced in "
            f"chips{', and not by ICM' if prizes.payouts else ', and it could win no bounty'}."
        )


def _named(call: Call) -> str:
    return f"{call_label(call)}, for {exactly(call.price, TOURNAMENT_CHIPS)}"


def _in_chips(call: Call) -> Tile:
    return "Equity needed in chips", percent(call.needed, 1), "for the same call"


def _priced(opened: OpenHand, priced: PricedCall, bet: Bet, prizes: Prizes) -> None:
    call, values = priced.call, in_prizes(opened.hand, priced.call, prizes)
    needed = "None" if values.needed is None else percent(max(values.needed, 0), 1)
    by, unit = ("by ICM", "in prizes") if prizes.payouts else ("with bounties", "in chips")
    tiles = [(f"Equity needed {by}", needed, _named(call)), _in_chips(call)]
    one_board = len(opened.hand.boards_on(call.move.street)) <= 1
    equities: dict[str, Held | Estimate | None] = {
        "against the range": priced.by_range,
        "against the solved range": bet.solved,
        "estimated from the pool": bet.estimate,
        "in hindsight": priced.hindsight,
    }
    for note, held in equities.items():
        if held and one_board:
            value = amount(values.value(held.wins, held.ties), plus=True)
            tiles.append((f"EV of calling, {unit}", value, note))
    figures(*tiles)
    if not prizes.field.method.exact:
        method_label(
            prizes.field.method, error="Unknown stacks at other tables are taken as equal."
        )
    st.caption(_in_words(values, prizes))
    if not one_board:
        st.caption("A double board is often split, so these three values do not give an EV.")


def _in_words(values: PrizeCall, prizes: Prizes) -> str:
    fold, win, lose = (amount(each) for each in (values.fold, values.win, values.lose))
    after = f"{fold} after folding, {win} after winning and {lose} after losing"
    if not prizes.payouts:
        return f"With any bounty turned into chips, the result for the hand is {after}."
    bounties = ", with bounties" if prizes.bounties else ""
    return f"The expected prize is {after}, by the Malmuth-Harville model{bounties}."
