"""The views of the hand review page."""

from typing import Any

from ...shell.game_page import View
from . import hand_list, method, one_hand, session
from .sources import Question

VIEWS: dict[str, View[Question, Any]] = {
    "hand": View("One hand", one_hand.summary, one_hand.detail, method.of_a_hand),
    "session": View("Session", session.summary, session.winnings, method.of_a_session),
    "luck": View("Luck", session.luck_summary, session.luck_detail, method.of_luck),
    "hands": View("All hands", session.summary, hand_list.draw, method.of_a_session),
}
