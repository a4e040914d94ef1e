"""Pieces of the sentences that messages are made of."""

from collections.abc import Sequence

_LONGEST_QUOTE, _MOST_LOOKED_AT = 60, 2000
_UNITS = (("year", 365 * 86_400), ("day", 86_400), ("hour", 3_600), ("minute", 60), ("second", 1))
_TOO_LONG_TO_SAY = 100 * 365 * 86_400


def quote(piece: object) -> str:
    """A piece of input for a message: on one line, printable, and cut short if it is long.

    >>> print(quote("AKx"))
    "AKx"
    """
    if isinstance(piece, int) and piece.bit_length() > 200:  # str() refuses huge integers
        return "a number that large"
    is_cut = False
    if isinstance(piece, str | bytes | bytearray | list | tuple) and len(piece) > _MOST_LOOKED_AT:
        piece, is_cut = piece[:_MOST_LOOKED_AT], True  # A paste can run to megabytes.
    text = " ".join(str(piece).split())
    if is_cut or len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return '"' + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) + '"'


def listed(items: Sequence[object], last: str = "and") -> str:
    """Items as a sentence lists them.

    >>> listed([1, 2, 3])
    '1, 2 and 3'
    """
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def cut_short(items: Sequence[str], most: int, rest: str) -> list[str]:
    """Up to `most` items, and then `rest` in place of any more.

    >>> cut_short("abc", 2, "others"), cut_short("ab", 2, "others")
    (['a', 'b', 'others'], ['a', 'b'])
    """
    return [*items[:most], rest] if len(items) > most else list(items)


def duration(seconds: float) -> str:
    """A rough length of time.

    >>> duration(0.2), duration(95), duration(300)
    ('about 1 second', 'about 95 seconds', 'about 5 minutes')
    """
    if seconds > _TOO_LONG_TO_SAY:
        return "over a century"
    unit, size = next((pair for pair in _UNITS if seconds >= 2 * pair[1]), _UNITS[-1])
    count = max(1, round(seconds / size))
    return f"about {count} {unit}{'s' if count != 1 else ''}"
