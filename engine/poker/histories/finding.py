"""Going through files in steps, and reading each hand in them or else saying why not."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple, TypeAlias

from ...batches import step
from ...pool import Progress
from .actions import Skipped, UnknownFormatError, UnusableError, fingerprint
from .files import DamagedError, File, text_in
from .hand import Draft, Hand, finish
from .splitting import Piece, Splitter

DAMAGED = "a damaged, locked, nested or unusual zip"
_UNKNOWN = "a file in no known format"
_FOREIGN = "a hand in no known format"

_TEXT_A_STEP = 100_000

Bookkeeper: TypeAlias = Callable[[str, Draft, list[str]], bytes | Skipped]
"""A `Follower` that is first given the name of the hand's file."""

Found: TypeAlias = tuple[int, Hand | Skipped]
"""The place of a file among the others, since two can have one name, and something found in it."""


class _Block(NamedTuple):
    """Some of a file's text."""

    place: int
    file: str
    text: str


class _End(NamedTuple):
    """The end of a file, or the point past which it cannot be read."""

    place: int
    file: str
    size: int
    is_damaged: bool


def found_in(
    files: list[File],
    bookkeeper: Bookkeeper | None,
    progress: Progress | None,
    worker: Executor | None,
) -> Iterator[Found]:
    """Everything in some files, in order. They are unzipped here, and read by any `worker`."""
    splitter = Splitter()
    for share, parts in _steps(files):
        splitter, found = step(partial(_read, splitter, parts, bookkeeper), share, progress, worker)
        yield from found
    if progress:
        progress(1.0)


def _steps(files: list[File]) -> Iterator[tuple[float, list[_Block | _End]]]:
    """The parts for each step, with the share of all the files that has been taken out so far."""
    total, done = sum(file.size for file in files) or 1, 0
    parts, length = list[_Block | _End](), 0
    for place, file in enumerate(files):
        is_damaged = False
        try:
            for text, position in text_in(file):
                parts.append(_Block(place, file.name, text))
                if (length := length + len(text)) >= _TEXT_A_STEP:
                    yield (done + position) / total, parts
                    parts, length = [], 0
        except DamagedError:
            is_damaged = True
        parts.append(_End(place, file.name, file.size, is_damaged))
        done += file.size
    yield 1.0, parts


def _read(
    splitter: Splitter, parts: list[_Block | _End], bookkeeper: Bookkeeper | None
) -> tuple[Splitter, list[Found]]:
    """One step. It also returns the splitter, which holds the start of a hand that is cut off."""
    found: list[Found] = []
    for part in parts:
        read = partial(_hand, part.file, bookkeeper)
        if isinstance(part, _Block):
            found += [(part.place, read(piece)) for piece in splitter.pieces_in(part.text)]
            continue
        if not part.is_damaged:
            found += [(part.place, read(piece)) for piece in splitter.last_pieces()]
        if part.is_damaged or not splitter.has_found_any:
            reason = DAMAGED if part.is_damaged else _UNKNOWN
            mark = fingerprint(part.file, part.size)
            found.append((part.place, Skipped(reason, part.file, None, mark)))
        splitter = Splitter()
    return splitter, found


def _hand(file: str, bookkeeper: Bookkeeper | None, piece: Piece) -> Hand | Skipped:
    try:
        if not piece.format:
            raise UnknownFormatError
        draft = piece.format.read(piece.id, piece.text, piece.preamble, bookkeeper is not None)
        if draft.known_by_file:
            draft.fingerprint = fingerprint(draft.fingerprint, file)
        return finish(piece.format.site, draft, bookkeeper and partial(bookkeeper, file))
    except UnknownFormatError:
        reason, number = _FOREIGN, None
    except UnusableError as error:
        reason, number = str(error), error.hand_id or piece.id
    return Skipped(reason, file, number, fingerprint(reason, piece.text.strip()))
