"""Reading what an attack's text says about when it can be used, and whether it sets up."""

import re
from dataclasses import replace

from .plain import plain
from .vocabulary import Attack, Help, Reading, Rule, Trait, Turns

_FIRST = "(?:during|on) your first turn"
_GOING_FIRST = re.compile(f"if you go first, you can use this attack {_FIRST}")
_TURNS = {
    f"you can use this attack only if you go second, and only {_FIRST}": Turns.FIRST_GOING_SECOND,
    f"you can't use this attack {_FIRST}": Turns.LATER,
}
_SETS_UP = {
    Help.CARDS: r"search your deck for [^.]*(?:your hand|your bench|evolve)",
    Help.ENERGY: r"(?:search your deck for|look at the top) [^.]*attach|\battach [^.]* from your",
}
_CONDITION = re.compile("you can use this attack only (?!if you go second)")
_OTHER_COST = re.compile(r"this attack can be used for|this attack(?:'s cost is| costs) [^.]*less")


def read_attack(name: str, cost: tuple[str, ...], damage: int, text: str) -> Attack:
    """An attack, with the turns on which its text lets it be used."""
    text = plain(text)
    turns = next((turns for sign, turns in _TURNS.items() if re.search(sign, text)), Turns.ANY)
    helps = tuple(kind for kind, sign in _SETS_UP.items() if re.search(sign, text))
    return Attack(name, cost, damage, turns, bool(_GOING_FIRST.search(text)), helps)


def with_attack_text(reading: Reading, text: str) -> Reading:
    """A card's reading, with a note of any condition or other cost that an `Attack` cannot hold."""
    text, unread = plain(text), Trait(Rule.ATTACKS_IF_UNREAD)
    if _CONDITION.search(text) and unread not in reading.traits:
        reading = replace(reading, traits=(*reading.traits, unread))
    if _OTHER_COST.search(text):
        helps = tuple(sorted({*reading.could_help, Help.ENERGY}))
        reading = replace(reading, left_out="unread", could_help=helps)
    return reading
