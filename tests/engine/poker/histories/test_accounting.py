"""Whatever a reader is given is either understood or reported."""

import random
import re

import pytest

from engine import InputError, poker
from engine.poker.histories.sites import pokerstars
from engine.poker.histories.skipping import NOT_UNDERSTOOD
from engine.poker.histories.splitting import Splitter
from tests.support import corpus
from tests.support.samples import STARS

from .test_formats import EXAMPLES

VERB = re.compile(
    r"(?<=[ '\"])(?:folds?|calls?|checks?|raises?|bets|posts?|small|big|ante|straddle|all-?in|caps"
    r"|shows|showed|mucks|mucked|balance|dealt|f|cc|cbr|sm|dh|db)(?=[ '\"\n])|(?<=\n)Dealt"
    r"|(?<= type=\")\d+",
    re.IGNORECASE,
)
ENGLISH, _, PORTUGUESE = EXAMPLES["foreign-hand-vanishes"].partition("\n\n\n")


def facts(hand):
    return hand.site, hand.players, hand.positions, hand.vpip, hand.pfr, hand.cards, hand.hero


def outcome(text):
    try:
        histories = poker.read_histories(text)
    except InputError:
        return [], 1
    return [facts(hand) for hand in histories.hands], len(histories.skipped)


def single_hands(folder):
    """The text of each hand that is read when it stands alone."""
    for path in sorted(folder.iterdir()):
        text = "\n" + path.read_text("utf-8-sig", "replace")
        splitter = Splitter()
        for piece in [*splitter.pieces_in(text), *splitter.last_pieces()][:5]:
            alone = piece.preamble + piece.text
            hands, skipped = outcome(alone)
            if len(hands) == 1 and not skipped:
                yield alone


def mutations(text, rng):
    """The text with one verb misspelt, replaced, or put after a word that denies it."""
    verbs = list(VERB.finditer(text))
    for verb in rng.sample(verbs, min(len(verbs), 12)):
        changed = rng.choice([verb[0] + "q", "q" + verb[0], "shoves", "never " + verb[0]])
        yield text[: verb.start()] + changed + text[verb.end() :], verb


def assert_same_or_skipped(texts):
    rng, refused = random.Random(17), 0
    for text in texts:
        before = outcome(text)
        for changed, verb in mutations(text, rng):
            after = outcome(changed)
            assert after in (before, ([], 1)), changed[verb.start() - 30 : verb.end() + 30]
            refused += after != before
    assert refused


@pytest.mark.parametrize(
    "folder",
    [
        *(f"histories/{site}" for site in ("pokerstars", "ggpoker", "888", "partypoker")),
        *(f"histories/{site}" for site in ("winamax", "wpn", "ipoker", "phh")),
        *(f"more_histories/{site}" for site in ("ignition", "pokernow")),
    ],
)
def test_changing_a_verb_in_a_real_hand_changes_nothing_or_skips_it(folder):
    collection, site = folder.split("/")
    hands = list(single_hands(corpus(collection) / site))
    assert_same_or_skipped(random.Random(1).sample(hands, min(len(hands), 25)))


def test_changing_a_verb_in_an_example_changes_nothing_or_skips_it():
    assert_same_or_skipped(text for name, text in sorted(EXAMPLES.items()) if "foreign" not in name)


@pytest.mark.parametrize("line", ["Ann: raises $4 to $6", "Bob: posts small", "Ann: bets $8"])
def test_an_unknown_action_on_any_street_gives_the_reason(line):
    text = ENGLISH.replace(line, line.replace(": ", ": nearly "))
    assert poker.read_histories(text).reasons == {NOT_UNDERSTOOD: 1}


@pytest.mark.parametrize("name", ["Seat", "Dealt", "Total", "Board", "S"])
def test_a_name_that_starts_the_tables_own_lines(name):
    text = ENGLISH.replace("Bob", name) + "\nTotal pot $13\nBoard [2c 7d Js]\nSeat 1: Ann won\n"
    [hand] = poker.read_histories(text).hands
    assert (hand.players, hand.hero) == (("Ann", name, "Cat"), "Cat")


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n\n\n"])
@pytest.mark.parametrize("seat", ["Lugar", "Platz", "Место"])
def test_a_hand_in_another_language_is_reported(gap, seat):
    histories = poker.read_histories(gap.join([ENGLISH, PORTUGUESE.replace("Lugar", seat)]))
    assert (len(histories.hands), histories.reasons) == (1, {"a hand in no known format": 1})


def test_a_long_run_of_unknown_hands_is_counted_in_full():
    histories = poker.read_histories("\n\n".join([ENGLISH, *[PORTUGUESE] * 3000]))
    assert histories.reasons == {"a hand in no known format": 3000}


def test_a_second_upload_of_the_same_files_skips_nothing_more():
    omaha = STARS.replace("Hold'em No", "Omaha Pot")
    files = {"a.txt": "\n\n".join([ENGLISH, PORTUGUESE, omaha]), "notes.txt": "Hello"}
    once = poker.read_histories(files)
    assert len(once.skipped) == 3
    assert poker.read_histories(files, earlier=once).skipped == once.skipped
    assert poker.read_histories(files | {"copy.txt": files["a.txt"]}).skipped == once.skipped


def test_remembered_phrases_are_few_and_hold_no_cards_or_chat():
    hands = (STARS.replace("Zoë: calls", f"Zoë: calls {n}\nZoë: calls") for n in range(2500))
    phrases = pokerstars.DIALECT._phrases
    phrases.clear()
    poker.read_histories("\n\n".join(hands))
    assert "calls 2499" in phrases
    assert len(phrases) <= 2000
    assert all(re.fullmatch(r"(?:fold|check|call|bet|raise|post)s[^\[\"]*", one) for one in phrases)
