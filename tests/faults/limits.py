"""Each limit in the manual, as a call of any size. Run as a script, it tries them under caps."""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress
from itertools import islice, product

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
from engine.poker.equities.settings import WORK_LIMIT
from engine.poker.tournaments import read_payouts
from engine.tcg.yugioh import combo_odds
from tests.support import ROOT

MOST_BYTES, MOST_SECONDS = 900_000_000, 240
DECK = "4 Dreepy\n4 Iono\n52 Fire Energy"
SETTLEMENT = "settlement 6 wheat"


class StartedError(Exception):
    pass


def stop_once_started(share):
    raise StartedError


def zipped(files, megabytes):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(files):
            with archive.open(f"{number}.txt", "w") as file:
                file.write(b"x" * (not megabytes))
                for _ in range(megabytes):
                    file.write(b"\n" * 10**6)
    return buffer.getvalue()


def through_eights(count):
    words = map("".join, islice(product("AEINRST", repeat=8), count))
    return scrabble.bingo_odds(words=scrabble.WordList("many", words), through="E")


def deck():
    return tcg.read_deck(DECK)


def grouped(groups):
    held = deck()
    for number in range(groups):
        held = held.with_group(f"pile {number}", ["Iono"])


def combos(text, cards="3 Iono\n37 Dreepy"):
    return combo_odds(tcg.read_deck(cards, game="yugioh"), text, progress=stop_once_started)


def combos_of_single_cards(count):
    names = [f"Card {chr(ord('A') + n) * 3}" for n in range(count)]
    return combos("\n".join(names), "\n".join(f"1 {name}" for name in names))


def set_up(goal="Dreepy", text=DECK, **options):
    return tcg.setup_odds(tcg.read_deck(text), goal, method="simulate", **{"trials": 1} | options)


def different_hands(count):
    return [f"({n // 4 + 1} Iono and {n % 4 + 1} Dreepy and {n + 1} Energy)" for n in range(count)]


def three_ranges(seconds_of_work):
    """With TT+ as a fourth, this is 28 minutes of work; one more pair makes it 34."""
    fourth = "99+" if seconds_of_work > WORK_LIMIT else "TT+"
    return poker.equity(
        ["random", "random", "99%", fourth], method="exact", progress=stop_once_started
    )


def omaha(players):
    return poker.equity(players, game="omaha", method="simulate", progress=stop_once_started)


def with_open_boxes(boxes):
    card = dict.fromkeys(yahtzee.BOXES, 0) | {"chance": 5}
    return dict(list(card.items())[boxes:])


CALLS = {
    "Poker": {
        "Characters in a range": lambda n: poker.parse_range("AA".ljust(n)),
        "Terms in a range": lambda n: poker.parse_range("random," * n),
        "Characters in a list of cards": lambda n: poker.parse_cards("Ah".ljust(n)),
        "Players": lambda n: poker.equity(["random"] * n, trials=100),
        "Players in Omaha": lambda n: omaha(["random"] * n),
        "Characters in an Omaha range": lambda n: omaha(["AA".ljust(n), "KK"]),
        "Levels of brackets in an Omaha range": lambda n: omaha([f"{'(' * n}AA{')' * n}", "KK"]),
        "Trials": lambda n: poker.equity(
            ["AA", "KK"], method="simulate", trials=n, progress=stop_once_started
        ),
        "Seconds of work, unless `work_limit` is raised": three_ranges,
        "A pot or a bet": lambda n: poker.pot_odds(n, 1),
        "Stacks for ICM": lambda n: poker.icm([1] * n, [1] * n),
        "Players left, for ICM": lambda n: poker.icm([1, 1], [1], players_left=n, mean_stack=1),
        "Places paid": lambda n: poker.icm([1, 1], [1] * n, players_left=5000, mean_stack=1),
        "Characters in a list of payouts, stacks or bounties": lambda n: read_payouts("1".ljust(n)),
        "Seats in push or fold": lambda n: poker.push_fold([10] * n, folded=7),
        "A stack in push or fold, in big blinds": lambda n: poker.push_fold([n, 10]),
        "An ante in push or fold, in big blinds": lambda n: poker.push_fold([50, 50], ante=n),
    },
    "Showdowns": {
        "Characters of counts": lambda n: poker.read_counts(("AA 1\n" * (n // 5)).ljust(n)),
        "One count": lambda n: poker.read_counts(f"AA {n}"),
    },
    "Histories": {
        "Megabytes, unzipped": lambda n: poker.read_histories(
            zipped(1, n), progress=stop_once_started
        ),
        "Files": lambda n: poker.read_histories(zipped(n, 0), progress=stop_once_started),
        "Hands": lambda n: poker.read_histories("PokerStars Hand #1: Omaha\n" * n),
    },
    "Decks": {
        "Characters in a list": lambda n: tcg.read_deck(DECK.ljust(n)),
        "Lines in a list": lambda n: tcg.read_deck(DECK + "\nPokémon: 4" * (n - 3)),
        "Cards": lambda n: tcg.opening(tcg.read_deck(f"4 Dreepy\n{n - 4} Fire Energy")),
        "Characters in a group's name": lambda n: deck().with_group("x" * n, ["Iono"]),
        "Groups": grouped,
        "Characters in a combination": lambda n: tcg.chance(deck(), "Iono".ljust(n)),
        "Levels of brackets": lambda n: tcg.chance(deck(), f"{'(' * n}Iono{')' * n}"),
    },
    "Yu-Gi-Oh": {
        "Combos": lambda n: combos("Iono\n" * n),
        "Characters in a list of combos": lambda n: combos("Iono".ljust(n)),
        "Kinds of card that the combos tell apart": combos_of_single_cards,
    },
    "Set-up odds": {
        "Cards in the deck": lambda n: set_up(text=f"4 Dreepy\n{n - 4} Fire Energy"),
        "Turns": lambda n: set_up(turn=n),
        "Trials": lambda n: set_up(trials=n, progress=stop_once_started),
        "Characters in a goal": lambda n: set_up("Iono".ljust(n)),
        "Ways to meet a goal": lambda n: set_up(" or ".join(different_hands(n))),
        "Parts in one way": lambda n: set_up(" and ".join(f"{k + 1} Iono" for k in range(n))),
        "Characters in a card's effect": lambda n: set_up(plays={"Iono": "Judge".ljust(n)}),
    },
    "Blackjack": {
        "Decks": lambda n: blackjack.Rules(decks=n),
        "Copies of a card in a shoe": lambda n: blackjack.solve(blackjack.Rules(shoe=(n,) * 10)),
        "Hands after splitting": lambda n: blackjack.Rules(max_hands=n),
        "Characters in a hand": lambda n: blackjack.hand_odds(
            blackjack.solution_for(blackjack.TABLES["strip"]), "A 7".ljust(n), "9"
        ),
    },
    "Yahtzee": {
        "Characters of moves": lambda n: yahtzee.review("11666/0 sixes".ljust(n)),
        "A bonus": lambda n: yahtzee.Rules(upper_bonus=n),
        "The upper threshold": lambda n: yahtzee.Rules(upper_threshold=n),
        "A target": lambda n: yahtzee.play_for(n, with_open_boxes(1)),
        "Open boxes, when playing for a target": lambda n: yahtzee.play_for(60, with_open_boxes(n)),
    },
    "Dice": {
        "Characters in an expression": lambda n: dice.distribution("d6".ljust(n)),
        "Dice in a pool": lambda n: dice.distribution(f"{n}d2"),
        "Sides": lambda n: dice.distribution(f"d{n}"),
        "A number in an expression": lambda n: dice.distribution(f"d6+{n}"),
        "Explosions of a die": lambda n: dice.distribution("d6!", depth=n),
        "Possible totals": lambda n: dice.distribution(f"{n - 1}*d2"),
        "Attacks": lambda n: dice.attack("8d6", bonus=5, armour=15, attacks=n),
        "Dice in a pattern": lambda n: dice.pattern_odds(n, 100),
        "Sides in a pattern": lambda n: dice.pattern_odds(5, n),
        "Rolls in a streak": lambda n: dice.streak_odds(n, 3),
    },
    "Catan": {
        "Characters of buildings": lambda n: catan.production(SETTLEMENT.ljust(n)),
        "Buildings": lambda n: catan.rolls_to_afford(f"{SETTLEMENT};" * n, "city"),
        "Cards of a kind in hand": lambda n: catan.rolls_to_afford(
            SETTLEMENT, "city", hand=f"{n} ore"
        ),
        "Rolls": lambda n: catan.production(SETTLEMENT).cards(n),
    },
    "Monopoly": {
        "Cash": lambda n: monopoly.best_build("orange", n),
        "Players": lambda n: monopoly.best_build("orange", 500, players=n),
        "Characters of holdings": lambda n: monopoly.outlook(0, 1, "orange".ljust(n)),
        "Characters in a square's name": lambda n: monopoly.outlook("Boardwalk".ljust(n)),
        "Turns": lambda n: monopoly.outlook(0, n),
    },
    "Scrabble": {
        "Eight-letter words, with open letters": through_eights,
        "Characters of tiles": lambda n: scrabble.rack_odds("A".ljust(n)),
        "Characters of what is wanted": lambda n: scrabble.draw_odds("S".ljust(n)),
        "Megabytes in a word list": lambda n: scrabble.read_word_list(
            (b"word ".ljust(99, b"x") + b"\n") * (n * 10**4)
        ),
        "Lines in a word list": lambda n: scrabble.read_word_list(b"retains\n" * n),
    },
    "Tennis": {
        "An Elo rating": lambda n: tennis.elo_chance(n, 2000),
        "Characters in a score": lambda n: tennis.read_score("1-0".ljust(n)),
        "Characters of points": lambda n: tennis.replay("SR" * (n // 2) + "S" * (n % 2), 0.6, 0.6),
        "Sets": lambda n: tennis.match_odds(0.6, 0.6, tennis.Format(best_of=n)),
        "Games to win a set": lambda n: tennis.Format(games_to_win=n, tiebreak_at=12),
        "Games or points in a score": lambda n: tennis.match_odds(
            0.6, 0.6, score=tennis.Score(points=(n, n))
        ),
    },
}


def documented():
    text = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+?) \| (.+?) \| ([\d,]+) \|$", text, re.MULTILINE)
    return {(game, name): int(limit.replace(",", "")) for game, name, limit in rows}


def refusal(call, size):
    try:
        with suppress(StartedError):
            call(size)
    except InputError as error:
        return str(error)
    return ""


if __name__ == "__main__":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    outcomes = {
        f"{game}: {name}": [limit, *(refusal(CALLS[game][name], limit + n) for n in (0, 1))]
        for (game, name), limit in documented().items()
    }
    json.dump(outcomes, sys.stdout)
