"""A visitor's own hand histories, which stay in their session and serve every poker page."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from secrets import token_hex

import streamlit as st

from engine.poker import Review, review
from engine.poker.histories import MAX_HANDS, SITES, unzipped_size
from engine.wording import listed

from ...display.figures import caption_lines
from ...display.formats import literal, quantity
from ...display.tables import folded_table
from ...inputs import controls, files
from ...inputs.links import Link
from ...runtime.jobs import read_upload
from ...runtime.memory import Held, budget
from ...runtime.worker import worker_for
from .hands import Hands

PRIVATE = {"pasted": "", "unread": False, "seen": None, "epoch": None, "forgotten": False}
"""The private inputs of a page that takes hand histories."""

GONE = "Uploads are kept only until the page is reloaded or closed, and are never in its address."

_MOST_MEGABYTES = 100
BYTES_A_HAND, _TEXT_A_HAND = 800, 900
_BYTES_READ_A_SECOND = 4e6
_MOST_LISTED = 1000
_SHELF, PASTED = "poker.shelf", "Pasted text"


@dataclass
class _Shelf:
    """Where one visitor's hands are kept."""

    held: Held[Hands] | None = None
    waiting: str = ""  # what was pasted on another page

    @property
    def hands(self) -> Hands | None:
        return self.held.value if self.held else None


def hand_over(text: str) -> None:
    """Have the next page that takes hand histories read these, as if they were pasted there."""
    st.session_state.setdefault(_SHELF, _Shelf()).waiting = text


def held() -> Hands | None:
    """The visitor's own hands, if they have any."""
    hands: Hands | None = st.session_state.setdefault(_SHELF, _Shelf()).hands
    return hands


def is_news(link: Link, own: Hands | None) -> bool:
    """Whether the visitor has added or forgotten hands, on any page, since this one last asked.

    A link that they have just opened is the later wish, so then there is no news.
    """
    by_link = link["epoch"] != link.store.epoch and bool(link.store.opened)
    changed: bool = link["forgotten"] or (own is not None and link["seen"] is not own.token)
    link["seen"], link["epoch"], link["forgotten"] = own and own.token, link.store.epoch, False
    return changed and not by_link


def draw(link: Link, *, money: bool = False) -> Hands | None:
    """The uploader and the box to paste in, and an account of what was read.

    With `money`, the account includes the hands that do not add up.
    """
    shelf: _Shelf = st.session_state.setdefault(_SHELF, _Shelf())

    def forget() -> None:
        if shelf.held:
            shelf.held.release()
        for store in link.stores.values():
            if PRIVATE.keys() <= store.values.keys():
                store.trays["hands"].files.clear()
                kept = {"epoch": store.values["epoch"], "forgotten": True}
                store.values |= deepcopy(dict(store.inputs.private)) | kept
        paste("")

    def paste(text: str) -> None:
        link["pasted"], link["unread"], link.store.trays["hands"].refusal = text, True, ""

    if shelf.waiting:
        paste(shelf.waiting)
        shelf.waiting = ""
    files.uploader(
        link,
        "hands",
        "Hand history files, or zips of them",
        _MOST_MEGABYTES,
        accept_multiple_files=True,
        help=f"From {listed(SITES)}. They stay in memory for this visit only.",
    )
    controls.text_area(link, "pasted", "Or paste hands", on_edit=paste, any_length=True, height=80)
    with st.container(horizontal=True):
        # Leaving the box is what sends its text, and a phone has no Ctrl+Enter to do it with.
        st.button("Read", type="primary", on_click=lambda: paste(link["pasted"]))
        st.button("Forget my hands", key=link.key("forget"), on_click=forget)
    with st.container():
        pasted = link["pasted"] if link["unread"] else ""
        with st.container(), files.reading(link, "hands") as uploaded:
            if uploaded or pasted.strip():
                _add(shelf, uploaded | ({PASTED: pasted} if pasted.strip() else {}))
                link["pasted"] = "" if pasted else link["pasted"]
        link["unread"] = False
        if pasted and not link["pasted"]:
            st.rerun()  # So that the box is drawn empty.
        files.show_refusal(link, "hands")
        if hands := shelf.hands:
            _report(hands, money)
    return hands


def _add(shelf: _Shelf, uploads: Mapping[str, bytes | str]) -> None:
    """Add to the hands already read, if the budget has room for about as many as these hold."""
    earlier = shelf.hands.review if shelf.hands else None
    unzipped = unzipped_size(uploads)
    hands = min(unzipped // _TEXT_A_HAND, MAX_HANDS - _count(earlier))
    own = BYTES_A_HAND * _count(earlier) + sum(map(len, uploads.values()))
    room = budget.reserve(BYTES_A_HAND * hands, beside=own)
    try:
        worker = worker_for(unzipped / _BYTES_READ_A_SECOND)
        read = read_upload(review, data=uploads, earlier=earlier, worker=worker)
        shelf.held = shelf.held or budget.reserve(0)
        label = shelf.hands.label if shelf.hands else token_hex(3)
        known = len(earlier.histories.hands) if earlier else 0
        added = Hands(read, "own", label, pasted=PASTED in uploads, first_new=known)
        shelf.held.keep(added, BYTES_A_HAND * _count(read))
    finally:
        room.release()


def _count(read: Review | None) -> int:
    return len(read.histories.hands) + len(read.histories.skipped) if read else 0


def _report(hands: Hands, money: bool) -> None:
    histories = hands.review.histories
    account = hands.review if money else histories
    sites = listed(hands.sites or ["these files"])
    lines = [f"Read {quantity(len(histories.hands), 'hand')} from {sites}. More can be added."]
    if not money and (others := sum(hand.game != "holdem" for hand in histories.hands)):
        lines.append(f"{others:,} of them are not Hold'em, and count only in Hand review.")
    if histories.duplicates == 1:
        lines.append("1 more was a copy of one of those, which is counted once.")
    elif histories.duplicates:
        lines.append(
            f"{histories.duplicates:,} more were copies of those, so each is counted once."
        )
    lines += [f"Skipped {count:,}: {reason}." for reason, count in account.reasons.items()]
    caption_lines(lines)
    if histories.anonymous_sites and not money:
        hidden = quantity(sum(hand.anonymous for hand in histories.hands), "hand")
        sites = literal(listed(histories.anonymous_sites))
        st.warning(
            f"Names are anonymised in {hidden} from {sites}. In those, "
            "one name may be several people, and one person several names."
        )
    if account.skipped:
        rows = ((left.file, left.id, left.reason) for left in account.skipped[:_MOST_LISTED])
        cut = f": the first {_MOST_LISTED:,}" if len(account.skipped) > _MOST_LISTED else ""
        folded_table(
            "skipped", {"File": str, "Hand": str, "Reason": str}, rows, f"What was skipped{cut}"
        )
