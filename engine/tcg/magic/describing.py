"""How each card of a deck is played, in words."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...wording import listed
from .cards import UNMARKED, MagicCard
from .costs import COLOURS
from .deck import MagicDeck
from .effects.vocabulary import (
    CHOSEN,
    EVERY_COLOUR,
    NAMED_TYPE,
    Effect,
    LeftOut,
    Look,
    Mana,
    Need,
    Place,
    Reading,
    Rest,
    Search,
    Tap,
    Test,
)
from .lands import mana_made
from .pieces import Pieces
from .roles import Step, as_played, first_step

_PLACES = {Place.HAND: "for your hand", Place.UNTAPPED: "untapped", Place.TAPPED: "tapped"}
_WHOLE_NAMES = {EVERY_COLOUR: "any colour", "": "generic mana"}
_LEFT_OUT = {
    LeftOut.PART: "Some of its text is not played.",
    LeftOut.ALL: "It is not played, because its text is not understood.",
}


class Described(NamedTuple):
    """One card, and what the figures take it to do."""

    card: MagicCard
    step: Step | None  # the first at which it is played
    words: str

    @property
    def is_worth_showing(self) -> bool:
        """Whether it is anything but an ordinary spell that has no bearing on mana."""
        card = self.card
        is_unusual = card.facts.reading.left_out or card.marks != UNMARKED or not card.full_name
        return self.step is not None or card.is_land or bool(is_unusual)


def described(deck: MagicDeck) -> list[Described]:
    """Every card of the deck, with the lands first, then the ramp, the draw and the rest."""
    lands, rows = mana_made(deck.cards), []
    cast = {piece.card.name for piece in Pieces(deck, Step.DRAW).pieces if piece.is_cast}
    for card in deck.all_cards:
        step = None if card.is_land and card not in lands else first_step(card)
        sentences = [] if step is None else list(_sentences(card, as_played(card)))
        if not card.full_name:
            sentences.append("It is not known, so it does nothing.")
        elif left_out := card.facts.reading.left_out:
            sentences.append(_LEFT_OUT[left_out])
        elif step is None and card.name in cast:
            step = Step.RAMP
            sentences.append("It is cast with spare mana, since another card needs it in play.")
        elif step is None:
            sentences.append("It gives no mana here." if card.is_land else "It is not cast.")
        if card.marks != UNMARKED:
            sentences.append("You changed this card.")
        rows.append(Described(card, step, " ".join(sentences)))
    return sorted(rows, key=lambda row: len(Step) if row.step is None else row.step)


def _sentences(card: MagicCard, reading: Reading) -> Iterator[str]:
    if reading.tapped and card.is_land:
        yield f"It enters tapped{_unless(reading.untaps_if)}."
    if reading.copies:
        yield "It copies one of your lands."
    yield from map(_tap, reading.taps)
    if reading.grants:
        yield f"Your lands can all make {_mana((reading.grants,))}."
    if reading.drops:
        yield f"You may play {reading.drops + 1} lands a turn."
    if reading.lasts:
        yield f"It lasts for {reading.lasts} turns."
    if reading.fleeting:
        yield "You lose it when you play another land."
    openings = "When it is played", "When it is sacrificed", "From your hand"
    for opening, effect in zip(openings, reading.effects, strict=True):
        if parts := list(_parts(effect)):
            yield f"{opening}, you {listed(parts)}."


def _tap(tap: Tap) -> str:
    if tap.at_once and not any(tap.mana):
        return f"Your {_cards(tap.only_for)} spells cost {{{len(tap.mana)}}} less.".replace(
            "  ", " "
        )
    words = f"It turns {tap.cost} into " if tap.cost else "It makes "
    words += "a mana that your other lands make" if tap.mirrors else _mana(tap.mana)
    if tap.per:
        words += f" for each {_cards(tap.per)}"
    if tap.needs:
        words += f" if {listed([_need(need) for need in tap.needs])}"
    if tap.only_for:
        words += f", only for {_cards(tap.only_for)} spells"
    return f"{words}, once." if tap.once else f"{words}."


def _mana(mana: Mana) -> str:
    def one(colours: str) -> str:
        names = ["a chosen colour" if c == CHOSEN else COLOURS[c] for c in colours]
        return _WHOLE_NAMES.get(colours) or listed(names, "or")

    if len(set(mana)) > 1:
        return listed([one(colours) for colours in mana])
    return f"{len(mana)} mana ({one(mana[0])})" if mana[1:] else one(mana[0])


def _cards(cards: str) -> str:
    named = cards.replace(NAMED_TYPE, "(of the type that it names)").replace("urza's ", "Urza's ")
    return listed(named.replace("powerplant", "power plant").replace("-", " ").split("|"), "or")


def _a(cards: str) -> str:
    return f"{'an' if cards[0] in 'aeiou' else 'a'} {_cards(cards)}"


def _need(need: Need) -> str:
    match need.test:
        case Test.CONTROL if need.count == 1:
            return f"you control {_a(need.cards)}"
        case Test.CONTROL | Test.AT_MOST:
            bound = "least" if need.test == Test.CONTROL else "most"
            cards = "other land" if need.cards == "land" else f"{_cards(need.cards)} card"
            return f"you control at {bound} {need.count} {cards}{'' if need.count == 1 else 's'}"
        case Test.HOLD:
            return f"you hold {_a(need.cards)} card"
        case Test.BY_TURN:
            return f"it is turn {need.count} or earlier"
        case Test.FRESH:
            return "it has just entered"
    return "the game is Commander"


def _parts(effect: Effect) -> Iterator[str]:
    if effect.cost:
        yield f"pay {effect.cost}"
    if effect.sacrifices:
        yield (
            "sacrifice a land" if effect.sacrifices == 1 else f"sacrifice {effect.sacrifices} lands"
        )
    if effect.returns:
        yield "return a land to your hand"
    for search, times in Counter(effect.searches).items():
        yield _search(search) + (f" {times} times" if times > 1 else "")
    yield from map(_look, effect.looks)
    if effect.discards:
        yield f"discard {effect.discards}"
    if effect.drops or effect.tapped_drops:
        yield "may play another land"
    if effect.adds:
        yield f"get {_mana(effect.adds)}"
    if effect.stores:
        yield f"get {_mana(effect.stores)} to spend on any turn"


def _search(search: Search) -> str:
    return f"find {_a(search.cards)} ({_PLACES[search.to]}{_unless(search.untaps_if)})"


def _unless(needs: tuple[Need, ...]) -> str:
    return f" unless {listed([_need(need) for need in needs], 'or')}" if needs else ""


def _look(look: Look) -> str:
    if look.takes == look.sees:
        return f"draw {look.takes}{' before your next turn' if look.later else ''}"
    if look.takes:
        return (
            f"take {_a(look.cards) + ' card' if look.cards else look.takes} of the top {look.sees}"
        )
    return f"scry {look.sees}" if look.rest == Rest.CHOOSE else f"reorder the top {look.sees}"
