"""Everything that a visitor can enter on the ranges page."""

from typing import Any

from ...inputs.link_fields import Choice, Field, Flag, Several
from ...inputs.link_format import Query
from ...inputs.store import Inputs
from ..poker import inputs
from ..poker.labels import CLASS_NAMES
from ..poker.pickers import cards_in

EXPORTS = {"all": "The whole range", "kept": "Hands kept by the filter"}
TEXTURES = {"high": "High card", "paired": "Paired", "suits": "Suits", "connected": "Connected"}
SAMPLES = {
    "Early position, raising": "55+,A9s+,A5s,KTs+,QTs+,JTs,T9s,AJo+,KQo",
    "Cut-off, raising": "22+,A2s+,K8s+,Q9s+,J9s+,T8s+,98s-54s,A9o+,KTo+,QTo+,JTo",
    "Button, raising": "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,96s+,86s+,76s-54s,A3o+,K9o+,Q9o+,J9o+,T9o",
    "A re-raise, with weights": "JJ+,AQs+,AKo,TT:0.5,AQo:0.5,KQs:0.5,A5s-A4s:0.75,76s:0.25",
}
FIELDS: dict[str, Field] = {
    "range": inputs.range_field("random"),
    "board": inputs.cards_field(),
    "dead": inputs.cards_field(),
    "view": Choice(("board", "flops", "equities", "filter", "export")),
    "keep": Several(tuple(CLASS_NAMES), []),
    "turn": Several(tuple(CLASS_NAMES), []),
    "river": Several(tuple(CLASS_NAMES), []),
    "vs": inputs.range_field("random"),
    "texture": Choice(tuple(TEXTURES)),
    "better": Flag(False),
    "export": Choice(tuple(EXPORTS)),
}
_OPENING = {
    "range": SAMPLES["Cut-off, raising"],
    "board": "Js 8h 3s",
    "keep": ["set", "two_pair", "overpair", "top_pair", "flush_draw"],
}

FILTERS = ("keep", "turn", "river")
"""The inputs that hold the classes kept on the flop, the turn and the river."""


def _filter_the_last_street(query: Query, values: dict[str, Any]) -> None:
    """In a link with no filter for a later street, `keep` is for the whole board."""
    street = len(cards_in(values["board"])) - 3
    if street in (1, 2) and query.keys().isdisjoint(FILTERS[1:]):
        values["keep"], values[FILTERS[street]] = [], values["keep"]


INPUTS = Inputs(
    FIELDS,
    _OPENING,
    {"picking": None, "flop": None, "flops_from": 0},
    {"player 1": "range", "player 2": "vs"},
    migrate=_filter_the_last_street,
)
