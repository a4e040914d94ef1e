"""The inputs that every card page has."""

from engine import tcg

from ...assets import asset
from ...inputs.link_fields import Choice, Field, Flag, Json, Text, Whole
from .edits import is_edits

MAX_SEED = 2**32 - 1
GAME_NAMES = {"auto": "Detect automatically"} | {code: g.title for code, g in tcg.GAMES.items()}
PRIVATE: dict[str, object] = {
    **dict.fromkeys(("moving", "sheet")),
    **dict.fromkeys(("group", "group_refusal"), ""),
    "unfolded": frozenset(),
    "updates": 0,
    "picked": [],
    "members": [],
    "least": 1,
}


def shared_fields(page: str, own_views: tuple[str, ...] = ()) -> dict[str, Field]:
    """A link without a list means the page's example, so an example must never change."""
    return {
        "list": Text(asset(f"example_{page}.txt"), tcg.MAX_LIST_TEXT, lines=True),
        "game": Choice(tuple(GAME_NAMES)),
        "edits": Json("", tcg.MAX_LIST_TEXT, holds=is_edits, what="edits to a deck"),
        "first": Flag(True),
        "view": Choice(("cards", *own_views, "combos", "groups", "hand", "compare", "edit")),
        "q": Text("", tcg.MAX_QUERY),
        "turn": Whole(1, 0, 20),
        "seed": Whole(0, 0, MAX_SEED),
        "other": Text("", tcg.MAX_LIST_TEXT, lines=True),
    }
