"""Every parser, on any text or bytes and on its own example with pieces changed."""

import re
import time
import tracemalloc
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import (
    InputError,
    blackjack,
    catan,
    dice,
    monopoly,
    poker,
    scrabble,
    tcg,
    tennis,
    yahtzee,
)
from engine.catan.island import random_island, read_island
from engine.poker.estimates.example_hands import generated_hands
from engine.poker.reviewing.example_session import generated_session
from engine.poker.tournaments import read_amounts, read_payouts
from engine.tcg.pokemon import card_uses
from tests.support.samples import ODD
from ui.assets import asset

MOST_SECONDS = 2  # of processor time for one text, where the slowest takes a tenth of that


@cache
def deck():
    return tcg.read_deck(asset("example_deck.txt"))


@cache
def shoe():
    return blackjack.solution_for(blackjack.TABLES["strip"])


FILES = {
    "deck": (tcg.read_deck, "Pokémon: 4\n4 Dreepy TWM 128\nIono x4\n52 Fire Energy"),
    "magic deck": (
        lambda data: tcg.read_deck(data, game="magic"),
        "Deck\n4 Opt (XLN) 65\n56 Island",
    ),
    "yugioh deck": (tcg.read_deck, "#main\n14558127\n14558127\n!side\n23434538"),
    "histories": (poker.read_histories, next(generated_hands(1))),
    "review": (poker.review, next(generated_session(1))),
    "counts": (poker.read_counts, "hand,count\nAA,231\nAKs,12"),
    "word list": (scrabble.read_word_list, 'word,definition\nqi,"a force"\nretains,keeps'),
}
TEXTS = FILES | {
    "range": (poker.parse_range, "TT+, A5s-A2s:0.5, [50]KQo[/50], 5%-15%, !(QQ)"),
    "omaha range": (
        lambda text: poker.equity([text, "random"], "2c7d8h9sKd", game="omaha"),
        "AAxx ds, (KK,JT98-):15%!AsKs",
    ),
    "cards": (poker.best_hand, "Ah Kh 10h J♥ Qh"),
    "starting hand": (poker.starting_hand, "Jh Td"),
    "outs": (lambda text: poker.outs("AhKh", text), "Qh 7h 2c"),
    "outs against a range": (lambda text: poker.outs("AhKh", "Qh7h2c", text), "QQ-TT,AQs:0.5"),
    "payouts": (lambda text: poker.icm([3, 2, 1], read_amounts(text, "payouts")), "$1,500, 90.5"),
    "places paid": (read_payouts, "1st $50, 2nd 20, 3-5: 10"),
    "combination": (lambda text: tcg.chance(deck(), text), "2 Dreepy and (not Item or Basic x2)"),
    "mana cost": (
        lambda text: tcg.mana(tcg.read_deck("24 Island\n36 Opt")).castable(text),
        "{2}{U/R}{U}",
    ),
    "goal": (
        lambda text: tcg.setup_odds(deck(), text, method="simulate", trials=5),
        "2 Dreepy in play and (Iono or no Energy)",
    ),
    "card effect": (
        lambda text: card_uses(deck(), {"Switch": text}),
        "Search your deck for up to 2 Basic Pokémon and put them onto your Bench.",
    ),
    "prized card": (lambda text: tcg.prized(deck(), text), "Dreepy"),
    "blackjack hand": (lambda text: blackjack.hand_odds(shoe(), text, "9"), "10, A 3"),
    "roll": (lambda text: yahtzee.advise({}, text), "1 1 6 6 6"),
    "moves": (yahtzee.review, "11666/2 keep 666; 26666/1 sixes"),
    "dice": (dice.distribution, "2*(4d6r1kh3+1) - 3d10!>=9"),
    "buildings": (catan.production, "city 6 wheat 9 ore blocked; port 3:1; robber 6 wheat"),
    "resources": (
        lambda text: catan.rolls_to_afford("city 6 ore", "road", hand=text),
        "2 ore, wood",
    ),
    "island": (read_island, str(random_island(0))),
    "holdings": (lambda text: monopoly.outlook(0, 1, text), "orange 3, railroads; Boardwalk hotel"),
    "square": (monopoly.outlook, "Illinois Avenue"),
    "tiles": (lambda text: scrabble.rack_odds("AE", text), "RST? qz"),
    "want": (scrabble.draw_odds, "exactly 1 E and no (U or ?) or 2 vowels"),
    "score": (
        lambda text: tennis.match_odds(0.6, 0.6, score=tennis.read_score(text)),
        "7-6(4) 5-5 AD-40",
    ),
    "points": (lambda text: tennis.replay(text, 0.6, 0.6), "SSRSS;RRDAR;S"),
}


@st.composite
def edited(draw, example):
    pieces = re.findall(r"\w+|\W", example)
    places = st.integers(0, len(pieces) - 1)
    others = st.sampled_from(ODD) | st.sampled_from(pieces.copy())
    for place, piece, kept in draw(st.lists(st.tuples(places, others, st.booleans()), max_size=4)):
        pieces[place] = pieces[place] * kept + piece
    return "".join(pieces)


def assert_answered_or_refused(parse, given):
    try:
        answer = parse(given)
    except InputError as error:
        answer = str(error)
        assert answer.encode().endswith((b".", b"?"))
    assert answer is not None


@pytest.mark.parametrize("name", TEXTS)
@given(data=st.data())
def test_any_text(name, data):
    parse, example = TEXTS[name]
    assert_answered_or_refused(parse, data.draw(edited(example) | st.text()))


@pytest.mark.parametrize("name", FILES)
@given(start=st.sampled_from([b"", b"\xff\xfe", b"PK\x03\x04", b"[", b"<"]), rest=st.binary())
def test_any_bytes(name, start, rest):
    assert_answered_or_refused(FILES[name][0], start + rest)


@pytest.mark.parametrize("name", sorted(TEXTS.keys() - FILES.keys()))
def test_bytes_are_refused_where_only_text_is_read(name):
    parse, example = TEXTS[name]
    with pytest.raises(InputError):
        parse(example.encode())


@pytest.mark.parametrize("name", TEXTS)
def test_the_examples_are_read(name):
    parse, example = TEXTS[name]
    assert parse(example) is not None


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("length", [190, 990, 49_000])
def test_long_runs_of_one_piece(name, length):
    """A pattern that backtracks would take minutes, and a recursion with no bound would crash."""
    parse, example = TEXTS[name]
    parse(example)  # Loading tables and compiling kernels do not count.
    for piece in (" ", "(", "1", "A", "1 ", "-", "not ", "!"):
        started = time.thread_time()  # Unlike the clock, this does not depend on other work.
        assert_answered_or_refused(parse, example[:9] + piece * (length // len(piece) - 9) + "~")
        assert time.thread_time() - started < MOST_SECONDS, piece


@pytest.mark.parametrize("name", sorted(TEXTS.keys() - {"histories", "review", "word list"}))
def test_refusing_an_oversized_paste_takes_almost_no_memory(name):
    """Hand histories and word lists are left out, since 24 MB is within their limits."""
    parse, example = TEXTS[name]
    parse(example)
    paste = " Ah," * 6_000_000
    tracemalloc.start()
    try:
        with pytest.raises(InputError) as refusal:
            parse(paste)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
    assert len(str(refusal.value)) < 500
