"""Quick searches of a long text for many short ones."""

import re
from collections import defaultdict
from collections.abc import Iterable

_RARE_SIGNS = '<"#[vyg*'
"""Characters that hand histories seldom have, roughly the rarest first."""


def searches_for(markers: Iterable[str]) -> dict[str, re.Pattern[str]]:
    """Patterns that between them find every marker, each under the character that it starts with.

    A search is quick only if all that it seeks starts with one character, and the rarer the better.
    So a pattern starts at a marker's rarest character, and looks behind for what comes before it.

    >>> [found.end() for found in searches_for(["hand #", "game #"])["#"].finditer("game #1 #2")]
    [6]
    """
    endings: defaultdict[str, list[str]] = defaultdict(list)
    for marker in sorted(set(markers)):
        sign = next((each for each in _RARE_SIGNS if each in marker), marker[0])
        before, _, after = marker.rpartition(sign)
        endings[sign].append(f"(?<={re.escape(before + sign)}){re.escape(after)}")
    return {
        sign: re.compile(f"{re.escape(sign)}(?:{'|'.join(ways)})") for sign, ways in endings.items()
    }
