"""Everything that a visitor can enter on the equity page."""

from engine.poker.basics import MIN_PLAYERS
from engine.poker.omaha import MAX_OMAHA_PLAYERS

from ...inputs.link_fields import Choice, Field, Whole
from ...inputs.store import Inputs, Store
from ..poker import inputs

SEATS = tuple(f"p{number}" for number in range(1, MAX_OMAHA_PLAYERS + 1))
METHODS = {"auto": "Auto", "exact": "Exact", "simulate": "Simulate"}
TRIALS = {"auto": "Auto"} | {str(10**power): f"{10**power:,}" for power in range(4, 9)}
_MAX_SEED = 2**32 - 1
FIELDS: dict[str, Field] = {
    **{
        name: inputs.range_field("random" if place < MIN_PLAYERS else None)
        for place, name in enumerate(SEATS)
    },
    "board": inputs.cards_field(),
    "dead": inputs.cards_field(),
    "game": inputs.GAME_FIELD,
    "method": Choice(tuple(METHODS)),
    "trials": Choice(tuple(TRIALS)),
    "seed": Whole(0, 0, _MAX_SEED),
    "view": Choice(("ranges", "next", "made")),
    "for": Whole(1, 1, MAX_OMAHA_PLAYERS),
}
_RAISER = "TT+,AJs+,KQs,AQo+"
_SHORT = {"p1": _RAISER, "p2": "66-JJ,A6s+,KTs+,QTs+,JTs-76s,AJo+", "board": "Js 8h 6s"}
EXAMPLES = {
    "holdem": {"p1": _RAISER, "p2": "22-JJ,A2s+,KTs+,QTs+,JTs-54s,AJo+", "board": "Js 8h 3s"},
    "omaha": {"p1": "Jd Td 9c 8c", "p2": "AAxx", "board": "Qd 9h 2d"},
    "omaha_hi_lo": {"p1": "As 2s 3d Kd", "p2": "Ah 2h Qc Qd", "board": "4c 7s Js"},
    "short_deck": _SHORT,
    "short_deck_trips": _SHORT,
}
_PRIVATE = {"picking": None, "picker": "range", "counted": None, "options": False}


def spot_of(store: Store) -> list[str | None]:
    """The game, hands and cards, without the settings."""
    return [store.values[name] for name in (*SEATS, "board", "dead", "game")]


def _end_exact_count(store: Store, edited: str) -> None:
    """The offer to count exactly is for one question. Left on, it would slow every edit."""
    if store.values["counted"] not in (None, spot_of(store)):
        store.edit("counted", None)
        if store.values["method"] == "exact":
            store.edit("method", "auto")


INPUTS = Inputs(
    FIELDS,
    EXAMPLES["holdem"],
    _PRIVATE,
    after_edit=_end_exact_count,
    samples={"board": SEATS[:MIN_PLAYERS]},
    other_examples=list(EXAMPLES.values()),
)
