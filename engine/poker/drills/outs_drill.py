"""Practice at counting outs, and at calling or folding for a price."""

from dataclasses import dataclass
from typing import ClassVar

from ...drills import Choose, Dealer, Find, Option, Piece, Question, Reason, Unit
from ...wording import listed
from ..basics.cards import DECK, Card, written
from ..study.draws_and_pot_odds import PotOdds, pot_odds
from ..study.out_cards import Outs, outs
from .dealing import board_of, card_row, played_hand

_BLINDS = Unit("EV lost", "big blinds", 2, "EV, in big blinds", is_signed=True)
_POTS = range(12, 61, 4)  # in big blinds
_BETS = (0.25, 0.25, 0.33, 0.5, 0.5, 0.66, 0.75, 1, 1.25, 1.5, 2)  # as shares of the pot
_CLOSEST, _WIDEST = 0.015, 0.1  # between the equity and the equity needed
_FEWEST_OUTS, _RIVALS_TRIED = 4, 20
_DRAWS: dict[str, set[str]] = {
    "flush": {"flush"},
    "straight": {"straight"},
    "both": {"flush", "straight"},
    "pairing": set(),
}
_SUITS = ("Clubs", "Diamonds", "Hearts", "Spades")
_GRID = sorted(DECK, key=lambda card: (-card.suit, -card.rank))
_MADE = {"pair": "a pair", "two_pair": "two pair", "trips": "three of a kind", "quads": "quads"}


@dataclass(frozen=True)
class OutsDrill:
    """A player who is behind a shown hand, and faces an all-in bet at about the right price."""

    kinds: ClassVar = {
        "flush": "Flush draws",
        "straight": "Straight draws",
        "both": "Flush and straight draws together",
        "pairing": "Drawing to pairs, trips and full houses",
    }

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        hand = played_hand(dealer)
        board = board_of(dealer, dealer.pick((3, 4)), hand)
        if _draws_in(hand + board) != _DRAWS[kind]:
            return None
        for _ in range(_RIVALS_TRIED):
            spot = outs(written(hand), written(board), written(played_hand(dealer, hand + board)))
            if _is_a_clear_draw(spot, _DRAWS[kind]):
                price = _close_price(dealer, spot)
                return _question(spot, price, kind) if price else None
        return None


def _draws_in(cards: tuple[Card, ...]) -> set[str]:
    """What some cards are one short of. An ace is also the lowest card of a straight."""
    suits, ranks = [card.suit for card in cards], {card.rank for card in cards}
    runs = ({rank % 13 for rank in range(low, low + 5)} for low in range(-1, 9))
    draws = set()
    if max(map(suits.count, suits)) == 4:
        draws.add("flush")
    if any(len(run & ranks) == 4 for run in runs):
        draws.add("straight")
    return draws


def _is_a_clear_draw(spot: Outs, draws: set[str]) -> bool:
    """Whether the hand is behind a made hand, those draws are live, and no card ties."""
    if spot.standing != "behind" or spot.ties or len(spot.outs) < _FEWEST_OUTS:
        return False
    rival = outs(written(spot.opponent), written(spot.board))
    return rival.has_made_hand and spot.groups.keys() & _DRAWS["both"] == draws


def _close_price(dealer: Dealer, spot: Outs) -> PotOdds | None:
    """A bet that is nearly right to call. Calling is best as often as folding is."""
    pot, side = dealer.pick(_POTS), dealer.pick((-1, 1))
    prices = (pot_odds(pot, round(pot * bet), equity=spot.equity) for bet in dealer.sample(_BETS))
    equity = spot.equity or 0
    return next((p for p in prices if _CLOSEST <= side * (equity - p.break_even) <= _WIDEST), None)


def _question(spot: Outs, price: PotOdds, kind: str) -> Question:
    seen = {*spot.hand, *spot.board, *spot.opponent}
    grid = tuple(Piece("card", str(card), state="out" if card in seen else "") for card in _GRID)
    suits = {
        _SUITS[suit]: tuple(str(card) for card in _GRID if card.suit == suit and card not in seen)
        for suit in (3, 2, 1, 0)
    }
    street, wanted = "turn" if len(spot.board) == 3 else "river", [str(o.card) for o in spot.outs]
    options = (
        Option("call", "Call", price.call_value, key="c"),
        Option("fold", "Fold", 0.0, key="f"),
    )
    cards = {"hand": spot.hand, "board": spot.board, "vs": spot.opponent}
    amounts = {"pot": f"{price.pot:g}", "bet": f"{price.bet:g}"}
    return Question(
        kind=kind,
        situation=f"The pot was {price.pot:g} big blinds. They go all in for {price.bet:g} more.",
        rows=tuple(map(card_row, ("You", "Board", "Opponent"), cards.values())),
        asks=(
            Find(f"Tap every {street} that puts you ahead.", grid, tuple(wanted), groups=suits),
            Choose("Then call or fold.", options, _BLINDS),
        ),
        reasons=_reasons(spot, price),
        position={name: written(held, " ") for name, held in cards.items()} | amounts,
        method=spot.method,
    )


def _reasons(spot: Outs, price: PotOdds) -> tuple[Reason, ...]:
    assert spot.equity is not None
    assert spot.opponent_made
    groups = [
        f"{count} for {_MADE.get(made, 'a ' + made.replace('_', ' '))}"
        for made, count in spot.groups.items()
    ]
    both = ", counting both cards and their redraws" if len(spot.board) == 3 else ""
    return (
        Reason(
            f"Against their {spot.opponent_made.name.lower()}, {len(spot.outs)} of the "
            f"{spot.unseen} unseen cards are outs: {listed(groups)}."
        ),
        Reason(
            f"Calling {price.bet:g} to win {price.pot + price.bet:g} needs {{}} equity. You have "
            f"{{}}{both}.",
            (price.break_even, spot.equity),
        ),
    )
