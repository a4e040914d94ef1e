"""Equity for hands and ranges in Hold'em, Omaha and short deck."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.equity import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("equity", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
