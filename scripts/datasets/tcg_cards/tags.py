"""Which printings are Tera, Ancient or Future. TCGdex does not say."""

import json
from collections.abc import Sequence
from pathlib import Path

from engine.tcg.pokemon.cards import TAGS

from ..name_indexes import Record
from .facts import card_id


def tag_bits(records: Sequence[Record], source: Path) -> list[int]:
    """Each printing's tags, as a bit for each of `TAGS`, from the folder beside the source.

    A printing that the folder does not list takes the tags of one with the same name, HP and
    attacks. Without the folder nothing is tagged, and the data set's check fails.
    """
    file = source.with_name("pokemon_tags") / "pokemon_tags.json"
    entries = json.loads(file.read_text(encoding="utf-8")) if file.exists() else []
    listed = {card_id(e): sum(1 << TAGS.index(tag) for tag in e["tags"]) for e in entries}
    alike = {_likeness(r): listed[card_id(r)] for r in records if card_id(r) in listed}
    return [listed.get(card_id(r), alike.get(_likeness(r), 0)) for r in records]


def _likeness(record: Record) -> tuple[str, ...]:
    attacks = (attack.get("name", {}).get("en", "") for attack in record.get("attacks", []))
    return record["name"]["en"], str(record.get("hp")), *attacks
