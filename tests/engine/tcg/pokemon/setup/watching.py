"""Asks varied questions of a deck, and has the referee watch the engine play them."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache

from engine import tcg
from engine.tcg.pokemon.effects.vocabulary import Rule
from engine.tcg.pokemon.setup.question import question_for
from engine.tcg.pokemon.setup.samples import told
from engine.tcg.pokemon.setup.simulation import Simulation
from tests.support import corpus

from .board import require
from .referee import replay
from .sure_ways import sure_way

_LUCK = ("draw", "look", "heads", "tails")
_MOST_POSITIONS = 30


@cache
def corpus_decks():
    """Every Pokémon list of the corpus, by the name of its file."""
    folder = corpus("decks")
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    names = [name for name, totals in expected.items() if totals["game"] == "pokemon"]
    return {name: tcg.read_deck((folder / name).read_bytes()) for name in names}


def attackers(deck):
    """The deck's Pokémon whose attacks can be asked about, with the likelier attackers first."""
    copies = Counter(question_for(deck, "Pokémon", 1, False, "all", ()).pieces)
    able = [
        card
        for card in copies
        if card.attacks
        and all(trait.rule != Rule.ATTACKS_IF_UNREAD for trait in card.reading.traits)
        and not {"and", "or"} & set(f"{card.name} {card.attacks[-1].name}".split())
    ]
    return sorted(able, key=lambda card: -copies[card] - 2 * card.rule_box - card.stage)


def some_question(deck, random):
    """A goal, a turn and whether to go first."""
    cards = attackers(deck)
    card, other = random.choice(cards[:3]), random.choice(cards)
    goal = random.choice(
        [
            f"{card.name} can attack",
            f"{card.name} can use {card.attacks[-1].name}",
            f"{card.name} can attack and {other.name} in play",
            f"{other.name} active",
            f"{other.name} can attack",
            f"{card.name} in play",
            f"2 {card.name} in play",
            f"{card.name} active and 3 Energy in play",
        ]
    )
    earliest = 2 if card.stage or other.stage else 1
    return goal, random.choice((earliest, 2, 2, 3)), random.random() < 0.5


def watch(deck, goal, turn, going_first, seeds, *, all_turn=False):
    """Referee a game for each seed, and return the games.

    No missed game may end with a sure way in hand. With `all_turn`, it may not have had one after
    any draw or coin of its last turn either.
    """
    question = question_for(deck, goal, turn, going_first, "all", ())
    simulation, games = Simulation(question), []
    # A record has only names, so printings that differ are given names that differ.
    labels, printings = {}, Counter()
    for card in dict.fromkeys(question.pieces):
        labels[card] = card.name + "*" * printings[card.name]
        printings[card.name] += 1
    cards = {label: card for card, label in labels.items()}
    names = [labels[card] for card in question.pieces]
    labelled = replace(question, pieces=tuple(replace(cards[name], name=name) for name in names))
    for seed in seeds:
        outcome, played = simulation.first_game(seed)
        game = told(labelled, simulation.table, played, outcome, seed)
        try:
            _judge(game, replay(cards, names, game, going_first), goal, turn, all_turn)
        except AssertionError as error:
            error.add_note(f"{goal!r}, turn={turn}, going_first={going_first}, seed={seed}")
            raise
        games.append(game)
    return games


def _judge(game, positions, goal, turn, all_turn):
    end = positions[-1]
    require(end.turn == turn or not end.pokemon, f"the game stops on turn {end.turn}")
    met = end.active is not None and end.room() >= 0 and end.meets(goal)
    require(game.reached == met, f"the referee finds that reached is {met}")
    require(bool(game.missing) != met, "only a missed game lacks something")
    for place, (play, position) in enumerate(zip(game.plays, positions, strict=True)):
        lucky = play.action == "draw" or any(event.kind in _LUCK for event in play.events)
        if not met and play.turn == turn and (position is end or (all_turn and lucky)):
            way = sure_way(position, goal, _MOST_POSITIONS) or ()
            steps = [(one.action, one.card, *(event.card for event in one.events)) for one in way]
            when = "at the end" if position is end else f"after play {place}"
            require(not way, f"{when} there is a sure way: {steps}")
