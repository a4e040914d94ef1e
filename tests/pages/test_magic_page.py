from tests.support.visiting import detail, open_page, settled, shown, widget

RAMP = "24 Forest\n4 Llanowar Elves\n4 Lotus Cobra\n4 Myr Enforcer\n24 Colossal Dreadmaw"


def test_one_spell_has_three_steps_and_a_sample_game():
    app = open_page("magic", list=RAMP, view="spell", by_turn="4")
    assert "Colossal Dreadmaw by turn 4" in shown(app)
    assert "With lands alone</dt><dd><strong>0%" in shown(app)
    assert "<strong>≥" in shown(app)
    assert any("Lotus Cobra" in caption.value for caption in app.caption)
    assert "Turn 4." in detail(app)


def test_a_bad_spell_is_refused_and_can_be_corrected():
    app = open_page("magic", list=RAMP, view="spell", spell="Colosal")
    assert "neither a known card nor a cost" in app.error[0].value
    widget(app, "magic-spell").set_value("2GG")
    assert "{2}{G}{G} by turn 4" in shown(settled(app))


def test_a_card_is_switched_off_and_the_link_keeps_that():
    app = open_page("magic", list=RAMP, view="mana")
    widget(app, "magic-marking").set_value("Lotus Cobra")
    widget(settled(app), "magic-marking-plays").set_value("off")
    assert "≥" not in detail(open_page("magic", **settled(app).query_params))


def test_a_spell_joins_the_table_once_it_has_a_usual_cost():
    app = open_page("magic", list=RAMP, view="mana")
    assert "Myr Enforcer" not in detail(app)
    widget(app, "magic-cost-0").set_value("3")
    assert "4 Myr Enforcer {3}" in detail(settled(app))


def test_the_best_swap_leads():
    app = open_page("magic", list="12 Island\n12 Mountain\n36 Counterspell", view="swaps")
    assert "Island in the place of one Mountain" in shown(app)


def test_the_second_lists_commander_can_be_cleared():
    text = "1 Krenko, Mob Boss\n39 Mountain\n60 Rat Colony"
    app = open_page("magic", list=text, other=text, view="compare", commander="Krenko, Mob Boss")
    assert "Partner" not in [menu.label for menu in app.selectbox]
    widget(app, "magic-other_commander").set_value(None)
    assert widget(settled(app), "magic-other_commander").value is None


def test_a_picked_spell_lapses_with_its_list():
    app = open_page("magic", list=RAMP, view="spell", deck_spell="Lotus Cobra")
    assert "Lotus Cobra by turn 2" in shown(app)
    widget(app, "magic-list").set_value("24 Island\n36 Cancel")
    assert "Cancel by turn 3" in shown(settled(app))


def test_compare_shows_what_tapped_lands_cost():
    lists = {"list": "24 Island\n36 Unsummon", "other": "24 Izzet Guildgate\n36 Unsummon"}
    app = open_page("magic", **lists, view="compare")
    assert "second list</dt><dd><strong>0%" in shown(app)
    assert "Unsummon" in detail(app)
