"""Best play by exhaustive search, with a few cards' rules written out by name.

It shares nothing with the engine. Every seven is kept, and the player goes first.
"""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

TYPES = {"Plains": "W", "Island": "U", "Forest": "G", "Hallowed Fountain": "WU"}
MAKES = TYPES | {
    **dict.fromkeys(("Azorius Guildgate", "Seachrome Coast", "Deserted Beach"), "WU"),
    **{"Glacial Fortress": "WU", "Mutavault": "C", "Mystic Gate": "C", "Mind Stone": "C"},
    **{"Llanowar Elves": "G", "Birds of Paradise": "WUG", "Floodfarm Verge": "W"},
}
SPELLS = {
    **{"Llanowar Elves": "G", "Birds of Paradise": "G", "Sol Ring": "1"},
    **{"Mind Stone": "11", "Azorius Signet": "11", "Rampant Growth": "G1"},
}
FILTERS = {"Azorius Signet": ("1", ["UW"]), "Mystic Gate": ("WU", ["WW", "UW", "UU"])}
BLANK = "Cancel"


def without(cards, card):
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def adding(cards, *more):
    return tuple(sorted((*cards, *more)))


def enters_tapped(land, board):
    lands = [card for card in board if card not in SPELLS]
    return {
        "Azorius Guildgate": True,
        "Seachrome Coast": len(lands) > 2,
        "Deserted Beach": len(lands) < 2,
        "Glacial Fortress": not any(set(TYPES.get(card, "")) & set("WU") for card in lands),
    }.get(land, False)


def tappings(card, has_type):
    """Each way to tap a card: what it takes, and what it makes."""
    if card in ("Sol Ring", "Ancient Tomb"):
        return [("", "CC")]
    colours = MAKES.get(card, "") + ("U" if card == "Floodfarm Verge" and has_type else "")
    takes, made = FILTERS.get(card, ("", []))
    return [("", colour) for colour in colours] + [(takes, mana) for mana in made]


@cache
def ways_to_pay(cost, untapped, floating, has_type):
    """Every (untapped cards, floating mana) that can be left after paying. 1 is generic."""
    left = set()
    if len(floating) >= len(cost):
        pools = {floating}
        for symbol in cost:
            pools = {without(pool, m) for pool in pools for m in pool if symbol in ("1", m)}
        left = {(untapped, pool) for pool in pools}
    for card in set(untapped) if not left else ():
        for takes, made in tappings(card, has_type):
            spent = [m for m in set(floating) if takes == "1" or m in takes]
            for pool in [without(floating, m) for m in spent] if takes else [floating]:
                left |= ways_to_pay(cost, without(untapped, card), adding(pool, *made), has_type)
    return frozenset(left)


def best_chance(deck, cost, last_turn):
    """The chance of paying `cost`, written like WW11, under best play with no sight of the deck."""
    names = sorted(deck)

    def changed(library, name):
        return tuple(n - (own == name) for own, n in zip(names, library, strict=True))

    def fetches(library):
        basics = (name for name in ("Plains", "Island", "Forest") if name in names)
        return [(name, changed(library, name)) for name in basics if library[names.index(name)]]

    @cache
    def next_turn(turn, hand, board, library):
        total = Fraction(0)
        for name, copies in zip(names, library, strict=True):
            if copies:
                held = hand if name == BLANK else adding(hand, name)
                total += copies * best(
                    turn + 1, held, board, board, (), True, changed(library, name)
                )
        return total / sum(library)

    @cache
    def best(turn, hand, board, untapped, floating, may_drop, library):
        has_type = any(set(TYPES.get(card, "")) & set("WU") for card in board)
        if ways_to_pay(cost, untapped, floating, has_type):
            return 1
        after = []
        for card in set(hand):
            rest = without(hand, card)
            if card == "Evolving Wilds" and may_drop:
                for land, left in fetches(library):
                    after.append((rest, adding(board, land), untapped, floating, False, left))
            elif card not in SPELLS and may_drop:
                ready = untapped if enters_tapped(card, board) else adding(untapped, card)
                after.append((rest, adding(board, card), ready, floating, False, library))
            for ready, pool in (
                ways_to_pay(SPELLS[card], untapped, floating, has_type) if card in SPELLS else ()
            ):
                if card == "Rampant Growth":
                    for land, left in fetches(library):
                        after.append((rest, adding(board, land), ready, pool, may_drop, left))
                else:
                    now = (
                        ready
                        if card in ("Llanowar Elves", "Birds of Paradise")
                        else adding(ready, card)
                    )
                    after.append((rest, adding(board, card), now, pool, may_drop, library))
        waiting = next_turn(turn, hand, board, library) if turn < last_turn else 0
        return max([waiting, *(best(turn, *state) for state in after)])

    total = Fraction(0)
    for hand in combinations_with_replacement(names, 7):
        if ways := prod(comb(deck[name], hand.count(name)) for name in names):
            library = tuple(deck[name] - hand.count(name) for name in names)
            held = tuple(card for card in hand if card != BLANK)
            total += ways * best(1, held, (), (), (), True, library)
    return total / comb(sum(deck.values()), 7)
