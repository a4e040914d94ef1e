"""The Yu-Gi-Oh page's account of its method, worked through for the list on the screen."""

from engine import tcg

from ...display.formats import literal
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.views import LEFT_OUT


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The method, for this deck."""
    deck, three_of = asked.deck, tcg.copy_figures(asked.deck)[-1].chance
    return "**Counted, not dealt.** " + literal(
        f"{deck.size} cards make {deck.method.outcomes:,} hands of five. Going second you draw a "
        f"sixth. Any given three-of is in {odds(three_of)} of hands of five."
    )


NOTES = Notes(
    general="""
**A starter and an extender** are two different cards, even where one card has both tags. Two copies
of one name are two cards.

**My combos** lists every way for a hand to fall among the cards that your combos name. A hand
counts under *After losing a card* if it still holds a combo whichever one card is taken away.

**Pot cards** and Upstart Goblin are played in the best order for the combination, and only until
you hold it. Cards that Pot of Desires banishes are not looked at. The Extra Deck is taken to have
six cards to spare, and nothing is negated.

**Card facts** come from [YAML Yugi](https://github.com/DawnbrandBots/yaml-yugi),
[Project Ignis](https://github.com/ProjectIgnis) and
[YGOJSON](https://github.com/iconmaster5326/YGOJSON). Card names belong to their publisher, with
whom Oddsmith has no connection.
""",
    left_out=f"No other card's effect is played. {LEFT_OUT}",
)
