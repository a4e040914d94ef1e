import pytest

from ui.inputs.link_fields import Text, Whole
from ui.inputs.store import Inputs, Store

INPUTS = Inputs({"name": Text("", 20), "size": Whole(1, 1, 9)}, {"size": 2}, {"notes": []})
LINK = {"name": ["Ann"]}


def opened():
    store = Store(INPUTS)
    store.hear(LINK, arrived=True, by_history=False)
    return store


def edited(store, size, sent):
    store.edit("size", size)
    store.hear(sent, arrived=False, by_history=False)
    return store.address


def test_late_messages_never_undo_an_edit_however_many_there_are():
    store = opened()
    first = edited(store, 3, LINK)
    edited(store, 4, LINK)
    assert edited(store, 5, first) == {"name": ["Ann"], "size": ["5"], "v": ["1"]}


def test_back_undoes_an_edit_at_once():
    store = opened()
    edited(store, 3, LINK)
    store.hear(LINK, arrived=False, by_history=True)
    assert (store.values["size"], store.address) == (1, LINK)


def test_an_address_that_reaches_the_browser_after_back_undoes_neither_back_nor_the_next_edit():
    store = opened()
    store.edit("name", "Bob")
    store.hear(LINK, arrived=False, by_history=False)
    late = store.address
    store.hear(LINK, arrived=False, by_history=True)
    assert edited(store, 3, late) == {"name": ["Ann"], "size": ["3"], "v": ["1"]}


def test_an_edit_made_while_leaving_is_there_on_coming_back():
    store = opened()
    store.edit("size", 3)
    store.hear(LINK, arrived=True, by_history=True)
    assert store.values["size"] == 3


def test_the_menu_keeps_the_inputs_and_a_link_replaces_them():
    store = opened()
    edited(store, 3, LINK)
    store.hear({}, arrived=True, by_history=False)
    assert store.values["size"] == 3
    store.hear(LINK, arrived=True, by_history=False)
    assert store.values["size"] == 1


def test_private_inputs_are_in_no_link_and_belong_to_one_visitor():
    store = opened()
    store.values["notes"].append("mine")
    assert "notes" not in edited(store, 3, LINK)
    assert Store(INPUTS).values["notes"] == []


def test_a_widget_is_replaced_only_when_it_would_show_something_else():
    store = opened()
    shown = [(1, ()), (1, ()), (2, ()), (2, ("relabelled",))]
    assert [store.widget("size", *pair).generation for pair in shown] == [0, 0, 1, 2]


HANDS = Inputs(
    {name: Text("", 20) for name in ("mine", "theirs", "board")},
    {"mine": "AA", "theirs": "KK", "board": "Js8h3s"},
    samples={"board": ("mine", "theirs")},
    other_examples=[{"mine": "AAxx", "board": "Qd9h2d"}],
)


@pytest.mark.parametrize(
    ("start", "edits", "board"),
    [
        ({}, [("mine", "77")], ""),
        ({}, [("mine", "AA")], "Js8h3s"),
        ({}, [("board", "2c3c4c"), ("mine", "77")], "2c3c4c"),
        ({}, [("mine", "77"), ("board", "Js8h3s"), ("theirs", "88")], "Js8h3s"),
        ({"mine": "AA", "theirs": "KK", "board": "Js8h3s"}, [("theirs", "88")], ""),
        ({"mine": "QQ", "theirs": "KK", "board": "Js8h3s"}, [("theirs", "88")], "Js8h3s"),
        ({"mine": "AAxx", "theirs": "KK", "board": "Qd9h2d"}, [("mine", "KKxx")], ""),
    ],
)
def test_a_sample_goes_when_the_visitor_first_enters_their_own_position(start, edits, board):
    store = Store(HANDS)
    store.open({name: [value] for name, value in start.items()})
    for name, value in edits:
        store.edit(name, value)
    assert store.values["board"] == board


def test_what_a_link_lacks_is_made_up_once_however_long_the_browser_holds_that_link():
    names = iter(["Bob", "Cat", "Dan"])
    inputs = Inputs(INPUTS.fields, lacking=lambda v: {} if v["name"] else {"name": next(names)})
    store, link = Store(inputs), {"size": ["3"]}
    assert store.address["name"] == ["Bob"]
    for arrived in (True, False, False):
        store.hear(link, arrived=arrived, by_history=False)
        assert store.address == {"name": ["Cat"], "size": ["3"], "v": ["1"]}
