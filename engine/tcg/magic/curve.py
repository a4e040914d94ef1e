"""Every spell of a deck on curve, one spell turn by turn, and the mana that each turn has."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...errors import InputError
from ...method import Method
from ...pool import Progress, Runner
from .cards import Face, MagicCard
from .costs import MAX_TURN
from .mana_base import Castable, Mana
from .roles import Step

LATEST_USUAL_TURN = 12
_MOST_MANA, _TURNS_AROUND = 7, 2


class OnCurve(NamedTuple):
    """One face of a card that can be cast."""

    name: str
    copies: int
    cost: str
    is_reduced: bool  # whether it is set apart, because it is usually cast for less
    castable: Castable | None = None  # None if it is set apart, or costs too much to play out
    usual_turn: int | None = None  # the first by which half of all games can pay, if there is one


class Progression(NamedTuple):
    """One spell in detail."""

    name: str
    steps: dict[Step, Castable]  # by the turn that is asked about
    by_turn: tuple[Castable, ...]  # on the turns around it, with everything played


def is_set_apart(card: MagicCard, face: Face) -> bool:
    """Whether a face's printed cost is not the one that is usually paid."""
    return card.facts.reading.reduced and face == card.facts.faces[0]


def alike_spells(mana: Mana) -> dict[str, list[tuple[MagicCard, Face]]]:
    """The spells that share their figures, by the name of the first. None of them is set apart.

    Those are the spells with one cost, unless some mana or some land tells them apart.
    """
    pieces, groups = mana.pieces(Step.DRAW), dict[object, list[tuple[MagicCard, Face]]]()
    for card in mana.deck.all_cards:
        for face in card.spells:
            if not is_set_apart(card, face):
                key = face.cost, pieces.what_tells_apart(face)
                groups.setdefault(key, []).append((card, face))
    return {group[0][1].name: group for group in groups.values()}


def on_curve(
    mana: Mana, going_first: bool = True, progress: Progress | None = None
) -> list[OnCurve]:
    """The deck's spells and commanders. The least castable, given enough lands, come first."""

    def figures(name: str) -> tuple[Castable | None, int | None]:
        with suppress(InputError):
            found = mana.castable(name, going_first=going_first)
            return found, _usual_turn(mana, name, found, going_first)
        return None, None

    groups = alike_spells(mana)
    results = zip(groups.values(), Runner(progress=progress).each(figures, groups), strict=True)
    found = {face: own for group, own in results for _, face in group}
    spells = [
        OnCurve(face.name, card.count, face.cost, is_set_apart(card, face), *found.get(face, ()))
        for card in mana.deck.all_cards
        for face in card.spells
    ]
    return sorted(spells, key=lambda spell: spell.castable.given_lands if spell.castable else 2)


def _usual_turn(mana: Mana, name: str, found: Castable, going_first: bool) -> int | None:
    turn = found.turn
    if found.probability < 0.5:
        later = range(turn + 1, LATEST_USUAL_TURN + 1)
        return next((own for own in later if mana.is_likely(name, own, going_first)), None)
    while turn > 1 and mana.is_likely(name, turn - 1, going_first):
        turn -= 1
    return turn


def progression(
    mana: Mana,
    cost: str,
    turn: int | None = None,
    going_first: bool = True,
    progress: Progress | None = None,
) -> Progression:
    """A spell's chance with lands alone, with ramp and with draw, and on the turns around it."""
    spell = mana.spell(cost)
    turn = spell.checked_turn(turn)
    turns = range(max(1, turn - _TURNS_AROUND), min(MAX_TURN, turn + _TURNS_AROUND + 1) + 1)
    asked = [(own, Step.DRAW) for own in turns] + [(turn, Step.LANDS), (turn, Step.RAMP)]
    results = Runner(progress=progress).each(
        lambda own: mana.castable(cost, own[0], going_first, own[1]), asked
    )
    found = dict(zip(asked, results, strict=True))
    steps = {step: found[turn, step] for step in Step}
    return Progression(spell.name, steps, tuple(found[own, Step.DRAW] for own in turns))


def mana_by_turn(
    mana: Mana, going_first: bool = True, progress: Progress | None = None
) -> dict[tuple[int, int], Castable]:
    """The chance of having an amount of mana, of any colours, by a turn. Keys are (turn, amount).

    The amounts for a turn run from one under its number to two over.
    """
    turns = range(1, _MOST_MANA + 1)
    asked = [(turn, n) for turn in turns for n in range(max(1, turn - 1), turn + _TURNS_AROUND + 1)]
    results = Runner(progress=progress).each(
        lambda own: mana.castable(f"{{{own[1]}}}", own[0], going_first), asked
    )
    return dict(zip(asked, results, strict=True))


def common_method(results: list[Castable]) -> Method:
    """The label for several figures: that of the least precise."""
    method = max((found.method for found in results), key=lambda own: own.standard_error)
    return replace(method, outcomes=None)
