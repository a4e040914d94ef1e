"""Bingo counts, and reading a word list as large as Collins."""

import random
from collections.abc import Iterator

from engine import data, scrabble

from .timing import Row, within

_WORDS = 280_000


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    yield within(50, "Scrabble: one leave", scrabble.bingo_odds, "ERS", "AAEQZ")
    yield within(500, "Scrabble: all 127 leaves", scrabble.rank_keeps, "AEINRST")
    job = "Scrabble: the same, through three open letters"
    yield within(500, job, lambda: scrabble.rank_keeps("AEINRST", through="EDL"))
    words = set(data.load("scrabble_enable")["text"].tobytes().decode().upper().split())
    known, rng = sorted(words), random.Random(0)
    while len(words) < _WORDS:
        words.add(rng.choice(known)[:-1] + rng.choice(known)[-1] + rng.choice("EIAS"))
    upload = "".join(
        f"{word}\ta definition of ordinary length [n -S]\r\n" for word in sorted(words)
    ).encode()
    job = f"Scrabble: {_WORDS:,} words with definitions, to a first answer"
    yield within(5000, job, lambda: scrabble.bingo_odds(words=scrabble.read_word_list(upload)))
