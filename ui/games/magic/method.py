"""The Magic page's account of its method, worked through for the list on the screen."""

from engine import tcg
from engine.tcg.magic import MagicDeck, Step, described

from ...display.formats import error_points, literal, quantity
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.views import LEFT_OUT
from . import asking


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The method for opening hands, for this deck."""
    deck, mana = asked.deck, tcg.mana(asked.deck, **asked.options)
    text = literal(
        f"{deck.size} cards make {mana.method.outcomes:,} hands of seven. {mana.mana_lands} of the "
        f"cards make mana as lands, so {odds(mana.opening_lands[3])} of hands have exactly three. "
        f"Under your rule, {odds(mana.kept[7])} of games start with seven cards and "
        f"{odds(mana.kept[6])} with six."
    )
    return f"**Opening hands are counted.** {text}"


def worked_for_spells(link: Link, asked: Asked[MagicDeck]) -> str:
    """The same, with the first spell of the table."""
    rows = ((spell.name, spell.castable) for spell in asking.spells(link, asked) if spell.castable)
    first = next(rows, None)
    return worked(link, asked) + (_for_spell(link, asked, *first) if first else "")


def worked_for_one_spell(link: Link, asked: Asked[MagicDeck]) -> str:
    """The same, with the chosen spell."""
    found = asking.one_spell(link, asked)
    return worked(link, asked) + _for_spell(link, asked, found.name, found.steps[Step.DRAW])


def worked_for_swaps(link: Link, asked: Asked[MagicDeck]) -> str:
    """The same, with the swaps."""
    found = asking.swaps(link, asked)
    return (
        f"{worked(link, asked)}\n\n**Swaps are simulated.** Your deck played "
        f"{found.method.trials:,} deals, shared among its spells by their copies. Each of the "
        f"{len(found.swaps)} swaps changed one card in those same deals, and the games that came "
        "to that card were played again. Its figure is the games won less the games lost, as a "
        "share of all the deals."
    )


def _for_spell(link: Link, asked: Asked[MagicDeck], name: str, found: tcg.Castable) -> str:
    rows, method = described(asked.deck), found.method
    lands, ramp, draw = (sum(row.card.count for row in rows if row.step == own) for own in Step)
    how = "Every hand and every run of draws was counted"
    if not method.exact:
        how = (
            f"There are too many ways to count, so {method.trials:,} games were played, for a "
            f"standard error of {error_points(method.standard_error)} points"
        )
    text = literal(
        f"The player has {quantity(lands, 'land')}, {quantity(ramp, 'ramp card')} and "
        f"{quantity(draw, 'draw card')}. It aims to pay for {name} by turn {found.turn}, "
        f"{asking.seat(link, asked)}. {how}. The chance of success is {asking.chance(found)}."
    )
    return f"\n\n**The turns are played.** {text}"


NOTES = Notes(
    general="""
**Mulligans** follow the London rule: each try is seven new cards, and one more goes to the bottom
each time. Lands beyond three go back first, and then spells. Of the lands, those that pay the
fewest of a spell's symbols go first. Commander has one free try, and a draw on turn 1. The usual
rule for keeping is Frank Karsten's. Combinations, groups and the table of cards count every hand,
with no mulligans.

**Lands and ramp are played as they are printed**, by a player who aims at one spell and never sees
the order of the deck. The player casts ramp at once, gets tapped lands out of the way, and fetches
the colours that are missing. On the turn before the last, it tries each land against every card
that it could draw. Cheap card draw is cast with mana that is left over. Treasures and rituals are
kept for the spell.

**Paying** takes a different mana for each symbol, so a dual land pays for only one. X is 0, and a
Phyrexian symbol is paid with life. A spell with a land on its back counts as a land.

**Card facts** are read from the cards' text in [XMage](https://github.com/magefree/mage),
[Scryfall](https://scryfall.com), [MTGJSON](https://mtgjson.com) and
[Argentum](https://github.com/wingedsheep/argentum-engine). Card names belong to their publisher,
with whom Oddsmith has no connection.
""",
    left_out=f"""
The mana figures assume that you have the spell, and that you spend your earlier turns on reaching
it. You always have life to spare, so a shock land enters untapped. Any text that Oddsmith cannot
read is not played, and its card is named beside the figure. {LEFT_OUT}
""",
)
