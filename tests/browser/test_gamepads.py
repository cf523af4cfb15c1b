"""Play by gamepad. Every pad here is simulated."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.match_page import post
from tests.browser.pads import (
    BACK,
    DOWN,
    L3,
    LB,
    LEFT,
    RB,
    RIGHT,
    START,
    UP,
    A,
    B,
    Pads,
    X,
    Y,
    plug,
    tap,
)
from tests.browser.rampart_page import Player
from tests.browser.xbattle_page import XBattlePage
from tests.support.teams import TWO_AGAINST_TWO

UNHURRIED = {"choose_seconds": 60, "cannon_seconds": 60, "banner_seconds": 0}
HAT_AT_REST = 9 / 7
LISTEN = """async () => {
  const main = document.querySelector("link").href;
  const { watchPads } = await import(new URL("../pads/watch.js", main));
  window.presses = [];
  watchPads({
    pressed: (pad, input) => presses.push(input) && (window.pad = pad),
    gone: () => presses.push("gone"),
    polled() {},
  });
}"""


@pytest.fixture(scope="module")
def server(lasting_server):
    yield from lasting_server(
        SIEGEHALL_LIMIT_COUNTDOWN_SECONDS=0.2, SIEGEHALL_LIMIT_STAND_IN_SECONDS=600
    )


def listening(server, page, frozen=True):
    """Pads on an empty page, and a function that gives the presses heard since its last call."""
    pads = Pads(page, frozen)
    match_page = page.request.get(f"{server.url}/matches/{server.guest().create('rampart')}")
    link = re.search(r"<link[^>]*rampart/main.js[^>]*>", match_page.text())[0]
    bare = link.replace("modulepreload", "help")
    page.route("**/bare", lambda route: route.fulfill(body=bare, content_type="text/html"))
    page.goto(f"{server.url}/bare")
    page.evaluate(LISTEN)

    def heard(*steps):
        pads.run(*steps)
        return page.evaluate("presses.splice(0)")

    return heard


def create(page, server, game, options, **fields):
    return post(page, server, "matches", game=game, options=options, **fields)["id"]


@pytest.mark.parametrize("frozen", [True, False])
def test_each_press_counts_once_from_the_first_frame_and_none_without_the_focus(
    server, new_page, frozen
):
    page = new_page()
    heard = listening(server, page, frozen)
    assert heard(plug(1, pressed=[A]), ("skip", 500)) == ["b0"]
    assert heard(("button", 1, A, False), *tap(1, A), *tap(1, B)) == ["b0", "b1"]
    wobble = [("axis", 1, 0, value) for value in (0.6, 0.5, 0.6, 0.1, 0.9)]
    assert heard(*wobble) == ["a0+", "a0+"]
    assert page.evaluate("[...pad.held]") == ["a0+"]

    assert heard(("focus", False), *tap(1, B), ("button", 1, A, True)) == []
    assert heard(("focus", True)) == page.evaluate("[...pad.held]") == []
    assert heard(("button", 1, A, False), *tap(1, A), ("unplug", 1)) == ["b0", "gone"]


def test_an_odd_layout_does_nothing_at_rest_and_can_still_steer(server, new_page):
    heard = listening(server, new_page())
    two_axes = plug(0, mapping="", axes=[0.12, -0.3], buttons=4)
    triggers_and_hat = plug(1, mapping="", axes=[0, 0, -1, 1, HAT_AT_REST, 3.3])
    assert heard(two_axes, triggers_and_hat, ("skip", 1000)) == []
    assert heard(("axis", 0, 1, -1), ("axis", 0, 0, 1)) == ["a1-", "a0+"]
    assert heard(("axis", 1, 2, 1), ("axis", 1, 2, -1), ("axis", 1, 3, -1)) == ["a2+", "a3-"]
    turns = [("axis", 1, 4, value) for value in (-1, HAT_AT_REST, -1 / 7, HAT_AT_REST)]
    assert heard(*turns) == ["hat-up", "hat-down", "hat-right"]
    woken_by_its_stick = plug(2, mapping="", axes=[-1, 0])
    assert heard(woken_by_its_stick, ("axis", 2, 0, 0), ("skip", 500), ("axis", 2, 0, -1)) == [
        "a0-"
    ]


def test_three_pads_and_a_keyboard_play_rampart_at_one_screen(server, new_page):
    page = new_page()
    pads = Pads(page)
    options = {**UNHURRIED, "players": 4}
    table = Player(
        page, server, create(page, server, "rampart", options, shared_screen=True, ready=True)
    )
    page.get_by_role("tab", name="Pads").click()
    table.reads("Press a gamepad’s button to take a seat.")
    seated = page.locator(".pad-legend b")

    def sent(kind):
        return [order["seat"] for order in table.sent() if order["type"] == kind]

    # Entry 0 is the silent double of a pad that is connected twice.
    pads.run(plug(0), plug(1), plug(2), plug(3, mapping="", axes=[0, 0, HAT_AT_REST]))
    for index in (1, 2, 3):
        pads.tap(index, A)
    pads.tap(3, BACK)
    expect(seated).to_have_text(["Blue", "Red", "Violet"])
    expect(page.locator(".rampart-legend b:visible")).to_have_text(["Gold"])
    expect(table.button("Pointer plays Gold")).to_be_visible()
    pads.tap(1, A)
    table.reads("Press Start when everyone has a seat.")
    assert not table.sent()
    pads.tap(1, START)
    table.waits_for("Choose a castle")

    table.button("Change buttons").click()
    table.button("Red, Place, fire: A").click()
    pads.run(*tap(1, X), *tap(2, B))
    table.button("Close").click()
    expect(page.locator(".pad-legend div", has_text="Red")).to_contain_text("B Place, fire")
    expect(page.locator(".match-banner")).to_contain_text("Paused")
    pads.tap(2, START)
    table.waits_for("Choose a castle")
    pads.run(*tap(1, B), *tap(2, A))
    assert sent("choose") == []

    pads.run(("button", 1, RIGHT, True), ("unplug", 1))
    expect(seated).to_have_text(["Red", "Violet"])
    expect(page.locator(".match-banner")).to_contain_text("Paused")
    pads.run(plug(1, pressed=[A]), ("button", 1, A, False), *tap(1, START))
    table.waits_for("Choose a castle")
    pads.tap(2, B)
    assert sent("choose") == [1]
    pads.run(*tap(1, A), *tap(3, A))
    table.press("n")
    table.waits_for("Place cannons")
    assert sent("choose") == [1, 0, 3, 2]

    # Violet's hat steers its cannon out of the yard, where it cannot be placed.
    pads.run(("axis", 3, 2, -1), ("skip", 250), ("axis", 3, 2, HAT_AT_REST))
    pads.run(*tap(1, A), *tap(2, Y), *tap(3, A))
    assert (sent("cannon"), sent("done")) == ([0], [1])

    assert pads.locks()["held"] == 1
    pads.run(("show", False))
    assert pads.locks()["held"] == 0
    pads.run(("show", True))
    assert pads.locks()["held"] == 1
    pads.run(("skip", 900_000))
    assert pads.locks()["held"] == 0

    page.reload()
    expect(page.get_by_role("tab", name="Pads")).to_be_visible()
    page.evaluate("simulated.locks.refuse = true")
    pads.run(plug(2, pressed=[A]))
    expect(page.locator(".pad-legend div", has_text="Red")).to_contain_text("B Place, fire")
    assert pads.locks() == {"held": 0, "asked": 1, "refuse": True}


def test_start_asks_for_a_rematch_in_which_each_pad_has_its_seat_again(server, new_page):
    page = new_page()
    pads = Pads(page)
    first = create(page, server, "rampart", UNHURRIED, shared_screen=True, ready=True)
    table = Player(page, server, first)
    expect(page.get_by_role("tab", name="Pads")).to_be_visible()
    pads.run(plug(0), plug(1), *tap(1, A), *tap(0, A), *tap(0, START))
    table.waits_for("Choose a castle")
    pads.run(*tap(0, A), *tap(1, A))
    table.button("Resign").click()
    table.button("Blue resigns").click()
    expect(table.button("Rematch")).to_be_visible()
    pads.tap(0, A, B)
    assert pads.locks()["held"] == 1
    assert page.url.endswith(first)

    with page.expect_navigation():
        pads.begin(*tap(0, START), *tap(1, START))
    expect(table.button("Ready")).to_be_visible()
    pads.run(plug(0, pressed=[A]))
    expect(page.locator(".pad-legend b")).to_have_text(["Red"])


def test_a_pad_joins_xbattle_and_gives_its_orders(server, new_page):
    layout = {
        "width": 7,
        "height": 5,
        "levels": [0] * 35,
        "towns": [[15, 100, 100], [6, 100, 100]],
        "forces": [[6, 0, 20], [15, 1, 20]],
    }
    plain = {"bases": 0, "towns": 0, "hills": 0, "sea": 0, "tiling": "square", "march": 3}
    host = server.guest()
    options = {"boardx": 7, "boardy": 5, "layout": layout, **plain}
    match_id = host.create("xbattle", options=options)
    host.connect(match_id)
    page = new_page()
    pads = Pads(page, frozen=False)
    page.add_init_script("delete navigator.wakeLock; delete Navigator.prototype.wakeLock")
    blue = XBattlePage(page, server, match_id)
    expect(blue.button("Play as Blue")).to_be_visible()
    # The press is over before the code for pads has been fetched.
    held_back = []
    page.route("**/parts/gamepads.js", lambda route: held_back.append(route))
    pads.run(plug(0, pressed=[A]), ("button", 0, A, False))
    blue.until(lambda: held_back)[0].continue_()
    blue.until(lambda: blue.view.get("tick"))
    blue.reads("This gamepad plays Blue.")
    blue.reads("cannot keep the screen on")

    def orders(*steps):
        blue.orders.clear()
        pads.run(*steps)
        return blue.until(lambda: blue.orders)

    held_for_three_steps = [("axis", 0, 0, 1), ("skip", 250), ("skip", 120), ("axis", 0, 0, 0)]
    (chain,) = orders(*tap(0, A), *held_for_three_steps, *tap(0, A))
    assert chain["cells"] == [15, 16, 17, 18]
    away = [("axis", 0, 1, -1), ("focus", False), ("skip", 500), ("focus", True), ("skip", 500)]
    assert orders(*tap(0, BACK), *away, ("axis", 0, 1, 0), *tap(0, Y))[0]["cell"] == 8
    (laid,) = orders(*tap(0, DOWN), ("button", 0, X, True), *tap(0, DOWN), ("button", 0, X, False))
    assert laid["cells"] == [15, 22]

    march = blue.button("March")
    pads.tap(0, BACK, LB, RB)
    while march.get_attribute("aria-pressed") != "true":
        pads.tap(0, RB)
    (order,) = orders(*tap(0, A), ("button", 0, UP, True), *tap(0, A), ("button", 0, UP, False))
    assert order == {"type": "march", "cell": 15, "sides": [0]}

    # The first entry has fallen silent, as when a pad changes from its cable to Bluetooth.
    second = [plug(1, name="Wireless"), ("skip", 60_000), *tap(1, A), *tap(1, Y), *tap(0, Y)]
    assert orders(*second) == [{"type": "aim", "cell": 15, "sides": []}]


def test_a_pad_pings_for_an_ally_and_goes_to_the_allys_ping(server, new_page):
    page = new_page()
    pads = Pads(page)
    match_id = post(page, server, "matches", **TWO_AGAINST_TWO, ready=True)["id"]
    others = [server.guest() for _ in range(3)]
    for other in others:
        other.join(match_id)
    ally = others[1].connect(match_id)
    board = XBattlePage(page, server, match_id)
    pads.run(plug(0, pressed=[A]), ("button", 0, A, False))
    board.reads("This gamepad plays Red")
    pads.tap(0, A)
    board.reads("You are ready.")

    ally.send({"type": "signal", "data": {"ping": 77}})
    expect(page.locator("#announcer")).to_contain_text("pings")
    pads.run(("button", 0, X, True), *tap(0, L3), ("button", 0, X, False), *tap(0, RIGHT))
    pads.tap(0, L3)
    assert ally.next("signal")["data"] == {"ping": 78}


def test_a_pad_fails_a_lesson_tries_again_passes_and_goes_on(server, new_page):
    page = new_page()
    pads = Pads(page)
    page.goto(f"{server.url}/learn/rampart/castle")
    pads.run(plug(0, pressed=[A]), ("button", 0, A, False))
    expect(page.locator(".pad-legend")).to_contain_text("Place, fire")

    def choose(way, then):
        pads.tap(0, START)
        expect(page.locator(".rampart[data-open=true]")).to_be_attached()
        pads.tap(0, way, A)
        expect(page.get_by_text(then)).to_be_visible()

    choose(LEFT, then="Try again")
    pads.tap(0, A, START)
    expect(page.get_by_text("Try again")).to_be_hidden()
    choose(RIGHT, then="Next lesson")
    with page.expect_navigation(url="**/rampart/cannons"):
        pads.begin(*tap(0, START))


@pytest.mark.parametrize(
    "breakage",
    [
        "delete Navigator.prototype.getGamepads",
        "navigator.getGamepads = () => { throw new DOMException('No', 'SecurityError'); }",
    ],
    ids=["missing", "forbidden"],
)
def test_the_keyboard_plays_when_the_gamepad_call_fails(server, new_page, breakage):
    page = new_page()
    page.add_init_script(breakage)
    both = Player(page, server, create(page, server, "rampart", UNHURRIED, shared_screen=True))
    expect(page.locator("link[href$='gamepads.css']")).to_be_attached()
    both.waits_for("Choose a castle")
    both.press("q", "p")
    both.waits_for("Place cannons")
