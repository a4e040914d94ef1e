"""Goals worth suggesting for a deck, starting with its main attack."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ....pool import Progress, Runner
from ...deck import Deck
from ...names import name_key
from ..effects.vocabulary import Attack, Rule
from .goals import Goal, Part
from .obstacles import obstacle, why_not_in_play
from .pieces import Piece
from .question import Question, question_for
from .rules.table import MOST_TURNS
from .simulation import Simulation

_ATTACKERS_TRIED, _LINES_SUGGESTED = 3, 2
_TRIAL_GAMES, _FEWEST_WON = 300, 0.02
_UNPRINTED_DAMAGE = 100  # what an attack is taken to do if its text decides the damage
_ONCE_A_GAME = ("GX", "Star ")


class Suggestion(NamedTuple):
    """A goal, and the turn to ask it for."""

    goal: str
    turn: int


def opening_goal(deck: Deck, *, progress: Progress | None = None) -> Suggestion:
    """The deck's main attack, on the first turn when 2% of trial games manage it going second.

    A deck that cannot attack by the last turn gets a goal for its main line instead.

    >>> from ... import read_deck
    >>> opening_goal(read_deck("4 Riolu PRE 50\\n4 Mega Lucario ex MEG 77\\n52 Fighting Energy"))
    Suggestion(goal='Mega Lucario ex can use Mega Brave', turn=2)
    """
    last = _asked(deck, MOST_TURNS)
    for piece, attack in _main_attacks(last):
        for turn in range(1, MOST_TURNS + 1):
            question = _using(replace(last, turn=turn), piece, attack)
            if not obstacle(question):
                games = Simulation(question, may_count=False).play(
                    _TRIAL_GAMES, 0, Runner(1, progress).part(0, 0)
                )
                if games.chance >= _FEWEST_WON:
                    return Suggestion(question.goal.text, turn)
    return Suggestion(suggested_goals(deck, 2)[0], 2)


def suggested_goals(deck: Deck, turn: int) -> tuple[str, ...]:
    """Goals for a turn: the main attacks that it allows, and then the deck's main lines."""
    question = _asked(deck, turn)
    attacks = (_using(question, *one) for one in _main_attacks(replace(question, turn=MOST_TURNS)))
    goals = [one.goal.text for one in attacks if not obstacle(one)]
    return tuple(dict.fromkeys([*goals, *_line_goals(question)] or ["Pokémon in play"]))


def _asked(deck: Deck, turn: int) -> Question:
    return question_for(deck, "Pokémon", turn, False, "all", ())


def _using(question: Question, piece: Piece, attack: Attack) -> Question:
    part = Part.using(piece.place, attack.name)
    return replace(question, goal=Goal(((part,),), f"{piece.name} can use {attack.name}"))


def _line_of(question: Question, top: Piece) -> list[Piece]:
    """The cards of the deck that lead to a Pokémon, with the Basic first."""
    by_key = {name_key(piece.name): piece for piece in question.copies}
    return [by_key[key] for key in (top.grandparent, top.parent) if key in by_key] + [top]


def _weight(question: Question, top: Piece) -> int:
    """How much of the deck is given over to a Pokémon."""
    copies = [question.named(name_key(card.name)).bit_count() for card in _line_of(question, top)]
    return min(sum(copies), 3 * copies[-1]) + question.copies[top].bit_count() + 2 * top.rule_box


def _main_attacks(question: Question) -> list[tuple[Piece, Attack]]:
    """The best attack that the deck can pay for, of each of its likeliest attackers."""
    found: dict[str, tuple[float, Piece, Attack]] = {}
    for piece in question.copies:
        if any(trait.rule == Rule.ATTACKS_IF_UNREAD for trait in piece.reading.traits):
            continue
        for attack in piece.attacks or ():
            limited = attack.name.endswith(_ONCE_A_GAME[0]) or attack.name.startswith(
                _ONCE_A_GAME[1]
            )
            if limited or obstacle(_using(question, piece, attack)):
                continue
            damage = max(
                attack.damage,
                _UNPRINTED_DAMAGE if piece.rule_box or piece.stage == 2 else 10 + 50 * piece.stage,
            )
            copies, dearness = question.copies[piece].bit_count(), 1 + 0.3 * len(attack.cost)
            score = _weight(question, piece) * copies * damage / dearness
            has_a_job = piece.reading.effects and not (piece.stage and piece.rule_box)
            if has_a_job or (attack.could_help and not piece.rule_box):
                score /= 3  # It is in the deck to help the others.
            root = _line_of(question, piece)[0].name
            if root not in found or score >= found[root][0]:
                found[root] = score, piece, attack
    ranked = sorted(found.values(), key=lambda one: -one[0])[:_ATTACKERS_TRIED]
    return [(piece, attack) for _, piece, attack in ranked]


def _line_goals(question: Question) -> Iterator[str]:
    pokemon = (piece for piece in question.copies if piece.kind in ("basic", "evolution"))
    best: dict[str, list[Piece]] = {}
    for top in sorted(pokemon, key=lambda piece: -_weight(question, piece)):
        line = _line_of(question, top)
        if line[0].in_play.kind == "basic":
            best.setdefault(line[0].name, line)
    for basic, *evolutions in list(best.values())[:_LINES_SUGGESTED]:
        ready = [card for card in reversed(evolutions) if not why_not_in_play(question, card)]
        yield from (f"{card.name} in play" for card in ready)
        if evolutions and question.named(name_key(basic.name)).bit_count() > 2:
            yield f"2 {basic.name} in play"
        yield f"{basic.name} in play"
        yield f"{(*ready, basic)[0].name} active"
