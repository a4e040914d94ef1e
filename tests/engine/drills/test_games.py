"""Each drill's questions, against brute force and the rules of its game."""

import re
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

from engine import InputError, scrabble, tcg, yahtzee
from engine.blackjack import TABLES, BlackjackDrill, Rules
from engine.drills import Choose, deal_round
from engine.poker.drills import PushFoldDrill
from engine.tcg.pokemon import PrizeDrill
from tests.support.poker_brute_force import DECK, value
from tests.support.practising import DRILLS, right_answer, usual_round, wrong_answer


def cards(text):
    return re.findall("..", text.replace(" ", ""))


def best_hand(held):
    return max(map(value, combinations(held, 5)))


def lead(hand, rival, board):
    own, theirs = best_hand(hand + board), best_hand(rival + board)
    return (own > theirs) - (own < theirs)


@pytest.mark.parametrize("code", DRILLS)
def test_a_round_has_most_kinds_and_tells_right_answers_from_wrong(code):
    dealt = usual_round(code)
    assert {each.kind for each in dealt.questions} == set(DRILLS[code]().kinds)
    assert all(dealt.score([right_answer(each) for each in dealt.questions]).accepted)
    assert not any(dealt.score([wrong_answer(each) for each in dealt.questions]).accepted)


def test_outs_and_the_value_of_a_call_on_the_turn_by_brute_force():
    for question in usual_round("outs").questions:
        hand, board, rival = (cards(question.position[name]) for name in ("hand", "board", "vs"))
        after = {c: lead(hand, rival, [*board, c]) for c in DECK if c not in hand + board + rival}
        outs, call = question.asks
        assert lead(hand, rival, board) == -1
        assert sorted(outs.wanted) == sorted(card for card in after if after[card] == 1)
        assert 0 not in after.values()
        if len(board) == 4:
            pot, bet = float(question.position["pot"]), float(question.position["bet"])
            mean = fmean(pot + bet if ahead == 1 else -bet for ahead in after.values())
            assert call.cost("fold") - call.cost("call") == pytest.approx(mean)


def test_equity_on_the_turn_by_brute_force():
    for question in deal_round(DRILLS["equity"](), 1, "turn_hand").questions[:4]:
        hand, rival, board = map(cards, question.position.values())
        rivers = (card for card in DECK if card not in hand + rival + board)
        shares = ((1 + lead(hand, rival, [*board, river])) / 2 for river in rivers)
        assert question.asks[0].truth == pytest.approx(fmean(shares))


@pytest.mark.parametrize(
    ("code", "closest", "widest"),
    [("push_fold", 0.05, 0.6), ("blackjack", 0.004, 0.11), ("yahtzee", 0.15, 2.5)],
)
def test_decisions_are_neither_ties_nor_obvious(code, closest, widest):
    choices = [each.asks[-1] for each in usual_round(code).questions]
    assert all(isinstance(ask, Choose) and closest <= ask.margin <= widest for ask in choices)
    assert len({ask.best[0].code for ask in choices}) > 1


@pytest.mark.parametrize(("seat", "verbs"), [("sb", {"Push"}), ("bb", {"Call"})])
def test_push_or_fold_keeps_to_the_chosen_seat_and_depth(seat, verbs):
    dealt = deal_round(PushFoldDrill(2, 7, seat, "none"), 1).questions
    assert {each.asks[0].options[0].label for each in dealt} == verbs
    assert {(each.position["seat"], each.position["stacks"]) for each in dealt} == {(seat, "7, 7")}


def test_a_narrow_range_is_not_asked_about_its_best_hands():
    dealt = deal_round(PushFoldDrill(depth=20, seat="btn"), 1, "call_aces").questions
    assert max(each.asks[0].margin for each in dealt) <= 0.6
    assert not {"AA", "KK", "QQ"} & {each.position["hand"] for each in dealt}


def test_blackjack_offers_only_what_the_rules_allow():
    for question in deal_round(BlackjackDrill(TABLES["european"]), 1).questions:
        held = question.position["hand"].split()
        allowed = {option.code for option, _ in question.asks[0].ranked}
        can_double = len(held) == 2 and "A" not in held and 9 <= sum(map(int, held)) <= 11
        assert ("double" in allowed, "split" in allowed, "surrender" in allowed) == (
            can_double,
            held == held[:1] * 2,
            False,
        )
        assert "no hole card" in question.situation


@pytest.mark.parametrize("kind", ["pair", "soft"])
def test_a_rare_kind_of_hand_fills_a_round(kind):
    dealt = deal_round(BlackjackDrill(TABLES["strip"]), 1, kind)
    assert {each.kind for each in dealt.questions} == {kind}


def test_a_shoe_with_no_close_decisions_is_refused():
    with pytest.raises(InputError, match="fewer than 10"):
        deal_round(BlackjackDrill(Rules(shoe=(0,) * 9 + (30,))), 1)


def test_yahtzee_positions_are_legal_and_a_filled_box_cannot_be_chosen():
    for question in usual_round("yahtzee").questions:
        card = {box: int(text) for box, text in question.position.items() if box in yahtzee.BOXES}
        yahtzee.read_scorecard(card, yahtzee.Rules(), int(question.position["extras"]))
        allowed = [option for option, _ in question.asks[0].ranked]
        assert not card.keys() & {option.code for option in allowed}
        assert any(option.is_keep for option in allowed) == (question.position["rerolls"] != "0")


def test_a_scrabble_rack_is_no_bingo_and_offers_every_leave():
    for question in usual_round("scrabble").questions[:4]:
        rack = question.position["rack"]
        assert all(len(found.word) < 7 for found in scrabble.words_in(rack))
        leaves = {"".join(sorted(kept)) for size in range(7) for kept in combinations(rack, size)}
        assert len(question.asks[0].options) == len(leaves)


@pytest.mark.parametrize("shuffled", [False, True])
def test_the_prizes_are_the_list_less_all_that_is_shown(shuffled):
    deck = DRILLS["prizes"]().deck
    for question in deal_round(PrizeDrill(deck, shuffled), 1).questions:
        hand, rest = (
            Counter(piece.face for piece in row.pieces for _ in range(int(piece.note or 1)))
            for row in question.rows
        )
        [ask] = question.asks
        names = {piece.code: piece.face for piece in ask.pieces}
        assert (hand.total(), rest.total()) == (7, 47)
        assert Counter(map(names.get, ask.wanted)) == Counter(deck.counts) - hand - rest
        assert any(map(deck.starting_copies, hand))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("24 Island\n36 Cancel", "Magic"),
        ("4 Dreepy\n4 Iono\n4 Nest Ball\n4 Zzyzx\n44 Fire Energy", "Zzyzx"),
        ("4 Iono\n4 Nest Ball\n52 Fire Energy", "Basic"),
    ],
)
def test_a_list_whose_prizes_cannot_be_dealt_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        deal_round(PrizeDrill(tcg.read_deck(text)), 1)
