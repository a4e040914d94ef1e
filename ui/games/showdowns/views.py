"""The estimate, and each stage of the bucket method, on the grid."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

import streamlit as st

from engine import Method
from engine.poker import EstimatedRange, Range, Sample
from engine.poker.basics import CLASSES, COMBOS
from engine.poker.estimates import INTERVAL
from engine.poker.ranges import read_range

from ...display.figures import figures, method_label
from ...display.formats import amount, literal, percent, quantity
from ...display.heat_maps import Gradient
from ...display.palette import SEQUENTIAL
from ...display.specs import show
from ...display.tables import Columns, InUnit, Row, folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...shell.game_page import View
from ..equity.linking import link_to_equity
from ..poker.grid import class_map
from . import method
from .evidence import STAT_NAMES, Evidence

_FEW_CHANCES = 100
_COUNTS = ("counts", "unbiased", "adjusted")
_BUCKETS = {"five": "five-bucket", "two": "two-bucket"}
_STAGES = {
    "counts": "1. Count the hands shown",
    "unbiased": "2. Allow for the number of combos",
    "adjusted": "3. Average with the neighbours",
    "five": "4. Fill a weighted range",
    "two": "5. Or fill a plain range",
}
_CAPTIONS = {
    "estimate": "Each cell is the percentage of the time that the hand is played this way.",
    "spread": f"Each cell is how uncertain its estimate is: the width of its {INTERVAL:.0%} "
    "interval, in percentage points.",
    "counts": "Each cell is the number of times that the hand was shown.",
    "unbiased": "Suited hands count three times and pairs twice, since they have only 4 and 6 "
    "combos against the 12 of an offsuit hand.",
    "adjusted": "Each of those counts is averaged with its neighbours on the grid.",
    "five": "From the highest average down, hands are played 100%, 75%, 50% and then 25% of the "
    "time, until the range is as wide as the statistic.",
    "two": "From the highest average down, hands are always played, until the range is as wide "
    "as the statistic.",
}


def _detail(link: Link, evidence: Evidence) -> None:
    view = link["view"]
    with st.container():
        if view in _STAGES:
            st.write(
                "This is a simpler method that you could follow by hand, in five steps. On real "
                "players its errors are about twice those of the estimate."
            )
            change = partial(link.__setitem__, "view")
            controls.select(link, "step", "Step", _STAGES, value=view, on_edit=change)
    estimate = evidence.estimate(_BUCKETS.get(view, "bayes"))
    with st.container():
        if view == "estimate" and evidence.sample and evidence.sample.complete:
            _true_frequencies(evidence.sample, evidence.estimate("bayes"))
    counted = Method(kind="exact", algorithm="hands", outcomes=estimate.method.sample)
    method_label(counted if view in _COUNTS else estimate.method, "shown hand")
    with st.container():
        for note in () if view in _COUNTS else estimate.notes:
            st.warning(literal(note))
    st.caption(_CAPTIONS[view])
    _stage(view, estimate)
    held = _rounded(estimate.weights)
    if held.combos:
        which = "this range" if view in _BUCKETS else "the estimate"
        link_to_equity(f"Open {which} in Poker equity", held)
        st.caption(f"{percent(held.combos / COMBOS, 1)} of hands, with weights to the nearest 1%.")
    _table(evidence)


def _rounded(weights: Mapping[str, float]) -> Range:
    """To whole percentages, which keeps the range's text short and loses nothing that is known."""
    return read_range("").with_weights({name: round(w, 2) for name, w in weights.items()})


def _summary(link: Link, evidence: Evidence | None) -> Evidence | None:
    """The statistic, and how many hands the estimate rests on."""
    if not evidence:
        st.info("There is no estimate yet. Add hands or counts to get one.")
        return None
    sample, shown = evidence.sample, sum(evidence.counts.values())
    name = STAT_NAMES[evidence.stat]
    if evidence.player:
        name += f" of {evidence.player}"
    if link["source"] == "example":
        name += " (generated)"
    basis = f"{sample.taken:,} of {quantity(sample.chances, 'chance')}" if sample else "as typed"
    among = f"of those {sample.taken:,}" if sample else f"in {len(evidence.counts)} of 169 classes"
    figures((name, percent(evidence.share, 1), basis), ("Hands shown", f"{shown:,}", among))
    if sample and sample.chances < _FEW_CHANCES:
        st.warning(
            "With so few chances the statistic itself is uncertain, and so is the range's width."
        )
    return evidence


def _whole_percent(share: float) -> str:
    return f"{100 * share:.0f}"


def _grid(
    title: str,
    values: Mapping[str, float],
    text: Callable[[float], str],
    tooltips: Callable[[str], dict[str, str]],
    top: float,
) -> None:
    cells = {
        name: {"value": values.get(name), "text": text(values.get(name, 0))} | tooltips(name)
        for name in CLASSES
    }
    legend = Gradient(title, ".0%" if text is _whole_percent else ",.3~r", (0, top))
    highest = ", ".join(sorted(values, key=values.__getitem__, reverse=True)[:5])
    show(class_map(cells, legend, SEQUENTIAL), f"{title} by hand. Highest: {highest}.")


def _stage(view: str, estimate: EstimatedRange) -> None:
    weights, intervals = estimate.weights, estimate.intervals or {}

    def tooltips(name: str) -> dict[str, str]:
        figures = {"Shown": amount(estimate.counts[name])}
        if view in ("unbiased", "adjusted", *_BUCKETS):
            figures["Per 12 combos"] = amount(estimate.unbiased[name])
            return figures | {"Averaged": amount(estimate.adjusted[name])}
        likely = " to ".join(percent(end, 0) for end in intervals[name])
        return figures | {"Weight": percent(weights[name], 0), "Likely range": likely}

    if view in _COUNTS:
        counts: dict[str, float] = getattr(estimate, view)
        top = max(counts.values()) or 1

        def text(count: float) -> str:
            return f"{count:.1f}" if view == "adjusted" and count < 10 else f"{count:.0f}"

        _grid("Count", {name: n for name, n in counts.items() if n}, text, tooltips, top)
    elif view == "spread":
        widths = {name: high - low for name, (low, high) in intervals.items()}
        _grid("Width of the interval", widths, _whole_percent, tooltips, 1)
    else:
        _grid("Weight", weights, _whole_percent, tooltips, 1)


def _true_frequencies(sample: Sample, estimate: EstimatedRange) -> None:
    st.subheader("True frequencies", anchor=False)
    st.caption(
        "Their cards are known even when they fold: each cell is the percentage of the "
        "time that they played it this way. Faded hands were never dealt, so the link below uses "
        "their estimate."
    )
    method_label(
        Method(kind="exact", algorithm="hands", outcomes=sum(sample.known.values())), "hand"
    )

    def tooltips(name: str) -> dict[str, str]:
        return {"Played this way": f"{sample.shown.get(name, 0)} of {sample.known.get(name, 0)}"}

    _grid("Frequency", sample.frequencies, _whole_percent, tooltips, 1)
    if (held := _rounded(estimate.weights | sample.frequencies)).combos:
        link_to_equity("Open these frequencies in Poker equity", held, key="true")
    st.subheader("The estimate, which sees only the hands that they played", anchor=False)


def _table(evidence: Evidence) -> None:
    dealt = {"Dealt": evidence.sample.known} if evidence.sample and evidence.sample.complete else {}

    def rows() -> Iterator[Row]:
        bayes, five, two = map(evidence.estimate, ("bayes", *_BUCKETS.values()))
        assert bayes.intervals
        for name in CLASSES:
            counts = int(bayes.counts[name]), int(bayes.unbiased[name]), bayes.adjusted[name]
            shares = (
                bayes.weights[name],
                *bayes.intervals[name],
                five.weights[name],
                two.weights[name],
            )
            yield name, *counts, *shares, *(known.get(name, 0) for known in dealt.values())

    columns: Columns = {
        "Hand": str,
        "Times shown": amount,
        "Per 12 combos": InUnit(amount, "times shown"),
        "Averaged": InUnit(amount, "times shown per 12 combos"),
        **dict.fromkeys(("Estimate", "Low", "High", "Weighted range", "Plain range"), percent),
        **dict.fromkeys(dealt, str),
    }
    folded_table("estimate", columns, rows())


VIEWS = {
    "estimate": View("Estimate", _summary, _detail, method.worked),
    "spread": View("Uncertainty", _summary, _detail, method.worked),
    "counts": View("The bucket method", _summary, _detail, method.worked),
} | {
    code: View(_STAGES[code], _summary, _detail, method.worked, part_of="counts")
    for code in list(_STAGES)[1:]
}
