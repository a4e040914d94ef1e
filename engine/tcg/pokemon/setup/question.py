"""A checked question about a set-up, with its deck's cards as masks."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Generic, NamedTuple, TypeVar

from ....errors import InputError, blaming, one_of, whole_number
from ...deck import Deck
from ...names import name_key
from ...odds import check_playable
from ...records import Cards
from ..deck import with_prizes
from ..effects.vocabulary import Action, AnyOf, Attack, Effect, Rule, Trait, Turns
from .goals import ANY_ATTACK, Goal, Part, parse_goal
from .pieces import Piece, Plays, pieces_of
from .rules.table import HAND, MOST_CARDS, MOST_TURNS, PRIZES, TurnBits

Text = TypeVar("Text", Effect, Trait, Attack)

EFFECTS = ("none", "search", "all")

DRAWS = (Action.DRAW, Action.FILL, Action.LOOK, Action.LOOK_UNDER)
"""The actions that take cards from an end of the deck."""

# These say what a card is, or hold the player back, so they apply with no effects played too.
_ALWAYS_APPLY = (
    *(Rule.PROVIDES, Rule.ONLY_ON, Rule.FLEETING, Rule.PLAYS_AS_BASIC, Rule.SILENCES),
    *(Rule.ATTACKS_ONLY_WITH, Rule.ATTACKS_IF_OPPONENT),
)


class Owned(NamedTuple, Generic[Text]):
    """An effect, a trait or an attack, the cards that have it, and the turns that allow it."""

    text: Text
    owners: Cards
    turns: TurnBits


def union(masks: Iterable[Cards]) -> Cards:
    """The cards that are in any of some masks."""
    return reduce(or_, masks, 0)


def is_lucky(effect: Effect) -> bool:
    """Whether an effect's outcome depends on a coin or on the order of the deck."""
    return any(step.action in (*DRAWS, Action.FLIP) for step in effect.steps)


@dataclass(frozen=True)
class Question:
    """A goal for a turn, with some or all of the cards' effects."""

    pieces: tuple[Piece, ...]
    starting: frozenset[int]  # the places in `deck.cards` of those that can start
    goal: Goal
    turn: int
    going_first: bool
    effects: str

    @cached_property
    def copies(self) -> dict[Piece, Cards]:
        """Each different card, with its copies."""
        copies: dict[Piece, Cards] = defaultdict(int)
        for card, piece in enumerate(self.pieces):
            copies[piece] |= 1 << card
        return dict(copies)

    @property
    def everything(self) -> Cards:
        """The whole deck."""
        return (1 << len(self.pieces)) - 1

    def where(self, test: Callable[[Piece], object]) -> Cards:
        """The cards that pass a test."""
        return union(cards for piece, cards in self.copies.items() if test(piece))

    def at(self, places: Collection[int]) -> Cards:
        """The copies of some of `deck.cards`."""
        return self.where(lambda piece: piece.place in places)

    def of_kind(self, *kinds: str) -> Cards:
        """The cards of some kinds, as they count in play, where a Fossil is a Basic."""
        return union(self._kinds.get(kind, 0) for kind in kinds)

    def named(self, key: str) -> Cards:
        """The cards with this `name_key`."""
        return self._names.get(key, 0)

    def passing(self, any_of: AnyOf) -> Cards:
        """The cards that some filters allow, outside play."""
        return self.where(lambda piece: piece.passes(any_of)) if any_of else self.everything

    def passing_in_play(self, any_of: AnyOf) -> Cards:
        """The cards that some filters allow once they are in play."""
        return self.where(lambda piece: piece.in_play.passes(any_of)) if any_of else self.everything

    @cached_property
    def usable_effects(self) -> list[Owned[Effect]]:
        """The effects that are played, and that some turn up to the goal's allows."""
        owners: dict[tuple[Effect, str], Cards] = defaultdict(int)
        for piece, cards in self.copies.items():
            for effect in piece.reading.effects:
                if self.effects == "all" or (self.effects == "search" and not is_lucky(effect)):
                    owners[effect, piece.kind] |= cards
        owned = (
            Owned(one, cards, self._turns(one.turns, kind == "supporter" and not one.going_first))
            for (one, kind), cards in owners.items()
        )
        return [effect for effect in owned if effect.turns]

    @cached_property
    def usable_traits(self) -> list[Owned[Trait]]:
        """The traits that apply on some turn up to the goal's, in the order of each card's text."""
        owned = (
            Owned(trait, cards, self._turns(trait.turns, waits=False))
            for piece, cards in self.copies.items()
            for trait in piece.reading.traits
            if self.effects != "none" or trait.rule in _ALWAYS_APPLY
        )
        return [trait for trait in owned if trait.turns]

    def traits(self, rule: Rule) -> list[Owned[Trait]]:
        """Those of `usable_traits` that have this rule."""
        return [trait for trait in self.usable_traits if trait.text.rule == rule]

    def having(self, rule: Rule) -> Cards:
        """The cards that have a usable trait with this rule."""
        return union(trait.owners for trait in self.traits(rule))

    def attacks_for(self, part: Part) -> list[Owned[Attack]]:
        """The attacks that count for a part of the goal, and that the goal's turn allows."""
        owned = (
            Owned(attack, cards, self._turns(attack.turns, waits=not attack.going_first))
            for piece, cards in self.copies.items()
            for attack in piece.attacks or ()
            if {(piece.place, attack.name), (piece.place, ANY_ATTACK)} & set(part.attacking)
        )
        return [attack for attack in owned if attack.turns >> self.turn & 1]

    def parents_of(self, cards: Cards) -> Cards:
        """What any of these cards evolves from."""
        parents = union(self.named(p.parent) for p, own in self.copies.items() if own & cards)
        for trait in self.traits(Rule.EVOLVES_INTO):
            parents |= trait.owners if self.passing(trait.text.cards) & cards else 0
        return parents

    def candy_parents_of(self, cards: Cards) -> Cards:
        """The Basics that the deck's Rare Candy can evolve into any of these cards in time."""
        if self.turn == 1 or not self.having(Rule.SKIPS_STAGE):
            return 0
        return union(self.named(p.grandparent) for p, own in self.copies.items() if own & cards)

    def hastening(self, cards: Cards) -> Cards:
        """The cards that can evolve a Pokémon into any of these sooner than usual."""
        parents = self.parents_of(cards)
        by_trait = (
            trait.owners
            for trait in self.traits(Rule.EVOLVES_AT_ONCE)
            if self.passing(trait.text.cards) & cards
            and self.passing_in_play(trait.text.pokemon) & parents
            and (trait.owners & parents or not trait.owners & self.of_kind("basic", "evolution"))
        )
        by_effect = (
            effect.owners
            for effect in self.usable_effects
            if any(step.at_once and self.passing(step.cards) & cards for step in effect.text.steps)
        )
        return union(by_trait) | union(by_effect) if parents else 0

    def holders_for(self, cards: Cards) -> Cards:
        """The Pokémon that these Energy or Tool cards can all be attached to."""
        holders = self.everything
        for trait in self.traits(Rule.ONLY_ON):
            holders &= self.passing_in_play(trait.text.pokemon) if trait.owners & cards else -1
        return holders

    def _turns(self, turns: Turns, waits: bool) -> TurnBits:
        """The turns that some text allows. If it `waits`, the first player loses turn 1."""
        first = turns in (Turns.ANY, Turns.FIRST, Turns.FIRST_GOING_SECOND)
        if self.going_first and (waits or turns == Turns.FIRST_GOING_SECOND):
            first = False
        later = range(2, self.turn + 1) if turns in (Turns.ANY, Turns.LATER) else ()
        return union(1 << turn for turn in later) | (1 << 1 if first else 0)

    @cached_property
    def _kinds(self) -> dict[str, Cards]:
        kinds: dict[str, Cards] = defaultdict(int)
        for piece, cards in self.copies.items():
            kinds[piece.in_play.kind] |= cards
        return dict(kinds)

    @cached_property
    def _names(self) -> dict[str, Cards]:
        names: dict[str, Cards] = defaultdict(int)
        for piece, cards in self.copies.items():
            names[name_key(piece.name)] |= cards
        names.pop("", None)
        return dict(names)


def question_for(
    deck: Deck, goal: str, turn: int, going_first: bool, effects: str, plays: Plays
) -> Question:
    """A question whose every part has been checked."""
    deck = with_prizes(deck)
    check_playable(deck, given_kept=True)
    turn = whole_number(turn, "turn", low=1, high=MOST_TURNS)
    if not HAND + PRIZES + turn <= deck.size <= MOST_CARDS:
        raise InputError(
            f"Set-up odds for turn {turn} need a deck of {HAND + PRIZES + turn} to {MOST_CARDS} "
            f"cards; this has {deck.size}.",
            "deck",
        )
    starting = frozenset(
        place
        for place, card in enumerate(deck.cards)
        if card.count and place in deck.starting and not (going_first and "second" in card.setup)
    )
    if not starting:
        raise InputError("This deck has no Pokémon that can start going first. Add a Basic.")
    with blaming("plays"):
        pieces = pieces_of(deck, plays)
    with blaming("goal"):
        wanted = parse_goal(deck, pieces, goal)
    effects = one_of(effects, EFFECTS, "effects")
    return Question(pieces, starting, wanted, turn, bool(going_first), effects)
