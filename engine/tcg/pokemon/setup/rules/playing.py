"""What each move does to a position."""

from .....bits import bit_count, lowest_bit
from .....jit import helper, kernel, routine
from ....records import ZERO, Cards
from ...effects.vocabulary import Action, Trigger, When, Zone
from .board import bench_room, energy_on, retreat_cost, units_of
from .position import NONE, Move, Phase, Position, Verb, held_by
from .steps import can_use, cards_at, choices_of, current_step
from .table import COLORLESS, StepRow, Table


@kernel
def set_up(table: Table, position: Position, hand: Cards) -> None:
    """Make a blank position the one with this opening hand, before the prizes are set aside."""
    position.hand, position.deck = hand, table.everything & ~hand
    position.phase, position.effect, position.source = Phase.STARTING, NONE, NONE


@kernel
def set_aside(position: Position, prizes: Cards) -> None:
    """Move some cards from the deck to the prizes."""
    position.deck &= ~prizes
    position.prizes = prizes


@kernel
def make_move(table: Table, position: Position, move: Move) -> None:
    """Make a move, and whatever follows from it, up to the next choice or turn of chance."""
    verb = move.verb
    position.offer = 0
    if verb == Verb.DRAW:
        _draw(table, position, 1 << move.card)
    elif verb == Verb.TAKE:
        _take(table, position, current_step(table, position), move)
    elif verb == Verb.PICK:
        _pick(table, position, 1 << move.target)
    elif verb in (Verb.STOP, Verb.HEADS, Verb.TAILS):
        position.left = 0
        position.outcome += verb == Verb.HEADS
    elif verb == Verb.RETREAT:
        position.phase, position.left = Phase.RETREATING, retreat_cost(table, position)
        position.last, position.active, position.retreated = position.active, 1 << move.target, True
    elif verb == Verb.PAY:
        position.left -= units_of(table, position, 1 << move.card, COLORLESS)
        _send(table, position, 1 << move.card, Zone.DISCARD.value)
    elif verb in (Verb.START, Verb.END):
        if verb == Verb.START:
            _put_on_bench(position, 1 << move.card)
            position.active = position.pokemon
        end_turn(table, position)
        return
    else:
        _play(table, position, move)
    _carry_on(table, position)


@helper
def _play(table: Table, position: Position, move: Move) -> None:
    """Play a card from the hand, or use one in play."""
    verb, card, effect = move.verb, ZERO + move.card, ZERO + move.effect
    bit = 1 << card
    if verb == Verb.BENCH:
        _put_on_bench(position, bit)
        position.offer = bit if table.cards[card].effects else 0
    elif verb in (Verb.EVOLVE, Verb.CANDY):
        if verb == Verb.CANDY:
            candies = position.hand & table.candies
            _send(table, position, candies & -candies, Zone.DISCARD.value)
        _evolve(position, card, move.target)
        position.offer = bit if table.cards[card].effects else 0
    elif verb == Verb.ATTACH:
        _attach(position, card, move.target)
        position.spent |= table.energies if bit & table.energies else 0
        effect = _effect_on_attaching(table, position, card)
    elif verb == Verb.PLAY and bit & table.stadiums:
        _send(table, position, position.stadium, Zone.DISCARD.value)
        _lift(position, bit)
        position.stadium = bit
        position.spent |= table.stadiums
    elif verb == Verb.PLAY:
        _send(table, position, bit, Zone.DISCARD.value)
        position.spent |= table.supporters if bit & table.supporters else 0
        position.supporter |= bit & table.remembered
    elif table.effects[effect].trigger == Trigger.GAME:
        position.used_once_a_game = True
    elif bit & table.one_a_turn and table.effects[effect].trigger != Trigger.OFTEN:
        position.used |= table.cards[card].namesakes
    elif table.effects[effect].trigger == Trigger.TURN:
        position.used |= bit
    if effect != NONE:
        position.effect, position.source, position.step = effect, card, -1


@helper
def _effect_on_attaching(table: Table, position: Position, card: int) -> int:
    effects = table.cards[card].effects
    while effects:
        row = lowest_bit(effects)
        effects &= effects - 1
        effect = table.effects[row]
        if effect.trigger == Trigger.ATTACH and can_use(table, position, effect, card):
            return row
    return NONE


@helper
def _draw(table: Table, position: Position, bit: Cards) -> None:
    position.left -= 1
    _lift(position, bit)
    looking = position.effect != NONE and current_step(table, position).action in (
        Action.LOOK,
        Action.LOOK_UNDER,
    )
    position.looked |= bit if looking else 0
    position.hand |= 0 if looking else bit


@helper
def _take(table: Table, position: Position, step: StepRow, move: Move) -> None:
    bit = 1 << move.card
    position.left -= 1
    position.owed = max(position.owed - 1, 0)
    position.outcome += step.when == When.ALWAYS
    position.barred |= table.cards[move.card].namesakes if step.different else bit
    if step.to == Zone.BENCH:
        _put_on_bench(position, bit)
    elif step.to == Zone.ATTACHED:
        _attach(position, move.card, move.target)
        position.last = 1 << move.target
        position.served |= position.last
    elif step.to == Zone.EVOLVED:
        _evolve(position, move.card, move.target)
        position.last = bit
    else:
        _send(table, position, bit, step.to)


@helper
def _pick(table: Table, position: Position, pokemon: Cards) -> None:
    position.left = 0
    if position.phase == Phase.PROMOTING:
        position.active = pokemon
        return
    to = rest_to = Zone.DISCARD.value
    if position.phase == Phase.CHOOSING:
        step = current_step(table, position)
        if step.action == Action.SWITCH:
            position.last, position.active = position.active, pokemon
            return
        to, rest_to = step.to, step.rest_to
    if not pokemon & table.one_a_turn:
        position.used &= ~pokemon  # If it comes back, it is a new Pokémon.
    _send(table, position, held_by(position, position.attached, pokemon), rest_to)
    _send(table, position, pokemon | held_by(position, position.under, pokemon), to)


@helper
def _carry_on(table: Table, position: Position) -> None:
    """Go through each step of the effect that is finished, or that needs no choice and no luck."""
    ends_turn = False
    while position.effect != NONE:
        effect = table.effects[position.effect]
        if position.left > 0 and _is_waiting(table, position):
            return
        position.step += 1
        position.left = position.owed = position.served = 0
        if position.step == effect.step_count:
            position.effect = position.source = NONE
            break
        step = effect.steps[position.step]
        if step.when == When.ALWAYS or (step.when == When.IF_SO) == (position.outcome > 0):
            ends_turn |= step.action == Action.END_TURN
            _begin(table, position, step)
    still_owes = position.phase == Phase.RETREATING and position.left > 0
    if still_owes and energy_on(table, position, position.last):
        return
    position.step = position.left = position.outcome = position.barred = position.last = 0
    if not position.pokemon:
        position.phase = Phase.LOST
    elif not position.active:
        position.phase = Phase.PROMOTING
    elif bench_room(table, position) < 0:
        position.phase = Phase.TRIMMING
    elif ends_turn:
        end_turn(table, position)
    else:
        position.phase = Phase.PLAYING


@helper
def _is_waiting(table: Table, position: Position) -> bool:
    if position.phase == Phase.CHOOSING:
        return choices_of(table, position, current_step(table, position), position.source) != 0
    return position.phase == Phase.FLIPPING or position.deck != 0


@helper
def _begin(table: Table, position: Position, step: StepRow) -> None:
    action = step.action
    count = step.count * position.outcome if step.per_card else step.count
    if action in (Action.TAKE, Action.FLIP) and step.when == When.ALWAYS:
        position.outcome = 0
    if action in (Action.TAKE, Action.SWITCH, Action.REMOVE):
        position.phase, position.left, position.owed = Phase.CHOOSING, count, step.least
        if step.source == Zone.DECK:
            _shuffle(position)
    elif action == Action.SWEEP:
        _send(table, position, cards_at(position, step.source), step.to)
    elif action == Action.FLIP:
        position.phase, position.left = Phase.FLIPPING, 1
    elif action != Action.END_TURN:
        held = bit_count(position.hand) if action == Action.FILL else 0
        position.phase, position.left = Phase.DRAWING, max(count - held, 0)


@helper
def end_turn(table: Table, position: Position) -> None:
    """End the turn, and begin the next with its draw unless this was the last."""
    if position.turn == table.last_turn:
        position.phase = Phase.OVER
        return
    _send(table, position, position.attached & table.fleeting, Zone.DISCARD.value)
    position.turn += 1
    position.fresh = position.used = position.spent = position.supporter = 0
    position.retreated = False
    position.phase, position.left = Phase.DRAWING if position.deck else Phase.LOST, 1


@helper
def _put_on_bench(position: Position, bit: Cards) -> None:
    _lift(position, bit)
    position.pokemon |= bit
    position.fresh |= bit


@helper
def _attach(position: Position, card: int, target: int) -> None:
    _lift(position, 1 << card)
    position.attached |= 1 << card
    position.holder[card] = target


@helper
def _evolve(position: Position, card: int, target: int) -> None:
    before = 1 << target
    held = before | held_by(position, position.attached | position.under, before)
    while held:
        position.holder[lowest_bit(held)] = card
        held &= held - 1
    _put_on_bench(position, 1 << card)
    position.pokemon &= ~before
    position.under |= before
    position.active = 1 << card if position.active == before else position.active


@routine
def _send(table: Table, position: Position, cards: Cards, zone: int) -> None:
    """Move cards from wherever they are to a zone that is out of play."""
    _lift(position, cards)
    position.pokemon &= ~cards
    position.active &= ~cards
    position.under &= ~cards
    position.stadium &= ~cards
    if zone == Zone.HAND:
        position.hand |= cards
    elif zone == Zone.DISCARD:
        position.discard |= cards & table.recoverable
    else:
        position.deck |= cards
        if zone == Zone.DECK:
            _shuffle(position)
        elif zone == Zone.BOTTOM:
            _put_under(position, cards)
        elif cards:
            position.top, position.second = cards, position.top


@helper
def _lift(position: Position, cards: Cards) -> None:
    """Take cards out of any zone that they can be played or taken from."""
    position.hand &= ~cards
    position.deck &= ~cards
    position.discard &= ~cards
    position.prizes &= ~cards
    position.looked &= ~cards
    position.attached &= ~cards
    position.bottom &= ~cards
    position.second &= ~cards
    if position.top & cards:
        position.top, position.second = position.second, 0


@helper
def _shuffle(position: Position) -> None:
    position.top = position.second = position.bottom = position.layers = 0


@helper
def _put_under(position: Position, cards: Cards) -> None:
    position.bottom |= cards
    position.layers += cards != 0
    while cards:
        position.layer[lowest_bit(cards)] = position.layers - 1
        cards &= cards - 1
