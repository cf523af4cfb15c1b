import heapq
import pickle
import re
from itertools import pairwise

import pytest

from games.engine import Rng, Situation
from games.engine.arena import play_match
from games.rampart import grid
from games.rampart.bots import BOTS
from games.rampart.bots.cheapest_loop import cheapest_loop
from games.rampart.bots.fitting import price_of, prices
from games.rampart.state import Bonus
from tests.games.rampart.diagrams import BLUE, GAME, GOLD, RED, Match, tiles
from tests.support.newcomers import breaches
from tests.support.processes import ROOT


def decide(match, level, effort=1.0, seed=0):
    """The first thing that a bot with no memory does. Its notes must survive a trip."""
    match.state.touch()
    memory = {}
    for _ in range(3):
        situation = Situation(BLUE, {}, match.table.view(BLUE), [], seed, effort, memory)
        if actions := BOTS[level].decide(situation):
            return actions[0]
        memory = pickle.loads(pickle.dumps(memory))
    return None


def least_cost_round(centre, costs):
    """Dijkstra a tile at a time, counting how often the path has crossed a line to the north."""
    best = None
    for start in [tile for tile in costs if tile[0] == centre[0] and tile[1] < centre[1]]:
        front, seen = [(0, start, 0)], set()
        while front and (start, 1) not in seen:
            cost, (x, y), turns = heapq.heappop(front)
            if ((x, y), turns) in seen:
                continue
            seen.add(((x, y), turns))
            if ((x, y), turns) == (start, 1):
                best = cost if best is None else min(best, cost)
            for to in {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & costs.keys():
                crosses = y < centre[1] and {x, to[0]} == {centre[0] - 1, centre[0]}
                wound = turns + crosses * (to[0] - x)
                if -1 <= wound <= 2:
                    heapq.heappush(front, (cost + costs[to], to, wound))
    return best


@pytest.mark.parametrize("seed", range(12))
def test_the_planned_wall_closes_and_none_is_cheaper(seed):
    rng, area, land = Rng(seed), grid.block(6, 6), grid.box(0, 0, 14, 14)
    walls = grid.union(grid.tile(*grid.pick(land ^ area, rng)) for _ in range(70))
    priced = prices(land ^ area ^ walls)
    loop = cheapest_loop(area, walls, priced, 200)
    assert not area & ~grid.enclosed_by(loop.tiles)
    costs = {point: price_of(grid.tile(*point), priced) for point in grid.points(land ^ area)}
    assert loop.cost == price_of(loop.tiles, priced) == least_cost_round((6, 6), costs)
    assert cheapest_loop(area, walls, priced, loop.cost - 1) is None


def test_a_hole_costs_more_the_fewer_shapes_fit_it():
    free = tiles(".#.#.....\n##.#.....\n####.....\n####.....\n####.....", ".")
    assert [price_of(grid.tile(x, 0), prices(free)) for x in (0, 2, 6)] == [8, 8, 1]


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("effort", [1.0, 0.05])
def test_the_best_bots_turn_a_piece_to_close_a_breach(level, effort):
    match = Match().go_to("build")
    match.state.set_walls(match.state.walls ^ tiles("##\n.#", "#", x=7, y=1))
    match.holding(BLUE, "corner", 0, 0)
    match.table.apply(BLUE, decide(match, level, effort))
    assert match.state.held_castles(BLUE) == [0]


def test_hard_shoots_the_wall_that_fewest_pieces_could_mend():
    match = Match().go_to("battle")
    for number in match.cannons(RED):
        del match.state.cannons[number]
    match.add_cannon(RED, 30, 5)
    match.add_cannon(RED, 33, 5)
    shots = [decide(match, "hard", seed=seed) for seed in range(8)]
    assert {(shot["x"], shot["y"]) for shot in shots} == {(32, 5), (32, 6)}


@pytest.mark.parametrize("level", BOTS)
def test_a_bot_waits_under_the_banner_and_can_take_over_in_any_phase(level):
    match = Match()
    for kind in ("choose", "cannons", "battle", "build"):
        assert decide(match, level) is None
        if match.go_to(kind).kind == "build":
            match.breach(BLUE)
        match.table.apply(BLUE, decide(match, level))
        match.finish_phase()
    assert match.table.moves == 4


def play_out_phase(match, level):
    number, memory = match.state.phase.number, {}
    while match.state.phase.number == number:
        situation = Situation(BLUE, {}, match.table.view(BLUE), [], match.state.tick, 1.0, memory)
        for action in BOTS[level].decide(situation):
            match.table.apply(BLUE, action)
        match.wait(round(20 * BOTS[level].pace))


@pytest.mark.parametrize(
    ("cannons", "to_place", "kind"),
    [(2, 4, "cannon"), (3, 4, "big_gun"), (3, 3, "cannon"), (6, 3, "balloon")],
)
def test_hard_buys_a_big_gun_or_a_balloon_once_it_has_cannons_enough(cannons, to_place, kind):
    match = Match(big_guns=True, balloons=True).go_to("cannons")
    match.build(grid.box(0, 10, 18, 10) ^ grid.box(1, 11, 16, 8))
    for number in range(cannons):
        match.state.cannons[match.add_cannon(BLUE, 1 + 2 * number, 11)].armed = True
    match.players[BLUE].to_place = to_place
    match.act(RED, "done")
    match.table.apply(BLUE, order := decide(match, "hard"))
    assert order["kind"] == kind


def test_a_bot_with_no_cannon_of_its_own_fires_the_one_that_it_has_captured():
    match = Match(balloons=True).go_to("cannons")
    match.act(BLUE, "cannon", kind="balloon", x=2, y=2)
    match.table.apply(BLUE, decide(match.go_to("battle"), "easy"))
    assert match.state.balls


def test_a_bot_shoots_the_grunt_at_its_own_castle_and_leaves_the_enemys():
    match = Match(houses=True).go_to("battle")
    match.state.grunts = {101: (36, 6), 102: (12, 6)}
    shot = decide(match, "medium")
    assert (shot["x"], shot["y"]) == (12, 6)


def test_hard_shoots_some_of_the_enemys_houses_and_nothing_of_an_allys():
    match = Match("teams", houses=True).go_to("battle")
    match.players[GOLD].score = 9000
    shots = [decide(match, "hard", seed=seed) for seed in range(40)]
    targets = grid.union(grid.tile(shot["x"], shot["y"]) for shot in shots)
    assert targets & match.state.houses and targets & match.state.walls
    assert not targets & (match.players[BLUE].land | match.players[GOLD].land)


def test_hard_builds_round_a_fire_and_a_house_and_then_walls_in_a_bonus_square():
    match = Match("arcade").go_to("build")
    match.breach(BLUE)
    match.state.fires, match.state.houses = [((4, 1), 3)], grid.tile(9, 12)
    match.state.bonuses = {101: Bonus(BLUE, (10, 12), 1000)}
    play_out_phase(match, "hard")
    assert match.players[BLUE].lives == 3 and match.told("bonus")
    assert match.state.houses & grid.tile(9, 12)


def test_hard_walls_in_a_wrecked_castle_to_repair_it():
    match = Match(houses=True).go_to("build")
    match.state.houses = 0
    match.state.castles[1].repairs = match.state.castles[2].repairs = 2
    play_out_phase(match, "hard")
    assert match.state.castles[1].repairs == 1


@pytest.mark.parametrize(
    ("options", "at_gun"),
    [({"rounds": 4}, True), ({"rounds": 3}, False), ({"wrecks": False}, False)],
)
def test_expert_shoots_at_a_gun_only_where_its_wreck_would_stay_for_long(options, at_gun):
    match = Match(**options).go_to("battle")
    match.state.cannons[damaged := max(match.cannons(RED))].hp = 1
    match.state.touch()
    situation = Situation(BLUE, options, match.table.view(BLUE), [], 0)
    [shot] = BOTS["expert"].decide(situation)
    red_walls = match.state.walls & match.players[RED].land
    wanted = match.state.cannons[damaged].tiles if at_gun else red_walls
    assert grid.tile(shot["x"], shot["y"]) & wanted


def test_expert_wastes_no_ball_on_a_gun_that_those_in_the_air_will_destroy():
    match = Match().go_to("battle")
    damaged = match.state.cannons[max(match.cannons(RED))]
    damaged.hp = 1
    match.table.apply(BLUE, decide(match, "expert"))
    shot = decide(match, "expert")
    assert not grid.tile(shot["x"], shot["y"]) & damaged.tiles


def test_expert_finds_a_wall_within_its_cursors_reach_for_each_shot():
    options = GAME.configure(None, {"rounds": 1, "wrecks": False})
    _, record = play_match(GAME, options, ["expert", "easy"], 1)
    ticks = [e.tick for e in record.entries if e.seat == BLUE and e.action["type"] == "fire"]
    assert [later - earlier for earlier, later in pairwise(ticks[:3])] == [8, 8]


def test_expert_shoots_an_enemys_walls_in_a_team_match():
    match = Match("teams").go_to("battle")
    shots = [decide(match, "expert", seed=seed) for seed in range(8)]
    targets = grid.union(grid.tile(shot["x"], shot["y"]) for shot in shots)
    friendly = match.players[BLUE].land | match.players[GOLD].land
    assert not targets & ~(match.state.walls & ~friendly)


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_best_bots_keep_to_a_human_pace(level):
    _, record = play_match(GAME, GAME.configure(None, {"rounds": 2}), [level, "easy"], 1)
    for kind, least_ticks in (("place", 24), ("fire", 8)):
        ticks = [e.tick for e in record.entries if e.seat == BLUE and e.action["type"] == kind]
        assert min(later - earlier for earlier, later in pairwise(ticks)) >= least_ticks


def test_experts_cursor_is_no_faster_than_a_held_key_while_hards_jumps():
    script = (ROOT / "static/js/rampart/keyboard.js").read_text()
    first_ms, later_ms = map(int, re.findall(r"REPEAT_MS = (\d+)", script))
    _, record = play_match(GAME, GAME.configure(None, {"rounds": 3}), ["expert", "hard"], 1)

    def ms_to_spare(seat):
        aimed = [e for e in record.entries if e.seat == seat and "x" in e.action]
        for earlier, later in pairwise(aimed):
            steps = max(abs(later.action[axis] - earlier.action[axis]) for axis in "xy")
            yield 50 * (later.tick - earlier.tick) - first_ms - later_ms * (steps - 2)

    assert min(ms_to_spare(BLUE)) >= 0 > min(ms_to_spare(RED))


def test_easy_keeps_its_lives_through_the_first_rounds():
    for seed in range(4):
        table, _ = play_match(GAME, GAME.configure(None, {"rounds": 3}), ["easy", "easy"], seed)
        assert [player.lives for player in table.state.players] == [3, 3]


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(BOTS)))
def test_each_level_beats_the_one_below_from_either_bank(weaker, stronger):
    # The wrecks that `expert` leaves take a whole match to tell.
    options = GAME.configure(None, {} if stronger == "expert" else {"rounds": 5})
    for seat, bots in enumerate([(stronger, weaker), (weaker, stronger)]):
        assert play_match(GAME, options, bots, seat)[0].outcome.winners == (seat,)


def test_beginner_makes_few_small_breaches_and_outlasts_the_first_rounds():
    options, holes = GAME.configure(None, {"rounds": 3}), {"beginner": [], "easy": []}
    for seed in range(3):
        table, record = play_match(GAME, options, list(holes), seed)
        holes["beginner"] += breaches(record, victim=RED)
        holes["easy"] += breaches(record, victim=BLUE)
        assert table.state.players[BLUE].lives >= 2
    assert max(map(sum, holes["beginner"])) <= 3
    assert 0 < sum(map(len, holes["beginner"])) < sum(map(len, holes["easy"])) / 2


def test_medium_sinks_all_six_fleets():
    table, _ = play_match(GAME, GAME.configure("solo"), ["medium"], 1)
    assert table.outcome == ((BLUE,), "fleet_sunk")
