"""Reading a card's rules text, one ability at a time.

An ability is played only if all of it is understood. If one that bears on mana is not, the card is
marked as partly left out. If that ability could be a drawback, the whole card is left out.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..costs import COLOURS, read_cost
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

MOST_TAPS = 5

Rule = Callable[[Reading, re.Match[str], Nouns], Reading]

_RULES: list[tuple[re.Pattern[str], Rule]] = []
_LAND = rf"(?:land|{'|'.join(BASIC_TYPES)})"
_BEARS_ON_MANA = re.compile(
    rf"\badds? (?:\{{|\w+ \{{|\w+ mana|an additional|an amount)"
    rf"|mana value x or less[^.]*onto the battlefield|return a {_LAND} [^:]*: untap"
    rf"|search your library [^.]*\b{_LAND}"
    r"|create [^.]*treasure|additional lands?|land cards? [^.]*onto the battlefield"
    rf"|spells [^.]*less to cast|untap (?:\w+ )*?(?:target|all) {_LAND}"
    r"|enter untapped|is every nonbasic|land token|enters tapped[^.]*, untap|may play lands"
)
_DRAWS = re.compile(
    r"^(?!.*target)(?:when ~ enters, |(?!when|at the|.*:)).*"
    r"(?:draws? \w+ cards?|(?:look at|exile|reveal) the top|into your hand)"
)
_DRAWBACK = re.compile(
    r"^(?:~ enters tapped|as ~ enters|if ~ would enter|~ doesn't untap|you can't|cumulative upkeep"
    r"|enchant (?!land|forest)|as an additional cost|cast ~ only|echo|~ isn't a creature"
    r"|(?:when ~ enters|at the beginning)[^.]*, (?:sacrifice|return a)|(?:each )?players? can't)"
)
_REDUCED = re.compile(
    r"(?:affinity for|delve|convoke|improvise)\b"
    r"|(?:.*\. )?~ costs (?:\{x\} less|\S+ less to cast for each)|evoke—exile"
    r"|you may .* rather than pay ~'s mana cost"
)
_OPTIONAL_KEYWORD = re.compile(
    r"(?:flashback|kicker|buyback|retrace|rebound|storm|madness|jump-start|harmonize|plot|foretell"
    r"|devoid|changeling|escape|entwine|splice onto|split second|convoke|delve|affinity|miracle"
    r"|~ can't be countered|~ costs \S+ less)\b.*"
)
_BRINGS_COUNTERS = re.compile(r"~ enters (?:tapped )?with (?!x)|when ~ enters, you get \{e\}")
_SPENDS_COUNTERS = re.compile(r"[^:]*(?:remove a|pay \{e\})[^:]*:")
_OPTIONAL_GAIN = re.compile(
    r"suspend|(?:threshold|delirium) — .*instead|[^:]*counter on ~: untap ~"
    r"|if [^,]+, you may (?:begin the game|[^.]*(?:without|rather than) pay)"
)
_SOONER = re.compile(
    r"^(?:suspend|impending|evoke|warp)|begin the game|(?:without|rather than) pay"
)
_STAYS_TAPPED = "~ doesn't untap during your untap step."
_CHEAP = 3


class Text(NamedTuple):
    """One face of a card, as it is printed."""

    name: str
    words: frozenset[str]  # of its types
    mana_value: int
    rules: str


def read_card(faces: Sequence[Text], nouns: Nouns) -> Reading:
    """What a card does: as a land if it can be one, and otherwise by its first useful face."""
    readings = [replace(_read_face(face, nouns), face=place) for place, face in enumerate(faces)]
    lands = [reading for reading in readings if "land" in faces[reading.face].words]
    if len(lands) > 1:  # A Pathway makes the colour of the side that you choose.
        colours = "".join(tap.mana[0] for land in lands for tap in land.taps)
        return replace(lands[0], taps=(Tap((CHOSEN,)),), choices=colours)
    useful = [reading for reading in readings if reading.works_in_play]
    unread = [reading for reading in readings if reading.left_out]
    parts = (part for line in _lines(faces[0]) for part in (line, *line.split(", ")))
    reduced = any(map(_REDUCED.match, parts))
    modes = re.findall(rf"^\+ ({SYMBOLS}) —", "\n".join(_lines(faces[0])), re.MULTILINE)
    surcharge = min(modes, key=lambda cost: read_cost(cost).lands, default="").upper()
    return replace((lands or useful or unread or readings)[0], reduced=reduced, surcharge=surcharge)


def _lines(face: Text) -> list[str]:
    """The abilities, in lower case and in today's wording, with `~` for the card itself."""
    text = re.sub(r" ?\([^)]*\)", "", face.rules).lower().replace("û", "u")
    for name in (face.name.lower(), face.name.lower().partition(",")[0]):
        text = re.sub(rf"(?<!an )\b{re.escape(name)}(?!\w)", "~", text)
    text = re.sub(r"this (?:land|creature|artifact|enchantment|aura|spell|card)\b", "~", text)
    text = re.sub(r"(enters?|entered) the battlefield", r"\1", text).replace(
        " to your mana pool", ""
    )
    text = re.sub(r"^(?:metalcraft|domain|imprint|landfall) — ", "", text, flags=re.MULTILINE)
    text = re.sub(r"^(~ enters tapped\.) as it", r"\1\nas ~", text, flags=re.MULTILINE)
    text = re.sub(r"(earthbend \d\.)\n(?=whenever you tap a creature)", r"\1 ", text)
    return [line.strip() for line in text.replace("\n•", " •").splitlines() if line.strip()]


def _read_face(face: Text, nouns: Nouns) -> Reading:
    lines, is_land = _lines(face), "land" in face.words
    own = "".join(colour for kind, colour in BASIC_TYPES.items() if kind in face.words)
    reading, unread = Reading(taps=(Tap((own,)),) if own and is_land else ()), []
    has_counters = any(_BRINGS_COUNTERS.match(line) for line in lines)
    for line in lines:
        try:
            if _SPENDS_COUNTERS.match(line) and not has_counters:
                raise UnreadError
            reading = _with_ability(reading, line, nouns)
        except UnreadError:
            unread.append(line)
    if face.words & {"instant", "sorcery"}:
        sentences = [line for line in unread if not _OPTIONAL_KEYWORD.fullmatch(line)]
        with suppress(UnreadError):
            spell = " ".join(line for line in sentences if not _OPTIONAL_GAIN.match(line))
            reading = replace(reading, arrival=_first_mode(spell, nouns))
            unread = list(filter(_OPTIONAL_GAIN.match, sentences))
    if "creature" in face.words and not any(re.search(r"(^|, )haste\b", line) for line in lines):
        reading = replace(reading, tapped=True)
    if _STAYS_TAPPED in unread:
        unread.remove(_STAYS_TAPPED)
        reading = replace(reading, taps=tuple(replace(tap, once=True) for tap in reading.taps))
    reading = _finished(reading)
    return _with_gaps_noted(reading, face, unread)


def _with_gaps_noted(reading: Reading, face: Text, unread: list[str]) -> Reading:
    """The reading, marked with how much its unread abilities could matter."""
    is_land, is_spell = "land" in face.words, bool(face.words & {"instant", "sorcery"})
    risky = any(map(_DRAWBACK.search, unread))
    could_draw = not is_land and face.mana_value < _CHEAP and any(map(_DRAWS.search, unread))
    can_gain = reading.works_in_play and any(map(_OPTIONAL_GAIN.match, unread))
    left_out = reading.left_out
    if risky and (is_land or reading.works_in_play):
        reading, left_out = Reading(discarded=reading.discarded), LeftOut.ALL
    elif could_draw or can_gain or any(_could_help(line, is_land) for line in unread):
        left_out = LeftOut.PART if reading.works_in_play or reading.discarded else LeftOut.ALL
    if not (reading.works_in_play or reading.discarded):
        reading = Reading()
    sooner = any(_SOONER.search(line) or (is_spell and "add " in line) for line in unread)
    risky = risky and not is_spell
    return replace(reading, risky=risky, left_out=left_out, sooner=bool(left_out and sooner))


def _could_help(line: str, is_land: bool) -> bool:
    """Whether an ability could give you mana. A land's has to do so without losing you the land."""
    gives_it_up = is_land and re.search(r"destroy|graveyard|create", line) and "add" not in line
    return bool(_BEARS_ON_MANA.search(line) and not gives_it_up)


def _finished(reading: Reading) -> Reading:
    """The reading, once its abilities have been checked against each other."""
    singles = {
        c for tap in reading.taps if len(tap.mana) == 1 and not tap.cost for c in tap.mana[0]
    }
    paid = [tap for tap in reading.taps if tap.cost]
    # A card's free abilities are merged, so a larger one must include the colours of the smaller.
    clashing = [t for t in reading.taps if t.mana[1:] and not t.cost and singles - set(t.mana[0])]
    taps = tuple(tap for tap in reading.taps if tap not in (*paid[1:], *clashing))[:MOST_TAPS]
    if taps != reading.taps or any(not tap.mana[0] and not tap.at_once for tap in taps):
        reading = replace(reading, taps=taps, left_out=LeftOut.PART)
    if any(CHOSEN in colours for tap in taps for colours in tap.mana) and not reading.choices:
        reading = replace(reading, choices=EVERY_COLOUR)
    if taps and not reading.sacrificed.searches:  # A source of mana is not given up for a card.
        reading = replace(reading, sacrificed=NO_EFFECT)
    return reading


def _first_mode(text: str, nouns: Nouns) -> Effect:
    """The effect of a spell or, if it has modes, of the first that is of use."""
    text = text.removeprefix("as an additional cost to cast ~, ")
    if not re.match(r"choose one(?: or both| or more)? — •", text):
        return read_effect(text, nouns)
    for mode in text.split(" • ")[1:]:
        with suppress(UnreadError):
            if effect := read_effect(mode, nouns):
                return effect
    raise UnreadError


def _with_ability(reading: Reading, line: str, nouns: Nouns) -> Reading:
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
        if not re.search(_LAND, found[1]):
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
    effect = _first_mode(found[1], nouns)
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
