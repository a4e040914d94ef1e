"""Equity by playing out random deals, each chunk from a stream of its own."""

from functools import partial
from typing import NamedTuple

import numpy as np

from ....bits import lowest_bit, random_stream
from ....errors import InputError
from ....jit import Array, helper, kernel
from ....pool import Chunk, Runner
from ...basics.board_patterns import clear, show
from ...basics.combos import COMBO_MASKS
from ...basics.evaluator import COMBO_KEYS, Evaluator, card_at, evaluator, strength
from ...basics.showdown import share_of
from ..spot import Spot
from ..tally import DEALT, SHARE, TIED, WON, Tally, add_into, empty_tally
from .random_deals import BATCH, POOR_FIT, Batch, Dealer, deal_batch, dealer_for, empty_batch

_TRIALS_A_CHUNK = ((0.5, 1 << 19), (0.05, 1 << 16), (0.0, 1 << 13))  # by the least fit
_SUMS = 4  # Deals take turns among these, so that one need not wait for the last to be added.


class Sample(NamedTuple):
    """What a simulation found."""

    totals: Array  # [player, DEALT..SHARE]
    standard_errors: Array
    effective_trials: float  # the number of unweighted deals that would be as informative
    tally: Tally


class Showdowns(NamedTuple):
    """How the deals of a batch came out."""

    strengths: Array  # [player, deal]
    best: Array
    winners: Array  # a bit a player


def simulate(
    spot: Spot, trials: int, seed: int, fit: float, detail: bool, runner: Runner
) -> Sample:
    """Deal `trials` times. `fit` is how often the ranges, drawn independently, share no card."""
    tables = evaluator(spot.variant)
    dealer = dealer_for(spot, in_turn=fit < POOR_FIT)
    size = next(size for least_fit, size in _TRIALS_A_CHUNK if fit >= least_fit)

    def blank() -> tuple[Array, Tally]:
        return np.zeros((_SUMS, 1 << spot.players, 2)), empty_tally(spot.players)

    def run(chunk: int, deals: int) -> tuple[Array, Tally]:
        shown = Showdowns(
            np.empty((spot.players, BATCH), np.int16),
            np.empty(BATCH, np.int16),
            np.empty(BATCH, np.uint16),
        )
        pots, tally = blank()
        state = random_stream(seed, chunk)
        _play(tables, dealer, state, deals, detail, empty_batch(spot), shown, pots, tally)
        return pots, tally

    sizes = (min(size, trials - start) for start in range(0, trials, size))
    chunks = (Chunk(partial(run, n, deals), deals / trials) for n, deals in enumerate(sizes))
    pots, tally = blank()
    for more_pots, more in runner.results(chunks):
        pots += more_pots
        if detail:
            add_into(tally, more)
    weights, squares = pots.sum(0).T
    return _sample(weights, squares, trials, tally)


def _sample(weights: Array, squares: Array, trials: int, tally: Tally) -> Sample:
    """Totals and errors from the deals' weights, and their squares, by set of winners."""
    if np.count_nonzero(weights) == 0:
        raise InputError(
            f"These ranges overlap so much that none of {trials:,} trials could be dealt. "
            "Use more trials, or count exactly.",
            "trials",
        )
    wins = np.arange(len(weights)) >> np.arange(len(tally.cards))[:, None] & 1
    sharing = np.maximum(wins.sum(0), 1)
    shares = wins / sharing
    totals = np.empty((len(wins), 4))
    totals[:, DEALT] = total = weights.sum()
    totals[:, WON] = (wins * (sharing == 1) * weights).sum(1)
    totals[:, TIED] = (wins * (sharing > 1) * weights).sum(1)
    totals[:, SHARE] = (shares * weights).sum(1)
    # The delta method's variance of a ratio; with equal weights it is the usual variance of a mean.
    variances = ((shares - totals[:, SHARE, None] / total) ** 2 * squares).sum(1) / total**2
    return Sample(
        totals, np.sqrt(variances * trials / (trials - 1)), total**2 / squares.sum(), tally
    )


@helper
def _show_down(tables: Evaluator, batch: Batch, shown: Showdowns) -> None:
    clear(shown.best, shown.winners)
    for player in range(len(batch.hands)):
        hands, strengths = batch.hands[player], shown.strengths[player]
        for deal in range(BATCH):
            key = batch.board_keys[deal] + COMBO_KEYS[hands[deal]]
            strengths[deal] = strength(
                tables, key, batch.board_masks[deal] | COMBO_MASKS[hands[deal]]
            )
        show(strengths, player, shown.best, shown.winners)


@helper
def _credit(tables: Evaluator, batch: Batch, shown: Showdowns, deal: int, tally: Tally) -> None:
    weight, winners = batch.weights[deal], shown.winners[deal] + 0  # Widened, for lowest_bit.
    sharing = winners
    for player in range(len(batch.hands)):
        tally.combos[player, batch.hands[player, deal], DEALT] += weight
        tally.categories[player, tables.category[shown.strengths[player, deal]]] += weight
    while winners:
        player = lowest_bit(winners)
        winners &= winners - 1
        share = share_of(weight, sharing, player)
        tally.combos[player, batch.hands[player, deal], SHARE] += share
        cards = batch.board_masks[deal]
        while cards:
            tally.cards[player, card_at(lowest_bit(cards))] += share
            cards &= cards - 1


@kernel
def _play(
    tables: Evaluator,
    dealer: Dealer,
    state: np.uint64,
    deals: int,
    detail: bool,
    batch: Batch,
    shown: Showdowns,
    pots: Array,
    tally: Tally,
) -> None:
    """Add each deal's weight, and its square, to one of `pots` by set of winners."""
    for number, wanted in enumerate(range(deals, 0, -BATCH)):
        state = deal_batch(dealer, state, batch, number)
        _show_down(tables, batch, shown)
        for deal in range(min(wanted, BATCH)):
            weight, pot = batch.weights[deal], pots[deal % _SUMS, shown.winners[deal]]
            pot[0] += weight
            pot[1] += weight * weight
        for deal in range(min(wanted, BATCH) if detail else 0):
            if batch.weights[deal]:
                _credit(tables, batch, shown, deal, tally)
