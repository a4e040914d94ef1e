"""Catan: what buildings produce, how long a build takes to afford, and where to settle."""

from .chances import DEVELOPMENT_CARDS, DevelopmentOdds, development_odds, repeat_odds, seven_odds
from .grid import AROUND, CENTRES, COAST, CORNERS, NEIGHBOURS
from .income import MAX_ROLLS, Production, production
from .island import ANY, Island, random_island, read_island, read_pieces
from .mean_waits import TOTALS
from .notation import MAX_TEXT, RESOURCES, WAYS
from .roads import EDGES, Edge, read_roads, stray_roads, written_roads
from .settling import Option, Ranking, rank_next_buildings, rank_openings
from .waiting import Wait, rolls_to_afford

__all__ = [
    "ANY",
    "AROUND",
    "CENTRES",
    "COAST",
    "CORNERS",
    "DEVELOPMENT_CARDS",
    "EDGES",
    "MAX_ROLLS",
    "MAX_TEXT",
    "NEIGHBOURS",
    "RESOURCES",
    "TOTALS",
    "WAYS",
    "DevelopmentOdds",
    "Edge",
    "Island",
    "Option",
    "Production",
    "Ranking",
    "Wait",
    "development_odds",
    "production",
    "random_island",
    "rank_next_buildings",
    "rank_openings",
    "read_island",
    "read_pieces",
    "read_roads",
    "repeat_odds",
    "rolls_to_afford",
    "seven_odds",
    "stray_roads",
    "written_roads",
]
