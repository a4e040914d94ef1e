"""The Magic page's account of its method, worked through for the list on the screen."""

from engine import tcg

from ...display.formats import literal
from ...inputs.links import Link
from ...shell.game_page import Notes
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.views import LEFT_OUT


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The method, for this deck."""
    deck, mana = asked.deck, tcg.mana(asked.deck, **asked.options)
    text = literal(
        f"{deck.size} cards make {mana.method.outcomes:,} hands of seven. {mana.mana_lands} of the "
        f"cards make mana as lands, so {odds(mana.opening_lands[3])} of hands have exactly three. "
        f"Under your rule, {odds(mana.kept[7])} of games start with seven cards and "
        f"{odds(mana.kept[6])} with six."
    )
    return f"**Counted, not dealt.** {text}"


NOTES = Notes(
    general="""
**Mulligans** follow the London rule: each try is seven new cards, and one more goes to the bottom
each time. Lands beyond three go back first, and then spells. Of the lands, those that pay the
fewest of a spell's symbols go first. Commander has one free try, and a draw on turn 1. The usual
rule for keeping is Frank Karsten's. The table of cards, combinations and groups count every hand,
with no mulligans.

**Casting a spell** needs a different land for each symbol, so a dual land pays for only one. X is
0, and a Phyrexian symbol is paid with life. A fetch land makes whatever this deck can fetch with
it. A spell with a land on its back counts as a land. One more source means that one of your
commonest lands without that colour makes it too.

**Card facts** come from [XMage](https://github.com/magefree/mage),
[Scryfall](https://scryfall.com), [MTGJSON](https://mtgjson.com) and
[Argentum](https://github.com/wingedsheep/argentum-engine). Card names belong to their publisher,
with whom Oddsmith has no connection.
""",
    left_out=f"""
The mana figures assume that you have the spell, that every land is untapped and makes one mana, and
that you played the right lands on earlier turns. Mana creatures, rocks and card draw are not
counted, nor are a land's conditions or a fetch land running out of targets. {LEFT_OUT}
""",
)
