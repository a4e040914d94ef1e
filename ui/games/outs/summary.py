"""The answer at the top of the outs page."""

from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

import streamlit as st

from engine import poker
from engine.poker import Out, Outs, draw_odds
from engine.poker.study import LOW
from engine.wording import listed

from ...display.figures import Tile, caption_lines, figures, method_label
from ...display.formats import percent, points, quantity
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ...runtime.jobs import Arguments, quick_answer
from ..poker.cards import cards_html, spot_html
from ..poker.labels import OUT_NAMES
from .draw_odds import chosen_groups

_STANDINGS = {"behind": "You are behind", "level": "You are level", "ahead": "You are ahead"}


class Cards(NamedTuple):
    """The outs for the cards, if those can be read. A typed number of outs works without them."""

    outs: Outs | None


def draw(link: Link, question: Arguments) -> Cards:
    """The spot, the count, and the cards by what they make."""
    with explained_errors(link):
        result = quick_answer(poker.outs, **question)
        _show(link, result)
        return Cards(result)
    return Cards(None)


def _show(link: Link, result: Outs) -> None:
    spot = {"You": result.hand, "Board": result.board, "Opponent": result.opponent}
    st.html(spot_html(spot))
    if result.opponent_range:
        caption_lines(result.opponent_range.notes, link.messages.under("vs"))
    alone = result.equity is None
    tiles = _alone(result, chosen_groups(link, result)) if alone else _against(result)
    figures(*tiles)
    groups = _groups(result.outs, result.equity, "")
    if result.equity is not None:
        groups += _groups(result.opponent_outs, 1 - result.equity, "Their ")
        now = result.equity if result.standing == "behind" else 1 - result.equity
        whom = "you" if result.standing == "behind" else "them"
        if result.ties:
            groups += _group(f"Cards that bring {whom} level", result.ties, now, safe="0 rivers")
    if groups:
        st.html(f'<dl class="groups">{groups}</dl>')
    if result.equity is not None:
        st.caption(_key(result) if groups else "No next card is an out for either player.")
    method_label(result.method, "card" if alone else "run-out")


def _alone(result: Outs, counted: Sequence[str]) -> list[Tile]:
    """The outs that the page counts, which are those that it prices."""
    groups, made = result.groups, result.made.name.lower()
    outs = sum(groups[group] for group in counted)
    odds = draw_odds(outs, unseen=result.unseen, to_come=5 - len(result.board))
    note = f"of {odds.unseen} unseen cards"
    if others := [group for group in groups if group not in counted]:
        note = f"and {len(result.outs) - outs} more that {_do(others)}, {note}"
    note += f". Your hand now: {made}."
    if list(counted) == ["pair"]:
        note += " These outs only pair, which often still loses."
    if LOW in counted:
        note += f" {groups[LOW]} of the {outs} make a low, which wins half of the pot."
    elif result.made_low:
        note += f" You already have a low, {result.made_low.name.removesuffix(' low')}."
    turn = f"{percent(odds.next_card.chance)} on the turn" if odds.to_come == 2 else "on the river"
    return [
        ("Outs", str(outs), note),
        ("Chance of hitting by the river", percent(odds.by_river.chance), turn),
    ]


def _do(groups: Sequence[str]) -> str:
    """What some groups of outs do, as in "pair" or "make a flush or two pair"."""
    names = [OUT_NAMES[group].lower() for group in groups]
    hands = [name if name.endswith(("two pair", "kind")) else f"a {name}" for name in names]
    return "pair" if names == ["pair"] else f"make {listed(hands, 'or')}"


def _against(result: Outs) -> list[Tile]:
    assert result.standing
    assert result.equity is not None
    tiles = []
    if result.standing != "ahead":
        tiles.append(_count("Your outs", result.outs, result))
    if result.standing != "behind":
        tiles.append(_count("Their outs", result.opponent_outs, result))
    return [
        *tiles,
        ("Your equity", percent(result.equity), f"{_STANDINGS[result.standing]}: {_why(result)}"),
    ]


def _why(result: Outs) -> str:
    own = result.made.name.lower()
    if result.opponent_range and result.ahead_of is not None:
        combos = quantity(result.opponent_range.combos, "combo")
        return f"your {own} beats {percent(result.ahead_of, 1)} of their {combos} now"
    assert result.opponent_made
    if result.variant.hi_lo:
        return f"counting any lows, with {own} against {result.opponent_made.name.lower()} for high"
    if result.made.name != result.opponent_made.name:
        return f"{own} against {result.opponent_made.name.lower()}"
    return f"{own} each" if result.standing == "level" else f"{own} each, on kickers"


def _count(name: str, outs: Sequence[Out], result: Outs) -> Tile:
    if result.opponent_range:
        return name, str(len(outs)), f"of {result.unseen} unseen, which change who is usually ahead"
    note = f"of {result.unseen} unseen, with the opponent's cards known"
    if outs and len(result.board) == 3:
        clean = sum(not out.redraws for out in outs)
        note = f"{note}. {_how_safe(outs, clean)}"
    return name, str(len(outs)), note


def _how_safe(outs: Sequence[Out], clean: int) -> str:
    """How often the outs that can be overtaken on the river still win."""
    others = sorted(out.equity or 0 for out in outs if out.redraws)
    if not others:
        return "Every one is clean: no river can beat it."
    span = " to ".join(dict.fromkeys(percent(end, 0) for end in (others[0], others[-1])))
    which = f"{clean} cannot lose, and the others" if clean else "The river can beat them, and they"
    return f"{which} go on to win {span} of the time."


def _groups(outs: Sequence[Out], equity: float | None, whose: str) -> str:
    return "".join(
        _group((whose + OUT_NAMES[category]).capitalize(), list(cards), equity)
        for category, cards in groupby(outs, key=lambda out: out.makes)
    )


def _group(title: str, outs: Sequence[Out], equity: float | None, safe: str = "clean") -> str:
    cards = cards_html(out.card for out in outs)
    if equity is not None and (outs[0].redraws is not None or len({o.equity for o in outs}) > 1):
        cards = "".join(_with_future(out, equity, safe) for out in outs)
    elif equity is not None and outs[0].equity is not None:
        title += f", equity {percent(outs[0].equity, 0)} ({points(outs[0].equity - equity, 0)})"
    return f"<div><dt>{escape(title)}: {len(outs)}</dt><dd>{cards}</dd></div>"


def _with_future(out: Out, now: float, safe: str) -> str:
    assert out.equity is not None
    rivers = quantity(out.redraws, "river") if out.redraws else safe
    lines = (f"<b>{escape(percent(out.equity, 0))}</b>", points(out.equity - now, 0), rivers)
    caption = "<br>".join(lines[:2] if out.redraws is None else lines)
    return f"<figure>{cards_html([out.card])}<figcaption>{caption}</figcaption></figure>"


def _key(result: Outs) -> str:
    if result.opponent_range:
        return (
            "Under each card are its player's equity once it comes, and the change in "
            "percentage points."
        )
    if len(result.board) == 4:
        return "The figure in brackets is the change in equity, in percentage points."
    return (
        "Under each card are its player's equity once it comes, the change in percentage points, "
        f"and how many of the {result.unseen - 1} rivers then put the other player ahead."
    )
