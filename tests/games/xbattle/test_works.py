from games.xbattle import battle
from games.xbattle.state import Town
from tests.games.xbattle.diagrams import GAME, A, B, Position, S, diagram


def test_digging_underfoot_lowers_the_cell_and_at_last_floods_it():
    game = Position("a20^1 a20 a18 b1", dig=True, hills=1)
    game.order("dig", 0)
    game.order("dig", 1)
    assert (game.diagram(), game.state.level) == (diagram("a2 ~ a18 b1"), [0, -1, 0, 0])
    assert game.refusal("dig", 2) == "too_few"


def test_digging_along_a_vector_needs_one_vector_and_an_unowned_target():
    game = Position("a20>E . a20>E b1 a20>E,W a20* a20>N a20>E ~^-4", dig=True)
    game.order("dig", 0)
    assert game.diagram()[0][:2] == ["a2", "~"]
    assert game.refusal("dig", 4) == "many_vectors"
    assert {game.refusal("dig", cell) for cell in (2, 5, 6, 7)} == {"bad_ground"}


def test_filling_reclaims_the_sea_but_raises_land_only_where_there_are_hills():
    flat, hilly = (Position("a20>E ~ a20 b1", fill=True, farms=5, hills=hills) for hills in (0, 1))
    flat.order("fill", 0)
    assert (flat.diagram(), flat.state.growth[1]) == (diagram("a2 . a20 b1"), 5)
    assert flat.refusal("fill", 2) == "bad_ground"
    hilly.order("fill", 2)
    assert hilly.state.level[2] == 1


def test_a_town_makes_nothing_until_its_last_segment_is_built():
    game = Position("a20 b20", build=2, build_cost=5, reserve=True)
    game.order("reserve", 0, tenths=5)
    game.order("build", 0)
    game.tick(3)
    assert (game.view()["towns"], game.state.troops[0]) == ({"0": [100, 50]}, 15)
    assert game.view()["reserves"] == {}
    game.order("build", 0)
    game.tick(3)
    assert (game.view()["towns"], game.state.troops[0]) == ({"0": [100, 100]}, 13)
    assert game.refusal("build", 0) == "bad_ground"


def test_the_building_limit_counts_towns_built_less_towns_scuttled():
    game = Position("a20 a20 a20* a1* b1*", build=1, build_limit=1, scuttle=5)
    game.order("build", 0)
    assert game.refusal("build", 1) == "build_limit"
    game.state = GAME.load(game.state.options, GAME.dump(game.state))
    assert game.refusal("build", 1) == "build_limit"
    game.order("scuttle", 2)
    game.order("build", 1)
    assert game.diagram() == diagram("a2* a2* a10 a1* b1*")


def test_with_rebuild_only_a_town_moves_but_none_is_added():
    game = Position("a20 a20 a20* b1*", build=1, rebuild_only=True, scuttle=5)
    assert game.refusal("build", 0) == "build_limit"
    game.order("scuttle", 2)
    game.order("build", 0)
    assert game.refusal("build", 1) == "build_limit"


def test_under_rules_2_the_building_limit_counted_the_towns_that_a_side_owned():
    game = Position("a20 a1* b1*", build=2, build_limit=1)
    game.state = GAME.under_rules(2).load(game.state.options, GAME.dump(game.state))
    assert game.refusal("build", 0) == "build_limit"


def test_a_scuttled_town_is_rebuilt_with_its_earlier_growth():
    game = Position("a20 b1", build=4, build_cost=2, scuttle=5)
    game.state.set_town(0, Town(70, 4))
    game.order("scuttle", 0)
    assert (game.view()["towns"], game.state.growth[0]) == ({"0": [70, 75]}, 0)
    game.order("build", 0)
    assert (game.state.growth[0], game.state.troops[0]) == (70, 8)


def test_without_building_a_scuttle_takes_every_step_that_leaves_one_troop():
    game = Position("a13* a20* a20 b1", scuttle=20, scuttle_cost=6)
    game.order("scuttle", 0)
    game.order("scuttle", 1)
    assert game.diagram() == diagram("a1* a2 a20 b1")
    assert game.view()["towns"] == {"0": [60, 100]}
    assert game.refusal("scuttle", 2) == "bad_ground"


def test_a_shell_kills_friend_or_foe_and_an_emptied_cell_is_lost():
    game = Position("a9 a9 b1>E b9", guns=2)
    game.order("gun", 1, target=2)
    game.order("gun", 0, target=1)
    assert (game.diagram(), game.arrows()) == (diagram("a7 a6 . b9"), {})


def test_a_shell_does_nothing_to_a_battle():
    game = Position("a9 b5", guns=1)
    battle.enter(game.state, A, 1, 5)
    game.order("gun", 0, target=1)
    assert game.view()["battles"] == {"1": {"0": 5, "1": 5}}


def test_a_cell_fires_once_an_update_within_range_and_keeps_one_troop():
    game = Position("a5 . b9 b9", guns=2)
    assert game.refusal("gun", 0, target=3) == "out_of_range"
    assert game.refusal("gun", 0, target=0) == "out_of_range"
    assert game.refusal("gun", 0, target=4) == "bad_cell"
    game.order("gun", 0, target=2)
    assert game.refusal("gun", 0, target=2) == "reloading"
    game.tick()
    game.order("gun", 0, target=2)
    game.tick()
    assert game.refusal("gun", 0, target=2) == "too_few"
    assert game.diagram() == diagram("a1 . b7 b9")


def test_paratroops_claim_reinforce_attack_or_drown():
    game = Position("a9 a9 a9 a9 . ~ b9>E", para=6)
    for cell, target in ((0, 4), (1, 4), (2, 5), (3, 6)):
        game.order("para", cell, target=target)
    assert game.diagram() == diagram("a6 a6 a6 a6 a2 ~ b9!")
    game.tick()
    assert (game.state.holds(B, 6), game.arrows()) == (True, {6: "E"})


def test_a_standing_order_waits_for_troops_and_ends_when_the_job_is_done():
    game = Position("a0*>E ~^-2 ~ b20*", fill=True, manage=True, fill_cost=4, hills=1)
    game.order("fill", 0, standing=True)
    game.tick(4)
    assert (game.state.level[1], game.view()["standing"]) == (-2, {"0": {"order": "fill"}})
    game.tick(5)
    assert (game.state.level[1], game.view()["standing"]) == (0, {})


def test_a_standing_build_ends_with_the_town():
    game = Position("a20 b20*", build=3, build_cost=2, manage=True)
    game.order("build", 0, standing=True)
    game.tick(3)
    assert (game.view()["towns"]["0"], game.view()["standing"]) == ([100, 100], {})


def test_a_standing_dig_underfoot_stops_short_of_the_sea():
    game = Position("a20^2 b20", dig=True, dig_cost=2, manage=True, hills=1)
    game.order("dig", 0, standing=True)
    game.tick(5)
    assert (game.state.level[0], game.state.troops[0]) == (0, 16)


def test_a_standing_order_ends_on_cancel_a_new_vector_or_a_battle():
    for interrupt in (
        lambda game: game.order("cancel", 0),
        lambda game: game.order("toggle", 0, sides=[S]),
        lambda game: battle.enter(game.state, B, 0, 1),
    ):
        game = Position("a20 b20", guns=1, manage=True)
        game.order("gun", 0, target=1, standing=True)
        game.tick(2)
        interrupt(game)
        game.tick(2)
        assert game.state.troops[1] == 18


def test_standing_orders_need_manage():
    assert Position("a20 b1", build=2).refusal("build", 0, standing=True) == "order_off"
