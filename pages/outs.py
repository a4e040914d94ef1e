"""Outs, draw odds and pot odds."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.outs import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("outs", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
