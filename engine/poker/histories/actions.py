"""What a player can do, how amounts are written, and the reasons for leaving a hand out."""

import re
from dataclasses import dataclass, field
from enum import IntEnum, auto
from hashlib import blake2b
from typing import TypeAlias

OTHER_GAME = "not Texas Hold'em"
UNKNOWN_GAME = "not Hold'em, Omaha or short deck"
NOT_UNDERSTOOD = "a player's action is not understood"
NOT_IN_DECK = "a short-deck hand has a card under six"
DAMAGED_FIELDS = "its fields are missing or damaged"

_AMOUNT = re.compile(r"\d(?:[\d.,'\s]*\d)?")


class UnusableError(Exception):
    """A hand that is skipped. The message is the reason, the same for all of its kind."""

    def __init__(self, reason: str, hand_id: str = "") -> None:
        super().__init__(reason)
        self.hand_id = hand_id  # for formats whose header does not hold it


class UnknownFormatError(Exception):
    """A hand whose header is like a known format's, while the rest of it is not."""


@dataclass(frozen=True, slots=True)
class Skipped:
    """A hand that was left out, or a file. Only a hand in a known format has an `id`."""

    reason: str
    file: str
    id: str | None = None
    fingerprint: int = field(default=0, repr=False, compare=False)  # the same for a second upload


def fingerprint(*parts: object) -> int:
    """A number that stands for some text. Unlike `hash`, it is the same in every process."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=7).digest())


class Act(IntEnum):
    """What a player does. An ALL_IN may be a call or a raise, by its amount."""

    DEAD = auto()  # an ante or a dead blind, which does not count towards a call
    SMALL = auto()
    BIG = auto()
    POST = auto()  # a blind out of turn
    STRADDLE = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    RAISE = auto()  # The amount is what is added.
    RAISE_TO = auto()
    ALL_IN = auto()


FORCED = frozenset({Act.DEAD, Act.SMALL, Act.BIG, Act.POST, Act.STRADDLE})

Action: TypeAlias = tuple[str, Act, str]
"""Who, what, and text that holds the amount."""


def digits(text: str) -> str:
    """The first number in some text, with a decimal point or comma and any grouping of digits.

    >>> [digits(text) for text in ("[$1,250.50 USD]", "0,38 €", "1 123", "1.500", "0.125")]
    ['1250.50', '0.38', '1123', '1500', '0.125']
    """
    found = _AMOUNT.search(text)
    if not found:
        return "0"
    *groups, last = re.split("[.,]", re.sub(r"['\s]", "", found[0]))
    if groups and (len(last) != 3 or groups == ["0"]):
        return f"{''.join(groups)}.{last}"
    return "".join(groups) + last
