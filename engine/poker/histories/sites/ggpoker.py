"""GGPoker and ClubGG, which word hands as PokerStars does and replace all names but the hero's."""

from ..actions import fingerprint
from ..hand import Draft
from . import pokerstars
from .formats import Format


def _read(hand_id: str, text: str, preamble: str, any_game: bool) -> Draft:
    draft = pokerstars.DIALECT.read(hand_id, text, preamble, any_game)
    draft.anonymous = True
    # Each prefix, such as TM, counts apart.
    draft.fingerprint = fingerprint(text.partition(":")[0])
    return draft


FORMAT = Format(
    "GGPoker",
    r"(?:(?<![A-Za-z])(?<![A-Za-z] )Poker Hand #|Poker Hand #[A-Z]{1,4})(\d+):",
    _read,
)
CLUB_FORMAT = Format("ClubGG", r"Poker Hand #[a-z]{1,4}_(\d+):", _read)
