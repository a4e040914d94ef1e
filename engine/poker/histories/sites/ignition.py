"""Ignition, Bovada and Bodog, which name players by their positions and print everyone's cards."""

import re

from ..actions import Act, UnusableError
from ..hand import Draft, first_round
from .formats import Format
from .lines import Dialect
from .wording import AFTERMATH, AMOUNT, BETTING, MONEY, Note

_HERO = "Hero"
_BUTTON = 99
_PLACES = {"small blind": 1, "big blind": 2, "utg": 3, "dealer": _BUTTON}
_PLACES |= {f"utg+{later}": 3 + later for later in range(1, 8)}

_DIALECT = Dialect(
    game=r"\A.*?(HOLDEM|OMAHA.{0,9}|STUD)",
    seat=r"\nSeat (\d{1,5}): (.{0,60}) \([^()\n]{1,30} in chips",
    deal=r"\*\*\* HOLE CARDS \*\*\*",
    end=r"\n\*\*\* ",
    verbs=(
        (Note.DEALT, r"card dealt to a spot \[.*\]"),
        (Act.RAISE_TO, f"raises {AMOUNT}"),  # Early files give only the total.
        *BETTING,
        (Act.FOLD, r"fold|folds & shows \[.*\]"),
        (Act.CALL, f"call {AMOUNT}"),
        (Act.RAISE, f"bets chip info {AMOUNT}"),
        (Act.RAISE_TO, rf"all-in\(raise(?:-\w+)?\) {MONEY} to {AMOUNT}"),
        (Act.RAISE, rf"all-in\(raise(?:-\w+)?\) {AMOUNT}"),
        (Act.ALL_IN, f"all-in {AMOUNT}"),
        (Act.SMALL, f"(?:ante/)?small blind {AMOUNT}"),
        (Act.BIG, f"big blind(?:/bring in)? {AMOUNT}"),
        (Act.DEAD, f"ante chip {AMOUNT}"),
        (Act.POST, f"posts (?:dead )?chip {AMOUNT}"),
        (Note.DEALT, r"does not show\b.*"),
        (Note.SHOWS, r"showdown\b.*"),
        (Note.RETURNED, f"return uncalled portion of bet {AMOUNT}"),
        (Note.WINS, f"hand result(?:-side pot)? {AMOUNT}"),
        (
            Note.REMARK,
            r"(?:set dealer|draw for dealer|table (?:enter|leave|deposit)|ranking|prize|bounty"
            r"|rebuyin|addon)\b.*|(?:leave|enter)\(auto\)|(?:seat )?(?:sit (?:out|down)|stand"
            r"|re-join)",
        ),
        *AFTERMATH,
    ),
    gap=" +: +",
    usual_gap=" : ",
    reveal=".*",
)
_ME = re.compile(r" +\[ME\]", re.IGNORECASE)
_HERO_SEAT = re.compile(r"^Seat \d+: (.{1,30}?) +\[ME\]", re.IGNORECASE | re.MULTILINE)
_SHOWDOWN = re.compile(r"^(.{1,30}?) +: +Showdown", re.IGNORECASE | re.MULTILINE)
_CAUSE = re.compile(r" ?\((?:timeout|auth|disconnect|blind disconnected)\)", re.IGNORECASE)


def _read(hand_id: str, text: str, preamble: str, any_game: bool) -> Draft:
    hero = _HERO_SEAT.search(text)
    text = _CAUSE.sub("", _ME.sub("", text))
    draft = _DIALECT.read(hand_id, text, preamble, any_game)
    draft.anonymous = True
    draft.site = text[: text.index(" ")].partition(".")[0].capitalize()
    draft.showed.update(_SHOWDOWN.findall(text))
    if not _PLACES.keys() >= {name.lower() for name in draft.seats}:
        raise UnusableError("the seats cannot be read")
    # Tournaments number their entrants and not their seats, so the names give the order.
    draft.seats = {name: _PLACES[name.lower()] for name in draft.seats}
    draft.button = _BUTTON
    for place, (name, act, amount) in enumerate(draft.actions):
        if act is Act.POST and name.lower() == "big blind":
            draft.actions[place] = name, Act.BIG, amount
    draft.actions = first_round(draft.actions)  # Early files mark no streets.
    if hero:
        _name_the_hero(draft, hero[1])
    return draft


def _name_the_hero(draft: Draft, position: str) -> None:
    """One name for the hero in every position, so that their hands are counted together."""

    def named(name: str) -> str:
        return _HERO if name == position else name

    draft.hero, draft.aliases = _HERO, {position: _HERO}
    draft.seats = {named(name): seat for name, seat in draft.seats.items()}
    draft.cards = {named(name): cards for name, cards in draft.cards.items()}
    draft.actions = [(named(name), act, amount) for name, act, amount in draft.actions]
    draft.showed = set(map(named, draft.showed))


BRANDS = ("Ignition", "Bovada", "Bodog")
FORMAT = Format(BRANDS[0], rf"(?:{'|'.join(BRANDS)})(?:\.\w{{2,3}})? Hand #(\d+)", _read)
