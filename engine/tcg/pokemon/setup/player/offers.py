"""What the cards at hand offer: searches, attachments, cards seen and new hands."""

from .....bits import bit_count, lowest_bit
from .....jit import helper, routine
from ....records import ZERO, Cards
from ...effects.vocabulary import Trigger, Which, Zone
from ..rules.board import bench_room, ready_for, settled_in, silenced
from ..rules.moves import repeats
from ..rules.position import NONE, Phase, Position, holders_of, in_play
from ..rules.steps import cards_at
from ..rules.table import EffectRow, Table, TurnBits
from .guide import Gift, Guide, Source
from .sheet import MOST_OFFERS, Redraw, Sheet, Supply

_PROMISE = 0.8  # A draw that has yet to be played counts for this much of one under way.
NOT_YET = 0.4  # the odds given to an effect whose condition or stock the player has yet to arrange
_SHED = 3  # the cards that leave the hand with one that has a cost, as they do with Ultra Ball
_STAYS = 0.6  # the share of a hand that is taken to stay there before drawing to a size


@helper
def turns_from(turn: int) -> TurnBits:
    """This turn and every later one."""
    return -1 << turn


@helper
def turns_until(turn: int) -> TurnBits:
    """This turn and every earlier one."""
    return (2 << turn) - 1


@helper
def survey(table: Table, guide: Guide, position: Position, sheet: Sheet) -> None:
    """Fill `sheet.at_hand` and its offers."""
    supply = sheet.supply
    supply.offer_count = supply.offered = supply.attachers = 0
    supply.movers = False
    supply.now.odds = supply.later.odds = supply.now.count = supply.later.count = 0
    due = position.left if position.phase == Phase.DRAWING and position.effect == NONE else 0
    for turn in range(position.turn, table.last_turn + 2):
        supply.seen[turn] = due + turn - position.turn
    if position.effect != NONE:
        _add_effect_under_way(table, guide, position, sheet)
    known = position.top | (position.second if supply.seen[table.last_turn] >= 2 else 0)
    cards = (position.hand | known | in_play(position) & ~silenced(table, position)) & guide.givers
    add_offers(table, guide, position, sheet, cards, ZERO)
    sheet.at_hand = supply


@helper
def _add_effect_under_way(table: Table, guide: Guide, position: Position, sheet: Sheet) -> None:
    for row in range(guide.source_count):
        source = guide.sources[row]
        if source.effect != position.effect or source.step < position.step:
            continue
        current = source.step == position.step
        count = position.left if current else source.count
        if source.gift == Gift.DRAW or source.gift == Gift.REDRAW:
            count -= bit_count(position.hand) if source.fills and not current else 0
            _see(
                table,
                sheet.supply,
                position.turn,
                max(count, 0) * (1.0 if current else source.odds),
            )
            continue
        if source.gift == Gift.PEEK and position.looked and not current:
            count = table.effects[source.effect].steps[source.step].count
        odds = 1.0 if current else source.odds
        _offer(
            table,
            position,
            sheet,
            source,
            row,
            position.source,
            1 << position.turn,
            count,
            odds,
            True,
        )


@routine
def add_offers(
    table: Table, guide: Guide, position: Position, sheet: Sheet, cards: Cards, arriving: int
) -> None:
    """Count the effects of cards at hand, or of ones that a plan gets by the turn `arriving`."""
    for row in range(guide.source_count):
        source = guide.sources[row]
        owners = source.owners & cards
        if not owners:
            continue
        effect = table.effects[source.effect]
        if owners & (table.one_a_turn | (table.supporters if source.gift == Gift.REDRAW else 0)):
            owners = owners & in_play(position) or owners
            owners &= -owners
        elif owners & table.evolutions & position.hand and not arriving:
            owners &= ~_without_a_parent(table, position, owners & position.hand)
        while owners:
            card = lowest_bit(owners)
            owners &= owners - 1
            turns = turns_from(arriving) if arriving else _turns_open(table, position, effect, card)
            turns &= effect.turns
            if source.ends_turn and (source.gift != Gift.FETCH or guide.plans[0].leads):
                turns &= turns_until(table.last_turn - 1)
            odds = _odds_of(table, position, effect, source, card, sheet.coming if arriving else 0)
            if not turns or not odds:
                continue
            sheet.supply.offered |= 1 << card
            while turns:
                use = turns & -turns if effect.trigger == Trigger.TURN else turns
                turns &= ~use
                _add_use(table, position, sheet, source, row, card, use, odds)


@helper
def _without_a_parent(table: Table, position: Position, evolutions: Cards) -> Cards:
    """Those copies of an Evolution in the hand that would have no Pokémon of their own."""
    card = table.cards[lowest_bit(evolutions)]
    at_hand = position.pokemon | (position.hand if position.turn < table.last_turn else 0)
    for _ in range(bit_count((card.parents | card.grandparents) & at_hand)):
        evolutions &= evolutions - 1
    return evolutions


@helper
def _add_use(
    table: Table,
    position: Position,
    sheet: Sheet,
    source: Source,
    row: int,
    card: int,
    turns: TurnBits,
    odds: float,
) -> None:
    count = float(source.count)
    if source.fills and source.hand_goes == Zone.NOWHERE:
        count = max(0.0, count - _STAYS * bit_count(position.hand & ~(1 << card)))
    if source.gift == Gift.DRAW:
        _see(table, sheet.supply, lowest_bit(turns) + source.ends_turn, _PROMISE * odds * count)
    elif source.gift == Gift.REDRAW:
        if turns >> position.turn & 1:
            consider_redraw(table, sheet.supply.now, source, odds, count)
        if turns >> position.turn + 1 & 1:
            consider_redraw(table, sheet.supply.later, source, odds, count)
    else:
        often = table.effects[source.effect].trigger == Trigger.OFTEN
        _offer(
            table,
            position,
            sheet,
            source,
            row,
            card,
            turns,
            9 if often else source.count,
            odds,
            False,
        )


@helper
def consider_redraw(table: Table, best: Redraw, source: Source, odds: float, count: float) -> None:
    """Keep a redraw in `best` if it is better than the one there."""
    if odds * count > best.odds * best.count:
        best.odds, best.count, best.hand_goes = odds, count, source.hand_goes
        best.supporter = source.owners & table.supporters != 0


@helper
def _see(table: Table, supply: Supply, first_turn: int, cards: float) -> None:
    for turn in range(first_turn, table.last_turn + 1):
        supply.seen[turn] += cards


@helper
def _offer(
    table: Table,
    position: Position,
    sheet: Sheet,
    source: Source,
    row: int,
    card: int,
    turns: TurnBits,
    count: int,
    odds: float,
    begun: bool,
) -> None:
    if sheet.supply.offer_count == MOST_OFFERS:
        return
    offer = sheet.offers[sheet.supply.offer_count]
    sheet.supply.attachers |= source.attaches << sheet.supply.offer_count
    sheet.supply.movers |= source.attaches and source.zone == Zone.ATTACHED
    sheet.supply.offer_count += 1
    offer.chores, offer.after_turn, offer.barred = 2 if begun else 3, 0, 0
    offer.source, offer.card, offer.turns, offer.begun = row, card, turns, begun
    offer.count = offer.left = count
    offer.odds, offer.stock = odds, source.cards & cards_at(position, source.zone)
    offer.stock &= ~position.barred if begun else -1
    if source.needs_two_names and offer.stock and not (begun and position.barred):
        offer.stock &= -1 if offer.stock & ~table.cards[lowest_bit(offer.stock)].namesakes else 0
    offer.stock = -1 if source.gift == Gift.SWITCH else offer.stock
    offer.peeks = source.gift == Gift.PEEK and not (begun and position.looked)


@helper
def _turns_open(table: Table, position: Position, effect: EffectRow, card: int) -> TurnBits:
    """The turns on which a card in play or in the hand could use an effect."""
    bit, now, later = 1 << card, turns_from(position.turn), turns_from(position.turn + 1)
    if bit & in_play(position):
        if not repeats(effect.trigger):
            return 1 << position.turn if bit & position.offer else 0
        if effect.trigger == Trigger.GAME and position.used_once_a_game:
            return 0
        return later if bit & position.used else now
    if bit & table.evolutions:
        facts = table.cards[card]
        parents = facts.parents | (facts.grandparents if position.hand & table.candies else 0)
        if parents & settled_in(position) or ready_for(table, position, card):
            return now
        return later if parents & (position.pokemon | position.hand & table.basics) else 0
    if bit & table.basics and bench_room(table, position) <= 0:
        return 0
    return later if bit & (position.spent | position.used) else now


@helper
def _odds_of(
    table: Table, position: Position, effect: EffectRow, source: Source, card: int, coming: Cards
) -> float:
    """A rough chance that an effect's conditions will be met, and that its coin comes up."""
    odds, bit = source.odds, 1 << card
    in_sight = position.pokemon | position.hand & table.basics | coming
    if effect.needs_which == Which.ALL:
        odds *= not position.pokemon & ~effect.needs
    elif effect.needs_which == Which.ACTIVE and not effect.needs & position.active:
        odds *= NOT_YET if effect.needs & in_sight else 0
    elif not effect.needs & (position.pokemon | coming):
        odds *= _PROMISE if effect.needs & in_sight else 0
    if not effect.holder & (holders_of(position, bit) or in_sight):
        return 0.0
    if effect.spot == Which.ACTIVE and not position.active & (bit | table.cards[card].parents):
        odds *= NOT_YET
    if effect.empty_hand:
        odds *= _odds_of_emptying(table, position.hand & ~bit)
    if effect.after != -1 and not effect.after & (position.supporter | position.hand):
        return 0.0
    if bit_count(position.hand & ~bit & source.cost_cards) < source.cost:
        odds *= NOT_YET
    return odds


@helper
def _odds_of_emptying(table: Table, hand: Cards) -> float:
    """A rough chance of getting all of some cards out of the hand."""
    shed = _SHED * min(bit_count(hand & table.hints.payers), bit_count(hand) // _SHED)
    return float(NOT_YET ** (bit_count(hand) - shed) * (_PROMISE if shed else 1.0))
