import pytest

from games.rampart import grid
from games.rampart.balls import flight_ticks
from tests.games.rampart.diagrams import BLUE, RED, Match

RED_WALL = (25, 4)


def battle(preset=None):
    return Match(preset, battle_seconds=60).go_to("battle")


def guns_in_the_air(match):
    return [ball.gun for ball in match.state.balls.values()]


@pytest.mark.parametrize(("target", "ticks"), [((1, 1), 8), ((10, 0), 20), ((30, 20), 71)])
def test_a_ball_flies_ten_tiles_a_second_and_for_eight_ticks_at_least(target, ticks):
    assert flight_ticks((0, 0), target) == ticks


def test_each_of_your_own_cannons_has_one_ball_in_the_air():
    match = battle()
    for _ in range(3):
        match.act(BLUE, "fire", x=20, y=5)
    assert guns_in_the_air(match) == list(match.cannons(BLUE))
    assert match.refused(BLUE, "fire", x=20, y=5) == "no_cannon"
    match.wait_until(min(ball.lands for ball in match.state.balls.values()) - 1)
    assert match.refused(BLUE, "fire", x=20, y=5) == "no_cannon"
    match.wait().act(BLUE, "fire", x=20, y=5)


def test_cannons_fire_in_rotation():
    match, fired = battle(), []
    for _ in range(4):
        assert match.shoot(BLUE, 20, 5) == "water"
        fired.append(match.players[BLUE].last_fired)
    assert fired == [*match.cannons(BLUE), fired[0]]


def test_one_ball_destroys_one_wall_for_two_points():
    match = battle()
    walls = match.state.walls
    assert [match.shoot(BLUE, *RED_WALL) for _ in range(2)] == ["wall", "ground"]
    assert match.state.walls == walls ^ grid.tile(*RED_WALL)
    assert (match.players[BLUE].score, match.state.territory(RED)) == (2, 0)


def test_your_own_walls_fall_for_nothing_and_your_own_cannons_take_no_harm():
    match = battle()
    own = next(iter(match.cannons(BLUE).values()))
    assert [match.shoot(BLUE, 1, 1), match.shoot(BLUE, own.x, own.y)] == ["wall", "ground"]
    assert (own.hp, match.players[BLUE].score) == (4, 0)


def test_castles_take_no_damage():
    match = battle()
    assert {match.shoot(BLUE, 28, 4) for _ in range(8)} == {"castle"}
    assert (match.state.held_castles(RED), match.players[BLUE].score) == ([3], 0)


@pytest.mark.parametrize(("preset", "blocks"), [("duel", True), ("ece291", False)])
def test_four_hits_on_any_of_its_tiles_destroy_a_cannon(preset, blocks):
    match = battle(preset)
    gun = next(iter(match.cannons(RED).values()))
    hits = [match.shoot(BLUE, x, y) for x, y in [*grid.points(gun.tiles), (gun.x, gun.y)]]
    assert hits == ["cannon", "cannon", "cannon", "destroyed", "ground"]
    assert (match.players[BLUE].score, gun.armed) == (16, False)
    assert bool(match.state.occupied() & gun.tiles) == blocks


def test_a_dead_cannons_ball_still_lands():
    match = battle()
    gun = next(iter(match.cannons(RED).values()))
    gun.hp = 1
    match.act(BLUE, "fire", x=gun.x, y=gun.y)
    assert match.wait(30).shoot(RED, 1, 1) == "wall"
    assert [impact["hit"] for impact in match.told("impact")] == ["destroyed", "wall"]


def test_cannons_enclosed_when_the_battle_began_fire_after_a_breach():
    match = battle()
    match.shoot(BLUE, *RED_WALL)
    assert match.shoot(RED, 1, 1) == "wall"


@pytest.mark.parametrize(("preset", "fires"), [("duel", False), ("ece291", True)])
def test_a_cannon_outside_the_walls_fires_only_by_the_ece_rules(preset, fires):
    match = Match(preset).go_to("cannons")
    outsider = match.add_cannon(BLUE, 12, 12)
    match.go_to("battle").act(BLUE, "fire", x=20, y=5)
    assert (guns_in_the_air(match) == [outsider]) == fires


def test_building_waits_for_the_last_ball_so_none_can_break_a_new_wall():
    match = Match(banner_seconds=0).go_to("battle")
    match.wait_until(match.state.phase.ends - 1).act(BLUE, "fire", x=40, y=12)
    (ball,) = match.state.balls.values()
    assert match.wait().refused(RED, "fire", x=1, y=1) == "phase_over"
    assert match.wait_until(ball.lands - 1).kind == "battle"
    match.wait().place(RED, "dot", 40, 12)
    assert match.wait(100).state.walls & grid.tile(40, 12)
