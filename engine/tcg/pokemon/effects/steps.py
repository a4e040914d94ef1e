"""Reading one clause of an effect, such as "draw 2 cards", into steps.

Each function below is given the match of its pattern, and returns that clause's steps. Where a
clause is optional, or depends on an earlier one, `sequence` adjusts them afterwards.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from .filters import Amount, read_amounts, read_cards, read_pokemon, read_target
from .plain import NUMBER, Names, NotUnderstoodError, number
from .vocabulary import ANY_NUMBER, Action, Filter, Spread, Step, When, Which, Zone

Found: TypeAlias = re.Match[str]
Clause: TypeAlias = Callable[[Found, Names], list[Step]]

CLAUSES: list[tuple[str, Clause]] = []
"""Each clause's pattern and function, in the order in which they are tried."""

_PRIZES = 6  # Nothing is Knocked Out, so all six remain.
_PLACES = {
    "into your hand": Zone.HAND,
    "onto your bench": Zone.BENCH,
    "into your deck": Zone.DECK,
    "back into your deck": Zone.DECK,
    "on the bottom of your deck": Zone.BOTTOM,
    "on top of your deck": Zone.TOP,
}
_SOURCES = {
    "your hand": Zone.HAND,
    "your deck": Zone.DECK,
    "your discard pile": Zone.DISCARD,
    "this pokemon": Zone.ATTACHED,
}
_POKEMON = r"(?:your [^.]+? in any way you like|[^.,]+?)"
_PLACE = "|".join(_PLACES)
_TO = rf"(?: (?P<place>{_PLACE})(?: in any order)?| to (?P<target>{_POKEMON}))?"
_VERB = "(?P<verb>put|attach|shuffle|discard)"
_THEM = "(?:it|them|that card|those cards)"
_SHOWN = rf"(?:reveal {_THEM}|show {_THEM} to your opponent)"
_AND_MOVE = rf"(?:[.,] {_SHOWN})?(?:,? and,?|,) {_VERB} {_THEM}{_TO}"
_MOVED = "the pokemon you moved to your bench"
_ATTACHED = "all (?:attached cards|cards attached to it)"
_IF_ANY_WENT_UNDER = "(?:if either player put any cards on the bottom of their deck in this way, )?"


def _clause(*patterns: str) -> Callable[[Clause], Clause]:
    def add(function: Clause) -> Clause:
        CLAUSES.extend((pattern, function) for pattern in patterns)
        return function

    return add


@_clause(
    r"heal (?:\d+|all) damage from [^.]*",
    r"during this turn, [^.]* do \d+ more damage [^.]*",
    r"(?:put|place) \d+ damage counters? on (?:this pokemon|1 of your opponent's [^.]*)",
    r"switch (?:in |out )?(?:1 of )?your opponent's [^.]*",
    r"your opponent (?:switches first|draws \w+ cards?|reveals their hand)",
    r"your opponent discards pokemon from their bench until they have \d",
    r"(?:the new active pokemon|it) is now poisoned",
    r"if your opponent has [1-5] or fewer prize cards remaining, [^.]*",
)
def _nothing(found: Found, names: Names) -> list[Step]:
    """Damage, healing and what happens to the opponent do not change a set-up."""
    return []


@_clause(
    rf"{_IF_ANY_WENT_UNDER}(?:you |each player )?draws? (?P<count>{NUMBER}) (?:more )?cards?"
    r"(?P<each> for each card you discarded in this way)?"
    rf"(?:\. if you have exactly {_PRIZES} prize cards remaining, "
    r"draw (?P<more>\d+) cards instead)?"
)
def _draw(found: Found, names: Names) -> list[Step]:
    count = number(found["more"] or found["count"])
    return [Step(Action.DRAW, count, per_card=bool(found["each"]))]


@_clause(rf"{_IF_ANY_WENT_UNDER}each player draws a card for each of their remaining prize cards")
def _draw_for_prizes(found: Found, names: Names) -> list[Step]:
    return [Step(Action.DRAW, _PRIZES)]


@_clause(r"draw cards until you have (\d\d?) cards in your hand")
def _fill(found: Found, names: Names) -> list[Step]:
    return [Step(Action.FILL, number(found[1]))]


@_clause(
    "discard your hand",
    "shuffle your hand into your deck",
    "each player shuffles? their hand into their deck",
    "each player shuffles their hand and puts it on the bottom of their deck",
)
def _reset_hand(found: Found, names: Names) -> list[Step]:
    to = Zone.DISCARD if "discard" in found[0] else Zone.DECK
    return [Step(Action.SWEEP, source=Zone.HAND, to=Zone.BOTTOM if "bottom" in found[0] else to)]


@_clause(r"look at the (top|bottom) (?:card|(\d\d?) cards) of your deck")
def _look(found: Found, names: Names) -> list[Step]:
    return [Step(Action.LOOK if found[1] == "top" else Action.LOOK_UNDER, number(found[2] or "a"))]


@_clause(
    rf"(?:shuffle the other cards and put them|{_VERB} the other(?: cards?)?)"
    rf"(?: (?P<place>{_PLACE}))?",
    r"(?P<verb>discard) that card(?P<place>)",
)
def _sweep_looked(found: Found, names: Names) -> list[Step]:
    to = _destination(found)
    if to not in (Zone.DECK, Zone.BOTTOM, Zone.DISCARD, Zone.HAND):
        raise NotUnderstoodError
    return [Step(Action.SWEEP, source=Zone.LOOKED, to=to)]


@_clause(r"(?:put (?:(\d) of them|that card)|choose (\d) of them, put (?:it|them)) into your hand")
def _keep_looked(found: Found, names: Names) -> list[Step]:
    count = number(found[1] or found[2] or "a")
    return [Step(Action.TAKE, count, count, source=Zone.LOOKED, to=Zone.HAND)]


@_clause(
    rf"(?:reveal|choose) (?P<cards>[^.]+?) you find there{_AND_MOVE}",
    rf"{_VERB} (?P<cards>[^.]+?) you find there{_TO}",
)
def _take_looked(found: Found, names: Names) -> list[Step]:
    return _takes(found, Zone.LOOKED, names)


@_clause(
    r"search your deck for up to 2 basic energy cards of different types, reveal them, and put 1 "
    r"of them into your hand\. attach the other to 1 of your pokemon"
)
def _keep_one_and_attach_one(found: Found, names: Names) -> list[Step]:
    energy = (Filter("basic energy"),)
    kept = Step(Action.TAKE, cards=energy, source=Zone.DECK, to=Zone.HAND, different=True)
    return [kept, replace(kept, to=Zone.ATTACHED, when=When.IF_SO)]


@_clause(
    r"search your deck for (a card|2 cards)[.,] shuffle your deck, then put (?:that|those) cards? "
    "on top of it(?: in any order)?"
)
def _stack(found: Found, names: Names) -> list[Step]:
    return [Step(Action.TAKE, number(found[1].split()[0]), source=Zone.DECK, to=Zone.TOP)]


@_clause(
    r"search your deck for an? (?P<cards>[^.]+?) that (?P<plain>has no abilities and )?evolves "
    r"from (?P<target>[^.,]+?),? and put it onto (?:that|this) pokemon to evolve it"
    r"(?P<at_once>\. then, shuffle your deck\. you can use this card on a pokemon you put down "
    "when you were setting up to play or on a pokemon that was put into play this turn)?"
)
def _evolve(found: Found, names: Names) -> list[Step]:
    cards = read_cards(found["cards"], names) or (Filter("evolution"),)
    cards = tuple(replace(one, no_ability=bool(found["plain"])) for one in cards)
    step = Step(Action.TAKE, cards=cards, source=Zone.DECK, to=Zone.EVOLVED)
    if found["target"] == "that pokemon":
        return [replace(step, which=Which.LAST, at_once=True)]
    which, pokemon, _ = read_target(found["target"], names)
    return [replace(step, which=which, pokemon=pokemon, at_once=bool(found["at_once"]))]


@_clause(
    r"choose up to (?P<count>\d) of (?P<target>your [^.]+?) and attach an? (?P<cards>[^.]+?) "
    "from (?P<source>your discard pile) to each of them",
    r"choose up to (?P<count>\d) of (?P<target>your [^.]+?)\. for each of those pokemon, search "
    r"(?P<source>your deck) for an? (?P<cards>[^.]+?) and attach it to that pokemon",
)
def _attach_to_each(found: Found, names: Names) -> list[Step]:
    amount = Amount(read_cards(found["cards"], names), number(found["count"]), 0)
    step = _take(amount, _SOURCES[found["source"]], Zone.ATTACHED)
    which, pokemon, _ = read_target(found["target"], names)
    return [replace(step, which=which, pokemon=pokemon, spread=Spread.ONE_EACH)]


@_clause(
    rf"search (?P<source>your deck|your discard pile) for (?P<cards>[^.]+?){_AND_MOVE}",
    rf"(?:reveal|choose) (?P<cards>[^.]+?) (?:from|in) (?P<source>your hand){_AND_MOVE}",
    rf"{_VERB} (?P<cards>[^.]+?) from (?P<source>your hand|your discard pile|this pokemon){_TO}",
)
def _move_cards(found: Found, names: Names) -> list[Step]:
    return _takes(found, _SOURCES[found["source"]], names)


@_clause(
    rf"search your deck for up to that many (?P<cards>[^.]+?){_AND_MOVE}",
)
def _search_for_as_many(found: Found, names: Names) -> list[Step]:
    step = _take(Amount(read_cards(found["cards"], names), 1, 0), Zone.DECK, _destination(found))
    if step.to != Zone.HAND:
        raise NotUnderstoodError
    return [replace(step, per_card=True)]


@_clause(r"also search for ([^.]+?) in this way")
def _search_for_more(found: Found, names: Names) -> list[Step]:
    return [_take(amount, Zone.DECK, Zone.HAND) for amount in read_amounts(found[1], names)]


@_clause(
    r"look at your face-down prize cards\. you may reveal an? (?P<cards>[^.]+?) you find there, "
    r"put it into your hand, and put this [^.]+ in its place as a face-down prize card\. then, "
    "shuffle your face-down prize cards",
    r"look at your face-down prize cards and put 1 of them into your hand\. then, shuffle this "
    r"[^.]+ into your remaining prize cards and put them back face down\. if you didn't play this "
    "[^.]+ from your hand, it does nothing(?P<cards>)",
)
def _take_a_prize(found: Found, names: Names) -> list[Step]:
    cards = read_cards(found["cards"] or "card", names)
    return [
        Step(Action.TAKE, least=0 if cards else 1, cards=cards, source=Zone.PRIZES, to=Zone.HAND)
    ]


@_clause(rf"move (?P<cards>[^.]+?) from (?P<giver>{_MOVED}|[^.,]+?) to (?P<target>{_POKEMON})")
def _move_energy(found: Found, names: Names) -> list[Step]:
    giver = read_target(found["giver"], names)
    steps = _takes(found, Zone.ATTACHED, names)
    # A step cannot say what the giver has to be, or that several cards come off the same one.
    if len(steps) > 1 or giver.pokemon or (giver.spread and steps[0].count > 1):
        raise NotUnderstoodError
    return [replace(steps[0], giver=giver.which)]


@_clause(
    r"switch your active (?:[^.,]+? )?pokemon with 1 of your benched (?P<pokemon>[^.,]+?)",
    r"switch 1 of your benched (?P<pokemon>[^.]+?) with your active pokemon",
    r"each player switches their active pokemon with 1 of their benched (?P<pokemon>pokemon)",
)
def _switch(found: Found, names: Names) -> list[Step]:
    """What the Active Pokémon has to be is a condition of the whole effect: see `sequence`."""
    return [Step(Action.SWITCH, which=Which.BENCHED, pokemon=read_pokemon(found["pokemon"], names))]


@_clause("switch (?:it|this pokemon|that pokemon) with your active pokemon")
def _switch_in_self(found: Found, names: Names) -> list[Step]:
    return [Step(Action.SWITCH, which=Which.SELF)]


@_clause(
    "this pokemon is knocked out",
    f"discard this pokemon and {_ATTACHED}",
    "discard this card from play",
)
def _discard_self(found: Found, names: Names) -> list[Step]:
    return [Step(Action.REMOVE, which=Which.SELF, to=Zone.DISCARD, rest_to=Zone.DISCARD)]


@_clause("discard all cards from (?:it|this pokemon) and put it on the bottom of your deck")
def _bury_self(found: Found, names: Names) -> list[Step]:
    return [Step(Action.REMOVE, which=Which.SELF, to=Zone.BOTTOM, rest_to=Zone.DISCARD)]


@_clause(
    rf"(?:put|shuffle) (?P<target>it|this pokemon|1 of your [^.,]+?)(?P<all> and {_ATTACHED})? "
    "(?P<place>into your hand|into your deck)"
)
def _pick_up(found: Found, names: Names) -> list[Step]:
    # A lone "it" could be any card that an earlier clause spoke of.
    is_self = found["target"] == "it" and found["all"]
    which, pokemon, _ = read_target("this pokemon" if is_self else found["target"], names)
    to = _PLACES[found["place"]]
    rest_to = to if found["all"] else Zone.DISCARD
    return [Step(Action.REMOVE, which=which, pokemon=pokemon, to=to, rest_to=rest_to)]


@_clause("flip a coin")
def _flip(found: Found, names: Names) -> list[Step]:
    return [Step(Action.FLIP)]


@_clause("your turn ends")
def _end_turn(found: Found, names: Names) -> list[Step]:
    return [Step(Action.END_TURN)]


def _destination(found: Found) -> Zone:
    words = found.groupdict()
    if words.get("target") and words.get("verb", "attach") == "attach":
        return Zone.ATTACHED
    if words["verb"] == "discard" and not (words["place"] or words.get("target")):
        return Zone.DISCARD
    if words["place"]:
        return _PLACES[words["place"]]
    raise NotUnderstoodError


def _takes(found: Found, source: Zone, names: Names) -> list[Step]:
    """A step for each amount in the match's `cards`, to its `place` or its `target`."""
    to = _destination(found)
    steps = [_take(amount, source, to) for amount in read_amounts(found["cards"], names)]
    if to != Zone.ATTACHED:
        return steps
    which, pokemon, spread = read_target(found["target"], names)
    if spread and len(steps) > 1:
        raise NotUnderstoodError
    if spread == Spread.ONE_EACH:
        if steps[0].count > 1:
            raise NotUnderstoodError
        steps = [replace(steps[0], count=ANY_NUMBER)]
    return [
        replace(s, which=which, pokemon=pokemon, spread=spread if s.count > 1 else Spread.FREELY)
        for s in steps
    ]


def _take(amount: Amount, source: Zone, to: Zone) -> Step:
    if to in (Zone.BENCH, Zone.ATTACHED) and not (
        amount.cards and all(_can_go(one, to) for one in amount.cards)
    ):
        raise NotUnderstoodError
    least = {
        Zone.DECK: 0,  # A search may always find nothing.
        Zone.DISCARD: 1,
        # Nobody can tell whether the cards looked at held one of a kind.
        Zone.LOOKED: 0 if amount.cards else amount.least,
    }.get(source, amount.least)
    return Step(
        Action.TAKE,
        amount.count,
        least,
        cards=amount.cards,
        source=source,
        to=to,
        different=amount.different,
        giver=Which.SELF if source == Zone.ATTACHED else Which.ANY,
    )


def _can_go(cards: Filter, to: Zone) -> bool:
    """Whether every such card can be put on the Bench, or be attached, in the usual way."""
    if to == Zone.BENCH:
        return cards.kind == "basic" or cards.holds == "Antique" or cards.name.endswith(" Fossil")
    return cards.kind == "tool" or (cards.kind or cards.name).lower().endswith("energy")
