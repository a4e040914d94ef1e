"""What a range holds, on a board and over every flop."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.ranges import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("ranges", fields.INPUTS, form.draw, views.VIEWS, method.NOTES).draw()
