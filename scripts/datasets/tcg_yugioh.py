"""The index of Yu-Gi-Oh cards: names, passcodes and kinds, and no rules text."""

import json
from collections import defaultdict
from pathlib import Path

from engine.pool import Progress
from engine.tcg.yugioh.cards import KINDS
from engine.tcg.yugioh.pots import POTS

from .dataset import Arrays, Dataset, require
from .name_indexes import Record, packed, records_in

_EXTRA_DECK = {"fusion", "synchro", "xyz", "link"}
_FEWEST_CARDS = 13_000
# Fan translations and wiki titles, with their cards' passcodes. Lists and shared links hold them.
_OTHER_NAMES = Path(__file__).with_name("yugioh_other_names.json")


def _build(progress: Progress, source: Path) -> Arrays:
    aliases: dict[tuple[str, str], list[str]] = defaultdict(list)
    for record in map(_exported, records_in(source)):
        if record["name"] and record["card_type"] in KINDS:
            kind = record["card_type"] + (" extra" if record["deck"] == "extra" else "")
            aliases[record["name"], kind] += map(
                str, [record["passcode"], *record["alt_passcodes"]]
            )
    progress(0.5)
    cards = {code: card for card, codes in aliases.items() for code in codes}
    for name, code in json.loads(_OTHER_NAMES.read_bytes()).items():
        if card := cards.get(str(code)):
            aliases[card].append(name)
    return packed([(list(card), codes) for card, codes in aliases.items()])


def _exported(record: Record) -> Record:
    """One of YGOJSON's own records in the shape of the export, which is left as it is."""
    if "cardType" not in record:
        return record
    return {
        "name": record["text"].get("en", {}).get("name"),
        "passcode": "",
        "alt_passcodes": record.get("passwords", []),
        "card_type": record["cardType"],
        "deck": "extra" if _EXTRA_DECK & set(record.get("monsterCardTypes", ())) else "main",
    }


def _check(arrays: Arrays) -> None:
    rows = dict(line.split("\t") for line in arrays["text"].tobytes().decode().splitlines())
    require(len(rows) >= _FEWEST_CARDS, "the source is whole")
    require(all(rows.get(name) == "spell" for name in POTS), "each Pot card is a Spell")


DATASET = Dataset(
    name="tcg_yugioh",
    method="Facts derived from every card: its English name, passcodes, kind and deck.",
    build=_build,
    check=_check,
    source="YAML Yugi, https://github.com/DawnbrandBots/yaml-yugi, at commit 3469970 (22 August "
    "2026). Some passcodes and names are from Project Ignis, https://github.com/ProjectIgnis, and "
    "from YGOJSON, https://github.com/iconmaster5326/YGOJSON.",
    licence="Only facts are taken. YGOJSON is under the MIT licence, and the others state none for "
    "their data or use AGPL-3.0. Card names belong to Konami.",
    needs="YGOJSON's aggregate cards.json, or an export of it",
)
