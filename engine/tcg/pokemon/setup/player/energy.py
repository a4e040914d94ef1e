"""Finding an attachment for each Energy that a plan needs: the turn's own, or an effect's."""

from .....bits import highest_bit, lowest_bit
from .....jit import helper
from ....records import Cards
from ...effects.vocabulary import Zone
from ..rules.position import Position
from ..rules.table import Table
from .covering import commit, cover, open_turns, suits_the_leader, takes_the_supporter
from .guide import Gift, Guide, PlanRow, Source
from .offers import NOT_YET
from .plans import Role
from .sheet import Offer, Sheet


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
    rows = sheet.supply.attachers
    while rows:
        offer = sheet.offers[lowest_bit(rows)]
        rows &= rows - 1
        source = guide.sources[offer.source]
        if not _has_energy(offer, source, energy):
            continue
        if not suits_the_leader(table, plan, position, sheet, offer, source):
            parked += offer.left if source.zone != Zone.ATTACHED else 0
        elif source.gift != Gift.ATTACHMENT:
            short -= cover(table, guide, plan, position, sheet, offer, short)
        elif short > 0 or not takes_the_supporter(table, offer):
            short -= _add_attachments(
                table, plan, position, sheet, offer, source, offer.left, short
            )
    # What is left works only once the Energy has been put on another Pokémon, or discarded.
    rows = sheet.supply.attachers
    while rows and short > 0:
        offer = sheet.offers[lowest_bit(rows)]
        rows &= rows - 1
        source = guide.sources[offer.source]
        moves, recovers = (
            source.zone == Zone.ATTACHED,
            source.zone == Zone.DISCARD and not offer.begun,
        )
        if _has_energy(offer, source, energy) and (moves or recovers):
            most = min(offer.left, short, parked if moves else short)
            added = _add_attachments(table, plan, position, sheet, offer, source, most, short)
            short, parked = short - added, parked - (added if moves else 0)
            sheet.odds *= 1.0 if moves else NOT_YET**added
    return short


@helper
def _has_energy(offer: Offer, source: Source, energy: Cards) -> bool:
    """Whether an offer can still attach any of this Energy, with no luck."""
    return offer.left > 0 and source.cards & energy != 0 and not offer.peeks


@helper
def _add_attachments(
    table: Table,
    plan: PlanRow,
    position: Position,
    sheet: Sheet,
    offer: Offer,
    source: Source,
    most: int,
    short: int,
) -> int:
    """Open up to `most` attachments on an offer's latest turn. Returns how many."""
    odds = suits_the_leader(table, plan, position, sheet, offer, source) * offer.odds
    turns = open_turns(table, sheet, offer)
    count = min(most, 1) if source.one_each and plan.leads else most
    if count <= 0 or not turns or not odds:
        return 0
    turn, offer.left = highest_bit(turns), 0
    sheet.attachments[turn] += count
    if short > 0:  # The plan depends on it.
        sheet.odds *= odds * commit(table, position, sheet, offer, source, turn)
        sheet.chores += 1 if turn == position.turn and not offer.begun else 0
        sheet.attaching_supporters |= 1 << turn if takes_the_supporter(table, offer) else 0
    return count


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
