"""Each site's own way of writing a hand. The examples were written for this project."""

import json
import re
from pathlib import Path

import pytest

from engine import InputError, poker
from engine.poker.histories.hand import UNSEATED_HERO
from engine.poker.histories.skipping import NOT_UNDERSTOOD
from tests.support import corpus
from tests.support.samples import STARS

EXAMPLES = {path.stem: path.read_text("utf-8") for path in Path(__file__).parent.glob("examples/*")}
TAGGED = "Cat[Unibet_00000000000000aa]"


def only_hand(text):
    histories = poker.read_histories(text)
    assert histories.skipped == ()
    [hand] = histories.hands
    return hand


def written(hand):
    return {name: "".join(map(str, cards)) for name, cards in hand.cards.items()}


@pytest.mark.parametrize("recase", [str, str.upper])
@pytest.mark.parametrize(
    ("example", "site", "hero", "vpip", "pfr"),
    [
        ("raises-to", "PokerStars", "Cat", "AC", "AC"),
        ("stars-mixed-game", "PokerStars", "Cat", "AC", "A"),
        ("unibet-cash-as-wpn", "Unibet", TAGGED, "AC", "A"),
        ("unibet-tournament", "Unibet", TAGGED, "A", "A"),
        ("coinpoker", "CoinPoker", "Cat", "AC", "A"),
        ("clubgg", "ClubGG", "Cat", "AC", "A"),
        ("stars-wording-other-brand", "PokerBros", "Cat", "AC", "A"),
        ("run-it-once-as-gg", "Run It Once", "Cat", "AC", "A"),
        ("888-ontario", "888poker", "Cat", "AC", "A"),
        ("tracker-stats-on-seats", "WPN", "Cat", "AC", "A"),
    ],
)
def test_one_hand_in_many_wordings(example, site, hero, vpip, pfr, recase):
    hand = only_hand(recase(EXAMPLES[example]))
    assert (hand.site, hand.players) == (site, tuple(map(recase, ("Ann", "Bob", hero))))
    assert (hand.hero, written(hand)) == (recase(hero), {recase(hero): "AhQd"})
    assert ({name[0] for name in hand.vpip}, {name[0] for name in hand.pfr}) == ({*vpip}, {*pfr})
    assert hand.positions == ("BTN", "SB", "BB")


def test_formats_can_be_mixed_in_one_file():
    apart = [h for text in EXAMPLES.values() for h in poker.read_histories(text).hands]
    assert list(poker.read_histories("\n\n".join(EXAMPLES.values())).hands) == apart


def test_a_curly_apostrophe():
    assert only_hand(STARS.replace("'", "\u2019")) == only_hand(STARS)


def test_the_other_rounds_of_a_mixed_game_are_skipped():
    text = EXAMPLES["stars-mixed-game"].replace("(Hold'em No", "(Omaha Pot")
    assert poker.read_histories(text).reasons == {"not Texas Hold'em": 1}


def test_a_cashed_out_player_keeps_their_cards():
    hand = only_hand(EXAMPLES["party-cashout-cards"])
    assert written(hand) == {"Hero": "9c9h", "Player2": "AcAd"}
    assert (hand.vpip, hand.pfr) == ({"Hero", "Player2"}, {"Player2"})


def test_an_unlisted_brand_has_its_own_name_and_may_repeat_a_number():
    text = EXAMPLES["coinpoker"].replace("CoinPoker", "Kitchen Table")
    histories = poker.read_histories(text + text.replace("Bob", "Dee") + text)
    assert [hand.site for hand in histories.hands] == ["Kitchen Table"] * 2


def test_a_header_alone_does_not_choose_a_format():
    with pytest.raises(InputError, match="unknown format"):
        poker.read_histories(EXAMPLES["unibet-cash-as-wpn"].replace("Unibet Hand", "Other Hand"))


def test_unibet_prints_an_opponents_cards_as_dealt():
    hand = only_hand(EXAMPLES["unibet-cash-as-wpn"].replace("Dealt in Bob", "Dealt to Bob [2s 2h]"))
    assert (hand.hero, written(hand)) == (TAGGED, {TAGGED: "AhQd", "Bob": "2s2h"})


def test_ignition_names_the_hero_and_gives_every_hand():
    hand = only_hand(EXAMPLES["ignition"])
    assert written(hand) == {"Dealer": "KsKc", "Small Blind": "9c2h", "Hero": "7h3d"}
    assert (hand.hero, hand.vpip, hand.pfr) == ("Hero", {"Dealer"}, {"Dealer"})
    assert (hand.positions, hand.anonymous) == (("BTN", "SB", "BB"), True)


def test_ignition_hands_that_do_not_mark_the_flop():
    later = "Calls $4\nBig Blind  [ME] : Bets $8\nDealer : Folds"
    hand = only_hand(EXAMPLES["ignition"].replace("[ME] : Folds", f"[ME] : {later}"))
    assert (hand.vpip, hand.pfr) == ({"Dealer", "Hero"}, {"Dealer"})


def test_real_ignition_files_agree_with_a_plain_count_of_their_lines():
    checked = 0
    for path in (corpus("more_histories") / "ignition").glob("*LHE*"):
        text = path.read_text("utf-8-sig")
        for hand in poker.read_histories(text).hands:
            preflop = text.partition(f"#{hand.id}")[2].split("***")[2]
            if "*** FLOP" not in text:  # Early files do not mark their streets.
                continue
            raisers = set(re.findall(r"(.*) : (?:Raises|All-in\(raise)", preflop))
            assert len(hand.cards) == preflop.count("Card dealt")
            assert len(hand.pfr) == len(raisers) or " : All-in " in preflop, (path, hand.id)
            assert dict(zip(hand.players, hand.positions, strict=True)).get("Dealer") in (
                None,
                "BTN" if len(hand.players) > 2 else "SB",
            )
            checked += 1
    assert checked > 470


@pytest.mark.parametrize("oldest_first", [False, True])
@pytest.mark.parametrize("delimiter", [",", ";"])
def test_pokernow_does_not_guess_whose_cards_are_yours(oldest_first, delimiter):
    heading, *rows = re.sub(r",(?=at|order|\d)", delimiter, EXAMPLES["pokernow-csv"]).splitlines()
    hand = only_hand("\n".join([heading, *(rows[::-1] if oldest_first else rows)]))
    assert (hand.hero, written(hand)) == (None, {UNSEATED_HERO: "AhTd"})
    assert (hand.players[0], hand.positions) == ("Ann @ aaaaaaaaaa", ("BTN", "SB", "BB"))
    assert hand.vpip == hand.pfr == {"Ann @ aaaaaaaaaa"}


def test_pokernow_knows_the_hero_once_they_have_shown_their_cards():
    folder = corpus("more_histories") / "pokernow"
    histories = poker.read_histories({p.name: p.read_bytes() for p in folder.glob("mit_*")})
    assert (len(histories.hands), histories.skipped) == (8, ())
    [hero] = histories.heroes
    assert histories.sample(hero, "vpip").known == {"T8o": 1, "Q4s": 1, "K9o": 1, "92o": 1}
    assert histories.sample(hero, "pfr").shown == {"K9o": 1, "92o": 1}


def test_open_hand_history():
    text = EXAMPLES["open-hand-history"]
    hand = only_hand(text)
    assert (hand.id, hand.players, hand.hero) == ("1", ("Ann", "Bob", "Cat"), "Cat")
    assert (hand.vpip, hand.pfr, written(hand)) == ({"Ann"}, {"Ann"}, {"Cat": "AhQd"})
    [skipped] = poker.read_histories(text.replace('"Raise"', '"Shove"')).skipped
    assert (skipped.id, skipped.reason) == ("1", NOT_UNDERSTOOD)


def test_open_hand_history_numbers_may_all_have_a_decimal_point():
    text = EXAMPLES["open-hand-history"]
    pointed = json.dumps(json.loads(text, parse_int=float))
    assert [hand.players for hand in poker.read_histories(pointed).hands] == [
        poker.read_histories(text).hands[0].players
    ]


def test_open_hand_histories_in_one_very_long_line():
    hand = json.loads(EXAMPLES["open-hand-history"])["ohh"]
    text = json.dumps([{"ohh": hand | {"game_number": number}} for number in range(1500)])
    assert len(poker.read_histories(text).hands) == 1500


def phh(blinds="[1, 2, 0]", actions="'p3 f', 'p1 f'", players="['A', 'B', 'C']"):
    keys = {"variant": "'NT'", "blinds_or_straddles": blinds, "players": players}
    return "".join(f"{key} = {value}\n" for key, value in keys.items()) + f"actions = [{actions}]\n"


def test_phh_hands_that_go_the_same_way_are_not_copies():
    hands = [phh()] * 8 + [phh(actions="'p3 cbr 6', 'p1 f', 'p2 f'")] * 2
    one_file = "".join(f"[{number}]\n{hand}" for number, hand in enumerate(hands))
    for data in (one_file, {f"{number}.phh": hand for number, hand in enumerate(hands)}):
        histories = poker.read_histories(data, earlier=poker.read_histories(data))
        assert (len(histories.hands), histories.duplicates) == (10, 10)
        assert histories.sample("C").share == 0.2


@pytest.mark.parametrize("blinds", ["[500, 1_000, 0]", "[0.625, 1.250, 0]", "[+5e2, 1e3, 0]"])
def test_phh_numbers_are_tomls(blinds):
    assert only_hand(phh(blinds, "'p3 cc', 'p1 cc', 'p2 cc'")).vpip == {"C", "A"}


@pytest.mark.parametrize(
    "text",
    [
        "[1] # the first\nplayers = ['A', 'B', 'C']\n" + re.sub("players.*\n", "", phh()),
        re.sub(r"(\w+) = ", r'"\1"\t=\t', phh()),
        re.sub(r"(\w+) = ", r"\t'\1' = ", phh()),
        phh(players="['''A''', \"\"\"B\"\"\", 'C']"),
        "# variant = 'PO'\n" + phh(),
    ],
)
def test_phh_in_any_spelling_that_toml_allows(text):
    assert only_hand(text) == only_hand(phh())


def test_phh_players_without_names():
    assert only_hand(phh(players="['', 'B', '']")).players == ("p3", "p1", "B")


def test_phh_button_blind():
    hand = only_hand(phh("[0, 0, 2]", "'p1 f', 'p2 cc', 'p3 cc'"))
    assert dict(zip(hand.players, hand.positions, strict=True))["C"] == "BTN"
    assert hand.vpip == {"B"}


@pytest.mark.parametrize(
    "aside", ["bought time bank card ($1)", "received ($1) from time bank card"]
)
def test_a_summary_may_mention_a_time_bank_card_before_the_cards(aside):
    assert only_hand(STARS.replace("folds mucked", f"folds {aside}, showed")) == only_hand(STARS)
