"""A player's own combos: opening any of them, and still having one after losing a card.

Every way for a hand to fall among the piles (see `piles`) is listed and judged once. Another count
of copies, or another size of deck, only changes how many hands fall in each way.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import NamedTuple

from ...errors import InputError, bounded_text
from ...jit import Array
from ...method import Method
from ...pool import Progress, Runner
from ...queries.conditions import Condition, any_of
from ...queries.matching import kept_apart, kinds_named, matched
from ...queries.query import Query
from ...wording import quote
from ..deck import Deck
from ..odds import check_playable
from ..query import MAX_QUERY, parse_query, terms
from .first_turn import chance_of, first_hand
from .piles import Piles, every_hand, ways_to_deal
from .pots import POTS

MAX_COMBOS, MAX_COMBO_TEXT = 30, 5 * MAX_QUERY

_MOST_PILES = 24
_DECK_SIZES = range(40, 61)
_SHARE_FOR_JUDGING = 0.2


class Opens(NamedTuple):
    """The chance of opening a combo, and of having one whichever single card is lost."""

    any_combo: Fraction
    after_a_loss: Fraction


class Change(NamedTuple):
    """One copy more or fewer of a card or a group, traded with a card that is in no combo."""

    name: str
    copies: int  # 1 or -1
    opens: Opens


@dataclass(frozen=True)
class ComboOdds:
    """The chances for a list of combos, in the hand as it is dealt."""

    opens: Opens
    each: dict[str, Fraction]  # by each combo as it was understood
    changes: tuple[Change, ...]
    by_size: dict[int, Opens]  # with cards that are in no combo added or cut
    dealt: int  # the cards in the hand
    unused: int  # the deck's cards that are in no combo
    method: Method  # Its outcomes are the hands of `dealt` cards.


def combo_odds(
    deck: Deck, combos: str, *, going_first: bool = True, progress: Progress | None = None
) -> ComboOdds:
    """The chances for some combos, one a line. Each part of a combo takes a different card.

    >>> from .. import read_deck
    >>> found = combo_odds(read_deck("3 Raigeki\\n37 Mirror Force"), "Raigeki")
    >>> [round(float(chance), 3) for chance in found.opens]
    [0.338, 0.036]
    """
    queries, runner = _read(deck, combos), Runner(progress=progress)
    named = {kinds for query in queries for kinds in kinds_named(query)}
    goal = any_of(query.condition for query in queries)
    piles, dealt = _piles(deck, named), first_hand(deck, going_first)
    # The hands include those that only a deck with one more copy, or with 60 cards, could deal.
    hands = every_hand([dealt, *(size + 1 for size in piles.sizes[1:])], dealt)
    ways, every = ways_to_deal(hands, piles.sizes), comb(deck.size, dealt)
    each = {
        query.text: Fraction(int(ways @ piles.meeting(query.condition, hands)), every)
        for query in queries
    }
    met = hands.compress(piles.meeting(goal, hands), 1)
    kept = _surviving(piles, goal, met, runner.part(0, _SHARE_FOR_JUDGING))

    trades, resized = _trades(deck, piles, named), _resized(piles)
    variants = list(dict.fromkeys([tuple(piles.sizes), *trades.values(), *resized.values()]))
    weighing, opens = runner.part(_SHARE_FOR_JUDGING, 1 - _SHARE_FOR_JUDGING), {}
    for done, sizes in enumerate(variants, start=1):
        opens[sizes] = Opens(_chance(met, sizes, dealt), _chance(kept, sizes, dealt))
        weighing.report(done / len(variants))
    return ComboOdds(
        opens[variants[0]],
        each,
        tuple(Change(name, copies, opens[sizes]) for (name, copies), sizes in trades.items()),
        {size: opens[sizes] for size, sizes in resized.items()},
        dealt,
        piles.sizes[0],
        Method(kind="exact", algorithm="binomials", outcomes=every),
    )


def combo_with_pots(
    deck: Deck,
    combos: str,
    *,
    going_first: bool = True,
    pots: Collection[str] = tuple(POTS),
    progress: Progress | None = None,
) -> Fraction:
    """The chance of holding any of some combos in the first turn, playing any of `pots` for one."""
    goal = any_of(query.condition for query in _read(deck, combos))
    return chance_of(deck, goal, going_first, pots, progress)


def _read(deck: Deck, combos: str) -> list[Query]:
    check_playable(deck, given_kept=False)
    text = bounded_text(combos, "A list of combos", limit=MAX_COMBO_TEXT)
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not 1 <= len(lines) <= MAX_COMBOS:
        raise InputError(f"Give from 1 to {MAX_COMBOS} combos, one a line, such as: A and B.")
    queries = []
    for line in lines:
        try:
            queries.append(matched(kept_apart(parse_query(deck, line))))
        except InputError as error:
            raise InputError(f"The combo {quote(line)} cannot be read. {error}") from error
    return queries


def _piles(deck: Deck, named: set[frozenset[int]]) -> Piles:
    piles = Piles(deck, named)
    if (apart := len(piles.sizes) - 1) > _MOST_PILES:
        raise InputError(
            f"These combos tell {apart} kinds of card apart, and the most is {_MOST_PILES}. Put "
            "cards that do the same job in one group."
        )
    return piles


def _surviving(piles: Piles, goal: Condition, hands: Array, runner: Runner) -> Array:
    """Those of some hands that meet a goal whichever one card they lose."""
    for pile in range(len(piles.sizes)):
        runner.report(pile / len(piles.sizes))
        less = hands.copy()
        less[pile] -= less[pile] > 0
        hands = hands.compress(piles.meeting(goal, less), 1)
    return hands


def _chance(hands: Array, sizes: Sequence[int], dealt: int) -> Fraction:
    return Fraction(int(ways_to_deal(hands, sizes).sum()), comb(sum(sizes), dealt))


def _trades(
    deck: Deck, piles: Piles, named: set[frozenset[int]]
) -> dict[tuple[str, int], tuple[int, ...]]:
    """The piles' sizes with one copy more or fewer of each card or group that a combo names.

    For a group, the copy is of the card that the fewest names stand for.
    """
    known = terms(deck).items()
    labels = {kinds: label for label, kinds in reversed(known)}
    labels |= {kinds: label for label, kinds in known if label in deck.groups}
    uses = Counter(pile for kinds in named for pile in piles.of(kinds))
    trades = {}
    for kinds in sorted(named & labels.keys(), key=labels.__getitem__):
        held = [pile for pile in piles.of(kinds) if piles.sizes[pile]]
        has_room = piles.sizes[0] and deck.counts.get(labels[kinds], 0) < deck.rules.most_copies
        for copies in (1, -1):
            if held and (has_room or copies < 0):
                sizes = piles.sizes.copy()
                sizes[min(held, key=uses.__getitem__)] += copies
                sizes[0] -= copies
                trades[labels[kinds], copies] = tuple(sizes)
    return trades


def _resized(piles: Piles) -> dict[int, tuple[int, ...]]:
    """The piles' sizes in each legal size of deck that has room for the combos' cards."""
    used = piles.sizes[1:]
    return {size: (size - sum(used), *used) for size in _DECK_SIZES if size >= sum(used)}
