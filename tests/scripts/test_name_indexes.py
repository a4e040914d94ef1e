import gzip
import json

from engine.tcg.magic.cards import facts_in
from engine.tcg.magic.effects import vocabulary
from engine.tcg.magic.effects.vocabulary import Effect, LeftOut, Need, Place, Reading, Search, Tap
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
    assert facts_in(index.find("Twin")).faces[0].types == {"instant"}
    assert index.find("Double") == index.find("Twin")


def test_lands_are_read_from_scryfalls_rules_text(tmp_path):
    texts = {
        "Fetch": f"{{T}}, Sacrifice this land: {search('an Island or Swamp')}",
        "Older": f"{{T}}, Sacrifice Older: {search('an Island or Swamp')}",
        "Dying": f"When this land is put into a graveyard, {search('an Island')}",
        "Check": "Check enters the battlefield tapped unless you control a Swamp.\n{T}: Add {U}.",
        "Half": "{T}: Add {C}.\n{T}: Add {U} for each sonnet that you know.",
        "Risky": "When this land enters, sacrifice it unless you sing.\n{T}: Add {U}.",
    }
    records = [
        {"name": n, "layout": "normal", "type_line": "Land", "oracle_text": t}
        for n, t in texts.items()
    ]
    records.append({"name": "Typed", "layout": "normal", "type_line": "Land — Island Swamp"})
    index = NameIndex(built(tcg_magic, records, tmp_path))
    fetch = Reading(
        sacrificed=Effect(taps=True, searches=(Search("island|swamp", Place.UNTAPPED),))
    )
    assert [facts_in(index.find(name)).reading for name in texts] == [
        fetch,
        fetch,
        Reading(),
        Reading(
            tapped=True, untaps_if=(Need(vocabulary.Test.CONTROL, "swamp"),), taps=(Tap(("U",)),)
        ),
        Reading(taps=(Tap(("C",)),), left_out=LeftOut.PART),
        Reading(risky=True, left_out=LeftOut.ALL),
    ]


def test_ygojsons_own_records_are_read(tmp_path):
    record = {"text": {"en": {"name": "Linked"}}, "passwords": ["00123456"], "cardType": "monster"}
    arrays = built(tcg_yugioh, [record | {"monsterCardTypes": ["link"]}], tmp_path)
    assert NameIndex(arrays).find("123456") == ["Linked", "monster extra"]
