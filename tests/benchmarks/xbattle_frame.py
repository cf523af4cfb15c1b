"""The script time of one frame of a 50x50 XBattle board with eight sides.

    python -m tests.benchmarks.xbattle_frame

Eight `hard` bots play a seeded match with farms to its middle, and the updates that follow are
recorded as patches. Chromium, without a GPU, is given one patch a frame. A frame's time is the
main thread's CPU time in scripts: parsing and merging the patch, `show`, the table, and drawing.
Exits with 1 if any case's 95th percentile misses the target.
"""

import argparse
import json
import statistics
import sys

from playwright.sync_api import sync_playwright

from games.engine import FULL
from games.engine.arena import play_match
from games.engine.patch import diff
from games.xbattle.game import XBattle
from tests.browser.bare_page import open_bare
from tests.support.browser import FLAGS
from tests.support.services import find_program

TARGET_MS = 16
GAME = XBattle()
OPTIONS = GAME.configure("fog", {"sides": 8, "boardx": 50, "boardy": 50, "farms": 10})
STAGE = (1400, 1000)

MOUNT = """async ([first, match, audience]) => {
  const { mount } = await import("/js/xbattle/main.js");
  const { merge } = await import("/js/shell/patch.js");
  const nothing = () => {};
  const ui = mount({ stage, panel, match, hint: nothing, refresh: nothing, announce: nothing });
  const seats = audience === "full" ? [] : [audience];
  const fixed = { match, audience, seats, events: [], interactive: false, rate: 1 };
  let view = JSON.parse(first);
  ui.show({ ...fixed, view, jump: true });
  const drawn = () => new Promise(requestAnimationFrame);
  await drawn().then(drawn);
  // Only the benchmark asks for frames from here on, so that each is timed alone.
  const asked = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (paint) => asked.push(paint);
  window.cancelAnimationFrame = nothing;
  const wheel = (deltaY) => stage.querySelector("canvas").dispatchEvent(
    new WheelEvent("wheel", { deltaY, clientX: 700, clientY: 500 }),
  );
  window.frame = (patch, zoom) => new Promise((done) => request(() => {
    view = merge(view, JSON.parse(patch));
    const frame = { ...fixed, view, jump: false };
    ui.show(frame);
    for (const seat in match.seats) ui.seatSummary(frame, Number(seat));
    if (zoom) wheel(zoom);
    const paints = asked.splice(0);
    for (const paint of paints) paint();
    setTimeout(done, 0, paints.length);
  }));
}"""


def record(seconds, count):
    """The views of `count` updates in a row, for `full` and for the side with the most land."""
    table = play_match(GAME, OPTIONS, ["hard"] * OPTIONS.sides, 1, max_seconds=seconds)[0]
    standings = table.view(FULL)["table"]
    leader = int(max(standings, key=standings.get))
    views = {FULL: [], leader: []}
    for _ in range(count + 1):
        for audience, seen in views.items():
            seen.append(table.view(audience))
        table.tick()
    return views


def frame_times(browser, audience, views, zooms):
    """`zooms` is how far the wheel turns in each frame."""
    page = open_bare(browser.new_page(viewport={"width": 1920, "height": 1080}), *STAGE)
    match = {
        "options": OPTIONS.model_dump(mode="json"),
        "seats": {seat: {"side": side} for seat, side in enumerate(GAME.seat_names(OPTIONS))},
        "tick_ms": GAME.tick_seconds(OPTIONS) * 1000,
    }
    page.evaluate(MOUNT, [json.dumps(views[0]), json.loads(json.dumps(match)), audience])
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def script_ms():
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "ScriptDuration")

    times = []
    for before, after, zoom in zip(views, views[1:], zooms, strict=False):
        started = script_ms()
        drawn = page.evaluate("(args) => frame(...args)", [json.dumps(diff(before, after)), zoom])
        assert drawn == 1, "The board was not drawn"
        times.append(script_ms() - started)
    page.close()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=int, default=240, help="of play before the timing")
    parser.add_argument("--frames", type=int, default=100)
    arguments = parser.parse_args()
    (_, whole), (seat, fogged) = record(arguments.seconds, arguments.frames).items()
    still = [0] * arguments.frames
    cases = [
        ("all in view", FULL, whole, still),
        ("one side's fog", seat, fogged, still),
        ("zoomed in twofold", FULL, whole, [-277, *still]),
        ("while zooming", FULL, whole, ([-40] * 10 + [40] * 10) * arguments.frames),
    ]
    print(f"{len(whole[0]['cells'])} cells are held, on a stage of {STAGE[0]}x{STAGE[1]}")
    worst = 0
    with sync_playwright() as playwright:
        program = find_program("chromium", "chromium-browser", "google-chrome")
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        for name, audience, views, zooms in cases:
            times = frame_times(browser, audience, views, zooms)
            slow = statistics.quantiles(times, n=20)[-1]
            worst = max(worst, slow)
            print(
                f"XBattle frame, {name}: {statistics.median(times):.1f} ms of script (median of "
                f"{len(times)}; 95th percentile {slow:.1f}, most {max(times):.1f}; "
                f"target {TARGET_MS})"
            )
    return 0 if worst < TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
