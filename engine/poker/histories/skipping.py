"""Leaving a hand out, and the reasons for it that several modules give."""

from dataclasses import dataclass, field
from hashlib import blake2b

OTHER_GAME = "not Texas Hold'em"
UNKNOWN_GAME = "not Hold'em, Omaha or short deck"
FOREIGN = "a hand in no known format"
NOT_UNDERSTOOD = "a player's action is not understood"
NOT_DEALT = "cancelled, or cut off before the deal"
NO_ACTION = "no action can be read"
UNREAD_SEATS = "the seats cannot be read"
DEALT_TWICE = "a card is dealt twice"
NOT_IN_DECK = "a short-deck hand has a card under six"
DAMAGED_FIELDS = "its fields are missing or damaged"


class UnusableError(Exception):
    """Something wrong with a hand. The message is the reason, the same for all of its kind."""


@dataclass(frozen=True, slots=True)
class Skipped:
    """A hand that was left out, or a file. Only a hand in a known format has an `id`."""

    reason: str
    file: str
    id: str | None = None
    fingerprint: int = field(default=0, repr=False, compare=False)  # the same for a second upload
    is_other_game: bool = field(default=False, repr=False, compare=False)  # than Hold'em


def fingerprint(*parts: object) -> int:
    """A number that stands for some text. Unlike `hash`, it is the same in every process."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=7).digest())
