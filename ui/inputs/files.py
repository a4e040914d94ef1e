"""An uploader whose files are freed as soon as they have been read or refused."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from engine import InputError
from engine.wording import cut_short, listed, quote

from ..display.formats import literal
from ..runtime import uploads
from ..runtime.admission import BusyError
from ..runtime.memory import NO_ROOM
from .binding import sent
from .links import Link

_MOST_NAMED = 3


def uploader(
    link: Link,
    name: str,
    label: str,
    megabytes: int,
    then: Callable[[], None] | None = None,
    **options: Any,
) -> None:
    """Take files for `reading`, and call `then`. The widget is empty again once they have come."""
    tray = link.store.trays[name]
    generation = tray.generation
    key = link.key(f"upload-{name}--{generation}")

    def arrived() -> None:
        files = sent(key) or []
        # A change during the reading calls this again, for files that have been claimed already.
        if not files or generation != tray.generation:
            return
        turned_away = []
        for number, file in enumerate(files if isinstance(files, list) else [files], start=1):
            if held := uploads.claim(file):  # Several folders may hold files of one name.
                tray.files[f"{file.name} ({number})" if file.name in tray.files else file.name] = (
                    held
                )
            else:
                turned_away.append(quote(file.name))
        tray.generation, tray.refusal = tray.generation + 1, ""
        if turned_away:
            named = listed(cut_short(turned_away, _MOST_NAMED, "others"))
            tray.refusal = f"{named} could not be taken. {NO_ROOM}"
        if then:
            then()

    megabytes = min(megabytes, uploads.largest_megabytes())
    st.file_uploader(label, key=key, on_change=arrived, max_upload_size=megabytes, **options)


@contextmanager
def reading(link: Link, name: str) -> Iterator[dict[str, bytes]]:
    """The files that wait to be read, by name. A refusal in the block is kept for `show_refusal`.

    If the visitor interrupts the block, the files wait for the page's next run.
    """
    tray = link.store.trays[name]
    waiting = dict(tray.files)
    files = {name: held.value for name, held in waiting.items() if held.value is not None}
    try:
        yield files
    except (InputError, BusyError) as error:
        tray.refusal = str(error)
    files.clear()
    for file, held in waiting.items():
        held.release()
        tray.files.pop(file, None)


def show_refusal(link: Link, name: str) -> None:
    """Say why the last upload was not taken, if it was not."""
    with st.empty():
        if refusal := link.store.trays[name].refusal:
            st.error(literal(refusal))
