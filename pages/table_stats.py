"""What turns up at a table, and what each seat is worth."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.table_stats import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("table_stats", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
