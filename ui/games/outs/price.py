"""Pot odds, the value of a call, and implied odds."""

from contextlib import suppress
from typing import NamedTuple

import streamlit as st

from engine.errors import DataError, real_number
from engine.poker import DrawOdds, Outs, PotOdds, outs, pot_odds
from engine.poker.study import PLAYED_HANDS, equities_for_call, hi_lo_draw, sample_opponents

from ...display.figures import Tile, figures
from ...display.formats import amount, percent, quantity
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ...runtime.jobs import quick_answer
from .draw_odds import chosen_groups
from .fields import EQUITIES, flop_of

_HALVES = "if your low wins half of the pot and a high out wins the rest"
_BASES = {
    "next": "the chance of one of {outs} on the next card, if each wins and nothing else does",
    "river": "the chance of one of {outs} by the river, if each wins and you pay no more",
    "hi_lo_next": f"your mean share after the next card, {_HALVES}",
    "hi_lo_river": f"your mean share by the river, {_HALVES}",
    "exact": "your exact equity against their hand or range",
    "one_card": "the cautious figure: you fold any turn that leaves you behind and an underdog",
    "typed": "as typed",
}
_CARDS = {1: "one card", 2: "two cards"}
_CASES = {"exact": " if no more is bet", "one_card": " for one card"}
_WHY_NOT = {
    "not_chosen": "An out can lose, and a hand can win without one. To see the EV of calling, try "
    "an opponent or choose an equity to use.",
    "no_opponent": "To see the EV of calling, give the opponent's hand or range.",
    "ahead": "You are ahead, so the outs are the opponent's. Choose another equity.",
    "no_outs": "To see the EV of calling, give a number of outs or choose another equity.",
    "split_pot": "In hi/lo an out may win only half of the pot, so a number of outs cannot price "
    "the call. Use the counted outs on this board, or choose another equity.",
}


class Value(NamedTuple):
    """What a call is worth on one equity."""

    basis: str
    equity: float
    ev: float
    implied: float | None


class Call(NamedTuple):
    """The price of a call, with its values or the reason why it has none."""

    price: PotOdds
    values: list[Value]
    why_not: str = ""
    is_draw: bool = True  # A made hand can win without another card.

    @property
    def for_implied_odds(self) -> Value:
        """A draw's value for one card if there is one, since that is the call that needs them."""
        return self.values[-1 if self.is_draw else 0]


def call_for(link: Link, result: Outs | None, odds: DrawOdds | None) -> Call:
    """The call, valued on the equity that the visitor chose."""
    amounts = link["pot"], link["bet"], link["call"]

    def value(equity: float, basis: str) -> Value:
        price = pot_odds(*amounts, equity=equity)
        assert price.call_value is not None
        return Value(basis, equity, price.call_value, price.implied)

    price = pot_odds(*amounts)
    if link["use"] == "typed":
        typed = real_number(link["equity"], "equity", low=0, high=100) / 100
        return Call(price, [value(typed, "typed")])
    found = equities_for_call(result, odds, _groups(link, result), link["use"])
    if isinstance(found, str):
        return Call(price, [], _WHY_NOT[found])
    return Call(
        price, [value(*each) for each in found], is_draw=not (result and result.has_made_hand)
    )


def _groups(link: Link, result: Outs | None) -> list[str] | None:
    """The groups behind the draw odds, unless those are for a draw that the visitor typed."""
    typed = link["outs"] is not None or link["street"] != "board"
    return None if typed or result is None else chosen_groups(link, result)


def draw(link: Link, result: Outs | None, odds: DrawOdds | None) -> None:
    """The inputs and figures for a call."""
    st.header("Pot odds", anchor=False)
    with controls.row(link, "price"):
        controls.number(link, "pot", "Pot, before the bet")
        controls.number(link, "bet", "Bet")
        controls.number(link, "call", "Call", "The bet")
    with controls.row(link, "equity"):
        controls.select(link, "use", "Equity to use", EQUITIES)
        if link["use"] == "typed":
            controls.number(link, "equity", "Equity, %")
    if result:
        with suppress(DataError):  # Only an opponent needs the data files, and giving one says so.
            _offer_opponents(link, result)
    with explained_errors(link):
        call = call_for(link, result, odds)
        alone = result is None or result.equity is None
        chances = _chances(link, result, odds) if odds and alone and not call.values else []
        figures(*_price(call.price), *chances, *_values(call, odds), method=call.price.method)
        if call.values:
            _implied(call.for_implied_odds)
        else:
            st.info(call.why_not)


def _price(price: PotOdds) -> list[Tile]:
    risk = f"{amount(price.call)} to win {amount(price.pot + price.bet)}"
    return [
        ("Pot odds", f"{amount(price.ratio)} : 1", risk),
        ("Equity needed", percent(price.break_even), "to make calling as good as folding"),
    ]


def _chances(link: Link, result: Outs | None, odds: DrawOdds) -> list[Tile]:
    """What to set beside the equity needed, when nobody knows which outs win."""
    groups, tiles = _groups(link, result), []
    for cards, name in list(_CARDS.items())[: odds.to_come]:
        seen = ", if no more is bet" if cards == 2 else ""
        if result and result.variant.hi_lo and groups is not None:
            high, low, _ = hi_lo_draw(result, groups, cards)
            tiles += [
                (f"A high out with {name}", percent(high), f"which may win only half{seen}"),
                (f"A low with {name}", percent(low), f"which wins half at most{seen}"),
            ]
        else:
            chance = (odds.next_card if cards == 1 else odds.by_river).chance
            note = f"the chance of one of {quantity(odds.outs, 'out')}{seen}"
            tiles.append((f"Hitting with {name}", percent(chance), note))
    return tiles


def _values(call: Call, odds: DrawOdds | None) -> list[Tile]:
    tiles = []
    for value in call.values:
        case = _CASES.get(value.basis, "")
        basis = _BASES[value.basis].format(outs=quantity(odds.outs if odds else 0, "out"))
        tiles += [
            (f"Equity{case or ' used'}", percent(value.equity), basis),
            (f"EV of calling{case}", amount(value.ev, plus=True), "on average, against folding"),
        ]
    return tiles


def _implied(value: Value) -> None:
    st.subheader("Implied odds", anchor=False)
    if value.implied is None:
        st.write("With no equity, nothing won later can pay for the call.")
        return
    call = "a call for one card" if value.basis == "one_card" else "the call"
    note = f"when you win, beyond this pot, for {call} to break even"
    enough = f"The pot alone pays for {call}."
    figures(("To win later", amount(value.implied), note if value.implied else enough))


def _opponents(hand: str, board: str, game: str) -> dict[str, str]:
    return sample_opponents(outs(hand, board, game=game))


def _offer_opponents(link: Link, result: Outs) -> None:
    """A tap fills in the opponent, and a second tap clears it."""

    def choose(text: str) -> None:
        link["vs"] = "" if link["vs"] == text else text
        link["tried"] = link["vs"], flop_of(link.store)

    offered = quick_answer(_opponents, **{name: link[name] for name in ("hand", "board", "game")})
    with st.container(horizontal=True, gap="xsmall"):
        for name, text in offered.items():
            st.button(
                f"Against {name.lower()}",
                type="primary" if link["vs"] == text else "secondary",
                on_click=choose,
                args=(text,),
            )
    among = f" from the pocket pairs and the best {PLAYED_HANDS} of starting hands"
    st.caption(f"A tap fills in Opponent{'' if result.variant.omaha else among}. You can edit it.")
