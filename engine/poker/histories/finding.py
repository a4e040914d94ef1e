"""Going through files in steps, and reading each hand in them or else saying why not."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple, TypeAlias

from ...batches import step
from ...pool import Progress
from ..basics.variants import HOLDEM
from .draft import Draft
from .files import DamagedError, File, text_in
from .finishing import finish
from .hand import Hand
from .skipping import FOREIGN, UNKNOWN_GAME, Skipped, UnusableError, fingerprint
from .splitting import Piece, Splitter

DAMAGED = "a damaged, locked, nested or unusual zip"
_UNKNOWN = "a file in no known format"

_TEXT_A_STEP = 100_000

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
    files: list[File], progress: Progress | None, worker: Executor | None
) -> Iterator[Found]:
    """Everything in some files, in order. They are unzipped here, and read by any `worker`."""
    splitter = Splitter()
    for share, parts in _steps(files):
        splitter, found = step(partial(_read, splitter, parts), share, progress, worker)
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


def _read(splitter: Splitter, parts: list[_Block | _End]) -> tuple[Splitter, list[Found]]:
    """One step. It also returns the splitter, which holds the start of a hand that is cut off."""
    found: list[Found] = []
    for part in parts:
        read = partial(_hand, part.file)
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


def _hand(file: str, piece: Piece) -> Hand | Skipped:
    draft = Draft(piece.format.site, piece.id, file)
    try:
        piece.format.read(draft, piece.text, piece.preamble)
        return finish(draft)
    except UnusableError as error:
        reason = str(error)
    number = None if reason == FOREIGN else draft.id
    is_other_game = draft.variant is not HOLDEM or reason == UNKNOWN_GAME
    return Skipped(reason, file, number, fingerprint(reason, piece.text.strip()), is_other_game)
