"""Finding an attachment for each Energy that a plan needs: the turn's own, or an effect's."""

from .....bits import highest_bit, lowest_bit
from .....jit import helper
from ...effects.vocabulary import Zone
from ..rules.position import Position
from ..rules.table import Table
from .covering import commit, cover, open_turns, suits_the_leader
from .guide import Gift, Guide, PlanRow
from .offers import NOT_YET
from .plans import Role
from .sheet import Sheet


@helper
def speed_up_energy(
    table: Table, guide: Guide, plan: PlanRow, position: Position, sheet: Sheet
) -> int:
    """Use effects to attach Energy while attachments are short. Returns how many still are."""
    short, energy = 0, 0
    for row in range(sheet.need_count):
        short += sheet.needs[row].attaches
        energy |= sheet.needs[row].cards if sheet.needs[row].attaches else 0
    for turn in range(position.turn, table.last_turn + 1):
        short -= sheet.attachments[turn]
    if not energy or not sheet.supply.attachers:
        return short
    parked = 0  # attachments that other Pokémon can have, from which Energy might be moved
    for patient in (False, True):  # At first, only what needs nothing arranged is used.
        rows = sheet.supply.attachers
        while rows:
            offer = sheet.offers[lowest_bit(rows)]
            rows &= rows - 1
            source = guide.sources[offer.source]
            if not (offer.left and source.cards & energy) or offer.peeks:
                continue
            odds = suits_the_leader(table, plan, position, sheet, offer, source) * offer.odds
            turns = open_turns(table, sheet, offer)
            if not odds:
                parked += offer.left if not patient and source.zone != Zone.ATTACHED else 0
                continue
            if source.gift != Gift.ATTACHMENT and not patient:
                short -= cover(table, guide, plan, position, sheet, offer, short)
                continue
            more = min(offer.left, 1 if source.one_each and plan.leads else offer.left)
            if source.gift != Gift.ATTACHMENT:
                if source.zone == Zone.ATTACHED:
                    more = min(more, short, parked)
                    parked -= max(more, 0)
                elif source.zone == Zone.DISCARD and not offer.begun:
                    more = min(more, short)
                    odds *= NOT_YET ** max(more, 0)  # The Energy has to be discarded first.
                else:
                    continue
            elif short <= 0 and table.supporters >> offer.card & 1 and not offer.begun:
                continue
            if more <= 0 or not turns:
                continue
            turn = highest_bit(turns)
            sheet.attachments[turn] += more
            if short > 0:
                sheet.odds *= odds * commit(table, position, sheet, offer, source, turn)
                sheet.chores += 1 if turn == position.turn and not offer.begun else 0
                by_supporter = table.supporters >> offer.card & 1 and not offer.begun
                sheet.attaching_supporters |= 1 << turn if by_supporter else 0
            short, offer.left = short - more, 0
    return short


@helper
def share_out_attachments(table: Table, plan: PlanRow, position: Position, sheet: Sheet) -> None:
    """Give each Energy the turn of an attachment. Those yet to be found get the latest ones."""
    turn = table.last_turn
    for covered in (False, True):
        for row in range(sheet.need_count):
            need = sheet.needs[row]
            if not need.attaches or need.covered != covered:
                continue
            while turn >= position.turn and not sheet.attachments[turn]:
                turn -= 1
            if turn < position.turn:
                need.covered = False
                sheet.uncovered |= 1 << row
                continue
            sheet.attachments[turn] -= 1
            need.attaches, need.by, need.ready = False, turn, turn
            need.supporter_turn = turn if sheet.attaching_supporters >> turn & 1 else 0
            need.cards &= -1 if turn == table.last_turn else ~table.fleeting
            if need.role == Role.ENERGY and not sheet.supply.movers:
                sheet.first_attachment = min(sheet.first_attachment, turn)
