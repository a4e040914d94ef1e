"""The records that the kernels work on.

Each card of the deck is one bit of a 64-bit word, so a hand, a filter or a part of a goal is a
*mask*. Cards that the question cannot tell apart are *alike*, and only one of them is ever tried.
Records are passed by address, so a kernel can hand them to its helpers for nothing.
"""

from typing import Any, TypeAlias

import numpy as np

from .effects import MOST_WANTS
from .goals import MOST_PARTS, MOST_WAYS

Record: TypeAlias = Any

MOST_CARDS = 63
MOST_TURNS = 3
"""The last turn that set-up odds can ask about."""
MOST_PLANS = 16
MOST_NEEDS = 12
MOST_MOVES = 512
HAND, PRIZES, MOST_IN_PLAY = 7, 6, 6

KEEP, DISCARD, SHUFFLE, BOTTOM = range(4)
FATES = {"keep": KEEP, "discard": DISCARD, "shuffle": SHUFFLE, "bottom": BOTTOM}
TO_HAND, TO_BENCH, TO_ATTACH = range(3)
PLACES = {"hand": TO_HAND, "bench": TO_BENCH, "attach": TO_ATTACH}


def record(*groups: tuple[str, tuple[int, ...]], real: str = "") -> np.dtype[Any]:
    """A record of 64-bit fields, from names and the shape that they share. `real` are floats."""
    return np.dtype(
        [
            (name, np.float64 if name in real.split() else np.int64, shape)
            for names, shape in groups
            for name in names.split()
        ],
        align=True,
    )


TABLE = record(
    ("size everything last_turn prizes way_count plan_count", ()),
    # Masks by what a card is. Those that the question gives no reason to play are in none.
    ("starters basics evolutions energies tools stadiums supporters trainers candies", ()),
    # Masks by what its effect is.
    ("each_turn on_arrival active_only random searchers costly different leaves attaches", ()),
    ("compulsory", ()),
    # Masks by what it is good for: the goal, drawing, finding a draw Supporter, or an Ability.
    ("wanted big_draws draw_finders helpers", ()),
    ("usable", (MOST_TURNS + 1,)),  # by turn: the cards whose effects may be used
    ("alike namesakes parents grandparents used_with needs fetches", (MOST_CARDS,)),
    ("cost cost_mask hand_goes draw up_to look rest_goes want_count", (MOST_CARDS,)),
    ("want_mask want_most want_to", (MOST_CARDS, MOST_WANTS)),
    ("part_count", (MOST_WAYS,)),
    ("part_held part_played part_least part_most", (MOST_WAYS, MOST_PARTS)),
    ("need_count", (MOST_PLANS,)),
    ("need_mask need_total need_own need_placed need_by", (MOST_PLANS, MOST_NEEDS)),
    ("need_later need_credit need_finders", (MOST_PLANS, MOST_NEEDS)),
)
"""A deck and a goal. `plans.Need` explains the fields of a need."""

STATE = record(
    ("hand deck", ()),  # The prizes and the discard pile are the cards in no zone.
    ("bottom looked", ()),  # cards of the deck that were put under it, or are being looked at
    ("play under attached stadium active", ()),  # `play` has the top card of each Pokémon
    ("fresh used", ()),  # arrived this turn; has used its effect this turn
    ("offer", ()),  # a Pokémon whose Ability on arrival can be used now or never
    ("spent", ()),  # kinds of card of which this turn's one has been played
    ("turn phase", ()),
    ("source step left barred", ()),  # the effect under way, and how far it has got
)
"""A position."""
