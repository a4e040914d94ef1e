"""One game of the simulation, play by play."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ....errors import checked_seed
from ....pool import Progress, Runner
from ...deck import Deck
from ...records import Cards, blank, cards_in
from ..effects.vocabulary import Action, When, Zone
from .games import REACHED, Game
from .pieces import Plays
from .question import Question, question_for
from .rules.playing import make_move, set_aside, set_up
from .rules.position import NONE, Move, Phase, Position, Verb
from .rules.table import Table
from .simulation import Missing, Simulation

_PLAYS = (
    *(Verb.START, Verb.BENCH, Verb.EVOLVE, Verb.CANDY, Verb.ATTACH),
    *(Verb.PLAY, Verb.USE, Verb.RETREAT),
)
_PICKS = {Phase.PROMOTING: "promote", Phase.TRIMMING: "trim"}


class InPlay(NamedTuple):
    """A Pokémon in play."""

    name: str
    attached: tuple[str, ...]
    number: int  # It keeps this through its evolutions, to tell it from others of its name.


class Event(NamedTuple):
    """One thing that happened in the course of a play."""

    kind: str  # take, sweep, draw, look, heads, tails, switch, remove or pay
    card: str = ""
    source: str = ""  # for a take or a sweep: hand, deck, looked, discard, prizes or attached
    to: str = ""  # one of those, or bench, evolved, bottom or top
    target: InPlay | None = None  # the Pokémon concerned, as it was before
    giver: InPlay | None = None  # the Pokémon that an attached card came off


@dataclass(frozen=True)
class Play:
    """One thing that the player did, and all that came of it."""

    turn: int  # 0 for choosing the Active Pokémon
    action: str  # start, draw, bench, evolve, candy, attach, play, use, retreat, promote or trim
    card: str = ""
    target: InPlay | None = None  # the Pokémon concerned, as it was before
    events: tuple[Event, ...] = ()
    hand: tuple[str, ...] = ()  # afterwards
    pokemon: tuple[InPlay, ...] = ()  # afterwards, with the Active Pokémon first
    stadium: str = ""  # afterwards

    @property
    def in_play(self) -> tuple[str, ...]:
        """Every card in play afterwards, with the Active Pokémon first."""
        attached = (name for pokemon in self.pokemon for name in pokemon.attached)
        return *(one.name for one in self.pokemon), *attached, *filter(None, [self.stadium])


@dataclass(frozen=True)
class SampleGame:
    """A deal, and how it was played."""

    hand: tuple[str, ...]
    prizes: tuple[str, ...]
    mulligans: int
    plays: tuple[Play, ...]
    reached: bool
    missing: str  # a field of `Missing`, or "" if the goal was reached
    seed: int


def sample_game(
    deck: Deck,
    goal: str,
    *,
    turn: int = 1,
    going_first: bool = True,
    effects: str = "all",
    seed: int = 0,
    plays: Plays = (),
    progress: Progress | None = None,
) -> SampleGame:
    """The first game that `setup_odds` simulates from this seed."""
    question = question_for(deck, goal, turn, going_first, effects, plays)
    seed = checked_seed(seed)
    return Runner(1, progress).prepare(lambda: first_game(Simulation(question), seed))


def first_game(simulation: Simulation, seed: int) -> SampleGame:
    """The first game that a simulation plays from a seed."""
    outcome, game = simulation.first_game(seed)
    return told(simulation.question, simulation.table, game, outcome, seed)


def told(question: Question, table: Table, game: Game, outcome: int, seed: int) -> SampleGame:
    """A game that has been played, by the names of its cards."""
    story = _Story(question, table, game)
    hand, prizes = story.names(game.dealt), story.names(game.prizes)
    reached, missing = outcome == REACHED, "" if outcome == REACHED else Missing._fields[outcome]
    return SampleGame(hand, prizes, int(game.mulligans), tuple(story.plays), reached, missing, seed)


class _Story:
    """Makes a game's moves again, and gathers the steps of each effect into one play."""

    def __init__(self, question: Question, table: Table, game: Game) -> None:
        self.pieces, self.table, self.position = question.pieces, table, blank(Position)
        self.plays: list[Play] = []
        self.numbers: dict[int, int] = {}  # of each Pokémon that has been in play, by its top card
        self.arrivals = 0
        set_up(table, self.position, game.dealt)
        for place in range(game.length):
            self._tell(game.moves[place])
            if place == 0 and table.knows_prizes:
                set_aside(self.position, game.prizes)

    def names(self, cards: Cards) -> tuple[str, ...]:
        return tuple(self.pieces[card].name for card in cards_in(cards))

    def _pokemon(self, card: int) -> InPlay | None:
        """The Pokémon that a card is, or is attached to."""
        position = self.position
        if card != NONE and position.attached >> card & 1:
            card = int(position.holder[card])
        if card == NONE or not position.pokemon >> card & 1:
            return None
        held = (one for one in cards_in(position.attached) if position.holder[one] == card)
        attached = tuple(self.pieces[one].name for one in held)
        return InPlay(self.pieces[card].name, attached, self.numbers[card])

    def _tell(self, move: Move) -> None:
        position, verb, card, target = self.position, move.verb, int(move.card), int(move.target)
        name, turn = self.pieces[card].name if card != NONE else "", int(position.turn)
        events = []
        if verb in _PLAYS:
            concerned = self._pokemon(card if verb == Verb.USE else target)
            self.plays.append(Play(turn, Verb(verb).name.lower(), name, concerned))
        elif verb == Verb.PICK and position.phase in _PICKS:
            self.plays.append(Play(turn, _PICKS[position.phase], "", self._pokemon(target)))
        elif verb == Verb.DRAW and position.effect == NONE:
            self.plays.append(Play(turn, "draw", name))
        elif verb not in (Verb.STOP, Verb.END):
            events.append(self._event(move, name))
        before, effect, step = int(position.pokemon), position.effect, position.step
        if verb in _PLAYS:
            effect, step = move.effect, -1
        make_move(self.table, position, move)
        for arrival in cards_in(position.pokemon & ~before):
            self.arrivals += 1 if target == NONE else 0
            self.numbers[arrival] = self.arrivals if target == NONE else self.numbers[target]
        if verb != Verb.END:
            self._note(events + self._sweeps(effect, step, events))

    def _event(self, move: Move, name: str) -> Event:
        if move.verb in (Verb.HEADS, Verb.TAILS, Verb.PAY):
            return Event(Verb(move.verb).name.lower(), name)
        step = self.table.effects[self.position.effect].steps[self.position.step]
        source, to = Zone(step.source).name.lower(), Zone(step.to).name.lower()
        if move.verb == Verb.DRAW:
            return Event("draw" if step.action in (Action.DRAW, Action.FILL) else "look", name)
        target, giver = self._pokemon(int(move.target)), self._pokemon(int(move.card))
        return Event(Action(step.action).name.lower(), name, source, to, target, giver)

    def _sweeps(self, row: int, after: int, latest: list[Event]) -> list[Event]:
        """The steps that needed no move, between an effect's step and the one that it is now at."""
        if row == NONE:
            return []
        effect, events = self.table.effects[row], (*self.plays[-1].events, *latest)
        outcome = When.IF_SO if any(e.kind in ("take", "heads") for e in events) else When.IF_NOT
        until = self.position.step if self.position.effect == row else effect.step_count
        return [
            Event("sweep", "", Zone(step.source).name.lower(), Zone(step.to).name.lower())
            for step in (effect.steps[place] for place in range(after + 1, until))
            if step.action == Action.SWEEP and step.when in (When.ALWAYS, outcome)
        ]

    def _note(self, events: list[Event]) -> None:
        position, play = self.position, self.plays[-1]
        order = (*cards_in(position.active), *cards_in(position.pokemon & ~position.active))
        self.plays[-1] = replace(
            play,
            events=(*play.events, *events),
            hand=self.names(position.hand),
            pokemon=tuple(filter(None, map(self._pokemon, order))),
            stadium="".join(self.names(position.stadium)),
        )
