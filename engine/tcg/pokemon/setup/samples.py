"""One game of the simulation, play by play."""

from dataclasses import dataclass, replace

import numpy as np

from ....errors import checked_seed
from ....pool import Progress, Runner
from ...deck import Deck
from . import simulation, turns
from .layout import PLACES, STATE, Record
from .odds import question_for
from .pieces import Piece, Plays
from .plans import cards_in
from .table import table_for

_ACTIONS = {
    turns.START: "start",
    turns.BENCH: "bench",
    turns.EVOLVE: "evolve",
    turns.CANDY: "candy",
    turns.ATTACH: "attach",
    turns.PLAY: "play",
    turns.USE: "use",
    turns.PROMOTE: "promote",
}


@dataclass(frozen=True)
class Play:
    """One thing that the player did, and all that came of it."""

    turn: int  # 0 for choosing the Active Pokémon
    action: str  # start, draw, bench, evolve, candy, attach, play, use or promote
    card: str = ""
    target: str = ""  # the Pokémon that evolved
    paid: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    looked_at: tuple[str, ...] = ()
    taken: tuple[tuple[str, str], ...] = ()  # each a name, and "hand", "bench" or "attach"
    hand: tuple[str, ...] = ()  # afterwards
    in_play: tuple[str, ...] = ()  # afterwards, with the Active Pokémon first


@dataclass(frozen=True)
class SampleGame:
    """A deal, and how it was played."""

    hand: tuple[str, ...]
    prizes: tuple[str, ...]
    mulligans: int
    plays: tuple[Play, ...]
    reached: bool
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
    table, pieces, seed = table_for(question), question.pieces, checked_seed(seed)

    def played() -> SampleGame:
        reached, game = simulation.one_game(table, seed)
        hand, prizes = (_names(pieces, game[pile]) for pile in ("dealt", "prizes"))
        story = _story(table, pieces, game)
        return SampleGame(hand, prizes, int(game["mulligans"]), story, reached, seed)

    return Runner(1, progress).prepare(played)


def _names(pieces: tuple[Piece, ...], mask: int) -> tuple[str, ...]:
    return tuple(pieces[card].name for card in cards_in(int(mask)))


def _story(table: Record, pieces: tuple[Piece, ...], game: Record) -> tuple[Play, ...]:
    """Make a game's moves again, gathering the steps of each effect into one play."""
    state = np.zeros(1, STATE)[0]
    state["hand"], state["source"] = game["dealt"], turns.NO_SOURCE
    state["deck"] = table["everything"] & ~game["dealt"] & ~game["prizes"]
    story: list[Play] = []
    for move in game["moves"][: game["length"]].tolist():
        verb, name, source = move >> 12, pieces[move & 63].name, int(state["source"])
        if verb in _ACTIONS:
            target = pieces[move >> 6 & 63].name if verb in (turns.EVOLVE, turns.CANDY) else ""
            story.append(Play(int(state["turn"]), _ACTIONS[verb], name, target))
        elif verb == turns.DRAW and source == turns.NO_SOURCE:
            story.append(Play(int(state["turn"]), "draw", drawn=(name,)))
        elif verb == turns.DRAW and table["look"][source]:
            story[-1] = replace(story[-1], looked_at=(*story[-1].looked_at, name))
        elif verb == turns.DRAW:
            story[-1] = replace(story[-1], drawn=(*story[-1].drawn, name))
        elif verb == turns.PAY:
            story[-1] = replace(story[-1], paid=(*story[-1].paid, name))
        elif verb == turns.TAKE:
            to = list(PLACES)[table["want_to"][source, state["step"]]]
            story[-1] = replace(story[-1], taken=(*story[-1].taken, (name, to)))
        turns.make_move(table, state, move)
        active = state["active"] & state["play"]
        zones = active, state["play"] & ~active, state["attached"], state["stadium"]
        in_play = tuple(name for zone in zones for name in _names(pieces, zone))
        story[-1] = replace(story[-1], hand=_names(pieces, state["hand"]), in_play=in_play)
    return tuple(story)
