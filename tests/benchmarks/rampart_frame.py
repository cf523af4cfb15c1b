"""The script time of one frame of Rampart, through a whole round.

    python -m tests.benchmarks.rampart_frame

`hard` bots play a seeded match, and one late round is recorded tick by tick. Chromium, without a
GPU, is given one tick a frame, on a clock that moves with the ticks. A frame's time is the main
thread's CPU time in scripts: parsing and merging the patch, `show`, the scores, and drawing. In
real play two frames in three bring no update. Exits with 1 if a 99th percentile is too high.
"""

import json
import statistics
import sys
from collections import defaultdict

from playwright.sync_api import sync_playwright

from games.engine import FULL
from games.engine.arena import play_match
from games.engine.patch import diff
from games.engine.table import Table
from games.engine.values import seen_by
from games.rampart.game import Rampart
from tests.browser.bare_page import open_bare
from tests.support.browser import FLAGS, PHONE
from tests.support.services import find_program

TARGET_MS = 8
SEED = 1
GAME = Rampart()
EXTRAS = dict.fromkeys(("houses", "big_guns", "balloons", "bonus_squares"), True)
MONITOR = ({"viewport": {"width": 1920, "height": 1080}}, (1400, 1040))
HELD_PHONE = (PHONE, (348, 420))

MOUNT = """async ([first, match, seats]) => {
  const { mount } = await import("/js/rampart/main.js");
  const { merge } = await import("/js/shell/patch.js");
  let time = 0;
  performance.now = () => time;
  // Only the benchmark asks for frames and moves the clock, so that each frame is timed alone.
  const asked = new Set();
  const [request, later] = [requestAnimationFrame, setTimeout];
  const nothing = () => {};
  window.requestAnimationFrame = (paint) => (asked.add(paint), paint);
  window.cancelAnimationFrame = (paint) => asked.delete(paint);
  window.setTimeout = nothing;
  stage.style.containerType = "size";
  const calls = { hint: nothing, refresh: nothing, announce: nothing, signal: nothing };
  const act = async () => ({ ok: true });
  const ui = mount({ stage, panel, match, act, latency: () => 0, ...calls });
  const fixed = { match, seats, interactive: seats.length > 0, rate: 1 };
  let view = JSON.parse(first);
  ui.show({ ...fixed, view, step: view.tick, events: [], jump: true });
  window.frame = (update) => new Promise((done) => request(() => {
    const { step, patch, events } = JSON.parse(update);
    time += 50;
    if (patch) view = merge(view, patch);
    const frame = { ...fixed, view, step, events, jump: false };
    ui.show(frame);
    for (const seat in match.seats) ui.seatSummary(frame, Number(seat));
    const paints = [...asked];
    for (const paint of paints) paint();
    later(done, 0, paints.length);
  }));
  await new Promise(request).then(() => new Promise(request));
}"""


def record(options, round_number):
    """The view as a round begins, and an update for each of its ticks."""
    bots = ["hard"] * options.players
    played = play_match(GAME, options, bots, SEED, max_seconds=60 * round_number + 30)[1]
    due = defaultdict(list)
    for entry in played.entries:
        due[entry.tick].append(entry)
    table = Table(GAME, options, SEED)
    first = before = table.view(FULL)
    updates = []
    while before["phase"]["round"] <= round_number and not table.outcome:
        events = [event for entry in due[table.ticks] for event in table.replay(entry)]
        events += table.tick()
        view = table.view(FULL)
        if view["phase"]["round"] < round_number:
            first = view
        else:
            patch = diff(before, view)
            updates.append({"step": table.ticks, "patch": patch, "events": seen_by(events, FULL)})
        before = view
    return first, updates


def open_board(browser, screen, options, first, seats):
    context, stage = screen
    page = open_bare(browser.new_page(**context), *stage, game="rampart")
    match = {
        "options": options.model_dump(mode="json"),
        "seats": {seat: {"side": side} for seat, side in enumerate(GAME.seat_names(options))},
    }
    page.evaluate(MOUNT, [json.dumps(first), json.loads(json.dumps(match)), seats])
    return page


def frame_times(page, updates):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def script_ms():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ScriptDuration")

    times, spent = [], script_ms()
    for update in updates:
        drawn = page.evaluate("(update) => frame(update)", json.dumps(update))
        assert drawn == 1, "The board was not drawn"
        spent, before = script_ms(), spent
        times.append(spent - before)
    page.close()
    return times


def main():
    four, solo = GAME.configure("four", EXTRAS), GAME.configure("solo")
    four_round, solo_round = record(four, 6), record(solo, 8)
    cases = [
        ("four players and every extra, 1400x1000", MONITOR, four, four_round, []),
        ("the same on a phone that zooms in", HELD_PHONE, four, four_round, [0]),
        ("against ships, 1400x1000", MONITOR, solo, solo_round, []),
    ]
    worst = 0
    with sync_playwright() as playwright:
        program = find_program("chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        for name, screen, options, (first, updates), seats in cases:
            times = frame_times(open_board(browser, screen, options, first, seats), updates)
            slow = statistics.quantiles(times, n=100)[-1]
            worst = max(worst, slow)
            print(
                f"Rampart frame, {name}: {statistics.median(times):.1f} ms of script (median of "
                f"{len(times)}; 99th percentile {slow:.1f}, most {max(times):.1f}; "
                f"target {TARGET_MS})"
            )
    return 0 if worst < TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
