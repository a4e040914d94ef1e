import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError, poker
from engine.poker.estimates import example_hands
from engine.poker.histories import files, finding, reading
from tests.support import ROOT, corpus
from tests.support.samples import STARS, zipped

PARTY = """***** Hand History for Game 9 *****
0,50/1 EUR NL Texas Hold'em - Thursday, January 01, 12:00:00 CET 2026
Seat 1: one ( €{stack} EUR )
Seat 2: two ( €2.000,00 EUR )
Seat 3: three ( €2.000,00 EUR )
one posts small blind [€0,50 EUR].
two posts big blind [€1 EUR].
** Dealing down cards **
three raises [€1.000,50 EUR]
one is all-In  [€{stack} EUR]
two: three folds
two folds
** Dealing Flop ** [ 2c, 3c, 4c ]
"""
IPOKER = """<?xml version="1.0"?>{doctype}
<session><general><gametype>Holdem NL 1/2</gametype></general>
<game gamecode="1"><general><players><player seat="1" name="{name}"/><player seat="2" name="b"/>
</players></general><round no="0"><action no="1" player="{name}" type="1" sum="1"/>
<action no="2" player="b" type="2" sum="2"/></round><round no="1">
<cards type="Pocket" player="b">H10 SA</cards><action no="4" player="b" type="7" sum="4"/>
<action no="3" player="{name}" type="23" sum="6"/></round></game></session>"""
PHH = """[1]
variant = "NT"
blinds_or_straddles = [1, 2]
actions = [
  "d dh p1 ????",  # unknown, isn't shown [yet]
  "d dh p2 AcAs",
  "p2 cc", "p1 cc", "d db 2c3c4c", "p1 cbr 5", "p2 cc", "p1 sm 9h9d",
]
players = ["Big \\"B\\"", 'Small']
[2]
variant = "PO"
"""
# Its hands are listed as another game, but each is headed "No Limit Holdem" and shows two cards.
MISLABELLED = "888/agpl_fpdb_888-NLH-USD-0.01-0.02.txt"
# This hand prints no blinds. With the big blind counted, Player1's all-in is 80 over the bet, and
# the site says that Player0 calls those 80. The corpus's parsers miss the blind, and so the raise.
UNSEEN_RAISERS = {"11492045316": {"Player1"}}


def written(hand):
    return {name: sorted(map(str, cards)) for name, cards in hand.cards.items()}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "site", ["pokerstars", "ggpoker", "888", "partypoker", "winamax", "wpn", "ipoker", "phh"]
)
def test_every_confirmed_hand_of_the_corpus(site, line_end):
    folder, checked = corpus("histories"), 0
    for name, entry in json.loads((folder / "expected.json").read_text())["files"].items():
        confirmed = [hand for hand in entry["hands"] if hand["status"] == "confirmed"]
        if not name.startswith(site) or not confirmed:
            continue
        data = (folder / name).read_bytes()
        encoding = "utf-16-le" if entry.get("encoding") == "utf-16-le" else "latin-1"
        text = data.decode(encoding, "ignore").replace("\r\n", "\n").replace("\n", line_end)
        read = {hand.id: hand for hand in poker.read_histories(text.encode(encoding)).hands}
        for known in confirmed:
            hand = read.get(known["id"])
            holdem = known["game"] == "holdem" or name == MISLABELLED
            assert (hand is not None) == holdem, (name, known["id"])
            if hand:
                cards = {player: sorted(held) for player, held in known["cards"].items()}
                raisers = set(known["pfr"]) | UNSEEN_RAISERS.get(hand.id, set())
                expected = cards, set(known["vpip"]), raisers
                assert (written(hand), hand.vpip, hand.pfr) == expected, (name, hand.id)
                checked += 1
    assert checked


@pytest.mark.parametrize("recase", [bytes.upper, bytes.lower])
@pytest.mark.parametrize("site", ["pokerstars", "ggpoker", "888", "partypoker", "winamax", "wpn"])
def test_the_corpus_in_another_letter_case(site, recase):
    def facts(files):
        hands = poker.read_histories(files).hands
        return [(h.id.lower(), [*h.cards.values()], len(h.vpip), len(h.pfr)) for h in hands]

    paths = (path for path in (corpus("histories") / site).rglob("*") if path.is_file())
    files = {str(path): path.read_bytes() for path in paths}
    assert facts({name: recase(data) for name, data in files.items()}) == facts(files)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\n  "])
def test_awkward_names_chat_and_mucked_cards(encoding, line_end):
    [hand] = poker.read_histories(STARS.replace("\n", line_end).encode(encoding)).hands
    assert hand.players == ("Zoë", "Al: folds", "Al", "[Ah Kh] (1)", "small", "big")
    assert hand.positions == ("EP", "HJ", "CO", "BTN", "SB", "BB")
    assert (hand.pfr, hand.vpip - hand.pfr) == ({"Al: folds", "[Ah Kh] (1)"}, {"Zoë"})
    assert written(hand) == {
        "big": ["2d", "7c"],
        "[Ah Kh] (1)": ["Qd", "Qs"],
        "Al: folds": ["8s", "Ts"],
    }
    assert (hand.hero, hand.anonymous) == ("big", False)


def test_statistics_count_only_chances_and_show_only_what_was_taken():
    histories = poker.read_histories(STARS)

    def counted(player, stat, **filters):
        sample = histories.sample(player, stat, **filters)
        return sample.chances, sample.taken, sample.shown

    assert counted("[Ah Kh] (1)", "three_bet") == (1, 1, {"QQ": 1})
    assert counted("[Ah Kh] (1)", "call") == counted("Al", "three_bet") == (1, 0, {})
    assert counted("small", "three_bet") == counted("Zoë", "call") == (0, 0, {})
    assert counted("big", "vpip") == (1, 0, {})
    assert counted("Al: folds", "pfr", position="HJ", table_size=(5, 6)) == (1, 1, {"T8s": 1})
    assert counted("Al: folds", "pfr", position="CO")[0] == 0
    assert counted("Al: folds", "pfr", table_size=(7, 10))[0] == 0


@pytest.mark.parametrize(
    ("stack", "raisers"), [("1.000", {"three"}), ("1.000,01", {"three", "one"})]
)
def test_an_all_in_is_a_raise_only_if_it_is_over_the_bet(stack, raisers):
    [hand] = poker.read_histories(PARTY.format(stack=stack)).hands
    assert (hand.vpip, hand.pfr) == ({"three", "one"}, raisers)


def test_xml_is_read_in_the_order_of_its_numbers_and_expands_no_entity():
    [hand] = poker.read_histories(IPOKER.format(doctype="", name="a & c")).hands
    assert (hand.pfr, hand.vpip, written(hand)) == ({"a & c"}, {"a & c", "b"}, {"b": ["As", "Th"]})
    declared = IPOKER.format(doctype='<!DOCTYPE s [<!ENTITY e "expanded">]>', name="&e;")
    assert poker.read_histories(declared).hands[0].pfr == {"&e;"}


def test_phh_with_comments_escapes_and_several_hands():
    histories = poker.read_histories(PHH)
    [hand] = histories.hands
    assert (hand.players, hand.vpip) == (("Small", 'Big "B"'), {"Small"})
    assert written(hand) == {"Small": ["Ac", "As"], 'Big "B"': ["9d", "9h"]}
    assert histories.reasons == {"not Texas Hold'em": 1}


def test_copies_count_once_and_one_bad_hand_loses_nothing_else():
    omaha = STARS.replace("#7", "#8").replace("Hold'em No", "Omaha Pot")
    twice_dealt = STARS.replace("#7", "#9").replace("[Ts 8s]", "[Qs 8s]")
    mixed = (
        STARS.partition("*** SUMMARY")[0]
        + omaha
        + twice_dealt
        + PARTY.format(stack=5).strip()
        + STARS
    )
    histories = poker.read_histories(
        {"a.zip": zipped({"x/1.txt": mixed, "x/": "", "notes.txt": "Hello"}), "b.txt": STARS}
    )
    assert [(hand.id, len(hand.cards)) for hand in histories.hands] == [("7", 3), ("9", 0)]
    assert histories.duplicates == 2
    assert [(left.file, left.id, left.reason) for left in histories.skipped] == [
        ("x/1.txt", "8", "not Texas Hold'em"),
        ("x/1.txt", "9", "a card is dealt twice"),
        ("notes.txt", None, "a file in no known format"),
    ]


def test_a_foreign_or_cut_off_hand_is_reported_and_lends_no_cards():
    foreign = "Other Site Game #123456: Hold'em\nSeat 3: Al ($5)\nSeat 3: Al showed [Jc Jd]\n"
    cut_off = STARS.replace("#7", "#8").partition("Al: folds\n")[0]
    histories = poker.read_histories("\n\n".join([foreign, STARS, foreign, cut_off]))
    assert "Al" not in histories.hands[0].cards
    assert histories.reasons == {"a hand in no known format": 2, "cut off before the flop": 1}


@pytest.mark.parametrize(
    ("header", "read"),
    [
        ("PokerStars Hand #7: Zoom Tournament #5, $6+$1 USD Hold'em No Limit", True),
        ("PokerStars Home Game Hand #7: {Omaha - club}  Hold'em No Limit", True),
        ("PokerStars Hand #7:  6+ Hold'em No Limit", False),
        ("PokerStars Hand #7: Tournament #5, Hold'em Cup, $1+$0 USD Omaha Pot Limit", False),
    ],
)
def test_the_game_is_the_last_one_named(header, read):
    text = header + STARS.partition("No Limit")[2]
    assert bool(poker.read_histories(text).hands) == read


def test_a_brand_of_several_words():
    text = PARTY.format(stack=5).replace("* Hand", "* 888.de Snap Poker Hand")
    assert poker.read_histories(text).hands[0].site == "888poker"


@pytest.mark.parametrize("missing", ["small: posts small blind $1\n", "big: posts big blind $2\n"])
def test_the_button_gives_positions_when_a_blind_is_not_printed(missing):
    [hand] = poker.read_histories(STARS.replace(missing, "")).hands
    assert hand.players[-3:] == ("[Ah Kh] (1)", "small", "big")
    assert hand.positions[-3:] == ("BTN", "SB", "BB")


def test_phh_keys_may_come_before_the_variant():
    hand = "players = {}\nvariant = 'NT'\nblinds_or_straddles = [1, 2]\nactions = ['p2 cbr 6']\n"
    first, second = hand.format(["A", "B"]), hand.format(["C", "D"])
    for text in (f"[1]\n{first}[2]\n{second}", {"1": first, "2": second}):
        assert [hand.pfr for hand in poker.read_histories(text).hands] == [{"B"}, {"D"}]


def test_a_later_reading_adds_to_an_earlier_one():
    both = poker.read_histories(STARS + PHH, earlier=poker.read_histories(STARS))
    assert (len(both.hands), both.duplicates) == (2, 1)


def test_anonymised_sites_are_named():
    text = STARS.replace("PokerStars Hand #", "Poker Hand #RC")
    assert poker.read_histories(text).anonymous_sites == ("GGPoker",)


def test_steps_that_are_sent_ahead_give_what_one_pass_gives(monkeypatch):
    """iPoker names its hero once a session, so a second session in one file cannot be foreseen."""
    example = ROOT / "tests/engine/poker/reviewing/examples/ipoker-five-card-omaha.xml"
    head, tag, game = example.read_text("utf-8").removesuffix("</session>\n").partition("<game ")
    games = [tag + game.replace('gamecode="', f'gamecode="{number}') for number in range(90)]
    files = {
        "one session": head + "".join(games[:30]),
        "two sessions": "".join([head, *games[30:60], head.replace("Ann", "Bob"), *games[60:]]),
        "text": "".join(example_hands.generated_hands(60)),
    }
    whole, again = poker.review(files), []
    monkeypatch.setattr("engine.text._BLOCK", 10_000)
    monkeypatch.setattr(finding, "_TEXT_A_STEP", 10_000)
    monkeypatch.setattr(finding, "step", lambda work, *rest: again.append(work) or work())
    with ThreadPoolExecutor(2) as worker:
        assert poker.review(files, worker=worker) == whole
    assert len(whole.histories.hands) == 150
    assert {work.args[1][0].file for work in again} == {"two sessions"}


def test_hands_across_blocks_are_whole_and_progress_ends_at_one():
    shares = []
    text = "".join(example_hands.generated_hands(2000)).replace("\n", "\r\n")
    histories = poker.read_histories(text.encode("utf-16"), progress=shares.append)
    assert histories.players == dict.fromkeys(example_hands.PLAYERS, 2000)
    assert (histories.skipped, shares[-1], shares) == ((), 1, sorted(shares))
    assert len(shares) > 2
    assert sum(len(hand.pfr) for hand in histories.hands) == text.count(": raises")
    complete = [name for name in example_hands.PLAYERS if histories.sample(name).complete]
    assert complete == [example_hands.HERO]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "unknown format"),
        ({"notes.txt": b"Full Tilt"}, '"notes.txt" is in an unknown format'),
        (zipped({"a": STARS})[:-30], "damaged"),
        (zipped({"a": STARS}, zipfile.ZIP_BZIP2), "unusual zip"),
        (zipped({"a": " " * 60_000}), "once unzipped"),
        (zipped(dict.fromkeys("abcd", "")), "4 files, and the limit is 3"),
        (STARS * 6, "more than 5 hands"),
        (7, "bytes or text"),
    ],
    ids=range(8),
)
def test_refusals(data, words, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 50_000)
    monkeypatch.setattr(files, "MAX_FILES", 3)
    monkeypatch.setattr(reading, "MAX_HANDS", 5)
    with pytest.raises(InputError, match=words):
        poker.read_histories(data)


SAMPLES = [STARS, PARTY.format(stack=5), IPOKER.format(doctype="", name="a"), PHH]


@given(
    st.sampled_from([*(text.encode() for text in SAMPLES), zipped({"a": STARS})]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 40), st.binary(max_size=6)), max_size=4),
)
def test_damage_anywhere_gives_hands_or_a_refusal(data, edits):
    for place, removed, added in edits:
        at = int(place * len(data))
        data = data[:at] + added + data[at + removed :]
    try:
        histories = poker.read_histories(data)
    except InputError:
        return
    assert all(histories.sample(name, "vpip").chances <= n for name, n in histories.players.items())
