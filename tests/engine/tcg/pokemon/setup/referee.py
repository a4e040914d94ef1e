"""Checks a sample game against the rules, by names and lists, with none of the engine's rules."""

from collections import Counter
from dataclasses import dataclass

from engine.tcg.names import name_key


@dataclass
class Pokemon:
    names: list
    since: int
    used_on: int = 0


def take(pile, names):
    for name in names:
        assert pile[name] > 0, f"{name} is not there"
        pile[name] -= 1


class Referee:
    def __init__(self, pieces, game, going_first):
        self.cards = {piece.name: piece for piece in pieces}
        self.going_first = going_first
        self.hand, self.deck = Counter(game.hand), Counter(piece.name for piece in pieces)
        assert (len(game.hand), len(game.prizes)) == (7, 6)
        take(self.deck, game.hand + game.prizes)
        self.board, self.attached, self.stadium, self.bottom = [], [], [], Counter()
        self.turn, self.done, self.last = 0, set(), None
        for play in game.plays:
            getattr(self, play.action)(play, self.cards.get(play.card))
            self.last = play
            assert play.turn == self.turn
            assert +self.hand == Counter(play.hand)
            assert Counter(self.in_play()) == Counter(play.in_play)
            assert 1 <= len(self.board) <= 6

    def in_play(self):
        return [pokemon.names[-1] for pokemon in self.board] + self.attached + self.stadium

    def once(self, what):
        assert what not in self.done, f"a second {what}"
        self.done.add(what)

    def start(self, play, card):
        assert not self.board
        assert card.kind == "basic" or card.name == "Cinderace"
        take(self.hand, [card.name])
        self.board.append(Pokemon([card.name], 1))

    def promote(self, play, card):
        assert self.cards[self.last.card].effect.leaves
        self.board.sort(key=lambda pokemon: pokemon.names[-1] != card.name)

    def draw(self, play, _):
        self.turn, self.done = self.turn + 1, set()
        assert len(play.drawn) == 1
        self.from_the_top(play.drawn)
        self.hand.update(play.drawn)

    def from_the_top(self, names):
        for name in names:
            if +(self.deck - self.bottom):
                assert self.deck[name] > self.bottom[name], f"{name} is under the deck"
            else:
                take(self.bottom, [name])
            take(self.deck, [name])

    def bench(self, play, card):
        assert card.kind == "basic"
        take(self.hand, [card.name])
        self.board.append(Pokemon([card.name], self.turn))

    def candy(self, play, card):
        assert card.stage == 2
        take(self.hand, ["Rare Candy"])
        self.evolve(play, card, card.grandparent)

    def evolve(self, play, card, parent=None):
        assert name_key(play.target) == (parent or card.parent)
        take(self.hand, [card.name])
        ready = [p for p in self.board if p.names[-1] == play.target and p.since < self.turn]
        assert ready, "nothing can evolve yet"
        # The log does not say which copy evolved, except that it shows the Active Pokémon.
        active = play.in_play[0] != self.board[0].names[-1]
        target = max((p for p in ready if (p is self.board[0]) == active), key=lambda p: p.used_on)
        target.names.append(card.name)
        target.since, target.used_on = self.turn, 0

    def attach(self, play, card):
        take(self.hand, [card.name])
        self.attached.append(card.name)
        if card.kind == "energy":
            self.once("Energy")
        assert card.kind in ("energy", "tool")
        assert sum(self.cards[name].kind == "tool" for name in self.attached) <= len(self.board)
        if play.drawn or play.taken:
            self.resolve(play, card.effect)

    def play(self, play, card):
        take(self.hand, [card.name])
        if card.kind == "stadium":
            self.once("Stadium")
            assert self.stadium != [card.name]
            self.stadium = [card.name]
            return
        if card.kind == "supporter":
            self.once("Supporter")
            assert self.turn > 1 or not self.going_first or card.effect.going_first
        assert card.effect.trigger == "play"
        self.resolve(play, card.effect)

    def use(self, play, card):
        effect = card.effect
        if effect.one_a_turn or card.kind == "stadium":
            self.once(card.name)
        if effect.trigger != "turn":
            assert self.last.card == card.name
            assert (
                self.last.action
                in {"bench": ["bench"], "evolve": ["evolve", "candy"]}[effect.trigger]
            )
        elif card.kind == "stadium":
            assert self.stadium == [card.name]
        else:
            able = self.board[:1] if effect.active_only else self.board
            unused = [p for p in able if p.names[-1] == card.name and p.used_on < self.turn]
            assert unused, "the Ability has been used, or is not in play"
            user = unused[0]
            user.used_on = self.turn
        self.resolve(play, effect)
        if effect.leaves:
            self.board = [pokemon for pokemon in self.board if pokemon is not user]
            self.deck.update(user.names)
            self.bottom.clear()

    def resolve(self, play, effect):
        assert {"any": True, "first": self.turn == 1, "later": self.turn > 1}.get(
            effect.turns, self.turn == 1 and not self.going_first
        )
        assert not effect.needs or any(
            self.cards[p.names[-1]].passes(effect.needs) for p in self.board
        )
        assert len(play.paid) == effect.cost
        assert all(self.cards[name].passes(effect.cost_filter) for name in play.paid)
        take(self.hand, play.paid)
        self.attached += play.paid if effect.cost_attaches else ()
        if effect.hand != "keep":
            self.deck.update(self.hand if effect.hand != "discard" else ())
            self.bottom.update(self.hand if effect.hand == "bottom" else ())
            self.hand.clear()
        if effect.hand == "shuffle" or (effect.wants and not effect.look):
            self.bottom.clear()
        owed = effect.draw or max(0, effect.up_to - self.hand.total())
        assert len(play.drawn) == min(owed, self.deck.total())
        assert len(play.looked_at) == min(effect.look, self.deck.total())
        self.from_the_top(play.drawn + play.looked_at)
        self.hand.update(play.drawn)
        source = Counter(play.looked_at) if effect.look else self.deck
        room = [want.most for want in effect.wants]
        for name, to in play.taken:
            take(source, [name])
            fitting = [
                step
                for step, want in enumerate(effect.wants)
                if room[step] and want.to == to and any(map(self.cards[name].passes, want.filters))
            ]
            assert fitting, f"{name} cannot be taken"
            room[fitting[0]] -= 1
            if to == "bench":
                assert self.cards[name].kind == "basic"
                self.board.append(Pokemon([name], self.turn))
            self.hand[name] += to == "hand"
            self.attached += [name] if to == "attach" else []
        assert not effect.different or len({name for name, _ in play.taken}) == len(play.taken)
        if effect.look and effect.rest != "discard":
            self.deck.update(source)
            self.bottom = self.bottom + source if effect.rest == "bottom" else Counter()
