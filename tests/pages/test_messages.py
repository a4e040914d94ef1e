import pytest

from tests.support.visiting import open_page


@pytest.mark.parametrize(
    ("page", "query", "label"),
    [
        ("equity", {"p2": "AKx"}, "Player 2"),
        ("equity", {"dead": "Zz"}, "Dead cards"),
        ("outs", {"pot": "-1"}, "Pot, before the bet"),
        ("outs", {"outs": "48"}, "Outs"),
        ("ranges", {"range": "AKx"}, "Range"),
        ("starting_hands", {"view": "curve", "with": "AKx"}, "Compare with"),
        ("showdowns", {"source": "counts", "counts": "AK 3"}, "Hands shown"),
        ("showdowns", {"source": "counts", "share": "101"}, "PFR, %"),
        ("deck", {"view": "combos", "q": "Nothing"}, "Combination"),
        ("blackjack", {"shoe": "1 2"}, "Your own shoe"),
        ("blackjack", {"view": "hand", "hand": "KQ5"}, "Your cards"),
        ("blackjack", {"view": "hand", "up": "Z"}, "Up card"),
        ("yahtzee", {"twos": "7"}, "Twos"),
        ("yahtzee", {"moves": "11666/2 sixes; twos=7"}, "Twos"),
        ("yahtzee", {"dice": "7"}, "Dice"),
        ("yahtzee", {"moves": "nonsense"}, "Moves played"),
        ("dice", {"roll": "4d6q"}, "Dice (separate"),
        ("dice", {"view": "streaks", "faces": "7"}, "Faces that count"),
        ("catan", {"a": "city 6 ore", "b": "city 7 ore"}, "Placement B"),
        ("catan", {"a": "city 6 ore", "hand": "2 gold"}, "Cards in hand"),
        ("catan", {"mode": "board", "board": "6 ore"}, "Hexes row by row"),
        ("monopoly", {"view": "ahead", "owned": "purple"}, "Opponents own"),
        ("scrabble", {"rack": "ZZ"}, "Your rack"),
        ("scrabble", {"view": "draw", "keep": "ZZ"}, "Your leave"),
        ("scrabble", {"view": "draw", "want": "S or"}, "Wanted among"),
        ("tennis", {"score": "8-3"}, "Score, with A first"),
        ("tennis", {"b": "x"}, "B"),
        ("tennis", {"format": "custom", "at": "2"}, "Tiebreak at"),
        ("tennis", {"view": "match", "points": "SS!"}, "Points, with A"),
    ],
)
def test_an_error_is_the_next_thing_after_its_input(page, query, label):
    app = open_page(page, **query)
    [error] = app.error
    assert any(f"**{label}" in note.value.replace("\\", "") for note in app.info)
    nodes = list(app.main)
    before = nodes[: next(place for place, node in enumerate(nodes) if node is error)]
    labels = [node.label for node in before if node.type.endswith(("_input", "text_area"))]
    assert any(near.startswith(label) for near in labels[-3:])  # A row has up to three inputs.


def test_an_error_in_a_closed_section_is_repeated_with_the_way_to_its_input():
    app = open_page("yahtzee", moves="nonsense")
    assert app.info[0].value == (
        f"There is no answer yet. {app.error[0].value} "
        "The input to change is “**Moves played**”, under “Moves, as text”."
    )
