"""How the Monopoly page writes groups and money."""

from functools import partial

from engine.monopoly import GROUPS, HOTEL

from ...display.tables import InUnit

GROUP_NAMES = {group: group.replace("_", " ").capitalize() for group in GROUPS}
_SIGNS = {"us": "$", "uk": "£"}
GROUP_COLOURS = {
    **{"brown": "#8b5a2b", "light_blue": "#a5dcf5", "pink": "#d9479b", "orange": "#f7941d"},
    **{"red": "#e0262d", "yellow": "#f5e22b", "green": "#1f9e54", "dark_blue": "#2a62c4"},
    **{"railroad": "#555", "utility": "#aaa"},
}


def level_name(houses: int) -> str:
    """What stands on a street."""
    return {0: "No houses", 1: "1 house", HOTEL: "A hotel"}.get(houses, f"{houses} houses")


def money(amount: float, edition: str, places: int = 2) -> str:
    """An amount in the edition's currency."""
    return f"{_SIGNS[edition]}{amount:,.{places}f}"


def money_column(edition: str, places: int = 2) -> InUnit:
    """A table's column of such amounts."""
    return InUnit(partial(money, edition=edition, places=places), _SIGNS[edition])
