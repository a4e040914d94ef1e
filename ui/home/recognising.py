"""Telling what pasted text is. Each game's own reader has to accept it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

from engine import DataError, InputError, catan, poker, tcg
from engine.dice import read_expression, split_expressions
from engine.poker.basics import GAMES
from engine.poker.omaha import read_omaha_range
from engine.scrabble import RACK, read_position
from engine.tennis import TOUR, fitting_format
from engine.text import visible
from engine.yahtzee import read_roll

from ..games.cards.moving import marks_on
from ..inputs.link_format import Query, query_for
from ..inputs.links import all_stores
from ..shell.catalogue import PAGE_OF_GAME

_VERSUS = re.compile(r"\s(?:vs?\.?|versus|against)\s", re.IGNORECASE)
_BOARD = re.compile(r"\s(?:on|board|flop)\b:?", re.IGNORECASE)
_OMAHA_PATTERN = re.compile(r"[2-9TJQKA]{1,3}[x*]{2,4}", re.IGNORECASE)
_MOST_PLAYERS, _OMAHA_CARDS = 9, range(4, 7)
_BOARD_CARDS = (3, 4, 5)
_LONGEST = 50_000  # Longer text can only be hand histories, and its start is enough to tell.


class Reading(NamedTuple):
    """One thing that the text could be, and the page and query that answer it."""

    label: str
    page: str
    query: Query


def readings(text: str) -> list[Reading]:
    """Every way in which the text can be read."""
    is_long = len(text) > _LONGEST
    text, found = visible(text[:_LONGEST]).strip(), list[Reading]()
    with suppress(InputError):
        histories = poker.read_histories(text)
        if histories.hands or any(hand.id for hand in histories.skipped):
            return [Reading("Review these hands", "hand_review", {})]
    if is_long:
        return []
    for reader in (_deck, _poker, _dice, _yahtzee, _catan, _tennis):
        with suppress(InputError, DataError):
            found += list(reader(text))
    with suppress(InputError):  # Most short words could be racks, so part of one is a last resort.
        tiles = read_position(text, "").held.sum()
        if (tiles == RACK or (tiles > 1 and not found)) and not _VERSUS.search(f"{text} "):
            found.append(_on("scrabble", "The best leave from this Scrabble rack", rack=text))
    return found


def _on(page: str, label: str, **values: object) -> Reading:
    fields = import_module(f"..games.{page}.fields", __package__).FIELDS
    return Reading(label, page, query_for(fields, **values))


def _deck(text: str) -> Iterator[Reading]:
    if game := tcg.game_of_paste(text):
        marks = marks_on(all_stores().get(page := PAGE_OF_GAME[game]))
        yield _on(page, "The odds for this deck list", list=text, **marks)


def _poker(text: str) -> Iterator[Reading]:
    held, *after = _BOARD.split(" ".join(text.split()), 1)
    board, hands = "".join(after).strip(), [hand.strip() for hand in _VERSUS.split(held)]
    if not board:
        hands[-1], board = _before_a_board(hands)
        held = hands[0] if len(hands) == 1 else held
    dealt = len(poker.parse_cards(board))
    seats = {f"p{seat}": hand for seat, hand in enumerate(hands[:_MOST_PLAYERS], start=1)}
    if len(hands) > _MOST_PLAYERS or dealt not in (0, *_BOARD_CARDS):
        return
    if len(hands) == 1 and not board and _cards_in(held) in _OMAHA_CARDS:
        yield from _two_cards_and_more(held)
    if any(_cards_in(hand) in _OMAHA_CARDS or _OMAHA_PATTERN.match(hand) for hand in hands):
        for hand in hands:
            read_omaha_range(hand, GAMES["omaha"])
        label = "these Omaha hands" if len(hands) > 1 else "this Omaha hand"
        yield _on("equity", f"The equity of {label}", game="omaha", board=board, **seats)
        return
    first, *rest = map(poker.parse_range, hands)
    if not rest and _cards_in(held) == 2 and dealt in (3, 4):
        yield _on("outs", "This hand's outs", hand=held, board=board)
    elif (
        not rest and not board and (_cards_in(held) == 2 or re.fullmatch(r"(\w)\1|\w\w[so]", held))
    ):
        yield _on("starting_hands", "How this starting hand ranks", hand=held)
    elif not rest and first.combos:
        yield _on("ranges", "What this poker range holds", range=held, board=board)
    if rest or _cards_in(held) == 2:
        label = "The equity of these hands" if rest else "Its equity against a random hand"
        yield _on("equity", label, board=board, **seats)


def _before_a_board(hands: list[str]) -> tuple[str, str]:
    """The last hand, and any board that follows it with no word between, as in QQ Qh7h2c."""
    first, words = hands[0], hands[-1].replace("|", " ").split()
    size = _cards_in(first) or (min(_OMAHA_CARDS) if _OMAHA_PATTERN.match(first) else 2)
    sizes = (0, size) if len(hands) > 1 else (0,)  # One hand and more cards may be an Omaha hand.
    for place in range(max(1, len(words) - max(_BOARD_CARDS)), len(words)):
        hand, board = " ".join(words[:place]).rstrip(" ,/:"), " ".join(words[place:])
        more_combos = not _cards_in(hand) and all(_cards_in(word) == 2 for word in words[place:])
        if _cards_in(board) in _BOARD_CARDS and _cards_in(hand) in sizes and not more_combos:
            return hand, board
    return hands[-1], ""


def _two_cards_and_more(text: str) -> Iterator[Reading]:
    """Four to six cards with a space after the second may be Hold'em, as in AhKh QsQd."""
    own, _, rest = text.partition(" ")
    if _cards_in(own) != 2:
        return
    if _cards_in(rest) == 2:
        yield _on("equity", "The equity of two Hold'em hands", p1=own, p2=rest)
    else:
        yield _on("outs", "The outs of a Hold'em hand on a board", hand=own, board=rest)


def _cards_in(text: str) -> int:
    with suppress(InputError):
        return 0 if "," in text else len(poker.parse_cards(text))
    return 0


def _dice(text: str) -> Iterator[Reading]:
    text = "; ".join(text.splitlines())
    totals = [read_expression(each).total for each in split_expressions(text)]
    if any(total.terms for total in totals):
        yield _on("dice", "The totals of these dice", roll=text)


def _yahtzee(text: str) -> Iterator[Reading]:
    read_roll(text)
    yield _on("yahtzee", "The best move for this Yahtzee roll", dice=text)


def _catan(text: str) -> Iterator[Reading]:
    if re.search(r"(?i)settlement|city|^[0-9]+[-/][0-9]+[-/][0-9]", text) and catan.production(
        text
    ):
        yield _on("catan", "What these Catan buildings produce", a=text)


def _tennis(text: str) -> Iterator[Reading]:
    if re.search(r"[0-9][-–:/][0-9]", text) and (code := fitting_format(text, TOUR)):
        yield _on("tennis", "Who wins from this tennis score", score=text, format=code)
