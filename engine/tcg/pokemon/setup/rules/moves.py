"""The moves that a position allows. Of several that come to the same thing, one is listed."""

from .....bits import bit_count, highest_bit, lowest_bit
from .....jit import helper, kernel, routine
from ....records import Cards
from ...effects.vocabulary import Action, Trigger, Zone
from .board import bench_room, energy_on, ready_for, retreat_shortfall, settled_in
from .position import NONE, Moves, Phase, Position, Verb, add_move, holders_of, in_play
from .steps import (
    can_use,
    choices_of,
    current_step,
    drawable,
    needs_target,
    open_holders,
    targets_of,
)
from .table import Table


@kernel
def list_moves(table: Table, position: Position, allowed: Cards, moves: Moves) -> None:
    """Fill `moves`. Only cards in `allowed` are played, and ending the last turn is not a move."""
    moves.count = 0
    phase, benched = position.phase, position.pokemon & ~position.active
    if phase == Phase.PLAYING:
        _list_plays(table, position, allowed, moves)
        _list_uses(table, position, allowed, moves)
        may_retreat = table.active_matters and benched and not position.retreated
        if may_retreat and not retreat_shortfall(table, position):
            _on_each(table, position, moves, Verb.RETREAT, NONE, benched)
        if position.turn < table.last_turn:
            add_move(moves, Verb.END, NONE, NONE, NONE)
    elif phase == Phase.CHOOSING:
        _list_choices(table, position, moves)
    elif phase == Phase.STARTING:
        _one_of_each(table, moves, Verb.START, position.hand & table.starters)
    elif phase == Phase.RETREATING:
        _one_of_each(table, moves, Verb.PAY, energy_on(table, position, position.last))
    elif phase in (Phase.PROMOTING, Phase.TRIMMING):
        _on_each(table, position, moves, Verb.PICK, NONE, benched)
    elif phase == Phase.DRAWING:
        _one_of_each(table, moves, Verb.DRAW, drawable(table, position))
    elif phase == Phase.FLIPPING:
        add_move(moves, Verb.HEADS, NONE, NONE, NONE)
        add_move(moves, Verb.TAILS, NONE, NONE, NONE)


@helper
def _list_plays(table: Table, position: Position, allowed: Cards, moves: Moves) -> None:
    cards = position.hand & allowed & ~position.spent
    if cards & table.basics and bench_room(table, position) <= 0:
        cards &= ~table.basics
    while cards:
        card = lowest_bit(cards)
        bit, facts = 1 << card, table.cards[card]
        cards &= ~facts.alike
        if bit & table.basics:
            add_move(moves, Verb.BENCH, card, NONE, NONE)
        elif bit & table.evolutions:
            _on_each(table, position, moves, Verb.EVOLVE, card, ready_for(table, position, card))
            if position.hand & table.candies:
                basics = settled_in(position) & facts.grandparents
                _on_each(table, position, moves, Verb.CANDY, card, basics)
        elif bit & (table.energies | table.tools):
            holders = open_holders(table, position, card)
            if not (table.holders_matter or facts.effects):
                holders &= -holders
            _on_each(table, position, moves, Verb.ATTACH, card, holders)
        elif bit & table.stadiums:
            if not position.stadium & facts.namesakes:
                add_move(moves, Verb.PLAY, card, NONE, NONE)
        else:
            effects = facts.effects
            while effects:
                row = lowest_bit(effects)
                effects &= effects - 1
                effect = table.effects[row]
                if effect.trigger == Trigger.PLAY and can_use(table, position, effect, card):
                    add_move(moves, Verb.PLAY, card, NONE, row)


@helper
def _list_uses(table: Table, position: Position, allowed: Cards, moves: Moves) -> None:
    cards = in_play(position) & allowed & ~position.used
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        effects = table.cards[card].effects
        while effects:
            row = lowest_bit(effects)
            effects &= effects - 1
            effect = table.effects[row]
            on_arriving = effect.trigger == Trigger.BENCH or effect.trigger == Trigger.EVOLVE
            in_time = position.offer >> card & 1 != 0 if on_arriving else repeats(effect.trigger)
            if in_time and can_use(table, position, effect, card):
                add_move(moves, Verb.USE, card, NONE, row)


@helper
def repeats(trigger: int) -> bool:
    """Whether an effect with this trigger can be used on any turn that its card is in play."""
    return trigger == Trigger.TURN or trigger == Trigger.OFTEN or trigger == Trigger.GAME


@helper
def _list_choices(table: Table, position: Position, moves: Moves) -> None:
    step = current_step(table, position)
    cards = choices_of(table, position, step, position.source)
    if step.action != Action.TAKE:
        _on_each(table, position, moves, Verb.PICK, NONE, cards)
        return
    while cards:
        same = cards & table.cards[lowest_bit(cards)].alike
        if step.source == Zone.ATTACHED:
            same = cards & -cards
        cards &= ~same
        # The count of prizes relies on the deck giving its last copy, and the prizes their first.
        card = highest_bit(same) if step.source == Zone.DECK else lowest_bit(same)
        if not needs_target(step):
            add_move(moves, Verb.TAKE, card, NONE, NONE)
            continue
        targets = targets_of(table, position, step, position.source, card)
        if step.to == Zone.ATTACHED and not table.holders_matter:
            targets &= -targets
        _on_each(table, position, moves, Verb.TAKE, card, targets)
    if position.owed <= 0:
        add_move(moves, Verb.STOP, NONE, NONE, NONE)


@helper
def _one_of_each(table: Table, moves: Moves, verb: int, cards: Cards) -> None:
    while cards:
        card = lowest_bit(cards)
        cards &= ~table.cards[card].alike
        add_move(moves, verb, card, NONE, NONE)


@routine
def _on_each(
    table: Table, position: Position, moves: Moves, verb: int, card: int, targets: Cards
) -> None:
    """List a move for each of some Pokémon, but not for two that are interchangeable."""
    unique = position.active if table.active_matters else 0
    if table.holders_matter and bit_count(targets) > 1:
        unique |= holders_of(position, position.attached)
    while targets:
        target = lowest_bit(targets)
        bit = 1 << target
        twins = table.cards[target].alike & ~unique
        twins &= position.fresh if bit & position.fresh else ~position.fresh
        twins &= position.used if bit & position.used else ~position.used
        targets &= ~(bit if bit & unique else twins)
        add_move(moves, verb, card, target, NONE)
