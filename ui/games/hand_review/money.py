"""Amounts of money, chips and big blinds, as they are shown, and the label of a call."""

from functools import partial

from engine.poker.histories import ONE, STREETS, Act, Money
from engine.poker.reviewing import Call

from ...display.formats import amount
from ...display.tables import InUnit
from ...inputs.links import Link

BLINDS = "big blinds"
_DID = {Act.FOLD: "folded", Act.CALL: "called", Act.RAISE: "raised"}
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£"}


def shown(number: float, unit: str, *, plus: bool = False) -> str:
    """An amount with its currency. Chips have no sign.

    >>> shown(-1234.5, "USD"), shown(3, "SEK", plus=True), shown(1500, "tournament chips")
    ('−$1,234.50', '+3.00 SEK', '1,500')
    """
    if unit == BLINDS:
        return f"{amount(round(number, 1), plus=plus)} bb"
    if unit.endswith("chips"):
        return amount(number, plus=plus)
    size = f"{abs(number):,.2f}"
    sign = "" if size == "0.00" else "−" if number < 0 else "+" if plus else ""
    return f"{sign}{_SIGNS[unit]}{size}" if unit in _SIGNS else f"{sign}{size} {unit}"


def column(unit: str, *, plus: bool = False) -> InUnit:
    """A table's column of amounts."""
    return InUnit(partial(shown, unit=unit, plus=plus), unit)


def chosen_unit(link: Link, unit: str) -> str:
    """What a chart of a session is in: its own money, or big blinds."""
    return BLINDS if link["scale"] == "blinds" else unit


def exactly(money: Money | float, unit: str, *, plus: bool = False) -> str:
    """The same for an exact amount."""
    return shown(money / ONE, unit, plus=plus)


def call_label(call: Call) -> str:
    """A call's street, and what the player did. A dagger marks one that left others to act."""
    did = _DID.get(call.move.act, "checked")
    return f"{STREETS[call.move.street].capitalize()}, {did}{'' if call.closes else ' †'}"
