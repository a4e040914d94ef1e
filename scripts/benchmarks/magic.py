"""From a pasted Magic list to every figure on the Magic page."""

from collections.abc import Iterator

from engine import tcg
from engine.tcg.magic import on_curve

from .timing import Row, within

_THREE_COLOURS = """4 Lightning Bolt; 4 Counterspell; 4 Lightning Helix; 3 Mantis Rider
3 Cryptic Command; 3 Supreme Verdict; 3 Teferi, Hero of Dominaria; 4 Opt; 3 Path to Exile
2 Electrolyze; 2 Boros Reckoner; 4 Scalding Tarn; 4 Flooded Strand; 2 Steam Vents
2 Hallowed Fountain; 1 Sacred Foundry; 2 Raugrin Triome; 3 Celestial Colonnade; 4 Island; 2 Plains
1 Mountain"""
_FIVE_COLOUR_SPELLS = """Sliver Overlord; Sliver Queen; Maelstrom Archangel; Cruel Ultimatum
Genesis Ultimatum; Atraxa, Praetors' Voice; Omnath, Locus of Creation; Niv-Mizzet, Parun; Farseek
Cultivate; Swords to Plowshares; Cyclonic Rift; Demonic Tutor; Assassin's Trophy; Anguished Unmaking
Supreme Verdict; Blasphemous Act; Toxic Deluge; Counterspell; Mirari's Wake; Knight of the Reliquary
Siege Rhino; Mantis Rider; Sphinx of the Steel Wind; Child of Alara; Rhystic Study; Eternal Witness
Kitchen Finks; Boros Reckoner; Terminate; Lightning Helix; Baleful Strix; Bloodbraid Elf; Vindicate
Wrath of God; Necropotence; Sol Ring; Arcane Signet; Chromatic Lantern; Birds of Paradise; Conflux
Bant Charm; Jund Charm; Esper Charm; Naya Charm; Grixis Charm; Abzan Charm; Temur Charm; Dismember
Yidris, Maelstrom Wielder; Breya, Etherium Shaper; Reaper King; Brainstorm; Thoughtseize; Harmonize
Sun Titan; Grave Titan; Inferno Titan; Frost Titan; Primeval Titan; Jodah, Archmage Eternal"""
_FIVE_COLOUR_LANDS = """Command Tower; City of Brass; Mana Confluence; Exotic Orchard; Plains
Island; Swamp; Mountain; Forest; Hallowed Fountain; Watery Grave; Blood Crypt; Stomping Ground
Temple Garden; Godless Shrine; Steam Vents; Overgrown Tomb; Sacred Foundry; Breeding Pool
Raugrin Triome; Ketria Triome; Indatha Triome; Savai Triome; Zagoth Triome; Seaside Citadel
Arcane Sanctum; Crumbling Necropolis; Savage Lands; Jungle Shrine; Flooded Strand; Polluted Delta
Wooded Foothills; Misty Rainforest; Marsh Flats; Evolving Wilds; Reliquary Tower
Bojuka Bog; Path of Ancestry"""


def run(slow: bool) -> Iterator[Row]:
    """Every row; none is slow."""
    sixty = _THREE_COLOURS.replace("; ", "\n")
    names = f"{_FIVE_COLOUR_SPELLS}\n{_FIVE_COLOUR_LANDS}".replace("; ", "\n").splitlines()
    commander = "\n".join(f"1 {name}" for name in names)
    yield within(300, "Magic: 60 cards in three colours", _every_figure, sixty)
    yield within(3000, "Magic: a Commander deck in five colours", _every_figure, commander)


def _every_figure(text: str) -> None:
    deck = tcg.read_deck(text)
    mana, spells = tcg.mana(deck), on_curve(deck, tcg.KeepRule())
    assert deck.size in (60, 99)
    assert not deck.unknown
    assert all(spell.castable for spell in spells)
    for turn in range(1, 8):
        mana.land_drops(turn)
        mana.land_drops(turn, going_first=False)
    tcg.card_odds(deck, draws=10)
    tcg.chance(deck, "3 lands and a 2-drop", draws=10)
    tcg.rarity(deck, tcg.deal(deck).hand)
