"""Keeping a visitor's answers.

A round's answers are in the address. They are also remembered for the visit, so that an answer
outlasts a step Back, a look at another drill, or a setting that is changed and changed back.
Answers about a visitor's own hands are only remembered.
"""

import secrets
from collections.abc import Mapping
from contextlib import suppress
from hashlib import blake2b
from typing import Any

from engine import InputError
from engine.drills import MAX_SEED, Round, Score

from ...inputs.link_format import encode
from ...inputs.links import Link
from ...inputs.store import Store
from .drills import DRILLS

PRIVATE: dict[str, object] = {
    "given": {},  # the answers to each recent round, by its name
    "left": {},  # the seed and kind with which each drill was last shown
}

_MOST_ROUNDS = 50


def is_own(values: Mapping[str, Any]) -> bool:
    """Whether the questions are from the visitor's own hands."""
    return bool(values["own"]) and "own" in DRILLS[values["view"]].fields


def round_name(values: Mapping[str, Any], own: Round | None = None) -> str:
    """A short name for everything that decides a round's questions."""
    settings = encode(DRILLS[values["view"]].fields, values)
    inputs = [values["view"], values["seed"], values["kind"], settings]
    spots = [question.position for question in own.questions] if own else []
    return blake2b(ascii([inputs, spots]).encode(), digest_size=8).hexdigest()


def new_seed() -> int:
    """The seed for a round that nobody is likely to have seen."""
    return secrets.randbelow(MAX_SEED + 1)


def lacking(values: Mapping[str, Any]) -> dict[str, Any]:
    """A seed, if a link has none. After Back, the answers that have been given since."""
    if values["seed"] is None:
        return {"seed": new_seed()}
    answers, remembered = _answers_in(values), values["given"].get(round_name(values), [])
    is_behind = len(answers) < len(remembered) and answers == remembered[: len(answers)]
    if not is_behind:
        return {}
    return {"answers": ",".join(remembered), "at": values["at"] or len(answers) + 1}


def _answers_in(values: Mapping[str, Any]) -> list[str]:
    return list(filter(None, (values["answers"] or "").split(",")))


def after_edit(store: Store, name: str) -> None:
    """Another round takes the place of the answers, with any that were given to it before."""
    values = store.values
    if name == "view":
        values["seed"], values["kind"] = values["left"].get(values["view"], (values["seed"], None))
    if name not in ("answers", "at"):
        values["answers"] = ",".join(values["given"].get(round_name(values), ())) or None
        values["at"] = None


def score_so_far(link: Link, dealt: Round, name: str) -> Score:
    """The marks for the answers so far, which are then remembered."""
    values = link.store.values
    answers = link["given"].get(name, []) if is_own(values) else _answers_in(values)
    try:
        score = dealt.score(answers)
    except InputError as error:
        score = _longest_start(dealt, answers)
        answers = answers[: len(score.marks)]
        link.instead("answers", ",".join(answers) or None, str(error))
    link["left"][values["view"]] = values["seed"], values["kind"]
    _remember(link, name, answers)
    return score


def _longest_start(dealt: Round, answers: list[str]) -> Score:
    """The marks for the answers before the first that does not fit."""
    for count in range(min(len(answers), len(dealt.questions)), 0, -1):
        with suppress(InputError):
            return dealt.score(answers[:count])
    return dealt.score([])


def _remember(link: Link, name: str, answers: list[str]) -> None:
    given = link["given"]
    given.pop(name, None)
    given[name] = answers
    if len(given) > _MOST_ROUNDS:
        del given[next(iter(given))]


def take_answer(link: Link, dealt: Round, name: str, number: int, answer: str) -> None:
    """Add an answer, if it is to the first question that has none. A second tap changes nothing."""
    answers = [*link["given"].get(name, ()), answer]
    if number == len(answers):
        with suppress(InputError):
            dealt.score(answers)
            _remember(link, name, answers)
            link["at"] = number
            if not is_own(link.store.values):
                link["answers"] = ",".join(answers)
