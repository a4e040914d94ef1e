"""Checks the events of one play against the steps of its card's effect."""

from collections import Counter, deque

from engine.tcg.pokemon.effects.vocabulary import (
    Action,
    Spread,
    When,
    Which,
    Zone,
)

from .board import require, take


class Resolution:
    """Matches the events of one play to the steps of an effect, and carries them out."""

    def __init__(self, board, user, events):
        self.board, self.user, self.events = board, user, deque(events)
        self.looked, self.old_discard = Counter(), board.discard.copy()
        self.taken, self.last, self.latest, self.success = [], None, 0, False
        self.acted = any(event.kind != "sweep" for event in events)

    def of(self, effect):
        for step in effect.steps:
            if step.when == When.ALWAYS or self.success == (step.when == When.IF_SO):
                count = step.count * (self.latest if step.per_card else 1)
                getattr(self, step.action.name.lower())(step, count)
            elif step.action == Action.SWEEP and not self.pile(step.source):
                self.next("sweep")  # The record may mention a sweep of no cards.
        require(not self.events, f"{list(self.events)} is no part of the effect")
        require(not self.looked, "cards that were looked at are left over")
        require(self.acted, "a card cannot be played when it can do nothing")

    def next(self, *kinds):
        return self.events.popleft() if self.events and self.events[0].kind in kinds else None

    def pile(self, zone):
        board = self.board
        piles = {Zone.HAND: board.hand, Zone.DISCARD: board.discard, Zone.PRIZES: board.prizes}
        return board.layers[0] if zone == Zone.DECK else piles.get(zone, self.looked)

    def allows(self, which, number, filters=()):
        named = {Which.SELF: self.user, Which.LAST: self.last}
        there = number == named[which] if which in named else self.board.is_such(number, which)
        return there and self.board.top(number).passes(filters)

    def send(self, names, zone):
        board, cards = self.board, Counter(names)
        if zone == Zone.DECK:
            board.layers = [board.deck + cards]
        elif zone in (Zone.TOP, Zone.BOTTOM):
            board.layers.insert(0 if zone == Zone.TOP else len(board.layers), cards)
        else:
            self.pile(zone).update(cards)

    def take(self, step, count):
        board, names, targets = self.board, [], []
        if step.source == Zone.DECK:
            board.layers = [board.deck]
            self.acted |= bool(board.deck) and (step.to != Zone.BENCH or board.room() > 0)
        self.acted |= step.source == Zone.PRIZES  # They lie face down, so it may find nothing.
        while len(names) < count and self.events and self.belongs(self.events[0], step):
            event = self.events.popleft()
            targets.append(self.move(event, step))
            names.append(event.card)
        if step.to not in (Zone.BENCH, Zone.EVOLVED, Zone.ATTACHED) and names:
            self.send(names, step.to)
        if step.source in (Zone.HAND, Zone.ATTACHED):
            require(len(names) >= step.least, "its cost is not paid")
        require(step.spread != Spread.ALL_ON_ONE or len(set(targets)) <= 1, "all go on one")
        require(step.spread != Spread.ONE_EACH or len(set(targets)) == len(names), "one each")
        self.latest = len(names)
        if step.when == When.ALWAYS:
            self.success = bool(names)

    def belongs(self, event, step):
        route = ("take", step.source.name.lower(), step.to.name.lower())
        fits = (event.kind, event.source, event.to) == route
        return fits and self.board.cards[event.card].passes(step.cards)

    def move(self, event, step):
        board, name = self.board, event.card
        number = board.number_of(event.target)
        require(not (step.different and name in self.taken), "the cards have to differ")
        self.taken.append(name)
        if step.source == Zone.ATTACHED:
            giver = board.number_of(event.giver)
            require(self.allows(step.giver, giver) and giver != number, "the wrong giver")
            board.take_off(name, giver)
        else:
            take(self.pile(step.source), name)
        if step.source == Zone.DISCARD:
            take(self.old_discard, name)
        if step.to == Zone.BENCH:
            board.put_on_bench(name)
            self.last = board.arrivals
        elif step.to in (Zone.EVOLVED, Zone.ATTACHED):
            require(self.allows(step.which, number, step.pokemon), "the wrong Pokémon")
            if step.to == Zone.ATTACHED:
                require(not step.damage or step.damage < board.top(number).hp, "it is Knocked Out")
                board.put_onto(name, number)
            else:
                require(board.evolves_from(name, number), "it does not evolve from that")
                require(step.at_once or board.ready_for(name, number), "it cannot evolve yet")
                board.put_on_top(name, number)
            self.last = number
        return number

    def sweep(self, step, _):
        event, pile = self.next("sweep"), self.pile(step.source)
        route = step.source.name.lower(), step.to.name.lower()
        require(event and (event.source, event.to) == route, "a sweep is missing")
        names = list(pile.elements())
        self.acted |= bool(names)
        pile.clear()
        self.send(names, step.to)

    def turn_up(self, kind, count, end, pile):
        for _ in range(min(count, self.board.deck.total())):
            event = self.next(kind)
            require(event, f"a {kind} is missing")
            self.board.from_an_end(event.card, end)
            pile[event.card] += 1

    def draw(self, _, count):
        self.turn_up("draw", count, 0, self.board.hand)

    def fill(self, step, count):
        self.draw(step, count - self.board.hand.total())

    def look(self, _, count):
        self.turn_up("look", count, 0, self.looked)

    def look_under(self, _, count):
        self.turn_up("look", count, -1, self.looked)

    def flip(self, step, _):
        event = self.next("heads", "tails")
        require(event, "a coin is missing")
        if step.when == When.ALWAYS:
            self.success = event.kind == "heads"

    def chosen(self, step):
        event = self.next(step.action.name.lower())
        require(event, f"a {step.action.name.lower()} is missing")
        number = self.board.number_of(event.target)
        require(self.allows(step.which, number, step.pokemon), "the wrong Pokémon")
        return number

    def switch(self, step, _):
        number = self.chosen(step)
        require(number != self.board.active, "it is Active already")
        self.last, self.board.active = self.board.active, number

    def remove(self, step, _):
        board, number = self.board, self.chosen(step)
        gone = board.pokemon.pop(number)
        self.send(gone.cards, step.to)
        self.send(gone.attached, step.rest_to)
        board.active = None if number == board.active else board.active

    def end_turn(self, *_):
        self.board.done |= {"end"}
