"""The Pokémon page's account of its method, worked through for the list on the screen."""

from fractions import Fraction
from math import comb

from engine import tcg
from engine.tcg.pokemon import PokemonCard, PokemonDeck, newest_set
from engine.wording import listed

from ...display.formats import literal, quantity
from ...inputs.links import Link
from ...runtime.jobs import quick_answer
from ...shell.game_page import Notes
from ..cards.labels import odds
from ..cards.lists import Asked
from ..cards.views import LEFT_OUT

_KEPT = """
**Given you kept your hand** leaves out the shuffles with no Basic in the first seven, also when
looking at later draws. It moves the figures for a dead hand, no playable search or draw and a draw
Supporter, the rarity curve, and the card, prize and combination odds. The other headline figures
always count every shuffle.

**Turns.** By turn n you have seen 7 + n cards, going first or second. Prizes are as random as the
rest of the deck, so they do not change what you draw.
"""
_POCKET_RULE = """
**Pocket does not say how it deals a Basic.** A [public test of 2,000
games](https://qiita.com/machapin/items/a4d3b09d1b369c123e85) fits this swap, and does not fit
dealing again until there is a Basic.
"""
_PLAYABLE = (
    "A card is playable if it can search or draw on your first turn going second, with its costs "
    "and conditions met from the same seven cards. So an Evolution's Ability does not count, and "
    "Meowth ex needs another Pokémon to start."
)


def worked(link: Link, asked: Asked[tcg.Deck]) -> str:
    """The count for this deck."""
    deck = asked.deck
    if not isinstance(deck, PokemonDeck):
        return _other_game(link, deck)
    if deck.game == "pocket":
        return _pocket(deck)
    newest = f"The newest Pokémon set that is known is {literal(newest_set())}."
    return "\n\n".join([_opening(link, deck), _roles(deck), _KEPT, newest])


def _opening(link: Link, deck: PokemonDeck) -> str:
    """Each headline figure, as a number of hands out of all those that it is over."""
    every = quick_answer(tcg.opening, deck=deck, given_kept=False)
    shown = quick_answer(tcg.opening, deck=deck, given_kept=link["kept"])
    size, hand, starter = deck.size, deck.rules.hand, deck.starter_word
    hands, eights = comb(size, hand), comb(size, min(size, hand + 1))
    basics, supporters = deck.count("basic"), deck.count("supporter")

    def among_all(chance: Fraction) -> str:
        return f"{int(chance * hands):,}"

    kept = among_all(1 - every.mulligan)
    over = f"of the {kept} kept hands" if link["kept"] else "of all hands"
    lines = {
        "Mulligan": f"{size - deck.starters} of the cards cannot start, and "
        f"{among_all(every.mulligan)} hands hold only those, so the mulligan rate is "
        f"{odds(every.mulligan)}. Your opponent may draw a card for each mulligan, which comes to "
        f"rate / (1 − rate) = {float(every.extra_cards):.2f} cards a game. It is up to that many, "
        "since their own mulligans cancel yours.",
        "Dead hand": f"{among_all(every.dead_hand)} hands hold a {starter}, but no draw Supporter "
        f"and no search Item. That is {odds(shown.dead_hand)} {over}.",
        "No playable search or draw": _nothing_to_play(every, shown, hands, over),
        "Draw Supporter": f"{among_all(every.draw_supporter)} hands hold one or more, and a "
        f"{starter}. That is {odds(shown.draw_supporter)} {over}.",
        "Supporter in the first eight": f"There are {eights:,} sets of eight cards, and "
        f"{int((1 - every.supporter) * eights):,} of them miss all {supporters} Supporters. The "
        f"rest are {odds(every.supporter)}.",
        "Two or more Basics": f"With {basics} Basics, {comb(size - basics, hand):,} hands hold "
        f"none and {basics * comb(size - basics, hand - 1):,} hold exactly one. The rest are "
        f"{odds(every.two_basics)} of all hands.",
        "Any given four-of": f"{among_all(1 - every.four_of)} hands miss all four copies. The rest "
        f"are {odds(every.four_of)} of all hands.",
    }
    figures = "\n".join(f"- **{name}.** {literal(words)}" for name, words in lines.items())
    return f"**Counted, not dealt.** {size} cards make {hands:,} opening hands.\n\n{figures}"


def _nothing_to_play(every: tcg.Opening, shown: tcg.Opening, hands: int, over: str) -> str:
    if every.nothing_to_play is None or shown.nothing_to_play is None:
        return "This list has too many cards with different conditions to count such hands."
    words = (
        f"{int(every.nothing_to_play * hands):,} hands can be kept, but hold no Trainer, Ability "
        f"or Energy that can search or draw. That is {odds(shown.nothing_to_play)} {over}. "
        f"{_PLAYABLE}"
    )
    if shown.unread:
        words += f" The true share may be lower, as this does not count {listed(shown.unread)}."
    return words


def _roles(deck: PokemonDeck) -> str:
    def having(kind: str, role: str) -> list[PokemonCard]:
        return [
            card for card in deck.cards if card.kind == kind and role in card.roles and card.count
        ]

    def named(cards: list[PokemonCard]) -> str:
        return listed([f"{card.count} {card.name}" for card in cards]) if cards else "none"

    draw, search = having("supporter", "draw"), having("item", "search")
    words = (
        f"has a Basic, but no draw Supporter (here: {named(draw)}) and no Item that searches the "
        f"deck (here: {named(search)}). Roles are read from each card's text; Edit changes them."
    )
    if late := [card for card in draw + search if "late" in card.roles]:
        words += f" The count includes {named(late)}, which cannot be played on your first turn."
    return "**A dead hand** " + literal(words)


def _pocket(deck: PokemonDeck) -> str:
    hands, without = (comb(n, deck.rules.hand) for n in (deck.size, deck.size - deck.starters))
    counted = (
        f"**Counted, not dealt.** {deck.size} cards make {hands:,} hands of five, and {without:,} "
        "of them hold no Basic. In each of those, one of the five is swapped at random for one of "
        f"the deck's {quantity(deck.starters, 'Basic')}, and every such swap is counted. The rest "
        "of the deck is in a random order, and by turn n you have seen 5 + n cards."
    )
    newest = f"The newest Pocket set that is known is {literal(newest_set('pocket'))}."
    return "\n\n".join([counted, _POCKET_RULE, _roles(deck), newest])


def _other_game(link: Link, deck: tcg.Deck) -> str:
    hand = deck.rules.hand
    seen = hand + deck.draws_by(3, going_first=link["first"])
    return (
        f"**Counted, not dealt.** {deck.size} cards make {comb(deck.size, hand):,} opening hands "
        f"of {hand}. Going {'first' if link['first'] else 'second'}, you have seen {seen} cards by "
        "your third turn. Only the main deck is drawn from, and the first hand is always kept. "
        "Names are taken as written, so define groups to ask about kinds of card."
    )


NOTES = Notes(
    general="**Card facts** come from [TCGdex](https://github.com/tcgdex/cards-database) (MIT "
    "licence). Card names belong to their publishers, with whom Oddsmith has no connection.",
    left_out=f"""
Only the Set-up view plays your searches and draws. The other views count the cards that you are
dealt, and one more each turn. {LEFT_OUT}
""",
)
