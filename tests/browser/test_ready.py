"""Nobody starts blind: the Ready button, and the help as a pause."""

from playwright.sync_api import expect

from tests.browser.match_page import MatchPage, post


def test_a_match_waits_for_ready_and_says_for_whom(server, new_page):
    page, other = new_page(phone=True, viewport={"width": 360, "height": 560}), server.guest()
    match_id = post(page, server, "matches", game="rampart", ready=True)["id"]
    other.join(match_id)
    blue = MatchPage(page, server, match_id)
    blue.reads("Waiting for Blue and Red.")
    expect(page.get_by_role("timer", name="Time left to get ready")).to_contain_text("0:")
    expect(page.locator(".match-banner")).to_be_empty()
    expect(blue.button("Ready")).to_be_in_viewport(ratio=1)
    blue.button("Ready").tap(trial=True)  # Fails if anything covers it.
    board, row = (page.locator(part).first.bounding_box() for part in (blue.board, ".ready"))
    assert row["y"] >= board["y"] + board["height"] or row["y"] + row["height"] <= board["y"]

    blue.press("Space")
    blue.reads("Waiting for Red.")
    expect(blue.button("Ready")).to_be_hidden()
    red = other.connect(match_id)  # A program need not press it.
    expect(page.locator(".ready")).to_be_hidden()
    red.until(lambda _: red.view["tick"] > 0)


def test_against_the_computer_the_help_pauses_and_a_reload_offers_to_resume(server, new_page):
    page = new_page()
    match_id = post(page, server, "matches", game="xbattle", bot="beginner", ready=True)["id"]
    player, watcher = MatchPage(page, server, match_id), server.client().connect(match_id)

    def becomes(paused):
        watcher.until(lambda _: watcher.match.get("paused", False) == paused)

    player.button("Ready").click()
    player.button("How to play").click()
    becomes(paused=True)
    player.press("Escape")
    becomes(paused=False)

    player.button("How to play").click()
    becomes(paused=True)
    page.reload()
    page.locator(".match-banner").get_by_role("button", name="Resume").click()
    becomes(paused=False)
