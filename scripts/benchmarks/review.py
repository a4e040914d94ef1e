"""Reviewing hands: one hand, a real session, and how time and memory grow."""

import asyncio
import io
import re
import tracemalloc
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter
from zipfile import ZIP_DEFLATED, ZipFile

from engine import poker
from engine.poker.histories import STREETS
from engine.poker.reviewing import Read, Session, generated_session, opponents, session, study
from ui.games.poker.uploads import BYTES_A_HAND

from ..load.measuring import warm_server
from ..load.visitor import visiting
from .release import reading_beside_the_release
from .timing import Row, within

_REAL = Path(__file__).parents[3] / "shared" / "corpus" / "ggpoker_cash" / "hands.zip"
_REAL_JOB = "7,298 real GGPoker hands, zipped"
_GENERATED, _FEW, _MANY = 2000, 20_000, 200_000
_LINEAR = 1.25
_LARGE, _REAL_COPIES, _VIEW_MILLISECONDS = 74_000, 10, 300
_UPLOAD_SECONDS, _UPLOADS = 8, 3
_EVERY_FILTER = poker.Filters(
    since=date(2020, 1, 1),
    game="holdem",
    table_size=(2, 6),
    positions=("CO", "BTN", "SB", "BB"),
    depth=(20, None),
    pot="raised",
    hands="60%",
)


def run(slow: bool) -> Iterator[Row]:
    """Every row; those for a real server and for large uploads only if `slow`."""
    texts = list(generated_session(_GENERATED))
    all_ins = (text for text in texts if "Hero: shows" in text and text.count(": shows") == 2)
    text = next(text for text in all_ins if _is_a_heads_up_all_in(text))
    yield within(100, "One all-in hand: its money, streets and calls", partial(_one_hand, text))
    yield within(100, "ICM for 15 players, all paid", lambda: poker.icm(range(1, 16), [1] * 15))
    if _REAL.exists():
        yield within(1000, _REAL_JOB, partial(poker.review, _REAL.read_bytes()))
        yield from reading_beside_the_release(_REAL_JOB, _REAL)
    data = "".join(texts).encode()
    yield _memory(_copies(data, _FEW if slow else _GENERATED))
    if slow:
        large = _real_copies() if _REAL.exists() else _copies(data, _LARGE)
        yield _upload_to_session(large)
        yield from _large_upload(large)
        few, many = (_seconds_a_hand(_copies(data, hands)) for hands in (_FEW, _MANY))
        job = f"Hands reviewed and summed up a second, of {_FEW:,} and {_MANY:,}"
        yield Row(
            job, f"{1 / few:,.0f} and {1 / many:,.0f}", "", "", "Linear", many < _LINEAR * few
        )


def _is_a_heads_up_all_in(text: str) -> bool:
    [hand] = poker.review(text).hands
    return bool(hand.expected_net) and len(opponents(hand, hand.players.index("Hero"))) == 1


def _one_hand(text: str) -> object:
    review = poker.review(text)
    return _studied(review, review.hands[0])


def _studied(review: poker.Review, hand: poker.Hand) -> object:
    reads = [Read("random", holds_on=STREETS)] * len(hand.players)
    streets = study(hand, hand.players.index("Hero"), reads)
    return hand.expected_net, streets, poker.calls(review, hand)


def _real_copies() -> dict[str, bytes]:
    """The real hands several times over, each time with other numbers and other opponents."""
    with ZipFile(_REAL) as archive:
        data = b"\n\n".join(map(archive.read, archive.namelist()))
    renamed = (
        re.sub(rb"\b(?=[0-9a-f]{6,8}\b)", b"x%d" % copy, data) for copy in range(_REAL_COPIES)
    )
    return {
        str(copy): text.replace(b"Hand #RC", b"Hand #RC%d" % (copy + 1))
        for copy, text in enumerate(renamed)
    }


def _upload_to_session(files: dict[str, bytes]) -> Row:
    """A player's whole wait, from the first byte of a zip to the last element of the Session view.

    Each upload goes to a new server, so that it has to start the worker.
    """
    with ZipFile(zipped := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    hands = len(poker.review(files).histories.hands)
    seconds = median(asyncio.run(_wait_for(zipped.getvalue())) for _ in range(_UPLOADS))
    job = f"{round(hands, -3):,} hands, from upload to Session"
    return Row(job, f"{seconds:.1f} s", "", "", f"{_UPLOAD_SECONDS} s", seconds < _UPLOAD_SECONDS)


async def _wait_for(upload: bytes) -> float:
    async with warm_server() as server, visiting(server) as visitor:
        await (await visitor.open("hand_review", {"view": "session"})).taken()
        start = perf_counter()
        response = await visitor.upload("hand_review-upload-hands", upload)
        await response.taken()
        seconds = perf_counter() - start
        # A refused upload leaves a notice and the example's Session view, which would be quick.
        refusals = [notice for notice in response.notices if not notice.startswith("Working")]
        if (faults := response.errors + refusals) or "hand_review-scale" not in visitor.widgets:
            raise RuntimeError(f"The Session view of the upload was not drawn: {faults}")
        return seconds


def _large_upload(files: dict[str, bytes]) -> Iterator[Row]:
    """What each view works out, with no filter and with all of them, once an upload is ready."""
    review, whole = _summed_up(files)
    index, size = whole.index, f"{len(whole):,} hands"

    def chosen(filters: poker.Filters) -> Session:
        return whole.where(filters.passed_by(index))

    def winnings(filters: poker.Filters) -> object:
        results = chosen(filters)
        parts = results.by_position(), results.by_starting_hand(), results.curves(False, 200)
        return results.total, results.gambles, results.rate(), parts

    views: dict[str, Callable[[poker.Filters], object]] = {
        "Session": winnings,
        "Against the pool": partial(poker.tendencies, review, None),
        "Luck": lambda filters: chosen(filters).luck(in_blinds=True),
        "All hands": lambda filters: chosen(filters).ranked("pots"),
    }
    for name, view in views.items():
        for filters, how in ((poker.Filters(), "no filter"), (_EVERY_FILTER, "seven filters")):
            yield within(_VIEW_MILLISECONDS, f"{name}, {size}, {how}", view, filters)
    biggest = (review.histories.hands[place] for place in whole.places[whole.ranked("pots")])
    hand = next(h for h in biggest if sum(bool(bet.estimate) for bet in poker.calls(review, h)) > 2)
    others: dict[str, Callable[[], object]] = {
        "One hand with three estimates": partial(_studied, review, hand),
        "Finding a hand by its number": partial(review.histories.numbered, hand.id),
        "All opponents' shown hands": review.histories.pool_sample,
    }
    for name, job in others.items():
        yield within(_VIEW_MILLISECONDS, f"{name}, {size}", job)
    yield _memory(files)


def _copies(data: bytes, hands: int) -> dict[str, bytes]:
    copies = range(1, 1 + hands // _GENERATED)
    return {str(copy): data.replace(b"Hand #", b"Hand #%d00000" % copy) for copy in copies}


def _summed_up(files: dict[str, bytes]) -> tuple[poker.Review, Session]:
    review = poker.review(files)
    results = session(review, "USD")
    results.luck(in_blinds=True)
    review.showdowns("USD")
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
