"""A quick test that rules a sure way out: the goal is not met even if every effect is free.

Each count here errs on the side of the player, so a position that has a sure way always passes.
"""

from .....bits import bit_count, lowest_bit
from .....jit import helper, routine
from ....records import Cards, Record
from ...effects.vocabulary import Spread, Trigger, Which, Zone
from ..rules.board import energy_on, retreat_shortfall, settled_in, symbols_of
from ..rules.moves import repeats
from ..rules.position import Position, in_play
from ..rules.table import COLORLESS, NO_RETREAT, AttackRow, EffectRow, PartRow, Table

_PLENTY = 99
_DEAREST = 3  # the most cards that a cost takes


class Reach(Record):
    """The most that the rest of the turn could bring."""

    cards: Cards  # those that could come to the hand, or straight into play
    placeable: Cards  # those, less the Evolutions that have nothing to evolve from
    effects: int  # a bit for each effect that could be used
    switches: bool  # whether one of them changes the Active Pokémon
    fetches: int  # how many cards they could bring in all, searches apart
    from_prizes: int  # how many of those could come from the prizes
    leaders: Cards  # the Pokémon that could end up Active as the goal asks


@routine
def within_reach(table: Table, position: Position, reach: Reach, narrower: Reach) -> bool:
    """Whether the goal might have a sure way. `reach` is left with all that could be had."""
    if not _passes(table, position, reach, table.supporters):
        return False
    supporters = reach.cards & table.supporters & table.hints.wanted & ~position.spent
    if not supporters or not supporters & ~table.cards[lowest_bit(supporters)].alike:
        return True
    while supporters:  # Only one of them can be played.
        one = table.cards[lowest_bit(supporters)].alike
        supporters &= ~one
        if _passes(table, position, narrower, one):
            return True
    return False


@routine
def _passes(table: Table, position: Position, reach: Reach, supporters: Cards) -> bool:
    _stretch(table, position, reach, table.supporters & ~supporters | position.spent)
    passes, reach.leaders = False, 0
    for row in range(table.way_count):
        way = table.ways[row]
        for place in range(way.part_count):
            if _most_of(table, position, reach, way.parts[place]) < way.parts[place].least:
                break
        else:
            passes = True
    return passes


@helper
def _stretch(table: Table, position: Position, reach: Reach, barred: Cards) -> None:
    """Fill `reach`, by using every effect that is at hand until none brings another."""
    reach.cards, reach.effects, reach.switches, reach.fetches = position.hand, 0, False, 0
    grew = True
    while grew:
        reach.placeable, grew = _placeable(table, position, reach.cards), False
        untried = table.hints.sure_effects & ~reach.effects
        while untried:
            row = lowest_bit(untried)
            untried &= untried - 1
            effect = table.effects[row]
            if not _users(position, effect, reach.placeable & ~barred):
                continue
            pokemon = position.pokemon | reach.placeable
            if not (effect.needs & pokemon and effect.holder & pokemon):
                continue
            if effect.trigger == Trigger.GAME and position.used_once_a_game:
                continue
            if effect.empty_hand and not _could_empty_the_hand(table, position, reach):
                continue
            more = effect.from_deck & position.deck
            more |= effect.from_elsewhere & (position.discard | position.prizes)
            if effect.picks_up:
                more |= in_play(position) | position.under
            grew |= more & ~reach.cards != 0
            reach.cards |= more
            reach.effects |= 1 << row
            reach.switches |= effect.switches
    effects, by_supporter, reach.from_prizes = reach.effects, 0, 0
    while effects:
        effect = table.effects[lowest_bit(effects)]
        effects &= effects - 1
        reach.from_prizes += effect.from_prizes * bit_count(effect.owners & reach.cards)
        uses = bit_count(_users(position, effect, position.hand))
        uses *= _PLENTY if effect.trigger == Trigger.OFTEN else 1
        if effect.owners & table.supporters:
            by_supporter = max(by_supporter, min(uses, 1) * effect.gain)
        else:
            reach.fetches += uses * effect.gain
    reach.fetches += by_supporter


@helper
def _users(position: Position, effect: EffectRow, playable: Cards) -> Cards:
    """The cards that could use an effect: those in play, and those of some that can be played."""
    ready = in_play(position) & ~position.used if repeats(effect.trigger) else position.offer
    return effect.owners & (ready | playable)


@helper
def _could_empty_the_hand(table: Table, position: Position, reach: Reach) -> bool:
    """Whether costs could take all the cards in the hand that cannot be played."""
    stuck = position.hand & (position.spent | ~table.playable)
    stuck |= position.hand & ~_placeable(table, position, position.hand | position.deck)
    extra = bit_count(position.hand & table.supporters & ~stuck) - 1
    payers = (reach.cards | in_play(position)) & table.hints.payers
    return bit_count(stuck) + max(extra, 0) <= _DEAREST * bit_count(payers)


@helper
def _placeable(table: Table, position: Position, cards: Cards) -> Cards:
    placeable, at_hand = cards & ~table.evolutions, cards | in_play(position)
    for _ in range(
        2 if at_hand & table.hints.hasty else 1
    ):  # A Stage 1 may be evolved again at once.
        evolutions = cards & ~placeable
        while evolutions:
            card = table.cards[lowest_bit(evolutions)]
            evolutions &= ~card.alike
            ready = settled_in(position) & (
                card.parents | (card.grandparents if cards & table.candies else 0)
            )
            if ready or (
                card.hasteners & at_hand and card.parents & (position.pokemon | placeable)
            ):
                placeable |= cards & card.alike
    return placeable


@helper
def _most_of(table: Table, position: Position, reach: Reach, part: PartRow) -> int:
    """The most cards that could count for a part of the goal."""
    board = in_play(position)
    cards = reach.cards & part.in_hand | (board | reach.placeable) & part.in_play
    most = bit_count(cards) - max(0, bit_count(cards & ~position.hand & ~board) - reach.fetches)
    prized = bit_count(cards & position.prizes & ~position.deck)
    most = min(most, bit_count(cards) - prized + reach.from_prizes)
    unattached = cards & table.energies & ~part.in_hand & ~board
    if unattached:
        attachments = _attachments(table, position, reach, table.everything, position.pokemon)
        most = min(most, bit_count(cards & ~unattached) + attachments)
    leaders = _candidates(table, position, reach, part.active) if part.active else 0
    attacks = part.attacks
    while attacks:
        leaders |= _attackers(table, position, reach, table.attacks[lowest_bit(attacks)])
        attacks &= attacks - 1
    reach.leaders |= leaders
    return most + (leaders != 0)


@routine
def _attachments(
    table: Table, position: Position, reach: Reach, holders: Cards, keepers: Cards
) -> int:
    """The most Energy cards that could be added to a Pokémon that is among the `holders`.

    Energy that is moved onto it has to come from a Pokémon other than the `keepers`.
    """
    direct, elsewhere, moves = int(not position.spent & table.energies), 0, 0
    effects = reach.effects & table.hints.attaching_effects
    while effects:
        effect = table.effects[lowest_bit(effects)]
        effects &= effects - 1
        at_hand = bit_count(_users(position, effect, position.hand))
        uses = min(bit_count(_users(position, effect, reach.placeable)), at_hand + reach.fetches)
        uses = min(uses, 1) if effect.owners & table.supporters else uses
        uses += _PLENTY if effect.trigger == Trigger.OFTEN else 0
        uses += bit_count(reach.cards & position.pokemon & effect.owners)  # picked up and replayed
        for place in range(effect.step_count):
            step = effect.steps[place]
            if step.to != Zone.ATTACHED:
                continue
            stock = reach.cards | (position.attached if step.source != Zone.HAND else 0)
            count = min(uses * step.count, bit_count(stock & step.cards & table.energies))
            own = step.which != Which.SELF or effect.owners & (holders | table.tools)
            if not (step.pokemon & holders and own):
                elsewhere += 0 if step.source == Zone.ATTACHED else count
            elif step.source == Zone.ATTACHED:
                moves += count
            elif step.spread == Spread.ONE_EACH and holders != table.everything:
                direct, elsewhere = direct + min(count, uses), elsewhere + count
            else:
                direct += count
    elsewhere += bit_count(energy_on(table, position, position.pokemon & ~keepers)) if moves else 0
    return direct + min(moves, elsewhere)


@helper
def _candidates(table: Table, position: Position, reach: Reach, targets: Cards) -> Cards:
    """The Pokémon, in play or not, that could end the turn Active as one of the targets."""
    pokemon = targets & (position.pokemon | reach.placeable & table.basics)
    evolutions = targets & reach.placeable & table.evolutions
    while evolutions:
        card = table.cards[lowest_bit(evolutions)]
        evolutions &= ~card.alike
        if card.hasteners & (reach.cards | in_play(position)):
            parent = table.cards[lowest_bit(card.parents)]
            quick = card.parents | (parent.parents if parent.hasteners else 0)
            pokemon |= quick & (position.pokemon | reach.placeable & table.basics)
            pokemon |= parent.parents & settled_in(position)
        roots = card.parents | (card.grandparents if reach.cards & table.candies else 0)
        pokemon |= settled_in(position) & roots
    if pokemon & ~position.active and not (
        reach.switches or _could_retreat(table, position, reach)
    ):
        pokemon &= position.active
    return pokemon


@helper
def _could_retreat(table: Table, position: Position, reach: Reach) -> bool:
    if position.retreated:
        return False
    if reach.placeable & table.hints.retreat_aids:
        return True
    evolutions = reach.placeable & table.evolutions
    while evolutions:  # Its Evolution may retreat for less.
        card = table.cards[lowest_bit(evolutions)]
        evolutions &= ~card.alike
        if (card.parents | card.grandparents) & position.active:
            return True
    shortfall = retreat_shortfall(table, position)
    if shortfall == 0 or shortfall > NO_RETREAT // 2:
        return shortfall == 0
    cards = _attachments(table, position, reach, position.active, position.active)
    stock = (reach.cards | position.attached) & table.energies
    return shortfall <= _units(table, position, reach, stock, cards)


@helper
def _units(table: Table, position: Position, reach: Reach, energies: Cards, count: int) -> int:
    """The most units that `count` of some Energy cards could provide."""
    doubled = (reach.placeable | position.pokemon) & table.hints.doublers
    count = min(count, bit_count(energies))
    strong = count if doubled else min(count, bit_count(energies & table.hints.strong_energies))
    return count + strong * (table.hints.most_units - 1)


@helper
def _attackers(table: Table, position: Position, reach: Reach, attack: AttackRow) -> Cards:
    """The Pokémon that could be Active with enough Energy, of the right types, for an attack."""
    discount = (
        table.hints.most_discount
        if (reach.placeable | in_play(position)) & table.hints.discounts
        else 0
    )
    pokemon, attackers = _candidates(table, position, reach, attack.owners), 0
    while pokemon:
        bit = pokemon & -pokemon
        if not bit & position.pokemon:  # Any copy will do, and one in the hand is best.
            copies = pokemon & table.cards[lowest_bit(bit)].alike & ~position.pokemon
            pokemon &= ~copies
            bit = copies & position.hand & -(copies & position.hand) or bit
        pokemon &= ~bit
        held = energy_on(table, position, bit)
        more = _attachments(table, position, reach, bit | attack.owners, bit)
        stock = (reach.cards | (position.attached if reach.effects else 0)) & table.energies & ~held
        in_hand = (position.hand | position.attached) & stock
        at_hand = bit & (position.pokemon | position.hand)
        lacking = int(not at_hand) + int(not (bit | position.hand) & attack.owners)
        if lacking > reach.fetches:
            continue
        types, enough = attack.types, True
        while types and enough:
            paying = table.energies if types & COLORLESS else _providing(table, types)
            count = min(more, bit_count(in_hand & paying) + reach.fetches - lacking)
            units = _units(table, position, reach, held & paying, bit_count(held))
            units += _units(table, position, reach, stock & paying, count)
            enough = units + discount >= symbols_of(attack, types)
            types = (types - 1) & attack.types
        attackers |= bit if enough else 0
    return attackers


@helper
def _providing(table: Table, types: int) -> Cards:
    cards = 0
    while types:
        cards |= table.hints.providers[lowest_bit(types)]
        types &= types - 1
    return cards
