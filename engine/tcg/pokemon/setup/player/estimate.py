"""A rough chance of the goal from a position, which is only ever used to compare positions.

Each need of a plan that nothing at hand supplies has to be among the cards that are still to be
seen, or else in a new hand. Those are hypergeometric chances, and the plan's is their product.
"""

from .....bits import bit_count
from .....jit import helper, routine
from ...effects.vocabulary import Action, Zone
from ..records import ZERO, Cards
from ..rules.board import bench_room
from ..rules.playing import end_turn
from ..rules.position import NONE, Phase, Position, in_play
from ..rules.table import Table
from .covering import suits_the_leader
from .guide import Gift, Guide, PlanRow
from .needs import list_needs
from .offers import consider_redraw, survey, turns_until
from .plans import Role
from .sheet import MOST_OUTS, MOST_SEEN, MOST_SHORT, Need, Redraw, Sheet

TOO_LATE = -1.0
"""In place of a chance, when no draw could save a plan."""

_OVERLAP = 0.5  # Plans share cards, so the others add only this much of what they would apart.
_PROMISE = 0.97  # A new hand that has yet to be drawn counts for this much of one under way.
_TO_FIND = 0.85  # the odds given to a new hand whose card has to be searched for first
_ONE_TOO_MANY = 0.4  # the odds of getting rid of a card that the goal forbids
_STRANDED = 0.3  # the odds that a card which attaches Energy will be enough, once it is drawn
_UNDONE = 0.003  # what each card that is still to be played takes off the chance, as a share of it
_KEPT = 0.001  # the worth of keeping a card that does something, as a share of the chance
_GLIMMER = 1e-7  # Plans with no chance in sight are ranked by how little they lack.


@routine
def estimate(table: Table, guide: Guide, position: Position, sheet: Sheet) -> float:
    """The rough chance by the plans on the shortlist. Each one's is left in `sheet.chances`."""
    if position.phase == Phase.LOST or position.phase == Phase.OVER:
        return 0.0
    if not position.active or _ends_the_turn(table, position):
        position = _as_it_will_be(table, position, sheet)
    survey(table, guide, position, sheet)
    best, failing, chores = 0.0, 1.0, 0
    for place in range(sheet.shortlist_count):
        plan = guide.plans[sheet.shortlist[place]]
        chance = TOO_LATE
        if list_needs(table, guide, plan, position, sheet):
            chance = _chance_of(table, guide, plan, position, sheet)
        sheet.chances[place] = chance
        for earlier in range(place):  # A plan that does without its helper is another over again.
            chance = 0.0 if sheet.chances[earlier] == chance else chance
        failing *= 1 - max(chance, 0.0)
        if chance > best:
            best, chores = chance, sheet.chores
    sheet.chores = chores
    kept = bit_count(position.hand & table.hints.wanted) + bit_count(position.hand & guide.givers)
    kept += min(bench_room(table, position), 2) + (not position.retreated)
    return (best + _OVERLAP * (1 - failing - best)) * (1 + _KEPT * kept)


@helper
def _ends_the_turn(table: Table, position: Position) -> bool:
    """Whether the cards being drawn are for an effect that then ends the turn."""
    if position.effect == NONE or position.phase != Phase.DRAWING:
        return False
    effect = table.effects[position.effect]
    return effect.steps[effect.step_count - 1].action == Action.END_TURN


@helper
def _as_it_will_be(table: Table, position: Position, sheet: Sheet) -> Position:
    """A copy of a position with some Pokémon Active, and its turn over if it is about to be."""
    sheet.stand_in = position
    later = sheet.stand_in
    later.active = later.active or later.pokemon & -later.pokemon
    if _ends_the_turn(table, position) and position.turn < table.last_turn:
        later.effect = later.source = NONE
        end_turn(table, later)
        later.left += position.left
    return later


@helper
def _chance_of(
    table: Table, guide: Guide, plan: PlanRow, position: Position, sheet: Sheet
) -> float:
    """The chance of the plan whose needs are on the sheet. It also counts `sheet.chores`."""
    turn, supply = position.turn, sheet.supply
    now, later = _all_found(table, guide, plan, position, sheet, supply.now, ZERO)
    second_try = (
        0.0  # the chance that a new hand on the next turn brings what is due after this one
    )
    if turn < table.last_turn and later < 1 and guide.redraws:
        _seek_redraw(table, guide, position, sheet, supply.later, turn + 1, 0.0)
        second_try = _all_found(table, guide, plan, position, sheet, supply.later, turn + 1)[1]
        later += (1 - later) * supply.later.odds * second_try
    chance, redrawing = now * later, False
    if chance < 1 and guide.redraws:
        _seek_redraw(table, guide, position, sheet, supply.now, turn, 0.0)
    if chance < 1 and supply.now.odds:
        now_anew, later_anew = _all_found(table, guide, plan, position, sheet, supply.now, turn)
        if second_try:
            if supply.now.hand_goes != Zone.NOWHERE or supply.later.odds < 1:
                supply.later.odds = 0.0
                _seek_redraw(
                    table, guide, position, sheet, supply.later, turn + 1, supply.now.count
                )
            later_anew += (1 - later_anew) * supply.later.odds * second_try
        anew = _PROMISE * now_anew * later_anew
        redrawing = anew > chance
        chance += supply.now.odds * max((1 - now) * anew, anew - chance)
    for row in range(sheet.need_count):
        need = sheet.needs[row]
        due = need.by == turn and not (need.held and need.chores == 1)
        due |= redrawing and _outlasts(sheet, need, turn)
        sheet.chores += need.chores if due else 0
        if not need.held:
            chance *= 0 if _ends_the_turn(table, position) else 1 - _UNDONE
    if table.hints.has_most:
        chance *= _ONE_TOO_MANY ** _excess(table, plan, position)
    return chance * sheet.odds + _GLIMMER / (1 + bit_count(sheet.uncovered))


@helper
def _seek_redraw(
    table: Table,
    guide: Guide,
    position: Position,
    sheet: Sheet,
    redraw: Redraw,
    turn: int,
    new_hand: float,
) -> None:
    """If no card at hand gives a new hand on a turn, put in the chance of finding one."""
    spent = position.spent if turn == position.turn else 0
    cards = guide.redraws & guide.usable[turn] & position.deck & ~spent
    if redraw.odds >= 1 or not cards:
        return
    outs = cards | guide.redraw_finders & guide.usable[turn] & position.deck & ~spent
    seen, found = sheet.supply.seen[turn] + new_hand, 0.0
    for row in range(0 if new_hand else sheet.supply.offer_count):
        offer = sheet.offers[row]
        source = guide.sources[offer.source]
        if not offer.turns & turns_until(turn):
            continue
        if offer.peeks:
            seen += offer.count * offer.odds * bit_count(outs & source.cards) / bit_count(outs)
        elif (offer.stock | source.leads_to) & cards and source.gift in (Gift.FETCH, Gift.PEEK):
            in_time = not table.supporters >> offer.card & 1 or offer.turns & turns_until(turn - 1)
            odds = offer.odds * (_TO_FIND if offer.left else _TO_FIND / 2)
            found = max(found, odds if in_time else 0.0)
    drawn = _hits(sheet, bit_count(position.deck), bit_count(outs), 1, seen)
    usual = guide.usual_redraw
    count = usual.count / 2 if usual.fills and usual.hand_goes == Zone.NOWHERE else usual.count
    consider_redraw(table, redraw, usual, found + (1 - found) * drawn, count)


@helper
def _outlasts(sheet: Sheet, need: Need, turn: int) -> bool:
    """Whether a need can be met for good before the hand is given up on this turn."""
    paired = need.partner == NONE or sheet.needs[need.partner].covered
    return need.covered and need.ready <= turn and need.supporter_turn < turn and paired


@routine
def _all_found(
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
    before, same, others, stranded = 0, 0, 0, 0
    for row in range(sheet.need_count):
        need = sheet.needs[row]
        if need.by < redraw_turn:
            continue
        chance, covered = need.odds, need.covered
        if barred_turns >> need.supporter_turn & 1 or not keeps_hand:
            covered = _outlasts(sheet, need, redraw_turn)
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
    finders |= need.recoverers if need.cards & (position.discard | position.prizes) else 0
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
    chance = _hits(sheet, size, outs, needed, seen)
    return chance / _hits(sheet, size, outs, needed - 1, seen) if chance and needed > 1 else chance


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
def _hits(sheet: Sheet, size: int, outs: int, needed: int, seen: float) -> float:
    """The chance of enough outs among the cards seen, whose number need not be whole."""
    seen = min(max(seen, 0.0), MOST_SEEN - 1.0)
    whole, outs, needed = int(seen), min(outs, MOST_OUTS), min(needed, MOST_SHORT)
    fewer, more = sheet.hits[size, outs, needed, whole], sheet.hits[size, outs, needed, whole + 1]
    return float(fewer + (seen - whole) * (more - fewer))


@helper
def _excess(table: Table, plan: PlanRow, position: Position) -> int:
    """How many cards there are over the goal's limits. Those in play count three times."""
    way, excess = table.ways[plan.way], 0
    for row in range(way.part_count):
        part = way.parts[row]
        placed = bit_count(in_play(position) & part.in_play | position.active & part.active)
        excess += max(0, placed + bit_count(position.hand & part.in_hand) - part.most)
        excess += 2 * max(0, placed - part.most)
    return excess
