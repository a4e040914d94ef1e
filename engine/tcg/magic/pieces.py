"""A deck's cards as the kernel's records, before they are fitted to one spell and turn."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple, cast

import numpy as np

from ...errors import InputError
from ...jit import Array
from ..records import blanks, fill
from .cards import KEYWORDS, Face, MagicCard
from .costs import read_cost
from .deck import MagicDeck
from .effects.naming import all_named, wanted_in_hand, wanted_in_play
from .effects.vocabulary import (
    BASIC_TYPES,
    CHOSEN,
    MANA_CREATURE,
    NAMED_TYPE,
    Effect,
    Mana,
    Need,
    Place,
    Reading,
    Tap,
    Test,
    matches,
)
from .lands import mana_made
from .play.encoding import bits_of, price_of, unit_of
from .play.table import (
    ANY,
    MOST_TAGS,
    Checks,
    Kind,
    Out,
    Source,
    Units,
    Use,
    Way,
)
from .roles import Step, as_played, can_enable, most_mana, net_mana, reach, worth_of

TOO_VARIED = "This deck has too many different lands and ramp cards to play out."

_TYPE_OF = {colour: kind for kind, colour in BASIC_TYPES.items()}


class Piece(NamedTuple):
    """A card as it is played, or one of the ways in which it can enter."""

    card: MagicCard
    reading: Reading
    words: frozenset[str]  # on the battlefield
    is_land: bool
    is_cast: bool
    legend: int  # as in `Kind`
    variants: int = 0


class Pieces:
    """Every card that a game can hold. `kinds` has a record for each of `pieces`."""

    def __init__(self, deck: MagicDeck, step: Step, extra_lands: Sequence[MagicCard] = ()) -> None:
        self.deck = deck
        cards = [*(card for card in deck.cards if card.count), *deck.commanders, *extra_lands]
        lands = {*mana_made(deck.cards), *extra_lands}
        readings = [_for_format(as_played(card, step), deck) for card in cards]
        taps = [tap for reading in readings for tap in reading.taps]
        self.restrictions = sorted({"", *(tap.only_for for tap in taps)})
        named = dict.fromkeys(filter(None, (name for own in readings for name in all_named(own))))
        if len(named) > MOST_TAGS:
            raise InputError(TOO_VARIED)
        self.tags = {name: 1 << place for place, name in enumerate(named)}
        self.enabling = self.tags_named(name for own in readings for name in wanted_in_play(own))
        self.feeding = self.tags_named(wanted_in_play(Reading(taps=tuple(taps))))
        self.has_copiers = any(reading.copies for reading in readings)
        self.has_mirrors = any(tap.mirrors for tap in taps)
        self.building = self.tags_named(wanted_in_play(Reading(taps=tuple(filter(_builds, taps)))))
        self.picking = self.tags_named(name for own in readings for name in wanted_in_hand(own))
        self.places: list[int] = []  # of each card's own piece
        self.pieces: list[Piece] = []
        for card, reading in zip(cards, readings, strict=True):
            self.places.append(len(self.pieces))
            self.pieces += self._pieces_of(card, reading, card in lands, step)
        self.kinds = cast(Array, blanks(Kind, len(self.pieces)))
        for piece, kind in zip(self.pieces, self.kinds.view(np.recarray), strict=True):
            self._write_kind(kind, piece)
        self._extend_promises()
        self.named_by = [self.tags_named(all_named(piece.reading)) for piece in self.pieces]
        counts = [card.count for card in deck.cards if card.count]
        self.library = np.repeat(self.places[: len(counts)], counts)
        self.commanders = self.places[len(counts) :][: len(deck.commanders)]

    def tags_named(self, names: Iterator[str]) -> int:
        """The tags that stand for some of the cards that the deck's text names."""
        return reduce(or_, (self.tags[name] for name in names if name), 0)

    def tags_of(self, words: frozenset[str]) -> int:
        """The tags of a card with these words."""
        return self.tags_named(name for name in self.tags if matches(name, words))

    @cached_property
    def creature_types(self) -> list[str]:
        """The types of the deck's creatures, the commonest first."""
        counts = Counter(
            kind
            for card in self.deck.cards
            if "creature" in card.kinds
            for kind in sorted(card.facts.faces[0].types - card.kinds - KEYWORDS) * card.count
        )
        return [kind for kind, _ in counts.most_common()]

    def what_tells_apart(self, face: Face) -> object:
        """All that can give two spells with one cost different chances in this deck."""
        if any(face in card.facts.faces for card in self.deck.commanders):
            return face.name
        is_typed = any(NAMED_TYPE in cards for cards in self.restrictions)
        met = tuple(matches(cards, face.words) for cards in self.restrictions)
        named = self.type_to_name(face.words) if is_typed and "creature" in face.words else None
        return (
            met,
            named,
            is_typed and "creature" in face.words,
            self.tags_of(face.words) & self.picking,
        )

    def type_to_name(self, words: frozenset[str]) -> str | None:
        """The creature type among these words that most of the deck's creatures have."""
        return next((kind for kind in self.creature_types if kind in words), None)

    def _pieces_of(
        self, card: MagicCard, reading: Reading, is_land: bool, step: Step
    ) -> list[Piece]:
        words = card.played.words
        if "creature" in words and any(not tap.at_once for tap in reading.taps):
            words |= {MANA_CREATURE}
        if card.is_land and not is_land:
            reading = Reading()
        enables = (
            step > Step.LANDS and can_enable(card) and bool(self.tags_of(words) & self.enabling)
        )
        can_clash = "legendary" in words and (card.count > 1 or self.has_copiers)
        is_cast = not card.is_land and (reading.works_in_play or enables)
        piece = Piece(
            card, reading, words, is_land, is_cast, len(self.pieces) + 1 if can_clash else 0
        )
        variants = [_choosing(piece, colour) for colour in reading.choices]
        return [piece._replace(variants=len(variants)), *variants]

    def _write_kind(self, kind: Kind, piece: Piece) -> None:
        card, reading, words = piece.card, piece.reading, piece.words
        is_played = piece.is_land or piece.is_cast
        given_types = {_TYPE_OF[colour] for colour in reading.grants if reading.grants_types}
        fill(
            kind,
            is_land=piece.is_land,
            stays=is_played and "permanent" in words,
            tags=self.tags_of(words) if is_played else 0,
            card_tags=self.tags_of(card.facts.faces[0].words) if card.facts.faces else 0,
        )
        if is_played or reading.discarded:
            fill(kind, most_mana=most_mana(reading, piece.is_land), reach=unit_of(reach(reading)))
        if reading.discarded:
            self._write_use(kind.uses[Way.DISCARDED], reading.discarded, reading.discarded.cost)
        if not is_played:
            return
        taps = _merged(reading.taps)
        fill(
            kind,
            legend=piece.legend,
            tapped=reading.tapped,
            source_count=len(taps),
            variants=piece.variants,
            copies=reading.copies,
            grants=unit_of(reading.grants) if reading.grants else 0,
            grants_tags=self.tags_of(frozenset({"land", *given_types})) if given_types else 0,
            drops=reading.drops,
            lasts=reading.lasts,
            fleeting=reading.fleeting,
            changes_others=bool(kind.tags & self.feeding or reading.grants or self.has_mirrors),
        )
        self._write_checks(kind.untaps, reading.untaps_if)
        for place, tap in enumerate(taps):
            self._write_source(kind.sources[place], tap, "snow" in words, reading.choices)
        if len(taps) == 1 and is_simple(taps[0]) and not (taps[0].only_for or reading.sacrificed):
            kind.only_unit = kind.sources[0].mana.first
        self._write_play(kind, piece)
        kind.out = self._out(kind, piece)

    def _out(self, kind: Kind, piece: Piece) -> Out:
        reading, played = piece.reading, kind.uses[Way.PLAYED]
        if not piece.is_land:
            return Out.BY_TRYING if played.refund > played.price.total else Out.NEVER
        fetches = () if reading.taps else reading.sacrificed.searches
        feeds = kind.tags & self.feeding & ~self.tags.get("land", 0)
        if feeds or reading.grants or any(one.untaps_if for one in fetches):
            return Out.BY_TRYING
        if any(one.to == Place.TAPPED for one in fetches):
            return Out.NEVER
        return Out.BY_COLOUR if all(map(is_simple, reading.taps)) else Out.BY_TRYING

    def _write_play(self, kind: Kind, piece: Piece) -> None:
        reading, played = piece.reading, kind.uses[Way.PLAYED]
        cost = reading.arrival.cost if piece.is_land else piece.card.played.cost
        self._write_use(played, reading.arrival, cost)
        worth = worth_of(reading.arrival, reading.taps, reading.tapped)
        if later := reading.sacrificed:
            self._write_use(kind.uses[Way.SACRIFICED], later, later.cost)
            kind.uses[Way.SACRIFICED].lasting -= piece.is_land
            if not later.cost:
                worth = worth._replace(lasting=worth.lasting + worth_of(later).lasting)
        helps = reading.grants or later or self.tags_of(piece.words) & self.enabling
        fixes = any(not net_mana(tap) for tap in reading.taps)
        fill(played, usable=piece.is_cast, enables=bool(helps or fixes), **worth._asdict())
        if piece.is_land:
            kind.promise.count = max([1, *(net_mana(tap) for tap in reading.taps if not tap.needs)])
            kind.promise.first = kind.grants

    def _write_use(self, use: Use, effect: Effect, cost: str) -> None:
        fill(
            use,
            usable=True,
            taps=effect.taps,
            price=price_of(read_cost(cost)),
            sacrifices=effect.sacrifices,
            returns=effect.returns,
            find_count=len(effect.searches),
            peek_count=len(effect.looks),
            discards=effect.discards,
            drops=effect.drops,
            tapped_drops=effect.tapped_drops,
            **worth_of(effect)._asdict(),
        )
        for units, mana in ((use.adds, effect.adds), (use.stores, effect.stores)):
            _write_units(units, mana)
        for place, search in enumerate(effect.searches):
            fill(use.finds[place], tag=self.tags[search.cards], to=search.to)
            self._write_checks(use.finds[place].untaps, search.untaps_if)
        for place, look in enumerate(effect.looks):
            tag, follows = self.tags.get(look.cards, 0), place + 1 < len(effect.looks)
            fill(use.peeks[place], sees=look.sees, takes=look.takes, rest=look.rest)
            fill(use.peeks[place], tag=tag, draw_follows=follows, later=look.later)

    def _write_source(self, source: Source, tap: Tap, is_snow: bool, choices: str) -> None:
        cost, snow = read_cost(tap.cost), "S" if is_snow else ""
        _write_units(source.mana, tuple(own.replace(CHOSEN, choices) + snow for own in tap.mana))
        if tap.per:
            source.mana.rest = source.mana.first
        self._write_checks(source.checks, tap.needs)
        fill(
            source,
            cost=cost.lands,
            cost_colours=bits_of(cost.symbols[0][0].colours) if cost.symbols else ANY,
            only_for=self.restrictions.index(tap.only_for),
            per=self.tags.get(tap.per, 0),
            once=tap.once,
            at_once=tap.at_once,
            mirrors=tap.mirrors,
        )

    def _write_checks(self, checks: Checks, needs: tuple[Need, ...]) -> None:
        checks.count = len(needs)
        for place, need in enumerate(needs):
            tag = self.tags.get(need.cards, 0)
            fill(checks.rows[place], test=need.test, tag=tag, count=need.count)

    def _extend_promises(self) -> None:
        """Let a fetch land, or one that copies, promise whatever it could become."""
        kinds, sources = self.kinds, self.kinds["sources"]
        made = np.bitwise_or.reduce(sources["mana"]["first"] * (sources["only_for"] == 0), axis=1)
        made *= kinds["is_land"]
        for place, piece in enumerate(self.pieces):
            fetch = piece.reading.sacrificed
            wanted = self.tags_named(one.cards for one in fetch.searches if not fetch.cost)
            reached = (kinds["card_tags"] & wanted != 0) | piece.reading.copies
            if piece.is_land and reached.any():
                kinds["promise"]["first"][place] |= np.bitwise_or.reduce(made[reached])


def is_simple(tap: Tap) -> bool:
    """Whether an ability makes one mana for a tap, with no conditions but on how it is spent."""
    return tap == Tap(tap.mana[:1], only_for=tap.only_for)


def _write_units(units: Units, mana: Mana) -> None:
    if mana:
        rest = unit_of(mana[1]) if mana[1:] else 0
        fill(units, count=len(mana), first=unit_of(mana[0]), rest=rest)


def _merged(taps: tuple[Tap, ...]) -> tuple[Tap, ...]:
    """The abilities, with the simple ones as one, so that a pain land is just a dual land."""
    simple = [tap for tap in taps if is_simple(tap) and not tap.only_for]
    merged = [Tap(("".join(tap.mana[0] for tap in simple),))] if simple else []
    return (*merged, *(tap for tap in taps if tap not in simple))


def _for_format(reading: Reading, deck: MagicDeck) -> Reading:
    """A reading in which any question about the number of opponents has been settled."""
    if Need(Test.OPPONENTS) in reading.untaps_if:
        return replace(reading, tapped=not deck.is_commander, untaps_if=())
    return reading


def _choosing(piece: Piece, colour: str) -> Piece:
    reading = piece.reading
    words = piece.words | {_TYPE_OF[colour]} if reading.takes_type else piece.words
    return piece._replace(reading=replace(reading, choices=colour), words=words)


def _builds(tap: Tap) -> bool:
    return bool(tap.per or (tap.needs and tap.mana[1:] and tap.needs[0].cards != "land"))
