"""Win rates by seat, and the model game behind them."""

import streamlit as st

from engine.poker import SeatResults, seat_results
from engine.poker.table_stats import Rate

from ...display.charts import Bar, bars
from ...display.figures import figures, method_label
from ...display.formats import signed
from ...display.specs import show
from ...display.tables import InUnit, folded_table, table
from ...inputs.links import Link

_PARTS = {"blinds": "Blinds", "ranges": "Range selection", "postflop": "Postflop play"}


def summary(link: Link, players: int) -> SeatResults:
    """The best seat and the worst."""
    results = seat_results(players)
    ranked = sorted(results.seats, key=lambda seat: seat.total.mean)
    tiles = []
    for word, seat in (("Best", ranked[-1]), ("Worst", ranked[0])):
        error = f"± {seat.total.standard_error:.2f} big blinds per 100 hands"
        tiles.append((f"{word} seat: {seat.name}", signed(seat.total.mean), error))
    figures(*tiles)
    method_label(results.method, error=f"{results.method.standard_error:.2f} bb/100")
    return results


def _bar(seat: str, rate: Rate, part: str = "") -> Bar:
    return Bar(seat, rate.mean, signed(rate.mean), part)


def detail(link: Link, results: SeatResults) -> None:
    """Each seat's win rate, and its three parts."""
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader("Win rate", anchor=False)
        totals = [_bar(seat.name, seat.total) for seat in results.seats]
        show(bars(totals, "bb/100", "Seat", "d"), "Each seat's win rate.")
        parts = _PARTS | {"total": "Total"}
        rates = {seat.name: [getattr(seat, part) for part in parts] for seat in results.seats}
        means = ((name, *(rate.mean for rate in own)) for name, own in rates.items())
        formats = dict.fromkeys(parts.values(), InUnit(signed, "bb/100"))
        table(f"seats-{len(rates)}", {"Seat": str, **formats}, means)
        errors = ((name, *(rate.standard_error for rate in own)) for name, own in rates.items())
        formats = dict.fromkeys(parts.values(), InUnit("±{:.2f}".format, "standard error, bb/100"))
        folded_table("seat-errors", {"Seat": str, **formats}, errors, "Standard errors")
    with right:
        st.subheader("Where it comes from", anchor=False)
        rows = [
            _bar(seat.name, getattr(seat, part), label)
            for seat in results.seats
            for part, label in _PARTS.items()
        ]
        show(bars(rows, "bb/100", "Seat", "d"), "Each seat's win rate, split into three parts.")
