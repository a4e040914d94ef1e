"""The Winning Poker Network, in its format since 2019 and the one before."""

import re
from dataclasses import replace

from ...basics.cards import CARD
from ..actions import Act
from ..amounts import ONE, TOURNAMENT_CHIPS, Statement, time_in
from ..hand import Draft
from .formats import Format, amend, whole_hand
from .lines import Dialect
from .wording import AFTERMATH, AMOUNT, BETTING, BLINDS, STACK, Note

_CURRENT = Dialect(
    game=r"\A.*?#\d+ - (?:.* - )?([^-\n]*(?:Hold|Omaha|Stud)[^-\n]*) - ",
    seat=rf"\nSeat (\d{{1,2}}): (.{{0,60}}) \({STACK}\)(?: is sitting out)? *$",
    deal=r"\*\*\* HOLE CARDS \*\*\*",
    end=r"\n\*\*\* ",
    verbs=(
        *BETTING,
        *BLINDS,
        (Act.ALL_IN, f"caps {AMOUNT}"),
        (Act.DEAD, f"posts dead {AMOUNT}"),
        (Act.POST, f"posts {AMOUNT}"),
        *AFTERMATH,
    ),
)
_OLDER = Dialect(
    game=r"\A.*\((.*)\) *$",
    seat=rf"\nSeat (\d{{1,2}}): (.{{0,60}}) \({STACK}\)\. *$",
    deal=r" received (?:a card|card: )",
    end=r"\n(?:\*\*\* |------)",
    verbs=(
        *BETTING,
        *BLINDS,
        (Note.DEALT, r"received (?:a card|card: \[\w+\])"),
        (Act.ALL_IN, f"(?:allin|caps) {AMOUNT}"),
        (Act.SMALL, f"has small blind {AMOUNT}"),
        (Act.BIG, f"has big blind {AMOUNT}"),
        (Act.DEAD, f"ante {AMOUNT}"),
        (Act.DEAD, f"posts {AMOUNT} as a dead bet"),
        (Act.POST, f"posts {AMOUNT}"),
        (Note.REMARK, "wait BB"),
        *AFTERMATH,
    ),
)
_TIME_LINE = 45
_JACKPOT_TABLE = re.compile(r".*\b(?:JP|Beast ?)\)")
_UNNAMED_TABLE = re.compile(r"Game ID: \d+ \S+ +\([^()]*\) *$", re.IGNORECASE | re.MULTILINE)
_PLAY_MONEY = re.compile(r"Game ID: \d+ \S+ +PM ", re.IGNORECASE)
_JACKPOT_FEE = ONE // 4  # It is taken from some pots at those tables, and is not stated.
_BEFORE_A_NAME = re.compile(r"\n\*?Player ", re.IGNORECASE)
_RECEIVED = re.compile(rf"\nPlayer (.{{1,60}}) received card: \[({CARD})\]", re.I | re.A)


def _read_older(hand_id: str, text: str, preamble: str, any_game: bool) -> Draft:
    draft = _OLDER.read(hand_id, _BEFORE_A_NAME.sub("\n", text), preamble, any_game)
    received = _RECEIVED.findall(text)  # The hero's cards come one to a line.
    names, held = (
        {name for name, _ in received},
        whole_hand([c for _, c in received], draft.variant),
    )
    if held and len(names) == 1 and names <= draft.seats.keys():
        [draft.hero] = names
        draft.cards[received[0][0]] = held

    def complete(stated: Statement) -> None:
        """The time comes before the header. Dollars have no sign, but their tables have names."""
        stated.time = time_in(preamble[-_TIME_LINE:])
        if _UNNAMED_TABLE.match(text):
            stated.unit = TOURNAMENT_CHIPS
        elif not stated.unit and not _PLAY_MONEY.match(text):
            stated.unit = "USD"
        if stated.fees is not None and _JACKPOT_TABLE.match(text):
            stated.otherwise = replace(stated, fees=stated.fees + _JACKPOT_FEE)

    return amend(draft, complete)


# Any word before the header, other than Game, is another site's brand.
FORMAT = Format("WPN", r"(?:Game |(?<!\w ))Hand #(\d+) - ", _CURRENT.read)
OLDER_FORMAT = Format("WPN", r"Game ID: (\d+) ", _read_older, ("game id: ",), looks_back=True)
