"""The abilities that are understood, each as a pattern and what it adds to a card's reading."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..costs import COLOURS
from .mana_abilities import read_taps
from .phrases import NUMBER, SYMBOLS, Nouns, UnreadError, number, read_mana
from .steps import read_effect
from .vocabulary import (
    BASIC_TYPES,
    CHOSEN,
    EVERY_COLOUR,
    MANA_CREATURE,
    NO_EFFECT,
    Effect,
    LeftOut,
    Look,
    Need,
    Place,
    Reading,
    Search,
    Tap,
    Test,
)

Rule = Callable[[Reading, re.Match[str], Nouns], Reading]

_RULES: list[tuple[re.Pattern[str], Rule]] = []
LAND = rf"(?:land|{'|'.join(BASIC_TYPES)})"


def first_mode(text: str, nouns: Nouns) -> Effect:
    """The effect of a spell or, if it has modes, of the first that is of use."""
    text = text.removeprefix("as an additional cost to cast ~, ")
    if not re.match(r"choose one(?: or both| or more)? — •", text):
        return read_effect(text, nouns)
    for mode in text.split(" • ")[1:]:
        with suppress(UnreadError):
            if effect := read_effect(mode, nouns):
                return effect
    raise UnreadError


def with_ability(reading: Reading, line: str, nouns: Nouns) -> Reading:
    """A reading with one more line of text. A line that is not understood raises `UnreadError`."""
    for pattern, rule in _RULES:
        if found := pattern.fullmatch(line.removesuffix(".")):
            return rule(reading, found, nouns)
    raise UnreadError


def _rule(pattern: str) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        _RULES.append((re.compile(pattern), rule))
        return rule

    return register


def _with_taps(reading: Reading, *taps: Tap) -> Reading:
    return replace(reading, taps=(*reading.taps, *taps))


@_rule(
    r"as ~ enters, (?:you may pay \d life\. if you don't, (?:it|~) enters tapped"
    r"|choose (?:a creature type|(?:\w+, )+or \w+))|~ doesn't untap .* depletion counter on it"
)
def _no_bearing(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    """Life is no constraint, and the other choices are read from the ability that uses them."""
    return reading


@_rule(r"when ~ is put into a graveyard from the battlefield, draw a card")
def _replaces_itself(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    if not reading.sacrificed:
        return reading
    return replace(reading, sacrificed=replace(reading.sacrificed, looks=(Look(1, 1),)))


@_rule(
    r"~ enters tapped(?: with \w+ \w+ counters on it"
    r"| unless (?:a player has 13 or less life|your opponents control eight or more lands))?"
)
def _tapped(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, tapped=True)


@_rule(r"~ enters tapped unless (.+)|if you control two or more other lands, ~ enters tapped")
def _tapped_unless(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    need = nouns.need(found[1]) if found[1] else Need(Test.AT_MOST, "land", 1)
    return replace(reading, tapped=True, untaps_if=(need,))


@_rule(
    r"as ~ enters, you may (?:reveal (.+?) from your hand|(behold) (.+?))\. "
    r"(?:if you don't, (?:~|it) enters tapped|~ enters tapped unless you revealed .* (control) .*)"
)
def _reveals(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    tests = (Test.HOLD, Test.CONTROL) if found[2] or found[4] else (Test.HOLD,)
    cards = nouns.cards(found[1] or found[3])
    return replace(reading, tapped=True, untaps_if=tuple(Need(test, cards) for test in tests))


@_rule(r"as ~ enters, choose a color(?: other than (\w+))?")
def _chooses_colour(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, choices="".join(c for c in EVERY_COLOUR if COLOURS[c] != found[1]))


@_rule(r"as ~ enters, choose a basic land type(?:\. then you may pay 2 life\. .*)?")
def _chooses_type(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(_with_taps(reading, Tap((CHOSEN,))), takes_type=True)


@_rule(r"you may have ~ enter tapped as a copy of any land on the battlefield")
def _copies(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, copies=True, tapped=True)


@_rule(
    r"each land is an? (\w+) in addition to its other land types"
    r"|lands you control (are every basic land type in addition to their other types"
    r'|have "\{t\}: add one mana of any color\.")'
)
def _grants(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    colours = BASIC_TYPES[found[1]] if found[1] else EVERY_COLOUR
    return replace(reading, grants=colours, grants_types="type" in found[0])


@_rule(rf"you may play ({NUMBER}) additional lands? on each of your turns")
def _more_drops(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, drops=number(found[1]))


@_rule(r"when you play another land, sacrifice ~")
def _fleeting(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, fleeting=True)


@_rule(r'i — ~ gains "\{t\}: add (\{\w\})\."')
def _saga(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(_with_taps(reading, Tap(read_mana(found[1]))), lasts=3, left_out=LeftOut.PART)


@_rule(r"((?:[\w,]+ )*?)spells you cast cost \{(\d)\} less to cast")
def _reduces(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    spells = nouns.cards(found[1]) if found[1] else ""
    return _with_taps(reading, Tap(("",) * int(found[2]), only_for=spells, at_once=True))


@_rule(r"whenever enchanted (\w+) is tapped for mana, its controller adds an additional (.+)")
def _enchants_a_land(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    """On the turn that it is cast, it adds its mana only to a green one that is still unspent."""
    need, mana = Need(Test.CONTROL, nouns.cards(found[1])), read_mana(found[2])
    at_once = Tap(("G", *mana), "{G}", (need, Need(Test.FRESH)), at_once=True)
    return replace(_with_taps(reading, Tap(mana, needs=(need,)), at_once), tapped=True)


@_rule(r"\{t\}: untap target forest")
def _untaps_a_forest(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    """Whatever else that Forest makes is left out."""
    tap = Tap(("G",), needs=(Need(Test.CONTROL, "forest"),))
    return replace(_with_taps(reading, tap), left_out=LeftOut.PART)


@_rule(rf"([\w ]*)cycling ({SYMBOLS})(?:, (\w+)cycling \2)?|exile ~ from your hand: (add .+)")
def _cycles(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    if found[4]:
        return replace(reading, discarded=read_effect(found[4], nouns))
    effect = Effect(found[2].upper(), looks=(Look(1, 1),))
    if found[1]:
        if not re.search(LAND, found[1]):
            raise UnreadError
        cards = nouns.cards(" or ".join(filter(None, (found[1], found[3]))))
        effect = Effect(effect.cost, searches=(Search(cards, Place.HAND),))
    if reading.discarded.searches:  # It cycles for either of two types, each on a line of its own.
        return reading
    return replace(reading, discarded=effect)


@_rule(r"cycling—pay \d life")
def _cycles_for_life(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, discarded=Effect(looks=(Look(1, 1),)))


@_rule(
    r"when ~ enters, earthbend \d\. whenever you tap a creature for mana, add an additional (.+)"
)
def _doubles_creatures(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    """It is itself counted as a mana creature, in place of the land that it makes into one.

    What it adds on the turn that it is cast is left out.
    """
    tap = Tap(read_mana(found[1]), per=MANA_CREATURE)
    return replace(_with_taps(reading, tap), left_out=LeftOut.PART)


@_rule(r"when ~ enters, sacrifice it\. when you do, (.+)")
def _fetches_at_once(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return replace(reading, sacrificed=read_effect(found[1], nouns))


@_rule(
    r"when (?:you cast ~|~ enters(?: or (?:dies|leaves|is put into)[^,]*| and whenever [^,]+)?)"
    r", (.+)"
)
def _arrives(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    effect = first_mode(found[1], nouns)
    if reading.arrival != NO_EFFECT and effect != NO_EFFECT:
        raise UnreadError
    return reading if effect == NO_EFFECT else replace(reading, arrival=effect)


@_rule(rf"(?:({SYMBOLS}), )?(\{{t\}}, )?(?:pay 1 life, )?sacrifice ~: (?(1)|(?!add ))(.+)")
def _is_sacrificed(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    effect = read_effect(found[3], nouns)
    if not effect or reading.sacrificed.searches:
        return reading
    cost = (found[1] or "").upper()
    return replace(reading, sacrificed=replace(effect, cost=cost, taps=bool(found[2])))


@_rule(r"\{t\}: add \{c\}\. if (?!you control).+ instead.*")
def _can_make_more(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    """Whatever the condition is, it makes at least the one colourless mana."""
    return replace(_with_taps(reading, Tap(("C",))), left_out=LeftOut.PART)


@_rule(r'([^:"]+): add (.+)')
def _makes_mana(reading: Reading, found: re.Match[str], nouns: Nouns) -> Reading:
    return _with_taps(reading, *read_taps(found[1], found[2], nouns))
