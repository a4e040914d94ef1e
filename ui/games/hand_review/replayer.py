"""The picture of the table, which the browser steps through by itself."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from engine.poker import Hand
from engine.poker.basics import written
from engine.poker.histories import STREETS, Act, Payouts
from engine.poker.reviewing import Step, steps
from engine.wording import listed

from ...assets import asset
from .money import exactly

_VERBS = {Act.FOLD: "folds", Act.CHECK: "checks", Act.CALL: "calls", Act.RAISE: "bets"}


def draw(hand: Hand, hero: int) -> None:
    """Draw the table, with the hero at the bottom."""
    component = st.components.v2.component(
        "oddsmith_replayer",
        html='<div class="replayer"></div>',
        css=asset("replayer.css"),
        js=asset("replayer.js"),
    )
    seats = [
        {"name": name, "position": position, "cards": [str(card) for card in cards or ()]}
        for name, position, cards in zip(
            hand.players, hand.position_names, hand.holdings, strict=True
        )
    ]
    component(key="replayer", data={"seats": seats, "hero": hero, "frames": frames(hand)})


def frames(hand: Hand) -> list[dict[str, Any]]:
    """What the table shows and says at each step."""
    payouts = hand.payouts
    return [_frame(step, payouts, hand.players, hand.unit) for step in steps(hand)]


def _frame(step: Step, payouts: Payouts, names: Sequence[str], unit: str) -> dict[str, Any]:
    paid = step.event == "paid"
    in_front = zip(step.bets, payouts.won, strict=True)
    return {
        "says": _words(step, payouts, names, unit),
        "street": "Result" if paid else STREETS[step.street].capitalize(),
        "boards": [list(map(str, board)) for board in step.boards],
        "pot": exactly(step.pot, unit),
        "stacks": [
            "" if stack is None else exactly(stack, unit) if stack or paid else "All in"
            for stack in step.stacks
        ],
        "bets": [
            exactly(size, unit, plus=paid) if (size := won if paid else bet) else ""
            for bet, won in in_front
        ],
        "folded": sorted(step.folded),
        "actor": step.move.player if step.move else None,
    }


def _words(step: Step, payouts: Payouts, names: Sequence[str], unit: str) -> str:
    if step.event == "posts":
        return "The blinds are posted, and the cards are dealt."
    if step.event == "paid":
        return _payout(payouts, names, unit)
    if not (move := step.move):
        dealt = (written(board if step.street == 1 else board[-1:], " ") for board in step.boards)
        cards = ", and on the next board ".join(dealt)
        again = f", run {step.run + 1}" if step.run else ""
        return f"The {STREETS[step.street]}{again}: {cards}."
    name, size = names[move.player], exactly(move.amount, unit)
    if step.event == "returned":
        return f"Nobody called {size}, which goes back to {name}."
    if not move.amount:
        return f"{name} {_VERBS.get(move.act, 'checks')}."
    action = f"{_VERBS.get(move.act, 'posts')} {size}"
    if move.act is Act.RAISE and step.facing:
        action = f"raises to {exactly(step.bets[move.player], unit)}"
    return f"{name} {action}{' and is all in' if step.stacks[move.player] == 0 else ''}."


def _payout(payouts: Payouts, names: Sequence[str], unit: str) -> str:
    winnings = zip(names, payouts.won, strict=True)
    parts = [f"{name} takes {exactly(won, unit)}" for name, won in winnings if won]
    parts += [
        f"{names[player]} {'pays' if size < 0 else 'gets'} {exactly(abs(size), unit)} {why}"
        for why, sizes in (("to cash out", payouts.cashed), ("as a bounty", payouts.bounties))
        for player, size in sizes.items()
    ]
    rake = f" The rake is {exactly(payouts.fees, unit)}." if payouts.fees else ""
    return f"{listed(parts or ['Nobody wins anything'])}.{rake}"
