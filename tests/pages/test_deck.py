import re
from functools import partial

import pytest

from tests.support.visiting import detail, open_page, press, settled, shown, widget
from ui.games.deck.views import VIEWS

visit = partial(open_page, "deck", goal="Dreepy", off="Iono")  # This goal is quick to count.

LIST = "12 Dreepy\n4 Drakloak\n10 Iono\n8 Nest Ball\n16 Boss's Orders\n10 Fire Energy"
COUNTED = '{"cards":{"%s":{"kind":"basic","count":9}}}'
LISTS = {
    "pokemon": LIST,
    "magic": "4 Shock\n56 Mountain",
    "yugioh": "#main\n" + "1111111\n" * 3 + "2222222\n" * 37,
    "named yugioh": "3 Pot of Desires\n37 Infinite Impermanence",
    "pocket": "2 Lapras A1 79\n2 Misty A1 220\n16 Potion P-A 1",
    "no basic": "60 Fire Energy",
    "seven cards": "7 Dreepy",
    "tiny": "2 Dreepy",
    "nothing matched": "4 Qwertyuiop",
    "no copies": "0 Dreepy",
}


OWN_WORDS = {
    "cards": ("Seen by each turn", "In the first hand"),
    "setup": ("Each step plays more",),
    "mana": ("With the lands",),
    "prizes": ("Prizes and lone starters",),
    "combos": (", by turn 1 (",),
    "groups": ("A combination can name a group",),
    "mulligans": ("Basics in the deck", "Making every land drop"),
    "hand": ("How unusual is this hand?",),
    "compare": ("Cards whose figures differ",),
    "edit": ("These are the exact figures now",),
}
"""What only each view draws, for one game or another."""

NOT_OFFERED = {
    "pokemon": {"mana"},
    "magic": {"setup", "prizes"},
    **{n: {"setup", "mana", "prizes", "mulligans"} for n in ("yugioh", "named yugioh", "pocket")},
}


@pytest.mark.parametrize("view", OWN_WORDS)
@pytest.mark.parametrize("name", NOT_OFFERED)
def test_a_link_to_any_view_of_any_game_draws_it_or_says_why_it_is_not_offered(name, view):
    app, is_offered = (
        visit(list=LISTS[name], other=LISTS[name], view=view),
        view not in NOT_OFFERED[name],
    )
    assert not app.error
    page = f"{shown(app)} {detail(app)}"
    drawn = {code for code, words in OWN_WORDS.items() if any(w in page for w in words)}
    assert drawn == {view if is_offered else "cards"}
    assert any("link's view" in w.value.replace("\\", "") for w in app.warning) != is_offered


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("no basic", "has no Basic Pokémon"),
        ("tiny", "has only 2"),
        ("nothing matched", "has only 0"),
        ("no copies", "has only 0"),
    ],
)
def test_every_view_says_why_a_deck_cannot_be_played(name, why, view):
    assert why in visit(list=LISTS[name], other=LISTS[name], view=view).error[0].value


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_draws_for_a_deck_that_is_one_hand(view):
    app = visit(list=LISTS["seven cards"], other=LISTS["seven cards"], view=view)
    refusals = [error.value for error in app.error]
    assert refusals if view in ("setup", "prizes", "combos", "hand") else detail(app).strip()
    assert all(re.search("13 cards|14 to 63|runs out", refusal) for refusal in refusals)


def test_the_switch_moves_only_what_it_should():
    app = visit(list=LIST)
    assert all(figure in shown(app) for figure in ("19.1%", "0.24", "8.0%", "72.1%", "39.9%"))
    widget(app, "deck-kept").set_value(False)
    assert all(figure in shown(settled(app)) for figure in ("19.1%", "42.8%", "79.0%", "58.3%"))


def test_the_starter_switch_says_what_it_changed():
    app = visit(list="4 Cinderace MEG 28\n8 Dreepy\n48 Fire Energy")
    assert any("19.1%; with it off, 34.6%" in caption.value for caption in app.caption)
    widget(app, "deck-starters").set_value(False)
    assert "34.6%" in shown(settled(app))


@pytest.mark.parametrize("choice", ["Dreepy", "Count it as: Basic"])
def test_an_unmatched_line_can_be_resolved(choice):
    app = visit(list=LIST.replace("12 Dreepy", "8 Budew\n4 Dreeepy"))
    assert "over 56 cards" in app.warning[0].value
    next(box for box in app.selectbox if "known card" in box.label).set_value(choice)
    assert "19.1%" in shown(settled(app))


def test_an_edited_count_lasts_until_the_list_gives_a_new_one():
    app = visit(list=LIST, edits='{"cards":{"Dreepy":{"count":1},"Iono":{"roles":[]}}}')
    widget(app, "deck-list").set_value(LIST + "\n")
    assert "19.1%" not in shown(settled(app))
    widget(app, "deck-list").set_value(LIST.replace("12 Dreepy", "11 Dreepy\n1 Budew"))
    assert "19.1%" in shown(settled(app))
    assert "<strong>0%" in shown(app)


@pytest.mark.parametrize(
    "edits", ["[", "[]", '{"cards":{"Iono":{"count":"x"}}}', '{"cards":{"Iono":{"kind":[]}}}']
)
def test_unusable_edits_are_reported(edits):
    app = visit(list="4 Iono\n4 Dreepy\n52 Fire Energy", edits=edits)
    assert app.warning
    assert "39.9%" in shown(app)


def test_a_combination_can_be_built_by_picking():
    app = visit(list=LIST, view="combos", q="Dreepy OR Drakloak")
    widget(app, "deck-picked").set_value(["Iono", "search Item"])
    press(settled(app), "And not")
    assert widget(app, "deck-q").value == "(Dreepy OR Drakloak) and not (Iono or search Item)"
    assert not app.error


def test_a_group_can_be_defined_and_asked_about():
    app = visit(list="2 Iono\n2 Judge\n56 Dreepy", view="combos", turn="0", kept="0")
    widget(app, "deck-group").set_value("New hands")
    widget(app, "deck-members").set_value(["Iono", "Judge"])
    widget(press(app, "Save group"), "deck-q").set_value("new hands")
    assert "<dt>New hands</dt><dd><strong>39.9%" in shown(settled(app))


def test_two_lists_are_compared():
    other = LIST.replace("12 Dreepy", "6 Dreepy").replace("16 Boss's Orders", "22 Boss's Orders")
    app = visit(list=LIST, other=other.replace("6 Dreepy", "6 Newmon"), view="compare")
    assert "second list cannot be compared" in app.error[0].value
    next(box for box in app.selectbox if "known card" in box.label).set_value("Count it as: Basic")
    assert "Mulligan</th><td>19.1%</td><td>45.9%</td><td>+26.79" in shown(settled(app))


def test_a_version_1_link_opens_whole():
    app = visit(
        list=LIST,
        game="pokemon",
        edits='{"cards":{"Iono":{"count":4},"Dreepy":{"count":18}},"groups":{"Mine":["Iono"]}}',
        **{"kept": "0", "starters": "1", "first": "1", "prizes": "0", "seed": "3", "other": ""},
        **{"view": "combos", "q": "Mine", "turn": "0", "v": "1"},
    )
    assert "<dt>Mine</dt><dd><strong>39.9%" in shown(app)
    assert not any("link" in warning.value for warning in app.warning)


def test_groups_stay_with_their_cards_however_much_changes_and_counts_give_way():
    edits = '{"cards":{"Iono":{"count":8}},"groups":{"Mine":["Iono","Nest Ball"]}}'
    app = visit(list=LIST, edits=edits, view="groups", kept="0")
    for text in ("", "12 Budew\n10 IONO\n38 Water Energy"):
        widget(app, "deck-list").set_value(text)
        settled(app)
    for again in (app, visit(**app.query_params)):
        assert "<dt>Mine</dt><dd><strong>74.1%" in shown(again)  # 1 - C(50, 7) / C(60, 7)


def test_fixing_a_spelling_keeps_the_copies():
    app = visit(list=LIST.replace("12 Dreepy", "8 Dreepy\n4 Dreeepy"), edits=COUNTED % "Dreepy")
    next(box for box in app.selectbox if "known card" in box.label).set_value("Dreepy")
    assert any("12 Basic" in caption.value for caption in settled(app).caption)

    app = visit(list=LIST.replace("Dreepy", "Dreeepy"), edits=COUNTED % "Dreeepy")
    widget(app, "deck-list").set_value(LIST)
    assert any("9 Basic" in caption.value for caption in settled(app).caption)


def test_a_card_that_one_list_lacks_has_no_chance_there():
    other = LIST.replace("Iono", "Judge")
    query = {"list": LIST, "other": other, "view": "compare", "kept": "0", "turn": "0"}
    assert "Iono</th><td>74.1%</td><td>0%" in shown(visit(q="Iono", **query))
    assert "Judge</th><td>0%</td><td>74.1%" in shown(visit(q="Judge", **query))
