import gzip
import json

from engine.tcg.magic.cards import facts_in
from engine.tcg.name_index import NameIndex
from scripts.datasets import tcg_magic, tcg_yugioh


def built(recipe, records, folder):
    (folder / "cards.json").write_text(json.dumps(records))
    return recipe.DATASET.build(lambda share: None, folder / "cards.json")


def search(land):
    return f"Search your library for {land} card, put it onto the battlefield."


def test_scryfalls_gzipped_lines_are_read_without_their_front_cards(tmp_path):
    records = [
        {"name": "Twin", "layout": "normal", "type_line": "Instant", "printed_name": "Double"},
        {"name": "Twin", "layout": "front_card", "type_line": "Card"},
    ]
    source = tmp_path / "oracle-cards.jsonl.gz"
    source.write_bytes(gzip.compress("\n".join(map(json.dumps, records)).encode()))
    index = NameIndex(tcg_magic.DATASET.build(lambda share: None, source))
    assert facts_in(index.find("Twin")).types == {"instant"}
    assert index.find("Double") == index.find("Twin")


def test_lands_are_read_from_scryfalls_rules_text(tmp_path):
    texts = {
        "Fetch": f"{{T}}, Sacrifice this land: {search('an Island or Swamp')}",
        "Wilds": f"{{T}}, Sacrifice this land: {search('a basic land')}",
        "Costly": f"{{1}}, {{T}}, Sacrifice this land: {search('a basic Forest')}",
        "Dying": f"When this land is put into a graveyard, {search('a Plains')}",
        "Slow": "This land enters tapped.",
        "Check": "This land enters tapped unless you control a Forest.",
    }
    records = [
        {"name": n, "layout": "normal", "type_line": "Land", "oracle_text": t}
        for n, t in texts.items()
    ]
    index = NameIndex(built(tcg_magic, records, tmp_path))
    assert [(land.fetches, land.tapped) for land in map(facts_in, map(index.find, texts))] == [
        ("UB", "never"),
        ("WUBRG", "never"),
        ("", "never"),
        ("", "never"),
        ("", "always"),
        ("", "conditional"),
    ]


def test_ygojsons_own_records_are_read(tmp_path):
    record = {"text": {"en": {"name": "Linked"}}, "passwords": ["00123456"], "cardType": "monster"}
    arrays = built(tcg_yugioh, [record | {"monsterCardTypes": ["link"]}], tmp_path)
    assert NameIndex(arrays).find("123456") == ["Linked", "monster extra"]
