"""The cards that the visitor has switched off or given an effect.

The link's `off` has a name on each line, and its `effects` is JSON: {name: effect}.
"""

import json
from typing import NamedTuple

from engine import InputError, tcg
from engine.tcg.pokemon import OFF, card_uses

from ....inputs.links import Link
from ....runtime.jobs import quick_answer


class Changes(NamedTuple):
    """The changes that concern one deck."""

    given: dict[str, str]  # the effects that were understood
    refused: dict[str, str]  # why each of the others was not
    off: list[str]

    @property
    def plays(self) -> dict[str, str]:
        """The changes as the engine takes them."""
        return self.given | dict.fromkeys(self.off, OFF)


def changes_to(link: Link, deck: tcg.Deck) -> Changes:
    """The link's changes to this deck's cards. The others wait for a list that has theirs."""
    names = deck.counts
    changes = Changes({}, {}, [name for name in link["off"].splitlines() if name in names])
    for name, text in effects(link).items():
        if name in names:
            try:
                quick_answer(card_uses, deck=deck, plays={name: text})
                changes.given[name] = text
            except InputError as error:
                changes.refused[name] = str(error)
    return changes


def effects(link: Link) -> dict[str, str]:
    """The effects as they were typed."""
    return dict(json.loads(link["effects"] or "{}"))


def give_effect(link: Link, name: str, text: str) -> None:
    """Record a card's effect, or forget it if the text is empty. For a callback."""
    kept = {card: one for card, one in (effects(link) | {name: text}).items() if one.strip()}
    link["effects"] = json.dumps(kept, ensure_ascii=False, separators=(",", ":")) if kept else ""


def switch_on(link: Link, offered: list[str], chosen: list[str]) -> None:
    """Switch off those of the `offered` cards that are not `chosen`. For a callback."""
    others = [name for name in link["off"].splitlines() if name not in offered]
    link["off"] = "\n".join([*others, *(name for name in offered if name not in chosen)])
