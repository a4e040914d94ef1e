"""The Open Hand History standard: a JSON object for each hand, under the key `ohh`."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from ...basics.cards import CARD
from ..actions import DAMAGED_FIELDS, NOT_UNDERSTOOD, OTHER_GAME, Act, UnusableError, fingerprint
from ..amounts import TOURNAMENT_CHIPS, Bet, Statement, exact, time_in
from ..draft import Dealing
from ..hand import Draft
from .formats import Format, card, variant_in, whole_hand
from .wording import Kind, Note

_KINDS: dict[str, Kind] = {
    "dealt cards": Note.DEALT,
    "dealt card": Note.DEALT,
    "shows cards": Note.SHOWS,
    "mucks cards": Note.SHOWS,
    "post ante": Act.DEAD,
    "post dead": Act.DEAD,
    "post sb": Act.SMALL,
    "post bb": Act.BIG,
    "post extra blind": Act.POST,
    "straddle": Act.STRADDLE,
    "fold": Act.FOLD,
    "check": Act.CHECK,
    "call": Act.CALL,
    "bet": Act.RAISE,
    "raise": Act.RAISE,
    "added to pot": Act.DEAD,
    "payout": Note.REMARK,  # The pots give it again.
    "added chips": Note.REMARK,
    "sits down": Note.REMARK,
    "stands up": Note.REMARK,
}
_DAMAGE = (LookupError, ValueError, TypeError, AttributeError, RecursionError)
_STREETS = ("preflop", "flop", "turn", "river", "showdown")
_CARD = re.compile(CARD, re.IGNORECASE | re.ASCII)


def _read(_: str, text: str, preamble: str, any_game: bool) -> Draft:
    draft = Draft("", {})
    try:
        hand = json.JSONDecoder(parse_float=_number).raw_decode(text, text.index("{"))[0]
        draft.id = str(hand["game_number"])
        draft.variant = variant_in(hand["game_type"], any_game)
        _play(draft, hand)
        draft.statement = partial(_statement, hand)
    except UnusableError as error:
        raise UnusableError(str(error), draft.id) from error
    except _DAMAGE as error:
        raise UnusableError(DAMAGED_FIELDS, draft.id) from error
    return draft


def _number(text: str) -> float:
    """Some converters write seats and hands' numbers as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _play(draft: Draft, hand: dict[str, Any]) -> None:
    names = {player["id"]: str(player["name"]) for player in hand["players"]}
    draft.seats = {names[player["id"]]: int(str(player["seat"])) for player in hand["players"]}
    if len(draft.seats) < len(hand["players"]):
        raise UnusableError("the seats cannot be read")
    draft.button = int(str(hand.get("dealer_seat") or 0))
    draft.hero = names.get(hand.get("hero_player_id"))
    where = ("site_name", "table_name", "start_date_utc")
    draft.fingerprint = fingerprint(*(str(hand.get(key)) for key in where))
    for betting in hand["rounds"]:
        street = _STREETS.index(betting["street"].lower())
        for action in _in_order(betting):
            kind = _KINDS.get(action["action"].lower())
            if kind is None:
                raise UnusableError(NOT_UNDERSTOOD)
            if isinstance(kind, Act) and street == 0:
                draft.actions.append((names[action["player_id"]], kind, str(action.get("amount"))))
            if cards := action.get("cards"):
                _note_cards(draft, names[action["player_id"]], cards, shown=kind is not Note.DEALT)
    if not draft.actions:
        raise UnusableError("no action can be read")


def _in_order(betting: dict[str, Any]) -> list[dict[str, Any]]:
    return sorted(betting["actions"], key=lambda action: action.get("action_number", 0))


def _statement(hand: dict[str, Any]) -> Statement:
    """Programs write a raise as what it adds or as its total, so the pot has to settle which."""
    try:
        names = {player["id"]: str(player["name"]) for player in hand["players"]}
        stacks = {names[p["id"]]: exact(p.get("starting_stack") or 0) for p in hand["players"]}
        stated = Statement(stacks, [[]], time=time_in(str(hand.get("start_date_utc"))))
        _add_rounds(stated, hand["rounds"], names)
        _add_pots(stated, hand.get("pots") or [], names)
    except _DAMAGE as error:
        raise UnusableError(DAMAGED_FIELDS) from error
    code = str(hand.get("currency"))
    stated.unit = code if re.fullmatch("[A-Z]{3}", code) else ""
    if hand.get("tournament"):
        stated.unit = TOURNAMENT_CHIPS
    as_totals: list[list[Bet]] = [
        [(name, Act.RAISE_TO if act is Act.RAISE else act, size) for name, act, size in bets]
        for bets in stated.rounds
    ]
    return replace(stated, otherwise=replace(stated, rounds=as_totals))


def _add_rounds(stated: Statement, rounds: list[dict[str, Any]], names: dict[Any, str]) -> None:
    dealing = Dealing(stated)
    for betting in rounds:
        street = _STREETS.index(betting["street"].lower())
        if _STREETS[street] == "showdown":
            continue
        cards = [card(text) for text in betting.get("cards") or () if _CARD.fullmatch(text)]
        bets = stated.rounds[0]
        if street:
            bets = dealing.deal(street, dealing.next_board(street), cards)
        bets += [
            (names[action["player_id"]], kind, exact(action.get("amount") or 0))
            for action in _in_order(betting)
            if isinstance(kind := _KINDS[action["action"].lower()], Act)
        ]
    dealing.finish()


def _add_pots(stated: Statement, pots: list[dict[str, Any]], names: dict[Any, str]) -> None:
    stated.pot = sum(exact(pot["amount"]) for pot in pots)
    stated.fees = sum(exact(pot.get(fee) or 0) for pot in pots for fee in ("rake", "jackpot"))
    stated.won = won = Counter[str]()
    for win in (win for pot in pots for win in pot["player_wins"]):
        if cashed := exact(win.get("cashout_amount") or 0):
            stated.cashed[names[win["player_id"]]] += cashed
        else:
            won[names[win["player_id"]]] += exact(win["win_amount"])


def _note_cards(draft: Draft, name: str, cards: list[str], *, shown: bool) -> None:
    if len(cards) > 2 and not shown and not draft.variant.omaha:
        raise UnusableError(OTHER_GAME)
    if all(map(_CARD.fullmatch, cards)) and (held := whole_hand(cards, draft.variant)):
        draft.cards.setdefault(name, held)
    if shown:
        draft.showed.add(name)


FORMAT = Format("Open Hand History", r'"ohh"\s*:()', _read, ('"ohh"',), lists_seats=False)
