"""Rules text in one plain form, so that a pattern need not allow for each era's spelling."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from ...names import TYPES
from .vocabulary import ANY_NUMBER

Names: TypeAlias = Mapping[str, str]
"""Card names by their `name_key`, for text that names a card."""

TYPE = f"(?:{'|'.join(TYPES.values()).lower()})"
NUMBER = r"(?:\d\d?|an?|another)"

_LIMIT_IN_BRACKETS = re.compile(r"\((you can't use more than 1 [^()]*\.)\)")
_REMINDER = re.compile(
    r" ?\((?:[^()]*\.|before your attack|(?:before|after) applying [^()]*|even if [^()]*"
    r"|[^()]* have rule boxes"
    r"|both yours and your opponent's)\)"
)
# Older cards spell out the rules that every Supporter, Stadium, Tool or Poké-Power follows.
_RULES_OF_ITS_KIND = re.compile(
    r"you (?:may|can) play only (?:1|one) supporter card (?:during your|each) turn\."
    r"|you may play as many item cards as you like during your turn\."
    r"|when you play this card, put it next to your active pokemon\."
    r"|when your turn ends, discard this card\."
    r"|this (?:stadium|card) stays in play when you play it\."
    r"|discard (?:it|this card) if another stadium (?:card )?comes into play\."
    r"|if (?:a stadium|another card) with the same name is in play, you can't play this card\."
    r"|attach a pokemon tool to 1 of your pokemon that doesn't already have a pokemon tool "
    r"attached(?: to it)?\."
    r"|this power (?:can't be used if|stops working while) [^.]* is "
    r"(?:affected by a special condition|asleep, confused, or paralyzed)\."
)
_EACH_TURN = "once during each player's turn"
_AS_YOU = {
    r"\b(?:that player|the player|they|he or she)\b": "you",
    r"\btheir\b": "your",
    r"\b(search|reveal|show|put|shuffle|draw|discard)e?s\b": r"\1",
}


class NotUnderstoodError(Exception):
    """A part of the text is outside the vocabulary."""


def plain(text: str) -> str:
    """Rules text in lower case, without symbols or reminders. A Stadium speaks to "you".

    >>> plain("Once during each player's turn, that player may heal their {G} Pokémon.")
    'once during your turn, you may heal your grass pokemon.'
    """
    text = re.sub(r"[{\[]([GRWLPFDMYCN])[}\]]", lambda found: TYPES[found[1]], text)
    text = text.replace("é", "e").replace("mon-ex", "mon ex")  # Pokémon-EX are other cards.
    text = " ".join(re.sub("[“”]", '"', text.lower().replace("\u2019", "'")).split())
    text = _REMINDER.sub("", _LIMIT_IN_BRACKETS.sub(r"\1", text)).replace("his or her", "their")
    text = _RULES_OF_ITS_KIND.sub("", text)
    if _EACH_TURN in text:
        text = text.replace(_EACH_TURN, "once during your turn")
        for pattern, wording in _AS_YOU.items():
            text = re.sub(pattern, wording, text)
    text = " ".join(text.split())
    return text if not text or text.endswith(".") else f"{text}."


def number(word: str) -> int:
    """The number that a match of `NUMBER` stands for."""
    if word.isdigit() and not 0 < int(word) <= ANY_NUMBER:
        raise NotUnderstoodError
    return int(word) if word.isdigit() else 1


def types_in(text: str) -> tuple[str, ...]:
    """Each type that is named, as often as it is named."""
    return tuple(name.title() for name in re.findall(TYPE, text))
