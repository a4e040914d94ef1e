"""What a hand says about the tournament that it was played in."""

from typing import NamedTuple


class Tournament(NamedTuple):
    """Amounts are plain numbers in the tournament's own money, and are 0 where none is given."""

    id: str = ""
    is_knockout: bool = False  # whether the site says so, with or without the bounties
    is_progressive: bool = False  # whether half of a bounty goes on the winner's own head
    buy_in: float = 0.0  # without the fee; it is read only beside bounties
    bounties: tuple[float, ...] = ()  # on each seat's head
