"""Short-stacked tournament play, solved in chips and in prize money."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.push_fold import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("push_fold", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
