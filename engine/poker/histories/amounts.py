"""What a site says about the money in a hand, before any of it is checked."""

import re
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import TypeAlias

from ..basics.cards import Card
from .actions import Act, UnusableError, digits

Money: TypeAlias = int
"""A whole number of hundred-millionths, so that sums are exact."""

ONE: Money = 10**8
CENT: Money = ONE // 100
TOURNAMENT_CHIPS = "T"

Bet: TypeAlias = tuple[str, Act, Money]
"""Who, what, and how much."""

_TOO_LARGE = 10**15
_SYMBOLS = {"R$": "BRL", "C$": "CAD", "$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY"}
_CODE = re.compile(r"\b(?:USDT?|EUR|GBP|CAD|AUD|INR|CNY|BRL|MXN|RUB|RSD|SEK|NOK|DKK|PLN|CHF)\b")
_SYMBOL = re.compile(r"[RC]?\$|[£¥\u20a0-\u20c0]")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_CLOCK = r"(?P<h>\d\d?):(?P<min>\d\d?)(?::(?P<s>\d\d?))?"
_DAY = r"(?P<y>20\d\d)[/-](?P<m>\d\d?)[/-](?P<d>\d\d?)"
_TIMES = tuple(
    re.compile(pattern, re.IGNORECASE | re.ASCII)
    for pattern in (
        rf"{_DAY}[ T]{_CLOCK}",
        rf"(?P<d>\d\d) (?P<m>\d\d) (?P<y>20\d\d) {_CLOCK}",
        rf"(?P<m>{'|'.join(_MONTHS)})[a-z]* (?P<d>\d\d?),? {_CLOCK} \w+ (?P<y>20\d\d)",
        rf"(?P<d>\d\d)-(?P<m>{'|'.join(_MONTHS)})-(?P<y>20\d\d) {_CLOCK}",
        rf"{_CLOCK} {_DAY}",
    )
)


@dataclass
class Statement:
    """A hand's bets and payouts as the site gives them. None is a figure that it does not give."""

    stacks: dict[str, Money]
    rounds: list[list[Bet]]  # one for each street that was reached
    # One board for each run, or a double board's two.
    boards: list[list[Card]] = field(default_factory=list)
    won: Counter[str] | None = field(default_factory=Counter)  # None leaves it to the cards
    cashed: Counter[str] = field(default_factory=Counter)  # paid by the site, or to it if negative
    bounties: Counter[str] = field(default_factory=Counter)  # paid between players, beside the pot
    returned: Money = 0  # uncalled bets
    big_blind: Money = 0  # of the stakes, for a hand in which nobody may have posted it
    pot: Money | None = None
    fees: Money | None = None
    added: Money = 0  # what the site itself put in the pot
    pays_added_apart: bool = False  # whether the winnings leave out what the site put in
    unit: str = ""  # a currency's code, TOURNAMENT_CHIPS, or nothing for other chips
    time: int = 0  # written as YYYYMMDDhhmmss
    pays_uncalled: bool = False  # whether an uncalled bet is usually counted among the winnings
    calls_are_totals: bool = False  # whether a call's amount is the player's whole bet in the round
    marks_streets: bool = True
    short_posts_are_live: bool = False  # whether a small blind out of turn counts towards a call
    otherwise: "Statement | None" = None  # a second reading, for a format that is written two ways


@lru_cache(maxsize=8192)
def money(text: str) -> Money:
    """The first amount in a site's text.

    >>> money("[$1,250.10 USD]") == 125010 * ONE // 100
    True
    """
    return exact(digits(text))


def exact(number: object) -> Money:
    """A number from JSON or TOML, or its plain digits."""
    try:
        if 0 <= (value := Decimal(str(number))) < _TOO_LARGE:
            return round(value * ONE)
    except ArithmeticError:
        pass
    raise UnusableError("an amount cannot be read")


def currency(header: str, amount: str) -> str:
    """The code of the money in which an amount is written, or nothing if it has no sign."""
    symbol = _SYMBOL.search(amount)
    if symbol and symbol[0] != "$":
        return _SYMBOLS.get(symbol[0], symbol[0])
    code = _CODE.search(amount) or _CODE.search(header)
    return code[0] if code else "USD" if symbol else ""


def time_in(header: str) -> int:
    """The first date and time in some text, or 0 if it has none.

    >>> time_in("Monday, April 25, 09:42:13 BST 2011"), time_in("- 2014/3/10 17:3:35")
    (20110425094213, 20140310170335)
    """
    for pattern in _TIMES:
        if found := pattern.search(header):
            year, month, *rest = found.group("y", "m", "d", "h", "min", "s")
            time = 100 * int(year)
            time += int(month) if month.isdigit() else 1 + _MONTHS.index(month.lower())
            for part in rest:
                time = 100 * time + int(part or 0)
            return time
    return 0
