"""Random deals, a batch at a time.

Ranged players draw by weight, and all start again on a clash; redrawing one player would bias the
deal. Random hands and the board are then drawn evenly, two cards at a time, from what is left. Each
step runs across the whole batch, so that the processor can overlap the deals.

Where ranges overlap so much that nearly every deal would clash, players are dealt *in turn* from
what is left of their ranges, and the deal is weighted to undo the bias (sequential importance
sampling). Half of each such draw ignores the combos' weights, which bounds the deal's weight.

If every hand is known or random, most batches are made from the last one by *renaming* the unseen
cards at random, which is quicker than dealing. A renamed deal is as likely to be any deal as any
other, whatever it was before. So every two deals are still independent of each other, and that is
all that the usual standard error needs.
"""

from typing import NamedTuple

import numpy as np

from ....bits import lowest_bit, next_below, next_fraction
from ....jit import Array, helper
from ...basics.cards import mask_of
from ...basics.combos import CARD_MASKS, COMBO_MASKS, COMBO_OF, COMBOS, HIGH, LOW
from ...basics.evaluator import CARD_KEYS, COMBO_KEYS
from ..spot import Spot

BATCH = 64
"""Deals in a batch: one for each bit of a word."""

POOR_FIT = 0.005
"""Ranges that clash in all but this share of independent draws are dealt in turn."""

_BATCHES_A_DEAL = 16  # One is dealt, and the others are renamed.


class Choices(NamedTuple):
    """The unseen cards, or every two of them."""

    numbers: Array
    masks: Array


class Dealer(NamedTuple):
    """Who is dealt how. Each ranged player has a row of combos and Walker's alias table for it."""

    in_turn: bool
    ranged: Array  # row -> player
    sizes: Array
    combos: Array
    weights: Array
    keep: Array  # the chance of keeping a slot's combo rather than its alias
    alias: Array
    even_rows: Array  # the rows of `Batch.pairs` that can hold any two cards
    pairs: Choices
    cards: Choices
    board_mask: int
    board_key: int
    odd_card: bool  # whether one card of the board is dealt alone


class Batch(NamedTuple):
    """The deals, and working space."""

    pairs: Array  # [row, deal] -> combo: each player's hand, and then the board, two cards a row
    hands: Array  # the players' rows
    odd_cards: Array
    weights: Array  # zero for a deal that left somebody with no hand
    board_masks: Array
    board_keys: Array
    used: Array
    names: Array  # card -> what it is renamed
    open_slots: Array


def roles(spot: Spot) -> tuple[list[int], list[int]]:
    """The players dealt from a range, narrowest first, and those dealt any two unseen cards."""
    unseen = len(spot.unseen)
    ranged, random = [], []
    for player in sorted(range(spot.players), key=spot.sizes.__getitem__):
        row = spot.weights[player]
        if spot.sizes[player] == unseen * (unseen - 1) // 2 and np.ptp(row[row > 0]) == 0:
            random.append(player)
        elif spot.sizes[player] > 1:
            ranged.append(player)
    return ranged, random


def dealer_for(spot: Spot, in_turn: bool) -> Dealer:
    """The dealer's tables for a spot."""
    ranged, random = roles(spot)
    combos, alias = np.zeros((2, len(ranged), COMBOS), np.uint16)
    weights, keep = np.zeros((2, len(ranged), COMBOS))
    for row, player in enumerate(ranged):
        held = np.flatnonzero(spot.weights[player])
        size = len(held)
        combos[row, :size] = held
        weights[row, :size] = spot.weights[player, held] / spot.weights[player].sum()
        keep[row, :size], others = _alias_table(weights[row, :size])
        alias[row, :size] = held[others]
    pairs, cards = np.flatnonzero(COMBO_MASKS & spot.seen == 0), spot.unseen
    return Dealer(
        in_turn=in_turn,
        ranged=np.array(ranged, np.uint8),
        sizes=np.array([spot.sizes[player] for player in ranged], np.int64),
        combos=combos,
        weights=weights,
        keep=keep,
        alias=alias,
        even_rows=np.array([*random, *range(spot.players, _rows(spot))], np.uint8),
        pairs=Choices(pairs.astype(np.uint16), COMBO_MASKS[pairs]),
        cards=Choices(cards.astype(np.uint16), CARD_MASKS[cards]),
        board_mask=mask_of(spot.board),
        board_key=sum(int(CARD_KEYS[card.number]) for card in spot.board),
        odd_card=spot.to_come % 2 == 1,
    )


def empty_batch(spot: Spot) -> Batch:
    """A batch in which only the known hands have been dealt."""
    pairs = np.zeros((_rows(spot), BATCH), np.uint16)
    pairs[: spot.players] = spot.weights.argmax(1)[:, None]
    return Batch(
        pairs=pairs,
        hands=pairs[: spot.players],
        odd_cards=np.empty(BATCH, np.uint16),
        weights=np.ones(BATCH),
        board_masks=np.empty(BATCH, np.int64),
        board_keys=np.empty(BATCH, np.int64),
        used=np.empty(BATCH, np.int64),
        names=np.arange(52, dtype=np.uint8),
        open_slots=np.empty(COMBOS, np.uint16),
    )


def _rows(spot: Spot) -> int:
    return spot.players + spot.to_come // 2


def _alias_table(chances: Array) -> tuple[list[float], list[int]]:
    """Vose's construction: each slot is kept with some chance, and otherwise gives its alias."""
    keep = (chances * len(chances)).tolist()
    alias = list(range(len(keep)))
    short = [slot for slot, chance in enumerate(keep) if chance < 1]
    spare = [slot for slot, chance in enumerate(keep) if chance >= 1]
    while short and spare:
        slot, donor = short.pop(), spare.pop()
        alias[slot] = donor
        keep[donor] -= 1 - keep[slot]
        (short if keep[donor] < 1 else spare).append(donor)
    return keep, alias


@helper
def _deal_together(dealer: Dealer, state: np.uint64, batch: Batch) -> np.uint64:
    for deal in range(BATCH):
        batch.used[deal] = 0
    unfinished = -1
    while unfinished:
        clashed = 0
        for row in range(len(dealer.ranged)):
            waiting = unfinished & ~clashed
            while waiting:
                deal = lowest_bit(waiting)
                waiting &= waiting - 1
                state, fraction = next_fraction(state)
                point = fraction * dealer.sizes[row]
                slot = np.uint16(point)
                own, alias = dealer.combos[row, slot], dealer.alias[row, slot]
                combo = own if point - slot < dealer.keep[row, slot] else alias
                batch.hands[dealer.ranged[row], deal] = combo
                clashed |= (batch.used[deal] & COMBO_MASKS[combo] != 0) << deal
                batch.used[deal] |= COMBO_MASKS[combo]
        unfinished = clashed
        while clashed:
            batch.used[lowest_bit(clashed)] = 0
            clashed &= clashed - 1
    return state


@helper
def _deal_in_turn(dealer: Dealer, state: np.uint64, batch: Batch, deal: int) -> np.uint64:
    used, weight = 0, 1.0
    for row in range(len(dealer.ranged)):
        count = 0
        for slot in range(dealer.sizes[row]):
            batch.open_slots[np.uint64(count)] = slot
            count += not COMBO_MASKS[dealer.combos[row, slot]] & used
        if count == 0:  # The deal counts for nothing, but the board has to avoid the stale hand.
            used, weight = used | COMBO_MASKS[batch.hands[dealer.ranged[row], deal]], 0.0
            continue
        left = 0.0
        for place in range(count):
            left += dealer.weights[row, batch.open_slots[place]]
        state, fraction = next_fraction(state)
        pick = 0
        if fraction < 0.5:
            pick = int(2 * fraction * count)
        else:
            target = (2 * fraction - 1) * left - dealer.weights[row, batch.open_slots[0]]
            while target >= 0 and pick < count - 1:
                pick += 1
                target -= dealer.weights[row, batch.open_slots[pick]]
        chosen = batch.open_slots[pick]
        weight *= 2 / (1 / left + 1 / (count * dealer.weights[row, chosen]))
        batch.hands[dealer.ranged[row], deal] = dealer.combos[row, chosen]
        used |= COMBO_MASKS[dealer.combos[row, chosen]]
    batch.used[deal], batch.weights[deal] = used, weight
    return state


@helper
def _pick(choices: Choices, state: np.uint64, batch: Batch, picks: Array) -> np.uint64:
    """Put in `picks`, for each deal, a choice that it has not used, and mark that as used."""
    clashed = 0
    for deal in range(BATCH):
        state, pick = next_below(state, len(choices.masks))
        picks[deal] = pick
    for deal in range(BATCH):
        clashed |= (batch.used[deal] & choices.masks[picks[deal]] != 0) << deal
    while clashed:
        waiting, clashed = clashed, 0
        while waiting:
            again = lowest_bit(waiting)
            waiting &= waiting - 1
            state, pick = next_below(state, len(choices.masks))
            picks[again] = pick
            clashed |= (batch.used[again] & choices.masks[pick] != 0) << again
    for deal in range(BATCH):
        batch.used[deal] |= choices.masks[picks[deal]]
        picks[deal] = choices.numbers[picks[deal]]
    return state


@helper
def _deal_afresh(dealer: Dealer, state: np.uint64, batch: Batch) -> np.uint64:
    if dealer.in_turn:
        for deal in range(BATCH):
            state = _deal_in_turn(dealer, state, batch, deal)
    else:
        state = _deal_together(dealer, state, batch)
    for row in dealer.even_rows:
        state = _pick(dealer.pairs, state, batch, batch.pairs[row])
    if dealer.odd_card:
        state = _pick(dealer.cards, state, batch, batch.odd_cards)
    return state


@helper
def _rename_cards(dealer: Dealer, state: np.uint64, batch: Batch) -> np.uint64:
    """Shuffle the names of the unseen cards, as Fisher and Yates do, and rename every deal."""
    names, unseen = batch.names, dealer.cards.numbers
    for place in range(1, len(unseen)):
        state, other = next_below(state, place + 1)
        one, two = unseen[place], unseen[other]
        names[one], names[two] = names[two], names[one]
    for row in dealer.even_rows:
        pairs = batch.pairs[row]
        for deal in range(BATCH):
            pairs[deal] = COMBO_OF[names[HIGH[pairs[deal]]], names[LOW[pairs[deal]]]]
    for deal in range(BATCH if dealer.odd_card else 0):
        batch.odd_cards[deal] = names[batch.odd_cards[deal]]
    return state


@helper
def deal_batch(dealer: Dealer, state: np.uint64, batch: Batch, number: int) -> np.uint64:
    """Deal every hand and board of the batch with this `number`, and return the next state."""
    if len(dealer.ranged) or number % _BATCHES_A_DEAL == 0:
        state = _deal_afresh(dealer, state, batch)
    else:
        state = _rename_cards(dealer, state, batch)
    masks, keys = batch.board_masks, batch.board_keys
    for deal in range(BATCH):
        masks[deal], keys[deal] = dealer.board_mask, dealer.board_key
    for row in range(len(batch.hands), len(batch.pairs)):
        for deal in range(BATCH):
            pair = batch.pairs[row, deal]
            masks[deal], keys[deal] = masks[deal] | COMBO_MASKS[pair], keys[deal] + COMBO_KEYS[pair]
    for deal in range(BATCH if dealer.odd_card else 0):
        card = batch.odd_cards[deal]
        masks[deal], keys[deal] = masks[deal] | CARD_MASKS[card], keys[deal] + CARD_KEYS[card]
    return state
