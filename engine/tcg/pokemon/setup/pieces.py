"""A deck's cards one by one, each with the facts and the reading of its own printing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, islice, repeat
from typing import Any, TypeAlias

from .... import data
from ....errors import InputError, bounded_text
from ....once import once
from ....wording import quote
from ...names import TYPES, name_key
from ...storing import from_json
from ..cards import BASIC_ENERGY, TAGS, PokemonCard
from ..deck import PokemonDeck
from ..effects.left_out import switched_off, unknown
from ..effects.reader import fits, provides, read_text
from ..effects.vocabulary import AnyOf, Attack, Filter, Reading, Rule
from ..index import index

MAX_EFFECT_TEXT = 600
"""The most characters in an effect that is given to a card."""
OFF = "off"
"""In `plays`, this switches a card's effect off."""

Plays: TypeAlias = Mapping[str, str] | Iterable[tuple[str, str]]
"""For some names: "off", the name of a card to play it like, or its English rules text."""

_FAMILIES = {
    "pokemon": ("basic", "evolution"),
    "trainer": ("supporter", "item", "tool", "stadium"),
    "basic energy": ("energy",),
    "special energy": ("energy",),
}


@dataclass(frozen=True)
class Piece:
    """One card on the table."""

    name: str
    kind: str = "other"
    place: int = -1  # in `deck.cards`
    hp: int = 0
    types: tuple[str, ...] = ()
    stage: int = 0  # 1 or 2, where it has one
    parent: str = ""  # the `name_key` of what it evolves from
    grandparent: str = ""
    rule_box: bool = False
    tags: tuple[str, ...] = ()  # among `TAGS`
    abilities: tuple[str, ...] = ()  # their names
    retreat: int | None = None  # None if it is not a Pokémon, or its Retreat Cost is not known
    attacks: tuple[Attack, ...] | None = None  # None if they are not known
    reading: Reading = field(default_factory=Reading)

    def passes(self, any_of: AnyOf) -> bool:
        """Whether any of some filters allows this card. With no filter, every card passes."""
        return not any_of or any(map(self._passes, any_of))

    @property
    def in_play(self) -> "Piece":
        """The card as it counts in play, where a Fossil or a Doll is a Colorless Basic Pokémon."""
        traits = self.reading.traits
        hp = next((trait.amount for trait in traits if trait.rule == Rule.PLAYS_AS_BASIC), self.hp)
        if self.kind == "item" and hp:
            return replace(self, kind="basic", hp=hp, types=("Colorless",))
        return self

    def _passes(self, wanted: Filter) -> bool:
        if wanted.kind and self.kind not in _FAMILIES.get(wanted.kind, (wanted.kind,)):
            return False
        basic_energy = self.name in BASIC_ENERGY
        return (
            wanted.kind != ("special energy" if basic_energy else "basic energy")
            and wanted.stage in (0, self.stage)
            and wanted.type in ("", *self.types)
            and (not wanted.most_hp or 0 < self.hp <= wanted.most_hp)
            and not (wanted.no_rule_box and self.rule_box)
            and (not wanted.starts or self.name.startswith(f"{wanted.starts} "))
            and (not wanted.ends or self._ends_with(wanted.ends))
            and not any(map(self._ends_with, wanted.never_ends))
            and wanted.holds in self.name
            and wanted.name in ("", self.name)
            and wanted.tag in ("", *self.tags)
            and wanted.ability in ("", *self.abilities)
            and not (wanted.no_ability and self.abilities)
            and wanted.evolves_from in ("", self.parent)
        )

    def _ends_with(self, ending: str) -> bool:
        """By the rules, "Pokémon V" also means VMAX, VSTAR and V-UNION."""
        endings = ("V", "VMAX", "VSTAR", "V-UNION") if ending == "V" else (ending,)
        return f" {self.name}".endswith(tuple(gap + one for one in endings for gap in " -"))


BLANK = Piece("A blank card", attacks=())


def pieces_of(deck: PokemonDeck, plays: Plays = ()) -> tuple[Piece, ...]:
    """Every card of a deck, in the list's order."""
    changes = {deck.named(name): text for name, text in dict(plays).items()}
    pieces: list[Piece] = []
    for place, card in enumerate(deck.cards):
        for printing, copies in _printings(deck, card).items():
            piece = replace(_printed(card, printing), place=place)
            if piece.reading.left_out == "special":  # Like an Evolution, it cannot be benched.
                piece = replace(piece, kind="evolution")
            if card.name in changes:
                piece = replace(piece, reading=_changed(piece, changes[card.name]))
            pieces += [piece] * copies
    # A Stage 1 may have evolved from different cards over the years, as with Fossils.
    parents = {name_key(p.name): p.parent for p in reversed(pieces) if p.stage == 1 and p.parent}
    return tuple(
        replace(p, grandparent=parents.get(p.parent, p.grandparent)) if p.stage == 2 else p
        for p in pieces
    )


def attacks_printed_on(name: str) -> list[str]:
    """The names of the attacks on every printing of a card."""
    printings = index("pokemon").by_name.get(name_key(name), [])
    return [attack.name for one in printings for attack in _printed(one.card, one.id).attacks or ()]


def _printings(deck: PokemonDeck, card: PokemonCard) -> dict[str, int]:
    """The copies of each printing. Copies added by an edit are like the first."""
    known = index("pokemon").by_name.get(name_key(card.name), [])
    # A name whose printings differ in kind is several cards, each with its own printings.
    alike = [p.id for p in known if (p.card.kind, p.card.setup) == (card.kind, card.setup)]
    given = [one for name, one in deck.printings if name == card.name and one in alike]
    return Counter(islice(chain(given, repeat((given or alike or [""])[0])), card.count))


def _printed(card: PokemonCard, printing: str) -> Piece:
    if not printing:
        rule_box = card.name.endswith((" ex", " V"))
        attacks = None if card.kind in _FAMILIES["pokemon"] else ()
        return Piece(
            card.name, card.kind, rule_box=rule_box, attacks=attacks, reading=unknown(card.kind)
        )
    rows, table = _facts()

    def fact(name: str) -> int:
        return int(table[f"printing_{name}"][rows[printing]])

    return Piece(
        card.name,
        card.kind,
        hp=fact("hp"),
        types=tuple(name for bit, name in enumerate(TYPES.values()) if fact("types") >> bit & 1),
        stage=fact("stage"),
        parent=str(table["ancestor"][fact("parent")]),
        grandparent=str(table["ancestor"][fact("grandparent")]),
        rule_box=bool(fact("rule_box")),
        tags=tuple(tag for bit, tag in enumerate(TAGS) if fact("tags") >> bit & 1),
        abilities=tuple(str(table["abilities"][fact("abilities")]).splitlines()),
        retreat=None if fact("retreat") < 0 else fact("retreat"),
        attacks=from_json(table["attacks"][fact("attacks")], tuple[Attack, ...]),
        reading=from_json(table["readings"][fact("reading")], Reading),
    )


@once
def _facts() -> tuple[dict[str, int], dict[str, Any]]:
    """The row of each printing's id, and the arrays, with those that hold JSON split into lines."""
    table: dict[str, Any] = dict(data.load("tcg_cards"))
    table |= {name: table[name].tobytes().splitlines() for name in ("attacks", "readings")}
    sets, numbers = table["set_id"][table["printing_set"]], table["printing_number"]
    ids = map("{}-{}".format, sets.tolist(), numbers.tolist())
    return {printing: row for row, printing in enumerate(ids)}, table


def _changed(piece: Piece, text: str) -> Reading:
    """The reading that an entry in `plays` gives to a card."""
    text = bounded_text(text, "A card's effect", limit=MAX_EFFECT_TEXT).strip()
    if text.lower() == OFF:
        return switched_off(piece.reading)
    if like := index("pokemon").by_name.get(name_key(text)):
        readings = (_printed(printing.card, printing.id).reading for printing in like)
        reading = next(filter(_is_modelled, readings), None)
        if not reading or not fits(reading, piece.kind):
            why = "is a different kind of card" if reading else "has no effect that is modelled"
            raise InputError(
                f"{piece.name} cannot be played like {like[0].card.name}, which {why}."
            )
        return reading
    reading = read_text(text, piece.kind, index("pokemon").english)
    if not reading or not _is_modelled(reading):
        raise InputError(
            f"{quote(text)} is not understood as an effect of {piece.name}. Name a card that it "
            "plays like, such as Nest Ball, or give its whole English text."
        )
    if provides(reading):
        return reading
    return replace(reading, traits=provides(piece.reading) + reading.traits)


def _is_modelled(reading: Reading) -> bool:
    return bool(reading.effects or reading.traits)
