"""Who owns what, as the board shows it and as taps change it.

The board goes on working while the answer refuses the holdings, so that taps can put them right.
"""

from engine.monopoly import ME, Ownership

from ...inputs.links import Link
from .fields import HOLDINGS
from .picture import badges_for

_TAPPING = (
    "Tap a free property to give it to the chosen player, and again for each house. One tap past "
    "a hotel gives the deed up, and the set's houses with it."
)
_LABELS = {"mine": "I own", "owned": "Opponents own"}


def badges(link: Link, edition: str) -> dict[int, str]:
    """Each square's owner and buildings."""
    return badges_for(Ownership.read(link["mine"], link["owned"], edition).deeds)


def hint(link: Link, edition: str) -> str:
    """What a tap does."""
    if _shows_example(link):
        return f"{_TAPPING} These holdings are an example, which your first tap clears."
    owning = Ownership.read(link["mine"], link["owned"], edition)
    if (owning.mine if link["tool"] == "me" else owning.theirs) is None:
        return f'Fix or clear the text under "{_LABELS[_edited(link)]}" before you tap the board.'
    return _TAPPING


def tap(link: Link, edition: str, pick: str) -> None:
    """Give a property to the chosen player, or add a house to it."""
    mine, theirs = ("", "") if _shows_example(link) else (link["mine"], link["owned"])
    owner = ME if link["tool"] == "me" else int(link["tool"])
    if (text := Ownership.read(mine, theirs, edition).after_tap(int(pick), owner)) is not None:
        link[_edited(link)] = text


def _edited(link: Link) -> str:
    return "mine" if link["tool"] == "me" else "owned"


def _shows_example(link: Link) -> bool:
    return any(set(link.store.outgrown(name)) & set(HOLDINGS) for name in HOLDINGS)
