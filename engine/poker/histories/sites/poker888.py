"""888poker and its skins."""

from ..actions import Act
from .formats import Format
from .lines import Dialect
from .wording import AMOUNT, MONEY, STACK, Note

MARKERS = ("hand history for game",)
DIALECT = Dialect(
    game=r"\A.*\n+(.*?) - ",
    # A tracker may add its statistics after the stack.
    seat=rf"\nSeat (\d{{1,2}}): (.{{0,60}}?) \({STACK}\)(?: +-? *VPIP\b.*)? *$",
    deal=r"\*\* Dealing down cards",
    end=r"\n\*\* ",
    verbs=(
        (Act.FOLD, "forward folds"),
        (Act.ALL_IN, f"is all-in +{AMOUNT}"),
        (Act.POST, rf"posts (?:big blind \+ dead|dead (?:big )?blind) +({MONEY}(?: {MONEY})?)"),
        (Note.SHOWS, "(?:cashed out +)?balance .*"),
        (Note.CASHES_OUT, "opted for cash-?out"),
        # The summary gives the amount of a cash-out again, and it is read there.
        (Note.REMARK, "(?:cash-?out (?:premium %|amount)|probabili?ty) is .*"),
        (Note.REMARK, "is all-in"),  # The line before it has the bet.
    ),
    chat=":.*",
)
FORMAT = Format(
    "888poker", r"\*{5} [\w.][\w. -]{0,40} Hand History for Game (\w+)", DIALECT.read, MARKERS
)
