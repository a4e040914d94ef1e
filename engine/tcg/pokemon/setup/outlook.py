"""What the simulated player makes of a position: which plan to follow, and what it still lacks."""

from math import comb

import numpy as np

from ....bits import bit_count, lowest_bit
from ....jit import Array, helper
from ....once import once
from .layout import MOST_CARDS, MOST_NEEDS, Record, record
from .turns import on_board

_MOST_OUTS, _MOST_SEEN, _MOST_SHORT = 31, 15, 3
_DEAD = 99

VIEW = record(
    ("plan", ()),  # the likeliest one
    ("short", (MOST_NEEDS,)),
    ("missing due finders due_finders", ()),  # what that plan lacks, and the searches that get it
    ("keep to_play fixed", ()),  # cards that it needs: in hand; played now; left unevolved
    ("also_missing also_keep", ()),  # the same for any other plan that can still work
    ("room", ()),  # places on the Bench that the plan does not need
    ("big_draw stuck", ()),  # the card to draw with this turn, as a mask; whether it has to
    ("lasting", ()),  # the cards that would outlast that draw
)


@once
def hit_chances() -> Array:
    """The chance of enough outs, by the deck's size, the outs, the cards seen and those needed."""
    choose = np.array(
        [[comb(n, k) for k in range(_MOST_SEEN + 1)] for n in range(MOST_CARDS + 1)], float
    )
    size, outs, seen, hits = np.ogrid[
        : MOST_CARDS + 1, : _MOST_OUTS + 1, : _MOST_SEEN + 1, :_MOST_SHORT
    ]
    outs, seen = np.minimum(outs, size), np.minimum(seen, size)
    ways = choose[outs, hits] * choose[size - outs, np.maximum(seen - hits, 0)] * (hits <= seen)
    fewer = np.cumsum(ways / choose[size, seen], axis=-1)
    chances = np.concatenate([np.ones_like(fewer[..., :1]), np.maximum(1 - fewer, 0)], axis=-1)
    return chances.astype(np.float32)


@helper
def _placed(table: Record, state: Record, plan: int, need: int) -> int:
    """How many of a need's cards are in play, and were there in time."""
    board = on_board(state) & ~(state.fresh if table.need_by[plan, need] < state.turn else 0)
    turned = min(
        bit_count(table.need_later[plan, need] & state.play), table.need_credit[plan, need]
    )
    placed: int = bit_count(table.need_mask[plan, need] & board) + turned
    return placed


@helper
def _shortfall(table: Record, state: Record, view: Record, plan: int, hand: int, pool: int) -> bool:
    """Fill `view.short` for a plan. Returns whether the cards in `pool` could make that up."""
    for need in range(table.need_count[plan]):
        mask = table.need_mask[plan, need]
        short = table.need_total[plan, need] - _placed(table, state, plan, need)
        if table.need_by[plan, need] < state.turn and short > 0:
            return False
        short -= bit_count(mask & hand)
        if short > bit_count(mask & pool):
            return False
        view.short[need] = max(0, min(short, table.need_own[plan, need]))
    return True


@helper
def outlook(
    table: Record, state: Record, view: Record, hits: Array, lasting: int, pool: int, extra: int
) -> float:
    """A rough chance of the goal if `extra` cards are drawn now, from `pool`, and one each turn.

    Only the `lasting` cards of the hand are kept. Each search in hand stands for the card that
    would be hardest to draw. The likeliest plan is left in `view.plan`.
    """
    best, failing = 0.0, 1.0
    view.plan = -1
    for plan in range(table.plan_count):
        if not _shortfall(table, state, view, plan, state.hand & lasting, pool):
            continue
        _cover(table, state, view, plan, lasting)
        chance, taken = 1.0, 0
        for need in range(table.need_count[plan]):
            short = view.short[need]
            if short:
                by = table.need_by[plan, need]
                finders = table.need_finders[plan, need] & table.usable[by]
                if by == state.turn:
                    finders &= ~(
                        table.supporters if view.big_draw & table.supporters else state.spent
                    )
                outs = min(bit_count(pool & (table.need_mask[plan, need] | finders)), _MOST_OUTS)
                seen = extra + by - state.turn + _seen_by_abilities(table, state, lasting, by)
                seen = min(max(seen - taken, 0), _MOST_SEEN)
                chance *= hits[bit_count(pool), outs, seen, min(short, _MOST_SHORT)]
                taken += short
        failing *= 1 - chance
        if chance > best or view.plan < 0:
            best, view.plan = chance, plan
    return (best + 1 - failing) / 2  # Plans share cards, so the truth lies between these two.


@helper
def _seen_by_abilities(table: Record, state: Record, lasting: int, by: int) -> int:
    """The cards that free Abilities will show on the turns after this one, up to turn `by`."""
    cards = (state.play | state.hand & lasting) & table.each_turn & table.random & table.usable[by]
    cards &= ~(table.costly | table.active_only | table.leaves) & (table.basics | table.evolutions)
    seen = 0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        if (state.play | table.basics) >> card & 1 or state.play & table.parents[card]:
            seen += (table.draw[card] + table.look[card]) * (by - state.turn)
    return seen


@helper
def _cover(table: Record, state: Record, view: Record, plan: int, lasting: int) -> None:
    """Take from `view.short` what the searches in hand can find."""
    searches = state.hand & table.searchers & ~table.evolutions
    supporter_turns = 1 << state.turn if (state.spent | view.big_draw) & table.supporters else 0
    while searches:
        card = lowest_bit(searches)
        searches &= searches - 1
        is_supporter = table.supporters >> card & 1
        for step in range(table.want_count[card]):
            for _ in range(min(table.want_most[card, step], _MOST_SHORT)):
                chosen, fewest = -1, _DEAD
                for need in range(table.need_count[plan]):
                    mask, finders = table.need_mask[plan, need], table.need_finders[plan, need]
                    by = table.need_by[plan, need] if lasting == -1 else state.turn
                    if (
                        not view.short[need]
                        or not mask & lasting
                        or not table.usable[by] >> card & 1
                    ):
                        continue
                    if is_supporter and supporter_turns >> by & 1:
                        continue
                    if finders >> card & 1 and table.want_mask[card, step] & state.deck & (
                        mask | finders
                    ):
                        outs = bit_count(state.deck & (mask | finders)) * (by > state.turn)
                        outs += bit_count(searches & finders) * 16
                        if outs < fewest:
                            chosen, fewest = need, outs
                if chosen >= 0:
                    view.short[chosen] -= 1


@helper
def take_stock(table: Record, state: Record, view: Record, likeliest: int) -> None:
    """Fill a view's masks, given the plan to follow."""
    view.missing = view.due = view.finders = view.due_finders = 0
    view.keep = view.to_play = view.fixed = view.also_missing = view.also_keep = 0
    view.room = 6 - bit_count(state.play)
    for plan in range(table.plan_count):
        if not _shortfall(table, state, view, plan, state.hand, state.deck):
            continue
        for need in range(table.need_count[plan]):
            mask = table.need_mask[plan, need]
            unplaced = table.need_total[plan, need] - _placed(table, state, plan, need)
            held, keep = state.hand & mask, 0
            for _ in range(unplaced):
                keep |= held & -held
                held &= held - 1
            view.also_keep |= keep
            view.also_missing |= mask if view.short[need] else 0
            if unplaced > 0 and table.need_placed[plan, need]:
                view.to_play |= mask if plan == likeliest or mask & table.basics else 0
            if plan != likeliest:
                continue
            view.keep |= keep
            view.fixed |= mask if unplaced >= 0 else 0
            if mask & table.basics:
                view.room -= max(0, min(unplaced, table.need_own[plan, need]))
            if view.short[need]:
                view.missing |= mask
                view.finders |= table.need_finders[plan, need]
                if table.need_by[plan, need] <= state.turn:
                    view.due |= mask
                    view.due_finders |= table.need_finders[plan, need]
