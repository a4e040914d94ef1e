"""The records that describe a deck and a question to the kernel. They do not change in a game."""

from enum import IntEnum
from typing import Annotated

import numpy as np

from ...cards import MAX_CARDS
from ...records import Byte, Record, Rows, constant
from ..effects.reader import MOST_TAPS
from ..effects.steps import MOST_LOOKS, MOST_SEARCHES
from ..effects.vocabulary import Place, Rest, Test

LETTERS = "WUBRGCS"
"""The colours in a lane, from its lowest bit. S is mana from a snow permanent."""
ANY = 1 << len(LETTERS)
"""The bit that every mana has, in each lane where it can be spent."""
LANES, LANE_WIDTH = 7, 8
EVERY_LANE = sum(1 << LANE_WIDTH * lane for lane in range(LANES))
SPELL_LANE = LANE_WIDTH
"""Where the lane of the spell that is asked about starts. The lane below it is for abilities."""

SPOKEN_FOR = 1 << LANE_WIDTH * LANES
"""Marks the unit of a permanent that can be tapped for something else, if that unit is unspent."""

MOST_KINDS, MOST_TAGS, MOST_COLOUR_SETS = 127, 62, 64
IDLE, NONE = constant(0), constant(-1)

Short = Annotated[int, np.int16]


class Way(IntEnum):
    """How a card is used. This is the place of each in `Kind.uses`."""

    PLAYED = 0
    SACRIFICED = 1
    DISCARDED = 2


WAYS = len(Way)


class Haste(IntEnum):
    """How early a land wants to be played."""

    LATE = -1  # It does not stay.
    ANY_TIME = 0
    SOON = 1  # It may be tapped if it is played last.
    FIRST = 2  # It is sure to be.


class Out(IntEnum):
    """How the player tells whether a card would win if it were drawn for the last turn."""

    NEVER = 0
    BY_COLOUR = 1  # It is a land that adds one mana and changes nothing else.
    BY_TRYING = 2


class Price(Record):
    """A cost, as Hall's conditions: each set of colours needs enough mana of those colours."""

    total: int
    lane: int  # where it starts in a unit
    count: int
    colours: Annotated[Rows[Short], MOST_COLOUR_SETS]
    needs: Annotated[Rows[Byte], MOST_COLOUR_SETS]
    wants: Annotated[Rows[Byte], MOST_COLOUR_SETS]  # with the symbols that two mana can pay too


class Check(Record):
    """A `Need`."""

    test: Test
    tag: int
    count: int


class Checks(Record):
    """Up to two conditions."""

    count: int
    rows: Annotated[Rows[Check], 2]


class Units(Record):
    """Some mana, in which every unit after the first is the same."""

    count: int
    first: int
    rest: int


class Source(Record):
    """A `Tap`."""

    mana: Units
    cost: int
    cost_colours: int  # those that can pay for one mana of the cost
    checks: Checks  # All of them must hold.
    only_for: int  # the place of its restriction among the deck's, until its lanes are set
    per: int
    once: bool
    at_once: bool
    mirrors: bool


class Find(Record):
    """A `Search`."""

    tag: int
    to: Place
    untaps: Checks


class Peek(Record):
    """A `Look`."""

    sees: int
    takes: int
    rest: Rest
    tag: int
    draw_follows: bool
    later: bool


class Use(Record):
    """An `Effect`, with what it is good for."""

    usable: bool
    taps: bool
    price: Price
    sacrifices: int
    returns: int
    find_count: int
    finds: Annotated[Rows[Find], MOST_SEARCHES]
    peek_count: int
    peeks: Annotated[Rows[Peek], MOST_LOOKS]
    discards: int
    drops: int
    tapped_drops: int
    adds: Units
    stores: Units
    lasting: int  # the mana that it adds to later turns
    refund: int  # the mana that it gives on the turn that it is used
    tutors: int  # the lands that it puts into the hand
    enables: bool  # whether it puts something into play that helps without adding mana


class Kind(Record):
    """A `Reading`."""

    is_land: bool
    stays: bool  # whether it is a permanent
    legend: int  # a number for its name, if the legend rule can ever apply to it, and otherwise 0
    tags: int  # on the battlefield
    card_tags: int  # in the hand and the library
    tapped: bool
    untaps: Checks
    only_unit: int  # what it makes, if that is always one mana for a tap, and otherwise 0
    source_count: int
    sources: Annotated[Rows[Source], MOST_TAPS]
    uses: Annotated[Rows[Use], WAYS]
    variants: int  # It enters as one of this many kinds, which come straight after it.
    copies: bool
    grants: int
    grants_tags: int
    drops: int
    lasts: int
    fleeting: bool
    changes_others: bool  # whether other permanents can make other mana once it is there
    promise: Units  # the mana that it can be hoped to make
    most_mana: int  # a generous count of the mana that it can ever add
    reach: int  # the colours that it can ever give the spell, in its lane
    haste: Haste
    out: Out
    rank: int  # Those with the lowest rank are given up first.


class Table(Record):
    """The question."""

    last_turn: int
    draws_at_once: bool  # whether there is a draw on turn 1
    price: Price
    colours: int  # those that the spell wants, in its lane
    surely_needed: int  # those of them for which there is no other way to pay
    ramp_colours: int  # those that the deck's ramp needs, in the lowest lane
    spell_tags: int
    enabling: int  # the tags that some condition asks for
    building: int  # those of them that make more mana, as Tron's do
    commanders: Annotated[Rows[Byte], 2]
    card_count: int
    kind_count: int
    kind_of: Annotated[Rows[Byte], MAX_CARDS]
    kinds: Annotated[Rows[Kind], MOST_KINDS]
