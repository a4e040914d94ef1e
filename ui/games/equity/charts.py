"""The charts of the equity page."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

import altair as alt

from engine.poker import Breakdown, HandEquity, NextCard, PlayerBreakdown
from engine.poker.basics import CLASSES, GAMES, RANKS

from ...display.charts import Bar, bars, series_colour, tips
from ...display.formats import error_points, percent, points, sampled_percent
from ...display.heat_maps import Gradient, Side, heat_map
from ...display.pieces import SUIT_SYMBOLS
from ...display.specs import Chart, as_table, layered
from ..poker.grid import HIGH_FIRST, class_map
from ..poker.labels import CATEGORY_NAMES
from .summary import player_names

_SUITS = [symbol + "\ufe0e" for symbol in SUIT_SYMBOLS]
_SMALLEST_SWING = 0.02


def _cell(equity: float, figure: HandEquity | NextCard) -> str:
    return sampled_percent(equity, exact=not figure.standard_error, places=0).removesuffix("%")


def _with_error(equity: float, figure: HandEquity | NextCard) -> str:
    error = f" ± up to {error_points(figure.standard_error)}" if figure.standard_error else ""
    return sampled_percent(equity, exact=not figure.standard_error) + error


def range_map(classes: Sequence[HandEquity], game: str) -> Chart:
    """Each class's equity on the grid."""
    held = dict.fromkeys(CLASSES) | {hand.name: hand for hand in classes}
    cells = {
        name: {
            "value": hand and hand.equity,
            "text": hand and _cell(hand.equity, hand),
            "Equity": _with_error(hand.equity, hand) if hand else "Not held",
            "Share of range": percent(hand.chance if hand else 0),
        }
        for name, hand in held.items()
    }
    return class_map(cells, Gradient("Equity", ".0%", (0, 0.5, 1)), ranks=GAMES[game].ranks)


def distribution(result: Breakdown) -> Chart:
    """Each player's combos from weakest to strongest, as wide as they are likely."""
    names, steps = player_names(result), []
    for name, player in zip(names, result.players, strict=True):
        combos = player.combos[::-1]
        starts = accumulate((hand.chance for hand in combos), initial=0.0)
        steps += [
            {
                "Player": name,
                "start": start,
                "value": hand.equity,
                "Hand": hand.name,
                "Equity": _with_error(hand.equity, hand),
            }
            for start, hand in zip(starts, (*combos, combos[-1]), strict=True)
        ]
    axis, scale = alt.Axis(format=".0%", tickCount=5), alt.Scale(domain=[0, 1], clamp=True)
    base = alt.Chart().encode(
        alt.X("start:Q", title="Share of range, weakest first", axis=axis, scale=scale),
        alt.Y("value:Q", title="Equity", axis=axis, scale=scale),
        series_colour("Player", names, names),
    )
    targets = base.mark_circle(size=160, opacity=0).encode(
        series_colour("Player", names, names).legend(None),
        tooltip=tips("Player", "Hand", "Equity"),
    )
    line = base.mark_line(interpolate="step-after", strokeWidth=2.5)
    apart = alt.Resolve(legend=alt.LegendResolveMap(color="independent"))
    return Chart(as_table(steps), layered([line, targets], height=340, resolve=apart))


def next_card_map(result: Breakdown, place: int) -> Chart:
    """One player's equity after each card, coloured by how far it moves."""
    now = result.equity.equities[place]
    coming = {card.card: card for card in result.next_cards}
    variant, cells = result.variant, []
    for card in variant.deck:
        after = coming.get(card)
        equity = after.equities[place] if after else now
        cells.append(
            {
                "row": _SUITS[card.suit],
                "column": RANKS[card.rank],
                "Card": RANKS[card.rank] + _SUITS[card.suit],
                "value": after and 100 * (equity - now),
                "text": after and _cell(equity, after),
                "Equity": _with_error(equity, after) if after else "Cannot come",
                "Change in points": points(equity - now),
            }
        )
    swing = 100 * max(_SMALLEST_SWING, *(abs(c.equities[place] - now) for c in coming.values()))
    return heat_map(
        cells,
        columns=Side("Rank", tuple(HIGH_FIRST[: len(variant.ranks)])),
        rows=Side("Suit", tuple(_SUITS[::-1])),
        row_label_size=16,
        legend=Gradient("Change in equity, in percentage points", ".0f", (-swing, 0, swing)),
        lines=("Card", "text"),
        height=290,
    )


def made_by(player: PlayerBreakdown) -> dict[str, float]:
    """The chance of ending with each category, and in hi/lo with a low as well."""
    chances = {CATEGORY_NAMES[category]: p for category, p in player.categories.items()}
    return chances if player.makes_low is None else chances | {"A low as well": player.makes_low}


def hands_made(result: Breakdown) -> Chart:
    """How often each player ends with each category."""
    names = player_names(result)
    shown = partial(sampled_percent, exact=result.equity.method.exact)
    rows = [
        Bar(label, chance, shown(chance), name)
        for name, player in zip(names, result.players, strict=True)
        for label, chance in made_by(player).items()
    ]
    return bars(rows, "Chance by the river", "Best hand")
