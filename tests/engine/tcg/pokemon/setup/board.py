"""One player's cards by name, and what the rulebook says of them as they lie.

This reads each card's vocabulary, and uses none of the engine's rules or goals.
"""

import re
from collections import Counter
from copy import copy
from itertools import combinations
from typing import NamedTuple

from engine.tcg.names import name_key
from engine.tcg.pokemon.effects.vocabulary import Rule, Turns, Which

_PART = re.compile(r"(?:(\d|no) )?(.+?)(?: (in play|active|can attack|can use)(?: (.+))?)?")


class IllegalError(AssertionError):
    pass


def require(allowed, objection):
    if not allowed:
        raise IllegalError(objection)


def take(pile, name):
    require(pile[name] > 0, f"{name} is not there")
    pile[name] -= 1
    if not pile[name]:
        del pile[name]


class Pokemon(NamedTuple):
    cards: tuple  # with the Basic first
    attached: tuple
    since: int  # the turn on which its top card came into play

    @property
    def name(self):
        return self.cards[-1]


def parts_of(goal):
    """Each way of a goal such as "2 A in play and no B or C active", as a list of its parts."""
    return [
        [_PART.fullmatch(part).groups() for part in way.split(" and ")]
        for way in goal.split(" or ")
    ]


def pays(units, symbols):
    """Whether some units of Energy, each a tuple of the types that it can be, pay a cost."""
    typed = [symbol for symbol in symbols if symbol != "Colorless"]
    if len(units) < len(symbols) or not typed:
        return len(units) >= len(symbols)
    rest = list(symbols)
    rest.remove(typed[0])
    return any(
        typed[0] in unit and pays(units[:at] + units[at + 1 :], rest)
        for at, unit in enumerate(units)
    )


class Board:
    def __init__(self, cards, going_first):
        """`cards` gives the facts of each name."""
        self.cards, self.going_first = cards, going_first
        self.played = {name: card.in_play for name, card in cards.items()}
        self.rules = {trait.rule for card in cards.values() for trait in card.reading.traits}
        self.hand, self.discard, self.prizes = Counter(), Counter(), Counter()
        self.layers = []  # the deck from the top down; the order within a layer is not known
        self.pokemon, self.active, self.stadium = {}, None, ""  # Pokémon go by their numbers.
        self.turn, self.done = 0, frozenset()

    def copy(self):
        twin = copy(self)
        twin.hand, twin.discard = self.hand.copy(), self.discard.copy()
        twin.prizes, twin.pokemon = self.prizes.copy(), self.pokemon.copy()
        twin.layers = [layer.copy() for layer in self.layers]
        return twin

    @property
    def deck(self):
        return sum(self.layers, Counter())

    def top(self, number):
        return self.played[self.pokemon[number].name]

    def on_time(self, turns):
        return {
            Turns.ANY: True,
            Turns.FIRST: self.turn == 1,
            Turns.FIRST_GOING_SECOND: self.turn == 1 and not self.going_first,
            Turns.LATER: self.turn > 1,
        }[turns]

    def texts(self):
        """Each card in play, with the number of the Pokémon that it is or is attached to."""
        for number, pokemon in self.pokemon.items():
            yield from ((name, number) for name in (pokemon.name, *pokemon.attached))
        if self.stadium:
            yield self.stadium, None

    def printed_traits(self, rule):
        return [
            (trait, name, owner)
            for name, owner in (self.texts() if rule in self.rules else ())
            for trait in self.cards[name].reading.traits
            if trait.rule == rule
            and self.on_time(trait.turns)
            and (not trait.active_only or owner == self.active)
        ]

    def silenced(self, name, number):
        return any(
            (other, owner) != (name, number) and self.played[name].passes(trait.cards)
            for trait, other, owner in self.printed_traits(Rule.SILENCES)
        )

    def traits(self, rule, number):
        """The traits with this rule that apply to a Pokémon."""
        return [
            trait
            for trait, name, owner in self.printed_traits(rule)
            if (trait.which == Which.ANY or owner == number)
            and self.top(number).passes(trait.pokemon)
            and not self.silenced(name, owner)
        ]

    def room(self):
        """The free places on the Bench, which is negative if some Pokémon have to go."""
        wider = [one.amount for at in self.pokemon for one in self.traits(Rule.WIDENS_BENCH, at)]
        return 1 + max([5, *wider]) - len(self.pokemon)

    def units(self, name, number):
        """What one attached card provides."""
        attached, found = self.pokemon[number].attached, []
        specials = [one for one in attached if self.cards[one].kind == "energy"]
        specials = [one for one in specials if not one.startswith("Basic ")]
        for trait in self.cards[name].reading.traits:
            applies = trait.rule == Rule.PROVIDES and self.top(number).passes(trait.pokemon)
            if applies and not (trait.alone and len(specials) > 1):
                found = [trait.types] * trait.amount
        if any(self.cards[name].passes(one.cards) for one in self.traits(Rule.DOUBLES, number)):
            return found[:1] * 2
        return found

    def retreat_cost(self):
        """That of the Active Pokémon, or None if it cannot retreat or its cost is not known."""
        printed = self.cards[self.pokemon[self.active].name]
        less = sum(trait.amount for trait in self.traits(Rule.RETREATS_FOR_LESS, self.active))
        if printed.retreat is None:
            return 0 if printed.kind != "item" and less >= 5 else None
        return max(0, printed.retreat - less)

    def can_use(self, attack):
        at = self.active
        if "end" in self.done or not self.on_time(attack.turns):
            return False
        if self.turn == 1 and self.going_first and not attack.going_first:
            return False
        for trait in self.traits(Rule.ATTACKS_ONLY_WITH, at):
            if sum(self.top(one).passes(trait.cards) for one in self.pokemon) < trait.amount:
                return False
        costs = {attack.cost}
        for trait in self.traits(Rule.ATTACKS_FOR_LESS, at):
            costs |= {
                tuple(symbol for place, symbol in enumerate(cost) if place not in waived)
                for cost in costs
                for size in range(trait.amount + 1)
                for waived in combinations(range(len(cost)), size)
                if all(cost[place] in trait.types for place in waived)
            }
        units = [unit for name in self.pokemon[at].attached for unit in self.units(name, at)]
        return any(pays(units, cost) for cost in costs)

    def evolves_from(self, name, number):
        card = self.cards[name]
        if card.kind != "evolution":
            return False
        unusual = self.traits(Rule.EVOLVES_INTO, number)
        return card.parent == name_key(self.top(number).name) or any(
            card.passes(trait.cards) for trait in unusual
        )

    def has_waited(self, number):
        return self.pokemon[number].since < self.turn

    def ready_for(self, name, number):
        early = self.traits(Rule.EVOLVES_AT_ONCE, number)
        return self.has_waited(number) or any(self.cards[name].passes(one.cards) for one in early)

    def meets(self, goal):
        return any(all(self._has(*part) for part in way) for way in parts_of(goal))

    def _has(self, count, subject, where, attack):
        if where in ("active", "can attack", "can use"):
            active = self.top(self.active)
            usable = (one.name for one in active.attacks or () if self.can_use(one))
            return active.name == subject and (
                where == "active" or any(attack in (None, name) for name in usable)
            )
        names = [name for name, _ in self.texts()] + ([] if where else [*self.hand.elements()])
        cards = [self.cards[name] for name in names]
        found = sum(subject in (card.name, card.kind.title()) for card in cards)
        return found == 0 if count == "no" else found >= int(count or 1)
