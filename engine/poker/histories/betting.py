"""A site's bets as moves, each checked against the bet to match and the player's stack."""

from collections.abc import Mapping, Sequence

from .actions import FORCED, Act, UnusableError
from .amounts import Bet, Money, Statement
from .chips import RIVER, Move

NO_SEAT = "a player who was not dealt in bets or wins"
_TOTALS = (Act.RAISE_TO, Act.STRADDLE)
# Python 3.11 is slow to look up a member of an enum, and these are wanted for every bet.
_FOLD, _CHECK, _CALL, _RAISE, _DEAD = Act.FOLD, Act.CHECK, Act.CALL, Act.RAISE, Act.DEAD
_BLINDS = (Act.SMALL, Act.BIG)


def big_blind(stated: Statement) -> Money:
    """The first big blind posted. If that was short, it is at least twice the small blind.

    With no big blind, as in short deck, the largest other post stands for it, straddles aside.
    A bomb pot has only antes, so it takes the big blind of the table's stakes.
    """
    small = big = posted = 0
    short = only_antes = True
    for name, act, amount in stated.rounds[0]:
        if act not in FORCED:
            break
        only_antes = only_antes and act is _DEAD
        if act is Act.SMALL:
            small = small or amount
        elif act is Act.BIG and not big:
            big, short = amount, _is_all_in(stated, name)
        elif act is not Act.STRADDLE or not posted:
            posted = max(posted, amount)
    if only_antes and posted:
        return stated.big_blind or posted
    return (max(big, 2 * small) if short else big) or posted


def _is_all_in(stated: Statement, name: str) -> bool:
    """Whether a player's antes and blinds take their whole stack."""
    paid = 0
    for who, act, amount in stated.rounds[0]:
        if act not in FORCED:
            break
        if who == name:
            paid += amount
    return paid == stated.stacks.get(name)


def moves_of(
    stated: Statement, seats: Mapping[str, int], stacks: Sequence[Money], big: Money
) -> list[Move]:
    """Every move, or an `UnusableError` for one that the rules do not allow."""
    moves: list[Move] = []
    paid, folded = [0] * len(stacks), set[int]()
    for street, bets in enumerate(stated.rounds):
        level, in_front, acted = 0, [0] * len(stacks), set[int]()
        for name, act, amount in bets if street else _with_dead_parts(stated, big):
            if (player := seats.get(name)) is None:
                if act is _FOLD:
                    continue
                raise UnusableError(NO_SEAT)
            if player in folded:
                if act is _FOLD:
                    continue
                raise UnusableError("a player acts after folding")
            if player in acted and not stated.marks_streets:
                street, level, in_front, acted = street + 1, 0, [0] * len(stacks), set()
            if act is _FOLD:
                folded.add(player)
                amount = 0
            elif act is _CHECK:
                amount = 0
            else:
                if act in _TOTALS or (act is _CALL and stated.calls_are_totals):
                    amount -= in_front[player]
                paid[player] += amount
                if amount < 0 or 0 < stacks[player] < paid[player]:
                    raise UnusableError("a bet does not fit the player's stack")
                if act is not _DEAD:
                    total = in_front[player] = in_front[player] + amount
                    if act not in FORCED:
                        all_in = stacks[player] in (0, paid[player])
                        act = _call_or_raise(act, total, level, not street and level < big, all_in)
                    if total > level:
                        level, acted = total, set()
            if act not in FORCED:
                acted.add(player)
            if street > RIVER:
                raise UnusableError("there are more than four betting rounds")
            moves.append(Move(street, player, act, amount))
    return moves


def _call_or_raise(act: Act, total: Money, level: Money, big_is_short: bool, all_in: bool) -> Act:
    """A call is of the whole big blind, even if that was posted short."""
    too_much = act is _CALL and total > level and not big_is_short
    if too_much or (total < level and not all_in):
        raise UnusableError("a call does not match the bet")
    return _RAISE if total > level and act is not _CALL else _CALL


def _with_dead_parts(stated: Statement, big: Money) -> list[Bet]:
    """The first round. Of a blind out of turn, only a whole big blind counts towards a call."""
    bets: list[Bet] = []
    posted = {Act.POST}
    for bet in stated.rounds[0]:
        name, act, amount = bet
        if act in posted:
            live = min(amount, big)
            if live < big and not (stated.short_posts_are_live or _is_all_in(stated, name)):
                live = 0
            parts = (name, Act.DEAD, amount - live), (name, Act.POST, live)
            bets += [part for part in parts if part[2]]
        else:
            if act in _BLINDS:
                posted.add(act)
            bets.append(bet)
    return bets
