"""The pages that exist. A new page needs one entry here."""

from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Example:
    """A question that the landing page links to."""

    label: str
    query: dict[str, str]


@dataclass(frozen=True)
class Entry:
    """A page. `name` is its script in `pages/`, its URL path and its picture in `assets/`."""

    name: str
    title: str
    icon: str
    purpose: str  # one line, under the title
    summary: str  # on the landing page
    examples: tuple[Example, ...] = ()
    games: tuple[str, ...] = ()  # the card games whose lists it reads, with its main one first

    @property
    def script(self) -> Path:
        """The page's script."""
        return ROOT / "pages" / f"{self.name}.py"


_POKER = (
    Entry(
        "hand_review",
        "Hand review",
        ":material/replay:",
        "Study a finished hand, a session, or your leaks.",
        "Paste a finished hand and see it street by street. Upload a session to see luck apart "
        "from play, where you differ from your opponents, and your costliest shoves.",
        (
            Example("A session's winnings, with and without luck", {"view": "session"}),
            Example("Where does a player differ from the rest?", {"view": "pool"}),
            Example("How lucky were the all-ins?", {"view": "luck"}),
        ),
    ),
    Entry(
        "equity",
        "Poker equity",
        ":material/playing_cards:",
        "See how often each hand or range wins the pot.",
        "Hold'em, Omaha or short deck, with hands or ranges on any street. See who is ahead, with "
        "which hands, and which cards change it.",
        (
            Example("Ace-king against queens", {"p1": "AhKh", "p2": "QsQd"}),
            Example(
                "A set against a big draw",
                {"p1": "9s9d", "p2": "JhTh", "board": "9h 8h 2c", "view": "next"},
            ),
            Example(
                "Three ranges on a flop",
                {"p1": "QQ+,AKs", "p2": "22-JJ,AQs", "p3": "random", "board": "Js 8h 3s"},
            ),
            Example(
                "Omaha: aces against a rundown", {"game": "omaha", "p1": "AAxx", "p2": "JdTd9c8c"}
            ),
        ),
    ),
    Entry(
        "push_fold",
        "Push or fold",
        ":material/trophy:",
        "Study short-stacked all-ins, in chips and by ICM.",
        "Enter a tournament's stacks, payouts and bounties. See which hands gain by going all in "
        "or calling, and by how much.",
        (
            Example("Heads-up at 10 big blinds", {"stacks": "10, 10", "seat": "sb"}),
            Example(
                "Calling on a satellite's bubble",
                {"stacks": "8, 3, 25, 14", "payouts": "1, 1, 1", "seat": "bb", "in": "sb"},
            ),
        ),
    ),
    Entry(
        "outs",
        "Outs and pot odds",
        ":material/calculate:",
        "Count your outs, and see whether a call pays.",
        "See which cards help you, how often one comes, and whether the price of a call is right.",
        (Example("A big draw against a set", {"hand": "JhTh", "board": "9h8h2c", "vs": "9s9d"}),),
    ),
    Entry(
        "ranges",
        "Ranges",
        ":material/grid_on:",
        "Build a range, and see how it hits the board.",
        "Paint or paste a range. See its made hands and draws on a board or over every flop, "
        "filter it, and export it.",
        (Example("How the top 15% hits the flop", {"range": "15%", "view": "flops"}),),
    ),
    Entry(
        "starting_hands",
        "Starting hands",
        ":material/leaderboard:",
        "Compare all 169 Hold'em starting hands.",
        "All 169 hands at two to nine players, each against every other, and where the Chen "
        "score misleads.",
        (Example("Jack-ten suited as the table fills", {"hand": "JTs", "view": "curve"}),),
    ),
    Entry(
        "table_stats",
        "Table statistics",
        ":material/table_restaurant:",
        "See which hands and seats win at a full table.",
        "Which hands turn up and which win at a full table, and what each seat is worth.",
        (Example("Win rate by seat", {"view": "seats"}),),
    ),
    Entry(
        "showdowns",
        "Opponent ranges",
        ":material/person_search:",
        "Estimate a player's range from the hands they showed.",
        "Upload your hand histories, pick an opponent, and see the range that they probably play.",
        (Example("Counts from your own notes", {"source": "counts"}),),
    ),
)
_CARDS = (
    Entry(
        "deck",
        "Pokémon TCG",
        ":material/style:",
        "See how often your deck gives you the cards you need.",
        "Paste a list for its mulligans, dead hands, prizes and the odds of attacking in time, "
        "with its cards played. Pocket and other card games work here too.",
        (
            Example("How often Dragapult ex attacks on turn two", {"view": "setup"}),
            Example(
                "Two Drakloak by turn three", {"q": "2 Drakloak", "turn": "3", "view": "combos"}
            ),
            Example("Deal a hand, and see how rare it is", {"view": "hand"}),
        ),
        games=("pokemon", "pocket", "other"),
    ),
    Entry(
        "magic",
        "Magic",
        ":material/landscape:",
        "See how often your lands cast your spells on time.",
        "Paste a list, Commander included, for each spell's chance of being cast on curve, with "
        "its lands and ramp played as they are printed.",
        (
            Example("Which spell is hardest to cast?", {"view": "mana"}),
            Example("Would a different land help?", {"view": "swaps"}),
        ),
        games=("magic",),
    ),
    Entry(
        "yugioh",
        "Yu-Gi-Oh",
        ":material/change_history:",
        "See how often you open your combo.",
        "Paste a list and tag its starters, extenders and hand traps. See how often you open "
        "them or your own combos, and what the Pot cards add.",
        (
            Example("What the Pots add to a starter", {"view": "groups"}),
            Example("Does a combo survive a hand trap?", {"view": "my_combos"}),
        ),
        games=("yugioh",),
    ),
    Entry(
        "blackjack",
        "Blackjack",
        ":material/view_carousel:",
        "Find the house edge and the best play for any rules.",
        (
            "Get the house edge of any rules and any shoe, the strategy chart, and what another "
            "way of playing costs."
        ),
        (Example("The cost of never busting", {"view": "edit", "style": "never_bust"}),),
    ),
)
_DICE = (
    Entry(
        "yahtzee",
        "Yahtzee",
        ":material/casino:",
        "Find the best move for any roll.",
        "Get the best keep or box for any roll, under your house rules. Review a game, and see "
        "your chance of a score or of beating an opponent.",
        (Example("The chance of reaching 300", {"view": "final", "target": "300"}),),
    ),
    Entry(
        "dice",
        "Dice",
        ":material/ifl:",
        "Get the exact odds of any roll or attack.",
        "Type any dice, from 2d6 to exploding pools, for their exact totals. Compare two attacks "
        "against every armour class.",
        (
            Example("Advantage against a flat +3", {"roll": "2d20kh1; d20+3"}),
            Example(
                "A greatsword against a fireball",
                {"view": "attack", "kind2": "save", "damage2": "8d6"},
            ),
        ),
    ),
    Entry(
        "catan",
        "Catan",
        ":material/hexagon:",
        "Find where to settle, and how soon you can build.",
        "Copy your board, and see every opening ranked by how many rolls it waits for a build.",
        (
            Example("Where to settle", {"mode": "board", "view": "settle"}),
            Example(
                "Two placements side by side",
                {"mode": "board", "on_a": "s13 s35", "on_b": "s18 s40"},
            ),
        ),
    ),
    Entry(
        "monopoly",
        "Monopoly",
        ":material/real_estate_agent:",
        "See where players land, and where to build.",
        "See where players land, where your cash builds the most rent, and what a trade is worth.",
        (
            Example(
                "Pay, or stay in jail?", {"view": "ahead", "from": "40", "owned": "orange 3, red 3"}
            ),
        ),
    ),
)
_OTHERS = (
    Entry(
        "scrabble",
        "Scrabble",
        ":material/abc:",
        "Find the leave that is likeliest to bingo.",
        (
            "Find the best leave for a bingo, through open letters too. See the chance of any "
            "draw, and the likeliest words to learn."
        ),
        (Example("How many opening racks are bingos", {"view": "racks"}),),
    ),
    Entry(
        "tennis",
        "Tennis",
        ":material/sports_tennis:",
        "See who is likely to win from any score.",
        "The chance of winning from any score, in every format, and the points that matter most.",
        (Example("5-6 in the deciding tiebreak", {"score": "6-4 3-6 6-6 5-6"}),),
    ),
)
_PRACTICE = (
    Entry(
        "practice",
        "Practice",
        ":material/fitness_center:",
        "Test yourself, and see what each mistake costs.",
        "Drills for poker, blackjack, Yahtzee, Scrabble and Pokémon. Each answer is graded by "
        "what it really costs, and opens on its game's page to show why.",
        (
            Example("Push or fold at 10 big blinds", {"view": "push_fold"}),
            Example("Count your outs, then call or fold", {"view": "outs"}),
            Example("Check your prizes", {"view": "prizes"}),
        ),
    ),
)
_BACKGROUND = (
    Entry(
        "methodology",
        "Methodology",
        ":material/functions:",
        "See how each game's figures are worked out.",
        "For each game: what is counted, what is simulated, what is assumed, and which outside "
        "figures it matches.",
    ),
    Entry(
        "about",
        "About",
        ":material/info:",
        "What Oddsmith is for, and what it does with your input.",
        "What happens to your input, how to reproduce a number, and credits.",
    ),
)
SECTIONS = {
    "Poker": _POKER,
    "Card games": _CARDS,
    "Dice and boards": _DICE,
    "Words and sport": _OTHERS,
    "Test yourself": _PRACTICE,
    "Background": _BACKGROUND,
}
PAGES = {entry.name: entry for entries in SECTIONS.values() for entry in entries}
PAGE_OF_GAME = {game: entry.name for entry in PAGES.values() for game in entry.games}
