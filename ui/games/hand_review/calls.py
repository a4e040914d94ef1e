"""The calls that the hero faced, priced in the table's money."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import streamlit as st

from engine.poker import Bet
from engine.poker.basics import written
from engine.poker.equities import MAX_PLAYERS
from engine.poker.histories import ONE
from engine.poker.reviewing import (
    TOLERANCE,
    Call,
    Estimate,
    HandStudy,
    Held,
    PricedCall,
)
from engine.wording import listed

from ...display.figures import caption_lines, method_label
from ...display.formats import literal, percent
from ...display.tables import Columns, table
from ...inputs.links import Link
from ..equity.linking import link_to_players
from . import prize_calls
from .money import call_label, column
from .open_hand import OpenHand


def draw(link: Link, opened: OpenHand, study: HandStudy) -> None:
    """The calls against the pool, against the visitor's ranges, and in hindsight."""
    st.subheader("Calls", anchor=False)
    if not study.calls:
        st.write(literal(f"{opened.name} faced no bet in this hand."))
        return
    bets = opened.bets(link)[: len(study.calls)]
    priced = [each._replace(call=bet.call) for each, bet in zip(study.calls, bets, strict=True)]
    _against_the_pool(opened, bets)
    if solved := [(bet.call, bet.solved) for bet in bets if bet.solved]:
        st.markdown("**Against the solved range for that shove**")
        _table("calls-against-the-solution", opened, solved)
        st.caption(
            "This is for the call alone. The grade under “Push or fold” also allows for the other "
            "players' folds and calls, so the two can differ."
        )
    ranged = any(each.by_range for each in priced)
    st.markdown("**Against the range**" if ranged else "**The equity needed**")
    _table("calls", opened, [(each.call, each.by_range) for each in priced])
    if why := _why_no_verdict(opened, priced):
        st.caption(literal(why))
    if known := [(each.call, each.hindsight) for each in priced if each.hindsight]:
        st.markdown("**In hindsight, against the cards shown**")
        _table("calls-in-hindsight", opened, known)
    if not all(each.call.closes for each in priced):
        st.caption(
            "† A call here did not close the action. The figures take the players still to act to "
            "fold, but they could have called or raised."
        )
    rake = " The rake is taken off what a call can win." if any(b.call.rake for b in bets) else ""
    st.caption(f"The EV of calling is against folding, with no more betting.{rake}")
    all_ins = [pair for pair in zip(priced, bets, strict=True) if pair[0].call.risks_a_stack]
    if opened.hand.tournament and all_ins:
        prize_calls.draw(link, opened, all_ins)


def _against_the_pool(opened: OpenHand, bets: Sequence[Bet]) -> None:
    """The estimate for each bet that has one, and why the others after the flop have none."""
    estimated = [(bet, bet.estimate) for bet in bets if bet.estimate]
    lacking = [
        bet for bet in bets if bet.equity is None and (bet.call.move.street or bet.call.all_in)
    ]
    if estimated:
        st.markdown("**Against what the pool shows after such a bet**")
        _estimates(opened, estimated)
    whens: defaultdict[str, list[str]] = defaultdict(list)
    for bet in lacking if opened.hand.holdings[opened.hero] else ():
        whens[bet.why_no_estimate].append(
            "the " + bet.street if bet.call.move.street else "the all-in"
        )
    caption_lines(
        f"The pool gives no estimate for {listed(list(dict.fromkeys(when)))}, because {why}."
        for why, when in whens.items()
    )


def _estimates(opened: OpenHand, bets: Sequence[tuple[Bet, Estimate]]) -> None:
    share, whole = partial(percent, places=1), partial(percent, places=0)
    columns: Columns = {
        "Street": str,
        "Equity needed": share,
        "Estimated equity": whole,
        "95% interval": str,
        "EV of calling": column(opened.hand.unit, plus=True),
    }
    rows = [
        (
            call_label(bet.call) + (" (close)" if bet.is_close else ""),
            bet.needed,
            estimate.equity,
            "–".join(map(whole, estimate.interval)).replace("%–", "–"),
            bet.call.value(estimate.equity),
        )
        for bet, estimate in bets
    ]
    table("calls-against-the-pool", columns, rows)
    if close := list(dict.fromkeys(bet.street for bet, _ in bets if bet.is_close)):
        st.markdown(
            f"It is **close** on the {listed(close)}. The estimate can be off by "
            f"{100 * TOLERANCE:.0f} points or more, so it cannot tell whether calling or folding "
            "is better."
        )
    last, estimate = bets[-1]
    method_label(estimate.method, f"shown {last.street} bet")
    own = ""
    if estimate.own:
        whose = {"own": "your", "example": "the generated", "link": "this player's other"}
        own = f", and {estimate.own:,} are from {whose[opened.question.hands.source]} hands"
    st.caption(
        f"Of those bets, {estimate.shipped} are from small-stakes cash games{own}. Only bets that "
        "were called and then shown can be seen, so a bluff that worked is never among them. The "
        "cards shown in this hand are never used. The estimate is for an average opponent, and "
        "this one may lie well outside its interval."
    )
    with st.container(horizontal=True, gap="xsmall", key="estimate-links"):
        for street, (bet, each) in {bet.street: (bet, each) for bet, each in bets}.items():
            if each.range:
                cards = written(opened.hand.holdings[opened.hero] or ())
                board = written(opened.hand.boards_on(bet.call.move.street)[0], " ")
                label = f"The {street} estimate in Equity"
                link_to_players(label, [cards, each.range], board, opened.hand.game)


def _why_no_verdict(opened: OpenHand, calls: Sequence[PricedCall]) -> str:
    """What the calls that have no equity against a range are waiting for."""
    if not opened.hand.holdings[opened.hero]:
        return f"The cards of {opened.name} are not known, so there is no equity."
    if lacking := [(each.call.move.street, p) for each in calls for p in each.without_range]:
        return f"You can price a call against a range of your own. {opened.asks_for(lacking)}"
    if not all(each.by_range for each in calls):
        return f"Equity against ranges can be worked out for at most {MAX_PLAYERS} players."
    return ""


def _table(name: str, opened: OpenHand, calls: Sequence[tuple[Call, Held | None]]) -> None:
    money, share = column(opened.hand.unit), partial(percent, places=1)
    columns: Columns = {"Street": str, "Price": money, "To win": money, "Equity needed": share}
    if any(held for _, held in calls):
        value = column(opened.hand.unit, plus=True)
        columns = {**columns, "Equity held": share, "EV of calling": value}
    rows = []
    for call, held in calls:
        price = call_label(call), call.price / ONE, call.gain / ONE, call.needed
        verdict = (held.equity, call.value(held.equity)) if held else (None, None)
        rows.append((*price, *verdict)[: len(columns)])
    table(name, columns, rows)
    for method in {held.method for _, held in calls if held and not held.method.exact}:
        method_label(method)
