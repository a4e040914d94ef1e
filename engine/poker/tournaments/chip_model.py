"""The Independent Chip Model: what a tournament stack is worth in prize money.

In the Malmuth-Harville model, each place goes to one of the players left, in proportion to their
chips. That is the order of a race in which each player's time is drawn from an exponential
distribution, at a rate equal to their chips. So a player's expected prize is one integral over
their own time, of the prize for coming behind all those who have finished by then. The trapezium
rule gives that integral to twelve digits, and the work grows only slowly with the field.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp, fsum, log, sqrt
from typing import NamedTuple

import numpy as np

from ...errors import InputError, real_number, whole_number
from ...jit import Array, kernel
from ...method import Method
from ...wording import quote

MAX_STACKS = 20
"""The most stacks that can be given one by one."""

MAX_PLAYERS_LEFT, MAX_PAID = 10_000, 2000

_LARGEST = 1e15
_DIGITS = 12  # Any further ones come from the trapezium rule, and not from the model.
_EARLIEST, _LATEST = 1e-8, 36.0
"""The race is followed from when so many players have finished, on average, until the shortest
stack has had so many times its mean time."""

_LEAST_SHARE = 1e-200  # of the chips, so that the shortest stack's time is a finite number


@dataclass(frozen=True)
class Icm:
    """Each player's expected prize, in the order of the stacks."""

    values: tuple[float, ...]
    method: Method


class Field(NamedTuple):
    """The players at other tables. Those whose stacks are not known all get the same stack."""

    stacks: tuple[float, ...] = ()
    unseen: int = 0
    unseen_stack: float = 0.0

    @classmethod
    def beside(
        cls,
        table: Sequence[float],
        other_stacks: Iterable[float] = (),
        players_left: int | None = None,
        mean_stack: float | None = None,
    ) -> "Field":
        """The rest of a tournament. `players_left` and `mean_stack` include this table.

        >>> Field.beside([10, 20], players_left=5, mean_stack=24)
        Field(stacks=(), unseen=3, unseen_stack=30.0)
        """
        others = tuple(filter(None, amounts(other_stacks, "other stacks")))
        known = [*table, *others]
        if len(known) > MAX_STACKS:
            raise InputError(
                f"ICM takes up to {MAX_STACKS} stacks one by one, not {len(known):,}. For a larger "
                "field, give the number of players left and their average stack.",
                "other stacks" if others else "stacks",
            )
        if players_left is None and mean_stack is not None:
            raise InputError("Give the number of players left as well.", "players left")
        left = len(known) if players_left is None else players_left
        left = whole_number(left, "players left", low=len(known), high=MAX_PLAYERS_LEFT)
        if not (unseen := left - len(known)):
            return cls(others)
        if mean_stack is None:
            raise InputError(
                f"Give the average stack of the {left:,} players left, as the lobby shows it.",
                "mean stack",
            )
        mean = real_number(mean_stack, "mean stack", low=0, high=_LARGEST)
        if left * mean <= fsum(known):
            raise InputError(
                f"An average stack of {mean:,.6g} leaves no chips for the other tables. With "
                f"{left:,} players left, it has to be more than {fsum(known) / left:,.6g}.",
                "mean stack",
            )
        return cls(others, unseen, (left * mean - fsum(known)) / unseen)

    @property
    def players(self) -> int:
        """How many there are."""
        return len(self.stacks) + self.unseen

    @property
    def chips(self) -> float:
        """All of their chips."""
        return fsum(self.stacks) + self.unseen * self.unseen_stack

    @property
    def method(self) -> Method:
        """The label for prizes. They are exact unless two or more stacks have to be made equal."""
        if self.unseen > 1:
            return Method(kind="approximate", algorithm="equal stacks at other tables")
        return Method(kind="exact", algorithm="finishing orders")


def icm(
    stacks: Iterable[float],
    payouts: Iterable[float],
    *,
    players_left: int | None = None,
    mean_stack: float | None = None,
) -> Icm:
    """Expected prizes by the Malmuth-Harville model. `payouts` start with first place.

    Players with no chips share the last places. If more players are left than there are stacks,
    give their number and the mean stack of them all. The others are taken to have equal stacks.

    >>> [round(value, 2) for value in icm([5000, 3000, 2000], [50, 30, 20]).values]
    [38.39, 32.75, 28.86]
    """
    chips, prizes = amounts(stacks, "stacks"), checked_payouts(payouts)
    if not 2 <= len(chips) <= MAX_STACKS:
        raise InputError(f"ICM needs 2 to {MAX_STACKS} stacks, not {len(chips):,}.", "stacks")
    if not any(chips):
        raise InputError("At least one of the stacks must have chips.", "stacks")
    field = Field.beside(chips, (), players_left, mean_stack)
    [values] = expected_prizes(np.array([chips]), chips, prizes, field)
    return Icm(tuple(float(f"{value:.{_DIGITS}g}") for value in values), field.method)


def amounts(given: Iterable[float], name: str) -> tuple[float, ...]:
    """Some amounts, if they are a list of numbers that are not negative."""
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise InputError(f"The {name} must be a list of numbers, not {quote(given)}.", name)
    return tuple(real_number(each, name, low=0, high=_LARGEST) for each in given)


def checked_payouts(payouts: Iterable[float]) -> tuple[float, ...]:
    """The payouts, if there are some."""
    if not (prizes := amounts(payouts, "payouts")):
        raise InputError("Give the payouts from first place down, such as 50, 30, 20.", "payouts")
    return prizes


def expected_prizes(
    stacks: Array, started: Sequence[float], payouts: Sequence[float], field: Field
) -> Array:
    """The prizes by [ending, seat], for the stacks after each way in which a hand could end.

    Players who have lost all of their chips are placed by the stacks that they `started` with.
    """
    endings, seats = stacks.shape
    listed = np.hstack([stacks, np.tile(field.stacks, (endings, 1))])
    players, chips = seats + field.players, stacks[0].sum() + field.chips
    prizes = np.zeros(players)
    prizes[: len(payouts)] = payouts[:players]
    if np.count_nonzero(prizes) > MAX_PAID:
        raise InputError(f"ICM takes up to {MAX_PAID:,} paid places.", "payouts")
    rates = np.where(listed > 0, np.maximum(listed / chips, _LEAST_SHARE), 0)

    # The more places are paid, the more sharply the prize can change from one moment to the next.
    step = 0.7 / sqrt(np.count_nonzero(prizes) + 10)
    times = np.exp(np.arange(log(_EARLIEST), log(_LATEST / rates[rates > 0].min()) + step, step))
    spans = step * times
    spans[0] /= 1 - exp(-step)  # It stands for all the earlier times as well.
    paid = _paid_behind(prizes, field.unseen, times * field.unseen_stack / chips) * spans[:, None]
    worth = np.zeros(listed.shape)
    _race(rates, times, paid, np.empty((listed.shape[1] + 2, listed.shape[1])), worth)
    return np.where(stacks > 0, worth[:, :seats], _paid_on_leaving(stacks == 0, started, prizes))


def _paid_behind(prizes: Array, unseen: int, elapsed: Array) -> Array:
    """The mean prize by [time, listed players ahead]. How many unseen are ahead is binomial.

    `elapsed` has each time, multiplied by the rate of one unseen player.
    """
    listed = len(prizes) - unseen
    if not unseen:
        return np.tile(prizes, (len(elapsed), 1))
    ahead = np.arange(min(unseen, np.flatnonzero(prizes).max(initial=0)) + 1)
    log_ways = np.append(0, np.log((unseen - ahead[:-1]) / ahead[1:]).cumsum())
    places = prizes[ahead[:, None] + np.arange(listed)]
    elapsed = np.maximum(elapsed, _LEAST_SHARE)
    chances = (
        np.exp(log_ways + ahead * np.log(-np.expm1(-each)) - (unseen - ahead) * each)
        for each in elapsed
    )
    return np.array([row @ places for row in chances])


def _paid_on_leaving(out: Array, started: Sequence[float], prizes: Array) -> Array:
    """The prizes of those who are `out`, by [ending, seat]. Equal stacks share their places."""
    before, counted = np.array(started), out.astype(int)
    below, level = counted @ (before[:, None] < before), counted @ (before[:, None] == before)
    from_last = np.append(0, prizes[::-1][: len(before)].cumsum())
    return np.asarray((from_last[below + level] - from_last[below]) / np.maximum(level, 1))


@kernel
def _race(rates: Array, times: Array, paid: Array, scratch: Array, worth: Array) -> None:
    """Add to `worth[ending, player]` the prize for finishing at each of the times.

    `paid[time, ahead]` is that prize, times the span for which the time stands. `behind[p, n]` is
    its mean over what the players after `p` have done, if `n` of those before `p` have finished.
    `ahead[n]` is the chance that `n` of those before `p` have.
    """
    players = rates.shape[1]
    behind, ahead, running = scratch[:players], scratch[players], scratch[players + 1]
    for ending in range(len(rates)):
        for moment in range(len(times)):
            for player in range(players):
                running[player] = exp(-rates[ending, player] * times[moment])
                behind[players - 1, player], ahead[player] = paid[moment, player], player == 0
            for player in range(players - 1, 0, -1):
                for count in range(player):
                    same, more = behind[player, count], behind[player, count + 1]
                    behind[player - 1, count] = more + running[player] * (same - more)
            for player in range(players):
                prize, carried = 0.0, 0.0
                for count in range(min(player + 2, players)):
                    chance = ahead[count]
                    if count <= player:
                        prize += chance * behind[player, count]
                    ahead[count] = chance * running[player] + carried
                    carried = chance * (1 - running[player])
                worth[ending, player] += rates[ending, player] * running[player] * prize
