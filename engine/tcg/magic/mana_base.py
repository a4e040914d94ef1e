"""A Magic deck's mana: opening hands, land drops, and the chance of paying for a spell."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial

from ...errors import InputError, bounded_text, checked_seed, whole_number
from ...method import Method
from ...once import once
from ...wording import listed, quote
from ..cards import MAX_NAME
from ..deck import Deck
from ..names import name_key
from ..odds import check_playable
from .cards import MagicCard, find
from .costs import COLOURS, MAX_TURN, is_cost, read_cost, with_braces
from .counting import game_by_game, with_plain_lands
from .deck import MagicDeck, of_magic
from .mulligans import HAND, KeepRule, lands_among
from .openings import Openings
from .pieces import Pieces
from .question import Question, Spell, question_for
from .roles import Step, mana_to_cast
from .simulation import is_likely, simulate

USUAL_RULE = KeepRule()

Chance = Fraction | float
"""A fraction where it is counted, and a float where it is simulated."""


@dataclass(frozen=True)
class Castable:
    """The chance of paying for a spell by a turn, after mulligans."""

    probability: Chance
    given_lands: Chance  # the same, given as many lands as the cost takes
    turn: int
    method: Method
    left_out: tuple[str, ...] = ()  # cards whose text is not all played, and could raise the chance


@dataclass(frozen=True)
class Mana:
    """A deck's lands, ramp and card draw. `mana` makes one.

    A spell with a land on its back counts as a land in every chance. A land that makes no mana and
    fetches none does not.
    """

    deck: MagicDeck = field(repr=False)
    keep: KeepRule = USUAL_RULE
    seed: int = 0

    @property
    def method(self) -> Method:
        """The label for its opening hands and land drops."""
        return self.deck.method

    @property
    def lands(self) -> int:
        """The cards whose front is a land."""
        return self.deck.count("land")

    @property
    def sources(self) -> dict[str, int]:
        """The lands that can ever make each of W, U, B, R, G and C."""
        made = self.openings.made.items()
        return {c: sum(card.count for card, colours in made if c in colours) for c in COLOURS}

    @property
    def mana_lands(self) -> int:
        """The cards that count as lands in the chances."""
        return self.openings.lands

    @property
    def opening_lands(self) -> list[Fraction]:
        """The chance of each number of lands in seven cards."""
        return lands_among(HAND, self.deck.size, self.mana_lands)

    @property
    def kept(self) -> dict[int, Fraction]:
        """The share of games that start with seven, six, five and four cards."""
        return {
            size: sum((way.chance for way in self.openings.kept if way.size == size), Fraction(0))
            for size in range(HAND, 3, -1)
        }

    def land_drops(self, turn: int, going_first: bool = True) -> Fraction:
        """The chance of a land on every turn up to this one, from the turns' own draws."""
        turn = whole_number(turn, "turn", low=1, high=MAX_TURN)
        return self.openings.with_lands(turn, self.deck.draws_possible(turn, going_first))

    def castable(
        self, cost: str, turn: int | None = None, going_first: bool = True, step: Step = Step.DRAW
    ) -> Castable:
        """The chance of paying a cost, or for a named card, by `turn`: on curve if that is None.

        >>> from .. import read_deck
        >>> deck = read_deck("18 Island\\n7 Mountain\\n35 Cancel")
        >>> f"{float(mana(deck).castable('Cancel').given_lands):.2%}"
        '92.49%'
        """
        question = self.question(cost, turn, going_first, step)
        turn, left_out = question.turn, self.left_out(cost, question.turn, step)
        if not question.spell.cost.lands:
            return Castable(Fraction(1), Fraction(1), turn, self.method)
        if question.plain_lands is not None:
            counted = with_plain_lands(question, question.plain_lands, self.openings)
            return Castable(counted.probability, counted.given_lands, turn, self.method, left_out)
        if played := game_by_game(question, self.openings):
            method = Method(kind="exact", algorithm="every game", outcomes=played.games)
            return Castable(played.probability, played.given_lands, turn, method, left_out)
        found = simulate(question, self.openings)
        method = Method.simulated("playing the turns", found.games, self.seed, found.error)
        return Castable(found.probability, found.given_lands, turn, method, left_out)

    def is_likely(self, cost: str, turn: int, going_first: bool = True) -> bool:
        """Whether `castable` is at least a half. This takes far fewer games to tell."""
        question = self.question(cost, turn, going_first)
        if question.plain_lands is None:
            return is_likely(question, self.openings)
        return with_plain_lands(question, question.plain_lands, self.openings).probability >= 0.5

    def question(
        self, cost: str, turn: int | None, going_first: bool, step: Step = Step.DRAW
    ) -> Question:
        """What the kernel is asked."""
        spell = self.spell(cost)
        return question_for(self.pieces(step), spell, spell.checked_turn(turn), going_first)

    def spell(self, text: str) -> Spell:
        """The spell that is named, which need not be in the deck, or a bare cost."""
        card = self._card(bounded_text(text, "A cost", limit=MAX_NAME))
        if card and card.spells:
            named = (face for face in card.spells if name_key(face.name) == name_key(text))
            face = next(named, card.spells[0])
            return Spell(face.name, read_cost(face.cost), face.words)
        if card and card.full_name:
            raise InputError(f"{quote(text)} has no mana cost.", "cost")
        if not is_cost(text):
            near = self.deck.definition.cards.near(text)
            raise InputError(
                f"{quote(text)} is neither a known card nor a cost such as {{1}}{{U}}{{U}}."
                + (f" Did you mean {listed(near, 'or')}?" if near else ""),
                "cost",
            )
        return Spell(with_braces(text), read_cost(text))

    def left_out(self, cost: str, turn: int, step: Step = Step.DRAW) -> tuple[str, ...]:
        """The cards that could help with a spell by a turn, in ways that are not played."""
        spell = self._card(cost)
        names = [spell.name] if spell and spell.facts.reading.reduced else []
        for card in self.deck.all_cards:
            reading = card.facts.reading
            is_cheap = (mana_to_cast(card) or 0) < turn + ("artifact" in card.kinds)
            in_time = card.is_land or (step > Step.LANDS and (is_cheap or reading.sooner))
            if not card.full_name or (reading.left_out and in_time):
                names.append(card.name)
        return tuple(dict.fromkeys(names))

    @cached_property
    def openings(self) -> Openings:
        """Its mulligans and its deals."""
        return Openings(self.deck, self.keep, self.seed)

    @cached_property
    def pieces(self) -> Callable[[Step], Pieces]:
        """Its cards as they are played at a step."""
        return once(partial(Pieces, self.deck))

    def _card(self, text: str) -> MagicCard | None:
        """The card with a name: the deck's own, with the player's marks, if it has one."""
        if "{" in text:
            return None
        known = find(text)
        full_name = name_key(known.full_name or text)
        own = (card for card in self.deck.all_cards if name_key(card.full_name or "") == full_name)
        return next(own, known) if full_name else known


def mana(deck: Deck, keep: KeepRule = USUAL_RULE, *, seed: int = 0) -> Mana:
    """A Magic deck's mana, under a rule for keeping hands. `seed` is for any simulations."""
    check_playable(deck, given_kept=False)
    deck = of_magic(deck)
    if not isinstance(keep, KeepRule):
        raise InputError(f"Give the rule as tcg.KeepRule(), not {quote(keep)}.")
    return Mana(deck, keep, checked_seed(seed))
