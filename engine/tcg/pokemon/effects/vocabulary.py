"""The vocabulary in which a card's text is kept.

An *effect* is something that the player chooses to do, as a list of *steps*. Ultra Ball has two:
take exactly 2 cards from the hand to the discard pile, then up to 1 Pokémon from the deck to the
hand. A card with a choice, such as Brock's Scouting, has an effect for each option.

A *trait* is a rule that holds while the card is in play, such as Air Balloon's lower Retreat Cost.
"""

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import TypeAlias

ANY_NUMBER = 60
MOST_STEPS = 8


@dataclass(frozen=True)
class Filter:
    """Some cards. A field left as it is allows any card."""

    kind: str = ""  # one of `KINDS`, or "pokemon", "trainer", "basic energy" or "special energy"
    stage: int = 0  # 1 or 2
    type: str = ""
    most_hp: int = 0
    no_rule_box: bool = False
    starts: str = ""  # how its name starts: an owner, or "Mega"
    ends: str = ""  # how its name ends, such as "ex"
    never_ends: tuple[str, ...] = ()
    holds: str = ""  # words anywhere in its name
    name: str = ""
    tag: str = ""  # "Tera", "Ancient" or "Future"
    ability: str = ""  # the name of an Ability that it has
    no_ability: bool = False
    evolves_from: str = ""  # a `name_key`


AnyOf: TypeAlias = tuple[Filter, ...]
"""The cards that pass any of these filters. With no filter, that is every card."""


class Zone(IntEnum):
    """Where a step takes cards from, or puts them."""

    NOWHERE = 0
    HAND = auto()
    DECK = auto()  # Searching it, or putting cards into it, shuffles it.
    LOOKED = auto()  # the cards that a LOOK step turned up
    DISCARD = auto()
    PRIZES = auto()
    ATTACHED = auto()
    # Cards only go to the rest.
    BENCH = auto()
    EVOLVED = auto()  # onto the Pokémon that the card evolves from
    BOTTOM = auto()  # of the deck
    TOP = auto()  # of the deck, which holds two known cards at most


class Action(IntEnum):
    """What a step does."""

    TAKE = 0  # The player moves from `least` to `count` of the `cards` from `source` to `to`.
    SWEEP = auto()  # All of `source`, the hand or the cards looked at, goes to `to`.
    DRAW = auto()  # Draw `count` cards.
    FILL = auto()  # Draw until the hand has `count` cards.
    LOOK = auto()  # Turn up the top `count` cards of the deck.
    LOOK_UNDER = auto()  # Turn up the bottom `count` cards.
    FLIP = auto()  # Flip a coin.
    SWITCH = auto()  # The Benched Pokémon that `which` and `pokemon` allow becomes Active.
    REMOVE = auto()  # Such a Pokémon leaves play for `to`, and what is attached for `rest_to`.
    END_TURN = auto()


class Which(IntEnum):
    """Which of the player's Pokémon something concerns."""

    ANY = 0
    SELF = auto()  # the one that has the text, or that the card with the text is attached to
    ACTIVE = auto()
    BENCHED = auto()
    LAST = auto()  # the one that this effect last evolved, attached to or moved to the Bench
    ALL = auto()  # every one, for what an effect needs in play


class Spread(IntEnum):
    """How a step may share out the cards that it attaches."""

    FREELY = 0
    ALL_ON_ONE = auto()
    ONE_EACH = auto()


class When(IntEnum):
    """Whether a step happens, by the outcome of the latest TAKE or FLIP that ALWAYS happens."""

    ALWAYS = 0
    IF_SO = auto()  # It took a card, or the coin came up heads.
    IF_NOT = auto()


class Trigger(IntEnum):
    """When an effect can be used."""

    PLAY = 0  # on playing an Item or a Supporter
    TURN = auto()  # once a turn while it is in play
    OFTEN = auto()  # as often as the player likes; each use must use something up
    GAME = auto()  # once a game, for all such cards together: a VSTAR Power
    BENCH = auto()  # on benching it from the hand
    EVOLVE = auto()  # on evolving into it from the hand
    ATTACH = auto()  # on attaching it from the hand


class Turns(IntEnum):
    """The turns on which something works."""

    ANY = 0
    FIRST = auto()
    FIRST_GOING_SECOND = auto()
    LATER = auto()  # from the player's second turn


@dataclass(frozen=True)
class Step:
    """One part of an effect. No effect moves the same card twice."""

    action: Action
    count: int = 1
    least: int = 0  # From the hand or a Pokémon, this is a cost: without it there is no effect.
    per_card: bool = False  # `count` is for each card that the TAKE before it took.
    cards: AnyOf = ()
    source: Zone = Zone.NOWHERE
    to: Zone = Zone.NOWHERE
    rest_to: Zone = Zone.NOWHERE
    different: bool = False  # The effect takes no other card of the same name.
    which: Which = Which.ANY  # the Pokémon that is attached to, evolved, switched in or removed
    pokemon: AnyOf = ()  # what that Pokémon has to be
    spread: Spread = Spread.FREELY
    giver: Which = Which.ANY  # the Pokémon that cards come off, if `source` is ATTACHED
    damage: int = 0  # done to the Pokémon for each card attached, which may not Knock it Out
    at_once: bool = False  # The Pokémon evolves even if it has only just come into play.
    when: When = When.ALWAYS


@dataclass(frozen=True)
class Effect:
    """Something that a card lets the player do."""

    steps: tuple[Step, ...]
    trigger: Trigger = Trigger.PLAY
    turns: Turns = Turns.ANY
    going_first: bool = False  # a Supporter that the first player may use at once
    one_a_turn: bool = False  # however many copies are in play
    spot: Which = Which.ANY  # ACTIVE or BENCHED, if the Pokémon with the text has to be
    holder: AnyOf = ()  # what the Pokémon has to be that this Energy or Tool is attached to
    needs: AnyOf = ()  # a Pokémon that must be in play
    needs_which: Which = Which.ANY  # or ACTIVE, or ALL
    empty_hand: bool = False  # No other card may be in the hand.
    after: AnyOf = ()  # a Supporter that must have been played this turn


class Rule(IntEnum):
    """What a trait does to the Pokémon that its `which` (SELF or ANY) and `pokemon` allow."""

    PROVIDES = 0  # This Energy is `amount` units, each of any of `types`. The last to apply counts.
    ONLY_ON = auto()  # This card can be attached to no other Pokémon.
    FLEETING = auto()  # This attached card is discarded at the end of the turn.
    DOUBLES = auto()  # Each attached Energy among `cards` provides two units.
    RETREATS_FOR_LESS = auto()  # by `amount`, which is ANY_NUMBER for no Retreat Cost
    ATTACKS_FOR_LESS = auto()  # by `amount` symbols among `types`
    ATTACKS_ONLY_WITH = auto()  # It cannot attack without `amount` of `cards` in play.
    ATTACKS_IF_OPPONENT = auto()  # Whether it can attack depends on the opponent's cards.
    ATTACKS_IF_UNREAD = auto()  # It has a condition on attacking that was not understood.
    EVOLVES_AT_ONCE = auto()  # into `cards`, even on the turn that it came into play
    EVOLVES_INTO = auto()  # `cards`, as well as what it usually does
    SKIPS_STAGE = auto()  # This Item evolves a Basic straight to its Stage 2: Rare Candy.
    PLAYS_AS_BASIC = auto()  # This Item is benched as a Basic of `amount` HP that cannot retreat.
    WIDENS_BENCH = auto()  # The Bench holds `amount` while such a Pokémon is in play.
    SILENCES = auto()  # `cards` in play, other than this one, lose their effects and traits.


@dataclass(frozen=True)
class Trait:
    """A rule that holds while its card is in play."""

    rule: Rule
    amount: int = 0
    types: tuple[str, ...] = ()  # names from `TYPES`, Colorless among them
    cards: AnyOf = ()
    which: Which = Which.SELF
    pokemon: AnyOf = ()
    turns: Turns = Turns.ANY
    active_only: bool = False  # The Pokémon with the text has to be Active.
    alone: bool = False  # It fails if another Special Energy is attached to the same Pokémon.


class Help(IntEnum):
    """What text that is not modelled could do for a set-up against an opponent who does nothing."""

    CARDS = 0  # draw, find, recover or evolve cards
    ENERGY = auto()  # attach or move Energy, or lower an attack's cost
    SWITCHING = auto()  # change the Active Pokémon, or lower a Retreat Cost


@dataclass(frozen=True)
class Attack:
    """An attack, as far as being able to use it goes."""

    name: str
    cost: tuple[str, ...]  # a type for each symbol
    damage: int = 0  # the printed number
    turns: Turns = Turns.ANY
    going_first: bool = False  # The first player may use it on turn 1.
    could_help: tuple[Help, ...] = ()  # what it could do for a later turn, if it were used


@dataclass(frozen=True)
class Reading:
    """All that is made of one card's text."""

    effects: tuple[Effect, ...] = ()
    traits: tuple[Trait, ...] = ()
    left_out: str = ""  # a key of `LEFT_OUT`: why some or all of the text is not modelled
    could_help: tuple[Help, ...] = ()  # what the text that is left out could do
