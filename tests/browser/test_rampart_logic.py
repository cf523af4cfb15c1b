"""What the Rampart page works out for itself, held against the rules."""

import json
import re
from dataclasses import replace

import pytest

from games.engine import Refused, Situation
from games.rampart.game import Rampart
from tests.browser.rampart_page import MODULE


@pytest.fixture
def run(server, new_page):
    """Calls a function in an empty page with the exports of Rampart's modules, and an argument."""
    page = new_page()
    match_page = page.request.get(f"{server.url}/matches/{server.guest().create('rampart')}")
    link = re.search(r"<link[^>]*rampart/main.js[^>]*>", match_page.text())[0]
    page.route("**/bare", lambda route: route.fulfill(body=link, content_type="text/html"))
    page.goto(f"{server.url}/bare")
    script = """async (given) => {{
      const names = ["board", "camera", "clock", "prediction", "controls", "effects", "words",
        "scene", "aim", "draw"];
      const modules = await Promise.all(names.map((name) => ({load})(name + ".js")));
      const exported = Object.assign({{}}, ...modules);
      return JSON.stringify(await ({function})(exported, JSON.parse(given)));
    }}"""

    def call(function, given=None):
        code = script.format(load=MODULE, function=function)
        return json.loads(page.evaluate(code, json.dumps(given)))

    return call


def accepted_orders(preset, rounds):
    """Each order of a match between bots, with its tick and the views before and after it."""
    game = Rampart()
    state = game.start(game.configure(preset), seed=7)
    memories = {seat: {} for seat in game.to_act(state)}
    while game.view(state, "full")["phase"]["round"] <= rounds and not state.outcome:
        for seat, memory in memories.items():
            situation = Situation(seat, {}, game.view(state, seat), [], state.tick, memory=memory)
            for action in game.bots()["easy"].decide(situation):
                before = game.view(state, seat)
                try:
                    game.act(state, seat, game.actions.validate_python(action))
                except Refused:
                    continue
                after = game.view(state, seat)
                yield {
                    "seat": seat,
                    "action": action,
                    "tick": state.tick,
                    "before": before,
                    "after": after,
                }
        for _ in range(8):
            if not state.outcome:
                game.tick(state)


def test_what_the_page_predicts_is_what_the_rules_then_do(run):
    orders = [order for preset in ("three", "solo") for order in accepted_orders(preset, rounds=2)]
    assert {"choose", "cannon", "fire", "place"} <= {order["action"]["type"] for order in orders}
    wrong = run(
        """({ predict, readyCannons, flightTicks }, orders) => {
          const sight = (view, seat) => JSON.stringify([
            view.ground,
            view.castles,
            Object.values(view.cannons).map(({ x, y, armed }) => [x, y, armed]),
            view.players[seat].piece,
            view.players[seat].pieces[0],
          ]);
          return orders.filter(({ seat, action, tick, before, after }) => {
            if (action.type === "fire") {
              const [gun] = readyCannons(before, seat, tick);
              const lands = tick + flightTicks(before.cannons[gun], [action.x, action.y]);
              const ball = Object.values(after.balls).at(-1);
              return ball.gun !== gun || ball.lands !== lands;
            }
            const predicted = [before, after].map((view) => predict(view, [{ seat, action }]));
            return predicted.some((view) => sight(view, seat) !== sight(after, seat));
          }).map(({ action }) => action);
        }""",
        orders,
    )
    assert wrong == []

    first, second = [it for it in orders if it["action"]["type"] == "place" and it["seat"] == 0][:2]
    stale = {**first, "action": {**first["action"], "phase": 1}}
    placed = run(
        """({ predict }, [view, all]) => all.map((some) => predict(view, some).players[0].piece)""",
        [first["before"], [[first, second], [second], [stale]]],
    )
    assert placed == [2, 0, 0]


def arcade_orders():
    """Blue places a big gun, and Red a balloon, which takes it. Red then fires it."""
    game = Rampart()
    state = game.start(game.configure("arcade", {"banner_seconds": 0}), seed=7)

    def order(seat, **action):
        before = game.view(state, seat)
        action["phase"] = state.phase.number
        game.act(state, seat, game.actions.validate_python(action))
        after = game.view(state, seat)
        return {"seat": seat, "action": action, "before": before, "after": after}

    homes = [state.castles[player.home] for player in state.players]
    for seat, player in enumerate(state.players):
        order(seat, type="choose", castle=player.home)
    game.tick(state)
    # A first yard has no room for a big gun beside its castle.
    state.castles[state.players[0].home] = replace(homes[0], x=homes[0].x + 2)
    state.players[0].to_place = 4
    placed = [
        order(seat, type="cannon", kind=kind, x=homes[seat].x - 2, y=homes[seat].y - 2)
        for seat, kind in enumerate(["big_gun", "balloon"])
    ]
    game.tick(state)
    return placed, order(1, type="fire", x=20, y=3)


def test_the_page_predicts_a_big_gun_a_balloon_and_the_shot_of_a_captured_gun(run):
    placed, shot = arcade_orders()
    told = run(
        """({ predict, obstacle, readyCannons, flightTicks, TILES }, [placed, { before }]) => {
          const sight = (view, seat) => [
            view.players[seat].to_place,
            TILES.filter((tile) => obstacle(view, seat, tile, true) === "occupied"),
          ];
          const ready = [0, 1].map((seat) => readyCannons(before, seat, 0));
          return {
            predicted: placed.map((it) => sight(predict(it.before, [it]), it.seat)),
            real: placed.map((it) => sight(it.after, it.seat)),
            ready,
            flight: flightTicks(before.cannons[ready[1][0]], [20, 3]),
          };
        }""",
        [placed, shot],
    )
    (ball,) = shot["after"]["balls"].values()
    assert told["predicted"] == told["real"]
    assert told["ready"] == [[], [ball["gun"]]]
    assert told["flight"] == ball["lands"] - ball["launch"]


def test_a_near_miss_goes_to_an_enemys_wall_but_not_to_an_allys(run):
    view = list(accepted_orders("teams", rounds=1))[-1]["after"]
    moved = run(
        """({ aimAt, ownerAt, TILES }, view) => [0, 1, 2, 3].map((owner) => {
          const isWall = ([x, y]) => view.ground[y][x] === "#" && ownerAt(view, x, y) === owner;
          const [x, y] = TILES.find(isWall);
          return aimAt(view, 0, { x, y }, 1).x !== x;
        })""",
        view,
    )
    assert moved == [False, True, False, True]


def test_a_mended_board_looks_as_a_fresh_one_and_only_less_motion_holds_it_still(run):
    views = [order["after"] for order in accepted_orders("arcade", rounds=1)]
    same = run(
        """({ Scene }, views) => {
          const picture = (scene, view, more) => {
            const size = { width: 42 * 8, height: 30 * 8 };
            const ctx = Object.assign(document.createElement("canvas"), size).getContext("2d");
            ctx.scale(8, 8);
            const moment = { view, tick: 0, pixels: 8, balls: [], breaches: [], aim() {} };
            scene.draw(ctx, { ...moment, still: true, ...more });
            return ctx.canvas.toDataURL();
          };
          const [used, last] = [new Scene(), views.at(-1)];
          for (const view of views) picture(used, view, { breaches: [[9, 9]] });
          // Towers outlast the walls beside them, so every wall goes before the comparison.
          const bare = { ...last, ground: Array(30).fill(".".repeat(42)) };
          const later = (still) =>
            picture(used, last, { still }) === picture(used, last, { still, tick: 7 });
          return {
            mended: [bare, last].every((it) => picture(used, it) === picture(new Scene(), it)),
            still: later(true),
            moving: later(false),
          };
        }""",
        views[::4],
    )
    assert same == {"mended": True, "still": True, "moving": False}


def test_a_phone_shows_ones_own_walls_and_the_place_of_each_order(run):
    orders = [order for preset in ("three", "solo") for order in accepted_orders(preset, rounds=1)]
    cases = [(it["seat"], it["action"], it["before"]) for it in orders if "x" in it["action"]]
    assert {action["type"] for _, action, _ in cases} == {"cannon", "fire", "place"}
    hidden = run(
        """({ areaOfInterest, ownerAt, TILES }, cases) => cases.flatMap(([seat, action, view]) => {
          const { x, y, width, height } = areaOfInterest({ view, pointerSeat: seat });
          const isOwnWall = ([a, b]) => view.ground[b][a] === "#" && ownerAt(view, a, b) === seat;
          const atWall = view.ground[action.y][action.x] === "#";
          const hits = action.type !== "fire" || view.fleet || atWall;
          const needed = [...TILES.filter(isOwnWall), ...(hits ? [[action.x, action.y]] : [])];
          return needed.filter(([a, b]) => a < x || b < y || a >= x + width || b >= y + height);
        })""",
        cases,
    )
    assert hidden == []


def test_the_page_encloses_the_shared_cases_as_the_rules_do(run, shared_data):
    cases = json.loads((shared_data / "rampart/cases.json").read_text())["enclosure"].values()
    grids = run("({ enclose }, grids) => grids.map(enclose)", [case["grid"] for case in cases])
    tiles = ["".join(grid).count("+") for grid in grids]
    assert tiles == [case["border_flood_8"]["tiles"] for case in cases]


def test_an_arrow_finds_the_nearest_castle_that_way(run):
    castles = {"beside": (11, 4), "right": (19, 11), "far": (30, 10), "low": (9, 25)}
    found = run(
        """({ nearestToward }, castles) => {
          const points = Object.entries(castles).map(([name, [x, y]]) => ({ name, x, y }));
          const go = (way, among) => nearestToward(among, { x: 10, y: 10 }, ...way)?.name ?? null;
          const ways = [[1, 0], [0, -1], [0, 1], [-1, 0]];
          return [...ways.map((way) => go(way, points)), go([-1, 0], points.slice(0, 3))];
        }""",
        castles,
    )
    assert found == ["right", "beside", "low", "low", None]


def test_the_cursor_stops_at_the_edge_unless_the_rules_wrap_it(run):
    ends = run("""({ createControls }) => [false, true].map((cursor_wraps) => {
      const hand = { x: 0.5, y: 29.5 };
      const view = { phase: { kind: "build" }, players: { 0: {} }, castles: {} };
      const state = { view, frame: { interactive: true }, hands: new Map([[0, hand]]) };
      const page = { match: { options: { cursor_wraps } } };
      createControls(page, state, null, () => {}).step(0, -1, 1);
      return [hand.x, hand.y];
    })""")
    assert ends == [[0.5, 29.5], [41.5, 0.5]]


def test_a_refused_highlight_is_sent_again_and_an_accepted_one_is_not(run):
    game = Rampart()
    view = game.view(game.start(game.configure(None, {"banner_seconds": 0}), seed=7), 0)
    sent = run(
        """async ({ createControls }, view) => {
          const clock = { now: () => 1, arrival: () => 1 };
          const hands = new Map([[0, view.castles[1]]]);
          const state = { view, clock, hands, frame: { interactive: true, rate: 1 } };
          const sent = [];
          const orders = { send: async (_, { castle }) => sent.push(castle) > 1 };
          const controls = createControls({}, state, orders, () => {});
          for (let frame = 0; frame < 3; frame++) await controls.highlight(0);
          return sent;
        }""",
        view,
    )
    assert sent == [1, 1]


def test_the_clock_runs_evenly_through_jitter_and_stops_with_the_match_or_the_line(run):
    readings = run("""({ Clock }) => {
      let time = 0;
      const clock = new Clock(() => 150, () => time);
      const lateness = [0, 60, 10, 40, 0, 70, 20, 0];
      const ticks = [];
      for (let step = 0; time < 2000; time += 10) {
        while (step * 50 + lateness[(step / 5) % 8] <= time) {
          clock.follow({ step, rate: 1, jump: step === 0 });
          step += 5;
        }
        ticks.push(clock.now());
      }
      const lead = clock.arrival() - clock.now();
      time += 60_000;
      const stalled = clock.now();
      clock.follow({ step: 38, rate: 0, jump: false });
      time += 1000;
      return { ticks, lead, stalled, paused: clock.now() };
    }""")
    ticks = readings["ticks"]
    assert ticks == sorted(ticks)
    assert max(abs(tick - n / 5) for n, tick in enumerate(ticks)) < 0.5
    assert readings["lead"] == pytest.approx(3)
    assert ticks[-1] < readings["stalled"] < 60
    assert readings["paused"] == 38


def test_solo_play_proclaims_its_levels_and_explains_each_new_danger(run):
    game = Rampart()
    view = game.view(game.start(game.configure("solo"), seed=7), 0)
    told = run(
        """({ playEvents, hintFor }, start) => {
          const viewOf = (kind, more) => ({ ...start, phase: { kind }, ...more });
          const proclaimed = (event, waiting) => {
            const view = viewOf("battle", { fleet: { waiting } });
            const frame = { events: [event], match: {} };
            const state = { view, frame, effects: [], hands: new Map() };
            playEvents(state, view);
            return state.effects.filter(({ kind }) => kind === "headline").map(({ text }) => text);
          };
          const sunk = { type: "impact", hit: "sunk", x: 35, y: 4 };
          const dangers = [
            viewOf("battle"),
            viewOf("battle", { grunts: { 9: { x: 20, y: 4 } } }),
            viewOf("build"),
            viewOf("build", { fires: { "20,4": 3 } }),
          ];
          return {
            words: [[sunk, 1], [sunk, 0], [{ type: "level", level: 2 }, 8]].map(
              (given) => proclaimed(...given),
            ),
            tips: dangers.map((view) => hintFor(view, 0, true, null)[0]),
          };
        }""",
        view,
    )
    assert told["words"] == [[], ["Level won"], ["Level 2"]]
    assert told["tips"] == ["ships", "grunts", "build", "fires"]


def test_a_phone_keeps_its_pictures_when_it_zooms_out_and_a_monitor_paints_them_to_size(run):
    game = Rampart()
    view = game.view(game.start(game.configure("four"), seed=7), 0)
    phone, monitor = run(
        """({ Camera }, view) => ["touch", "mouse"].map((device) => {
          const camera = new Camera();
          const hands = new Map([[0, { device }]]);
          return [[false, 348], [true, 348], [false, 300]].map(([wholeMap, width]) => {
            const state = { view, hands, pointerSeat: 0, wholeMap, frame: { match: {} } };
            camera.advance(state, { width, height: 420, ratio: 2 }, 0, false);
            return { painted: camera.pixels, shown: camera.goal.cell * 2 };
          });
        })""",
        view,
    )
    assert phone[1]["shown"] < phone[2]["shown"] < phone[0]["shown"]
    assert {each["painted"] for each in phone} == {phone[0]["shown"]}
    assert [each["painted"] for each in monitor] == [16, 16, 14]


def test_the_banner_is_gone_before_a_balloon_sets_out(run):
    ends = run("""({ bannerEnd, BALLOON_TICKS }) => {
      const end = (cannon) => bannerEnd({ phase: { starts: 100 }, cannons: { 1: cannon } });
      return [end({}), end({ captor: 1, balloon: [4, 4] }) + BALLOON_TICKS];
    }""")
    assert ends == [100, 100]


def test_a_phone_that_shows_one_bank_shows_only_that_banks_result(run):
    game = Rampart()
    view = game.view(game.start(game.configure("four"), seed=7), 0)
    shown = run(
        """({ playEvents, placeWords, areaOf, WHOLE_MAP }, view) => {
          const settled = (seat) => ({ type: "settled", seat, castles: 1, points: seat });
          const frame = { events: [0, 1].map(settled), match: {} };
          const state = { view, frame, effects: [], hands: new Map([[0, {}]]) };
          playEvents(state, view);
          return [areaOf(view, [0]), WHOLE_MAP].map((seen) =>
            state.effects.flatMap((effect) => placeWords(effect, seen, 1)?.text ?? []));
        }""",
        view,
    )
    assert shown == [["+0"], ["+0", "+1"]]
