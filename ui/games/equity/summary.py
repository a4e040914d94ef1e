"""The answer at the top of the equity page."""

from html import escape

import streamlit as st

from engine import poker
from engine.poker import BestHand, Breakdown, PlayerBreakdown, best_hand
from engine.poker.basics import written

from ...display.figures import method_label
from ...display.formats import error_points, quantity, sampled_percent
from ...display.palette import SERIES
from ...inputs.links import Link
from ...runtime.jobs import Arguments, answer
from ..poker.cards import cards_html
from . import form

_STREETS = {0: "Before the flop", 3: "Flop", 4: "Turn", 5: "River"}
_LONGEST_RANGE = 80


def player_names(result: Breakdown) -> list[str]:
    """What each player is called in charts and tables."""
    return [f"Player {number}" for number in range(1, len(result.players) + 1)]


def draw(link: Link, question: Arguments) -> Breakdown:
    """The board, each player's equity, win and tie, and the method."""
    form.offer_omaha(link)
    result = answer(poker.breakdown, lambda: form.back_to_auto(link), quick=True, **question)
    board = cards_html(result.board, blanks=5 - len(result.board))
    dead = f'<div class="board dead">Dead {cards_html(result.dead)}</div>' if result.dead else ""
    rows = "".join(_row(result, place) for place in range(len(result.players)))
    crowded = " crowded" if len(result.players) > 3 else ""
    st.html(
        f'<section class="answer{crowded}" aria-label="Equity" aria-live="polite">'
        f'<div class="board">{board}{_STREETS[len(result.board)]}</div>{dead}{rows}</section>'
    )
    method_label(result.equity.method, "showdown")
    form.offer_exact_count(link, result)
    form.echo(link, result)
    return result


def in_full(link: Link, result: Breakdown) -> Breakdown:
    """The answer with next cards and hands made, which the quickest counts leave out."""
    if result.players[0].categories:
        return result
    return answer(poker.breakdown, **form.question(link))


def _row(result: Breakdown, place: int) -> str:
    figures, player = result.equity, result.players[place]
    equity, win, tie = (
        escape(sampled_percent(column[place], exact=figures.method.exact))
        for column in (figures.equities, figures.wins, figures.ties)
    )
    split = f"Scoop {win} · Split {tie}" if figures.hi_lo else f"Win {win} · Tie {tie}"
    error = ""
    if not figures.method.exact:
        error = f"<small> ±{error_points(figures.standard_errors[place])}</small>"
    return (
        f'<div class="player" style="--series:{SERIES[place]}">'
        f'<div class="who"><b>Player {place + 1}</b>{_holding(player)}</div>'
        f'<div class="equity"><strong>{equity}</strong>{error}</div>'
        f'<div class="bar"><span style="width:{figures.equities[place]:.2%}"></span></div>'
        f'<div class="note">{_size(result, player)}</div>'
        f'<div class="split">{split}</div>{_halves(result, place)}'
        f"{_best_five(result, player)}</div>"
    )


def _holding(player: PlayerBreakdown) -> str:
    if hand := player.range.hand:
        return cards_html(hand)
    return f'<span class="range">{escape(str(player.range)[:_LONGEST_RANGE])}</span>'


def _size(result: Breakdown, player: PlayerBreakdown) -> str:
    noun = "live hand" if result.variant.omaha else "live combo"
    return "" if player.range.hand else quantity(player.live_combos, noun)


def _halves(result: Breakdown, place: int) -> str:
    if not (hi_lo := result.equity.hi_lo):
        return ""
    high, low, quartered = (
        escape(sampled_percent(column[place], exact=result.equity.method.exact))
        for column in (hi_lo.highs, hi_lo.lows, hi_lo.quartered)
    )
    return f'<div class="halves">High {high} + Low {low} · Quartered {quartered}</div>'


def _best_five(result: Breakdown, player: PlayerBreakdown) -> str:
    if player.best_hand:
        return "".join(
            _five(hand, hand.name) for hand in (player.best_hand, player.best_low) if hand
        )
    if not (top := player.strongest):
        return ""
    best = best_hand(top, written(result.board), game=result.game)
    return _five(best, f"At best, with {top}: {best.name.lower()}")


def _five(hand: BestHand, words: str) -> str:
    return f'<div class="five">{cards_html(hand.cards)}{words}</div>'
