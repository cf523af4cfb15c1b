from tests.games.rampart.diagrams import BLUE, GOLD, RED, VIOLET, Match


def with_balloon(preset=None, **options):
    """Blue spends its first three cannons on a balloon. The others have none to place."""
    match = Match(preset, balloons=True, **options).go_to("cannons")
    match.act(BLUE, "cannon", kind="balloon", x=6, y=2)
    for player in match.players:
        player.starting = False
    return match


def gunners(match):
    return [cannon.gunner for cannon in match.state.cannons.values()]


def test_a_balloon_costs_three_cannons_and_takes_four_tiles_until_it_flies():
    match = with_balloon()
    match.add_cannon(RED, 26, 2)
    match.shows("++BB#\n++BB#\nCC++#", x=4, y=2)
    assert match.players[BLUE].done
    match.finish_phase().shows("++++#\n++++#\nCC++#", x=4, y=2)


def test_it_takes_the_nearest_cannon_that_can_fire():
    match = with_balloon()
    match.add_cannon(RED, 23, 2)  # Outside the walls.
    match.add_cannon(RED, 30, 2)
    nearest = match.add_cannon(RED, 26, 2)
    match.state.arm_cannons()
    assert match.finish_phase().told("captured") == [
        {"type": "captured", "seat": BLUE, "owner": RED, "cannon": nearest, "kind": "cannon"}
    ]
    shown = match.table.view(RED)["cannons"][str(nearest)]
    assert (shown["seat"], shown["captor"], shown["balloon"]) == (RED, BLUE, [6, 2])


def test_only_the_captor_fires_it_and_only_for_one_battle():
    match = with_balloon()
    match.add_cannon(RED, 26, 2)
    assert match.go_to("battle").refused(RED, "fire", x=1, y=1) == "no_cannon"
    assert match.shoot(BLUE, 27, 1) == "wall"
    assert [player.score for player in match.players] == [2, 0]
    match.go_to("build").ring(3)
    assert match.go_to("battle").refused(BLUE, "fire", x=25, y=1) == "no_cannon"
    assert match.shoot(RED, 1, 1) == "wall"


def test_two_balloons_never_take_the_same_cannon_and_one_that_finds_none_waits():
    match = with_balloon()
    match.players[BLUE].to_place, match.players[BLUE].done = 3, False
    match.act(BLUE, "cannon", kind="balloon", x=2, y=2)
    match.add_cannon(RED, 26, 2)
    assert len(match.go_to("battle").told("captured")) == len(match.state.balloons) == 1
    assert match.shoot(BLUE, 2, 2) == "ground"
    match.go_to("build")
    assert match.refused(BLUE, "place", **match.holding(BLUE, "dot", 2, 2)) == "occupied"
    assert len(match.go_to("battle").told("captured")) == 2 and not match.state.balloons


def test_a_captured_big_gun_sets_fire_to_its_owners_walls():
    match = with_balloon(loose_cannons=True)
    match.add_cannon(RED, 24, 10, size=3)
    match.go_to("battle").shoot(BLUE, 25, 4)
    assert match.state.fires == [((25, 4), 3)]


def test_it_passes_over_an_allys_cannon():
    match = with_balloon("teams")
    match.add_cannon(GOLD, 2, 18)
    match.add_cannon(VIOLET, 25, 18)
    assert gunners(match.finish_phase()) == [GOLD, BLUE]


def test_a_captor_who_resigns_gives_the_cannon_back():
    match = with_balloon("three")
    match.add_cannon(RED, 26, 2)
    assert gunners(match.go_to("battle")) == [BLUE]
    match.resign(BLUE)
    assert gunners(match) == [RED]


def test_a_cannon_whose_owner_resigns_is_lost_to_its_captor():
    match = with_balloon("three")
    match.add_cannon(RED, 26, 2)
    match.go_to("battle").resign(RED)
    assert match.refused(BLUE, "fire", x=30, y=20) == "no_cannon"
