"""iPoker's XML.

Each `<game>` element is parsed alone. A document type cannot be declared inside an element, so no
entity is ever defined, expanded or fetched; and one damaged game costs no other.
"""

import re
from collections import Counter
from functools import partial
from html import unescape
from xml.etree.ElementTree import Element, ParseError, fromstring

from ...basics.cards import RANK
from ..actions import FORCED, NOT_UNDERSTOOD, OTHER_GAME, Act, Action, UnusableError
from ..amounts import TOURNAMENT_CHIPS, Bet, Statement, currency, money, time_in
from ..draft import Dealing
from ..hand import Draft
from .formats import Format, card, variant_in, whole_hand

_ACTS = {
    **{"0": Act.FOLD, "1": Act.SMALL, "2": Act.BIG, "3": Act.CALL, "4": Act.CHECK},
    **{"5": Act.RAISE, "6": Act.RAISE, "7": Act.ALL_IN, "15": Act.DEAD, "23": Act.RAISE_TO},
}
_SITTING_OUT_OR_IN = ("8", "9")
_CARD = re.compile(f"([CDHS])({RANK})")
_GAME, _HERO = (re.compile(f"<{tag}>([^<]{{0,200}})") for tag in ("gametype", "nickname"))
_CURRENCY = re.compile("<(?:table)?currency>([A-Z]{3})<")
_LAST_ROUND = 4
_LIMIT_HOLDEM = re.compile(r"^LH\b")
_ONLY_A_LIMIT = re.compile(r" *(?:PL|NL|FL|L)\b(?:[^a-z]|\b[a-z]{3}\b)*", re.IGNORECASE)
_OMAHA_POCKET = re.compile(r"Pocket[^>]{0,200}>\s*\w+(?: +\w+){3,5}\s*<")
_AFTER_PREFLOP = re.compile(r"<(?:/game>|round no=\"2\">(?!(?s:.*)<round no=\"[01]\"))")
_DAMAGED = "its XML is damaged"
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")


def _read(hand_id: str, text: str, preamble: str, any_game: bool) -> Draft:
    variant = variant_in(_game_name(text, preamble), any_game)
    try:
        end = _AFTER_PREFLOP.search(text)
        game = _parsed(text[: end.start() if end else None])
        seats = {seat.attrib["name"]: float(seat.attrib["seat"]) for seat in game.iter("player")}
        draft = Draft(
            hand_id, seats, statement=partial(_statement, text, preamble), variant=variant
        )
        for betting in game.iter("round"):
            if betting.get("no") in ("0", "1"):
                _read_round(draft, betting)
    except (ParseError, KeyError, ValueError) as error:
        raise UnusableError(_DAMAGED) from error
    if not draft.actions:
        raise UnusableError("no action can be read")
    if (hero := _HERO.search(preamble)) and unescape(hero[1]) in seats:
        draft.hero = unescape(hero[1])
    draft.showed = draft.cards.keys() - {draft.hero}
    return draft


def _game_name(text: str, preamble: str) -> str:
    """Omaha with five or six cards is named only by its limit, so the cards dealt have to tell."""
    name = game_type[1] if (game_type := _GAME.search(preamble)) else "LH"
    if _ONLY_A_LIMIT.fullmatch(name) and _OMAHA_POCKET.search(text):
        return "Omaha"
    return _LIMIT_HOLDEM.sub("Holdem", name)


def _parsed(unclosed: str) -> Element:
    return fromstring(_BARE_AMPERSAND.sub("&amp;", unclosed) + "</game>")


def _actions(betting: Element) -> list[Action]:
    """A round's actions. The file groups them by player, so only their numbers give the order."""
    dealt = betting.get("no") != "0"
    numbered = {int(action.attrib["no"]): action.attrib for action in betting.findall("action")}
    actions: list[Action] = []
    for _, action in sorted(numbered.items()):
        if act := _ACTS.get(action["type"]):
            if dealt or act in FORCED:
                actions.append((action["player"], act, action.get("sum", "")))
            elif act is Act.ALL_IN:
                actions.append((action["player"], Act.POST, action.get("sum", "")))
        elif action["type"] not in _SITTING_OUT_OR_IN:
            raise UnusableError(NOT_UNDERSTOOD)
    return actions


def _cards(text: str | None) -> list[str]:
    return [rank + suit.lower() for suit, rank in _CARD.findall((text or "").upper())]


def _statement(text: str, preamble: str) -> Statement:
    try:
        game = _parsed(text.partition("</game>")[0])
        seats = {seat.attrib["name"]: seat.attrib for seat in game.iter("player")}
        stacks = {name: money(seat["chips"]) for name, seat in seats.items()}
        won = Counter({name: money(seat["win"]) for name, seat in seats.items()})
        stated = Statement(stacks, [[]], won=+won, pays_uncalled=True)
        dealing = Dealing(stated)
        for betting in sorted(game.iter("round"), key=lambda betting: int(betting.attrib["no"])):
            bets: list[Bet] = [(name, act, money(sum_)) for name, act, sum_ in _actions(betting)]
            if (number := int(betting.attrib["no"])) <= 1:
                stated.rounds[0] += bets
            elif number <= _LAST_ROUND:
                _deal(dealing, number - 1, betting).extend(bets)
        dealing.finish()
    except (ParseError, KeyError, ValueError) as error:
        raise UnusableError(_DAMAGED) from error
    stated.time = time_in(game.findtext("general/startdate", ""))
    if "<tournament" in preamble:
        stated.unit = TOURNAMENT_CHIPS
    elif "<mode>fun" not in preamble:
        code, chips = _CURRENCY.search(preamble), next(iter(seats.values()))["chips"]
        stated.unit = currency("", chips) or (code[1] if code else "")
    return stated


def _deal(dealing: Dealing, street: int, betting: Element) -> list[Bet]:
    """Deal a round's cards to each of its boards, and return the list for its bets."""
    texts = [each.text for each in betting.findall("cards") if each.get("type") != "Pocket"]
    for text in texts or [""]:
        bets = dealing.deal(street, dealing.next_board(street), list(map(card, _cards(text))))
    return bets


def _read_round(draft: Draft, betting: Element) -> None:
    draft.actions += _actions(betting)
    if any(name not in draft.seats for name, _, _ in draft.actions):
        raise UnusableError("a player who acts has no seat")
    for pocket in betting.findall("cards"):
        if pocket.text and pocket.text != "X X":
            if len(pocket.text.split()) > 2 and not draft.variant.omaha:
                raise UnusableError(OTHER_GAME)
            held = whole_hand(_cards(pocket.text), draft.variant)
            if held and pocket.get("player") in draft.seats:
                draft.cards[pocket.attrib["player"]] = held


FORMAT = Format(
    "iPoker",
    r"<game [^>]{0,100}?gamecode=[\"'](\w+)",
    _read,
    ("<game ", "<session"),
    preamble=r"<session\b",
    preamble_lasts=True,
    lists_seats=False,
)
