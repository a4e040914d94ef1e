"""The money in a text format's hand: stacks, boards, payouts, the pot and the fees."""

import re
from functools import lru_cache

from ...basics.cards import CARD, plain
from ..actions import DEAD, STREETS
from ..amounts import TOURNAMENT_CHIPS, Money, currency, money, time_in
from ..draft import Bet, Draft, pay
from .formats import numbered
from .wording import FLAGS, WINS, Note

_NUMBER = r"[^\d\n|]{0,6}+(\d(?:[\d.,' \u00a0\u202f]*\d)?)"
STREET = re.compile(
    r"(?:\*+ ?(?:Dealing )?)?(?:(first|second|third) )?(flop|turn|river)\b(?: \((second))?"
    # Cards follow, perhaps with signs for suits. They do not in: River Rat [observer] said, "gl"
    r"(?=[^\[]*\[ *(?:(?:10|[2-9TJQKA])(?:[cdhs]\b|[^ -~])|\]))",
    FLAGS,
)
_RUNS = {"first": 0, "second": 1, "third": 2}
_CARD = re.compile(rf"\b{CARD}\b", FLAGS)
_BOARD = re.compile(r"\nBoard:? \[.*", FLAGS)
_EVERY_BOARD = re.compile(r"\n(?:\w+ )?Board:? (\[.*)", FLAGS)
_STAKES = re.compile(rf"\((?:big blind|[^\d\n()]{{0,3}}\d[\d.,]* ?/){_NUMBER}", FLAGS)
_UNCALLED = re.compile(rf"\nUncalled bet{_NUMBER}(.*)", FLAGS)
_ADDED = re.compile(
    r"\n(?:(?:Cash Drop|Escape) to Pot ?: total|STP added:|(?P<splash>(?:Mega )?Splash dropped))"
    + _NUMBER,
    FLAGS,
)
"""What GGPoker, Winamax, Run It Once and CoinPoker put in a pot."""

_TOTALS = re.compile(rf"\n(?:(?:Total pot|Pot:){_NUMBER}(k?)|Main Pot:)(.*)", FLAGS)
_COLLECTS = re.compile(rf"(?:Collects:|, collected|cards\..* wins){_NUMBER}", FLAGS)
_SUMMED_UP = re.compile(rf"\b(?:won|collected){_NUMBER}", FLAGS)
# These are sought in text that is in small letters, which is far quicker than ignoring case.
_FEE = re.compile(f"(?:rake|jackpot|bingo|fortune|tax|fee){_NUMBER}|no rake", re.ASCII)
_ANY_WINNINGS = re.compile(f"(?:won|collected){_NUMBER}")
_TOURNAMENT = re.compile(r"tourn(?:ament|ey)|trny:|buy-in|, table \d+ \(")
_FIXED_LIMIT = re.compile(
    r"limit(?:(?<=em limit)|(?<=omaha limit)|(?<=hi/lo limit))\b|fix(?<!\w...)(?:ed)?[ -]?limit"
    r"|fl (?<!\w...)(?:texas|omaha)|texas hold(?<=\d [a-z]{3} texas hold)"
)
"""The last is PartyPoker's older header, which has NL or PL after its stakes in any other game.
Each starts with a word and then looks behind it, which makes the search several times quicker."""
_TABLE_NAME = re.compile(r"\ntable '.*'")
_LEVEL_LINE = "\ntrny:"  # PartyPoker's, which may come after the seats
_PLAY_MONEY = re.compile(r"play money|practice play")


def read_header(draft: Draft, header: str, table: str, blind: str, stack: str) -> None:
    """Note the time, the stakes and the unit, whose sign may be only on a blind or a stack."""
    draft.time, lowered = time_in(header), header.lower()
    draft.fixed_limit = bool(_FIXED_LIMIT.search(lowered.partition("\ntable")[0]))
    if draft.preflop[0][1] is DEAD and (stakes := _STAKES.search(header)):
        draft.big_blind = money(stakes[1])
    named = _TOURNAMENT.search(lowered) and _TOURNAMENT.search(_TABLE_NAME.sub("", lowered))
    if named or _LEVEL_LINE in table.lower():
        draft.unit = TOURNAMENT_CHIPS
    elif not _PLAY_MONEY.search(lowered):
        draft.unit = currency(header.partition("\nTable")[0], blind) or currency("", stack)


def deal(draft: Draft, heading: re.Match[str]) -> list[Bet]:
    """Deal the street that a line heads, and return the list for the bets under it."""
    street, line = STREETS.index(heading[2].lower()), heading.string
    board = _RUNS[(heading[1] or heading[3] or "first").lower()] or draft.next_board(street)
    # Only the cards before the last bracket tell whether a further board has a flop of its own.
    return draft.deal(street, board, _cards_in(line if board else line[line.rindex("[") :]))


def read_note(draft: Draft, name: str, kind: Note, said: str) -> None:
    """Note any money in a line about a player that is not a bet."""
    if kind is WINS:
        pay(draft.won, name, money(said))
    elif kind is Note.RETURNED:
        draft.returned += money(said)
    elif kind is Note.CASHES_OUT:
        pay(draft.cashed, name, -money(said) if "pays" in said.lower() else money(said))
    elif kind is Note.BOUNTY:
        paid = said.lstrip(": ").lower().startswith("paid")
        pay(draft.bounties, name, -money(said) if paid else money(said))
    elif kind is Note.SHOWS and (collects := _COLLECTS.search(said)):
        pay(draft.cashed if name in draft.cashed else draft.won, name, money(collects[1]))


def read_totals(draft: Draft, table: str, ending: str) -> None:
    """Note what the lines about the table say, and any winner whom only the `ending` names."""
    # A site that prints the betting under each of two boards also returns the bet twice.
    for amount, _ in set(_UNCALLED.findall(table)):
        draft.returned += money(amount)
    for splash, amount in _ADDED.findall(table):
        draft.added, draft.pays_added_apart = draft.added + money(amount), bool(splash)
    if totals := _TOTALS.search(table):
        pot, in_thousands, rest = totals.groups()
        if pot and not in_thousands:  # A pot in thousands has been rounded.
            draft.pot = money(pot)
        draft.fees = _fees_in(rest)
    if not draft.boards and (board := _BOARD.search(table)) and (cards := _cards_in(board[0])):
        draft.boards, draft.marks_streets = [cards], False
    if len(draft.boards) == 1 and len(summed_up := _EVERY_BOARD.findall(table)) > 1:
        # The second board was dealt under headings that are not known.
        boards = list(map(_cards_in, dict.fromkeys(summed_up)))
        if all(len(board) == len(draft.boards[0]) for board in boards):
            draft.boards = boards
    if not draft.won and _ANY_WINNINGS.search(ending.lower()):
        _read_summary(draft, ending)


@lru_cache(maxsize=1024)
def _fees_in(text: str) -> Money | None:
    fees = _FEE.findall(text.lower())
    return sum(map(money, fees)) if fees else None


@lru_cache(maxsize=1024)
def _cards_in(line: str) -> bytes:
    return numbered(_CARD.findall(plain(line)))


def _read_summary(draft: Draft, text: str) -> None:
    """Some sites name the winner of an uncontested pot only where they sum up the seats."""
    names = sorted(draft.stacks, key=len, reverse=True)
    for line in text.split("\n"):
        seat, _, rest = line.partition(": ")
        if seat.lower().startswith("seat") and "not awarded" not in rest:
            name = next(filter(rest.startswith, names), None)
            if name and (amounts := _SUMMED_UP.findall(rest, len(name))):
                pay(draft.won, name, sum(map(money, amounts)))
