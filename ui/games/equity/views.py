"""The views beneath the answer on the equity page."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine.poker import Breakdown

from ...display.figures import method_label
from ...display.formats import percent, sampled_percent
from ...display.specs import show
from ...display.tables import Columns, folded_table, table
from ...inputs import controls
from ...inputs.links import Link
from ...shell.game_page import View
from . import charts, form, method, summary
from .summary import player_names


def _percent(result: Breakdown) -> Callable[[float], str]:
    return partial(sampled_percent, exact=result.equity.method.exact)


def _label(result: Breakdown, part: str) -> None:
    method_label(result.equity.method, "showdown")
    if not result.equity.method.exact:
        st.caption(f"Each {part} rests on only some of the trials; its tooltip gives its error.")


def _omaha_table(result: Breakdown) -> None:
    """Omaha has too many hands for a grid, so each player gets a row."""
    equity = result.equity
    shares = {"Equity": equity.equities, "Win": equity.wins, "Tie": equity.ties}
    if hi_lo := equity.hi_lo:
        shares = {"Equity": equity.equities, "Scoop": hi_lo.scoops, "High": hi_lo.highs}
        shares |= {"Low": hi_lo.lows, "Quartered": hi_lo.quartered}
    sizes = {
        "Hands": [player.range.combos for player in result.players],
        "After blockers": [int(player.live_combos) for player in result.players],
    }
    if all(player.range.hand for player in result.players):
        sizes = {}
    method_label(equity.method, "showdown")
    formats = dict.fromkeys(shares, _percent(result)) | dict.fromkeys(sizes, "{:,}".format)
    rows = zip(range(1, len(result.players) + 1), *shares.values(), *sizes.values(), strict=True)
    table("players", {"Player": str, **formats}, rows)


def _ranges(link: Link, result: Breakdown) -> None:
    if result.variant.omaha:
        _omaha_table(result)
        return
    players = list(zip(player_names(result), result.players, strict=True))
    ranged = [(name, player) for name, player in players if not player.range.hand]
    if not ranged:
        st.info("Every hand is known. Give a player a range, such as `TT+,AQs+`, to see it here.")
        return
    _label(result, "hand")
    with st.grid(2, min_column_width=420, gap="medium"):
        for name, player in ranged:
            with st.container():
                st.subheader(f"{name}: equity by hand, %", anchor=False)
                best, worst = player.classes[0], player.classes[-1]
                show(
                    charts.range_map(player.classes, result.game),
                    f"{name}'s equity by hand, from {percent(worst.equity)} with {worst.name} to "
                    f"{percent(best.equity)} with {best.name}.",
                )
    st.subheader("Equity distribution", anchor=False)
    show(charts.distribution(result), "Each player's equity by combo, from weakest to strongest.")
    columns: Columns = {"Player": str, "Combo": str, "Equity": _percent(result), "Share": percent}
    rows = ((name, c.name, c.equity, c.chance) for name, player in players for c in player.combos)
    folded_table("combos", columns, rows)


def _next_card(link: Link, result: Breakdown) -> None:
    if len(result.board) not in (3, 4):
        st.info(
            "The board is complete, so no card is to come."
            if result.board
            else "Give a flop or a turn to see what each next card does."
        )
        return
    names = player_names(result)
    controls.select(link, "for", "Equity of", dict(enumerate(names, start=1)), width=200)
    result = summary.in_full(link, result)
    place = link["for"] - 1
    name = names[place]
    _label(result, "card")
    ranked = sorted(result.next_cards, key=lambda card: card.equities[place])
    best, worst = ranked[-1], ranked[0]
    show(
        charts.next_card_map(result, place),
        f"{name}'s equity after each next card, from {percent(worst.equities[place])} after "
        f"{worst.card} to {percent(best.equities[place])} after {best.card}.",
    )
    columns: Columns = {"Card": str, **dict.fromkeys(["Chance", *names], _percent(result))}
    rows = ((str(card.card), card.chance, *card.equities) for card in result.next_cards)
    folded_table("next-card", columns, rows)


def _hands_made(link: Link, result: Breakdown) -> None:
    was_counted, result = result.equity.method.exact, summary.in_full(link, result)
    names, made = player_names(result), list(map(charts.made_by, result.players))
    method_label(result.method_of_hands_made, "showdown")
    if was_counted and not result.equity.method.exact:
        st.caption(
            "The equity above is exact. Hands made are slower to count, so they are simulated."
        )
        form.offer_exact_count(link, result)
    show(charts.hands_made(result), "How often each player ends with each category of hand.")
    rows = ((label, *(chances[label] for chances in made)) for label in made[0])
    folded_table("hands-made", {"Hand": str, **dict.fromkeys(names, _percent(result))}, rows)


VIEWS = {
    "ranges": View("Ranges", summary.draw, _ranges, method.worked),
    "next": View("Next card", summary.draw, _next_card, method.worked),
    "made": View("Hands made", summary.draw, _hands_made, method.worked),
}
