"""Figures from outside Oddsmith, each with the call that should give it."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from engine import blackjack, catan, dice, monopoly, poker, scrabble, tcg, tennis, yahtzee
from engine.poker.reviewing import Frequency


@dataclass(frozen=True)
class Match:
    """`outside` is as its source gives it, and `ours` is shown to as many places."""

    figure: str
    source: str
    outside: str
    ours: Callable[[], float | Fraction]

    def worked_out(self) -> str:
        """Oddsmith's figure, in the form of the outside one."""
        places = len(self.outside.removesuffix("%").partition(".")[2])
        form = "%" if self.outside.endswith("%") else "f"
        return f"{float(self.ours()):,.{places}{form}}".replace("-", "−")


_ELEVEN_BASICS = "4 Dreepy\n4 Munkidori\n2 Budew\n1 Fezandipiti ex\n4 Iono\n45 Psychic Energy"
_EIGHT_SEARCHES = (
    "4 Dreepy TWM 128\n7 Latias ex\n4 Buddy-Buddy Poffin\n4 Ultra Ball\n41 Water Energy"
)
_LUCARIO = (
    "4 Riolu PRE 50\n3 Mega Lucario ex MEG 77\n4 Snorunt ASC 46\n12 Fighting Energy\n"
    "37 Boss's Orders"
)
_SETTLEMENTS = "settlement 6 wheat 9 ore 5 wood; settlement 8 brick 4 sheep 10 wheat"
_COLLINS_LONG = monopoly.Rules(jail="stay", jail_doubles_roll_again=True)
_FARMER = "Eric Farmer's analyser"
_INDEPENDENT = "a separate program, unpublished"


def _natural_tron() -> float:
    lands = "4 Urza's Tower\n4 Urza's Mine\n4 Urza's Power Plant\n7 Forest"
    mana = tcg.mana(tcg.read_deck(f"{lands}\n41 Cancel"), tcg.KeepRule(seven=(0, 7)))
    return float(mana.castable("{7}", 3).probability)


def _fewest_blue_sources() -> int:
    decks = (
        tcg.read_deck(f"{n} Island\n{25 - n} Swamp\n35 Cancel", game="magic") for n in range(26)
    )
    return next(
        n for n, deck in enumerate(decks) if tcg.mana(deck).castable("1UU").given_lands >= 0.92
    )


MATCHES = {
    "poker": (
        Match(
            "AhKh against QsQd",
            "OMPEval",
            "46.214457%",
            lambda: poker.equity(["AhKh", "QsQd"]).equities[0],
        ),
        Match(
            "The same, on 2h 7h 9c",
            "OMPEval",
            "54.141414%",
            lambda: poker.equity(["AhKh", "QsQd"], "2h 7h 9c").equities[0],
        ),
        Match(
            "Omaha: AsAhKsKh against JdTd9c8c",
            "poker-equity",
            "61.481315%",
            lambda: poker.equity(["AsAhKsKh", "JdTd9c8c"], game="omaha").equities[0],
        ),
        Match(
            "Omaha hi/lo: As2s3dKd against KhKcQhJc",
            "poker-equity",
            "57.117489%",
            lambda: poker.equity(["As2s3dKd", "KhKcQhJc"], game="omaha_hi_lo").equities[0],
        ),
        Match(
            "Short deck: AsKs against JhTh",
            "poker-equity",
            "51.962746%",
            lambda: poker.equity(["AsKs", "JhTh"], game="short_deck").equities[0],
        ),
        Match(
            "ICM for 5,000 chips against 3,000 and 2,000, paying 50, 30 and 20",
            "pokerkit",
            "38.392857",
            lambda: poker.icm([5000, 3000, 2000], [50, 30, 20]).values[0],
        ),
        Match(
            "The small blind's pushes, heads-up at 10 big blinds",
            _INDEPENDENT,
            "58.3%",
            lambda: poker.push_fold([10, 10]).decisions[0,].share,
        ),
        Match(
            "The low end of a statistic's 95% interval, at 81 of 263",
            "R. Newcombe, Statistics in Medicine, 1998",
            "25.53%",
            lambda: Frequency(81, 263).interval[0],
        ),
        Match(
            "A flush in seven cards",
            'B. Alspach, "7-Card Poker Hands"',
            "3.025494%",
            lambda: next(c.held for c in poker.table_odds().categories if c.name == "flush"),
        ),
    ),
    "deck": (
        Match(
            "A mulligan with 11 Basics",
            _INDEPENDENT,
            "22.242114%",
            lambda: tcg.opening(tcg.read_deck(_ELEVEN_BASICS)).mulligan,
        ),
        Match(
            "A four-of Basic and a four-of Supporter in a kept hand, with 11 Basics",
            _INDEPENDENT,
            "18.699799%",
            lambda: tcg.chance(tcg.read_deck(_ELEVEN_BASICS), "Dreepy and Iono").probability,
        ),
        Match(
            "Two Dreepy on turn 1, with four Buddy-Buddy Poffin and four Ultra Ball played",
            _INDEPENDENT,
            "62.989686%",
            lambda: tcg.setup_odds(tcg.read_deck(_EIGHT_SEARCHES), "2 Dreepy").probability,
        ),
        Match(
            "Mega Lucario ex's Aura Jab on turn 2 going first, with no searches or draws",
            _INDEPENDENT,
            "19.027522%",
            lambda: (
                tcg.setup_odds(
                    tcg.read_deck(_LUCARIO), "Mega Lucario ex can use Aura Jab", turn=2
                ).probability
            ),
        ),
    ),
    "magic": (
        Match(
            "Blue sources among 25 lands that cast a 1UU spell on turn 3, 92% of the time",
            "Frank Karsten, 2022",
            "18",
            _fewest_blue_sources,
        ),
        Match(
            "Seven mana on turn 3 from twelve Tron lands and seven Forests, with no mulligans",
            _INDEPENDENT,
            "9.574%",
            _natural_tron,
        ),
    ),
    "yugioh": (
        Match(
            "A three-of in five cards from 40",
            "the hypergeometric formula",
            "33.755061%",
            lambda: tcg.chance(tcg.read_deck("3 Raigeki\n37 Mirror Force"), "Raigeki").probability,
        ),
    ),
    "blackjack": (
        Match(
            "Six decks, S17, surrender, resplit aces",
            _FARMER,
            "−0.261401%",
            lambda: blackjack.solution_for(blackjack.TABLES["strip"]).expected_value,
        ),
        Match(
            "Eight decks, S17",
            _FARMER,
            "−0.430581%",
            lambda: blackjack.solve(blackjack.Rules(decks=8)).expected_value,
        ),
    ),
    "yahtzee": (
        Match(
            "The mean score with the forced Joker",
            "yatzy-solver",
            "254.5877",
            lambda: yahtzee.forecast({}).mean,
        ),
        Match(
            "Reaching 300 from an empty card",
            _INDEPENDENT,
            "14.3264%",
            lambda: yahtzee.forecast({}).at_least(300),
        ),
    ),
    "dice": (
        Match(
            "The mean of 20d20kh10",
            "icepool",
            "152.535714",
            lambda: dice.distribution("20d20kh10").mean,
        ),
        Match(
            "A 25 on 5d10dl2",
            "icepool",
            "7.855%",
            lambda: dice.distribution("5d10dl2").probability(25),
        ),
        Match(
            "The damage of d10+5 at +12 to hit, with disadvantage, against armour class 5",
            "icepool",
            "9.49",
            lambda: dice.attack("d10+5", bonus=12, armour=5, roll="disadvantage").mean,
        ),
    ),
    "catan": (
        Match(
            "Rolls to a settlement with no trades, from 6 wheat, 9 ore, 5 wood, 8 brick, 4 sheep "
            "and 10 wheat",
            _INDEPENDENT,
            "17.982832",
            lambda: catan.rolls_to_afford(_SETTLEMENTS, "settlement", trading=False).mean,
        ),
    ),
    "monopoly": (
        Match(
            "Illinois Avenue, paying to leave jail",
            "Truman Collins",
            "3.1858%",
            lambda: monopoly.landing_odds().per_roll[24],
        ),
        Match(
            "In Jail, staying as long as possible",
            "Truman Collins",
            "9.4569%",
            lambda: monopoly.landing_odds(_COLLINS_LONG).per_roll[40],
        ),
    ),
    "scrabble": (
        Match(
            "Opening racks that are bingos",
            _INDEPENDENT,
            "2,022,733,809",
            lambda: sum(scrabble.bingo_odds().bingos_by_blanks),
        ),
    ),
    "tennis": (
        Match(
            "Holding at 60% on serve", _INDEPENDENT, "73.572923%", lambda: tennis.hold_chance(0.6)
        ),
        Match(
            "Best of three, 65% against 60%",
            _INDEPENDENT,
            "73.650159%",
            lambda: tennis.match_odds(0.65, 0.60, tennis.FORMATS["bo3_tb7"]).win,
        ),
        Match(
            "The importance of the first point of five sets, at 65% on serve",
            "Stephanie Kovalchik's deuce",
            "0.025257",
            lambda: tennis.match_odds(0.65, 0.65, tennis.FORMATS["bo5_tb7"]).importance,
        ),
    ),
    "practice": (
        Match(
            "The cost of standing on 10 6 against a 10, with six decks",
            _FARMER,
            "0.006279",
            lambda: blackjack.playing(
                blackjack.hand_odds(blackjack.solution_for(), "10 6", "10")
            ).cost("stand"),
        ),
    ),
}


def compared(game: str) -> tuple[tuple[str, str, str], ...]:
    """For each of a game's outside figures: what it is and whose, its value, and Oddsmith's."""
    return tuple(
        (f"{match.figure} ({match.source})", match.outside, match.worked_out())
        for match in MATCHES[game]
    )
