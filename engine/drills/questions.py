"""One question of a drill, and the marks for an answer to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..errors import InputError
from ..method import Method
from ..wording import quote
from .asks import Ask
from .pieces import Row

_BETWEEN_PARTS = "."


class Reason(NamedTuple):
    """A sentence that explains an answer. If it has `chances`, each takes the place of a `{}`."""

    text: str
    chances: tuple[float, ...] = ()


class Mark(NamedTuple):
    """What was answered to one part of a question, and what that cost."""

    ask: Ask
    answer: str
    cost: float


@dataclass(frozen=True, kw_only=True)
class Question:
    """A position, and one or more things to say about it."""

    kind: str  # the code of its kind of spot
    situation: str  # whatever the pieces do not show
    rows: tuple[Row, ...] = ()
    is_two_sided: bool = False  # whether the rows are put away while it is answered
    asks: tuple[Ask, ...]
    reasons: tuple[Reason, ...] = ()
    position: Mapping[str, str]  # the inputs that open it on its game's page: see docs/links.md
    method: Method

    def marked(self, answer: str) -> tuple[Mark, ...]:
        """The mark for each part of an answer, such as `hit`, `47` or `Ah-Kh.call`."""
        parts = answer.split(_BETWEEN_PARTS)
        if len(parts) != len(self.asks):
            raise InputError(f"{quote(answer)} does not answer what it asks")
        pairs = zip(self.asks, parts, strict=True)
        return tuple(Mark(ask, part, ask.cost(part)) for ask, part in pairs)
