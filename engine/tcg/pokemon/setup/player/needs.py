"""What one plan still needs in a position, and how much of that the cards at hand supply."""

from .....bits import bit_count
from .....jit import helper, routine
from ..rules.board import bench_room, retreat_shortfall
from ..rules.position import Position, in_play
from ..rules.table import Table
from .covering import cover, cover_through_other_cards, takes_the_supporter
from .energy import share_out_attachments, speed_up_energy
from .guide import Gift, Guide, PlanRow
from .lines import add_line, add_need
from .offers import add_offers
from .sheet import NEVER, Sheet

_MOST_TO_RETREAT = 3  # Energy that the player would think of attaching for it


@routine
def list_needs(table: Table, guide: Guide, plan: PlanRow, position: Position, sheet: Sheet) -> bool:
    """Fill `sheet.needs`. Returns False if it is too late for the plan, whatever is drawn."""
    _clear(table, position, sheet)
    first, end, short = 0, plan.own_lines, 0
    while first < end:  # once for the plan's own lines, and once for its helpers
        for row in range(first, end):
            if not add_line(table, plan, plan.lines[row], position, sheet, plan.leads and row == 0):
                return False
        sheet.own_needs = sheet.own_needs if first else sheet.need_count
        _add_arriving_offers(table, guide, position, sheet)
        short = speed_up_energy(table, guide, plan, position, sheet)
        first, end = end, plan.line_count if short > 0 or not plan.speeds_energy else end
    if plan.leads and sheet.leader != position.active:
        _add_switch(table, guide, plan, position, sheet, -short)
    share_out_attachments(table, plan, position, sheet)
    for row in range(sheet.supply.offer_count):
        offer = sheet.offers[row]
        brings_cards = guide.sources[offer.source].gift != Gift.ATTACHMENT and not offer.peeks
        if brings_cards and offer.left and offer.stock and sheet.uncovered:
            cover(table, guide, plan, position, sheet, offer, offer.left)
    if sheet.uncovered:
        cover_through_other_cards(table, guide, plan, position, sheet)
    if plan.leads and not sheet.leader:
        sheet.needs[0].by = min(sheet.needs[0].by, sheet.first_attachment)
    return bit_count(sheet.coming & table.basics) <= bench_room(table, position)


@helper
def _clear(table: Table, position: Position, sheet: Sheet) -> None:
    sheet.need_count = sheet.uncovered = sheet.leader = sheet.coming = sheet.reserved = 0
    sheet.own_needs = sheet.paid = sheet.committed = sheet.chores = sheet.attaching_supporters = 0
    seen = sheet.at_hand.seen[table.last_turn]
    known = (position.top if seen >= 1 else 0) | (position.second if seen > 1 else 0)
    # Ignition Energy that is attached before the goal's turn will have been discarded by then.
    gone_by_then = table.fleeting if position.turn < table.last_turn else 0
    sheet.unclaimed, sheet.spare = in_play(position) & ~gone_by_then, position.hand | known
    sheet.supply, sheet.odds, sheet.first_attachment = sheet.at_hand, 1.0, table.last_turn
    sheet.supporter_turns = 1 << position.turn if position.spent & table.supporters else 0
    for row in range(sheet.supply.offer_count):
        sheet.offers[row].left = sheet.offers[row].count
    for turn in range(position.turn, table.last_turn + 1):
        sheet.attachments[turn] = turn > position.turn or not position.spent & table.energies


@helper
def _add_arriving_offers(table: Table, guide: Guide, position: Position, sheet: Sheet) -> None:
    """Count the effects of the cards that the plan is going to get."""
    for row in range(sheet.need_count if sheet.coming & guide.givers else 0):
        need = sheet.needs[row]
        if need.card & sheet.coming & guide.givers & ~sheet.supply.offered:
            arrives = min(need.ready, need.by) if need.covered else need.by
            first = sheet.supply.offer_count
            add_offers(table, guide, position, sheet, need.card, arrives)
            for place in range(first, sheet.supply.offer_count):
                sheet.offers[place].barred = need.before
            sheet.supply.offered |= need.card


@helper
def _add_switch(
    table: Table, guide: Guide, plan: PlanRow, position: Position, sheet: Sheet, spare: int
) -> None:
    """Add what gets the leader into the Active Spot, given some `spare` attachments."""
    may_retreat = not position.retreated or position.turn < table.last_turn
    shortfall = retreat_shortfall(table, position) if may_retreat else NEVER
    if shortfall == 0:
        return
    aids = guide.switch.cards & table.hints.retreat_aids if shortfall < NEVER else 0
    need = add_need(table, position, sheet, guide.switch, aids)
    need.cards &= ~table.hints.retreat_aids | aids
    if position.turn == table.last_turn:  # Jet Energy is no use once the attachment is spent.
        need.cards &= ~(position.spent & table.energies)
    by_supporter = False
    for row in range(sheet.supply.offer_count):
        offer = sheet.offers[row]
        if not need.covered and guide.sources[offer.source].gift == Gift.SWITCH:
            if takes_the_supporter(table, offer):
                by_supporter = True  # That is left until last, as the Supporter has other uses.
            else:
                cover(table, guide, plan, position, sheet, offer, offer.left)
    energy = sheet.spare & table.energies
    if need.covered or shortfall > min(spare, _MOST_TO_RETREAT) or (by_supporter and not energy):
        return
    sheet.need_count -= 1
    sheet.uncovered &= ~(1 << sheet.need_count)
    sheet.coming &= ~need.card
    for _ in range(shortfall):
        add_need(table, position, sheet, guide.retreat_energy, table.energies).attaches = True
