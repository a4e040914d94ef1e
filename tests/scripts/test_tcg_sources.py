import pytest

from scripts.datasets import tcg_cards
from scripts.datasets.dataset import CheckError
from scripts.datasets.tcg_cards.tags import tag_bits

FILES = {
    "Era.ts": 'import { Serie } from "../interfaces"\nconst serie: Serie = { id: "er" }\n',
    "Era/Set 1.5.ts": """import serie from '../Era'
        const set: Set = { id: "er01.5", name: { en: 'Tinker\\'s Set' }, serie: serie,
            releaseDate: "2030-01-02", abbreviations: { official: "TNK" }, }
        export default set""",
    "Era/Set 1.5/001.ts": """const card: Card = { set: Set, // it's a comment }
        name: { en: "Caf\\u00e9 Owner", 'es-mx': `Dueña` }, /* { */ category: "Trainer",
        trainerType: "Supporter", effect: { en: "Draw 2 cards // then rest." }, }""",
    "Era/Set 1.5/002.ts": """const card: Card = { name: { en: "Sprig" }, category: "Pokemon",
        dexId: [1, 2,], hp: 60, evolveFrom: undefined, attacks: [{ cost: ["Grass"] }] }""",
}


@pytest.fixture
def checkout(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "data" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return tmp_path


def test_a_checkout_gives_facts_and_no_rules_text(checkout):
    index = {name: column.tolist() for name, column in tcg_cards.build(print, checkout).items()}
    assert index["card_name"] == ["Café Owner", "Sprig"]
    assert (index["card_kind"], index["card_roles"]) == ([2, 0], [1, 0])
    assert (index["printing_number"], index["code"]) == (["001", "002"], ["TNK"])
    assert (index["set_name"], index["alias"]) == (["Tinker's Set"], ["Dueña"])
    assert "draw 2" not in f"{index} {bytes(index['readings'])}".lower()


def test_a_reprint_takes_the_tag_of_a_card_with_the_same_attacks(tmp_path):
    def card(number, attack):
        attacks = [{"name": {"en": attack}}]
        return {"set": "a", "localId": number, "name": {"en": "Sprig"}, "attacks": attacks}

    (tmp_path / "pokemon_tags").mkdir()
    listed = '[{"set": "a", "localId": "1", "tags": ["Ancient"]}]'
    (tmp_path / "pokemon_tags/pokemon_tags.json").write_text(listed)
    cards = [card("1", "Poke"), card("2", "Poke"), card("3", "Prod")]
    assert tag_bits(cards, tmp_path / "cards") == [2, 2, 0]


def test_a_partial_source_fails_the_check(checkout):
    with pytest.raises(CheckError, match="whole"):
        tcg_cards.DATASET.check(tcg_cards.build(print, checkout))


def test_an_unreadable_file_is_named(checkout):
    (checkout / "data/Era/Set 1.5/003.ts").write_text("const card: Card = { name: {")
    with pytest.raises(CheckError, match="003"):
        tcg_cards.build(print, checkout)
