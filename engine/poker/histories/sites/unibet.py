"""Unibet, under its present header and the earlier one, which has no brand."""

import re

from ..actions import Act
from ..draft import Draft
from ..skipping import FOREIGN, UnusableError
from ..stages import Staged
from .formats import Format
from .lines import Dialect
from .wording import AMOUNT, STACK, Note

_DIALECT = Dialect(
    game=r"\A.* - ([^-\n]*(?:Hold|Omaha)[^-\n]*) - ",
    seat=rf"\nSeat (\d{{1,2}}): (.{{0,80}}) \({STACK}\)(?: \(sitting out\))? *$",
    end=r"\n\*\*\* (?!Preflop)",
    verbs=(
        (Act.POST, f"posts (?:new player's|missed(?: big)?) blind {AMOUNT}"),
        (Note.REMARK, "has the button"),
    ),
)
_SEATS = re.compile(r"^\*\*\* Seated players", re.IGNORECASE | re.MULTILINE)
_BUTTON = re.compile(r"^(.{1,80}) has the button", re.IGNORECASE | re.MULTILINE)


def _read(draft: Draft, text: str) -> Staged[None]:
    if not _SEATS.search(text):
        raise UnusableError(FOREIGN)
    yield from _DIALECT.read(draft, text)
    if (button := _BUTTON.search(text)) and button[1] in draft.seats:
        draft.button = draft.seats[button[1]]
    # Cards that are shown later are printed as dealt too, so only the tag tells who the hero is.
    tagged = [name for name in draft.seats if "[unibet_" in name.lower()]
    heroes = tagged or (draft.cards.keys() - draft.showed) or draft.cards.keys()
    draft.hero = next(iter(heroes)) if len(heroes) == 1 else None
    draft.showed |= draft.cards.keys() - {draft.hero}


FORMAT = Format("Unibet", r"(?:Unibet Hand|(?<!\w )Game(?= #\d+: Table )) #(\d+)", _read)
