"""The hand that is open, and the seat from which it is reviewed."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from engine.poker import ReviewedHand
from engine.poker.basics.variants import HOLDEM
from engine.poker.histories.chips import STREETS
from engine.poker.reviewing import hand_study
from engine.poker.reviewing.replay import position_names
from engine.poker.reviewing.sessions import seat_of
from engine.wording import listed

from ...inputs.links import Link
from .sources import Question


@dataclass(frozen=True)
class OpenHand:
    """`place` is the hand's among all that were read, and `hero` is a seat, counted from 0."""

    question: Question
    place: int
    hand: ReviewedHand
    hero: int

    @classmethod
    def of(cls, link: Link, question: Question) -> "OpenHand":
        """The hand and the seat that the visitor chose, or else the usual ones."""
        place = question.opened(link)
        hand = question.hand(place)
        hero = seat_of(hand.record, question.player) or 0
        if link["seat"] and link["seat"] > (players := len(hand.record.players)):
            link.instead("seat", hero + 1, f"this hand has {players} players")
        return cls(question, place, hand, link["seat"] - 1 if link["seat"] else hero)

    @property
    def name(self) -> str:
        """The hero's name."""
        return self.hand.record.players[self.hero]

    @cached_property
    def opponents(self) -> list[int]:
        """The seats whose ranges matter."""
        return hand_study.opponents(self.hand, self.hero)

    @cached_property
    def positions(self) -> tuple[str, ...]:
        """Each seat's position."""
        return position_names(self.hand.record)

    @cached_property
    def labels(self) -> list[str]:
        """Each seat's position and name."""
        named = zip(self.positions, self.hand.record.players, strict=True)
        return [name if name == position else f"{position}: {name}" for position, name in named]

    def asks_for(self, lacking: Collection[tuple[int, int]]) -> str:
        """A sentence that asks for the ranges of some seats, each given as (street, seat)."""
        streets: defaultdict[int, list[str]] = defaultdict(list)
        for street, seat in sorted(set(lacking)):
            streets[seat].append(f"on the {STREETS[street]}" if street else "before the flop")
        players: defaultdict[str, list[str]] = defaultdict(list)
        for seat, when in streets.items():
            players[listed(when)].append(self.positions[seat])
        parts = [f"for {listed(positions)} {when}" for when, positions in players.items()]
        asked = f"Under “What might they hold?”, give a range {'; '.join(parts)}."
        if any(street for street, _ in lacking):
            asked += " After the flop, mark each street on which the range still holds"
            asked += ", or narrow it there." if self.hand.record.variant is HOLDEM else "."
        return asked
