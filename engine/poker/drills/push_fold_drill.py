"""Practice at going all in or folding with a short stack."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from ...drills import Choose, Dealer, Option, Piece, Question, Reason, Row, Unit
from ...errors import one_of, whole_number
from ...pool import Progress
from ...wording import cut_short, listed
from ..basics.cards import Card
from ..basics.combos import CLASS_COMBOS, CLASSES, cards_of, class_name
from ..ranges.parsing import read_range
from ..tournaments.prizes import Prizes
from ..tournaments.results import CLOSE, SOLVED, PushFold
from ..tournaments.solving import solve_each
from ..tournaments.table import MAX_SEATS, MIN_SEATS, Line, Table, position_names, seat_code, verb
from .dealing import card_row

DEPTHS = range(3, 21)
"""The stacks that can be practised, in big blinds."""

ANTES = {"big_blind": (0.0, 1.0), "each": (0.125, 0.0), "none": (0.0, 0.0)}
"""The ante from each player and the big-blind ante, in big blinds."""

KINDS = {
    f"{action}_{shape}": f"{doing} with {hands}"
    for action, doing in (("push", "Pushing"), ("call", "Calling"))
    for shape, hands in (
        ("aces", "pairs and aces"),
        ("suited", "suited hands below an ace"),
        ("offsuit", "offsuit hands below an ace"),
    )
}

_BLINDS = Unit("Big blinds lost", "big blinds", 2, "Big blinds gained over folding", is_signed=True)
_NEAR_THE_EDGE = 20  # classes, on each side of a range's edge
_WIDEST = 0.6  # big blinds, between going in and folding


@dataclass(frozen=True)
class PushFoldDrill:
    """Hands near the edge of a solved range, with equal stacks and in chips.

    `seat` is a position's code, such as `btn`, or else None for every seat.
    """

    players: int = 6
    depth: int = 10
    seat: str | None = None
    ante: str = "big_blind"

    def __post_init__(self) -> None:
        whole_number(self.players, "players", low=MIN_SEATS, high=MAX_SEATS)
        whole_number(self.depth, "depth", low=DEPTHS[0], high=DEPTHS[-1])
        one_of(self.ante, list(ANTES), "ante")
        if self.seat is not None:
            one_of(self.seat, self._codes, "seat")

    @property
    def kinds(self) -> Mapping[str, str]:
        """The first seat has no push to call, and the big blind is never first in."""
        return {kind: name for kind, name in KINDS.items() if self._lines(kind)}

    def deal(self, dealer: Dealer, kind: str) -> Question | None:
        """See `Drill`."""
        line, side = dealer.pick(self._lines(kind)), dealer.pick((-1, 1))
        solved = dealer.once("solutions", partial(self._solutions, dealer.runner.progress))[line[0]]
        gains = solved.decisions[line].gains
        close = [hand for hand in CLASSES if CLOSE <= side * gains[hand] <= _WIDEST]
        nearest = sorted(close, key=lambda hand: abs(gains[hand]))[:_NEAR_THE_EDGE]
        if not (fitting := {hand for hand in nearest if _kind_of(line, hand) == kind}):
            return None
        hand = next(hand for hand in dealer.sample(CLASSES) if hand in fitting)
        cards = cards_of(dealer.pick(CLASS_COMBOS[hand].tolist()))
        question = shove_question(
            solved.table, line, cards, gains[hand], self._position(line, hand)
        )
        ranges = tuple(_range_of(solved, each) for each in dict.fromkeys((line, line[:1])))
        return replace(question, reasons=ranges)

    @property
    def _codes(self) -> list[str]:
        return [seat_code(position) for position in position_names(self.players)]

    def _lines(self, kind: str) -> list[Line]:
        """The decisions of the chosen seats: being first in, or else facing one push."""
        seats = [seat for seat, code in enumerate(self._codes) if self.seat in (None, code)]
        if kind.startswith("push"):
            return [(seat,) for seat in seats if seat < self.players - 1]
        return [(pusher, seat) for seat in seats for pusher in range(seat)]

    def _solutions(self, progress: Progress | None) -> dict[int, PushFold]:
        """For each seat that can be first in, the table solved with those before it out."""
        ante, big_blind_ante = ANTES[self.ante]
        stacks = (float(self.depth),) * self.players
        table = Table.checked(stacks, Prizes(), ante=ante, big_blind_ante=big_blind_ante)
        firsts = sorted({line[0] for kind in KINDS for line in self._lines(kind)})
        tables = [replace(table, folded=first) for first in firsts]
        return {each.table.folded: each for _, each in solve_each(tables, progress=progress)}

    def _position(self, line: Line, hand: str) -> dict[str, str]:
        (*all_in, seat), (ante, big_blind_ante) = (self._codes[s] for s in line), ANTES[self.ante]
        return {
            "stacks": ", ".join([str(self.depth)] * self.players),
            "ante": f"{ante:g}",
            "bb_ante": f"{big_blind_ante:g}",
            "seat": seat,
            "in": ",".join(all_in),
            "hand": hand,
        }


def shove_question(
    table: Table, line: Line, cards: tuple[Card, ...], gain: float, position: Mapping[str, str]
) -> Question:
    """The question for some cards that `gain` so many big blinds by going in."""
    high, low = sorted(cards, reverse=True)
    hand = class_name(high.rank, low.rank, high.suit == low.suit)
    options = (
        Option("in", verb(line).capitalize(), gain, key="p" if len(line) == 1 else "c"),
        Option("fold", "Fold", 0.0, key="f"),
    )
    *all_in, own = (table.positions[seat] for seat in line)
    faced = (
        f"{listed(all_in)} {'is' if len(all_in) == 1 else 'are'} all in"
        if all_in
        else "Nobody is in yet"
    )
    return Question(
        kind=_kind_of(line, hand),
        situation=f"You are {own}. {faced}. {_stakes(table)}",
        rows=(
            Row("Stacks before the blinds", tuple(_seats(table, line))),
            card_row("Your hand", (high, low)),
        ),
        asks=(Choose(f"Do you {verb(line)} or fold?", options, _BLINDS),),
        position=position,
        method=SOLVED,
    )


def _kind_of(line: Line, hand: str) -> str:
    shape = "aces" if hand[0] in ("A", hand[1]) else "suited" if hand[-1] == "s" else "offsuit"
    return f"{'push' if len(line) == 1 else 'call'}_{shape}"


def _range_of(solved: PushFold, line: Line) -> Reason:
    """The hands that gain by going in, and the share of all hands that the solution plays."""
    decision, who = solved.decisions[line], solved.table.positions[line[-1]]
    gaining = [hand for hand, gain in decision.gains.items() if gain > 0]
    if len(gaining) == len(CLASSES):
        return Reason(f"{who} should {verb(line)} with any two cards.")
    hands = str(read_range(",".join(gaining))).replace(",", ", ")
    return Reason(f"{who} should {verb(line)} with {{}} of hands: {hands}.", (decision.share,))


def _seats(table: Table, line: Line) -> Iterator[Piece]:
    bounties = table.prizes.bounties
    for seat, (position, stack) in enumerate(zip(table.positions, table.stacks, strict=True)):
        note = f"{round(stack, 1):g} bb" + (
            f"\nKO {round(bounties[seat], 1):g}" if bounties else ""
        )
        piece = Piece("seat", position, note)
        if seat <= line[-1]:
            piece = piece._replace(
                state="own" if seat == line[-1] else "in" if seat in line else "out"
            )
        yield piece


def _stakes(table: Table) -> str:
    """The antes, and what is being played for if that is more than chips."""
    posted = [f"{name} of {size:.3g} bb" for name, size in table.antes.items()] or ["no ante"]
    said, prizes = f"There is {listed(posted)}.", table.prizes
    if prizes.payouts:
        left, paid = len(table.stacks) + prizes.field.players, len(prizes.payouts)
        first = cut_short([f"{prize:,.6g}" for prize in prizes.payouts], 4, "so on")
        said += f" ICM counts, with {left:,} left and {paid:,} paid: {listed(first)}."
    if prizes.bounties:
        said += f" KO is each bounty, in {'money' if prizes.payouts else 'big blinds'}."
    return said
