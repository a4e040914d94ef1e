"""A player's range, estimated from the hands that they showed."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.showdowns import fields, form, method, views
from ui.shell.game_page import GamePage

GamePage(
    "showdowns", fields.INPUTS, form.draw, views.VIEWS, method.NOTES, shared_url=form.shared_url
).draw()
