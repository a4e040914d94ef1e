"""Opening, prize and set-up odds for a Pokémon list, or a list of an unknown game."""

import engine.tcg  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.deck import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("deck", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
