"""Equity for hands and ranges in Hold'em, Omaha and short deck."""

from ui.games.equity import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("equity", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
