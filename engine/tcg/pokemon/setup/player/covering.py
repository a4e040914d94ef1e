"""Matching the offers of the cards at hand to a plan's needs, greedily."""

from .....bits import bit_count, highest_bit, lowest_bit
from .....jit import helper, routine
from ....records import ZERO, Cards
from ...effects.vocabulary import Which, Zone
from ..rules.position import NONE, Position, holders_of
from ..rules.table import Table, TurnBits
from .guide import Gift, Guide, PlanRow, Source
from .offers import NOT_YET, add_offers, turns_from, turns_until
from .plans import Role
from .sheet import NEVER, Need, Offer, Sheet

_MOST_RELAYS = 4


@helper
def takes_the_supporter(table: Table, offer: Offer) -> bool:
    """Whether an offer is a Supporter that has yet to be played."""
    return table.supporters >> offer.card & 1 != 0 and not offer.begun


@helper
def open_turns(table: Table, sheet: Sheet, offer: Offer) -> TurnBits:
    """The turns on which an offer can be used, given the Supporters that are counted on."""
    waits = takes_the_supporter(table, offer) and not sheet.committed >> offer.card & 1
    return offer.turns & ~(sheet.supporter_turns if waits else 0)


@helper
def commit(
    table: Table, position: Position, sheet: Sheet, offer: Offer, source: Source, turn: int
) -> float:
    """Count on using an offer's card on a turn. Returns the odds of paying its cost."""
    bit = 1 << offer.card
    if offer.begun or bit & sheet.committed:
        return 1.0
    sheet.committed |= bit
    sheet.spare &= ~bit
    sheet.supporter_turns |= 1 << turn if bit & table.supporters else 0
    if not source.cost:
        return 1.0
    spare = bit_count(sheet.spare & source.cost_cards) - sheet.paid + sheet.supply.seen[turn]
    sheet.paid += source.cost
    return 1.0 if spare >= source.cost else NOT_YET / 2


@helper
def suits_the_leader(
    table: Table, plan: PlanRow, position: Position, sheet: Sheet, offer: Offer, source: Source
) -> float:
    """The odds that an offer can attach to the Pokémon that the plan wants, or switch it in."""
    step = table.effects[source.effect].steps[source.step]
    holders = position.pokemon | sheet.coming | 1 << offer.card
    if plan.leads:
        line = plan.lines[0]
        holders = sheet.leader | line.stages[line.stage_count - 1]
        if step.which == Which.SELF and step.to != Zone.DISCARD and step.to != Zone.DECK:
            own = 1 << offer.card
            if own & table.energies:  # It works on its holder, who may be yet to be chosen.
                own = holders_of(position, own & position.attached) or holders
            return 1.0 if own & (sheet.leader | sheet.coming & holders) else 0.0
        if step.which == Which.SELF:  # It gets itself out of the way.
            own = 1 << offer.card | table.cards[offer.card].parents
            return 1.0 if own & position.active else 0.0
        if step.to == Zone.HAND:
            holders = position.active
        elif source.attaches and step.which == Which.BENCHED and sheet.leader == position.active:
            return NOT_YET / 2 if step.pokemon & holders else 0.0
    elif step.which == Which.BENCHED:
        holders &= ~position.active
    return 1.0 if step.pokemon & holders else 0.0


@routine
def cover(
    table: Table,
    guide: Guide,
    plan: PlanRow,
    position: Position,
    sheet: Sheet,
    offer: Offer,
    most: int,
) -> int:
    """Cover up to `most` needs with an offer, the hardest to draw first. Returns how many."""
    source, odds, count = guide.sources[offer.source], offer.odds, 0
    if source.attaches or source.gift == Gift.SWITCH:
        odds *= suits_the_leader(table, plan, position, sheet, offer, source)
        most = min(most, 1) if source.one_each and plan.leads else most
    if source.follows and not (offer.begun or sheet.committed >> offer.card & 1):
        return 0
    stock = offer.stock & (sheet.unclaimed if source.zone == Zone.ATTACHED else -1)
    while count < most and offer.left and odds:
        turns = open_turns(table, sheet, offer)
        could = _coverable(sheet, source, stock & ~sheet.reserved, turns) & ~offer.barred
        if not could:
            break
        row = _hardest(position, sheet, could)
        need = sheet.needs[row]
        turn = highest_bit(turns & turns_until(table.last_turn if source.attaches else need.by))
        need.odds *= odds * commit(table, position, sheet, offer, source, turn)
        cards = stock & need.cards & ~sheet.reserved
        sheet.reserved |= cards & -cards if source.gift != Gift.SWITCH else 0
        sheet.uncovered &= ~(1 << row)
        if need.covered:  # Its copy in the hand is free for something else.
            sheet.spare |= need.card
        need.covered, need.attaches, need.chores = True, False, offer.chores
        need.by, need.ready = min(need.by, turn), max(need.ready, lowest_bit(turns))
        by_supporter = takes_the_supporter(table, offer)
        need.supporter_turn = turn if by_supporter else max(need.supporter_turn, offer.after_turn)
        if source.attaches:
            sheet.first_attachment = min(sheet.first_attachment, turn)
        offer.left, count, odds = offer.left - 1, count + 1, 1.0
        could &= sheet.uncovered if not offer.left else 0
        while could:
            other = sheet.needs[lowest_bit(could)]
            could &= could - 1
            other.stand_ins |= need.cards if other.by <= need.by else 0
    return count


@helper
def _coverable(sheet: Sheet, source: Source, stock: Cards, turns: TurnBits) -> int:
    """A bit for each need that a source could cover from some cards, on some turns."""
    could = 0
    rows = (1 << sheet.need_count) - 1 if source.attaches else sheet.uncovered
    while rows and turns:
        row = lowest_bit(rows)
        rows &= rows - 1
        need = sheet.needs[row]
        if source.gift == Gift.SWITCH:
            fits = need.role == Role.SWITCH and not need.attaches
        elif source.attaches:
            fits = need.role == Role.ENERGY and (need.attaches or not need.covered)
            fits &= stock & need.cards != 0
        else:
            fits = not need.attaches and turns & turns_until(need.by) != 0
            fits &= stock & need.cards != 0
        if source.evolves:  # That is no use with Rare Candy, and sets off no Ability.
            fits &= need.partner == NONE and not need.held and not need.card & sheet.committed
        could |= fits << row
    return could


@helper
def _hardest(position: Position, sheet: Sheet, rows: int) -> int:
    """Of some needs, the one that is due soonest, and then has the fewest outs."""
    hardest, lowest = NONE, NEVER * NEVER
    while rows:
        row = lowest_bit(rows)
        rows &= rows - 1
        need = sheet.needs[row]
        ease = bit_count(position.deck & (need.cards | need.finders))
        ease += 64 * need.by + 512 * need.covered
        if ease < lowest:
            hardest, lowest = row, ease
    return hardest


@helper
def cover_through_other_cards(
    table: Table, guide: Guide, plan: PlanRow, position: Position, sheet: Sheet
) -> None:
    """Have the searches that are left over get other searches, which then cover what they can."""
    row, relays = 0, 0
    while row < sheet.supply.offer_count and sheet.uncovered and relays < _MOST_RELAYS:
        offer = sheet.offers[row]
        source = guide.sources[offer.source]
        link = 0
        if offer.left and offer.stock & source.links and not offer.peeks:
            link = _best_link(table, guide, position, sheet, offer, offer.stock & source.links)
        if not link:
            row += 1
            continue
        turns, first = open_turns(table, sheet, offer), sheet.supply.offer_count
        sheet.reserved |= link
        add_offers(table, guide, position, sheet, link, ZERO)
        offer.left, relays = offer.left - 1, relays + 1
        if first == sheet.supply.offer_count:
            continue
        due = sheet.needs[_hardest(position, sheet, sheet.uncovered)].by
        turn = highest_bit(turns & turns_until(due) or turns & -turns)
        odds = offer.odds * commit(table, position, sheet, offer, source, turn)
        by_supporter = takes_the_supporter(table, offer)
        for place in range(first, sheet.supply.offer_count):
            further = sheet.offers[place]
            further.turns &= turns_from(turn if by_supporter else lowest_bit(turns))
            further.odds, further.chores = further.odds * odds, further.chores + offer.chores
            further.barred = offer.barred
            further.after_turn = turn if by_supporter else offer.after_turn
            if guide.sources[further.source].gift == Gift.ATTACHMENT:
                _attach_from_the_hand(table, guide, plan, position, sheet, further)
            elif not further.peeks:
                cover(table, guide, plan, position, sheet, further, further.left)


@helper
def _attach_from_the_hand(
    table: Table, guide: Guide, plan: PlanRow, position: Position, sheet: Sheet, offer: Offer
) -> None:
    """Give an offer's attachments to the needs that have none."""
    source, turns = guide.sources[offer.source], open_turns(table, sheet, offer)
    odds = (
        suits_the_leader(table, plan, position, sheet, offer, source)
        or NOT_YET * sheet.supply.movers
    )
    for row in range(sheet.need_count if odds and turns else 0):
        need = sheet.needs[row]
        if need.attaches and offer.left and need.cards & source.cards:
            need.by, need.attaches, offer.left = highest_bit(turns), False, offer.left - 1
            need.odds *= odds * offer.odds * commit(table, position, sheet, offer, source, need.by)
            need.covered, need.chores = need.card & position.hand != 0, offer.chores
            need.ready = NEVER
            sheet.uncovered &= ~(need.covered << row)


@helper
def _best_link(
    table: Table, guide: Guide, position: Position, sheet: Sheet, offer: Offer, cards: Cards
) -> Cards:
    """The card that leads most directly to the most needs that are not covered, or 0."""
    turns = open_turns(table, sheet, offer)
    cards &= ~sheet.reserved & ~sheet.supply.offered
    free = turns & ~sheet.supporter_turns != 0 and not takes_the_supporter(table, offer)
    cards &= -1 if free else ~table.supporters
    links, rows = 0, sheet.uncovered & ~offer.barred
    while rows:
        need = sheet.needs[lowest_bit(rows)]
        rows &= rows - 1
        if not turns & turns_until(need.by):
            continue
        own = _links_to(position, need, cards, free)
        if need.attaches:
            want = guide.attacher
            own = cards & want.cards & (need.getters | need.recoverers) or cards & want.cards
            own = own or cards & (want.finders | (want.relays if free else 0))
        links = links & own or links or own
    links = links & ~table.evolutions or links
    links = links & ~table.supporters or links
    links = links & ~table.hints.payers or links
    return links & -links


@helper
def _links_to(position: Position, need: Need, cards: Cards, supporter_is_free: bool) -> Cards:
    if not need.cards & position.deck:
        return cards & need.recoverers
    return (
        cards & need.getters
        or cards & need.finders
        or (cards & need.relays if supporter_is_free else 0)
    )
