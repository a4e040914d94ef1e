"""What a land swap buys: the change in the chance of casting the deck's spells on curve.

A swap gives one card of the deck another kind, and leaves every deal as it was. Only the games that
came to that card, or could have searched for either land, are played again.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ...errors import InputError
from ...jit import Array
from ...method import Method
from ...pool import Progress, Runner
from ..changes import Change
from ..records import blank
from .cards import MagicCard, find
from .costs import MAX_TURN
from .curve import alike_spells
from .effects.vocabulary import BASIC_TYPES
from .mana_base import Mana
from .openings import BATCH, MOST_DEALS
from .pieces import Pieces
from .play.games import Game
from .question import Spell, question_for
from .roles import Step
from .simulation import play

_MOST_COPIES, _FEWEST_GAMES = 4, 50
_WORK = 6_000_000  # for all the swaps together, in turns played
_REPLAYED = 0.25  # about the share of games that come to a given card


class Swap(NamedTuple):
    """One land out, and another in."""

    out: str
    into: str
    change: Change


@dataclass(frozen=True)
class Swaps:
    """Every swap, the best first."""

    before: float  # the chance of casting a spell on curve, averaged over the deck's copies
    swaps: tuple[Swap, ...]
    method: Method
    left_out: tuple[str, ...]  # the lands that no swap takes out, as their text is not all played


class _Tally(NamedTuple):
    """One spell's part in the figures. The arrays have a place for each swap."""

    before: float
    changes: Array
    variances: Array


def land_swaps(mana: Mana, going_first: bool = True, progress: Progress | None = None) -> Swaps:
    """The effect of exchanging any one land for a basic land, or for another land of the deck."""
    shares, lands = _spells(mana), list(mana.openings.made)
    if not shares or not lands:
        raise InputError("To weigh swaps, a list needs some lands and some known spells.")
    extra = _missing_basics(lands, shares)
    pieces = Pieces(mana.deck, Step.DRAW, extra) if extra else mana.pieces(Step.DRAW)
    limit = _limit(mana)
    pairs = [
        (out, into)
        for out in lands
        if not out.facts.reading.left_out
        for into in (*lands, *extra)
        if out != into and ("basic" in into.kinds or into.count < limit)
    ]
    turns = sum(share * spell.cost.turn for spell, share in shares.items())
    replayed = 1.0 if pieces.kinds["uses"]["find_count"].any() else _REPLAYED
    affordable = _WORK / (turns * replayed * max(1, len(pairs)))
    games = int(min(MOST_DEALS, max(2 * BATCH, round(affordable, -3))))
    mana.openings.deal(games)
    # Each spell has its share of the deals. A rare one borrows some from the next.
    starts = np.minimum(np.cumsum([0, *shares.values()]) * games, games - _FEWEST_GAMES).astype(int)

    def tally(place: int) -> _Tally:
        spell, first = list(shares)[place], starts[place]
        numbers = np.arange(
            first, min(games, first + max(_FEWEST_GAMES, int(shares[spell] * games)))
        )
        return _tally(mana, pieces, spell, going_first, pairs, numbers)

    tallies = list(Runner(progress=progress).each(tally, range(len(shares))))
    weights = np.array(list(shares.values()))
    changes = weights @ np.array([own.changes for own in tallies])
    errors = np.sqrt(weights**2 @ np.array([own.variances for own in tallies]))
    swaps = (
        Swap(out.name, into.name, Change(float(change), float(error)))
        for (out, into), change, error in zip(pairs, changes, errors, strict=True)
    )
    return Swaps(
        float(weights @ [own.before for own in tallies]),
        tuple(sorted(swaps, key=lambda swap: -swap.change.change)),
        Method.simulated("playing the turns", games, mana.seed, float(errors.max(initial=0))),
        tuple(land.name for land in lands if land.facts.reading.left_out),
    )


def _limit(mana: Mana) -> int:
    """The most copies of a land that is not basic."""
    deck = mana.deck
    is_singleton = all(card.count <= 1 or "basic" in card.kinds for card in deck.cards)
    return 1 if deck.is_commander or is_singleton else _MOST_COPIES


def _spells(mana: Mana) -> dict[Spell, float]:
    """The share of the deck's spells that each has. A card with two faces is split between them."""
    copies = {}
    for name, group in alike_spells(mana).items():
        with suppress(InputError):
            if (spell := mana.spell(name)).cost.turn <= MAX_TURN:
                copies[spell] = sum(card.count / len(card.spells) for card, _ in group)
    total = sum(copies.values())
    return {spell: own / total for spell, own in copies.items()}


def _missing_basics(lands: list[MagicCard], spells: dict[Spell, float]) -> list[MagicCard]:
    """The basic lands of the spells' colours that the deck does not have."""
    wanted = {c for spell in spells for symbol, _ in spell.cost.symbols for c in symbol.colours}
    had = {word for land in lands if "basic" in land.kinds for word in land.played.types}
    names = (name for name, colour in BASIC_TYPES.items() if colour in wanted and name not in had)
    return [replace(find(name.capitalize()), count=0) for name in names]


def _tally(
    mana: Mana,
    pieces: Pieces,
    spell: Spell,
    going_first: bool,
    pairs: list[tuple[MagicCard, MagicCard]],
    numbers: Array,
) -> _Tally:
    question = question_for(pieces, spell, spell.cost.turn, going_first)
    table, library, game = question.table, question.library, blank(Game)
    usual = play(table, mana.openings, numbers, game)
    depths = np.argsort(mana.openings.deals[numbers], axis=1)  # of each card, in each deal
    places = {pieces.pieces[place].card.name: place for place in pieces.places}
    searched_for = np.bitwise_or.reduce(question.kinds["uses"]["finds"]["tag"], axis=None)
    can_be_found = question.kinds["card_tags"] & searched_for != 0
    known: dict[tuple[int, int], tuple[float, float]] = {}

    def effect(out: MagicCard, into: MagicCard) -> tuple[float, float]:
        old, new = (int(question.kind_of_piece[places[card.name]]) for card in (out, into))
        if old != new and (old, new) not in known:
            card = int(np.flatnonzero(library == old)[-1])
            again = depths[:, card] < usual["depth"]
            again |= usual["searched"] & (can_be_found[old] | can_be_found[new])
            library[card] = new
            after = play(table, mana.openings, numbers[again], game)["paid"]
            library[card] = old
            before = usual["paid"][again]
            mean = (int(after.sum()) - int(before.sum())) / len(numbers)
            differing = int((after != before).sum()) / len(numbers)
            known[old, new] = mean, (differing - mean**2) / len(numbers)
        return known.get((old, new), (0.0, 0.0))

    effects = np.array([effect(out, into) for out, into in pairs]).reshape(-1, 2)
    return _Tally(float(usual["paid"].mean()), effects[:, 0], effects[:, 1])
