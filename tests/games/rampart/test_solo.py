from collections import Counter

import pytest

from games.rampart import fleet, grid
from games.rampart.state import FLEET_SEAT, Ship
from tests.games.rampart.diagrams import BLUE, Match


def facing(kind, x, level=1):
    """A battle against one ship, in the lane of rows 12 and 13. The shore is at column 19."""
    match = Match("solo").go_to("cannons")
    ship = Ship(kind, fleet.SHIP_HP[kind], x * 1000, 12, shore=19)
    match.state.level, match.state.waiting = level, []
    match.state.ships[match.state.new_id()] = ship
    return match.go_to("battle"), ship


def with_grunt(kind, x, y):
    match = Match("solo").go_to("cannons")
    match.state.waiting = []
    match.go_to(kind).state.grunts[match.state.new_id()] = (x, y)
    return match


def test_fleets_grow_and_bring_landing_ships_and_then_red_ones():
    fleets = [Counter(fleet.ships_of_level(level)) for level in range(1, 7)]
    assert [kinds.total() for kinds in fleets] == [6, 8, 10, 12, 14, 16]
    assert [bool(kinds["landing"]) for kinds in fleets] == [False] + [True] * 5
    assert [bool(kinds["red"]) for kinds in fleets] == [False] * 3 + [True] * 3


def test_seven_ships_at_most_are_afloat_each_in_its_own_lane():
    match = Match("solo")
    match.state.waiting = fleet.ships_of_level(3)
    ships = match.go_to("battle").state.ships.values()
    assert (len({ship.y for ship in ships}), len(match.state.waiting)) == (7, 3)


def test_ships_sail_seven_tiles_in_a_battle_and_stop_at_the_shore():
    match, ship = facing("plain", 30)
    assert fleet.column(ship, match.finish_round().state.tick) == 23
    assert fleet.column(ship, match.finish_round().state.tick) == 19


def test_a_shot_must_lead_a_moving_ship():
    match, ship = facing("plain", 38)
    assert match.shoot(BLUE, 38, 12) == "water"
    assert match.shoot(BLUE, fleet.column(ship, match.state.tick + 55), 13) == "ship"


@pytest.mark.parametrize(("kind", "hits"), [("plain", 2), ("landing", 3), ("red", 5)])
def test_sinking_a_levels_last_ship_leads_to_the_next(kind, hits):
    match, _ = facing(kind, 19)
    assert [match.shoot(BLUE, 19, 12) for _ in range(hits)] == ["ship"] * (hits - 1) + ["sunk"]
    assert match.finish_round().table.view(BLUE)["fleet"] == {"level": 2, "levels": 6, "waiting": 8}


@pytest.mark.parametrize(("level", "gap"), [(1, 80), (6, 40)])
def test_ships_fire_at_walls_and_faster_at_later_levels(level, gap):
    match, _ = facing("plain", 40, level)
    walls, balls = match.state.walls, {}
    while match.wait().kind == "battle":
        balls |= match.state.balls
    first, second, *_ = balls.values()
    assert second.launch - first.launch == gap
    assert all(b.seat == FLEET_SEAT and grid.tile(*b.target) & walls for b in balls.values())
    assert match.players[BLUE].score == 0


def test_a_red_ships_fire_blocks_building_for_three_rounds():
    match, _ = facing("red", 19)
    (x, y), _ = match.go_to("build").state.fires[0]
    match.state.ships.clear()
    match.ring(2)
    for _ in range(3):
        assert match.refused(BLUE, "place", **match.holding(BLUE, "dot", x, y)) == "occupied"
        match.finish_phase().state.waiting = []
        match.go_to("build")
    match.place(BLUE, "dot", x, y)


@pytest.mark.parametrize(
    ("kind", "x", "grunts"),
    [("landing", 25, [(18, 12), (18, 13)]), ("landing", 27, []), ("plain", 19, [])],
)
def test_a_landing_ship_at_the_shore_puts_down_two_grunts(kind, x, grunts):
    match, _ = facing(kind, x)
    assert list(match.finish_phase().state.grunts.values()) == grunts


def test_a_grunt_walks_a_tile_a_second_to_the_nearest_castle_and_blocks_building():
    match = with_grunt("build", 12, 10)
    assert list(match.wait(40).state.grunts.values()) == [(12, 8)]
    assert match.refused(BLUE, "place", **match.holding(BLUE, "dot", 12, 8)) == "occupied"
    assert list(match.wait(200).state.grunts.values()) == [(12, 6)]


def test_a_wall_stops_a_grunt():
    assert list(with_grunt("build", 4, 11).wait(200).state.grunts.values()) == [(4, 9)]


def test_a_grunt_dies_of_one_ball_or_of_being_walled_in():
    shot = with_grunt("battle", 12, 12)
    assert shot.shoot(BLUE, 12, 12) == "grunt"
    trapped = with_grunt("build", 2, 2)
    trapped.breach(BLUE)
    trapped.place(BLUE, "dot", 4, 1)
    for match in (shot, trapped):
        assert (match.state.grunts, match.players[BLUE].score) == ({}, 16)


def test_a_grunt_wrecks_a_castle_which_recovers_after_two_builds_enclosed():
    match = with_grunt("battle", 12, 6)
    assert not match.wait(59).told("castle")
    (wrecked,) = match.wait().told("castle")
    assert wrecked == {"type": "castle", "seat": BLUE, "castle": 1, "wrecked": True}
    match.state.grunts.clear()
    match.ring(1)
    match.finish_round().state.waiting = []
    match.finish_round()
    assert [settled["castles"] for settled in match.told("settled")] == [1, 2]


def test_sinking_the_sixth_fleet_wins():
    match, _ = facing("plain", 19, level=6)
    for _ in range(2):
        match.shoot(BLUE, 20, 13)
    assert match.table.outcome == ((BLUE,), "fleet_sunk")


def test_losing_the_last_life_or_resigning_has_no_winner():
    assert Match("solo", lives=1).finish_round().table.outcome == ((), "overrun")
    match = Match("solo")
    match.resign(BLUE)
    assert match.table.outcome == ((), "resigned")
