"""The calls that the hero faced, in chips and, for a tournament, in prize money."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from engine.poker.equities import MAX_PLAYERS
from engine.poker.histories import ONE, STREETS, TOURNAMENT_CHIPS, Act
from engine.poker.reviewing import Call, HandStudy, Held, PricedCall, in_prizes, read_amounts
from engine.wording import listed

from ...display.figures import figures, method_label
from ...display.formats import amount, literal, percent
from ...display.tables import Columns, table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from .money import exactly, shown
from .open_hand import OpenHand

_DID = {Act.FOLD: "folded", Act.CALL: "called", Act.RAISE: "raised"}


def draw(link: Link, opened: OpenHand, study: HandStudy) -> None:
    """A table of the calls against ranges, and another in hindsight."""
    st.subheader("Calls", anchor=False)
    if not study.calls:
        st.write(literal(f"{opened.name} faced no bet in this hand."))
        return
    ranged = any(each.by_range for each in study.calls)
    st.markdown("**Against the range**" if ranged else "**The equity needed**")
    _table("calls", opened, [(each.call, each.by_range) for each in study.calls])
    if why := _why_no_verdict(opened, study.calls):
        st.caption(literal(why))
    if known := [(each.call, each.hindsight) for each in study.calls if each.hindsight]:
        st.markdown("**In hindsight, against the cards shown**")
        _table("calls-in-hindsight", opened, known)
    if not all(each.call.closes for each in study.calls):
        st.caption(
            "† A call here did not close the action. The figures take the players still to act to "
            "fold, but they could have called or raised."
        )
    if ranged or known:
        st.caption("The EV of calling is against folding, with no more betting and before rake.")
    if opened.hand.unit == TOURNAMENT_CHIPS:
        _prize_money(link, opened, [each for each in study.calls if each.call.all_in])


def _why_no_verdict(opened: OpenHand, calls: Sequence[PricedCall]) -> str:
    """What the calls that have no equity against a range are waiting for."""
    if not opened.hand.holdings[opened.hero]:
        return f"The cards of {opened.name} are not known, so there is no equity."
    if lacking := [(each.call.move.street, p) for each in calls for p in each.without_range]:
        return f"A call's equity and EV depend on what they might hold. {opened.asks_for(lacking)}"
    if not all(each.by_range for each in calls):
        return f"Equity against ranges can be worked out for at most {MAX_PLAYERS} players."
    return ""


def _label(call: Call) -> str:
    did = _DID.get(call.move.act, "checked")
    return f"{STREETS[call.move.street].capitalize()}, {did}{'' if call.closes else ' †'}"


def _table(name: str, opened: OpenHand, calls: Sequence[tuple[Call, Held | None]]) -> None:
    money, share = partial(shown, unit=opened.hand.unit), partial(percent, places=1)
    columns: Columns = {"Street": str, "Price": money, "To win": money, "Equity needed": share}
    if any(held for _, held in calls):
        columns = {**columns, "Equity held": share, "EV of calling": partial(money, plus=True)}
    rows = []
    for call, held in calls:
        price = _label(call), call.price / ONE, (call.winnable - call.price) / ONE, call.needed
        verdict = (held.equity, call.value(held.equity)) if held else (None, None)
        rows.append((*price, *verdict)[: len(columns)])
    table(name, columns, rows)
    for method in {held.method for _, held in calls if held and not held.method.exact}:
        method_label(method)


def _prize_money(link: Link, opened: OpenHand, all_ins: Sequence[PricedCall]) -> None:
    st.subheader("In prize money", anchor=False)
    heads_up = [each for each in all_ins if len(each.call.opponents) == 1]
    if not heads_up:
        st.caption("ICM prices an all-in call against one opponent, and this hand has none.")
        return
    controls.text(link, "payouts", "Payouts still to be won, from first place", "50, 30, 20")
    controls.text(link, "stacks", "Stacks at other tables", "None, or 12000, 8500")
    with explained_errors(link):
        payouts, stacks = (read_amounts(link[name], name) for name in ("payouts", "stacks"))
        for name, read in (("payouts", payouts), ("stacks", stacks)):
            if read:
                link.messages.under(name).caption(f"Read as {listed(list(map(amount, read)))}.")
        for each in heads_up if payouts else ():
            _by_icm(opened, each, payouts, stacks)


def _by_icm(
    opened: OpenHand, priced: PricedCall, payouts: Sequence[float], stacks: Sequence[float]
) -> None:
    call, prizes = priced.call, in_prizes(opened.hand, priced.call, payouts, stacks)
    needed = "None" if prizes.needed is None else percent(prizes.needed, 1)
    price = exactly(call.price, TOURNAMENT_CHIPS)
    tiles = [
        ("Equity needed by ICM", needed, f"{_label(call)}, for {price}"),
        ("Equity needed in chips", percent(call.needed, 1), "for the same call"),
    ]
    one_board = len(opened.hand.boards_on(call.move.street)) <= 1
    for held, note in ((priced.by_range, "against the range"), (priced.hindsight, "in hindsight")):
        if held and one_board:
            value = amount(prizes.value(held.wins, held.ties), plus=True)
            tiles.append(("EV of calling, in prizes", value, note))
    figures(*tiles)
    st.caption(
        f"The expected prize is {amount(prizes.fold)} after folding, {amount(prizes.win)} after "
        f"winning and {amount(prizes.lose)} after losing, exactly by the Malmuth-Harville model."
    )
    if not one_board:
        st.caption("A double board is often split, so these three prizes do not give an EV.")
