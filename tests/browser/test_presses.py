"""Double taps, and where the keyboard's focus goes, on the match page."""

import pytest
from playwright.sync_api import expect

from tests.browser.stratego_page import against_client
from tests.browser.test_stratego import battle


def press_twice(page, control, touch):
    """Two presses on one spot, stamped 0.15 s apart however slowly they are delivered."""
    box = control.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now()") / 1000
    for count, timestamp in ((1, now), (2, now + 0.15)):
        if touch:
            steps = [("touchStart", [spot]), ("touchEnd", [])]
            events = [{"type": kind, "touchPoints": points} for kind, points in steps]
        else:
            press = {**spot, "button": "left", "clickCount": count}
            events = [{"type": kind, **press} for kind in ("mousePressed", "mouseReleased")]
        for event in events:
            method = f"Input.dispatch{'Touch' if touch else 'Mouse'}Event"
            devtools.send(method, {**event, "timestamp": timestamp})
        page.evaluate("new Promise(requestAnimationFrame)")


@pytest.mark.parametrize("touch", [True, False])
def test_a_double_press_does_the_thing_once(server, new_page, touch):
    page = new_page(phone=touch, reduced_motion="reduce")
    red, _ = against_client(page, server)
    red.type("flag A1")
    red.type("scout J4")

    red.cell("J4").press("Enter")
    press_twice(page, red.button("Remove"), touch)
    red.sees("J4", "empty")
    red.sees("A1", "flag")

    press_twice(page, red.button("Fill"), touch)
    red.reads("8 placed")
    press_twice(page, red.button("Mute"), touch)
    expect(red.button("Mute")).to_have_attribute("aria-pressed", "true")
    press_twice(page, red.button("Undo"), touch)
    red.reads("1 placed")
    red.sees("J4", "empty")

    press_twice(page, red.button("Setups"), touch)
    page.get_by_label("Name this setup").fill("Corner")
    place = red.button("Save").bounding_box()
    press_twice(page, red.button("Save"), touch)
    red.reads("Saved “Corner”.")
    assert red.button("Save").bounding_box() == place
    press_twice(page, red.button("Use Corner"), touch)
    expect(page.locator("[role=gridcell]", has_text="selected")).to_have_count(0)


def test_a_setup_that_cannot_move_is_warned_of_and_starts_only_when_confirmed(server, new_page):
    red, blue = against_client(new_page(), server, preset="classic")
    for file in "ABEFIJ":
        red.type(f"bomb {file}4")
    red.type("fill")
    red.reads("No piece can move. Open a way")
    red.button("Start").click()
    red.button("Change the setup").click()
    red.type("A4 C4")
    red.reads("Swap any pieces")
    red.type("undo")
    red.type("start")
    assert not blue.view["ready"][0]
    red.button("Start anyway").click()
    blue.until(lambda _: blue.view["ready"][0])


def test_a_click_leaves_the_keys_to_the_game_and_the_keyboard_never_loses_its_place(
    server, new_page
):
    page = new_page()
    red, blue = battle(page, server)
    red.cell("E4").focus()
    red.button("Mute").click()
    red.press("Space")
    red.sees("E4", "selected")
    expect(red.button("Mute")).to_have_attribute("aria-pressed", "true")
    red.button("Mute").press("Space")
    expect(red.button("Mute")).to_have_attribute("aria-pressed", "false")

    red.button("Got it").press("Enter")
    expect(red.cell("E4")).to_be_focused()
    blue.play({"type": "offer", "what": "draw"})
    red.button("Decline").press("Enter")
    expect(red.cell("E4")).to_be_focused()

    red.type("E4 E5")
    red.button("Resign").press("Enter")
    expect(red.button("Keep playing")).to_be_focused()
    red.press("Tab", "Enter")
    expect(page.locator(".ending")).to_be_focused()
