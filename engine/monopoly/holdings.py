"""Who owns what, from text such as `orange 3, Boardwalk; railroads`."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from ..errors import InputError, blaming, bounded_text
from ..wording import listed, quote
from .board import GROUPS, HOTEL, HOTELS, HOUSES, SQUARES, name_of
from .notation import MORTGAGED, Claim, read_claims

MAX_HOLDINGS_TEXT = 2000


class Deed(NamedTuple):
    """Who has a square, from 0, and its houses, HOTEL or MORTGAGED."""

    owner: int
    houses: int


class Bank(NamedTuple):
    """The buildings that are not on the board."""

    houses: int
    hotels: int


def bank_beside(levels: Iterable[int]) -> Bank:
    """What the bank has left when the streets are built to these levels."""
    built = [level for level in levels if level > 0]
    return Bank(HOUSES - sum(n for n in built if n < HOTEL), HOTELS - built.count(HOTEL))


def read_holdings(text: str, edition: str, note: Callable[[str], None]) -> dict[int, Deed]:
    """Deeds by square. Commas separate properties, and semicolons or new lines opponents."""
    with blaming("holdings"):
        deeds = with_whole_sets(listed_deeds(text, edition, note), edition, note)
        bank = bank_beside(deed.houses for deed in deeds.values())
        for name, left, most in (("houses", bank.houses, HOUSES), ("hotels", bank.hotels, HOTELS)):
            if left < 0:
                raise InputError(
                    f"That puts {most - left} {name} on the board, and the game has only {most}. "
                    "A number after a set is for each of its streets."
                )
    for group, squares in GROUPS.items():
        built = [deeds[square].houses for square in squares if square in deeds]
        if built and max(built) > 0 and (max(built) - min(built) > 1 or MORTGAGED in built):
            name = group.replace("_", " ")
            note(f"The {name} set is built unevenly or mortgaged, against the rules.")
    return deeds


def listed_deeds(text: str, edition: str, note: Callable[[str], None]) -> dict[int, Deed]:
    """The deeds that the text itself lists, without those that its houses imply."""
    lists = re.split("[;\n]", bounded_text(text, "Holdings", limit=MAX_HOLDINGS_TEXT))
    claims = list(map(read_claims, lists))
    deeds: dict[int, Deed] = {}
    for owner, own in enumerate(claims):
        for square, houses in named_levels(own, edition).items():
            _give(deeds, square, Deed(owner, houses), edition)
    for owner, own in enumerate(claims):  # Such as "2 railroads" take what the named ones leave.
        for claim in (claim for claim in own if claim.any_of is not None):
            free = [square for square in claim.squares if square not in deeds]
            if not 0 < (claim.any_of or 0) <= len(free):
                raise InputError(
                    f"{quote(claim.text)} cannot be owned: the board has {len(claim.squares)} in "
                    f"all, and the rest of the lists leave {len(free)}."
                )
            chosen = some_of(claim, free, edition, note)
            deeds |= dict.fromkeys(chosen, Deed(owner, claim.houses or 0))
    return deeds


def named_levels(claims: Sequence[Claim], edition: str) -> dict[int, int]:
    """The houses on each square that a list names, whatever its order.

    What is said of a street comes before what is said of its set.
    """
    named, levels = [claim for claim in claims if claim.any_of is None], {}
    for square in sorted({square for claim in named for square in claim.squares}):
        group = GROUPS[SQUARES[square].group]
        said = [claim for claim in named if claim.houses is not None and claim.squares[0] in group]
        first, *others = (
            [claim for claim in said if claim.squares == (square,)]
            or [claim for claim in said if claim.squares == group]
            or [claim for claim in said if claim.each]
            or [Claim("", (square,), 0)]
        )
        if other := next((claim for claim in others if claim.houses != first.houses), None):
            raise InputError(
                f"{quote(first.text)} and {quote(other.text)} disagree about "
                f"{name_of(square, edition)}. Keep one of them."
            )
        levels[square] = first.houses or 0
    return levels


def some_of(
    claim: Claim, among: Sequence[int], edition: str, note: Callable[[str], None]
) -> Sequence[int]:
    """The squares for an item such as "2 railroads", with a note if they could have been others."""
    chosen = among[: claim.any_of]
    if len(chosen) < len(among):
        names = listed([name_of(square, edition) for square in chosen])
        note(f"{quote(claim.text)} is taken as {names}. Name them if they are others.")
    return chosen


def with_whole_sets(
    deeds: Mapping[int, Deed], edition: str, note: Callable[[str], None]
) -> dict[int, Deed]:
    """The deeds, with the rest of each set that has a building."""
    whole = dict(deeds)
    for square, (owner, houses) in deeds.items():
        for other in GROUPS[SQUARES[square].group] if houses > 0 else ():
            if other not in whole:
                note(f"Houses need the whole set, so {name_of(other, edition)} is owned too.")
            _give(whole, other, Deed(owner, whole.get(other, Deed(0, 0)).houses), edition)
    return whole


def _give(deeds: dict[int, Deed], square: int, deed: Deed, edition: str) -> None:
    if deeds.get(square, deed).owner != deed.owner:
        raise InputError(f"{name_of(square, edition)} would belong to two players. Give it to one.")
    deeds[square] = deed
