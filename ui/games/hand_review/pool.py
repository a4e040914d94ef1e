"""A player's statistics beside those of everybody else."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from typing import NamedTuple

import altair as alt
import streamlit as st

from engine import poker
from engine.poker import Tendencies
from engine.poker.histories import POSITIONS
from engine.poker.reviewing import Difference, Frequency

from ...display.charts import series_colour, tips
from ...display.figures import method_label
from ...display.formats import amount, literal, percent, quantity
from ...display.specs import Chart, as_table, layered, show
from ...display.tables import Columns, Row, download
from ...inputs.editors import clickable
from ...inputs.links import Link
from ..poker.labels import GAME_NAMES
from .fields import ANY
from .sources import Question
from .statistic_names import GROUPS, NAMES

_MOST_SHOWN = 5
_POOL = "Pool"

_share = partial(percent, places=1)


class Compared(NamedTuple):
    """Some statistics, and what the player is called beside them."""

    tendencies: Tendencies
    who: str  # never a screen name


def summary(link: Link, question: Question) -> Compared:
    """The largest differences, in words and on a chart."""
    index = question.session().index  # That says so if the filters leave no hand.
    found = poker.tendencies(question.hands.review, question.player, question.filters)
    compared = Compared(found, "They" if question.player else "You")
    subject = f"{question.player or 'You'} against the pool{question.generated}"
    st.subheader(literal(subject), anchor=False)
    if flagged := found.differences[:_MOST_SHOWN]:
        st.markdown("\n".join(f"- {_sentence(each, compared.who)}" for each in flagged))
        show(_chart(flagged, compared.who), "The largest differences, with their 95% intervals.")
        more = " Smaller ones are marked below." if len(found.differences) > len(flagged) else ""
        st.caption(
            "These are differences, and need not be mistakes: the pool is not perfect play. Each "
            f"is too large to be luck, allowing for all {len(found.compared)} comparisons. The "
            f"lines are 95% intervals.{more}"
        )
    else:
        st.info(_why_none(question, found))
    method_label(found.method, f"{GAME_NAMES[found.game]} hand")
    games = {each.game for each in index.stakes if each.unit == question.filters.unit}
    if not question.filters.game and len(games) > 1:
        st.caption(
            "Games are never mixed here. You can choose another under **Filters and search**."
        )
    return compared


def _why_none(question: Question, found: Tendencies) -> str:
    if found.compared:
        return (
            f"No difference from the pool is clear in {quantity(found.hands, 'hand')}. Each gap "
            f"below could be luck, allowing for all {quantity(len(found.compared), 'comparison')}."
        )
    if question.filters.hands:
        return (
            "The pool cannot be filtered by starting hand, because its cards are seen only at "
            "showdown. The player's own statistics are below."
        )
    if question.filters.pot == "no_flop":
        return "A kind of pot is compared only after the flop, and these hands saw none."
    return "There is nothing to compare, because the pool had none of the same chances."


def _sentence(difference: Difference, who: str) -> str:
    mine, pool = (_share(side.share or 0) for side in (difference.mine, difference.pool))
    return (
        f"{who} {NAMES[difference.statistic].doing} **{'more' if difference.gap > 0 else 'less'} "
        f"often**: {literal(mine)} against the pool's {literal(pool)}."
    )


def _chart(differences: Sequence[Difference], who: str) -> Chart:
    rows = [
        {
            **{"Statistic": NAMES[each.statistic].label, "Who": name, "share": side.share},
            **dict(zip(("low", "high"), side.interval, strict=True)),
            "Share": _share(side.share or 0),
            "Count": _count(side),
            "Interval": " to ".join(map(_share, side.interval)),
        }
        for each in differences
        for name, side in ((who, each.mine), (_POOL, each.pool))
    ]
    labels, sides = [NAMES[each.statistic].label for each in differences], [who, _POOL]
    title, axis = "Share of the chances", alt.Axis(format="%", tickCount=5)
    base = alt.Chart().encode(
        alt.Y("Statistic:N", title="Statistic", sort=labels, axis=alt.Axis(labelLimit=150)),
        alt.YOffset("Who:N", sort=sides),
        series_colour("Who", sides, sides),
        tooltip=tips("Statistic", "Who", "Share", "Count", "Interval"),
    )
    layers = [
        base.mark_rule(strokeWidth=3).encode(
            alt.X("low:Q", title=title, axis=axis), alt.X2("high:Q")
        ),
        base.mark_circle(size=80, opacity=1).encode(alt.X("share:Q", title=title)),
    ]
    return Chart(as_table(rows), layered(layers, height=110 + 38 * len(differences)))


def _count(frequency: Frequency) -> str:
    return f"{frequency.taken:,} of {frequency.chances:,}"


def detail(link: Link, compared: Compared) -> None:
    """Every statistic by position. A tap on one lists its hands."""

    def open_hands(pick: str) -> None:
        statistic, _, position = pick.partition(" ")
        if statistic in NAMES and position in (ANY, *POSITIONS):
            found = compared.tendencies
            mine = (found.by_position.get(position) or found).mine[statistic]
            link["stat"], link["at"] = statistic, position
            link["did"], link["view"] = "yes" if mine.taken else ANY, "hands"

    st.subheader("Every statistic, by position", anchor=False)
    st.caption("Tap a statistic, or one position in it, to list those hands.")
    sections = (
        f"<h4>{title}</h4>{''.join(_card(code, compared) for code in names)}"
        for title, names in GROUPS.items()
    )
    clickable(link, "statistics", f'<div class="stats">{"".join(sections)}</div>', open_hands)
    columns: Columns = {
        **{"Statistic": str, "Position": str, "Who": str, "Did": amount, "Chances": amount},
        **{"Share": percent, "95% low": percent, "95% high": percent, "Definition": str},
    }
    download("statistics", columns, list(_rows(compared)))


def _card(statistic: str, compared: Compared) -> str:
    """One statistic: its definition, both sides' counts, and those at each position."""
    found, name = compared.tendencies, NAMES[statistic]
    flagged = any(each.statistic == statistic for each in found.differences)

    def pick(position: str, mine: Frequency, body: str, kind: str) -> str:
        tap = f' data-pick="{statistic} {position}"' if mine.chances else ""
        return f'<div class="{kind}"{tap}>{body}</div>'

    mine, pool = found.mine[statistic], found.pool[statistic]
    mark = "<mark>Differs</mark>" if flagged else ""
    totals = "".join(
        f'<span class="{kind}">{who} {_cell(side, 1, _count(side))}</span>'
        for kind, who, side in (("mine", compared.who, mine), ("pool", _POOL, pool))
    )
    heading = f"<strong>{escape(name.label)}{mark}</strong><p>{escape(name.definition)}</p>{totals}"
    seats = ""
    for position, sides in found.by_position.items():
        own, others = (side[statistic] for side in sides)
        if own.chances or others.chances:
            cells = (
                f'<span class="{kind}">{_cell(side, 0, f"of {side.chances:,}")}</span>'
                for kind, side in (("mine", own), ("pool", others))
            )
            seats += pick(position, own, f"<i>{position}</i>{''.join(cells)}", "seat")
    return f'<section>{pick(ANY, mine, heading, "all")}<div class="seats">{seats}</div></section>'


def _cell(frequency: Frequency, places: int, count: str) -> str:
    share = "–" if frequency.share is None else percent(frequency.share, places)
    return f"<b>{escape(share)}</b> <small>{count}</small>"


def _rows(compared: Compared) -> Iterator[Row]:
    found = compared.tendencies
    places = {"All": (found.mine, found.pool), **found.by_position}
    for code, name in NAMES.items():
        for position, sides in places.items():
            for who, side in zip((compared.who, _POOL), sides, strict=True):
                if (each := side[code]).chances:
                    figures = *each, each.share, *each.interval
                    yield name.label, position, who, *figures, name.definition
