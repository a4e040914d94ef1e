"""Small questions that reach every kernel and table that a page needs."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

_POKEMON = "4 Dreepy\n4 Nest Ball\n52 Fire Energy"


def _count_a_set_up() -> None:
    from engine import tcg

    tcg.setup_odds(tcg.read_deck(_POKEMON), "2 Dreepy", method="exact", threads=1)


def _simulate_a_set_up() -> None:
    from engine import tcg
    from engine.tcg.pokemon import compile_the_players_judgement

    compile_the_players_judgement()
    tcg.setup_odds(tcg.read_deck(_POKEMON), "2 Dreepy", method="simulate", trials=10, threads=1)
    tcg.sample_game(tcg.read_deck(_POKEMON), "2 Dreepy")


def _cast_a_spell() -> None:
    from engine import tcg

    tcg.mana(tcg.read_deck("24 Izzet Guildgate\n36 Cancel")).castable("U")


def _push_or_fold() -> None:
    from engine import poker

    poker.push_fold([10, 10, 10], payouts=[2, 1])


SET_UP, MANA, PUSH_FOLD = (_count_a_set_up, _simulate_a_set_up), (_cast_a_spell,), (_push_or_fold,)
SLOW_TO_COMPILE = *SET_UP, *MANA, *PUSH_FOLD
"""A page passes its own to `wait_for`, rather than compile them itself."""


def small_questions() -> Iterator[Callable[[], object]]:
    """The most used come first. Each runs on the caller's thread rather than the shared pool."""
    from engine import poker  # Here, so that Home does not wait for it.

    yield lambda: poker.equity(["AA", "KK"], "2c3d4h", threads=1)

    from engine import blackjack, catan, scrabble, tcg, yahtzee

    from .hand_review.sources import warm
    from .showdowns.form import example

    yield lambda: tcg.read_deck(_POKEMON)
    yield lambda: poker.breakdown(["AA", "KK"], "2c3d4h", threads=1)
    yield warm
    yield example
    for views in Path(__file__).parent.glob("*/views.py"):
        yield partial(import_module, f"{__package__}.{views.parent.name}.views")
    yield lambda: poker.equity(["AA", "KK"], threads=1)
    yield lambda: poker.outs("AhKh", "2c3d4h", "QsQd")
    yield lambda: poker.range_profile("AA", "2c3d4h")
    yield lambda: yahtzee.advise({}, "12345")
    yield blackjack.solve
    yield lambda: catan.rank_openings(0, "road", first=0)
    yield lambda: scrabble.rank_keeps("RETAINS")
    yield lambda: poker.estimate_range({"AA": 1}, 0.1)

    yield lambda: poker.equity(["AhKh", "QsQd", "JJ"], threads=1)
    yield lambda: poker.breakdown(["AA", "KK", "QQ"], "2c3d4h", threads=1)
    yield lambda: tcg.mana(tcg.read_deck("24 Island\n36 Cancel")).castable("Cancel")
    yield lambda: tcg.read_deck("3 Raigeki", game="yugioh")
    yield lambda: poker.flop_odds("AA", threads=1)
    yield lambda: poker.equity(["AA", "KK"], method="simulate", trials=100, threads=1)

    omaha = partial(poker.equity, game="omaha", threads=1)
    yield lambda: omaha(["AsAhKsKh", "JT98ds"], "2c3d4h")
    yield lambda: omaha(["AsAhKsKh", "JdTd9c8c"])
    yield lambda: omaha(["AsAhKsKh", "random"], "2c3d4h5s")
    yield lambda: omaha(["AsAhKsKh", "random"], method="simulate", trials=100)
    yield lambda: poker.equity(["AA", "KK", "random"], "2c3d4h", threads=1)

    nearly_full = dict.fromkeys(yahtzee.BOXES[2:-1], 0) | {"chance": 20}
    yield lambda: yahtzee.forecast(nearly_full, threads=1)
    yield lambda: yahtzee.forecast({}, dice="12345", trials=100, threads=1)
    yield lambda: yahtzee.play_for(30, nearly_full, threads=1)
    yield lambda: yahtzee.solve(yahtzee.Rules(upper_threshold=1), threads=1)
    yield from SLOW_TO_COMPILE  # Last, so that a page that is waited for soon finds a process free.
