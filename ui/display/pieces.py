"""One card, die or tile, as HTML. `assets/pieces.css` draws them."""

from html import escape

SUIT_SYMBOLS = "♣♦♥♠"
_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")

_CORNERS = ["1 / 1", "3 / 3", "1 / 3", "3 / 1"]
PIPS = [
    *(["2 / 2"], _CORNERS[2:], [*_CORNERS[2:], "2 / 2"]),
    *(_CORNERS, [*_CORNERS, "2 / 2"], [*_CORNERS, "2 / 1", "2 / 3"]),
]
"""For each face, the cells of its pips in a grid of three by three."""


def playing_card(written: str) -> str:
    """A card such as `Ah`, from a four-colour deck."""
    rank, suit = escape(written[0]), "cdhs".index(written[1])
    return (
        f'<span class="card {_SUIT_NAMES[suit]}" role="img" '
        f'aria-label="{rank} of {_SUIT_NAMES[suit]}">{rank}<i>{SUIT_SYMBOLS[suit]}\ufe0e</i></span>'
    )


def rank_card(rank: str) -> str:
    """A card whose suit does not matter."""
    return f'<span class="card spades">{escape(rank)}</span>'


def die(face: int, *, faded: bool = False) -> str:
    """A die, with its pips."""
    pips = "".join(f'<i style="grid-area:{cell}"></i>' for cell in PIPS[face - 1])
    return f'<span class="die{" loose" if faded else ""}">{pips}</span>'


def tile(letter: str, number: object, *, faded: bool = False) -> str:
    """A letter tile, with a small number in its corner."""
    kind = "tile loose" if faded else "tile"
    return f'<span class="{kind}">{escape(letter)}<small>{escape(str(number))}</small></span>'
