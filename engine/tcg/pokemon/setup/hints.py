"""Summaries of a deck's effects and traits, with which the search for a sure way skips moves."""

from collections.abc import Callable

from ...records import Cards, blank, fill
from ..effects.vocabulary import Action, Effect, Rule, Step, Which, Zone
from .question import Question, is_lucky, union
from .relevance import Relevant, spots_needed
from .rules.table import NO_MOST, TYPE_BITS, Hints

_PLENTY = 99
_LONGEST_CHAIN = 3  # A longer chain of searches is taken to bring plenty of cards.


def hints_for(question: Question, relevant: Relevant) -> Hints:
    """The hints for a question's table."""
    effects, parts, hints = relevant.effects, question.goal.parts, blank(Hints)
    supplies = [trait for trait in relevant.traits if trait.text.rule == Rule.PROVIDES]
    discounts = [trait for trait in relevant.traits if trait.text.rule == Rule.ATTACKS_FOR_LESS]
    doublers, in_time = relevant.having(Rule.DOUBLES), 1 << question.turn
    paying = question.of_kind("energy") if any(part.attacking for part in parts) else 0

    def rows(test: Callable[[Effect], object]) -> int:
        return union(1 << row for row, effect in enumerate(effects) if test(effect.text))

    def owning(test: Callable[[Step], object]) -> Cards:
        return union(effect.owners for effect in effects if any(map(test, effect.text.steps)))

    fill(
        hints,
        wanted=relevant.wanted,
        only_searchers=relevant.only_searchers,
        only_switchers=relevant.only_switchers,
        only_parents=relevant.only_parents,
        wanted_in_discard=relevant.discarded,
        named=paying | union(question.at(part.places) for part in parts),
        held_for_the_goal=union(question.at(part.anywhere) for part in parts),
        has_most=any(part.most != NO_MOST for part in parts),
        lucky=union(one.owners for one in effects if is_lucky(one.text) and one.turns & in_time),
        searchers=owning(lambda step: step.action in (Action.TAKE, Action.REMOVE)),
        payers=owning(lambda step: step.source == Zone.HAND and step.least),
        hasty=question.hastening(relevant.useful) & relevant.useful,
        choosy=question.having(Rule.ONLY_ON) | question.of_kind("evolution"),
        enablers=_enablers(question, relevant),
        retreat_aids=relevant.having(Rule.RETREATS_FOR_LESS),
        discounts=union(trait.owners for trait in discounts),
        most_discount=sum(trait.text.amount for trait in discounts),
        doublers=doublers,
        strong_energies=union(trait.owners for trait in supplies if trait.text.amount > 1),
        most_units=max([2 if doublers else 1, *(trait.text.amount for trait in supplies)]),
        providers=[union(t.owners for t in supplies if name in t.text.types) for name in TYPE_BITS],
        sure_effects=union(
            1 << row
            for row, (effect, owners, turns) in enumerate(effects)
            if owners & relevant.wanted and turns & in_time and not is_lucky(effect)
        ),
        attaching_effects=rows(lambda one: any(step.to == Zone.ATTACHED for step in one.steps)),
        bench_effects=rows(lambda one: Which.BENCHED in spots_needed(one)),
        active_effects=rows(lambda one: Which.ACTIVE in spots_needed(one)),
        emptying_effects=rows(lambda one: one.empty_hand),
    )
    return hints


def _enablers(question: Question, relevant: Relevant) -> Cards:
    traits = [trait for trait in relevant.traits if trait.text.rule != Rule.PROVIDES]
    cards = union(one.owners for one in relevant.effects) | union(one.owners for one in traits)
    filters = [trait.text.pokemon for trait in traits]
    for effect, _, _ in relevant.effects:
        filters += [effect.needs, effect.holder, *(step.pokemon for step in effect.steps)]
        filters += [step.cards for step in effect.steps if step.source == Zone.HAND]
    cards |= union(question.passing_in_play(any_of) for any_of in filters if any_of)
    hasty = (own for own in question.copies.values() if question.hastening(own))
    return cards | union(map(question.parents_of, hasty))


class Gains:
    """How many cards each effect can lead to."""

    def __init__(self, question: Question, relevant: Relevant) -> None:
        self.question, self.relevant = question, relevant
        self.known: dict[tuple[Effect, int], int] = {}

    def of(self, effect: Effect, depth: int = _LONGEST_CHAIN) -> int:
        """The most cards that an effect can lead to, of those wanted for their own sake."""
        if (effect, depth) not in self.known:
            self.known[effect, depth] = min(
                sum(self._of_step(s, depth) for s in effect.steps), _PLENTY
            )
        return self.known[effect, depth]

    def _of_step(self, step: Step, depth: int) -> int:
        question, relevant = self.question, self.relevant
        if step.action == Action.REMOVE and step.to != Zone.DISCARD:
            cards = question.passing_in_play(step.pokemon) & question.of_kind("basic", "evolution")
        elif step.action == Action.TAKE and step.source not in (Zone.HAND, Zone.ATTACHED):
            cards = question.passing(step.cards)
        else:
            return 0
        cards &= relevant.wanted
        gains = [int(bool(cards & ~relevant.only_searchers))]
        for effect, owners, _ in relevant.effects:
            if owners & cards and not is_lucky(effect):
                itself = bool(owners & ~relevant.only_searchers)
                gains.append(itself + (self.of(effect, depth - 1) if depth else _PLENTY))
        return step.count * max(gains)
