"""Time the engine beside its peers, check that the answers agree, and print a Markdown table."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from .benchmarks.timing import machine

GAMES = {
    "poker": "pokerfast",
    "omaha": "poker_equity",
    "poker_study": "pokerfast",
    "histories": None,
    "review": None,
    "push_fold": None,
    "tcg": None,
    "tcg_setup": None,
    "magic": None,
    "yugioh": None,
    "yahtzee": "yatzy_solver",
    "dice": "icepool",
    "boards": None,
    "blackjack": None,
    "scrabble": None,
    "tennis": None,
    "practice": "playwright",
    "growth": None,
}
"""Each module in `benchmarks/`, with the peer that it needs. Its `run` gives the rows."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. The exit status is 1 if a target is missed or an answer differs."""
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmark", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="game", help=f"default: {' '.join(GAMES)}")
    parser.add_argument("--slow", action="store_true", help="add jobs that take a peer minutes")
    options = parser.parse_args(arguments)
    if unknown := [game for game in options.games if game not in GAMES]:
        parser.error(f"there is no benchmark for {unknown[0]}; choose from {', '.join(GAMES)}")
    games = [game for game in GAMES if game in options.games or not options.games]
    if missing := [peer for peer in map(GAMES.get, games) if peer and not find_spec(peer)]:
        parser.error(f"{missing[0]} is not installed; run: pip install -r requirements-bench.txt")

    print(machine(), end="\n\n")
    print("| Job | Oddsmith | Against | Ratio | Target |\n|---|--:|--:|--:|--:|")
    status = 0
    modules = {game: import_module(f".benchmarks.{game}", __package__) for game in GAMES}
    for row in (row for game in games for row in modules[game].run(options.slow)):
        cells = row.job, row.ours, row.against, row.result, row.verdict
        print(f"| {' | '.join(cells)} |", flush=True)
        status |= not row.met
    return status


if __name__ == "__main__":
    sys.exit(main())
