"""iPoker's XML.

Each `<game>` element is parsed alone. A document type cannot be declared inside an element, so no
entity is ever defined, expanded or fetched; and one damaged game costs no other.
"""

import re
from html import unescape
from xml.etree.ElementTree import Element, ParseError, fromstring

from ...basics.cards import RANK
from ..actions import FORCED, RIVER, Act
from ..amounts import TOURNAMENT_CHIPS, currency, money, time_in
from ..draft import Bet, Draft
from ..skipping import NO_ACTION, NOT_UNDERSTOOD, OTHER_GAME, UnusableError
from .formats import Format, numbered, variant_in
from .tournament_lines import named_tournament

_ACTS = {
    **{"0": Act.FOLD, "1": Act.SMALL, "2": Act.BIG, "3": Act.CALL, "4": Act.CHECK},
    **{"5": Act.RAISE, "6": Act.RAISE, "7": Act.ALL_IN, "15": Act.DEAD, "23": Act.RAISE_TO},
}
_SITTING_OUT_OR_IN = ("8", "9")
_CARD = re.compile(f"([CDHS])({RANK})")
_GAME, _HERO, _TOURNAMENT_NAME, _TOURNAMENT_CODE = (
    re.compile(f"<{tag}>([^<]{{0,200}})")
    for tag in ("gametype", "nickname", "tournamentname", "tournamentcode")
)
_NUMBER_IN_TABLE_NAME = re.compile(r"<tablename>[^<]{0,200}?(?:, |\(#)(\d{6,20})")
_CURRENCY = re.compile("<(?:table)?currency>([A-Z]{3})<")
_FIXED_LIMIT = re.compile(r"\b(?:F?L|LH)\b")
_LIMIT_HOLDEM = re.compile(r"^LH\b")
_ONLY_A_LIMIT = re.compile(r" *(?:PL|NL|FL|L)\b(?:[^a-z]|\b[a-z]{3}\b)*", re.IGNORECASE)
_OMAHA_POCKET = re.compile(r"Pocket[^>]{0,200}>\s*\w+(?: +\w+){3,5}\s*<")
_AFTER_PREFLOP = re.compile(r"<round no=\"2\">(?!(?s:.*)<round no=\"[01]\")")
_DAMAGED = "its XML is damaged"
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)")


def _read(draft: Draft, text: str) -> None:
    session = draft.preamble
    draft.variant = variant_in(_game_name(text, session))
    draft.fixed_limit = bool((named := _GAME.search(session)) and _FIXED_LIMIT.search(named[1]))
    try:
        game = _parsed(draft, text)
        players = [seat.attrib for seat in game.iter("player")]
        draft.seats = {seat["name"]: float(seat["seat"]) for seat in players}
        for betting in sorted(game.iter("round"), key=lambda each: each.get("no", "")):
            _read_round(draft, betting)
    except (ParseError, KeyError, ValueError) as error:
        raise UnusableError(_DAMAGED) from error
    if not draft.preflop:
        raise UnusableError(NO_ACTION)
    if (hero := _HERO.search(session)) and unescape(hero[1]) in draft.seats:
        draft.hero = unescape(hero[1])
    draft.showed = draft.cards.keys() - {draft.hero}
    draft.time, draft.pays_uncalled = time_in(game.findtext("general/startdate", "")), True
    for seat in players:
        if "chips" not in seat or "win" not in seat:
            draft.fault = _DAMAGED
        draft.stacks[seat["name"]] = money(seat.get("chips", ""))
        if won := money(seat.get("win", "")):
            draft.won[seat["name"]] = won
    if "<tournament" in session:
        number = _TOURNAMENT_CODE.search(session) or _NUMBER_IN_TABLE_NAME.search(session)
        name = _TOURNAMENT_NAME.search(session)
        draft.unit = TOURNAMENT_CHIPS
        draft.tournament = named_tournament(number[1] if number else "", name[1] if name else "")
    elif "<mode>fun" not in session:
        code = _CURRENCY.search(session)
        draft.unit = currency("", players[0].get("chips", "")) or (code[1] if code else "")


def _game_name(text: str, session: str) -> str:
    """Omaha with five or six cards is named only by its limit, so the cards dealt have to tell."""
    name = game_type[1] if (game_type := _GAME.search(session)) else "LH"
    if _ONLY_A_LIMIT.fullmatch(name) and _OMAHA_POCKET.search(text):
        return "Omaha"
    return _LIMIT_HOLDEM.sub("Holdem", name)


def _parsed(draft: Draft, text: str) -> Element:
    """A game's element. One that is damaged after its first round still counts for statistics."""
    text = _BARE_AMPERSAND.sub("&amp;", text.partition("</game>")[0])
    try:
        return fromstring(text + "</game>")
    except ParseError:
        draft.fault = _DAMAGED
        return fromstring(_AFTER_PREFLOP.split(text, 1)[0] + "</game>")


def _read_round(draft: Draft, betting: Element) -> None:
    """Rounds 0 and 1 are the blinds and the betting before the flop."""
    if betting.get("no") in ("0", "1"):
        draft.preflop += _bets(betting)
        if any(name not in draft.seats for name, _, _ in draft.preflop):
            raise UnusableError("a player who acts has no seat")
        _note_pockets(draft, betting)
        return
    try:
        if 0 < (street := int(betting.attrib["no"]) - 1) <= RIVER:
            texts = [each.text for each in betting.findall("cards") if each.get("type") != "Pocket"]
            for text in texts or [""]:
                bets = draft.deal(street, draft.next_board(street), _cards(text))
            bets += _bets(betting)
    except (KeyError, ValueError, UnusableError) as error:
        draft.fault = draft.fault or (str(error) if type(error) is UnusableError else _DAMAGED)


def _bets(betting: Element) -> list[Bet]:
    """A round's bets. The file groups them by player, so only their numbers give the order."""
    dealt = betting.get("no") != "0"
    in_order = {int(action.attrib["no"]): action.attrib for action in betting.findall("action")}
    bets: list[Bet] = []
    for _, action in sorted(in_order.items()):
        if act := _ACTS.get(action["type"]):
            if dealt or act in FORCED:
                bets.append((action["player"], act, money(action.get("sum", ""))))
            elif act is Act.ALL_IN:
                bets.append((action["player"], Act.POST, money(action.get("sum", ""))))
        elif action["type"] not in _SITTING_OUT_OR_IN:
            raise UnusableError(NOT_UNDERSTOOD)
    return bets


def _cards(text: str | None) -> bytes:
    return numbered(rank + suit for suit, rank in _CARD.findall((text or "").upper()))


def _note_pockets(draft: Draft, betting: Element) -> None:
    for pocket in betting.findall("cards"):
        if pocket.text and pocket.text != "X X":
            if len(pocket.text.split()) > 2 and not draft.variant.omaha:
                raise UnusableError(OTHER_GAME)
            held = _cards(pocket.text)
            if draft.is_whole_hand(held) and pocket.get("player") in draft.seats:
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
