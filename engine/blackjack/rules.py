"""A table's rules, and its shoe. Cards are numbered 0 (ace) to 9 (any ten)."""

from dataclasses import dataclass

import numpy as np

from ..errors import InputError, one_of, real_number, whole_number
from ..jit import Array
from ..wording import quote

DOUBLES = {"any two": range(22), "hard 9-11": range(9, 12), "hard 10-11": range(10, 12)}
NAMES = ("A", *map(str, range(2, 11)))
VALUES = np.arange(1, 11)
ACE, TEN = 0, 9
MAX_DECKS, MAX_HANDS, MAX_OF_A_CARD = 8, 4, 1000

_SWITCHES = ("h17", "das", "resplit_aces", "hit_split_aces", "late_surrender", "dealer_peeks")


@dataclass(frozen=True)
class Rules:
    """`shoe`, the counts from ace to ten, replaces `decks`. `das` is doubling after a split."""

    decks: int = 6
    h17: bool = False
    double: str = "any two"
    das: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    hit_split_aces: bool = False
    late_surrender: bool = False
    blackjack_pays: float = 1.5
    dealer_peeks: bool = True
    shoe: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        one_of(self.double, tuple(DOUBLES), "double")
        real_number(self.blackjack_pays, "blackjack pays", low=1, high=3)
        for name, low, high in (("decks", 1, MAX_DECKS), ("max_hands", 2, MAX_HANDS)):
            number = whole_number(getattr(self, name), name.replace("_", " "), low=low, high=high)
            object.__setattr__(self, name, number)
        for name in _SWITCHES:
            if getattr(self, name) not in (True, False):
                raise InputError(
                    f"Give True or False for {name}, not {quote(getattr(self, name))}."
                )
        if self.shoe is not None:
            object.__setattr__(self, "shoe", _checked_shoe(self.shoe, self.max_hands))

    @property
    def table_name(self) -> str:
        """The name of the common table in `TABLES` that has these rules, or "" if none has."""
        return next((name for name, table in TABLES.items() if table == self), "")

    @property
    def cards(self) -> int:
        """The number of cards in the shoe."""
        return int(shoe_of(self).sum())


def _checked_shoe(shoe: object, max_hands: int) -> tuple[int, ...]:
    if not isinstance(shoe, tuple | list) or len(shoe) != len(NAMES):
        raise InputError(f"A shoe is ten counts, from aces to tens, not {quote(shoe)}.", "shoe")
    counts = tuple(whole_number(n, "each count", low=0, high=MAX_OF_A_CARD) for n in shoe)
    # Each hand can draw the highest card to 20, and the dealer then still draws to 16.
    top = max((value for value, count in zip(VALUES, counts, strict=True) if count), default=0)
    needed = min(max_hands, max(*counts, 1)) * (20 + top) + 16
    if (points := int(VALUES @ counts)) <= needed:
        raise InputError(
            f"This shoe is too small to be sure of finishing a round. Its cards add up to "
            f"{points}, aces as one, and more than {needed} is needed. Add cards, or allow fewer "
            "splits.",
            "shoe",
        )
    return counts


def checked(rules: Rules) -> Rules:
    """The rules that a caller gave, if that is what they are."""
    if not isinstance(rules, Rules):
        raise InputError(f"Give the rules as blackjack.Rules(), not {quote(rules)}.", "rules")
    return rules


def shoe_of(rules: Rules) -> Array:
    """The count of each card."""
    return np.array(checked(rules).shoe or [4 * rules.decks] * TEN + [16 * rules.decks])


USUAL = Rules()
TABLES = {
    "strip": Rules(late_surrender=True, resplit_aces=True),
    "six_h17": Rules(h17=True),
    "atlantic": Rules(decks=8, late_surrender=True),
    "double_deck": Rules(decks=2, h17=True),
    "single_6to5": Rules(decks=1, h17=True, das=False, blackjack_pays=1.2),
    "european": Rules(double="hard 9-11", max_hands=2, dealer_peeks=False),
}
"""Common tables, whose solutions ship."""
