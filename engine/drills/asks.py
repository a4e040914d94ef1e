"""The three things that a question can ask for, and what an answer to each one costs."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from ..errors import InputError
from ..wording import quote
from .pieces import Piece, codes_in, picked

_TIE = 1e-9  # Values that are closer than this differ only by rounding.
_GOOD_ESTIMATE = 0.05


class Unit(NamedTuple):
    """What a drill's costs are measured in."""

    lost: str  # the heading of a cost, such as "Big blinds lost"
    name: str  # follows a cost in a sentence
    places: int  # that are worth showing
    worth: str = ""  # the heading of an option's value
    is_chance: bool = False  # If it is, a cost is shown in percentage points.
    is_signed: bool = False  # whether an option's value can be a loss


_ERROR = Unit("Points of error", "points", 2, is_chance=True)
_CARDS = Unit("Cards missed", "cards", 0)


class Option(NamedTuple):
    """One thing that a player can do. With no value, it is shown but is not allowed."""

    code: str
    label: str
    value: float | None
    note: str = ""
    key: str = ""  # on a keyboard
    is_keep: bool = False  # If it is, it is chosen by picking the pieces in its code.


@dataclass(frozen=True)
class Choose:
    """Choose the option with the highest value. `pieces` are those that can be kept."""

    prompt: str
    options: tuple[Option, ...]
    unit: Unit
    pieces: tuple[Piece, ...] = ()

    @cached_property
    def ranked(self) -> tuple[tuple[Option, float], ...]:
        """Each option that is allowed, with what it gives up. The best come first."""
        allowed = [(option, option.value) for option in self.options if option.value is not None]
        best = max(value for _, value in allowed)
        costs = [
            (option, best - value if best - value > _TIE else 0.0) for option, value in allowed
        ]
        return tuple(sorted(costs, key=lambda pair: pair[1]))

    @property
    def best(self) -> list[Option]:
        """Every option that ties for best."""
        return [option for option, cost in self.ranked if not cost]

    @property
    def margin(self) -> float:
        """The cost of the smallest mistake, or 0 if none can be made."""
        return next((cost for _, cost in self.ranked if cost), 0.0)

    def chosen(self, answer: str) -> tuple[Option, float]:
        """The option that an answer names, and its cost."""
        code = picked(codes_in(answer))
        for option, cost in self.ranked:
            if option.code == code:
                return option, cost
        raise InputError(f"{quote(answer)} is not one of its choices")

    def cost(self, answer: str) -> float:
        """How much more the best option is worth."""
        return self.chosen(answer)[1]

    def accepts(self, answer: str) -> bool:
        """Whether the answer ties for best."""
        return not self.cost(answer)


@dataclass(frozen=True)
class Estimate:
    """Estimate a chance, as a whole percentage."""

    prompt: str
    truth: float
    unit: Unit = _ERROR

    def error(self, answer: str) -> float:
        """The estimate less the true chance."""
        if not re.fullmatch("100|[1-9]?[0-9]", answer):
            raise InputError(f"{quote(answer)} is not a whole number from 0 to 100")
        return int(answer) / 100 - self.truth

    def cost(self, answer: str) -> float:
        """The size of the error."""
        return abs(self.error(answer))

    def accepts(self, answer: str) -> bool:
        """Whether the estimate is within five points. Its error counts all the same."""
        return self.cost(answer) <= _GOOD_ESTIMATE


@dataclass(frozen=True)
class Find:
    """Pick the pieces whose codes are `wanted`. `groups` are named sets that one tap picks.

    Where the player `knows_how_many`, they pick just that many, and may pick a piece again.
    """

    prompt: str
    pieces: tuple[Piece, ...]
    wanted: tuple[str, ...]
    knows_how_many: bool = False
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    unit: Unit = _CARDS

    def picks(self, answer: str) -> Counter[str]:
        """How many times an answer picks each piece."""
        picks = Counter(codes_in(answer))
        if not picks.keys() <= {piece.code for piece in self.pieces if piece.state != "out"}:
            raise InputError(f"{quote(answer)} has a card that it does not offer")
        if self.knows_how_many and picks.total() != len(self.wanted):
            raise InputError(f"{quote(answer)} is not {len(self.wanted)} cards")
        if not self.knows_how_many and picks.total() > len(picks):
            raise InputError(f"{quote(answer)} has a card twice")
        return picks

    def missed(self, answer: str) -> Counter[str]:
        """The pieces that were wanted and not picked."""
        return Counter(self.wanted) - self.picks(answer)

    def wrong(self, answer: str) -> Counter[str]:
        """The pieces that were picked and not wanted."""
        return self.picks(answer) - Counter(self.wanted)

    def cost(self, answer: str) -> float:
        """The pieces missed. Where any number could be picked, each wrong pick counts as well."""
        wrong = 0 if self.knows_how_many else self.wrong(answer).total()
        return self.missed(answer).total() + wrong

    def accepts(self, answer: str) -> bool:
        """Whether every piece is right."""
        return not self.cost(answer)


Ask: TypeAlias = Choose | Estimate | Find
