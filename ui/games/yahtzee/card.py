"""The scorecard's boxes, and what typing in one does to the game.

Before the first move, a typed box is one of the link's fields. After it, the box joins the moves as
an entry such as `yahtzee=50`, so that the moves already played are judged on the card as it was.
"""

from contextlib import suppress
from functools import partial

import streamlit as st

from engine.yahtzee import BOX_NAMES, BOXES, EXTRAS, UPPER, Moves, Review

from ...inputs import controls
from ...inputs.links import Link
from . import rolling

_LOWER = BOXES[UPPER:]
ROWS = BOXES[:3], BOXES[3:UPPER], _LOWER[:3], _LOWER[3:6], _LOWER[6:]


def typed_boxes(link: Link) -> dict[str, float]:
    """The points in each box that was typed, whether before the first move or after it."""
    typed = {box: link[box] for box in BOXES if link[box] is not None}
    return typed | {box: points for box, points in _entries(link).items() if box != EXTRAS}


def draw(link: Link, played: Review | None) -> None:
    """The boxes. Those filled by a move show their points, and change only by Undo."""
    if played:  # While an input is wrong, the moves are shown as they last stood.
        link["scored"] = {step.chosen.box: step.chosen.points for step in played.steps}
    scored, typed = link["scored"] if link["moves"] else {}, typed_boxes(link)
    with st.container(key="scorecard", gap="xsmall"):
        for boxes in ROWS:
            with controls.row(link, boxes[0]):
                for box in boxes:
                    controls.number(
                        link,
                        box,
                        BOX_NAMES[box],
                        str(scored.get(box, "Open")),
                        value=typed.get(box),
                        on_edit=partial(_type_box, link, box),
                        disabled=box in scored and box not in typed,
                    )
                if boxes == ROWS[-1]:
                    _extras(link)
    if played:
        card = played.scorecard
        upper, extra = card.bonuses
        st.markdown(f"Upper bonus {upper} · Extra Yahtzees {extra} · **Total {card.score}**")
    if link["moves"]:
        st.caption("A box that you type now ends the turn, after the moves played so far.")
    rolling.offer_to_put_back(link)


def _extras(link: Link) -> None:
    def typed(count: int) -> None:
        at_start = min(link[EXTRAS], count) if link["moves"].strip() else count
        link[EXTRAS] = at_start
        _write(link, EXTRAS, count - at_start or None)

    shown = link[EXTRAS]
    with suppress(OverflowError):
        shown += int(_entries(link).get(EXTRAS, 0))
    controls.whole(
        link,
        EXTRAS,
        "Extra Yahtzees to add",
        value=min(max(shown, 0), len(BOXES) - 1),
        on_edit=typed,
        help="Count only those in boxes that you typed. One that you play here is added for you.",
    )


def _type_box(link: Link, box: str, points: float | None) -> None:
    if points is not None and box not in typed_boxes(link):
        rolling.end_turn(link)
    if link[box] is not None or not link["moves"].strip():
        link[box] = points
        return
    _write(link, box, points)
    if points is None:
        rolling.resume_turn(link)
    # Extra Yahtzees need the boxes that they filled, so they stay after every typed box.
    if extras := _entries(link).get(EXTRAS):
        _write(link, EXTRAS, None)
        _write(link, EXTRAS, extras)


def _entries(link: Link) -> dict[str, float]:
    return Moves.read(link["moves"]).entries


def _write(link: Link, name: str, number: float | None) -> None:
    link["moves"] = str(Moves.read(link["moves"]).with_entry(name, number))
