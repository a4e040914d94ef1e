"""What each land of a deck can make, with fetch lands judged by what this deck can fetch."""

from .cards import Facts, MagicCard
from .costs import COLOURS


def mana_made(cards: tuple[MagicCard, ...]) -> dict[MagicCard, str]:
    """The mana of each card that can be played as a land. S marks snow mana."""
    lands = {card: card.facts for card in cards if card.facts.is_land and card.count}
    made = {}
    for card, facts in lands.items():
        reached = [facts, *(other for other in lands.values() if _can_fetch(facts, other))]
        mana = {colour for land in reached for colour in land.makes}
        snow = "S" if any(land.makes and "snow" in land.types for land in reached) else ""
        made[card] = "".join(colour for colour in COLOURS if colour in mana) + snow
    return made


def _can_fetch(land: Facts, target: Facts) -> bool:
    if "land" not in target.types or (land.fetches_basics_only and "basic" not in target.types):
        return False
    any_basic = land.fetches_basics_only and len(land.fetches) == 5  # It finds Wastes too.
    return any_basic or bool(set(land.fetches) & set(target.basic_types))
