"""What a text format's header and seats say about a tournament: its number, and its bounties."""

import re
from collections.abc import Sequence

from ..amounts import ONE, money
from ..draft import Draft
from ..tournament import Tournament
from .wording import FLAGS

_AMOUNT = r"[^\w\s]?\d[\d.,]*[^\w\s+]?"
_ID = re.compile(r"(?:tournament #|trny: ?)([\w-]{1,30})|^table: '.*\((\d{1,20})\)#", FLAGS)
_BUY_IN = re.compile(rf"(?:, |buyin: )({_AMOUNT}) ?\+ ?(?:({_AMOUNT}) ?\+ ?)?{_AMOUNT}", FLAGS)
"""The part for the prizes, any part for the bounty, and then the fee."""

_HEAD = re.compile(rf", ({_AMOUNT}) bounty\)", FLAGS)
_KNOCKOUT = re.compile(r"bounty|knock ?out|\bP?KO\b", FLAGS)
_AWARD = re.compile(r": BOUNTY PRIZE \[")  # Ignition's only word of a knockout
_PROGRESSIVE = re.compile(r"progressive|bounty (?:hunter|builder)|\bPKO\b", FLAGS)


def read_tournament(draft: Draft, text: str, seats: Sequence[re.Match[str]]) -> None:
    """Note a hand's tournament. `seats` are the matches of its seats' lines.

    Sites print a bounty beside each seat when bounties grow, so those are taken as progressive.
    With none there, a buy-in of three parts has a fixed bounty in the middle.
    """
    header = text[: seats[0].start()]
    named, buy_in = _ID.search(text), _BUY_IN.search(header)
    for seat in seats:
        line = text[seat.end(2) :].partition("\n")[0]
        if head := _HEAD.search(line):
            draft.heads[seat[2]] = money(head[1])
    is_progressive = bool(draft.heads or _PROGRESSIVE.search(header))
    if buy_in and buy_in[2] and not is_progressive:
        draft.heads = dict.fromkeys(draft.seats, money(buy_in[2]))
    parts = buy_in.groups("") if buy_in and draft.heads else ()
    is_named = _KNOCKOUT.search(header) or _AWARD.search(text)
    draft.tournament = Tournament(
        id=named[1] or named[2] if named else "",
        is_knockout=bool(draft.heads or is_progressive or is_named),
        is_progressive=is_progressive,
        buy_in=sum(map(money, parts)) / ONE,
    )


def named_tournament(number: str, name: str) -> Tournament:
    """A tournament of which a history gives only the number and the name."""
    is_progressive = bool(_PROGRESSIVE.search(name))
    return Tournament(number, is_progressive or bool(_KNOCKOUT.search(name)), is_progressive)
