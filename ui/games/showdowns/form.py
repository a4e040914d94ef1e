"""The inputs of the showdowns page."""

from functools import partial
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
from ...inputs.refusals import NoQuestionError
from ..poker import uploads
from ..poker.labels import TABLES
from .evidence import STAT_NAMES, Evidence
from .fields import ALL_OPPONENTS, POSITIONS, SOURCES

_EXAMPLE_HANDS = 3000
_MOST_PLAYERS_LISTED = 5000
_POOL = "All opponents"


@once
def example() -> Histories:
    """The generated hands that the page opens on."""
    return read_histories("".join(generated_hands(_EXAMPLE_HANDS)))


def draw(link: Link) -> Evidence | None:
    """Draw every input, and return what they amount to, if anything."""
    if uploads.is_news(link, own := uploads.held()) and own and link["source"] == "example":
        link["source"] = "histories"
        st.rerun()  # So that the address shows it too.
    controls.switch(link, "source", "Which hands to use", SOURCES)
    if link["source"] == "counts":
        return _typed(link)
    if link["source"] == "example":
        st.caption(f"{_EXAMPLE_HANDS:,} generated hands. The players are programs with habits.")
        histories = example()
        controls.select(link, "player", "Player", {ALL_OPPONENTS: _POOL} | _labels(histories))
        return _sampled(
            link, histories, None if link["player"] == ALL_OPPONENTS else link["player"]
        )
    own = uploads.draw(link)
    uploads.is_news(link, own)  # Hands that are added here are on show already.
    if not own:
        raise NoQuestionError(
            f"Add hand histories to get an estimate. Any that were here before are gone. "
            f"{uploads.GONE}"
        )
    if (histories := own.review.histories).players:
        own.index()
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


def _own_player(link: Link, histories: Histories) -> str | None:
    """The chosen player, or None for all opponents together, who are the first to be shown.

    The choice is kept out of the link, like everything else from an upload.
    """
    labels = {"": _POOL} | _labels(histories)  # Nobody has an empty name.
    chosen: str = link["own_player"] if link["own_player"] in labels else ""
    controls.select(link, "own_player", "Player", labels, value=chosen)
    if len(histories.players) > _MOST_PLAYERS_LISTED:
        st.caption(f"These are the {_MOST_PLAYERS_LISTED:,} players with the most hands.")
    return chosen or None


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


def _sampled(link: Link, histories: Histories, player: str | None) -> Evidence | None:
    _statistic(link)
    with controls.row(link, "filters"):
        position = _position(link)
        controls.select(link, "table", "Table size", TABLES)
    fewest, most = map(int, link["table"].split("-"))
    sampled = partial(histories.sample, player) if player else histories.pool_sample
    sample = sampled(link["stat"], position=position, table_size=(fewest, most))
    who = literal(player) if player else "the opponents"
    if sample.share is None:
        st.info(f"In the hands that pass these filters, {who} never had the chance.")
        return None
    if not sample.taken:
        chances = quantity(sample.chances, "chance")
        st.info(f"There is no range to estimate: {who} did not do that in {chances}.")
        return None
    biased, uploaded = not sample.complete, link["source"] == "histories"
    name = player or _POOL.lower()
    return Evidence(
        sample.shown, sample.share, link["stat"], position, biased, sample, name, uploaded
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
