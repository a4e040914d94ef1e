"""The deck page's sample hand, and how rare it is."""

import secrets
from collections.abc import Iterable
from html import escape

import pandas as pd
import streamlit as st

from engine import tcg
from engine.tcg.cards import KINDS, MAGIC_TYPES, YUGIOH_TYPES

from ...display.figures import method_label
from ...display.formats import as_float, percent, quantity
from ...display.palette import SERIES
from ...display.specs import show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from . import charts
from .fields import MAX_SEED
from .labels import KIND_NAMES, basis, odds

_TYPES = (*MAGIC_TYPES[:8], *YUGIOH_TYPES)


def draw(link: Link, deck: tcg.Deck) -> None:
    """A hand, its prizes and its place among all hands."""
    dealt = tcg.deal(deck, link["seed"])
    with st.container(horizontal=True, vertical_alignment="center"):
        deal_again_button(link)
        if dealt.prizes:
            controls.toggle(link, "prizes", "Show prizes")
    after = (
        f"after {quantity(dealt.mulligans, 'mulligan')}" if dealt.mulligans else "with no mulligan"
    )
    kept = f", kept {after}" if deck.game == "pokemon" else ""
    st.markdown(f"**Your hand**{kept}. A random deal, from seed {dealt.seed}.")
    draw_cards(dealt.hand, "hand")
    with st.container():
        if link["prizes"] and dealt.prizes:
            st.markdown("**Prizes**")
            draw_cards(dealt.prizes, "prizes")

    st.subheader("How unusual is this hand?", anchor=False)
    result = answer(tcg.rarity, deck=deck, hand=dealt.hand, given_kept=link["kept"])
    st.markdown(_verdict(result, basis(link, deck)))
    method_label(result.method, "opening hand")
    show(charts.rarity(result), "The share of deals by their hand's chance, with this hand marked.")
    st.caption(
        "The likeliest hands are spread over the cards that you run most of. The least likely are "
        "made of one-ofs and whole playsets. An unusual hand is not always a good or a bad one."
    )
    folded_table(
        "rarity",
        lambda: pd.DataFrame(
            {"Ways to deal the hand": ways, "Share of deals": as_float(share)}
            for ways, share in result.distribution.items()
        ),
        {"Share of deals": percent},
    )


def deal_again_button(link: Link) -> None:
    """A button that shuffles the deck by choosing a new seed."""
    st.button(
        "Deal again",
        type="primary",
        icon=":material/shuffle:",
        on_click=lambda: link.__setitem__("seed", secrets.randbelow(MAX_SEED + 1)),
    )


def draw_cards(cards: Iterable[tcg.Card], pile: str) -> None:
    """Some cards, face up. `pile` is "hand" or "prizes"."""
    faces = "".join(
        f'<li style="--series:{SERIES[_kind(card)[0]]}">{escape(card.name)}'
        f"<small>{escape(_kind(card)[1])}</small></li>"
        for card in sorted(cards, key=lambda card: (_kind(card), card.name))
    )
    st.html(f'<ul class="dealt {pile}" aria-label="{pile}">{faces}</ul>')


def _kind(card: tcg.Card) -> tuple[int, str]:
    """The place of a card's colour, and the words under its name: its kind, and any cost."""
    if not card.facts:
        return KINDS.index(card.kind), KIND_NAMES[card.kind]
    kinds = [kind for kind in _TYPES if kind in card.types]
    cost = card.facts.costs[0][1] if card.facts.costs else ""
    words = f"{' '.join(kinds).capitalize()} {cost}".strip()
    return _TYPES.index(kinds[0]) % len(SERIES) if kinds else 0, words


def _verdict(result: tcg.Rarity, over: str) -> str:
    odds_of_it = f"These exact cards come up once in {result.deals / result.ways:,.0f} deals"
    if not result.rare:
        return (
            f"**This is a typical hand.** {odds_of_it}, but any one hand is a long shot: "
            f"{odds(result.as_unlikely)} {over} are at least as unlikely."
        )
    if result.as_unlikely < result.as_likely:
        return (
            f"**This hand is unusually unlikely.** {odds_of_it}. Only {odds(result.as_unlikely)} "
            f"{over} are as unlikely or more so."
        )
    return (
        f"**This is one of your likeliest hands.** {odds_of_it}. Only {odds(result.as_likely)} "
        f"{over} are as likely or more so."
    )
