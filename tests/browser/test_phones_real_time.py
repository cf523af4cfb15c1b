"""XBattle and Rampart on a phone's screen, and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap, long_press, middle_of, swipe
from tests.browser.match_page import post
from tests.browser.phone_page import OFFER, STATUS, TIP, fits, invite, join, resign
from tests.browser.rampart_page import Player, battlefield, home
from tests.browser.test_rampart import create, order, phase
from tests.browser.test_xbattle import RED, N, duel, field
from tests.browser.xbattle_page import XBattlePage

BOARD = XBattlePage.board
NEEDED = [".rampart-field", ".rampart-seconds", ".rampart-pad .primary", ".player"]

MEASURES = """async (board) => {
  const main = document.querySelector('link[href$="xbattle/main.js"]').href;
  const { Grid } = await import(new URL("grid.js", main));
  const { Camera } = await import(new URL("camera.js", main));
  const box = (node) => node.getBoundingClientRect();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const labels = shown(".xbattle-panel *, .xbattle-standing *");
  const tools = shown(".xbattle-tool");
  const room = box(document.querySelector(".xbattle-board"));
  const grid = new Grid(board, document.querySelector(".xbattle-board[data-turned]") !== null);
  const camera = new Camera(grid);
  camera.resize(room.width, room.height);
  const map = [grid.right - grid.left, grid.bottom - grid.top].map((side) => side * camera.scale);
  return {
    upright: innerWidth < innerHeight,
    room: (room.width * room.height) / (innerWidth * innerHeight),
    map: (map[0] * map[1]) / (innerWidth * innerHeight),
    span: Math.max(map[0] / innerWidth, map[1] / innerHeight),
    text: Math.min(...labels.map((node) => parseFloat(getComputedStyle(node).fontSize))),
    target: Math.min(...tools.flatMap((node) => [box(node).width, box(node).height])),
  };
}"""


@pytest.fixture(scope="module")
def server(lasting_server):
    yield from lasting_server(
        SIEGEHALL_LIMIT_COUNTDOWN_SECONDS=0.2, SIEGEHALL_LIMIT_STAND_IN_SECONDS=600
    )


def sent(player, kind):
    return [action for action in player.sent() if action["type"] == kind]


def get_ready(person, rival, *needed):
    fits(person, ".ready button", *needed)
    person.button("Ready").tap()
    rival.until(lambda _: rival.view["tick"])


def pause_and_ending(person, rival, board_places, ignored=()):
    rival.play({"type": "offer", "what": "pause"})
    assert fits(person, OFFER, STATUS, person.board) == board_places
    person.button("Accept").tap()
    fits(person, ".match-banner .button")
    resign(person)
    fits(person, ".ending", ".match-banner", ".player", ignored=ignored)


def xbattle(phone, server, preset, sides=2, **fields):
    """A slow match, so that the page has few updates to draw."""
    fields |= {"preset": preset, "options": {"sides": sides, "speed": 2}}
    match = post(phone, server, "matches", game="xbattle", **fields)
    return XBattlePage(phone, server, match["id"])


def xbattle_fits(person):
    """The whole map shows and spans the screen, and the orders can be read and hit."""
    width, height = person.view["board"]["width"], person.view["board"]["height"]
    corners = {0: "1, 1:", width * height - 1: f"{width}, {height}:"}

    def check_measures():
        found = person.page.evaluate(MEASURES, person.view["board"])
        assert found["room"] > 0.5
        # Sideways, a nearly square map as high as the screen covers no more than this.
        assert found["map"] > (0.54 if found["upright"] else 0.44)
        assert found["span"] > 0.98
        assert found["text"] >= 12
        assert found["target"] >= 40
        for cell, place in corners.items():
            long_press(person.page, person.points(cell)[0])
            expect(person.page.locator(".xbattle-callout")).to_contain_text(place)

    return fits(person, BOARD, TIP, STATUS, ".player", also=check_measures)


def test_xbattle_with_every_order_fits_a_phone_from_the_invitation_to_the_end(server, phone):
    red = xbattle(phone, server, "everything", ready=True)
    blue = invite(red, server)
    get_ready(red, blue, BOARD)
    red.await_play()
    places = xbattle_fits(red)

    red.button("Reserve").tap()
    assert fits(red, BOARD, STATUS, ".xbattle-amount select") == places
    phone.get_by_role("combobox", name="Reserve").select_option("Hold back 6")
    expect(phone.locator(".xbattle-amount b")).to_have_text("6")
    red.button("Menu").tap()
    red.button("Count").tap()
    expect(red.button("Count")).to_have_attribute("aria-pressed", "true")
    red.button("Menu").press("Enter")
    pause_and_ending(red, blue, places, ignored=[".match-panel"])


@pytest.mark.parametrize(("preset", "sides"), [("duel", 2), ("fog", 3)])
def test_xbattles_other_presets_fit_a_phone(server, phone, preset, sides):
    person = xbattle(phone, server, preset, sides, seat=sides - 1)
    rivals = [join(person, server) for _ in range(sides - 1)]
    person.await_play()
    xbattle_fits(person)
    expect(person.button("Count")).to_be_visible()
    for rival in rivals:
        rival.play({"type": "resign"})


def test_a_finger_sees_troops_and_costs_before_it_gives_an_order_once(server, phone):
    options = field(red=(15,), blue=(16, 19), horizon=1, dig=True, speed=5)
    red, blue = duel(server, phone, options)
    page, callout = red.page, red.page.locator(".xbattle-callout")
    for cell, words in [(15, "Red, 20 troops"), (16, "Blue, 20 troops"), (19, "out of sight")]:
        long_press(page, red.points(cell)[0])
        expect(callout).to_contain_text(words)
    expect(callout).not_to_contain_text("Blue")
    red.tap(6)
    expect(callout).to_contain_text("7, 1:")
    long_press(page, middle_of(red.button("Dig")))
    assert page.evaluate("getSelection().toString()") == ""
    assert red.orders == []

    red.button("Vector").tap()
    double_tap(page, red.points((15, N))[0])
    red.until(lambda: red.cell(8)[0] == RED)
    assert red.orders == [{"type": "toggle", "cell": 15, "sides": [N]}]

    double_tap(page, middle_of(red.button("Dig")))
    expect(red.button("Dig")).to_have_attribute("aria-pressed", "true")
    expect(red.button("Dig").get_by_text("18")).to_be_visible()
    red.reads("Costs 18 troops.")

    blue.play({"type": "resign"})
    fits(red, ".ending")


def test_small_cells_on_a_turned_map_forgive_a_drag_and_a_tap_zooms_in_first(server, phone):
    phone.set_viewport_size({"width": 360, "height": 660})
    layout = {"width": 26, "height": 20, "levels": [0] * 520, "towns": []}
    layout["forces"] = [[270, 0, 20], [0, 1, 20]]
    options = {**field(speed=5), "boardx": 26, "boardy": 20, "layout": layout}
    red, blue = duel(server, phone, options)
    expect(phone.locator(".xbattle-board")).to_have_attribute("data-turned", "")
    swipe(red.page, *red.points(244, 348))
    assert red.until(lambda: red.orders)[0]["cells"] == [270, 296, 322, 348]

    red.tap(270)
    expect(red.button("Zoom")).to_have_attribute("aria-pressed", "true")
    red.button("Zoom").tap()
    expect(red.button("Zoom")).to_have_attribute("aria-pressed", "false")
    assert len(red.orders) == 1

    red.press("h", "ArrowDown", "ArrowLeft")
    expect(phone.locator(".xbattle-callout")).to_contain_text("12, 12:")
    blue.play({"type": "resign"})


def test_rampart_fits_a_phone_to_the_end_and_shows_ones_own_walls_being_hit(server, phone):
    blue = Player(phone, server, create(phone, server, {}, ready=True))
    red = invite(blue, server)
    get_ready(blue, red, *NEEDED)
    order(red, "choose", type="choose", castle=red.view["players"]["1"]["home"])
    blue.waits_for("Choose a castle")
    fits(blue, *NEEDED, STATUS, TIP)
    long_press(phone, middle_of(blue.button("Choose")))
    assert phone.evaluate("getSelection().toString()") == ""

    blue.waits_for("Place cannons")
    fits(blue, *NEEDED, STATUS, TIP)
    double_tap(phone, middle_of(blue.button("Place")))
    blue.button("Done").tap()
    order(red, "cannons", type="done")
    phase(red, "battle")
    assert len(sent(blue, "cannon")) == 1

    blue.waits_for("Battle")
    blue.area = battlefield(red.view)
    x, y = home(red.view, 0)
    blue.sees("blue wall", x - 3, y)
    order(red, "battle", type="fire", x=x - 3, y=y)
    blue.sees("blue wall", x - 3, y, wanted=False)
    x, y = home(red.view, 1)
    double_tap(phone, blue.at(x, y - 4))
    red.until(lambda _: red.view["ground"][str(y - 3)][x] != "#")
    assert len(sent(blue, "fire")) == 1
    pause_and_ending(blue, red, fits(blue, *NEEDED, STATUS, TIP))


def test_rampart_fits_a_phone_alone_and_among_three_and_who_is_out_gets_no_tip(server, phone):
    solo = Player(phone, server, create(phone, server, {}, preset="solo"))
    solo.waits_for("Choose a castle")
    fits(solo, *NEEDED, STATUS, TIP)

    phone.evaluate("localStorage.clear()")
    gold = Player(phone, server, create(phone, server, {"players": 3}, seat=2))
    rival = invite(gold, server, ".bot-choice")
    join(gold, server)
    gold.waits_for("Choose a castle")
    fits(gold, *NEEDED, STATUS, TIP)
    gold.button("Menu").tap()
    gold.button("Resign").tap()
    gold.button("Yes, resign").press("Enter")
    gold.reads("You are out")
    expect(phone.locator(TIP)).to_be_hidden()
    rival.play({"type": "resign"})


def test_the_end_of_two_against_two_fits_a_phone(server, phone):
    blue = Player(phone, server, create(phone, server, {}, preset="teams"))
    red, _, violet = (join(blue, server) for _ in range(3))
    blue.waits_for("Choose a castle")
    for side in (red, violet):
        side.play({"type": "resign"})
    fits(blue, ".ending", ".player", "[data-slot=viewpoint]")
