"""One spell: its chance with lands, ramp and draw, its chance on each turn, and a sample game."""

from html import escape
from typing import Any

import streamlit as st

from engine import tcg
from engine.tcg.magic import MOST_DEALS, MagicDeck, SampleGame, Step, common_method, sample_game
from engine.wording import listed

from ...display.charts import Point, curves
from ...display.figures import caption_lines, figures
from ...display.formats import literal
from ...display.specs import show
from ...display.tables import Download, folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from ..cards.labels import odds
from ..cards.lists import Asked
from . import asking

_STEPS = {Step.LANDS: "With lands alone", Step.RAMP: "With lands and ramp"}


def lead(link: Link, asked: Asked[MagicDeck]) -> None:
    """The choice of a spell and a turn, and the three steps."""
    with asked.inputs:
        _inputs(link, asked)
    found = asking.one_spell(link, asked)
    whole = found.steps[Step.DRAW]
    note = "with lands, ramp and card draw"
    figures(
        (f"{found.name} by turn {whole.turn}", asking.chance(whole), note),
        *((label, asking.chance(found.steps[step]), "") for step, label in _STEPS.items()),
        method=common_method(list(found.steps.values())),
    )
    caption_lines(asking.not_played([whole]))


def _inputs(link: Link, asked: Asked[MagicDeck]) -> None:
    def pick(chosen: str | None) -> None:
        link["deck_spell"], link["spell"] = chosen or "", ""

    names, spell = asking.spells_of(asked.deck), asking.chosen_spell(link, asked)
    controls.select(
        link,
        "deck_spell",
        "A spell of the deck",
        {name: name for name in names},
        value=spell if spell in names else None,
        on_edit=pick,
        placeholder="Pick a spell",
    )
    with controls.row(link, "spell"):
        controls.text(link, "spell", "Or any card or cost", "Such as 2WW")
        controls.whole(link, "by_turn", "By turn", "On curve")


def detail(link: Link, asked: Asked[MagicDeck]) -> None:
    """The chance on each turn, and one game."""
    found = asking.one_spell(link, asked)
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader("Turn by turn", anchor=False)
        known = filter(asking.is_known, found.by_turn)
        if line := [Point(own.turn, float(own.probability), asking.chance(own)) for own in known]:
            show(
                curves(line, "By turn", "Chance of paying", marked=found.steps[Step.DRAW].turn),
                "The chance of paying for the spell by each turn.",
            )
        folded_table(
            "spell-by-turn",
            {"By turn": str, "Chance": str},
            ((own.turn, asking.chance(own)) for own in found.by_turn),
            in_full=Download(
                {"By turn": str, "Chance": odds},
                [(own.turn, own.probability) for own in found.by_turn],
            ),
        )
    with right:
        _sample(link, asked)


def _game(deck: MagicDeck, keep: tcg.KeepRule, **question: Any) -> SampleGame:
    return sample_game(tcg.mana(deck, keep), **question)


def _sample(link: Link, asked: Asked[MagicDeck]) -> None:
    st.subheader("A sample game", anchor=False)
    following = link["sample"] % MOST_DEALS + 1
    st.button("Play another game", on_click=link.__setitem__, args=("sample", following))
    game = quick_answer(
        _game,
        deck=asked.deck,
        **asked.options,
        cost=asking.chosen_spell(link, asked),
        turn=link["by_turn"],
        going_first=link["first"],
        number=link["sample"],
    )
    opening = f"Game {link['sample']:,}. You keep {'; '.join(game.hand)}."
    if game.put_back:
        opening += f" After mulligans, you put back {listed(game.put_back)}."
    st.markdown(literal(opening))
    told = (" ".join(f"{play}." for play in plays) or "You have no play." for plays in game.turns)
    st.html("".join(f"<p><b>Turn {n}.</b> {escape(own)}</p>" for n, own in enumerate(told, 1)))
    st.markdown("**This game succeeds.**" if game.paid else "**This game misses.**")
    st.caption(
        "The spell is taken to be in your hand. Only cards that help to pay for it are cast."
    )
