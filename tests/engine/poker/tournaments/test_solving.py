import json
from pathlib import Path

import numpy as np
import pytest

from engine import InputError, poker
from engine.poker.basics.combos import CARD_MASKS, CLASS_OF, CLASSES, COMBO_OF
from engine.poker.basics.evaluator import strengths
from engine.poker.tournaments import shares_by_depth
from engine.poker.tournaments.showdowns import PARTS, finishes, three_way
from scripts.benchmarks.best_replies import checked, payoffs
from scripts.datasets.poker_three_way import BOARDS, boards_around, deals_around

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text(encoding="utf-8"))
LINES = {
    **{"btn_push": (0,), "sb_push": (1,), "sb_call_btn": (0, 1)},
    **{"bb_call_btn": (0, 2), "bb_call_sb": (1, 2), "bb_overcall": (0, 1, 2)},
}


@pytest.mark.parametrize("known", KNOWN["two_left"])
def test_the_reference_spots_between_the_blinds(known):
    small = len(known["stacks"]) - 2
    asked = {"ante": known["ante"], "payouts": known["payouts"], "folded": small}
    solved = poker.push_fold(known["stacks"], **asked)
    assert solved.values == pytest.approx(known["values"], abs=1e-5)
    assert solved.exploitability < 1e-5
    decisions = solved.decisions[small,], solved.decisions[small, small + 1]
    for decision, share, gains in zip(decisions, known["shares"], known["gains"], strict=True):
        assert decision.share == pytest.approx(share, abs=0.003)
        assert {name: decision.gains[name] for name in gains} == pytest.approx(gains, abs=0.02)


@pytest.mark.parametrize("known", KNOWN["three_handed"])
def test_the_reference_spots_for_three(known):
    solved = poker.push_fold(known["stacks"], payouts=known["payouts"])
    assert solved.values == pytest.approx(known["values"], abs=0.01 if known["payouts"] else 0.004)
    shares = {name: solved.decisions[line].share for name, line in LINES.items()}
    assert shares == pytest.approx(known["shares"], abs=0.015)


@pytest.mark.parametrize(
    ("stacks", "options", "apart"),
    [
        ([7, 13], {"ante": 0.2}, 1e-6),
        ([9, 3, 14, 6], {"big_blind_ante": 1, "payouts": [50, 30, 20]}, 0.03),
        # Second callers are common here, so the solver's means show, as the manual says.
        pytest.param([4, 11, 4, 2, 20], {"ante": 0.1}, 0.15, marks=pytest.mark.thorough),
    ],
)
def test_a_separate_best_reply_gains_next_to_nothing(stacks, options, apart):
    solved = poker.push_fold(stacks, **options)
    again, blind = checked(solved), solved.table.blind_worth
    assert again.to_gain.max() < (1e-5 if len(stacks) == 2 else 1e-3) * blind
    assert solved.exploitability == pytest.approx(again.to_gain.max(), abs=5e-4 * blind)
    assert solved.values == pytest.approx(again.values.tolist(), abs=0.004 * blind)
    for line, gains in again.gains.items():
        if (decision := solved.decisions[line]).reached > 1e-6:
            assert abs(decision.going_in - decision.folding - gains).max() < apart * blind, line


def test_the_values_against_real_deals():
    solved, deals = poker.push_fold([6, 3, 9, 5], ante=0.2, payouts=[5, 3]), 100_000
    random = np.random.default_rng(1)
    cards = random.permuted(np.tile(np.arange(52, dtype=np.uint8), (deals, 1)), axis=1)
    held = CLASS_OF[COMBO_OF[cards[:, 0:8:2], cards[:, 1:8:2]]]
    masks = CARD_MASKS[cards[:, 0:8:2]] | CARD_MASKS[cards[:, 1:8:2]]
    made = strengths((masks | CARD_MASKS[cards[:, 8:13]].sum(1)[:, None]).ravel()).reshape(-1, 4)
    played = {(): np.arange(deals)}
    for seat in range(4):
        for line, rows in list(played.items()):
            if decision := solved.decisions.get((*line, seat)):
                goes_in = random.random(len(rows)) < decision.frequencies[held[rows, seat]]
                played[line], played[*line, seat] = rows[~goes_in], rows[goes_in]
    results = np.zeros((deals, 4))
    for line, rows in played.items():
        line = line or (3,)
        shown = made[rows][:, line]
        for finish, values in zip(finishes(len(line)), payoffs(solved.table, line), strict=True):
            order = np.sign(np.subtract.outer(finish, finish))
            fits = (np.sign(shown[:, None] - shown[..., None]) == order).all((1, 2))
            results[rows[fits]] = values
    errors = results.std(0) / deals**0.5
    assert (abs(results.mean(0) - solved.values) < 4 * errors).all()


@pytest.mark.parametrize("hands", [("AA", "KK", "QQ"), ("AKo", "AKs", "76s"), ("A5s", "55", "A5s")])
def test_the_table_of_three_hands_against_the_equity_calculator(hands):
    one, two, three = sorted(map(CLASSES.index, hands))
    table = three_way()
    chances = table.chances[table.pair_of[one, two], :, three] / PARTS
    best = np.array(finishes(3)) == 0
    counted = poker.equity([CLASSES[each] for each in (one, two, three)], method="exact")
    assert chances @ (best / best.sum(1)[:, None]) == pytest.approx(counted.equities, abs=0.004)


@pytest.mark.thorough
def test_the_table_of_three_hands_against_a_fresh_count():
    middle, table = CLASSES.index("99"), three_way()
    counted = boards_around(middle)[0, 0, :middle] / (BOARDS * deals_around(middle)[:middle]).clip(
        1
    )
    stored = table.chances[table.pair_of[:middle, middle], finishes(3).index((0, 1, 2)), :169]
    assert abs(stored / PARTS - counted).max() < 1 / PARTS


def test_a_second_caller_narrows_the_small_blinds_calls():
    full = poker.push_fold([4, 4, 4]).decisions[0, 1]
    alone = poker.push_fold([4, 4, 4], fixed={(0, 1, 2): ""}).decisions[0, 1]
    assert (full.share, alone.share) == pytest.approx((0.37, 0.46), abs=0.015)


def test_the_best_reply_to_a_fixed_range_against_the_equity_calculator():
    solved = poker.push_fold([10, 10], fixed={(0,): "QQ+,AK"})
    assert str(solved.decisions[0,].range) == "QQ+,AK"
    for hand in ("JJ", "AKs", "72o"):
        equity = poker.equity([hand, "QQ+,AK"]).equities[0]
        assert solved.decisions[0, 1].gains[hand] == pytest.approx(20 * equity - 9)
    assert solved.exploitability == pytest.approx(0, abs=1e-9)


def test_a_player_who_never_pushes_is_given_aces():
    solved = poker.push_fold([10, 10, 10], fixed={(0,): "", (0, 1): ""})
    assert (str(solved.decisions[0,].held), str(solved.decisions[0, 2].range)) == ("AA", "AA")
    assert solved.values[0] == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize(("progressive", "paid"), [(False, 6), (True, 3)])
def test_a_bounty_adds_to_a_call_that_could_win_it(progressive, paid):
    def gain(stacks, **bounties):
        solved = poker.push_fold(stacks, fixed={(0,): "30%"}, **bounties)
        return solved.decisions[0, 1].gains["K9o"]

    knockout = {"bounties": [6, 50], "progressive": progressive}
    wins = poker.equity(["K9o", "30%"]).wins[0]
    assert gain([8, 20], **knockout) == pytest.approx(gain([8, 20]) + wins * paid)
    assert gain([20, 8], **knockout) == pytest.approx(gain([20, 8]))


def test_the_winner_of_the_last_hand_takes_every_bounty():
    table = poker.push_fold([5, 5], payouts=[60, 40], bounties=[8, 12], progressive=True).table
    [endings] = table.endings([(0, 1)])
    assert endings == pytest.approx(np.array([[60, 60], [80, 40], [40, 80]]))


def test_a_bounty_goes_to_whoever_wins_the_players_last_pot():
    table = poker.push_fold([2, 5, 9], bounties=[100, 1000, 0]).table
    by_finish = dict(zip(finishes(3), table.endings([(0, 1, 2)])[0].tolist(), strict=True))
    assert by_finish[0, 2, 1] == [4, -5, 1001]  # The short stack wins only the main pot.
    assert by_finish[1, 0, 0] == [-2, 51, 51]
    assert by_finish[2, 1, 0] == [-2, -5, 1107]


def test_a_blind_that_is_all_in_keeps_its_place_in_the_showdown():
    solved = poker.push_fold([10, 10, 10, 0.6], ante=0.1)
    assert {line for line in solved.decisions if len(line) == 3} == {
        (0, 1, 3),
        (0, 2, 3),
        (1, 2, 3),
    }
    assert all(each.share == 1 for line, each in solved.decisions.items() if line[-1] == 3)
    assert solved.table.endings([(0, 3)])[0][2] == pytest.approx([-0.6, -0.1, -0.6, 1.3])
    assert sum(solved.values) == pytest.approx(0, abs=1e-6)


def test_chips_and_prizes_are_neither_made_nor_lost():
    random = np.random.default_rng(2)
    for _ in range(8):
        stacks = np.exp(random.uniform(-0.5, 4, random.integers(2, 5))).round(2)
        stacks[-2] += 1
        in_chips = poker.push_fold(stacks, ante=0.25, big_blind_ante=1)
        assert sum(in_chips.values) == pytest.approx(0, abs=1e-6)
        in_prizes = poker.push_fold(stacks, payouts=[7, 3], bounties=[2], progressive=True)
        assert sum(in_prizes.values) == pytest.approx(10 + 2 * len(stacks))
        assert in_prizes.exploitability < 0.005 * in_prizes.table.blind_worth


def test_when_the_winner_takes_all_icm_is_chips():
    in_chips, in_prizes = (poker.push_fold([5, 9, 6], payouts=each) for each in (None, [20]))
    assert in_prizes.values == pytest.approx(np.add([5, 9, 6], in_chips.values), abs=1e-4)


def test_a_range_widens_as_the_stacks_shrink():
    table = poker.push_fold([10, 10]).table
    [shares] = shares_by_depth([table], (0,), (2, 5, 20), alone=False)
    assert shares == pytest.approx({2: 0.894, 5: 0.715, 20: 0.402}, abs=0.003)


def test_progress_rises_and_can_cancel():
    seen = []
    poker.push_fold([3] * 5, progress=seen.append)
    assert (seen == sorted(seen), seen[-1]) == (True, 1)
    with pytest.raises(ZeroDivisionError):
        poker.push_fold([3] * 5, progress=lambda share: 1 / 0)


@pytest.mark.parametrize(
    ("stacks", "options", "said"),
    [
        ([10], {}, "2 to 9 stacks"),
        ([10, 0], {}, "needs chips"),
        ("10 10", {}, "list of numbers"),
        ([10, 10], {"ante": -1}, "Ante must"),
        ([10, 10, 10], {"folded": 2}, "Folded must"),
        ([10, 10], {"payouts": []}, "from first place"),
        ([10, 10], {"payouts": [5, 5, 5]}, "nothing to play for"),
        ([10, 10], {"payouts": [5], "players_left": 9}, "average stack"),
        ([10, 10], {"payouts": [5], "players_left": 9, "mean_stack": 2}, "no chips for the other"),
        ([10, 10, 10], {"bounties": [1, 2]}, "2 bounties for 3 players"),
        ([10, 10], {"fixed": {(1,): "AA"}}, "not a decision"),
        ([10, 10], {"fixed": {(0,): "AKx"}}, "AKx"),
        ([10, 10], {"fixed": "AA"}, "fixed must be"),
        ([10, 10, 0.2, 0.2], {}, "SB and BB are all in"),
        ([0.1, 10, 10], {"ante": 0.2, "folded": 1}, "cannot fold"),
    ],
)
def test_refusals(stacks, options, said):
    with pytest.raises(InputError, match=said):
        poker.push_fold(stacks, **options)
