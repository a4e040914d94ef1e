"""From TCGdex's records to the facts that the odds depend on."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from engine.tcg.names import name_key
from engine.tcg.pokemon.cards import BASIC_ENERGY, PokemonCard

from ..name_indexes import Record
from .roles import roles_of

CORRECTIONS: dict[str, Any] = json.loads(
    Path(__file__).with_name("corrections.json").read_text(encoding="utf-8")
)

_FIRST_SUPPORTER = "2002-09"
_TRAINER_KINDS = {
    "Supporter": "supporter",
    "Item": "item",
    "Tool": "tool",
    "Stadium": "stadium",
    "Technical Machine": "tool",
    "Rocket's Secret Machine": "item",
}
_KIND_BY_TEXT = (
    ("supporter", r"only one supporter"),
    ("stadium", r"stays in play"),
    ("tool", r"^attach [^.]* to 1 of your[^.]*pokémon tool"),
)
_SUBTITLED = re.compile(r"(Boss's Orders|Professor's Research) \(.*\)")


def card_id(record: Record) -> str:
    """TCGdex's id for a printing."""
    return f"{record['set']}-{record['localId']}"


def rules_name(record: Record) -> str:
    """The name that the four-copy rule goes by, spelled one way for all printings."""
    name = " ".join(record["name"]["en"].replace("\u2019", "'").split())
    name = re.sub(r" (EX|GX)$", r"-\1", _SUBTITLED.sub(r"\1", name))
    if record.get("stage") == "LEVEL-UP" and not name.endswith("LV.X"):
        return f"{name} LV.X"
    return f"Basic {name}" if f"Basic {name}" in BASIC_ENERGY else name


def facts(records: list[Record], dates: dict[str, str]) -> list[PokemonCard]:
    """The facts of each printing, which must come newest first."""
    printings: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        printings[_identity(record)].append(record)

    def card(record: Record) -> PokemonCard:
        same = printings[_identity(record)]
        roles: frozenset[str] = frozenset()
        if record["category"] == "Pokemon":
            kind = "basic" if _is_basic(record) else "evolution"
        elif record["category"] == "Energy":
            kind = "energy"
        else:
            # An old Trainer plays by its newest wording, except in lists from before Supporters.
            wordings = [record] if dates[record["set"]] < _FIRST_SUPPORTER else same
            text = next(filter(None, (other.get("effect", {}).get("en") for other in wordings)), "")
            kind, roles = _trainer_kind(wordings, text), roles_of(text)
        return PokemonCard(
            rules_name(same[0]),
            kind=kind,
            roles=roles,
            ace_spec="ACE SPEC" in record.get("rarity", "")
            or card_id(record) in CORRECTIONS["ace_spec"],
            setup=CORRECTIONS["setup"].get(card_id(record), "usual"),
        )

    return list(map(card, records))


def _identity(record: Record) -> str:
    """Pokémon-EX and Pokémon ex are different cards; other differences of spelling are not."""
    name = rules_name(record)
    return f"{record['category']} {name_key(name)} {name.endswith('-EX')}"


def _is_basic(record: Record) -> bool:
    if card_id(record) in CORRECTIONS["not_basic"]:
        return False
    stage = record.get("stage")
    return stage in ("Basic", "Baby") if stage else not record.get("evolveFrom")


def _trainer_kind(wordings: list[Record], text: str) -> str:
    for record in wordings:
        if kind := _TRAINER_KINDS.get(record.get("trainerType", "")):
            return kind
    return next((kind for kind, sign in _KIND_BY_TEXT if re.search(sign, text.lower())), "item")
