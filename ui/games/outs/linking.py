"""A link to the outs page from another poker page."""

from ...inputs.link_format import query_for
from ...shell.page import link_to
from .fields import FIELDS


def link_to_outs(label: str, *, hand: str, board: str, vs: str, game: str = "holdem") -> None:
    """A link that sets a hand and a board, against the hand or range `vs`."""
    link_to("outs", label, query_for(FIELDS, hand=hand, board=board, vs=vs, game=game))
