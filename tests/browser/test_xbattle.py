import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.xbattle.game import XBattle
from tests.browser.bare_page import open_bare
from tests.browser.xbattle_page import XBattlePage, create

N, NW, SW, S, SE, NE = range(6)
RED, BLUE = 0, 1


@pytest.fixture(scope="module")
def server(lasting_server):
    """Its countdown is short."""
    yield from lasting_server(SIEGEHALL_LIMIT_COUNTDOWN_SECONDS=0.4)


def field(red=(15,), blue=(19,), **options):
    """Seven columns by five rows of flat land. Red's cells are full bases, and Blue's just full."""
    layout = {
        "width": 7,
        "height": 5,
        "levels": [0] * 35,
        "towns": [[cell, 100, 100] for cell in red],
        "forces": [[cell, seat, 20] for seat, own in enumerate((red, blue)) for cell in own],
    }
    plain = {"bases": 0, "towns": 0, "hills": 0, "sea": 0}
    return {"boardx": 7, "boardy": 5, "layout": layout, "speed": 30, **plain, **options}


def duel(server, page, options):
    """Red in a browser, with play begun, and Blue's socket."""
    match_id = create(page, server, options)
    blue = server.guest()
    blue.join(match_id)
    socket = blue.connect(match_id)
    red = XBattlePage(page, server, match_id)
    red.await_play()
    return red, socket


def picture(person):
    """The board's pixels, once they have come to rest."""
    read = """async () => {
      const canvas = document.querySelector(".xbattle-board canvas");
      for (let last = "", same = 0; ; ) {
        await new Promise(requestAnimationFrame);
        const now = canvas.toDataURL();
        [last, same] = [now, now === last ? same + 1 : 0];
        if (same === 2) return now;
      }
    }"""
    return person.page.evaluate(read)


def test_a_match_is_played_to_a_win_with_a_spectator_and_then_replayed(server, new_page):
    red, _ = duel(server, new_page(), field(red=(9, 16, 23), blue=(18,), horizon=1))
    watcher = XBattlePage(new_page(phone=True, dark=True), server, red.match_id)
    red.reads("1 watching")
    assert "18" in watcher.view["cells"]
    assert "18" not in red.view["cells"]

    for chain in [(9, 10, 11), (16, 17), (23, 24, 25)]:
        red.drag(*chain)
    red.until(lambda: all(red.cell(cell)[:2] == [RED, 20] for cell in (11, 17, 25)))
    red.reads("two or three sides")
    page = watcher.page
    scrubber, row = page.get_by_label("Time in the match"), page.locator(".player[data-seat='0']")
    scrubber.fill("0")
    expect(row).to_contain_text("3 land60 troops")
    watcher.button("Back to live").click()
    expect(row).to_contain_text("8 land")
    expect(red.page.get_by_label("Time in the match")).to_be_hidden()
    red.click(18)
    red.reads("You win")
    watcher.reads("Red wins")
    assert red.orders[-1] == {"type": "attack", "cell": 18}
    assert watcher.view["cells"] == red.view["cells"]
    land, troops, _ = red.view["table"]["0"]
    expect(row).to_contain_text(f"{land} land{troops} troops")
    expect(red.page.get_by_role("img", name="Blue: at most 20, finally 0")).to_be_visible()

    scrubber.fill("0")
    expect(row).to_contain_text("3 land60 troops")
    seen_by_all = picture(watcher)
    with page.expect_response(re.compile("frames.*audience=1")):
        page.get_by_label("Point of view").select_option("1")
    watcher.until(lambda: picture(watcher) != seen_by_all)
    watcher.button("Play").click()
    watcher.until(lambda: int(scrubber.input_value()) > 0)
    page.get_by_label("Speed").select_option("8")
    expect(scrubber).to_have_value(str(red.view["tick"]))
    expect(watcher.button("Play")).to_be_visible()
    expect(row).to_contain_text(f"{land} land{troops} troops")

    page.get_by_label("Speed").select_option("0.5")
    # Paused from inside the page, since a slow test could let the replay run out first.
    page.evaluate("""async () => {
      const play = document.querySelector("[data-slot=play]");
      const scrubber = document.querySelector("[data-slot=scrubber]");
      play.click();
      do await new Promise(requestAnimationFrame);
      while (scrubber.value === scrubber.max || scrubber.value === "0");
      play.click();
    }""")
    expect(watcher.button("Play")).to_be_visible()
    page.wait_for_url(re.compile(rf"#{scrubber.input_value()}$"))


def test_a_fair_spectator_is_told_why_the_board_is_bare(server, new_page):
    red = server.guest()
    match_id = red.create("xbattle", preset="fog", bot="easy", spectators="fair")
    socket = red.connect(match_id)
    XBattlePage(new_page(), server, match_id).reads("Fog hides the troops until the end")
    socket.play({"type": "resign"})


def test_the_mouse_gives_each_order_and_a_refusal_says_why(server, new_page):
    red, _ = duel(server, new_page(), field(guns=4, bound=True, move=10))
    red.click((15, N))
    red.click((15, SE))
    red.until(lambda: red.cell(15)[2] == 1 << N | 1 << SE)
    red.click((15, S), button="middle")
    red.until(lambda: red.cell(15)[2] == 1 << S and red.cell(22)[0] == RED)
    red.click(22, button="right")
    red.until(lambda: red.cell(22)[2] == 1 << S)
    red.page.keyboard.down("Control")
    red.drag((15, NW), 22)
    red.page.keyboard.up("Control")
    red.until(lambda: red.cell(15)[2] == red.cell(22)[2] == 1 << NW)
    red.click(15)
    red.until(lambda: red.cell(15)[2] == 0)

    red.hover(15)
    red.press("5", "g")
    red.reads("Pick a target")
    red.click(19)
    red.until(lambda: red.cell(19)[1] == 19 and red.view["reserves"] == {"15": 10})
    red.click(6)
    red.reads("not yours")
    red.page.keyboard.down("Shift")
    red.click((15, NE))
    assert red.until(lambda: red.orders[-1]["type"] == "march" and red.orders[-1])["sides"] == [NE]


def test_the_keyboard_alone_lays_chains_attacks_and_pauses(server, new_page):
    red, blue = duel(server, new_page(), field(wrap=True))
    red.press("h", "ArrowUp", "ArrowUp")
    expect(red.page.locator("#announcer")).to_contain_text("2, 1: Plain · joins the far edge")
    red.press("h")
    expect(red.page.locator(".xbattle-readout")).to_have_text(
        "2, 3: Red, 20 troops · base, growth 100"
    )
    red.press("Enter", "ArrowRight", "ArrowRight", "Enter", "Shift+ArrowRight")
    red.until(lambda: red.cell(18)[0] == RED)
    red.press("i", "Shift+K")
    red.until(lambda: red.cell(18)[2] == 1 << N | 1 << S)
    red.press("z", "ArrowRight", "Enter")
    red.until(lambda: red.orders[-1] == {"type": "attack", "cell": 19})

    red.press("Control+s")
    blue.until(lambda socket: socket.match["offers"])
    blue.play({"type": "offer", "what": "pause"})
    banner = red.page.locator(".match-banner")
    expect(banner).to_contain_text("Paused")
    red.press("Control+q")
    paused_at = red.view["tick"]
    expect(
        red.page.locator("#announcer p").filter(has_text=re.compile("^1$")).last
    ).to_be_attached()
    red.until(lambda: red.view["tick"] > paused_at)
    expect(banner).to_be_empty()


def test_fingers_drag_tap_and_pinch_and_an_idle_board_draws_nothing(server, new_page):
    red, _ = duel(server, new_page(phone=True), field())
    page = red.page
    devtools = page.context.new_cdp_session(page)

    def touch(*moments):
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*moments, []], strict=True):
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
            if kind == "touchEnd":
                page.wait_for_timeout(120)  # Lifted on the move, it flings, and eats the next tap.
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch(*([point] for point in red.points(15, 22)))
    red.until(lambda: red.cell(15)[1] == red.cell(22)[1] == 20)
    red.button("Reserve").tap()
    page.get_by_role("combobox", name="Reserve").select_option("Hold back 6")
    red.tap(22)
    red.until(lambda: red.view["reserves"] == {"22": 6})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert not Axe().run(page).response["violations"]

    whole = picture(red)
    page.evaluate("""() => {
      const ctx = document.querySelector(".xbattle-board canvas").getContext("2d");
      window.drawn = 0;
      ctx.clearRect = (...box) => Reflect.apply(ctx.__proto__.clearRect, ctx, box) ?? drawn++;
    }""")
    tick, sent = red.view["tick"], len(red.orders)
    red.until(lambda: red.view["tick"] > tick + 5)
    assert page.evaluate("drawn") == 0

    [(x, y)] = red.points(15)
    touch([(x, y), (x + 40, y)], [(x - 15, y), (x + 55, y)], [(x - 30, y), (x + 70, y)])
    red.until(lambda: picture(red) != whole)
    assert page.evaluate("drawn") > 0
    assert len(red.orders) == sent


def test_a_chain_drawn_during_the_countdown_goes_round_the_sea_once_play_begins(new_page):
    game, chosen = XBattle(), field(tiling="square")
    chosen["layout"]["levels"][16] = chosen["layout"]["levels"][23] = -1
    options = game.configure("duel", chosen)
    view = game.view(game.start(options, 1), RED)
    page = open_bare(new_page(), 708, 508)
    page.evaluate(
        """async ([view, options]) => {
          const { mount } = await import("/js/xbattle/main.js");
          const match = { options, tick_ms: 100, seats: { 0: { side: "Red" } } };
          window.sent = [];
          const act = async (order) => ({ ok: sent.push(order) });
          const ui = mount({ stage, panel, match, act, hint() {}, refresh() {} });
          const fixed = { match, seats: [0], events: [], interactive: true };
          window.show = (tick, rate) => ui.show({ ...fixed, view: { ...view, tick }, rate });
          show(0, 0);
          await new Promise(requestAnimationFrame);
        }""",
        [view, options.model_dump(mode="json")],
    )
    page.mouse.move(165, 260)
    page.mouse.down()
    page.mouse.move(365, 260)
    page.mouse.up()
    assert page.evaluate("sent") == []
    page.evaluate("show(0, 1)")
    assert page.evaluate("sent") == [{"type": "chain", "cells": [15, 8, 9, 10, 17], "only": False}]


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
