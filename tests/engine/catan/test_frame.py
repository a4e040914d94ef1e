from math import cos, dist, radians, sin

import pytest

from engine import InputError, catan
from engine.catan.grid import CENTRES, CORNERS, HEXES_AT
from engine.catan.island import read_island

BEGINNERS = read_island(
    "10 ore, 2 sheep, 9 wood, 12 wheat, 6 brick, 4 sheep, 10 brick, 9 wheat, 11 wood, desert, "
    "3 wood, 8 ore, 8 wood, 3 ore, 4 wheat, 5 sheep, 5 brick, 6 wheat, 11 sheep; "
    "wood, 3:1, wheat, ore, 3:1, sheep, 3:1, 3:1, brick"
)
"""The rulebook's starting map for beginners."""

SIDES = {
    (2, 0): "east",
    (1, 3): "south-east",
    (-1, 3): "south-west",
    (-2, 0): "west",
    (-1, -3): "north-west",
    (1, -3): "north-east",
}


def beside(island):
    """For each port: its kind, the hex that it lies against, and on which side."""
    for kind, (one, other) in zip(island.ports, island.port_corners, strict=True):
        [place] = set(HEXES_AT[one]) & set(HEXES_AT[other])
        side = (CORNERS[one][n] + CORNERS[other][n] - 2 * CENTRES[place][n] for n in (0, 1))
        yield kind, place, SIDES[tuple(side)]


def on_the_table(island):
    """Each port's kind and its place, on a board whose hexes are regular."""
    for kind, pair in zip(island.ports, island.port_corners, strict=True):
        x, y = (sum(CORNERS[corner][n] for corner in pair) for n in (0, 1))
        yield kind, x * 3**0.5, y


def test_the_beginners_ports_lie_where_the_rulebook_and_jsettlers_have_them():
    """The hexes and sides are those of JSettlers' SOCBoard4p and Catanatron's base map."""
    assert BEGINNERS.odd_pieces() == []
    assert [(kind, *BEGINNERS.hexes[at], side) for kind, at, side in beside(BEGINNERS)] == [
        ("wood", 12, "wheat", "west"),
        ("3:1", 10, "ore", "north-west"),
        ("wheat", 2, "sheep", "north-east"),
        ("ore", 10, "brick", "north-east"),
        ("3:1", 8, "ore", "east"),
        ("sheep", 5, "sheep", "south-east"),
        ("3:1", 6, "wheat", "south-east"),
        ("3:1", 5, "brick", "south-west"),
        ("brick", 8, "wood", "west"),
    ]


@pytest.mark.parametrize("sixths", range(7))
def test_turning_the_frame_turns_every_port_about_the_middle(sixths):
    turned, angle = BEGINNERS.with_frame_turned(sixths), radians(60 * sixths)
    for kind, x, y in on_the_table(BEGINNERS):
        moved = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
        assert [k for k, *at in on_the_table(turned) if dist(at, moved) < 1e-9] == [kind]
    assert sum(place in (0, 2, 7, 11, 16, 18) for _, place, _ in beside(turned)) == 3
    assert read_island(str(turned)) == turned


@pytest.mark.parametrize(("sixths", "corner", "port"), [(0, 1, True), (0, 2, False), (1, 2, True)])
def test_a_ranking_trades_at_the_ports_of_the_frame_as_it_lies(sixths, corner, port):
    board = str(BEGINNERS.with_frame_turned(sixths))
    options = catan.rank_openings(board, "city", first=corner).options
    inland = next(option for option in options if option.corners[1] == 24)
    assert ("port" in inland.buildings) == port
    wait = catan.rolls_to_afford(inland.buildings, "city", hand=inland.hand)
    assert inland.mean == pytest.approx(wait.mean)


def test_only_the_word_turned_may_follow_the_ports():
    with pytest.raises(InputError, match='"sideways" cannot follow the ports'):
        read_island(f"{BEGINNERS}; sideways")
