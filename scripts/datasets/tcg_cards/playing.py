"""The facts that set-up odds need of each printing, and its reading. The text is not kept."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.tcg.names import TYPES, name_key
from engine.tcg.pokemon.cards import BASIC_ENERGY, PokemonCard
from engine.tcg.pokemon.effects.attacks import read_attack, with_attack_text
from engine.tcg.pokemon.effects.left_out import unknown
from engine.tcg.pokemon.effects.reader import read_card
from engine.tcg.pokemon.effects.vocabulary import Attack, Help, Reading, Rule, Trait
from engine.tcg.storing import to_json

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
    parents: dict[str, str] = {}
    for record, card in zip(records, cards, strict=True):
        if card.kind == "evolution" and (parent := record.get("evolveFrom", {}).get("en")):
            parents.setdefault(name_key(card.name), name_key(parent))
    lines = [_line(record, card, parents) for record, card in zip(records, cards, strict=True)]
    readings = list(map(to_json, _readings(records, cards, [line[1] for line in lines], pocket)))
    unread_sets = pocket | _sets_without_costs(records)
    attacks = [None if record["set"] in unread_sets else _attacks(record) for record in records]
    attacks = [
        a if r["category"] == "Pokemon" else () for r, a in zip(records, attacks, strict=True)
    ]
    retreats = list(map(_retreat, records, attacks))
    attack_lines = list(map(to_json, attacks))
    abilities = ["\n".join(_english(r.get("abilities", []), "name")) for r in records]

    ancestors = _numbered(["", *(name for line in lines for name in line[1:])])
    return {
        "printing_hp": np.array([int(record.get("hp") or 0) for record in records], np.uint16),
        "printing_types": np.array(list(map(_types, records, cards)), np.uint16),
        "printing_stage": np.array([line[0] for line in lines], np.uint8),
        "printing_parent": np.array([ancestors[line[1]] for line in lines], np.uint16),
        "printing_grandparent": np.array([ancestors[line[2]] for line in lines], np.uint16),
        "printing_rule_box": np.array([bool(_RULE_BOX.search(card.name)) for card in cards]),
        "printing_retreat": np.array(retreats, np.int8),
        "printing_abilities": _places(abilities),
        "printing_attacks": _places(attack_lines),
        "printing_reading": _places(readings),
        "ancestor": np.array(list(ancestors)),
        "abilities": np.array(list(_numbered(abilities))),
        "attacks": _as_lines(attack_lines),
        "readings": _as_lines(readings),
    }


def _readings(
    records: Sequence[Record], cards: Sequence[PokemonCard], parents: list[str], pocket: set[str]
) -> Iterable[Reading]:
    """A Trainer or an Energy plays by its newest wording, and a Pokémon by its own."""
    names = {name_key(card.name): card.name for card in cards}
    read = cache(lambda texts, kind: read_card(texts, kind, names))
    newest: dict[str, tuple[str, ...]] = {}
    for record, card in zip(records, cards, strict=True):
        if record["set"] not in pocket and (text := record.get("effect", {}).get("en")):
            # A Technical Machine's attack is part of what it does.
            whole = " ".join([text, *_english(record.get("attacks", []), "effect")])
            newest.setdefault(card.name, (whole, *_english(record.get("abilities", []), "effect")))
    for record, card, parent in zip(records, cards, parents, strict=True):
        if record["set"] in pocket:
            yield Reading()
        elif card.name in BASIC_ENERGY:
            yield Reading(traits=(Trait(Rule.PROVIDES, 1, (card.name.split()[1],)),))
        elif record["category"] != "Pokemon":
            yield read(newest[card.name], card.kind) if card.name in newest else unknown(card.kind)
        else:
            reading = read(tuple(_english(record.get("abilities", []), "effect")), card.kind)
            for text in _english(record.get("attacks", []), "effect"):
                reading = with_attack_text(reading, text)
            if (card.kind == "evolution" and not parent) or _needs_an_effect_to_play(record):
                reading = replace(reading, left_out="special", could_help=(Help.CARDS,))
            yield reading


def _english(entries: list[Record], field: str) -> list[str]:
    return [text for entry in entries if (text := entry.get(field, {}).get("en"))]


def _sets_without_costs(records: Sequence[Record]) -> set[str]:
    """A few attacks are free. Where most of a set's attacks seem to be, their costs are missing."""
    free: Counter[str] = Counter()
    for record in records:
        for attack in record.get("attacks", []):
            free[record["set"]] += -1 if attack.get("cost") else 1
    return set(+free)


def _attacks(record: Record) -> tuple[Attack, ...] | None:
    """A printing's attacks, or None if the source does not give them in English."""
    attacks = tuple(
        read_attack(
            " ".join(attack["name"]["en"].replace("\u2019", "'").split()),
            tuple(attack.get("cost", ())),
            int(digits[0]) if (digits := re.match(r"\d+", str(attack.get("damage")))) else 0,
            attack.get("effect", {}).get("en", ""),
        )
        for attack in record.get("attacks", [])
        if attack.get("name", {}).get("en")
    )
    return attacks or None


def _retreat(record: Record, attacks: tuple[Attack, ...] | None) -> int:
    """The Retreat Cost, or -1 where there is none or it is not known. The source may omit a 0."""
    if record["category"] != "Pokemon":
        return -1
    return int(record.get("retreat", 0 if attacks else -1))


def _places(values: list[str]) -> NDArray[np.uint16]:
    """Each value's place among the different values."""
    numbers = _numbered(values)
    return np.array([numbers[value] for value in values], np.uint16)


def _as_lines(values: list[str]) -> NDArray[np.uint8]:
    """The different values as lines of text, since an array would pad each to the longest."""
    return np.frombuffer("\n".join(_numbered(values)).encode(), np.uint8)


def _numbered(values: list[str]) -> dict[str, int]:
    return {value: number for number, value in enumerate(dict.fromkeys(values))}


def _needs_an_effect_to_play(record: Record) -> bool:
    """Whether a Pokémon's Ability says that only another card's can put it into play."""
    texts = _english(record.get("abilities", []), "effect")
    return any(re.search(r"[Pp]ut this \w+ into play only with", text) for text in texts)


def _line(record: Record, card: PokemonCard, parents: Mapping[str, str]) -> tuple[int, str, str]:
    """A printing's stage, what it evolves from and, for a Stage 2, what that evolves from."""
    if card.kind != "evolution" or record.get("stage") in _PLAYED_OTHERWISE:
        return 0, "", ""
    if _needs_an_effect_to_play(record):
        return _STAGES.get(record.get("stage", ""), 0), "", ""
    parent = name_key(record.get("evolveFrom", {}).get("en", "")) or parents.get(
        name_key(card.name), ""
    )
    stage = _STAGES.get(record["stage"], 0) if "stage" in record else 1 + (parent in parents)
    return stage, parent, parents.get(parent, "") if stage == 2 else ""


def _types(record: Record, card: PokemonCard) -> int:
    types = record.get("types", []) if record["category"] == "Pokemon" else []
    types = card.name.split() if card.name in BASIC_ENERGY else types
    return sum(1 << bit for bit, name in enumerate(TYPES.values()) if name in types)
