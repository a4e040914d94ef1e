"""The views of a Magic deck."""

from ..cards.views import shared_views, view
from . import comparing, method, mulligans, one_spell, spells, swaps

VIEWS = shared_views(
    method.worked,
    {
        "mana": view("Mana", spells.lead, spells.detail, method.worked_for_spells),
        "spell": view("One spell", one_spell.lead, one_spell.detail, method.worked_for_one_spell),
        "swaps": view("Land swaps", swaps.lead, swaps.detail, method.worked_for_swaps),
        "compare": view("Compare", comparing.lead, comparing.detail, method.worked),
        "mulligans": view("Mulligans", mulligans.lead, mulligans.land_drops, method.worked),
    },
)
