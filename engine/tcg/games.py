"""The games that are known, and reading a list as whichever of them it belongs to."""

from dataclasses import replace

from ..errors import InputError
from ..text import decoded
from ..wording import listed, quote
from .cards import Unmatched
from .deck import Deck
from .game import Game
from .lists.lines import Listing, sections_with, split_lines
from .magic.deck import MagicDeck
from .magic.game import MAGIC
from .other import OTHER
from .pokemon.deck import PokemonDeck
from .pokemon.game import POCKET, POKEMON
from .yugioh.game import YUGIOH

GAMES = {game.code: game for game in (POKEMON, MAGIC, YUGIOH, POCKET, OTHER)}
"""Each game's declaration, by the code that `read_deck` takes."""
MAX_LIST_TEXT = 50_000
"""The most characters in a deck list."""

_SECTIONS = sections_with(game.cards.headers for game in GAMES.values())
_SHARE_KNOWN, _FEWEST_CARDS = 0.4, 10


def read_deck(data: str | bytes, *, game: str | None = None) -> PokemonDeck | MagicDeck | Deck:
    """The deck in a list. `game` is a key of `GAMES`, or None to detect it from the list.

    >>> deck = read_deck("4 Dreepy TWM 128\\n2x iono\\nIono PAF 80 x2\\n3 Mystery Card")
    >>> deck.size, deck.count("supporter"), deck.unmatched[0].name
    (8, 4, 'Mystery Card')
    """
    if game is not None and game not in GAMES:
        raise InputError(f"{quote(game)} is not a game. Use {listed(list(GAMES), 'or')}.")
    listing = _listing(data)
    chosen = GAMES[game] if game else _game_of(listing)
    deck: Deck = chosen.cards.read(chosen, listing)
    if not deck.cards and not deck.unmatched:
        example = (chosen if game else OTHER).cards.example  # With no cards, the game is a guess.
        raise InputError(
            "No cards were found. Paste a list with a count and a name on each line, such as "
            f"{quote(example)}."
        )
    return deck


def game_of_paste(text: str) -> str | None:
    """The code of a list's game, or None if the text does not look like a deck list at all."""
    lines = [line for line in _listing(text).lines if line.text and not line.section]
    if len(lines) < 2 or (deck := read_deck(text)).size < _FEWEST_CARDS:
        return None
    counted = 2 * sum(line.count is not None for line in lines) > len(lines)
    return deck.game if counted or deck.definition is not OTHER else None


def corrected(text: str, line: Unmatched, name: str) -> str:
    """The text of a list, with an unmatched line replaced by the same number of another card."""
    rows = decoded(text, "A deck list", limit=MAX_LIST_TEXT).split("\n")
    if not any(row.strip() == line.line for row in rows):  # An array has no lines of its own.
        rows = [read.text for read in _listing(text).lines]
    return "\n".join(f"{line.count} {name}" if row.strip() == line.line else row for row in rows)


def near_cards(name: str, game: str) -> tuple[str, ...]:
    """The cards of a game that a misspelt name may stand for.

    >>> near_cards("Lightening Bolt", "magic")[0]
    'Lightning Bolt'
    """
    return GAMES[game].cards.near(name)


def _listing(data: str | bytes) -> Listing:
    text = decoded(data, "A deck list", limit=MAX_LIST_TEXT)
    return Listing(split_lines(text, _SECTIONS), _SECTIONS)


def _game_of(listing: Listing) -> Game:
    """The tests come in an order that loads as few indexes as it can."""
    if game := next((one for one in (YUGIOH, POCKET, POKEMON) if one.cards.certain(listing)), None):
        return game
    if not listing.counted:
        named = [replace(line, count=1) for line in listing.lines if line.rest]
        return _game_of(Listing(named, _SECTIONS)) if named else POKEMON
    known = {game: game.cards.known(listing) for game in GAMES.values()}
    best = max(known, key=known.__getitem__)
    if known[best] > 1 and known[best] >= _SHARE_KNOWN * len(listing.counted):
        return best
    likely = (game for game in (POKEMON, YUGIOH, MAGIC) if game.cards.likely(listing))
    return next(likely, POKEMON if listing.is_short else OTHER)
