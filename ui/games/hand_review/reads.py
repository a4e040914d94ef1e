"""The range that the visitor gives each opponent, and narrowing it street by street."""

from functools import partial

import streamlit as st

from engine.poker import Range, parse_range
from engine.poker.basics import COMBOS, HOLDEM
from engine.poker.estimates import estimate_for
from engine.poker.reviewing import Read, narrowed
from engine.poker.study import STREETS

from ...display.formats import literal, percent, quantity
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ..poker import inputs, narrowing
from .open_hand import OpenHand

_ENTERED = {
    "pfr": "raise before the flop",
    "three_bet": "re-raise before the flop",
    "call": "call a raise before the flop",
    "vpip": "play",
}


def estimate(opened: OpenHand, seat: int) -> Range | None:
    """The estimated range for what a player did before the flop, if there is one."""
    hand, hands = opened.hand, opened.question.hands
    name, stat = hand.players[seat], hand.entered_by(seat)
    # Where names are hidden, one may be several people.
    if not stat or hand.anonymous or hand.variant is not HOLDEM:
        return None
    work = partial(estimate_for, hands.review.histories, name, stat)
    return hands.remembered(f"estimate {seat}", (name, stat), work)


def of(link: Link, opened: OpenHand) -> tuple[Read, ...]:
    """What the visitor says that each seat holds."""
    seats = range(len(opened.labels))
    return tuple(_read(link, opened, s) if s in _ranged(opened) else Read() for s in seats)


def _ranged(opened: OpenHand) -> list[int]:
    return opened.opponents + ([] if opened.hand.holdings[opened.hero] else [opened.hero])


def _typed(link: Link, seat: int) -> str:
    return (link[f"range{seat + 1}"] or "").strip()


def accepted(link: Link, opened: OpenHand, seat: int) -> Range | None:
    """A player's estimate, if the visitor has accepted it and has typed no range in its place."""
    in_use = str(seat + 1) in (link["estimates"] or ()) and not _typed(link, seat)
    return estimate(opened, seat) if in_use else None


def _read(link: Link, opened: OpenHand, seat: int) -> Read:
    keep = tuple(tuple(link[f"{street}{seat + 1}"] or ()) for street in STREETS)
    holds_on = tuple(street for street in STREETS if f"{street}{seat + 1}" in (link["holds"] or ()))
    return Read(_typed(link, seat) or accepted(link, opened, seat), keep, holds_on)


def draw(link: Link, opened: OpenHand) -> None:
    """The inputs for one opponent's range, and what is left of it."""
    st.subheader("What might they hold?", anchor=False)
    labels = {seat: opened.labels[seat] for seat in _ranged(opened)}
    if not labels:
        return
    seat = link["opponent"] if link["opponent"] in labels else next(iter(labels))
    if len(labels) > 1:
        controls.select(link, "opponent", "Player", labels, value=seat)
    name, variant = f"range{seat + 1}", opened.hand.variant
    hint = "The estimate is in use" if accepted(link, opened, seat) else "Type a range"
    label = f"Range before the flop, {opened.hand.position_names[seat]}"
    notation = inputs.OMAHA_NOTATION if variant.omaha else inputs.NOTATION
    controls.text(link, name, label, hint, value=link[name] or "", help=notation)
    _offer_the_estimate(link, opened, seat)
    read = _read(link, opened, seat)
    _still_holds(link, opened, seat, read)
    if variant is HOLDEM:
        _narrowing(link, opened, seat, read)
    elif isinstance(read.hands, str):
        with about(name):
            notes = read.notes(variant)
        if notes:
            link.messages.under(name).caption(literal(" ".join(notes)))


def _offer_the_estimate(link: Link, opened: OpenHand, seat: int) -> None:
    if not (estimated := estimate(opened, seat)):
        return
    code, typed = str(seat + 1), bool(_typed(link, seat))

    def answer(accepts: bool) -> None:
        others = [each for each in link["estimates"] or () if each != code]
        link["estimates"] = [*others, code] if accepts else others or None

    in_use = bool(accepted(link, opened, seat))
    options = {"value": in_use, "on_edit": answer, "disabled": typed}
    controls.toggle(link, f"estimate{code}", "Use the estimate from their other hands", **options)
    name, stat = opened.hand.players[seat], opened.hand.entered_by(seat)
    st.caption(
        literal(
            f"The estimate is that {name} would {_ENTERED[stat or '']} with "
            f"{quantity(round(estimated.combos), 'combo')}, "
            f"{percent(estimated.combos / COMBOS, 1)} of hands."
        )
    )


def _still_holds(link: Link, opened: OpenHand, seat: int, read: Read) -> None:
    """The streets on which the visitor says that the range is as it was on the street before."""
    streets = STREETS[: opened.hand.last_street_of(seat)]
    choices = {f"{street}{seat + 1}": street.capitalize() for street in streets}
    if not choices:
        return

    def answer(chosen: list[str]) -> None:
        link["holds"] = [*(code for code in link["holds"] or () if code not in choices), *chosen]

    controls.several(
        link,
        f"holds{seat + 1}",
        "Streets on which the range still holds",
        choices,
        value=[code for code in link["holds"] or () if code in choices],
        on_edit=answer,
        disabled=read.hands is None and not any(read.keep),
    )
    narrow = ", or narrow it below" if opened.hand.variant is HOLDEM else ""
    st.caption(
        "A player who goes on after the flop usually has a stronger hand than their first range "
        f"suggests. To get figures for a later street, say that the range still holds{narrow}."
    )


def _narrowing(link: Link, opened: OpenHand, seat: int, read: Read) -> None:
    name, held = f"range{seat + 1}", read.hands
    if isinstance(typed := held, str):
        with about(name):
            held = parse_range(typed)
        echo = " ".join([f"{inputs.range_echo(held, typed)}.", *held.notes])
        link.messages.under(name).caption(literal(echo))
    streets = narrowed(opened.hand, opened.hero, seat, read)
    if streets and len(opened.hand.boards_on(len(streets))) > 1:
        st.caption("The classes below are those that a hand makes on the first board.")
    narrowing.choices(link, streets, [f"{street}{seat + 1}" for street in STREETS])
    if streets and (held is not None or any(read.keep)):
        narrowing.grid(streets[-1].kept)
    elif isinstance(held, Range):
        narrowing.grid(held)
