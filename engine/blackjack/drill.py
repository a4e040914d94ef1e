"""Practice at playing a hand."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from ..drills import Choose, Dealer, Option, Piece, Question, Reason, Row, Unit
from .one_hand import HandOdds, hand_odds
from .play import ACTIONS
from .rules import ACE, NAMES, USUAL, Rules, shoe_of
from .solver import solution_for

_BETS = Unit("EV lost", "bets", 4, "EV, in bets", is_signed=True)
_KEYS = dict(zip(ACTIONS, "shdpr", strict=True))
_CLOSEST, _WIDEST = 0.004, 0.11  # in bets, between the best play and the next


@dataclass(frozen=True)
class BlackjackDrill:
    """Hands that are dealt from the shoe, and played well up to the decision."""

    rules: Rules = USUAL

    kinds: ClassVar = {
        "hard": "Hard totals",
        "soft": "Soft totals",
        "pair": "Pairs",
        "later": "Hands of three or more cards",
    }

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        counts = shoe_of(self.rules).tolist()
        up, *cards = _cards(dealer, counts, kind)
        is_in_shoe = all([up, *cards].count(card) <= counts[card] for card in (up, *cards))
        if not is_in_shoe or _kind_of(cards) != kind or sum(cards) + len(cards) > 20:
            return None
        solve = partial(dealer.runner.prepare, partial(solution_for, self.rules))
        *earlier, odds = (
            hand_odds(dealer.once("solution", solve), _written(cards[:size]), NAMES[up])
            for size in range(2, len(cards) + 1)
        )
        if any(next(iter(before.values)) != "hit" for before in earlier):
            return None
        play = playing(odds)
        # Most close decisions are hits, so some are passed over. Hitting is then no safe guess.
        if not _CLOSEST <= play.margin <= _WIDEST or (play.accepts("hit") and dealer.below(3)):
            return None
        return _question(odds, play, self.rules, kind)


def playing(odds: HandOdds) -> Choose:
    """The choice of how to play a hand."""
    options = tuple(
        Option(action, action.capitalize(), odds.values.get(action), key=_KEYS[action])
        for action in ACTIONS
    )
    hand = f"{'soft' if odds.soft else 'hard'} {odds.total}"
    if "split" in odds.values:
        hand = "a pair of aces" if odds.soft else f"a pair of {odds.cards[0]}s"
    return Choose(f"How do you play {hand}?", options, _BETS)


def _question(odds: HandOdds, play: Choose, rules: Rules, kind: str) -> Question:
    peeked = (
        " The dealer has no blackjack." if rules.dealer_peeks and odds.up in ("A", "10") else ""
    )
    busts = (
        "The dealer busts {} of the time if you stand. You bust {} of the time on one more card."
    )
    return Question(
        kind=kind,
        situation=_in_words(rules) + peeked,
        rows=(
            Row("Dealer", (Piece("rank", odds.up),)),
            Row("You", tuple(Piece("rank", card) for card in odds.cards)),
        ),
        asks=(play,),
        reasons=(Reason(busts, (odds.dealer["bust"], odds.bust)),),
        position={"view": "hand", "hand": " ".join(sorted(odds.cards)), "up": odds.up},
        method=odds.method,
    )


def _cards(dealer: Dealer, counts: list[int], kind: str) -> list[int]:
    """An up card and a hand. Pairs and soft hands are rare, so their second card is not drawn."""
    shoe = [card for card, count in enumerate(counts) for _ in range(count)]
    up, first, *others = dealer.sample(shoe, dealer.pick((4, 4, 5)) if kind == "later" else 3)
    return [up, first, *{"pair": [first], "soft": [ACE]}.get(kind, others)]


def _kind_of(cards: list[int]) -> str:
    if len(cards) > 2:
        return "later"
    return "pair" if cards[0] == cards[1] else "soft" if ACE in cards else "hard"


def _written(cards: list[int]) -> str:
    return " ".join(NAMES[card] for card in cards)


def _in_words(rules: Rules) -> str:
    """The rules that change the best play, and that the choices do not show."""
    shoe = "one deck" if rules.decks == 1 else f"{rules.decks} decks"
    return (
        f"The shoe has {f'{rules.cards} cards' if rules.shoe else shoe}. "
        f"The dealer {'hits' if rules.h17 else 'stands on'} soft 17"
        f"{'' if rules.dealer_peeks else ', and takes no hole card'}. "
        f"You {'can' if rules.das else 'cannot'} double after a split."
    )
