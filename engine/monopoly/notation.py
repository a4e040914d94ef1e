"""Squares and lists of properties, as players write them."""

import re
from typing import NamedTuple

from ..errors import InputError, blaming, bounded_text, whole_number
from ..wording import listed, quote
from .board import GO_TO_JAIL, GROUPS, HOTEL, IN_JAIL, SQUARES

MORTGAGED = -1
MAX_NAME_TEXT = 2000

_AMOUNT = r"[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}"
_CURRENCY = r"(?:[$£](?! ?[0-9])|dollars\b|pounds\b|(?:in )?cash\b)"
MONEY = re.compile(
    rf"(?<![0-9])(?:[$£] ?({_AMOUNT})(?: ?{_CURRENCY})?|({_AMOUNT}) ?{_CURRENCY})(?![0-9])",
    re.IGNORECASE,
)
"""An amount with its currency. The amount is whichever group matched."""

# A comma or a joining word, but not within B & O or The Angel, Islington.
_BETWEEN = re.compile(r"(,(?! ?islington)|\+|(?<!\bb)(?<!\bb\.) (?:and|&|plus) )", re.IGNORECASE)
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "no": 0}
_COUNT = rf"[0-9]{{1,9}}|{'|'.join(_NUMBERS)}"
_LEVEL = re.compile(
    rf"\b(?:(?P<count>{_COUNT}) ?)?(?P<building>hotels?|houses?)\b"
    r"|\b(?P<mortgage>mortgaged?)\b"
    r"|\b(?:x ?)?(?P<number>[0-9]{1,9})(?=(?: on)?(?: each| apiece)?$| on )"
)
_SOME = re.compile(rf"({_COUNT}) ?(?:x )?(railroad|railway|station|utilit)(?:s|y|ies)?")
_EACH = re.compile(r"\b(?:each|both|apiece|hotels)\b")
_ONE_BUILDING = re.compile(r"(?:a|one) h", re.IGNORECASE)
_FILLERS = re.compile(
    r"\b(?:with|on|each|apiece|per (?:street|property)|all|of|the|my|their|is|are|has|have|full"
    r"|set|group|monopoly|streets|properties)\b|\bboth\b(?!.* (?:rail|station|utilit))"
)
_SPELLINGS = {
    r"\bb ?(?:and|&) ?o\b": "b&o",
    r"\brr(s?)\b": r"railroad\1",
    r"\b(?:angel )?islington\b": "angel islington",
    r"\bshort ?line(?: railroad)?\b": "short line",
    r"\bwaterworks\b": "water works",
    r"\bsaint\b": "st",
    r"\brd\b": "road",
    r"\bstn\b": "station",
    r"\bgdns\b": "gardens",
}
_GROUP_WORDS = {group.replace("_", " "): group for group in GROUPS} | {
    **dict.fromkeys(("railroads", "railways", "stations"), "railroad"),
    **{"utilities": "utility", "blue": "dark_blue"},
}


class Claim(NamedTuple):
    """One item in a list of properties."""

    text: str
    squares: tuple[int, ...]
    houses: int | None  # HOTEL or MORTGAGED too; None if the item does not say
    any_of: int | None = None  # for "2 railroads", which is any so many of the squares
    each: bool = False  # whether the houses are also on the set's other streets in the list


def square_of(square: int | str) -> int:
    """A square that a player can be on, from its number or its name in either edition."""
    with blaming("square"):
        if isinstance(square, str):
            name = bounded_text(square, "A square's name", limit=MAX_NAME_TEXT)
            square = IN_JAIL if _plain(name) == "jail" else _named(name)
        square = whole_number(square, "square", low=0, high=IN_JAIL)
        if square == GO_TO_JAIL:
            raise InputError("Nobody stays on Go to Jail. Choose In Jail.")
    return square


def read_claims(text: str) -> list[Claim]:
    """One player's list, such as `orange 2 houses each, 2 stations, Boardwalk (mortgaged)`."""
    pieces = _BETWEEN.split(" ".join(["", *text.split()]))
    runs: list[list[str]] = []  # each has the items that "and" joins
    for before, item in zip([",", *pieces[1::2]], map(str.strip, pieces[::2]), strict=True):
        if not _plain(item):
            continue
        name, levels = _parts(item)
        if runs and levels and not name and not _parts(runs[-1][-1])[1]:
            runs[-1][-1] += f", {item}"  # as in "Boardwalk, mortgaged"
        elif runs and before.strip().lower() in ("and", "&"):
            runs[-1].append(item)
        else:
            runs.append([item])
    return [claim for run in runs for claim in _sharing(list(map(_claim, run)))]


def _sharing(run: list[Claim]) -> list[Claim]:
    """As in "hotels on orange and red", and "orange and red with 3 houses each".

    What is said passes only between whole sets, or between the streets of one set.
    """
    first, last = run[0], run[-1]
    leads = first.houses is not None and _LEVEL.match(_plain(first.text))
    source = first if leads and not _ONE_BUILDING.match(first.text) else last if last.each else None
    if source is None or sum(claim.houses is not None for claim in run) != 1:
        return run

    def shares(claim: Claim) -> bool:
        own, theirs = (SQUARES[each.squares[0]] for each in (claim, source))
        both_sets = len(claim.squares) > 1 and len(source.squares) > 1
        return bool(own.rents) and (both_sets or own.group == theirs.group)

    return [claim._replace(houses=source.houses) if shares(claim) else claim for claim in run]


def _plain(name: str) -> str:
    """Words in lower case, without punctuation, and each in its usual spelling."""
    name = re.sub(r"[:_,()\[\]=\u2013\u2014]|-(?![0-9])", " ", name.lower())
    name = " ".join(re.sub(r"[.'\u2019]", "", name).replace("\u00d7", " x ").split())
    for spelling, usual in _SPELLINGS.items():
        name = re.sub(spelling, usual, name)
    return name.removeprefix("the ")


_NAMES = [(_plain(name), place, name) for place, s in enumerate(SQUARES) for name in (s.us, s.uk)]


def _named(name: str) -> int:
    """The square with that name, or whose name starts so, or whose words start so."""
    wanted = _plain(name)
    shortened = re.compile(r"\S* ".join(map(re.escape, wanted.split())))
    for fits in (wanted.__eq__, lambda plain: plain.startswith(wanted), shortened.match):
        found = {place: full for plain, place, full in _NAMES if wanted and fits(plain)}
        if len(found) > 1:
            raise InputError(
                f"{quote(name)} could be {listed(list(found.values())[:4], 'or')}. Say which."
            )
        if found:
            return next(iter(found))
    raise InputError(
        f"{quote(name)} is not a square or a group. Write holdings like: orange 3, "
        "Boardwalk hotel, Reading Railroad."
    )


def _parts(item: str) -> tuple[str, list[re.Match[str]]]:
    """What an item names, and each thing that it says of houses, hotels or a mortgage."""
    words = _plain(MONEY.sub(" ", item))
    name = _FILLERS.sub(" ", _LEVEL.sub(" ", words))
    return " ".join(name.split()), list(_LEVEL.finditer(words))


def _claim(item: str) -> Claim:
    name, levels = _parts(item)
    if not name:
        raise InputError(f"{quote(item)} names no property. Write it like: orange 2 houses each.")
    if len(levels) > 1:
        raise InputError(f"{quote(item)} says too much. Give its houses, hotel or mortgaged, once.")
    count = None
    if some := _SOME.fullmatch(name):
        count, name = _count(some[1]), "utility" if some[2] == "utilit" else "railroad"
    group = _GROUP_WORDS.get(name) or _GROUP_WORDS.get(name.removesuffix("s"))
    squares = GROUPS[group] if group else (_named(name),)
    square = SQUARES[squares[0]]
    if not square.group:
        raise InputError(f"{quote(item)} cannot be owned.")
    if any(amount_of(money) != square.price for money in MONEY.finditer(item)):
        raise InputError(
            f"{quote(item)} has an amount that is not its price. List only properties here, and "
            "enter cash by itself."
        )
    houses = _houses(item, levels[0], squares) if levels else None
    return Claim(item, squares, houses, count, bool(_EACH.search(item.lower())))


def amount_of(money: re.Match[str]) -> int:
    """The amount in a match of `MONEY`."""
    return int((money[1] or money[2]).replace(",", ""))


def _count(word: str) -> int:
    return _NUMBERS[word] if word in _NUMBERS else int(word)


def _houses(item: str, level: re.Match[str], squares: tuple[int, ...]) -> int:
    if level["mortgage"]:
        return MORTGAGED
    houses, square = _count(level["count"] or level["number"] or "1"), SQUARES[squares[0]]
    if houses and (level["building"] or "").startswith("hotel"):
        if houses not in (1, len(GROUPS[square.group])):
            raise InputError(f"{quote(item)} does not say which streets have a hotel. Name them.")
        houses = HOTEL
    if houses > HOTEL or (houses and not square.rents):
        raise InputError(
            f"{quote(item)} cannot be built. A street takes 1 to 4 houses, or a hotel; list "
            f"railroads by name."
        )
    return houses
