"""Which cards of a deck are played, and at which step: as lands, as ramp or as card draw."""

from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from ...errors import InputError
from .cards import MagicCard
from .costs import read_cost
from .effects.vocabulary import CHOSEN, NO_EFFECT, Effect, Need, Place, Reading, Tap, Test
from .play.table import LETTERS, Haste

_DEAREST_RAMP, _DEAREST_DRAW, _DEAREST_CYCLING = 6, 3, 2
_DEAREST_ENABLER = 3
_MOST_OF_A_KIND = 6


class Step(IntEnum):
    """How much of a deck is played. Each step adds to the one before."""

    LANDS = 0
    RAMP = 1  # mana creatures, rocks, rituals, and spells that find lands
    DRAW = 2  # cheap card draw and cycling, and the scrying of lands


class Worth(NamedTuple):
    """What using a card is good for. The fields are those of `play.table.Use`."""

    lasting: int
    refund: int
    tutors: int


def mana_to_cast(card: MagicCard) -> int | None:
    """The mana that the face which is played takes, or None if it cannot be cast."""
    with suppress(InputError):
        if card.played.cost:
            return read_cost(card.played.cost).lands
    return None


def as_played(card: MagicCard, step: Step = Step.DRAW) -> Reading:
    """A card's reading, without the parts that are not used at this step or are too dear."""
    reading, cost = card.facts.reading, mana_to_cast(card)
    if not card.is_land and step == Step.LANDS:
        return Reading()
    if step < Step.DRAW:
        arrival, sacrificed, discarded = map(_without_draw, reading.effects)
        reading = replace(reading, arrival=arrival, sacrificed=sacrificed, discarded=discarded)
    cycling = reading.discarded
    too_dear = read_cost(cycling.cost).lands > _DEAREST_CYCLING + bool(cycling.searches)
    if not cycling or too_dear or (card.is_land and not cycling.searches):
        reading = replace(reading, discarded=NO_EFFECT)
    if card.is_land:
        return reading
    is_ramp = replace(
        reading,
        arrival=_without_draw(reading.arrival),
        sacrificed=_without_draw(reading.sacrificed),
    ).works_in_play
    limit = _DEAREST_RAMP if is_ramp else _DEAREST_DRAW - read_cost(reading.sacrificed.cost).lands
    if cost is None or cost > limit or not reading.works_in_play:
        return Reading(discarded=reading.discarded)
    return reading


def can_enable(card: MagicCard) -> bool:
    """Whether a card may be cast just to be on the battlefield, as an artifact is for Mox Opal."""
    cost, face = mana_to_cast(card), card.played
    is_safe = not (card.facts.reading.risky or "X" in face.cost or card.marks.plays == "off")
    return is_safe and "permanent" in face.words and cost is not None and cost <= _DEAREST_ENABLER


def first_step(card: MagicCard) -> Step | None:
    """The first step at which a card is played, or None if it never is."""
    readings = ((step, as_played(card, step)) for step in Step)
    return next((step for step, own in readings if own.works_in_play or own.discarded), None)


def _without_draw(effect: Effect) -> Effect:
    return replace(effect, looks=(), discards=0) if effect.looks else effect


def net_mana(tap: Tap) -> int:
    """The mana that an ability adds, beyond what it takes."""
    return max(0, len(tap.mana) - read_cost(tap.cost).lands)


def worth_of(effect: Effect, taps: tuple[Tap, ...] = (), tapped: bool = False) -> Worth:
    """What an effect is good for, together with the mana abilities that come into play with it."""
    found = [search.to for search in effect.searches]
    lands = len(found) - found.count(Place.HAND) - effect.sacrifices - effect.returns
    now = max((net_mana(tap) for tap in taps if tap.at_once or not tapped), default=0)
    now += found.count(Place.UNTAPPED) + len(effect.adds) + len(effect.stores)
    return Worth(lands + max(map(net_mana, taps), default=0), now, found.count(Place.HAND))


def most_mana(reading: Reading, is_land: bool) -> int:
    """A generous count of the mana that a card can ever add to one turn."""
    tapped_for = (_MOST_OF_A_KIND if tap.per else net_mana(tap) for tap in reading.taps)
    given = (
        len(effect.searches)
        + len(effect.adds)
        + len(effect.stores)
        + effect.drops
        + effect.tapped_drops
        for effect in reading.effects
    )
    own, more = max(tapped_for, default=0), sum(given) + _MOST_OF_A_KIND * reading.drops
    if reading.copies:
        return _MOST_OF_A_KIND
    return max(1, own, more) + len(reading.arrival.adds) if is_land else own + more


def reach(reading: Reading) -> str:
    """A generous list of the colours that a card can ever give. Snow is always among them."""
    made = [colours for tap in reading.taps for colours in tap.mana]
    made += (colours for effect in reading.effects for colours in (*effect.adds, *effect.stores))
    if reading.copies or any(effect.searches for effect in reading.effects):
        return LETTERS
    return "".join((*made, reading.choices, reading.grants, "S")).replace(CHOSEN, "")


def haste_of(reading: Reading, turn: int) -> Haste:
    """How early a land wants to be played, for a spell that is to be cast by `turn`."""
    if reading.fleeting or 0 < reading.lasts < turn:
        return Haste.LATE
    tapped, untaps_if = reading.tapped or bool(reading.arrival.cost), reading.untaps_if
    if not reading.taps and reading.sacrificed.searches:
        search = reading.sacrificed.searches[0]
        tapped, untaps_if = tapped or search.to == Place.TAPPED, search.untaps_if
    if not tapped:
        return Haste.ANY_TIME
    return min((_haste_for(need, turn) for need in untaps_if), default=Haste.FIRST)


def _haste_for(need: Need, turn: int) -> Haste:
    other_lands = turn - 1
    if need.test == Test.BY_TURN:
        return Haste.ANY_TIME if turn <= need.count else Haste.FIRST
    if need.test == Test.AT_MOST:
        return Haste.SOON if other_lands <= need.count else Haste.FIRST  # Ramp may add lands.
    if need.test == Test.CONTROL and other_lands < need.count:
        return Haste.FIRST
    return Haste.ANY_TIME if need.cards == "land" else Haste.SOON
