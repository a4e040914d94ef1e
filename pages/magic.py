"""Lands, mulligans and casting on curve for a Magic list."""

from ui.games.magic import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("magic", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
