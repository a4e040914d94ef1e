"""The hand that is open, and the seat from which it is reviewed."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, partial

from engine import InputError, poker
from engine.poker import Bet, Hand, PushFold
from engine.poker.basics import HOLDEM
from engine.poker.histories import STREETS, AllIn
from engine.poker.reviewing import Shove, main_seat, opponents, shove_of
from engine.poker.tournaments import solve
from engine.wording import listed

from ...inputs.links import Link
from ...runtime.jobs import answer, private_answer
from ...runtime.start_up import wait_for
from ..warming import PUSH_FOLD
from . import learned
from .sources import Question
from .standing import Entered


@dataclass(frozen=True)
class OpenHand:
    """`place` is the hand's among all that were read, and `hero` is a seat, counted from 0."""

    question: Question
    place: int
    hand: Hand
    hero: int

    @classmethod
    def of(cls, link: Link, question: Question) -> "OpenHand":
        """The hand and the seat that the visitor chose, or else the usual ones."""
        place = question.opened(link)
        hand = question.hand(place)
        link["showing"] = place + 1
        if (hero := hand.seat_of(question.player)) is None:
            hero = main_seat(hand)
        if link["seat"] and link["seat"] > (players := len(hand.players)):
            link.instead("seat", hero + 1, f"this hand has {players} players")
        return cls(question, place, hand, link["seat"] - 1 if link["seat"] else hero)

    @property
    def name(self) -> str:
        """The hero's name."""
        return self.hand.players[self.hero]

    @cached_property
    def opponents(self) -> list[int]:
        """The seats whose ranges matter."""
        return opponents(self.hand, self.hero)

    @property
    def all_in(self) -> AllIn | None:
        """What the hand's all-in could have paid, if its pots can be paid by equity."""
        if self.hand.why_unadjusted:
            return None
        return self.question.hands.latest("all-in", self.place, self.hand.all_in)

    @cached_property
    def shove(self) -> Shove | None:
        """The hero's first decision, if it was in a tournament and short stacks were at stake."""
        return shove_of(self.hand, self.hero)

    def entered(self, link: Link) -> Entered:
        """What the visitor has said about the hand's tournament."""
        return Entered.of(link, self.question, self.place, is_open=True)

    def solution(self, link: Link) -> PushFold | None:
        """The solved table for that decision, unless it cannot be solved with what was entered."""
        try:
            standing = self.entered(link).standing()
            if not (self.shove and self.shove.can_be_solved(standing)):
                return None
            table = self.shove.table(standing)
        except InputError:  # The tournament's inputs report it.
            return None
        wait_for(PUSH_FOLD)
        if self.question.hands.source != "own":
            return answer(solve, table=table)
        work = partial(private_answer, solve, table=table)
        return self.question.hands.latest("solution", table, work)

    def bets(self, link: Link) -> tuple[Bet, ...]:
        """The bets that the hero faced. A link has the figures that its sender's hands gave."""
        hands, asked = self.question.hands, {"hand": self.hand, "player": self.name}
        solution = self.solution(link)
        work = partial(private_answer, poker.calls, review=hands.review, solution=solution, **asked)
        bets = hands.latest("bets", (self.place, self.hero, solution and solution.table), work)
        return learned.priced(link["learned"], self.hero, bets) if hands.source == "link" else bets

    @cached_property
    def labels(self) -> list[str]:
        """Each seat's position and name."""
        named = zip(self.hand.position_names, self.hand.players, strict=True)
        return [name if name == position else f"{position}: {name}" for position, name in named]

    def asks_for(self, lacking: Collection[tuple[int, int]]) -> str:
        """A sentence that asks for the ranges of some seats, each given as (street, seat)."""
        streets: defaultdict[int, list[str]] = defaultdict(list)
        for street, seat in sorted(set(lacking)):
            streets[seat].append(f"on the {STREETS[street]}" if street else "before the flop")
        players: defaultdict[str, list[str]] = defaultdict(list)
        for seat, when in streets.items():
            players[listed(when)].append(self.hand.position_names[seat])
        parts = [f"for {listed(positions)} {when}" for when, positions in players.items()]
        asked = f"Under “What might they hold?”, give a range {'; '.join(parts)}."
        if any(street for street, _ in lacking):
            asked += " After the flop, mark each street on which the range still holds"
            asked += ", or narrow it there." if self.hand.variant is HOLDEM else "."
        return asked
