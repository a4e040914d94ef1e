"""One spell and one turn, as a table for the kernel.

Whatever cannot matter to the question is wiped from each card: colours that nothing wants, types
that nothing asks for, and ramp that would come too late. Cards that are then alike become one kind.
"""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import NamedTuple, cast

import numpy as np

from ...errors import InputError, whole_number
from ...jit import Array
from ..records import blank, fill
from .costs import MAX_TURN, Cost
from .effects.vocabulary import NAMED_TYPE, Reading, matches
from .pieces import TOO_VARIED, Piece, Pieces, is_simple
from .play.encoding import bits_of, price_of
from .play.table import (
    ANY,
    EVERY_LANE,
    LANE_WIDTH,
    LANES,
    LETTERS,
    MOST_KINDS,
    SPELL_LANE,
    Table,
    Way,
)
from .roles import haste_of

_REMARKS = ("left_out", "sooner", "reduced", "risky")  # the fields of a reading that are not rules
_LANE = (1 << LANE_WIDTH) - 1


class Spell(NamedTuple):
    """What is to be paid for."""

    name: str
    cost: Cost
    words: frozenset[str] = frozenset()  # A bare cost has none, so restricted mana cannot pay it.

    def checked_turn(self, turn: int | None) -> int:
        """The turn that is asked about, which is the one on curve if none is given."""
        return whole_number(self.cost.turn if turn is None else turn, "turn", low=1, high=MAX_TURN)


@dataclass(frozen=True)
class Question:
    """A table, and what is needed to read its games."""

    pieces: Pieces
    spell: Spell
    turn: int
    draws: int  # the cards drawn by that turn, if nothing draws more
    table: Table
    kind_of_piece: Array
    plain_lands: dict[str, int] | None  # the lands by their colours, if nothing else matters

    @property
    def kinds(self) -> Array:
        """The table's kinds."""
        return cast(Array, self.table.kinds)[: self.table.kind_count]

    @property
    def commanders(self) -> Array:
        """The kind that each commander is played as, which is 0 if it is the spell itself."""
        return cast(Array, self.table.commanders)

    @property
    def library(self) -> Array:
        """The kind of each card of the deck."""
        return cast(Array, self.table.kind_of)[: self.table.card_count]


def question_for(pieces: Pieces, spell: Spell, turn: int, going_first: bool) -> Question:
    """The question of paying for a spell by a turn."""
    deck, count = pieces.deck, len(pieces.pieces)
    rows = pieces.kinds.view(np.uint8).reshape(count, -1).copy()
    kinds = rows.view(pieces.kinds.dtype)[:, 0]
    _drop_late_helpers(rows, kinds, spell, turn)
    is_live = kinds["is_land"] | kinds["uses"]["usable"].any(axis=1)
    live = np.flatnonzero(is_live).tolist()
    tags = reduce(or_, (pieces.named_by[place] for place in live), 0)
    for field in ("tags", "card_tags", "grants_tags"):
        kinds[field] &= tags
    kinds["card_tags"][~is_live] &= pieces.picking
    kinds["card_tags"] &= pieces.picking | _looked_for(kinds)
    colours = reduce(or_, (bits_of(symbol.colours) for symbol, _ in spell.cost.symbols), 0)
    _set_lanes(pieces, kinds, spell, colours)
    for place in np.flatnonzero(kinds["is_land"]).tolist():
        kinds["haste"][place] = haste_of(pieces.pieces[place].reading, turn)

    needed = (one.colours for one, _ in spell.cost.symbols if not (one.colours[1:] or one.or_two))
    ramp = kinds["uses"][kinds["uses"]["usable"] & (kinds["uses"]["lasting"] > 0)]
    table = blank(Table)
    kind_of_piece = _merge_into(table, pieces, rows)
    fill(
        table,
        last_turn=turn,
        draws_at_once=deck.draws_by(1, going_first=going_first),
        price=price_of(spell.cost),
        colours=colours << SPELL_LANE,
        surely_needed=bits_of("".join(needed)) << SPELL_LANE,
        ramp_colours=np.bitwise_or.reduce(ramp["price"]["colours"], axis=None),
        spell_tags=pieces.tags_of(spell.words),
        enabling=pieces.enabling,
        building=pieces.building,
        card_count=deck.size,
    )
    table.price.lane = SPELL_LANE
    cast(Array, table.kind_of)[: deck.size] = kind_of_piece[pieces.library]
    for at, place in enumerate(pieces.commanders[: len(table.commanders)]):
        if spell.name not in (face.name for face in pieces.pieces[place].card.facts.faces):
            table.commanders[at] = kind_of_piece[place]
    is_plain = all(_is_plain(pieces.pieces[place]) for place in live)
    draws = deck.draws_possible(turn, going_first)
    question = Question(pieces, spell, turn, draws, table, kind_of_piece, None)
    _rank(question)
    return replace(question, plain_lands=_by_colours(question)) if is_plain else question


def _drop_late_helpers(rows: Array, kinds: Array, spell: Spell, turn: int) -> None:
    """Wipe the ramp and draw that cannot be used in time, and any scrying on the only turn."""
    uses = kinds["uses"]
    cost, usable = uses["price"]["total"], uses["usable"]
    speeds_up = (uses["refund"] > cost) | ((uses["lasting"] > 0) & (cost < turn - 1))
    is_quick = (usable & speeds_up).any() or (kinds["promise"]["count"] > 1).any()
    before_the_last_turn = 2 * turn - 1 if is_quick and turn > 1 else turn - 1
    on_the_last_turn = cost - uses["refund"] <= max(0, turn - spell.cost.lands)
    in_time = usable & ((cost <= before_the_last_turn) | on_the_last_turn)
    unused = ~kinds["is_land"] & ~in_time[:, Way.PLAYED] & ~in_time[:, Way.DISCARDED]
    card_tags = kinds["card_tags"].copy()
    rows[unused] = 0
    kinds["card_tags"] = card_tags
    if turn == 1:
        for field in ("peek_count", "peeks"):
            uses[field][kinds["is_land"], Way.PLAYED] = 0


def _looked_for(kinds: Array) -> int:
    """The tags that some search or look picks cards by."""
    tags = (kinds["uses"][field]["tag"] for field in ("finds", "peeks"))
    return reduce(or_, (int(np.bitwise_or.reduce(own, axis=None)) for own in tags))


def _set_lanes(pieces: Pieces, kinds: Array, spell: Spell, colours: int) -> None:
    """Give each spell a lane, and keep each mana only in the lanes and colours that can use it."""
    uses, sources = kinds["uses"], kinds["sources"]
    allowed = np.zeros(len(pieces.restrictions), np.int64)
    allowed[0] = _LANE * EVERY_LANE
    if len(allowed) > 1:
        for lane, (places, accepted) in enumerate(_lanes(pieces, kinds, spell), start=1):
            uses["price"]["lane"][places, Way.PLAYED] = LANE_WIDTH * lane
            allowed[list(accepted)] |= _LANE << LANE_WIDTH * lane
    asked = (uses["price"]["colours"], sources["cost_colours"])
    others = ANY | reduce(or_, (int(np.bitwise_or.reduce(own, axis=None)) for own in asked))
    wanted = others * EVERY_LANE & ~(_LANE << SPELL_LANE) | (colours | ANY) << SPELL_LANE
    for field in ("first", "rest"):
        sources["mana"][field] &= allowed[sources["only_for"]]
        kinds["promise"][field] |= np.bitwise_or.reduce(sources["mana"][field], axis=1)
        for units in (sources["mana"], uses["adds"], uses["stores"], kinds["promise"]):
            units[field] &= wanted
    kinds["only_unit"] &= wanted
    kinds["grants"] &= wanted
    kinds["reach"] &= colours << SPELL_LANE
    sources["only_for"] = 0


def _lanes(pieces: Pieces, kinds: Array, spell: Spell) -> list[tuple[list[int], tuple[int, ...]]]:
    """For each lane from the spell's on: its helpers, and the restrictions that they meet."""
    cast_ones = np.flatnonzero(kinds["uses"]["usable"][:, Way.PLAYED]).tolist()
    creatures = [spell.words] if "creature" in spell.words else []
    creatures = creatures or [pieces.pieces[place].words for place in cast_ones]
    named = pieces.type_to_name(frozenset().union(*creatures))

    def met(words: frozenset[str], is_named: bool) -> tuple[int, ...]:
        words |= {NAMED_TYPE} if is_named else set()
        if "changeling" in words:
            words |= {NAMED_TYPE, *pieces.creature_types}
        found = (at for at, cards in enumerate(pieces.restrictions) if matches(cards, words))
        return tuple(at for at in found if at and words)

    groups: dict[tuple[int, ...], list[int]] = {}
    for place in cast_ones:
        words = pieces.pieces[place].words
        if accepted := met(words, named in words):
            groups.setdefault(accepted, []).append(place)
    helpers = [(places, accepted) for accepted, places in groups.items()]
    return [([], met(spell.words, "creature" in spell.words)), *helpers[: LANES - 2]]


def _merge_into(table: Table, pieces: Pieces, rows: Array) -> Array:
    """Give the table one kind for the pieces that are alike. Returns each piece's kind."""
    stored = np.frombuffer(cast(Array, table.kinds).data, np.uint8).reshape(MOST_KINDS, -1)
    places, count = {stored[0].tobytes(): 0}, 1
    kind_of_piece = np.zeros(len(rows), np.int8)
    variants = rows.view(pieces.kinds.dtype)["variants"][:, 0].tolist()
    for first in pieces.places:
        own = rows[first : first + 1 + variants[first]]
        if (key := own.tobytes()) not in places:
            if count + len(own) > MOST_KINDS:
                raise InputError(TOO_VARIED)
            places[key], stored[count : count + len(own)] = count, own
            count += len(own)
        kind_of_piece[first : first + len(own)] = range(places[key], places[key] + len(own))
    table.kind_count = count
    return kind_of_piece


def _rank(question: Question) -> None:
    """Order the kinds for putting back.

    Of the lands, those that pay the fewest of the spell's symbols go first, starting with the
    commonest. Of the spells, those that do nothing go first, and then the dearest.
    """
    kinds, symbols = question.kinds, question.spell.cost.symbols
    copies = np.bincount(question.library, minlength=len(kinds))
    made = (kinds["promise"]["first"] | kinds["promise"]["rest"]) >> SPELL_LANE
    pays = np.zeros(len(kinds), np.int64)
    for at, (symbol, _) in enumerate(symbols):
        pays |= (made & bits_of(symbol.colours) != 0) << at
    alike = (pays[:, None] == pays) @ (copies * kinds["is_land"])
    paid = np.array([own.bit_count() for own in pays.tolist()])
    order = np.lexsort((-kinds["haste"], pays, -alike, paid, kinds["promise"]["count"]))
    uses = kinds["uses"]
    cheapest = np.where(uses["usable"], uses["price"]["total"], MOST_KINDS).min(axis=1)
    kinds["rank"] = np.where(kinds["is_land"], np.argsort(order), MOST_KINDS - cheapest)


def _is_plain(piece: Piece) -> bool:
    """Whether a card is a land that enters untapped and makes one mana, and does no more."""
    reading = piece.reading
    bare = Reading(reading.face, taps=reading.taps, **{f: getattr(reading, f) for f in _REMARKS})
    is_bare = reading == bare and all(map(is_simple, reading.taps))
    return piece.is_land and is_bare and not piece.legend


def _by_colours(question: Question) -> dict[str, int] | None:
    kinds, lands = question.kinds, Counter[str]()
    for kind, copies in Counter(question.library.tolist()).items():
        if kinds["is_land"][kind]:
            made = int(kinds["promise"]["first"][kind]) >> SPELL_LANE
            if not made & ANY:  # Its mana cannot be spent on this spell at all.
                return None
            lands["".join(colour for colour in LETTERS if bits_of(colour) & made)] += copies
    return dict(lands)
