"""What changing each rule would do."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import data
from ..errors import InputError
from ..pool import Progress, Runner
from .rules import USUAL, Rules, checked
from .solver import expected_values

_CHOICES: dict[str, dict[Any, str]] = {
    "decks": {1: "One deck", 2: "Two decks", 4: "Four decks", 6: "Six decks", 8: "Eight decks"},
    "h17": {True: "Dealer hits soft 17", False: "Dealer stands on soft 17"},
    "double": {
        "any two": "Double any two",
        "hard 9-11": "Double 9–11",
        "hard 10-11": "Double 10–11",
    },
    "das": {True: "Double after split", False: "No double after split"},
    "max_hands": {hands: f"Split to {hands} hands" for hands in (2, 3, 4)},
    "resplit_aces": {True: "Resplit aces", False: "No resplitting aces"},
    "hit_split_aces": {True: "Hit split aces", False: "No hitting split aces"},
    "late_surrender": {True: "Late surrender", False: "No surrender"},
    "blackjack_pays": {1.5: "Blackjack pays 3:2", 1.2: "Blackjack pays 6:5", 1.0: "Even money"},
    "dealer_peeks": {True: "Dealer peeks", False: "No hole card"},
}


def rule_effects(rules: Rules = USUAL, *, progress: Progress | None = None) -> dict[str, float]:
    """The change in expected value from each single change of rule, by its description."""
    if name := checked(rules).table_name:
        effects = data.shipped("blackjack_tables")[f"{name}-effects"]
        return dict(zip(_changes(rules), effects.tolist(), strict=True))
    return solved_effects(rules, progress)


def solved_effects(rules: Rules, progress: Progress | None) -> dict[str, float]:
    """`rule_effects`, afresh."""
    changes, values = _changes(rules), dict[Rules, float]()
    alike: dict[object, list[Rules]] = defaultdict(list)
    for table in (rules, *changes.values()):
        alike[table.decks, table.h17, table.dealer_peeks].append(table)

    def solved(tables: list[Rules]) -> dict[Rules, float]:
        return dict(zip(tables, expected_values(tables), strict=True))

    # A chunk is long, so on every thread it would keep other visitors' quick questions waiting.
    for found in Runner(1, progress).each(solved, alike.values()):
        values |= found
    return {label: values[changed] - values[rules] for label, changed in changes.items()}


def _changes(rules: Rules) -> dict[str, Rules]:
    changes = {}
    for name, choices in _CHOICES.items():
        for value, label in choices.items():
            if value != getattr(rules, name) and not (name == "decks" and rules.shoe):
                with suppress(InputError):  # A small shoe may not allow more splits.
                    changes[label] = replace(rules, **{name: value})
    return changes
