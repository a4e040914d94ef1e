"""The classes of Magic card that a combination can name: types, mana values and sources."""

import re
from contextlib import suppress

from ...errors import InputError
from .cards import TYPES, MagicCard, find
from .costs import COLOURS, read_cost
from .deck import MagicDeck
from .lands import mana_made

SYNONYMS = {
    **{"Sorceries": "Sorcery", "Spell": "Nonland", "Legend": "Legendary", "Basic": "Basic land"},
    **{"MDFC": "Spell with a land back", "colorless source": "colourless source"},
    **{f"{letter} source": f"{colour} source" for letter, colour in COLOURS.items()},
}

_HIGHEST = 16
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_VALUE = re.compile(
    r"\b(?:(?:mv|cmc|mana value) ?(<=|>=|[<>=≤≥]?) ?"
    r"([0-9]{1,2})\b(\+(?! *\w)| or (?:less|more))?"
    rf"|([0-9]|{'|'.join(_NUMBERS)})[- ]drops?\b( or (?:less|more))?)",
    re.IGNORECASE,
)


def classes(deck: MagicDeck) -> dict[str, set[int]]:
    """Each class, with the places of its cards. Unknown cards are in none."""
    known = {place: card for place, card in enumerate(deck.cards) if card.full_name}
    found = {
        kind.capitalize(): {place for place, card in known.items() if kind in card.kinds}
        for kind in (*TYPES, "legendary")
    }
    found["Nonland"] = known.keys() - found["Land"]
    found["Basic land"] = {place for place in found["Land"] if "basic" in known[place].kinds}
    made = mana_made(deck.cards)
    found["Spell with a land back"] = {place for place in found["Nonland"] if known[place] in made}
    for letter, colour in COLOURS.items():
        found[f"{colour} source"] = {p for p, c in known.items() if letter in made.get(c, "")}
    values = {place: mana_value(known[place]) for place in found["Nonland"]}
    for n in range(_HIGHEST + 1):
        found[f"mana value {n}"] = {place for place, value in values.items() if value == n}
        found[f"mana value {n} or less"] = {place for place, value in values.items() if value <= n}
        found[f"mana value {n} or more"] = {place for place, value in values.items() if value >= n}
    return found


def mana_value(card: MagicCard) -> int:
    """That of the card's first face that has a cost. X is 0."""
    with suppress(InputError):
        printed = (face.cost for face in (*find(card.name).facts.faces, *card.spells) if face.cost)
        return read_cost(next(printed, "")).value
    return 0


def with_values_spelled(query: str) -> str:
    """A query in which `mv<=2`, `cmc 3+` and `two-drop` are written as their classes."""

    def spelled(found: re.Match[str]) -> str:
        sign, number = found[1] or "", (found[2] or found[4]).lower()
        value = _NUMBERS.index(number) if number in _NUMBERS else int(number)
        tail = (found[3] or found[5] or "").lower().replace("+", " or more")
        if sign.strip("="):
            value += {"<": -1, ">": 1}.get(sign, 0)
            tail = " or less" if sign[0] in "<≤" else " or more"
        return f"mana value {value}{tail}"

    return _VALUE.sub(spelled, query)
