"""Compile the kernels that the pages use, and keep them on disk, so that no visitor has to wait."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import loky

from ui.games.warming import small_questions

_MOST_PROCESSES = 4  # With more, most would be compiling the same kernels as the others.


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m scripts.compile_kernels", description=__doc__)
    parser.parse_args()
    count = min(loky.cpu_count(), _MOST_PROCESSES)
    with ProcessPoolExecutor(count, get_context("spawn")) as processes:
        for _ in processes.map(_ask, range(len(list(small_questions())))):
            continue  # This raises any question's error.


def _ask(place: int) -> None:
    list(small_questions())[place]()


if __name__ == "__main__":
    main()
