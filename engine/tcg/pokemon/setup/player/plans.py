"""Shopping lists for a goal: which cards are wanted by which turn, along each route to it.

A Stage 2 in play on turn 3 has two plans. One wants its Basic on turn 1 and its Stage 1 on turn 2.
The other wants the Basic on turn 2, and a Rare Candy. Each of those has further plans that add a
helper, such as a Pokémon that attaches Energy. Plans only steer the estimate, never the rules.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import combinations_with_replacement, islice, product
from typing import NamedTuple

from ....records import Cards, cards_in
from ...effects.vocabulary import Action, Attack, Rule, Step, Trait, Which, Zone
from ..goals import Part
from ..question import Owned, Question, union
from ..relevance import Relevant

MOST_PLANS = 48
MOST_WANTS = 24

_MOST_ROUTES = 12  # for one way to meet the goal, before helpers are added
_MOST_COPIES = 3  # of one helper


class Role(IntEnum):
    """What a card is wanted as. A game that lacks several is put down to the first of them."""

    BASIC = 0
    EVOLUTION = auto()
    ENERGY = auto()
    SWITCH = auto()
    OTHER = auto()


class Want(NamedTuple):
    """Any one of some cards, by a turn."""

    cards: Cards
    by: int
    role: Role
    stage: int = 0  # the stage of its line that it brings about
    held: bool = False  # It may stay in the hand.
    aid: bool = False  # It is Rare Candy or the like, which helps to evolve.
    on_attacker: bool = False
    only_alone: Cards = 0  # those that will not do beside other Special Energy, such as Luminous


@dataclass(frozen=True)
class Line:
    """One Pokémon to get into play. A single card is a line with no stages."""

    stages: tuple[Cards, ...]
    wants: tuple[Want, ...]
    quick: bool = False  # It may evolve on the turn that it arrives.
    helper: bool = False

    @property
    def cards(self) -> Cards:
        """The cards that it ends as."""
        return self.stages[-1] if self.stages else self.wants[0].cards


@dataclass(frozen=True)
class Plan:
    """One route to a way of meeting the goal."""

    way: int
    lines: tuple[Line, ...] = ()
    leads: bool = False  # The first line has to end up Active.
    speeds_energy: bool = False  # Its helpers are only needed if attachments run short.


def plans_for(question: Question, relevant: Relevant) -> list[Plan]:
    """The plans for a question, the plainest first."""
    planner = Planner(question, relevant)
    plans = [
        plan
        for number, way in enumerate(question.goal.ways)
        for plan in islice(planner.routes(Plan(number), planner.in_order(way)), _MOST_ROUTES)
    ]
    helped = [list(planner.with_helpers(plan)) for plan in plans]
    for rank in range(max(map(len, helped), default=0)):
        plans += [variants[rank] for variants in helped if rank < len(variants)]
    return list(dict.fromkeys(plans))[:MOST_PLANS]


def leaders_of(plans: Sequence[Plan]) -> Cards:
    """The cards of any line that has to end up Active."""
    return union(stage for plan in plans if plan.leads for stage in plan.lines[0].stages)


def serves_only_itself(step: Step) -> bool:
    """Whether a step only switches its own Pokémon in, or moves Energy onto it from the others."""
    return step.which == Which.SELF and (
        step.action == Action.SWITCH or step.source == step.to == Zone.ATTACHED
    )


class Planner:
    """Lists the routes to a question's goal."""

    def __init__(self, question: Question, relevant: Relevant) -> None:
        self.question, self.relevant, self.turn = question, relevant, question.turn
        self.basics, self.energies = question.of_kind("basic"), question.of_kind("energy")

    def in_order(self, way: Sequence[Part]) -> list[Part]:
        """The parts that want cards, the most particular first, so later ones can share them."""

        def breadth(part: Part) -> tuple[bool, bool, bool, int]:
            cards = self.question.at(part.on_the_table | set(part.anywhere))
            return not part.attacking, not part.active, bool(part.anywhere), cards.bit_count()

        return sorted((part for part in way if part.least), key=breadth)

    def routes(self, plan: Plan, parts: Sequence[Part]) -> Iterator[Plan]:
        """Each way to add some parts to a plan."""
        if not parts:
            yield plan
            return
        question, part = self.question, parts[0]
        anywhere, in_play = question.at(part.anywhere), question.at(part.in_play)
        counted = anywhere | in_play | (question.at(part.active) if plan.leads else 0)
        short = part.least - sum(
            not line.cards & ~counted and bool(anywhere or not line.wants[0].held)
            for line in plan.lines
        )
        if short <= 0:
            yield from self.routes(plan, parts[1:])
            return
        if not plan.leads and short == 1:
            for lines in self._leaders(part):
                led = replace(plan, lines=(*lines, *plan.lines), leads=True)
                yield from self.routes(led, parts[1:])
        options = list(self.lines_to(in_play & ~anywhere))
        if anywhere:
            options.insert(
                0, Line((), (Want(anywhere, self.turn, self._role(anywhere), held=True),))
            )
        for lines in combinations_with_replacement(options, min(short, MOST_WANTS)):
            yield from self.routes(replace(plan, lines=(*plan.lines, *lines)), parts[1:])

    def lines_to(self, cards: Cards) -> Iterator[Line]:
        """Each way to get any one of some cards into play."""
        question, turn = self.question, self.turn
        for family in (self.energies, question.of_kind("tool", "stadium")):
            if cards & family:
                yield Line((), (Want(cards & family, turn, self._role(cards & family)),))
        pokemon = cards & (question.of_kind("basic", "evolution") | question.at(question.starting))
        if pokemon & (self.basics | question.at(question.starting)):
            yield Line((pokemon,), (Want(pokemon & self.basics, turn, Role.BASIC),))
        by_parents: dict[tuple[Cards, Cards], Cards] = defaultdict(int)
        for copies in question.copies.values():
            if copies & cards & question.of_kind("evolution"):
                by_parents[question.parents_of(copies), question.candy_parents_of(copies)] |= copies
        for (parents, skipped), tops in by_parents.items():
            if not (parents | skipped) & pokemon:
                yield from self._evolving(tops, parents, skipped)

    def _evolving(self, tops: Cards, parents: Cards, skipped: Cards) -> Iterator[Line]:
        question, turn = self.question, self.turn
        if skipped:
            candy = Want(question.having(Rule.SKIPS_STAGE), turn, Role.EVOLUTION, 1, True, True)
            wants = Want(skipped, turn - 1, Role.BASIC), Want(tops, turn, Role.EVOLUTION, 1), candy
            yield Line((skipped, tops), wants)
        if not parents:
            return
        stages: tuple[Cards, ...] = (parents, tops)
        if not parents & self.basics:
            stages = (question.parents_of(parents), *stages)
        first = turn - len(stages) + 1
        roles = [Role.BASIC, Role.EVOLUTION, Role.EVOLUTION]
        if first >= 1:
            yield Line(stages, tuple(Want(c, first + n, roles[n], n) for n, c in enumerate(stages)))
        if hasty := union(map(question.hastening, stages[1:])):
            own = hasty & stages[0]  # Such a Basic needs no other card.
            stages = (own or stages[0], *stages[1:])
            waits = [not question.hastening(cards) for cards in stages]
            due = [turn - sum(waits[n + 1 :]) for n in range(len(stages))]
            quick = [Want(cards, due[n], roles[n], n) for n, cards in enumerate(stages)]
            quick += [] if own else [Want(hasty, turn, Role.EVOLUTION, len(stages) - 1, aid=True)]
            if due[0] >= 1:
                yield Line(stages, tuple(quick), quick=not waits[1])

    def _leaders(self, part: Part) -> Iterator[tuple[Line, ...]]:
        """Each way to meet a part by the Active Pokémon: its line, and what has to be attached."""
        for line in self.lines_to(self.question.at(part.active)):
            yield (line,)
        by_cost: dict[tuple[str, ...], Cards] = defaultdict(int)
        attacks = self.question.attacks_for(part)
        for attack in attacks:
            by_cost[tuple(sorted(attack.text.cost))] |= attack.owners & ~_cheaper(attack, attacks)
        for cost in sorted(by_cost, key=len):
            attackers = by_cost[cost]
            company = self._company(attackers)
            for recipe, line in product(self.recipes(cost, attackers), self.lines_to(attackers)):
                yield (line, *recipe, *company)

    def _company(self, attackers: Cards) -> list[Line]:
        """The other Pokémon that have to be in play before these can attack."""
        lines: list[Line] = []
        for trait, owners, _ in self.question.traits(Rule.ATTACKS_ONLY_WITH):
            cards = self.question.passing_in_play(trait.cards)
            if owners & attackers:
                lines += [*islice(self.lines_to(cards), 1)] * (trait.amount - bool(cards & owners))
        # A game that lacks these is not to be put down to the attacker's own Basic.
        return [
            replace(line, wants=tuple(want._replace(role=Role.OTHER) for want in line.wants))
            for line in lines
        ]

    def recipes(self, cost: tuple[str, ...], attackers: Cards) -> Iterator[tuple[Line, ...]]:
        """Each set of cards that pays a cost: one Energy a symbol, or fewer with other cards."""
        question = self.question
        supplies = {
            copies: self._supply(copies, attackers)
            for copies in question.copies.values()
            if copies & self.energies and question.holders_for(copies) & attackers
        }

        alone = union(one.owners for one in question.traits(Rule.PROVIDES) if one.text.alone)

        def attached(cards: Cards, only_alone: Cards = 0) -> Line:
            want = Want(cards, self.turn, Role.ENERGY, on_attacker=True, only_alone=only_alone)
            return Line((), (want,))

        def paying(name: str) -> Line:
            if name == "Colorless":
                return attached(union(supplies))
            return attached(union(c for c in supplies if name in supplies[c].types), alone)

        def one_each(symbols: Sequence[str]) -> list[Line]:
            return sorted(map(paying, symbols), key=lambda line: line.cards.bit_count())

        options = [one_each(cost)]
        for supply in dict.fromkeys(one for one in supplies.values() if one.amount > 1):
            rest, lines = list(cost), []
            while (
                len(left := _less(rest, (*supply.types, "Colorless"), supply.amount))
                < len(rest) - 1
            ):
                rest = left
                lines.append(attached(union(c for c in supplies if supplies[c] == supply)))
                options.append([*lines, *one_each(rest)])
        for trait, owners, _ in self.relevant.traits:
            if not question.passing_in_play(trait.pokemon) & attackers:
                continue
            aids = list(islice(self.lines_to(owners), 2)) if not owners & attackers else []
            if owners & question.of_kind("tool"):
                aids = [attached(owners)]
            if trait.rule == Rule.ATTACKS_FOR_LESS:
                for name, aid in product(sorted(set(cost) & set(trait.types)), aids):
                    options.append([aid, *one_each(_less(cost, (name,), trait.amount))])
            elif trait.rule == Rule.DOUBLES and (doubled := question.passing(trait.cards)):
                types = question.pieces[next(cards_in(doubled))].types
                rest = _less(cost, (*types, "Colorless"), len(cost))
                pairs = [attached(doubled)] * ((len(cost) - len(rest) + 1) // 2)
                energy = [*pairs, *one_each(rest)]
                options += [[aid, *energy] for aid in aids] or [energy]
        return (tuple(lines) for lines in options if all(line.cards for line in lines))

    def _supply(self, energy: Cards, holders: Cards) -> Trait:
        """What an Energy provides on some Pokémon."""
        supplies = [
            replace(trait, pokemon=(), alone=False)
            for trait, owners, _ in self.question.traits(Rule.PROVIDES)
            if owners & energy and self.question.passing_in_play(trait.pokemon) & holders
        ]
        return supplies[-1] if supplies else Trait(Rule.PROVIDES, 1)

    def with_helpers(self, plan: Plan) -> Iterator[Plan]:
        """The plan with each card added that could bring what it wants, those for Energy first."""
        question, leaders = self.question, leaders_of([plan])
        wants = [want for line in plan.lines for want in line.wants]
        planned = union(want.cards for want in wants if want.role != Role.ENERGY)
        to_attach = [want.cards & self.energies for want in wants if not want.held]
        speeding: list[Plan] = []
        others: list[Plan] = []
        for effect, owners, _ in self.relevant.effects:
            if not owners & leaders and all(map(serves_only_itself, effect.steps)):
                continue
            takes = [step for step in effect.steps if step.action == Action.TAKE]
            attaches = any(
                step.to == Zone.ATTACHED and question.passing(step.cards) & union(to_attach)
                for step in takes
            )
            brings = any(question.passing(s.cards) & union(w.cards for w in wants) for s in takes)
            brings |= any(step.action in (Action.DRAW, Action.FILL) for step in effect.steps)
            brings |= plan.leads and any(step.action == Action.SWITCH for step in effect.steps)
            needs = question.passing_in_play(effect.needs) if effect.needs else 0
            company = [] if needs & planned else list(islice(self.lines_to(needs), 1))
            if not (attaches or (brings and (company or owners & question.of_kind("evolution")))):
                continue
            held = Line((), (Want(owners, self.turn, Role.OTHER, held=True),))
            trainer = owners & question.of_kind("item", "supporter")
            copies = (
                min(owners.bit_count(), sum(map(bool, to_attach)), _MOST_COPIES) if attaches else 1
            )
            for line in [held] if trainer else islice(self.lines_to(owners), 2):
                for count in range(1, copies + 1):
                    copies_wanted = [line] * (count - bool(owners & planned))
                    if owners & question.of_kind("supporter"):  # Each takes a turn of its own.
                        turns = range(self.turn, 0, -1)[:count]
                        copies_wanted = [Line((), (held.wants[0]._replace(by=n),)) for n in turns]
                    extra = (*copies_wanted, *company)
                    lines = (*plan.lines, *(replace(one, helper=True) for one in extra))
                    if extra:
                        helped = replace(plan, lines=lines, speeds_energy=attaches)
                        (speeding if attaches else others).append(helped)
        yield from sorted(speeding, key=lambda one: len(one.lines))
        yield from others

    def _role(self, cards: Cards) -> Role:
        roles = {"basic": Role.BASIC, "evolution": Role.EVOLUTION, "energy": Role.ENERGY}
        kinds = (role for kind, role in roles.items() if not cards & ~self.question.of_kind(kind))
        return next(kinds, Role.OTHER)


def _cheaper(attack: Owned[Attack], attacks: Sequence[Owned[Attack]]) -> Cards:
    """The Pokémon that have another attack, which any Energy that pays for this one pays for."""
    cost = attack.text.cost
    typed = [name for name in cost if name != "Colorless"]
    return union(
        other.owners
        for other in attacks
        if len(other.text.cost) < len(cost)
        and all(
            other.text.cost.count(n) <= typed.count(n) for n in {*other.text.cost} - {"Colorless"}
        )
    )


def _less(cost: Sequence[str], types: Sequence[str], amount: int) -> list[str]:
    """A cost without some symbols of these types. Colorless ones are the last to go."""
    rest = sorted(cost, key=lambda name: name == "Colorless")
    for name in [name for name in rest if name in types][:amount]:
        rest.remove(name)
    return rest
