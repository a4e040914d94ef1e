"""The rules on the blackjack page."""

import re
from contextlib import suppress

from engine import InputError
from engine.blackjack import COLUMNS, TABLES, Rules
from engine.errors import blaming, bounded_text
from engine.wording import quote

from ...inputs import controls
from ...inputs.links import Link
from .fields import DOUBLES, MAX_SHOE_TEXT, PAYS, SWITCHES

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
            "Or give the cards left: ten counts, from aces to tens",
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
