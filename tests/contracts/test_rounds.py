"""A link holds a round's seed and answers, so every release has to deal the same round."""

import json
from pathlib import Path

import pytest

from tests.support.practising import DRILLS, right_answer, usual_round
from ui.games.practice.drills import DRILLS as OFFERED

ROUNDS = json.loads(Path(__file__).with_name("rounds_v1.json").read_text(encoding="utf-8"))


def test_every_drill_has_a_pinned_round():
    assert list(ROUNDS) == list(DRILLS) == list(OFFERED)


@pytest.mark.parametrize("code", ROUNDS)
def test_a_seed_always_deals_the_same_round(code):
    dealt = [
        f"{' / '.join(q.position.values())}: {right_answer(q)}" for q in usual_round(code).questions
    ]
    assert dealt == ROUNDS[code]
