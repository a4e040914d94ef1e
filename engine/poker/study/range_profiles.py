"""What a range holds: on one board, or over every flop."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import comb, fsum

import numpy as np

from ...errors import InputError, blaming
from ...jit import Array, kernel
from ...method import Method
from ...pool import Progress, Runner
from ...wording import quote
from ..basics.cards import DECK, Card, mask_of, parse_cards
from ..basics.combos import CARD_MASKS, COMBO_MASKS, COMBOS
from ..basics.evaluator import COMBO_KEYS, Evaluator, evaluator, key_of
from ..basics.made_hands import DRAWS, MADE, MEMBERS, SIGNATURES, signature
from ..basics.places import claim, most_dead, read_board
from ..basics.symmetry import Boards, distinct_boards, group_keeping
from ..ranges.parsing import parse_range
from ..ranges.weighted import Range

_FLOPS_A_CHUNK = 1000


@dataclass(frozen=True)
class HandClass:
    """The part of a range that has one made hand or draw."""

    name: str
    range: Range
    combos: float  # by weight
    share: float  # of the live combos


@dataclass(frozen=True, eq=False)
class RangeProfile:
    """A range before and after blockers and, on a board, by class.

    Each live combo is in one of `made`, and in any number of `draws`. Empty classes are left out.
    """

    range: Range
    live: Range
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    share: float  # of all 1,326 combos
    live_share: float  # of the combos that the unseen cards can make
    made: tuple[HandClass, ...]
    draws: tuple[HandClass, ...]
    method: Method

    def keep(self, classes: Iterable[str]) -> Range:
        """The live combos that are in any of these classes. It may be empty."""
        wanted = _known(classes)
        parts = (part.range.by_combo for part in self.made + self.draws if part.name in wanted)
        return Range(np.max([np.zeros(COMBOS), *parts], axis=0))


@dataclass(frozen=True, eq=False)
class FlopOdds:
    """How often a range has each class, over all of its combos and all flops."""

    made: dict[str, float]
    draws: dict[str, float]
    method: Method
    _by_signature: Array = field(repr=False)

    def any_of(self, classes: Iterable[str]) -> float:
        """The chance of having at least one of these classes."""
        return _chance(self._by_signature, _known(classes))


def range_profile(hands: str | Range, board: str = "", dead: str = "") -> RangeProfile:
    """Count a range's combos, without those that hold a board card or a dead one.

    >>> profile = range_profile("QQ+,AKs", "Qh 7h 2c")
    >>> [(part.name, part.combos) for part in profile.made]
    [('set', 3.0), ('overpair', 12.0), ('ace_high', 4.0)]
    >>> print(profile.keep(["set", "flush_draw"]))
    AhKh,QsQd,QsQc,QdQc
    """
    held, table, gone, live = _read(hands, board, dead)
    combos, parts = np.flatnonzero(live.by_combo), {}
    if table:
        signatures = signatures_on(table, combos)
        for name, members in MEMBERS.items():
            part = Range(live.by_combo * members[signatures])
            if size := part.combos:
                parts[name] = HandClass(name, part, size, size / live.combos)
    return RangeProfile(
        range=held,
        live=live,
        board=table,
        dead=gone,
        share=held.combos / COMBOS,
        live_share=live.combos / comb(len(DECK) - len(table) - len(gone), 2),
        made=tuple(parts[name] for name in MADE if name in parts),
        draws=tuple(parts[name] for name in DRAWS if name in parts),
        method=Method(kind="exact", algorithm="combos", outcomes=len(combos)),
    )


def flop_odds(
    hands: str | Range,
    dead: str = "",
    *,
    threads: int | None = None,
    progress: Progress | None = None,
) -> FlopOdds:
    """How often a range flops each made hand and draw.

    >>> round(flop_odds("77").any_of(["set", "full_house", "quads"]), 4)
    0.12
    """
    _, _, gone, live = _read(hands, "", dead)
    runner, combos = Runner(threads, progress), np.flatnonzero(live.by_combo)
    deck = CARD_MASKS[CARD_MASKS & mask_of(gone) == 0]
    group = group_keeping([gone], live.by_combo[None])
    flops = runner.prepare(partial(distinct_boards, 0, deck, 3, group))

    def tally(start: int) -> Array:
        sums = np.zeros(SIGNATURES)
        part = Boards(*(column[start : start + _FLOPS_A_CHUNK] for column in flops))
        _tally_flops(evaluator(), combos, live.by_combo, part, np.empty(COMBOS, np.int64), sums)
        return sums

    sums = np.sum(list(runner.each(tally, range(0, len(flops.masks), _FLOPS_A_CHUNK))), axis=0)
    made, draws = ({name: _chance(sums, [name]) for name in names} for names in (MADE, DRAWS))
    outcomes = len(combos) * comb(len(deck) - 2, 3)
    return FlopOdds(made, draws, Method(kind="exact", algorithm="flops", outcomes=outcomes), sums)


def or_better(classes: Iterable[str]) -> list[str]:
    """These classes, and every made hand that is better than the weakest made hand among them.

    >>> or_better(["full_house", "gutshot"])
    ['straight_flush', 'quads', 'full_house', 'gutshot']
    """
    names = _known(classes)
    weakest = max((MADE.index(name) for name in names if name in MADE), default=0)
    return list(dict.fromkeys([*MADE[:weakest], *names]))


def signatures_on(board: Sequence[Card], combos: Array) -> Array:
    """By combo, the made hand and draws of some combos on a board. Every other one has 0."""
    signatures = np.zeros(COMBOS, np.int64)
    _sign(evaluator(), combos, mask_of(board), signatures)
    return signatures


def _read(
    hands: str | Range, board: str, dead: str
) -> tuple[Range, tuple[Card, ...], tuple[Card, ...], Range]:
    """The range, the board, the dead cards, and what those leave of the range."""
    with blaming("range"):
        held = hands if isinstance(hands, Range) else parse_range(hands)
    table = read_board(board)
    with blaming("dead cards"):
        gone = parse_cards(dead)
        if len(gone) > most_dead(1):
            raise InputError(f"At most {most_dead(1)} cards can be dead, not {len(gone)}.")
    claim(dict.fromkeys(table, "on the board"), gone, "among the dead cards", "dead cards")
    live = Range(held.by_combo * (COMBO_MASKS & mask_of(table + gone) == 0))
    if not live.by_combo.any():
        raise InputError(
            f"{quote(hands)} has no hand left beside the board and the dead cards. "
            "Widen the range or free a card.",
            "range",
        )
    return held, table, gone, live


def _known(classes: Iterable[str]) -> list[str]:
    names = [classes] if isinstance(classes, str) else list(classes)
    for name in names:
        if name not in MADE + DRAWS:
            raise InputError(f"{quote(name)} is not a class. Use any of {', '.join(MEMBERS)}.")
    return names


def _chance(by_signature: Array, classes: list[str]) -> float:
    wanted = np.any([np.zeros(SIGNATURES, bool), *(MEMBERS[name] for name in classes)], axis=0)
    return fsum(by_signature[wanted].tolist()) / fsum(by_signature.tolist())


@kernel
def _sign(tables: Evaluator, combos: Array, board: int, signatures: Array) -> None:
    """Fill in the signature of each of these combos that the board allows."""
    key = key_of(board)
    for combo in combos:
        if not COMBO_MASKS[combo] & board:
            signatures[combo] = signature(tables, COMBO_KEYS[combo], COMBO_MASKS[combo], key, board)


@kernel
def _tally_flops(
    tables: Evaluator, combos: Array, weights: Array, flops: Boards, signatures: Array, sums: Array
) -> None:
    """Add up the weight of each signature, which is a made hand with its draws, over `flops`.

    Each combo adds its weight × the flop's copies to `sums[signature]`, on each flop that allows
    it. `signatures` is working space.
    """
    for place in range(len(flops.masks)):
        _sign(tables, combos, flops.masks[place], signatures)
        for combo in combos:
            if not COMBO_MASKS[combo] & flops.masks[place]:
                sums[signatures[combo]] += weights[combo] * flops.copies[place]
