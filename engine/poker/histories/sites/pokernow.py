"""PokerNow's log, a CSV file with the newest entry first.

A hand's entries are put in order and rewritten as the lines of an ordinary hand history.
"""

import csv
import re

from ...basics.cards import CARD
from ..actions import Act
from ..amounts import time_in
from ..draft import Draft
from ..skipping import UnusableError, fingerprint
from ..stages import Staged
from .formats import Format, numbered
from .lines import Dialect
from .wording import AMOUNT, BETTING, Note

_DIALECT = Dialect(
    game=r"\A-- starting hand #\d+ (?:\(id: \w+\))?(.*?)(?:\(dea|--)",
    seat=r"\nSeat (\d{1,2}): (.*) \((.*)\)$",
    end=r"\n(?:Flop\b.*:|-- ending hand)",
    usual_verbs=BETTING,  # The amount of a call is the player's whole bet in that round.
    verbs=(
        (Act.SMALL, f"posts a small blind of {AMOUNT}"),
        (Act.BIG, f"posts a big blind of {AMOUNT}"),
        (Act.STRADDLE, f"posts a straddle of {AMOUNT}"),
        (Act.POST, f"posts a missed big blind of {AMOUNT}"),
        (Act.DEAD, f"posts (?:an ante|a missing small blind) of {AMOUNT}"),
        (Act.DEAD, rf"(?:posts a bet of|calls) {AMOUNT}(?: and go all in)? +\(bomb pot bet\)"),
        (Note.WINS, f"gained {AMOUNT}"),
        (Note.REMARK, r"(?:chooses to +(?:not +)?run it twice|will be playing on table)\b.*"),
    ),
)
_NAME = r'"(.{1,60}? @ [\w-]+)"'
_SEAT, _DEALER = re.compile(rf"#(\d+) {_NAME} \(([\d.,]*)"), re.compile(rf"\(dealer: {_NAME}\)")
_SUBJECT = re.compile(f"^{_NAME}")
_CARD = "(10|[2-9TJQKA])([♣♦♥♠])\ufe0f?"
_CARDS = re.compile(rf"(?:(?<=^Your hand is )|(?<= shows a )){_CARD}(?:, {_CARD}){{1,5}}\.?$")
_OWN_CARDS = re.compile(rf"^Your hand is \[({CARD}(?: {CARD})+)\]$", re.MULTILINE)
_UNREAD_CARDS = re.compile(r"^(?:Your hand is|.* shows a) [^\[\n,]*,", re.MULTILINE)
_SUITS = str.maketrans("♣♦♥♠", "cdhs")
_STACKS = "Player stacks: "


def _read(draft: Draft, text: str) -> Staged[None]:
    start, *entries = _entries(int(draft.id), text, draft.preamble)
    lines = "\n".join([start, *map(_as_lines, entries)])
    yield from _DIALECT.read(draft, lines)
    if _UNREAD_CARDS.search(lines):
        raise UnusableError("its cards cannot be read; save the log as UTF-8")
    # Every game numbers its hands from 1.
    draft.fingerprint = fingerprint(
        start, *(entry for entry in entries if entry.startswith(_STACKS))
    )
    if (dealer := _DEALER.search(start)) and dealer[1] in draft.seats:
        draft.button = draft.seats[dealer[1]]
    own = _OWN_CARDS.search(lines)
    if own and draft.is_whole_hand(cards := numbered(own[1].split())):
        showing = (name for name, held in draft.cards.items() if set(held) == set(cards))
        draft.hero = next(showing, None)
        draft.unseated_cards = b"" if draft.hero else cards
    draft.calls_are_totals = True
    draft.time = time_in(text.partition("\n")[0]) or time_in(draft.preamble.rpartition("\n")[2])


def _entries(number: int, after: str, before: str) -> list[str]:
    """A hand's entries from its start onwards, even if the log has been sorted oldest first."""
    start, *below = after.split("\n")
    newest_first = (
        f"ending hand #{number} " in before
        or f"ending hand #{number - 1} " in after
        or _STACKS not in after
    )
    rows = [start, *(reversed(before.split("\n")[1:]) if newest_first else below)]
    marks = (m for m in ";\t" if re.search(f'--"?{m}', start) or before.endswith(m))
    delimiter = next(marks, ",")
    try:
        return [_entry(next(csv.reader([row], delimiter=delimiter))) for row in rows if row]
    except csv.Error as error:
        raise UnusableError("its CSV is damaged") from error


def _entry(cells: list[str]) -> str:
    """The columns may be in any order. The other two are a time and a number."""
    return next((cell for cell in map(str.strip, cells) if cell and not cell[0].isdigit()), "")


def _as_lines(entry: str) -> str:
    if entry.startswith(_STACKS):
        seats = (f"Seat {seat}: {name} ({stack})\n" for seat, name, stack in _SEAT.findall(entry))
        return "".join(seats) + "*** HOLE CARDS ***"
    entry = _CARDS.sub(_in_brackets, entry)
    return _SUBJECT.sub(r"\1", entry)


def _in_brackets(cards: re.Match[str]) -> str:
    return f"[{' '.join(map(''.join, re.findall(_CARD, cards[0])))}]".translate(_SUITS)


FORMAT = Format(
    "PokerNow",
    r'"?-- starting hand #(\d{1,9}) ',
    _read,
    ("hand #", "entry"),
    preamble=r'(?<![^\n])"?entry"?[,;\t]"?at\b',
    looks_back=True,
    lists_seats=False,
)
