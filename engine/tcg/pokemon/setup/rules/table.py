"""A deck and a goal, as the kernels read them.

The steps, effects and traits are those of `effects.vocabulary`, which explains their fields. Here
each filter has become the mask of the deck's cards that pass it.
"""

from typing import Annotated, TypeAlias

from ....names import TYPES
from ....records import Cards, Record, Rows, constant
from ...effects.vocabulary import MOST_STEPS, Action, Rule, Spread, Trigger, When, Which, Zone

HAND, PRIZES, BENCH_SIZE = 7, 6, 5
MOST_CARDS = 63
MOST_TURNS = 3
"""The last turn that set-up odds can ask about."""
MOST_EFFECTS = MOST_ATTACKS = 63
MOST_TRAITS = 4 * MOST_CARDS
MOST_WAYS, MOST_PARTS = 16, 8
NO_MOST = 99
NO_RETREAT = 999
"""The Retreat Cost of a Pokémon that cannot retreat, or whose cost is not known."""

TYPE_BITS = {name: 1 << place for place, name in enumerate(TYPES.values())}
COLORLESS = constant(TYPE_BITS["Colorless"])

Types: TypeAlias = int
"""Some of `TYPE_BITS`. Any Energy pays for a Colorless symbol, so it always has that bit."""
TurnBits: TypeAlias = int
"""Some turns: bit 1 is turn 1."""


class CardRow(Record):
    """One card."""

    alike: Cards
    mark: int  # a random number that cards share if they are alike, for a position's key
    namesakes: Cards
    parents: Cards  # what it evolves from
    grandparents: Cards  # what Rare Candy evolves it from
    hasteners: Cards  # those that let a Pokémon evolve into it sooner than usual
    holders: Cards  # what it can be attached to
    retreat: int
    hp: int
    units: int  # of Energy that it provides, unless a trait says otherwise
    types: Types
    effects: int  # a bit for each of its rows in `Table.effects`


class StepRow(Record):
    """One step of an effect."""

    action: Action
    count: int
    least: int
    per_card: bool
    cards: Cards
    source: Zone
    to: Zone
    rest_to: Zone
    different: bool
    which: Which
    pokemon: Cards
    spread: Spread
    giver: Which
    damage: int
    at_once: bool
    when: When


class EffectRow(Record):
    """One effect, and the cards that have it."""

    owners: Cards
    trigger: Trigger
    turns: TurnBits
    spot: Which
    holder: Cards
    needs: Cards
    needs_which: Which
    empty_hand: bool
    after: Cards  # all ones if it needs no Supporter before it
    step_count: int
    steps: Annotated[Rows[StepRow], MOST_STEPS]
    # The rest sums up its steps.
    lucky: bool  # Its outcome depends on a coin or on the order of the deck.
    from_deck: Cards  # what it can take out of the deck
    from_elsewhere: Cards  # what it can take from the discard pile or the prizes
    removes: bool  # It takes a Pokémon out of play.
    picks_up: bool  # It can take cards out of play, to be played again.
    from_prizes: int  # how many cards it can take from there
    gain: int  # the most cards that it can lead to, searches apart
    gives_fodder: bool  # It can leave more cards in the hand than there were.
    switches: bool  # It can change the Active Pokémon.


class TraitRow(Record):
    """One trait, and the cards that have it."""

    owners: Cards
    amount: int
    types: Types
    cards: Cards
    which: Which
    pokemon: Cards
    turns: TurnBits
    active_only: bool
    alone: bool


class AttackRow(Record):
    """An attack that the goal asks for, and that the goal's turn allows."""

    owners: Cards
    types: Types  # those in its cost
    symbols: Annotated[Rows[int], len(TYPES)]  # how many there are of each type


class PartRow(Record):
    """A part of a goal: from `least` to `most` cards, counting each of these where it says."""

    in_hand: Cards
    in_play: Cards
    active: Cards
    attacks: int  # a bit for each row of `Table.attacks` by which the Active Pokémon counts
    least: int
    most: int


class WayRow(Record):
    """One way to meet a goal: every one of some parts."""

    part_count: int
    parts: Annotated[Rows[PartRow], MOST_PARTS]


class Hints(Record):
    """Summaries that let a search skip moves. The rules never read them."""

    wanted: Cards  # those that can be part of a way, on the goal's turn, that needs no luck
    only_searchers: Cards  # those that are wanted only for the cards that they get
    only_switchers: Cards  # those that are wanted only to change the Active Pokémon
    only_parents: Cards  # those that are wanted only to be evolved at once
    wanted_in_discard: Cards  # those that an effect can attach from the discard pile
    named: Cards  # those that the goal counts, with Energy if it asks for an attack
    held_for_the_goal: Cards  # those that the goal counts in the hand
    has_most: bool  # whether any part of the goal limits a number of cards

    lucky: Cards  # those with an effect that is lucky and can be used on the goal's turn
    searchers: Cards  # those with an effect that moves cards of the player's choice
    payers: Cards  # those with an effect that costs cards from the hand
    hasty: Cards  # those that let a Pokémon evolve early
    choosy: Cards  # those that only some Pokémon can hold, or evolve into
    enablers: Cards  # those that have an effect or a trait, or that an effect or an Evolution needs
    retreat_aids: Cards  # those that lower a Retreat Cost
    discounts: Cards  # those that lower an attack's cost
    most_discount: int  # with all of them together
    doublers: Cards  # those that make Energy provide two units
    strong_energies: Cards  # those that can provide more than one unit by themselves
    most_units: int  # that one Energy card can provide
    providers: Annotated[Rows[Cards], len(TYPES)]  # the Energy that can provide each type

    # Each of these has a bit for some rows of `Table.effects`.
    sure_effects: int  # those that are wanted on the goal's turn and are not lucky
    attaching_effects: int
    bench_effects: int  # those that need a Pokémon to be on the Bench
    active_effects: int  # those that need a particular one to be Active
    emptying_effects: int  # those that need an empty hand


class Table(Record):
    """A deck and a goal. Effects and traits that cannot matter to the goal are left out."""

    card_count: int
    everything: Cards
    last_turn: int
    knows_prizes: bool  # With no effect that touches the deck, the player never learns them.

    starters: Cards
    basics: Cards  # with the Fossils that are played as Basics
    evolutions: Cards
    energies: Cards
    special_energies: Cards
    tools: Cards
    stadiums: Cards
    supporters: Cards
    candies: Cards
    fleeting: Cards  # discarded from a Pokémon at the end of the turn
    one_a_turn: Cards  # those whose effect can be used once a turn by all copies together

    playable: Cards  # those that the question gives any reason to play
    recoverable: Cards  # those that an effect can take from the discard pile, which keeps no others
    remembered: Cards  # Supporters that an effect needs to have been played before it
    active_matters: bool
    holders_matter: bool  # whether it matters which Pokémon a card is attached to

    cards: Annotated[Rows[CardRow], MOST_CARDS]
    effect_count: int
    effects: Annotated[Rows[EffectRow], MOST_EFFECTS]
    first_trait: Annotated[Rows[int], len(Rule) + 1]  # of each rule, since they are sorted by it
    traits: Annotated[Rows[TraitRow], MOST_TRAITS]
    attacks: Annotated[Rows[AttackRow], MOST_ATTACKS]
    way_count: int
    ways: Annotated[Rows[WayRow], MOST_WAYS]
    hints: Hints
