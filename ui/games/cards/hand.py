"""A sample hand, and how rare it is."""

import secrets
from collections.abc import Iterable
from html import escape
from itertools import accumulate

import altair as alt
import streamlit as st

from engine import tcg

from ...display.charts import tips
from ...display.figures import method_label
from ...display.formats import as_float, percent, quantity
from ...display.palette import MARKED, SERIES
from ...display.specs import Chart, as_table, layered, show
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import answer
from .fields import MAX_SEED
from .labels import basis, odds
from .lists import Asked


def lead(link: Link, asked: Asked[tcg.Deck]) -> None:
    """A hand and its prizes."""
    deck = asked.deck
    dealt = tcg.deal(deck, link["seed"])
    with st.container(horizontal=True, vertical_alignment="center"):
        deal_again_button(link)
        if dealt.prizes:
            controls.toggle(link, "prizes", "Show prizes")
    starter = deck.rules.starter
    draw_hand(
        deck, dealt.hand, dealt.seed, dealt.mulligans if starter and starter.by_mulligan else None
    )
    with st.container():
        if dealt.prizes and link["prizes"]:
            st.markdown("**Prizes**")
            _draw_cards(deck, dealt.prizes, "prizes")


def rarity(link: Link, asked: Asked[tcg.Deck]) -> None:
    """That hand's place among all hands."""
    deck, dealt = asked.deck, tcg.deal(asked.deck, link["seed"])
    st.subheader("How unusual is this hand?", anchor=False)
    result = answer(tcg.rarity, deck=deck, hand=dealt.hand, given_kept=asked.kept)
    st.markdown(_verdict(result, basis(asked)))
    method_label(result.method, "opening hand")
    show(_chart(result), "The share of deals by their hand's chance, with this hand marked.")
    st.caption(
        "The likeliest hands are spread over the cards that you run most of. The least likely are "
        "made of one-ofs and whole playsets. An unusual hand is not always a good or a bad one."
    )
    rows = ((ways, as_float(share)) for ways, share in result.distribution.items())
    folded_table("rarity", {"Ways to deal the hand": str, "Share of deals": percent}, rows)


def deal_again_button(link: Link) -> None:
    """A button that shuffles the deck by choosing a new seed."""
    st.button(
        "Deal again",
        type="primary",
        icon=":material/shuffle:",
        on_click=lambda: link.__setitem__("seed", secrets.randbelow(MAX_SEED + 1)),
    )


def draw_hand(deck: tcg.Deck, hand: Iterable[tcg.Card], seed: int, mulligans: int | None) -> None:
    """An opening hand, face up. `mulligans` is None where a game's are not played out."""
    kept = "" if mulligans is None else f", kept after {quantity(mulligans, 'mulligan')}"
    st.markdown(f"**Your hand**{kept}. A random deal, from seed {seed}.")
    _draw_cards(deck, hand, "hand")


def _draw_cards(deck: tcg.Deck, cards: Iterable[tcg.Card], pile: str) -> None:
    def place(card: tcg.Card) -> int:
        kinds = enumerate(deck.definition.cards.kinds)
        return next((place for place, kind in kinds if kind in card.kinds), -1)

    faces = "".join(
        f'<li style="--series:{SERIES[place(card) % len(SERIES)]}">{escape(card.name)}'
        f"<small>{escape(card.caption)}</small></li>"
        for card in sorted(cards, key=lambda card: (place(card), card.caption, card.name))
    )
    st.html(f'<ul class="dealt {pile}" aria-label="{pile}">{faces}</ul>')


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


def _chart(result: tcg.Rarity) -> Chart:
    """The share of deals at each chance of a hand, with both rare ends and this hand marked."""
    shares = result.distribution
    below = accumulate(shares.values())
    rows = as_table(
        {
            "odds": result.deals / ways,
            "share": float(share),
            "Hand": f"1 in {result.deals / ways:,.0f}",
            "Share of deals": percent(share),
            "Rarity": "Unusual" if min(upto, 1 - upto + share) <= tcg.RARE else "Typical",
            "label": ("This hand" if ways == result.ways else ""),
        }
        for (ways, share), upto in zip(shares.items(), below, strict=True)
    )
    colours = alt.Scale(domain=["Typical", "Unusual"], range=[SERIES[0], SERIES[1]])
    x = alt.X(
        "odds:Q",
        title="A hand's chance: 1 in …",
        scale=alt.Scale(type="log", nice=False, padding=30),
        axis=alt.Axis(format="~s", tickCount=5, labelExpr="replace(datum.label, 'G', 'B')"),
    )
    base = alt.Chart().encode(x, tooltip=tips("Hand", "Share of deals", "Rarity"))
    bars = base.mark_rule(strokeWidth=3).encode(
        alt.Y("share:Q", title="Share of deals", axis=alt.Axis(format="~%")),
        alt.Y2(datum=0),
        alt.Color("Rarity:N", scale=colours, legend=alt.Legend(title=None, orient="bottom")),
    )
    mine = base.transform_filter("datum.label != ''")
    label = mine.mark_text(color=MARKED, fontSize=14, fontWeight="bold", dy=-10)
    layers = [
        mine.mark_rule(color=MARKED, strokeDash=[4, 3], strokeWidth=2),
        bars,
        label.encode(alt.Text("label:N"), y=alt.value(0)),
    ]
    return Chart(rows, layered(layers, height=340))
