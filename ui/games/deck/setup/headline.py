"""The goal's chance from each seat, with what it assumes and the cause of any zero."""

from collections.abc import Iterator, Mapping

import streamlit as st

from engine import tcg
from engine.wording import listed

from ....display.figures import Tile, caption_lines, figures
from ....display.formats import literal
from ....inputs.links import Link
from . import asking, words
from .asking import SEATS
from .plays import changes_to


def draw(link: Link, deck: tcg.Deck) -> None:
    """The figures, and under them the choice of more games."""
    place = st.container(key="goal-figures")
    with place:
        usual = asking.usual(link, deck)
    # The extra games start under their switch, so a visitor sees them and can call them off.
    asking.trials_switch(link, usual.values())
    results = asking.by_seat(link, deck)
    with place:
        goal, turn = literal(results["first"].goal), asking.turn_of(link, deck)
        st.markdown(f"The chance of the goal **{goal}** at the end of turn {turn}:")
        figures(*(_tile(seat, result) for seat, result in results.items()))
        caption_lines([*_zeros(link, deck, results), *_assumptions(link, deck, results)])
        if shown := list(filter(words.has_figure, results.values())):
            words.least_certain_label(shown)


def _tile(seat: str, result: tcg.SetupOdds) -> Tile:
    if not words.has_figure(result):
        return SEATS[seat], words.NO_FIGURE, "It depends on cards that are not played."
    return SEATS[seat], words.chance(result), f"of kept hands; {words.how(result.method)}"


def _zeros(link: Link, deck: tcg.Deck, results: Mapping[str, tcg.SetupOdds]) -> list[str]:
    """The cause of each zero, which is given once if both seats have it."""
    causes = {
        seat: _cause(link, deck, seat, result)
        for seat, result in results.items()
        if not result.probability
    }
    if len(causes) > len(set(causes.values())):
        return [causes["first"]]
    return [f"{SEATS[seat]}: {cause}" for seat, cause in causes.items()]


def _cause(link: Link, deck: tcg.Deck, seat: str, result: tcg.SetupOdds) -> str:
    cause = result.obstacle
    if not cause:
        cause = f"None of {result.method.trials or 0:,} games reached the goal."
        if result.method.exact:
            cause = "No way of playing reaches the goal."
        if missing := asking.with_causes(link, deck, seat, result).missing:
            lacked = words.LACKED[missing._fields[missing.index(max(missing))]]
            cause += f" Simulated games most often lacked {lacked}."
    return f"{cause} That allows only for the cards that are played." if result.left_out else cause


def _assumptions(link: Link, deck: tcg.Deck, results: Mapping[str, tcg.SetupOdds]) -> Iterator[str]:
    if names := words.left_out(results.values()):
        yield words.not_played(names)
    if attackers := results["second"].if_opponent_allows:
        yield words.opponent_allows(attackers)
    changes = changes_to(link, deck)
    if changes.off:
        yield f"You switched off {listed(changes.off)}."
    if changes.given:
        yield f"You gave an effect to {listed(list(changes.given))}."
    if changes.refused:
        yield f"The effect that you gave {listed(list(changes.refused))} is not used."
