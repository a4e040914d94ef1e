"""Replays a sample game by names and lists, and objects to any play that the rules forbid."""

from collections import Counter

from engine.tcg.names import name_key
from engine.tcg.pokemon.effects.vocabulary import (
    Rule,
    Trigger,
    Which,
)

from .board import Board, IllegalError, Pokemon, require, take
from .resolution import Resolution

_MAY_START = ("Cinderace", "Snorlax Doll")  # Their text says so.
_FOLLOWS = {
    Trigger.BENCH: ("bench",),
    Trigger.EVOLVE: ("evolve", "candy"),
    Trigger.ATTACH: ("attach",),
}


def replay(cards, names, game, going_first):
    """The position after each play. `names` is the whole deck, and `cards` has their facts."""
    referee, deck = Referee(cards, going_first), Counter(names)
    require((len(game.hand), len(game.prizes)) == (7, 6), "the deal is not seven and six")
    for name in game.hand + game.prizes:
        take(deck, name)
    referee.hand, referee.prizes = Counter(game.hand), Counter(game.prizes)
    referee.layers, positions = [deck], []
    for play in game.plays:
        try:
            referee = referee.after(play)
            referee.check_record(play)
        except IllegalError as error:
            raise IllegalError(f"{error}, in play {len(positions)}: {play}") from None
        positions.append(referee)
    return positions


class Referee(Board):
    arrivals = 0
    last = None  # the play before this one, and the Pokémon that it concerned

    def after(self, play):
        """The position that a play leads to."""
        if play.action not in ("start", "promote"):
            require(self.active is not None, "there is no Active Pokémon")
            require((self.room() < 0) == (play.action == "trim"), "the Bench is the wrong size")
        if play.action not in ("draw", "promote", "trim"):
            require("end" not in self.done, "the turn is over")
            require((self.turn == 0) == (play.action == "start"), "the game starts once")
        if play.action not in ("play", "use", "retreat", "attach"):
            require(not play.events, "this play has no effect")
        later, number = self.copy(), self.number_of(play.target)
        if play.action in ("play", "use") and (play.events or not self.places_a_stadium(play)):
            later = self.with_an_effect(play, number)
        else:
            getattr(later, play.action)(play, number)
        later.last = play.action, play.card, later.arrivals if play.action == "bench" else number
        if play.action == "attach" and play.events:
            later = later.with_an_effect(play, number)
        return later

    def check_record(self, play):
        require(play.turn == self.turn, "the turn is wrong")
        require(self.hand == Counter(play.hand), f"the hand should be {self.hand}")
        shown = {one.number: (one.name, sorted(one.attached)) for one in play.pokemon}
        known = {at: (one.name, sorted(one.attached)) for at, one in self.pokemon.items()}
        require(shown == known, f"the Pokémon should be {known}")
        require(self.active in (None, next(iter(shown), None)), "the Active Pokémon is wrong")
        require(self.stadium == play.stadium, "the Stadium is wrong")

    def number_of(self, shown):
        if shown is None:
            return None
        known = self.pokemon.get(shown.number)
        require(known and known.name == shown.name, f"{shown.name} is not in play")
        return shown.number

    def once(self, what):
        require(what not in self.done, f"a second {what}")
        self.done |= {what}

    # The plays of the rulebook.

    def start(self, play, _):
        card = self.cards[play.card]
        require(card.kind == "basic" or card.name in _MAY_START, "it cannot start")
        take(self.hand, play.card)
        self.arrivals = self.active = 1
        self.pokemon[1] = Pokemon((play.card,), (), 1)

    def draw(self, play, _):
        for name, number in list(self.texts()):
            if any(trait.rule == Rule.FLEETING for trait in self.cards[name].reading.traits):
                self.take_off(name, number)
                self.discard[name] += 1
        self.turn, self.done = self.turn + 1, self.done & {"VSTAR Power"}
        self.from_an_end(play.card, 0)
        self.hand[play.card] += 1

    def bench(self, play, _):
        take(self.hand, play.card)
        self.put_on_bench(play.card)

    def evolve(self, play, number):
        require(self.evolves_from(play.card, number), "it does not evolve from that")
        require(self.ready_for(play.card, number), "it cannot evolve yet")
        take(self.hand, play.card)
        self.put_on_top(play.card, number)

    def candy(self, play, number):
        card, basic = self.cards[play.card], self.top(number)
        require(card.stage == 2 and basic.kind == "basic", "Rare Candy needs a Basic and a Stage 2")
        require(card.grandparent == name_key(basic.name), "it does not evolve from that")
        require(self.has_waited(number), "Rare Candy cannot be used on it yet")
        candy = next(filter(self.is_candy, self.hand), "Rare Candy")
        take(self.hand, candy)
        take(self.hand, play.card)
        self.discard[candy] += 1
        self.put_on_top(play.card, number)

    def is_candy(self, name):
        return any(trait.rule == Rule.SKIPS_STAGE for trait in self.cards[name].reading.traits)

    def attach(self, play, number):
        if self.cards[play.card].kind == "energy":
            self.once("Energy")
        take(self.hand, play.card)
        self.put_onto(play.card, number)

    def places_a_stadium(self, play):
        return play.action == "play" and self.cards[play.card].kind == "stadium"

    def play(self, play, _):
        """Put a Stadium into play."""
        self.once("Stadium")
        take(self.hand, play.card)
        if self.stadium:
            require(self.cards[self.stadium].name != self.cards[play.card].name, "it is in play")
            self.discard[self.stadium] += 1
        self.stadium = play.card

    def retreat(self, play, number):
        self.once("retreat")
        cost, paid = self.retreat_cost(), [event.card for event in play.events]
        require(cost is not None, "it cannot retreat")
        require(number not in (None, self.active), "a Benched Pokémon has to come in")
        require(all(event.kind == "pay" for event in play.events), "a retreat has only a cost")
        sizes = [len(self.units(name, self.active)) for name in paid]
        require(all(sizes) and sum(sizes) >= cost, f"the Retreat Cost is {cost}")
        require(not paid or sum(sizes) - max(sizes) < cost, "too much Energy is discarded")
        for name in paid:
            self.take_off(name, self.active)
        self.discard.update(paid)
        self.active = number

    def promote(self, _, number):
        require(self.active is None, "there is an Active Pokémon")
        self.active = number

    def trim(self, _, number):
        require(number != self.active, "only Benched Pokémon are discarded")
        gone = self.pokemon.pop(number)
        self.discard.update(gone.cards + gone.attached)

    # Moving one card.

    def from_an_end(self, name, end):
        self.layers = [layer for layer in self.layers if layer]
        require(self.layers and self.layers[end][name], f"{name} cannot be at that end of the deck")
        take(self.layers[end], name)

    def put_on_bench(self, name):
        require(self.room() > 0, "the Bench is full")
        require(self.played[name].kind == "basic", "it is not a Basic")
        self.arrivals += 1
        self.pokemon[self.arrivals] = Pokemon((name,), (), self.turn)

    def put_on_top(self, name, number):
        under = self.pokemon[number]
        self.pokemon[number] = Pokemon((*under.cards, name), under.attached, self.turn)

    def put_onto(self, name, number):
        card, holder = self.cards[name], self.pokemon[number]
        require(card.kind in ("energy", "tool"), "it cannot be attached")
        if card.kind == "tool":
            require(all(self.cards[one].kind != "tool" for one in holder.attached), "a second Tool")
        for trait in card.reading.traits:
            allowed = trait.rule != Rule.ONLY_ON or self.top(number).passes(trait.pokemon)
            require(allowed, "it cannot be attached to that Pokémon")
        self.pokemon[number] = holder._replace(attached=(*holder.attached, name))

    def take_off(self, name, number):
        attached = list(self.pokemon[number].attached)
        require(name in attached, f"{name} is not attached")
        attached.remove(name)
        self.pokemon[number] = self.pokemon[number]._replace(attached=tuple(attached))

    # Effects.

    def with_an_effect(self, play, number):
        """The record does not say which of a card's effects was chosen, so any may explain it."""
        objections = []
        for effect in self.cards[play.card].reading.effects:
            later = self.copy()
            try:
                later.begin(effect, play, number)
                Resolution(later, number, play.events).of(effect)
            except IllegalError as error:
                objections.append(str(error))
                continue
            if play.action == "play":
                later.discard[play.card] += 1
            return later
        raise IllegalError(" or ".join(objections) or "the card has no effect")

    def begin(self, effect, play, number):
        name, card = play.card, self.cards[play.card]
        require((effect.trigger == Trigger.PLAY) == (play.action == "play"), "not used that way")
        if play.action == "play":
            require(card.kind in ("item", "supporter"), "it is not an Item or a Supporter")
            take(self.hand, name)
        else:
            require((name, number) in self.texts(), "it is not in play")
            require(not self.silenced(name, number), "it has lost its effect")
        if card.kind == "supporter":
            self.once("Supporter")
            self.done |= {("after", name)}
            require(self.turn > 1 or not self.going_first or effect.going_first, "not on turn 1")
        if effect.trigger == Trigger.TURN:
            self.once((name, number))
        if effect.trigger == Trigger.GAME:
            self.once("VSTAR Power")
        if effect.trigger in _FOLLOWS:
            just = [(action, name, number) for action in _FOLLOWS[effect.trigger]]
            require(self.last in just, "it has not just been played from the hand")
        if effect.one_a_turn:
            self.once(("use of", card.name))
        require(self.on_time(effect.turns), "not on this turn")
        require(self.is_such(number, effect.spot), "it is in the wrong spot")
        require(not effect.holder or self.top(number).passes(effect.holder), "the wrong holder")
        require(not (effect.empty_hand and self.hand), "the hand has other cards")
        if effect.after:
            played = [one for one in self.cards if ("after", one) in self.done]
            require(any(self.cards[one].passes(effect.after) for one in played), "no Supporter")
        if effect.needs:
            among = [self.active] if effect.needs_which == Which.ACTIVE else self.pokemon
            enough = all if effect.needs_which == Which.ALL else any
            require(enough(self.top(one).passes(effect.needs) for one in among), "its condition")

    def is_such(self, number, which):
        return which == Which.ANY or (number == self.active) == (which == Which.ACTIVE)
