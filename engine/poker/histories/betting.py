"""A site's bets as moves, each checked against the bet to match and the player's stack."""

from collections.abc import Mapping, Sequence

from .actions import (
    ALL_IN,
    BIG,
    CALL,
    CHECK,
    DEAD,
    FOLD,
    FORCED,
    POST,
    RAISE,
    RAISE_TO,
    RIVER,
    SMALL,
    STRADDLE,
    MoveColumns,
)
from .amounts import Money
from .chips import Chips
from .draft import Bet, Draft

NO_SEAT = "a player who was not dealt in bets or wins"


def big_blind(draft: Draft) -> Money:
    """The first big blind posted. If that was short, it is at least twice the small blind.

    With no big blind, as in short deck, the largest other post stands for it, straddles aside.
    A bomb pot has only antes, so it takes the big blind of the table's stakes.
    """
    small = big = posted = 0
    poster, only_antes = "", True
    for name, act, amount in draft.preflop:
        if act not in FORCED:
            break
        only_antes = only_antes and act is DEAD
        if act is SMALL:
            small = small or amount
        elif act is BIG and not big:
            big, poster = amount, name
        elif act is not STRADDLE or not posted:
            posted = max(posted, amount)
    if only_antes and posted:
        return draft.big_blind or posted
    if big < 2 * small and (not poster or _is_all_in(draft, poster)):
        return 2 * small
    return big or posted


def _is_all_in(draft: Draft, name: str) -> bool:
    """Whether a player's antes and blinds take their whole stack."""
    posts = (amount for who, act, amount in draft.preflop if who == name and act in FORCED)
    return sum(posts) == draft.stacks.get(name)


def follow_bets(
    draft: Draft, seats: Mapping[str, int], stacks: Sequence[Money], big: Money
) -> tuple[MoveColumns, Chips, str]:
    """Every move, the chips after them, and the first rule that a move breaks.

    Moves go on past a broken rule, since the hand still counts for statistics.
    """
    moves: MoveColumns = [], [], [], []
    streets, players, acts, amounts = moves
    fault, nothing, marks_streets = "", [0] * len(stacks), draft.marks_streets
    bet, dead, live = nothing.copy(), nothing.copy(), [*seats.values()]
    chips = Chips(bet, dead, live, draft.added)
    for street, bets in enumerate(draft.rounds()):
        level, in_front = 0, nothing.copy()
        acted: set[int] = set()
        for name, act, amount in bets if street else _with_dead_parts(draft, big):
            if (player := seats.get(name, -1)) not in live:
                if act is not FOLD:
                    fault = fault or (NO_SEAT if player < 0 else "a player acts after folding")
                if act is FOLD or player < 0:
                    continue
            if not marks_streets:
                # A new round has begun when a player acts a second time with no raise in between.
                if player in acted:
                    street, level, in_front, acted = street + 1, 0, nothing.copy(), set()
                if act not in FORCED:
                    acted.add(player)
            if street > RIVER:
                return moves, chips, fault or "there are more than four betting rounds"
            if act is FOLD:
                live.remove(player)
                amount = 0
            elif act is CHECK:
                amount = 0
            else:
                if act is RAISE_TO or act is STRADDLE or (act is CALL and draft.calls_are_totals):
                    amount -= in_front[player]
                (dead if act is DEAD else bet)[player] += amount
                behind = stacks[player] and stacks[player] - bet[player] - dead[player]
                if amount < 0 or behind < 0:
                    fault = fault or "a bet does not fit the player's stack"
                if act is not DEAD:
                    total = in_front[player] = in_front[player] + amount
                    if act not in FORCED:
                        # A call is of the whole big blind, even if that was posted short.
                        too_much = act is CALL and total > level and (street or level >= big)
                        if too_much or (total < level and behind):
                            fault = fault or "a call does not match the bet"
                        if act is not CALL:  # Amounts that make no sense do not overrule the site.
                            trusted = act is not ALL_IN and (fault or not total)
                            act = RAISE if total > level or trusted else CALL
                    if total > level:
                        level, acted = total, acted and acted & {player}
            streets.append(street)
            players.append(player)
            acts.append(act)
            amounts.append(amount)
    return moves, chips, fault


def _with_dead_parts(draft: Draft, big: Money) -> list[Bet]:
    """The first round. Of a blind out of turn, only a whole big blind counts towards a call."""
    bets: list[Bet] = []
    posted = {POST}
    for bet in draft.preflop:
        name, act, amount = bet
        if act in posted:
            live = min(amount, big)
            if live < big and not (draft.short_posts_are_live or _is_all_in(draft, name)):
                live = 0
            bets += [part for part in ((name, DEAD, amount - live), (name, POST, live)) if part[2]]
        else:
            if act is SMALL or act is BIG:
                posted.add(act)
            bets.append(bet)
    return bets
