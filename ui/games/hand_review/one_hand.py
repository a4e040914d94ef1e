"""One hand: its result, the table, and equity on each street."""

from collections.abc import Sequence
from typing import Any

import altair as alt
import streamlit as st

from engine.poker import Equity, reviewing
from engine.poker.basics import written
from engine.poker.equities import MAX_PLAYERS
from engine.poker.histories import ONE, STREETS
from engine.poker.omaha import omaha_hand
from engine.poker.reviewing import HandStudy, Street, calls_faced

from ...display.charts import series_colour, tips
from ...display.figures import figures, method_label
from ...display.formats import literal, percent, sampled_percent
from ...display.specs import Chart, as_table, layered, show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.refusals import explained_errors
from ...runtime.jobs import answer, private_answer
from ..equity.linking import link_to_players
from ..outs.linking import link_to_outs
from . import calls, reads, replayer, short_deck, shove, standing
from .fields import ORDERS
from .money import shown
from .open_hand import OpenHand
from .sources import Question

_ROOM_FOR_A_LABEL = 0.1
_MOST_LABELLED, _LEGEND_ROW = 4, 30  # players, and pixels
_GAMES = {
    "omaha": ", in Omaha",
    "omaha_hi_lo": ", in Omaha hi/lo",
    "short_deck": ", in short deck",
    "short_deck_trips": ", in short deck",
}


def summary(link: Link, question: Question) -> OpenHand:
    """The hero's result, and the table."""
    opened = OpenHand.of(link, question)
    hand, name = opened.hand, opened.name
    net, all_in, unit = hand.net.get(name, 0.0), opened.all_in, hand.unit
    tiles = [(f"Result for {name}{question.generated}", shown(net, unit, plus=True), _pot(opened))]
    if all_in and opened.hero in all_in.chips.live:
        expected = all_in.expected_net(opened.hero) / ONE
        luck = f"The luck of the cards was worth {shown(net - expected, unit, plus=True)}."
        tiles.append(("All-in adjusted", shown(expected, unit, plus=True), luck))
    if opened.shove and not opened.shove.why_not and (solution := opened.solution(link)):
        tiles.append(shove.tile(opened.shove, solution))
    figures(*tiles)
    replayer.draw(hand, opened.hero)
    if all_in:
        method_label(all_in.method, "board")
    else:
        st.caption(f"The real result stands. {hand.why_unadjusted}")
    if hand.variant.short:
        st.caption(short_deck.in_words(hand))
    return opened


def _pot(opened: OpenHand) -> str:
    hand = opened.hand
    return f"from a pot of {shown(hand.pot, hand.unit)}{_GAMES.get(hand.game, '')}"


def detail(link: Link, opened: OpenHand) -> None:
    """The equities and the calls, beside the ranges that they rest on."""
    _moving_on(link, opened)
    left, right = st.columns(2, gap="large")
    with right, explained_errors(link):
        reads.draw(link, opened)
    if opened.hand.tournament:
        with left:
            _tournament(link, opened)
    with left, explained_errors(link):
        study = _studied(link, opened)
        _equities(opened, study)
        calls.draw(link, opened, study)


def _tournament(link: Link, opened: OpenHand) -> None:
    """The grade of a short stack's decision, over the inputs that it and any all-in call need."""
    faced = calls_faced(opened.hand, opened.hero)
    if not (opened.shove or any(call.risks_a_stack for call in faced)):
        return
    grade, inputs, entered = st.container(), st.container(), opened.entered(link)
    with grade, explained_errors(link, "payouts"):
        with inputs:
            standing.draw(entered)
        if opened.shove:
            shove.draw(opened.shove, entered.standing(), opened.solution(link))


def _moving_on(link: Link, opened: OpenHand) -> None:
    question = opened.question
    with st.container(horizontal=True, vertical_alignment="bottom"):
        seats = {seat + 1: label for seat, label in enumerate(opened.labels)}
        controls.select(link, "seat", "Review as", seats, value=opened.hero + 1, width=260)
        listed = question.listed()
        places = listed.places[listed.ranked(link["order"])]
        row = next(iter((places == opened.place).nonzero()[0]), -1)
        if (places != opened.place).any():
            for label, other in (("Previous hand", row - 1), ("Next hand", row + 1)):
                there = 0 <= other < len(places)
                arguments = link, int(places[other]) if there else opened.place
                st.button(label, on_click=question.open, args=arguments, disabled=not there)
    if row >= 0 and len(places) > 1:
        which = f" for {question.spot}" if question.spot else ""
        order = ORDERS[link["order"]].lower()
        st.caption(
            literal(
                f"This is hand {row + 1:,} of the {len(places):,} listed{which}, {order} first."
            )
        )
    hand = opened.hand
    if question.hands.source == "own":
        when = f", {hand.time:%d %B %Y at %H:%M}" if hand.time else ""
        st.caption(literal(f"{hand.site} hand {hand.id}{when}."))


def _studied(link: Link, opened: OpenHand) -> HandStudy:
    asked = {"hand": opened.hand, "hero": opened.hero, "reads": reads.of(link, opened)}
    if opened.question.hands.source != "own":
        return answer(reviewing.study, **asked)
    return opened.question.hands.remembered(
        "study", tuple(asked.values()), lambda: private_answer(reviewing.study, **asked)
    )


def _equities(opened: OpenHand, study: HandStudy) -> None:
    st.subheader("Equity on each street", anchor=False)
    lacking = [
        (STREETS.index(street.name), player)
        for street in study.streets
        for player, held in zip(street.players, street.held, strict=True)
        if held is None and street.fits_the_calculator
    ]
    if counted := [(street, street.equity) for street in study.streets if street.equity]:
        _by_street(opened, counted)
    if lacking:
        st.caption(literal(f"Some cards were not shown. {opened.asks_for(lacking)}"))
    elif len(counted) < len(study.streets):
        st.caption(f"Equity against ranges can be worked out for at most {MAX_PLAYERS} players.")
    _street_links(opened, study)


def _by_street(opened: OpenHand, streets: Sequence[tuple[Street, Equity]]) -> None:
    known, names = opened.hand.holdings, opened.hand.position_names
    rows: list[dict[str, Any]] = []
    for street, equity in streets:
        # A street's lowest label goes under its point, so that close equities can both be read.
        lowest = street.players[equity.equities.index(min(equity.equities))]
        rows += [
            {
                "Street": street.name.capitalize(),
                "Player": f"{names[player]} {held if known[player] else 'range'}",
                "share": share,
                "Equity": sampled_percent(share, exact=equity.method.exact, places=1),
                "under": player == lowest and share > _ROOM_FOR_A_LABEL,
            }
            for player, held, share in zip(
                street.players, street.held, equity.equities, strict=True
            )
        ]
    show(_chart(rows), "Each player's equity on each street.")
    methods = [equity.method for _, equity in streets]
    method_label(max(methods, key=lambda method: (method.standard_error, method.outcomes or 0)))
    if not all(known[player] for street, _ in streets for player in street.players):
        st.caption("Known cards are used. Anybody else holds the range that you gave them.")
    if any(len(street.boards) > 1 for street, _ in streets):
        st.caption("Each board pays an equal part of the pot, so these are the averages over them.")
    shares = ((row["Street"], row["Player"], row["share"]) for row in rows)
    folded_table("street-equities", {"Street": str, "Player": str, "Equity": percent}, shares)


def _chart(rows: Sequence[dict[str, Any]]) -> Chart:
    players, streets = (list(dict.fromkeys(row[by] for row in rows)) for by in ("Player", "Street"))
    base = alt.Chart().encode(
        alt.X("Street:N", sort=streets, axis=alt.Axis(labelAngle=0)),
        alt.Y("share:Q", title="Equity", axis=alt.Axis(format="%"), scale=alt.Scale(domain=[0, 1])),
        series_colour("Player", players, players),
        tooltip=tips("Player", "Street", "Equity"),
    )
    labels = [
        base.transform_filter(alt.datum.under == under)
        .mark_text(dy=14 if under else -12, fontWeight="bold")
        .encode(alt.Text("Equity:N"))
        for under in (False, True)
    ]
    layers = [base.mark_line(strokeWidth=2.5), base.mark_circle(size=70, opacity=1)]
    if len(players) <= _MOST_LABELLED:
        layers += labels
    return Chart(
        as_table(rows), layered(layers, height=300 + _LEGEND_ROW * ((len(players) - 1) // 2))
    )


def _street_links(opened: OpenHand, study: HandStudy) -> None:
    """The Equity and Outs pages have one board, so a street with two has no link."""
    streets = [street for street in study.streets if len(street.boards) == 1]
    with st.container(horizontal=True, gap="xsmall", key="street-links"):
        for street in streets:
            if street.equity and street.fits_the_calculator:
                label, board = f"{street.name.capitalize()} in Equity", street.boards[0]
                link_to_players(label, street.as_read, written(board, " "), opened.hand.game)
        for street in streets:
            if spot := _for_outs(opened, street):
                link_to_outs(f"{street.name.capitalize()} in Outs", **spot)
    if any(street.equity and street.as_read != street.held for street in streets):
        st.caption("Where you gave a range, these links use it in place of the cards shown.")


def _for_outs(opened: OpenHand, street: Street) -> dict[str, str] | None:
    """The hero's flop or turn, against the opponent who stayed longest, if that hand is given."""
    own, [board] = opened.hand.holdings[opened.hero], street.boards
    if not own or opened.hero not in street.players or len(board) not in (3, 4):
        return None
    held = dict(zip(street.players, street.as_read, strict=True))
    rival = next((str(held[player] or "") for player in opened.opponents if player in held), "")
    if opened.hand.variant.omaha and not omaha_hand(rival):
        rival = ""
    cards = {"hand": written(own, " "), "board": written(board, " "), "vs": rival}
    return cards | {"game": opened.hand.game}
