"""The recipe for each file in `data/`."""

from . import (
    blackjack,
    monopoly,
    poker_bet_priors,
    poker_evaluator,
    poker_preflop,
    poker_range_priors,
    poker_rankings,
    poker_starting_hands,
    poker_tables,
    poker_three_way,
    scrabble,
    tcg_cards,
    tcg_magic,
    tcg_yugioh,
    tennis,
    yahtzee,
)

DATASETS = {
    dataset.name: dataset
    for dataset in (
        poker_evaluator.DATASET,
        poker_evaluator.SHORT_DECK_DATASET,
        poker_preflop.DATASET,
        poker_three_way.DATASET,
        poker_rankings.SHORT_DECK_DATASET,
        poker_rankings.OMAHA_DATASET,
        poker_range_priors.DATASET,
        poker_bet_priors.DATASET,
        poker_starting_hands.DATASET,
        poker_tables.CATEGORY_DATASET,
        poker_tables.SEAT_DATASET,
        blackjack.DATASET,
        monopoly.DATASET,
        scrabble.DATASET,
        tcg_cards.DATASET,
        tcg_magic.DATASET,
        tcg_yugioh.DATASET,
        tennis.DATASET,
        yahtzee.VALUE_DATASET,
        yahtzee.SCORE_DATASET,
    )
}
"""By name, each after those that its build reads."""
