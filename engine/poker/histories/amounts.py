"""Amounts, currencies and times, as sites write them."""

import re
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
    try:
        value = Decimal(str(number)) * ONE
        return round(value) if 0 <= value < UNREADABLE else UNREADABLE
    except ArithmeticError:
        return UNREADABLE


def currency(header: str, amount: str) -> str:
    """The code of the money in which an amount is written, or nothing if it has no sign."""
    if (sign := _sign_of(amount)) not in ("$", ""):
        return _SYMBOLS.get(sign, sign)
    return code[0] if (code := _CODE.search(header)) else _SYMBOLS.get(sign, "")


@lru_cache(maxsize=256)
def _sign_of(amount: str) -> str:
    """The sign or code of an amount. Many currencies share "$", so a code counts for more."""
    symbol = found[0] if (found := _SYMBOL.search(amount)) else ""
    return code[0] if symbol in ("$", "") and (code := _CODE.search(amount)) else symbol


def time_in(header: str) -> int:
    """The first date and time in some text, or 0 if it has none.

    >>> time_in("Monday, April 25, 09:42:13 BST 2011"), time_in("- 2014/3/10 17:3:35")
    (20110425094213, 20140310170335)
    """
    for pattern in _TIMES:
        if found := pattern.search(header):
            return int("".join(map(_padded, found.group("y", "m", "d", "h", "min", "s"))))
    return 0


@lru_cache(maxsize=512)
def _padded(part: str | None) -> str:
    """A part of a date or a time, in at least two digits. A month may be given by its name."""
    if part and part.isalpha():
        return f"{1 + _MONTHS.index(part.lower()):02}"
    return (part or "").zfill(2)
