"""The Open Hand History standard: a JSON object for each hand, under the key `ohh`."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...basics.cards import CARD
from ..actions import RIVER, STREETS, Act
from ..amounts import ONE, TOURNAMENT_CHIPS, exact, time_in
from ..draft import Bet, Draft, pay
from ..skipping import (
    DAMAGED_FIELDS,
    NO_ACTION,
    NOT_UNDERSTOOD,
    OTHER_GAME,
    UNREAD_SEATS,
    UnusableError,
    fingerprint,
)
from ..tournament import Tournament
from .formats import Format, numbered, variant_in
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
_LONGEST_ID = 30
_STREETS = (*STREETS, "showdown")
_CARD = re.compile(CARD, re.IGNORECASE | re.ASCII)


def _read(draft: Draft, text: str) -> None:
    try:
        hand = json.JSONDecoder(parse_float=_number).raw_decode(text, text.index("{"))[0]
        draft.id = str(hand["game_number"])
        draft.variant = variant_in(hand["game_type"])
        limit = hand.get("bet_limit")
        draft.fixed_limit = isinstance(limit, dict) and limit.get("bet_type") == "FL"
        names = {player["id"]: str(player["name"]) for player in hand["players"]}
        _read_table(draft, hand, names)
        for betting in hand["rounds"]:
            _read_round(draft, betting, names)
    except _DAMAGE as error:
        raise UnusableError(DAMAGED_FIELDS) from error
    if not draft.preflop:
        raise UnusableError(NO_ACTION)
    try:
        _read_pots(draft, hand.get("pots") or [], names)
    except _DAMAGE:
        draft.fault = DAMAGED_FIELDS
    # Programs write a raise as what it adds or as its total, so the pot has to settle which.
    later = [(street, _as_totals(bets)) for street, bets in draft.later]
    draft.otherwise = replace(draft, preflop=_as_totals(draft.preflop), later=later)


def _number(text: str) -> float:
    """Some converters write seats and hands' numbers as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _read_table(draft: Draft, hand: dict[str, Any], names: dict[Any, str]) -> None:
    for player in hand["players"]:
        draft.seats[names[player["id"]]] = int(str(player["seat"]))
        draft.stacks[names[player["id"]]] = exact(player.get("starting_stack") or 0)
    if len(draft.seats) < len(hand["players"]):
        raise UnusableError(UNREAD_SEATS)
    draft.button = int(str(hand.get("dealer_seat") or 0))
    draft.hero = names.get(hand.get("hero_player_id"))
    where = ("site_name", "table_name", "start_date_utc")
    draft.fingerprint = fingerprint(*(str(hand.get(key)) for key in where))
    draft.time, code = time_in(str(hand.get("start_date_utc"))), str(hand.get("currency"))
    if hand.get("tournament"):
        draft.unit = TOURNAMENT_CHIPS
        with suppress(*_DAMAGE):  # The hand can be followed without it.
            _read_tournament(draft, hand.get("tournament_info") or {}, hand["players"])
    elif re.fullmatch("[A-Z]{3}", code):
        draft.unit = code


def _read_tournament(draft: Draft, about: dict[str, Any], players: list[dict[str, Any]]) -> None:
    bounty, flags = about.get("bounty_value_amount") or 0, str(about.get("flags")).lower()
    heads = {str(each["name"]): exact(each.get("player_bounty") or bounty) for each in players}
    draft.heads = heads if any(heads.values()) else {}
    paid = sum(exact(about.get(part) or 0) for part in ("buyin_amount", "bounty_fee_amount"))
    draft.tournament = Tournament(
        id=str(about.get("tournament_number") or "")[:_LONGEST_ID],
        is_knockout=bool(draft.heads) or "bounty" in flags,
        is_progressive="progressive" in flags or len(set(heads.values())) > 1,
        buy_in=paid / ONE if draft.heads else 0.0,
    )


def _read_round(draft: Draft, betting: dict[str, Any], names: dict[Any, str]) -> None:
    street = _STREETS.index(betting["street"].lower())
    bets = [] if street else draft.preflop
    if 0 < street <= RIVER:
        cards = filter(_CARD.fullmatch, map(str, betting.get("cards") or ()))
        bets = draft.deal(street, draft.next_board(street), numbered(cards))
    for action in sorted(betting["actions"], key=lambda each: each.get("action_number", 0)):
        kind = _KINDS.get(action["action"].lower())
        if kind is None:
            raise UnusableError(NOT_UNDERSTOOD)
        if isinstance(kind, Act):
            # After the first round, a bet by nobody at the table spoils only the money.
            name = names.get(action.get("player_id"), "") if street else names[action["player_id"]]
            bets.append((name, kind, exact(action.get("amount") or 0)))
        if held := action.get("cards"):
            _note_cards(draft, names[action["player_id"]], held, shown=kind is not Note.DEALT)


def _as_totals(bets: list[Bet]) -> list[Bet]:
    return [(name, Act.RAISE_TO if act is Act.RAISE else act, size) for name, act, size in bets]


def _read_pots(draft: Draft, pots: list[dict[str, Any]], names: dict[Any, str]) -> None:
    draft.pot = sum(exact(pot["amount"]) for pot in pots)
    draft.fees = sum(exact(pot.get(fee) or 0) for pot in pots for fee in ("rake", "jackpot"))
    for win in (win for pot in pots for win in pot["player_wins"]):
        if cashed := exact(win.get("cashout_amount") or 0):
            pay(draft.cashed, names[win["player_id"]], cashed)
        else:
            pay(draft.won, names[win["player_id"]], exact(win["win_amount"]))


def _note_cards(draft: Draft, name: str, cards: list[str], *, shown: bool) -> None:
    if len(cards) > 2 and not shown and not draft.variant.omaha:
        raise UnusableError(OTHER_GAME)
    if all(map(_CARD.fullmatch, cards)) and draft.is_whole_hand(held := numbered(cards)):
        draft.cards.setdefault(name, held)
    if shown:
        draft.showed.add(name)


FORMAT = Format("Open Hand History", r'"ohh"\s*:()', _read, ('"ohh"',), lists_seats=False)
