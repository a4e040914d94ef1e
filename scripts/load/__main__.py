"""Start the app on loopback, drive it as visitors would, and print a Markdown table."""

import argparse
import asyncio
import sys
from collections.abc import Sequence

from ..benchmarks.timing import machine
from ..proxy import NGINX, NO_NGINX
from .measuring import Crowd
from .scenarios import SCENARIOS

_VISITORS_A_PROCESS, _MOST_VISITORS = 100, 500
_SECONDS = range(10, 3601)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command. The exit status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(prog="python -m scripts.load", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="trial", help=f"default: {' '.join(SCENARIOS)}")
    parser.add_argument("--visitors", type=int, help="in the crowd (default: 100 a process)")
    parser.add_argument("--seconds", type=int, default=300, help="that it stays (default: 300)")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in SCENARIOS]:
        parser.error(f"no trial is called {unknown[0]}; choose from {', '.join(SCENARIOS)}")
    visitors_fit = options.visitors in (None, *range(1, _MOST_VISITORS + 1))
    if not visitors_fit or options.seconds not in _SECONDS:
        parser.error(
            f"give 1 to {_MOST_VISITORS} visitors, and {_SECONDS[0]} to {_SECONDS[-1]} seconds"
        )
    names = options.names or list(SCENARIOS)
    if "two_processes" in names and not NGINX:
        parser.error(f"the trial two_processes cannot be run, because {NO_NGINX}")

    print(machine(), end="\n\n")
    print("| Trial | Measured | Target |\n|---|--:|--:|")
    status = 0
    for name in names:
        visitors = options.visitors or _VISITORS_A_PROCESS * (2 if name == "two_processes" else 1)
        for row in asyncio.run(SCENARIOS[name](Crowd(visitors, options.seconds))):
            print(f"| {row.job} | {row.ours} | {row.verdict} |", flush=True)
            status |= not row.met
    return status


if __name__ == "__main__":
    sys.exit(main())
