"""Outs: the cards that improve a hand, or that put it ahead of another."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ...errors import InputError, blaming
from ...jit import Array
from ...method import Method
from ...wording import quote
from ..basics.cards import Card, mask_of, parse_cards, written
from ..basics.combos import COMBO_MASKS
from ..basics.evaluator import evaluator, strengths
from ..basics.places import claim, read_cards
from ..basics.ranking import BestHand, best_five, best_low, best_on_board
from ..basics.variants import CATEGORIES, HOLDEM, OMAHA_SIZES, Variant, variant_named
from ..equities.calculator import breakdown
from ..omaha.heads_up import leads
from ..omaha.ranges import omaha_hand
from ..ranges.parsing import parse_range
from ..ranges.weighted import Range

LOW = "low"
_ALL_FIVE_COUNT = ("straight", "flush", "full_house", "straight_flush")


@dataclass(frozen=True)
class Out:
    """A next card, and the category that it gives the player whose out it is.

    In hi/lo, a card that gives the player a low, and no more than pairs, `makes` "low".

    Against a hand or range, `equity` is that player's once the card has come. Against a hand on the
    flop, `redraws` counts the rivers that then put the other player ahead: a clean out has none.
    """

    card: Card
    makes: str
    redraws: int | None = None
    equity: float | None = None


@dataclass(frozen=True)
class Outs:
    """A hand's outs, the best categories first. Fields from `standing` on need an opponent."""

    hand: tuple[Card, ...]
    board: tuple[Card, ...]
    made: BestHand
    unseen: int
    outs: tuple[Out, ...]
    method: Method
    standing: Literal["behind", "level", "ahead"] | None = None
    opponent: tuple[Card, ...] = ()
    opponent_made: BestHand | None = None
    equity: float | None = None
    opponent_outs: tuple[Out, ...] = ()
    ties: tuple[Out, ...] = ()  # cards that bring the player who is behind level
    opponent_range: Range | None = None  # in place of `opponent`, without its blocked combos
    ahead_of: float | None = None  # the share of that range that the hand beats now; a tie is half
    variant: Variant = HOLDEM
    one_card_equity: float | None = None
    """On the flop, the equity if the hand folds a turn when it is behind and an underdog."""

    @property
    def made_low(self) -> BestHand | None:
        """The low that the hand has already, in hi/lo."""
        return best_low(self.hand, self.board) if self.variant.hi_lo else None

    @property
    def has_made_hand(self) -> bool:
        """Whether a hole card helps to make a pair or better. A pair on the board does not."""
        return not _defining(self.made).isdisjoint(self.hand)

    @property
    def groups(self) -> dict[str, int]:
        """The number of outs to each category: the opponent's, if this hand is ahead."""
        drawing = self.opponent_outs if self.standing == "ahead" else self.outs
        return dict(Counter(out.makes for out in drawing))

    @property
    def winning_groups(self) -> tuple[str, ...]:
        """The groups to rely on when pricing a call.

        Against an unknown hand, a straight or flush draw relies on outs to a straight or better,
        or to a low, since pairing a card often leaves it behind. Otherwise every group counts.
        """
        if self.equity is None and self.groups.keys() & {"straight", "flush", "straight_flush"}:
            strong = self.variant.categories[self.variant.categories.index("straight") :]
            return tuple(group for group in self.groups if group in (*strong, LOW))
        return tuple(self.groups)


def outs(hand: str, board: str, opponent: str | Range = "", *, game: str = "holdem") -> Outs:
    """The outs of a hand on a flop or a turn.

    With no opponent, an out raises the hand's category by way of a hole card. With one, it puts a
    player who is not ahead strictly ahead. Against a range, to be ahead is to beat more than half
    of its combos, and an out must also leave its player over half of the equity. In hi/lo, to be
    ahead is to take over half of the pot. Omaha takes no range.

    >>> [str(out.card) for out in outs("AhKd", "Ac7h2s").outs]
    ['As', 'Ad', 'Ks', 'Kh', 'Kc']
    >>> outs("AhKh", "2h7h9c", opponent="QsQd").outs[0].redraws
    10
    >>> len(outs("AhKh", "2h7h9c", opponent="QQ-TT").outs)
    15
    """
    variant = variant_named(game)
    held = _hand(hand, "your hand", variant)
    with blaming("board"):
        table = read_cards(board, variant)
        if len(table) not in (3, 4):
            fault = f"{quote(board)} is not a flop or a turn" if table else "The board is empty"
            raise InputError(f"{fault}. Outs need 3 or 4 board cards, such as Qh 7h 2c.")
    with blaming("opponent"):
        rival = _omaha_opponent(opponent, held) if variant.omaha else _opponent(opponent, variant)
    places = dict.fromkeys(held, "in your hand")
    claim(places, table, "on the board", "board")
    if not isinstance(rival, Range):
        claim(places, rival, "in the opponent's hand", "opponent")
    unseen = [card for card in reversed(variant.deck) if card not in places]
    made = best_on_board(held, table, variant)
    method = Method(kind="exact", algorithm="cards", outcomes=len(unseen))
    spot = Outs(held, table, made, len(unseen), (), method, variant=variant)
    if isinstance(rival, Range):
        return _against_a_range(spot, rival, unseen)
    return _against(spot, rival, unseen) if rival else _alone(spot, unseen)


def _opponent(given: str | Range, variant: Variant) -> tuple[Card, ...] | Range:
    """No cards, two cards, or a range of more than one combo."""
    if isinstance(given, Range):
        return _opponent(str(given), variant) if variant.short else given.hand or given
    try:
        cards = parse_cards(given)
    except InputError:
        held = parse_range(given, game=variant.code)
        return held.hand or held
    if len(cards) > 2 and "," in given:  # a list of combos
        with suppress(InputError):
            return parse_range(given, game=variant.code)
    return _hand(given, "opponent", variant) if cards else ()


def _omaha_opponent(given: str | Range, own: tuple[Card, ...]) -> tuple[Card, ...]:
    """No cards, or as many as the player has."""
    if isinstance(given, str) and not given.strip():
        return ()
    cards = omaha_hand(given) if isinstance(given, str) else None
    if not cards or len(cards) != len(own):
        raise InputError(
            f"{quote(given)} is not a hand of {len(own)} cards. In Omaha, give all of the "
            "opponent's cards or none."
        )
    return cards


def _hand(text: str, field: str, variant: Variant) -> tuple[Card, ...]:
    with blaming(field):
        cards = read_cards(text, variant)
        if len(cards) not in (OMAHA_SIZES if variant.omaha else (2,)):
            fault = f"{quote(text)} is not a hand" if cards else "The hand is empty"
            if variant.omaha:
                raise InputError(f"{fault}. Give four to six cards, such as Ah Kh Qd Jd.")
            other = ", or choose Omaha" if len(cards) in OMAHA_SIZES else ""
            raise InputError(f"{fault}. Give two cards, such as Ah Kh{other}.")
    return cards


def _in_order(found: Sequence[Out], variant: Variant) -> tuple[Out, ...]:
    return tuple(sorted(found, key=lambda out: -(LOW, *variant.categories).index(out.makes)))


def _alone(spot: Outs, unseen: list[Card]) -> Outs:
    hand, board, made, variant, found = spot.hand, spot.board, spot.made, spot.variant, []
    for card in unseen:
        if variant.omaha:
            new = best_on_board(hand, (*board, card), variant)
        else:  # The board comes first, so a hole card is in the best five only if it has to be.
            new = best_five((*board, card, *hand), variant)
        raised = variant.categories.index(new.category) > variant.categories.index(made.category)
        pairs_board = new.category == "two_pair" and all(card.rank != own.rank for own in hand)
        improves = raised and not pairs_board and not _defining(new).isdisjoint(hand)
        low = variant.hi_lo and best_low(hand, (*board, card)) and not best_low(hand, board)
        if low and (not improves or new.category in ("pair", "two_pair")):
            found.append(Out(card, LOW))
        elif improves:
            found.append(Out(card, new.category))
    return replace(spot, outs=_in_order(found, variant))


def _defining(hand: BestHand) -> set[Card]:
    """The cards of a hand that are not kickers."""
    copies = Counter(card.rank for card in hand.cards)
    whole = hand.category in _ALL_FIVE_COUNT
    return {card for card in hand.cards if whole or copies[card.rank] > 1}


def _against(spot: Outs, rival: tuple[Card, ...], unseen: list[Card]) -> Outs:
    hand, board, variant = spot.hand, spot.board, spot.variant

    def lead(added: Array) -> Array:
        """The hand's share of the pot less its rival's, with each set of added cards."""
        if variant.omaha:
            return np.asarray(np.mean(leads(hand, rival, added | mask_of(board), variant), axis=0))
        own, theirs = (strengths(added | mask_of(held + board), variant) for held in (hand, rival))
        return np.asarray(np.sign(own - theirs))

    def makes(card: Card, side: int) -> str:
        held = hand if side == 1 else rival
        if variant.hi_lo:
            [high_now], _ = leads(hand, rival, np.array([mask_of(board)]), variant)
            [high], _ = leads(hand, rival, np.array([mask_of(board) | card.bit]), variant)
            if side * high <= side * high_now and best_low(held, (*board, card)):
                return LOW
        return best_on_board(held, (*board, card), variant).category

    cards = np.array([card.bit for card in unseen])
    now, after = int(np.sign(lead(np.zeros(1, np.int64))[0])), lead(cards)
    on_flop = len(board) == 3
    ends = after[:, None]  # [next card, way to finish the board]
    if on_flop:
        different = ~np.eye(len(cards), dtype=bool)
        ends = lead((cards[:, None] | cards)[different]).reshape(len(cards), -1)

    equities = (1 + ends.mean(1)) / 2

    def giving(result: int, side: int) -> tuple[Out, ...]:
        """The cards that lead to a result, as the hand (`side` 1) or its rival (-1) sees them."""
        found = []
        for place in np.flatnonzero(np.sign(after) == result):
            redraws = int((side * ends[place] < 0).sum()) if on_flop else None
            equity = float((1 + side * ends[place].mean()) / 2)
            found.append(Out(unseen[place], makes(unseen[place], side), redraws, equity))
        return _in_order(found, variant)

    return replace(
        spot,
        outs=giving(1, side=1) if now <= 0 else (),
        method=Method(kind="exact", algorithm="cards", outcomes=ends.size // (1 + on_flop)),
        standing="behind" if now < 0 else "ahead" if now > 0 else "level",
        opponent=rival,
        opponent_made=best_on_board(rival, board, variant),
        equity=float((1 + ends.mean()) / 2),
        opponent_outs=giving(-1, side=-1) if now >= 0 else (),
        ties=giving(0, side=-now) if now else (),
        one_card_equity=float((equities * _goes_on(after, equities)).mean()) if on_flop else None,
    )


def _goes_on(lead: Array | float, equity: Array | float) -> Array:
    """Whether a hand plays on after the turn: it is not behind, or it is no underdog."""
    return np.asarray((lead >= 0) | (equity >= 0.5))


def _against_a_range(spot: Outs, rival: Range, unseen: list[Card]) -> Outs:
    hand, board, variant = spot.hand, spot.board, spot.variant
    unblocked = COMBO_MASKS & mask_of(hand + board) == 0
    live = Range(rival.by_combo * unblocked, rival.notes, variant)
    if not live.combos:
        raise InputError(
            f"{quote(rival)} has no hand left beside your cards and the board. Widen the range.",
            "opponent",
        )

    def beaten(table: int) -> float:
        """The share of the range that the hand beats on a board, with a tie as half."""
        combos = np.flatnonzero((live.by_combo > 0) & (COMBO_MASKS & table == 0))
        ranked = strengths(np.append(mask_of(hand), COMBO_MASKS[combos]) | table, variant)
        lead = np.average(np.sign(ranked[0] - ranked[1:]), weights=live.by_combo[combos])
        return round(float(1 + lead) / 2, 12)

    counted = breakdown(
        [written(hand), live], written(board), game=variant.code, method="exact", threads=1
    )
    equities = {coming.card: coming.equities[0] for coming in counted.next_cards}
    now = beaten(mask_of(board))
    after = {card: beaten(mask_of(board) | card.bit) for card in unseen if card in equities}

    own = [
        Out(card, best_on_board(hand, (*board, card), variant).category, equity=equities[card])
        for card, share in after.items()
        if now <= 0.5 < min(share, equities[card])
    ]
    theirs = [
        Out(card, _commonest(live, (*board, card)), equity=1 - equities[card])
        for card, share in after.items()
        if max(share, equities[card]) < 0.5 <= now
    ]
    one_card = sum(
        turn.chance * equities[turn.card]
        for turn in counted.next_cards
        if _goes_on(after[turn.card] - 0.5, equities[turn.card])
    )
    return replace(
        spot,
        outs=_in_order(own, variant),
        method=counted.equity.method,
        standing="behind" if now < 0.5 else "ahead" if now > 0.5 else "level",
        equity=counted.equity.equities[0],
        opponent_outs=_in_order(theirs, variant),
        opponent_range=live,
        ahead_of=now,
        one_card_equity=one_card if len(board) == 3 else None,
    )


def _commonest(held: Range, board: tuple[Card, ...]) -> str:
    """The category that a range most often has on a board."""
    combos = np.flatnonzero((held.by_combo > 0) & (COMBO_MASKS & mask_of(board) == 0))
    ranked = strengths(COMBO_MASKS[combos] | mask_of(board), held.variant)
    made = evaluator(held.variant).category[ranked]
    return CATEGORIES[np.bincount(made, held.by_combo[combos]).argmax()]
