"""The `oddsmith` command.

Once it is installed, this module is in `oddsmith.ui`, so it cannot import plain `ui` or `engine`.
"""

import runpy
import sys
from importlib.metadata import version
from pathlib import Path

_APP = Path(__file__).parents[2] / "app.py"


def main() -> None:
    """Start the app, passing every argument on to `streamlit run`."""
    if sys.argv[1:] == ["--version"]:
        print(f"Oddsmith {version('oddsmith')}")
        return
    sys.argv = ["streamlit", "run", str(_APP), *sys.argv[1:]]
    runpy.run_module("streamlit", run_name="__main__")


if __name__ == "__main__":
    main()
