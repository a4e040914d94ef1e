"""One game of the simulation, told play by play."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import groupby

import streamlit as st

from engine import tcg
from engine.tcg.pokemon import Effect, card_uses
from engine.wording import listed

from ....display.formats import literal
from ....inputs.links import Link
from ....runtime.jobs import answer, quick_answer
from ...cards.hand import deal_again_button, draw_hand
from . import asking

_ACTIONS = {
    "start": "Start with {card} as your Active Pokémon.",
    "draw": "Draw {drawn} for the turn.",
    "bench": "Put {card} on the Bench.",
    "evolve": "Evolve {target} into {card}.",
    "candy": "Play Rare Candy to evolve {target} into {card}.",
    "attach": "Attach {card}.",
    "play": "Play {card}.",
    "use": "Use {card}.",
    "promote": "Move {card} to the Active Spot.",
}
_HAND_GOES = {
    "discard": "Discard your hand.",
    "shuffle": "Shuffle your hand into the deck.",
    "bottom": "Put your hand under the deck.",
}
_TAKEN = {"hand": "Take {}.", "bench": "Put {} on the Bench.", "attach": "Attach {}."}


def draw(link: Link, deck: tcg.Deck) -> None:
    """The deal, each turn's plays, and how it ended."""
    with st.container(horizontal=True, vertical_alignment="center"):
        deal_again_button(link)
        asking.seat_switch(link)
    question = asking.question(link, deck, link["seat"])
    game = answer(tcg.sample_game, **question, seed=link["seed"])
    uses = quick_answer(card_uses, deck=deck, plays=question["plays"])
    effects = {use.name: use.effect for use in uses if use.effect}
    cards = {card.name: card for card in deck.cards}

    draw_hand(deck, map(cards.__getitem__, game.hand), game.seed, game.mulligans)
    st.caption(literal(f"Prizes: {_counted(game.prizes)}."))
    for turn, plays in groupby(game.plays, key=lambda play: play.turn):
        st.markdown(f"**Turn {turn}**" if turn else "**Before the game**")
        items = "".join(_item(play, effects) for play in plays)
        st.html(f'<ol class="plays">{items}</ol>')

    last = game.plays[-1]
    ending = (
        "**The goal is reached**, so play stops here."
        if game.reached
        else "**The goal is missed.** Play stops when the player sees no way left to reach it."
    )
    st.markdown(f"{ending} " + literal(f"In play: {_counted(last.in_play)}."))


def _item(play: tcg.Play, effects: Mapping[str, Effect]) -> str:
    action = _ACTIONS[play.action].format(
        card=play.card, target=play.target, drawn=_counted(play.drawn)
    )
    effect = effects.get(play.card)
    outcome = " ".join(_outcome(play, effect)) if effect and _uses(play, effect) else ""
    hand = f"Hand: {_counted(play.hand)}."
    return f"<li><b>{escape(action)}</b> {escape(outcome)}<small>{escape(hand)}</small></li>"


def _uses(play: tcg.Play, effect: Effect) -> bool:
    """Whether a play set off its card's effect. Putting down a Pokémon or a Stadium does not."""
    if play.action == "attach":
        return bool(play.drawn or play.looked_at or play.taken)
    return play.action == "use" or play.action == effect.trigger == "play"


def _outcome(play: tcg.Play, effect: Effect) -> Iterator[str]:
    if play.paid:
        yield f"{'Attach' if effect.cost_attaches else 'Discard'} {_counted(play.paid)}."
    if effect.hand in _HAND_GOES:
        yield _HAND_GOES[effect.hand]
    if play.drawn:
        yield f"Draw {_counted(play.drawn)}."
    if play.looked_at:
        yield f"Look at {_counted(play.looked_at)}."
    for place, words in _TAKEN.items():
        if names := [name for name, to in play.taken if to == place]:
            yield words.format(_counted(names))
    if effect.wants and not play.taken:
        yield "Take nothing."
    if effect.leaves:
        yield f"Shuffle {play.card} into the deck."


def _counted(names: Iterable[str]) -> str:
    """Names as a player lists them.

    >>> _counted(["Dreepy", "Iono", "Dreepy"]), _counted([])
    ('2 Dreepy and Iono', 'no cards')
    """
    copies = [f"{count} {name}" if count > 1 else name for name, count in Counter(names).items()]
    return listed(copies) if copies else "no cards"
