"""Which Pokémon card a line means, from its name and whatever set and number it gives."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from ..names import name_key
from .cards import BASIC_ENERGY, PokemonCard
from .index import Index, Printing, index, number_key, set_key

_NUMBER = re.compile(r"#?[A-Za-z]{0,4}[0-9]{1,4}[a-z]?(?:/\w+)?")
_CODE = re.compile(r"[A-Z0-9]{2,8}(?:-[A-Z]{1,4})?|Energy|[A-Z][0-9][a-z]|P-[A-Z]")
_ID = re.compile(r"([a-z0-9.]+(?:-[a-z]+)*)-(\w+)", re.IGNORECASE)
_CODE_AND_NUMBER = re.compile(r"\b([A-Z]{3})-?([0-9]{1,3})$")
_REMARK = re.compile(r" ([A-Z]{3}) ([0-9]{1,3})(?:\.0| .+)$")
_ASIDE = re.compile(r" (?:#|-- |<-).*| \([^()]*[^\W\d][^()]*\)$")
_SECOND_CARD = re.compile(r"[0-9] .* [A-Z]{3} [0-9]+")
_PUNCTUATION = re.compile(r"[,;|()]| - ")
_FINISH = re.compile(r" (?:PH|RH|holo)$", re.IGNORECASE)
# Two words that are one code: a Japanese set (SV 11W), or a set's gallery or promos (SIT TG).
_SPLIT_CODE = re.compile(
    r"(?:M|ME|S|SV|SM|SWSH|XY|BW) (?:[0-9]{1,2}[A-Za-z]?|P)|[A-Z]{3} (?:TG|GG|SV|RC)|PR [A-Z]{2,3}"
)
_NAME_ENDINGS = {"EX", "GX", "V", "VMAX", "VSTAR", "BREAK", "LEGEND", "PRIME", "STAR"}
_PSEUDO_SETS = re.compile(r".*ALT|ENERGY")
_POKEMONTCG_IDS = {"zsv105": "sv105b", "rsv105": "sv105w", "hsp": "hgssp", "pgo": "swsh105"}
_ALIKE = 0.75
_OUT_OF_PRINT_YEARS = 10


class Match(NamedTuple):
    """The card meant, if one is known, and what had to be assumed."""

    name: str
    card: PokemonCard | None
    note: str = ""
    numbered: str | None = None
    printing: str = ""  # its id


class _Reading(NamedTuple):
    name: str
    code: str = ""
    numbered: tuple[Printing, ...] = ()


def match(text: str, game: str = "pokemon") -> Match:
    """The card for a line without its count. The name decides, unless it is only a near miss."""
    cards = index(game)
    readings = list(_readings(text, cards))
    for reading in readings:
        if named := cards.by_name.get(name_key(reading.name)):
            return _by_name(reading, named, cards)
    if (shorter := _ASIDE.sub("", text)) != text and (found := match(shorter, game)).card:
        return found
    reading = readings[-1]
    if not reading.numbered:
        return Match(reading.name, None)
    key = name_key(reading.name)
    best = max(reading.numbered, key=lambda printing: _likeness(key, printing.card))
    if not key:
        return _found(best)
    if _likeness(key, best.card) >= _ALIKE or not re.search("[a-z]", key):
        return _found(best, f"is read as {best.card.name}, by its set and number.")
    return Match(reading.name, None, numbered=best.card.name)


def _found(printing: Printing, note: str = "") -> Match:
    return Match(printing.card.name, printing.card, note, printing=printing.id)


def _readings(text: str, cards: Index) -> Iterator[_Reading]:
    """Ways to split a line into a name and a printing, the longest name first."""
    text = _FINISH.sub("", " ".join(_PUNCTUATION.sub(" ", text).split()))
    yield _Reading(text)
    if (
        (remark := _REMARK.search(text))
        and remark[1].upper() in cards.by_code
        and not _SECOND_CARD.search(remark[0])
    ):
        text = text[: remark.end(2)]
    if not (words := _CODE_AND_NUMBER.sub(lambda end: f"{end[1]} {end[2]}", text).split()):
        return
    last = words[-1].strip("[]")
    if found := _ID.fullmatch(last):
        known = set_key(found[1])
        numbers = cards.by_id.get(_POKEMONTCG_IDS.get(known, known))
        if numbers is not None or (len(words) > 1 and _NUMBER.fullmatch(found[2])):
            numbered = (numbers or {}).get(number_key(found[2]), ())
            yield _Reading(" ".join(words[:-1]), found[1], tuple(numbered))
    elif _NUMBER.fullmatch(last) and len(words) > 1:
        yield _Reading(" ".join(words[:-1]))
        code = words[-2].strip("[]")
        numbered = cards.by_code.get(code.upper(), {}).get(number_key(last.lstrip("#")), ())
        is_code = bool(_CODE.fullmatch(code) or (len(code) == 3 and code.islower()) or numbered)
        if code.upper() in _NAME_ENDINGS:  # EX is also the code of Expedition.
            before = name_key(" ".join(words[:-2]))
            is_code = code == "EX" and any(name_key(p.card.name) == before for p in numbered)
        if is_code or _PSEUDO_SETS.fullmatch(code.upper()):
            yield _Reading(" ".join(words[:-2]), code, tuple(numbered))
        if len(words) > 3 and _SPLIT_CODE.fullmatch(split := " ".join(words[-3:-1])):
            code = split.replace(" ", "-")
            code = code if code in cards.by_code else split
            numbered = cards.by_code.get(code, {}).get(number_key(last), ())
            known = words[-3] if len(words[-3]) == 3 and not numbered else code
            yield _Reading(" ".join(words[:-3]), known, tuple(numbered))
    elif len(words) > 2 and (numbered := cards.by_code.get(words[-2], {}).get(last.lower(), ())):
        yield _Reading(" ".join(words[:-2]), words[-2], tuple(numbered))  # a letter for a number
    elif len(words) > 1 and len(last) > 2 and last.upper() in cards.by_code:
        yield _Reading(" ".join(words[:-1]), last)


def _by_name(reading: _Reading, named: list[Printing], cards: Index) -> Match:
    names = {printing.card.name for printing in named}
    for printing in reading.numbered:
        if printing.card.name.removesuffix(" LV.X") in names or printing.card.name in names:
            return _found(printing)

    older_ex = [printing for printing in named if printing.card.name.endswith("-EX")]
    if older_ex and reading.name.upper().endswith("-EX"):
        named = older_ex
    in_set = cards.by_code.get(reading.code.upper(), {}).values()
    here = [p for printings in in_set for p in printings if p.card.name in names]
    newest = (here or named)[0]
    card = newest.card
    if reading.numbered:
        other = reading.numbered[0]
        cut_short = name_key(other.card.name).startswith(name_key(reading.name))
        if cut_short and other.year - named[0].year > _OUT_OF_PRINT_YEARS:
            note = f"is read as {other.card.name}, by its set and number."
            return _found(other, note)
        if not {card.name, other.card.name} <= set(BASIC_ENERGY):
            note = f"is read as {card.name}, by its name; that number is {other.card.name}."
            return _found(newest, note)
    if len({(p.card.kind, p.card.setup) for p in here or named if p.year > named[0].year - 10}) > 1:
        starts = " that may start" if card.extra_starter else ""
        note = (
            f"has printings that differ. The newest is used, which counts as {card.kind}{starts}."
        )
        return _found(newest, note)
    code = reading.code.upper()
    if code and not in_set and not _PSEUDO_SETS.fullmatch(code) and card.name not in BASIC_ENERGY:
        return _found(newest, f"is matched by name, since {reading.code} is not a known set.")
    return _found(newest)


def _likeness(key: str, card: PokemonCard) -> float:
    other = name_key(card.name)
    if len(key) > 2 and key in other:
        return 1.0
    if other in key and len(key) > len(other) + 1:  # Mega Dragapult ex is not Dragapult ex.
        return 0.0
    return SequenceMatcher(None, key, other).ratio()
