"""A moment of a game, and the moves that lead from one to the next.

A move is one small step, such as playing a card, discarding one card of its cost, or taking one
card from the deck. A draw is a move too, made by chance. The deck has no order, so nothing that
chooses a move can see one.
"""

from enum import IntEnum, auto
from typing import Annotated

from .....bits import bit_count, lowest_bit
from .....jit import helper
from ....records import Byte, Cards, Record, Rows, constant
from .table import MOST_CARDS, Table

NONE = constant(-1)
"""In place of a card or an effect."""

MOST_MOVES = 1_400  # enough to put any card on any of nine Pokémon, and to sort such a list
_MIX = 0x2545F4914F6CDD1D


class Phase(IntEnum):
    """What a position is waiting for."""

    STARTING = 0  # the choice of the first Active Pokémon
    PLAYING = auto()  # any play
    CHOOSING = auto()  # a choice within an effect
    RETREATING = auto()  # the choice of an Energy to discard
    PROMOTING = auto()  # the choice of a new Active Pokémon
    TRIMMING = auto()  # the choice of a Pokémon to discard from a Bench that has shrunk
    DRAWING = auto()
    FLIPPING = auto()
    OVER = auto()  # Nothing: an effect has ended the last turn.
    LOST = auto()  # Nothing: there is no card to draw, or no Pokémon in play.


class Verb(IntEnum):
    """What a move does with its `card`, its `target` and its `effect`."""

    START = 0  # Put the card in the Active Spot.
    BENCH = auto()
    EVOLVE = auto()  # Evolve the target into the card.
    CANDY = auto()  # The same, with Rare Candy.
    ATTACH = auto()  # Attach the card to the target.
    PLAY = auto()  # Play a Stadium, or an Item or a Supporter for one of its effects.
    USE = auto()  # Use an effect of a card in play.
    RETREAT = auto()  # The target becomes Active.
    END = auto()  # End the turn.
    TAKE = auto()  # Move the card as the step says, onto the target if it needs one.
    PICK = auto()  # Choose the target to switch in, remove, promote or discard.
    STOP = auto()  # Take no more cards in this step.
    PAY = auto()  # Discard the card towards a Retreat Cost.
    DRAW = auto()
    HEADS = auto()
    TAILS = auto()


class Move(Record):
    """One move. The fields that its verb does not use are `NONE`."""

    verb: Byte
    card: Byte
    target: Byte
    effect: Byte


class Moves(Record):
    """A list of moves."""

    count: int
    rows: Annotated[Rows[Move], MOST_MOVES]


class Position(Record):
    """Where every card is, and how far the turn has got."""

    hand: Cards
    deck: Cards
    discard: Cards
    prizes: Cards
    looked: Cards  # out of the deck while an effect looks at them
    top: Cards  # the card that is known to be on top of the deck
    second: Cards  # the card that is known to come after it
    bottom: Cards  # those that are known to be under the rest of the deck
    layers: int  # how many times cards have been put there since the last shuffle
    layer: Annotated[Rows[Byte], MOST_CARDS + 1]  # which of those times it was, for each of them

    pokemon: Cards  # the top card of each
    active: Cards
    under: Cards  # those that have been evolved
    attached: Cards
    holder: Annotated[Rows[Byte], MOST_CARDS + 1]  # of each card that is attached or evolved
    stadium: Cards

    turn: int
    phase: Phase
    fresh: Cards  # Pokémon that came into play or evolved this turn
    used: Cards  # those whose effect has been used this turn
    spent: Cards  # all the Energy, Supporters or Stadiums, once the turn's one has been played
    supporter: Cards  # the one played this turn, if it is among `Table.remembered`
    offer: Cards  # a Pokémon whose Ability on arriving can be used now or never
    retreated: bool
    used_once_a_game: bool

    effect: int  # the one under way
    source: int  # the card that has it
    step: int
    left: int  # how many more cards the step may take or draw, or a retreat still costs
    owed: int  # how many more it must take
    outcome: int  # the cards that the latest step took, or 1 for heads
    barred: Cards  # those that the effect may no longer take
    last: Cards  # the Pokémon that it last evolved, attached to or moved to the Bench
    served: Cards  # the Pokémon that this step has attached to


@helper
def add_move(moves: Moves, verb: int, card: int, target: int, effect: int) -> None:
    """Put a move at the end of a list."""
    move = moves.rows[moves.count]
    move.verb, move.card, move.target, move.effect = verb, card, target, effect
    moves.count += 1


@helper
def by_chance(position: Position) -> bool:
    """Whether the next move is made by chance."""
    return position.phase == Phase.DRAWING or position.phase == Phase.FLIPPING


@helper
def in_play(position: Position) -> Cards:
    """The cards in play. A Pokémon that has evolved counts as its evolution alone."""
    return position.pokemon | position.attached | position.stadium


@helper
def held_by(position: Position, cards: Cards, pokemon: Cards) -> Cards:
    """Those of some attached or evolved cards that are with any of these Pokémon."""
    held = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        held |= (pokemon >> position.holder[card] & 1) << card
    return held


@helper
def holders_of(position: Position, cards: Cards) -> Cards:
    """The Pokémon that are among these cards, or have one of them attached."""
    holders, attached = cards & position.pokemon, cards & position.attached
    while attached:
        holders |= 1 << position.holder[lowest_bit(attached)]
        attached &= attached - 1
    return holders


@helper
def in_layer(position: Position, layer: int) -> Cards:
    """The cards under the deck that were put there together, at one of the `layers`."""
    found, cards = 0, position.bottom
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        found |= (position.layer[card] == layer) << card
    return found


@helper
def mixed(key: int, value: int) -> int:
    """A hash of the values so far and one more."""
    key = (key ^ value) * _MIX + 1
    return key ^ key >> 29


@helper
def quick_key(position: Position) -> int:
    """A 64-bit key for a position within one turn, which tells every two cards apart."""
    key = _progress_key(position)
    for cards in (
        position.hand, position.deck, position.discard, position.looked, position.top,
        position.pokemon, position.active, position.stadium, position.fresh, position.used,
        position.offer, position.last,
    ):  # fmt: skip
        key = mixed(key, cards)
    attached = position.attached
    while attached:
        card = lowest_bit(attached)
        attached &= attached - 1
        key = mixed(key, card * 64 + position.holder[card])
    return key


@helper
def full_key(table: Table, position: Position) -> int:
    """A 64-bit key that positions share if they differ only by cards that are alike."""
    takeable = position.deck | position.discard | position.attached
    known_order = position.top | position.second | position.bottom | position.looked
    key = mixed(_progress_key(position), _marks(table, position.hand))
    key = mixed(key, _marks(table, position.deck))
    if known_order:
        for cards in (position.top, position.second, position.bottom, position.looked):
            key = mixed(key, _marks(table, cards))
        for layer in range(position.layers - 1):
            key = mixed(key, _marks(table, in_layer(position, layer)))
    for cards in (
        position.discard, position.attached, position.under, position.stadium, position.used,
        position.supporter, position.barred & takeable,
    ):  # fmt: skip
        key = mixed(key, _marks(table, cards))
    source = holders_of(position, 1 << position.source) if position.source != NONE else 0
    pokemon = position.pokemon
    while pokemon:
        card = lowest_bit(pokemon)
        pokemon &= pokemon - 1
        facts = 0
        for cards in (
            position.fresh if position.turn > 1 else 0,
            position.active if table.active_matters else 0,
            position.used, position.offer, source,
            position.last if table.holders_matter else 0,
            position.served if table.holders_matter else 0,
        ):  # fmt: skip
            facts = 2 * facts + (cards >> card & 1)
        if table.holders_matter:
            held = held_by(position, position.attached | position.under, 1 << card)
            facts += _marks(table, held)
        key += mixed(table.cards[card].mark, facts)
    return mixed(key, 0)


@helper
def _progress_key(position: Position) -> int:
    small = 0
    for number in (
        position.turn, position.phase, position.effect + 1, position.step, position.left,
        position.owed, position.outcome,
        2 * position.retreated + position.used_once_a_game,
    ):  # fmt: skip
        small = 128 * small + number
    return mixed(mixed(0, small), position.spent)


@helper
def _marks(table: Table, cards: Cards) -> int:
    total = 0
    while cards:
        card = table.cards[lowest_bit(cards)]
        total += card.mark * bit_count(cards & card.alike)
        cards &= ~card.alike
    return total
