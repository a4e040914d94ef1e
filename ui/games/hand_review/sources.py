"""The hands that the page is about, and the one among them that is open."""

from dataclasses import dataclass

from engine import InputError, poker
from engine.once import once
from engine.poker import Hand, reviewing
from engine.poker.estimates import HERO
from engine.poker.histories import STREETS
from engine.poker.reviewing import Read, Session, calls_faced, opponents

from ...inputs.links import Link
from ...runtime.jobs import private_answer, quick_answer
from ..poker.hands import Hands
from .fields import ABOUT_ONE_HAND, EXAMPLE_HANDS, INPUTS

_TURN = 2


@dataclass(frozen=True)
class Question:
    """Some hands, and whose results to show in which money. No `player` stands for the hero."""

    hands: Hands
    player: str | None
    unit: str

    @property
    def generated(self) -> str:
        """What a headline's name ends with, to say that the hands are the example's."""
        return " (generated)" if self.hands.source == "example" else ""

    def session(self) -> Session:
        """That player's results."""
        question = {"review": self.hands.review, "unit": self.unit, "player": self.player}
        return self.hands.remembered(
            "session",
            (self.unit, self.player),
            lambda: private_answer(reviewing.session, worker=self.hands.worker(), **question),
        )

    def hand(self, place: int) -> Hand:
        """One of the hands that add up, by its place among all that were read."""
        return self.hands.review.histories.hands[place]

    def opened(self, link: Link) -> int:
        """The place of the hand that is open. Until one is chosen, it is the biggest pot."""
        if self.hands.source == "example":
            return int(link["number"] - 1) if link["number"] else _opening_hand()
        if self.hands.source == "own" and link["place"] is not None:
            return int(link["place"])
        results = self.session()
        return int(results.places[results.ranked("pots")[0]])

    def open(self, link: Link, place: int) -> None:
        """Show another hand, for an action of the visitor's."""
        start_afresh(link)
        if self.hands.source == "example":
            link["number"] = place + 1
        link["place"], link["view"] = place, "hand"


def start_afresh(link: Link) -> None:
    """Forget the seat and the ranges that were chosen for another hand."""
    opening = INPUTS.opening
    for name in (*ABOUT_ONE_HAND, "opponent", "place"):
        link[name] = opening.get(name)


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
    hand.all_in()
    poker.icm([1, 1], [1])


def in_a_link(text: str) -> Hands:
    """The hand that a link holds."""
    try:
        review = quick_answer(poker.review, data=text)
    except InputError as error:
        raise InputError("The hand in this link cannot be read. Ask for the link again.") from error
    return Hands(review, "link")
