import pytest

from games.engine import Refused, Rng
from games.xbattle import battle
from tests.games.xbattle.diagrams import GAME, A, B, E, N, Position, S, W, brawl, diagram, melee


def test_toggle_turns_vectors_on_and_off_and_aim_replaces_them():
    game = Position("a0>N b1")
    game.order("toggle", 0, sides=[N, S, E])
    assert game.arrows() == {0: "S,E"}
    game.order("aim", 0, sides=[W])
    assert game.arrows() == {0: "W"}
    game.order("aim", 0, sides=[])
    assert game.arrows() == {}


def test_only_your_own_cells_and_real_sides_take_vectors():
    game = Position("a1 b1 .")
    assert game.refusal("aim", 1, sides=[N]) == "not_yours"
    assert game.refusal("aim", 2, sides=[N]) == "not_yours"
    assert game.refusal("aim", 3, sides=[N]) == "bad_cell"
    assert game.refusal("aim", -1, sides=[N]) == "bad_cell"
    assert game.refusal("aim", 0, sides=[4]) == "bad_side"
    assert game.refusal("aim", 0, sides=[-1]) == "bad_side"


def test_the_defender_of_a_battle_may_steer_it_and_the_attacker_may_not():
    game = Position("a9 b9", reserve=True)
    battle.enter(game.state, B, 0, 9)
    game.order("aim", 0, sides=[S])
    assert game.arrows() == {0: "S"}
    assert game.refusal("aim", 0, B, sides=[N]) == "not_yours"
    assert game.refusal("reserve", 0, tenths=1) == "in_battle"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *((kind, {}) for kind in ("attack", "repeat", "dig", "fill", "build", "scuttle")),
        *((kind, {"target": 1}) for kind in ("gun", "para")),
        ("march", {"sides": [E]}),
        ("reserve", {"tenths": 1}),
        ("aim", {"sides": [E], "corner": 1}),
    ],
)
def test_an_order_that_the_match_lacks_is_refused(kind, fields):
    assert Position("a20 b1", repeat=False).refusal(kind, 0, **fields) == "order_off"


def test_repeat_gives_the_last_order_again_facing_the_same_way():
    game = Position("a1 a1 a1>N b1", tiling="octagon")
    assert game.refusal("repeat", 1) == "nothing_to_repeat"
    game.order("aim", 0, sides=[6])
    game.order("repeat", 1)
    game.order("repeat", 2)
    assert game.arrows() == {0: "E", 1: "E", 2: "E"}


def test_repeat_after_a_chain_points_the_way_of_its_last_link():
    game = Position("a1 a1 a1\n. . b1")
    game.order("chain", cells=[0, 1, 4])
    game.order("repeat", 2)
    assert game.arrows() == {0: "E", 1: "S", 2: "S"}


def test_an_area_order_reaches_your_cells_in_the_rectangle():
    game = Position("a1 b1 a1\na1 a1 a1", bound=True)
    game.order("aim", 4, sides=[S], corner=0)
    assert game.arrows() == {0: "S", 3: "S", 4: "S"}


def test_attack_aims_every_neighbour_at_the_enemy():
    game = Position(". a9>N .\na9 b9 a9>E,S\nb1 ~ .", attack=True)
    game.order("attack", 4)
    assert game.arrows() == {1: "S", 3: "E", 5: "W"}
    assert game.refusal("attack", 0) == "no_enemy"
    assert Position("a1 . b1", attack=True).refusal("attack", 2) == "no_neighbour"


def test_a_reserve_stays_behind():
    game = Position("a20>E . b9", reserve=True, move=1)
    game.order("reserve", 0, tenths=3)
    game.tick(2)
    assert game.diagram() == diagram("a6 a14 b9")


def test_a_chain_runs_on_over_land_as_it_is_taken():
    game = Position("a20>S a0>W . .\n~ ~ ~ .\nb9 ~ ~ ~")
    game.order("chain", cells=[0, 1, 2, 3, 7])
    assert game.arrows() == {0: "S,E", 1: "E"}
    assert game.view()["marks"] == {"0": {"2": ["chain", 1 << E], "3": ["chain", 1 << S]}}
    game.tick(15)
    assert game.arrows() == {0: "S,E", 1: "E", 2: "E", 3: "S"}
    assert (game.state.owner[7], game.view()["marks"]) == (A, {})


def test_a_chain_with_a_gap_sets_nothing():
    assert Position("a1 a1 a1 b1").refusal("chain", cells=[0, 1, 3]) == "bad_chain"


@pytest.mark.parametrize("obstacle", ["~", "b20"])
def test_a_march_ends_at_the_sea_or_an_enemy(obstacle):
    game = Position(f"a20* . {obstacle} . b20*", march=2)
    game.order("march", 0, sides=[E])
    game.tick(6)
    assert (game.arrows(), game.view()["marks"]) == ({0: "E", 1: "E"}, {})


def test_a_column_zigzags_down_triangles_or_up_them():
    level = 2
    down = Position("a20* . .\n. . .\n. . .\n. . b20*", tiling="triangle", march=1)
    down.order("march", 0, sides=[level])
    down.tick(20)
    assert down.arrows() == {0: "S", 3: "E", 4: "S", 7: "W", 6: "S", 9: "E", 10: "S"}
    up = Position("b20* . .\n. . .\n. . .\n. . a20*", tiling="triangle", march=1)
    up.order("march", 11, sides=[level])
    up.tick(20)
    assert up.arrows() == {11: "N", 8: "W", 7: "N", 4: "W", 3: "N"}


def test_planted_marks_turn_a_column_and_halt_it():
    game = Position("a20* . .\n. . .\n. . .\n. . b20*", march=1)
    game.order("march", 1, sides=[S])
    game.order("march", 7, sides=[])
    game.order("march", 0, sides=[E])
    game.tick(12)
    assert (game.arrows(), game.view()["marks"]) == ({0: "E", 1: "S", 4: "S"}, {})


def test_a_march_adds_to_vectors_or_with_only_replaces_them():
    for only, expected in ((False, "N,E"), (True, "E")):
        game = Position("a20>N ~ b9", march=1)
        game.order("march", 0, sides=[E], only=only)
        game.tick()
        assert game.arrows() == {0: expected}


def test_a_plain_click_or_cancel_removes_your_mark_wherever_it_is():
    game = Position("a1 . b1", march=3)
    game.order("march", 1, sides=[E])
    game.order("march", 2, sides=[])
    game.order("toggle", 1, sides=[N])
    game.order("cancel", 2)
    assert (game.arrows(), game.view()["marks"]) == ({}, {})
    assert game.refusal("cancel", 2) == "nothing_to_cancel"


def test_any_refused_order_costs_nothing():
    table, codes = melee(1), set()
    for seat, order in brawl(table, Rng(1), 200):
        before = GAME.dump(table.state)
        trial = GAME.load(table.options, before)
        try:
            GAME.act(trial, seat, GAME.actions.validate_python(order))
        except Refused as refusal:
            codes.add(refusal.code)
            assert GAME.dump(trial) == before
    assert {"too_few", "bad_ground", "not_yours", "no_enemy"} <= codes
