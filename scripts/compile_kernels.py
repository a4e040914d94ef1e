"""Compile the kernels that the pages use, and keep them on disk, so that no visitor has to wait."""

import argparse

from ui.games.warming import SLOW_TO_COMPILE, small_questions
from ui.runtime.compilers import Compilers


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m scripts.compile_kernels", description=__doc__)
    parser.parse_args()
    compilers = Compilers()
    try:  # With the longest first, the processes finish at about the same time.
        for future in list(map(compilers.add, [*SLOW_TO_COMPILE, *small_questions()])):
            future.result()
    finally:
        compilers.stop()


if __name__ == "__main__":
    main()
