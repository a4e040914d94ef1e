"""The inputs of the push or fold page."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

import streamlit as st

from engine import InputError
from engine.poker import Range, parse_range
from engine.poker.drills import DEPTHS
from engine.poker.ranges import read_range
from engine.poker.tournaments import (
    MAX_SEATS,
    MIN_SEATS,
    MOST_ALL_IN,
    Line,
    Prizes,
    Table,
    checked_stacks,
    chips_for_money,
    in_per_cent,
    position_names,
    read_amounts,
    seat_code,
    write_amounts,
)
from engine.wording import listed, quote

from ...display.formats import amount, literal
from ...inputs import controls
from ...inputs.links import Link
from ...inputs.messages import about
from ...inputs.refusals import NoQuestionError
from ..poker import inputs, tournaments
from ..practice.linking import link_to_drill
from .fields import FIXED, fixing
from .question import Question

_USUAL_STACK, _DEEPEST_SHORT_STACK = 10, 100  # big blinds
_BB = re.compile(r"(?<=[0-9]) ?bbs?\b", re.IGNORECASE)
_STACKS_HELP = (
    "Stacks before the blinds and antes, from the first to act to the big blind. A single number "
    "gives everybody that stack. To use chips, set the big blind under **Blinds and antes**."
)


def draw(link: Link) -> Question:
    """Draw the inputs, and then read them."""
    positions = position_names(_count(link), link["small"] != 0)
    _stack_inputs(link, len(positions))
    seats = _seat_inputs(link, positions)
    controls.text(link, "hand", "A hand to look up", "Such as A5o")
    tournaments.payout_inputs(
        link, "payouts", link["payouts"], partial(link.__setitem__, "payouts")
    )
    _further_inputs(link)
    table = _table(link)
    line = _line(table, seats)
    question = Question(replace(table, folded=line[0]), line, {}, _hand(link))
    fixed = _fixed(link, question)
    _link_to_practice(table, line)
    return replace(question, fixed=fixed)


def _link_to_practice(table: Table, line: Line) -> None:
    """The drill has equal stacks, so it takes the nearest whole depth to this decision's."""
    players, depth = len(table.stacks), min(max(round(table.depth(line)), DEPTHS[0]), DEPTHS[-1])
    seat = position_names(players)[line[-1]]
    ante = "big_blind" if table.big_blind_ante else "each" if table.ante else "none"
    settings = {"players": players, "depth": depth, "seat": seat_code(seat), "ante": ante}
    query = {name: [str(value)] for name, value in settings.items()}
    link_to_drill("push_fold", f"Practise {seat} at {depth} big blinds, in chips", query)


def _count(link: Link) -> int:
    """The number of players, as near as can be told from stacks that may be mistyped."""
    try:
        count = len(read_amounts(link["stacks"], "stacks"))
    except InputError:
        count = len(link["stacks"][:100].split())
    return min(max(count, MIN_SEATS), MAX_SEATS)


def _stack_inputs(link: Link, count: int) -> None:
    def resize(players: int) -> None:
        """Seats come and go at the front, so that the blinds keep their stacks and bounties."""
        for name in ("stacks", "bounties"):
            with suppress(InputError):
                amounts = read_amounts(link[name], name)
                if name == "stacks" or len(amounts) > 1:
                    left, dropped = link["dropped"].get(name, ((), ()))
                    amounts = (dropped if left == amounts else ()) + amounts
                    amounts = amounts or (_USUAL_STACK * link["blind"],)
                    kept = (amounts[:1] * players + amounts)[-players:]
                    link[name], link["dropped"][name] = (
                        write_amounts(kept),
                        (kept, amounts[:-players]),
                    )

    def enter(text: str) -> None:
        if link["blind"] == 1:
            text = _BB.sub("", text)
        with suppress(InputError):
            if len(amounts := read_amounts(text, "stacks")) == 1:
                text = write_amounts(amounts * count)
        link["stacks"] = text

    sizes = {size: str(size) for size in range(MIN_SEATS, MAX_SEATS + 1)}
    controls.switch(link, "players", "Players", sizes, value=count, on_edit=resize)
    unit = "big blinds" if link["blind"] == 1 else "chips"
    label = f"Stacks in {unit}, in the order of play"
    controls.text(link, "stacks", label, "Such as 12, 8, 15", on_edit=enter, help=_STACKS_HELP)


def _seat_inputs(link: Link, positions: tuple[str, ...]) -> Line:
    """The seats that are all in, and then the one that decides."""
    labels = {seat_code(position): position for position in positions}
    codes = list(labels)
    if link["seat"] not in labels:
        link.instead("seat", codes[0], f"this table has {listed(positions)}")
    controls.switch(link, "seat", "Whose decision", labels)
    before = codes[: codes.index(link["seat"])]
    all_in = [code for code in before if code in (link["in"] or ())]
    if not all_in and link["seat"] == codes[-1]:
        all_in = before[-1:]  # The big blind has no decision unless somebody is in.
    with st.empty():
        if before:
            controls.several(
                link,
                "in",
                "Already all in",
                {code: labels[code] for code in before},
                value=all_in,
                on_edit=partial(_put_all_in, link, all_in),
            )
    return tuple(map(codes.index, (*all_in, link["seat"])))


def _put_all_in(link: Link, shown: list[str], chosen: list[str]) -> None:
    """The small blind gives way to another seat, if it was all in only for want of one."""
    stand_in = [code for code in shown if code not in (link["in"] or ())]
    link["in"] = [code for code in chosen if code not in stand_in] or None


def _further_inputs(link: Link) -> None:
    with controls.fold(link, "Blinds and antes", key=link.key("blinds")):
        with controls.row(link, "blinds"):
            controls.number(link, "blind", "Big blind")
            controls.number(link, "small", "Small blind", "Half")
        with controls.row(link, "antes"):
            controls.number(link, "ante", "Ante from each")
            controls.number(link, "bb_ante", "Big-blind ante")
        st.caption("These are in the same unit as the stacks.")
    with controls.fold(link, "Players at other tables", key=link.key("field")):
        with controls.row(link, "field"):
            controls.whole(link, "left", "Players left in all", "This table")
            controls.number(link, "mean", "Their average stack", "From the lobby")
        controls.text(link, "others", "Any stacks that you know there", "Such as 12, 8")
    with controls.fold(link, "Knockout bounties", key=link.key("knockouts")):
        label = "Bounties in money, in the order of play"
        controls.text(link, "bounties", label, "Or one for everybody")
        tournaments.bounty_terms(link, lambda _: {}, "In bb" if link["blind"] == 1 else "In chips")


def _table(link: Link) -> Table:
    """The table, with an echo of how it was read."""
    if not link["stacks"].strip():
        raise NoQuestionError("Enter the stacks, such as 12, 8, 15.")
    with about("stacks"):
        stacks = checked_stacks(read_amounts(link["stacks"], "stacks"))
    payouts = tournaments.payouts_from(link["payouts"], link["pool"])
    with about("others"):
        others = read_amounts(link["others"], "other stacks")
    with about("bounties"):
        bounties = read_amounts(link["bounties"], "bounties")
    prizes = Prizes.checked(
        stacks,
        payouts=payouts or None,
        other_stacks=others,
        players_left=link["left"],
        mean_stack=link["mean"],
        bounties=[bounty * _bounty_rate(link) for bounty in bounties] if any(bounties) else (),
        progressive=link["progressive"],
    )
    blinds = {"big_blind": link["blind"], "small_blind": link["small"], "ante": link["ante"]}
    table = Table.checked(stacks, prizes, big_blind_ante=link["bb_ante"], **blinds)
    _check_the_unit(table)
    link.messages.under("stacks").caption(literal(_in_words(table)))
    if payouts:
        field = tournaments.field_in_words(prizes, len(stacks))
        link.messages.under("payouts").caption(f"{tournaments.payouts_in_words(payouts)} {field}")
    return table


def _bounty_rate(link: Link) -> float:
    """What a bounty is multiplied by, to be in the unit of the payouts or else of the stacks."""
    if not link["payouts"].strip():
        if rate := chips_for_money(link["start"], link["buy_in"]):
            return rate
        raise InputError(
            "To value a bounty in chips, give the starting stack and the buy-in. Or give payouts.",
            "start" if link["start"] is None else "buy_in",
        )
    if link["pool"] is None and in_per_cent(link["payouts"]):
        raise InputError(
            "The payouts look like percentages, and bounties are money. Give the prize pool, or "
            "write the payouts in money, like $50, $30, $20.",
            "pool",
        )
    return 1.0


def _check_the_unit(table: Table) -> None:
    """Refuse stacks that are in chips beside a big blind that is not, or the other way round."""
    if min(table.stacks) > _DEEPEST_SHORT_STACK:
        problem = f"Every stack is more than {_DEEPEST_SHORT_STACK} big blinds"
    elif max(table.stacks) < 1:
        problem = "Every stack is less than one big blind"
    else:
        return
    raise InputError(
        f"{problem}. Under “Blinds and antes”, set the big blind in the same unit as the stacks.",
        "stacks",
    )


def _in_words(table: Table) -> str:
    """The stacks by position, and whatever is set in a section that may be closed."""
    stacks = zip(table.positions, map(amount, table.stacks), strict=True)
    extras = [f"{name} of {amount(size)}" for name, size in table.antes.items()] or ["no ante"]
    said = f"In big blinds: {', '.join(map(' '.join, stacks))}, with {listed(extras)}."
    if bounties := table.prizes.bounties:
        unit = "in the payouts' money" if table.prizes.payouts else "in big blinds"
        said += f" The bounties, {unit}, are {listed(list(map(amount, bounties)))}."
    return said


def _line(table: Table, seats: Line) -> Line:
    """The decision. A seat that the blinds or antes put all in is in it without being chosen."""
    line = tuple(sorted({*seats, *(seat for seat in table.forced if seat < seats[-1])}))
    if line not in table.lines:
        raise InputError(
            f"At most {MOST_ALL_IN} players can be all in, counting the one who decides and "
            "anybody who is all in for a blind. Choose fewer.",
            "in",
        )
    return line


def _hand(link: Link) -> str:
    """The class of the hand to look up."""
    if not link["hand"].strip():
        return ""
    with about("hand"):
        [name, *others] = [name for name, held in parse_range(link["hand"]).weights.items() if held]
    if others:
        raise InputError(
            f"{quote(link['hand'])} is more than one hand. Write one like 99, A5s, A5o or Ah5d.",
            "hand",
        )
    return name


def _fixed(link: Link, question: Question) -> dict[Line, Range]:
    """Draw and read a range for the decisions around the chosen one, and others that are fixed."""
    table, around = question.table, question.table.around(question.line)
    every = {
        line: fixing(seat_code(table.positions[seat]) for seat in line)
        for line in (*around, *table.lines)
        if line[-1] not in table.forced
    }
    names = {line: name for line, name in every.items() if line in around or link[name]}
    with controls.fold(link, "Fix a player's range", key=link.key("fixed")):
        st.caption("A range that you enter stays as it is, and the others are solved against it.")
        for line, name in names.items():
            label, options = f"{question.named(line)} with", {"help": inputs.NOTATION}
            controls.text(link, name, label, "The solved range", value=link[name] or "", **options)
        if any(link[name] for name in FIXED):
            st.button("Clear every fixed range", on_click=_clear_ranges, args=(link,))
    fixed = {}
    for line, name in names.items():
        if typed := (link[name] or "").strip():
            with about(name):
                held = read_range(typed)
            fixed[line] = by_class = held.with_weights(held.weights)
            notes = [f"{inputs.range_echo(by_class, typed)}.", *held.notes]
            if by_class != held:
                notes.append("Suits are not told apart here, so each hand has its mean weight.")
            link.messages.under(name).caption(literal(" ".join(notes)))
    return fixed


def _clear_ranges(link: Link) -> None:
    for name in FIXED:
        link[name] = None
