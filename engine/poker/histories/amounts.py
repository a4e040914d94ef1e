"""Amounts, currencies and times, as sites write them."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import TypeAlias

Money: TypeAlias = int
"""An exact amount: a whole number of hundred-millionths of a dollar, a euro or a chip."""

ONE: Money = 10**8
"""One dollar, euro or chip, as `Money`."""

CENT: Money = ONE // 100
UNREADABLE: Money = 10**15 * ONE
"""Stands for an amount that is absurd or is no number. A hand that has one does not add up."""

TOURNAMENT_CHIPS = "tournament chips"
"""The unit of every tournament's hands."""

_AMOUNT = re.compile(r"\d(?:[\d.,'\s]*\d)?")
_SYMBOLS = {"R$": "BRL", "C$": "CAD", "$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY"}
# Looking behind a code is far quicker than starting with a word's boundary.
_CODE = re.compile(
    r"(?:USD|EUR|GBP|CAD|AUD|INR|CNY|BRL|MXN|RUB|RSD|SEK|NOK|DKK|PLN|CHF)(?<!\w...)(?:(?<=USD)T)?\b"
)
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


def digits(text: str) -> str:
    """The first number in some text, with a decimal point or comma and any grouping of digits.

    >>> [digits(text) for text in ("[$1,250.50 USD]", "0,38 €", "1 123", "1.500", "0.125")]
    ['1250.50', '0.38', '1123', '1500', '0.125']
    """
    found = _AMOUNT.search(text)
    if not found:
        return "0"
    *groups, last = "".join(found[0].replace("'", "").split()).replace(",", ".").split(".")
    if groups and (len(last) != 3 or groups == ["0"]):
        return f"{''.join(groups)}.{last}"
    return "".join(groups) + last


@lru_cache(maxsize=8192)
def money(text: str) -> Money:
    """The first amount in a site's text.

    >>> money("[$1,250.10 USD]") == 125010 * ONE // 100
    True
    """
    return exact(digits(text))


def exact(number: object) -> Money:
    """A number from JSON or TOML, or its plain digits."""
    with suppress(ArithmeticError):
        if 0 <= (value := Decimal(str(number)) * ONE) < UNREADABLE:
            return round(value)
    return UNREADABLE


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
