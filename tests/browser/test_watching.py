"""A spectator's way from the front page, through a live match, to its rematch."""

import re

from playwright.sync_api import expect

from tests.browser.site_page import SitePage
from tests.support.matches import Duel, barrage, move
from tests.support.processes import wait_until


def test_a_spectator_finds_a_match_looks_back_chats_and_follows_the_rematch(make_server, new_page):
    server = make_server()
    eve = SitePage(server, new_page(phone=True, reduced_motion="reduce")).open()
    page = eve.page
    expect(eve.button("Challenge by name")).to_be_enabled()
    expect(page.locator(".match-list:visible")).to_have_count(0)
    eve.open("/watch/")
    expect(page.get_by_text("Nobody is playing just now.")).to_be_visible()
    duel = barrage(server)
    board = page.locator(f"[data-match='{duel.id}'] canvas[data-drawn]")
    picture = board.evaluate("canvas => canvas.toDataURL()")
    duel.first.play(move("E4-E5"))
    wait_until(lambda: board.evaluate("canvas => canvas.toDataURL()") != picture, "a new picture")
    assert duel.first.sync()["match"]["watching"] == 0
    page.get_by_label("Cathedral").check()
    expect(board).to_have_count(0)

    eve.open().page.locator("#featured").scroll_into_view_if_needed()
    board.click()
    assert eve.at_match("playing") == duel.id
    duel.first.until(lambda red: red.match["watching"] == 1)

    current = page.locator(".moves [aria-current] .move-text")
    duel.second.play(move("J7-J6"))
    expect(current).to_have_text("J7–J6")
    eve.press("Step back")
    duel.first.play(move("F4-F5"))
    expect(page.locator(".moves a").last).to_contain_text("F4–F5")
    expect(current).to_have_text("E4–E5")
    eve.press("Back to live")
    expect(current).to_have_text("F4–F5")

    chat = f"matches/{duel.id}/chat"
    duel.clients[0].post(chat, text="Between us")
    lines = eve.chat()
    eve.say("Mind the flag")
    expect(lines).to_have_text([re.compile("Mind the flag$")])
    duel.second.play({"type": "resign"})
    duel.clients[1].post(chat, text="Now you tell me", room="spectators")
    expect(lines).to_have_text([re.compile("Mind the flag$"), re.compile("Now you tell me$")])
    eve.press("Menu")

    rematch = duel.clients[1].post(f"matches/{duel.id}/rematch")["id"]
    page.get_by_role("link", name="Follow the rematch").click()
    eve.reads(".match-waiting", "About to begin")
    expect(page.locator(".match-waiting").get_by_role("button")).to_have_count(0)
    duel.clients[0].post(f"challenges/{rematch}/accept")
    assert eve.at_match("playing") == rematch


def test_a_spectator_who_looks_back_at_a_real_time_match_stays_there_while_it_runs(
    server, new_page
):
    duel = Duel(server, "xbattle")
    eve = SitePage(server, new_page()).open(f"/matches/{duel.id}")
    scrubber = eve.page.get_by_label("Time in the match")

    def known():
        for socket in duel.sockets:
            socket.sync()
        return int(scrubber.get_attribute("max") or 0)

    two_seconds = 2000 / duel.first.match["tick_ms"]
    wait_until(lambda: known() > 2 + two_seconds, "a moment that no longer counts as the present")
    scrubber.fill("2")
    eve.press("Step back")
    expect(scrubber).to_have_value("0")
    left_at = known()
    wait_until(lambda: known() > left_at + 3, "more ticks")
    assert scrubber.input_value() == "0"
    eve.press("Back to live")
    wait_until(lambda: int(scrubber.input_value()) > left_at, "the live position")
    duel.second.play({"type": "resign"})
    eve.reads(".ending", "Red wins")
