"""The Winning Poker Network, in its format since 2019 and the one before."""

import re
from dataclasses import replace

from ...basics.cards import CARD
from ..actions import Act
from ..amounts import ONE, TOURNAMENT_CHIPS, time_in
from ..draft import Draft
from ..stages import Staged
from .formats import Format, numbered
from .lines import Dialect
from .wording import AMOUNT, SEAT, Note

_CURRENT = Dialect(
    game=r"\A.*?#\d+ - (?:.* - )?([^-\n]*(?:Hold|Omaha|Stud)[^-\n]*) - ",
    seat=rf"{SEAT}(?: is sitting out)? *$",
    verbs=(
        (Act.ALL_IN, f"caps {AMOUNT}"),
        (Act.DEAD, f"posts dead {AMOUNT}"),
        (Act.POST, f"posts {AMOUNT}"),
    ),
)
_OLDER = Dialect(
    game=r"\A.*\((.*)\) *$",
    seat=rf"{SEAT}\. *$",
    deal=r" received (?:a card|card: )",
    end=r"\n(?:\*\*\* |------)",
    verbs=(
        (Note.DEALT, r"received (?:a card|card: \[\w+\])"),
        (Act.ALL_IN, f"(?:allin|caps) {AMOUNT}"),
        (Act.SMALL, f"has small blind {AMOUNT}"),
        (Act.BIG, f"has big blind {AMOUNT}"),
        (Act.DEAD, f"ante {AMOUNT}"),
        (Act.DEAD, f"posts {AMOUNT} as a dead bet"),
        (Act.POST, f"posts {AMOUNT}"),
        (Note.REMARK, "wait BB"),
    ),
)
_TIME_LINE = 45
_JACKPOT_TABLE = re.compile(r".*\b(?:JP|Beast ?)\)")
_UNNAMED_TABLE = re.compile(r"Game ID: \d+ \S+ +\([^()]*\) *$", re.IGNORECASE | re.MULTILINE)
_PLAY_MONEY = re.compile(r"Game ID: \d+ \S+ +PM ", re.IGNORECASE)
_JACKPOT_FEE = ONE // 4  # It is taken from some pots at those tables, and is not stated.
_BEFORE_A_NAME = re.compile(r"\n\*?Player ", re.IGNORECASE)
_RECEIVED = re.compile(rf"\nPlayer (.{{1,60}}) received card: \[({CARD})\]", re.I | re.A)


def _read_older(draft: Draft, text: str) -> Staged[None]:
    yield from _OLDER.read(draft, _BEFORE_A_NAME.sub("\n", text))
    received = _RECEIVED.findall(text)  # The hero's cards come one to a line.
    names, held = {name for name, _ in received}, numbered(card for _, card in received)
    if draft.is_whole_hand(held) and len(names) == 1 and names <= draft.seats.keys():
        draft.hero = hero = names.pop()
        draft.cards[hero] = held
    # The time comes before the header. Dollars have no sign, but their tables have names.
    draft.time = time_in(draft.preamble[-_TIME_LINE:])
    if _UNNAMED_TABLE.match(text):
        draft.unit = TOURNAMENT_CHIPS
    elif not draft.unit and not _PLAY_MONEY.match(text):
        draft.unit = "USD"
    if draft.fees is not None and _JACKPOT_TABLE.match(text):
        draft.otherwise = replace(draft, fees=draft.fees + _JACKPOT_FEE)


# Any word before the header, other than Game, is another site's brand.
FORMAT = Format("WPN", r"(?:Game |(?<!\w ))Hand #(\d+) - ", _CURRENT.read)
OLDER_FORMAT = Format("WPN", r"Game ID: (\d+) ", _read_older, ("game id: ",), looks_back=True)
