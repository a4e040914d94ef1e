"""What each player had the chance to do in a hand, and what they did: a tracker's statistics.

docs/hand-review.md defines each one. A *c-bet*, or continuation bet, is the first bet on the flop
when it is made by the last raiser before the flop. It goes on to the turn and the river for as long
as that player keeps betting and is not raised.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from .actions import CALL, CHECK, DEAD, FOLD, FORCED, RAISE, RIVER, STREETS
from .amounts import Money

BEFORE_THE_FLOP = (
    *("vpip", "pfr", "rfi", "open_limp", "steal", "call_open", "three_bet", "three_bet_any"),
    *("squeeze", "fold_sb_to_steal", "fold_bb_to_steal", "fold_to_3bet", "four_bet"),
)
STATISTICS = (
    *BEFORE_THE_FLOP,
    *(
        f"{name}_{street}"
        for street in STREETS[1:]
        for name in ("cbet", "fold_to_cbet", "fold_to_bet", "check_raise")
    ),
    *("wtsd", "wsd", "wwsf"),
)

RANGE_STATS = {"vpip": "vpip", "pfr": "pfr", "three_bet": "three_bet_any", "call": "call_open"}
"""The statistics that a range can be estimated for, each with its name in `STATISTICS`."""

POTS = ("limped", "raised", "three_bet", "four_bet", "no_flop")
"""The kinds of pot, by the number of raises before the flop. The last is for a seat that saw no
flop, whatever the others did."""

_STEALING_FROM = ("CO", "BTN", "SB")
_FOLDS_TO_A_STEAL = {"SB": "fold_sb_to_steal", "BB": "fold_bb_to_steal"}


class Line(NamedTuple):
    """How one seat played one hand. Few lines are common, so hands share them."""

    chances: frozenset[str]
    taken: frozenset[str]
    pot: str


class Play(NamedTuple):
    """All that the statistics depend on. The four sets of bytes have an entry for each move."""

    positions: tuple[str, ...]
    streets: bytes
    players: bytes
    acts: bytes
    could_raise: bytes
    winners: tuple[int, ...] | None  # None if the hand may be cut off after the first round


# These are plain tuples, which are made several times faster than named ones.
_Choice: TypeAlias = tuple[int, int, int]
"""A fold, check, call or raise: the player, the act, and whether they could have raised."""

_Chance: TypeAlias = tuple[int, str, bool]
"""A player, a statistic that they had the chance at, and whether they took it."""


def raises_possible(
    streets: bytes, players: bytes, acts: bytes, amounts: Sequence[Money], stacks: Sequence[Money]
) -> bytes:
    """For each move, whether its player had more than the call, and so had somebody still in."""
    if (total := sum(amounts)) < (min(stacks) if stacks else 0):
        return b"\1" * len(acts)
    behind = {seat: stack or 2 * total + 1 for seat, stack in enumerate(stacks)}  # 0 is unknown.
    possible, in_front, current = bytearray(), [0] * len(stacks), 0
    for street, player, act, amount in zip(streets, players, acts, amounts, strict=True):
        if street != current:
            in_front, current = [0] * len(stacks), street
        level = max(in_front)
        deeper = [seat for seat, left in behind.items() if in_front[seat] + left > level]
        possible.append(player in deeper and len(deeper) > 1)
        if act == FOLD:
            behind.pop(player, None)
        elif player in behind:
            behind[player] -= amount
            in_front[player] += 0 if act == DEAD else amount
    return bytes(possible)


@lru_cache(maxsize=4096)  # Most hands end early, in one of a few ways.
def lines_in(play: Play) -> tuple[Line, ...]:
    """Each seat's line."""
    rounds: list[list[_Choice]] = [[] for _ in STREETS]
    moves = zip(play.streets, play.players, play.acts, play.could_raise, strict=True)
    for street, player, act, could_raise in moves:
        if act not in FORCED:
            rounds[street].append((player, act, could_raise))
    seats = range(len(play.positions))
    raisers = [player for player, act, _ in rounds[0] if act == RAISE]
    found, saw_the_flop = list(_before_the_flop(rounds[0], play.positions)), _left(seats, rounds[0])
    if play.winners is not None:
        found += _after_the_flop(rounds, raisers[-1] if raisers else None)
        found += _endings(saw_the_flop, rounds, play.winners)
    chances, taken = ([set[str]() for _ in seats] for _ in range(2))
    for player, statistic, did in found:
        chances[player].add(statistic)
        if did:
            taken[player].add(statistic)
    pots = (POTS[min(len(raisers), 3) if seat in saw_the_flop else -1] for seat in seats)
    return tuple(map(_shared, map(Line, map(frozenset, chances), map(frozenset, taken), pots)))


@lru_cache(maxsize=4096)
def _shared(line: Line) -> Line:
    """The first copy of a line that was made, so that others take no memory."""
    return line


def _left(seats: Sequence[int], choices: Sequence[_Choice]) -> list[int]:
    """Those of some seats that have not folded, or nobody if that has ended the hand."""
    folded = {player for player, act, _ in choices if act == FOLD}
    left = [seat for seat in seats if seat not in folded]
    return left if len(left) > 1 else []


def _before_the_flop(choices: Sequence[_Choice], positions: Sequence[str]) -> Iterator[_Chance]:
    raisers: list[int] = []
    first_in, is_steal, is_called = True, False, False
    for player, act, could_raise in choices:
        position, raised = positions[player], act == RAISE
        did = {"vpip": raised or act == CALL, "pfr": raised}
        if first_in and position != "BB":
            did |= {"rfi": raised, "open_limp": act == CALL}
            if position in _STEALING_FROM:
                did["steal"] = is_steal = raised
        elif len(raisers) == 1:
            did |= {"call_open": act == CALL, "three_bet_any": raised}
            if could_raise:
                did["three_bet"] = raised
            if could_raise and is_called:
                did["squeeze"] = raised
            if is_steal and not is_called and position in _FOLDS_TO_A_STEAL:
                did[_FOLDS_TO_A_STEAL[position]] = act == FOLD
            is_called = is_called or act == CALL
        elif len(raisers) == 2 and player == raisers[0]:
            did["fold_to_3bet"] = act == FOLD
            if could_raise:
                did["four_bet"] = raised
        for statistic, taken in did.items():
            yield player, statistic, taken
        first_in = first_in and act == FOLD
        if raised:
            raisers.append(player)


def _after_the_flop(rounds: Sequence[Sequence[_Choice]], leader: int | None) -> Iterator[_Chance]:
    """`leader` is the player whose bet would be a c-bet."""
    for street in range(1, RIVER + 1):
        name, bettors, checked = STREETS[street], list[int](), set[int]()
        for player, act, could_raise in rounds[street]:
            if not bettors and player == leader:
                yield player, f"cbet_{name}", act == RAISE
            if len(bettors) == 1:
                yield player, f"fold_to_bet_{name}", act == FOLD
            if bettors == [leader]:
                yield player, f"fold_to_cbet_{name}", act == FOLD
            if bettors and player in checked and could_raise:
                yield player, f"check_raise_{name}", act == RAISE
            checked.discard(player)
            if act == CHECK:
                checked.add(player)
            elif act == RAISE:
                bettors.append(player)
        if bettors != [leader]:
            leader = None


def _endings(
    saw_the_flop: Sequence[int], rounds: Sequence[Sequence[_Choice]], winners: Sequence[int]
) -> Iterator[_Chance]:
    at_showdown = _left(saw_the_flop, [choice for choices in rounds for choice in choices])
    for player in saw_the_flop:
        yield player, "wtsd", player in at_showdown
        yield player, "wwsf", player in winners
        if player in at_showdown:
            yield player, "wsd", player in winners
