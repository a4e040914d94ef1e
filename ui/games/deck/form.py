"""The list, and the switches that move a Pokémon deck's figures or say how another game opens."""

from contextlib import suppress

import streamlit as st

from engine import InputError, tcg
from engine.tcg.pokemon import PokemonDeck
from engine.wording import listed

from ...display.formats import literal
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from ..cards import lists
from ..cards.labels import odds
from ..practice.linking import link_to_drill
from .setup import swaps


def draw(link: Link) -> lists.Asked[tcg.Deck]:
    """Draw the inputs. Returns the decks with their edits."""
    asked = lists.draw(link, _as_played, given_kept=link["kept"])
    if asked.deck.game == "other":
        st.info(
            "Oddsmith does not know this game's cards. Say how a game starts, and every card is "
            "still counted."
        )
        controls.whole(link, "hand_size", "Cards in the opening hand")
        controls.toggle(link, "first_draws", "The first player draws on turn 1")
        lists.first_switch(link, asked)
    elif asked.deck.game == "pocket":
        st.caption(
            "Pocket always deals a Basic, and does not say how. These figures assume that if the "
            "five cards hold none, one of them is swapped for a Basic, as a public test found."
        )
    elif isinstance(asked.deck, PokemonDeck):
        if link["view"] not in ("setup", "mulligans"):
            controls.toggle(link, "kept", "Given you kept your hand")
            st.caption("A hand with no Basic is shuffled back. With this on, it does not count.")
        _extra_starters(link, asked.deck)
        link_to_drill(
            "prizes", "Practise checking this deck's prizes", link.query(("list", "edits"))
        )
    return swaps.applied(link, asked)


def _as_played(link: Link, name: str, deck: tcg.Deck) -> tcg.Deck:
    if isinstance(deck, PokemonDeck):
        return deck.with_extra_starters(link["starters"])
    return deck.with_opening(link["hand_size"], first_player_draws=link["first_draws"])


def _extra_starters(link: Link, deck: PokemonDeck) -> None:
    extras = [card for card in deck.cards if card.extra_starter and card.count]
    if not extras:
        return
    names = listed(
        [card.name + (" (going second only)" if "second" in card.setup else "") for card in extras]
    )
    controls.toggle(link, "starters", literal(f"Let {names} start"))
    with suppress(InputError):  # A deck that cannot be dealt either way has no rates to compare.
        decks = map(deck.with_extra_starters, (True, False))
        on, off = (odds(quick_answer(tcg.opening, deck=each).mulligan) for each in decks)
        st.caption(
            f"Not Basic, but may be your first Active Pokémon. With this on, the mulligan rate is "
            f"{on}; with it off, {off}."
        )
