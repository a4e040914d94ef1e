"""Everything that a visitor can enter on the practice page."""

from engine.drills import MAX_SEED, ROUND

from ...inputs.link_fields import Choice, Field, Text, Whole
from ...inputs.store import Inputs
from . import keeping
from .drills import DRILLS

MAX_ANSWERS_TEXT = 2000
_LONGEST_KIND = 30

FIELDS: dict[str, Field] = {
    "view": Choice(tuple(DRILLS)),
    "seed": Whole(None, 0, MAX_SEED),
    "kind": Text(None, _LONGEST_KIND),
    "at": Whole(None, 1, ROUND + 1),
    "answers": Text(None, MAX_ANSWERS_TEXT),
    **{name: field for offer in DRILLS.values() for name, field in offer.fields.items()},
}
"""`at` is the question on the screen, or one past the last for the results."""


INPUTS = Inputs(
    FIELDS,
    private=keeping.PRIVATE,
    after_edit=keeping.after_edit,
    lacking=keeping.lacking,
    same_step=("answers",),
)
