"""The opening and prize figures of the Pokémon TCG, and the opening figures of Pocket."""

from dataclasses import dataclass
from fractions import Fraction

from ...errors import InputError
from ...method import Method
from ...queries.conditions import Condition, all_of, at_least, negated
from ..dealing import missing
from ..deck import Deck
from ..game import Figure
from ..odds import Prized, chances, check_playable, check_prizes, in_prizes
from .classes import classes
from .deck import PokemonDeck, with_prizes
from .first_plays import nothing_to_play

_USUAL_BASICS = range(6, 21)
_DEAD_HAND = "Dead hand (no draw Supporter or search Item)"


@dataclass(frozen=True)
class Opening:
    """A Pokémon deck's opening figures. Only the three marked depend on `given_kept`."""

    mulligan: Fraction
    extra_cards: Fraction  # the opponent's mean gain a game, one card a mulligan
    two_basics: Fraction  # two or more
    supporter: Fraction  # among the first eight cards
    draw_supporter: Fraction  # and a Basic; depends on given_kept
    dead_hand: Fraction  # a Basic, but no draw Supporter or search Item; depends on given_kept
    # A Basic, but no playable search or draw of any kind; depends on given_kept. It is None for a
    # deck with too many different conditions on its cards to count.
    nothing_to_play: Fraction | None
    unread: tuple[str, ...]  # cards that might search or draw, which that figure does not count
    four_of: Fraction  # any given four-of in the opening hand
    mulligan_curve: dict[int, Fraction]  # by the number of Basics in a deck of this size
    method: Method


def opening(deck: Deck, *, given_kept: bool = True) -> Opening:
    """A Pokémon deck's opening figures. With `given_kept`, mulliganed hands are not counted."""
    deck = with_prizes(deck)
    check_playable(deck, given_kept=True)
    hand, size, cards = deck.rules.hand, deck.size, classes(deck)

    def chance_of(condition: Condition, *, kept: bool = False, draws: int = 0) -> Fraction:
        return chances(deck, condition, draws, kept)[-1]

    starter = at_least(1, cards["Starter"])
    draw = at_least(1, cards["draw Supporter"])
    stuck = negated(at_least(1, cards["draw Supporter"] | cards["search Item"]))
    mulligan = missing(deck.starters, size, hand)
    fewest, most = min(_USUAL_BASICS[0], deck.starters), max(_USUAL_BASICS[-1], deck.starters)
    idle = nothing_to_play(deck)
    return Opening(
        mulligan=mulligan,
        extra_cards=mulligan / (1 - mulligan),
        two_basics=chance_of(at_least(2, cards["Basic"])),
        supporter=chance_of(at_least(1, cards["Supporter"]), draws=min(1, size - hand)),
        draw_supporter=chance_of(all_of([starter, draw]), kept=given_kept),
        dead_hand=chance_of(all_of([starter, stuck]), kept=given_kept),
        nothing_to_play=idle.chance / (1 - mulligan if given_kept else 1) if idle else None,
        unread=idle.unread if idle else (),
        four_of=1 - missing(deck.rules.most_copies, size, hand),
        mulligan_curve={n: missing(n, size, hand) for n in range(fewest, min(most, size) + 1)},
        method=deck.method,
    )


def prized(deck: Deck, card: str, *, given_kept: bool = True) -> Prized:
    """How many copies of a card the six prizes hold."""
    deck = with_prizes(deck)
    kept = check_playable(deck, given_kept)
    check_prizes(deck)
    name = deck.named(card)
    if not any(entry.name == name for entry in deck.cards):
        raise InputError(f"{name} was not matched, so it is not in the deck. Give it a kind first.")
    return in_prizes(deck, name, deck.counts.get(name, 0), deck.starting_copies(name), kept)


def figures(deck: PokemonDeck, given_kept: bool = True) -> list[Figure]:
    """The headline of the Pokémon TCG."""
    found, starter = opening(deck, given_kept=given_kept), deck.starter_word
    over = "of kept hands" if given_kept else "of all shuffles"
    gain = "Your opponent gains up to {number} cards a game."
    dead = f"{over} have a {starter} but neither of those"
    idle = []
    if found.nothing_to_play is not None:
        note = f"{over} have a {starter} but none of any kind, Abilities included"
        if found.unread:
            note = f"or less {note}. Some cards' text is not read."
        idle.append(Figure("No playable search or draw", found.nothing_to_play, note))
    return [
        Figure("Mulligan", found.mulligan, gain, found.extra_cards),
        Figure(_DEAD_HAND, found.dead_hand, dead),
        *idle,
        Figure("Draw Supporter", found.draw_supporter, f"{over} have one and a {starter}"),
        Figure("Supporter in the first eight", found.supporter, "of all shuffles, going second"),
        Figure("Two or more Basics", found.two_basics, "of all shuffles"),
        Figure("Any given four-of", found.four_of, "in the seven, of all shuffles"),
    ]


def pocket_figures(deck: PokemonDeck, given_kept: bool = True) -> list[Figure]:
    """The headline of Pocket, where every hand is kept whatever `given_kept` says."""
    cards, usual = classes(deck), "in the opening five"
    stuck = negated(at_least(1, cards["draw Supporter"] | cards["search Item"]))
    rows = [
        ("Two or more Basics", at_least(2, cards["Basic"]), usual),
        (_DEAD_HAND, stuck, usual),
        ("Draw Supporter", at_least(1, cards["draw Supporter"]), usual),
        ("Any Supporter", at_least(1, cards["Supporter"]), usual),
    ]
    return [Figure(name, chances(deck, wanted, 0, True)[0], note) for name, wanted, note in rows]
