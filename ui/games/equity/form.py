"""The inputs of the equity page."""

from functools import partial

import streamlit as st

from engine.poker import Breakdown, Card
from engine.poker.basics import GAMES, MIN_PLAYERS, OMAHA_SIZES, Variant, most_dead
from engine.poker.equities import AUTO_SECONDS, MAX_PLAYERS, WORK_LIMIT
from engine.poker.omaha import most_players
from engine.wording import duration

from ...display.figures import caption_lines
from ...display.formats import sampled_percent
from ...inputs import controls
from ...inputs.links import Link
from ...runtime.jobs import Arguments
from ..poker import inputs
from ..poker.pickers import card_picker, cards_in, hand_in, range_grid
from ..practice.linking import link_to_drill
from .fields import EXAMPLES, METHODS, SEATS, TRIALS, spot_of

_HINTS = {
    False: ("AhKh, or TT+,AQs+", inputs.NOTATION),
    True: ("AsAhKsKh, or AAxx", inputs.OMAHA_NOTATION),
}
_PICKERS = {"range": "Range", "cards": "Two cards"}


def back_to_auto(link: Link) -> None:
    """Return to the settings under which every question is quick."""
    link["method"] = link["trials"] = "auto"


def draw(link: Link) -> Arguments:
    """Draw every input, and return the arguments for `poker.breakdown`."""
    names = _seated(link)
    if link["for"] > len(names):
        link.instead("for", 1, "there is no such player")
    with st.container(gap="xsmall"):
        variant = inputs.game_switch(link, partial(_change_game, link))
        for number, name in enumerate(names, start=1):
            _player(link, name, number, variant)
        hint = "None yet, or Js 8h 6s" if variant.short else "None yet, or Js 8h 3s"
        _cards(link, "board", "Board", hint, (0, 3, 4, 5))
    size = _hole_cards(link, variant)
    most = most_players(size) if variant.omaha else MAX_PLAYERS
    st.button(
        "Add a player",
        icon=":material/person_add:",
        disabled=len(names) >= most,
        on_click=lambda: _seat(link, [*_typed(link), "random"][:most]),
    )
    # Once the options have been in use they stay open: clearing one should not hide them.
    link["options"] = link["options"] or bool(link["dead"]) or link["method"] != "auto"
    with controls.fold(link, "Dead cards and method", expanded=link["options"]):
        spare = max(0, most_dead(len(names), variant, size))
        _cards(link, "dead", "Dead cards", "None", tuple(range(spare + 1)))
        _method(link)
    link_to_drill("equity", "Practise estimating equity")
    return question(link)


def question(link: Link) -> Arguments:
    """The arguments for `poker.breakdown`."""
    return {
        "players": tuple(_typed(link)),
        "board": link["board"],
        "dead": link["dead"],
        "game": link["game"],
        "method": link["method"],
        "trials": None if link["trials"] == "auto" else int(link["trials"]),
        "seed": link["seed"],
    }


def echo(link: Link, result: Breakdown) -> None:
    """Say under each range how it was read."""
    equity = result.equity
    for name, player, share in zip(_seated(link), result.players, equity.equities, strict=True):
        held, lines = player.range, []
        if link["picking"] == name:  # On a phone the answer has scrolled away by now.
            shown = sampled_percent(share, exact=equity.method.exact)
            lines.append(f"Equity {shown}, {equity.method.kind}.")
        if not held.hand:
            lines.append(inputs.range_echo(held, link[name]))
        caption_lines([*lines, *held.notes], link.messages.under(name))


def offer_exact_count(link: Link, result: Breakdown) -> None:
    """Where "auto" had to simulate, offer the exact count if it is within the limit."""
    if link["method"] == "auto" and not result.equity.method.exact:
        time = duration(result.exact_seconds)
        if result.exact_seconds <= WORK_LIMIT:
            label = f"Count exactly ({time})"
            st.button(label, type="primary", on_click=_count_once, args=(link,))


def offer_omaha(link: Link) -> None:
    """Offer the game that a hand of four cards belongs to."""
    inputs.offer_omaha(link, _typed(link), partial(_change_game, link))


def _change_game(link: Link, game: str) -> None:
    """What the visitor typed stays. What is left of one game's example gives way to the next."""
    old, new = EXAMPLES[link["game"]], EXAMPLES[game]
    untouched = [name for name in old if link[name] == old[name]]
    if len(untouched) == len(old) and len(_seated(link)) == MIN_PLAYERS and not link["dead"]:
        for name in untouched:
            link[name] = new[name]
    elif GAMES[game].omaha != GAMES[link["game"]].omaha:
        for name in untouched:
            link[name] = "" if name == "board" else "random"
    link["game"], link["picking"] = game, None


def _hole_cards(link: Link, variant: Variant) -> int:
    if not variant.omaha:
        return 2
    return max(min(OMAHA_SIZES), *(len(hand_in(text, variant)) for text in _typed(link)))


def _count_once(link: Link) -> None:
    link["counted"] = spot_of(link.store)
    link["method"] = "exact"


def _seated(link: Link) -> list[str]:
    return [name for name in SEATS if link[name] is not None]


def _typed(link: Link) -> list[str]:
    return [link[name] for name in _seated(link)]


def _seat(link: Link, texts: list[str]) -> None:
    link["picking"] = None
    for place, name in enumerate(SEATS):
        link[name] = texts[place] if place < len(texts) else None


def _remove(link: Link, name: str) -> None:
    if len(_seated(link)) > MIN_PLAYERS:
        _seat(link, [link[other] for other in _seated(link) if other != name])


def _taken(link: Link, besides: str) -> set[Card]:
    variant = GAMES[link["game"]]
    hands = (hand_in(link[name], variant) for name in _seated(link) if name != besides)
    others = (cards_in(link[name]) for name in ("board", "dead") if name != besides)
    return {card for cards in (*hands, *others) for card in cards} | inputs.taken_out(variant)


def _player(link: Link, name: str, number: int, variant: Variant) -> None:
    def choose_picker() -> None:
        link["picker"] = "cards" if hand_in(link[name] or "", variant) else "range"

    with link.messages.group():
        with controls.row(link, name):
            hint, notation = _HINTS[variant.omaha]
            help = notation if number == 1 else None
            controls.text(link, name, f"Player {number}", hint, help=help)
            picking = inputs.picker_toggle(link, name, choose_picker)
            if len(_seated(link)) > MIN_PLAYERS:
                st.button(
                    f"Remove player {number}",
                    icon=":material/close:",
                    key=f"remove-{name}",
                    type="tertiary",
                    on_click=_remove,
                    args=(link, name),
                )
        with st.container() if picking else st.empty():
            if picking and variant.omaha:
                hand = hand_in(link[name], variant)
                card_picker(link, name, hand, _taken(link, name), OMAHA_SIZES)
            elif picking:
                controls.switch(link, "picker", "Pick", _PICKERS, label_visibility="collapsed")
                if link["picker"] == "range":
                    range_grid(link, name, variant)
                else:
                    card_picker(link, name, hand_in(link[name], variant), _taken(link, name), (2,))


def _cards(link: Link, name: str, label: str, hint: str, sizes: tuple[int, ...]) -> None:
    inputs.cards_input(link, name, label, hint, sizes, _taken(link, name))


def _method(link: Link) -> None:
    help = (
        f"Auto counts whatever takes up to {AUTO_SECONDS} seconds, and simulates the rest. "
        f"Exact counts for up to {duration(WORK_LIMIT)} of one core's work, or says it cannot."
    )
    with link.messages.group():
        controls.switch(link, "method", "Method", METHODS, help=help)
    with controls.row(link, "simulation"):
        exact = link["method"] == "exact"
        controls.select(link, "trials", "Trials, if simulated", TRIALS, disabled=exact)
        controls.whole(link, "seed", "Seed", disabled=exact)
