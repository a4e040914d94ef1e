"""Practice at checking prizes on the first search of a game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from ...drills import MAX_SEED, Dealer, Find, Piece, Question, Reason, Row
from ...errors import InputError
from ...method import Method
from ...wording import quote
from ..deck import Deck
from ..sample_hands import deal
from .cards import KINDS
from .deck import with_prizes

MOST_NAMES = 60
"""The most different cards in a list whose prizes can be practised."""


@dataclass(frozen=True)
class PrizeDrill:
    """Deals of a player's own list. The deck is shown as a list, or else `shuffled`.

    For somebody who does not know the list by heart, it can be asked `with_counts`.
    """

    deck: Deck
    shuffled: bool = False
    with_counts: bool = False

    kinds: ClassVar = {
        "absent": "Every copy of a card is prized",
        "double": "Two copies of a card are prized",
        "single": "Six different cards are prized",
    }

    def __post_init__(self) -> None:
        if unmatched := with_prizes(self.deck).unmatched:
            raise InputError(
                f"{quote(unmatched[0].line)} is not a known card, so the deck would be short. "
                "Correct that line, or say what kind of card it is on the Pokémon TCG page."
            )
        if (names := len(self.deck.counts)) > MOST_NAMES:
            raise InputError(f"This list has {names} different cards. At most {MOST_NAMES} fit.")

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        dealt, counts = deal(self.deck, dealer.below(MAX_SEED)), Counter(self.deck.counts)
        hand, prizes = (Counter(card.name for card in pile) for pile in (dealt.hand, dealt.prizes))
        is_absent = any(copies == counts[name] for name, copies in prizes.items())
        if kind != ("absent" if is_absent else "double" if max(prizes.values()) > 1 else "single"):
            return None
        left, cards = counts - hand - prizes, self._cards()

        def stacked(pile: Counter[str]) -> Iterable[Piece]:
            return (cards[name]._replace(note=str(pile[name])) for name in counts if pile[name])

        spread = dealer.sample(cards[name] for name in left.elements())
        listed = stacked(counts) if self.with_counts else cards.values()
        wanted = tuple(cards[name].code for name in prizes.elements())
        return Question(
            kind=kind,
            situation="Work out which six cards of your list are missing.",
            is_two_sided=True,
            rows=(
                Row("Your hand", tuple(stacked(hand))),
                Row(
                    f"Your deck: {left.total()} cards",
                    tuple(spread if self.shuffled else stacked(left)),
                ),
            ),
            asks=(Find("Name the six prizes.", tuple(listed), wanted, knows_how_many=True),),
            reasons=tuple(
                Reason(
                    f"{name}: you play {counts[name]}, with {hand[name]} in your hand and "
                    f"{left[name]} in your deck. That leaves {prizes[name]} in the prizes."
                )
                for name in counts
                if prizes[name]
            ),
            position={"view": "hand", "seed": str(dealt.seed)},
            method=Method(kind="exact", algorithm="counting"),
        )

    def _cards(self) -> dict[str, Piece]:
        """A piece for each name, in the list's order and the colour of its kind."""
        kinds = {card.name: card.kind for card in with_prizes(self.deck).cards}
        return {
            name: Piece("named", name, colour=KINDS.index(kinds[name]), alias=str(place))
            for place, name in enumerate(self.deck.counts)
        }
