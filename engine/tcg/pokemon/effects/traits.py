"""Reading the sentences that hold while a card is in play into traits."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from ...names import TYPES
from .filters import read_cards, read_pokemon
from .plain import TYPE, Names, NotUnderstoodError, number, types_in
from .vocabulary import ANY_NUMBER, Filter, Rule, Trait, Turns, Which

Found: TypeAlias = re.Match[str]
Sentence: TypeAlias = Callable[[Found, Names], list[Trait]]

EVERY_TYPE = tuple(TYPES.values())

_SENTENCES: list[tuple[str, Sentence]] = []  # in the order in which they are tried
_SYMBOLS = rf"(?:{TYPE} ?)+"
_HOLDER = "the [^.,]*pokemon this card is attached to"
_WHO = "(?P<who>[^.,]+?)"
_MORE_DAMAGE = r"(?:,? and (?:the attacks it uses )?do \d+ more damage [^.]*)?"
_IF_ACTIVE = "as long as this pokemon is (?:in the active spot|your active pokemon), "
_PROVIDES = r"(?:it|this card|[\w ]+ energy) provides (?P<energy>[^.]+?)"


def read_traits(text: str, names: Names) -> tuple[list[Trait], str]:
    """The traits in plain text, and the sentences that remain."""
    traits: list[Trait] = []
    rest: list[str] = []
    while text:
        for pattern, sentence in _SENTENCES:
            if found := re.match(rf"(?:{pattern})\.(?: |$)", text):
                with suppress(NotUnderstoodError):
                    traits += sentence(found, names)
                    text = text[found.end() :]
                    break
        else:
            first, *others = re.split(r"(?<=\.) ", text, maxsplit=1)
            rest.append(first)
            text = "".join(others)
    return traits, " ".join(rest)


def _sentence(*patterns: str) -> Callable[[Sentence], Sentence]:
    def add(function: Sentence) -> Sentence:
        _SENTENCES.extend((pattern, function) for pattern in patterns)
        return function

    return add


def _about(who: str, trait: Trait, names: Names) -> Trait:
    """The trait for the Pokémon that a phrase such as "your basic pokemon in play" means."""
    if who == "this pokemon":
        return trait
    if found := re.fullmatch("the (.+) this card is attached to", who):
        return replace(trait, pokemon=read_pokemon(found[1], names))
    everyone = re.sub("^(?:(?:each|all) of your|your|each player's|each) | in play$", "", who)
    return replace(trait, which=Which.ANY, pokemon=read_pokemon(everyone, names))


@_sentence(
    r"(?:as long as [^.,]+, )?prevent all [^.]*",
    r"whenever any player plays an item or supporter card from \w+ hand, prevent all [^.]*",
    rf"{_HOLDER} (?:gets \+\d+ hp|takes \d+ less damage [^.]*|recovers from [^.]*|has no weakness)",
    rf"(?:the )?attacks (?:used by|of) {_HOLDER} do \d+ more damage [^.]*",
    rf"if (?:{_HOLDER}|this card) is (?:in the active spot and is )?(?:damaged|knocked out) ?[^.]*"
    r"(?:\. this effect of your [^.]* can't be applied more than once per game)?",
    r"if this card is discarded by an effect of an attack [^.]*",
    r"if you have more prize cards remaining than your opponent, and if this card [^.]*",
    r"if this card is attached to anything other than [^.]*, discard this card",
    r"this card (?:can't be affected by any special conditions and )?can't retreat",
    r"if this card is in your hand when you are setting up to play, [^.]*",
    r"the effect of [^.]* doesn't stack|you can't apply more than 1 [^.]* ability at a time",
)
def _nothing(found: Found, names: Names) -> list[Trait]:
    """These do not change a set-up, or are part of another trait or of who can start."""
    return []


@_sentence(
    r"as long as this card is attached to a pokemon, it provides ([^.]+)\. if the pokemon this "
    "card is attached to has any other special energy attached, this card provides ([^.]+) instead"
)
def _provides_alone(found: Found, names: Names) -> list[Trait]:
    return [_units(found[2]), replace(_units(found[1]), alone=True)]


@_sentence(
    rf"(?:as long as|if|while|when) this card is attached to an? (?P<holder>[^.,]+), {_PROVIDES}"
    "(?: instead)?",
    rf"(?:while in play, )?{_PROVIDES}"
    r"(?:(?:, but)? only while (?:this card|it) is attached to an? (?P<holder>[^.,]+))?",
)
def _provides(found: Found, names: Names) -> list[Trait]:
    holder = read_pokemon(found["holder"] or "pokemon", names)
    return [replace(_units(found["energy"]), pokemon=holder)]


def _units(text: str) -> Trait:
    if found := re.fullmatch(rf"({_SYMBOLS})(?: energy)?", text):
        symbols = types_in(found[1])
        if len(set(symbols)) == 1:
            return Trait(Rule.PROVIDES, len(symbols), symbols[:1])
    if found := re.fullmatch(
        rf"(?:every type of|((?:{TYPE},? (?:and |or )?)+)) ?energy,? but provides only (\d) "
        "energy at a time",
        text,
    ):
        return Trait(Rule.PROVIDES, number(found[2]), types_in(found[1] or "") or EVERY_TYPE)
    if found := re.fullmatch(rf"(\d) in any combination of {TYPE} energy and {TYPE} energy", text):
        return Trait(Rule.PROVIDES, number(found[1]), types_in(text))
    raise NotUnderstoodError


@_sentence(r"this card can only be attached to (?:an? )?([^.]+)")
def _only_on(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.ONLY_ON, pokemon=read_pokemon(found[1], names))]


@_sentence(
    "if this card is attached to 1 of your pokemon, discard it at the end of "
    "(?:your|the) turn(?: you attached it)?"
)
def _fleeting(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.FLEETING)]


@_sentence(
    rf"each (basic ({TYPE}) energy) attached to (?:all of )?your pokemon provides \2\2 energy"
)
def _doubles(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.DOUBLES, cards=read_cards(found[1], names), which=Which.ANY)]


@_sentence(rf"(?P<first>during your first turn, )?{_WHO} ha(?:s|ve) no retreat cost{_MORE_DAMAGE}")
def _retreats_free(found: Found, names: Names) -> list[Trait]:
    turns = Turns.FIRST if found["first"] else Turns.ANY
    return [_about(found["who"], Trait(Rule.RETREATS_FOR_LESS, ANY_NUMBER, turns=turns), names)]


@_sentence(
    rf"the retreat cost of {_WHO} is (?P<symbols>(?:colorless ?)+) less"
    "(?:, and it can retreat even if it's asleep or paralyzed)?"
    r"(?:\. if that pokemon's remaining hp is (?P<hp>\d\d) or less, it has no retreat cost)?"
)
def _retreats_for_less(found: Found, names: Names) -> list[Trait]:
    less = Trait(Rule.RETREATS_FOR_LESS, len(types_in(found["symbols"])))
    traits = [_about(found["who"], less, names)]
    if found["hp"]:
        frail = (Filter("pokemon", most_hp=int(found["hp"])),)
        traits.append(replace(traits[0], amount=ANY_NUMBER, pokemon=frail))
    return traits


@_sentence(
    rf"(?:the )?attacks (?:used by|of) {_WHO} cost (?P<symbols>{_SYMBOLS}) less{_MORE_DAMAGE}",
    rf"when {_WHO} uses an attack, that attack costs 1 energy less(?P<symbols>)",
)
def _attacks_for_less(found: Found, names: Names) -> list[Trait]:
    symbols = types_in(found["symbols"])
    if len(set(symbols)) > 1:
        raise NotUnderstoodError
    less = Trait(Rule.ATTACKS_FOR_LESS, len(symbols) or 1, symbols[:1] or EVERY_TYPE)
    return [_about(found["who"], less, names)]


@_sentence(r"this pokemon can't attack unless you have (\d) or more ([^.]+) in play")
def _attacks_only_with(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.ATTACKS_ONLY_WITH, number(found[1]), cards=read_cards(found[2], names))]


@_sentence(
    r"if [^.]*, this pokemon can't attack",
    r"this pokemon can't (?:attack|use attacks) (?:unless|if) [^.]*",
)
def _attacks_if(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.ATTACKS_IF_OPPONENT if "opponent" in found[0] else Rule.ATTACKS_IF_UNREAD)]


@_sentence(
    rf"(?:({_IF_ACTIVE})it|this pokemon) can evolve during your first turn or the turn you play it"
)
def _evolves_at_once(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.EVOLVES_AT_ONCE, active_only=bool(found[1]))]


@_sentence("if you go second, this pokemon can evolve during your first turn")
def _evolves_going_second(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.EVOLVES_AT_ONCE, turns=Turns.FIRST_GOING_SECOND)]


@_sentence(
    rf"{_WHO} can evolve into (?P<cards>[^.]+) during the turn they play those pokemon, except "
    "during their first turn"
)
def _all_evolve_at_once(found: Found, names: Names) -> list[Trait]:
    trait = Trait(Rule.EVOLVES_AT_ONCE, cards=read_cards(found["cards"], names), turns=Turns.LATER)
    return [_about(found["who"], trait, names)]


@_sentence(
    "this pokemon can evolve into any ([^.]+) if you play it from your hand onto this pokemon"
)
def _evolves_into(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.EVOLVES_INTO, cards=read_cards(found[1], names))]


@_sentence(
    r"choose 1 of your basic pokemon in play\. if you have a stage 2 card in your hand that "
    r"evolves from that pokemon, [^.]*to evolve it(?:, skipping the stage 1)?\. you can't use this "
    "card during your first turn or on a basic pokemon that was put into play this turn"
)
def _skips_stage(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.SKIPS_STAGE, which=Which.ANY, turns=Turns.LATER)]


@_sentence(
    r"play this card as if it were a (\d{2,3})-hp (?:basic colorless|colorless basic) pokemon"
)
def _plays_as_basic(found: Found, names: Names) -> list[Trait]:
    return [Trait(Rule.PLAYS_AS_BASIC, int(found[1]))]


@_sentence(
    r"each player (?:who has any (?P<pokemon>[^.]+) in play )?can have (?:up to )?(?P<size>[6-8]) "
    r"pokemon on their bench(?:\. (?:if a player no longer has|when this card leaves play)[^.]*)*"
)
def _widens_bench(found: Found, names: Names) -> list[Trait]:
    pokemon = read_pokemon(found["pokemon"] or "pokemon", names)
    return [Trait(Rule.WIDENS_BENCH, int(found["size"]), which=Which.ANY, pokemon=pokemon)]


@_sentence(
    rf"(?P<active>{_IF_ACTIVE})?(?P<cards>[^.,]+) in play have no abilities"
    r"(?:, except for (?![^.]*pokemon)[^.]+)?",
    r"(?P<active>)(?P<cards>pokemon tool)s attached to each pokemon have no effect",
)
def _silences(found: Found, names: Names) -> list[Trait]:
    cards = read_cards(found["cards"], names)
    return [Trait(Rule.SILENCES, cards=cards, which=Which.ANY, active_only=bool(found["active"]))]
