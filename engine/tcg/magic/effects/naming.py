"""The kinds of card that a reading's conditions and searches name."""

from collections.abc import Iterator

from .vocabulary import Need, Reading, Test


def _needs(reading: Reading) -> Iterator[Need]:
    yield from reading.untaps_if
    yield from (need for tap in reading.taps for need in tap.needs)
    for effect in reading.effects:
        yield from (need for search in effect.searches for need in search.untaps_if)


def wanted_in_play(reading: Reading) -> Iterator[str]:
    """The cards that a reading wants on the battlefield."""
    yield from (need.cards for need in _needs(reading) if need.test == Test.CONTROL)
    yield from (tap.per for tap in reading.taps)


def all_named(reading: Reading) -> Iterator[str]:
    """All the cards that a reading names, apart from those that its mana is kept for."""
    yield from (need.cards for need in _needs(reading))
    yield from (tap.per for tap in reading.taps)
    for effect in reading.effects:
        yield from (search.cards for search in effect.searches)
        yield from (look.cards for look in effect.looks)


def wanted_in_hand(reading: Reading) -> Iterator[str]:
    """The cards that a reading wants in the hand. They matter even if they are never played."""
    return (need.cards for need in _needs(reading) if need.test == Test.HOLD)
