"""Reading a whole card: its traits, then an effect for each option that the rest offers."""

import re
from collections.abc import Iterable
from dataclasses import replace

from .choices import options
from .left_out import ONE_COLORLESS, not_understood
from .plain import Names, NotUnderstoodError, plain
from .sequence import read_effect
from .traits import read_traits
from .vocabulary import Action, Effect, Help, Reading, Rule, Trait, Trigger, Which, Zone

_ABILITIES = (Trigger.TURN, Trigger.OFTEN, Trigger.GAME)
_TRIGGERS = {
    "basic": (*_ABILITIES, Trigger.BENCH),
    "evolution": (*_ABILITIES, Trigger.EVOLVE),
    "supporter": (Trigger.PLAY,),
    "item": (Trigger.PLAY,),
    "tool": (Trigger.GAME,),
    "stadium": (Trigger.TURN,),
    "energy": (Trigger.ATTACH,),
}
_POKEMON = ("basic", "evolution")
_WITH_A_POKEMON = (*_POKEMON, "tool", "energy")  # the kinds for which `Which.SELF` means something
_CHANGES_THE_ENERGY = "provide|only be attached|attached only|at the end of"
_KINDS_BY_RULE = {
    Rule.PROVIDES: ("energy",),
    Rule.ONLY_ON: ("energy", "tool"),
    Rule.FLEETING: ("energy", "tool"),
    Rule.SKIPS_STAGE: ("item",),
    Rule.PLAYS_AS_BASIC: ("item",),
}


def read_text(text: str, kind: str, names: Names) -> Reading | None:
    """The reading of one text on a card of this kind, if all of it is understood.

    >>> [effect] = read_text("Discard your hand and draw 3 cards.", "supporter", {}).effects
    >>> [step.action.name for step in effect.steps]
    ['SWEEP', 'DRAW']
    """
    traits, rest = read_traits(plain(text), names)
    try:
        effects = [read_effect(option, names) for option in options(rest)]
    except NotUnderstoodError:
        return None
    reading = Reading(tuple(effect for effect in effects if _does_something(effect)), tuple(traits))
    return reading if fits(reading, kind) else None


def read_card(texts: Iterable[str], kind: str, names: Names) -> Reading:
    """The reading of a card's texts: one for each Ability, or a Trainer's or an Energy's own."""
    parts = [read_text(text, kind, names) or _unread(text, kind, names) for text in texts]
    if kind == "energy" and not any(map(provides, parts)):
        parts.insert(0, Reading((), (ONE_COLORLESS,), "unread", (Help.ENERGY,)))
    reasons = sorted(parts, key=lambda part: (not part.could_help, not part.left_out))
    return Reading(
        effects=tuple(effect for part in parts for effect in part.effects),
        traits=tuple(trait for part in parts for trait in part.traits),
        left_out=reasons[0].left_out if reasons else "",
        could_help=tuple(sorted({helps for part in parts for helps in part.could_help})),
    )


def provides(reading: Reading) -> tuple[Trait, ...]:
    """The traits that say what an Energy card provides."""
    return tuple(trait for trait in reading.traits if trait.rule == Rule.PROVIDES)


def fits(reading: Reading, kind: str) -> bool:
    """Whether a card of this kind can have these effects and traits."""
    return all(_effect_fits(effect, kind) for effect in reading.effects) and all(
        _trait_fits(trait, kind) for trait in reading.traits
    )


def _unread(text: str, kind: str, names: Names) -> Reading:
    """An Energy card can be attached whatever else it says, so it keeps what it provides."""
    traits, rest = read_traits(plain(text), names)
    if kind != "energy" or re.search(_CHANGES_THE_ENERGY, rest):
        return not_understood(plain(text))
    kept = tuple(trait for trait in traits if "energy" in _KINDS_BY_RULE.get(trait.rule, ()))
    return replace(not_understood(rest), traits=kept)


def _does_something(effect: Effect) -> bool:
    return any(step.action not in (Action.FLIP, Action.END_TURN) for step in effect.steps)


def _effect_fits(effect: Effect, kind: str) -> bool:
    steps = effect.steps
    leaves = [s for s in steps if s.action == Action.REMOVE and s.which == Which.SELF]
    # A Pokémon that helps and then comes back could be played again and again, without end.
    if any(
        s.to == Zone.HAND or (kind == "basic" and s.to != Zone.DISCARD and len(steps) > 1)
        for s in leaves
    ):
        return False
    if kind == "item" and effect.trigger == Trigger.TURN:
        return list(steps) == leaves  # A Fossil or a Doll leaves play.
    is_about_self = effect.spot or any(Which.SELF in (step.which, step.giver) for step in steps)
    return (
        effect.trigger in _TRIGGERS.get(kind, ())
        and (kind in _WITH_A_POKEMON or not is_about_self)
        and (kind in ("tool", "energy") or not effect.holder)
    )


def _trait_fits(trait: Trait, kind: str) -> bool:
    usual = _WITH_A_POKEMON if trait.which == Which.SELF else (*_POKEMON, "stadium")
    return kind in _KINDS_BY_RULE.get(trait.rule, usual) and (
        kind in _POKEMON or not trait.active_only
    )
