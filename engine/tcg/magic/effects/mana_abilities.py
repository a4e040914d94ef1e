"""Reading an ability that adds mana, with its costs and its conditions."""

import re
from dataclasses import replace

from .phrases import SYMBOLS, Nouns, UnreadError, read_mana
from .vocabulary import EVERY_COLOUR, Need, Tap, Test

_FREE = re.compile(r"\{t\}|pay \d life|put a -0/-1 counter on ~|mill a card")
_USES_IT_UP = re.compile(r"sacrifice ~|pay \{e\}|remove a \w+ counter from ~")
_HARMLESS = re.compile(
    r"~ deals \d damage to you.*|(?:you|each opponent) gains? \d life|put a \w+ counter on ~"
    r"|(?:if|when) (?:that mana is spent|you spend this mana|you next cast|there are no) .*"
    r"|activate only once each turn|activate only as an instant"
)
_SPENDING = re.compile(
    r"spend this mana only to cast (.+?)(?:,? (?:or|and) (?:to )?activate .*|, and that spell .*)?"
)


def read_taps(costs: str, text: str, nouns: Nouns) -> tuple[Tap, ...]:
    """The ways in which an ability makes mana. `text` is what follows "add"."""
    first, *others = text.removesuffix(".").split(". ")
    parts = costs.split(", ")
    tap = replace(_what_it_adds(first, nouns), at_once="{t}" not in parts)
    for part in parts:
        if re.fullmatch(r"\{\d\}|(?:\{\d\})?\{[wubrg](?:/[wubrg])?\}", part):
            tap = replace(tap, cost=part.upper())
        elif _USES_IT_UP.fullmatch(part):
            tap = replace(tap, once=True)
        elif not _FREE.fullmatch(part):
            raise UnreadError
    taps: tuple[Tap, ...] = (tap,)
    for sentence in others:
        taps = tuple(way for tap in taps for way in _qualified(tap, sentence, nouns))
    return taps


def _what_it_adds(text: str, nouns: Nouns) -> Tap:
    if found := re.fullmatch(r"(\{\w\}) for each (.+) (?:you control|on the battlefield)", text):
        return Tap(read_mana(found[1]), per=nouns.cards(found[2]))
    if text == "one mana of any type that a land you control could produce":
        return Tap((EVERY_COLOUR + "C",), mirrors=True)
    if text == "one mana of any color that a land an opponent controls could produce":
        return Tap(("",))  # Its colours are not known.
    return Tap(read_mana(text))


def _qualified(tap: Tap, sentence: str, nouns: Nouns) -> tuple[Tap, ...]:
    if sentence == "~ doesn't untap during your next untap step" or "a depletion" in sentence:
        return (replace(tap, once=True),)
    if _HARMLESS.fullmatch(sentence):
        return (tap,)
    if found := _SPENDING.fullmatch(sentence):
        return (replace(tap, only_for=nouns.cards(found[1])),)
    if found := re.fullmatch(r"activate only if (.+)", sentence):
        return tuple(replace(tap, needs=(nouns.need(part),)) for part in found[1].split(" or if "))
    if found := re.fullmatch(rf"if you control (.+) and (.+), add ({SYMBOLS}) instead", sentence):
        needs = tuple(Need(Test.CONTROL, nouns.cards(part)) for part in found.groups()[:2])
        return tap, replace(tap, mana=read_mana(found[3]), needs=needs)
    raise UnreadError
