"""What visitors do on each page. Most values are fresh, so that the answer cache is little help."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, TypeAlias

from engine.poker.basics.cards import RANKS
from ui.assets import asset

from .visitor import Response, Visitor

Typing: TypeAlias = Callable[[Random], str | int]

_SHARE_OF_ANSWERS = 0.75  # of what a visitor does on the practice page


def _cards(count: int, ranks: str = RANKS[::-1]) -> Typing:
    deck = [rank + suit for rank in ranks for suit in "shdc"]
    return lambda random: " ".join(random.sample(deck, count))


def _between(low: int, high: int, form: str = "") -> Typing:
    return lambda random: (
        form.format(random.randint(low, high)) if form else random.randint(low, high)
    )


def _recounted(page: str, *lines: str) -> Typing:
    """A page's example list, with other counts on some of its lines."""

    def typing(random: Random) -> str:
        text = asset(f"example_{page}.txt")
        for line in lines:
            text = text.replace(line, f"{random.randint(1, 4)} {line[2:]}")
        return text

    return typing


def _goal(random: Random) -> str:
    first = random.choice(("Dragapult ex can attack", "Budew active", "Drakloak in play", "Energy"))
    return f"{first} and {random.randint(1, 3)} {random.choice(('Dreepy', 'Basic'))} in play"


def _combos(random: Random) -> str:
    names = ("Starters", "Extenders", "Lady Debug", "Cynet Mining", "Parallel eXceed", "monster")
    return "\n".join(" and ".join(random.sample(names, 2)) for _ in range(random.randint(1, 6)))


def _score(random: Random) -> str:
    games = "-".join(map(str, random.choices(range(6), k=2)))
    return f"6-4 {games} " + "-".join(random.choices(("0", "15", "30", "40"), k=2))


def _rack(random: Random) -> str:
    return "".join(random.sample("AAEEEIIOOUBCDGLMNNPRRSSTT?", 7))


HABITS: dict[str, dict[str, Typing | None]] = {
    "hand_review": {
        "range5": _between(5, 40, "{}%"),
        "holds5": None,
        "seat": None,
        "positions": None,
        "cards": _between(30, 90, "{}%"),
        "scale": None,
        "view": None,
    },
    "equity": {
        "p1": _between(5, 40, "{}%"),
        "p2": lambda random: random.choice(("random", "AA,KK", "QQ+", "30%")),
        "board": _cards(3, "AKQJT9876"),
        "game": None,
        "view": None,
    },
    "push_fold": {
        "stacks": lambda random: ", ".join(str(random.randint(4, 20)) for _ in range(4)),
        "seat": None,
        "hand": _cards(2),
        "view": None,
    },
    "outs": {"hand": _cards(2, "AKJT"), "board": _cards(3, "Q98765432")},
    "ranges": {"range": _between(5, 60, "{}%"), "board": _cards(3), "texture": None, "view": None},
    "starting_hands": {"hand": _cards(2), "view": None},
    "table_stats": {"chen": None, "seats": None, "view": None},
    "showdowns": {"player": None, "stat": None, "view": None},
    "deck": {
        "list": _recounted("deck", "3 Boss's Orders", "3 Iono", "4 Ultra Ball", "3 Rare Candy"),
        "goal": _goal,
        "goal_turn": None,
        "part": None,
        "seat": None,
        "positions": None,
        "cards": _between(30, 90, "{}%"),
        "view": None,
    },
    "magic": {
        "list": _recounted("magic", "4 Opt", "4 Mountain", "4 Shivan Reef"),
        "spell": lambda random: random.choice(("Counterspell", "Crackling Drake", "3RR")),
        "by_turn": _between(2, 6),
        "view": None,
    },
    "yugioh": {
        "list": _recounted("yugioh", "3 Lady Debug", "2 Pot of Desires"),
        "combos": _combos,
        "view": None,
    },
    "blackjack": {"decks": _between(1, 8), "view": None},
    "yahtzee": {"dice": lambda random: "".join(random.choices("123456", k=5)), "view": None},
    "dice": {
        "roll": _between(4, 30, "{}d6kh3; 3d8"),
        "rolls": _between(20, 200),
        "armour": _between(10, 25),
        "view": None,
    },
    "catan": {"seed": _between(0, 9999), "build": None, "view": None},
    "monopoly": {"jail": None, "turns": _between(1, 10), "cash": _between(100, 3000), "view": None},
    "scrabble": {
        "rack": _rack,
        "through": lambda random: random.choice(("", "", *"ERT")),
        "view": None,
    },
    "tennis": {"score": _score, "a": _between(55, 72, "{}"), "view": None},
    "practice": {"view": None, "kind": None, "players": None},
    "methodology": {"view": None},
    "about": {},
    "": {},
}
"""By page and input: what is typed into it, or None to choose any of its options."""

OPENINGS = {"equity": {"p1": "15%", "p2": "AA,KK", "board": "Js 8h 6s"}}
"""The query that a page is opened with, where its example would not suit every change."""


def practise(random: Random, shown: dict[str, Any]) -> dict[str, Any]:
    """Answer the question on the screen at random, or go on from an answer or the results."""
    at = shown["at"]
    screen, action = shown["screens"][str(at)], {"round": shown["round"], "at": at}
    if "data-deal" in screen:
        return action | {"deal": "kind:"}
    if onward := re.search(r'data-go="(\d+)" aria-describedby', screen):
        return action | {"at": int(onward[1])}
    parts = []
    for part in screen.split('<div class="part"')[1:]:
        options, pieces = (
            re.findall(rf'data-{kind}="([^"]+)"[^>]*"false"(?: aria-label="[^"]*")?>', part)
            for kind in ("option", "piece")
        )
        count = int(found[1]) if (found := re.match(r' data-fewest="(\d+)"', part)) else 0
        picks = "-".join(random.sample(pieces, count or 1)) if pieces else ""
        parts.append(random.choice(options) if options else picks or str(random.randint(20, 80)))
    return action | {"answer": ".".join(parts)}


async def change_something(visitor: Visitor, random: Random) -> Response:
    """Change one of the inputs in view, or reload a page that has none."""
    page = visitor.response.page
    names = [name for name in HABITS[page] if f"{page}-{name}" in visitor.widgets]
    if not names:
        return await visitor.open(page)
    if page == "practice" and random.random() < _SHARE_OF_ANSWERS:
        return await visitor.act("practice-question", partial(practise, random))
    name = random.choice(names)
    key, typing = f"{page}-{name}", HABITS[page][name]
    return await visitor.change(
        key, typing(random) if typing else random.choice(visitor.options(key))
    )
