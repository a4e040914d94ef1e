"""Reading the phrases that name cards: "up to 2 basic pokemon", "1 of your benched pokemon"."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...names import name_key
from .plain import NUMBER, TYPE, Names, NotUnderstoodError, number
from .vocabulary import ANY_NUMBER, AnyOf, Filter, Spread, Which

_ENDINGS = {" ex": "ex", "-ex": "EX", "-gx": "GX", " vmax": "VMAX", " vstar": "VSTAR", " v": "V"}
_ENDING = "|".join(_ENDINGS)
_POKEMON = re.compile(
    rf"(?:(?P<stage>basic|evolution|stage [12]) )?(?:(?P<type>{TYPE}) )?"
    r"(?:(?P<mega>mega evolution) |(?P<tag>tera|ancient|future) "
    r"|(?P<owner>(?!opponent|player)(?:team )?\w+'s) )?"
    rf"pokemon(?P<ending>{_ENDING})?(?: cards?)?"
    r"(?:(?:, each)? with (?P<hp>\d{1,3}) hp or less,?"
    r"| that (?P<no_rule_box>does|do)n't have a rule box"
    r"| (?:that isn't|\(except for|\(excluding) "
    rf"(?P<never>(?:(?: or )?(?:a )?pokemon(?:{_ENDING}))+)\)?"
    r"|, except any (?P<other>[\w' ]+),| that evolves from (?P<parent>[\w' ]+))?"
)
_ENERGY = re.compile(rf"(?:(basic|special) )?(?:({TYPE}) )?energy(?: cards?)?")
_TRAINER = re.compile(
    r"(?:pokemon (?=tool))?(item|supporter|stadium|tool|trainer)(?: cards?)?"
    r'(?: that ha(?:s|ve) (?:the word )?"([^"]+)" in (?:its|their|your) name)?'
)
_TARGET = re.compile(
    r"(?:(?P<share>1|another|each|all) of )?your (?:other )?(?:(?P<spot>active|benched) )?"
    r"(?P<pokemon>.+?)(?: in play)?(?: in any way you like)?"
)
_PRONOUNS = {
    "this pokemon": Which.SELF,
    "the new active pokemon": Which.ACTIVE,
    "the pokemon you moved to your bench": Which.LAST,
}
_SPOTS = {None: Which.ANY, "active": Which.ACTIVE, "benched": Which.BENCHED}
_SHARES = {"1": Spread.ALL_ON_ONE, "another": Spread.ALL_ON_ONE, "each": Spread.ONE_EACH}


@dataclass(frozen=True)
class Amount:
    """From `least` to `count` of some cards."""

    cards: AnyOf
    count: int
    least: int
    different: bool = False


class Target(NamedTuple):
    """Some of the player's Pokémon in play."""

    which: Which
    pokemon: AnyOf = ()
    spread: Spread = Spread.FREELY


def read_cards(text: str, names: Names) -> AnyOf:
    """The cards that a phrase such as "grass pokemon or basic grass energy cards" allows."""
    try:
        filters = [_filter(text, names)]
    except NotUnderstoodError:
        parts = re.split(r"(?:,? (?:or|and)|,) (?!less)(?:an? )?", text)
        filters = [_filter(part, names) for part in parts]
        # In "basic energy or pokemon" or "water or fire pokemon", a word may belong to both parts.
        if not all(re.search("pokemon|energy|card", part) for part in parts) and not all(
            one.name or one.kind not in ("basic", "evolution", "pokemon") for one in filters
        ):
            raise
    return () if Filter() in filters else tuple(filters)


def read_pokemon(text: str, names: Names) -> AnyOf:
    """Like `read_cards`, for Pokémon in play, where "pokemon" alone rules nothing out."""
    filters = read_cards(text, names)
    if not all(one.name or one.kind in ("basic", "evolution", "pokemon") for one in filters):
        raise NotUnderstoodError
    return () if Filter("pokemon") in filters else filters


def read_amounts(text: str, names: Names) -> list[Amount]:
    """Each part of a phrase such as "an item card and up to 2 pokemon"."""
    if found := re.fullmatch(r"(an? [^,]+), (an? [^,]+), or 1 of each", text):
        return [replace(_amount(part, names), least=0) for part in found.groups()]
    parts = re.split(rf"(?:,? and|,) (?=(?:up to )?{NUMBER} )", text)
    return [_amount(part, names) for part in parts]


def read_target(text: str, names: Names) -> Target:
    """The Pokémon that a phrase such as "1 of your benched water pokemon" means."""
    if text in _PRONOUNS:
        return Target(_PRONOUNS[text])
    if not (found := _TARGET.fullmatch(text)):
        raise NotUnderstoodError
    spread = _SHARES.get(found["share"], Spread.FREELY)
    return Target(_SPOTS[found["spot"]], read_pokemon(found["pokemon"], names), spread)


def _amount(text: str, names: Names) -> Amount:
    found = re.fullmatch(
        rf"(?:any (?:number|amount) of|(?P<up_to>up to )?(?:any )?(?P<count>{NUMBER})) (?:other )?"
        r"(?:in any combination of )?(?P<different>different )?(?P<cards>.+?)"
        r"(?P<types> of different types)?",
        text,
    )
    if not found:
        raise NotUnderstoodError
    cards = read_cards(found["cards"], names)
    count = number(found["count"]) if found["count"] else ANY_NUMBER
    least = count if found["count"] and not found["up_to"] else 0
    return Amount(cards, count, least, bool(found["different"] or found["types"]))


def _filter(text: str, names: Names) -> Filter:
    if re.fullmatch("cards?", text):
        return Filter()
    if re.fullmatch("evolution cards?", text):
        return Filter("evolution")
    if found := _POKEMON.fullmatch(text):
        return _pokemon(found.groupdict(""), names)
    if found := _ENERGY.fullmatch(text):
        # Only Basic Energy has a type while it is in the deck or the hand.
        which = found[1] or ("basic" if found[2] else "")
        return Filter(f"{which} energy".strip(), type=(found[2] or "").title())
    if found := _TRAINER.fullmatch(text):
        return Filter(found[1], holds=_title(found[2] or ""))
    if name := names.get(name_key(re.sub(" cards?$", "", text))):
        return Filter(name=name)
    raise NotUnderstoodError


def _pokemon(words: dict[str, str], names: Names) -> Filter:
    if any(words[part] and name_key(words[part]) not in names for part in ("parent", "other")):
        raise NotUnderstoodError
    never_ends = [_ENDINGS[ending] for ending in re.findall(_ENDING, words["never"])]
    if words["other"]:
        never_ends.append(names[name_key(words["other"])])
    any_stage = Filter(
        "pokemon",
        type=words["type"].title(),
        most_hp=int(words["hp"] or 0),
        no_rule_box=bool(words["no_rule_box"]),
        starts="Mega" if words["mega"] else _title(words["owner"]),
        ends=_ENDINGS.get(words["ending"], ""),
        never_ends=tuple(never_ends),
        tag=words["tag"].title(),
        evolves_from=name_key(words["parent"]),
    )
    if words["stage"].startswith("stage"):
        return replace(any_stage, kind="evolution", stage=int(words["stage"][-1]))
    return replace(any_stage, kind=words["stage"] or "pokemon")


def _title(text: str) -> str:
    return text.title().replace("'S", "'s")
