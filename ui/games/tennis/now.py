"""The answers for the score on the board."""

import streamlit as st

from engine import tennis
from engine.tennis import PLAYERS, Sheet

from ...display.charts import Bar, Point, bars, histogram
from ...display.figures import figures
from ...display.formats import percent
from ...display.specs import show
from ...display.tables import folded_table, table
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ...runtime.jobs import answer
from .form import Players, sheet_of

_MOST_SCORES = 14


def summary(link: Link, players: Players) -> Players | None:
    """The scoreboard and the headline figures."""
    sheet = sheet_of(link)
    st.html(_scoreboard(sheet))
    if (winner := sheet.winner) is not None:
        st.info(f"The match is over: {PLAYERS[winner]} has won. Undo, or reset the score.")
        return None
    odds = tennis.match_odds(*players, sheet.score)
    this_set, this_game = percent(odds.now.set), percent(odds.now.game)
    nearer = f"A wins this set {this_set} of the time, and this game {this_game}."
    hangs = "This much of A's chance of the match hangs on it."
    figures(
        ("A wins the match", percent(odds.win), nearer),
        ("Next point's importance", percent(max(odds.importance, 0)), hangs),
        method=odds.method,
    )
    return players


def summary_for_any_score(link: Link, players: Players) -> Players:
    """The same, for a view that does not depend on the score, and so outlasts a wrong one."""
    with explained_errors(link, "a"):
        summary(link, players)
    return players


def _scoreboard(sheet: Sheet) -> str:
    rows = ""
    for place, name in enumerate(PLAYERS):
        sets = [piece.partition("(")[0].strip("[]").split("-")[place] for piece in sheet.played]
        going = sheet.winner is None
        cells = [*sets, str(sheet.score.games[place]), sheet.calls()[place]] if going else sets
        serves = going and sheet.score.server == name
        serving = ' <span role="img" aria-label="serving">●</span>' if serves else ""
        rows += (
            f'<tr><th scope="row">{name}{serving}</th>'
            f"{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"
        )
    return f'<table class="scoreboard" aria-label="Score">{rows}</table>'


def next_point(link: Link, players: Players) -> None:
    """What winning or losing the next point does."""
    odds = tennis.match_odds(*players, sheet_of(link).score)
    chances = dict.fromkeys(("Now", "If A wins it", "If A loses it"), percent)
    rows = zip(("Game", "Set", "Match"), odds.now, odds.if_won, odds.if_lost, strict=True)
    table("next-point", {"A's chance of": str, **chances}, rows)
    for name, serve in zip(PLAYERS, players[:2], strict=True):
        hold = tennis.hold_chance(serve, no_ad=players.format.no_ad)
        st.caption(
            f"{name} wins {percent(serve)} of points on serve, and holds {percent(hold)} of games."
        )


def ending(link: Link, players: Players) -> None:
    """The final score, and the games still to play."""
    ends = answer(tennis.endings, score=sheet_of(link).score, **players._asdict())
    for title, scores, rest in (
        ("Final score in sets", ends.sets, 0.0),
        ("This set's final score", ends.this_set, ends.this_set_remainder),
    ):
        listed = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_SCORES]
        rows = [Bar(f"{a}-{b}", p, percent(p)) for (a, b), p in scores.items() if (a, b) in listed]
        if rest := rest + sum(p for score, p in scores.items() if score not in listed):
            rows.append(Bar("Any other", rest, percent(rest)))
        st.subheader(title, anchor=False)
        if len(rows) == 1:
            figures(("The only possible score", rows[0].label, "with A first"))
        else:
            show(bars(rows, "Chance", "Score"), f"{title}, with A first.")
    last = max(ends.games_left, default=0)
    remainder = ""
    if ends.games_remainder:
        remainder = f" A remainder of {percent(ends.games_remainder)} runs over {last}."
    figures(("Games left", f"{ends.mean_games:,.1f}", f"on average, with this one.{remainder}"))
    if len(ends.games_left) > 1:
        columns = [
            Point(games, chance, percent(chance)) for games, chance in ends.games_left.items()
        ]
        show(histogram(columns, "Games still to play"), "The chance of each number of games.")
        folded_table("games-left", {"Games": str, "Chance": percent}, ends.games_left.items())
