from statistics import mean

import pytest

from games.engine import Situation
from games.engine.arena import play_match
from games.xbattle.bots.expert.board import ExpertBoard
from games.xbattle.bots.expert.construction import DEADLOCK_UPDATES
from games.xbattle.bots.expert.forecast import average_loss
from games.xbattle.bots.expert.paratroops import LANDINGS, Paratroops
from games.xbattle.grid import Grid
from tests.games.xbattle.diagrams import GAME, A, B, E, Position, melee, new_table
from tests.games.xbattle.test_bots import command, decide


def orders(game):
    return decide("expert", game.state)


def kinds(game):
    return [order["type"] for order in orders(game)]


@pytest.mark.parametrize(("own", "other"), [(20, 1), (20, 10), (12, 12), (15, 20)])
def test_its_forecast_agrees_with_the_rules_of_battle(own, other):
    losses = []
    for seed in range(200):
        game = Position(f"a{own} b1", seed)
        game.state.attackers[0] = {B: other}
        game.tick()
        losses.append(own - game.state.forces(0).get(A, 0))
    assert mean(losses) == pytest.approx(average_loss(own, other, 5), abs=0.5)


def test_it_holds_back_from_a_lost_fight_that_hard_joins():
    game = Position("a20* b20")
    assert decide("hard", game.state) == [{"type": "aim", "cell": 0, "sides": [E]}]
    assert orders(game) == []


def test_it_leaves_a_free_town_to_the_ally_who_is_about_to_take_it():
    board = "* . . a9 . * c3{} ~ ~ ~ b1 d1"
    assert orders(Position(board.format(""), sides=4, teams=2))[0]["cells"] == [3, 4, 5]
    assert orders(Position(board.format(">W"), sides=4, teams=2))[0]["cells"] == [3, 2, 1]


def test_it_relieves_an_allys_town_before_the_enemy_is_beside_it():
    game = Position("b1 . . a9 . . c1* . d9", sides=4, teams=2)
    assert decide("hard", game.state)[0]["cells"][:2] == [3, 2]
    assert orders(game)[0]["cells"][:2] == [3, 4]


def test_it_marches_down_a_long_straight_route():
    game = Position("a9* . . . . . . . . * ~ b1", march=3)
    assert orders(game) == [{"type": "march", "cell": 0, "sides": [E], "only": True}]
    command(game, "expert", 45)
    assert game.state.holds(A, 9)


def test_it_finds_a_hidden_town_with_paratroops_and_takes_it():
    game = Position("a20* ~ ~ . . . b2*>E b0>E b0 ~ ~ ~ b20", para=6, horizon=2)
    assert kinds(game) == ["para"]
    command(game, "expert", 20)
    assert game.state.holds(A, 6)


@pytest.mark.parametrize("town", ["b20* b0", "b2* b9>W"])
def test_it_wastes_no_shots_on_a_town_that_is_full_or_being_fed(town):
    assert kinds(Position("a20* ~ b2* b9", para=2, guns=2)) == ["para"]
    assert kinds(Position(f"a20* ~ {town}", para=2, guns=2)) == []


def test_it_shells_a_town_that_one_shell_will_empty():
    assert orders(Position("a5 ~ b1* b9", guns=2)) == [{"type": "gun", "cell": 0, "target": 2}]


def test_only_a_full_cell_shells_the_weak_link_of_a_supply_line():
    line = "~ b9>E b1>E b9"
    assert orders(Position(f"a20 {line}", guns=4)) == [{"type": "gun", "cell": 0, "target": 3}]
    assert kinds(Position(f"a9 {line}", guns=4)) == []


def test_a_town_keeps_a_reserve_while_it_has_a_target():
    game = Position("a3*>E a0 . . . . b3*", reserve=True, para=6)
    assert orders(game) == [{"type": "reserve", "cell": 0, "tenths": 7}]
    game = Position("a14*>E a0>E a0>E a0>E a0>E a0>E b0", reserve=True, para=2)
    game.order("reserve", 0, tenths=7)
    assert orders(game) == [{"type": "reserve", "cell": 0, "tenths": 0}]


@pytest.mark.parametrize("manage", [True, False])
def test_it_builds_with_troops_that_cannot_reach_the_enemy(manage):
    game = Position(". a20* ~ ~ ~ ~ b20", build=2, manage=manage)
    command(game, "expert", 60)
    assert game.state.growth[0] == 100


def test_it_builds_behind_the_front_only_in_a_long_match():
    game = Position("a20 a20*>W . . . . . b20", build=2)
    assert "build" not in kinds(game)
    game.state.tick = DEADLOCK_UPDATES
    assert kinds(game) == ["build"]


def test_a_work_that_is_refused_does_not_take_up_every_look():
    game, memory = Position("a20 a20*>W ~ ~ ~ a9 . b1", build=2), {}
    looks = [decide("expert", game.state, memory=memory)[0] for _ in range(2)]
    assert [order["type"] == "build" for order in looks] == [True, False]


@pytest.mark.parametrize("manage", [True, False])
def test_it_fills_a_strait_to_reach_the_enemy(manage):
    game = Position("a20* ~ . b1", fill=True, manage=manage)
    command(game, "expert", 30)
    assert game.state.out == [B]


def test_it_fills_a_strait_on_the_way_to_a_town_but_walks_round_to_a_plain_cell():
    board = "a20* ~ b1{}\n. ~ .\n. . ."
    for town, level in (("*", 0), ("", -1)):
        game = Position(board.format(town), fill=True)
        command(game, "expert", 3)
        assert game.state.level[1] == level


def test_it_leads_troops_from_inland_across_two_cells_of_sea():
    game = Position("a20* . . ~ ~ * ~ ~ ~ b1", fill=True, manage=True)
    command(game, "expert", 70)
    assert game.state.holds(A, 5)


def test_it_scuttles_only_a_town_that_is_lost_and_mends_it_if_the_danger_passes():
    rules = {"build": 4, "scuttle": 5, "scuttle_cost": 5}
    assert "scuttle" not in kinds(Position("b9>E a12* b9>W", **rules))
    game = Position("b20>E a12* b20>W\n. a20* .\n~ ~ ~\n~ ~ b20", **rules)
    memory = {}
    assert decide("expert", game.state, memory=memory) == [{"type": "scuttle", "cell": 1}]
    game.order("scuttle", 1)
    for cell in (0, 2):
        game.state.hand_to(cell, A)
    command(game, "expert", 15, memory)
    assert game.state.growth[1] == 100


def test_when_behind_it_floods_the_way_to_its_town():
    game = Position("a1* a20 b20 b20* b20*", dig=True)
    command(game, "expert", 1)
    assert game.state.level[1] < 0
    assert "dig" not in kinds(Position("a1* a20 b20 b20 b20*", dig=True))


@pytest.mark.parametrize("manage", [True, False])
def test_it_halts_a_supply_line_to_dig_and_builds_behind_the_moat_rather_than_fill_it(manage):
    board = ". a20*>E a9>E . . . . b20* b20* b20*"
    game = Position(board, dig=True, fill=True, build=2, manage=manage)
    command(game, "expert", 90)
    assert game.state.level[2] < 0
    assert game.state.growth[0] == 100


def test_it_digs_no_moat_that_the_enemy_can_walk_round():
    game = Position("a1* a20 b20 b20* b20*\n. ~ . ~ ~\n. . . ~ ~", dig=True)
    assert "dig" not in kinds(game)


def test_it_weighs_fewer_landings_on_a_busy_server():
    table = new_table("everything")
    seen = (A, table.options.model_dump(mode="json"), table.view(A), [], 1)
    full, busy = (len(Paratroops(ExpertBoard(Situation(*seen, it))).landings) for it in (1, 0.1))
    assert 0 < busy <= LANDINGS / 10 < full <= LANDINGS


def test_it_works_out_a_long_range_only_from_the_cells_that_matter(monkeypatch):
    options = GAME.configure("everything", {"boardx": 31, "para": 20, "guns": 20})
    state = GAME.start(options, 1)
    ranges, within = [], state.grid.within
    monkeypatch.setattr(Grid, "within", lambda _, at, n: ranges.append(n) or within(at, n))
    decide("expert", state)
    assert 0 < ranges.count(20) < len(state.grid.cells) / 10


@pytest.mark.parametrize("tiling", ["square", "diamond", "triangle", "octagon"])
def test_it_plays_a_crowded_match_with_every_order_allowed(tiling):
    options = melee(1, tiling=tiling, wrap=True, disrupt=True).options
    table, _ = play_match(GAME, options, ["expert", "random"], seed=1, max_seconds=40)
    ours, theirs = (growth for _, _, growth in table.state.table)
    assert ours > theirs


def test_it_beats_hard_at_the_same_pace():
    options = GAME.configure("everything", {"boardx": 16, "boardy": 12, "rbases": 3})
    table, record = play_match(GAME, options, ["expert", "hard"], seed=1)
    ticks = [entry.tick for entry in record.entries if entry.seat == A]
    assert table.outcome.winners == (A,)
    assert len(set(ticks)) == len(ticks)
    expert, hard = (GAME.bots()[level].skill for level in ("expert", "hard"))
    assert (expert.pace, expert.longest_drag) == (hard.pace, hard.longest_drag)
