import json
import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from tests.engine.poker.reviewing.hands import CALLED_A_SHOVE, FOLDED_ACES
from tests.support.practising import DRILLS, SEED, right_answer, usual_round, wrong_answer
from tests.support.visiting import followed, listed_rows, open_page, press, settled, shown, widget

OWN_LIST = "4 Dreepy\n4 Drakloak\n4 Iono\n4 Nest Ball\n1 Switch\n43 Fire Energy"


def practice(view, answers=(), **query):
    given = {"answers": ",".join(answers)} if answers else {}
    return open_page("practice", view=view, seed=str(SEED), **given, **query)


def screen(app):
    """The markup of the question or the results."""
    [data] = (
        json.loads(node.proto.json)
        for node in app.main
        if node.type == "bidi_component" and "question" in node.proto.id
    )
    return data["screens"][str(data["at"])]


def words(markup):
    return unescape(re.sub("<[^>]*>", "", markup))


def rows(app):
    """The cells of each row of the page's tables."""
    found = re.findall(r'<tr><th scope="row">(.*?)</tr>', shown(app))
    return [[words(cell) for cell in row.split("<td>")] for row in found]


def answered_wrongly(view, number=1, **query):
    """The page at a question that got its worst answer, and that question."""
    questions = usual_round(view).questions[:number]
    return practice(view, list(map(wrong_answer, questions)), at=str(number), **query), questions[
        -1
    ]


def shared(app):
    link = next(code.value for code in app.code if "v=1" in code.value)
    return dict(parse_qsl(urlsplit(link).query))


@pytest.mark.parametrize("number", [1, 2])
class TestTheGradeIsTheFigureOnThePageThatItLinksTo:
    def test_equity(self, number):
        app, _ = answered_wrongly("equity", number)
        truth, error = re.search(r"It is (.*?)%\. Your 0% is (.*?) ", words(screen(app))).groups()
        assert truth == error
        assert re.search('class="equity"><strong>(.*?)%', shown(followed(app)))[1] == truth

    def test_outs(self, number):
        app, question = answered_wrongly("outs", number)
        outs = int(re.search(r"You found \d+ of (\d+), with 1 missed", words(screen(app)))[1])
        [ev] = (ev for choice, ev, _ in rows(app) if choice.startswith("Call"))
        page = shown(followed(app))
        assert f"Your outs</dt><dd><strong>{outs}<" in page
        drawn = re.findall(r'aria-label="(.) of (.)', page.partition('class="groups"')[2])
        assert sorted(map("".join, drawn)) == sorted(question.asks[0].wanted)
        there = re.search("EV of calling if no more is bet</dt><dd><strong>(.*?)<", page)[1]
        assert there == ev.rstrip("0").rstrip(".")

    def test_push_or_fold(self, number):
        app, question = answered_wrongly("push_fold", number)
        [gain] = (gain for choice, gain, _ in rows(app) if not choice.startswith("Fold"))
        assert f"costs {gain[1:]} big blinds" in words(screen(app))
        hand = question.position["hand"]
        assert f"{hand}, in chips</dt><dd><strong>{gain} bb<" in shown(followed(app))

    @pytest.mark.parametrize("view", ["blackjack", "yahtzee", "scrabble"])
    def test_every_choice(self, number, view):
        app, _ = answered_wrongly(view, number)
        here, verdict = rows(app), words(screen(app))
        [(yours, _, cost)] = (row for row in here if row[0].endswith("(yours)"))
        assert f"{yours.removesuffix(' (yours)')} costs {cost} " in verdict
        keep = "Keep " if view == "scrabble" else ""
        there = {
            keep + row[0].partition(":")[0].replace("Nothing", "nothing"): row[1:]
            for row in rows(followed(app))
        }
        assert {row[0].removesuffix(" (yours)"): row[1] for row in here} == {
            choice: cells[0] for choice, cells in there.items()
        }
        assert view == "scrabble" or there[yours.removesuffix(" (yours)")][1] == cost

    def test_prizes(self, number):
        app, question = answered_wrongly("prizes", number)
        assert "You found 5 of 6" in words(screen(app))
        [ask], pile = question.asks, shown(followed(app)).partition('class="dealt prizes"')[2]
        names = {piece.code: piece.face for piece in ask.pieces}
        there = map(unescape, re.findall("<li[^>]*>(.*?)<small>", pile))
        assert sorted(there) == sorted(map(names.get, ask.wanted))


@pytest.mark.parametrize("view", DRILLS)
def test_each_game_links_to_its_drill(view):
    app = followed(open_page("deck" if view == "prizes" else view), to_drill=True)
    assert shared(app)["view"] == view
    assert 'aria-label="Question 1"' in screen(app)


def test_blackjacks_rules_go_to_the_drill_and_come_back_with_the_position():
    rules = {"decks": "2", "h17": "1", "late_surrender": "1"}
    app = followed(open_page("blackjack", **rules), to_drill=True)
    assert "2 decks. The dealer hits soft 17" in words(screen(app))
    app = open_page("practice", **shared(app), answers="hit", at="1")
    here = {(row[0].removesuffix(" (yours)"), row[1]) for row in rows(app)}
    app = followed(app)
    assert rules.items() <= shared(app).items()
    assert here == {tuple(row[:2]) for row in rows(app)}


def test_a_list_goes_to_the_prize_check_with_its_edits_and_a_second_list_drops_them():
    edits = '{"cards":{"Switch":{"count":2},"Basic Fire Energy":{"count":42}}}'
    app = followed(open_page("deck", list=OWN_LIST, edits=edits), to_drill=True)
    assert "Dragapult" not in screen(app)
    assert "two-sided" in screen(app)
    assert (shared(app)["list"], shared(app)["edits"]) == (OWN_LIST, edits)
    widget(app, "practice-list").set_value(OWN_LIST.replace("Iono", "Judge"))
    assert "Judge" in screen(settled(app))
    assert "edits" not in shared(app)
    assert "Iono" in screen(press(app, "Use my list from the Pokémon TCG page"))


def test_the_example_is_not_offered_in_place_of_a_visitors_own_list():
    app = followed(open_page("deck"), to_drill=True)
    widget(app, "practice-list").set_value(OWN_LIST)
    assert "Dragapult" not in screen(settled(app))
    assert not any(button.label.startswith("Use my list") for button in app.button)


def test_the_results_have_the_total_the_costliest_kind_a_chart_and_the_lean():
    questions = usual_round("equity").questions
    app = practice("equity", ["0", *map(right_answer, questions[1:])])
    errors = [100 * each.asks[0].truth for each in questions]
    total = errors[0] + sum(abs(error - round(error)) for error in errors[1:])
    said = words(screen(app))
    assert f"You got 9 of 10 rightPoints of error{total:.2f}" in said
    assert f"What cost most{DRILLS['equity']().kinds[questions[0].kind]}" in said
    assert len(app.get("vega_lite_chart")) == 1
    assert "You tend to guessHigh10 of 10" in words(screen(practice("equity", ["99"] * 10)))


def test_share_gives_the_same_round_without_its_answers_or_other_drills_settings():
    app = practice("push_fold", ["fold", "in"], players="3", list=OWN_LIST)
    assert 'aria-label="Question 3"' in screen(app)
    assert not shared(app).keys() & {"answers", "at", "list", "decks"}
    assert screen(open_page("practice", **shared(app))) == screen(
        practice("push_fold", players="3")
    )


def test_a_version_1_address_keeps_its_answers():
    app = open_page("practice", view="blackjack", seed="7", at="1", answers="double,stand", v="1")
    assert "Hit is best. Double costs 0.4795 bets." in words(screen(app))
    assert len(re.findall('aria-label="Question . (right|wrong)', screen(app))) == 2


def test_answers_outlast_another_drill_and_a_setting_that_is_changed_back():
    app = practice("push_fold", ["fold", "in"])
    before = screen(app)
    for name, other, own in (("view", "yahtzee", "push_fold"), ("players", 2, 6)):
        widget(app, f"practice-{name}").set_value(other)
        assert 'data-at="1"' in screen(settled(app))
        widget(app, f"practice-{name}").set_value(own)
        assert screen(settled(app)) == before
    assert 'data-at="1"' in screen(press(app, "New round"))


@pytest.mark.parametrize(
    ("query", "at", "said"),
    [
        ({"answers": "40,<b>,50"}, 2, "in question 2"),
        ({"answers": ",".join(["40"] * 11)}, 11, "only 10 questions"),
        ({"answers": "40", "at": "9"}, 2, "have not been answered"),
        ({"kind": "pair"}, 1, "no such kind"),
    ],
)
def test_what_a_link_has_wrong_is_reported_and_the_rest_is_kept(query, at, said):
    app = open_page("practice", view="equity", seed=str(SEED), **query)
    assert said in app.warning[0].value
    assert f'data-at="{at}"' in screen(app)


@pytest.mark.parametrize("payouts", ["", "50, 30, 20"])
def test_a_visitors_own_mistakes_are_graded_as_in_hand_review_and_stay_out_of_links(payouts):
    app = open_page("hand_review")
    widget(app, "hand_review-pasted").set_value(f"{CALLED_A_SHOVE}\n\n{FOLDED_ACES}")
    widget(settled(app), "hand_review-view").set_value("shoves")
    widget(settled(app), "hand_review-payouts").set_value(payouts)
    widget(settled(app), "hand_review-final").set_value(True)
    rows = listed_rows(settled(app))
    cost = rows["Cost, bb"][rows["Cards"].index("AA")]
    mistakes = app.session_state["poker.shelf"].hands.mistakes
    [mistake] = (each for each in mistakes if each.position["hand"] == "AA")
    assert f"{mistake.asks[0].cost('fold'):.2f}" == cost
    assert ("ICM" in mistake.situation) == bool(payouts)
    app = followed(app, to_drill=True)
    assert "1500" not in str(dict(app.query_params))
    assert "You are " in screen(app)
    assert "no link can give them" in " ".join(text.value for text in app.markdown)

    there = shown(open_page("push_fold", **mistake.position))
    gain = re.search(r"AA, [^<]*</dt><dd><strong>(.*?)( bb)?<", there)[1]
    assert gain in (mistake.reasons[-1].text if payouts else f"+{cost}")

    app.switch_page("pages/hand_review.py")
    app.query_params.clear()
    press(settled(app), "Forget my hands").switch_page("pages/practice.py")
    app.query_params.clear()
    assert "None of your hands are here" in settled(app).info[0].value
