"""The index of Pokémon cards: facts by name, and by set and number."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from ... import data
from ...once import once
from ..names import TYPES, name_key
from .cards import BASIC_ENERGY, KINDS, ROLES, SETUPS, PokemonCard


class Printing(NamedTuple):
    """A card as one set printed it."""

    card: PokemonCard
    year: int
    id: str


@dataclass(frozen=True)
class Index:
    """Every list of printings is newest first."""

    by_name: dict[str, list[Printing]]  # by name_key, in any language
    by_code: dict[str, dict[str, list[Printing]]]  # by set code in capitals, then number_key
    by_id: dict[str, dict[str, list[Printing]]]  # by set_key, then number_key
    english: dict[str, str]  # name_key -> name
    newest_set: str


def number_key(number: str) -> str:
    """A collector number without its letter prefix, zeros or set size.

    >>> number_key("SWSH020"), number_key("105a"), number_key("185/193")
    ('20', '105a', '185')
    """
    return re.sub(r"^[a-z]*0*(?=[0-9])", "", number.lower().partition("/")[0])


def set_key(set_id: str) -> str:
    """A set's id, the same for TCGdex and pokemontcg.io.

    >>> set_key("sv08.5") == set_key("sv8pt5")
    True
    """
    return re.sub(r"(?<=[a-z])0+(?=[0-9])", "", set_id.lower()).replace("pt", "").replace(".", "")


def newest_set(game: str = "pokemon") -> str:
    """The name and release date of the newest set that is known, of "pokemon" or of "pocket"."""
    return index(game).newest_set


def find(game: str, name: str) -> PokemonCard | None:
    """The newest printing of a name, which may be in any language that is known."""
    printings = index(game).by_name.get(name_key(name))
    return printings[0].card if printings else None


@once
def index(game: str) -> Index:
    """The index of "pokemon" or of "pocket". The two games share names but not cards."""
    arrays = data.load("tcg_cards")
    table = {name: arrays[name].tolist() for name in arrays.keys() - {"attacks", "readings"}}
    cards, facts = [], ("name", "kind", "roles", "ace_spec", "setup")
    for name, kind, bits, ace_spec, setup in zip(*(table[f"card_{f}"] for f in facts), strict=True):
        roles = frozenset(role for bit, role in enumerate(ROLES) if bits >> bit & 1)
        cards.append(PokemonCard(name, 1, KINDS[kind], roles, ace_spec, SETUPS[setup]))
    pocket, keys = game == "pocket", [name_key(card.name) for card in cards]
    by_name: dict[str, list[Printing]] = defaultdict(list)
    by_set: list[dict[str, list[Printing]]] = [defaultdict(list) for _ in table["set_id"]]
    for place, number, card in zip(
        table["printing_set"], table["printing_number"], table["printing_card"], strict=True
    ):
        if table["set_pocket"][place] != pocket:
            continue
        year = int(table["set_date"][place][:4])
        printing = Printing(cards[card], year, f"{table['set_id'][place]}-{number}")
        by_name[keys[card]].append(printing)
        by_set[place][number_key(number)].append(printing)

    by_code: dict[str, dict[str, list[Printing]]] = defaultdict(dict)
    for code, place, offset in zip(
        table["code"], table["code_set"], table["code_offset"], strict=True
    ):
        for number, printings in by_set[place].items():
            if number.isdigit() or not offset:
                written = str(int(number) + offset) if offset else number
                by_code[code][written] = [*by_code[code].get(written, ()), *printings]

    english = {key: printings[0].card.name for key, printings in by_name.items()}
    for alias, name in [*_energy_aliases(), *zip(table["alias"], table["alias_name"], strict=True)]:
        if named := by_name.get(name_key(name)):
            by_name.setdefault(name_key(alias), named)
    by_name.pop("", None)
    newest = table["set_pocket"].index(pocket)
    sets = zip(table["set_id"], by_set, strict=True)
    by_id = {set_key(name): dict(numbers) for name, numbers in sets if numbers}
    newest_set = f"{table['set_name'][newest]} ({table['set_date'][newest]})"
    return Index(dict(by_name), dict(by_code), by_id, english, newest_set)


def _energy_aliases() -> list[tuple[str, str]]:
    words = {word: word for word in TYPES.values()}
    words |= {"Dark": "Darkness", "Electric": "Lightning", "Steel": "Metal"}
    forms = ("{}", "{} Energy", "Basic {}", "Basic {} Energy", "Basic {0} {0} Energy")
    basic = [
        (form.format(word), name)
        for word, meant in words.items()
        if (name := f"Basic {meant} Energy") in BASIC_ENERGY
        for form in forms
    ]
    return basic + [
        (f"{family} Energy {letters}", f"{family} Energy {' '.join(TYPES[x] for x in letters)}")
        for family, kinds in (("Unit", ("GRW", "LPM", "FDY")), ("Blend", ("GRPD", "WLFM")))
        for letters in kinds
    ]
