"""The Poker Hand History standard: one hand to a file, or several under `[headings]`.

PHH is TOML. Only the keys that are needed are picked out, since parsing all of it is far slower.
"""

import re
import tomllib
from collections import Counter
from functools import partial

from ...basics.cards import CARD
from ...basics.variants import HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK
from ..actions import DAMAGED_FIELDS, FORCED, NOT_UNDERSTOOD, Act, UnusableError, fingerprint
from ..amounts import Bet, Money, Statement, currency, exact
from ..hand import MAX_SEATS, Draft, Holding
from .formats import Format, card, wanted, whole_hand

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
_RIVER, _WHOLE_BOARD = 3, 5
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


def _read(variant: str, text: str, preamble: str, any_game: bool) -> Draft:
    """Keys may come in any order, so the preamble has those before the variant."""
    game = wanted(_GAMES.get(variant), any_game)
    keys = dict(reversed(_KEY.findall(preamble + text)))
    try:
        blinds = [float(blind) for blind in _items(keys["blinds_or_straddles"])]
        given = _items(keys.get("players", "")) or [""] * len(blinds)
        names = [name or f"p{seat}" for seat, name in enumerate(given, start=1)]
        if not 2 <= len(set(names)) == len(names) == len(blinds) <= MAX_SEATS:
            raise UnusableError("the seats cannot be read")
        seats = {name: float(seat) for seat, name in enumerate(names, start=1)}
        draft = Draft("".join(_items(keys.get("hand", ""))), seats, button=len(names), variant=game)
        actions = _items(keys["actions"])
        _play(draft, names, _post(draft, names, blinds), actions)
        posts = [(name, act) for name, act, _ in draft.actions if act in FORCED]
        draft.statement = partial(_statement, keys, names, posts, actions)
    except (KeyError, IndexError, ValueError) as error:
        raise UnusableError(DAMAGED_FIELDS) from error
    draft.fingerprint = fingerprint(*names, *actions)
    if len(draft.cards) < len(names):
        draft.fingerprint = fingerprint(
            draft.fingerprint, *map(keys.get, ("table", "starting_stacks"))
        )
        if not draft.id:
            # Two hands can go the same way. Only where each is stored tells them apart.
            heading = _SECTION.match(preamble)
            draft.fingerprint = fingerprint(heading and heading[0], *sorted(keys.items()))
            draft.known_by_file = not heading
    return draft


def _post(draft: Draft, names: list[str], blinds: list[float]) -> dict[str, float]:
    """Post the blinds, and return what each player has paid. A negative one is out of turn."""
    posters = names[::-1] if len(names) == 2 else names  # Heads-up, p1 is the big blind.
    first = Act.SMALL if blinds[1] > 0 or len(names) == 2 else Act.BIG
    acts = (first, Act.BIG, *[Act.STRADDLE] * MAX_SEATS)
    for name, blind, act in zip(posters, blinds, acts, strict=False):
        if blind:
            draft.actions.append((name, act if blind > 0 else Act.POST, ""))
    return dict(zip(posters, map(abs, blinds), strict=True))


def _play(draft: Draft, names: list[str], paid: dict[str, float], actions: list[str]) -> None:
    players = {f"p{seat + 1}": name for seat, name in enumerate(names)}
    flopped = False
    for action in actions:
        who, verb, *rest = action.partition("#")[0].split() or ("", "")
        if verb not in _VERBS:
            raise UnusableError(NOT_UNDERSTOOD)
        if verb == "dh":
            who, *rest = rest
        if verb in ("dh", "sm") and rest and (held := _held(rest[0], draft)):
            draft.cards[players[who]] = held
        if verb == "sm":
            draft.showed.add(players[who])
        flopped |= verb == "db"
        if verb in ("f", "cc", "cbr") and not flopped:
            name, level = players[who], max(paid.values())
            owing = Act.CALL if paid[name] < level else Act.CHECK
            act = Act.FOLD if verb == "f" else owing if verb == "cc" else Act.RAISE_TO
            paid[name] = float(rest[0]) if verb == "cbr" else level
            draft.actions.append((name, act, ""))


def _held(text: str, draft: Draft) -> Holding | None:
    return whole_hand(_CARD.findall(text), draft.variant) if _CARDS.fullmatch(text) else None


def _statement(
    keys: dict[str, str], names: list[str], posts: list[tuple[str, Act]], actions: list[str]
) -> Statement:
    """PHH gives no amount for a call, and no payout, unless it has the stacks at the end."""

    def by_player(key: str, order: list[str]) -> dict[str, Money]:
        items = (item.removeprefix("-") for item in _items(keys.get(key, "")))
        sizes = [0 if item == "inf" else exact(item) for item in items]
        return dict(zip(order, sizes, strict=True)) if sizes else dict.fromkeys(order, 0)

    posters = names[::-1] if len(names) == 2 else names
    try:
        stacks = by_player("starting_stacks", names)
        antes, blinds = by_player("antes", posters), by_player("blinds_or_straddles", posters)
        stated = Statement(stacks, [[]], [[]], None, unit=currency(keys.get("currency", ""), ""))
        forced = [(name, Act.DEAD, ante) for name, ante in antes.items() if ante]
        forced += [(name, act, blinds[name]) for name, act in posts]
        paid = _bet(stated, names, forced, actions)
        if "finishing_stacks" in keys and all(stacks.values()):
            ends = by_player("finishing_stacks", names)
            won = Counter({name: ends[name] - stacks[name] + paid[name] for name in names})
            if min(won.values()) < 0:
                raise UnusableError("a player loses more than they bet")
            stated.won, stated.pays_uncalled = +won, True
    except (KeyError, IndexError, ValueError) as error:
        raise UnusableError(DAMAGED_FIELDS) from error
    return stated


def _bet(
    stated: Statement, names: list[str], forced: list[Bet], actions: list[str]
) -> Counter[str]:
    """Fill in the rounds and boards, and return what each player put in."""
    paid, bets = Counter[str](), Counter[str]()

    def put(name: str, act: Act, size: Money) -> None:
        if stack := stated.stacks[name]:
            size = min(size, stack - paid[name])
        paid[name] += size
        bets[name] += 0 if act is Act.DEAD else size
        stated.rounds[-1].append((name, act, size))

    for bet in forced:
        put(*bet)
    for action in actions:
        who, verb, *rest = action.partition("#")[0].split() or ("", "")
        if verb == "db":
            dealt = [card(text) for text in _CARD.findall(rest[0])]
            if len(stated.rounds) <= _RIVER and len(stated.boards[0] + dealt) <= _WHOLE_BOARD:
                stated.rounds.append([])
                stated.boards[0] += dealt
            else:
                raise UnusableError("more than one board, which PHH does not tell apart")
            bets.clear()
        elif verb in ("f", "cc", "cbr"):
            name = names[int(who[1:]) - 1]
            owed = max(bets.values(), default=0) - bets[name]
            if verb == "cbr":
                put(name, Act.RAISE, exact(rest[0]) - bets[name])
            elif verb == "cc" and owed:
                put(name, Act.CALL, owed)
            else:
                put(name, Act.FOLD if verb == "f" else Act.CHECK, 0)
    return paid


FORMAT = Format(
    "PHH",
    r"""(?<![#a-z_"'])(?<!# )["']?variant["']?[ \t]*=[ \t]*["']{1,3}([\w/]+)""",
    _read,
    ("variant", "\n[", "\n [", "  [", "\t["),
    preamble=_HEADING,
    lists_seats=False,
)
