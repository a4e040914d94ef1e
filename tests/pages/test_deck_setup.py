import re
from functools import partial
from math import comb

import pytest

from engine import tcg
from engine.tcg.pokemon import Event, InPlay
from tests.support.visiting import detail, open_page, press, settled, shown, widget
from ui.display import tables
from ui.games.deck.setup.telling import Teller
from ui.runtime import jobs
from ui.runtime.answer_cache import AnswerCache

LIST = "4 Dreepy TWM 128\n7 Latias ex SSP 76\n4 Buddy-Buddy Poffin\n{}\n41 Water Energy"
BALLS, BLANKS = LIST.format("4 Ultra Ball"), LIST.format("4 Boss's Orders")
LUCARIO = (
    "4 Riolu PRE 50\n3 Mega Lucario ex MEG 77\n4 Snorunt ASC 46\n12 Fighting Energy\n"
    "37 Boss's Orders"
)
RIOLU = "4 Riolu PRE 50\n4 Budew PRE 4\n12 Fighting Energy\n40 Boss's Orders"
UNREAD = RIOLU.replace("40 Boss's Orders", "1 Copycat\n39 Boss's Orders")
DRAWS = LIST.format("4 Lillie's Determination")
visit = partial(open_page, "deck", view="setup", list=BALLS, goal="2 Dreepy")


def words(app):
    return " ".join(node.value for node in [*app.markdown, *app.caption]).replace("\\", "")


def missing(copies, seen):
    return comb(60 - copies, seen) / comb(60, seen)


def changed(app, name, value):
    widget(app, f"deck-{name}").set_value(value)
    return settled(app)


def test_the_main_attack_follows_the_list_and_a_typed_goal_keeps_its_turn():
    app = open_page("deck", view="setup", list=RIOLU.replace("Budew PRE 4", "Riolu PRE 50"))
    assert "**Riolu can use Quick Attack** at the end of turn 1" in words(app)
    assert "<strong>0%</strong>" in shown(app)
    assert "Going first: The player who goes first cannot attack on turn 1." in words(app)
    # A Riolu among seven cards and an Energy among eight, given the Riolu.
    kept, no_energy = 1 - missing(8, 7), missing(12, 8) - missing(20, 7) * 41 / 53
    assert f"<strong>{1 - no_energy / kept:.1%}</strong>of kept hands; exact" in shown(app)
    assert "More games" not in [group.label for group in app.button_group]
    changed(app, "list", LUCARIO)
    assert "**Mega Lucario ex can use Mega Brave** at the end of turn 2" in words(app)
    changed(app, "goal", "Mega Lucario ex can use Aura Jab")
    assert "Aura Jab** at the end of turn 2" in words(app)
    assert "<strong>19.0%" in shown(app)  # 16546238901 / 86959503020


@pytest.mark.parametrize(
    ("query", "asked"),
    [
        ({"goal": "Riolu"}, "Riolu** at the end of turn 1"),
        ({"goal_turn": "2"}, "Mega Lucario ex can use Mega Brave** at the end of turn 2"),
        (
            {"goal": "", "goal_turn": "2", "v": "1"},
            "Mega Lucario ex in play** at the end of turn 2",
        ),
    ],
)
def test_a_link_with_a_goal_or_a_turn_keeps_its_meaning(query, asked):
    assert f"**{asked}" in words(open_page("deck", view="setup", list=LUCARIO, **query))


def test_a_card_that_is_left_out_makes_a_figure_a_floor_and_a_zero_no_figure():
    app = visit(list=UNREAD, goal="Riolu can attack")
    assert "<strong>0%" in shown(app)  # No card lets the first player attack.
    assert "<strong>at least 52.6%" in shown(app)  # 880439903 / 1672298135
    assert "Copycat could help, but its effect is not played" in words(app)
    assert "1 Copycat</th><td>Left out. It depends on your opponent" in shown(app)
    changed(app, "goal", "2 Energy in play")
    assert shown(app).count("<strong>No figure") == 2


def test_a_card_is_switched_off_and_on_and_another_is_given_its_effect():
    app = visit(list=LIST.format("4 Potion"))
    assert "10.6% of kept hands. Searches and" in words(app)
    changed(changed(app, "effect_card", "Potion"), "effect-3", "Dance <b>now</b>")
    assert "not understood" in app.error[0].value
    assert "<strong>49.2%" in shown(app)
    assert "<strong>63.0%" in shown(changed(app, "effect-3", "ultra ball"))
    assert "<strong>10.6%" in shown(changed(app, "playing", []))
    assert "4 Buddy-Buddy Poffin</th><td>Left out. You switched it off." in shown(app)
    assert "<strong>63.0%" in shown(changed(app, "playing", ["Buddy-Buddy Poffin", "Potion"]))


def test_more_games_are_played_on_request_and_no_question_is_asked_twice(monkeypatch):
    asked, real = [], tcg.setup_odds

    def spy(*, progress, **question):
        asked.append(tuple(map(question.get, ("going_first", "effects", "trials"))))
        return real(**question | {"method": "simulate", "trials": question.get("trials") or 100})

    monkeypatch.setattr(tcg, "setup_odds", spy)
    monkeypatch.setattr(jobs, "_answers", AnswerCache(max_bytes=1 << 24))
    app = visit(list=RIOLU, goal="Riolu", part="misses")
    assert asked[:2] == [(True, "all", None), (False, "all", None)]  # The headline comes first.
    assert "50,000 trials" in shown(changed(app, "trials", "50000"))
    assert "of 50,000 simulated games" in words(app)
    assert len(asked) == len(set(asked)) == 8


def test_why_it_fails_and_a_sample_turn():
    app = visit(part="misses", key_cards="Dreepy\nNot in the deck")
    assert "The Basic Pokémon</th><td>3" in shown(app)  # The goal's chance is 63.0%.
    assert "The Energy" not in shown(app)
    assert "so games were simulated for this table" in words(app)
    assert "rule it out</dt><dd><strong>0.20%" in shown(app)
    assert widget(app, "deck-key_cards").value == ["Dreepy"]
    assert "as your Active Pokémon" in shown(changed(app, "part", "sample"))
    assert "<small>Active</small>" in shown(app)
    assert "from seed 0." not in words(press(app, "Deal again"))


def test_a_play_is_told_by_who_gets_and_loses_which_cards():
    one, two = InPlay("Riolu", ("Fighting Energy",), 1), InPlay("Riolu", (), 2)
    recovered = Event("take", "Fighting Energy", "discard", "attached", two)
    plays = [
        tcg.Play(0, "start", "Riolu", pokemon=(one,)),
        tcg.Play(
            1,
            "play",
            "Ball",
            None,
            (Event("heads"), Event("take", "Riolu", "deck", "bench")),
            pokemon=(one, two),
        ),
        tcg.Play(1, "retreat", "", two, (Event("pay", "Fighting Energy"),), pokemon=(two, one)),
        tcg.Play(1, "play", "Patch", None, (recovered, recovered, Event("switch", target=one))),
    ]
    assert [f"{told.action} {told.outcome}".strip() for told in Teller(plays).told()] == [
        "Start with Riolu #1 as your Active Pokémon.",
        "Play Ball. Flip a coin: heads. Put Riolu #2 from the deck on the Bench.",
        "Retreat Riolu #1, and move Riolu #2 to the Active Spot. Discard Fighting Energy to pay "
        "the Retreat Cost.",
        "Play Patch. Attach 2 Fighting Energy from the discard pile to Riolu #2. Switch Riolu #1 "
        "into the Active Spot.",
    ]


@pytest.fixture
def few_games(monkeypatch):
    real = tcg.copy_values
    monkeypatch.setattr(tcg, "copy_values", lambda **question: real(**question, trials=2_000))
    monkeypatch.setattr(jobs, "_answers", AnswerCache(max_bytes=1 << 24))


def test_a_swap_is_tried_without_losing_the_second_list(few_games, monkeypatch):
    downloads = {}
    monkeypatch.setattr(tables, "download", lambda name, _, rows: downloads.update({name: rows}))
    app = visit(part="copies", list=BLANKS, other=BALLS)
    assert "These made no clear change either way" in words(app)
    app.session_state["table-copies"] = True
    assert "4 Boss&#x27;s Orders</th><td>no clear change</td>" in detail(settled(app))
    assert ["Boss's Orders", 4, 0, 0, 0, 0] in downloads["copies"]
    changed(app, "try_fewer", ["Dreepy"])
    assert "Dreepy (4 → 3) in opening" in shown(app)
    assert "Going second</th><td>49.2%</td><td>4" in shown(app)
    press(app, "Back to my second list")
    assert "Going second</th><td>49.2%</td><td>63.0%</td><td>+13.83<" in shown(app)


def test_with_no_blank_the_visitor_chooses_the_other_card_of_a_swap(few_games):
    app = visit(part="copies", list="4 Dreepy\n56 Budew", goal="Dreepy")
    assert "Choose the other card" in changed(app, "try_fewer", ["Dreepy"]).info[0].value
    # 1 - C(56, 8) / C(60, 8), and 1 - C(57, 8) / C(60, 8)
    assert "Going first</th><td>44.5%</td><td>35.4%" in shown(changed(app, "more", "Budew"))
    assert "with this swap" not in words(changed(app, "other", "60 Dreepy"))


def test_compare_gives_a_simulated_change_with_its_error_or_as_not_clear(monkeypatch):
    real = tcg.compare_setups
    monkeypatch.setattr(tcg, "compare_setups", lambda **asked: real(**asked | {"trials": 500}))
    monkeypatch.setattr(jobs, "_answers", AnswerCache(max_bytes=1 << 24))
    app = visit(view="compare", list=DRAWS, other=BLANKS, goal_turn="1")
    assert "Going first</th><td>49.2%</td><td>49.2%</td><td>0.00<" in shown(app)  # It is counted.
    assert re.search(r"Going second</th>(<td>[\d.]+%</td>){2}<td>−[\d.]+ ±\d", shown(app))
    changed(app, "other", DRAWS.replace("Water", "Fire"))
    assert re.search(r"Going second</th>(<td>[\d.]+%</td>)\1<td>no clear change", shown(app))
    changed(app, "other", DRAWS.replace("Dreepy TWM 128", "Budew"))
    assert re.search(r"Going second</th><td>[\d.]+%</td><td>0%</td>", shown(app))


@pytest.mark.parametrize(
    ("query", "message"),
    [({"goal": "Mewtwo in play"}, "not a card"), ({"list": f"{BALLS}\n4 Iono"}, "14 to 63 cards")],
)
def test_a_refusal_names_its_cause(query, message):
    [error] = visit(**query).error
    assert message in error.value


def test_every_opening_figure_is_worked_through():
    text = words(open_page("deck"))
    for count in ("85,900,584", "34,048,520", "189,003,716", "314,457,495", "153,821,976"):
        assert count in text
    assert "231,917,400 hands miss all four copies" in text
