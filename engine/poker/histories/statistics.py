"""What each player did before the flop, as flags."""

from functools import lru_cache

from .actions import FORCED, Act

ACTED, VPIP, PFR, FACED_RAISE, THREE_BET, CALL, SHOWED = (1 << place for place in range(7))
"""A player's flags. FACED_RAISE is having had to act with exactly one raise made."""

STATS = {
    "vpip": (ACTED, VPIP),
    "pfr": (ACTED, PFR),
    "three_bet": (FACED_RAISE, THREE_BET),
    "call": (FACED_RAISE, CALL),
}
"""For each statistic, the flag for having the chance to do it, and the flag for doing it."""


@lru_cache(maxsize=4096)  # Most first rounds go one of a few ways.
def flags_of(seats: int, players: bytes, acts: bytes, showed: bytes) -> bytes:
    """Each seat's flags, from who made each move before the flop, what it was, and who showed."""
    flags, raises = [SHOWED if seat in showed else 0 for seat in range(seats)], 0
    for player, act in zip(players, acts, strict=True):
        if act not in FORCED:
            flags[player] |= ACTED | (FACED_RAISE if raises == 1 else 0)
        if act == Act.CALL:
            flags[player] |= VPIP | (CALL if raises == 1 else 0)
        elif act == Act.RAISE:
            flags[player] |= VPIP | PFR | (THREE_BET if raises == 1 else 0)
            raises += 1
    return bytes(flags)
