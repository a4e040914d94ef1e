"""Lands, mulligans and casting on curve for a Magic list."""

import engine.tcg  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.magic import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("magic", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
