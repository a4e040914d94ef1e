"""The Poker Hand History standard: one hand to a file, or several under `[headings]`.

PHH is TOML. Only the keys that are needed are picked out, since parsing all of it is far slower.
"""

import re
import tomllib
from collections import Counter

from ...basics.cards import CARD
from ...basics.variants import HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK
from ..actions import BOARD_SIZES, RIVER, Act
from ..amounts import Money, currency, exact
from ..draft import MAX_SEATS, Draft
from ..skipping import (
    DAMAGED_FIELDS,
    NOT_UNDERSTOOD,
    UNKNOWN_GAME,
    UNREAD_SEATS,
    UnusableError,
    fingerprint,
)
from .formats import Format, numbered

_STRING = r"""'''(?s:.*?)'''|"{3}(?s:.*?)"{3}|'[^'\n]*'|"(?:[^"\\\n]|\\.)*+\""""
_KEY = re.compile(
    rf"""^[ \t]*+["']?([\w-]++)["']?[ \t]*=[ \t]*"""
    rf"""(\[(?:[^]['"#]++|{_STRING}|#.*)*+\]|{_STRING}|[\w.:+-]+)""",
    re.MULTILINE,
)
_ITEM = re.compile(rf"#.*|({_STRING}|[\w.+-]+)")
_HEADING = r"(?<![^\n])[ \t]*+\[[^]\n,]{1,60}\](?=[ \t]*(?:#.*)?$)"
_SECTION = re.compile(_HEADING, re.MULTILINE)
_CARDS = re.compile(f"(?:{CARD})+")
_CARD = re.compile(CARD)
_GAMES = dict.fromkeys(("NT", "FT", "PT"), HOLDEM) | {
    "PO": OMAHA,
    "FO/8": OMAHA_HI_LO,
    "NS": SHORT_DECK,
}
_VERBS = frozenset({"dh", "db", "f", "cc", "cbr", "sm", ""})


def _items(value: str) -> list[str]:
    return [_unquoted(item) for item in _ITEM.findall(value) if item]


def _unquoted(item: str) -> str:
    if "\\" in item or item.startswith(('"""', "'''")):
        return str(tomllib.loads(f"item = {item}")["item"])
    return item[1:-1] if item[0] in "'\"" else item


def _read(draft: Draft, text: str) -> None:
    """Keys may come in any order, so the preamble has those before the variant."""
    if draft.id not in _GAMES:  # The header that starts a hand is its variant, and no number.
        raise UnusableError(UNKNOWN_GAME)
    draft.variant, draft.fixed_limit = _GAMES[draft.id], draft.id.startswith("F")
    keys = dict(reversed(_KEY.findall(draft.preamble + text)))
    try:
        blinds = [float(blind) for blind in _items(keys["blinds_or_straddles"])]
        given = _items(keys.get("players", "")) or [""] * len(blinds)
        names = [name or f"p{seat}" for seat, name in enumerate(given, start=1)]
        if not 2 <= len(set(names)) == len(names) == len(blinds) <= MAX_SEATS:
            raise UnusableError(UNREAD_SEATS)
        draft.seats = {name: seat for seat, name in enumerate(names, start=1)}
        draft.button, actions = len(names), _items(keys["actions"])
        _Table(draft, keys, blinds).play(actions)
    except (KeyError, IndexError, ValueError) as error:
        raise UnusableError(DAMAGED_FIELDS) from error
    draft.id = "".join(_items(keys.get("hand", "")))
    draft.unit = currency(keys.get("currency", ""), "")
    draft.fingerprint = fingerprint(*names, *actions)
    if len(draft.cards) < len(names):
        draft.fingerprint = fingerprint(
            draft.fingerprint, *map(keys.get, ("table", "starting_stacks"))
        )
        if not draft.id:
            # Two hands can go the same way. Only where each is stored tells them apart.
            place = heading[0] if (heading := _SECTION.match(draft.preamble)) else draft.file
            draft.fingerprint = fingerprint(place, *sorted(keys.items()))


class _Table:
    """Plays out a hand, since PHH gives no amount for a call, and at most the stacks at the end."""

    def __init__(self, draft: Draft, keys: dict[str, str], blinds: list[float]) -> None:
        self._draft, self._keys, self._names = draft, keys, list(draft.seats)
        self._round, self._paid, self._bets = draft.preflop, Counter[str](), Counter[str]()
        # Heads-up, p1 is the big blind.
        posters = self._names[::-1] if len(blinds) == 2 else self._names
        draft.stacks = self._amounts("starting_stacks", self._names)
        for name, ante in self._amounts("antes", posters).items():
            if ante:
                self._put(name, Act.DEAD, ante)
        first = Act.SMALL if blinds[1] > 0 or len(blinds) == 2 else Act.BIG
        acts = (first, Act.BIG, *[Act.STRADDLE] * MAX_SEATS)
        for name, blind, act in zip(posters, blinds, acts, strict=False):
            if blind:  # A negative one is out of turn.
                self._put(name, act if blind > 0 else Act.POST, exact(abs(blind)))

    def play(self, actions: list[str]) -> None:
        """Make each move, and pay the winners if the hand says who they are."""
        draft = self._draft
        players = {f"p{seat}": name for seat, name in enumerate(self._names, start=1)}
        for action in actions:
            who, verb, *rest = action.partition("#")[0].split() or ("", "")
            if verb not in _VERBS:
                raise UnusableError(NOT_UNDERSTOOD)
            if verb == "dh":
                who, *rest = rest
            is_known = verb in ("dh", "sm") and rest and _CARDS.fullmatch(rest[0])
            if is_known and draft.is_whole_hand(held := numbered(_CARD.findall(rest[0]))):
                draft.cards[players[who]] = held
            if verb == "sm":
                draft.showed.add(players[who])
            elif verb == "db":
                self._deal(numbered(_CARD.findall("".join(rest[:1]))))
            elif verb in ("f", "cc", "cbr"):
                self._act(players[who], verb, rest)
        draft.states_payouts = "finishing_stacks" in self._keys and all(draft.stacks.values())
        if draft.states_payouts:
            draft.pays_uncalled = True
            for name, stack in self._amounts("finishing_stacks", self._names).items():
                if won := stack - draft.stacks[name] + self._paid[name]:
                    draft.won[name] = won
                if won < 0:
                    draft.fault = draft.fault or "a player loses more than they bet"

    def _amounts(self, key: str, order: list[str]) -> dict[str, Money]:
        items = [item.removeprefix("-") for item in _items(self._keys.get(key, ""))]
        if len(items) not in (0, len(order)):
            self._draft.fault = DAMAGED_FIELDS
        sizes = (0 if item == "inf" else exact(item) for item in items)
        return dict.fromkeys(order, 0) | dict(zip(order, sizes, strict=False))

    def _deal(self, cards: bytes) -> None:
        draft, board = self._draft, b"".join([*self._draft.boards, cards])
        if len(draft.later) == RIVER or len(board) > BOARD_SIZES[RIVER]:
            draft.fault = draft.fault or "more than one board, which PHH does not tell apart"
        else:
            self._round, draft.boards = [], [board]
            draft.later.append((len(draft.later) + 1, self._round))
        self._bets.clear()

    def _act(self, name: str, verb: str, rest: list[str]) -> None:
        if verb == "cbr":
            self._put(name, Act.RAISE, exact(rest[0]) - self._bets[name])
        elif verb == "cc" and (owed := max(self._bets.values(), default=0) - self._bets[name]):
            self._put(name, Act.CALL, owed)
        else:
            self._round.append((name, Act.FOLD if verb == "f" else Act.CHECK, 0))

    def _put(self, name: str, act: Act, size: Money) -> None:
        if stack := self._draft.stacks[name]:
            size = min(size, stack - self._paid[name])
        self._paid[name] += size
        self._bets[name] += 0 if act is Act.DEAD else size
        self._round.append((name, act, size))


FORMAT = Format(
    "PHH",
    r"""(?<![#a-z_"'])(?<!# )["']?variant["']?[ \t]*=[ \t]*["']{1,3}([\w/]+)""",
    _read,
    ("variant", "\n[", "\n [", "  [", "\t["),
    preamble=_HEADING,
    lists_seats=False,
)
