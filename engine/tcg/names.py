"""When two ways of writing a card's name or number mean the same thing."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches

TYPES = {
    "G": "Grass",
    "R": "Fire",
    "W": "Water",
    "L": "Lightning",
    "P": "Psychic",
    "F": "Fighting",
    "D": "Darkness",
    "M": "Metal",
    "Y": "Fairy",
    "C": "Colorless",
    "N": "Dragon",
}
"""What the letter in a symbol such as {G} stands for, in the name of an Energy card."""

_SYMBOLS = str.maketrans(
    {"♀": "f", "♂": "m", "◇": "prismstar", "♢": "prismstar", "☆": "star", "★": "star"}
    | {"δ": "delta", "&": "and"}
)
_TYPE_SYMBOL = re.compile(
    r"[{\[]([GRWLPFDMYCN])[}\]](?=.*energ|(?:\s*[{\[].[}\]])*\s*$)", re.IGNORECASE
)
_LOST_ACCENT = re.compile("(?<=pok)[?\ufffd]+")
_NOT_SPELLING = re.compile(r"[\W_]+")


def name_key(name: str) -> str:
    """A name without case, accents, spaces or punctuation, and with its symbols spelled out.

    >>> name_key("Poké Pad") == name_key("poke pad"), name_key("Rocky {F} Energy")
    (True, 'rockyfightingenergy')
    """
    if name.isascii() and (letters := name.replace(" ", "")).isalnum():
        return letters.lower()  # Most names need no more than this.
    if "{" in name or ("[" in name and "energ" in name.lower()):
        name = _TYPE_SYMBOL.sub(lambda found: TYPES[found[1].upper()], name.replace("{*}", "◇"))
    name = name.casefold()
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name.translate(_SYMBOLS))
    return _NOT_SPELLING.sub("", _LOST_ACCENT.sub("e", name).replace("&", "and"))


def near_names(name: str, names: Mapping[str, str], most: int = 3) -> tuple[str, ...]:
    """The likeliest things meant by `name`, from keys and names with the likelier first."""
    key = name_key(name)
    longer = [other for other in names if len(key) > 3 and key in other]
    # Players cut a name down to one of its words: Poffin, Research, Boss.
    longer.sort(key=lambda other: key not in map(name_key, re.split("[ '-]", names[other])))
    close = get_close_matches(key, names, most, cutoff=0.7)
    return tuple(dict.fromkeys(names[other] for other in [*longer[:most], *close]))[:most]
