"""Magic lists, as any client exports them."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ...wording import quote
from ..game import Game
from ..lists.lines import Line, Listing
from ..lists.plain import PRINTING, PlainList, identified, known_lines
from .cards import find
from .deck import COMMANDER_DECK, MagicDeck

_MOST_IN_A_SIDEBOARD, _SMALLEST_DECK, _USUAL_DECK = 15, 40, 60


def read(game: Game, listing: Listing) -> MagicDeck:
    """The deck in a Magic list."""
    plain = PlainList(listing)
    placed = list(plain.placed(find, _unmarked_parts(plain.lines, plain.notes)))
    commanders = tuple(card for where, card in placed if where == "commander")
    return MagicDeck(game, *plain.gathered(placed), commanders=commanders)


def resembles(listing: Listing) -> bool:
    """Whether a list has Magic's printings or, if it is short, a land or a sideboard."""
    texts = [line.rest for line in listing.counted]
    if any(map(PRINTING.search, texts)) and known_lines(find, listing):
        return True
    # One name can be chance: Research is short for a Supporter, and is half of a Magic card.
    found = (listing.matched(identified, find, text) for text in texts)
    return listing.is_short and (
        any(card.is_land for card in found)
        or any(line.section in ("sideboard", "commander") for line in listing.lines)
    )


def _unmarked_parts(lines: Sequence[Line], notes: list[str]) -> dict[int, str]:
    """Where each part starts, in a list that has blank lines in place of headers."""
    starts = [0, *(place for place, line in enumerate(lines) if not line.text)]
    runs = {a: lines[a:b] for a, b in pairwise([*starts, len(lines)])}
    sizes = {a: n for a, run in runs.items() if (n := sum(line.count or 0 for line in run))}
    totals = list(accumulate(sizes.values()))
    if _USUAL_DECK in totals[1:-1] and totals[-1] <= _USUAL_DECK + _MOST_IN_A_SIDEBOARD:
        # The first parts make up a deck, as when its lands are set apart from its spells.
        after_it = list(sizes.items())[totals.index(_USUAL_DECK) + 1 :]
        sizes = {min(sizes): _USUAL_DECK, **dict(after_it)}
    if len(sizes) < 2:
        return {}
    main = max(sizes, key=sizes.__getitem__)
    others = {start: size for start, size in sizes.items() if start != main}
    # A deck with its lands set apart is not a deck and a sideboard, so the deck has to be whole.
    whole = sizes[main] == _SMALLEST_DECK or sizes[main] >= _USUAL_DECK
    adds_up = sum(sizes.values()) == _USUAL_DECK or (
        sum(sizes.values()) == COMMANDER_DECK and sizes[main] < COMMANDER_DECK - 2
    )
    marked = any(line.section for start in others for line in runs[start])
    too_much = len(others) > 2 or max(others.values()) > _MOST_IN_A_SIDEBOARD
    if not whole or adds_up or marked or too_much:
        return {}
    parts = {main: "main"}
    for start, size in others.items():
        leads = sizes[main] + size == COMMANDER_DECK and size <= 2
        if leads and "commander" not in parts.values():
            parts[start] = "commander"
        else:
            parts[start] = "maybeboard" if "sideboard" in parts.values() else "sideboard"
        first = next(line for line in runs[start] if line.count)
        notes.append(
            f"The part that starts with {quote(first.text)} is taken as the {parts[start]}."
        )
    return parts
