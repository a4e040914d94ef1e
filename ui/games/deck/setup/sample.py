"""One game of the simulation: its deal, its plays and the board that it ends on."""

from html import escape
from itertools import groupby

import streamlit as st

from engine import tcg

from ....display.formats import literal
from ....inputs.links import Link
from ....runtime.jobs import answer
from ...cards.hand import deal_again_button, draw_hand
from . import asking, words
from .telling import Teller, counted


def draw(link: Link, deck: tcg.Deck) -> None:
    """The deal, each turn's plays, and how it ended."""
    with st.container(horizontal=True, vertical_alignment="center"):
        deal_again_button(link)
        seat = asking.chosen_seat(link, deck)
    game = answer(tcg.sample_game, **asking.question(link, deck, seat), seed=link["seed"])
    cards, teller = {card.name: card for card in deck.cards}, Teller(game.plays)

    draw_hand(deck, map(cards.__getitem__, game.hand), game.seed, game.mulligans)
    st.caption(literal(f"Prizes: {counted(game.prizes)}."))
    if teller.numbered:
        st.caption("Numbers tell apart Pokémon of one name. Each keeps its number when it evolves.")
    for turn, told in groupby(teller.told(), key=lambda one: one.play.turn):
        st.markdown(f"**Turn {turn}**" if turn else "**Before the game**")
        items = "".join(
            f"<li><b>{escape(action)}</b> {escape(outcome)}"
            f"<small>Hand: {escape(counted(play.hand))}.</small></li>"
            for play, action, outcome in told
        )
        st.html(f'<ol class="plays">{items}</ol>')

    if game.reached:
        st.markdown("**The goal is reached**, so play stops here.")
    else:
        why = asking.usual(link, deck)[seat].obstacle or (
            f"This game lacked {words.LACKED[game.missing]}. Play stops when the player sees no "
            "way left to reach the goal."
        )
        st.markdown(f"**The goal is missed.** {literal(why)}")
    _board(game.plays[-1], teller)


def _board(last: tcg.Play, teller: Teller) -> None:
    spots = [
        (
            "Bench" if place else "Active",
            teller.name(pokemon),
            counted(pokemon.attached) if pokemon.attached else "Nothing attached",
        )
        for place, pokemon in enumerate(last.pokemon)
    ]
    if last.stadium:
        spots.append(("Stadium", last.stadium, ""))
    items = "".join(
        f"<li><small>{where}</small><b>{escape(name)}</b><small>{escape(attached)}</small></li>"
        for where, name, attached in spots
    )
    st.html(f'<ul class="in-play" aria-label="In play at the end">{items}</ul>')
