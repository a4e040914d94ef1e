"""Best play by plain recursion over names, for a few cards whose rules are written out here.

Nothing here comes from the engine or its card data. Drakloak's Ability is not used.
"""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

RETREAT_COSTS = {
    "Budew": 0,
    "Dreepy": 1,
    "Drakloak": 1,
    "Dragapult ex": 1,
    "Snorunt": 1,
    "Latias ex": 2,  # Its Ability lets every Basic retreat for nothing.
    "Terapagos ex": 2,
}
PARENTS = {"Drakloak": "Dreepy", "Dragapult ex": "Drakloak"}
POKEMON = set(RETREAT_COSTS)
BASICS = POKEMON - set(PARENTS)
SMALL_BASICS = {"Budew", "Dreepy", "Snorunt"}  # with 70 HP or less
FIRE, PSYCHIC = "Basic Fire Energy", "Basic Psychic Energy"
ENERGY = {FIRE, PSYCHIC}


class Pokemon(NamedTuple):
    name: str
    attached: tuple = ()
    new: bool = True


class State(NamedTuple):
    turn: int
    hand: tuple
    deck: tuple
    prizes: tuple
    board: tuple  # with the Active Pokémon first
    discard: tuple = ()
    used: frozenset = frozenset()

    @property
    def names(self):
        return [pokemon.name for pokemon in self.board]

    def is_ready(self, name, *energy):
        """Whether this Pokémon is Active, with at least this Energy."""
        return self.board[0].name == name and not less(energy, self.board[0].attached)

    def moved(self, cards, source, to=None):
        later = self._replace(**{source: less(getattr(self, source), cards)})
        return later._replace(**{to: more(getattr(later, to), cards)}) if to else later

    def with_board(self, active, *bench):
        return self._replace(board=(active, *sorted(bench)))

    def changed(self, place, **facts):
        board = list(self.board)
        board[place] = board[place]._replace(**facts)
        return self.with_board(*board)

    def attaching(self, card, place):
        return self.changed(place, attached=more(self.board[place].attached, [card]))

    def switched(self, place):
        return self.with_board(self.board[place], *self.board[:place], *self.board[place + 1 :])

    def using(self, what):
        return self._replace(used=self.used | {what})


def less(cards, gone):
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def more(cards, added):
    return tuple(sorted((*cards, *added)))


@cache
def draws(deck, size):
    found = Counter(combinations(deck, min(size, len(deck))))
    return [(cards, ways / found.total()) for cards, ways in found.items()]


def searches(state, source, wanted):
    """Each way to take one of some cards into the hand."""
    found = wanted.intersection(getattr(state, source))
    return [state.moved([card], source, "hand") for card in found]


def plays(state, card):
    """What a card from the hand can lead to, if that is not a matter of luck."""
    held, spent = state.moved([card], "hand"), state.moved([card], "hand", "discard")
    board, room = state.board, 6 - len(state.board)
    if card in BASICS and room:
        yield held.with_board(*board, Pokemon(card))
    for place, pokemon in enumerate(board):
        if PARENTS.get(card) == pokemon.name and not pokemon.new:
            yield held.changed(place, name=card, new=True)
        elif card == "Rare Candy" and pokemon.name == "Dreepy" and not pokemon.new:
            if "Dragapult ex" in state.hand:
                evolved = spent.changed(place, name="Dragapult ex", new=True)
                yield evolved.moved(["Dragapult ex"], "hand")
        elif card in ENERGY and "Energy" not in state.used:
            yield held.using("Energy").attaching(card, place)
        elif card == "Air Balloon" and card not in pokemon.attached:
            yield held.attaching(card, place)
        elif card == "Switch" and place:
            yield spent.switched(place)
    if card == "Ultra Ball" and state.deck:
        for paid in set(combinations(held.hand, 2)):
            yield spent.moved(paid, "hand", "discard")
            yield from searches(spent.moved(paid, "hand", "discard"), "deck", POKEMON)
    elif card == "Buddy-Buddy Poffin" and room and state.deck:
        small = [name for name in state.deck if name in SMALL_BASICS]
        for found in {
            cards for size in range(min(2, room) + 1) for cards in combinations(small, size)
        }:
            yield spent.moved(found, "deck").with_board(*board, *map(Pokemon, found))
    elif card == "Night Stretcher":
        yield from searches(spent, "discard", POKEMON | ENERGY)
    elif card == "Hisuian Heavy Ball":
        yield from searches(state.moved([card], "hand", "prizes"), "prizes", BASICS)
    elif card == "Crispin" and "Supporter" not in state.used:
        yield from searches(spent.using("Supporter"), "deck", ENERGY)
        for kept, given in permutations(ENERGY.intersection(state.deck), 2):
            later = spent.using("Supporter").moved([kept], "deck", "hand").moved([given], "deck")
            yield from (later.attaching(given, place) for place in range(len(board)))


def retreats(state):
    active = state.board[0]
    cost = max(0, RETREAT_COSTS[active.name] - 2 * ("Air Balloon" in active.attached))
    if "Latias ex" in state.names and active.name in BASICS:
        cost = 0
    energy = [card for card in active.attached if card in ENERGY]
    for paid in set(combinations(energy, cost)) if "retreat" not in state.used else ():
        later = state.using("retreat").changed(0, attached=less(active.attached, paid))
        later = later._replace(discard=more(later.discard, paid))
        yield from (later.switched(place) for place in range(1, len(state.board)))


def best_chance(cards, goal, last_turn, going_first, *, moves_around=True):
    """`goal` takes a `State`. A goal that ignores who is Active can do without `moves_around`."""
    recovers = "Night Stretcher" in cards

    def best(state):
        # Forgetting what cannot matter any more only saves time.
        discard = tuple(card for card in state.discard if recovers and card in POKEMON | ENERGY)
        prizes = state.prizes if "Hisuian Heavy Ball" in state.hand + state.deck else ()
        return remembered(state._replace(discard=discard, prizes=prizes))

    def after_drawing(state, count):
        drawn = draws(state.deck, count)
        return sum(share * best(state.moved(top, "deck", "hand")) for top, share in drawn)

    def chances(state):
        for card in set(state.hand):
            yield from map(best, plays(state, card))
            spent = state.moved([card], "hand", "discard")
            if card == "Poké Ball" and state.deck:
                heads = max(map(best, [spent, *searches(spent, "deck", POKEMON)]))
                yield (heads + best(spent)) / 2
            elif card == "Professor's Research" and "Supporter" not in state.used and state.deck:
                yield after_drawing(
                    spent.using("Supporter").moved(spent.hand, "hand", "discard"), 7
                )
            elif card == "Lillie's Determination" and "Supporter" not in state.used:
                yield after_drawing(spent.using("Supporter").moved(spent.hand, "hand", "deck"), 8)
        yield from map(best, retreats(state) if moves_around else ())
        if state.turn < last_turn and state.deck:
            rested = state.with_board(*(pokemon._replace(new=False) for pokemon in state.board))
            yield after_drawing(rested._replace(turn=state.turn + 1, used=frozenset()), 1)

    @cache
    def remembered(state):
        chance = float(state.turn == last_turn and goal(state))
        for other in chances(state) if not chance else ():
            if (chance := max(chance, other)) == 1:
                break
        return chance

    def starting(hand, active):
        rest, used = less(cards, hand), frozenset({"Supporter"} if going_first else ())
        first = State(1, less(hand, [active]), rest, (), (Pokemon(active),), (), used)
        return sum(
            share * after_drawing(first.moved(prizes, "deck", "prizes"), 1)
            for prizes, share in draws(rest, 6)
        )

    cards = more(cards, ())
    kept = [(hand, share) for hand, share in draws(cards, 7) if BASICS & set(hand)]
    total = sum(share * max(starting(hand, a) for a in BASICS & set(hand)) for hand, share in kept)
    return total / sum(share for _, share in kept)
