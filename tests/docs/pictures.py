"""Makes the manual's pictures in Chromium, from seeded matches between bots on a real server.

`python -m tests.docs.pictures [NAME]...` writes them to docs/images.
"""

import io
import json
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from games.engine.arena import play_match
from games.engine.records import opening, play_through, write_record
from games.engine.registry import get_game
from tests.support import ROOT
from tests.support.browser import DESKTOP, FLAGS
from tests.support.server import RAISED_LIMITS, Server
from tests.support.services import find_program

FOLDER = ROOT / "docs" / "images"
FRAME_MS = 100
ANIMATION_WIDTH = 640


def play(name, preset, options=None, **length):
    """The record of the first part of a match between `hard` bots."""
    game = get_game(name)
    rules = game.configure(preset, options)
    _, record = play_match(game, rules, ["hard"] * len(game.seat_names(rules)), 1, **length)
    record.players = game.seat_names(rules)
    return record


def upload(server, record):
    file = json.dumps(write_record(record)).encode()
    answer = server.guest().http.post("/api/v1/records", files={"file": file}, timeout=120)
    return answer.raise_for_status().json()["id"]


def settle(page):
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(2500)


def play_on(page, server, record):
    """Open the record's last step but one as a match against the computer."""
    match_id = upload(server, record)
    step = server.client().get(f"matches/{match_id}/frames", count=1)["last"]
    page.goto(server.url)  # The lobby makes this browser a guest.
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    fork = page.request.post(
        f"{server.url}/api/v1/matches/{match_id}/fork",
        data={"step": step - 1, "seat": 0, "bot": "hard"},
        headers={"X-CSRFToken": cookies["csrftoken"]},
        fail_on_status_code=True,
    )
    page.goto(f"{server.url}/matches/{fork.json()['id']}")
    settle(page)


def start_replay(page, server, record, step):
    """Start a real-time replay at a step. From then on, the page's time moves only by `advance`."""
    page.clock.install(time=0)
    page.goto(f"{server.url}/matches/{upload(server, record)}#{step}")
    settle(page)
    page.clock.pause_at(3600)
    page.locator("[data-slot=play]").dispatch_event("click")


def advance(page, frames=1):
    for _ in range(frames):
        page.clock.fast_forward(FRAME_MS)
        page.wait_for_timeout(50)


def capture(page, **options):
    return Image.open(io.BytesIO(page.screenshot(**options))).convert("RGB")


def save(page, name, **options):
    capture(page, **options).save(FOLDER / f"{name}.webp", quality=88, method=6)


def three_player_siege():
    """A match of arcade Rampart, and the tick at which its third battle begins."""
    record = play("rampart", "arcade", {"players": 3}, max_seconds=190)
    table = opening(record)
    for _ in play_through(table, record):
        phase = table.view(0)["phase"]
        if (phase["kind"], phase["round"]) == ("battle", 3):
            return record, phase["starts"]
    raise LookupError("The match has no third battle.")


def stratego(page, server):
    play_on(page, server, play("stratego", "classic", max_moves=61))
    save(page, "stratego")


def cathedral(page, server):
    play_on(page, server, play("cathedral", "single", max_moves=13))
    save(page, "cathedral")


def xbattle(page, server):
    play_on(page, server, play("xbattle", "duel", max_seconds=13))
    page.wait_for_timeout(2000)
    save(page, "xbattle")


def rampart(page, server):
    start_replay(page, server, *three_player_siege())
    advance(page, 55)
    save(page, "rampart", clip=page.locator(".match-stage").bounding_box())


def animation(page, server):
    """The second half of a battle, and then the rebuilding at eight times its speed."""
    record, battle = three_player_siege()
    start_replay(page, server, record, battle)
    advance(page, 55)
    board = page.locator(".match-stage canvas").first.bounding_box()
    frames = []
    for speed, count in (("1", 45), ("8", 36)):
        page.locator("[data-slot=speed]").select_option(speed, force=True)
        for _ in range(count):
            advance(page)
            frames.append(capture(page, clip=board))
            frames[-1].thumbnail((ANIMATION_WIDTH, ANIMATION_WIDTH))
    first, *rest = frames
    options = {"duration": FRAME_MS, "quality": 60, "method": 4, "minimize_size": True}
    first.save(FOLDER / "play.webp", save_all=True, append_images=rest, **options)


def lobby(page, server):
    for game in ("stratego", "cathedral", "xbattle", "rampart"):
        host = server.guest()
        host.connect(host.create(game, spectators="fair"))
    host, guest = server.guest(), server.guest()
    match_id = host.create("cathedral")
    guest.join(match_id)
    sockets = [host.connect(match_id), guest.connect(match_id)]
    for entry in play("cathedral", "single", max_moves=11).entries:
        sockets[entry.seat].play(entry.action)
    page.goto(server.url)
    settle(page)
    save(page, "lobby", full_page=True)


PICTURES = {
    each.__name__: each for each in (lobby, stratego, cathedral, xbattle, rampart, animation)
}


def main(names):
    program = find_program("chromium", "chromium-browser", "google-chrome")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        server = Server(Path(folder), **RAISED_LIMITS)
        server.start()
        try:
            for name in names:
                with browser.new_context(**DESKTOP, locale="en-GB") as context:
                    PICTURES[name](context.new_page(), server)
        finally:
            server.close_clients()
            server.stop()


if __name__ == "__main__":
    main(sys.argv[1:] or PICTURES)
