"""Set-up odds: their speed over real lists, and how near the simulated player is to best play."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter
from typing import TypeVar

from engine import tcg
from engine.tcg.pokemon.setup import counting
from engine.tcg.pokemon.setup.listing import suggested_goals
from engine.tcg.pokemon.setup.odds import question_for
from engine.tcg.pokemon.setup.table import table_for

from .timing import Row, Timing

Result = TypeVar("Result")

_ROOT = Path(__file__).parents[2]
_EXAMPLE = _ROOT / "ui" / "assets" / "example_deck.txt"
_REAL = _ROOT.parent / "shared" / "corpus" / "decks"
_TURNS = (1, 2, 3)
_LARGEST_ERROR, _LARGEST_SHORTFALL = 0.002, 0.01
_SMALL_DECKS, _STEPS_FOR_ONE, _GAMES_FOR_ONE = 200, 25_000_000, 250_000
_TRAINERS = (
    *("Buddy-Buddy Poffin", "Ultra Ball", "Nest Ball", "Poké Pad", "Pokégear 3.0", "Meowth ex"),
    *("Lillie's Determination", "Professor's Research", "Iono", "Judge", "Carmine"),
    *("Arven", "Hilda", "Dawn", "Team Rocket's Petrel"),
)


def run(slow: bool) -> Iterator[Row]:
    """The answers for every list. With `slow`, also every table of copies, and the small decks."""
    decks = list(lists())
    for method in ("exact", "simulate"):  # These compile the kernels.
        tcg.setup_odds(decks[0], "2 Dreepy", method=method)
    for turn in _TURNS:
        yield from answers(decks, turn)
    for turn in _TURNS:
        yield copies(decks if slow else decks[:1], turn)
    if slow:
        yield from shortfalls()


def lists() -> Iterator[tcg.Deck]:
    """The example, and the Pokémon lists of the corpus if that is beside the checkout."""
    for path in [_EXAMPLE, *sorted(_REAL.glob("*.txt"))]:
        if (deck := tcg.read_deck(path.read_bytes())).game == "pokemon":
            yield deck


def answers(decks: Sequence[tcg.Deck], turn: int) -> Iterator[Row]:
    """Each list's suggested goal, going first and going second."""
    calls = [
        partial(tcg.setup_odds, deck, suggested_goals(deck, turn)[0], turn=turn, going_first=first)
        for deck in decks
        for first in (True, False)
    ]
    timings = [_once(call) for call in calls]
    yield _slowest(f"Turn {turn}: an answer", timings, 1)
    error = max(timing.result.method.standard_error for timing in timings)
    shown = f"{100 * error:.3f} points"
    yield Row(f"Turn {turn}: the largest error", shown, "", "", "0.2", error <= _LARGEST_ERROR)
    if turn == 1:
        searches = [_once(partial(call, effects="search")) for call in calls]
        counted = all(timing.result.method.exact for timing in searches)
        yield _slowest("Turn 1: searches alone, counted exactly", searches, 1, also=counted)


def copies(decks: Sequence[tcg.Deck], turn: int) -> Row:
    """Each list's table of copies, going second, where there is more to play."""
    calls = (
        partial(tcg.copy_values, deck, suggested_goals(deck, turn)[0], turn=turn, going_first=False)
        for deck in decks
    )
    return _slowest(f"Turn {turn}: the table of copies", [_once(call) for call in calls], 5)


def shortfalls() -> Iterator[Row]:
    """Best play less other play, on turns 2 and 3 of random decks small enough to count.

    The answer has the target. The simulated player's row shows what to expect of larger decks.
    """
    random = Random(1)
    answered: list[float] = []
    simulated: list[float] = []
    while len(answered) < _SMALL_DECKS:
        deck, goal, turn, first = small_question(random)
        table = table_for(question_for(deck, goal, turn, first, "all", ()))
        if (best := counting.count(table, _STEPS_FOR_ONE, None)) is not None:
            odds = partial(tcg.setup_odds, deck, goal, turn=turn, going_first=first)
            answered.append(best - odds().probability)
            simulated.append(best - odds(method="simulate", trials=_GAMES_FOR_ONE).probability)
    for name, gaps, target in (("The answer", answered, "1"), ("Simulated play", simulated, "")):
        over = sum(gap > _LARGEST_SHORTFALL for gap in gaps)
        shown = f"mean {100 * mean(gaps):.2f}, most {100 * max(gaps):.2f}; {over} over a point"
        job = f"{name}, in points short of best play, of {len(gaps)} decks"
        yield Row(job, shown, "", "", target, not (target and over))


def small_question(random: Random) -> tuple[tcg.Deck, str, int, bool]:
    """A deck of one evolution line and a few search or draw cards, a goal, a turn and a seat."""
    turn = random.choice((2, 3))
    goal = random.choice(("2 Dreepy", "Drakloak", "2 Drakloak", "Dragapult ex"))
    cards = ["Drakloak TWM 129"] if "Drakloak" in goal else []
    if goal == "Dragapult ex":
        cards = ["Dragapult ex TWM 130", "Rare Candy" if turn == 2 else "Drakloak TWM 129"]
    counts = {"Dreepy TWM 128": random.choice((2, 3))} | dict.fromkeys(cards, 2)
    for card in random.sample(_TRAINERS, random.choice((1, 2))):
        counts[card] = random.choice((1, 2))
    counts["Switch"] = random.choice((24, 30, 40)) - sum(counts.values())
    deck = tcg.read_deck("\n".join(f"{count} {card}" for card, count in counts.items()))
    return deck, f"{goal} in play", turn, random.random() < 0.5


def _once(call: Callable[[], Result]) -> Timing[Result]:
    start = perf_counter()
    result = call()
    return Timing(perf_counter() - start, result)


def _slowest(job: str, timings: Sequence[Timing[Result]], seconds: int, also: bool = True) -> Row:
    slowest = max(timings, key=lambda timing: timing.seconds)
    middle = Timing(median(timing.seconds for timing in timings), None)
    shown = f"median {middle}, slowest {slowest}"
    met = also and slowest.seconds <= seconds
    return Row(f"{job}, of {len(timings)}", shown, "", "", f"{1000 * seconds:,} ms", met)
