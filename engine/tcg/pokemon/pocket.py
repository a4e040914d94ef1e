"""Telling a Pokémon TCG Pocket list from one for the card game, whose names it shares."""

import re

from ..lists.lines import Listing
from ..names import TYPES, name_key
from .cards import PokemonCard
from .index import index
from .matching import Match, match

POCKET_ENERGY = re.compile(
    rf"energy(?: types?| zone)? ?[:-](?:[ ,/&]+(?:and )?(?:{'|'.join(TYPES.values())}))+",
    re.IGNORECASE,
)
"""The line that names a deck's Energy, which in Pocket is not drawn as cards."""

_PRINTING = re.compile(
    r"\b(?:[A-C][1-9][a-z]?|P(?:ROMO)?-[A-C])\)?[ -]#?[0-9]{1,3}\b", re.IGNORECASE
)
SIZE, MOST_COPIES = 20, 2


def is_pocket(listing: Listing) -> bool:
    """Whether most cards have Pocket's set codes, or the list is 20 of its cards, two at most."""
    counted = listing.counted
    coded = 2 * sum(bool(_PRINTING.search(line.rest)) for line in counted) > len(counted)
    counts = [line.count or 0 for line in counted]
    if not coded and (sum(counts) != SIZE or max(counts) > MOST_COPIES):
        return False
    if coded:
        return any(match_pocket(line.rest).card for line in counted)
    known = sum(name_key(line.rest) in index("pocket").by_name for line in counted)
    return 4 * known >= 3 * len(counted)


def match_pocket(text: str) -> Match:
    """The Pocket card for a line. A Pokémon newer than the index takes its stage from the TCG."""
    found = match(text, "pocket")
    card = None if found.card else match(found.name).card
    if card and card.kind in ("basic", "evolution"):
        note = f"is not a known Pocket card. It counts as {card.kind}, as in the card game."
        return Match(card.name, PokemonCard(card.name, kind=card.kind), note)
    return found
