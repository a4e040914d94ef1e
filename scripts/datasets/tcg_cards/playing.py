"""The facts that set-up odds need of each printing, and its effect. The text itself is not kept."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from engine.tcg.names import TYPES, name_key
from engine.tcg.pokemon.cards import BASIC_ENERGY, PokemonCard
from engine.tcg.pokemon.setup.effects import LEFT_OUT, to_json
from engine.tcg.pokemon.setup.rules_text import read_effect, why_left_out

from ..dataset import Arrays
from ..name_indexes import Record

_RULE_BOX = re.compile(r"^Radiant |[ -](?:ex|EX|GX|V|VMAX|VSTAR|V-UNION|BREAK)$|[◇♢]")
_STAGES = {"Stage1": 1, "Stage2": 2}
# These do not come into play by an ordinary evolution, or end the turn when they do.
_PLAYED_OTHERWISE = ("LEVEL-UP", "V-UNION", "LEGEND", "RESTORED", "MEGA")


def playing_facts(
    records: Sequence[Record], cards: Sequence[PokemonCard], pocket: set[str]
) -> Arrays:
    """Arrays with an entry for each printing. The printings come newest first."""
    names = {name_key(card.name): card.name for card in cards}
    parents: dict[str, str] = {}
    newest_text: dict[str, str] = {}
    for record, card in zip(records, cards, strict=True):
        if card.kind == "evolution" and (parent := record.get("evolveFrom", {}).get("en")):
            parents.setdefault(name_key(card.name), name_key(parent))
        if record["set"] not in pocket and (text := record.get("effect", {}).get("en")):
            newest_text.setdefault(card.name, text)

    @cache
    def reading(texts: tuple[str, ...], kind: str) -> tuple[str, str]:
        """The effect as JSON, or why there is none. One that is understood must be the only one."""
        effect = read_effect(texts[0], kind, names) if len(texts) == 1 else None
        if effect:
            return to_json(effect), ""
        return "", next(filter(None, map(why_left_out, texts)), "")

    lines, readings = [], []
    for record, card in zip(records, cards, strict=True):
        lines.append(_line(record, card, parents))
        if record["category"] == "Pokemon":
            texts = [one.get("effect", {}).get("en", "") for one in record.get("abilities", [])]
        else:
            texts = [newest_text[card.name]] if card.name in newest_text else []
        readings.append(reading(() if record["set"] in pocket else tuple(texts), card.kind))

    ancestors = _numbered(["", *(name for line in lines for name in line[1:])])
    effects = _numbered(["", *(effect for effect, _ in readings)])
    return {
        "printing_hp": np.array([int(record.get("hp") or 0) for record in records], np.uint16),
        "printing_types": np.array(list(map(_types, records, cards)), np.uint16),
        "printing_stage": np.array([line[0] for line in lines], np.uint8),
        "printing_parent": np.array([ancestors[line[1]] for line in lines], np.uint16),
        "printing_grandparent": np.array([ancestors[line[2]] for line in lines], np.uint16),
        "printing_rule_box": np.array([bool(_RULE_BOX.search(card.name)) for card in cards]),
        "printing_effect": np.array([effects[effect] for effect, _ in readings], np.uint16),
        "printing_left_out": np.array([list(LEFT_OUT).index(why) for _, why in readings], np.uint8),
        "ancestor": np.array(list(ancestors)),
        "effect": np.array([effect.encode() for effect in effects]),
    }


def _numbered(values: list[str]) -> dict[str, int]:
    return {value: number for number, value in enumerate(dict.fromkeys(values))}


def _line(record: Record, card: PokemonCard, parents: Mapping[str, str]) -> tuple[int, str, str]:
    """A printing's stage, what it evolves from and, for a Stage 2, what that evolves from."""
    if card.kind != "evolution" or record.get("stage") in _PLAYED_OTHERWISE:
        return 0, "", ""
    parent = name_key(record.get("evolveFrom", {}).get("en", "")) or parents.get(
        name_key(card.name), ""
    )
    stage = _STAGES.get(record["stage"], 0) if "stage" in record else 1 + (parent in parents)
    return stage, parent, parents.get(parent, "") if stage == 2 else ""


def _types(record: Record, card: PokemonCard) -> int:
    types = record.get("types", []) if record["category"] == "Pokemon" else []
    types = card.name.split() if card.name in BASIC_ENERGY else types
    return sum(1 << bit for bit, name in enumerate(TYPES.values()) if name in types)
