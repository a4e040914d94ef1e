"""The colours that each land of a deck can ever make, whatever its conditions."""

from collections.abc import Iterable

from .cards import MagicCard
from .costs import COLOURS
from .effects.vocabulary import Place, matches


def mana_made(cards: Iterable[MagicCard]) -> dict[MagicCard, str]:
    """The colours of each land that gives mana. A fetch land has those that it can find here."""
    lands = [card for card in cards if card.is_land and card.count]
    made = {}
    for card in lands:
        reading = card.facts.reading
        fetch = reading.sacrificed
        wanted = [one.cards for one in fetch.searches if one.to != Place.HAND and not fetch.cost]
        reached = [
            other
            for other in (lands if wanted or reading.copies else ())
            if reading.copies or any(matches(w, other.facts.faces[0].words) for w in wanted)
        ]
        giving = [land for land in (card, *reached) if own_colours(land) or land.facts.reading.taps]
        if giving:
            colours = "".join(map(own_colours, giving))
            made[card] = "".join(colour for colour in COLOURS if colour in colours)
    return made


def own_colours(card: MagicCard) -> str:
    """The letters of the colours that a card can make by itself, with any repeats."""
    reading = card.facts.reading
    tapped_for = (colours for tap in reading.taps for colours in tap.mana)
    return "".join((*tapped_for, reading.choices, reading.grants))
