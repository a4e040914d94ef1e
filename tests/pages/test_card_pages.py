import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.support.visiting import detail, followed, open_page, settled, shown, widget
from ui.assets import asset

COMMANDER = "1 Krenko, Mob Boss\n1 Sol Ring\n38 Mountain\n60 Rat Colony"
YUGIOH = "#main\n" + "14558127\n" * 3 + "35261759\n" * 3 + "10045474\n" * 34


def test_the_mana_view_gives_a_published_figure_and_follows_the_keep_rule():
    app = open_page("magic", list="18 Island\n7 Mountain\n35 Cancel", view="mana")
    assert "92.5%" in detail(app)  # Karsten's 18 sources for a cost of 1CC.
    assert "92.5%" not in detail(open_page("magic", **app.query_params | {"keep_seven": "0-7"}))


def test_mana_leads_with_the_hardest_spell_that_can_be_cast_at_all():
    app = open_page("magic", list="18 Island\n7 Mountain\n34 Cancel\n1 Duress", view="mana")
    assert "<dt>Hardest on your lands: Cancel</dt>" in shown(app)
    assert "Duress {B}</th><td>1</td><td>0%" in detail(app)


def test_a_commander_is_picked_and_the_first_turn_has_a_draw():
    app = open_page("magic", list=COMMANDER, view="combos", q="Sol Ring", turn="3")
    widget(app, "magic-commander").set_value("Krenko, Mob Boss")
    assert "10.1%" in shown(settled(app))


def test_an_unknown_card_is_marked_as_a_land():
    app = open_page("magic", list="20 Island\n4 Tomorrow's Cove\n36 Opt")
    widget(app, "magic-makes-list-0").set_value(["U"])
    assert "from 24 lands" in shown(settled(app))


def test_tags_give_the_headline_and_pots_add_to_it():
    app = open_page("yugioh", list=YUGIOH, view="groups")
    widget(app, "yugioh-tagged_0").set_value(["Ash Blossom & Joyous Spring"])
    assert "going first, playing Pots;" in shown(settled(app))
    dealt = open_page("yugioh", **app.query_params | {"pots": ""})
    assert "going first; 39.4% going second" in shown(dealt)  # A three-of among 40 cards.
    assert "A starter, playing Pots" in detail(app)


def test_a_released_link_with_passcodes_in_its_groups_gives_the_same_figure():
    edits = '{"cards":{"10045474":{"count":35}},"groups":{"Ash":["14558127"]}}'
    app = open_page("deck", list=YUGIOH, view="combos", q="Ash", edits=edits, v="1")
    assert "33.0%" in detail(app)  # 1 - C(38, 5) / C(41, 5)


def test_an_unknown_game_asks_how_it_opens():
    cards = "\n".join(f"4xOP01-{number:03}" for number in range(1, 11))
    app = open_page("deck", list=cards)
    assert "does not know this game's cards" in app.info[0].value
    widget(app, "deck-hand_size").set_value(5)
    assert "42.7%" in shown(settled(app))  # 1 - C(36, 5) / C(40, 5)


OLD_POKEMON_INPUTS = {
    **{"kept": "1", "starters": "1", "prizes": "1", "hand_size": "7", "first_draws": "0"},
    **{"goal": "", "goal_turn": "1", "part": "effects", "seat": "first", "off": "", "effects": ""},
}
OLD_MAGIC_INPUTS = {
    **{"keep_free": "2-5", "keep_seven": "1-6", "keep_six": "2-4", "keep_five": "2-4"},
    "commander": "Krenko, Mob Boss",
}
OLD_LINKS = {
    "magic": {"list": COMMANDER, "other": COMMANDER.replace("Sol Ring", "Shock"), "q": "Rocks"}
    | {"edits": '{"groups":{"Rocks":["Sol Ring"]}}'}
    | OLD_MAGIC_INPUTS,
    "yugioh": {"list": YUGIOH, "other": YUGIOH + "14558127", "q": "Starters"}
    | {"edits": '{"groups":{"Starters":["14558127"]}}', "pots": "desires"},
}
OLD_VIEWS = [
    (page, view)
    for page in OLD_LINKS
    for view in ("cards", "combos", "groups", "hand", "compare", "edit")
]


def folds(app):
    return [node for node in app.main if node.type in ("expander", "status")]


def shared(app):
    link = next(code.value for code in app.code if "v=1" in code.value)
    return dict(parse_qsl(urlsplit(link).query, keep_blank_values=True))


@pytest.mark.parametrize(("page", "view"), [*OLD_VIEWS, ("magic", "mana"), ("magic", "mulligans")])
def test_an_old_link_opens_whole_on_its_games_page(page, view):
    own = OLD_LINKS[page] | {"view": view, "game": "auto", "first": "0", "turn": "2", "seed": "9"}
    app = open_page("deck", **OLD_POKEMON_INPUTS | OLD_MAGIC_INPUTS | {"pots": "", "v": "1"} | own)
    assert app.title[0].value == {"magic": "Magic", "yugioh": "Yu-Gi-Oh"}[page]
    assert not app.error
    assert not app.warning
    values = app.session_state["inputs.stores"][page].values
    assert {name: values[name] for name in ("list", "other")}.items() <= own.items()
    assert {n: v for n, v in own.items() if n not in ("list", "other")}.items() <= shared(
        app
    ).items()
    assert shown(app) == shown(open_page(page, **own))
    assert app.session_state["inputs.stores"]["deck"].values["list"] == asset("example_deck.txt")


def test_an_old_pokemon_link_is_not_faulted_for_the_other_games_inputs():
    assert not open_page("deck", **OLD_POKEMON_INPUTS | OLD_MAGIC_INPUTS, pots="", v="1").warning


@pytest.mark.parametrize(
    ("page", "text", "target"),
    [("deck", YUGIOH, "yugioh"), ("yugioh", COMMANDER, "magic"), ("magic", "60 Dreepy", "deck")],
)
def test_a_list_pasted_on_the_wrong_page_leads_to_its_own_and_changes_nothing_here(
    page, text, target
):
    app = open_page(page)
    before = shared(app)
    widget(app, f"{page}-list").set_value(text)
    assert shared(settled(app)) == before
    there = followed(app)
    assert widget(there, f"{target}-list").value == text
    assert shared(there)["edits"] == ""


def test_a_list_in_which_nothing_is_recognised_stays_on_its_page():
    app = open_page("magic", list="24 Qwerty\n36 Asdfgh")
    assert (app.title[0].value, folds(app)[0].label) == ("Magic", "Deck list: Magic, 60 cards")


def test_a_second_list_of_another_game_is_explained():
    [error] = open_page("magic", view="compare", other=YUGIOH).error
    assert "is a list for Yu-Gi-Oh" in error.value.replace("\\", "")


@pytest.mark.parametrize("query", [{}, {"view": "groups"}])
def test_the_examples_tags_do_not_stay_in_a_visitors_list_but_their_own_do(query):
    app = open_page("yugioh", **query)
    assert "A starter and a hand trap" in shown(app)
    widget(app, "yugioh-view").set_value("groups")
    starters = widget(settled(app), "yugioh-tagged_0")
    starters.set_value([*starters.value, "Pot of Desires"])
    widget(settled(app), "yugioh-list").set_value(
        YUGIOH
    )  # It shares two hand traps with the example.
    assert json.loads(shared(settled(app))["edits"]) == {"groups": {"Starters": ["Pot of Desires"]}}


def test_the_commander_stays_for_as_long_as_its_card_does():
    app = open_page("magic", list=COMMANDER, commander="Krenko, Mob Boss")
    widget(app, "magic-list").set_value("1 krenko, mob boss\n40 Swamp\n59 Relentless Rats")
    assert (
        widget(open_page("magic", **settled(app).query_params), "magic-commander").value
        == "krenko, mob boss"
    )
    widget(app, "magic-list").set_value("1 Shock\n40 Swamp\n59 Relentless Rats")
    assert widget(settled(app), "magic-commander").value is None
    assert "If one of these 100 cards is your commander" in app.warning[0].value


@pytest.mark.parametrize("mountains", [37, 38, 39, 40])
def test_a_list_without_its_commander_keeps_the_rules_until_they_are_switched_off(mountains):
    app = open_page("magic", list=f"1 Sol Ring\n{mountains} Mountain\n60 Rat Colony")
    assert "with a draw on turn 1" in shown(app)
    widget(app, "magic-commander_rules").set_value(False)
    assert "with a draw on turn 1" not in shown(settled(app))
    assert not app.warning


def test_partners_are_both_picked_and_a_second_list_has_its_own_commander():
    first = "1 Tymna the Weaver\n1 Thrasios, Triton Hero\n1 Sol Ring\n37 Swamp\n60 Rat Colony"
    app = open_page("magic", list=first, other=COMMANDER, view="compare", q="Sol Ring", turn="3")
    for field, card in [
        ("commander", "Tymna the Weaver"),
        ("partner", "Thrasios, Triton Hero"),
        ("other_commander", "Krenko, Mob Boss"),
    ]:
        widget(app, f"magic-{field}").set_value(card)
        settled(app)
    assert "<td>10.2%</td><td>10.1%</td>" in shown(app)  # Ten cards are seen, of 98 and of 99.
    assert not app.warning


def test_the_keep_rule_is_set_by_dragging():
    app = open_page("magic", list="24 Island\n36 Opt", view="mulligans")
    widget(app, "magic-keep_seven").set_value((0, 7))
    assert settled(app).query_params["keep_seven"] in ("0-7", ["0-7"])


def test_a_misspelt_card_has_a_suggestion():
    app = open_page("magic", list="20 Mountain\n4 Lightening Bolt\n36 Shock")
    assert any("Did you mean Lightning Bolt" in caption.value for caption in app.caption)


@pytest.mark.parametrize(
    ("text", "is_open", "told"),
    [("24 Island\n36 Opt", False, False), ("400 Island", True, True), ("", True, False)],
)
def test_a_list_is_folded_only_if_it_was_read(text, is_open, told):
    app = open_page("magic", list=text)
    [fold] = folds(app)
    assert fold.proto.expanded == is_open
    assert (bool(app.error), bool(fold.error)) == (told, False)


def test_text_with_no_cards_is_not_answered_with_another_games_card():
    assert "4 Card Name" in open_page("magic", list="asdf qwer").error[0].value


@pytest.mark.parametrize(("rats", "chance"), [(59, "10.2%"), (61, "10.0%")])
def test_the_commander_and_its_rules_stay_when_a_card_is_added_or_cut(rats, chance):
    text, query = COMMANDER.replace("60", str(rats)), {"view": "combos", "q": "Sol Ring"}
    app = open_page("magic", list=text, commander="Krenko, Mob Boss", turn="3", **query)
    assert chance in shown(app)  # Ten cards are seen, of 98 or of 100.
    assert f"has {40 + rats} cards" in app.warning[0].value


def tags_in(app):
    store = settled(app).session_state["inputs.stores"]["yugioh"]
    return json.loads(store.values["edits"])["groups"]


def test_tagging_a_second_deck_keeps_the_tags_of_the_first():
    edits = '{"groups":{"Starters":["Ice Ryzeal"]}}'
    app = open_page("yugioh", list=YUGIOH, view="groups", edits=edits)
    widget(app, "yugioh-tagged_0").set_value(["Pot of Desires"])
    assert tags_in(app) == {"Starters": ["Ice Ryzeal", "Pot of Desires"]}


def test_a_list_from_another_page_finds_the_tags_that_its_cards_had():
    app = open_page("yugioh", list=YUGIOH, edits='{"groups":{"Starters":["Pot of Desires"]}}')
    app.switch_page("pages/magic.py").query_params.clear()
    widget(settled(app), "magic-list").set_value(YUGIOH + "14558127")
    assert tags_in(followed(settled(app))) == {"Starters": ["Pot of Desires"]}


def test_the_examples_tags_outlast_a_swap_but_not_another_list():
    app = open_page("yugioh")
    widget(app, "yugioh-list").set_value(asset("example_yugioh.txt").replace("3 Lady", "2 Lady"))
    assert "Lady Debug" in tags_in(app)["Starters"]
    widget(app, "yugioh-list").set_value(YUGIOH)
    assert shared(settled(app))["edits"] == ""


def test_a_card_that_is_new_in_the_second_list_can_be_tagged():
    other = asset("example_yugioh.txt").replace("Effect Veiler", "Ghost Belle & Haunted Mansion")
    app = open_page("yugioh", view="compare", other=other)
    assert "A hand trap</th><td>74.2%</td><td>57.7%" in shown(app)
    widget(app, "yugioh-new_2").set_value(["Ghost Belle & Haunted Mansion"])
    assert "A hand trap</th><td>74.2%</td><td>74.2%" in shown(settled(app))


def test_both_readings_are_shown_where_one_card_could_meet_two_parts():
    app = open_page("yugioh", list=YUGIOH, view="combos", q="monster and Ash Blossom")
    assert "33.8%" in shown(app)  # One or more of a three-of.
    assert "Monster and another Ash Blossom" in shown(app)
    assert "3.6%" in shown(app)  # Two or more.


def test_a_players_own_combos_are_counted_and_travel_in_a_link():
    app = open_page("yugioh", list=YUGIOH, view="my_combos", combos="Ash Blossom")
    assert all(chance in shown(app) for chance in ("33.8%", "3.6%", "Any combo, playing Pots"))
    assert "One fewer: Ash Blossom" in detail(app)
    worked = " ".join(part.value for part in app.markdown).replace("\\", "")
    assert "658,008 hands of 5 cards, 222,111 hold" in worked  # C(40, 5) - C(37, 5)
    assert shared(app)["combos"] == "Ash Blossom"


def test_a_refusal_to_play_pots_leaves_the_other_figures_and_the_choice_of_pots(monkeypatch):
    monkeypatch.setattr("engine.tcg.yugioh.budget.MOST_STEPS", 0)
    app = open_page("yugioh", list=YUGIOH, view="combos", q="ash blossom")
    assert not app.error
    assert "33.8%</td><td>39.4%" in detail(app)
    assert any("Play fewer kinds of Pot" in caption.value for caption in app.caption)
    assert widget(app, "yugioh-pots").value == ["desires"]
