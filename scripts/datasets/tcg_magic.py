"""The index of Magic cards: names, types, costs and what each land makes, and no rules text."""

import re
from pathlib import Path

from engine.pool import Progress
from engine.tcg.magic.cards import KINDS, TAPPED

from .dataset import Arrays, Dataset, require
from .name_indexes import Record, packed, records_in

_BASIC_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
_CAST_FROM_EITHER_FACE = ("split", "adventure", "modal_dfc")
_NOT_IN_DECKS = re.compile("token|emblem|art_series|planar|scheme|vanguard|front_card")
# A fetch land is sacrificed, for no mana, to put one land onto the battlefield.
_FETCH = re.compile(
    r"^(?:\{T\}, (?:Pay 1 life, )?Sacrifice [^:,]+:|When [^,]+ enters, sacrifice it\. When you do,)"
    r" search your library for an? ([^.]*?) card(?:,| and) put (?:it|that card) onto",
    re.IGNORECASE | re.MULTILINE,
)
_FEWEST_CARDS = 30_000

# Model-labelled, for the lands whose mana the source leaves out.
_MAKES = {
    "Urborg, Tomb of Yawgmoth": "B",
    "Yavimaya, Cradle of Growth": "G",
    "Multiversal Passage": "WUBRG",
}


def _build(progress: Progress, source: Path) -> Arrays:
    records = [r for r in records_in(source) if not _NOT_IN_DECKS.search(r["layout"])]
    progress(0.5)
    cards = {record["name"]: record for record in records if not record.get("meld_result")}
    return packed([(_row(record), _other_names(record)) for record in cards.values()])


def _other_names(record: Record) -> list[str]:
    """The names of a card's faces, and those that some printings, MTGO or Arena give it."""
    parts = (record, *record.get("card_faces", ()))
    printed = (part.get(field) for part in parts for field in ("printed_name", "flavor_name"))
    return [*record["name"].split(" // "), *record.get("other_names", ()), *filter(None, printed)]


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
        row += [makes, _colours(land["type_line"]), _fetches(land)]
        tapped = land.get("enters_tapped") or _tapped(land.get("oracle_text", ""))
        row.append(str(TAPPED.index(tapped)))
    return row


def _colours(text: str) -> str:
    return "".join(colour for kind, colour in _BASIC_TYPES.items() if kind in text)


def _fetches(land: Record) -> str:
    """The basic types that a fetch land finds. A final ! means that it finds only basic lands."""
    if not (found := _FETCH.search(land.get("oracle_text", ""))):
        return ""
    basics = "!" if found[1].startswith("basic") else ""
    return ("WUBRG" if found[1] == "basic land" else _colours(found[1])) + basics


def _tapped(text: str) -> str:
    if not (found := re.search(r"[^.\n]*enters (?:the battlefield )?tapped[^.\n]*", text)):
        return "never"
    return "conditional" if re.search(r"\b(?:if|unless)\b", found[0], re.I) else "always"


def _check(arrays: Arrays) -> None:
    lines = arrays["text"].tobytes().decode().splitlines()
    rows = {row[0]: row for row in (line.split("\t") for line in lines)}
    require(len(rows) >= _FEWEST_CARDS, "the source is whole")
    require(set(_MAKES) <= set(rows), "every correction names a card")
    for name, colour in _BASIC_TYPES.items():
        require(rows[name][3] == colour, "each basic land makes its colour")


DATASET = Dataset(
    name="tcg_magic",
    method="Facts derived from every card: names, types, mana costs, and what each land makes or "
    "fetches. The mana of three lands that the source does not describe is model-labelled.",
    build=_build,
    check=_check,
    source="XMage, https://github.com/magefree/mage, at commit bb9895f (22 August 2026), with "
    "rules text from Scryfall, MTGJSON and Argentum, "
    "https://github.com/wingedsheep/argentum-engine. "
    "The cards of Reality Fracture and Star Trek, and cards' other names, are model-transcribed.",
    licence="Only facts are taken. XMage and Argentum are under the MIT licence. Card names belong "
    "to Wizards of the Coast.",
    needs="Scryfall's Oracle Cards bulk file, or an export with its field names",
)
