"""A small search for a way to the goal that needs no draw and no coin.

It proposes plays loosely and lets the referee refuse them, so a way that it finds is legal. It
tries only the cards that look useful, and only so many positions, so it can overlook one.
"""

from heapq import heappop, heappush
from itertools import combinations, count, islice, product

from engine.tcg import Play
from engine.tcg.names import name_key
from engine.tcg.pokemon import Event, InPlay
from engine.tcg.pokemon.effects.vocabulary import Action, Rule, Trigger, Zone

from .board import IllegalError, parts_of

_SURE = (Action.TAKE, Action.SWITCH, Action.REMOVE)
_MOST_CHOICES = 24  # for one effect


def sure_way(position, goal, most_positions):
    """Some plays that reach the goal on this turn, or None if none were found."""
    search, order, seen = _Search(position, goal), count(), set()
    queue = [(0, 0, position, ())]
    for _ in range(most_positions if search.could_be_met(position) else 0):
        if not queue:
            break
        *_, board, plays = heappop(queue)
        for play in search.proposals(board):
            try:
                later = board.after(play)
            except IllegalError:
                continue
            if later.active is not None and later.room() >= 0 and later.meets(goal):
                return (*plays, play)
            if (key := _key(later)) not in seen:
                seen.add(key)
                rank = len(plays) - 2 * search.progress(later)
                heappush(queue, (rank, next(order), later, (*plays, play)))
    return None


def _key(board):
    piles = (frozenset(pile.items()) for pile in (board.hand, board.discard))
    return *piles, frozenset(board.pokemon.items()), board.active, board.stadium, board.done


def _sure_effects(card):
    return [one for one in card.reading.effects if all(s.action in _SURE for s in one.steps)]


class _Search:
    def __init__(self, board, goal):
        cards, self.ways = board.cards, parts_of(goal)
        parts = [part for way in self.ways for part in way]
        self.subjects = {subject for _, subject, _, _ in parts}
        self.leads = any(where not in (None, "in play") for _, _, where, _ in parts)
        named = [card for card in cards.values() if card.name in self.subjects]
        keys = {key for card in named for key in (name_key(card.name), card.parent)}
        keys |= {card.grandparent for card in named}
        self.line = {name for name, card in cards.items() if name_key(card.name) in keys}
        energy = self.leads or "Energy" in self.subjects
        rules = set(Rule) if energy else {Rule.SKIPS_STAGE, Rule.EVOLVES_AT_ONCE}
        self.useful = self.line | {
            name
            for name, card in cards.items()
            if _sure_effects(card) or rules & {trait.rule for trait in card.reading.traits}
        }

    def could_be_met(self, board):
        """False if each way needs a Stage 1 or 2 that has nothing to evolve from this turn."""
        cards = board.cards.values()
        steps = (step for card in cards for one in card.reading.effects for step in one.steps)
        if Rule.EVOLVES_AT_ONCE in board.rules or any(step.at_once for step in steps):
            return True
        if Rule.EVOLVES_INTO in board.rules or any(
            p.name in self.line for p in board.pokemon.values()
        ):
            return True
        evolved = {card.name for card in cards if card.kind == "evolution"}
        return not all(any(part[1] in evolved and part[2] for part in way) for way in self.ways)

    def progress(self, board):
        """A rough score, which only orders the search."""
        score = sum(name in self.line for name in board.hand)
        for number, pokemon in board.pokemon.items():
            if pokemon.name in self.line:
                score += 2 * len(pokemon.cards) + (self.leads and number == board.active)
            if pokemon.name in self.line or "Energy" in self.subjects:
                score += len(pokemon.attached)
        return score

    def proposals(self, board):
        shown = {at: InPlay(one.name, one.attached, at) for at, one in board.pokemon.items()}

        def play(action, name="", target=None, events=()):
            return Play(board.turn, action, name, target, events)

        if board.active is None or board.room() < 0:
            action = "promote" if board.active is None else "trim"
            yield from (play(action, "", target) for target in shown.values())
            return
        targets = [
            one
            for at, one in shown.items()
            if at == board.active or one.name in self.line or "Energy" in self.subjects
        ]
        for name in sorted(self.useful.intersection(board.hand)):
            card = board.played[name]
            if card.kind in ("basic", "stadium"):
                yield play("bench" if card.kind == "basic" else "play", name)
            elif card.kind == "evolution":
                for at, action in product(shown, ("evolve", "candy")):
                    if name_key(board.top(at).name) in (card.parent, card.grandparent):
                        yield play(action, name, shown[at])
            elif card.kind == "tool" or (card.kind == "energy" and "Energy" not in board.done):
                yield from (play("attach", name, target) for target in targets)
            elif card.kind == "item" or (
                card.kind == "supporter" and "Supporter" not in board.done
            ):
                for effect in _sure_effects(card):
                    for events in self.choices(board, effect, name, shown, targets):
                        yield play("play", name, None, events)
        for name, at in board.texts():
            for effect in _sure_effects(board.cards[name]):
                lasting = effect.trigger in (Trigger.TURN, Trigger.OFTEN, Trigger.GAME)
                if (lasting and (name, at) not in board.done) or board.last[1:] == (name, at):
                    for events in self.choices(board, effect, "", shown, targets):
                        yield play("use", name, shown.get(at), events)
        if self.leads and "retreat" not in board.done:
            held = board.pokemon[board.active].attached
            costs = {paid for size in range(len(held) + 1) for paid in combinations(held, size)}
            for paid, target in product(sorted(costs), targets):
                yield play("retreat", "", target, tuple(Event("pay", name) for name in paid))

    def choices(self, board, effect, played, shown, targets):
        """Some lists of events that an effect might have."""
        options = [self.options(board, step, played, shown, targets) for step in effect.steps]
        return (sum(events, ()) for events in islice(product(*options), _MOST_CHOICES))

    def options(self, board, step, played, shown, targets):
        if step.action != Action.TAKE:
            among = shown.values() if self.leads else ()
            return [(Event(step.action.name.lower(), target=one),) for one in among]

        def events(names, target=None, giver=None):
            route = step.source.name.lower(), step.to.name.lower()
            return tuple(Event("take", name, *route, target, giver) for name in names)

        onto = targets if step.to in (Zone.ATTACHED, Zone.EVOLVED) else [None]
        if step.source == Zone.ATTACHED:
            held = [(name, giver) for giver in shown.values() for name in giver.attached]
            return [events([name], to, giver) for (name, giver), to in product(held, onto)]
        piles = {Zone.HAND: board.hand, Zone.DISCARD: board.discard, Zone.PRIZES: board.prizes}
        pile = board.deck if step.source == Zone.DECK else piles[step.source].copy()
        if step.source == Zone.HAND:
            pile[played] -= 1
        names = sorted(name for name in +pile if board.cards[name].passes(step.cards))
        if step.source == Zone.HAND and step.to != Zone.ATTACHED:
            cards = [name for name in names for _ in range(pile[name])]
            cards.sort(key=lambda name: (name in self.line, name in self.useful))
            spare = combinations(cards[: step.least + 1], step.least)
            return [events(paid) for paid in dict.fromkeys(spare)]
        names = sorted(self.useful.intersection(names), key=lambda one: (one not in self.line, one))
        picks = [(name,) * min(step.count, pile[name]) for name in names]
        picks += combinations(names[:4], 2) if step.count > 1 else ()
        picks += [(name,) for name in names]
        return [events(pick, to) for pick, to in product(dict.fromkeys(picks), onto)] + [()]
