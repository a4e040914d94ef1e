"""A rough chance of the goal from a position, which is only ever used to compare positions.

Each need of a plan that nothing at hand supplies has to be among the cards that are still to be
seen. Failing that, it may be in a new hand, on this turn or the next.
"""

from .....bits import bit_count
from .....jit import helper, routine
from ....records import ZERO
from ...effects.vocabulary import Action, Zone
from ..rules.board import bench_room
from ..rules.playing import end_turn
from ..rules.position import NONE, Phase, Position, in_play
from ..rules.table import Table
from .finding import all_found, hits, outlasts
from .guide import Gift, Guide, PlanRow
from .needs import list_needs
from .offers import consider_redraw, survey, turns_until
from .sheet import Redraw, Sheet

TOO_LATE = -1.0
"""In place of a chance, when no draw could save a plan."""

_OVERLAP = 0.5  # Plans share cards, so the others add only this much of what they would apart.
_PROMISE = 0.97  # A new hand that has yet to be drawn counts for this much of one under way.
_TO_FIND = 0.85  # the odds given to a new hand whose card has to be searched for first
_ONE_TOO_MANY = 0.4  # the odds of getting rid of a card that the goal forbids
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
        for earlier in range(place):  # A plan whose helper is not needed repeats the plain one.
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
    now, later = all_found(table, guide, plan, position, sheet, supply.now, ZERO)
    second_try = 0.0  # the chance that a new hand next turn brings what is due after this one
    if turn < table.last_turn and later < 1 and guide.redraws:
        _seek_redraw(table, guide, position, sheet, supply.later, turn + 1, 0.0)
        second_try = all_found(table, guide, plan, position, sheet, supply.later, turn + 1)[1]
        later += (1 - later) * supply.later.odds * second_try
    chance, redrawing = now * later, False
    if chance < 1 and guide.redraws:
        _seek_redraw(table, guide, position, sheet, supply.now, turn, 0.0)
    if chance < 1 and supply.now.odds:
        now_anew, later_anew = all_found(table, guide, plan, position, sheet, supply.now, turn)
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
        due |= redrawing and outlasts(sheet, need, turn)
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
    drawn = hits(sheet, bit_count(position.deck), bit_count(outs), 1, seen)
    usual = guide.usual_redraw
    count = usual.count / 2 if usual.fills and usual.hand_goes == Zone.NOWHERE else usual.count
    consider_redraw(table, redraw, usual, found + (1 - found) * drawn, count)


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
