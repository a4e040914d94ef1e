"""For each game: what is counted, what is not, and what is assumed."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Account:
    """Paragraphs of Markdown, and a title for each of the game's files in the data manifest."""

    title: str
    counted: str
    simulated: str = "Nothing."
    assumed: str
    tested: str
    files: Mapping[str, str] = field(default_factory=dict)
    page: str = ""  # if it is not named for the game


ACCOUNTS = {
    "poker": Account(
        title="Poker",
        counted="- **Equity** in Hold'em and short deck is counted over every deal and board, "
        "for known hands and for up to three ranges. Three wide ranges before the flop may be "
        "counted only once you press **Count exactly**.\n"
        "- **Omaha** is counted for known hands, for a four-card hand against a random one with "
        "no low, and for a hand against a range where the work allows.\n"
        "- **Outs and ranges** are counted, as is a range's equity on every flop. So are "
        "starting hands against one or two opponents.\n"
        "- **A hand review** counts the money, each all-in over every board, each statistic of "
        "a player and of their opponents, and prizes by ICM over every finishing order.\n"
        "- **Push or fold** is solved from counted showdowns. It is marked as approximate, and "
        "each answer says how much a player could still gain by changing their play.",
        simulated="Equity, where **Auto** finds more than 2.5 seconds of work to count. It judges "
        "by a count of steps and never by the clock, and the answer gives its trials, seed and "
        "standard error. Starting hands at four to nine players, table statistics and the ranking "
        "of Omaha hands were simulated in advance.",
        assumed="- **In an equity**, everyone reaches showdown, with no side pots or rake.\n"
        "- **A hand review** follows side pots and rake, and rounds each all-in to add up the "
        "luck. The range behind a bet after the flop is an estimate, from the hands that "
        "bettors showed. In short deck, a straight beats three of a kind unless a showdown, the "
        "site's rules or your choice says otherwise.\n"
        "- **Win rates by seat** come from a model game, which is not strategy.\n"
        "- **An opponent's range** is an estimate. It starts from strong six-max players, and "
        "moves as hands are shown.\n"
        "- **In push or fold**, nobody limps or raises small, at most three players are all in, "
        "and folded cards are ignored.\n"
        "- **ICM** gives equal stacks to the players whose stacks are not known, and is then "
        "marked as approximate. Bounties that are still to be won are shared in proportion to "
        "chips.",
        tested="The tests rank all 133,784,560 seven-card hands against the published counts, and "
        "match 52 Hold'em equities on which independent programs agree, and 32 in Omaha and short "
        "deck. Generated hands with side pots are "
        "paid as pokerkit pays them. On 7,298 real hands, all 28 statistics equal a separate "
        "parser's counts, and the estimate for calls is scored on calls that it never saw. "
        "Solutions of push or fold match eight reference spots, and a separate best reply to them.",
        files={
            "poker_evaluator": "Hand strengths",
            "poker_short_deck": "Short-deck hand strengths",
            "poker_short_deck_equities": "The ranking of short-deck hands",
            "poker_omaha_equities": "The ranking of Omaha hands",
            "poker_preflop": "Heads-up matchups",
            "poker_three_way": "Three-way matchups",
            "poker_starting_hands": "Starting hands",
            "poker_categories": "Winning hands",
            "poker_seats": "Win rate by seat",
            "poker_range_priors": "Typical ranges",
            "poker_bet_priors": "Ranges behind bets",
        },
        page="equity",
    ),
    "deck": Account(
        title="Pokémon",
        counted="Every opening, prize and combination figure, as an exact fraction: over the "
        "386,206,920 opening hands of a 60-card deck, and every set of prizes or later draws. "
        "A set-up or an attack is counted under the best play, where the ways to play are few "
        "enough.",
        simulated="Any other set-up or attack, what the games that missed it lacked, and what one "
        "copy of a card buys. The simulated player looks ahead through each turn's legal moves, "
        "and never sees the order of the deck, so a figure can fall short of the best play.",
        assumed="The shuffle is fair, and a hand with no starter is shuffled back. Pocket instead "
        "swaps one of the five cards for a Basic, as a public test of 2,000 games found. In a "
        "set-up, the player knows which cards are prized, attaches one Energy and retreats once a "
        "turn at most, and does not attack before the goal's turn. The opponent has a Bench, but "
        "does nothing. Card effects are read from the cards' text, and a sample of them is "
        'model-labelled. If a card that could help is left out, the figure says "at least".',
        tested="The tests list every hand of small decks, and compare each figure. Set-ups are "
        "compared with a search of every line of play, and a separate referee checks that sample "
        "games are legal.",
        files={"tcg_cards": "Pokémon cards"},
    ),
    "magic": Account(
        title="Magic",
        counted="Opening hands, each try of the London mulligan, and land drops. A spell's "
        "chance is counted too if every land enters untapped and makes one mana, with no ramp "
        "or card draw, or if there are few enough ways for a game to go.",
        simulated="Any other spell, to a standard error of at most 0.3 points, and land swaps. The "
        "player aims at one spell, and never sees the order of the deck.",
        assumed="You keep a hand by its number of lands alone, and have life to spare. Lands, "
        "ramp and cheap draw are read from the cards' text, and a sample of them is "
        'model-labelled. If a card that could help is left out, the figure says "at least".',
        tested="The tests count Frank Karsten's table of coloured sources, and compare the player "
        "with a search of every line of play.",
        files={"tcg_magic": "Magic cards"},
    ),
    "yugioh": Account(
        title="Yu-Gi-Oh",
        counted="Every figure, as an exact fraction: over each hand of five or six, and each "
        "card that a Pot can then show, under the best order of play. Your own combos are counted "
        "in the same way, and so is still holding one after losing a card.",
        assumed="Only the Pot cards and Upstart Goblin are played. They are never negated, and the "
        "Extra Deck has six cards to spare for them.",
        tested="The tests play the Pot cards through every order of small decks, and check lists "
        "of combos against every hand.",
        files={"tcg_yugioh": "Yu-Gi-Oh cards"},
    ),
    "blackjack": Account(
        title="Blackjack",
        counted="Every hand against every up card, by recursion over the cards left in the shoe.",
        assumed="It is the first round from the shoe, with no other players and no insurance. "
        "After a split, each hand is played by its exact cards as if it had not been split. "
        "That strategy is known as CDZ-, and is not quite optimal.",
        tested="The tests match figures from Eric Farmer's analyser to nine places, and play "
        "whole rounds from small shoes card by card.",
        files={"blackjack_tables": "Common tables"},
    ),
    "yahtzee": Account(
        title="Yahtzee",
        counted="The best play from all 536,448 scorecard states. The distribution of the final "
        "score, for an empty card under the printed rules and for any card with up to eight boxes "
        "open. With up to five open, the best play to reach a score or to beat an opponent.",
        simulated="The distribution of the final score in other cases. The answer gives its games, "
        "seed and standard error.",
        assumed="Advice is for the highest mean score, and an opponent always plays for that. "
        "The Joker is forced, as in the printed rules, unless you change it.",
        tested="The tests match states and moves from yatzy-solver, an independent program.",
        files={"yahtzee_values": "Scorecard values", "yahtzee_scores": "Final scores"},
    ),
    "dice": Account(
        title="Dice",
        counted="Every total, attack, pattern and streak, as a fraction of whole numbers.",
        assumed="Dice are fair and independent. A die explodes only so many times, and the page "
        "gives the chance that this limit mattered.",
        tested="The tests compare generated expressions with icepool, an independent library. "
        "Written roundings, and the order of Foundry's rules, are checked by listing every roll.",
    ),
    "catan": Account(
        title="Catan",
        counted="Production over the 36 rolls of two dice, and the wait for a build as a Markov "
        "chain over the cards in hand. Every legal opening is ranked by that wait. The next "
        "building is ranked by the wait to pay for it and its roads, and then the wait after it.",
        assumed="The board stays as it is, and trades are with the bank and your ports. Other "
        "players' trades, steals, discards and an empty bank are left out.",
        tested="No published table was found. The tests match an independent chain in exact "
        "fractions, and the ports lie on the same edges as in JSettlers and Catanatron.",
    ),
    "monopoly": Account(
        title="Monopoly",
        counted="Where players land in the long run and over the next turns, from a Markov chain "
        "over squares, doubles, jail and both decks. The best purchase of houses is found among "
        "every even way of building. Houses that a hotel hands back can be bought again.",
        assumed="Each card comes from a full deck, and nobody holds Get Out of Jail Free. Fines, "
        "taxes and cards that only move money are left out.",
        tested="The tests match both of Truman Collins's tables, on every square, and check "
        "the best purchase by brute force.",
        files={"monopoly_states": "Landing odds"},
    ),
    "scrabble": Account(
        title="Scrabble",
        counted="Every rack and draw, as a fraction of the 16,007,560,800 opening racks or of the "
        "draws from the tiles that you have not seen.",
        assumed="Unseen tiles are equally likely, and your opponent holds seven of them. Words "
        "are from ENABLE unless you upload a list, and tournament lists differ. The score is "
        "ignored, and so is the board, except for the open letters that you name.",
        tested="The tests match counts that were made independently, by two methods.",
        files={"scrabble_enable": "The word list"},
    ),
    "tennis": Account(
        title="Tennis",
        counted="The chance of the game, set and match from any score. Deuce, tiebreaks and "
        "advantage sets can go on for ever, but each has a formula, so nothing is cut off.",
        assumed="Each point is independent, at its server's fixed strength. Klaassen and Magnus "
        "(2001) found that servers are in fact a little weaker on important points.",
        tested="The tests match an independent chain in exact fractions. Its standard formats "
        "agree with O'Malley's formulas and Jeff Sackmann's tennis_misc. The importance of points "
        "agrees with Stephanie Kovalchik's R package deuce.",
        files={"tennis_tables": "Preset formats"},
    ),
    "practice": Account(
        title="Practice",
        counted="The value of every choice, by the same calculation as on its game's own page. "
        "An answer costs what the best choice is worth, less what yours is. Push or fold is solved "
        "and not counted, and is marked as approximate.",
        simulated="No value is simulated. The questions are dealt at random from the round's seed.",
        assumed="Whatever that game's page assumes. Questions are chosen for being close, so they "
        "are harder than ordinary play.",
        tested="The tests open each drill's link, and find its grade on that page. They also count "
        "outs and equities by brute force, and check that a seed always deals the same round.",
    ),
}
