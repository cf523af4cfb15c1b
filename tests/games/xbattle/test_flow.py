from games.engine import Rng
from games.xbattle import battle
from games.xbattle.state import NOBODY, Town
from tests.games.xbattle.diagrams import A, B, C, Position, brawl, diagram, melee


def test_a_full_cell_takes_no_more_troops_from_neighbours_growth_or_the_air():
    game = Position("a20>E a20* a20>W b1", para=2)
    game.state.set_town(1, Town(250, 1))
    game.order("para", 0, target=1)
    game.tick(3)
    assert game.diagram() == diagram("a17 a20* a20 b1")


def test_a_small_square_between_octagons_holds_seven():
    game = Position("a20>E . b1", tiling="octagon")
    game.tick(5)
    assert game.diagram() == diagram("a13 a7 b1")


def test_growth_above_a_hundred_adds_its_whole_hundreds():
    game = Position("a0* b9")
    game.state.set_town(0, Town(200, 1))
    game.tick(3)
    assert game.diagram() == diagram("a6* b9")


def test_an_emptied_cell_keeps_its_owner_and_vectors():
    game = Position("a3>E . ~ b3", move=1)
    game.tick(3)
    assert game.diagram() == diagram("a0 a3 ~ b3")
    assert game.arrows() == {0: "E"}


def test_a_captured_base_works_for_its_captor_and_loses_its_vectors():
    game = Position("a20>E b0*>E ~ b20", move=1)
    assert {"type": "taken", "cell": 1, "seat": A, "from": B} in game.tick(2)
    assert game.arrows() == {0: "E"}
    assert game.view()["table"]["0"][2] == 100


def test_a_defender_that_wins_keeps_its_vectors_and_reserve():
    game = Position("a1 b20>E ~", reserve=True)
    game.order("reserve", 1, B, tenths=5)
    battle.enter(game.state, A, 1, 1)
    game.tick()
    assert (game.state.holds(B, 1), game.arrows(), game.state.reserve[1]) == (True, {1: "E"}, 10)


def test_with_disrupt_an_attack_erases_vectors_and_stops_new_ones():
    game = Position("a1 b20>E ~", disrupt=True)
    battle.enter(game.state, A, 1, 1)
    assert game.arrows() == {}
    assert game.refusal("toggle", 1, B, sides=[0]) == "in_battle"


def test_with_nospigot_a_hopeless_attack_stops_being_fed():
    game = Position("a0>E,S b20\n~ ~", nospigot=5)
    battle.enter(game.state, A, 1, 4)
    battle.fight(game.state, 1)
    assert game.arrows() == {0: "S,E"}
    game.state.troops[1] = 20
    battle.enter(game.state, A, 1, 3)
    battle.fight(game.state, 1)
    assert game.arrows() == {0: "S"}


def test_erosion_takes_a_cell_that_has_been_empty_for_too_long():
    game = Position("a0>S a1 b1", erode=3, erode_thresh=100)
    game.tick(3)
    assert game.diagram() == diagram("a0 a1 b1")
    game.tick()
    assert (game.diagram(), game.arrows()) == (diagram(". a1 b1"), {})


def test_troops_that_enter_an_allys_cell_join_it():
    game = Position("a9>E c1 ~ b9", sides=3, teams=2)
    game.tick()
    assert game.diagram() == diagram("a6 c4 ~ b9")


def test_allies_attack_as_one_force():
    game = Position("a1 b20 c1", sides=3, teams=2)
    battle.enter(game.state, A, 1, 5)
    assert battle.friends_in(game.state, C, 1) == (A, 5)


def test_neither_seat_has_priority_in_a_race_for_a_cell():
    first = 0
    for seed in range(400):
        game = Position("a20>E . b20>W", seed)
        game.tick()
        first += (game.state.owner[1] == A) - (game.state.owner[1] == B)
    assert abs(first) < 4 * 400**0.5


def test_random_orders_never_break_the_board():
    for seed, tiling in enumerate(("hex", "square", "diamond", "triangle", "octagon")):
        table = melee(seed, tiling=tiling, sides=4, teams=2 * (seed % 2), wrap=seed > 2)
        state = table.state
        for _ in brawl(table, Rng(seed), 100):
            for cell, owner in enumerate(state.owner):
                forces = state.forces(cell)
                assert all(
                    0 < count <= state.capacity[side][cell] for side, count in forces.items()
                )
                assert len({state.teams[seat] for seat in forces}) == len(forces)
                assert owner not in state.out
                assert owner == NOBODY or state.level[cell] >= 0
                assert owner != NOBODY or not (forces or state.vectors[cell])
            assert all(state.holds(state.owner[cell], cell) for cell in state.standing)
        assert table.moves > 100
