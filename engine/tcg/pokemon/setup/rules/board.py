"""What the cards in play allow: the size of the Bench, evolving, retreating and attacking."""

from .....bits import bit_count, lowest_bit
from .....jit import helper, routine
from ....records import Cards
from ...effects.vocabulary import Rule, Which
from .position import Position, held_by, holders_of, in_play
from .table import BENCH_SIZE, COLORLESS, NO_RETREAT, AttackRow, Table, TraitRow, Types


@helper
def traits_of(table: Table, rule: Rule) -> range:
    """The rows of `table.traits` that have this rule."""
    return range(table.first_trait[rule.value], table.first_trait[rule.value + 1])


@helper
def silenced(table: Table, position: Position) -> Cards:
    """The cards whose effects and traits another card in play has switched off."""
    cards = 0
    for row in traits_of(table, Rule.SILENCES):
        trait = table.traits[row]
        if trait.owners & (position.active if trait.active_only else in_play(position)):
            cards |= trait.cards & ~trait.owners
    return cards


@routine
def covered(table: Table, position: Position, trait: TraitRow) -> Cards:
    """The Pokémon in play that a trait applies to now."""
    owners = trait.owners & (position.active if trait.active_only else in_play(position))
    if not owners or not trait.turns >> position.turn & 1:
        return 0
    owners &= ~silenced(table, position)
    if trait.which == Which.SELF:
        return trait.pokemon & holders_of(position, owners)
    return trait.pokemon & position.pokemon if owners else 0


@helper
def bench_room(table: Table, position: Position) -> int:
    """How many more Pokémon fit on the Bench. It is negative if there are too many."""
    size = BENCH_SIZE
    for row in traits_of(table, Rule.WIDENS_BENCH):
        if covered(table, position, table.traits[row]):
            size = table.traits[row].amount
    return 1 + size - bit_count(position.pokemon)


@helper
def settled_in(position: Position) -> Cards:
    """The Pokémon that have been in play long enough to evolve in the usual way."""
    return position.pokemon & ~position.fresh if position.turn > 1 else 0


@helper
def ready_for(table: Table, position: Position, card: int) -> Cards:
    """The Pokémon that may evolve into this card now, without Rare Candy."""
    ready = settled_in(position)
    for row in traits_of(table, Rule.EVOLVES_AT_ONCE):
        if table.traits[row].cards >> card & 1:
            ready |= covered(table, position, table.traits[row])
    return ready & table.cards[card].parents


@routine
def units_of(table: Table, position: Position, energies: Cards, types: Types) -> int:
    """How many units some attached Energy cards provide that can pay for any of these types."""
    total = 0
    while energies:
        card = lowest_bit(energies)
        energies &= energies - 1
        holder = 1 << position.holder[card]
        units, provided = table.cards[card].units, table.cards[card].types
        for row in traits_of(table, Rule.PROVIDES):
            trait = table.traits[row]
            if trait.owners >> card & 1 and trait.pokemon & holder:
                others = position.attached & table.special_energies & ~(1 << card)
                if not (trait.alone and held_by(position, others, holder)):
                    units, provided = trait.amount, trait.types
        for row in traits_of(table, Rule.DOUBLES):
            trait = table.traits[row]
            if trait.cards >> card & 1 and covered(table, position, trait) & holder:
                units = 2
        total += units if provided & types else 0
    return total


@helper
def energy_on(table: Table, position: Position, pokemon: Cards) -> Cards:
    """The Energy cards attached to some Pokémon."""
    return held_by(position, position.attached & table.energies, pokemon)


@helper
def retreat_cost(table: Table, position: Position) -> int:
    """The Active Pokémon's Retreat Cost, or `NO_RETREAT`."""
    cost = table.cards[lowest_bit(position.active)].retreat
    if cost == NO_RETREAT:
        return cost
    for row in traits_of(table, Rule.RETREATS_FOR_LESS):
        if covered(table, position, table.traits[row]) & position.active:
            cost -= table.traits[row].amount
    return max(cost, 0)


@helper
def retreat_shortfall(table: Table, position: Position) -> int:
    """How many more units of Energy the Active Pokémon needs before it can retreat."""
    cost = retreat_cost(table, position)
    if energies := energy_on(table, position, position.active) if cost else 0:
        cost -= units_of(table, position, energies, COLORLESS)
    return max(cost, 0)


@helper
def can_use_attack(table: Table, position: Position, attack: AttackRow) -> bool:
    """Whether the Active Pokémon has this attack, may use it, and has the Energy for it.

    By Hall's marriage theorem, a cost can be paid if every set of its types has as many units that
    pay for one of them as it has symbols. A discount counts as units of the types that it removes.
    """
    if not attack.owners & position.active:
        return False
    for row in traits_of(table, Rule.ATTACKS_ONLY_WITH):
        trait = table.traits[row]
        too_few = bit_count(position.pokemon & trait.cards) < trait.amount
        if too_few and covered(table, position, trait) & position.active:
            return False
    energies, types = energy_on(table, position, position.active), attack.types
    while types:
        units = units_of(table, position, energies, types)
        for row in traits_of(table, Rule.ATTACKS_FOR_LESS):
            trait = table.traits[row]
            if trait.types & types and covered(table, position, trait) & position.active:
                units += trait.amount
        if units < symbols_of(attack, types):
            return False
        types = (types - 1) & attack.types  # the next smaller subset
    return True


@helper
def symbols_of(attack: AttackRow, types: Types) -> int:
    """How many symbols of these types an attack's cost has."""
    total = 0
    while types:
        total += attack.symbols[lowest_bit(types)]
        types &= types - 1
    return total
