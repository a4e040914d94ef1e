"""Playing a card as the player says, in place of what is read from its text."""

from dataclasses import replace

from ...errors import InputError, bounded_text, one_of
from ...wording import quote
from ..cards import MAX_NAME
from .cards import Face, MagicCard, Marks, find
from .costs import COLOURS, is_cost, read_cost, with_braces
from .effects.vocabulary import Effect, Look, Place, Reading, Search, Tap

PLAYS = {
    "off": "Switched off: it does nothing",
    "land": "A land that enters untapped",
    "tapped land": "A land that enters tapped",
    "source": "A rock or creature that taps for one mana",
    "ramp": "A spell that fetches a basic land, tapped",
    "draw": "A spell that draws a card",
}
"""The ways in which a player can have a card played."""

_EFFECTS = {
    "ramp": Effect(searches=(Search("basic land", Place.TAPPED),)),
    "draw": Effect(looks=(Look(1, 1),)),
}


def marked(card: MagicCard, given: Marks) -> MagicCard:
    """A copy of a card with these marks as well as its own. Colours alone mark it as a land."""
    marks = Marks(
        *(own if new is None else new for new, own in zip(given, card.marks, strict=True))
    )
    _check(marks)
    plays = marks.plays or ("land" if marks.makes is not None else None)
    facts = find(card.name).facts
    faces, reading = list(facts.faces or [Face(card.name, "", frozenset())]), facts.reading
    if marks.cost:
        faces[0] = faces[0]._replace(cost=with_braces(marks.cost))
        reading = replace(reading, reduced=False)
    if plays:
        at = reading.face
        if plays in ("land", "tapped land"):
            faces[at] = faces[at]._replace(types=faces[at].types | {"land"})
        elif plays != "off" and ("land" in faces[at].types or not faces[at].cost):
            raise InputError(
                f"{quote(card.name)} has no mana cost. Give it one, or make it a land."
            )
        played = _played_as(plays, marks.makes or "", faces[at])
        reading = replace(played, face=at, reduced=reading.reduced)
    known = facts._replace(name=facts.name or card.name, faces=tuple(faces), reading=reading)
    return replace(card, facts=known, marks=marks)


def _check(marks: Marks) -> None:
    if marks.plays is not None:
        one_of(marks.plays, list(PLAYS), "way to play a card")
    makes = "" if marks.makes is None else marks.makes
    if not isinstance(makes, str) or not set(makes) <= COLOURS.keys():
        raise InputError(f"{quote(makes)} is not some colours. Use W, U, B, R, G and C.")
    if marks.cost is not None:
        if not is_cost(bounded_text(marks.cost, "A cost", limit=MAX_NAME)):
            raise InputError(f"{quote(marks.cost)} is not a cost. Write one like {{1}}{{U}} or 1U.")
        read_cost(marks.cost)


def _played_as(plays: str, makes: str, face: Face) -> Reading:
    if plays == "off":
        return Reading()
    if plays in _EFFECTS:
        return Reading(arrival=_EFFECTS[plays])
    return Reading(tapped=plays == "tapped land" or "creature" in face.types, taps=(Tap((makes,)),))
