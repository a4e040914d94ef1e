"""The money in a text format's hand: stacks, boards, payouts, the pot and the fees."""

import re
from collections import Counter
from collections.abc import Sequence

from ...basics.cards import CARD, Card, plain
from ..actions import Act, Action
from ..amounts import TOURNAMENT_CHIPS, Bet, Statement, currency, money, time_in
from ..draft import Dealing
from .formats import card
from .wording import Line, Note

_FLAGS = re.MULTILINE | re.IGNORECASE | re.ASCII
_NUMBER = r"[^\d\n|]{0,6}(\d(?:[\d.,' \u00a0\u202f]*\d)?)"
_STREET = re.compile(
    r"(?:\*+ ?(?:Dealing )?)?(?:(first|second|third) )?(flop|turn|river)\b(?: \((second))?"
    # Cards follow, perhaps with signs for suits. They do not in: River Rat [observer] said, "gl"
    r"(?=[^\[]*\[ *(?:(?:10|[2-9TJQKA])(?:[cdhs]\b|[^ -~])|\]))",
    _FLAGS,
)
_RUNS = {"first": 0, "second": 1, "third": 2}
_STREETS = {"flop": 1, "turn": 2, "river": 3}
_CARD = re.compile(rf"\b{CARD}\b", _FLAGS)
_BOARD = re.compile(r"\nBoard:? \[.*", _FLAGS)
_EVERY_BOARD = re.compile(r"\n(?:\w+ )?Board:? (\[.*)", _FLAGS)
_STAKES = re.compile(rf"\((?:big blind|[^\d\n()]{{0,3}}\d[\d.,]* ?/){_NUMBER}", _FLAGS)
_UNCALLED = re.compile(rf"\nUncalled bet{_NUMBER}(.*)", _FLAGS)
_ADDED = re.compile(
    r"\n(?:(?:Cash Drop|Escape) to Pot ?: total|STP added:|(?P<splash>(?:Mega )?Splash dropped))"
    + _NUMBER,
    _FLAGS,
)
"""What GGPoker, Winamax, Run It Once and CoinPoker put in a pot."""

_TOTALS = re.compile(rf"\n(?:(?:Total pot|Pot:){_NUMBER}(k?)|Main Pot:)(.*)", _FLAGS)
_FEE = re.compile(rf"(?:Rake|Jackpot|Bingo|Fortune|Tax|Fee){_NUMBER}|No rake", _FLAGS)
_COLLECTS = re.compile(rf"(?:Collects:|, collected|cards\..* wins){_NUMBER}", _FLAGS)
_SUMMED_UP = re.compile(rf"\b(?:won|collected){_NUMBER}", _FLAGS)
# These two are sought in text that is in small letters, which is far quicker than ignoring case.
_TOURNAMENT = re.compile(r"tournament|trny:|tourney|buy-in|, table \d+ \(")
_TABLE_NAME = re.compile(r"\ntable '.*'")
_LEVEL_LINE = "\ntrny:"  # PartyPoker's, which may come after the seats
_PLAY_MONEY = re.compile(r"play money|practice play")


def statement_of(
    text: str, seats: Sequence[re.Match[str]], preflop: Sequence[Action], rest: Sequence[Line]
) -> Statement:
    """A hand's money, from its seats, its bets before the flop, and the rest of its lines."""
    stacks = {seat[2]: money(_stack(seat)) for seat in seats}
    bets: list[Bet] = [(name, act, _amount(act, amount)) for name, act, amount in preflop]
    won: Counter[str] = Counter()
    stated = Statement(stacks, [bets], won=won)
    dealing = Dealing(stated)
    for name, kind, said in rest:
        if type(kind) is Act:
            bets.append((name, kind, money(said)))
        elif kind is Note.TABLE:
            if street := _STREET.match(said):
                bets = _deal(dealing, street, said)
        elif kind is Note.WINS:
            won[name] += money(said)
        elif kind is Note.RETURNED:
            stated.returned += money(said)
        elif kind is Note.CASHES_OUT:
            stated.cashed[name] += -money(said) if "pays" in said.lower() else money(said)
        elif kind is Note.BOUNTY:
            paid = said.lstrip(": ").lower().startswith("paid")
            stated.bounties[name] += -money(said) if paid else money(said)
        elif kind is Note.SHOWS and (collects := _COLLECTS.search(said)):
            (stated.cashed if name in stated.cashed else won)[name] += money(collects[1])
    dealing.finish()
    header, body = text[: seats[0].start()], text[seats[-1].end() :]
    _read_totals(stated, body)
    if not won:
        _read_summary(won, stacks, body)
    stated.time = time_in(header)
    if preflop[0][1] is Act.DEAD and (stakes := _STAKES.search(header)):
        stated.big_blind = money(stakes[1])
    stated.unit = _unit(header, body, preflop[0][2], seats[0])
    return stated


def _stack(seat: re.Match[str]) -> str:
    return seat.string[seat.end(2) : seat.end()].partition(")")[0]


def _unit(header: str, body: str, blind: str, seat: re.Match[str]) -> str:
    """A site may put the currency's sign on the blinds, or only on the stacks."""
    lowered = header.lower()
    if _TOURNAMENT.search(_TABLE_NAME.sub("", lowered)) or _LEVEL_LINE in body.lower():
        return TOURNAMENT_CHIPS
    if _PLAY_MONEY.search(lowered):
        return ""
    return currency(header.partition("\nTable")[0], blind) or currency("", _stack(seat))


def _amount(act: Act, text: str) -> int:
    """A post may be written as its dead part plus its live part."""
    return sum(map(money, text.split("+"))) if "+" in text and act is Act.POST else money(text)


def _cards_in(line: str) -> list[Card]:
    return [card(text) for text in _CARD.findall(plain(line))]


def _deal(dealing: Dealing, heading: re.Match[str], line: str) -> list[Bet]:
    """Deal the street that a line heads, and return the list for the bets under it."""
    street = _STREETS[heading[2].lower()]
    board = _RUNS[(heading[1] or heading[3] or "first").lower()] or dealing.next_board(street)
    # Only the cards before the last bracket tell whether a further board has a flop of its own.
    return dealing.deal(street, board, _cards_in(line if board else line[line.rindex("[") :]))


def _read_totals(stated: Statement, text: str) -> None:
    # A site that prints the betting under each of two boards also returns the bet twice.
    stated.returned += sum(money(amount) for amount, _ in set(_UNCALLED.findall(text)))
    for splash, amount in _ADDED.findall(text):
        stated.added, stated.pays_added_apart = stated.added + money(amount), bool(splash)
    if totals := _TOTALS.search(text):
        pot, in_thousands, rest = totals.groups()
        if pot and not in_thousands:  # A pot in thousands has been rounded.
            stated.pot = money(pot)
        if fees := _FEE.findall(rest):
            stated.fees = sum(map(money, fees))
    if not stated.boards and (board := _BOARD.search(text)) and (cards := _cards_in(board[0])):
        stated.boards, stated.marks_streets = [cards], False
    if len(stated.boards) == 1 and len(summed_up := _EVERY_BOARD.findall(text)) > 1:
        # The second board was dealt under headings that are not known.
        boards = list(map(_cards_in, dict.fromkeys(summed_up)))
        if all(len(board) == len(stated.boards[0]) for board in boards):
            stated.boards = boards


def _read_summary(won: Counter[str], stacks: dict[str, int], text: str) -> None:
    """Some sites name the winner of an uncontested pot only where they sum up the seats."""
    names = sorted(stacks, key=len, reverse=True)
    for line in text.split("\n"):
        seat, _, rest = line.partition(": ")
        if seat.lower().startswith("seat") and "not awarded" not in rest:
            name = next(filter(rest.startswith, names), None)
            if name and (amounts := _SUMMED_UP.findall(rest, len(name))):
                won[name] += sum(map(money, amounts))
