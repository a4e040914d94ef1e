"""From a deck's cards and a goal to the masks that the kernels read."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np

from ...names import name_key
from .effects import Effect, Filter
from .goals import NO_MOST, Goal
from .layout import FATES, PLACES, PRIZES, TABLE, Record
from .pieces import Piece
from .plans import cards_in, plans_for

EFFECTS = ("none", "search", "all")


@dataclass(frozen=True)
class Question:
    """A goal for a turn, with some or all of the cards' effects."""

    pieces: tuple[Piece, ...]
    starting: frozenset[int]  # the places in `deck.cards` of those that can start
    goal: Goal
    turn: int
    going_first: bool
    effects: str

    def usable(self, piece: Piece, turn: int) -> bool:
        """Whether a card's effect may be used on a turn."""
        effect = piece.effect
        if not effect or self.effects == "none" or (effect.random and self.effects == "search"):
            return False
        if turn > 1:
            return effect.turns in ("any", "later")
        must_evolve = piece.kind == "evolution" and piece.place not in self.starting
        if effect.turns == "later" or must_evolve:
            return False
        barred = effect.turns == "first going second" or piece.kind == "supporter"
        return not (self.going_first and barred and not effect.going_first)


def table_for(question: Question) -> Record:
    """The table for a question."""
    return _Builder(question).table


def kinds_of(table: Record) -> list[int]:
    """The mask of each set of cards that are alike."""
    return list(dict.fromkeys(table["alike"][: table["size"]].tolist()))


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


class _Builder:
    def __init__(self, question: Question) -> None:
        self.question, self.table = question, np.zeros(1, TABLE)[0]
        self.everything = (1 << len(question.pieces)) - 1
        self.copies: dict[Piece, int] = defaultdict(int)
        for card, piece in enumerate(question.pieces):
            self.copies[piece] |= 1 << card
        self.by_name: dict[str, int] = defaultdict(int)
        for piece, mask in self.copies.items():
            self.by_name[name_key(piece.name)] |= mask
        turns = range(1, question.turn + 1)
        self.effects = {
            piece: piece.effect
            for piece in self.copies
            if piece.effect and any(question.usable(piece, turn) for turn in turns)
        }
        self.fetches = {
            piece: self._passing(f for want in effect.wants for f in want.filters)
            for piece, effect in self.effects.items()
        }
        self.told_apart: set[int] = set()  # every mask that the rules or the goal look at

        self.wanted = self._wanted(*self._fill_goal())
        # With no draw to come, a card that leads nowhere is not even good for thinning the deck.
        self.settled = question.turn == 1 and not any(e.random for e in self.effects.values())
        if self.settled:
            self.effects = {p: e for p, e in self.effects.items() if self.copies[p] & self.wanted}
        self._fill_effects()
        self._fill_cards()
        self._fill_alike()
        self._fill_plans()

    def _where(self, test: Callable[[Piece], object]) -> int:
        return _union(mask for piece, mask in self.copies.items() if test(piece))

    def _with(self, test: Callable[[Effect], object]) -> int:
        return _union(self.copies[piece] for piece, effect in self.effects.items() if test(effect))

    def _passing(self, filters: Iterable[Filter]) -> int:
        return _union(
            mask for one in filters for piece, mask in self.copies.items() if piece.passes(one)
        )

    def _placed(self, places: frozenset[int]) -> int:
        return self._where(lambda piece: piece.place in places)

    def _ancestors(self, cards: int) -> int:
        """What these cards evolve from, with any Rare Candy that would help."""
        if self.question.turn == 1:
            return 0
        found = 0
        for piece, mask in self.copies.items():
            if mask & cards and piece.parent:
                found |= self.by_name[piece.parent]
            if mask & cards and piece.grandparent:
                found |= self.by_name[piece.grandparent] | self._with(lambda e: e.skips_stage)
        return found

    def _fill_goal(self) -> tuple[int, int]:
        """Returns the cards that the goal names, and those that it needs in play."""
        table, named, in_play = self.table, 0, 0
        table["way_count"] = len(self.question.goal.ways)
        for way, parts in enumerate(self.question.goal.ways):
            table["part_count"][way] = len(parts)
            for place, part in enumerate(parts):
                held, played = self._placed(part.anywhere), self._placed(part.in_play)
                table["part_held"][way, place] = held
                table["part_played"][way, place] = held | played
                table["part_least"][way, place] = part.least
                table["part_most"][way, place] = part.most
                self.told_apart |= {held, played}
                named, in_play = named | held | played, in_play | played
                if part.most != NO_MOST:
                    named |= self._removers(held | played)
        return named, in_play

    def _removers(self, unwanted: int) -> int:
        """The cards that might help to get rid of others."""
        if self.effects:
            return self.everything
        pokemon = self._passing([Filter("pokemon")]) if self.question.turn > 1 else 0
        families = pokemon, self._passing([Filter("stadium")])
        return _union(family for family in families if family & unwanted)

    def _wanted(self, named: int, in_play: int) -> int:
        """The cards that can play a part in a sure way to the goal."""
        wanted, before = named | self._ancestors(in_play), 0
        while wanted != before:
            before = wanted
            pays = wanted & self._with(lambda effect: effect.cost and not effect.random)
            for piece, effect in self.effects.items():
                gained = sum(want.most for want in effect.wants if want.to == "hand")
                fodder = pays and gained > effect.cost + (piece.kind != "basic")
                if not effect.random and (self.fetches[piece] & wanted or fodder):
                    wanted |= self.copies[piece] | self._ancestors(self.copies[piece])
                    wanted |= self._enablers(effect)
                elif effect.cost_attaches and self._enablers(effect) & in_play:
                    wanted |= self.copies[piece]
        return wanted

    def _enablers(self, effect: Effect) -> int:
        """The particular cards that an effect needs in play, or as its cost."""
        return self._passing(
            one for one in (effect.needs, effect.cost_filter) if one and one != Filter()
        )

    def _fill_effects(self) -> None:
        table, question = self.table, self.question
        pays = self._with(lambda effect: effect.cost)
        for piece, effect in self.effects.items():
            cards = list(cards_in(self.copies[piece]))
            needs = self._passing([effect.needs or Filter()])
            cost_mask = self._passing([effect.cost_filter])
            self.told_apart |= {needs, cost_mask}
            fields = {
                "needs": needs,
                "cost": effect.cost,
                "cost_mask": cost_mask,
                "hand_goes": FATES[effect.hand],
                "draw": effect.draw,
                "up_to": effect.up_to,
                "look": effect.look,
                "rest_goes": FATES[effect.rest],
                "want_count": len(effect.wants),
                "fetches": self.fetches[piece],
            }
            for name, value in fields.items():
                table[name][cards] = value
            for step, want in enumerate(effect.wants):
                mask = self._passing(want.filters)
                if self.settled and not (pays and want.to == "hand"):
                    mask &= self.wanted
                self.told_apart.add(mask)
                table["want_mask"][cards, step] = mask
                table["want_most"][cards, step] = want.most
                table["want_to"][cards, step] = PLACES[want.to]
            if effect.one_a_turn or piece.kind == "stadium":
                table["used_with"][cards] = self.by_name[name_key(piece.name)]
            elif effect.trigger == "turn":
                table["used_with"][cards] = [1 << card for card in cards]
            for turn in range(1, question.turn + 1):
                table["usable"][turn] |= self.copies[piece] if question.usable(piece, turn) else 0
        tests: dict[str, Callable[[Effect], object]] = {
            "each_turn": lambda effect: effect.trigger == "turn",
            "on_arrival": lambda effect: effect.trigger in ("bench", "evolve"),
            "trainers": lambda effect: effect.trigger == "play" and not effect.skips_stage,
            "candies": lambda effect: effect.skips_stage,
            "active_only": lambda effect: effect.active_only,
            "random": lambda effect: effect.random,
            "searchers": lambda effect: effect.wants and not effect.look,
            "costly": lambda effect: effect.cost,
            "different": lambda effect: effect.different,
            "leaves": lambda effect: effect.leaves,
            "attaches": lambda effect: effect.cost_attaches,
            "compulsory": lambda effect: effect.wants and effect.wants[0].filters == (Filter(),),
        }
        for name, test in tests.items():
            table[name] = self._with(test)

    def _fill_cards(self) -> None:
        table, question = self.table, self.question
        pokemon = self._where(lambda piece: piece.kind in ("basic", "evolution"))
        effective = self._with(lambda _: True)
        helpers = effective & pokemon
        helpers |= self._ancestors(helpers) & pokemon
        helpers |= pokemon & _union(self._enablers(e) for e in self.effects.values() if e.needs)
        playable = self.wanted | effective | helpers
        if self._with(lambda effect: effect.hand != "keep"):
            playable |= pokemon
        if self._with(lambda effect: effect.up_to):
            playable = self.everything
        names = {"basic": "basics", "evolution": "evolutions", "energy": "energies"}
        for kind in ("basic", "evolution", "energy", "tool", "stadium", "supporter"):
            cards = _union(mask for piece, mask in self.copies.items() if piece.kind == kind)
            cards &= effective if kind == "supporter" else playable
            table[names.get(kind, f"{kind}s")] = cards
            self.told_apart.add(cards)
        for piece, mask in self.copies.items():
            same = list(cards_in(mask))
            table["namesakes"][same] = self.by_name[name_key(piece.name)]
            if mask & playable and piece.parent and question.turn > 1:
                line = self.by_name[piece.parent], self.by_name[piece.grandparent]
                table["parents"][same], table["grandparents"][same] = line
                self.told_apart |= {*line}
        table["size"], table["everything"] = len(question.pieces), self.everything
        table["last_turn"] = question.turn
        # With no effect to play, the prizes are just cards that will not be drawn.
        table["prizes"] = PRIZES if effective else 0
        table["starters"] = self._placed(question.starting)
        table["wanted"], table["helpers"] = self.wanted, helpers
        new_hands = self._with(lambda effect: effect.hand != "keep")
        table["big_draws"] = table["random"] & (table["supporters"] | new_hands)
        table["draw_finders"] = self._finders(int(table["big_draws"]))
        self.told_apart |= {int(table["starters"]), self.wanted}

    def _fill_alike(self) -> None:
        table = self.table
        by_name = int(table["stadiums"]) | self._with(lambda effect: effect.one_a_turn)
        by_name |= _union(self.fetches[p] for p, effect in self.effects.items() if effect.different)
        kinds: dict[Hashable, int] = defaultdict(int)
        for piece, mask in self.copies.items():
            card = next(cards_in(mask))
            facts = (
                self.effects.get(piece),
                piece.name if mask & by_name else "",
                int(table["parents"][card]),
                int(table["grandparents"][card]),
                *(bool(mask & other) for other in self.told_apart),
            )
            kinds[facts] |= mask
        for mask in kinds.values():
            table["alike"][list(cards_in(mask))] = mask

    def _finders(self, cards: int) -> int:
        """The searches that can lead to any of these cards, in one step or several."""
        finders, before = 0, -1
        while finders != before:
            before = finders
            for piece, effect in self.effects.items():
                through = finders if all(want.to == "hand" for want in effect.wants) else 0
                if not effect.random and self.fetches[piece] & (cards | through):
                    finders |= self.copies[piece]
        return finders

    def _fill_plans(self) -> None:
        table, plans = self.table, plans_for(self.table)
        table["plan_count"] = len(plans)
        for plan, needs in enumerate(plans):
            table["need_count"][plan] = len(needs)
            for place, need in enumerate(needs):
                for name, value in (need._asdict() | {"finders": self._finders(need.mask)}).items():
                    table[f"need_{name}"][plan, place] = value
