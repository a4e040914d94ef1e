"""The hands that the page is about, and the one among them that is open."""

from dataclasses import dataclass
from typing import NamedTuple

from engine import InputError, poker
from engine.jit import Array
from engine.once import once
from engine.poker import Filters, Hand, reviewing
from engine.poker.estimates import HERO
from engine.poker.histories import STREETS
from engine.poker.reviewing import Read, Session, calls_faced, opponents

from ...display.formats import literal, quantity
from ...inputs.links import Link
from ...inputs.refusals import NoQuestionError
from ...runtime.jobs import private_answer, quick_answer
from ..poker.hands import Hands
from . import opening
from .fields import EXAMPLE_HANDS
from .statistic_names import NAMES

_TURN = 2


class Spot(NamedTuple):
    """A row of statistics, as a choice of hands. With no `taken`, every chance counts."""

    statistic: str
    position: str | None
    taken: bool | None

    def __str__(self) -> str:
        where = f" in the {self.position} position" if self.position else ""
        return f"“{NAMES[self.statistic].label}”{where}"


@dataclass(frozen=True, eq=False)
class Question:
    """Some hands, and whose results to show in which of them. No `player` stands for the hero."""

    hands: Hands
    player: str | None
    filters: Filters  # They always name a unit.
    spot: Spot | None
    passed: Array  # which seats pass the filters

    @classmethod
    def of(
        cls, hands: Hands, player: str | None, filters: Filters, spot: Spot | None = None
    ) -> "Question":
        """The question, or an `InputError` if a filter cannot be read."""
        return cls(hands, player, filters, spot, filters.passed_by(hands.index()))

    @property
    def generated(self) -> str:
        """What a headline's name ends with, to say that the hands are the example's."""
        return " (generated)" if self.hands.source == "example" else ""

    def unfiltered(self) -> Session:
        """That player's results in all of their hands in one kind of money."""
        question = {"review": self.hands.review, "unit": self.filters.unit, "player": self.player}
        return self.hands.remembered(
            "session",
            (self.filters.unit, self.player),
            lambda: private_answer(reviewing.session, worker=self.hands.worker(), **question),
        )

    def session(self) -> Session:
        """Their results in the hands that pass the filters, of which there has to be one."""
        if not len(session := self.unfiltered().where(self.passed)):
            raise NoQuestionError(
                "No hand passes these filters. Widen them under **Filters and search**."
            )
        return session

    def listed(self) -> Session:
        """The same in the hands of the chosen row of statistics. There may be none."""
        whole = self.unfiltered()
        passed, index = self.passed, whole.index
        if self.spot:
            statistic, position, taken = self.spot
            game = self.filters.game or reviewing.main_game(
                index, index.seats_of(self.player) & passed
            )
            there = Filters(game=game, positions=(position,) if position else ())
            passed = passed & there.passed_by(index) & index.had_the_chance(statistic)
            if taken is not None:
                passed &= index.did(statistic) == taken
        return whole.where(passed)

    def counted(self, hands: int) -> str:
        """A number of hands, and how many there are in all if that is more."""
        total = len(self.unfiltered())
        return f"{hands:,} of {total:,} hands" if hands < total else quantity(hands, "hand")

    def hand(self, place: int) -> Hand:
        """One of the hands that add up, by its place among all that were read."""
        return self.hands.review.histories.hands[place]

    def opened(self, link: Link) -> int:
        """The place of the hand that is open. Until one is chosen, it is the biggest pot."""
        if link["skipped"] and link["skipped"][0] == link.store.epoch:
            raise NoQuestionError(literal(link["skipped"][1]))
        if self.hands.source != "link" and (number := link["number"]):
            if number <= (count := len(self.hands.review.histories.hands)):
                if fault := self.hand(number - 1).fault:
                    raise NoQuestionError(literal(cannot_be_reviewed(fault)))
                return int(number - 1)
            link.instead("number", None, f"there are only {quantity(count, 'hand')}")
        results = self.session()
        if self.hands.source == "example" and _opening_hand() in results.places:
            return _opening_hand()
        return int(results.places[results.ranked("pots")[0]])

    def open(self, link: Link, place: int) -> None:
        """Show another hand, for an action of the visitor's."""
        if self.hands.source != "link":
            opening.move(link, self.hands.label or None, place + 1)
        if self.player:  # The hand may have been open for somebody else.
            opening.follow(link, self.hand(place), self.player)
        link["view"] = "hand"


def cannot_be_reviewed(reason: str) -> str:
    """What is shown in place of a hand that was skipped."""
    return f"That hand was skipped, so it cannot be reviewed. The reason is: {reason}."


@once
def example() -> Hands:
    """The generated session that the page opens on."""
    return Hands(poker.review("".join(reviewing.generated_session(EXAMPLE_HANDS))), "example")


@once
def _opening_hand() -> int:
    """The example's biggest heads-up pot in which the hero calls all in on the turn."""

    def instructive(hand: Hand) -> bool:
        if hand.why_unadjusted or len(opponents(hand, hero := hand.players.index(HERO))) != 1:
            return False
        return any(call.all_in and call.move.street == _TURN for call in calls_faced(hand, hero))

    hands = example().review.hands
    places = (place for place, hand in enumerate(hands) if instructive(hand))
    return max(places, key=lambda place: hands[place].pot)


def warm() -> None:
    """Read the example, and load what its opening hand needs."""
    hand = example().review.hands[_opening_hand()]
    reads = [Read("random", holds_on=STREETS)] * len(hand.players)
    reviewing.study(hand, hand.players.index(HERO), reads)
    poker.calls(example().review, hand)
    hand.all_in()


def in_a_link(text: str) -> Hands:
    """The hand that a link holds."""
    try:
        review = quick_answer(poker.review, data=text)
    except InputError as error:
        raise InputError("The hand in this link cannot be read. Ask for the link again.") from error
    return Hands(review, "link")
