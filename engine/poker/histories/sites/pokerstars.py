"""PokerStars, and the other sites and converters that word their hands in the same way."""

import re
import sys

from ..actions import Act
from ..draft import Draft
from ..skipping import FOREIGN, UnusableError, fingerprint
from ..stages import Staged
from .formats import Format
from .lines import Dialect
from .wording import AMOUNT, MONEY, Note

_GAMES = (
    r"(?=[BCDHNOPRS])"  # Most words are ruled out by their first letter, which is quicker.
    r"(?:Hold ?\W?em|NLH|(?:Omaha|PLO)[^(\n]{0,9}|Stud|Razz|Draw|Badugi|Courchevel|ShortDeck)"
)

DIALECT = Dialect(
    # The last game that is named, with the word before it: a tournament's name may hold another.
    # A mixed game names the round that is being played in brackets. The hand's number is left
    # out, so that the same name comes up in hand after hand and is looked up once.
    game=rf"\A.* (?:\(({_GAMES})|#\S*+ ++({_GAMES})|(\S*+ ++{_GAMES}))",
    seat=r"\nSeat (\d{1,2}): (.{0,60}) \(([^()\n]{1,30}) in chips",
    verbs=(
        (Act.POST, f"posts (?:(?:small & big blinds|(?:missed|auto big) blind) )?{AMOUNT}"),
        (Act.DEAD, f"posts (?:dead blind|bomb pot) {AMOUNT}"),
        (Act.ALL_IN, f"all-?in {AMOUNT}"),
        # GGPoker's bet that gives up the pot if it is called.
        (Act.RAISE_TO, f"bet & muck {MONEY} to {AMOUNT}"),
        (Act.RAISE, f"bet & muck {AMOUNT}"),
        (Act.FOLD, "bet & muck folds"),
        (Note.RETURNED, f"return {AMOUNT}"),
        (Note.CASHES_OUT, r"(?:chooses to EV|pays|receives) cashout\b.*"),
    ),
    gap=":? +",
    usual_gap=": ",
)
FORMAT = Format("PokerStars", r"PokerStars[ A-Za-z.]{0,30} (?:Hand|Game) #(\d+):", DIALECT.read)

BRANDS = ("CoinPoker", "PokerBros", "Run It Once")
"""Other brands are read too, under whatever name their headers give."""

_BRAND = re.compile(r" *(.*?) (?:Hand|Game) #", re.IGNORECASE)
_EVIDENCE = re.compile(rf"^{DIALECT.deal}|^\*\*\* SUMMARY", re.IGNORECASE | re.MULTILINE)
_SEAT = re.compile(DIALECT.seat, re.IGNORECASE | re.MULTILINE)


def _read_other_brand(draft: Draft, text: str) -> Staged[None]:
    brand, deal = _BRAND.match(text), _EVIDENCE.search(text)
    if not (brand and deal and _SEAT.search(text)):
        raise UnusableError(FOREIGN)
    yield from DIALECT.read(draft, text)
    known = (name for name in BRANDS if brand[1].lower().startswith(name.lower()))
    draft.site = next(known, None) or sys.intern(brand[1])
    draft.fingerprint = fingerprint(text[: deal.start()])  # Converters give many hands one number.


OTHER_BRANDS = Format(
    "",
    r"(?<![^\n])(?!.{0,40}PokerStars|.{0,40}Poker Hand #[a-z]{1,4}_?\d+:) *+"
    r"[a-z0-9][a-z0-9. ]{0,30} (?:Hand|Game) #([\w-]{1,40}):",
    _read_other_brand,
)
