"""Reviewing hands: one hand, a real session, and how time and memory grow."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from engine import poker
from engine.poker.histories import STREETS
from engine.poker.reviewing import Read, Session, generated_session, opponents, session, study
from ui.games.poker.uploads import BYTES_A_HAND

from .timing import Row, within

_REAL = Path(__file__).parents[3] / "shared" / "corpus" / "ggpoker_cash" / "hands.zip"
_GENERATED, _FEW, _MANY = 2000, 20_000, 200_000
_LINEAR = 1.25


def run(slow: bool) -> Iterator[Row]:
    """Every row; those for 200,000 hands only if `slow`."""
    texts = list(generated_session(_GENERATED))
    all_ins = (text for text in texts if "Hero: shows" in text and text.count(": shows") == 2)
    text = next(text for text in all_ins if _is_a_heads_up_all_in(text))
    yield within(100, "One all-in hand: its money, streets and calls", partial(_one_hand, text))
    yield within(100, "ICM for 15 players, all paid", lambda: poker.icm(range(1, 16), [1] * 15))
    if _REAL.exists():
        real = _REAL.read_bytes()
        yield within(3000, "7,298 real GGPoker hands, zipped", partial(poker.review, real))
    data = "".join(texts).encode()
    yield _memory(_copies(data, _FEW if slow else _GENERATED))
    if slow:
        few, many = (_seconds_a_hand(_copies(data, hands)) for hands in (_FEW, _MANY))
        job = f"Hands reviewed and summed up a second, of {_FEW:,} and {_MANY:,}"
        yield Row(
            job, f"{1 / few:,.0f} and {1 / many:,.0f}", "", "", "Linear", many < _LINEAR * few
        )


def _is_a_heads_up_all_in(text: str) -> bool:
    [hand] = poker.review(text).hands
    return bool(hand.expected_net) and len(opponents(hand, hand.players.index("Hero"))) == 1


def _one_hand(text: str) -> object:
    [hand] = poker.review(text).hands
    reads = [Read("random", holds_on=STREETS)] * len(hand.players)
    return hand.expected_net, study(hand, hand.players.index("Hero"), reads)


def _copies(data: bytes, hands: int) -> dict[str, bytes]:
    copies = range(1, 1 + hands // _GENERATED)
    return {str(copy): data.replace(b"Hand #", b"Hand #%d00000" % copy) for copy in copies}


def _summed_up(files: dict[str, bytes]) -> tuple[poker.Review, Session]:
    review = poker.review(files)
    results = session(review, "USD")
    results.luck(in_blinds=True)
    return review, results


def _seconds_a_hand(files: dict[str, bytes]) -> float:
    start = perf_counter()
    _, results = _summed_up(files)
    return (perf_counter() - start) / len(results.net)


def _memory(files: dict[str, bytes]) -> Row:
    tracemalloc.start()
    try:
        review, results = _summed_up(files)
        review.histories.sample("Hero")
        size = tracemalloc.get_traced_memory()[0] / len(results.net)
    finally:
        tracemalloc.stop()
    job = f"Bytes kept a hand for both pages, of {len(results.net):,}"
    return Row(job, f"{size:.0f}", "", "", str(BYTES_A_HAND), size <= BYTES_A_HAND)
