"""How each card of a Magic deck is played, and the visitor's own changes to that."""

from functools import partial

import streamlit as st

from engine.tcg.magic import COLOURS, PLAYS, MagicCard, MagicDeck, described, own_colours
from engine.wording import quote

from ...display.formats import literal
from ...display.tables import folded_table
from ...inputs import controls
from ...inputs.links import Link
from ..cards import edits, lists

_AS_PRINTED = "As its text is read"
_AS_LANDS, _WITH_COLOURS = ("land", "tapped land"), ("land", "tapped land", "source")


def usual_costs(link: Link, deck: MagicDeck) -> None:
    """A box for the cost of each spell that is set apart because it is usually cast for less."""
    cards = [card for card in deck.all_cards if card.costs_less]
    if not cards:
        return
    st.markdown("**Spells that usually cost less**")
    st.caption(
        "Their cost depends on the game, as with affinity, delve or domain. Give the cost that you "
        "usually pay for one, and it joins the table."
    )
    for place, card in enumerate(cards[: lists.MOST_NAMED]):
        _cost(link, f"cost-{place}", card, f"Your usual cost for {card.name}")


def cards(link: Link, deck: MagicDeck) -> None:
    """The table of what each card does, and the inputs that change one."""
    rows = {row.card.name: row for row in described(deck)}
    played = [row for row in rows.values() if row.is_worth_showing]
    folded_table(
        "cards-as-played",
        {"Card": str, "How it is played": str},
        ((f"{row.card.count} {row.card.name}", row.words) for row in played),
        "How each land, ramp card and draw spell is played",
    )
    chosen = link["marking"] if link["marking"] in rows else None
    controls.select(
        link,
        "marking",
        "Change how a card is played",
        {name: name for name in rows},
        value=chosen,
        placeholder="Pick a card to switch off or re-mark",
    )
    if chosen:
        st.caption(literal(rows[chosen].words))
        _change(link, rows[chosen].card)


def _change(link: Link, card: MagicCard) -> None:
    def play_as(plays: str) -> None:
        makes = "".join(c for c in COLOURS if c in own_colours(card)) or None
        facts = {"plays": plays or None, "makes": makes if plays in _WITH_COLOURS else None}
        edits.change_card(link, card.name, **facts)

    def make(colours: list[str]) -> None:
        edits.change_card(link, card.name, plays=plays, makes="".join(colours) or None)

    stored = _stored(link, card)
    plays = stored.get("plays", "land" if "makes" in stored else "")
    choices = {"": _AS_PRINTED} | {
        code: words
        for code, words in PLAYS.items()
        if code in ("off", plays) or not card.is_known or card.is_land == (code in _AS_LANDS)
    }
    plays = plays if plays in choices else ""
    controls.select(link, "marking-plays", "Play it as", choices, value=plays, on_edit=play_as)
    if plays in _WITH_COLOURS:
        colours = {colour: word.capitalize() for colour, word in COLOURS.items()}
        makes = list(dict.fromkeys(stored.get("makes", "")))
        controls.several(link, "marking-makes", "It makes", colours, value=makes, on_edit=make)
    if not card.is_land:
        _cost(link, "marking-cost", card, "Its cost, if you do not pay the printed one")


def _cost(link: Link, name: str, card: MagicCard, label: str) -> None:
    cost, on_edit = _stored(link, card).get("cost", ""), partial(_set_cost, link, card.name)
    controls.text(link, name, literal(label), "Such as 1U", value=cost, on_edit=on_edit)
    if cost and cost != card.marks.cost:
        st.error(literal(f"{quote(cost)} could not be used. Write a cost like 1U, or 0 for free."))


def _set_cost(link: Link, card: str, cost: str) -> None:
    edits.change_card(link, card, cost=cost.strip() or None)


def _stored(link: Link, card: MagicCard) -> dict[str, str]:
    return dict(edits.stored(link)["cards"].get(card.name, {}))
