"""The goal with each of two lists, on the same shuffles."""

import streamlit as st

from engine import InputError, tcg

from ....display.formats import error_points, literal, points
from ....display.tables import Columns, Download, Row, table
from ....inputs.links import Link
from ....runtime.jobs import answer
from ...cards.compare import knowing
from ...cards.labels import odds
from . import asking, words
from .asking import SEATS
from .plays import changes_to

_SHOWN: Columns = dict.fromkeys(("Figure", "First list", "Second list", "Change, in points"), str)
_IN_FULL: Columns = {
    **{"Figure": str, "First list": odds, "Second list": odds},
    **dict.fromkeys(("Change, in points", "Standard error, in points"), "{:.2f}".format),
}


def draw(link: Link, deck: tcg.Deck, other: tcg.Deck) -> None:
    """The goal from each seat, with the change from the first list to the second."""
    st.subheader("Set-up goal", anchor=False)
    place = st.container()
    try:
        with place:
            found = {seat: _compared(link, deck, other, seat, None) for seat in SEATS}
    except InputError as error:
        place.caption(literal(f"The goal is left out. {error}"))
        return
    asking.trials_switch(link, (one.first for one in found.values()))
    for seat, one in found.items():
        if trials := asking.more_trials(link, one.first.method):
            found[seat] = _compared(link, deck, other, seat, trials)
    with place:
        results = [result for one in found.values() for result in (one.first, one.second)]
        goal, turn = literal(results[0].goal), asking.turn_of(link, deck)
        st.markdown(f"The chance of the goal **{goal}** at the end of turn {turn}:")
        numbers = Download(_IN_FULL, [_numbers(seat, one) for seat, one in found.items()])
        table("goal-comparison", _SHOWN, [_row(seat, one) for seat, one in found.items()], numbers)
        words.least_certain_label(results)
        st.caption(literal(_notes(results)))


def _compared(
    link: Link, deck: tcg.Deck, other: tcg.Deck, seat: str, trials: int | None
) -> tcg.SetupComparison:
    first, second = knowing(deck, other)
    question = asking.question(link, deck, seat) | {"deck": first, "other": second}
    plays = changes_to(link, other).plays
    return answer(tcg.compare_setups, **question, other_plays=plays, trials=trials)


def _row(seat: str, found: tcg.SetupComparison) -> Row:
    return SEATS[seat], words.chance(found.first), words.chance(found.second), _change(found)


def _change(found: tcg.SetupComparison) -> str | None:
    change = found.change
    if not (words.has_figure(found.first) and words.has_figure(found.second)):
        return None
    if found.first.method.exact or (found.first.obstacle and found.second.obstacle):
        return points(change.change)
    if not change.clear:
        return words.NO_CLEAR_CHANGE
    return f"{points(change.change)} ±{error_points(change.standard_error)}"


def _numbers(seat: str, found: tcg.SetupComparison) -> Row:
    pair = found.first, found.second
    chances = [one.probability if words.has_figure(one) else None for one in pair]
    return SEATS[seat], *chances, *(None if None in chances else 100 * n for n in found.change)


def _notes(results: list[tcg.SetupOdds]) -> str:
    notes = ["These are shares of kept hands. Change the goal under Set-up."]
    if not all(result.method.exact for result in results):
        notes.append(
            "Both lists play the same shuffles. A change is given with its standard error, and is "
            "clear if it is more than twice that."
        )
    notes += dict.fromkeys(result.obstacle for result in results if result.obstacle)
    if names := words.left_out(results):
        notes += [words.not_played(names), "The change does not allow for that."]
    if attackers := dict.fromkeys(name for one in results for name in one.if_opponent_allows):
        notes.append(words.opponent_allows(list(attackers)))
    return " ".join(notes)
