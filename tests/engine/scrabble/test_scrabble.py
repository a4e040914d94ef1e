import json
from collections import Counter
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError, scrabble
from engine.scrabble.tiles import BAG, TILES, VALUES, spelled
from engine.scrabble.wordlist import enable

KNOWN = json.loads(Path(__file__).with_name("known.json").read_text())
SMALL, KEPT = "AAEEIQUSSTRN??", "TE"
SEEN = "".join((Counter(spelled(BAG)) - Counter(SMALL + KEPT)).elements())
DRAWS = ["".join(draw) for draw in combinations(SMALL, 5)]


def share(holds):
    return Fraction(sum(map(holds, DRAWS)), len(DRAWS))


def test_the_tiles_and_the_list():
    assert dict(zip(TILES, map(list, zip(BAG, VALUES, strict=True)), strict=True)) == KNOWN["tiles"]
    assert {str(n): count for n, count in enable().by_length.items()} == KNOWN["by_length"]
    assert enable().of_length(2) == [word.upper() for word in KNOWN["two_letter"]]
    assert np.bincount(enable().bingo_racks[-1]).tolist() == KNOWN["distinct_bingo_racks_by_blanks"]


def test_known_bingo_counts():
    opening = scrabble.bingo_odds()
    assert opening.probability == Fraction(2_022_733_809, 16_007_560_800)
    assert list(opening.bingos_by_blanks) == KNOWN["bingo_racks_by_blanks"]
    assert list(opening.draws_by_blanks) == KNOWN["racks_by_blanks"]
    for case in KNOWN["draws"]:
        assert scrabble.bingo_odds(case["keep"], case["seen"]).probability == Fraction(
            case["bingo"]
        )


@pytest.mark.parametrize(("blanks", "table"), [(False, "top_no_blanks"), (True, "top_with_blanks")])
def test_the_likeliest_words(blanks, table):
    found = scrabble.likeliest_words(7, blanks=blanks, count=14)
    rows = [
        {"rack": r.letters, "ways": r.ways, "words": [w.lower() for w in r.words]} for r in found
    ]
    assert rows == KNOWN[table]


def test_stems():
    stems = {stem.letters: stem for stem in scrabble.best_stems(blanks=True)}
    for letters, known in KNOWN["stems"].items():
        stem = stems["".join(sorted(letters))]
        assert (stem.hits, stem.misses) == (known["hits"], known["misses"])


def test_a_small_bag_equals_brute_force():
    sevens = map(sorted, enable().of_length(7))
    parts = {part for word in sevens for size in (5, 6, 7) for part in combinations(word, size)}
    bingos = sum(tuple(sorted((KEPT + draw).replace("?", ""))) in parts for draw in DRAWS)
    assert scrabble.bingo_odds(KEPT, SEEN).probability == Fraction(bingos, len(DRAWS))
    odds = scrabble.rack_odds(KEPT, SEEN)
    assert odds.q_without_u == share(lambda draw: "Q" in draw and "U" not in draw)
    assert (odds.tiles["?"], odds.tiles["T"]) == (share(lambda draw: "?" in draw), 1)
    assert odds.vowels.probability(3) == share(lambda draw: sum(t in "AEIOU" for t in draw) == 2)
    letters = [(KEPT + draw).replace("?", "") for draw in DRAWS]
    assert odds.duplicates.mean == Fraction(sum(len(x) - len(set(x)) for x in letters), len(DRAWS))
    assert odds.face_value.mean == Fraction(
        sum(len(x) + 9 * ("Q" in x) for x in letters), len(DRAWS)
    )


@pytest.mark.parametrize(
    ("want", "holds"),
    [
        ("S or _", lambda d: "S" in d or "?" in d),
        ("2 vowels", lambda d: sum(t in "AEIOU" for t in d) >= 2),
        ("an S or a blank", lambda d: "S" in d or "?" in d),
        ("two vowels or more", lambda d: sum(t in "AEIOU" for t in d) >= 2),
        ("A or both blanks", lambda d: "A" in d or d.count("?") == 2),
        ("S but not T", lambda d: "S" in d and "T" not in d),
        ("A S", lambda d: "A" in d and "S" in d),
        ("a + s", lambda d: "A" in d and "S" in d),
        ("exactly a and s", lambda d: d.count("A") == 1 and "S" in d),
        ("at most A", lambda d: d.count("A") <= 1),
        ("A ?", lambda d: "?" in d),
        ("a S", lambda d: "S" in d),
        ("S/?\u200b", lambda d: "S" in d or "?" in d),
        ("between 1 and 2 vowels", lambda d: 1 <= sum(t in "AEIOU" for t in d) <= 2),
        ("2 (S or T or N)", lambda d: sum(t in "STN" for t in d) >= 2),
        ("see", lambda d: "S" in d and d.count("E") == 2),
        (
            "exactly 1 A and no (Q or a blank)",
            lambda d: d.count("A") == 1 and not set(d) & {"Q", "?"},
        ),
        (
            "at most 1 consonant or Q, U",
            lambda d: sum(t in "QSTRN" for t in d) <= 1 or set("QU") <= set(d),
        ),
    ],
)
def test_wants_equal_brute_force(want, holds):
    assert scrabble.draw_odds(want, KEPT, SEEN).probability == share(holds)


def test_every_keep_is_ranked_as_it_is_counted_alone():
    keeps = scrabble.rank_keeps("AEQRST?", "EEZ")
    assert len(keeps) == 127
    for keep in keeps[::20]:
        played = "".join(set("AEQRST?") - set(keep.keep))
        assert keep == scrabble.bingo_odds(keep.keep, "EEZ" + played)


def test_too_few_tiles_left():
    seen = SEEN + SMALL[2:]
    assert scrabble.bingo_odds(KEPT, seen).probability == 0
    assert scrabble.draw_odds("AA", KEPT, seen).probability == 1
    assert scrabble.rack_odds(KEPT, seen + "AA").face_value.values == [2]


@pytest.mark.parametrize("unseen", [0, 2, 7, 9, 11, 12])
def test_the_opponents_rack_cannot_be_drawn(unseen):
    tiles, seen = SMALL[::-1][:unseen], SEEN + SMALL[::-1][unseen:]
    # The bag is whatever the opponent does not hold, and here all of it is drawn.
    theirs = combinations(tiles, min(unseen, 7))
    bags = ["".join((Counter(tiles) - Counter(rack)).elements()) for rack in theirs]
    sevens = map(sorted, enable().of_length(7))
    parts = {part for word in sevens for size in (5, 6, 7) for part in combinations(word, size)}
    full = (KEPT + bag for bag in bags if len(KEPT + bag) == 7)
    bingos = sum(tuple(sorted(rack.replace("?", ""))) in parts for rack in full)
    assert (bingos > 0) == (unseen == 12)
    assert scrabble.bingo_odds(KEPT, seen, opponent=7).probability == Fraction(bingos, len(bags))
    blank = Fraction(sum("?" in bag for bag in bags), len(bags))
    assert scrabble.draw_odds("?", KEPT, seen, opponent=7).probability == blank
    assert scrabble.rack_odds(KEPT, seen, opponent=7).tiles["?"] == blank


@pytest.mark.parametrize(
    "text",
    [
        "retains\nqi\nnastier",
        "Club words\nnastier,worse\nqi,a force\nretains,keeps",
        "Tuesday night league\n\nretains keeps\nnastier worse\nqi a force",
        "nastier worse\n\nqi a force\n\nretains keeps",
        "SOWPODS\nNASTIER\nQI\nRETAINS",
        "MY OWN WORDS\nNASTIER worse\nQI force\nRETAINS keeps",
        "Made 2026\nby hand\n\nWord;Score\nNastier;7\n;\nQi;11\nRetains;7",
        'sep=,\ndefinition,word\n"worse, much",nastier\na force,qi\nkeeps,retains',
        "NASTIER - worse\nqi - force\nretains - keeps",
        "Some Words (2026). 3 words.\r\n\r\nNASTIER\r\nQI\r\nRETAINS#\r\n",
        "My list with definitions\nNASTIER\tmore nasty\nQI\ta force\nRETAINS\tkeeps",
        'word,meaning\n"Nastier",more nasty\n"Qi",a force\n"Retains",keeps\nisn\'t,no',
    ],
)
def test_a_visitors_list(text):
    words = scrabble.read_word_list(text.encode("utf-16"))
    assert (words.size, words.of_length(2)) == (3, ["QI"])
    assert scrabble.bingo_odds("RETAIN", words=words).probability == Fraction(6, 94)
    found = scrabble.words_in("retain*", words=words)
    assert [(w.word, w.blanks, w.value) for w in found] == [
        ("NASTIER", "S", 6),
        ("RETAINS", "S", 6),
        ("QI", "Q", 1),
    ]


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: scrabble.bingo_odds("QQ"), 'holds 1 of "Q", but 2'),
        (lambda: scrabble.bingo_odds("?", "**"), "seen or on the rack"),
        (lambda: scrabble.bingo_odds("ABCDEFGH"), "has 8 tiles"),
        (lambda: scrabble.bingo_odds("AB3"), '"3" is not a tile'),
        (lambda: scrabble.draw_odds("S or"), "tile is missing"),
        (lambda: scrabble.draw_odds("AEINRSTL"), "more tiles than the 7"),
        (lambda: scrabble.draw_odds("3 blanks"), "holds 2"),
        (lambda: scrabble.read_word_list(b"123\n456"), "No word"),
    ],
)
def test_bad_input_is_named(ask, words):
    with pytest.raises(InputError, match=words):
        ask()


@given(
    st.text()
    | st.lists(st.sampled_from(["or", "no", "(", ")", "2", "vowels", "E", "\n"])).map(" ".join)
)
def test_any_text_gives_a_chance_or_a_refusal(text):
    for ask in (
        scrabble.draw_odds,
        lambda t: scrabble.bingo_odds(words=scrabble.read_word_list(t)),
    ):
        try:
            chance = ask(text).probability
        except InputError:
            continue
        assert 0 <= chance <= 1


SEVENS = ["RETAINS", "AIRLINE", "ANEROID", "ATONIES", "ERASION"]


@pytest.mark.parametrize("words", [SEVENS, ["MY", *SEVENS], ["WORD", "WORE", "WORK", "WORM"]])
@pytest.mark.parametrize("line", ["{word}", "{n}. {word}", "{n},{word}", "{word} a meaning"])
@pytest.mark.parametrize("case", [str.upper, str.lower, str.capitalize])
def test_the_first_word_of_a_list_is_no_title(words, line, case):
    text = "\n".join(line.format(n=n, word=word) for n, word in enumerate(words, start=1))
    assert scrabble.read_word_list(case(text)).size == len(words)


@pytest.mark.parametrize("title", ["Words", "word", "Dictionary", "My study list", "Top sevens:"])
@pytest.mark.parametrize("line", ["{word}", "{n}. {word}"])
def test_a_title_is_left_out_and_the_first_word_stays(title, line):
    rows = [line.format(n=n, word=word) for n, word in enumerate(SEVENS, start=1)]
    words = scrabble.read_word_list("\n".join([title, *rows]))
    assert (words.size, words.of_length(7)) == (5, sorted(SEVENS))
    assert "taken for a title" in words.notes[0]


@pytest.mark.parametrize("text", ["C or T", "c OR t", "C and T", "C, or T", "C/T", "C & T"])
def test_a_word_that_joins_open_letters_is_no_more_letters(text):
    odds = [scrabble.bingo_odds("AEINR", "QV", through=letters) for letters in (text, "CT")]
    assert odds[0].probability == odds[1].probability


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("Q, V and Z", "QVZ"),
        ("HOUSE and DOG", "HOUSEDOG"),
        ("CAT AND DOG", "CATANDDOG"),
        ("cat or dog", "CATORDOG"),
        ("OR", "RO"),
    ],
)
def test_and_and_or_are_tiles_where_they_may_be_words_on_the_board(text, tiles):
    assert scrabble.rack_odds("", text).tiles == scrabble.rack_odds("", tiles).tiles


@pytest.mark.parametrize("remark", [" (v)", " - keeps", ": *"])
def test_a_remark_on_the_first_word_alone_makes_no_title(remark):
    assert scrabble.read_word_list("\n".join([SEVENS[0] + remark, *SEVENS[1:]])).size == 5
