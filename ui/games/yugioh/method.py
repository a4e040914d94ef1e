"""The Yu-Gi-Oh page's account of its method, worked through for the list on the screen."""

from engine import tcg

from ...display.formats import literal, quantity
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.views import LEFT_OUT
from .my_combos import odds_of


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The method, for this deck."""
    deck, three_of = asked.deck, tcg.copy_figures(asked.deck)[-1].chance
    return "**Counted, not dealt.** " + literal(
        f"{deck.size} cards make {deck.method.outcomes:,} hands of five. Going second you draw a "
        f"sixth. Any given three-of is in {odds(three_of)} of hands of five."
    )


def worked_combos(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The method, for this deck and the combos on the screen."""
    found, size = odds_of(link, asked.deck), asked.deck.size
    hands = found.method.outcomes or 0
    met, kept = (int(chance * hands) for chance in found.opens)
    text = (
        f"Your combos name {size - found.unused} of the deck's {size} cards. Of the {hands:,} "
        f"hands of {quantity(found.dealt, 'card')}, {met:,} hold at least one combo, which is "
        f"{odds(found.opens.any_combo)}. Of those, {kept:,} still hold one whichever card is "
        f"lost, which is {odds(found.opens.after_a_loss)} of all hands."
    )
    if (added := int(sum(found.each.values()) * hands)) > met:
        text += (
            f" Adding up each combo's own hands would give {added:,}, which is too many, because "
            "some hands hold more than one combo."
        )
    return "**Counted, not dealt.** " + literal(text)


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
    left_out=f"""
Only the Pot cards and Upstart Goblin are played, so tag a card that searches for a starter as a
starter too. {LEFT_OUT}
""",
)
