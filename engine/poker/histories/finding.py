"""Going through files in steps, and reading each hand in them or else saying why not."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeAlias

from ...batches import in_steps, step
from ...pool import Progress
from ...text import blocks
from ..basics.variants import HOLDEM
from .draft import Draft
from .files import DAMAGE, File
from .finishing import finish
from .hand import Hand
from .skipping import FOREIGN, UNKNOWN_GAME, Skipped, UnusableError, fingerprint
from .splitting import Piece, Splitter
from .stages import Staged, together

DAMAGED = "a damaged, locked, nested or unusual zip"
_UNKNOWN = "a file in no known format"

_TEXT_A_STEP = 250_000
_HANDS_AT_ONCE = 128  # With many more, the garbage collector would keep going over their drafts.

Found: TypeAlias = tuple[int, Hand | Skipped]
"""The place of a file among the others, since two can have one name, and something found in it."""


class _Part(NamedTuple):
    """Some of a file's text or, with none, its end or the point past which it cannot be read."""

    place: int
    file: str
    size: int
    text: str | None
    is_damaged: bool = False


class _Step(NamedTuple):
    """The parts that are read in one go."""

    parts: list[_Part]
    share: float  # of all the files, that has been taken out so far
    next_start: Callable[[], Splitter] = Splitter  # a forecast of the splitter that it leaves


def found_in(
    files: list[File], progress: Progress | None, worker: Executor | None
) -> Iterator[Found]:
    """Everything in some files, in order. They are unzipped here, and read by any `worker`.

    A step goes on from the splitter that the step before it leaves. A worker is sent steps before
    that is known, each with a forecast of it. If the forecast was wrong, the step is done again.
    """
    splitter = Splitter()
    under_way: deque[tuple[Splitter, _Step]] = deque()

    def work() -> Iterator[tuple[Callable[[], tuple[Splitter, list[Found]]], float]]:
        for each in _steps(files):
            start = under_way[-1][1].next_start() if under_way else splitter
            under_way.append((start, each))
            yield partial(_read, start, each.parts), each.share

    for end, found in in_steps(work(), progress, worker):
        start, (parts, share, _) = under_way.popleft()
        if start != splitter:
            end, found = step(partial(_read, splitter, parts), share, progress, worker)
        splitter = end
        yield from found
    if progress:
        progress(1.0)


def _steps(files: list[File]) -> Iterator[_Step]:
    """Only a long file is divided between steps, because the start of a file is certain."""
    total, done = sum(file.size for file in files) or 1, 0
    parts, length = list[_Part](), 0
    for place, file in enumerate(files):
        part, first, of_other_files = partial(_Part, place, file.name, file.size), "", length
        try:
            with file.open() as stream:
                for text in blocks(stream):
                    parts.append(part(text))
                    first, length = first or text, length + len(text)
                    if length - of_other_files >= _TEXT_A_STEP:
                        share = (done + stream.tell()) / total
                        yield _Step(parts, share, partial(Splitter.forecast, first, text))
                        parts, length, of_other_files = [], 0, 0
            parts.append(part(None))
        except DAMAGE:
            parts.append(part(None, is_damaged=True))
        done += file.size
        if length >= _TEXT_A_STEP:
            yield _Step(parts, done / total)
            parts, length = [], 0
    yield _Step(parts, 1.0)


def _read(start: Splitter, parts: list[_Part]) -> tuple[Splitter, list[Found]]:
    """One step. It also returns the splitter, which holds the start of a hand that is cut off."""
    splitter = replace(start)
    found: list[Found] = []
    for place, file, size, text, is_damaged in parts:
        pieces = splitter.last_pieces() if text is None else splitter.pieces_in(text)
        while not is_damaged and (few := list(islice(pieces, _HANDS_AT_ONCE))):
            found += [(place, hand) for hand in together(_hand(file, piece) for piece in few)]
        if text is None:
            if is_damaged or not splitter.has_found_any:
                reason = DAMAGED if is_damaged else _UNKNOWN
                found.append((place, Skipped(reason, file, None, fingerprint(file, size))))
            splitter = Splitter()
    return splitter, found


def _hand(file: str, piece: Piece) -> Staged[Hand | Skipped]:
    draft = Draft(piece.format.site, piece.id, file, piece.preamble)
    try:
        yield from piece.format.read(draft, piece.text) or ()
        yield
        return (yield from finish(draft))
    except UnusableError as error:
        return _skipped(str(error), draft, piece)


def _skipped(reason: str, draft: Draft, piece: Piece) -> Skipped:
    number, mark = None if reason == FOREIGN else draft.id, fingerprint(reason, piece.text.strip())
    is_other_game = draft.variant is not HOLDEM or reason == UNKNOWN_GAME
    return Skipped(reason, draft.file, number, mark, is_other_game)
