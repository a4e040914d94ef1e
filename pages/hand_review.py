"""A finished poker hand, street by street, a session's luck, and a player beside the pool."""

import engine.poker  # noqa: F401 - Two visitors who each import a part first could deadlock.
from ui.games.hand_review import fields, form, method, sharing, views
from ui.shell.game_page import GamePage

GamePage(
    "hand_review",
    fields.INPUTS,
    form.draw,
    views.VIEWS,
    method.NOTES,
    wide=True,
    shared_url=sharing.url,
).draw()
