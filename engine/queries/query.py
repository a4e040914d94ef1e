"""A query that has been read: its condition, its text and its parts."""

from dataclasses import dataclass

from .conditions import Condition, all_of, any_of


@dataclass(frozen=True)
class Query:
    """A condition, and how it was understood, with its grouping made plain."""

    condition: Condition
    text: str
    compound: bool = False
    join: str = ""  # the word between its parts, if it has several
    parts: tuple["Query", ...] = ()
    slots: tuple[frozenset[int], ...] = ()  # for a single count, the kinds of each thing it needs
    is_another: bool = False  # whether its things have to differ from those of earlier parts

    @property
    def enclosed(self) -> str:
        """The text as part of something larger."""
        return f"({self.text})" if self.compound else self.text


def combined(parts: list[Query], join: str) -> Query:
    """Some parts, joined by "and" or by "or"."""
    if len(parts) == 1:
        return parts[0]
    condition = (all_of if join == "and" else any_of)(part.condition for part in parts)
    text = f" {join} ".join(part.enclosed for part in parts)
    return Query(condition, text, compound=True, join=join, parts=tuple(parts))
