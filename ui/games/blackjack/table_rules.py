"""The inputs for a table's rules, which the Blackjack and Practice pages share."""

import re
from contextlib import suppress

from engine import InputError
from engine.blackjack import COLUMNS, MAX_DECKS, MAX_HANDS, TABLES, Rules
from engine.errors import blaming, bounded_text
from engine.wording import quote

from ...inputs import controls
from ...inputs.link_fields import Choice, Field, Flag, Text, Whole
from ...inputs.links import Link

DOUBLES = {"any": "any two", "9": "hard 9-11", "10": "hard 10-11"}
PAYS = {"3to2": 1.5, "6to5": 1.2, "1to1": 1.0}
SWITCHES = {
    "h17": "Dealer hits soft 17",
    "das": "Double after split",
    "resplit_aces": "Resplit aces",
    "hit_split_aces": "Hit split aces",
    "late_surrender": "Late surrender",
    "dealer_peeks": "Dealer peeks for blackjack",
}
MAX_SHOE_TEXT = 100

RULE_FIELDS: dict[str, Field] = {
    "decks": Whole(6, 1, MAX_DECKS),
    "shoe": Text("", MAX_SHOE_TEXT),
    "double": Choice(tuple(DOUBLES)),
    "max_hands": Whole(4, 2, MAX_HANDS),
    "pays": Choice(tuple(PAYS)),
    **{name: Flag(name in ("das", "dealer_peeks")) for name in SWITCHES},
}

_TABLES = {
    "strip": "Six decks, S17, surrender, resplit aces",
    "six_h17": "Six decks, H17",
    "atlantic": "Eight decks, S17, surrender",
    "double_deck": "Two decks, H17",
    "single_6to5": "One deck, H17, 6:5",
    "european": "European, no hole card",
}


def rules(link: Link) -> Rules:
    """The rules chosen."""
    with blaming("shoe"):
        typed = bounded_text(link["shoe"], "A shoe", limit=MAX_SHOE_TEXT)
    counts = re.findall(r"[^\s,;]+", typed)
    if counts and (len(counts) != len(COLUMNS) or not all(n.isdecimal() for n in counts)):
        raise InputError(
            f"{quote(link['shoe'])} is not a shoe. Give ten counts, from aces to tens.", "shoe"
        )
    return Rules(
        decks=link["decks"],
        double=DOUBLES[link["double"]],
        max_hands=link["max_hands"],
        blackjack_pays=PAYS[link["pays"]],
        shoe=tuple(map(int, counts)) or None,
        **{name: link[name] for name in SWITCHES},
    )


def draw(link: Link) -> Rules:
    """Draw the common tables and each rule, and return the rules chosen."""
    current = None
    with suppress(InputError):
        current = rules(link).table_name or None
    controls.select(
        link,
        "table",
        "Table",
        _TABLES,
        value=current,
        on_edit=lambda name: _take_table(link, name),
        placeholder="Your own rules",
    )
    with controls.fold(link, "Rules and shoe"):
        with controls.row(link, "sizes"):
            controls.whole(link, "decks", "Decks", disabled=bool(link["shoe"].strip()))
            controls.whole(link, "max_hands", "Most hands from splits")
        controls.text(
            link,
            "shoe",
            "Your own shoe: ten counts, from aces to tens",
            "4 4 4 4 4 4 4 4 4 16",
        )
        controls.switch(link, "double", "Double on", {"any": "Any two", "9": "9–11", "10": "10–11"})
        controls.switch(
            link, "pays", "Blackjack pays", {"3to2": "3:2", "6to5": "6:5", "1to1": "Even money"}
        )
        for name, label in SWITCHES.items():
            controls.toggle(link, name, label)
    return rules(link)


def _take_table(link: Link, name: str | None) -> None:
    if table := TABLES.get(name or ""):
        for rule in ("decks", "max_hands", *SWITCHES):
            link[rule] = getattr(table, rule)
        link["double"] = next(code for code, rule in DOUBLES.items() if rule == table.double)
        link["pays"] = next(code for code, pays in PAYS.items() if pays == table.blackjack_pays)
        link["shoe"] = ""
