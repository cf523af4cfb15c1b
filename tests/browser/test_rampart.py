"""Rampart in the browser.

A phase that a test must act in is given a minute, or is tried again in the next round.
"""

from contextlib import closing

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.delay_proxy import DelayProxy
from tests.browser.fingers import double_tap, middle_of
from tests.browser.match_page import post
from tests.browser.rampart_page import (
    WHOLE_MAP,
    Player,
    bank,
    battlefield,
    home,
    placements,
    tiles_of,
)
from tests.browser.screen_fit import misfits

UNHURRIED = {f"{phase}_seconds": 60 for phase in ("choose", "cannon", "battle", "build")}
SMALL = {"width": 860, "height": 600}
STRAIGHT_TO_BUILDING = {"choose_seconds": 1, "cannon_seconds": 1, "battle_seconds": 1}


@pytest.fixture(scope="module")
def server(lasting_server):
    """Matches start at once, and no bot stands in for a page that is slow to load."""
    yield from lasting_server(
        SIEGEHALL_LIMIT_COUNTDOWN_SECONDS=0.2, SIEGEHALL_LIMIT_STAND_IN_SECONDS=600
    )


@pytest.fixture
def slow_line(server):
    with closing(DelayProxy(server, round_trip=0.15)) as line:
        yield line


def create(page, server, options, **fields):
    options = {**UNHURRIED, "banner_seconds": 0, **options}
    return post(page, server, "matches", game="rampart", options=options, **fields)["id"]


def against_client(page, server, site, **options):
    """Blue in a page, which opens before the match is full, and Red's socket."""
    match_id = create(page, server, options)
    blue = Player(page, site, match_id)
    red = server.guest()
    red.join(match_id)
    socket = red.connect(match_id)
    socket.until(lambda _: socket.view["tick"])
    return blue, socket


def phase(socket, kind):
    socket.until(lambda _: socket.view["phase"]["kind"] == kind)
    return socket.view["phase"]


def phases(socket):
    """Each later phase as it begins, until the match ends."""
    number = socket.view["phase"]["number"]
    while "result" not in socket.match:
        if socket.view["phase"]["number"] > number:
            number = socket.view["phase"]["number"]
            yield socket.view["phase"]
        else:
            socket.receive()


def order(socket, kind, **action):
    socket.play({**action, "phase": phase(socket, kind)["number"]})


def seats_of(socket, event_type):
    return {event["seat"] for event in socket.events if event["type"] == event_type}


def cursor(socket, seat):
    signals = [it for it in socket.frames if it["type"] == "signal" and it["seat"] == seat]
    return signals[-1]["data"] if signals else {}


def clear_of(view, seat, tiles):
    """Whether tiles keep away from the first wall round a seat's home."""
    x, y = home(view, seat)
    return all(max(abs(a - x - 0.5), abs(b - y - 0.5)) > 4 for a, b in tiles)


def test_two_people_play_two_rounds_to_an_ending_while_a_third_watches(server, new_page):
    pages = [new_page(viewport=SMALL), new_page(viewport=SMALL, reduced_motion="reduce")]
    options = {"battle_seconds": 3, "build_seconds": 3, "lives": 1, "rounds": 30}
    match_id = create(pages[0], server, options)
    players = blue, red = [Player(page, server, match_id) for page in pages]
    watcher = Player(new_page(viewport=SMALL), server, match_id)
    red.button("Play as Red").click()
    truth = server.client().connect(match_id)

    for seat, player in enumerate(players):
        player.waits_for("Choose a castle")
        castle = [it for it in truth.view["castles"].values() if it["seat"] == seat][-1]
        player.click(castle["x"], castle["y"])
        watcher.sees(("blue wall", "red wall")[seat], castle["x"] - 3, castle["y"])

    def ready(seat):
        players[seat].reaches(truth.view["phase"])
        return players[seat]

    def place_cannons():
        for seat in (0, 1):
            player = ready(seat)
            if truth.view["phase"]["round"] == 1:
                x, y = home(truth.view, seat)
                for site in [(x - 2, y - 2), (x + 2, y - 2), (x + 2, y + 2)]:
                    player.click(site[0] + 0.5, site[1] + 0.5)
            elif not truth.view["players"][str(seat)]["done"]:
                player.button("No more cannons").click()

    def fight():
        """Each fires into the river once. When both have also built, Blue breaches Red's wall."""
        x, y = home(truth.view, 1)
        if seats_of(truth, "fired") == seats_of(truth, "placed") == {0, 1}:
            ready(0).click(x - 3, y)
        for seat in {0, 1} - seats_of(truth, "fired"):
            ready(seat).click(*tiles_of(truth.view, "~")[60])

    def build():
        for seat in {0, 1} - seats_of(truth, "placed"):
            fits = placements(truth.view, seat)
            ready(seat).click(*next(it for it in fits if clear_of(truth.view, seat, it[3]))[:2])

    for current in phases(truth):
        {"cannons": place_cannons, "battle": fight, "build": build}[current["kind"]]()

    assert truth.match["result"] == {"winners": [0], "reason": "last_standing"}
    assert truth.view["phase"]["round"] >= 2
    blue.reads("You win")
    for person in (red, watcher):
        person.reads("Blue wins")
        person.reads("No enemy has a life left")
        person.reads("Red loses the last life")
    expect(watcher.page.get_by_role("img", name="0 lives")).to_be_visible()
    score = truth.view["players"]["0"]["score"]
    expect(watcher.page.locator(".player[data-seat='0']")).to_contain_text(f"{score:,}")

    x, y = home(truth.view, 0)
    watcher.sees("blue wall", x + 4, y)
    watcher.page.get_by_label("Time in the match").fill("0")
    watcher.sees("blue wall", x + 4, y, wanted=False)


def test_on_a_slow_line_a_piece_closes_the_wall_at_once_and_a_refused_one_is_taken_back(
    server, slow_line, new_page
):
    blue, red = against_client(new_page(), server, slow_line, battle_seconds=3)
    order(red, "choose", type="choose", castle=red.view["players"]["1"]["home"])
    blue.waits_for("Choose a castle")
    x, y = home(red.view, 0)
    with slow_line.held():
        blue.press("Space")
        blue.sees("blue wall", x - 3, y)
    blue.waits_for("Place cannons")
    for row in (y - 2, y, y + 2):
        blue.click(x - 1.5, row + 0.5)
    red.until(lambda _: len(red.view["cannons"]) == 3)
    order(red, "cannons", type="done")
    gap = x + 4, y
    order(red, "battle", type="fire", x=gap[0], y=gap[1])
    phase(red, "build")
    blue.waits_for("Rebuild")
    yard = x + 3, y + 3
    blue.sees("blue yard", *yard, wanted=False)

    *spot, turns, _ = next(
        it for it in placements(red.view, 0) if it[2] and gap in it[3] and yard not in it[3]
    )
    for _ in range(turns):
        blue.click(*spot, button="right")
    blue.button("Pause").click()
    red.until(lambda _: red.match["offers"].get("pause"))
    with slow_line.held():
        blue.click(*spot)
        blue.point(21, 0)
        blue.sees("blue wall", *gap)
        blue.sees("blue yard", *yard)
        blue.reads("1 castle walled in")
        red.play({"type": "offer", "what": "pause"})
    expect(blue.page.locator(".toast")).to_contain_text("paused")
    blue.sees("blue wall", *gap, wanted=False)
    blue.sees("blue yard", *yard, wanted=False)
    blue.reads("Wall in a castle")

    red.play({"type": "offer", "what": "resume"})
    blue.waits_for("Rebuild")
    blue.click(*spot)
    red.until(lambda _: seats_of(red, "enclosed") == {0})
    first, second = (action for action in blue.sent() if action["type"] == "place")
    assert first == second


def test_two_people_share_a_keyboard_with_keys_that_they_have_changed(server, new_page):
    page = new_page()
    match_id = create(page, server, {"battle_seconds": 1}, shared_screen=True)
    both = Player(page, server, match_id)
    truth = server.client().connect(match_id)
    both.button("Change keys").click()
    truth.until(lambda _: truth.match.get("paused"))
    both.button("Blue, Place or fire: Q").click()
    both.press("Control")
    both.reads("The browser needs that key")
    both.press("z")
    both.button("Red, Rotate: [").click()
    both.press("a")
    expect(both.button("Blue, Rotate: [")).to_be_visible()
    assert not Axe().run(page).response["violations"]
    page.mouse.move(0, 0)  # Over the board, it would mark another of Red's castles.
    page.reload()
    both.button("Resume").first.press("Enter")

    both.waits_for("Choose a castle")
    x, _ = home(truth.view, 1)
    way = -1 if any(it["seat"] == 1 and it["x"] < x for it in truth.view["castles"].values()) else 1
    both.press("q", "ArrowLeft" if way < 0 else "ArrowRight")
    truth.until(lambda _: (home(truth.view, 1)[0] - x) * way > 0)
    assert not truth.view["players"]["0"]["done"]
    both.press("z", "p")
    both.waits_for("Place cannons")
    both.press(*"zpzpzp")
    phase(truth, "build")
    both.waits_for("Rebuild")

    for key in ("r", "ArrowUp"):
        page.keyboard.down(key)
    truth.until(lambda _: cursor(truth, 0).get("y") == cursor(truth, 1).get("y") == 0)
    for key in ("r", "ArrowUp"):
        page.keyboard.up(key)
    walks = [("KeyR", "KeyF", "KeyD", "KeyG"), ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")]
    for seat, presses in enumerate(["[z", "ap"]):
        *spot, _, tiles = next(it for it in placements(truth.view, seat) if it[2] == 1)
        both.walk((cursor(truth, seat)["x"], 0), spot, *walks[seat])
        both.press(*presses)
        truth.until(lambda _, seat=seat: seat in seats_of(truth, "placed"))
        assert all(truth.view["ground"][str(y)][x] == "#" for x, y in tiles)
    assert [action["rotation"] for action in both.sent() if action["type"] == "place"] == [1, 1]


def test_a_phone_on_a_slow_line_chooses_arms_and_fires_while_a_spectator_sees_its_sight(
    server, slow_line, new_page
):
    blue, red = against_client(new_page(phone=True, reduced_motion="reduce"), server, slow_line)
    order(red, "choose", type="choose", castle=red.view["players"]["1"]["home"])
    blue.area = bank(red.view, 0)
    blue.waits_for("Choose a castle")
    castles = [(it["x"], it["y"]) for it in red.view["castles"].values() if it["seat"] == 0]
    x, y = next(castle for castle in castles if castle != home(red.view, 0))
    blue.tap(x, y)
    expect(blue.button("Choose")).to_be_in_viewport(ratio=1)
    blue.button("Choose").tap()
    order(red, "cannons", type="done")
    assert home(red.view, 0) == (x, y)

    blue.waits_for("Place cannons")
    blue.tap(x - 1.5, y - 1.5)
    blue.button("Place").tap()
    blue.button("Done").tap()
    phase(red, "battle")
    assert [it["type"] for it in blue.sent()].count("cannon") == 1

    blue.area = battlefield(red.view)
    blue.waits_for("Battle")
    x, y = home(red.view, 1)
    blue.sees("red wall", x + 4, y)
    with slow_line.held():
        blue.tap(x + 4, y)
        blue.sees("target", x + 4, y)
    red.until(lambda _: red.view["ground"][str(y)][x + 4] != "#")

    blue.drag((x, y), (x - 4, y + 1))
    watcher = Player(new_page(viewport=SMALL), server, red.match["id"])
    watcher.sees("blue sight", x, y + 1)
    blue.button("Whole map").tap()
    blue.area = WHOLE_MAP
    blue.sees("blue sight", x, y + 1)
    assert [it["type"] for it in blue.sent()].count("fire") == 1


def test_a_finger_drags_a_piece_from_afar_and_buttons_turn_and_place_it(server, phone):
    blue, red = against_client(phone, server, server, **STRAIGHT_TO_BUILDING)
    phase(red, "build")
    blue.area = bank(red.view, 0)
    blue.waits_for("Rebuild")
    assert misfits(phone, [".rampart-field", ".rampart-pad .primary", ".notice.hint"]) == []
    x, y, _, tiles = next(
        it for it in placements(red.view, 0) if it[2] == 2 and it[0] > 2 and it[1] > 2
    )
    blue.tap(x + 3, y + 2)
    blue.drag((12, 22), (9, 20))
    double_tap(phone, middle_of(blue.button("Rotate")))
    blue.button("Place").tap()
    placed = red.until(lambda _: [event for event in red.events if event["type"] == "placed"])
    assert sorted(map(tuple, placed[0]["tiles"])) == sorted(tiles)
    assert not Axe().run(phone).response["violations"]


def test_a_phone_swaps_its_cannons_for_a_balloon_and_fires_the_gun_that_it_takes(server, phone):
    blue, red = against_client(phone, server, server, balloons=True, choose_seconds=1)
    order(red, "cannons", type="done")
    blue.waits_for("Place cannons")
    assert misfits(phone, [".rampart-field", ".rampart-swap", ".rampart-pad .primary"]) == []
    blue.button("Swap").tap()
    red.until(lambda _: cursor(red, 0).get("kind") == "balloon")
    blue.button("Place").tap()
    blue.waits_for("Battle")
    blue.button("Fire").tap()
    red.until(lambda _: seats_of(red, "captured") == seats_of(red, "fired") == {0})


SPIES = """
  window.seen = { words: [], tones: [] };
  const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...args) {
      note(...args);
      return real.apply(this, args);
    };
  };
  spy(CanvasRenderingContext2D.prototype, "fillText", (text) => seen.words.push(text));
  spy(AudioParam.prototype, "setValueAtTime", (value) => seen.tones.push(value));
"""
TICK_HZ = 1050


def test_solo_play_has_banners_hints_and_a_countdown(server, new_page):
    page = new_page(dark=True)
    page.add_init_script(SPIES)
    options = {**dict.fromkeys(UNHURRIED, 2), "banner_seconds": 1, "lives": 9}
    solo = Player(page, server, create(page, server, options, preset="solo"))
    solo.reads("Level 1 of 6")
    solo.button("Got it").click()
    page.wait_for_function("() => document.querySelector('.rampart-banner p').getAnimations()[0]")
    page.evaluate("seen.tones = []")
    page.wait_for_function(
        "(hz) => seen.tones.includes(hz) && seen.words.includes('1')", arg=TICK_HZ
    )
    page.emulate_media(reduced_motion="reduce")
    page.wait_for_function("""() => {
      const banner = document.querySelector(".rampart-banner p");
      return banner.checkVisibility() && !banner.getAnimations().length;
    }""")

    solo.button("Resign").click()
    solo.button("Yes, resign").click()
    solo.reads("Game over")


def test_space_plays_after_a_click_on_mute_or_on_the_games_own_button(server, new_page):
    page = new_page(viewport=SMALL)
    solo = Player(page, server, create(page, server, {}, preset="solo"))
    solo.waits_for("Choose a castle")
    solo.button("Mute").click()
    solo.press("Space")
    solo.waits_for("Place cannons")
    expect(solo.button("Mute")).to_have_attribute("aria-pressed", "true")

    solo.button("Change keys").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    solo.press("Escape")
    solo.button("Resume").first.click()
    solo.waits_for("Place cannons")
    solo.press("Space")
    assert [it["type"] for it in solo.sent()].count("cannon") == 1


HASTY_PLAYER = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 1000;
  const board = document.querySelector(".rampart");
  new MutationObserver((_, observer) => {
    if (board.dataset.open !== "true") return;
    observer.disconnect();
    for (const type of ["keydown", "keyup"]) {
      board.lastChild.dispatchEvent(new KeyboardEvent(type, { code: "Space", bubbles: true }));
    }
  }).observe(board, { attributes: true });
}"""


def test_the_first_order_after_a_pause_is_taken_though_the_pages_clock_is_ahead(server, new_page):
    page = new_page(viewport=SMALL)
    blue, red = against_client(page, server, server)
    blue.waits_for("Choose a castle")
    red.play({"type": "offer", "what": "pause"})
    blue.button("Accept").click()
    blue.reads("Paused")
    page.evaluate(HASTY_PLAYER)
    red.play({"type": "offer", "what": "resume"})
    red.until(lambda _: seats_of(red, "chose") == {0})
