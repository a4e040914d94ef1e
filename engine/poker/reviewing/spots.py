"""Equity at one moment of a hand: on every board that lies on the table, at a table of any size."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...method import Method
from ...pool import Progress
from ..basics.cards import Card, written
from ..basics.variants import Variant
from ..equities.calculator import equity
from ..equities.results import Equity
from ..equities.spot import MAX_PLAYERS
from ..histories.showdown import Cards, counted, on_other_boards, winners
from ..ranges.weighted import Range


def fits_the_calculator(players: int, variant: Variant) -> bool:
    """Whether `equity` takes this many players. A full table of ten is too many for Hold'em's."""
    return variant.omaha or players <= MAX_PLAYERS


def by_the_calculator(
    held: Sequence[Range | str],
    boards: Sequence[Sequence[Card]],
    dead: Sequence[Card],
    variant: Variant,
    progress: Progress,
) -> Equity:
    """The equities of hands or ranges. Each board pays an equal part of the pot."""

    def on(place: int, board: Sequence[Card]) -> Equity:
        gone = written([*dead, *on_other_boards(board, boards)])
        return equity(
            held,
            written(board),
            gone,
            game=variant.code,
            progress=lambda share: progress((place + share) / len(boards)),
        )

    return _averaged([on(place, board) for place, board in enumerate(boards)])


def of_a_full_table(
    hands: Sequence[Cards], boards: Sequence[Sequence[Card]], variant: Variant
) -> Equity:
    """The same for more known hands than the calculator takes."""
    results = []
    for board in boards:
        counts = counted(hands, board, variant, on_other_boards(board, boards))
        shares, wins, ties = np.zeros((3, len(hands)))
        for ranking, count in counts.items():
            best = winners(ranking, range(len(hands)))
            shares[best] += count / len(best)
            (wins if len(best) == 1 else ties)[best] += count
        total = sum(counts.values())
        shares_won, won, tied = (tuple((each / total).tolist()) for each in (shares, wins, ties))
        method = Method(kind="exact", algorithm="boards", outcomes=total)
        results.append(Equity(shares_won, won, tied, (0.0,) * len(hands), method))
    return _averaged(results)


def _averaged(by_board: Sequence[Equity]) -> Equity:
    """The mean over the boards, so `wins` and `ties` are the chances on one of them."""
    if len(by_board) == 1:
        return by_board[0]
    figures = [(each.equities, each.wins, each.ties, each.standard_errors) for each in by_board]
    equities, wins, ties, errors = map(tuple, np.mean(figures, axis=0).tolist())
    method = max((each.method for each in by_board), key=lambda m: (not m.exact, m.standard_error))
    if method.exact and method.outcomes:
        method = replace(method, outcomes=sum(each.method.outcomes or 0 for each in by_board))
    return Equity(equities, wins, ties, errors, method)
