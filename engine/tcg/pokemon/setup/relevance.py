"""Which cards, effects and traits can matter to a goal.

The rest are left out of the table, so that their cards are alike and a count stays small. The
answer is found by working backwards from the goal until nothing more is added.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...records import Cards
from ..effects.vocabulary import Action, Effect, Rule, Step, Trait, When, Which, Zone
from .question import DRAWS, Owned, Question, is_lucky, union
from .rules.table import NO_MOST

_CROWDED = 4  # With this many Pokémon in a goal, making room on the Bench can help.


class Relevant(NamedTuple):
    """What a question's table keeps."""

    effects: list[Owned[Effect]]
    traits: list[Owned[Trait]]
    wanted: Cards  # those that can be part of a way, on the goal's turn, that needs no luck
    only_searchers: Cards  # those of them that are wanted only for the cards that they get
    only_switchers: Cards  # those that are wanted only to change the Active Pokémon
    only_parents: Cards  # those that are wanted only to be evolved at once
    discarded: Cards  # those of them that are wanted in the discard pile
    useful: Cards  # those, and the cards that draw or thin the deck, with what they need
    playable: Cards  # those, and any that are worth playing only to get them out of the hand
    active_matters: bool
    settled: bool  # No luck follows the first draw, so every game is won or lost by then.
    pays: bool  # Some effect costs any cards, so any card is worth finding.

    def having(self, rule: Rule) -> Cards:
        """The cards that have a trait with this rule among those that are kept."""
        return union(trait.owners for trait in self.traits if trait.text.rule == rule)


def relevant_to(question: Question) -> Relevant:
    """What can matter to a question."""
    effects = list(_in_time(question))
    sure = [one for one in effects if not is_lucky(one.text)]
    drawing = [one for one in effects if any(step.action in DRAWS for step in one.text.steps)]
    every = _Helpers(question, effects, settled=True, one_turn=True)
    settled = question.turn == 1 and not drawing and all(one in sure for one in every.effects)
    if not settled:
        thinning = [one for one in effects if any(s.source == Zone.DECK for s in one.text.steps)]
        one_turn = question.turn == 1
        every = _Helpers(question, effects, False, one_turn=one_turn, seeds=drawing + thinning)
    at_the_end = [effect for effect in sure if effect.turns >> question.turn & 1]
    last = _Helpers(question, at_the_end, settled, one_turn=True)

    playable, kept = every.cards, every.effects
    steps = [step for effect in kept for step in effect.text.steps]
    if any(step.action == Action.SWEEP and step.source == Zone.HAND for step in steps):
        playable |= question.of_kind("basic", "evolution")
    if any(step.action == Action.FILL for step in steps) or any(e.text.empty_hand for e in kept):
        playable, kept = question.everything, effects  # Just emptying the hand can help.
    silencing = [
        trait
        for trait in question.traits(Rule.SILENCES)
        if trait.owners & (playable | question.at(question.starting))
        and question.passing_in_play(trait.text.cards)
        & (union(one.owners for one in kept) | union(one.owners for one in every.traits))
    ]
    return Relevant(
        effects=[effect for effect in effects if effect in kept],
        traits=[one for one in question.usable_traits if one in every.traits or one in silencing],
        wanted=last.cards,
        only_searchers=last.only_searchers(),
        only_switchers=last.switchers & ~(last.own_sake | last.searchers | last.parents),
        only_parents=last.parents & ~(last.own_sake | last.searchers | last.switchers),
        discarded=last.discarded,
        useful=every.cards,
        playable=playable,
        active_matters=every.active or any(trait.text.active_only for trait in silencing),
        settled=settled,
        pays=every.pays,
    )


def gives_fodder(question: Question, effect: Effect, owners: Cards) -> bool:
    """Whether an effect can leave more cards in the hand, with which to pay another's cost."""
    takes = [step for step in effect.steps if step.action == Action.TAKE]
    gained = sum(step.count for step in takes if step.to == Zone.HAND)
    paid = sum(step.least for step in takes if step.source == Zone.HAND)
    return gained > paid + bool(owners & question.of_kind("item", "supporter"))


def spots_needed(effect: Effect) -> set[Which]:
    """ACTIVE or BENCHED, if an effect depends on some Pokémon's being there."""
    attaching = (step for step in effect.steps if step.to == Zone.ATTACHED)
    spots = {effect.spot, effect.needs_which, *(step.which for step in attaching)}
    return spots & {Which.ACTIVE, Which.BENCHED}


def _in_time(question: Question) -> Iterator[Owned[Effect]]:
    """The usable effects, less any that would come too late to make a difference."""
    late = question.of_kind("evolution") & ~question.at(question.starting)
    late &= ~union(cards for cards in question.copies.values() if question.hastening(cards & late))
    counts_the_hand = any(part.anywhere for part in question.goal.parts)
    for effect in question.usable_effects:
        last_steps = [step.action for step in effect.text.steps[-2:]]
        draws_and_ends = last_steps[0] in DRAWS and last_steps[-1] == Action.END_TURN
        turns = effect.turns
        if draws_and_ends and not counts_the_hand:
            turns &= ~(1 << question.turn)
        if turns and (question.turn > 1 or effect.owners & ~late):
            yield effect._replace(turns=turns)


class _Helpers:
    """The cards that a goal needs, and those of some effects that can help to get them."""

    def __init__(
        self,
        question: Question,
        candidates: Sequence[Owned[Effect]],
        settled: bool,
        *,
        one_turn: bool,
        seeds: Sequence[Owned[Effect]] = (),
    ) -> None:
        self.question, self.candidates, self.settled = question, candidates, settled
        self.effects: list[Owned[Effect]] = []
        self.traits: list[Owned[Trait]] = []
        self.cards = self.placed = 0  # those that are wanted anywhere, and those wanted in play
        self.discarded = 0  # those that are wanted in the discard pile
        self.attackers = 0
        self.own_sake = 0  # those that are wanted for more than the cards that they get
        self.searchers = self.switchers = self.parents = 0
        self.one_turn = one_turn
        self.active = self.pays = self.crowded = False
        self._start_from_the_goal()
        for effect in seeds:
            self._include(effect)
        before = None
        while before != (before := self._extent()):
            self._widen()

    def only_searchers(self) -> Cards:
        """The cards that are wanted only for the cards that they get."""
        outlets = (
            effect.owners
            for effect in self.effects
            if self.discarded and any(step.to == Zone.DISCARD for step in effect.text.steps)
        )
        return self.cards & ~self.own_sake & ~self.switchers & ~self.parents & ~union(outlets)

    def _extent(self) -> tuple[int, ...]:
        return self.cards, self.placed, len(self.effects), len(self.traits), self.active

    def _start_from_the_goal(self) -> None:
        question = self.question
        for part in question.goal.parts:
            named = question.at(part.places)
            self._want(named)
            self.placed |= question.at(part.on_the_table)
            self.attackers |= union(attack.owners for attack in question.attacks_for(part))
            self.active |= bool(part.active or part.attacking)
            if part.most != NO_MOST:
                self._include_removers(named)
        pokemon = question.of_kind("basic", "evolution")
        self.crowded = any(
            sum(part.least for part in way if question.at(part.on_the_table) & pokemon) >= _CROWDED
            for way in question.goal.ways
        )

    def _include_removers(self, unwanted: Cards) -> None:
        """Keep whatever might help to get rid of some cards."""
        question = self.question
        if self.candidates:
            self._want(question.everything)
            for effect in self.candidates:
                self._include(effect)
        pokemon = question.of_kind("basic", "evolution")
        if unwanted & pokemon and (question.turn > 1 or self.active):
            self._place(pokemon)
        if unwanted & question.of_kind("stadium"):
            self._place(question.of_kind("stadium"))

    def _want(self, cards: Cards) -> None:
        self.cards |= cards
        self.own_sake |= cards

    def _place(self, cards: Cards) -> None:
        self._want(cards)
        self.placed |= cards

    def _widen(self) -> None:
        question = self.question
        evolutions = self.placed & question.of_kind("evolution")
        for cards in question.copies.values():
            if cards & evolutions and (not self.one_turn or question.hastening(cards)):
                parents = question.parents_of(cards)
                parents |= 0 if self.one_turn else question.candy_parents_of(cards)
                self.parents |= parents
                self.cards |= parents
                self.placed |= parents
        if self.active:
            self._place(question.of_kind("energy"))
        for effect in self.candidates:
            if effect not in self.effects and self._helps(effect.text, effect.owners):
                self._include(effect)
        for trait in question.usable_traits:
            if trait not in self.traits and self._applies(trait):
                self._include_trait(trait)

    def _helps(self, effect: Effect, owners: Cards) -> bool:
        if self.pays and gives_fodder(self.question, effect, owners):
            return True
        return any(map(self._step_helps, effect.steps))

    def _step_helps(self, step: Step) -> bool:
        question = self.question
        if step.action == Action.SWITCH:
            return self.active
        if step.action == Action.REMOVE:
            in_use = union(effect.owners for effect in self.effects)
            in_use &= question.of_kind("basic", "evolution") & question.passing_in_play(
                step.pokemon
            )
            return self.active or self.crowded or (step.to == Zone.HAND and bool(in_use))
        if step.action != Action.TAKE:
            return False
        cards = question.passing(step.cards)
        if step.to == Zone.DISCARD:
            return bool(cards & self.discarded)
        if step.to == Zone.TOP:
            return False  # It only helps a draw, and then all that search the deck are kept.
        if step.source == Zone.ATTACHED:
            return self.active
        if step.source == Zone.DISCARD and not self._can_be_discarded(cards):
            return False
        if step.to == Zone.ATTACHED and step.source != Zone.DECK and self._one_attachment_will_do():
            return step.source == Zone.LOOKED
        if step.source == Zone.HAND:
            return step.to == Zone.ATTACHED and bool(cards & self.placed)
        if step.source == Zone.DISCARD and step.to != Zone.ATTACHED and self.settled:
            # Discarding a card and then getting it back is no better than discarding this one.
            return bool(cards & self.cards) and (self.active or bool(self.discarded))
        return bool(cards & self.cards)

    def _can_be_discarded(self, cards: Cards) -> bool:
        """Whether any of some cards could be in the discard pile."""
        question = self.question
        steps = (step for effect in question.usable_effects for step in effect.text.steps)
        outlet = any(Zone.DISCARD in (step.to, step.rest_to) for step in steps)
        played = question.of_kind("item", "supporter", "stadium") | question.having(Rule.FLEETING)
        return outlet or self.active or bool(cards & played)

    def _one_attachment_will_do(self) -> bool:
        """Whether an effect that attaches Energy at hand adds nothing to the turn's one."""
        question, energies = self.question, self.question.of_kind("energy")
        most = max(
            sum(part.least for part in way if question.at(part.in_play) & energies)
            for way in question.goal.ways or [()]
        )
        steps = (step for effect in self.candidates for step in effect.text.steps)
        mills = any(step.source == Zone.DECK and step.to == Zone.DISCARD for step in steps)
        uses_energy = any(
            step.source == Zone.ATTACHED for one in self.effects for step in one.text.steps
        )
        return self.settled and most <= 1 and not (self.active or mills or uses_energy)

    def _include(self, owned: Owned[Effect]) -> None:
        if owned in self.effects:
            return
        question, effect = self.question, owned.text
        self.effects.append(owned)
        self.cards |= owned.owners
        self.placed |= owned.owners & ~question.of_kind("item", "supporter")
        self._want(question.passing(effect.after) if effect.after else 0)
        if all(map(_only_searches, effect.steps)):
            self.searchers |= owned.owners
        elif all(map(_only_switches, effect.steps)) and not self.crowded:
            self.switchers |= owned.owners
        else:
            self._want(owned.owners)
        for pokemon in (effect.needs, effect.holder):
            self._place(question.passing_in_play(pokemon) if pokemon else 0)
        self.active |= bool(spots_needed(effect))
        for step in effect.steps:
            if step.action == Action.TAKE:
                self._include_needs_of(step)
        # Professor Sada's Vitality draws only if it finds Energy in the discard pile. So that
        # Energy matters whatever the goal is, and so does retreating, which can put it there.
        for step, after in pairwise(effect.steps):
            if step.source == Zone.DISCARD and after.when == When.IF_SO:
                self._want(question.passing(step.cards))
                self.discarded |= question.passing(step.cards)
                self.active = True

    def _include_needs_of(self, step: Step) -> None:
        question, cards = self.question, self.question.passing(step.cards)
        if step.source == Zone.HAND and step.least:
            self.pays |= not step.cards
            self._want(cards if step.cards else 0)
        if step.source == Zone.ATTACHED:
            self._place(cards & question.of_kind("energy"))
        if step.to == Zone.ATTACHED:
            self.discarded |= cards & self.cards if step.source == Zone.DISCARD else 0
            if not self.attackers and (step.pokemon or step.which == Which.BENCHED):
                pokemon = question.of_kind("basic", "evolution")
                self._place(pokemon & question.passing_in_play(step.pokemon))

    def _applies(self, owned: Owned[Trait]) -> bool:
        question, trait = self.question, owned.text
        evolutions = self.placed & question.of_kind("evolution")
        match trait.rule:
            case Rule.PROVIDES | Rule.DOUBLES | Rule.RETREATS_FOR_LESS:
                return self.active
            case Rule.ATTACKS_FOR_LESS:
                return bool(self.attackers & question.passing_in_play(trait.pokemon))
            case Rule.ATTACKS_ONLY_WITH:
                return bool(self.attackers & owned.owners)
            case Rule.ONLY_ON:
                return bool(self.cards & owned.owners)
            case Rule.EVOLVES_AT_ONCE:
                return bool(question.hastening(evolutions) & owned.owners)
            case Rule.SKIPS_STAGE:
                return bool(question.candy_parents_of(evolutions))
            case Rule.WIDENS_BENCH:
                return self.crowded or not self.settled
        return False

    def _include_trait(self, owned: Owned[Trait]) -> None:
        question, trait = self.question, owned.text
        self.traits.append(owned)
        if trait.rule == Rule.RETREATS_FOR_LESS:
            self.switchers |= owned.owners
            self.cards |= owned.owners
            self.placed |= owned.owners
        else:
            self._place(owned.owners)
        self.active |= trait.active_only
        if trait.rule in (Rule.ONLY_ON, Rule.WIDENS_BENCH):
            allowed = question.passing_in_play(trait.pokemon)
            for cards in question.copies.values():  # Evolving one that is allowed adds nothing.
                self._place(0 if question.parents_of(cards) & allowed else cards & allowed)
        if trait.rule == Rule.ATTACKS_ONLY_WITH:
            self._place(question.passing_in_play(trait.cards))


def _only_searches(step: Step) -> bool:
    """Whether a step does no more than pay a cost, or get cards for the hand or the Bench."""
    pays = step.source == Zone.HAND and step.to != Zone.ATTACHED
    return step.action == Action.TAKE and (pays or step.to in (Zone.HAND, Zone.BENCH, Zone.DECK))


def _only_switches(step: Step) -> bool:
    """Whether a step does no more than change the Active Pokémon, or get it out of the way."""
    return step.action == Action.SWITCH or (step.action == Action.REMOVE and step.to != Zone.HAND)
