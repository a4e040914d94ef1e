"""From a question to the table that the kernels read."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import fields

from ....errors import InputError
from ...names import name_key
from ...records import Cards, blank, cards_in, fill
from ..cards import BASIC_ENERGY
from ..effects.vocabulary import Action, Attack, Rule, Step, Trait, Which, Zone
from .hints import Gains, hints_for
from .pieces import Piece
from .player.guide import Guide, guide_for
from .question import DRAWS, Owned, Question, is_lucky, union
from .relevance import Relevant, gives_fodder, relevant_to
from .rules.table import (
    COLORLESS,
    MOST_ATTACKS,
    MOST_EFFECTS,
    NO_RETREAT,
    TYPE_BITS,
    EffectRow,
    Table,
    Types,
)

_MARK = 0x9E3779B97F4A7C15


def table_for(question: Question) -> Table:
    """The table for a question."""
    return _Builder(question, relevant_to(question)).table


def table_and_guide_for(question: Question) -> tuple[Table, Guide]:
    """The table for a question, and what the simulated player needs besides."""
    relevant = relevant_to(question)
    table = _Builder(question, relevant).table
    return table, guide_for(question, relevant, table)


def kinds_of(table: Table) -> list[Cards]:
    """The mask of each set of cards that are alike."""
    return list(dict.fromkeys(int(table.cards[card].alike) for card in range(table.card_count)))


def type_bits(names: tuple[str, ...]) -> Types:
    """Some types, by name."""
    return union(TYPE_BITS[name] for name in names)


class _Builder:
    def __init__(self, question: Question, relevant: Relevant) -> None:
        self.question, self.relevant, self.table = question, relevant, blank(Table)
        self.told_apart: set[Cards] = set()  # every mask that the rules or the goal look at
        self.steps = [step for effect in self.relevant.effects for step in effect.text.steps]
        if len(self.relevant.effects) > MOST_EFFECTS:
            raise InputError(
                f"This deck has more than {MOST_EFFECTS} different effects. Switch some off."
            )
        self._fill_goal()
        self._fill_effects()
        self._fill_traits()
        self._fill_masks()
        self._fill_cards()

    def _seen(self, cards: Cards) -> Cards:
        """Note that the kernels look at a mask, so that its cards are not alike with others."""
        self.told_apart.add(cards)
        return cards

    def _fill_goal(self) -> None:
        question, table = self.question, self.table
        attacks: list[Owned[Attack]] = []
        table.way_count = len(question.goal.ways)
        for number, way in enumerate(question.goal.ways):
            table.ways[number].part_count = len(way)
            for place, part in enumerate(way):
                own = question.attacks_for(part)
                attacks += [attack for attack in own if attack not in attacks]
                if len(attacks) > MOST_ATTACKS:
                    raise InputError(
                        f"A goal can ask about {MOST_ATTACKS} attacks at most.", "goal"
                    )
                fill(
                    table.ways[number].parts[place],
                    in_hand=self._seen(question.at(part.anywhere)),
                    in_play=self._seen(question.at(part.anywhere + part.in_play)),
                    active=self._seen(question.at(part.active)),
                    attacks=union(1 << attacks.index(attack) for attack in own),
                    least=part.least,
                    most=part.most,
                )
        for number, attack in enumerate(attacks):
            fill(
                table.attacks[number],
                owners=self._seen(attack.owners),
                types=type_bits(attack.text.cost),
                symbols=[attack.text.cost.count(name) for name in TYPE_BITS],
            )

    def _fill_effects(self) -> None:
        question, table = self.question, self.table
        gains = Gains(question, self.relevant)
        table.effect_count = len(self.relevant.effects)
        for number, (effect, owners, turns) in enumerate(self.relevant.effects):
            row = table.effects[number]
            fill(
                row,
                owners=self._seen(owners),
                trigger=effect.trigger,
                turns=turns,
                spot=effect.spot,
                holder=self._seen(question.passing_in_play(effect.holder)),
                needs=self._seen(question.passing_in_play(effect.needs)),
                needs_which=effect.needs_which,
                empty_hand=effect.empty_hand,
                after=self._seen(question.passing(effect.after)) if effect.after else -1,
                step_count=len(effect.steps),
                lucky=is_lucky(effect),
                gain=gains.of(effect),
                gives_fodder=gives_fodder(question, effect, owners),
            )
            for place, step in enumerate(effect.steps):
                self._fill_step(row, place, step)

    def _fill_step(self, row: EffectRow, place: int, step: Step) -> None:
        question, relevant = self.question, self.relevant
        cards, pokemon = question.passing(step.cards), question.passing_in_play(step.pokemon)
        if step.to == Zone.BENCH:
            cards &= question.of_kind("basic")
        fodder = relevant.pays and step.to == Zone.HAND
        if relevant.settled and step.source != Zone.HAND and not (fodder or step.least):
            cards &= relevant.useful
        plain = {field.name: getattr(step, field.name) for field in fields(step)}
        fill(
            row.steps[place], **plain | {"cards": self._seen(cards), "pokemon": self._seen(pokemon)}
        )
        if row.step_count == 1 and step.source in (Zone.HAND, Zone.DISCARD, Zone.ATTACHED):
            row.steps[place].least = max(step.least, 1)  # It cannot be used to do nothing.
        if step.action == Action.TAKE and step.source == Zone.DECK:
            row.from_deck |= cards
        elif step.action == Action.TAKE and step.source in (Zone.DISCARD, Zone.PRIZES):
            row.from_elsewhere |= cards
        row.from_prizes += step.count if step.source == Zone.PRIZES else 0
        row.removes |= step.action == Action.REMOVE
        row.picks_up |= step.action == Action.REMOVE and step.to != Zone.DISCARD
        row.switches |= step.action in (Action.SWITCH, Action.REMOVE)

    def _fill_traits(self) -> None:
        question, table = self.question, self.table
        traits = [owned for owned in self.relevant.traits if _has_a_row(owned.text)]
        traits.sort(key=lambda owned: owned.text.rule)
        for rule in range(len(Rule) + 1):
            table.first_trait[rule] = sum(owned.text.rule < rule for owned in traits)
        for number, (trait, owners, turns) in enumerate(traits):
            fill(
                table.traits[number],
                owners=self._seen(owners),
                amount=trait.amount,
                types=type_bits(trait.types) | (COLORLESS if trait.rule == Rule.PROVIDES else 0),
                cards=self._seen(question.passing_in_play(trait.cards)),
                which=trait.which,
                pokemon=self._seen(question.passing_in_play(trait.pokemon)),
                turns=turns,
                active_only=trait.active_only,
                alone=trait.alone,
            )

    def _fill_masks(self) -> None:
        question, relevant = self.question, self.relevant
        effects = relevant.effects
        effective = union(effect.owners for effect in effects)
        in_use = relevant.playable | union(
            question.passing(step.cards)
            for step in self.steps
            if step.to in (Zone.BENCH, Zone.ATTACHED) and not relevant.settled
        )
        special = question.where(lambda p: p.kind == "energy" and p.name not in BASIC_ENERGY)
        shared = union(effect.owners for effect in effects if effect.text.one_a_turn)
        masks = {
            "starters": question.at(question.starting),
            "basics": question.of_kind("basic") & in_use,
            "evolutions": question.of_kind("evolution") & in_use,
            "energies": question.of_kind("energy") & in_use,
            "special_energies": special if any(one.text.alone for one in relevant.traits) else 0,
            "tools": question.of_kind("tool") & in_use,
            "stadiums": question.of_kind("stadium") & in_use,
            "supporters": question.of_kind("supporter") & effective,
            "candies": relevant.having(Rule.SKIPS_STAGE),
            "fleeting": question.having(Rule.FLEETING) & in_use if question.turn > 1 else 0,
            "one_a_turn": shared | question.of_kind("stadium") & effective,
            "playable": relevant.playable & (effective | ~question.of_kind("item", "supporter")),
            "recoverable": union(
                question.passing(step.cards) for step in self.steps if step.source == Zone.DISCARD
            ),
            "remembered": union(question.passing(e.text.after) for e in effects if e.text.after),
        }
        fill(
            self.table,
            **{name: self._seen(cards) for name, cards in masks.items()},
            card_count=len(question.pieces),
            everything=question.everything,
            last_turn=question.turn,
            knows_prizes=any(map(_touches_the_deck, self.steps)),
            active_matters=relevant.active_matters,
            holders_matter=relevant.active_matters
            or any(effect.text.holder for effect in effects)
            or any(map(_depends_on_holders, self.steps)),
            hints=hints_for(question, relevant),
        )
        self.told_apart |= {relevant.wanted, relevant.discarded}

    def _fill_cards(self) -> None:
        table = self.table
        by_name = int(table.stadiums | table.one_a_turn) | union(
            self.question.passing(step.cards) for step in self.steps if step.different
        )
        facts = {
            piece: self._facts_of(piece, cards) for piece, cards in self.question.copies.items()
        }
        kinds: dict[Hashable, Cards] = defaultdict(int)
        keys = {}
        for piece, cards in self.question.copies.items():
            name = piece.name if cards & by_name else ""
            keys[piece] = name, *facts[piece].values(), *(bool(cards & x) for x in self.told_apart)
            kinds[keys[piece]] |= cards
        for piece, cards in self.question.copies.items():
            alike, first = kinds[keys[piece]], next(cards_in(cards))
            mark = pow(_MARK, alike.bit_length() + 1, 1 << 62)
            namesakes = self.question.named(name_key(piece.name))
            fill(table.cards[first], **facts[piece], alike=alike, mark=mark, namesakes=namesakes)
            for card in cards_in(cards):
                table.cards[card] = table.cards[first]

    def _facts_of(self, piece: Piece, cards: Cards) -> dict[str, int]:
        """A card's fields, less those that cannot matter here, which are left at zero."""
        question, relevant = self.question, self.relevant
        in_use = cards & int(self.table.evolutions | self.table.energies | self.table.tools)
        evolves = in_use and (question.turn > 1 or question.hastening(cards))
        is_pokemon = cards & (question.of_kind("basic", "evolution") | int(self.table.starters))
        retreat = NO_RETREAT if piece.retreat is None else piece.retreat
        supply = next(
            (
                trait
                for trait, owners, _ in reversed(relevant.traits)
                if owners & cards and trait.rule == Rule.PROVIDES and not _has_a_row(trait)
            ),
            Trait(Rule.PROVIDES),
        )
        return {
            "parents": self._seen(question.parents_of(cards)) if evolves else 0,
            "grandparents": self._seen(question.candy_parents_of(cards))
            if evolves and self.table.candies
            else 0,
            "hasteners": self._seen(question.hastening(cards)) if evolves else 0,
            "holders": self._seen(question.holders_for(in_use)),
            "retreat": retreat if is_pokemon and relevant.active_matters else 0,
            "hp": piece.in_play.hp if any(step.damage for step in self.steps) else 0,
            "units": supply.amount,
            "types": type_bits(supply.types) | COLORLESS,
            "effects": union(
                1 << row for row, effect in enumerate(relevant.effects) if effect.owners & cards
            ),
        }


def _has_a_row(trait: Trait) -> bool:
    """Whether the kernels read a trait from `Table.traits`. The others become masks or facts."""
    if trait.rule == Rule.PROVIDES:
        return bool(trait.pokemon or trait.alone)
    return trait.rule not in (Rule.ONLY_ON, Rule.SKIPS_STAGE)


def _touches_the_deck(step: Step) -> bool:
    return step.action in DRAWS or step.source in (Zone.DECK, Zone.PRIZES)


def _depends_on_holders(step: Step) -> bool:
    return bool(
        step.action == Action.REMOVE
        or step.source == Zone.ATTACHED
        or step.damage
        or (step.to == Zone.ATTACHED and (step.spread or step.which == Which.LAST))
    )
