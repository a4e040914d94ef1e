"""The views of the hand review page."""

from typing import Any

from ...shell.game_page import View
from . import hand_list, luck, method, one_hand, pool, session, shove_list
from .sources import Question

VIEWS: dict[str, View[Question, Any]] = {
    "hand": View("One hand", one_hand.summary, one_hand.detail, method.of_a_hand),
    "session": View("Session", session.summary, session.winnings, method.of_a_session),
    "pool": View("Against the pool", pool.summary, pool.detail, method.of_the_pool),
    "luck": View("Luck", luck.summary, luck.detail, method.of_luck),
    "shoves": View(
        "Push or fold",
        shove_list.summary,
        shove_list.draw,
        method.of_shoves,
        unfit=shove_list.unfit,
    ),
    "hands": View("All hands", hand_list.summary, hand_list.draw, method.of_a_session),
}
