"""A tracker's statistics: against a separate parser's counts, the definitions, and chance."""

import json
import random
import re
from collections import Counter
from datetime import date
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from engine import InputError, poker
from engine.poker import Filters
from engine.poker.histories import ONE, POSITIONS, POTS, STATISTICS, Act
from engine.poker.reviewing import Frequency, anonymous, frequencies, generated_session, session

from .hands import BUBBLE, SIDE_POT, THREE_BARRELS, WALK, WORDINGS
from .test_money import SITES, only, reviews

COUNTED = json.loads(Path(__file__).with_name("tracker_stats.json").read_text(encoding="utf-8"))


def real():
    return reviews("ggpoker_cash")["hands.zip"]


@cache
def generated():
    return poker.review("".join(generated_session(400)) + BUBBLE + "\n\n" + THREE_BARRELS)


def counts(side):
    return {name: list(each) for name, each in side.items() if each.chances}


def test_real_hands_give_the_counts_of_a_separate_parser():
    found = poker.tendencies(real())
    assert (counts(found.mine), counts(found.pool)) == (COUNTED["hero"], COUNTED["pool"])
    for position, sides in found.by_position.items():
        assert counts(sides.mine) == COUNTED["hero_by_position"][position]
        assert counts(sides.pool) == COUNTED["pool_by_position"][position]
    flagged = [each.statistic for each in found.differences]
    assert flagged[0] == "fold_to_bet_river"
    assert "call_open" in flagged
    assert "fold_to_cbet_river" not in flagged  # Its gap is the largest, but in only 19 chances.


def test_real_results_by_position_are_adjusted():
    big_blind = session(real(), "USD").by_position()[-1]
    assert (round(big_blind.rate.mean, 1), round(big_blind.adjusted_rate.mean, 1)) == (-12.1, -24.4)


def test_filters_on_real_hands():
    whole, index = session(real(), "USD"), real().histories.index()
    lower = whole.where(Filters(big_blind=0.02).passed_by(index))
    assert (len(lower), lower.total, whole.total) == (56, -3.77, 58.43)
    only_bb = poker.tendencies(real(), filters=Filters(positions=("BB",)))
    assert counts(only_bb.pool) == COUNTED["pool_by_position"]["BB"]
    pool = real().histories.pool_sample("call", position="BB")
    assert [pool.taken, pool.chances] == COUNTED["pool_by_position"]["BB"]["call_open"]


@pytest.mark.parametrize("site", SITES)
def test_every_site_gives_statistics_that_agree_with_its_moves(site):
    hands = [hand for review in reviews(site).values() for hand in review.hands[:300]]
    assert hands
    for hand in hands:
        live, before_the_flop = hand.chips.live, [m for m in hand.moves if not m.street]
        for seat, line in enumerate(hand.lines):
            acts = {move.act for move in before_the_flop if move.player == seat}
            assert line.taken <= line.chances <= set(STATISTICS)
            assert ("vpip" in line.taken) == bool(acts & {Act.CALL, Act.RAISE})
            assert ("wtsd" in line.taken) == (seat in live and len(live) > 1)
            assert ("wtsd" in line.chances) == (line.pot != "no_flop")
        assert sum("rfi" in line.taken for line in hand.lines) <= 1


def did(text, seat):
    line = only(text).lines[seat]
    return {name: name in line.taken for name in line.chances}


def test_three_barrels_by_the_definitions():
    assert did(THREE_BARRELS, 0) == {
        **dict.fromkeys(("vpip", "pfr", "rfi", "steal", "wwsf"), True),
        **dict.fromkeys(("cbet_flop", "cbet_turn", "cbet_river"), True),
        **dict.fromkeys(("open_limp", "wtsd"), False),
    }
    caller = did(THREE_BARRELS, 1)
    taken = {"vpip", "call_open", "fold_to_cbet_river", "fold_to_bet_river"}
    assert {name for name in caller if caller[name]} == taken
    assert {"fold_bb_to_steal", "three_bet", "check_raise_turn"} <= caller.keys()


def test_nobody_can_raise_an_all_in_that_covers_them():
    assert "three_bet" not in did(BUBBLE, 2)
    assert did(BUBBLE, 2)["three_bet_any"] is False
    assert "check_raise_flop" not in did(SIDE_POT, 1)
    assert did(WALK, 2) == {}


def passes(hand, seat, filters):
    """The filters again, from the hand itself."""
    others = [stack for other, stack in enumerate(hand.stacks) if other != seat]
    depth = min(hand.stacks[seat], max(others)) / hand.big_blind
    first_round = [move for move in hand.moves if not move.street]
    raises = sum(move.act is Act.RAISE for move in first_round)
    folded = any(move.player == seat and move.act is Act.FOLD for move in first_round)
    pot = "no_flop" if folded or not hand.board else POTS[min(raises, 3)]
    first, second = hand.holdings[seat]
    return (
        (not filters.since or bool(hand.time and hand.time.date() >= filters.since))
        and filters.big_blind in (None, hand.big_blind / ONE)
        and (not filters.table_size or len(hand.players) <= filters.table_size[1])
        and (not filters.positions or hand.positions[seat] in filters.positions)
        and (not filters.depth or filters.depth[0] <= depth < filters.depth[1])
        and filters.pot in (None, pot)
        and (not filters.hands or first.rank == second.rank)
    )


def test_random_filters_choose_the_hands_that_they_describe():
    rng, review, chosen = random.Random(1), generated(), 0
    whole = session(review, "USD")
    choices = {
        "since": [date(2026, 1, 1), date(2026, 1, 2)],
        "big_blind": [0.5, 2.0],
        "table_size": [(2, 2), (2, 6)],
        "positions": [("BB",), ("CO", "BTN")],
        "depth": [(0, 90), (100, 101)],
        "pot": POTS,
        "hands": ["22+"],
    }
    for _ in range(40):
        filters = Filters(**{n: rng.choice(choices[n]) for n in rng.sample(sorted(choices), 2)})
        hands = {place: review.histories.hands[place] for place in whole.places.tolist()}
        wanted = [place for place, h in hands.items() if passes(h, h.seat_of(), filters)]
        assert whole.where(filters.passed_by(whole.index)).places.tolist() == wanted
        chosen += len(wanted)
    assert chosen > 1000


def test_winnings_by_starting_hand_and_rake_add_up():
    results = session(generated(), "USD")
    parts = results.by_starting_hand()
    assert sum(part.hands for part in parts) == len(results)
    assert sum(part.net for part in parts) == pytest.approx(results.total)
    assert session(poker.review(SIDE_POT), "USD").rake_rate() == 100 * 1.25 / 2


def test_a_player_and_the_pool_are_everybody_once():
    found = poker.tendencies(generated(), "Any_ace")
    everybody = Counter(name for h in generated().hands for each in h.lines for name in each.taken)
    assert {
        name: found.mine[name].taken + found.pool[name].taken for name in everybody
    } == everybody
    assert list(found.by_position) == list(POSITIONS)


def test_games_are_not_mixed():
    review = poker.review({"a": WORDINGS["clubgg-double-board"], "b": SIDE_POT, "c": BUBBLE})
    assert (poker.tendencies(review).game, poker.tendencies(review).hands) == ("holdem", 2)
    assert poker.tendencies(review, filters=Filters(game="omaha")).hands == 1


def test_fixed_limit_is_a_game_of_its_own_even_in_a_link():
    limit = THREE_BARRELS.replace("No Limit", "Limit")
    review = poker.review({"a": limit, "b": SIDE_POT, "c": BUBBLE})
    assert poker.tendencies(review).hands == 2
    assert poker.tendencies(review, filters=Filters(game="limit_holdem")).hands == 1
    assert review.histories.sample("Bob").chances == 3
    assert only(anonymous(only(limit), 1)).fixed_limit


@pytest.mark.parametrize(
    "site", [site for site in SITES if "wpn" not in site and "phh" not in site]
)
def test_real_files_named_for_their_limit_are_read_with_it(site):
    """WPN's older files do not name their limit."""
    named = [
        (name, hand)
        for name, review in reviews(site).items()
        for hand in review.hands[:20]
        if re.search(r"_(F?L|NL|PL)(HE|O)", name)
    ]
    wrong = {name for name, h in named if h.fixed_limit != bool(re.search(r"_F?L(HE|O)", name))}
    assert not wrong


def test_a_kind_of_pot_flags_nothing_that_chose_it():
    found = poker.tendencies(generated(), "Loose_caller", Filters(pot="raised"))
    assert "wtsd" in [each.statistic for each in found.compared]
    assert "call_open" not in [each.statistic for each in found.compared]


def test_the_pool_is_not_filtered_by_the_few_cards_that_it_shows():
    found = poker.tendencies(generated(), filters=Filters(hands="TT+"))
    assert found.mine["vpip"].chances
    assert not found.pool["vpip"].chances


@pytest.mark.parametrize(
    "filters",
    [
        {"since": "2026-01-01"},
        {"since": date(2026, 2, 1), "until": date(2026, 1, 1)},
        {"game": "stud"},
        {"positions": ("UTG",)},
        {"pot": "big"},
        {"hands": "AKx"},
        {"depth": (-1, 5)},
    ],
)
def test_bad_filters_are_refused(filters):
    with pytest.raises(InputError):
        poker.tendencies(generated(), filters=Filters(**filters))


def test_a_player_has_to_be_in_the_hands():
    with pytest.raises(InputError, match="none of these hands"):
        poker.tendencies(generated(), "Nobody")
    with pytest.raises(InputError, match="Name a player"):
        poker.tendencies(poker.review(BUBBLE.replace("Dealt to Cat [Ah Kh]\n", "")))


@pytest.mark.parametrize(
    ("frequency", "interval"),
    [((15, 148), (0.0624, 0.1605)), ((0, 20), (0, 0.1611)), ((1, 29), (0.0061, 0.1718))],
)
def test_intervals_against_newcombe_1998(frequency, interval):
    assert Frequency(*frequency).interval == pytest.approx(interval, abs=5e-5)


def flags(rng, chances, pool_chances, shares):
    """The statistics that are flagged when both sides have the same shares in each kind of seat."""
    sides = [frequencies._Counts(rng.binomial(n, shares), n) for n in (chances, pool_chances)]
    overall = frequencies.Sides(*(side.frequencies(slice(None)) for side in sides))
    return [each for each in frequencies._compared(STATISTICS, overall, *sides) if each.flagged]


def test_a_player_just_like_the_pool_is_rarely_flagged():
    rng, shape = np.random.default_rng(0), (2, 1, len(STATISTICS))
    chances = rng.integers(3, 300, shape)
    trials = [flags(rng, chances, 5 * chances, rng.uniform(0.02, 0.7, shape)) for _ in range(300)]
    assert sum(map(bool, trials)) <= 0.05 * 300


def test_playing_more_short_tables_is_not_a_difference():
    def by_size(short, full):
        return np.tile([[[short], [full]]], len(STATISTICS))

    rng = np.random.default_rng(0)
    assert not flags(rng, by_size(1000, 1000), by_size(1000, 8000), by_size(0.8, 0.2))
