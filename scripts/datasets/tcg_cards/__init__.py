"""The index of Pokémon cards: names, sets, numbers, kinds, roles and effects, and no rules text."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np

from engine.pool import Progress
from engine.tcg.names import name_key
from engine.tcg.pokemon.cards import BASIC_ENERGY, KINDS, ROLES, SETUPS, TAGS

from ..dataset import Arrays, Dataset, require
from ..name_indexes import Record
from .facts import CORRECTIONS, card_id, facts
from .playing import playing_facts
from .sources import read_source
from .tags import tag_bits

_POCKET = "tcgp"
_FEWEST_PRINTINGS = 21_000


def build(progress: Progress, source: Path) -> Arrays:
    """The index of the cards in an export or a checkout."""
    sets, records = read_source(source, progress)
    records = [record for record in records if record.get("name", {}).get("en")]
    printed = {record["set"] for record in records}
    sets = [entry for entry in sets if entry["id"] in printed]
    dates = {entry["id"]: _date(entry) for entry in sets}
    sets.sort(key=lambda entry: (dates[entry["id"]], entry["id"]), reverse=True)
    pocket = {entry["id"] for entry in sets if entry["serie"]["id"] == _POCKET}
    # A bare name means its newest card, which a reprint of an old one is not.
    sets.sort(key=lambda entry: (entry["id"] in pocket, entry["id"] in CORRECTIONS["reprint_sets"]))
    place = {entry["id"]: number for number, entry in enumerate(sets)}
    records = [record for record in records if record["set"] in place]
    records.sort(key=lambda record: (place[record["set"]], card_id(record)))

    printings = [
        card
        for _, of_one_game in groupby(records, key=lambda record: record["set"] in pocket)
        for card in facts(list(of_one_game), dates)
    ]
    cards = {card: number for number, card in enumerate(dict.fromkeys(printings))}
    aliases = {name_key(card.name): ("", "") for card in cards}
    for record, card in zip(records, printings, strict=True):
        for _, name in sorted(record["name"].items()):
            aliases.setdefault(name_key(name), (name, card.name))
    named = sorted(pair for pair in aliases.values() if pair[0])
    codes = sorted({(code, place[name], add) for code, name, add in _codes(sets) if name in place})
    progress(1.0)
    return {
        "card_name": np.array([card.name for card in cards]),
        "card_kind": np.array([KINDS.index(card.kind) for card in cards], np.uint8),
        "card_roles": np.array(
            [sum(1 << ROLES.index(r) for r in c.roles) for c in cards], np.uint8
        ),
        "card_ace_spec": np.array([card.ace_spec for card in cards]),
        "card_setup": np.array([SETUPS.index(card.setup) for card in cards], np.uint8),
        "printing_set": np.array([place[record["set"]] for record in records], np.uint16),
        "printing_number": np.array([record["localId"] for record in records]),
        "printing_card": np.array([cards[card] for card in printings], np.uint16),
        "printing_tags": np.array(tag_bits(records, source), np.uint8),
        "set_id": np.array([entry["id"] for entry in sets]),
        "set_name": np.array([entry["name"].get("en", entry["id"]) for entry in sets]),
        "set_date": np.array([dates[entry["id"]] for entry in sets]),
        "set_pocket": np.array([entry["id"] in pocket for entry in sets]),
        "code": np.array([code for code, _, _ in codes]),
        "code_set": np.array([number for _, number, _ in codes], np.uint16),
        "code_offset": np.array([add for _, _, add in codes], np.uint16),
        "alias": np.array([alias for alias, _ in named]),
        "alias_name": np.array([name for _, name in named]),
        **playing_facts(records, printings, pocket),
    }


def _date(entry: Record) -> str:
    date = entry["releaseDate"]
    return str(date.get("en") or min(date.values()) if isinstance(date, dict) else date)


def _codes(sets: list[Record]) -> Iterator[tuple[str, str, int]]:
    """Each code that lists use, with its set and what they add to that set's numbers."""
    yield from CORRECTIONS["codes"]
    for entry in sets:
        official = entry.get("abbreviations", {}).get("official")
        own = entry["id"] if entry["serie"]["id"] == _POCKET else None
        for code in filter(None, (entry.get("tcgOnline"), official, own)):
            yield code.upper().replace(":", "-"), entry["id"], 0


def _check(arrays: Arrays) -> None:
    names, kinds = arrays["card_name"], np.array(KINDS)[arrays["card_kind"]]
    require(len(arrays["printing_card"]) >= _FEWEST_PRINTINGS, "the source is whole")
    require(set(kinds) == set(KINDS) - {"other"}, "every kind has cards, and every card a kind")
    require(set(BASIC_ENERGY) <= set(names[kinds == "energy"]), "each basic Energy is there")
    require(set(arrays["alias_name"]) <= set(names), "every other name leads to a card")
    require(
        all((arrays["printing_tags"] >> bit & 1).any() for bit in range(len(TAGS))),
        "the folder pokemon_tags is beside the source, and every tag has cards",
    )
    ids = np.char.add(
        np.char.add(arrays["set_id"][arrays["printing_set"]], "-"), arrays["printing_number"]
    )
    corrected = {*CORRECTIONS["not_basic"], *CORRECTIONS["setup"], *CORRECTIONS["ace_spec"]}
    require(corrected <= set(ids), "every correction names a card")


DATASET = Dataset(
    name="tcg_cards",
    method=(
        "Facts derived from every English card, Pocket's included: names in each language, set, "
        "number, kind, ACE SPEC, HP, type, stage, what it evolves from, Rule Box, Retreat Cost, "
        "the names of Abilities, attacks' names, costs and damage, and whether it is Tera, Ancient "
        "or Future. Roles and effects are read from the rules text by patterns; corrections are "
        "model-labelled."
    ),
    build=build,
    check=_check,
    source=(
        "TCGdex, https://github.com/tcgdex/cards-database, at d9083b7. Delta Reign, 30th "
        "Celebration and its Classic Collection (332 cards, English only) are model-transcribed "
        "from TCGdex and https://github.com/PokemonTCG/pokemon-tcg-data; 43 of those cards were "
        "compared with TCGdex's files. Tera, Ancient and Future are from two forks of "
        "pokemon-tcg-data: https://github.com/Tetroe/pokemon-tcg-data at 4ac4eb1 and "
        "https://github.com/JulienGitHub/pokemon-tcg-data at 4cf7f61."
    ),
    licence=(
        "MIT, copyright TCGdex. No licence was found for pokemon-tcg-data or its forks, from which "
        "only facts are taken. Card names belong to The Pokémon Company."
    ),
    needs="a checkout or export of https://github.com/tcgdex/cards-database",
)
