"""The phrases that abilities share: numbers, kinds of card, conditions and mana.

Text arrives in lower case, with `~` for the card's own name.
"""

import re
from dataclasses import dataclass

from .vocabulary import CHOSEN, EVERY_COLOUR, NAMED_TYPE, Mana, Need, Test

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_NUMBERS = {"a": 1, "an": 1} | {word: value for value, word in enumerate(_WORDS, start=1)}
NUMBER = rf"(?:{'|'.join(_NUMBERS)}|\d)\b"
SYMBOLS = r"(?:\{[0-9wubrgc/]+\})+"

_MOST_MANA = 6
_PLAIN_MANA = {
    "one mana of any color": (EVERY_COLOUR,),
    "one mana of any color in your commander's color identity": (EVERY_COLOUR,),
    "one mana of the chosen color": (CHOSEN,),
}


class UnreadError(Exception):
    """Some text is not in the vocabulary."""


def number(text: str) -> int:
    """The value of a match of `NUMBER`."""
    return _NUMBERS.get(text) or int(text)


def read_mana(text: str) -> Mana:
    """The mana in what follows "add".

    >>> read_mana("{w}{w}, {w}{u}, or {u}{u}"), read_mana("{g}{u}")
    (('WU', 'WU'), ('G', 'U'))
    """
    if found := re.fullmatch(rf"({NUMBER}) mana (of any one color|in any .* of colors)", text):
        return (CHOSEN if "one" in found[2] else EVERY_COLOUR,) * number(found[1])
    if found := re.fullmatch(rf"({NUMBER}) \{{([wubrgc])\}}", text):
        return (found[2].upper(),) * number(found[1])
    if text in _PLAIN_MANA:
        return _PLAIN_MANA[text]
    options = [_one_option(part) for part in re.split(r",? or |, ", text)]
    mana = tuple("".join(dict.fromkeys(colours)) for colours in zip(*options, strict=False))
    # After its first mana, an ability has to make more of the same.
    if len({*map(len, options)}) > 1 or len(set(mana[1:])) > 1 or len(mana) > _MOST_MANA:
        raise UnreadError
    if len(options) > 1 and len(mana) > 1 and len(options) != len(mana) + 1:
        raise UnreadError  # Not every mixture of the colours is on offer.
    return mana


def _one_option(text: str) -> Mana:
    if text == "one mana of the chosen color":
        return (CHOSEN,)
    if not re.fullmatch(r"(?:\{[wubrgc]\})+", text):
        raise UnreadError
    return tuple(text.upper()[1::3])


@dataclass(frozen=True)
class Nouns:
    """Reads the phrases that name kinds of card. It knows every type word that any card has."""

    known: frozenset[str]

    def cards(self, text: str) -> str:
        """The cards that a phrase names.

        >>> Nouns(frozenset({"basic", "plains", "island"})).cards("a basic plains or island card")
        'basic plains|basic island'
        """
        text = text.replace("of the chosen type", NAMED_TYPE).replace("power-plant", "powerplant")
        is_one_phrase = not re.search(r" an? ", text)  # as in "a basic Plains or Island card"
        text = re.sub(r"\b(?:an?|other|cards?|spells?|with)\b", "", text)
        options = [part.split() for part in re.split(r",? (?:or|and|and/or) |,", text)]
        shared = ["basic"] if is_one_phrase and options[0][:1] == ["basic"] else []
        if not all(options):
            raise UnreadError
        return "|".join(
            " ".join(dict.fromkeys(map(self._word, [*shared, *option]))) for option in options
        )

    def _word(self, word: str) -> str:
        for form in (word, word.removesuffix("s"), word.replace("ves", "f")):
            if form == NAMED_TYPE or form.removeprefix("non") in self.known:
                return form
        raise UnreadError

    def need(self, text: str) -> Need:
        """The condition in what follows "if" or "unless"."""
        if found := re.fullmatch(rf"you control ({NUMBER}) or (more|fewer) (.+)", text):
            test = Test.CONTROL if found[2] == "more" else Test.AT_MOST
            return Need(test, self.cards(found[3]), number(found[1]))
        if found := re.fullmatch(r"you control (an? (?:(?! and ).)+)", text):
            return Need(Test.CONTROL, self.cards(found[1]))
        if text == "you have two or more opponents":
            return Need(Test.OPPONENTS)
        if text == "it's your first, second, or third turn of the game":
            return Need(Test.BY_TURN, count=3)
        if text == "~ entered this turn":
            return Need(Test.FRESH)
        raise UnreadError
