"""The Magic page's questions to the engine, and the words that its answers share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from engine import Method, tcg
from engine.pool import Progress
from engine.tcg.magic import (
    MagicDeck,
    OnCurve,
    Progression,
    Swaps,
    land_swaps,
    on_curve,
    progression,
)
from engine.wording import cut_short, listed

from ...display.formats import sampled_percent
from ...inputs.links import Link
from ...runtime.jobs import answer
from ...runtime.start_up import wait_for
from ..cards.lists import Asked
from ..warming import MANA

Answer = TypeVar("Answer")

_MOST_NAMED = 6
_DEAR = 7  # mana


def about_mana(
    study: Callable[..., Answer], link: Link, asked: Asked[MagicDeck], **question: object
) -> Answer:
    """One of the engine's studies of this deck's mana, for the seat that is chosen."""
    wait_for(MANA)
    question |= {"deck": asked.deck, "going_first": link["first"], **asked.options}
    return cast(Answer, answer(_studied, study=study, **question))


def _studied(
    study: Callable[..., Any],
    deck: MagicDeck,
    keep: tcg.KeepRule,
    progress: Progress | None = None,
    **question: object,
) -> Any:
    """The `Mana` is made here because it holds its deals, which the cache's keys must not."""
    return study(tcg.mana(deck, keep), progress=progress, **question)


def spells(link: Link, asked: Asked[MagicDeck]) -> list[OnCurve]:
    """Every spell on curve."""
    return about_mana(on_curve, link, asked)


def swaps(link: Link, asked: Asked[MagicDeck]) -> Swaps:
    """Every swap of one land."""
    return about_mana(land_swaps, link, asked)


def spells_of(deck: MagicDeck) -> list[str]:
    """The names of the faces that can be cast, the commanders' first."""
    return list(dict.fromkeys(face.name for card in deck.all_cards for face in card.spells))


def chosen_spell(link: Link, asked: Asked[MagicDeck]) -> str:
    """The spell that is typed, or that is picked and is in this list.

    Failing those, it is the commander or a dear spell of the deck.
    """
    deck = asked.deck
    cards = [card for card in deck.cards if card.count and not card.facts.reading.reduced]
    dearest = sorted(cards, key=lambda card: abs(card.turn_on_curve - _DEAR))
    names = (card.spells[0].name for card in (*deck.commanders, *dearest) if card.turn_on_curve)
    picked = link["deck_spell"] if link["deck_spell"] in spells_of(deck) else ""
    typed = "" if link["spell"].isspace() else link["spell"]
    return str(typed or picked or next(names, "{3}"))


def one_spell(link: Link, asked: Asked[MagicDeck]) -> Progression:
    """The chosen spell, step by step and turn by turn."""
    cost = chosen_spell(link, asked)
    return about_mana(progression, link, asked, cost=cost, turn=link["by_turn"])


def is_known(found: tcg.Castable) -> bool:
    """Whether a chance means anything. A zero does not, if a card that could help is left out."""
    return bool(found.probability or not found.left_out)


def chance(found: tcg.Castable, *, given_lands: bool = False) -> str:
    """A chance of casting. It is a lower bound if some card that could help is not played."""
    value = found.given_lands if given_lands else found.probability
    if not is_known(found):
        return "Not known"
    shown = sampled_percent(float(value), exact=found.method.exact, places=1)
    return f"≥{shown}" if found.left_out and shown[0].isdigit() and value < 1 else shown


def not_played(results: Iterable[tcg.Castable]) -> list[str]:
    """A sentence that names the cards behind any lower bound, if there are some."""
    if not (names := list(dict.fromkeys(name for found in results for name in found.left_out))):
        return []
    return [
        f"≥ means at least. Some text of {listed(cut_short(names, _MOST_NAMED, 'other cards'))} is "
        "not played, and could only help. To play such a card, change it under Mana."
    ]


def seat(link: Link, asked: Asked[MagicDeck]) -> str:
    """Whether there is a draw on turn 1, in words."""
    if asked.deck.is_commander:
        return "with a draw on turn 1"
    return "on the play" if link["first"] else "on the draw"


def not_weighed(names: Iterable[str]) -> str:
    """A sentence that names the lands whose worth the swaps understate."""
    named = listed(cut_short(list(names), _MOST_NAMED, "other lands"))
    return f"Some text of {named} is not played, so no swap is shown that takes one of them out."


def what_is_counted(method: Method) -> str:
    """The noun for an exact figure's outcomes."""
    return "different game" if method.algorithm == "every game" else "opening hand"
