"""The visitor's changes to a list, kept in the link as JSON beside the list itself.

{"cards": {name: {"count": 3, "kind": "item", "roles": ["search"]}}, "groups": {label: [name]}}

Each holds for as long as its card is in the list, and waits for the card to come back if it leaves.
"""

import json
from difflib import SequenceMatcher
from typing import Any, TypeAlias

from engine import InputError
from engine.tcg import Deck
from engine.wording import quote

from ...inputs.links import Link
from ...inputs.store import Store

Edits: TypeAlias = dict[str, dict[str, Any]]

_NAMES_IN_ONE_CHANGE = 2  # One card swapped for another, or one spelling fixed.
_ALIKE = 0.75


def stored(link: Link) -> Edits:
    """The link's edits."""
    return read(link["edits"])


def read(text: str | None) -> Edits:
    """The edits in a link's text, which `is_edits` has checked."""
    return {"cards": {}, "groups": {}} | dict(json.loads(text or "{}"))


def store(link: Link, edits: Edits) -> None:
    """Replace the link's edits, from a callback."""
    link["edits"] = _written(edits)


def _written(edits: Edits) -> str:
    parts = {part: {k: v for k, v in entries.items() if v} for part, entries in edits.items()}
    kept = {part: entries for part, entries in parts.items() if entries}
    return json.dumps(kept, ensure_ascii=False, separators=(",", ":")) if kept else ""


def change_card(link: Link, name: str, **facts: object) -> None:
    """Record a change to one card, from a callback. A fact that is None is forgotten."""
    edits = stored(link)
    changed = edits["cards"].get(name, {}) | facts
    edits["cards"][name] = {fact: value for fact, value in changed.items() if value is not None}
    store(link, edits)


def change_group(link: Link, label: str, cards: Deck, names: list[str]) -> None:
    """Say which of a deck's cards are in a group, from a callback. Other decks' cards stay in."""
    edits = stored(link)
    others = [name for name in edits["groups"].get(label, ()) if not cards.find(name)]
    edits["groups"][label] = [*others, *names]
    store(link, edits)


def followed(page: Store, before: dict[str, int], after: dict[str, int]) -> str:
    """A page's edits once its list has changed, given the list's counts before and after.

    An edited count gives way to the list's own if that has changed, or if this is another list.
    Another list also takes away the example's groups, which are not the visitor's.
    """
    edits, example = read(page.values["edits"]), page.inputs.opening
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    is_another = not after or len(changed) > _NAMES_IN_ONE_CHANGE
    counted, groups = set(edits["cards"]) if is_another else changed, edits["groups"]
    lent = read(example["edits"])["groups"]
    has_them_all = all(set(names) <= set(groups.get(label, ())) for label, names in lent.items())
    if is_another and (has_them_all or page.values["list"] == example["list"]):
        for label, names in lent.items():
            groups[label] = [name for name in groups.get(label, ()) if name not in names]
    match list(changed - after.keys()), list(changed - before.keys()):
        case [old], [new] if len(changed) == 2 and before[old] == after[new] and _alike(old, new):
            # Only the count moves: a kind or role was a guess at a card that was not recognised.
            if (count := edits["cards"].pop(old, {}).get("count")) is not None:
                edits["cards"].setdefault(new, {})["count"] = count
            for names in edits["groups"].values():
                names[:] = [new if name == old else name for name in names]
        case _:
            for name in counted:
                edits["cards"].get(name, {}).pop("count", None)
    return _written(edits)


def _alike(old: str, new: str) -> bool:
    return SequenceMatcher(a=old.lower(), b=new.lower()).ratio() >= _ALIKE


def applied(deck: Deck, edits: Edits, *, counts: bool) -> tuple[Deck, list[str]]:
    """The deck with the edits that concern its cards, and why any of those could not be made."""
    problems = []
    usable = {*deck.definition.cards.editable, *(["count"] if counts else [])}
    for name in filter(deck.find, edits["cards"]):
        try:
            if facts := {f: value for f, value in edits["cards"][name].items() if f in usable}:
                deck = deck.edited(name, **facts)
        except InputError as error:
            problems.append(f"The change to {quote(name)} was not made. {error}")
    for label, names in edits["groups"].items():
        try:
            if members := list(filter(deck.find, names)):
                deck = deck.with_group(label, members)
        except InputError as error:
            problems.append(str(error))
    return deck, problems


def is_edits(edits: dict[str, Any]) -> bool:
    """Whether a link's JSON has the shape of edits. The engine checks each fact's value."""
    cards, groups = edits.get("cards", {}), edits.get("groups", {})
    return (
        edits.keys() <= {"cards", "groups"}
        and isinstance(cards, dict)
        and isinstance(groups, dict)
        and all(map(_is_words, groups.values()))
        and all(
            isinstance(facts, dict)
            and facts.keys() <= {"count", "kind", "roles", "makes", "plays", "cost"}
            and _is_words([facts.get(fact, "") for fact in ("makes", "plays", "cost")])
            and set(facts.get("makes", "")) <= set("WUBRGC")
            and _is_words(facts.get("roles", []))
            for facts in cards.values()
        )
    )


def _is_words(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)
