"""Magic, as the core knows it."""

from fractions import Fraction
from functools import partial

from ..game import Cards, Figure, Game, Rules, Vocabulary
from ..lists.plain import known_lines
from ..name_index import shipped_index
from . import cards, classes, reading
from .deck import MagicDeck
from .mana_base import USUAL_RULE, mana
from .mulligans import HAND, KeepRule


def _figures(deck: MagicDeck, keep: KeepRule = USUAL_RULE) -> list[Figure]:
    if not deck.count("land"):
        return []
    base, (fewest, most) = mana(deck, keep), keep.seven
    lands, usual = base.mana_lands, sum(base.opening_lands[2:5], Fraction(0))
    mean = f"{{number}} on average, from {lands} {'land' if lands == 1 else 'lands'}"
    figures = [
        Figure("2 to 4 lands in seven", usual, mean, Fraction(HAND * lands, deck.size)),
        Figure("Games kept on seven", base.kept[HAND], f"keeping {fewest} to {most} lands"),
    ]
    sides = "on the play; {chance} on the draw"
    note = "after mulligans, with a draw on turn 1" if deck.is_commander else sides
    for turn in (3, 4):
        play, draw = base.land_drops(turn), base.land_drops(turn, going_first=False)
        figures.append(Figure(f"Every land drop to turn {turn}", play, note, draw))
    return figures


MAGIC = Game(
    "magic",
    "Magic",
    Cards(
        reading.read,
        example="4 Lightning Bolt",
        kinds=cards.KINDS,
        editable=("plays", "makes", "cost"),
        headers="spell spells spellcards creature creatures land lands instant instants sorcery "
        "sorceries artifact artifacts enchantment enchantments planeswalker planeswalkers",
        find=cards.find,
        near=lambda name: shipped_index("tcg_magic").near(name),
        known=partial(known_lines, cards.find),
        likely=reading.resembles,
    ),
    Rules(hand=HAND, first_player_draws=False),
    Vocabulary(
        classes.classes,
        classes.SYNONYMS,
        hint="Types, mana values and sources count as cards: `land`, `2-drop`, `blue source`.",
        respelt=classes.with_values_spelled,
    ),
    _figures,
)
