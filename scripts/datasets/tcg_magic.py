"""The index of Magic cards: names, types, costs and what each does for mana, and no rules text."""

import re
from contextlib import suppress
from pathlib import Path

from engine import InputError
from engine.pool import Progress
from engine.tcg.magic.cards import IMPLIED_WORDS, facts_in
from engine.tcg.magic.costs import read_cost
from engine.tcg.magic.effects.phrases import Nouns
from engine.tcg.magic.effects.reader import Text, read_card
from engine.tcg.magic.effects.vocabulary import BASIC_TYPES, LeftOut, Tap
from engine.tcg.storing import to_json

from .dataset import Arrays, Dataset, require
from .name_indexes import Record, packed, records_in

_CAST_FROM_EITHER_FACE = ("split", "adventure", "modal_dfc")
_NOT_IN_DECKS = re.compile("token|emblem|art_series|planar|scheme|vanguard|front_card")
_KEYWORDS = {
    "devoid": r"(?m)^Devoid\b",
    "changeling": r"(?m)^Changeling\b",
    "partner": r"(?mi)^(?:partner|friends forever|choose a background|doctor's companion)\b",
}
_FEWEST_CARDS, _FEWEST_LANDS_READ = 30_000, 0.9


def _build(progress: Progress, source: Path) -> Arrays:
    records = [r for r in records_in(source) if not _NOT_IN_DECKS.search(r["layout"])]
    cards = {record["name"]: record for record in records if not record.get("meld_result")}
    faces = [face for record in cards.values() for face in _playable(record)]
    nouns, rows = Nouns(IMPLIED_WORDS.union(*map(_types, faces))), []
    for done, record in enumerate(cards.values()):
        if not done % 1_000:
            progress(done / len(cards))
        rows.append((_row(record, nouns), _other_names(record)))
    return packed(rows)


def _other_names(record: Record) -> list[str]:
    """The names of a card's faces, and those that some printings, MTGO or Arena give it."""
    parts = (record, *record.get("card_faces", ()))
    printed = (part.get(field) for part in parts for field in ("printed_name", "flavor_name"))
    return [*record["name"].split(" // "), *record.get("other_names", ()), *filter(None, printed)]


def _playable(record: Record) -> list[Record]:
    faces = record.get("card_faces") or [record]
    return faces if record["layout"] in _CAST_FROM_EITHER_FACE else faces[:1]


def _types(face: Record) -> list[str]:
    """A face's types, and the keywords that are kept among them."""
    words = re.findall(r"[\w']+", face.get("type_line", "").lower().replace("-", ""))
    text = face.get("oracle_text", "")
    return [*words, *(word for word, pattern in _KEYWORDS.items() if re.search(pattern, text))]


def _text(face: Record) -> Text:
    value = 0
    with suppress(InputError):
        value = read_cost(face.get("mana_cost", "")).value
    return Text(face["name"], frozenset(_types(face)), value, face.get("oracle_text", ""))


def _row(record: Record, nouns: Nouns) -> list[str]:
    faces = _playable(record)
    return [
        record["name"],
        "split" if record["layout"] == "split" else "",
        "|".join(face.get("mana_cost", "") for face in faces),
        "|".join(" ".join(_types(face)) for face in faces),
        to_json(read_card([_text(face) for face in faces], nouns)),
    ]


def _check(arrays: Arrays) -> None:
    rows = [line.split("\t") for line in arrays["text"].tobytes().decode().splitlines()]
    require(len(rows) >= _FEWEST_CARDS, "the source is whole")
    lands = {row[0].lower(): facts_in(row).reading for row in rows if "land" in row[3].split()}
    read = sum(reading.left_out == LeftOut.NOTHING for reading in lands.values())
    require(read >= _FEWEST_LANDS_READ * len(lands), "nine lands in ten are read in full")
    for name, colour in BASIC_TYPES.items():
        require(lands[name].taps == (Tap((colour,)),), "each basic land makes its colour")


DATASET = Dataset(
    name="tcg_magic",
    method="Facts derived from every card: names, types, mana costs, and what its rules text "
    "says about making mana, finding lands and drawing cards.",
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
