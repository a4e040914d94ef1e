"""The working space on which a position is estimated."""

from math import comb
from typing import Annotated

import numpy as np

from .....jit import Array
from .....once import once
from ....records import Cards, Record, Rows, blank, fill
from ...effects.vocabulary import Zone
from ..rules.position import Position
from ..rules.table import MOST_CARDS, MOST_TURNS, TurnBits
from .plans import MOST_PLANS, MOST_WANTS, Role

MOST_OFFERS = 63
MOST_OUTS, MOST_SHORT, MOST_SEEN = 31, 4, 27
NEVER = 99
"""In place of a turn."""


class Need(Record):
    """A want that the cards in play do not meet yet."""

    cards: Cards
    card: Cards  # the copy that it is taken to be
    by: int
    role: Role
    held: bool
    getters: Cards
    finders: Cards
    relays: Cards
    recoverers: Cards  # those that can get a copy that is in the discard pile or the prizes now
    attaches: bool  # It is an Energy that needs an attachment, and has not been given one.
    before: int  # a bit for each need that has to be met before this card can be used, or itself
    ready: int  # the first turn on which it could be put into play, safe from a new hand
    partner: int  # the need without which it cannot, as an Evolution is without its Rare Candy
    covered: bool  # A card or an effect at hand supplies it.
    odds: float  # that it does
    chores: int  # roughly how many moves that takes
    supporter_turn: int  # the turn whose Supporter it takes, or 0
    stand_ins: Cards  # Drawing one of these would free a search to get it.


class Offer(Record):
    """A use of a source that is open to the player."""

    source: int
    card: int
    turns: TurnBits
    count: int
    left: int  # of that count, as one plan uses it up
    odds: float
    stock: Cards  # what it can get as things stand
    chores: int  # roughly how many moves it takes
    barred: int  # a bit for each need that it cannot cover, because its own card waits on that
    after_turn: int  # the turn of a Supporter that has to get its card first, or 0
    begun: bool
    peeks: bool  # The cards that it chooses from have yet to be turned up.


class Redraw(Record):
    """The best new hand that a turn may bring."""

    odds: float
    count: float
    hand_goes: Zone
    supporter: bool


class Supply(Record):
    """What the cards at hand can do, apart from their `offers`."""

    offer_count: int
    attachers: int  # a bit for each offer that attaches
    movers: bool  # whether any of them moves Energy between Pokémon
    offered: Cards  # those whose effects have been counted
    seen: Annotated[Rows[float], MOST_TURNS + 2]  # the cards that draws will show, by each turn
    now: Redraw
    later: Redraw


class Sheet(Record):
    """Everything that is worked out about one position, and one plan at a time."""

    offers: Annotated[Rows[Offer], MOST_OFFERS]
    at_hand: Supply
    supply: Supply  # the same, with the effects of the cards that the plan is to get

    need_count: int
    needs: Annotated[Rows[Need], MOST_WANTS + 4]
    own_needs: int  # how many of them come before those of the plan's helpers
    uncovered: int  # a bit for each need that is not covered
    odds: float  # that the effects which are counted on to attach Energy will do so
    first_attachment: int  # the turn by which the leader has to be in play to receive it
    attaching_supporters: TurnBits  # those whose Supporter is counted on to attach from the hand
    leader: Cards  # the Pokémon in play that is to become the Active one, if there is one yet
    unclaimed: Cards  # cards in play that no line has counted on
    spare: Cards  # cards in the hand that no need or offer has counted on
    paid: int  # how many of those go to costs
    coming: Cards  # a copy of each card that the plan still has to put into play
    reserved: Cards  # cards in the deck that offers have counted on
    committed: Cards  # those whose offers have been counted on
    attachments: Annotated[Rows[int], MOST_TURNS + 1]  # those that are open on each turn
    supporter_turns: TurnBits  # those whose Supporter has been played or counted on
    chores: int  # moves that the likeliest plan still has to make this turn

    stand_in: Position  # a changed copy of the position, when one is needed
    shortlist_count: int
    shortlist: Annotated[Rows[int], MOST_PLANS]
    chances: Annotated[Rows[float], MOST_PLANS]
    # The chance of enough outs, by the deck's size, the outs, those needed and the cards seen.
    hits: Annotated[
        Array, (np.float32, (MOST_CARDS + 1, MOST_OUTS + 1, MOST_SHORT + 1, MOST_SEEN + 1))
    ]


def new_sheet() -> Sheet:
    """A sheet to work on."""
    sheet = blank(Sheet)
    fill(sheet, hits=_hit_chances())
    return sheet


@once
def _hit_chances() -> Array:
    sizes = range(MOST_CARDS + 1)
    choose = np.array([[comb(n, k) for k in range(MOST_SEEN + 1)] for n in sizes], float)
    size, outs, hits, seen = np.ogrid[: len(sizes), : MOST_OUTS + 1, :MOST_SHORT, : MOST_SEEN + 1]
    outs, seen = np.minimum(outs, size), np.minimum(seen, size)
    ways = choose[outs, hits] * choose[size - outs, np.maximum(seen - hits, 0)] * (hits <= seen)
    enough = 1 - np.cumsum(ways / choose[size, seen], axis=2)
    enough[enough < 1e-12] = 0
    return np.concatenate([np.ones_like(enough[:, :, :1]), enough], axis=2).astype(np.float32)
