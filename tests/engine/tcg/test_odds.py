import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError, tcg

KNOWN = tcg.read_deck(
    "4 Dreepy\n4 Munkidori\n2 Budew\n1 Fezandipiti ex\n4 Drakloak\n4 Iono\n3 Judge\n4 Ultra Ball\n"
    "3 Nest Ball\n1 Unfair Stamp\n4 Boss's Orders\n4 Switch\n4 Super Rod\n18 Psychic Energy"
)
NAMES = ["Dreepy", "Budew", "Drakloak", "Iono", "Arven", "Nest Ball", "Fire Energy"]
QUERIES = {
    "Dreepy and (Iono or Arven)": lambda n: n["Dreepy"] and (n["Iono"] or n["Arven"]),
    "2 Drakloak or not Energy": lambda n: n["Drakloak"] >= 2 or not n["Basic Fire Energy"],
    "exactly 1 Supporter and at most 1 (Dreepy or Budew)": lambda n: (
        n["Iono"] + n["Arven"] == 1 and n["Dreepy"] + n["Budew"] <= 1
    ),
    "not (draw Supporter and 2 Trainers) and no Cinderace": lambda n: (
        not (n["Iono"] and n["Iono"] + n["Arven"] + n["Nest Ball"] >= 2) and not n["Cinderace"]
    ),
}


def test_known_fractions():
    assert tcg.opening(KNOWN).mulligan == Fraction(325381, 1462905)
    assert tcg.chance(KNOWN, "Dreepy and Iono").probability == Fraction(7019585, 37538292)
    assert tcg.chance(KNOWN, "2 Drakloak", draws=3).probability == Fraction(770622891, 6661909306)
    assert tcg.prized(KNOWN, "Unfair Stamp").at_least(1) == Fraction(12160017, 120577544)
    assert tcg.prized(KNOWN, "Iono").at_least(1) == Fraction(37737785051, 106590548896)


def test_known_opening_figures():
    deck = tcg.read_deck("12 Dreepy\n4 Drakloak\n10 Iono\n8 Nest Ball\n16 Switch\n10 Fire Energy")
    kept, every = tcg.opening(deck), tcg.opening(deck, given_kept=False)
    curve = kept.mulligan_curve
    figures = [
        *(kept.mulligan, kept.two_basics, kept.supporter, kept.draw_supporter),
        *(every.draw_supporter, kept.dead_hand, kept.four_of, curve[6], curve[20]),
    ]
    shown = [round(100 * float(figure), 1) for figure in figures]
    assert shown == [19.1, 42.8, 79.0, 72.1, 58.3, 8.0, 39.9, 45.9, 4.8]
    assert round(float(kept.extra_cards), 2) == 0.24
    assert (list(curve), kept.method.outcomes) == (list(range(6, 21)), 386_206_920)
    assert max(tcg.opening(deck.edited("Dreepy", count=25)).mulligan_curve) == 25


def small_deck(seed):
    rng = random.Random(seed)
    lines = [*NAMES, "Cinderace MEG 28", "Cinderace SSH 34", *rng.choices(NAMES[2:], k=4)]
    deck = tcg.read_deck("\n".join(f"1 {line}" for line in [*lines, rng.choice(lines)]))
    return deck.with_extra_starters(seed % 2 == 0)


def starts(deck):
    """Whether a card can start, by the rulebook."""
    return lambda card: card.kind == "basic" or (deck.extra_starters and "may" in card.setup)


def shuffles(deck, more, kept):
    """Every opening hand with every `more` further cards, as lists of cards."""
    cards = [card for card in deck.cards for _ in range(card.count)]
    for places in combinations(range(len(cards)), 7):
        hand = [cards[place] for place in places]
        if not kept or any(map(starts(deck), hand)):
            rest = [card for place, card in enumerate(cards) if place not in places]
            for later in combinations(rest, more):
                yield hand, list(later)


def share(outcomes):
    outcomes = [bool(outcome) for outcome in outcomes]
    return Fraction(sum(outcomes), len(outcomes))


def names(cards):
    return Counter(card.name for card in cards)


@pytest.mark.parametrize("kept", [True, False])
@pytest.mark.parametrize("seed", range(2))
class TestAgainstBruteForce:
    def test_opening(self, seed, kept):
        deck = small_deck(seed)
        opening = tcg.opening(deck, given_kept=kept)
        every = [hand for hand, _ in shuffles(deck, 0, False)]
        counted = [
            (any(map(starts(deck), hand)), names(hand)) for hand, _ in shuffles(deck, 0, kept)
        ]
        assert opening.mulligan == share(not any(map(starts(deck), hand)) for hand in every)
        assert opening.two_basics == share(sum(c.kind == "basic" for c in h) >= 2 for h in every)
        assert opening.draw_supporter == share(ok and n["Iono"] for ok, n in counted)
        assert opening.dead_hand == share(
            ok and not n["Iono"] + n["Nest Ball"] for ok, n in counted
        )
        eights = (hand + later for hand, later in shuffles(deck, 1, False))
        assert opening.supporter == share(
            any(c.kind == "supporter" for c in seen) for seen in eights
        )

    def test_combinations_and_cards(self, seed, kept):
        deck = small_deck(seed)
        for draws in range(3):
            seen = [names(hand + later) for hand, later in shuffles(deck, draws, kept)]
            for query, holds in QUERIES.items():
                result = tcg.chance(deck, query, draws=2, given_kept=kept)
                assert result.by_draws[draws] == share(map(holds, seen))
            for card in tcg.card_odds(deck, draws=2, given_kept=kept):
                assert card.by_draws[draws] == share(cards[card.name] for cards in seen)

    def test_prizes_and_starters(self, seed, kept):
        deck = small_deck(seed)
        deals = [
            (set(names(filter(starts(deck), h))), names(p)) for h, p in shuffles(deck, 6, kept)
        ]
        for card in tcg.card_odds(deck, given_kept=kept):
            assert (card.only_starter or 0) == share(
                starters == {card.name} for starters, _ in deals
            )
            for copies in range(card.count + 2):
                prized = tcg.prized(deck, card.name, given_kept=kept).at_least(copies)
                assert prized == share(prizes[card.name] >= copies for _, prizes in deals)

    def test_rarity(self, seed, kept):
        deck = small_deck(seed)

        def hands(only_kept):
            return [tuple(sorted(card.name for card in h)) for h, _ in shuffles(deck, 0, only_kept)]

        ways = Counter(hands(False))
        counted = [ways[hand] for hand in hands(kept)]
        hand = tuple(sorted(card.name for card in tcg.deal(deck, seed).hand))
        result = tcg.rarity(deck, hand, given_kept=kept)
        assert result.ways == ways[hand]
        assert result.distribution == {
            w: Fraction(n, len(counted)) for w, n in Counter(counted).items()
        }
        assert result.as_unlikely == share(other <= ways[hand] for other in counted)
        assert result.as_likely == share(other >= ways[hand] for other in counted)


def test_a_seed_deals_the_hand_that_shared_links_show():
    deck = tcg.read_deck("12 Dreepy\n4 Drakloak\n10 Iono\n8 Nest Ball\n16 Switch\n10 Fire Energy")
    dealt = tcg.deal(deck, 11)
    hand, prizes = (", ".join(card.name for card in pile) for pile in (dealt.hand, dealt.prizes))
    assert hand == "Dreepy, Switch, Dreepy, Switch, Nest Ball, Dreepy, Basic Fire Energy"
    assert (prizes, dealt.mulligans) == ("Iono, Dreepy, Drakloak, Switch, Dreepy, Switch", 1)


def test_both_ends_are_rare():
    playset = ["Iono"] * 4 + ["Budew"] * 2 + ["Fezandipiti ex"]
    spread = ["Psychic Energy"] * 3 + ["Dreepy", "Iono", "Switch", "Super Rod"]
    assert tcg.rarity(KNOWN, playset).rare
    assert tcg.rarity(KNOWN, spread).rare
    assert 20 < sum(tcg.rarity(KNOWN, tcg.deal(KNOWN, n).hand).rare for n in range(400)) < 60


def test_deals_are_kept_hands_after_the_expected_mulligans():
    deals = [tcg.deal(KNOWN, seed) for seed in range(3000)]
    assert all(any(card.kind == "basic" for card in deal.hand) for deal in deals)
    assert all(names(deal.hand + deal.prizes) <= Counter(KNOWN.counts) for deal in deals)
    mean = sum(deal.mulligans for deal in deals) / len(deals)
    assert mean == pytest.approx(float(tcg.opening(KNOWN).extra_cards), abs=0.045)
    assert tcg.deal(KNOWN, 5) == deals[5]


def test_other_games_use_their_own_hands_and_groups():
    magic = tcg.read_deck("4 Shock\n20 Mountain\n4 Kroxa, Titan of Death's Hunger\n32 Island")
    lands = magic.with_group("Lands", ["Mountain", "island"])
    assert (
        tcg.chance(lands, "2 Lands").probability
        == tcg.chance(magic, "2 (Mountain or Island)").probability
    )
    assert (
        tcg.chance(magic, "Kroxa, Titan of Death's Hunger").probability
        == tcg.opening(KNOWN).four_of
    )
    assert [magic.draws_by(2, going_first=first) for first in (True, False)] == [1, 2]
    yugioh = tcg.read_deck("#main\n" + "1111111\n" * 3 + "2222222\n" * 37)
    assert tcg.chance(yugioh, "1111111").probability == 1 - Fraction(35 * 34 * 33, 40 * 39 * 38)


@pytest.mark.parametrize(
    ("query", "understood"),
    {
        "dreepy AND iono or judge": "(Dreepy and Iono) or Judge",
        "Dreepy + Iono, and Judge": "Dreepy and Iono and Judge",
        "2+ drakloaks & !boss": "(at least 2 Drakloak) and (not Boss's Orders)",
        "two of (Iono | Judge)": "at least 2 of (Iono or Judge)",
        "Fez and a draw supporter": "Fezandipiti ex and draw Supporter",
        "Mallow and Lana and Mallow & Lana": "Mallow & Lana and Mallow & Lana",
        "2x Basic {P} Energy or 0 basics": "(at least 2 Basic Psychic Energy) or (no Basic)",
        "Dreepy &!Budew && -Iono": "Dreepy and (not Budew) and (not Iono)",
        "~Dreepy || ¬Budew": "(not Dreepy) or (not Budew)",
        "Dreepy x2 without Budew": "(at least 2 Dreepy) and (not Budew)",
        "2 or more Dreepy but 1 or fewer Iono": "(at least 2 Dreepy) and (at most 1 Iono)",
        "Dreepy, Budew, or Munkidori": "Dreepy or Budew or Munkidori",
        "no (Dreepy or Iono)": "no (Dreepy or Iono)",
        "ACE SPEC or Stadium": "ACE SPEC or Stadium",
    }.items(),
)
def test_queries_are_echoed_as_understood(query, understood):
    deck = tcg.read_deck(
        "\n".join(f"{n} {name}" for name, n in KNOWN.counts.items()) + "\n1 Mallow & Lana"
    )
    result = tcg.chance(deck, query)
    assert result.query == understood
    assert tcg.chance(deck, understood) == result


@pytest.mark.parametrize(
    ("query", "message"),
    {
        "": "empty",
        "Dreepy and": "missing",
        "Dreepy Iono": "Dreepy Iono",
        "Ionno": "Did you mean Iono",
        "Arven": "Arven",
        "Ball": "Ultra Ball or Nest Ball",
        "(Iono or Judge": "not closed",
        "2 -Iono": "missing",
        "Iono)": "not joined",
        "exactly 3-2 Iono": "3-2",
        "not " * 30 + "Iono": "nested",
        "Iono or " * 200: "1,000",
    }.items(),
    ids=range(12),
)
def test_bad_queries(query, message):
    with pytest.raises(InputError, match=message):
        tcg.chance(KNOWN, query)


@pytest.mark.parametrize(
    ("text", "call", "message"),
    [
        ("60 Fire Energy", tcg.opening, "no Basic"),
        ("60 Fire Energy", tcg.deal, "no Basic"),
        ("4 Dreepy", tcg.opening, "only 4"),
        ("9 Dreepy", lambda deck: tcg.prized(deck, "Dreepy"), "13 cards"),
        ("9 Dreepy", lambda deck: tcg.chance(deck, "Dreepy", draws=3), "0 to 2"),
        ("20 Dreepy", lambda deck: tcg.prized(deck, "Iono"), "not in this deck"),
        ("20 Dreepy", lambda deck: deck.count("pokemon"), "Kind must be"),
        ("20 Dreepy", lambda deck: deck.edited("Dreepy", count=-1), "whole number"),
        ("60 Island", tcg.opening, "Pokémon only"),
    ],
)
def test_what_cannot_be_counted_is_explained(text, call, message):
    with pytest.raises(InputError, match=message):
        call(tcg.read_deck(text))


def test_a_deck_with_too_many_different_counts_has_no_rarity():
    counts = (*range(2, 12), 13, 14, 17, 19, 22, 23, 26, 29, 31, 37)
    lines = (f"{n} {letter * 5}" for n, letter in zip(counts, "efghijklmnopqrstuvwx", strict=True))
    deck = tcg.read_deck("\n".join(lines), game="magic")
    with pytest.raises(InputError, match="too many different counts"):
        tcg.rarity(deck, ["xxxxx"] * 7, given_kept=False)


def test_a_query_too_tangled_to_count_is_refused():
    deck = tcg.read_deck("\n".join(f"2 c{n}x" for n in range(60)), game="magic")
    query = " or ".join(f"c{n}x+c{(n * 7 + 3) % 60}x+c{(n * 11 + 5) % 60}x" for n in range(50))
    with pytest.raises(InputError, match="too tangled"):
        tcg.chance(deck, query, draws=20)


WORDS = [*"()+,&|!2", "and", "or", "not", "no", "exactly", "at least", "Iono", "Basic", "draw", "x"]


@settings(max_examples=700)
@given(st.text(max_size=20) | st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_any_query_and_its_opposite_add_up_to_one(query):
    try:
        result = tcg.chance(KNOWN, query, draws=1)
    except InputError:
        return
    assert result.probability + tcg.chance(KNOWN, f"not ({result.query})", draws=1).probability == 1
