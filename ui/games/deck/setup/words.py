"""The words that the answers about a set-up share."""

from collections.abc import Iterable, Sequence

from engine import Method, tcg
from engine.wording import listed

from ....display.figures import method_label
from ....display.formats import error_points, sampled_percent

NO_FIGURE, NO_CLEAR_CHANGE = "No figure", "no clear change"
LACKED = {
    "basic": "the Basic Pokémon",
    "evolution": "the Evolution or Rare Candy",
    "energy": "the Energy",
    "active": "a way into the Active Spot",
    "other": "some other card",
}
"""By the fields of `Missing`."""


def has_figure(result: tcg.SetupOdds) -> bool:
    """False for a zero that a card which is not played might overturn."""
    return bool(result.probability or not result.left_out)


def chance(result: tcg.SetupOdds) -> str:
    """A goal's chance to one decimal place, which is a floor if some cards are not played."""
    if not has_figure(result):
        return NO_FIGURE
    certain = result.method.exact or bool(result.obstacle)
    shown = sampled_percent(result.probability, exact=certain, places=1)
    if not result.left_out or shown.startswith(">") or result.probability == 1:
        return shown
    return "above 0%" if shown.startswith("<") else f"at least {shown}"


def how(method: Method) -> str:
    """How one figure was obtained, in a word or three."""
    if method.exact:
        return "exact"
    return "simulated" + (f", ±{error_points(error)}" if (error := method.standard_error) else "")


def left_out(results: Iterable[tcg.SetupOdds]) -> list[str]:
    """The cards that could help any of these answers, but are not played."""
    return list(dict.fromkeys(name for result in results for name in result.left_out))


def not_played(names: Sequence[str]) -> str:
    """The sentence that names such cards."""
    their = "their effects are" if len(names) > 1 else "its effect is"
    return f"{listed(names)} could help, but {their} not played in full."


def opponent_allows(attackers: Sequence[str]) -> str:
    """The assumption behind an attack whose card also asks something of the opponent."""
    return f"This assumes that your opponent's side of the table lets {listed(attackers)} attack."


def least_certain_label(results: Iterable[tcg.SetupOdds]) -> None:
    """One label for several figures, which says Exact only if they all are."""
    methods = (result.method for result in results)
    method_label(max(methods, key=lambda method: (not method.exact, method.standard_error)))
