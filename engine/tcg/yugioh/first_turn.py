"""The chance of a combination on the first turn, when Pot cards and Upstart Goblin are played."""

from collections.abc import Collection
from fractions import Fraction

from ...errors import one_of
from ...pool import Progress
from ...queries.conditions import Condition
from ..deck import Deck
from ..odds import Chance, chances, check_playable
from ..query import parse_query
from .best_play import Search
from .pots import POTS, pots_in


def chance_with_pots(
    deck: Deck,
    query: str,
    *,
    going_first: bool = True,
    pots: Collection[str] = tuple(POTS),
    progress: Progress | None = None,
) -> Chance:
    """The chance of holding a combination in the first turn, playing any of `pots` for it.

    >>> from .. import read_deck
    >>> deck = read_deck("3 Raigeki\\n1 Upstart Goblin\\n36 Mirror Force")
    >>> round(float(chance_with_pots(deck, "Raigeki").probability), 3)
    0.345
    """
    check_playable(deck, given_kept=False)
    question = parse_query(deck, query)
    found = chance_of(deck, question.condition, going_first, pots, progress)
    return Chance(found, (found,), question.text, deck.method)


def chance_of(
    deck: Deck, goal: Condition, going_first: bool, pots: Collection[str], progress: Progress | None
) -> Fraction:
    """`chance_with_pots`, for a combination that has been read."""
    usable = frozenset(one_of(name, tuple(POTS), "pot") for name in pots) & set(pots_in(deck))
    dealt = first_hand(deck, going_first)
    if not usable:
        return chances(deck, goal, dealt - deck.rules.hand, False, progress)[-1]
    return Search(deck, goal, usable, progress).chance(dealt)


def first_hand(deck: Deck, going_first: bool) -> int:
    """The number of cards that a player starts their first turn with."""
    return min(deck.size, deck.rules.hand + deck.draws_by(1, going_first=going_first))
