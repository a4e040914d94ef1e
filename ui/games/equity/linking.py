"""Links to the equity page from the other poker pages."""

from collections.abc import Sequence

import streamlit as st

from engine.poker import Range

from ...inputs.link_format import query_for
from ...shell.catalogue import PAGES
from ...shell.page import link_to
from .fields import FIELDS, SEATS


def link_to_equity(label: str, held: Range, key: str = "range", **cards: str) -> None:
    """A link from another page that sets a range against a random hand, or against `p2`."""
    with st.container(key=f"open-{key}-in-equity"):
        link_to("equity", label, query_for(FIELDS, p1=str(held), **cards))


def link_to_players(label: str, held: Sequence[object], board: str, game: str) -> None:
    """A link from another page that sets every player's hand or range, and the board."""
    players = dict(zip(SEATS, map(str, held), strict=False))
    link_to("equity", label, query_for(FIELDS, board=board, game=game, **players))


def open_equity(**values: str) -> None:
    """Leave for the equity page now, with these inputs."""
    st.switch_page(PAGES["equity"].script, query_params=query_for(FIELDS, **values))
