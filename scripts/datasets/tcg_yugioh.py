"""The index of Yu-Gi-Oh cards: names, passcodes and kinds, and no rules text."""

from collections import defaultdict
from pathlib import Path

from engine.pool import Progress
from engine.tcg.yugioh.cards import KINDS
from engine.tcg.yugioh.pots import POTS

from .dataset import Arrays, Dataset, require
from .name_indexes import Record, packed, records_in

_EXTRA_DECK = {"fusion", "synchro", "xyz", "link"}
_FEWEST_CARDS = 13_000


def _build(progress: Progress, source: Path) -> Arrays:
    passcodes: dict[tuple[str, str], list[str]] = defaultdict(list)
    for record in map(_exported, records_in(source)):
        if record["name"] and record["card_type"] in KINDS:
            kind = record["card_type"] + (" extra" if record["deck"] == "extra" else "")
            passcodes[record["name"], kind] += map(
                str, [record["passcode"], *record["alt_passcodes"]]
            )
    progress(0.5)
    return packed([(list(card), codes) for card, codes in passcodes.items()])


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
    source="YGOJSON, https://github.com/iconmaster5326/YGOJSON, "
    "at commit 14e3ec2 (15 November 2025)",
    licence="MIT. Card names belong to Konami.",
    needs="YGOJSON's aggregate cards.json, or an export of it",
)
