"""Small questions that reach every kernel and table that a page needs."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path


def small_questions() -> Iterator[Callable[[], object]]:
    """The most used come first. Each runs on the caller's thread rather than the shared pool."""
    from engine import poker  # Here, so that Home does not wait for it.

    yield lambda: poker.equity(["AA", "KK"], "2c3d4h", threads=1)

    from engine import blackjack, catan, scrabble, tcg, yahtzee

    from .hand_review.sources import warm
    from .showdowns.form import example

    def deck() -> tcg.Deck:
        return tcg.read_deck("4 Dreepy\n4 Nest Ball\n52 Fire Energy")

    yield deck
    # These three take longest to compile. As separate questions, they can do so side by side.
    yield lambda: tcg.setup_odds(deck(), "2 Dreepy", method="simulate", trials=10, threads=1)
    yield lambda: tcg.setup_odds(deck(), "2 Dreepy", method="exact", threads=1)
    yield lambda: tcg.mana(tcg.read_deck("24 Izzet Guildgate\n36 Cancel")).castable("U")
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
    yield lambda: poker.push_fold([10, 10, 10], payouts=[2, 1])

    yield lambda: tcg.sample_game(deck(), "2 Dreepy")
    yield lambda: poker.equity(["AhKh", "QsQd", "JJ"], threads=1)
    yield lambda: poker.equity(["AA", "KK", "QQ"], "2c3d4h", threads=1)
    yield lambda: tcg.mana(tcg.read_deck("24 Island\n36 Cancel")).castable("Cancel")
    yield lambda: tcg.read_deck("3 Raigeki", game="yugioh")
    yield lambda: poker.flop_odds("AA", threads=1)
    yield lambda: poker.equity(["AA", "KK"], method="simulate", trials=100, threads=1)

    omaha = partial(poker.equity, game="omaha", threads=1)
    yield lambda: omaha(["AsAhKsKh", "JT98ds"], "2c3d4h")
    yield lambda: omaha(["AsAhKsKh", "JdTd9c8c"])
    yield lambda: omaha(["AsAhKsKh", "random"], "2c3d4h5s")
    yield lambda: omaha(["AsAhKsKh", "random"], method="simulate", trials=100)
    yield lambda: poker.equity(["AA", "KK", "AK,AQ"], threads=1)

    nearly_full = dict.fromkeys(yahtzee.BOXES[2:-1], 0) | {"chance": 20}
    yield lambda: yahtzee.forecast(nearly_full, threads=1)
    yield lambda: yahtzee.forecast({}, dice="12345", trials=100, threads=1)
    yield lambda: yahtzee.play_for(30, nearly_full, threads=1)
    yield lambda: yahtzee.solve(yahtzee.Rules(upper_threshold=1), threads=1)
