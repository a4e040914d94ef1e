"""Winamax."""

from ..actions import Act
from .formats import Format
from .lines import Dialect
from .wording import AMOUNT, Note

_DIALECT = Dialect(
    game=r"HandId: #[\d-]+ - (.*?) - ",
    seat=r"\nSeat (\d{1,2}): (.{0,60}) \(([^()\n\d]*\d[^()\n]*?)(?:, [^()\n]* bounty)?\) *$",
    deal=r"\*\*\* PRE-FLOP \*\*\*",
    verbs=(
        (Act.POST, f"posts (?:small|big) blind {AMOUNT}(?: and is all-in)? out of position"),
        (Note.REMARK, "denies (?:small|big) blind"),
    ),
)
FORMAT = Format(
    "Winamax", r"Winamax Poker - .{0,200}?HandId: #([\d-]*\d)", _DIALECT.read, ("handid: #",)
)
