"""The index of Magic cards: names, types, costs and what each land makes, and no rules text."""

import re
from pathlib import Path

from engine.pool import Progress
from engine.tcg.magic.cards import KINDS, TAPPED

from .dataset import Arrays, Dataset, require
from .name_indexes import Record, packed, records_in

_BASIC_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_CAST_FROM_EITHER_FACE = ("split", "adventure", "modal_dfc")
_NOT_IN_DECKS = re.compile("token|emblem|art_series|planar|scheme|vanguard")
_SEARCH = re.compile(r"^(?!\{[0-9]).*?search your library for an? ([^.]*?) card", re.I | re.M)
_FEWEST_CARDS = 30_000

# Model-labelled, for what the source leaves out. A final ! means that only basic lands are found.
_FETCHES = {
    **dict.fromkeys(("Evolving Wilds", "Terramorphic Expanse", "Fabled Passage"), "WUBRG!"),
    **dict.fromkeys(("Prismatic Vista", "Escape Tunnel", "Vibrant Cityscape"), "WUBRG!"),
    **{"Brokers Hideout": "WUG!", "Cabaretti Courtyard": "WRG!", "Maestros Theater": "UBR!"},
    **{"Obscura Storefront": "WUB!", "Riveteers Overlook": "BRG!"},
    **{"Bountiful Landscape": "URG!", "Contaminated Landscape": "WUB!"},
    **{"Deceptive Landscape": "WBG!", "Foreboding Landscape": "UBG!"},
    **{"Perilous Landscape": "WUR!", "Seething Landscape": "UBR!"},
    **{"Shattered Landscape": "WBR!", "Sheltering Landscape": "WRG!"},
    **{"Tranquil Landscape": "WUG!", "Twisted Landscape": "BRG!"},
}
_MAKES = {
    "Urborg, Tomb of Yawgmoth": "B",
    "Yavimaya, Cradle of Growth": "G",
    "Multiversal Passage": "WUBRG",
}


def _build(progress: Progress, source: Path) -> Arrays:
    records = [r for r in records_in(source) if not _NOT_IN_DECKS.search(r["layout"])]
    progress(0.5)
    rows = {record["name"]: _row(record) for record in records if not record.get("meld_result")}
    return packed([(row, name.split(" // ")) for name, row in rows.items()])


def _row(record: Record) -> list[str]:
    faces = record.get("card_faces") or [record]
    playable = faces if record["layout"] in _CAST_FROM_EITHER_FACE else faces[:1]
    front = faces[0].get("type_line", "").lower().partition("—")[0].split()
    if record["layout"] == "split":
        front = record["type_line"].lower().split()
    types = sum(1 << bit for bit, kind in enumerate(KINDS) if kind in front)
    row = [record["name"], str(types), "|".join(face.get("mana_cost", "") for face in playable)]
    if lands := [face for face in playable if "Land" in face.get("type_line", "").split()]:
        land, name = lands[0], record["name"]
        makes = _MAKES.get(name) or "".join(
            c for c in "WUBRGC" if c in record.get("produced_mana", ())
        )
        row += [makes, _colours(land["type_line"]), _FETCHES.get(name) or _fetches(land)]
        tapped = land.get("enters_tapped") or _tapped(land.get("oracle_text", ""))
        row.append(str(TAPPED.index(tapped)))
    return row


def _colours(text: str) -> str:
    return "".join(colour for kind, colour in _BASIC_TYPES.items() if kind in text)


def _fetches(land: Record) -> str:
    """From the export's own field, or else from Scryfall's rules text. No mana may be paid."""
    if found := _SEARCH.search(land.get("oracle_text", "")):
        basics = "!" if found[1].startswith("basic") else ""
        return ("WUBRG" if found[1] == "basic land" else _colours(found[1])) + basics
    return _colours(" ".join(land.get("fetches", ())))


def _tapped(text: str) -> str:
    if not (found := re.search(r"[^.\n]*enters (?:the battlefield )?tapped[^.\n]*", text)):
        return "never"
    return "conditional" if re.search(r"\b(?:if|unless)\b", found[0], re.I) else "always"


def _check(arrays: Arrays) -> None:
    lines = arrays["text"].tobytes().decode().splitlines()
    rows = {row[0]: row for row in (line.split("\t") for line in lines)}
    require(len(rows) >= _FEWEST_CARDS, "the source is whole")
    require({*_FETCHES, *_MAKES} <= set(rows), "every correction names a card")
    for name, colour in _BASIC_TYPES.items():
        require(rows[name][3] == colour, "each basic land makes its colour")


DATASET = Dataset(
    name="tcg_magic",
    method="Facts derived from every card: names, types, mana costs, and what each land makes or "
    "fetches. The 24 lands that the source does not describe are model-labelled.",
    build=_build,
    check=_check,
    source="XMage, https://github.com/magefree/mage, at commit bb9895f (22 August 2026)",
    licence="MIT. Card names belong to Wizards of the Coast.",
    needs="Scryfall's Oracle Cards bulk file, or an export with its field names",
)
