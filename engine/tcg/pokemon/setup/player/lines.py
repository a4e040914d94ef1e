"""Comparing a plan's lines with the cards in play, to list what they lack."""

from .....bits import bit_count
from .....jit import helper
from ....records import Cards
from ..rules.board import settled_in
from ..rules.position import NONE, Position, held_by, in_play
from ..rules.table import Table
from .guide import LineRow, PlanRow, WantRow
from .plans import Role
from .sheet import NEVER, Need, Sheet


@helper
def add_line(
    table: Table, plan: PlanRow, line: LineRow, position: Position, sheet: Sheet, leads: bool
) -> bool:
    """Add what a line lacks. Returns False if something in it is overdue."""
    stage, ready, first = -1, position.turn, sheet.need_count
    if line.stage_count:
        pokemon, stage = _best_start(table, plan, line, position, sheet, leads)
        sheet.unclaimed &= ~pokemon
        sheet.leader = pokemon if leads else sheet.leader
        ready += pokemon != 0 and not line.quick and not pokemon & settled_in(position)
    for row in range(line.first_want, line.end_want):
        want = plan.wants[row]
        if want.stage <= stage or _is_met(table, position, sheet, want, line.stage_count > 0):
            continue
        if want.by < position.turn or not want.cards:
            return False
        spoilt = _clashing(table, position, sheet, want) if want.only_alone else 0
        need = add_need(table, position, sheet, want, want.cards & ~spoilt)
        need.cards &= ~spoilt
        need.before = (1 << sheet.need_count) - (1 << first)
        if want.aid and want.held:  # Rare Candy goes down with the Evolution before it.
            evolution = sheet.needs[sheet.need_count - 2]
            need.ready, need.partner = evolution.ready, sheet.need_count - 2
            evolution.partner = sheet.need_count - 1
            evolution.before |= 1 << evolution.partner
        elif line.stage_count and not want.aid:
            need.ready = ready
            ready += not line.quick
    return True


@helper
def _is_met(table: Table, position: Position, sheet: Sheet, want: WantRow, in_a_line: bool) -> bool:
    """Whether a card in play meets a want, in which case it is claimed."""
    if want.aid:
        return not want.held and want.cards & (in_play(position) | sheet.coming) != 0
    if in_a_line:
        return False
    cards = want.cards & sheet.unclaimed
    if want.on_attacker:
        cards = held_by(position, cards & position.attached, sheet.leader)
        if cards & want.only_alone and bit_count(_special_on(table, position, sheet)) > 1:
            cards &= ~want.only_alone
    sheet.unclaimed &= ~(cards & -cards)
    return cards != 0


@helper
def _special_on(table: Table, position: Position, sheet: Sheet) -> Cards:
    """The Special Energy that the leader holds."""
    return held_by(position, position.attached & table.special_energies, sheet.leader)


@helper
def _clashing(table: Table, position: Position, sheet: Sheet, want: WantRow) -> Cards:
    """The Energy that would leave Luminous Energy beside another Special Energy on the leader."""
    special = _special_on(table, position, sheet)
    if special & want.only_alone & ~sheet.unclaimed:
        return table.special_energies
    return want.only_alone if special else 0


@helper
def _best_start(
    table: Table, plan: PlanRow, line: LineRow, position: Position, sheet: Sheet, leads: bool
) -> tuple[Cards, int]:
    """The Pokémon in play that is furthest along a line, and its stage. Without one, 0 and -1."""
    best, best_stage, highest = 0, -1, -1
    for stage in range(line.stage_count):
        pokemon = line.stages[stage] & position.pokemon & sheet.unclaimed
        if pokemon and stage < line.stage_count - 1:
            next_by = plan.wants[line.first_want + stage + 1].by
            if next_by < position.turn:
                continue
            pokemon &= -1 if next_by > position.turn or line.quick else settled_in(position)
        while pokemon:
            bit = pokemon & -pokemon
            pokemon &= ~bit
            score = 8 * stage + (bit & settled_in(position) != 0)
            if leads:
                score += 6 * (bit == position.active) + 10 * _wants_held(plan, position, bit)
            if score > highest:
                best, best_stage, highest = bit, stage, score
    return best, best_stage


@helper
def _wants_held(plan: PlanRow, position: Position, pokemon: Cards) -> int:
    """How many of the cards that a plan wants on its attacker are attached to this Pokémon."""
    held, count = held_by(position, position.attached, pokemon), 0
    for row in range(plan.lines[plan.own_lines - 1].end_want if held else 0):
        cards = held & plan.wants[row].cards if plan.wants[row].on_attacker else 0
        held &= ~(cards & -cards)
        count += cards != 0
    return count


@helper
def add_need(table: Table, position: Position, sheet: Sheet, want: WantRow, enough: Cards) -> Need:
    """Add a need, and cover it from the hand if that has one of the cards that are `enough`."""
    need = sheet.needs[sheet.need_count]
    need.cards, need.by, need.role, need.held = want.cards, want.by, want.role, want.held
    need.getters, need.finders = want.getters, want.finders
    need.recoverers = want.from_discard if want.cards & position.discard else 0
    need.recoverers |= want.from_prizes if want.cards & position.prizes else 0
    need.relays, need.before = want.relays, 1 << sheet.need_count
    need.attaches = not want.held and want.role == Role.ENERGY and want.cards & table.energies != 0
    need.partner, need.stand_ins, need.supporter_turn, need.odds = NONE, 0, 0, 1.0
    cards = enough & sheet.spare
    need.covered, need.chores = cards != 0, 1 if cards else 0
    cards = cards or enough & position.deck & ~sheet.coming
    need.card = cards & -cards
    stays_in_hand = want.held and not need.card & (table.basics | table.tools | table.stadiums)
    need.ready = NEVER if stays_in_hand else position.turn
    sheet.spare &= ~need.card
    sheet.coming |= need.card if not want.held or want.role == Role.OTHER else 0
    sheet.uncovered |= (not need.covered) << sheet.need_count
    sheet.need_count += 1
    return need
