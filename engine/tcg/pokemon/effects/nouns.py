"""Cards and Pokémon in a player's words."""

from ....wording import listed
from .vocabulary import ANY_NUMBER, AnyOf, Filter, Which

_NOUNS = {
    "": "card",
    "pokemon": "Pokémon",
    "basic": "Basic Pokémon",
    "evolution": "Evolution Pokémon",
}
_COUNTABLE = ("card", "Trainer", "Supporter", "Item", "Tool", "Stadium")
_VOWEL_SOUNDS = (*"AEIOU", "N's")


def cards_in_words(cards: AnyOf, *, plural: bool = False) -> str:
    """Some cards, without a number.

    >>> cards_in_words((Filter("basic", type="Water"), Filter("item")), plural=True)
    'Basic Water Pokémon or Items'
    """
    return listed([_filter(one, plural) for one in cards or (Filter(),)], "or")


def amount_in_words(least: int, count: int, cards: AnyOf) -> str:
    """From `least` to `count` of some cards."""
    if count == 1:
        return a_or_an(cards_in_words(cards))
    number = str(count) if least == count else f"up to {count}"
    return (
        f"{'any number of' if count == ANY_NUMBER else number} {cards_in_words(cards, plural=True)}"
    )


def pokemon_in_words(pokemon: AnyOf) -> str:
    """What a Pokémon in play has to be."""
    return cards_in_words(pokemon or (Filter("pokemon"),))


def target_in_words(which: Which, pokemon: AnyOf, share: str = "one of ") -> str:
    """Which of the player's Pokémon is meant. `share` goes first where there is a choice."""
    noun = pokemon_in_words(pokemon)
    return {
        Which.SELF: f"this {noun}",
        Which.LAST: f"that {noun}",
        Which.ACTIVE: f"your Active {noun}",
        Which.BENCHED: f"{share}your Benched {noun}",
    }.get(which, f"{share}your {noun}")


def a_or_an(noun: str) -> str:
    """A noun with its indefinite article."""
    return f"{'an' if noun.startswith(_VOWEL_SOUNDS) else 'a'} {noun}"


def _filter(cards: Filter, plural: bool) -> str:
    kind = cards.kind or ("pokemon" if cards.ability else "")
    noun = f"Stage {cards.stage} Pokémon" if cards.stage else _NOUNS.get(kind, kind.title())
    before, _, last = noun.rpartition(" ")
    last = cards.name or (f"{last}s" if plural and last in _COUNTABLE else last)
    words = [before, cards.type, cards.tag, cards.starts, last, cards.ends]
    remarks = (
        (cards.most_hp, f"with {cards.most_hp} HP or less"),
        (cards.no_rule_box, "with no Rule Box"),
        (cards.no_ability, "with no Ability"),
        (cards.ability, f"with the {cards.ability} Ability"),
        (cards.holds, f'with "{cards.holds}" in the name'),
        (cards.evolves_from, f"that evolves from {cards.evolves_from.title()}"),
        (cards.never_ends, f"other than {' or '.join(map(_ending, cards.never_ends))}"),
    )
    return " ".join(filter(None, words + [remark for applies, remark in remarks if applies]))


def _ending(ending: str) -> str:
    """An ending such as "GX" stands for a class of Pokémon, and a whole name for itself."""
    return f"a Pokémon {ending}" if ending.isupper() or ending.islower() else ending
