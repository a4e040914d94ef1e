"""Reading the clauses that say when an effect can be used."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from .filters import read_cards, read_pokemon
from .plain import Names, NotUnderstoodError
from .vocabulary import AnyOf, Effect, Filter, Trigger, Turns, Which

Condition: TypeAlias = Callable[[Effect, re.Match[str], Names], Effect]
"""It gives the effect with one more condition."""

_IF = "(?:(?:and )?if|you can (?:use|play) this card only (?:if|when))"
_FROM_HAND = "when you play this pokemon from your hand"


def needing(effect: Effect, pokemon: AnyOf, which: Which = Which.ANY) -> Effect:
    """The effect, but only with such a Pokémon in play. An effect has room for one such need."""
    if effect.needs or not pokemon:
        raise NotUnderstoodError
    return replace(effect, needs=pokemon, needs_which=which)


def _having(effect: Effect, found: re.Match[str], names: Names) -> Effect:
    if " and " in found[1]:
        raise NotUnderstoodError
    return needing(effect, read_pokemon(found[1], names))


def _attached(effect: Effect, found: re.Match[str], names: Names) -> Effect:
    return replace(effect, trigger=Trigger.ATTACH, holder=read_pokemon(found[1], names))


OPENING: dict[str, Condition] = {
    "once during your turn|at any time during your turn": (
        lambda effect, *_: replace(effect, trigger=Trigger.TURN)
    ),
    "once during your first turn": (
        lambda effect, *_: replace(effect, trigger=Trigger.TURN, turns=Turns.FIRST)
    ),
    "as often as you like during your turn": (
        lambda effect, *_: replace(effect, trigger=Trigger.OFTEN)
    ),
    r"during your turn(?=.*more than 1 vstar power)": lambda effect, *_: effect,
    r"the (.+?) this card is attached to can use the vstar power on this card\. "
    r"[\w ]+ during your turn": (
        lambda effect, found, names: replace(effect, holder=read_pokemon(found[1], names))
    ),
    f"{_FROM_HAND} onto your bench(?: during your turn)?": (
        lambda effect, *_: replace(effect, trigger=Trigger.BENCH)
    ),
    f"{_FROM_HAND} to evolve 1 of your pokemon(?: during your turn)?": (
        lambda effect, *_: replace(effect, trigger=Trigger.EVOLVE)
    ),
    "when you attach this card from your hand to 1 of your benched pokemon": (
        lambda effect, *_: replace(effect, trigger=Trigger.ATTACH, spot=Which.BENCHED)
    ),
    "when you attach this card from your hand to (?:an?|1 of your) ([^,]+)": _attached,
    "if you go first, you (?:may|can) use this card during your first turn": (
        lambda effect, *_: replace(effect, going_first=True)
    ),
    "you can use this card only if you go second, and only during your first turn"
    "|if you go second and it's your first turn": (
        lambda effect, *_: replace(effect, turns=Turns.FIRST_GOING_SECOND)
    ),
    "you can use this card only during your first turn": (
        lambda effect, *_: replace(effect, turns=Turns.FIRST)
    ),
    f"{_IF} this pokemon is (?:in the active spot|your active pokemon)": (
        lambda effect, *_: replace(effect, spot=Which.ACTIVE)
    ),
    f"{_IF} this pokemon is on your bench": lambda effect, *_: replace(effect, spot=Which.BENCHED),
    f"{_IF} (?:you have no cards|it is the last card) in your hand": (
        lambda effect, *_: replace(effect, empty_hand=True)
    ),
    f"{_IF} you have (?:any |an? )?([^,.]+) in play": _having,
    f"{_IF} all of your pokemon in play are ([^,.]+)": (
        lambda effect, found, names: needing(effect, read_pokemon(found[1], names), Which.ALL)
    ),
    f"{_IF} your active pokemon has the ([^,.]+) ability": (
        lambda effect, found, _: needing(effect, (Filter(ability=found[1].title()),), Which.ACTIVE)
    ),
    f"{_IF} you played (?:an? )?([^,.]+) from your hand this turn": (
        lambda effect, found, names: replace(effect, after=read_cards(found[1], names))
    ),
    "you may use this ability": lambda effect, *_: effect,
}
"""Conditions that come before anything is done."""

ANYWHERE: dict[str, Condition] = {
    "you can't use more than 1 vstar power in a game": (
        lambda effect, *_: replace(effect, trigger=Trigger.GAME)
    ),
    "you can't use more than 1 [^.]*(?:ability|poke-power)[^.]* (?:each|during your) turn": (
        lambda effect, *_: replace(effect, one_a_turn=True)
    ),
    "you can't use this (?:card|ability) during your first turn": (
        lambda effect, *_: replace(effect, turns=Turns.LATER)
    ),
}
"""Conditions that are sentences of their own."""
