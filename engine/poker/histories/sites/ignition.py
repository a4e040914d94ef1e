"""Ignition, Bovada and Bodog, which name players by their positions and print everyone's cards."""

import re
import sys

from ..actions import Act
from ..draft import Draft
from ..skipping import UNREAD_SEATS, UnusableError
from ..stages import Staged
from .formats import Format
from .lines import Dialect
from .wording import AMOUNT, BETTING, MONEY, Note

_BUTTON = 99
_PLACES = {"small blind": 1, "big blind": 2, "utg": 3, "dealer": _BUTTON}
_PLACES |= {f"utg+{later}": 3 + later for later in range(1, 8)}

_DIALECT = Dialect(
    game=r"\A.*?(HOLDEM|OMAHA.{0,9}|STUD)",
    seat=r"\nSeat (\d{1,5}): (.{0,60}) \(([^()\n]{1,30}) in chips",
    usual_verbs=((Act.RAISE_TO, f"raises {AMOUNT}"), *BETTING),  # Early files give only the total.
    verbs=(
        (Note.DEALT, r"card dealt to a spot \[.*\]"),
        (Act.FOLD, r"fold|folds & shows \[.*\]"),
        (Act.CALL, f"call {AMOUNT}"),
        (Act.RAISE, f"bets chip info {AMOUNT}"),
        (Act.RAISE_TO, rf"all-in\(raise(?:-\w+)?\) {MONEY} to {AMOUNT}"),
        (Act.RAISE, rf"all-in\(raise(?:-\w+)?\) {AMOUNT}"),
        (Act.ALL_IN, f"all-in {AMOUNT}"),
        (Act.SMALL, f"(?:ante/)?small blind {AMOUNT}"),
        (Act.BIG, f"big blind(?:/bring in)? {AMOUNT}"),
        (Act.DEAD, f"ante chip {AMOUNT}"),
        (Act.POST, f"posts (?:dead )?chip {AMOUNT}"),
        (Note.DEALT, r"does not show\b.*"),
        (Note.SHOWS, r"showdown\b.*"),
        (Note.RETURNED, f"return uncalled portion of bet {AMOUNT}"),
        (Note.WINS, f"hand result(?:-side pot)? {AMOUNT}"),
        (
            Note.REMARK,
            r"(?:set dealer|draw for dealer|table (?:enter|leave|deposit)|ranking|prize|bounty"
            r"|rebuyin|addon)\b.*|(?:leave|enter)\(auto\)|(?:seat )?(?:sit (?:out|down)|stand"
            r"|re-join)",
        ),
    ),
    gap=" +: +",
    usual_gap=" : ",
    reveal=".*",
)
_ME = re.compile(r" +\[ME\]", re.IGNORECASE)
_HERO_SEAT = re.compile(r"^Seat \d+: (.{1,30}?) +\[ME\]", re.IGNORECASE | re.MULTILINE)
_SHOWDOWN = re.compile(r"^(.{1,30}?) +: +Showdown", re.IGNORECASE | re.MULTILINE)
_CAUSE = re.compile(r" ?\((?:timeout|auth|disconnect|blind disconnected)\)", re.IGNORECASE)


def _read(draft: Draft, text: str) -> Staged[None]:
    hero = _HERO_SEAT.search(text)
    text = _CAUSE.sub("", _ME.sub("", text))
    yield from _DIALECT.read(draft, text)
    draft.anonymous = True
    draft.site = sys.intern(text[: text.index(" ")].partition(".")[0].capitalize())
    draft.showed.update(_SHOWDOWN.findall(text))
    if not _PLACES.keys() >= {name.lower() for name in draft.seats}:
        raise UnusableError(UNREAD_SEATS)
    # Tournaments number their entrants and not their seats, so the names give the order.
    draft.seats = {name: _PLACES[name.lower()] for name in draft.seats}
    draft.button = _BUTTON
    for place, (name, act, amount) in enumerate(draft.preflop):
        if act is Act.POST and name.lower() == "big blind":
            draft.preflop[place] = name, Act.BIG, amount
    draft.marks_streets &= bool(draft.later)  # Early files mark no streets.
    if hero:  # One name for the hero in every position, so that their hands are counted together.
        draft.hero, draft.hero_is_called = hero[1], "Hero"


BRANDS = ("Ignition", "Bovada", "Bodog")
FORMAT = Format(BRANDS[0], rf"(?:{'|'.join(BRANDS)})(?:\.\w{{2,3}})? Hand #(\d+)", _read)
