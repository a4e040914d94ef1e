"""A range as text for other tools."""

import streamlit as st

from engine.poker import Range

from ...display.copying import copy_box

_NOTATIONS = {"plain": "Plain", "pio": "PioSolver", "flopzilla": "Flopzilla"}


def export_tabs(held: Range) -> None:
    """The range in each notation, with a button that copies it."""
    for tab, notation in zip(st.tabs(list(_NOTATIONS.values())), _NOTATIONS, strict=True):
        with tab, st.container(key=f"export-{notation}"):
            copy_box(notation, held.export(notation))
