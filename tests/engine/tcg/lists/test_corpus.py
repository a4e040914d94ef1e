import csv
import json
from pathlib import Path

from engine import tcg
from engine.tcg.pokemon import KINDS
from tests.support import corpus


def expected_lists():
    folder = corpus("decks")
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    assert len(expected) == 38
    return [((folder / name).read_bytes(), totals, name) for name, totals in expected.items()]


def test_every_real_list_reads_to_its_totals():
    for data, totals, name in expected_lists():
        deck = tcg.read_deck(data)
        found = {"game": deck.game, "cards": deck.size}
        found |= {part: deck.set_aside.get(part, 0) for part in ("sideboard", "extra")}
        if deck.game == "pokemon":
            found |= {kind if kind == "energy" else f"{kind}s": deck.count(kind) for kind in KINDS}
            found["setup_extras"] = sum(card.count for card in deck.cards if card.extra_starter)
        wanted = {key: value for key, value in totals.items() if key in found}
        assert {key: found[key] for key in wanted} == wanted, name
        assert not deck.unmatched, name


def test_every_real_line_has_its_kind():
    for _, totals, _ in expected_lists():
        for line in totals.get("lines", []) if totals["format"] != "pokemoncard.io" else []:
            deck = tcg.read_deck(line["line"], game="pokemon")
            assert deck.count(line["kind"]) == line["count"], line


def test_trainers_have_their_known_roles():
    with Path(__file__).with_name("known_roles.csv").open(encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    assert len(rows) == 80
    for card_id, name, kind, roles in rows:
        for written in (card_id, name):
            [card] = tcg.read_deck(f"1 {written}").cards
            assert (card.name, card.kind, card.roles) == (name, kind, set(roles.split()))
