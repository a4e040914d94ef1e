import json

from engine.tcg.magic.cards import facts_in
from engine.tcg.name_index import NameIndex
from scripts.datasets import tcg_magic, tcg_yugioh


def built(recipe, records, folder):
    (folder / "cards.json").write_text(json.dumps(records))
    return recipe.DATASET.build(lambda share: None, folder / "cards.json")


def test_lands_are_read_from_scryfalls_rules_text(tmp_path):
    texts = {
        "Fetch": "{T}, Sacrifice this land: Search your library for an Island or Swamp card.",
        "Wilds": "{T}, Sacrifice this land: Search your library for a basic land card.",
        "Costly": "{1}, {T}, Sacrifice this land: Search your library for a basic Forest card.",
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
        ("", "always"),
        ("", "conditional"),
    ]


def test_ygojsons_own_records_are_read(tmp_path):
    record = {"text": {"en": {"name": "Linked"}}, "passwords": ["00123456"], "cardType": "monster"}
    arrays = built(tcg_yugioh, [record | {"monsterCardTypes": ["link"]}], tmp_path)
    assert NameIndex(arrays).find("123456") == ["Linked", "monster extra"]
