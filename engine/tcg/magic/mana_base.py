"""A Magic deck's lands: opening hands, land drops, and casting spells on curve."""

from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from math import comb

from ...errors import InputError, bounded_text, whole_number
from ...jit import Array
from ...method import Method
from ...wording import quote
from ..cards import MAX_NAME
from ..deck import Deck
from ..names import name_key
from ..odds import check_playable
from .cards import UNKNOWN, find
from .costs import COLOURS, MAX_TURN, Cost, is_cost, read_cost
from .deck import MagicDeck, of_magic
from .lands import mana_made
from .mulligans import HAND, KeepRule, Kept, kept_hands, lands_among
from .paying import classes_for, ways_to_pay

USUAL_RULE = KeepRule()


@dataclass(frozen=True)
class Castable:
    """The chance that a deck's lands can pay a cost on a turn, after mulligans."""

    probability: Fraction
    given_lands: Fraction  # the same, given as many lands as the cost takes
    turn: int
    method: Method


@dataclass(frozen=True)
class Mana:
    """A deck's lands. `mana` makes one.

    A spell with a land on its back counts as a land in every chance. A land that makes no mana and
    fetches none does not.
    """

    lands: int  # the cards whose front is a land
    method: Method
    _deck: MagicDeck = field(repr=False)
    _rule: KeepRule = field(repr=False)
    _made: dict[str, int] = field(repr=False, hash=False)  # the lands, by the mana that they make
    _counted: dict[object, dict[int, Array]] = field(
        default_factory=dict, repr=False, compare=False
    )

    @property
    def sources(self) -> dict[str, int]:
        """The lands that can make each of W, U, B, R, G and C."""
        return {c: sum(n for made, n in self._made.items() if c in made) for c in COLOURS}

    @property
    def mana_lands(self) -> int:
        """The cards that count as lands in the chances."""
        return sum(self._made.values())

    @property
    def opening_lands(self) -> list[Fraction]:
        """The chance of each number of lands in seven cards."""
        return lands_among(HAND, self._deck.size, self.mana_lands)

    @property
    def kept(self) -> dict[int, Fraction]:
        """The share of games that start with seven, six, five and four cards."""
        return {
            size: sum((way.chance for way in self._kept if way.size == size), Fraction(0))
            for size in range(HAND, 3, -1)
        }

    def land_drops(self, turn: int, going_first: bool = True) -> Fraction:
        """The chance of playing a land on every turn up to this one."""
        turn = whole_number(turn, "turn", low=1, high=MAX_TURN)
        return self._with_lands(turn, self._draws(turn, going_first))

    def castable(self, cost: str, turn: int | None = None, going_first: bool = True) -> Castable:
        """The chance of paying a cost, or a named card's, by `turn`: on curve if that is None.

        >>> from .. import read_deck
        >>> deck = read_deck("18 Island\\n7 Mountain\\n35 Cancel")
        >>> f"{float(mana(deck).castable('Cancel').given_lands):.2%}"
        '92.49%'
        """
        price = self._cost_of(bounded_text(cost, "A cost", limit=MAX_NAME))
        turn = whole_number(price.turn if turn is None else turn, "turn", low=1, high=MAX_TURN)
        draws, size = self._draws(turn, going_first), self._deck.size
        key = classes_for(self._made, price.symbols), price.symbols, draws
        if key not in self._counted:
            self._counted[key] = ways_to_pay(*key)
        paid, spells = Fraction(0), size - self.mana_lands
        for _, dealt, put_back, chance in self._kept:
            ways = sum(
                counts[put_back, dealt, drawn] * comb(spells - (HAND - dealt), draws - drawn)
                for extra, counts in self._counted[key].items()
                for drawn in range(draws + 1)
                if min(turn, dealt - put_back + drawn) >= price.lands + extra
            )
            paid += chance * Fraction(ways, comb(self.mana_lands, dealt) * comb(size - HAND, draws))
        enough = self._with_lands(price.lands, draws)
        return Castable(paid, paid / enough if enough else paid, turn, self.method)

    def with_one_more(self, colour: str) -> "Mana":
        """These lands, if one of the commonest that lack a colour made that colour too."""
        made = Counter(self._made)
        if lacking := [makes for makes, _ in made.most_common() if colour not in makes]:
            made[lacking[0]] -= 1
            made["".join(c for c in (*COLOURS, "S") if c in lacking[0] + colour)] += 1
        return replace(self, _made=dict(+made))

    @cached_property
    def _kept(self) -> list[Kept]:
        deck = self._deck
        return list(kept_hands(deck.size, self.mana_lands, self._rule, commander=deck.is_commander))

    def _draws(self, turn: int, going_first: bool) -> int:
        return min(self._deck.draws_by(turn, going_first=going_first), self._deck.size - HAND)

    def _with_lands(self, wanted: int, draws: int) -> Fraction:
        library, total = self._deck.size - HAND, Fraction(0)
        for _, dealt, put_back, chance in self._kept:
            left, fewest = self.mana_lands - dealt, max(0, wanted - dealt + put_back)
            ways = sum(
                comb(left, n) * comb(library - left, draws - n) for n in range(fewest, draws + 1)
            )
            total += chance * Fraction(ways, comb(library, draws))
        return total

    def _cost_of(self, text: str) -> Cost:
        facts = UNKNOWN if "{" in text else find(text).facts
        if facts.costs:
            named = (cost for face, cost in facts.costs if name_key(face) == name_key(text))
            return read_cost(next(named, facts.costs[0][1]))
        if facts.name:
            raise InputError(f"{quote(text)} has no mana cost.", "cost")
        if not is_cost(text):
            raise InputError(
                f"{quote(text)} is neither a known card nor a cost such as {{1}}{{U}}{{U}}.", "cost"
            )
        return read_cost(text)


def mana(deck: Deck, keep: KeepRule = USUAL_RULE) -> Mana:
    """A Magic deck's lands, under a rule for keeping hands."""
    check_playable(deck, given_kept=False)
    deck = of_magic(deck)
    if not isinstance(keep, KeepRule):
        raise InputError(f"Give the rule as tcg.KeepRule(), not {quote(keep)}.")
    made: Counter[str] = Counter()
    for card, makes in mana_made(deck.cards).items():
        if makes:
            made[makes] += card.count
    return Mana(deck.count("land"), deck.method, deck, keep, dict(made))
