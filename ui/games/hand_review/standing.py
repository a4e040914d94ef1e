"""What the visitor says about a tournament: its payouts, who is left, and its bounties.

Some inputs hold for a whole tournament, and others for one hand. The open hand's are all in the
link. A tournament's are also kept for the visit, so that its other hands have them too.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from engine import InputError
from engine.poker import Hand
from engine.poker.histories import ONE
from engine.poker.reviewing import Standing, Survey, surveys, tournament_name
from engine.poker.tournaments import in_per_cent, read_amounts, write_amounts
from engine.wording import listed

from ...display.formats import amount, literal
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...runtime.jobs import private_answer
from ..poker import tournaments, uploads
from .fields import ABOUT_A_TOURNAMENT, ABOUT_ONE_HAND, FIELD, INPUTS
from .sources import Question

_ALL_CHIPS = "all chips"  # among a tournament's inputs: the chips at its final table, or None


def tournament_of(question: Question, place: int) -> tuple[str, str | int]:
    """What tells a hand's tournament from others. That is its number, or else its file.

    A pasted hand that has neither stands alone.
    """
    site, name = tournament_name(question.hand(place))
    return site, place if name in ("", uploads.PASTED) else name


def _survey_of(question: Question, place: int) -> Survey:
    """What the visitor's hands show of one hand's tournament."""
    hands, hand = question.hands, question.hand(place)
    name = tournament_name(hand)
    if not hand.tournament:
        return Survey()
    if hands.source != "own" or name != tournament_of(question, place):
        return surveys([hand])[name]
    every = hands.review.histories.hands
    work = partial(private_answer, surveys, hands=every, worker=hands.worker())
    found: Survey = hands.latest("surveys", None, work)[name]
    return found


@dataclass(frozen=True)
class Entered:
    """The inputs for one hand. `shared` are those of its tournament, which come first."""

    link: Link
    hand: Hand
    survey: Survey
    own: Mapping[str, Any]
    shared: dict[str, Any]
    is_open: bool

    @classmethod
    def of(cls, link: Link, question: Question, place: int, *, is_open: bool) -> "Entered":
        """The inputs for a hand. If it `is_open`, edits go into the link as well."""
        own: Mapping[str, Any] = {name: link[name] for name in ABOUT_ONE_HAND}
        shared = {}
        if question.hands.source == "own":
            shared = link["tournaments"].setdefault(tournament_of(question, place), {})
            if not is_open and link["number"] != place + 1:
                own = link["left"].get((question.hands.label, place + 1)) or INPUTS.opening
        return cls(link, question.hand(place), _survey_of(question, place), own, shared, is_open)

    def __getitem__(self, name: str) -> Any:
        if name == "field" and _ALL_CHIPS in self.shared and self._could_be_final:
            is_final = self.shared[_ALL_CHIPS] == self.survey.most_chips
            return "table" if is_final else self.own[name].replace("table", "")
        return self.shared.get(name, self.own[name])

    def enter(self, name: str, value: Any) -> None:
        """Take one value from the visitor."""
        if name in ABOUT_A_TOURNAMENT:
            self.shared[name] = value
        elif name == "field" and self._could_be_final:
            self.shared[_ALL_CHIPS] = self.survey.most_chips if value == "table" else None
        if self.is_open:
            self.link[name] = value

    @property
    def _could_be_final(self) -> bool:
        """Once one such hand is known to be at the final table, all of them are."""
        return sum(self.hand.stacks) == self.survey.most_chips

    def for_a_link(self) -> dict[str, Any]:
        """The inputs that a shared link needs, since the tournament's stay behind."""
        return {name: self[name] for name in (*ABOUT_A_TOURNAMENT, "field")}

    def standing(self) -> Standing:
        """The inputs as the engine takes them, or an `InputError`."""
        seats, is_more = len(self.hand.players), self["field"] == "more"
        if self["field"] == "table" and not self._could_be_final:
            raise InputError(
                f"This table had {amount(sum(self.hand.stacks) / ONE)} chips, and another of yours "
                f"in this tournament had {amount(self.survey.most_chips / ONE)}. So it was not the "
                f"only one. Choose “{FIELD['more']}”, and give the number of players left.",
                "field",
            )
        payouts = tournaments.payouts_from(self["payouts"], self["pool"])
        with about("stacks"):
            others = tuple(filter(None, read_amounts(self["stacks"], "stacks"))) if is_more else ()
        with about("bounties" if self["bounties"].strip() else "bounty"):
            bounties = read_amounts(self["bounties"].strip() or self["bounty"], "bounties")
        left = self["players"] if is_more else None
        if left is None and (others or self["field"] == "table"):
            left = seats + len(others)
        return Standing(
            payouts=payouts,
            in_per_cent=self["pool"] is None and in_per_cent(self["payouts"]),
            players_left=left,
            mean_stack=self["mean"] if is_more else None,
            other_stacks=others,
            is_knockout=self.survey.is_knockout,
            bounties=bounties or None,
            progressive=self["progressive"],
            starting_stack=self["start"],
            buy_in=self["buy_in"],
        )

    def shown(self, name: str) -> dict[str, Any]:
        """The options with which a control shows one of these inputs, and edits it."""
        value = self[name]
        if name == "progressive":
            value = Standing(progressive=value).is_progressive(self.hand)
        return {"value": value, "on_edit": partial(self.enter, name)}


def draw(entered: Entered) -> None:
    """The inputs for the open hand, with an echo of how they were read."""
    link, hand = entered.link, entered.hand
    st.subheader("The tournament", anchor=False)
    payout_inputs(entered)
    field = {"value": entered["field"] or None, "on_edit": partial(entered.enter, "field")}
    with link.messages.group():
        controls.switch(link, "field", "Who was left in the tournament?", FIELD, **field)
    with st.container() if entered["field"] == "more" else st.empty():
        if entered["field"] == "more":
            with controls.row(link, "field"):
                controls.whole(link, "players", "Players left in all", "From the lobby")
                controls.number(link, "mean", "Their average stack", "In chips")
            controls.text(link, "stacks", "Stacks at other tables, if known", "Such as 12000, 8500")
    stated = hand.tournament and hand.tournament.bounties
    with controls.fold(link, "Knockout bounties", expanded=entered.survey.is_knockout):
        hint = write_amounts(stated) if stated else "Such as 5, 7.50, 5"
        controls.text(link, "bounties", "Bounties in this hand, in the order of play", hint)
        bounty_terms(entered)

    standing = entered.standing()
    if standing.payouts:
        link.messages.under("payouts").caption(_payouts_in_words(standing, hand))
    if any(bounties := standing.bounties_in(hand)) and not standing.lacks(hand):
        standing.prizes(hand)  # It refuses the wrong number of them.
    if any(bounties):
        heads = zip(hand.position_names, bounties * len(hand.players), strict=False)
        source = "The history gives" if standing.bounties is None else "Read as"
        said = f"{source} {listed([f'{name} {amount(bounty)}' for name, bounty in heads])}."
        link.messages.under("bounties").caption(literal(said))


def payout_inputs(entered: Entered) -> None:
    """A tournament's payouts."""
    tournaments.payout_inputs(
        entered.link, "payouts", entered["payouts"], partial(entered.enter, "payouts")
    )


def bounty_terms(entered: Entered) -> None:
    """A tournament's bounty, unless the history gives it, and what a bounty is worth."""
    link, stated = entered.link, entered.hand.tournament
    if entered["bounty"] or not (stated and stated.bounties):
        label = "The bounty on each player, in every hand"
        controls.text(link, "bounty", label, "In money", **entered.shown("bounty"))
    hint = amount(stated.buy_in) if stated and stated.buy_in else "In money"
    tournaments.bounty_terms(link, entered.shown, "In chips", hint)


def _payouts_in_words(standing: Standing, hand: Hand) -> str:
    said = tournaments.payouts_in_words(standing.payouts)
    if not standing.in_prizes:
        return f"{said} The figures stay in chips until you say how many players were left."
    if standing.lacks(hand):
        return said
    return f"{said} {tournaments.field_in_words(standing.prizes(hand), len(hand.players))}"
