"""XBattle on a phone's screen, and by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap, long_press, middle_of, swipe
from tests.browser.match_page import post
from tests.browser.screen_fit import at_each_size, misfits
from tests.browser.test_xbattle import RED, N, duel, field
from tests.browser.xbattle_page import XBattlePage

BOARD, TIP = ".xbattle-board", ".notice.hint"

MEASURES = """() => {
  const box = (node) => node.getBoundingClientRect();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const labels = shown(".xbattle-panel *, .xbattle-standing *");
  const tools = shown(".xbattle-tool");
  const board = box(document.querySelector(".xbattle-board"));
  return {
    share: (board.width * board.height) / (innerWidth * innerHeight),
    text: Math.min(...labels.map((node) => parseFloat(getComputedStyle(node).fontSize))),
    target: Math.min(...tools.flatMap((node) => [box(node).width, box(node).height])),
  };
}"""


@pytest.fixture(scope="module")
def server(lasting_server):
    yield from lasting_server(SIEGEHALL_LIMIT_COUNTDOWN_SECONDS=0.2)


@pytest.mark.parametrize("preset", ["duel", "everything"])
def test_the_whole_board_takes_most_of_a_phone_and_every_control_fits(server, phone, preset):
    """Fog war has the duel's buttons and a board like that of Everything."""
    page = phone
    match = post(page, server, "matches", game="xbattle", preset=preset, bot="random", ready=True)
    red = XBattlePage(page, server, match["id"])
    expect(red.button("Ready")).to_be_visible()
    assert misfits(page, needed=[BOARD]) == []
    red.button("Ready").tap()
    red.await_play()
    assert misfits(page, needed=[BOARD, TIP]) == []
    for size in at_each_size(page):
        found = page.evaluate(MEASURES)
        assert found["share"] > 0.57, size
        assert found["text"] >= 12, size
        assert found["target"] >= 40, size

    width, height = red.view["board"]["width"], red.view["board"]["height"]
    for cell, place in [(0, "1, 1:"), (width * height - 1, f"{width}, {height}:")]:
        long_press(page, red.points(cell)[0])
        expect(page.locator(".xbattle-callout")).to_contain_text(place)
    red.button("Reserve").tap()
    assert misfits(page, needed=[".xbattle-amount"]) == []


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
    red.reads("You win")
    assert misfits(page, needed=[".ending"]) == []


def test_small_cells_forgive_a_drag_that_misses_and_a_tap_zooms_in_first(server, phone):
    layout = {"width": 26, "height": 20, "levels": [0] * 520, "towns": []}
    layout["forces"] = [[270, 0, 20], [0, 1, 20]]
    options = {**field(speed=5), "boardx": 26, "boardy": 20, "layout": layout}
    red, _ = duel(server, phone, options)
    swipe(red.page, *red.points(244, 348))
    assert red.until(lambda: red.orders)[0]["cells"] == [270, 296, 322, 348]

    red.tap(270)
    expect(red.button("Zoom")).to_have_attribute("aria-pressed", "true")
    red.button("Zoom").tap()
    expect(red.button("Zoom")).to_have_attribute("aria-pressed", "false")
    assert len(red.orders) == 1


def test_the_keys_still_play_after_a_click_on_a_button(server, new_page):
    red, _ = duel(server, new_page(), field())
    red.press("h")
    red.button("Mute").click()
    red.button("Reserve").click()
    menu = red.page.get_by_role("combobox", name="Reserve")
    menu.click()
    red.press("ArrowUp", "Enter")
    red.press("h", "Space")
    assert red.until(lambda: red.orders) == [{"type": "reserve", "cell": 15, "tenths": 4}]
    expect(red.button("Mute")).to_have_attribute("aria-pressed", "true")
