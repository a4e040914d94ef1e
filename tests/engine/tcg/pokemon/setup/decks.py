"""Small decks for the tests, written on one line."""

from engine import tcg
from ui.assets import asset

EXAMPLE = tcg.read_deck(asset("example_deck.txt"))

_PRINTINGS = {
    "Antique Root Fossil": "SCR 130",
    "Bayleef": "MEG 9",
    "Budew": "PRE 4",
    "Chikorita": "MEG 8",
    "Dragapult ex": "TWM 130",
    "Drakloak": "TWM 129",
    "Dreepy": "TWM 128",
    "Goldeen": "TWM 44",
    "Grookey": "TWM 14",
    "Hoothoot": "SCR 114",
    "Latias ex": "SSP 76",
    "Lileep": "SCR 5",
    "Marnie's Grimmsnarl ex": "DRI 136",
    "Marnie's Impidimp": "DRI 134",
    "Mega Lucario ex": "MEG 77",
    "Meganium": "MEG 10",
    "Noctowl": "SCR 115",
    "Riolu": "PRE 50",
    "Snorunt": "ASC 46",
    "Teal Mask Ogerpon ex": "TWM 25",
    "Team Rocket's Murkrow": "DRI 127",
    "Terapagos ex": "SCR 128",
    "Thwackey": "TWM 15",
}


def deck_of(cards, size=60):
    """The deck for text such as "4 Dreepy; 2 Switch", filled with Boss's Orders, which is idle."""
    lines = [line.split(" ", 1) for line in cards.split("; ")]
    if spare := size - sum(int(count) for count, _ in lines):
        lines.append((spare, "Boss's Orders"))
    text = "\n".join(f"{count} {name} {_PRINTINGS.get(name, '')}" for count, name in lines)
    deck = tcg.read_deck(text, game="pokemon")
    assert deck.size == size
    return deck


def exact(deck, goal, turn=1, going_first=False, **options):
    options |= {"turn": turn, "going_first": going_first, "method": "exact", "threads": 1}
    return tcg.setup_odds(deck, goal, **options).probability


def simulated(deck, goal, turn=1, going_first=False, **options):
    options |= {"turn": turn, "going_first": going_first, "method": "simulate"}
    return tcg.setup_odds(deck, goal, **{"threads": 1} | options)
