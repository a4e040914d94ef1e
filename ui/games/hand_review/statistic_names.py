"""What each statistic is called, and what it counts."""

from typing import NamedTuple


class Name(NamedTuple):
    """`doing` follows "You" in a sentence, and is then followed by how often."""

    label: str
    doing: str
    definition: str


def _on(street: str, when: str) -> dict[str, Name]:
    """The statistics of one street. `when` says who can make its c-bet."""
    return {
        f"cbet_{street}": Name(
            f"C-bet the {street}", f"c-bet the {street}", f"Betting first {when}."
        ),
        f"fold_to_cbet_{street}": Name(
            f"Fold to a {street} c-bet",
            f"fold to a {street} c-bet",
            "Folding when facing that c-bet, if nobody has raised it.",
        ),
        f"fold_to_bet_{street}": Name(
            f"Fold to a {street} bet",
            f"fold to a {street} bet",
            f"Folding when facing any one bet on the {street}, if nobody has raised it.",
        ),
        f"check_raise_{street}": Name(
            f"Check-raise the {street}",
            f"check-raise the {street}",
            "Raising, when a bet follows the check and a raise is possible.",
        ),
    }


GROUPS = {
    "Before the flop": {
        "vpip": Name(
            "VPIP", "play a hand (VPIP)", "Calling or raising, in any hand with a turn to act."
        ),
        "pfr": Name(
            "PFR", "raise before the flop (PFR)", "Raising, in any hand with a turn to act."
        ),
        "rfi": Name(
            "Raise first in", "raise first in", "Raising when everybody so far has folded."
        ),
        "open_limp": Name(
            "Open-limp",
            "open-limp",
            "Calling when everybody so far has folded. Completing the small blind counts.",
        ),
        "steal": Name(
            "Steal", "try to steal", "Raising first in from the cut-off, button or small blind."
        ),
        "call_open": Name("Call an open", "call an open", "Calling when facing exactly one raise."),
        "three_bet": Name(
            "3-bet", "3-bet", "Raising when facing exactly one raise, if a raise is possible."
        ),
        "three_bet_any": Name(
            "3-bet, facing any open",
            "3-bet any open",
            "The same, but an open that is all in counts as a chance too.",
        ),
        "squeeze": Name("Squeeze", "squeeze", "A 3-bet when somebody has called the open."),
        "fold_sb_to_steal": Name(
            "Fold SB to a steal",
            "fold the small blind to a steal",
            "Folding the small blind to a steal that nobody has called or raised.",
        ),
        "fold_bb_to_steal": Name(
            "Fold BB to a steal",
            "fold the big blind to a steal",
            "Folding the big blind to a steal that nobody has called or raised.",
        ),
        "fold_to_3bet": Name(
            "Fold to a 3-bet", "fold to a 3-bet", "Folding as the first raiser, facing a 3-bet."
        ),
        "four_bet": Name(
            "4-bet", "4-bet", "Raising as the first raiser, facing a 3-bet, if a raise is possible."
        ),
    },
    "On the flop": _on("flop", "on the flop, as the last raiser before it"),
    "On the turn": _on("turn", "on the turn, after a flop c-bet that was not raised"),
    "On the river": _on("river", "on the river, after a turn c-bet that was not raised"),
    "At the end": {
        "wtsd": Name(
            "Go to showdown",
            "go to showdown after seeing a flop",
            "Reaching a showdown, after seeing the flop (WTSD).",
        ),
        "wsd": Name(
            "Win at showdown", "win at showdown", "Taking any part of a pot at showdown (W$SD)."
        ),
        "wwsf": Name(
            "Win after seeing the flop",
            "win after seeing a flop",
            "Taking any part of a pot, after seeing the flop (WWSF).",
        ),
    },
}
NAMES = {code: name for names in GROUPS.values() for code, name in names.items()}
