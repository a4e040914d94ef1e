"""Why text is not modelled, and what it could do for a set-up."""

import re

from .vocabulary import Help, Reading, Rule, Trait

LEFT_OUT = {
    "knock out": "It needs an attack, damage or a Knock Out, and none comes before the goal.",
    "prizes": "It needs Prize cards to have been taken, and none are taken before the goal.",
    "attack": "It works by attacking, and no attack is used before the goal.",
    "opponent": "It depends on your opponent's cards.",
    "special": "It comes into play in a way that is not modelled.",
    "unread": "Some of its text is beyond the effects that are modelled.",
    "unknown": "Its text is not known.",
    "off": "You switched it off.",
}
"""Why some or all of a card's text is not played."""

ONE_COLORLESS = Trait(Rule.PROVIDES, 1, ("Colorless",))
"""The least that an Energy card is taken to provide."""

_KEPT_WHEN_OFF = (
    *(Rule.PROVIDES, Rule.ONLY_ON, Rule.FLEETING, Rule.SILENCES),
    *(Rule.ATTACKS_ONLY_WITH, Rule.ATTACKS_IF_OPPONENT, Rule.ATTACKS_IF_UNREAD),
)
_NEVER_MET = {
    "knock out": r"(?:was|were|is|would be) knocked out (?:during|by)|is damaged by|if you healed"
    r"|(?:that|this pokemon) has any damage counters|(?:during|end of) your opponent's turn"
    r"|when this pokemon is knocked out",
    "prizes": r"more prize cards (?:remaining|left) than|for each prize card your opponent has"
    r"|opponent has (?:[1-5] or (?:fewer|less)|exactly [1-5](?: or [1-5])?) prize"
    r"|if you took this (?:pokemon|card) as a face-down prize",
}
# These are taken out first, so that their verbs are not mistaken for something the player gains.
_NO_GAIN = re.compile(
    r"(?:your opponent|they|he or she) (?:may )?draws?|have your opponent [^.]*"
    r"|when(?:ever)? (?:you|your opponent|any player|a player) attach(?:es)? [^.,]*"
    r"|when you play [^.,]* to evolve [^.,]*|when they evolve|can't [^.,]*|don't switch"
    r"|switch(?:es)? (?:in |out )?(?:1 of )?(?:your opponent's|their|the defending) [^.]*"
    r"|have your opponent switch|move [^.]*? from (?:1 of )?your opponent's [^.]*"
    r"|shuffle your deck|in your discard pile, heal|^attach [^.]* to 1 of your pokemon[^.]*\."
    r"(?=.*(?:this card|is attached))"
)
_FETCHED_TO_ATTACH = re.compile(r"(?:search|look at|attach) [^.]*(?:attach|pile to) [^.]*")
_HINDRANCE = r"no abilities|no other effect|\bcost .*more"
_SIGNS = {
    Help.CARDS: r"\bdraws?\b|your (?:deck|discard pile)"
    r"|each player [^.]*their (?:deck|discard pile)"
    r"|(?:into|to) your hand|your (?:face-down )?prize cards|\bevolve\b|onto your bench(?! during)"
    r"|as if it were a|supporter cards? (?:during|each)",
    Help.ENERGY: r"\battach(?:es)? |\bmove [^.]*energy|(?<!retreat )\bcosts? [^.]* less\b"
    r"|ignore all [^.]*energy|\bprovides?\b(?! colorless energy and have no)|attack for ",
    Help.SWITCHING: r"\bswitch(?:es)?\b|no retreat cost|retreat cost[^.]* (?:less|is 0)"
    r"|less to retreat|(?:put|shuffle|return|discard) (?:this|1 of your) pokemon\b",
}


def not_understood(text: str) -> Reading:
    """Why plain text is left out, and what it could do. Text that cannot matter has no reason.

    >>> not_understood("draw a card for each card in your opponent's hand.")
    Reading(effects=(), traits=(), left_out='opponent', could_help=(<Help.CARDS: 0>,))
    """
    if not _helps(text):
        hinders = re.search(_HINDRANCE, text) and "opponent" not in text
        return Reading(left_out="unread" if hinders else "")
    usable, why = text, "opponent" if re.search("(?<!to your )opponent", text) else "unread"
    for reason, sign in _NEVER_MET.items():
        if found := re.search(rf"(?:^|(?<=\.))[^.]*(?:{sign})", usable):
            usable = usable[: found.start()]
            why = why if _helps(usable) else reason
    if "can use the attack on this card" in text:
        why = "attack"
    return Reading(left_out=why, could_help=_helps(usable))


def unknown(kind: str) -> Reading:
    """The reading of a card whose text is not known."""
    if kind == "energy":
        return Reading(traits=(ONE_COLORLESS,), left_out="unknown", could_help=(Help.ENERGY,))
    return Reading(left_out="unknown", could_help=(Help.CARDS,))


def switched_off(reading: Reading) -> Reading:
    """A reading with only what its player cannot choose to do without."""
    traits = tuple(trait for trait in reading.traits if trait.rule in _KEPT_WHEN_OFF)
    return Reading(traits=traits, left_out="off")


def _helps(text: str) -> tuple[Help, ...]:
    text = _FETCHED_TO_ATTACH.sub("attach energy", _NO_GAIN.sub("", text))
    return tuple(kind for kind, sign in _SIGNS.items() if re.search(sign, text))
