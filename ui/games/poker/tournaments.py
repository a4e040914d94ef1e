"""The inputs and wording that Push or fold and Hand review share for a tournament's prizes."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import ceil, floor, log10
from typing import Any

import streamlit as st

from engine.poker import PushFold
from engine.poker.tournaments import Line, Prizes, Table, read_payouts, verb
from engine.wording import listed

from ...display.figures import method_label
from ...display.formats import amount, quantity, signed
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about

STRUCTURES = {
    "": "None: count chips",
    "100": "Winner takes all",
    "65, 35": "Two paid: 65, 35",
    "50, 30, 20": "Three paid: 50, 30, 20",
    "40, 30, 20, 10": "Four paid: 40, 30, 20, 10",
    "30, 20, 14, 10, 8, 6, 5, 4, 3": "A final table of nine",
    "1-3: 33.33": "Double or nothing, or a satellite: three paid",
    "1-5: 20": "Double or nothing, or a satellite: five paid",
}
"""Common payouts, as they are typed, and their labels."""

PAYOUTS_HELP = (
    "The prize for each place, from first down, in money or per cent. For places that are paid the "
    "same, write `4-6: 10`."
)

_PROGRESSIVE = "Progressive: half of a bounty is paid, and half goes on the winner's head"
_TYPED = "typed"
_MOST_ECHOED = 12


def does(line: Line) -> str:
    """What the last seat of a line does by going in, to follow its name."""
    return ("pushes", "calls", "overcalls")[len(line) - 1]


def doing(line: Line) -> str:
    """The same as a noun."""
    return f"{verb(line)}ing"


def payout_inputs(link: Link, name: str, text: str, on_edit: Callable[[str], None]) -> None:
    """A menu of common payouts, above the box that it fills."""
    chosen = text if text in STRUCTURES else _TYPED
    choices = STRUCTURES | {_TYPED: "Other payouts, typed below"}

    def choose(code: str) -> None:
        if code != _TYPED:
            on_edit(code)

    controls.select(link, f"{name}-menu", "Common payouts", choices, value=chosen, on_edit=choose)
    options = {"value": text, "on_edit": on_edit, "help": PAYOUTS_HELP}
    controls.text(link, name, "Payouts, from first place", "Such as 50, 30, 20", **options)


def payouts_from(text: str, pool: float | None) -> tuple[float, ...]:
    """The payouts that were typed, in money if they are in per cent and there is a prize pool."""
    with about("payouts"):
        payouts = read_payouts(text)
    return payouts if pool is None else read_payouts(text, pool)


def bounty_terms(
    link: Link, shown: Callable[[str], dict[str, Any]], stack: str, buy_in: str = "In money"
) -> None:
    """How bounties are paid, and what they are worth.

    `shown` gives each control its options. `stack` and `buy_in` are the hints in those two boxes.
    """
    controls.toggle(link, "progressive", _PROGRESSIVE, **shown("progressive"))
    controls.number(link, "pool", "Prize pool without the bounties", "In money", **shown("pool"))
    st.caption("Bounties are money, so payouts that are in per cent need the prize pool.")
    with controls.row(link, "bounty-rate"):
        controls.number(link, "start", "Starting stack", stack, **shown("start"))
        controls.number(link, "buy_in", "Buy-in without the fee", buy_in, **shown("buy_in"))
    st.caption("Without payouts, the starting stack and the buy-in turn a bounty into chips.")


def payouts_in_words(payouts: Sequence[float]) -> str:
    """How some payouts were read.

    >>> payouts_in_words([50, 20, 20, 20])
    '4 places are paid: 50 and 20 (3 times).'
    """
    runs = [(amount(prize), len(list(run))) for prize, run in groupby(payouts)]
    parts = [prize if times == 1 else f"{prize} ({times:,} times)" for prize, times in runs]
    if len(parts) > _MOST_ECHOED:
        parts = [*parts[: _MOST_ECHOED - 1], f"so on down to {parts[-1]}"]
    are = "is" if len(payouts) == 1 else "are"
    return f"{quantity(len(payouts), 'place')} {are} paid: {listed(parts)}."


def field_in_words(prizes: Prizes, seats: int) -> str:
    """Who is taken to be left."""
    field = prizes.field
    if not field.players:
        return f"The {seats} players at this table are all who are left."
    said = f"{seats + field.players:,} players are left, with {field.players:,} at other tables."
    if field.unseen:
        each = amount(field.unseen_stack)
        said += f" ICM gives {quantity(field.unseen, 'unknown stack')} a size of {each}."
    return said


def places_for(blind_worth: float) -> int:
    """The decimal places that show about a hundredth of a big blind.

    >>> places_for(1), places_for(2.5), places_for(0.07), places_for(400)
    (2, 2, 4, 0)
    """
    return max(0, 2 - floor(log10(blind_worth)))


def worth(number: float, table: Table, *, plus: bool = True) -> str:
    """A value at a table: big blinds, or else prize money, which has the unit of its payouts."""
    places = places_for(table.blind_worth)
    text = signed(number, places) if plus else f"{number:,.{places}f}"
    return text if table.prizes.payouts else f"{text} bb"


def solution_label(solution: PushFold) -> None:
    """Say how near a solution is to the equilibrium."""
    table, gain = solution.table, solution.exploitability
    blinds = max(gain / table.blind_worth, 1e-6)
    places = max(0, -floor(log10(blinds)))
    size = f"{ceil(blinds * 10**places) / 10**places:.{places}f}"
    unit = "big blinds, or their worth in prizes" if table.prizes.payouts else "big blinds"
    said = f"By playing differently, nobody could gain more in a hand than {size} {unit}."
    if not table.prizes.field.method.exact:
        said += " Unknown stacks at other tables are taken as equal."
    method_label(solution.method, error=said)
