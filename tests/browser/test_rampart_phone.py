"""Rampart on a phone's screen, and its keys after a click on a button."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap, long_press, middle_of
from tests.browser.rampart_page import Player, battlefield, home
from tests.browser.screen_fit import misfits
from tests.browser.test_rampart import (
    SMALL,
    create,
    order,
    phase,
)

NEEDED = [".rampart-field", ".rampart-seconds", ".rampart-pad .primary"]
TIP = ".notice.hint"


@pytest.fixture(scope="module")
def server(lasting_server):
    yield from lasting_server(
        SIEGEHALL_LIMIT_COUNTDOWN_SECONDS=0.2, SIEGEHALL_LIMIT_STAND_IN_SECONDS=600
    )


def sent(player, kind):
    return [action for action in player.sent() if action["type"] == kind]


def test_a_phone_fits_each_phase_and_shows_its_own_walls_being_hit(server, phone):
    match_id = create(phone, server, {}, ready=True)
    rival = server.guest()
    rival.join(match_id)
    blue, red = Player(phone, server, match_id), rival.connect(match_id)
    red.play({"type": "ready"})
    expect(blue.button("Ready")).to_be_visible()
    assert misfits(phone, NEEDED) == []
    blue.button("Ready").tap()
    red.until(lambda _: red.view["tick"])
    order(red, "choose", type="choose", castle=red.view["players"]["1"]["home"])
    blue.waits_for("Choose a castle")
    assert misfits(phone, [*NEEDED, TIP]) == []
    long_press(phone, middle_of(blue.button("Choose")))
    assert phone.evaluate("getSelection().toString()") == ""

    blue.waits_for("Place cannons")
    assert misfits(phone, [*NEEDED, TIP]) == []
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
    assert misfits(phone, [*NEEDED, TIP]) == []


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
    assert len(sent(solo, "cannon")) == 1
