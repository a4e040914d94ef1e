"""GGPoker and ClubGG, which word hands as PokerStars does and replace all names but the hero's."""

import sys

from ..draft import Draft
from ..stages import Staged
from . import pokerstars
from .formats import Format


def _read(draft: Draft, text: str) -> Staged[None]:
    yield from pokerstars.DIALECT.read(draft, text)
    draft.anonymous = True
    # Each prefix, such as TM, counts apart.
    draft.fingerprint = sys.intern(text[: text.index(":")].removesuffix(draft.id))


FORMAT = Format(
    "GGPoker",
    r"(?:(?<![A-Za-z])(?<![A-Za-z] )Poker Hand #|Poker Hand #[A-Z]{1,4})(\d+):",
    _read,
)
CLUB_FORMAT = Format("ClubGG", r"Poker Hand #[a-z]{1,4}_(\d+):", _read)
