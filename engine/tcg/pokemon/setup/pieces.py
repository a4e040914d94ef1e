"""A deck's cards one by one, each with the facts and the effect of its own printing."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, islice, repeat
from typing import Any, TypeAlias

from .... import data
from ....errors import InputError, bounded_text
from ....once import once
from ....wording import quote
from ...names import TYPES, name_key
from ..cards import BASIC_ENERGY, PokemonCard
from ..deck import PokemonDeck
from ..index import index
from .effects import LEFT_OUT, Effect, Filter, from_json
from .rules_text import fits, read_effect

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
    effect: Effect | None = None
    left_out: str = "unknown"  # a key of `LEFT_OUT`, if it has no effect

    def passes(self, wanted: Filter) -> bool:
        """Whether a filter allows this card."""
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
            and (not wanted.ends or self.name.endswith(f" {wanted.ends}"))
            and wanted.holds in self.name
            and wanted.name in ("", self.name)
        )


BLANK = Piece("A blank card", left_out="")


def pieces_of(deck: PokemonDeck, plays: Plays = ()) -> tuple[Piece, ...]:
    """Every card of a deck, in the list's order."""
    changes = {deck.named(name): text for name, text in dict(plays).items()}
    pieces: list[Piece] = []
    for place, card in enumerate(deck.cards):
        for printing, copies in _printings(deck, card).items():
            piece = replace(_printed(card, printing), place=place)
            if card.name in changes:
                piece = _changed(piece, changes[card.name])
            pieces += [piece] * copies
    return tuple(pieces)


def _printings(deck: PokemonDeck, card: PokemonCard) -> dict[str, int]:
    """The copies of each printing. Copies added by an edit are like the first."""
    known = index("pokemon").by_name.get(name_key(card.name), [])
    # A name whose printings differ in kind is several cards, each with its own printings.
    alike = [p.id for p in known if (p.card.kind, p.card.setup) == (card.kind, card.setup)]
    given = [one for name, one in deck.printings if name == card.name and one in alike]
    return Counter(islice(chain(given, repeat((given or alike or [""])[0])), card.count))


def _printed(card: PokemonCard, printing: str) -> Piece:
    if not printing:
        return Piece(card.name, card.kind, rule_box=card.name.endswith((" ex", " V")))
    rows, table = _facts()
    row = rows[printing]
    effect = table["effect"][table["printing_effect"][row]]
    return Piece(
        card.name,
        card.kind,
        hp=int(table["printing_hp"][row]),
        types=tuple(
            t for bit, t in enumerate(TYPES.values()) if table["printing_types"][row] >> bit & 1
        ),
        stage=int(table["printing_stage"][row]),
        parent=str(table["ancestor"][table["printing_parent"][row]]),
        grandparent=str(table["ancestor"][table["printing_grandparent"][row]]),
        rule_box=bool(table["printing_rule_box"][row]),
        effect=from_json(effect) if effect else None,
        left_out=list(LEFT_OUT)[table["printing_left_out"][row]],
    )


@once
def _facts() -> tuple[dict[str, int], dict[str, Any]]:
    """The row of each printing's id, and the arrays."""
    table = data.load("tcg_cards")
    sets, numbers = table["set_id"][table["printing_set"]], table["printing_number"]
    ids = map("{}-{}".format, sets.tolist(), numbers.tolist())
    return {printing: row for row, printing in enumerate(ids)}, table


def _changed(piece: Piece, text: str) -> Piece:
    text = bounded_text(text, "A card's effect", limit=MAX_EFFECT_TEXT).strip()
    if text.lower() == OFF:
        return replace(piece, effect=None, left_out="off")
    if like := index("pokemon").by_name.get(name_key(text)):
        effects = (_printed(printing.card, printing.id).effect for printing in like)
        effect = next(filter(None, effects), None)
        if not effect or not fits(effect, piece.kind):
            why = "is a different kind of card" if effect else "has no effect that is modelled"
            raise InputError(
                f"{piece.name} cannot be played like {like[0].card.name}, which {why}."
            )
    elif not (effect := read_effect(text, piece.kind, index("pokemon").english)):
        raise InputError(
            f"{quote(text)} is not understood as an effect of {piece.name}. Name a card that it "
            "plays like, such as Nest Ball, or give its whole English text."
        )
    return replace(piece, effect=effect, left_out="")
