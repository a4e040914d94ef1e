"""The board as a heat map whose squares can be tapped."""

import re
from collections.abc import Mapping, Sequence
from html import escape

from engine.monopoly import HOTEL, IN_JAIL, ME, MORTGAGED, SQUARES, Deed, name_of

from ...display.formats import percent
from ...display.palette import SEQUENTIAL
from .labels import GROUP_COLOURS

_SHORT = {
    "Community Chest": "Chest",
    "In Jail": "Jail",
    "Electric Company": "Electric Co.",
    "Pennsylvania Railroad": "Penn. RR",
    "North Carolina Avenue": "N. Carolina",
    "Marvin Gardens": "Marvin Gdns",
    "Park Place": "Park Place",
    "The Angel Islington": "The Angel",
    "Northumberland Avenue": "Northumb. Ave",
    "Old Kent Road": "Old Kent Rd",
    "Bow Street": "Bow Street",
    "Vine Street": "Vine Street",
    "Fleet Street": "Fleet Street",
    "Bond Street": "Bond Street",
}
_ENDING = re.compile(r"( Avenue| Place| Road| Street| Square| Station)+$")
_MARKS = {0: "", HOTEL: " H", MORTGAGED: " M"}


def badges_for(deeds: Mapping[int, Deed]) -> dict[int, str]:
    """Each square's owner, and what stands on it."""
    return {
        square: ("Me" if owner == ME else f"#{owner}") + _MARKS.get(houses, f" ⌂{houses}")
        for square, (owner, houses) in deeds.items()
    }


def board_html(
    chances: Sequence[float],
    edition: str,
    marked: int | None,
    middle: str,
    badges: Mapping[int, str] | None = None,
) -> str:
    """Squares shaded by their chances, around some markup. A badge goes beside a figure."""
    shades = sorted(chances[:IN_JAIL])
    low, high = shades[len(shades) // 8], shades[-1]  # The few rarest would flatten the rest.
    cells = []
    for square, chance in enumerate(chances):
        name = name_of(square, edition)
        share = min(1.0, max(0.0, (chance - low) / (high - low or 1)))
        short = _SHORT.get(name) or _ENDING.sub("", name).replace("Railroad", "RR")
        upright = "upright" if square % 10 and square // 10 in (0, 2) else ""
        badge = (badges or {}).get(square, "")
        style = (
            f"grid-area:{_cell(square)};"
            f"--group:{GROUP_COLOURS.get(SQUARES[square].group, 'transparent')};"
            f"background:color-mix(in srgb,{SEQUENTIAL[1]} {share:.0%},{SEQUENTIAL[0]})"
        )
        cells.append(
            f'<div data-pick="{square}" class="{upright} {"here" if square == marked else ""}" '
            f'style="{style}" '
            f'title="{escape(name)}" aria-label="{escape(f"{name}, {percent(chance)}")}">'
            f"{escape(short)}<span><b>{100 * chance:.{1 + (high < 0.0995)}f}</b> "
            f"{badge}</span></div>"
        )
    return (
        f'<div class="monopoly" role="group" aria-label="Board">{"".join(cells)}<div '
        f'class="middle">{middle}</div></div>'
    )


def _cell(square: int) -> str:
    if square == IN_JAIL:
        return "10 / 2"
    side, step = divmod(square, 10)
    row, column = [(11, 11 - step), (11 - step, 1), (1, 1 + step), (1 + step, 11)][side]
    return f"{row} / {column}"
