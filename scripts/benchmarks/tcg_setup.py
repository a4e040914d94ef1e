"""Set-up odds: their speed over real lists, and how well the simulated player plays."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import hypot
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

from engine import tcg
from engine.pool import Runner
from engine.tcg.pokemon import MOST_TURNS, OFF, card_uses, opening_goal, suggested_goals
from engine.tcg.pokemon.setup import counting
from engine.tcg.pokemon.setup.building import table_for
from engine.tcg.pokemon.setup.question import question_for
from engine.tcg.pokemon.setup.simulation import LARGEST_ERROR, PATIENCE, Simulation

from .generated_decks import generated
from .timing import Row, Timing

Result = TypeVar("Result")

_ROOT = Path(__file__).parents[2]
_EXAMPLE = _ROOT / "ui" / "assets" / "example_deck.txt"
_REAL = _ROOT.parent / "shared" / "corpus" / "decks"
_LARGEST_SHORTFALL = 0.015
_GENERATED_DECKS, _STEPS_FOR_ONE, _GAMES_FOR_ONE = 100, 20_000_000, 30_000
_GAMES_TO_COMPARE, _GAMES_WITH_PATIENCE, _ERRORS_ALLOWED = 2_000, 1_000, 3
_WORTH_A_SECOND_LOOK = 0.5  # standard errors


class _Case(NamedTuple):
    deck: tcg.Deck
    goal: str
    turn: int


def run(slow: bool) -> Iterator[Row]:
    """The answers for every list. With `slow`, also every table, and the player's skill."""
    cases = [_Case(deck, *opening_goal(deck)) for deck in lists()]
    tcg.setup_odds(cases[0].deck, "2 Dreepy", effects="none")  # This compiles the count.
    yield from answers(cases)
    yield copies(cases if slow else cases[:1])
    if slow:
        yield first_turn_searches(cases)
        yield from shortfalls()
        yield patience(cases)
        yield from orderings(cases)


def lists() -> Iterator[tcg.Deck]:
    """The example, and the Pokémon lists of the corpus if that is beside the checkout."""
    for path in [_EXAMPLE, *sorted(_REAL.glob("*.txt"))]:
        if (deck := tcg.read_deck(path.read_bytes())).game == "pokemon":
            yield deck


def answers(cases: Sequence[_Case]) -> Iterator[Row]:
    """Each list's opening goal, going first and going second."""
    timings = [
        _once(partial(tcg.setup_odds, deck, goal, turn=turn, going_first=first))
        for deck, goal, turn in cases
        for first in (True, False)
    ]
    yield _slowest("An answer", timings, 3, also=median(t.seconds for t in timings) <= 1)
    error = max(timing.result.method.standard_error for timing in timings)
    yield Row(
        "The largest error", f"{100 * error:.3f} points", "", "", "0.5", error <= LARGEST_ERROR
    )


def copies(cases: Sequence[_Case]) -> Row:
    """Each list's table of copies, going second, where there is more to play."""
    calls = (
        partial(tcg.copy_values, deck, goal, turn=turn, going_first=False)
        for deck, goal, turn in cases
    )
    return _slowest("The table of copies", [_once(call) for call in calls], 15)


def first_turn_searches(cases: Sequence[_Case]) -> Row:
    """Each list's main Basic in play on turn 1 with searches alone, which has to be counted."""
    timings = []
    for deck, _, _ in cases:
        goal = next(goal for goal in suggested_goals(deck, 1) if goal.endswith("in play"))
        timings.append(
            _once(partial(tcg.setup_odds, deck, goal, going_first=False, effects="search"))
        )
    counted = sum(timing.result.method.exact for timing in timings)
    return _slowest(f"Turn 1 with searches alone, {counted} counted", timings, None)


def shortfalls() -> Iterator[Row]:
    """Best play less simulated play, on generated decks that are simple enough to count.

    The first row has the target. The second is for the player who answers for real lists.
    """
    random = Random(1)
    gaps: dict[bool, list[float]] = {True: [], False: []}
    while len(gaps[True]) < _GENERATED_DECKS:
        asked = generated(random)
        question = question_for(asked.deck, asked.goal, asked.turn, asked.going_first, "all", ())
        if (best := counting.count(table_for(question), _STEPS_FOR_ONE, None)) is not None:
            for may_count, found in gaps.items():
                played = Simulation(question, may_count=may_count).play(_GAMES_FOR_ONE, 0, Runner())
                found.append(best - played.chance)
    for name, found, target in (
        ("Simulated", gaps[True], "1.5"),
        ("Estimates alone", gaps[False], ""),
    ):
        over = sum(gap > _LARGEST_SHORTFALL for gap in found)
        shown = f"mean {100 * mean(found):.2f}, most {100 * max(found):.2f}; {over} over 1.5"
        job = f"{name}: points short of best play, of {len(found)} decks"
        yield Row(job, shown, "", "", target, not (target and over))


def patience(cases: Sequence[_Case]) -> Row:
    """What a search ten times as long gains on real lists, where best play is not known."""
    gains = []
    for deck, goal, turn in cases:
        question = question_for(deck, goal, turn, False, "all", ())
        usual, longer = (
            Simulation(question, patience=patience).play(_GAMES_WITH_PATIENCE, 0, Runner()).chance
            for patience in (PATIENCE, 10 * PATIENCE)
        )
        gains.append(100 * (longer - usual))
    shown = f"median {median(gains):.1f}, mean {mean(gains):.1f}, most {max(gains):.1f}"
    return Row("Points gained by searching ten times as long", shown, "", "", "", True)


def orderings(cases: Sequence[_Case]) -> Iterator[Row]:
    """How often a question that cannot be easier than another gets a clearly higher answer."""
    excesses: dict[str, list[float]] = {
        "A stricter goal": [],
        "An earlier turn": [],
        "A card off": [],
    }
    for deck, goal, turn in cases:

        def odds(goal: str, deck: tcg.Deck = deck, **options: Any) -> tcg.SetupOdds:
            options = {"going_first": False, "trials": _GAMES_TO_COMPARE} | options
            return tcg.setup_odds(deck, goal, **options)

        usual, attacker = odds(goal, turn=turn), goal.partition(" can use")[0]
        looser = (
            odds(f"{attacker} {end}", turn=turn) for end in ("can attack", "active", "in play")
        )
        ladder = [usual, *(looser if attacker != goal else ())]
        excesses["A stricter goal"] += map(_excess, ladder, ladder[1:])
        by_turn = [odds(goal, turn=n) if n != turn else usual for n in range(1, MOST_TURNS + 1)]
        excesses["An earlier turn"] += map(_excess, by_turn, by_turn[1:])
        for name in {use.name for use in card_uses(deck) if use.switchable}:
            excess = _excess(odds(goal, turn=turn, plays={name: OFF}), usual)
            if excess > _WORTH_A_SECOND_LOOK:  # It is settled by as many games as a visitor gets.
                in_full = partial(odds, goal, turn=turn, trials=None, seed=1)
                excess = _excess(in_full(plays={name: OFF}), in_full())
            excesses["A card off"].append(excess)
    for name, found in excesses.items():
        over = sum(excess > _ERRORS_ALLOWED for excess in found)
        shown = f"{over} of {len(found)}; most {max(found):.1f} errors"
        yield Row(f"{name} is likelier by over three errors", shown, "", "", "0", not over)


def _excess(harder: tcg.SetupOdds, easier: tcg.SetupOdds) -> float:
    """By how many standard errors the harder question's answer is the higher."""
    error = hypot(harder.method.standard_error, easier.method.standard_error)
    return (harder.probability - easier.probability) / max(error, 1e-9)


def _once(call: Callable[[], Result]) -> Timing[Result]:
    start = perf_counter()
    result = call()
    return Timing(perf_counter() - start, result)


def _slowest(
    job: str, timings: Sequence[Timing[Result]], seconds: int | None, also: bool = True
) -> Row:
    slowest = max(timings, key=lambda timing: timing.seconds)
    middle = Timing(median(timing.seconds for timing in timings), None)
    shown, target = f"median {middle}, slowest {slowest}", f"{seconds} s" if seconds else ""
    met = also and (not seconds or slowest.seconds <= seconds)
    return Row(f"{job}, of {len(timings)}", shown, "", "", target, met)
