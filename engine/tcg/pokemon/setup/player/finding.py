"""The chance of drawing the needs that nothing at hand covers, with this hand or a new one.

Each is a hypergeometric chance: of an *out*, which is the card or one that finds it, among the
cards that are seen by its turn. The chance of all of them is taken to be their product.
"""

from .....bits import bit_count
from .....jit import helper, routine
from ....records import Cards
from ...effects.vocabulary import Zone
from ..rules.position import NONE, Position
from ..rules.table import Table
from .covering import suits_the_leader
from .guide import Guide, PlanRow
from .offers import turns_until
from .plans import Role
from .sheet import MOST_OUTS, MOST_SEEN, MOST_SHORT, Need, Redraw, Sheet

_STRANDED = 0.3  # the odds that a card which attaches Energy will be enough, once it is drawn
_PROMISE = 0.97  # A look that has yet to be played counts for this much of one under way.


@helper
def outlasts(sheet: Sheet, need: Need, turn: int) -> bool:
    """Whether a need can be met for good before the hand is given up on this turn."""
    paired = need.partner == NONE or sheet.needs[need.partner].covered
    return need.covered and need.ready <= turn and need.supporter_turn < turn and paired


@routine
def all_found(
    table: Table,
    guide: Guide,
    plan: PlanRow,
    position: Position,
    sheet: Sheet,
    redraw: Redraw,
    redraw_turn: int,
) -> tuple[float, float]:
    """The chances of finding all that is due on this turn, and all that is due later.

    With a `redraw_turn` other than 0, the player takes that new hand then.
    """
    now = later = 1.0
    keeps_hand = not redraw_turn or redraw.hand_goes == Zone.NOWHERE
    pool = position.deck | (
        position.hand if not keeps_hand and redraw.hand_goes == Zone.DECK else 0
    )
    barred_turns = 1 << redraw_turn if redraw.supporter and redraw_turn else 0
    # A card that is seen meets one need only. So the needs that are lacking are counted: those for
    # the same cards as the one before, the others, and those that have no attachment.
    before, same, others, stranded = 0, 0, 0, 0
    for row in range(sheet.need_count):
        need = sheet.needs[row]
        if need.by < redraw_turn:
            continue
        chance, covered = need.odds, need.covered
        if barred_turns >> need.supporter_turn & 1 or not keeps_hand:
            covered = outlasts(sheet, need, redraw_turn)
        if barred_turns >> need.by & 1 and not need.cards & ~table.supporters:
            chance = 1.0 if need.covered and need.by > position.turn and keeps_hand else 0.0
        elif not covered:
            others, same = (others, same + 1) if need.cards == before else (others + same, 1)
            before = need.cards
            seen = sheet.supply.seen[need.by]
            if redraw_turn:
                seen += redraw.count - (0 if keeps_hand else sheet.supply.seen[redraw_turn] / 2)
            outs = _outs_for(table, guide, position, sheet, need, pool, barred_turns, keeps_hand)
            size, count, by_luck = bit_count(pool), bit_count(outs), 0.0
            if need.attaches and need.cards & (pool | position.hand | position.discard):
                stranded += 1
                attachers = _attachers_in(table, guide, position, sheet, pool, barred_turns)
                by_luck = _STRANDED * _next_hit(sheet, size, bit_count(attachers), stranded, seen)
            seen = _with_peeks(table, guide, plan, position, sheet, need, outs, seen)
            seen -= min(others, seen * others / 2)
            chance *= by_luck + (1 - by_luck) * _next_hit(sheet, size, count, same, seen)
        if need.by == position.turn:
            now *= chance
        else:
            later *= chance
    return now, later


@helper
def _outs_for(
    table: Table,
    guide: Guide,
    position: Position,
    sheet: Sheet,
    need: Need,
    pool: Cards,
    barred_turns: int,
    keeps_hand: bool,
) -> Cards:
    """The cards in the pool, any of which would meet a need if it were drawn in time."""
    taken = sheet.reserved if keeps_hand else 0
    outs = need.cards & pool & ~taken
    if need.attaches:
        return outs
    finders = (
        need.finders | (0 if barred_turns | sheet.supporter_turns else need.relays) if outs else 0
    )
    finders |= need.recoverers
    outs |= need.stand_ins & ~taken if outs and keeps_hand else 0
    barred_turns |= sheet.supporter_turns if keeps_hand or not barred_turns else 0
    usable = 0
    for turn in range(position.turn, need.by + 1):
        usable |= guide.usable[turn] & ~(table.supporters if barred_turns >> turn & 1 else 0)
    return (outs | finders & usable) & pool


@helper
def _attachers_in(
    table: Table, guide: Guide, position: Position, sheet: Sheet, pool: Cards, barred_turns: int
) -> Cards:
    """The cards in the pool that attach Energy, or can get one that does."""
    barred = (barred_turns | sheet.supporter_turns) >> table.last_turn & 1
    usable = guide.usable[table.last_turn] & pool & ~(table.supporters if barred else 0)
    want = guide.attacher
    if not want.cards & usable:
        return 0
    return (want.cards | want.finders | (0 if barred else want.relays)) & usable


@helper
def _next_hit(sheet: Sheet, size: int, outs: int, needed: int, seen: float) -> float:
    """The chance of so many outs among the cards seen, given that there is one fewer at least."""
    chance = hits(sheet, size, outs, needed, seen)
    return chance / hits(sheet, size, outs, needed - 1, seen) if chance and needed > 1 else chance


@helper
def _with_peeks(
    table: Table,
    guide: Guide,
    plan: PlanRow,
    position: Position,
    sheet: Sheet,
    need: Need,
    outs: Cards,
    seen: float,
) -> float:
    """The cards seen for a need, counting each look by the share of the outs that it can take."""
    seen = 0.0 if need.attaches else seen  # With no attachment left, drawing it would not help.
    for row in range(sheet.supply.offer_count if outs else 0):
        offer = sheet.offers[row]
        if not offer.peeks:
            continue
        source = guide.sources[offer.source]
        odds = offer.odds * (1.0 if offer.begun else _PROMISE)
        if source.attaches and need.role == Role.ENERGY:
            odds *= suits_the_leader(table, plan, position, sheet, offer, source)
        elif source.attaches or need.attaches or not offer.turns & turns_until(need.by):
            continue
        seen += odds * offer.count * bit_count(outs & source.cards) / bit_count(outs)
    return seen


@helper
def hits(sheet: Sheet, size: int, outs: int, needed: int, seen: float) -> float:
    """The chance of enough outs among the cards seen, whose number need not be whole."""
    seen = min(max(seen, 0.0), MOST_SEEN - 1.0)
    whole, outs, needed = int(seen), min(outs, MOST_OUTS), min(needed, MOST_SHORT)
    fewer, more = sheet.hits[size, outs, needed, whole], sheet.hits[size, outs, needed, whole + 1]
    return float(fewer + (seen - whole) * (more - fewer))
