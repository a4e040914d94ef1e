"""Scrabble: racks, draws and bingos."""

from ui.games.scrabble import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("scrabble", fields.INPUTS, form.draw, views.VIEWS, method.NOTES).draw()
