"""Practice: rounds of ten questions, each graded by what the answer costs."""

import engine.poker
import engine.tcg  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.practice import fields, form, method, sharing, views
from ui.shell.game_page import GamePage

GamePage(
    "practice",
    fields.INPUTS,
    form.draw,
    views.VIEWS,
    method.NOTES,
    usually=("list", "shoe"),
    shared_url=sharing.url,
    sharing_gives="the same ten questions, unanswered",
).draw()
