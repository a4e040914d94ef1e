"""Reading a question such as `2 Dreepy and (Iono or Judge)` or `S but not T` into a condition.

    either  = both {"or" both}
    both    = single {["and"] single}
    single  = ("not" | "another") single | "(" either ")" | [amount] things ["x" n]
    things  = term | "(" term {"or" term} ")"

`words` and `amounts` have the other spellings. Each game says what a term is, in a subclass.
"""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import NamedTuple

from ..errors import InputError
from ..wording import quote
from .amounts import Amount, take_amount
from .conditions import All, Not, all_of, at_least, negated
from .matching import another, matched
from .query import Query, combined
from .words import AND, NOT, OR, TIMES, Words

_MOST_DEPTH = 20
_AFTER_A_NAME = ("", ")", *AND, *OR)


class Term(NamedTuple):
    """A name for some kinds of thing, and how many of them it asks for when it has no amount."""

    label: str
    kinds: frozenset[int]
    usual: int = 1


class Parser(ABC):
    """Reads one query."""

    examples: str
    """A sentence that ends a message about a query that cannot be read."""
    takes_another = False
    """Whether `another` asks for a different thing. Otherwise it is a word like any other."""

    def __init__(self, text: str, words: list[str]) -> None:
        self.text, self.words = text, Words(words)

    @abstractmethod
    def known_terms(self) -> list[Term]:
        """Move past a name that comes next, even if it looks like a number or a joining word."""

    @abstractmethod
    def terms(self, amount: Amount) -> list[Term]:
        """Move past the name that must come next. It may stand for several terms, as ING does."""

    def starts_a_name(self, word: str) -> bool:
        """Whether a word that is usually filler, such as the x in `2 x Dreepy`, is a name here."""
        return False

    def whole(self) -> Query:
        """The query, which must use every word."""
        query = self._either(0)
        if rest := " ".join(self.words.all[self.words.at :]):
            raise InputError(f"{quote(rest)} is not joined to what comes before. {self.examples}")
        return matched(query)

    def _either(self, depth: int) -> Query:
        parts = [self._both(depth)]
        while self.words.take(*OR):
            self.words.take("or")
            parts.append(self._both(depth))
        return combined(parts, "or")

    def _both(self, depth: int) -> Query:
        parts = [self._single(depth)]
        while self.words.ahead() not in ("", ")", *OR):
            if self.words.take(*AND):
                self.words.take("and", "but")  # as in "Dreepy, Iono, and Judge"
            parts.append(self._single(depth))
        return combined(parts, "and")

    def _single(self, depth: int) -> Query:
        if depth > _MOST_DEPTH:
            raise InputError(f"{quote(self.text)} is nested more than {_MOST_DEPTH} deep.")
        words, start = self.words, self.words.at
        if (terms := self.known_terms()) and not TIMES.fullmatch(words.ahead()):
            return _counted(Amount(), terms)
        words.at = start
        if words.take("no"):
            return self._none(depth)
        if words.take(*NOT):
            part = matched(self._single(depth + 1))
            return Query(negated(part.condition), f"not {part.enclosed}", compound=True)
        if self.takes_another and words.ahead(1) not in _AFTER_A_NAME and words.take("another"):
            return self._another(depth)
        if words.take("("):
            inner = self._either(depth + 1)
            self._close()
            return inner
        if (amount := take_amount(words)) and not self.starts_a_name(words.ahead()):
            words.take("of", "x")
        amount = amount or Amount()
        terms = self._things(amount)
        if times := TIMES.fullmatch(words.ahead()):
            words.at, amount = words.at + 1, amount._replace(number=int(times[1]))
        return _counted(amount, terms)

    def _another(self, depth: int) -> Query:
        part = self._single(depth + 1)
        if not part.parts and isinstance(part.condition, Not | All):
            raise InputError(
                f'"Another" cannot go before {quote(part.text)}. Put it before a name or a '
                "smallest number, as in: A and another 2 B."
            )
        return another(part)

    def _none(self, depth: int) -> Query:
        """`no (A, B)` is none of a list. Before anything else, `no` is `not`."""
        start, none = self.words.at, Amount("exactly", 0)
        if self.words.ahead() == "(":
            with suppress(InputError):
                return _counted(none, self._things(none))
        self.words.at = start
        part = matched(self._single(depth + 1))
        word = "not" if part.compound else "no"
        return Query(negated(part.condition), f"{word} {part.enclosed}", compound=True)

    def _things(self, amount: Amount) -> list[Term]:
        if not self.words.take("("):
            return self.terms(amount)
        listed: list[Term] = []
        while not listed or self.words.take(*OR, ","):
            terms = self.terms(Amount())
            if len(terms) > 1 or terms[0].usual > 1:
                raise InputError(
                    f"{quote(self.text)} counts from a list. List single things there."
                )
            listed += terms
        self._close()
        label = f"of ({' or '.join(term.label for term in listed)})"
        return [Term(label, frozenset().union(*(term.kinds for term in listed)))]

    def _close(self) -> None:
        if not self.words.take(")"):
            raise InputError(f"{quote(self.text)} has a ( that is not closed where expected.")


def _counted(amount: Amount, terms: list[Term]) -> Query:
    return combined([_one_counted(amount, term) for term in terms], "and")


def _one_counted(amount: Amount, term: Term) -> Query:
    (fewest, most), name = amount.limits(term.usual), term.label.removeprefix("of ")
    condition, slots = at_least(fewest, term.kinds), (term.kinds,) * fewest
    if most is None:
        if fewest == 1:
            return Query(condition, name, slots=slots)
        return Query(condition, f"at least {fewest} {term.label}", compound=True, slots=slots)
    condition = all_of([condition, negated(at_least(most + 1, term.kinds))])
    words = f"{fewest} to {most}" if amount.bound == "from" else f"{amount.bound} {most}"
    text = f"{words} {term.label}" if most else f"no {name}"
    return Query(condition, text, compound=True, slots=slots)
