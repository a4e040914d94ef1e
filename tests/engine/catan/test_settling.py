from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from engine import InputError, catan
from engine.catan.grid import HEXES_AT, NEIGHBOURS
from engine.catan.island import random_island
from engine.catan.notation import read_placement
from engine.catan.roads import EDGES, written_roads
from engine.catan.waiting import COSTS


def wait(option, build, trading=True, **changes):
    asked = {"buildings": option.buildings, "hand": option.hand} | changes
    return catan.rolls_to_afford(build=build, trading=trading, **asked).mean


@pytest.mark.parametrize("build", COSTS)
@pytest.mark.parametrize("trading", [True, False])
def test_openings_wait_as_long_as_the_plain_chain_says(build, trading):
    island = random_island(len(build))
    options = catan.rank_openings(str(island), build, trading=trading).options
    assert len({frozenset(option.corners) for option in options}) == len(options) == 1359
    means = [round(option.mean, 9) for option in options]
    assert means == sorted(means)
    for option in [options[0], options[-1], *Random(0).sample(options, 5)]:
        assert option.mean == pytest.approx(wait(option, build, trading), rel=1e-12)
        tiles = filter(None, (island.hexes[place] for place in HEXES_AT[option.corners[0]]))
        other_order = Counter(tile.resource for tile in tiles)
        assert option.mean <= wait(option, build, trading, hand=other_order) + 1e-9


def test_opponents_block_corners_and_a_first_settlement_keeps_its_place():
    blocked = {20, 13, *NEIGHBOURS[20], *NEIGHBOURS[13]}
    options = catan.rank_openings(0, "city", taken=[20], first=13).options
    assert {option.corners for option in options} == {(13, at) for at in {*range(54)} - blocked}
    with pytest.raises(InputError, match="next to an opponent"):
        catan.rank_openings(0, "city", taken=[20], first=min(NEIGHBOURS[20]))


def test_the_next_building_is_a_city_or_a_settlement_that_a_road_can_reach():
    options = catan.rank_next_buildings(3, "city", "s13 c35", taken=[20], robber=4).options
    assert [option.corners for option in options if option.kind == "city"] == [(13,)]
    for option in options[::6]:
        assert option.mean == pytest.approx(wait(option, "city"), rel=1e-12)
        assert option.pips == 36 * catan.production(option.buildings).total_per_roll
    two_away = {far for near in NEIGHBOURS[13] | NEIGHBOURS[35] for far in NEIGHBOURS[near]}
    assert {option.corners[0] for option in options if option.roads == 2} <= two_away


def test_the_opening_that_is_quickest_to_a_settlement_is_slow_once_it_needs_the_road():
    without = catan.rank_openings(0, "settlement").options[0]
    options = catan.rank_openings(0, "road and settlement").options
    assert (without.mean, options[19].mean) == pytest.approx((3.70, 11.41), abs=0.005)
    assert set(options[19].corners) == set(without.corners)


def test_a_road_and_a_settlement_take_two_wood_and_two_brick():
    hand = "1 sheep, 1 wheat, 2 brick"
    wait = catan.rolls_to_afford("settlement 6 wood", "road and settlement", hand=hand)
    assert wait.mean == pytest.approx(2 * 36 / 5)


def test_the_next_building_is_charged_for_itself_and_its_roads():
    now = random_island(0).buildings({13: "settlement", 35: "settlement"}, None)
    options = catan.rank_next_buildings(0, "city", "s13 s35").options
    builds = {("city", 0): "city", ("settlement", 1): "road and settlement"}
    for price, build in builds.items():
        [wait] = {o.until_built for o in options if (o.kind, o.new_roads) == price}
        assert wait == pytest.approx(catan.rolls_to_afford(now, build).mean)
    assert all(o.new_roads == o.roads - 1 for o in options if o.kind == "settlement")
    totals = [round(o.until_built + o.mean, 9) for o in options]
    assert totals == sorted(totals)


@pytest.mark.parametrize("roads", [2, 5])
def test_the_wait_for_a_far_corner_agrees_with_a_simulation(roads):
    island, rng, waits = random_island(0), Random(roads), []
    placement = read_placement(island.buildings({13: "city"}, None))
    cost = Counter(wood=1 + roads, brick=1 + roads, sheep=1, wheat=1)
    for _ in range(800):
        hand, rolls = Counter(), 0
        while sum(n // 4 for n in (hand - cost).values()) < (cost - hand).total():
            hand.update(placement.payouts.get(rng.randint(1, 6) + rng.randint(1, 6), {}))
            rolls += 1
        waits.append(rolls)
    options = catan.rank_next_buildings(0, "city", "c13").options
    far = next(option for option in options if option.new_roads == roads)
    assert far.until_built == pytest.approx(fmean(waits), abs=4 * stdev(waits) / 800**0.5)


def test_roads_on_the_board_shorten_the_way_or_block_it():
    def to_buy(**roads):
        options = catan.rank_next_buildings(0, "city", "s13", **roads).options
        return {option.corners[0]: option.new_roads for option in options}

    assert (NEIGHBOURS[13], NEIGHBOURS[18]) == ({8, 9, 18}, {13, 23, 24})
    assert (to_buy()[24], to_buy()[4]) == (1, 1)
    assert (to_buy(roads="13-18")[24], to_buy(roads="13-18")[4]) == (1, 2)
    assert to_buy(roads="13-18 24-18")[24] == 0
    assert to_buy(roads="13-18", their_roads="18-24")[24] == 4  # Round by 9, 14 and 19.
    assert to_buy(their_roads="8-13 9-13 13-18") == {13: 0}
    with pytest.raises(InputError, match='"13-24" is not a road'):
        to_buy(roads="13-24")
    with pytest.raises(InputError, match="13-18 cannot belong to two"):
        to_buy(roads="13-18", their_roads="18-13")


@pytest.mark.parametrize(
    ("pieces", "kinds"),
    [
        ("s0 s2 s13 s35", {"settlement", "city"}),
        ("s0 s2 s13 s35 s47", {"city"}),
        ("c0 c2 c13 c35 s47", {"settlement"}),
        ("c0 c2 c13 c35 s47 s49 s50 s21 s26", set()),
    ],
)
def test_a_player_has_five_settlements_and_four_cities(pieces, kinds):
    options = catan.rank_next_buildings(0, "road", pieces).options
    assert {option.kind for option in options} == kinds


def test_a_player_has_fifteen_roads():
    fourteen = written_roads(EDGES[:14])
    options = catan.rank_next_buildings(0, "road", "s0", roads=fourteen).options
    assert {option.new_roads for option in options} == {0, 1}


@pytest.mark.parametrize("clockwise", [False, True])
def test_the_spiral_runs_from_hex_to_neighbouring_hex(clockwise):
    island = random_island(0)
    for place in range(19):
        island = island.painted(place, "desert" if place == 9 else "ore")
    rows = [5, 10, 8, 2, 9, 11, 4, 6, 4, 3, 11, 3, 5, 6, 12, 8, 10, 9]
    if clockwise:
        rows = [5, 2, 6, 10, 9, 4, 3, 8, 11, 5, 8, 4, 3, 6, 10, 11, 12, 9]
    laid = island.spiralled(0, clockwise=clockwise)
    assert [tile.number for tile in laid.hexes if tile] == rows
    assert laid.odd_pieces() == ["ore hexes"]
