"""The inputs of the showdowns page."""

from itertools import islice

import streamlit as st

from engine.errors import real_number
from engine.once import once
from engine.poker import Histories, read_counts, read_histories
from engine.poker.estimates import generated_hands

from ...display.figures import caption_lines
from ...display.formats import literal, quantity
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ..poker import uploads
from .evidence import STAT_NAMES, Evidence
from .fields import POSITIONS, SOURCES, TABLES

_EXAMPLE_HANDS = 3000
_MOST_PLAYERS_LISTED = 5000


@once
def example() -> Histories:
    """The generated hands that the page opens on."""
    return read_histories("".join(generated_hands(_EXAMPLE_HANDS)))


def draw(link: Link) -> Evidence | None:
    """Draw every input, and return what they amount to, if anything."""
    controls.switch(link, "source", "Which hands to use", SOURCES)
    if link["source"] == "counts":
        return _typed(link)
    if link["source"] == "example":
        st.caption(f"{_EXAMPLE_HANDS:,} generated hands. The players are programs with habits.")
        histories = example()
        controls.select(link, "player", "Player", _labels(histories))
        return _sampled(link, histories, link["player"])
    if (own := uploads.draw(link)) and (histories := own.review.histories).players:
        return _sampled(link, histories, _own_player(link, histories))
    return None


def shared_url(link: Link, evidence: Evidence | None) -> str | None:
    """Uploads are in no link, so an estimate from them is shared as its counts."""
    if link["source"] != "histories" or not evidence:
        return None
    return link.url(
        source="counts",
        counts=", ".join(f"{name} {count}" for name, count in evidence.counts.items()),
        share=float(f"{100 * evidence.share:.6g}"),
        player=None,
        showdowns=evidence.showdown_bias,
    )


def _labels(histories: Histories) -> dict[str, str]:
    players = islice(histories.players.items(), _MOST_PLAYERS_LISTED)
    return {
        name: f"{name} ({'you, ' if name in histories.heroes else ''}{quantity(hands, 'hand')})"
        for name, hands in players
    }


def _own_player(link: Link, histories: Histories) -> str:
    """The chosen player, or else the opponent with the most hands who has shown any.

    The choice is kept out of the link, like everything else from an upload.
    """
    labels = _labels(histories)
    names, heroes = list(labels), histories.heroes
    chosen = link["own_player"]
    if chosen not in labels:
        opponents = [name for name in names if name not in heroes] or names
        if histories.anonymous_sites:  # There, a name such as UTG stands for many people.
            known = {
                name for hand in histories.hands if not hand.anonymous for name in hand.players
            }
            opponents = [name for name in opponents if name in known] or opponents
        raised = (name for name in opponents if histories.sample(name, "pfr").shown)
        played = (name for name in opponents if histories.sample(name, "vpip").shown)
        chosen = next(raised, None) or next(played, opponents[0])
    controls.select(link, "own_player", "Player", labels, value=chosen)
    if len(histories.players) > len(names):
        st.caption(f"These are the {len(names):,} players with the most hands.")
    return str(chosen)


def _statistic(link: Link) -> None:
    controls.switch(
        link,
        "stat",
        "Statistic",
        STAT_NAMES,
        help="Before the flop. VPIP: called or raised. PFR: raised. 3-bet and Call: re-raised or "
        "called when facing one raise. Each is over the hands with a chance to do it.",
    )


def _position(link: Link) -> str | None:
    controls.select(link, "position", "Position", POSITIONS)
    return None if link["position"] == "any" else str(link["position"])


def _sampled(link: Link, histories: Histories, player: str) -> Evidence | None:
    _statistic(link)
    with controls.row(link, "filters"):
        position = _position(link)
        controls.select(link, "table", "Table size", TABLES)
    fewest, most = map(int, link["table"].split("-"))
    sample = histories.sample(player, link["stat"], position=position, table_size=(fewest, most))
    if sample.share is None:
        st.info("This player never had the chance in hands that pass these filters.")
        return None
    if not sample.taken:
        chances = quantity(sample.chances, "chance")
        st.info(f"There is no range to estimate: {literal(player)} did not do that in {chances}.")
        return None
    biased, uploaded = not sample.complete, link["source"] == "histories"
    return Evidence(
        sample.shown, sample.share, link["stat"], position, biased, sample, player, uploaded
    )


def _typed(link: Link) -> Evidence:
    controls.uploadable_text(link, "counts", "Hands shown", "AA 231, or a 13×13 grid")
    _statistic(link)
    with controls.row(link, "statistic"):
        controls.number(link, "share", f"{STAT_NAMES[link['stat']]}, %")
        position = _position(link)
    controls.toggle(
        link,
        "showdowns",
        "These were seen at showdown",
        help="Turn this off if you knew the cards every time, as you do your own.",
    )
    with about("counts"):
        counts = read_counts(link["counts"])
    caption_lines(counts.notes, link.messages.under("counts"))
    share = real_number(link["share"], "the statistic", low=0, high=100) / 100
    return Evidence(counts.by_class, share, link["stat"], position, link["showdowns"])
