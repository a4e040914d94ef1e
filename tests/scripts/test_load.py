from functools import partial
from random import Random

from scripts.load.habits import HABITS, change_something, practise
from scripts.load.measuring import Responses, response_rows
from scripts.load.visitor import Response, visiting
from scripts.server import PLAIN, running_app
from tests.support import run_apart
from ui.shell.catalogue import PAGES


def test_visitors_go_to_every_page():
    assert set(HABITS) == {"", *PAGES}


def test_a_visitor_changes_inputs_and_sees_errors():
    async def visit(server):
        async with visiting(server) as visitor:
            opened = await visitor.open("dice")
            await opened.taken()
            changed = await change_something(visitor, Random(0))
            await changed.taken()
            await (await visitor.open("dice", {"roll": "d6"})).taken()
            refused = await visitor.change("dice-roll", "3d")
            await refused.taken()
            await (await visitor.open("practice", {"view": "outs"})).taken()
            for _ in range(3):
                await (await visitor.act("practice-question", partial(practise, Random(0)))).taken()
            [question] = (part for key, (_, part) in visitor.widgets.items() if "question" in key)
            assert '"at": 2' in question.json
            assert "drill marked" in question.json
            return opened.errors, changed.errors, refused.errors

    with running_app(PLAIN) as server:
        opened, changed, [refusal] = run_apart(visit(server))
    assert opened == changed == []
    assert "3d" in refusal


def test_first_pages_are_reported_apart_from_later_ones():
    slow, quick = Response("dice", seconds=7), Response("dice", seconds=0.1)
    rows = response_rows("A trial", Responses([slow] * 10, [quick] * 20), 0.6)
    shown = {row.job: (row.ours, row.met) for row in rows}
    assert shown["Later pages: the 95th percentile"] == ("0.1 s", True)
    assert shown["First pages: the 95th percentile"] == ("7 s", True)
    assert shown["Responses with an error"] == ("0 of 30", True)
