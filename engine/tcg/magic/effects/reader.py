"""Reading a card's rules text, one ability at a time.

An ability is played only if all of it is understood. If one that bears on mana is not, the card is
marked as partly left out. If that ability could be a drawback, the whole card is left out.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..costs import read_cost
from .abilities import LAND, first_mode, with_ability
from .phrases import SYMBOLS, Nouns, UnreadError
from .vocabulary import (
    BASIC_TYPES,
    CHOSEN,
    EVERY_COLOUR,
    NO_EFFECT,
    LeftOut,
    Reading,
    Tap,
)

MOST_TAPS = 5

_BEARS_ON_MANA = re.compile(
    rf"\badds? (?:\{{|\w+ \{{|\w+ mana|an additional|an amount)"
    rf"|mana value x or less[^.]*onto the battlefield|return a {LAND} [^:]*: untap"
    rf"|search your library [^.]*\b{LAND}"
    r"|create [^.]*treasure|additional lands?|land cards? [^.]*onto the battlefield"
    rf"|spells [^.]*less to cast|untap (?:\w+ )*?(?:target|all) {LAND}"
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
            reading = with_ability(reading, line, nouns)
        except UnreadError:
            unread.append(line)
    if face.words & {"instant", "sorcery"}:
        sentences = [line for line in unread if not _OPTIONAL_KEYWORD.fullmatch(line)]
        with suppress(UnreadError):
            spell = " ".join(line for line in sentences if not _OPTIONAL_GAIN.match(line))
            reading = replace(reading, arrival=first_mode(spell, nouns))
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
