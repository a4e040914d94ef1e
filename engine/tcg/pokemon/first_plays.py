"""Opening hands with nothing to play: no card that searches or draws on the first turn.

The turn is the one going second, so that Supporters count. A card counts only if the same hand
meets its conditions and pays its costs. Each of those is a *demand* for some cards, and no card can
meet two demands: Meowth ex cannot both start the game and be played onto the Bench.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

from ...errors import InputError
from ...queries.conditions import Condition, all_of, any_of, at_least, negated
from ...queries.counting import draws_meeting
from .deck import PokemonDeck
from .effects.vocabulary import Action, AnyOf, Effect, Help, Step, Trigger, Turns, Which, Zone
from .index import find
from .setup.pieces import Piece, pieces_of

_FINDING_ROLES = frozenset({"draw", "search", "dig"})
_DRAWS = (Action.DRAW, Action.FILL)
_HIDDEN = (Zone.DECK, Zone.LOOKED, Zone.PRIZES)


class NothingToPlay(NamedTuple):
    """The hands that can be kept, but hold no playable search or draw."""

    chance: Fraction  # of all shuffles
    unread: tuple[str, ...]  # cards that are not counted, but whose text might search or draw


class _Demand(NamedTuple):
    copies: int
    among: frozenset[int]  # places among the deck's different pieces


def nothing_to_play(deck: PokemonDeck) -> NothingToPlay | None:
    """The count, or None if the deck has too many cards with different conditions to make it."""
    copies = Counter(pieces_of(deck))
    cards = _Cards(deck, list(copies))
    playable = [cards.playable(place) for place in range(len(copies))]
    stuck = all_of([at_least(1, cards.starters), negated(any_of(playable))])
    hand = deck.rules.hand
    try:
        hands = draws_meeting(stuck, list(copies.values()), hand)[hand, 0]
    except InputError:
        return None
    unread = (
        piece.name
        for piece, counted in zip(copies, playable, strict=True)
        if not counted and _might_find(piece) and "late" not in deck.cards[piece.place].roles
    )
    return NothingToPlay(Fraction(hands, comb(deck.size, hand)), tuple(dict.fromkeys(unread)))


class _Cards:
    def __init__(self, deck: PokemonDeck, pieces: list[Piece]) -> None:
        self.deck, self.pieces = deck, pieces
        self.starters = frozenset(at for at, p in enumerate(pieces) if p.place in deck.starting)

    def playable(self, place: int) -> Condition:
        """What a hand has to hold for this card to search or draw."""
        piece = self.pieces[place]
        if piece.kind == "evolution":  # Nothing evolves on the first turn.
            return False
        if not piece.reading.effects:
            # A Trainer that is not modelled goes by its roles, which the player can edit.
            roles = self.deck.cards[piece.place].roles
            never = "late" in roles or piece.reading.left_out in ("knock out", "prizes", "attack")
            printed = find("pokemon", piece.name)
            if not piece.reading.left_out and printed and printed.roles == roles:
                never = True  # All of its text is understood, and it draws nothing in a set-up.
            return not never and bool(roles & _FINDING_ROLES) and at_least(1, [place])
        effects = filter(_finds_at_once, piece.reading.effects)
        return any_of(self._usable(place, effect) for effect in effects)

    def _usable(self, place: int, effect: Effect) -> Condition:
        demands = [_Demand(1, frozenset([place])), *self._in_play(place, effect)]
        costs = filter(_is_cost, effect.steps)
        demands += [_Demand(cost.least, self._passing(cost.cards)) for cost in costs]
        if effect.after:
            demands.append(_Demand(1, self._passing(effect.after)))
        held = self.deck.rules.hand + 1 - sum(d.copies for d in demands)  # with the turn's draw
        too_many = held - _most_held(effect, held)
        if too_many <= 0:
            return self._all_met(demands)
        # The hand is made smaller by benching Basics, and attaching Tools and one Energy.
        spare = frozenset(at for at, piece in enumerate(self.pieces) if _can_be_shed(piece))
        energy = frozenset(at for at, piece in enumerate(self.pieces) if piece.kind == "energy")
        return any_of(
            self._all_met(
                [*demands, _Demand(too_many - attached, spare), _Demand(attached, energy)]
            )
            for attached in (0, 1)
        )

    def _in_play(self, place: int, effect: Effect) -> Iterator[_Demand]:
        """The Pokémon that have to be in play, other than the card itself."""
        piece = self.pieces[place]
        before = [step for step in effect.steps if _is_cost(step) or step.action == Action.SWITCH]
        benched = [step.pokemon for step in before if step.which == Which.BENCHED]
        anywhere = [effect.needs, effect.holder]
        anywhere += [step.pokemon for step in before if step.which == Which.ANY]
        wanted = [
            one for one in anywhere if one and not (piece.kind == "basic" and piece.passes(one))
        ]
        others = [self._passing(one) & self.starters for one in wanted]
        is_benched = effect.trigger == Trigger.BENCH or effect.spot == Which.BENCHED
        if not others and (is_benched or place not in self.starters):
            others = [self.starters]  # to be the Active Pokémon
        if not is_benched:
            others += [self._passing(one) & self.starters for one in benched]
        return (_Demand(1, among) for among in others)

    def _passing(self, cards: AnyOf) -> frozenset[int]:
        return frozenset(at for at, piece in enumerate(self.pieces) if piece.passes(cards))

    def _all_met(self, demands: list[_Demand]) -> Condition:
        """By Hall's theorem, demands can all be met if each set of them has cards enough."""
        demands = [demand for demand in demands if demand.copies]
        parts: list[Condition] = []
        for size in range(1, len(demands) + 1):
            for some in combinations(demands, size):
                needed = sum(demand.copies for demand in some)
                among = frozenset[int]().union(*(demand.among for demand in some))
                if len(among) == len(self.pieces):
                    parts.append(needed <= self.deck.rules.hand)
                elif not self._is_implied(needed, among, demands[0]):
                    parts.append(at_least(needed, among))
        return all_of(parts)

    def _is_implied(self, needed: int, among: frozenset[int], card: _Demand) -> bool:
        """Whether any kept hand that holds the card itself has enough. That shortens the count."""
        has_starter = among >= self.starters
        has_card_too = among >= card.among and not card.among & self.starters
        return has_starter and needed <= 1 + has_card_too and among != card.among


def _finds_at_once(effect: Effect) -> bool:
    """Whether it draws or finds cards, and works on the first turn with an empty discard pile."""
    finds = any(
        step.action in _DRAWS
        or (step.action == Action.TAKE and step.source in _HIDDEN and step.to != Zone.DISCARD)
        for step in effect.steps
    )
    return finds and effect.turns != Turns.LATER and effect.steps[0].source != Zone.DISCARD


def _is_cost(step: Step) -> bool:
    """An Energy that has to come off a Pokémon is first attached from the hand."""
    return (
        step.action == Action.TAKE and step.source in (Zone.HAND, Zone.ATTACHED) and step.least > 0
    )


def _most_held(effect: Effect, held: int) -> int:
    """The most other cards that may stay in the hand, if the effect is to find anything."""
    if effect.empty_hand:
        return 0
    optional = 0  # cards that the effect itself can take from the hand, beyond its cost
    for step in effect.steps:
        if step.action == Action.FILL:
            return step.count - 1 + optional
        if step.source == Zone.HAND and not step.cards:
            optional += held if step.action == Action.SWEEP else step.count - step.least
    return held


def _can_be_shed(piece: Piece) -> bool:
    return piece.in_play.kind in ("basic", "tool")


def _might_find(piece: Piece) -> bool:
    reading = piece.reading
    return (
        piece.kind != "evolution"
        and Help.CARDS in reading.could_help
        and reading.left_out != "attack"
    )
