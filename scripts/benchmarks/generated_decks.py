"""Random Pokémon decks that are simple enough to count, with every kind of effect and goal."""

from random import Random
from typing import NamedTuple

from engine import tcg


class Asked(NamedTuple):
    """A question about a set-up."""

    text: str  # the deck list
    goal: str
    turn: int
    going_first: bool

    @property
    def deck(self) -> tcg.Deck:
        """The list, once it has been read."""
        return tcg.read_deck(self.text)


class _Core(NamedTuple):
    """Some cards, goals for them on a turn, and other cards that suit them in particular."""

    cards: str
    turn: int
    goals: tuple[str, ...]
    extras: tuple[str, ...] = ()


_DREEPY, _RIOLU = "3 Dreepy TWM 128", "3 Riolu PRE 50; 2 Snorunt ASC 46; 5 Fighting Energy"
_SWITCHING = ("Switch", "Air Balloon", "Latias ex SSP 76", "Surfer", "Professor Turo's Scenario")
_CORES = (
    _Core(_DREEPY, 1, ("2 Dreepy", "2 Dreepy in play"), ("Dusk Ball", "Hisuian Heavy Ball")),
    _Core(f"{_DREEPY}; 2 Budew PRE 4", 2, ("Budew active", "2 Dreepy and no Budew"), _SWITCHING),
    _Core(
        f"{_DREEPY}; 3 Drakloak TWM 129",
        2,
        ("Drakloak in play", "2 Drakloak in play", "Drakloak in play or 3 Dreepy in play"),
        ("Brock's Scouting", "Gwynn", "Timer Ball", "Grand Tree", "Salvatore"),
    ),
    _Core(
        f"{_DREEPY}; 2 Dragapult ex TWM 130; 2 Rare Candy",
        2,
        ("Dragapult ex in play",),
        ("Tera Orb", "Ciphermaniac's Codebreaking", "Pokémon Communication"),
    ),
    _Core(f"{_DREEPY}; 2 Drakloak TWM 129; 2 Dragapult ex TWM 130", 3, ("Dragapult ex in play",)),
    _Core(_RIOLU, 1, ("Riolu can attack",), (*_SWITCHING, "Fighting Gong")),
    _Core(
        f"{_RIOLU}; 2 Mega Lucario ex MEG 77",
        2,
        ("Mega Lucario ex can attack", "Mega Lucario ex can use Mega Brave"),
        (*_SWITCHING, "Ignition Energy", "Energy Switch", "Night Stretcher"),
    ),
    _Core(
        f"{_DREEPY}; 3 Fire Energy; 3 Psychic Energy",
        2,
        ("Dreepy can use Bite",),
        ("Crispin", "Earthen Vessel", "Luminous Energy", "Hilda"),
    ),
    _Core(
        "3 Teal Mask Ogerpon ex TWM 25; 7 Grass Energy",
        2,
        ("Teal Mask Ogerpon ex can attack", "4 Energy in play"),
        ("Energy Switch", "Bug Catching Set", "Sparkling Crystal", "Energy Retrieval"),
    ),
    _Core(
        "3 Beldum TEF 113; 3 Metang TEF 114; 8 Metal Energy",
        2,
        ("3 Energy in play", "Metang can attack"),
        ("Philippe",),
    ),
    _Core(
        "3 Mareep EVS 54; 2 Flaaffy EVS 55; 6 Lightning Energy",
        2,
        ("3 Energy in play",),
        ("Electric Generator", "Brilliant Blender"),
    ),
    _Core(
        "3 Chikorita MEG 8; 2 Bayleef MEG 9; 2 Meganium MEG 10; 2 Forest of Vitality",
        2,
        ("Meganium in play",),
        ("Dawn",),
    ),
    _Core(
        "2 Budew PRE 4; 2 Antique Root Fossil SCR 130; 2 Lileep SCR 5",
        2,
        ("Lileep in play", "Lileep active"),
        ("Fossil Quarry",),
    ),
    _Core(
        "3 Hoothoot SCR 114; 2 Noctowl SCR 115; 2 Terapagos ex SCR 128; 1 Air Balloon",
        2,
        ("Air Balloon in play", "2 Hoothoot in play"),
        ("Fan Rotom SCR 118",),
    ),
    _Core(
        "3 Grookey TWM 14; 2 Thwackey TWM 15; 2 Goldeen TWM 44; 1 Festival Grounds",
        2,
        ("Festival Grounds in play",),
    ),
    _Core(
        "3 Marnie's Impidimp DRI 134; 2 Marnie's Grimmsnarl ex DRI 136; 2 Rare Candy; "
        "4 Darkness Energy",
        2,
        ("Marnie's Grimmsnarl ex can attack",),
        ("Spikemuth Gym",),
    ),
    _Core(
        "3 Team Rocket's Murkrow DRI 127; 2 Budew PRE 4; 3 Team Rocket's Energy",
        2,
        ("Team Rocket's Murkrow can attack", "2 Energy in play"),
        ("Team Rocket's Ariana", "Team Rocket's Great Ball"),
    ),
)
_SEARCHES = ("Buddy-Buddy Poffin", "Ultra Ball", "Nest Ball", "Poké Pad", "Team Rocket's Petrel")
_DRAWS = (
    *("Lillie's Determination", "Professor's Research", "Iono", "Carmine", "Trekking Shoes"),
    *("Mew ex MEW 151", "Mega Kangaskhan ex MEG 104", "Rotom V LOR 58"),
)


def generated(random: Random) -> Asked:
    """A core of cards, one or two cards that help, and Boss's Orders to fill the deck."""
    core = random.choice(_CORES)
    lines = core.cards.split("; ")
    pools = random.sample([core.extras or _SEARCHES, _SEARCHES, _DRAWS], random.choice((1, 2, 2)))
    lines += [
        f"{random.choice((1, 2, 2))} {card}" for card in dict.fromkeys(map(random.choice, pools))
    ]
    size = sum(int(line.split()[0]) for line in lines)
    lines.append(f"{random.choice((26, 32, 40)) - size} Boss's Orders")
    going_first = core.turn > 1 and random.random() < 0.5
    return Asked("\n".join(lines), random.choice(core.goals), core.turn, going_first)
