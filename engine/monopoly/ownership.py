"""Who owns what while it is still being entered, one tap on the board at a time.

Nothing here refuses holdings, so that further taps can put them right.
"""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass

from ..errors import InputError
from .board import GROUPS, HOTEL, SQUARES, name_of
from .building import ME, table_text
from .holdings import Deed, listed_deeds, with_whole_sets
from .notation import MORTGAGED


@dataclass(frozen=True)
class Ownership:
    """My deeds and the opponents', by square. The two may claim the same square.

    Either is None if its text cannot be read.
    """

    mine: dict[int, Deed] | None
    theirs: dict[int, Deed] | None
    edition: str

    @staticmethod
    def read(mine: str, theirs: str, edition: str) -> "Ownership":
        """As much as can be read of the two lists."""

        def read(mine: str, theirs: str) -> dict[int, Deed] | None:
            with suppress(InputError):
                return listed_deeds(table_text(mine, theirs), edition, _ignore)
            return None

        # Read together, "2 railroads" in one list leaves alone those that the other names.
        if (both := read(mine, theirs)) is None:
            return Ownership(read(mine, ""), read("", theirs), edition)
        own = {square: deed for square, deed in both.items() if deed.owner == ME}
        return Ownership(own, {s: deed for s, deed in both.items() if s not in own}, edition)

    @property
    def deeds(self) -> dict[int, Deed]:
        """Every deed that is listed, with the rest of each set that has a building."""
        deeds: dict[int, Deed] = {}
        for listed in filter(None, (self.mine, self.theirs)):
            deeds |= listed
            with suppress(InputError):
                deeds |= with_whole_sets(listed, self.edition, _ignore)
        return deeds

    def after_tap(self, square: int, owner: int) -> str | None:
        """The new text of the owner's list once they take a property, or add a house to it.

        It is None if nothing changes.
        """
        own, other = (self.mine, self.theirs) if owner == ME else (self.theirs, self.mine)
        if own is None or not SQUARES[square].group:
            return None
        before = (other or {}) | own
        if square in own and own[square].owner == owner and _is_contested(square, own, other or {}):
            after = {s: deed for s, deed in before.items() if s != square}
        else:
            after = _after_one_more(before, square, owner)
        last = max((deed.owner for deed in after.values()), default=ME)
        owners = [ME] if owner == ME else range(ME + 1, last + 1)
        return None if after == before else _written(after, self.edition, owners)


def _is_contested(square: int, own: dict[int, Deed], other: dict[int, Deed]) -> bool:
    """Whether the other list claims the square too, or shares its set while either has built."""
    shared = [other[s] for s in GROUPS[SQUARES[square].group] if s in other]
    return square in other or (bool(shared) and any(d.houses > 0 for d in (own[square], *shared)))


def _after_one_more(deeds: dict[int, Deed], square: int, owner: int) -> dict[int, Deed]:
    """The listed deeds once `owner` takes a property, or adds a house to one of their own.

    Going past the most that it can hold gives the deed up. A set that is no longer whole loses its
    houses. Nothing changes if another player owns the property, or has built on its group.
    """
    group = [other for other in GROUPS[SQUARES[square].group] if other in deeds]
    rivals = [other for other in group if deeds[other].owner != owner]
    if square in rivals or any(deeds[other].houses > 0 for other in rivals):
        return deeds
    implied = any(deeds[other].houses > 0 for other in group)
    houses = deeds[square].houses + 1 if square in deeds else int(implied)
    after = deeds | {square: Deed(owner, houses)}
    if houses > (HOTEL if SQUARES[square].rents and not rivals else 0):
        del after[square]
    if rivals or square not in after:
        after |= {s: after[s]._replace(houses=min(0, after[s].houses)) for s in group if s in after}
    return after


def _written(deeds: Mapping[int, Deed], edition: str, owners: Collection[int]) -> str:
    """Some owners' deeds, as `read_holdings` reads them."""
    words = {0: "", HOTEL: " hotel", MORTGAGED: " mortgaged"}
    return "; ".join(
        ", ".join(
            name_of(square, edition) + words.get(deed.houses, f" {deed.houses}")
            for square, deed in sorted(deeds.items())
            if deed.owner == owner
        )
        for owner in owners
    ).rstrip("; ")


def _ignore(note: str) -> None:
    """The notes belong to the answer, which reads the same text."""
