"""Small hands whose money can be followed on paper. All were written for this project."""

from pathlib import Path

WORDINGS = {path.stem: path.read_text("utf-8") for path in Path(__file__).parent.glob("examples/*")}
DOUBLE_BOARD, TRIPS_WIN = WORDINGS["double-board-ev"], WORDINGS["short-deck-trips"]
WALK = WORDINGS["walk-without-small-blind"]

SIDE_POT = """PokerStars Hand #1: Hold'em No Limit ($1/$2 USD) - 2026/01/02 10:00:00 ET
Table 'Elm' 6-max Seat #1 is the button
Seat 1: Ann ($20 in chips)
Seat 2: Bob ($50 in chips)
Seat 3: Cat ($80 in chips)
Bob: posts small blind $1
Cat: posts big blind $2
*** HOLE CARDS ***
Dealt to Bob [Jh Th]
Ann: calls $2
Bob: calls $1
Cat: checks
*** FLOP *** [9h 8h 2c]
Bob: checks
Cat: bets $78 and is all-in
Ann: calls $18 and is all-in
Bob: calls $48 and is all-in
Uncalled bet ($30) returned to Cat
*** TURN *** [9h 8h 2c] [3d]
*** RIVER *** [9h 8h 2c 3d] [4s]
*** SHOW DOWN ***
Bob: shows [Jh Th]
Cat: shows [As Ad]
Cat collected $58.50 from side pot
Ann: shows [9s 9d]
Ann collected $58.50 from main pot
*** SUMMARY ***
Total pot $120 Main pot $58.50. Side pot $58.50. | Rake $3
"""
BUBBLE = """PokerStars Hand #2: Tournament #1, $9+$1 USD Hold'em No Limit - Level I (50/100)
Table '1 1' 9-max Seat #1 is the button
Seat 1: Ann (2000 in chips)
Seat 2: Bob (5000 in chips)
Seat 3: Cat (3000 in chips)
Bob: posts small blind 50
Cat: posts big blind 100
*** HOLE CARDS ***
Dealt to Cat [Ah Kh]
Ann: folds
Bob: raises 4900 to 5000 and is all-in
Cat: calls 2900 and is all-in
Uncalled bet (2000) returned to Bob
*** FLOP *** [2c 7d Js]
*** TURN *** [2c 7d Js] [3s]
*** RIVER *** [2c 7d Js 3s] [Kd]
*** SHOW DOWN ***
Bob: shows [Qs Qd]
Cat: shows [Ah Kh]
Cat collected 6000 from pot
*** SUMMARY ***
Total pot 6000 | Rake 0
"""
THREE_BARRELS = """PokerStars Hand #3: Hold'em No Limit ($1/$2 USD)
Table 'Elm' 6-max Seat #1 is the button
Seat 1: Ann ($200 in chips)
Seat 2: Bob ($200 in chips)
Ann: posts small blind $1
Bob: posts big blind $2
*** HOLE CARDS ***
Dealt to Bob [Kh Jh]
Ann: raises $4 to $6
Bob: calls $4
*** FLOP *** [Js 7d 2c]
Bob: checks
Ann: bets $6
Bob: calls $6
*** TURN *** [Js 7d 2c] [3s]
Bob: checks
Ann: bets $12
Bob: calls $12
*** RIVER *** [Js 7d 2c 3s] [9d]
Bob: checks
Ann: bets $48
Bob: folds
Uncalled bet ($48) returned to Ann
Ann collected $48 from pot
*** SUMMARY ***
Total pot $48 | Rake $0
"""
# Nothing in this short-deck hand tells the rule: the set of nines fills up on the river.
NO_TRIPS_RULE = (
    TRIPS_WIN.replace("1000000001", "1000000002")
    .replace("Ad", "Kd")
    .replace("Three Of Kind of 9s", "Full House")
)
TEN_PAIRS = [f"{rank}c {rank}d" for rank in "AKQJT98765"]
TEN_ALL_IN = "\n".join(
    [
        "PokerStars Hand #4: Hold'em No Limit ($1/$2 USD)",
        "Table 'Elm' 10-max Seat #8 is the button",
        *(f"Seat {seat + 1}: N{seat} ($10 in chips)" for seat in range(10)),
        "N8: posts small blind $1\nN9: posts big blind $2",
        "*** HOLE CARDS ***\nDealt to N9 [5c 5d]",
        *(f"N{seat}: calls $2" for seat in range(8)),
        "N8: calls $1\nN9: checks\n*** FLOP *** [2c 3d 4s]",
        "N8: bets $8 and is all-in",
        *(f"N{seat}: calls $8 and is all-in" for seat in (9, *range(8))),
        "*** TURN *** [2c 3d 4s] [3h]\n*** RIVER *** [2c 3d 4s 3h] [4h]",
        *(f"N{seat}: shows [{cards}]" for seat, cards in enumerate(TEN_PAIRS)),
        "N0 collected $100 from pot\n",
    ]
)


def short_stacked(moves, stacks=(800, 1500, 1200, 1000), dealt="Dan [Kh 9d]", number=7):
    """A tournament hand at 50/100, in which Ann, Bob, Cat and Dan act in that order.

    Each move is a name, and the total that they bet or 0 for a fold. The last one in wins.
    """
    names, bets, lines = ("Ann", "Bob", "Cat", "Dan"), {"Cat": 50, "Dan": 100}, []
    live = list(names)
    for name, total in moves:
        level = max(bets.values())
        if not total:
            live.remove(name)
            lines.append(f"{name}: folds")
        elif total > level:
            lines.append(f"{name}: raises {total - level} to {total}")
        else:
            added = total - bets.get(name, 0)
            lines.append(f"{name}: calls {added}" if added else f"{name}: checks")
        bets[name] = total or bets.get(name, 0)
    second, most = sorted(bets.values())[-2:]
    if most > second:
        lines.append(f"Uncalled bet ({most - second}) returned to {max(bets, key=bets.get)}")
    if len(live) > 1:
        board = "2c 7d Js", "3s", "8c"
        lines += [
            f"*** {street} *** [{cards}]"
            for street, cards in zip(("FLOP", "TURN", "RIVER"), board, strict=True)
        ]
    pot = sum(bets.values()) - most + second
    seats = (f"Seat {n + 1}: {names[n]} ({stack} in chips)" for n, stack in enumerate(stacks))
    return "\n".join(
        (
            f"PokerStars Hand #{number}: Tournament #55, $9+$1 USD Hold'em No Limit (50/100)",
            "Table '55 1' 9-max Seat #2 is the button",
            *seats,
            "Cat: posts small blind 50\nDan: posts big blind 100\n*** HOLE CARDS ***",
            f"Dealt to {dealt}",
            *lines,
            f"{live[-1]} collected {pot} from pot\n*** SUMMARY ***\nTotal pot {pot} | Rake 0\n\n",
        )
    )


CALLED_A_SHOVE = short_stacked([("Ann", 800), ("Bob", 0), ("Cat", 0), ("Dan", 800)])
FOLDED_ACES = short_stacked([("Ann", 0), ("Bob", 0), ("Cat", 0)], dealt="Cat [Ah Ad]", number=8)
AFTER_A_LIMP = short_stacked(
    [("Ann", 100), ("Bob", 0), ("Cat", 0), ("Dan", 1000), ("Ann", 0)], number=9
)
KNOCKOUT = CALLED_A_SHOVE.replace("$9+$1", "$5+$5+$1").replace(" in chips", " in chips, $5 bounty")
