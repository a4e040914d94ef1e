"""What the player knows during a game, and the mana that the battlefield makes."""

from enum import IntEnum
from typing import Annotated

from ....jit import helper, outer_helper, routine
from ...records import Byte, Record, Rows
from ..effects.vocabulary import Test
from .pool import MOST_FILTERS, Pool, add_units
from .table import (
    ANY,
    EVERY_LANE,
    IDLE,
    LETTERS,
    MOST_KINDS,
    NONE,
    SPELL_LANE,
    SPOKEN_FOR,
    Checks,
    Kind,
    Short,
    Table,
    Way,
)

MOST_IN_HAND, MOST_IN_PLAY, MOST_EVENTS, MOST_STORED = 24, 32, 16, 8


class Verb(IntEnum):
    """What happens to a card. The first three are the player's moves, as in `Way`."""

    PLAYED = 0
    SACRIFICED = 1
    DISCARDED = 2
    FETCHED = 3  # from the library onto the battlefield
    TUTORED = 4  # from the library into the hand
    RETURNED = 5  # from the battlefield to the hand
    LOST = 6  # from the battlefield
    DRAWN = 7
    PUT_BACK = 8  # to the bottom of the library
    LEFT_ON_TOP = 9
    THROWN_AWAY = 10  # from the hand
    NEW_TURN = 11
    SHUFFLED = 12  # in place of keeping the cards that were seen


class Event(Record):
    """One thing that a move brings about."""

    verb: Byte
    kind: Byte
    became: Byte  # the kind that it entered as
    tapped: bool


class Permanent(Record):
    """A card on the battlefield."""

    kind: Byte
    since: Byte  # the turn on which it entered
    ready: Byte  # the first turn on which it can tap


class Position(Record):
    """All that the player knows."""

    turn: int
    drops: int
    tapped_drops: int
    has_spent: bool  # whether the pool is no longer simply what the battlefield makes
    gained: int  # what this turn's spells have been worth
    idle: int  # the cards in hand that do nothing. They are not in `hand`.
    hand_size: int
    board_size: int
    stored_count: int
    event_count: int
    hand: Annotated[Rows[Byte], MOST_IN_HAND]
    board: Annotated[Rows[Permanent], MOST_IN_PLAY]
    stored: Annotated[Rows[int], MOST_STORED]  # Treasures and the like
    events: Annotated[Rows[Event], MOST_EVENTS]  # of the last move
    left: Annotated[Rows[Short], MOST_KINDS]  # the copies of each kind in the library
    pool: Pool


@helper
def to_hand(position: Position, kind: int) -> None:
    """Put a card into the hand."""
    if kind == IDLE or position.hand_size == MOST_IN_HAND:
        position.idle += 1
    else:
        position.hand[position.hand_size] = kind
        position.hand_size += 1


@helper
def from_hand(position: Position, place: int) -> int:
    """Take a card out of the hand, and return its kind."""
    kind = position.hand[place]
    position.hand_size -= 1
    position.hand[place] = position.hand[position.hand_size]
    return kind


@helper
def from_board(position: Position, place: int) -> int:
    """Take a permanent off the battlefield, and return its kind."""
    kind = position.board[place].kind
    position.board_size -= 1
    position.board[place] = position.board[position.board_size]
    return kind


@helper
def is_repeat(position: Position, place: int) -> bool:
    """Whether an earlier card in the hand is of the same kind."""
    earlier = 0
    while position.hand[earlier] != position.hand[place]:
        earlier += 1
    return earlier < place


@helper
def twin_in_play(table: Table, position: Position, kind: Kind) -> int:
    """The place of the permanent that the legend rule would take if a card entered, or `NONE`."""
    for place in range(position.board_size if kind.legend else 0):
        if table.kinds[position.board[place].kind].legend == kind.legend:
            return place
    return NONE


@routine
def controlled(table: Table, position: Position, tag: int) -> int:
    """The number of permanents that have a tag."""
    own = lands = granted = 0
    for place in range(position.board_size):
        kind = table.kinds[position.board[place].kind]
        granted |= kind.grants_tags
        own += kind.tags & tag != 0
        lands += kind.is_land and kind.tags & tag == 0
    return own + lands if granted & tag else own


@helper
def holding(table: Table, position: Position, checks: Checks, is_fresh: bool) -> int:
    """How many of some conditions hold, for a card that may have entered on this turn."""
    held = 0
    for row in range(checks.count):
        check = checks.rows[row]
        if check.test == Test.HOLD:
            tags = table.spell_tags
            for place in range(position.hand_size):
                tags |= table.kinds[position.hand[place]].card_tags
            held += tags & check.tag != 0
        elif check.test == Test.BY_TURN:
            held += position.turn <= check.count
        elif check.test == Test.FRESH:
            held += is_fresh
        else:
            count = controlled(table, position, check.tag)
            held += count >= check.count if check.test == Test.CONTROL else count <= check.count
    return held


@helper
def kept_for_the_spell(table: Table, position: Position, unit: int) -> int:
    """A mana that can be made only once. Before the last turn, it pays for nothing else."""
    return unit if position.turn == table.last_turn else unit & 0xFF << SPELL_LANE


@helper
def granted_to_lands(table: Table, position: Position) -> int:
    """The unit that cards such as Urborg let every land make, or 0."""
    granted = 0
    for place in range(position.board_size):
        granted |= table.kinds[position.board[place].kind].grants
    return granted


@routine
def add_permanent(table: Table, position: Position, place: int, granted: int, pool: Pool) -> None:
    """Add to a pool what one permanent can make now. Its free abilities are merged."""
    permanent = position.board[place]
    kind, ready = table.kinds[permanent.kind], permanent.ready <= position.turn
    is_fresh = permanent.since == position.turn
    count, first, rest, paid = 0, 0, 0, NONE
    for row in range(kind.source_count):
        source = kind.sources[row]
        checks, amount, unit = source.checks, source.mana.count, source.mana.first
        if not (ready or source.at_once):
            continue
        if checks.count and holding(table, position, checks, is_fresh) < checks.count:
            continue
        if source.per:
            amount = controlled(table, position, source.per)
        if source.mirrors:
            unit &= _made_by_other_lands(table, position) | granted
        if amount and source.cost and pool.filter_count < MOST_FILTERS:
            paid = pool.filter_count
            pool.filter_count += 1
            added = pool.filters[paid]
            added.cost, added.cost_colours = source.cost, source.cost_colours
            added.mana.count, added.mana.first, added.mana.rest = amount, unit, source.mana.rest
        elif amount and unit and not source.cost:
            usable = kept_for_the_spell(table, position, -1) if source.once else -1
            count, first = max(count, amount), first | unit & usable
            rest |= source.mana.rest & usable if amount > 1 else 0
    if granted and ready and kind.is_land:  # Only in the lanes where it makes no more than one.
        count, first = (
            max(count, 1),
            first | granted & ~((rest >> len(LETTERS) & EVERY_LANE) * 0xFF),
        )
    if first and (paid != NONE or kind.uses[Way.SACRIFICED].usable):
        first |= SPOKEN_FOR
    if paid != NONE:
        pool.filters[paid].own = first
    add_units(pool, count, first, rest)


@helper
def _made_by_other_lands(table: Table, position: Position) -> int:
    made = 0
    for place in range(position.board_size):
        kind = table.kinds[position.board[place].kind]
        for row in range(kind.source_count if kind.is_land else 0):
            if not kind.sources[row].mirrors:
                made |= kind.sources[row].mana.first | kind.sources[row].mana.rest
    # A restriction on spending is not copied with the colour.
    return ((made | made >> SPELL_LANE) & 0xFF | (ANY if made else 0)) * EVERY_LANE


@routine
def gather(table: Table, position: Position, pool: Pool) -> None:
    """Fill a pool with all that the battlefield can make on the position's turn."""
    pool.count = pool.filter_count = 0
    granted = granted_to_lands(table, position)
    for place in range(position.board_size):
        permanent = position.board[place]
        unit = table.kinds[permanent.kind].only_unit
        if not unit or granted:
            add_permanent(table, position, place, granted, pool)
        elif permanent.ready <= position.turn:  # This short cut serves most permanents.
            add_units(pool, 1, unit, unit)
    for place in range(position.stored_count):
        unit = kept_for_the_spell(table, position, position.stored[place])
        add_units(pool, 1, unit, unit)


@outer_helper
def gather_next_turn(table: Table, position: Position, pool: Pool) -> None:
    """The same for the next turn, if nothing more is played."""
    position.turn += 1
    gather(table, position, pool)
    position.turn -= 1


@outer_helper
def begin_turn(table: Table, position: Position) -> None:
    """Untap for the next turn. Its draw is left to the caller."""
    position.turn += 1
    position.drops, position.tapped_drops, position.has_spent, position.gained = 1, 0, False, 0
    for place in range(position.board_size - 1, -1, -1):
        kind = table.kinds[position.board[place].kind]
        position.drops += kind.drops
        if kind.lasts and position.turn >= position.board[place].since + kind.lasts:
            from_board(position, place)
    gather(table, position, position.pool)
