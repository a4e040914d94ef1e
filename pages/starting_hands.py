"""The 169 starting hands, at every table size."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.starting_hands import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("starting_hands", fields.INPUTS, form.draw, views.VIEWS, method.NOTES).draw()
