"""The damage of attacks and of saving throws, under the rules of fifth-edition D&D."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce
from math import lcm

from ..distribution import Distribution
from ..errors import InputError, blaming, one_of, whole_number
from ..pool import Progress
from ..wording import quote
from .notation import read_expression
from .totals import DEPTH, Roll, distribution, rolled
from .work import check_size

ROLLS = {"normal": "d20", "advantage": "2d20kh1", "disadvantage": "2d20kl1"}
MAX_ATTACKS, MAX_ARMOUR, MAX_BONUS = 20, 100, 100
ARMOUR_CLASSES = range(5, 31)
SAVE_BONUSES = range(-5, 16)

_NONE = Distribution(0, (1,))
_MOST_BONUS_WAYS = 2**11


@dataclass(frozen=True)
class Damage(Roll):
    """The damage of a round.

    `hit` is the chance that one attack hits or one save fails, and `critical` that of a critical
    hit. `means` is the round's mean against each armour class, or each bonus to the save.
    """

    hit: Fraction
    critical: Fraction
    means: Mapping[int, Fraction] = field(repr=False, hash=False)


def attack(
    damage: str,
    *,
    bonus: int | str,
    armour: int,
    roll: str = "normal",
    critical: int = 20,
    attacks: int = 1,
    dialect: str = "standard",
    progress: Progress | None = None,
) -> Damage:
    """The damage of some like attacks. `bonus` may have dice in it, as "5+d4" has for Bless.

    A 1 on the d20 misses. `critical` or more hits, and rolls the damage dice twice. Any other
    roll hits if it reaches the armour class with the bonus.

    >>> attack("2d6+4", bonus=7, armour=15).mean
    Fraction(15, 2)
    """
    armour = whole_number(armour, "armour", low=0, high=MAX_ARMOUR)
    critical = whole_number(critical, "critical", low=2, high=20)
    attacks = whole_number(attacks, "attacks", low=1, high=MAX_ATTACKS)
    d20, added = _d20(roll), _bonus(bonus)
    with blaming("damage"):
        reading = read_expression(damage, dialect)
        doubled = reading._replace(total=reading.total.with_dice_twice())
        for each in (reading, doubled):
            check_size(damage, each.total, DEPTH, attacks)
        usual, twice = (rolled(damage, each, DEPTH, progress) for each in (reading, doubled))
    on_hit, on_critical, criticals = _dealt(usual), _dealt(twice), d20.at_least(critical)

    def plain_hits(against: int) -> Fraction:
        chances = (d20.probability(n) * added.at_least(against - n) for n in range(2, critical))
        return sum(chances, Fraction(0))

    hits = plain_hits(armour)
    one = _mixed([(hits, on_hit), (criticals, on_critical), (1 - hits - criticals, _NONE)])
    means = {
        against: attacks * (plain_hits(against) * on_hit.mean + criticals * on_critical.mean)
        for against in ARMOUR_CLASSES
    }
    cut_off = hits * usual.cut_off + criticals * twice.cut_off
    return Damage(*_round(usual, one, cut_off, attacks), hits + criticals, criticals, means)


def save(
    damage: str,
    *,
    dc: int,
    bonus: int | str,
    roll: str = "normal",
    attacks: int = 1,
    dialect: str = "standard",
    progress: Progress | None = None,
) -> Damage:
    """The damage to a target who takes half, rounded down, if their d20 and `bonus` reach the DC.

    >>> save("8d6", dc=15, bonus=4).mean
    Fraction(167, 8)
    """
    dc = whole_number(dc, "dc", low=0, high=MAX_ARMOUR)
    attacks = whole_number(attacks, "attacks", low=1, high=MAX_ATTACKS)
    d20, added = _d20(roll), _bonus(bonus)
    with blaming("damage"):
        reading = read_expression(damage, dialect)
        check_size(damage, reading.total, DEPTH, attacks)
        usual = rolled(damage, reading, DEPTH, progress)
    full = _dealt(usual)
    half, fails = full.mapped(lambda total: total // 2), d20.plus(added).at_most(dc - 1)
    one = _mixed([(fails, full), (1 - fails, half)])
    means = {
        against: attacks * (half.mean + d20.at_most(dc - 1 - against) * (full.mean - half.mean))
        for against in SAVE_BONUSES
    }
    return Damage(*_round(usual, one, usual.cut_off, attacks), fails, Fraction(0), means)


def _d20(roll: str) -> Roll:
    return distribution(ROLLS[one_of(roll, tuple(ROLLS), "roll")])


def _bonus(bonus: int | str) -> Distribution:
    if not isinstance(bonus, str):
        return Distribution(whole_number(bonus, "bonus", low=-MAX_BONUS, high=MAX_BONUS), (1,))
    with blaming("bonus"):
        added = distribution(bonus)
        if max(added.high, -added.low) > MAX_BONUS or added.total > _MOST_BONUS_WAYS:
            raise InputError(
                f"The bonus {quote(bonus)} is too large. Give up to {MAX_BONUS}, with at most a "
                "few small dice, as in 7+d4."
            )
    return added


def _dealt(totals: Distribution) -> Distribution:
    """A penalty can bring damage down to nothing, but not below."""
    return totals.mapped(lambda total: max(total, 0))


def _mixed(cases: Sequence[tuple[Fraction, Distribution]]) -> Distribution:
    """One of some distributions, each with its chance."""
    scales = [chance / totals.total for chance, totals in cases]
    common = lcm(*(scale.denominator for scale in scales))
    weights: Counter[int] = Counter()
    for scale, (_, totals) in zip(scales, cases, strict=True):
        weights.update({value: int(scale * common) * weight for value, weight in totals.items()})
    return Distribution.of(weights)


def _round(
    usual: Roll, one: Distribution, cut_off: Fraction, times: int
) -> tuple[int, tuple[int, ...], str, Fraction, tuple[str, ...]]:
    """The fields of a `Roll` for so many attacks, from the damage of one."""
    total = reduce(Distribution.plus, [one] * times)
    return total.low, total.weights, usual.expression, 1 - (1 - cut_off) ** times, usual.notes
