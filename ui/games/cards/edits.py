"""The visitor's changes to a list, kept in the link as JSON beside the list itself.

{"cards": {name: {"count": 3, "kind": "item", "roles": ["search"]}}, "groups": {label: [name]}}
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine import InputError
from engine.tcg import Deck
from engine.wording import quote

from ...inputs.link_fields import Text
from ...inputs.links import Link

Edits: TypeAlias = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class EditsField(Text):
    """Text that has to hold edits."""

    def read(self, raw: str, note: Callable[[str], None]) -> str:
        """See `Field`."""
        text = super().read(raw, note)
        with suppress(ValueError, RecursionError):
            if _well_formed(json.loads(text or "{}")):
                return text
        raise InputError("it does not hold edits to a deck")


def stored(link: Link) -> Edits:
    """The link's edits."""
    return {"cards": {}, "groups": {}} | dict(json.loads(link["edits"] or "{}"))


def store(link: Link, edits: Edits) -> None:
    """Replace the link's edits, from a callback."""
    parts = {part: {k: v for k, v in entries.items() if v} for part, entries in edits.items()}
    kept = {part: entries for part, entries in parts.items() if entries}
    link["edits"] = json.dumps(kept, ensure_ascii=False, separators=(",", ":")) if kept else ""


def change_card(link: Link, name: str, **facts: object) -> None:
    """Record a change to one card, from a callback."""
    edits = stored(link)
    edits["cards"].setdefault(name, {}).update(facts)
    store(link, edits)


def applied(deck: Deck, edits: Edits) -> tuple[Deck, list[str]]:
    """The deck with the edits that concern its cards, and why any of those could not be made."""
    problems = []
    listed = {card.name for card in deck.cards} | {line.name for line in deck.unmatched}

    def is_listed(name: str) -> bool:
        """An older link may know a Yu-Gi-Oh card by its passcode."""
        with suppress(InputError):
            return name in listed or (name.isdecimal() and bool(deck.named(name)))
        return False

    for name in filter(is_listed, edits["cards"]):
        try:
            deck = deck.edited(name, **edits["cards"][name])
        except InputError as error:
            problems.append(f"The change to {quote(name)} was not made. {error}")
    for label, names in edits["groups"].items():
        try:
            if members := list(filter(is_listed, names)):
                deck = deck.with_group(label, members)
        except InputError as error:
            problems.append(str(error))
    return deck, problems


def _well_formed(edits: Any) -> bool:
    if not isinstance(edits, dict) or not edits.keys() <= {"cards", "groups"}:
        return False
    cards, groups = edits.get("cards", {}), edits.get("groups", {})
    return (
        isinstance(cards, dict)
        and isinstance(groups, dict)
        and all(map(_is_words, groups.values()))
        and all(
            isinstance(facts, dict)
            and facts.keys() <= {"count", "kind", "roles", "makes"}
            and isinstance(facts.get("makes", ""), str)
            and set(facts.get("makes", "")) <= set("WUBRGC")
            and _is_words(facts.get("roles", []))
            for facts in cards.values()
        )
    )


def _is_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)
