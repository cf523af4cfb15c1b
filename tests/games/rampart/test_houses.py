from games.rampart import grid, grunts
from tests.games.rampart.diagrams import BLUE, RED, Match


def with_houses(kind, *spots):
    match = Match(houses=True).go_to(kind)
    match.state.houses = match.state.house_sites = grid.union(grid.tile(*s) for s in spots)
    return match


def test_building_on_a_house_lets_a_grunt_out_beside_it():
    match = with_houses("build", (12, 12))
    match.build(grid.tile(12, 11))
    match.place(BLUE, "bar", 12, 12)
    match.shows(
        """
        ..#..
        .###.
        ..g..
        """,
        x=10,
        y=11,
    )
    assert match.told("released") == [
        {"type": "released", "seat": BLUE, "x": 12, "y": 13, "house": [12, 12]}
    ]


def test_a_grunt_from_a_house_in_a_yard_comes_out_beyond_the_wall():
    match = with_houses("build", (7, 4))
    match.place(BLUE, "dot", 7, 4)
    assert list(match.state.grunts.values()) == [(9, 4)]


def test_one_ball_destroys_a_house_for_no_points_and_lets_out_a_grunt_half_the_time():
    match, released = with_houses("battle"), 0
    for _ in range(60):
        match.state.houses, match.state.grunts = grid.tile(9, 9), {}
        match.state.phase.ends += 20
        assert match.shoot(BLUE, 9, 9) == "house"
        assert not match.state.houses
        released += list(match.state.grunts.values()) == [(9, 9)]
    assert 20 <= released == len(match.told("released")) <= 40
    assert match.players[BLUE].score == 0


def test_a_cannon_cannot_stand_on_a_house():
    assert with_houses("cannons", (2, 2)).refused(BLUE, "cannon", x=2, y=2) == "occupied"


def test_one_house_a_bank_is_rebuilt_each_round_on_a_site_that_is_empty_and_open():
    walled, enclosed = (1, 1), (7, 7)
    match = with_houses("build", walled, enclosed, (10, 12), (14, 12), (30, 12))
    match.state.houses = 0
    counts = [match.finish_round().state.houses.bit_count() for _ in range(3)]
    assert counts == [2, 3, 3]
    assert list(grid.points(match.state.houses)) == [(10, 12), (14, 12), (30, 12)]


def test_grunts_keep_to_their_own_bank_and_wreck_its_castles():
    match = with_houses("build")
    match.state.grunts = {101: (18, 5), 102: (36, 10)}
    match.finish_phase().go_to("battle").wait(grunts.SIEGE_TICKS)
    assert match.state.grunts == {101: (14, 5), 102: (36, 6)}
    assert [(e["seat"], e["castle"]) for e in match.told("castle")] == [(BLUE, 1), (RED, 4)]


def test_a_trapped_grunt_scores_for_the_owner_of_the_bank():
    match = with_houses("build")
    match.breach(RED)
    match.state.grunts[101] = (26, 2)
    match.place(RED, "dot", 28, 1)
    assert [player.score for player in match.players] == [0, 16]


def test_losing_a_life_clears_grunts_fires_and_ruins_from_that_bank_alone():
    match = with_houses("battle", (10, 12), (30, 12))
    match.state.grunts = {101: (12, 6), 102: (36, 6)}
    match.state.fires = [((10, 10), 3), ((30, 10), 3)]
    state = match.fail_to_rebuild(BLUE).state
    assert (list(state.grunts), state.fires) == ([102], [((30, 10), 2)])
    assert [number for number, castle in enumerate(state.castles) if castle.repairs] == [4]
    assert state.houses.bit_count() == 2


def test_a_bank_that_is_full_of_grunts_gets_no_more_and_does_not_shield_another():
    match = with_houses("build", (12, 12), (30, 12))
    crowd = grid.points(grid.box(0, 26, 10, 4))
    match.state.grunts = dict(enumerate(crowd, 101))
    match.place(BLUE, "dot", 12, 12)
    match.place(RED, "dot", 30, 12)
    assert [event["seat"] for event in match.told("released")] == [RED]
