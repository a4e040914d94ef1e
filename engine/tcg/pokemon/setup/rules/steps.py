"""What a step of an effect can reach, and whether an effect can be used at all."""

from .....bits import bit_count, lowest_bit
from .....jit import helper, routine
from ....records import Cards
from ...effects.vocabulary import Action, Spread, Trigger, Which, Zone
from .board import bench_room, energy_on, ready_for, silenced
from .position import NONE, Position, held_by, holders_of, in_layer
from .table import EffectRow, StepRow, Table


@helper
def current_step(table: Table, position: Position) -> StepRow:
    """The step that is under way."""
    return table.effects[position.effect].steps[position.step]


@helper
def pokemon_meant(position: Position, which: int, source: int) -> Cards:
    """The Pokémon that the text of the card `source` means by a `Which`."""
    if which == Which.SELF:
        return holders_of(position, 1 << source)
    if which == Which.ACTIVE:
        return position.active
    if which == Which.BENCHED:
        return position.pokemon & ~position.active
    return position.last if which == Which.LAST else position.pokemon


@helper
def drawable(table: Table, position: Position) -> Cards:
    """The cards that the next draw may be, all equally likely."""
    from_under = (
        position.effect != NONE and current_step(table, position).action == Action.LOOK_UNDER
    )
    if not from_under and position.deck & ~position.bottom:
        return position.top or position.deck & ~position.bottom
    for count in range(position.layers):
        cards = in_layer(position, position.layers - 1 - count if from_under else count)
        if cards:
            return cards
    return position.deck & ~(position.top | position.second) or position.second or position.top


@helper
def open_holders(table: Table, position: Position, card: int) -> Cards:
    """The Pokémon that a card can be attached to. Each holds one Tool at most."""
    holders = position.pokemon & table.cards[card].holders
    if table.tools >> card & 1:
        holders &= ~holders_of(position, position.attached & table.tools)
    return holders


@routine
def targets_of(table: Table, position: Position, step: StepRow, source: int, card: int) -> Cards:
    """The Pokémon that a step may attach a card to, or evolve into it."""
    targets = pokemon_meant(position, step.which, source) & step.pokemon
    if step.to == Zone.EVOLVED:
        parents = table.cards[card].parents if step.at_once else ready_for(table, position, card)
        return targets & parents
    targets &= open_holders(table, position, card) & ~holders_of(position, 1 << card)
    if step.spread == Spread.ONE_EACH:
        targets &= ~position.served
    elif step.spread == Spread.ALL_ON_ONE and position.served:
        targets &= position.served
    at_risk = targets if step.damage else 0
    while at_risk:
        pokemon = lowest_bit(at_risk)
        at_risk &= at_risk - 1
        # Damage is not followed, so each such Energy already on it is taken to have done some.
        earlier = bit_count(energy_on(table, position, 1 << pokemon) & step.cards)
        if step.damage * (earlier + 1) >= table.cards[pokemon].hp:
            targets &= ~(1 << pokemon)
    return targets


@helper
def needs_target(step: StepRow) -> bool:
    """Whether a step puts the cards that it takes onto a Pokémon."""
    return step.to == Zone.ATTACHED or step.to == Zone.EVOLVED


@helper
def cards_at(position: Position, zone: int) -> Cards:
    """The cards in a zone that steps take from."""
    if zone == Zone.DECK:
        return position.deck
    if zone == Zone.HAND:
        return position.hand
    if zone == Zone.LOOKED:
        return position.looked
    if zone == Zone.DISCARD:
        return position.discard
    return position.prizes if zone == Zone.PRIZES else position.attached


@routine
def choices_of(table: Table, position: Position, step: StepRow, source: int) -> Cards:
    """The cards that a step can take, or the Pokémon that it can switch in or remove."""
    if step.action != Action.TAKE:
        pokemon = pokemon_meant(position, step.which, source) & step.pokemon
        return pokemon & ~position.active if step.action == Action.SWITCH else pokemon
    if step.to == Zone.BENCH and bench_room(table, position) <= 0:
        return 0
    cards = cards_at(position, step.source) & step.cards & ~position.barred & ~(1 << source)
    if step.source == Zone.ATTACHED:
        cards = held_by(position, cards, pokemon_meant(position, step.giver, source))
    untested = cards if needs_target(step) else 0
    while untested:
        card = lowest_bit(untested)
        same = 1 << card if step.source == Zone.ATTACHED else table.cards[card].alike
        untested &= ~same
        if not targets_of(table, position, step, source, card):
            cards &= ~same
    return cards


@routine
def can_use(table: Table, position: Position, effect: EffectRow, card: int) -> bool:
    """Whether a card's effect has its conditions met, its cost at hand and something to do."""
    bit = 1 << card
    if not effect.turns >> position.turn & 1 or bit & position.used:
        return False
    if effect.trigger == Trigger.GAME and position.used_once_a_game:
        return False
    if effect.removes and position.pokemon == position.active:
        return False  # That would lose the game.
    if effect.empty_hand and position.hand & ~bit:
        return False
    if effect.after != -1 and not effect.after & position.supporter:
        return False
    if effect.needs_which == Which.ALL:
        if position.pokemon & ~effect.needs:
            return False
    elif not pokemon_meant(position, effect.needs_which, card) & effect.needs:
        return False
    if effect.trigger != Trigger.PLAY and not bit & table.stadiums:
        own = 0 if bit & silenced(table, position) else holders_of(position, bit) & effect.holder
        if not own & pokemon_meant(position, effect.spot, card):
            return False
    return _does_something(table, position, effect, card)


@helper
def _does_something(table: Table, position: Position, effect: EffectRow, card: int) -> bool:
    """Whether the cost can be paid, and the step after it would change anything."""
    step, hand_size = effect.steps[0], bit_count(position.hand & ~(1 << card))
    if is_cost(step):
        if bit_count(choices_of(table, position, step, card)) < step.least:
            return False
        if effect.step_count == 1 or step.to == Zone.ATTACHED:
            return True
        hand_size -= step.count if step.source == Zone.HAND else 0
        step = effect.steps[1]
    if step.action == Action.TAKE and step.source == Zone.DECK:
        # A search may be played even if the player knows that it will find nothing.
        return position.deck != 0 and (step.to != Zone.BENCH or bench_room(table, position) > 0)
    if step.action == Action.TAKE and step.source == Zone.PRIZES:
        return True
    if step.action in (Action.TAKE, Action.SWITCH, Action.REMOVE):
        return choices_of(table, position, step, card) != 0
    if step.action == Action.SWEEP and step.to != Zone.DISCARD:
        return position.deck != 0 or hand_size > 0
    return position.deck != 0 and (step.action != Action.FILL or hand_size < step.count)


@helper
def is_cost(step: StepRow) -> bool:
    """Whether a step, as the first of its effect, is a cost that has to be paid in full."""
    own_cards = step.source == Zone.HAND or step.source == Zone.ATTACHED
    return step.action == Action.TAKE and own_cards and step.least > 0
