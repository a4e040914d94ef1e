"""Strategy charts: the basic one, the hands that depart from it, and the value of any other."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..errors import InputError, one_of
from ..wording import quote
from .play import (
    ACTIONS,
    DOUBLE,
    HIT,
    ONE,
    SPLIT,
    STAND,
    SURRENDER,
    UPS,
    Policy,
    action_values,
    alive_chances,
    best_policy,
    deal_chances,
    round_value,
    spread,
)
from .player_hands import (
    BUST,
    COUNTS,
    NATURAL,
    PAIRS,
    SIZES,
    SOFT,
    TOTALS,
    TWO_CARDS,
    sequence_chance,
)
from .rules import NAMES, shoe_of
from .solver import Solution
from .splits import split_values

COLUMNS = (*NAMES[1:], NAMES[0])
CODES = {
    "H": (HIT,),
    "S": (STAND,),
    "Dh": (DOUBLE, HIT),
    "Ds": (DOUBLE, STAND),
    "P": (SPLIT,),
    "Rh": (SURRENDER, HIT),
    "Rs": (SURRENDER, STAND),
    "Rp": (SURRENDER, SPLIT),
}
"""The actions of each code, of which the first that is allowed is taken."""

_BY_TOTAL = np.array(
    [f"{'soft' if soft else 'hard'} {n}" for soft, n in zip(SOFT, TOTALS, strict=True)]
)
_ROW_OF = _BY_TOTAL.copy()
_ROW_OF[PAIRS] = [f"pair {name}" for name in NAMES]
ROWS = (
    *(f"hard {total}" for total in range(5, 20)),
    *(f"soft {total}" for total in range(13, 21)),
    *(f"pair {name}" for name in COLUMNS),
)
_NEGLIGIBLE = 1e-12


@dataclass(frozen=True)
class Cell:
    """A row's two-card hands against an up card, weighted by their chances."""

    code: str
    values: dict[str, float]  # of each action allowed, the best first

    @property
    def margin(self) -> float:
        """By how much the best action beats the next."""
        best, second, *_ = self.values.values()
        return best - second


@dataclass(frozen=True)
class Departure:
    """A hand whose exact cards call for another play than the chart's."""

    cards: tuple[str, ...]
    up: str
    chart: str
    best: str
    gain: float
    chance: float  # of meeting it in a round, unsplit


def strategy_chart(solution: Solution) -> dict[tuple[str, str], Cell]:
    """Cells by row and up card, such as `("hard 16", "10")`, where the shoe can deal them."""
    chances, alive = deal_chances(solution.rules), alive_chances(solution.rules)
    cells = {}
    for row in ROWS:
        hands = TWO_CARDS[_ROW_OF[TWO_CARDS] == row]
        allowed = np.flatnonzero(np.isfinite(solution._values[:, hands[0], 0]))
        sums = (chances[hands] * solution._values[allowed][:, hands]).sum(1)
        for up, weight in enumerate((chances[hands] * alive[hands]).sum(0).tolist()):
            if weight:
                order = np.argsort(-sums[:, up], kind="stable")
                ranked, means = allowed[order].tolist(), (sums[order, up] / weight).tolist()
                values = {ACTIONS[action]: mean for action, mean in zip(ranked, means, strict=True)}
                cells[row, NAMES[up]] = Cell(_code(ranked), values)
    return cells


def departures(solution: Solution) -> tuple[Departure, ...]:
    """The hands that are best played otherwise than by the chart; the most valuable first."""
    rules, values = solution.rules, solution._values
    two_cards, best = (SIZES == 2)[:, None], best_policy(values)
    charted = _policy(solution, {key: cell.code for key, cell in strategy_chart(solution).items()})
    usual, right = (np.where(two_cards, policy.first, policy.later) for policy in (charted, best))
    ways = np.zeros((BUST + 1, len(UPS)))
    ways[0] = 1
    spread(ways, (right == HIT) | (SIZES < 2)[:, None])
    alive = alive_chances(rules)
    chances = ways[:BUST] * sequence_chance(shoe_of(rules), COUNTS[:, None] + ONE) * alive
    found = []
    for hand, up in np.argwhere((usual != right) & (chances > 0) & (SIZES >= 2)[:, None]):
        chart, better = usual[hand, up], right[hand, up]
        gain = float((values[better, hand, up] - values[chart, hand, up]) / alive[hand, up])
        if gain > _NEGLIGIBLE:
            cards = tuple(NAMES[card] for card in reversed(UPS) for _ in range(COUNTS[hand, card]))
            plays = ACTIONS[chart], ACTIONS[better]
            found.append(Departure(cards, NAMES[up], *plays, gain, float(chances[hand, up])))
    return tuple(sorted(found, key=lambda one: -one.gain * one.chance))


def chart_value(solution: Solution, changes: Mapping[tuple[str, str], str] | None = None) -> float:
    """The expected value of following the chart, with any of its codes changed."""
    codes = {key: cell.code for key, cell in strategy_chart(solution).items()}
    for (row, up), code in (changes or {}).items():
        key = one_of(row, ROWS, "row"), one_of(up, NAMES, "up card")
        codes[key] = one_of(code, tuple(CODES), "code")
        if SPLIT in CODES[code] and not row.startswith("pair"):
            raise InputError(f"{quote(row)} is not a pair, and cannot be split.")
    rules, policy = solution.rules, _policy(solution, codes)
    values = action_values(rules, solution._stand, policy.later)
    values[SPLIT, PAIRS] = split_values(rules, policy)
    return round_value(rules, values, policy.first)


def _code(ranked: list[int]) -> str:
    for code, actions in CODES.items():
        others = (STAND, HIT, SPLIT) if actions[0] == SURRENDER else (STAND, HIT)
        if actions in ((ranked[0],), (ranked[0], next(a for a in ranked if a in others))):
            return code
    raise AssertionError(ranked)


def _policy(solution: Solution, codes: Mapping[tuple[str, str], str]) -> Policy:
    """What a chart does with every hand.

    A total with an empty cell is played by its exact cards, and one with no row stands from 17.
    """
    allowed = np.isfinite(solution._values)
    plain = np.where(TOTALS >= 17, STAND, HIT)[:, None]
    has_row = np.isin(_BY_TOTAL, ROWS)[:, None]
    policy = Policy(*(np.where(has_row, best, plain) for best in best_policy(solution._values)))
    # A pair that is not split follows its total, unless its own row names another play.
    for pairs in (False, True):
        for (row, name), code in codes.items():
            if row.startswith("pair") == pairs:
                hands = np.flatnonzero((_ROW_OF if pairs else _BY_TOTAL) == row)
                up = NAMES.index(name)
                for table, most in zip(policy, (SURRENDER, DOUBLE, HIT), strict=True):
                    for action in reversed(CODES[code]):
                        table[hands[allowed[action, hands, up] & (action <= most)], up] = action
    for table in policy:
        table[NATURAL] = STAND
    return policy
