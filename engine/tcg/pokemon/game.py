"""The Pokémon TCG and Pocket, as the core knows them."""

from functools import partial

from ..game import Cards, Game, Rules, Starter, Vocabulary
from . import classes, figures, index, pocket, reading
from .cards import KINDS

POKEMON = Game(
    "pokemon",
    "Pokémon",
    Cards(
        reading.read,
        example="4 Iono PAL 185",
        kinds=KINDS,
        editable=("kind", "roles"),
        headers=reading.HEADERS,
        find=partial(index.find, "pokemon"),
        known=reading.known_lines,
        certain=lambda listing: 2 * reading.known_lines(listing) > len(listing.counted),
        likely=reading.resembles,
    ),
    Rules(
        hand=7,
        first_player_draws=True,
        starter=Starter("Basic Pokémon", by_mulligan=True),
        prizes=6,
        sizes=range(60, 61),
    ),
    Vocabulary(
        classes.classes,
        classes.SYNONYMS,
        hint="Kinds and roles count as cards: `Basic`, `Energy`, `draw Supporter`.",
        example=classes.example,
        never_names=(),  # Battle and Legend start the names of cards here.
    ),
    figures.figures,
)
POCKET = Game(
    "pocket",
    "Pokémon TCG Pocket",
    Cards(
        reading.read,
        example="2 Misty A1 220",
        kinds=KINDS,
        editable=("kind", "roles"),
        find=partial(index.find, "pocket"),
        certain=pocket.is_pocket,
    ),
    Rules(
        hand=5,
        first_player_draws=True,
        starter=Starter("Basic Pokémon", by_mulligan=False),
        sizes=range(pocket.SIZE, pocket.SIZE + 1),
        most_copies=pocket.MOST_COPIES,
    ),
    POKEMON.vocabulary,
    figures.pocket_figures,
)
