"""Starters, hand traps and Pot cards for a Yu-Gi-Oh list."""

import engine.tcg  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.yugioh import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("yugioh", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
