"""Reading what a spell or an ability does, one step at a time. Every step has to be understood."""

import re
from collections.abc import Callable
from dataclasses import replace

from .phrases import NUMBER, Nouns, UnreadError, number, read_mana
from .vocabulary import (
    BASIC_TYPES,
    CHOSEN,
    EVERY_COLOUR,
    NO_EFFECT,
    Effect,
    Look,
    Need,
    Place,
    Rest,
    Search,
    Test,
)

Step = Callable[[Effect, re.Match[str], Nouns], Effect]

MOST_SEARCHES, MOST_LOOKS = 4, 2

_STEPS: list[tuple[re.Pattern[str], Step]] = []
_JOIN = re.compile(r"\.? ?$|\. (?:then |if you do, )?|,? (?:and|then) |, ")
_THEM = r"(?:it|them|that card|those cards)"
_TOP = rf"(?:look at|reveal) the top ({NUMBER}) cards of your library"
_AWAY = r"(?:on the bottom(?: of your library)?(?: in (?:any|a random) order)?|into your graveyard)"
_LAND_WORDS = {"land", "gate", "desert", "cave", "town", *BASIC_TYPES}


def read_effect(text: str, nouns: Nouns) -> Effect:
    """The effect of some sentences."""
    effect, place = NO_EFFECT, 0
    while place < len(text):
        for pattern, step in _STEPS:
            if (found := pattern.match(text, place)) and (join := _JOIN.match(text, found.end())):
                effect, place = step(effect, found, nouns), join.end()
                break
        else:
            raise UnreadError
    if len(effect.searches) > MOST_SEARCHES or len(effect.looks) > MOST_LOOKS:
        raise UnreadError
    return effect


def _step(pattern: str) -> Callable[[Step], Step]:
    def register(step: Step) -> Step:
        _STEPS.append((re.compile(rf"(?:you may |you )?(?:{pattern})"), step))
        return step

    return register


def _looking(effect: Effect, look: Look) -> Effect:
    return replace(effect, looks=(*effect.looks, look))


@_step(
    r"shuffle(?: your library)?|(?:gain|loses?) \d life|investigate|get (?:\{e\})+"
    r"|(?:target player mills|mill) \w+ cards?(?!.* from among)|look at target player's hand"
    r"|create a (?:food|clue|blood|map) token"
    r"|(?:~|it) deals \d damage to (?:you|each opponent|target opponent)|proliferate"
    r"|if [^,]+, (?:you gain \d life|create a food token)|if ~ was cast from a graveyard, [^.]+"
    r"|look at (?:the top card of target player's library|a card at random in [^.]+)"
)
def _nothing(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    """These have no bearing on mana."""
    return effect


@_step(
    rf"search your library for (?:up to )?({NUMBER}) ([^.]+?) cards?(?: and an? (\w+) card)?"
    rf"(?: that share a land type)?(?:, reveal {_THEM})?(?:,| and|, and) put (?:{_THEM}|(one)) "
    r"(into your hand|onto the battlefield(?: tapped)?)(?(4) and the other into your hand)"
)
def _search(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    wanted = [nouns.cards(found[2])] * number(found[1]) + [*filter(None, [found[3]])]
    if not all(_LAND_WORDS & set(option.split()) for option in "|".join(wanted).split("|")):
        raise UnreadError
    to = Place.HAND if "hand" in found[5] else Place.UNTAPPED
    searches = [Search(cards, Place.TAPPED if "tapped" in found[5] else to) for cards in wanted]
    if found[4]:
        searches[-1] = replace(searches[-1], to=Place.HAND)
    return replace(effect, searches=(*effect.searches, *searches))


@_step(r"(?:behold (an? \w+)\. if you do|if ([^,]+)), untap that land")
def _untap(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    if len(effect.searches) != 1:
        raise UnreadError
    if found[1]:
        needs = tuple(Need(test, nouns.cards(found[1])) for test in (Test.HOLD, Test.CONTROL))
    else:  # A need is judged before the land enters, and the text counts that land too.
        need = nouns.need(found[2])
        needs = (replace(need, count=need.count - 1),)
    return replace(effect, searches=(replace(effect.searches[0], untaps_if=needs),))


@_step(rf"draw ({NUMBER}) cards, then put ({NUMBER}) cards? from your hand on top of [^.]+")
def _brainstorm(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    sees = number(found[1])
    return _looking(effect, Look(sees, sees - number(found[2]), Rest.STAY))


@_step(
    rf"(?:draw|target player draws) ({NUMBER}) cards?"
    r"( at the beginning of the next turn's upkeep)?"
)
def _draw(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return _looking(effect, Look(number(found[1]), number(found[1]), later=bool(found[2])))


@_step(r"(?:scry|surveil) (\d)")
def _scry(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return _looking(effect, Look(int(found[1]), rest=Rest.CHOOSE))


@_step(rf"{_TOP}, then put them back in any order(\. you may shuffle)?")
def _reorder(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    rest = Rest.STAY_OR_SHUFFLE if found[2] else Rest.STAY
    return _looking(effect, Look(number(found[1]), rest=rest))


@_step(
    rf"{_TOP}(?:\.|, then) put ({NUMBER}) of (?:them|those cards) into your hand"
    rf"(?: and the (?:rest|other) {_AWAY}|, put one of them {_AWAY}, and exile one of them"
    r"\. you may play the exiled card this turn)"
)
def _take_any(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return _looking(effect, Look(number(found[1]), number(found[2])))


@_step(
    rf"{_TOP}\. you may (?:reveal|put) (an? [^.]+?) card from among them (?:and put {_THEM} )?"
    rf"into your hand\. (?:then )?put the rest {_AWAY}"
)
@_step(
    rf"mill ({NUMBER}) cards(?:\.|, then) you may put (an? [^.]+?) card from among "
    r"(?:them|the (?:cards )?milled (?:cards|this way)) into your hand"
)
def _take_some(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return _looking(effect, Look(number(found[1]), 1, cards=nouns.cards(found[2])))


@_step(rf"discard ({NUMBER}) cards?(?: unless you discard an? \w+ card)?")
def _discard(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return replace(effect, discards=effect.discards + number(found[1]))


@_step(
    r"play an additional land this turn"
    r"|put a land card from your hand onto the battlefield( tapped)?"
)
def _drop(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return replace(effect, tapped_drops=1) if found[1] else replace(effect, drops=1)


@_step(r"add ((?:\{\w\})+|[^.,]+)")
def _add(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    mana = read_mana(found[1])
    if effect.adds or CHOSEN in mana:
        raise UnreadError
    return replace(effect, adds=mana)


@_step(
    rf"create ({NUMBER}) (?:(treasure) tokens?|\d/1 colorless eldrazi \w+ creature tokens?"
    r'(?:\. it has|\. they have| with) "sacrifice (?:~|this token): add \{c\}\."$)'
)
def _store(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return replace(effect, stores=(EVERY_COLOUR if found[2] else "C",) * number(found[1]))


@_step(rf"sacrifice ({NUMBER}) lands?")
def _sacrifice(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return replace(effect, sacrifices=number(found[1]))


@_step(
    r"(?:sacrifice it unless you )?return a (?:non-lair )?land you control to its owner's hand"
    r"(?:\. if another desert was returned this way, surveil 1)?"
)
def _bounce(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return replace(effect, returns=1)


@_step(r"sacrifice it unless you (?:pay \{1\}|tap an untapped (?:permanent|artifact or land)[^.]+)")
def _toll(effect: Effect, found: re.Match[str], nouns: Nouns) -> Effect:
    return replace(effect, cost="{1}")
