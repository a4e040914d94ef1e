"""The strategy chart: the basic one, and one that the visitor edits."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import TypeAlias

import streamlit as st

from engine import blackjack
from engine.blackjack import ACTIONS, CODES, COLUMNS, ROWS, Cell, Rules, Solution
from engine.wording import listed, quote

from ...display.figures import figures
from ...display.formats import literal, one_in, percent, signed
from ...display.tables import SHARE, Columns, InUnit, Row, folded_table
from ...inputs import controls
from ...inputs.editors import clickable
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from .fields import CELLS, STYLES
from .hand import action_table
from .overall import per_cent
from .solving import chart_value, solved

Codes: TypeAlias = dict[tuple[str, str], str]

_WORDS = {
    code: ", else ".join(ACTIONS[action] for action in actions) for code, actions in CODES.items()
}
_COLOURS = {"H": "#f1eee6", "S": "#f3c178", "D": "#8cc2ee", "P": "#8fd9bd", "R": "#e3b0cd"}
_SPLITS = ("P", "Rp")
_MOST_NAMED = 5
_KEYS = {cell: key for key, cell in CELLS.items()}


def best(link: Link, solution: Solution) -> None:
    """The chart, with the chosen cell's values."""
    cells, chosen = quick_answer(_cells, rules=solution.rules), CELLS[link["cell"]]
    codes = {key: cell.code for key, cell in cells.items()}
    opened = cells.get(chosen)
    note = ""
    if opened:
        worths = " · ".join(
            f"{action} {signed(value, 4)}" for action, value in opened.values.items()
        )
        note = (
            f"<b>{_title(chosen)}</b>: the best play is {opened.margin:.4f} bets ahead<br>{worths}"
        )
    left, right = st.columns(2, gap="large")
    with left:
        clickable(link, "chart", _grid(codes, [chosen], note), partial(link.__setitem__, "cell"))
    with right:
        _legend(set(codes.values()), "Tap a cell for the EV of each action, in bets.")
        if opened:
            st.subheader(_title(chosen), anchor=False)
            action_table("cell", opened.values)
        _tables(solution, codes)


def _cells(rules: Rules) -> dict[tuple[str, str], Cell]:
    return blackjack.strategy_chart(solved(rules))


def _tables(solution: Solution, codes: Codes) -> None:
    rows = ((row, *(codes.get((row, up), "") for up in COLUMNS)) for row in ROWS)
    folded_table("chart", dict.fromkeys(("Hand", *COLUMNS), str), rows, "The chart as a table")
    columns: Columns = {
        **dict.fromkeys(("Hand", "Up card", "The chart says", "Better play"), str),
        "Gain, in bets": "{:.4f}".format,
        "Comes up": InUnit(lambda chance: one_in(chance) or percent(chance), SHARE),
    }
    label = "Hands whose best play depends on their exact cards"
    folded_table("departures", columns, _departures(solution), label)


def _departures(solution: Solution) -> Iterator[Row]:
    for hand in blackjack.departures(solution):
        yield " ".join(hand.cards), hand.up, hand.chart, hand.best, hand.gain, hand.chance


def edited(link: Link, solution: Solution) -> None:
    """A chart to paint on, and what it costs."""
    basic = {key: cell.code for key, cell in quick_answer(_cells, rules=solution.rules).items()}
    with controls.row(link, "style"):
        controls.select(link, "style", "Start from", STYLES)
        st.button("Undo my edits", on_click=link.__setitem__, args=("edits", ""))
    start = {key: _styled(link["style"], key, basic, solution.rules.h17) for key in CELLS.values()}
    edits, unread = _edits(link["edits"])
    if unread:
        skipped = listed([quote(word) for word in unread[:_MOST_NAMED]])
        st.warning(
            literal(
                f"These edits were left out: {skipped}. Write one like h16v10:S. Only pairs can "
                "split."
            )
        )
    codes = {key: code for key, code in (start | edits).items() if code}
    value = chart_value(solution.rules, codes)
    cost = round(chart_value(solution.rules, {}) - value, 12)
    exact = per_cent(value - solution.expected_value)
    note = f"Compared with the best play for your exact cards, it is {exact}."
    figures(
        ("Your EV with this chart", per_cent(value), "of your bet"),
        ("Compared with basic strategy", per_cent(-cost), note),
    )
    if not solution.rules.late_surrender and any(code[0] == "R" for code in codes.values()):
        st.info("This table has no surrender, so an R cell plays its second letter.")
    left, right = st.columns(2, gap="large")
    with left, st.container(key="brush"):
        controls.switch(
            link,
            "paint",
            "Choose a play, and then tap cells to give it to them",
            dict(zip(CODES, CODES, strict=True)),
        )

    def paint(key: str) -> None:
        cell, code, edits = CELLS[key], link["paint"], _edits(link["edits"])[0]
        if _fits(code, cell) and edits.pop(cell, None) != code and code != start[cell]:
            edits[cell] = code
        link["edits"] = " ".join(f"{_KEYS[cell]}:{code}" for cell, code in edits.items())

    changed = [key for key in codes if key in edits or codes[key] != basic.get(key)]
    note = f"EV <b>{per_cent(value)}</b> · Now painting <b>{_WORDS[link['paint']]}</b>"
    if link["paint"] in _SPLITS:
        note += ", on pairs only"
    with left:
        clickable(link, "own-chart", _grid(codes, changed, note), paint)
    with right:
        _legend(
            CODES,
            "Outlined cells are your edits or differ from the basic chart. Tap again to undo.",
        )


def _styled(style: str, key: tuple[str, str], right: Codes, h17: bool) -> str:
    kind, name = key[0].split()
    soft = kind == "soft" or name == "A"
    total = 12 if name == "A" else int(name) * (2 if kind == "pair" else 1)
    code = right.get(key, "")
    if style == "mimic":
        return "H" if total < 17 + (soft and h17) else "S"
    if style == "never_bust" and total >= 12 and not soft and code not in _SPLITS:
        return "S"
    if style == "plain":
        if code in _SPLITS:
            code = right.get((f"{'soft' if soft else 'hard'} {total}", key[1]), "SH"[total < 17])
        return code[1].upper() if code.startswith("D") else code
    return code


def _fits(code: str, cell: tuple[str, str]) -> bool:
    return code not in _SPLITS or cell[0].startswith("pair")


def _edits(text: str) -> tuple[Codes, list[str]]:
    """The edits in some text, and the words that are none."""
    edits, unread = {}, []
    for word in text.split():
        key, _, code = word.partition(":")
        if key in CELLS and code in CODES and _fits(code, CELLS[key]):
            edits[CELLS[key]] = code
        else:
            unread.append(word)
    return edits, unread


def _row_name(row: str) -> str:
    kind, name = row.split()
    return f"{name}-{name}" if kind == "pair" else row.capitalize()


def _title(cell: tuple[str, str]) -> str:
    return f"{_row_name(cell[0])} against {cell[1]}"


def _grid(codes: Codes, marked: Collection[tuple[str, str]], note: str) -> str:
    parts, kind = [], ""
    for row in ROWS:
        if kind != (kind := row.split()[0]):
            parts += ["<span></span>", *(f"<b>{up}</b>" for up in COLUMNS)]
        parts.append(f"<span>{_row_name(row)}</span>")
        for up in COLUMNS:
            code = codes.get((row, up))
            parts.append(
                f'<div data-pick="{_KEYS[row, up]}" '
                f'class="{"here" if (row, up) in marked else ""}" '
                f'style="background:{_COLOURS[code[0]]}" aria-label="{_title((row, up))}: '
                f'{_WORDS[code]}">{code}</div>'
                if code
                else "<span></span>"
            )
    return (
        f'<div class="strategy" role="group" aria-label="Strategy chart">'
        f'{"".join(parts)}</div><p class="pinned">{note}</p>'
    )


def _legend(codes: Collection[str], hint: str) -> None:
    used = "; ".join(f"**{code}** {words}" for code, words in _WORDS.items() if code in codes)
    st.caption(f"{used}. {hint}")
