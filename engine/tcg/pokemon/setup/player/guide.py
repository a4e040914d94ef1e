"""What the estimate knows about a deck: its plans, and what each step of each effect is good for.

All of it is worked out from the effects' steps, so a new effect needs nothing added here.
"""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum, auto
from typing import Annotated

from ....records import Cards, Record, Rows, blank, fill
from ...effects.vocabulary import Action, Effect, Rule, Spread, Trigger, When, Which, Zone
from ..question import Question, union
from ..relevance import Relevant
from ..rules.table import MOST_EFFECTS, MOST_TURNS, Table
from .plans import MOST_PLANS, MOST_WANTS, Plan, Role, leaders_of, plans_for, serves_only_itself

_MOST_SOURCES = 4 * MOST_EFFECTS
_LOOKS = (Action.LOOK, Action.LOOK_UNDER)


class Gift(IntEnum):
    """What a step does for the player."""

    FETCH = 0  # It gets cards of the player's choice, and may attach them.
    ATTACHMENT = auto()  # It attaches cards from the hand.
    PEEK = auto()  # It gets certain cards if they are among a few from the deck.
    DRAW = auto()  # It draws cards, or takes any card from a few.
    REDRAW = auto()  # It draws at the price of the hand or of the turn's Supporter.
    SWITCH = auto()  # It changes the Active Pokémon.


class Source(Record):
    """A step that brings cards."""

    gift: Gift
    effect: int
    step: int
    owners: Cards
    count: int  # the cards that it gets, draws or looks at
    fills: bool  # The count is the hand size that it draws to.
    hand_goes: Zone  # before it draws
    odds: float  # a half if it waits on a coin
    cards: Cards  # what it can get
    zone: Zone  # where from
    links: Cards  # those among them that could get more cards in turn
    leads_to: Cards  # what those can get, with no Supporter
    attaches: bool
    needs_two_names: bool  # It only follows a step that took a card of another name.
    evolves: bool  # It puts what it gets straight onto a Pokémon.
    follows: bool  # It only works on the Pokémon that the step before it did.
    one_each: bool  # It gives any one Pokémon one card at most.
    cost: int  # cards from the hand
    cost_cards: Cards
    ends_turn: bool


class WantRow(Record):
    """A `Want`, with the cards that can get it."""

    cards: Cards
    by: int
    role: Role
    stage: int
    held: bool
    aid: bool
    on_attacker: bool
    only_alone: Cards
    getters: Cards  # those whose own effect gets it from the deck, with no luck
    finders: Cards  # those that get it in one search or several, Evolutions apart
    relays: Cards  # those that can only do so by getting a Supporter
    from_discard: Cards  # those that can get it from the discard pile
    from_prizes: Cards


class LineRow(Record):
    """A `Line`."""

    stage_count: int
    stages: Annotated[Rows[Cards], 3]
    first_want: int
    end_want: int
    quick: bool


class PlanRow(Record):
    """A `Plan`."""

    way: int
    leads: bool
    speeds_energy: bool
    line_count: int
    own_lines: int  # Those after these are helpers.
    lines: Annotated[Rows[LineRow], MOST_WANTS]
    wants: Annotated[Rows[WantRow], MOST_WANTS]


class Guide(Record):
    """A deck and a goal, as the estimate sees them."""

    plan_count: int
    plans: Annotated[Rows[PlanRow], MOST_PLANS]
    source_count: int
    sources: Annotated[Rows[Source], _MOST_SOURCES]  # the narrowest first, and Supporters last
    givers: Cards  # the owners of any source
    switch: WantRow  # a card that gets a Benched Pokémon into the Active Spot
    retreat_energy: WantRow
    attacher: WantRow  # a card with an effect that attaches Energy
    usable: Annotated[Rows[Cards], MOST_TURNS + 1]  # by turn, those with an effect that it allows
    redraws: Cards  # the owners of a REDRAW
    redraw_finders: Cards
    usual_redraw: Source  # the one with the most copies
    idle: Cards  # those that are no use but to pay a cost or to thin the deck
    leading: Cards  # those of any line that has to end up Active
    good_to_discard: Cards  # the Energy that some effect attaches from the discard pile
    leavers: Cards  # the Pokémon, such as Fossils, whose only effect is to discard themselves
    most_benched: int  # the most Pokémon that one move puts on the Bench


def guide_for(question: Question, relevant: Relevant, table: Table) -> Guide:
    """The guide for a question, given what matters to it and its table."""
    return _Writer(question, relevant, table).guide


class _Writer:
    def __init__(self, question: Question, relevant: Relevant, table: Table) -> None:
        self.question, self.relevant, self.table = question, relevant, table
        self.guide, self.supporters = blank(Guide), question.of_kind("supporter")
        self.plans = plans_for(question, relevant)
        self.guide.leading = leaders_of(self.plans)
        self.sources = [one for row in range(table.effect_count) for one in self._sources_of(row)]
        # An Evolution's effect is of no use to someone who has only just found the card.
        self.links = [
            source
            for source in self.sources
            if source.gift == Gift.FETCH
            and not source.evolves
            and not source.owners & question.of_kind("evolution")
        ]
        self.fetchers: dict[Cards, Cards] = defaultdict(int)  # what some cards get from the deck
        for source in self.sources:
            if source.gift == Gift.FETCH and not source.evolves:
                self.fetchers[source.owners] |= source.cards if source.zone == Zone.DECK else 0
        self._fill_sources()
        self._fill_plans()
        self._fill_discarding()

    def _sources_of(self, row: int) -> Iterator[Source]:
        effect, owners, _ = self.relevant.effects[row]
        first, look, coin, hand_goes, taken = effect.steps[0], 0, False, Zone.NOWHERE, 1
        pays = first.action == Action.TAKE and first.source == Zone.HAND
        # Energy counts too, because Jet Energy switches in whichever Pokémon it is attached to.
        for_a_leader = self.guide.leading | self.question.of_kind("energy")
        for place, step in enumerate(effect.steps):
            cards = int(self.table.effects[row].steps[place].cards)
            count = step.count * taken if step.per_card else step.count
            gift = None
            if step.action in _LOOKS:
                look = step.count
            elif step.action == Action.FLIP:
                coin = True
            elif step.action == Action.SWEEP and step.source == Zone.HAND:
                hand_goes = step.to
            elif step.action in (Action.DRAW, Action.FILL):
                gift = Gift.REDRAW if hand_goes or owners & self.supporters else Gift.DRAW
            elif step.action in (Action.SWITCH, Action.REMOVE):
                gift = Gift.SWITCH if self.relevant.active_matters and not coin else None
            elif step.action == Action.TAKE:
                taken = step.count
                if step.source == Zone.HAND:
                    gift = Gift.ATTACHMENT if step.to == Zone.ATTACHED else None
                elif step.source == Zone.LOOKED:
                    gift, count = Gift.PEEK, look
                elif step.to not in (Zone.DISCARD, Zone.DECK, Zone.BOTTOM, Zone.TOP):
                    gift = Gift.FETCH
            if gift is not None and (owners & for_a_leader or not serves_only_itself(step)):
                source = blank(Source)
                fill(
                    source,
                    gift=gift,
                    effect=row,
                    step=place,
                    owners=owners,
                    count=count,
                    fills=step.action == Action.FILL,
                    hand_goes=hand_goes,
                    odds=0.5 if coin and step.when != When.ALWAYS else 1.0,
                    cards=cards,
                    zone=step.source,
                    attaches=step.to == Zone.ATTACHED,
                    needs_two_names=step.different and step.when == When.IF_SO,
                    evolves=step.to == Zone.EVOLVED,
                    follows=step.when == When.IF_SO and step.which == Which.LAST,
                    one_each=step.spread == Spread.ONE_EACH,
                    cost=first.least if pays and place else 0,
                    cost_cards=int(self.table.effects[row].steps[0].cards),
                    ends_turn=effect.steps[-1].action == Action.END_TURN,
                )
                yield source

    def _to_hand(self, source: Source) -> bool:
        return self.relevant.effects[source.effect].text.steps[source.step].to == Zone.HAND

    def _leads_to(self, cards: Cards, barred: Cards) -> Cards:
        """What some cards in the hand can get from the deck, in one search or in several."""
        found, in_hand, before = 0, cards, None
        while before != (before := (found, in_hand)):
            for link in self.links:
                if link.owners & in_hand & ~barred and link.zone == Zone.DECK:
                    found |= link.cards
                    in_hand |= link.cards if self._to_hand(link) else 0
        return found

    def _fill_sources(self) -> None:
        guide = self.guide
        self.reach: dict[Cards, tuple[Cards, Cards]] = {
            owners: (self._leads_to(owners, self.supporters), self._leads_to(owners, 0))
            for owners in {link.owners for link in self.links}
        }

        def breadth(source: Source) -> tuple[bool, int, int]:
            own = (one for one in self.sources if one.effect == source.effect)
            cards = union(one.cards for one in own)
            return bool(source.owners & self.supporters), cards.bit_count(), source.effect

        sources = sorted(self.sources, key=breadth)[:_MOST_SOURCES]
        for number, source in enumerate(sources):
            leads = [both for own, both in self.reach.items() if own & source.cards]
            if source.gift == Gift.FETCH and self._to_hand(source):
                source.leads_to = union(plain for plain, _ in leads)
                source.links = source.cards & union(
                    one.owners for one in self.sources if one.gift in (Gift.FETCH, Gift.ATTACHMENT)
                )
            guide.sources[number] = source
        redraws = [source for source in sources if source.gift == Gift.REDRAW]
        if redraws:
            guide.usual_redraw = max(redraws, key=lambda one: one.owners.bit_count())
        drawers = union(source.owners for source in redraws)
        fill(
            guide,
            source_count=len(sources),
            givers=union(source.owners for source in sources),
            redraws=drawers,
            redraw_finders=union(own for own, (plain, _) in self.reach.items() if plain & drawers),
            usable=[
                union(effect.owners for effect in self.relevant.effects if effect.turns >> turn & 1)
                for turn in range(MOST_TURNS + 1)
            ],
        )

    def _fill_want(self, row: WantRow, cards: Cards, **fields: object) -> None:
        # A card that gets there only through a Supporter counts as one, so it is left out here.
        finders = union(
            own
            for own, (plain, either) in self.reach.items()
            if (either if own & self.supporters else plain) & cards
        )
        row.from_discard, row.from_prizes = (
            union(link.owners for link in self.links if link.zone == zone and link.cards & cards)
            for zone in (Zone.DISCARD, Zone.PRIZES)
        )
        getters = union(owners for owners, gets in self.fetchers.items() if gets & cards)
        relays = union(own for own, (_, either) in self.reach.items() if either & cards) & ~finders
        fill(row, cards=cards, getters=getters, finders=finders, relays=relays, **fields)

    def _fill_plans(self) -> None:
        guide, question, relevant = self.guide, self.question, self.relevant
        guide.plan_count = len(self.plans)
        for number, plan in enumerate(self.plans):
            self._fill_plan(guide.plans[number], plan)
        guide.idle = question.everything & ~relevant.useful
        switchers = union(
            owners
            for effect, owners, _ in relevant.effects
            if not owners & question.of_kind("evolution")
            and any(
                step.action in (Action.SWITCH, Action.REMOVE)
                and (step.which != Which.SELF or owners & question.of_kind("energy"))
                for step in effect.steps
            )
        ) | union(
            owners
            for trait, owners, _ in relevant.traits
            if trait.rule == Rule.RETREATS_FOR_LESS
            and (trait.which == Which.ANY or not owners & question.of_kind("basic", "evolution"))
        )
        self._fill_want(guide.switch, switchers, by=question.turn, role=Role.SWITCH)
        attachers = union(
            source.owners
            for source in self.sources
            if source.attaches and source.cards & question.of_kind("energy")
        )
        attachers &= ~question.of_kind("evolution")
        self._fill_want(guide.attacher, attachers, by=question.turn, role=Role.ENERGY)
        energy = question.of_kind("energy") | switchers
        self._fill_want(guide.retreat_energy, energy, by=question.turn, role=Role.SWITCH)

    def _fill_discarding(self) -> None:
        effects = self.relevant.effects
        others = union(one.owners for one in effects if not _only_leaves(one.text))
        recovering = [source for source in self.sources if source.zone == Zone.DISCARD]
        self.guide.good_to_discard = union(one.cards for one in recovering if one.attaches)
        # Leaving can do more than make room if the card can then be got back, or if an effect asks
        # something of every Pokémon in play, as Team Rocket's Ariana does.
        others |= union(source.cards for source in recovering)
        if not any(one.text.needs_which == Which.ALL for one in effects):
            self.guide.leavers = union(one.owners for one in effects) & ~others
        self.guide.most_benched = max(
            [1, *(sum(s.count for s in one.text.steps if s.to == Zone.BENCH) for one in effects)]
        )

    def _fill_plan(self, row: PlanRow, plan: Plan) -> None:
        fill(row, way=plan.way, leads=plan.leads, speeds_energy=plan.speeds_energy)
        end = 0
        for number, line in enumerate(plan.lines):
            if end + len(line.wants) > MOST_WANTS:
                break
            for place, want in enumerate(line.wants, end):
                self._fill_want(row.wants[place], **want._asdict())
            fill(
                row.lines[number],
                stage_count=len(line.stages),
                stages=(*line.stages, 0, 0, 0)[:3],
                first_want=end,
                end_want=(end := end + len(line.wants)),
                quick=line.quick,
            )
            row.line_count += 1
            row.own_lines += not line.helper


def _only_leaves(effect: Effect) -> bool:
    steps = [(step.action, step.which, step.to) for step in effect.steps]
    return effect.trigger == Trigger.TURN and steps == [(Action.REMOVE, Which.SELF, Zone.DISCARD)]
