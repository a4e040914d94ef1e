"""Magic lists in the style of real ones, written for the benchmark and the tests."""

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
_SELESNYA = """4 Llanowar Elves; 4 Pawpatch Recruit; 4 Sazh's Chocobo; 4 Badgermole Cub
4 Brightglass Gearhulk; 3 Ouroboroid; 3 Keen-Eyed Curator; 4 Seam Rip; 2 Get Lost; 2 Bushwhack
3 Sheltered by Ghosts; 4 Hushwood Verge; 4 Temple Garden; 2 Lush Portico; 3 Starting Town
2 Fabled Passage; 2 Multiversal Passage; 4 Forest; 2 Plains"""
_TRON = """4 Urza's Tower; 4 Urza's Mine; 4 Urza's Power Plant; 4 Forest; 1 Boseiju, Who Endures
1 Sanctum of Ugin; 1 Urza's Saga; 4 Expedition Map; 4 Sylvan Scrying; 4 Ancient Stirrings
4 Chromatic Star; 4 Chromatic Sphere; 4 Karn, the Great Creator; 4 Karn Liberated; 3 Oblivion Stone
3 Wurmcoil Engine; 2 Ugin, the Spirit Dragon; 2 Ulamog, the Ceaseless Hunger; 3 Dismember"""
_AFFINITY = """4 Drossforge Bridge; 4 Mistvault Bridge; 2 Silverbluff Bridge; 3 Vault of Whispers
3 Seat of the Synod; 1 Great Furnace; 2 Swamp; 4 Myr Enforcer; 4 Refurbished Familiar; 4 Thoughtcast
4 Galvanic Blast; 4 Ichor Wellspring; 3 Blood Fountain; 4 Reckoner's Bargain; 3 Krark-Clan Shaman
3 Nihil Spellbomb; 2 Metallic Rebuke; 2 Cast Down; 2 Toxin Analysis; 2 Makeshift Munitions"""


def _listed(text: str) -> str:
    return text.replace("; ", "\n")


_SINGLES = _listed(f"{_FIVE_COLOUR_SPELLS}\n{_FIVE_COLOUR_LANDS}").splitlines()

LISTS = {
    "three colours with fetch lands": _listed(_THREE_COLOURS),
    "two colours with Verges and Elves": _listed(_SELESNYA),
    "Tron": _listed(_TRON),
    "Affinity": _listed(_AFFINITY),
    "Commander in five colours": "\n".join(f"1 {name}" for name in _SINGLES),
}
