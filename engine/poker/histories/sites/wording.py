"""The kinds of line in a hand, and the phrases that sites share, as regular expressions."""

import re
from enum import Enum, auto
from typing import TypeAlias

from ..actions import Act

FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII


class Note(Enum):
    """What a line says about a player, when it is not a bet, a check or a fold."""

    DEALT = auto()  # Their cards follow, and other players do not see them.
    SHOWS = auto()  # Their cards follow, if the site prints them.
    WINS = auto()  # from a pot
    RETURNED = auto()  # an uncalled bet
    CASHES_OUT = auto()
    BOUNTY = auto()  # what players pay each other beside the pot, in the table's own chips
    REMARK = auto()  # chat, a lost connection, a prize: nothing that touches the pot


# Python 3.11 is slow to look up a member of an enum, and these are wanted in every hand.
DEALT, SHOWS, WINS = Note.DEALT, Note.SHOWS, Note.WINS

Kind: TypeAlias = Act | Note
Verb: TypeAlias = tuple[Kind, str]
"""A pattern for all that follows a player's name. It may have one group, which is the amount."""

MONEY = (
    r"(?:[^\w\s] ?|[a-z]{3} ?|[cr]\$|rs\. ?){0,5}?\d++(?:[.,'\s\u202f]\d++)*+"
    r"(?: *+(?:[^\w\s]|[a-z]{3}\b|chips)){0,6}?"
)
"""A number, with any brackets and currency around it."""

AMOUNT = f"({MONEY})"
STACK = r"([^()\n\d]*\d[^()\n]*)"
SEAT = rf"\nSeat (\d{{1,2}}): (.{{0,60}}) \({STACK}\)"
ENDING = r"(?:,? (?:and )?\(?(?:is |go |goes )?all.?in\)?| and has reached the .* cap)?[. \t]*"
"""What may follow any verb."""

BETTING: tuple[Verb, ...] = (
    (Act.FOLD, r"folds(?: \[.*\])?"),
    (Act.CALL, f"calls +{AMOUNT}"),
    (Act.CHECK, "checks"),
    (Act.RAISE_TO, f"raises +(?:{MONEY} +)?to +{AMOUNT}"),
    (Act.RAISE, f"(?:bets|raises) +{AMOUNT}"),
)
BLINDS: tuple[Verb, ...] = (
    (Act.SMALL, f"posts (?:the )?small blind +{AMOUNT}"),
    (Act.BIG, f"posts (?:the )?big blind +{AMOUNT}"),
    (Act.DEAD, f"posts (?:the )?ante +{AMOUNT}"),
    (Act.STRADDLE, f"(?:posts )?straddles? +{AMOUNT}"),
    (Act.POST, f"posts (?:the )?button blind +{AMOUNT}"),
)
AFTERMATH: tuple[Verb, ...] = (
    (Note.SHOWS, r"(?:shows|mucks|(?:doesn.?t|does not|did not) show)\b.*"),
    (Note.BOUNTY, rf"(?:paid {MONEY} for|collected {MONEY} from) the .{{0,20}}bounty\b.*"),
    (
        Note.REMARK,  # A tournament's prizes and bounties are no part of its chips.
        r"(?:wins|won) (?:(?:the|an?) |.*\b(?:bounty|eliminat)).*"
        r"|and .{1,300} split the .{1,30} bounty .*",
    ),
    (Note.WINS, r"(?:collected|collects|wins) .*\d.*"),
    (Note.CASHES_OUT, r"cashed out\b[^\[]*"),
    (
        Note.REMARK,
        r"(?:\[\w+\] )?said, .*|(?:is |has been |has )?(?:dis|re)?connected\b.*|sits (?:out|in)"
        r"|(?:is )?sitting out|(?:has |is )?timed out\b.*|has returned|is back"
        r"|(?:joins|leaves|has joined|has left|was removed from) the table\b.*"
        r"|will be allowed to play\b.*|waits for (?:the )?big blind|finished (?:the|in) .*"
        r"|(?:re-?buys|takes the add-on|adds)\b.*|(?:did|could) not respond\b.*"
        r"|(?:will be using|is using|use[sd]|(?:has )?activate[sd])\b.*\btime[ -]?bank\b.*"
        r"|has (?:requested time|\d+ seconds)\b.*",
    ),
)
