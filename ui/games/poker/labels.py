"""What games, tables, and categories and classes of hands, are called on a page."""

TABLES = {
    **{"2-10": "Any size", "2-2": "Heads-up", "3-4": "3 or 4 players"},
    **{"5-6": "5 or 6 players", "7-10": "7 or more"},
}
"""Each code has the fewest and the most players."""

GAME_NAMES = {
    **{"holdem": "Hold'em", "omaha": "Omaha", "omaha_hi_lo": "Omaha hi/lo"},
    **{"short_deck": "Short deck", "limit_holdem": "Limit Hold'em"},
    **{"limit_omaha": "Limit Omaha", "limit_omaha_hi_lo": "Limit Omaha hi/lo"},
}

CATEGORY_NAMES = {
    "high_card": "High card",
    "pair": "Pair",
    "two_pair": "Two pair",
    "trips": "Three of a kind",
    "straight": "Straight",
    "flush": "Flush",
    "full_house": "Full house",
    "quads": "Four of a kind",
    "straight_flush": "Straight flush",
}

OUT_NAMES = CATEGORY_NAMES | {"low": "Low"}

CLASS_NAMES = {
    "straight_flush": "Straight flush",
    "quads": "Quads",
    "full_house": "Full house",
    "flush": "Flush",
    "straight": "Straight",
    "set": "Set",
    "trips": "Trips",
    "two_pair": "Two pair",
    "overpair": "Overpair",
    "top_pair": "Top pair",
    "underpair": "Pocket below top",
    "second_pair": "Second pair",
    "weak_pair": "Weak pair",
    "ace_high": "Ace high",
    "nothing": "No made hand",
    "board": "Plays the board",
    "combo_draw": "Combo draw",
    "flush_draw": "Flush draw",
    "nut_flush_draw": "Nut flush draw",
    "open_ended": "Open-ended draw",
    "gutshot": "Gutshot",
    "overcards": "Two overcards",
    "backdoor_flush_draw": "Backdoor flush draw",
}
