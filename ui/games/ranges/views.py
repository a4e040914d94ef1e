"""The answers on the ranges page."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

import streamlit as st

from engine import poker
from engine.poker import Range, RangeProfile, flop_odds
from engine.poker.study import HandClass, Narrowed, narrow, or_better
from engine.wording import listed

from ...display.charts import Bar, bars
from ...display.figures import figures, method_label, share_rows
from ...display.formats import amount, percent, quantity
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ...runtime.jobs import Arguments, answer, quick_answer
from ...shell.game_page import View
from ..equity.linking import link_to_equity
from ..poker import inputs, narrowing
from ..poker.cards import spot_html
from ..poker.exporting import export_tabs
from ..poker.labels import CLASS_NAMES
from ..poker.pickers import cards_in, hand_in
from . import flop_equities, form, method
from .fields import EXPORTS, FILTERS

_LONGEST_SHOWN = 120


def _summary(link: Link, question: Arguments) -> RangeProfile:
    """The range's size, before and after blockers."""
    profile = quick_answer(poker.range_profile, **question)
    form.echo(link, profile)
    if profile.board or profile.dead:
        st.html(spot_html({"Board": profile.board, "Dead": profile.dead}))
    st.html(f'<p class="one-line">{escape(str(profile.range)[:_LONGEST_SHOWN])}</p>')
    possible = f"{percent(profile.live_share)} of hands still possible"
    figures(
        ("Combos", amount(profile.range.combos), f"{percent(profile.share)} of all hands"),
        ("After blockers", amount(profile.live.combos), possible),
        method=profile.method,
        outcome="live combo",
    )
    return profile


def _on_board(link: Link, profile: RangeProfile) -> None:
    if not profile.board:
        st.info("Give a board to see the made hands and draws, or choose **All flops**.")
        return
    _classes("Made hands", profile.made)
    if profile.draws:
        _classes("Draws, which overlap", profile.draws)
    parts = profile.made + profile.draws
    rows = (  # The spaces let a long range wrap.
        (CLASS_NAMES[part.name], part.combos, part.share, str(part.range).replace(",", ", "))
        for part in parts
    )
    folded_table("classes", {"Class": str, "Combos": amount, "Share": percent, "Hands": str}, rows)


def _classes(title: str, parts: Sequence[HandClass]) -> None:
    rows = [
        (
            CLASS_NAMES[part.name],
            part.share,
            f"{amount(part.combos)} · {percent(part.share, 1)}",
            str(part.range).replace(",", ", "),
        )
        for part in parts
    ]
    share_rows(title, "Combos · share", rows)


def _all_flops(link: Link, profile: RangeProfile) -> None:
    odds = answer(flop_odds, hands=link["range"], dead=link["dead"])
    chances = {CLASS_NAMES[name]: p for name, p in (odds.made | odds.draws).items() if p}
    method_label(odds.method, "deal")
    if link["board"].strip():
        st.caption("This view leaves the board aside. Dead cards still count.")
    for title, part in (("Made hand", odds.made), ("Draw", odds.draws)):
        if rows := [Bar(CLASS_NAMES[name], p, percent(p)) for name, p in part.items() if p]:
            show(bars(rows, "Share of flops", title), f"How often each {title.lower()} is flopped.")
    folded_table("flops", {"Class": str, "Chance": percent}, chances.items())


def _filter(link: Link, profile: RangeProfile) -> None:
    streets = _narrowed(link) if profile.board else ()
    narrowing.choices(link, streets, FILTERS)
    if not streets:
        controls.several(link, "keep", "Keep hands that have any of", CLASS_NAMES)
    controls.toggle(link, "better", "This or better: keep every stronger made hand too")
    tiles, kept = [], _kept(profile, streets)
    if streets:
        narrowing.grid(kept)
        share = percent(kept.combos / profile.live.combos)
        tiles.append(("Kept on this board", share, quantity(kept.combos, "combo")))
    if link["keep"]:
        odds = answer(flop_odds, hands=link["range"], dead=link["dead"])
        chance = percent(odds.any_of(_filters(link)[0]))
        tiles.append(("Over all flops", chance, "of the range has a class kept on the flop"))
    if tiles:
        figures(*tiles, method=replace(profile.method, outcomes=None))
    if not streets:
        st.info("Give a board to narrow the range street by street.")
    elif kept.combos:
        _kept_equity(link, kept)
        _hand_over(link, kept, "Open the kept hands in Poker equity")


def _filters(link: Link) -> tuple[tuple[str, ...], ...]:
    widen = or_better if link["better"] else list
    return tuple(tuple(widen(link[name])) for name in FILTERS)


def _narrowed(link: Link) -> tuple[Narrowed, ...]:
    spot = {name: link[name] for name in ("board", "dead")}
    return quick_answer(narrow, hands=link["range"], keep=_filters(link), **spot)


def _kept(profile: RangeProfile, streets: Sequence[Narrowed]) -> Range:
    return streets[-1].kept if len(streets) == len(profile.board) - 2 else profile.keep(())


def _kept_equity(link: Link, kept: Range) -> None:
    controls.text(link, "vs", "Against", "AhKh, or TT+,AQs+", help=inputs.NOTATION)
    if not link["vs"].strip():
        return
    dead = form.dead_besides(link, link["vs"])
    with explained_errors(link, "vs"):
        result = answer(poker.equity, players=(kept, link["vs"]), board=link["board"], dead=dead)
        figures(
            ("Equity of the kept hands", percent(result.equities[0]), "at showdown"),
            method=result.method,
        )


def _export(link: Link, profile: RangeProfile) -> None:
    held = profile.range
    streets = _filters(link)[: max(0, len(profile.board) - 2)]
    kept = ", then ".join(
        listed([CLASS_NAMES[name].lower() for name in names], "or") for names in streets if names
    )
    if kept:
        controls.switch(link, "export", "Hands to export", EXPORTS)
        if link["export"] == "kept":
            held = _kept(profile, _narrowed(link))
            st.caption(f"The filter keeps {quantity(held.combos, 'combo')} with {kept}.")
        else:
            st.caption(f"This is the whole range. Your filter ({kept}) is not applied.")
    elif link["keep"]:
        st.caption("This is the whole range, because the filter needs a board.")
    if held.combos:
        _hand_over(link, held, "Open this range in Poker equity")


def _hand_over(link: Link, held: Range, label: str) -> None:
    rival = link["vs"].strip() or "random"
    link_to_equity(label, held, p2=rival, board=link["board"], dead=form.dead_besides(link, rival))
    if len(own := cards_in(link["dead"])) == 2 and set(own) != set(hand_in(rival)):
        hand = "".join(map(str, own))
        link_to_equity(f"The same, against {hand}", held, "own", p2=hand, board=link["board"])
    export_tabs(held)


VIEWS = {
    "board": View("On this board", _summary, _on_board, method.worked),
    "flops": View("All flops", _summary, _all_flops, method.worked),
    "equities": View("Equity by flop", _summary, flop_equities.draw, method.by_flop, usually="vs"),
    "filter": View("Filter", _summary, _filter, method.worked),
    "export": View("Export", _summary, _export, method.worked),
}
