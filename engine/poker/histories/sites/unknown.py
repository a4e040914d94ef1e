"""Hands in formats that cannot be read. They are found so that each can be reported as skipped.

Such a hand shows itself in one of four ways: by a first line that is known, by a hand's number just
above seats in any language, by the name of a game with play below it, or by a list of seats and
stacks that no other hand accounts for.
"""

import re

from ..draft import Draft
from ..skipping import FOREIGN, UnusableError
from .formats import Format

_SEAT = r"(?:Seat \d|(?:[^\W\d]{1,12} ?#?\d\d?|\d\d?\. ?\w{1,12}) ?: .{1,80}\()"
_NUMBER_THEN_SEATS = rf".{{0,200}}?(?:\d{{5}}|#\d)(?:.*+\n){{1,7}}?{_SEAT}"
_GAME_THEN_PLAY = (
    r"(?=.{0,200}?\d/\D{0,3}\d).{0,200}?(?:hold.?em|omaha)"  # such as $1/$2 No Limit Hold'em
    r"(?:.*+\n){1,40}?.*\b(?:fold|call|raise)s?\b"
)
_OPENING = re.compile(
    rf"\n\n(?=(?!{_SEAT})(?:{_NUMBER_THEN_SEATS}|{_GAME_THEN_PLAY}))", re.IGNORECASE
)
"""A blank line, and then what starts a hand."""

_BEFORE_A_NUMBER = re.compile(r"\n(?=.*#\d{5})")
_FIRST_SEAT = re.compile(r"\nSeat \d+:", re.IGNORECASE)
_LISTED_SEAT = r"\nS(?:eat|EAT) #?+\d++ ?+[:-].*+"
_SEAT_LIST = re.compile(f"{_LISTED_SEAT}(?:{_LISTED_SEAT})++")
_WITH_STACKS = re.compile(r"(?:\n[^\n:-]*+[:-][^\n\d]*+\d.*+)++")
_RESULT = re.compile(
    r" (?:won|wins|lost|collected|showed|mucked|folded|net|bet|(?:HI|LO|Total) ?:?\()\b", re.I
)
_FEWEST_LINES_OF_PLAY, _LONGEST_HEADER = 4, 1200


def _refuse(draft: Draft, text: str) -> None:
    raise UnusableError(FOREIGN)


FORMAT = Format(
    "",
    # Betclic's heading, and the XML of Merge, Microgaming, Everest and Boss.
    r"(\*\*\* HEADER \*\*\*|<(?:game|hand|history)(?= (?:[^>]{0,200} )?id=))",
    _refuse,
    ("header ***", "<game ", "<hand ", "<history "),
    looks_back=True,
)


def split_off(text: str, has_seats: bool) -> list[str]:
    """The text up to the first unknown hand, and then each unknown hand.

    `has_seats` says whether the text starts with a hand that has a list of seats of its own.
    """
    parts: list[str] = []
    for part in _OPENING.split(_set_apart(text)):
        parts += _split_by_seats(part, has_seats or bool(parts))
    return parts


def _set_apart(text: str) -> str:
    """The text with a blank line before any hand's number that comes after the first seat."""
    seat = _FIRST_SEAT.search(text)
    if not seat or "#" not in (rest := text[seat.end() :]):
        return text
    return text[: seat.end()] + _BEFORE_A_NUMBER.sub("\n\n", rest)


def _split_by_seats(text: str, has_seats: bool) -> list[str]:
    """Each further hand starts at the blank line above its seats, or else at its seats."""
    parts, cut, last = [], 0, 0
    for seats in _SEAT_LIST.finditer(text):
        start, is_own = seats.start(), has_seats and not last
        is_seating = (
            not is_own and not _RESULT.search(seats[0]) and _WITH_STACKS.fullmatch(seats[0])
        )
        if is_seating and (not last or text.count("\n", last, start) >= _FEWEST_LINES_OF_PLAY):
            blank = text.rfind("\n\n", max(last, start - _LONGEST_HEADER), start)
            before, cut = cut, start if blank < 0 else blank
            parts.append(text[before:cut])
        last = seats.end()
    return [*parts, text[cut:]]
