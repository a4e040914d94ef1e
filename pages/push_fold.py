"""Short-stacked tournament play, solved in chips and in prize money."""

from ui.games.push_fold import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage("push_fold", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, wide=True).draw()
