from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.match_page import post
from tests.browser.stratego_page import Player
from tests.support.matches import barrage, move
from tests.support.studies import endless_record, upload


def test_the_chart_is_fetched_on_request_and_moves_the_replay(server, new_page):
    duel, page, fetched = barrage(server), new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    for number, text in enumerate(
        ["E4-E5", "F7-F6", "E5-F5", "J7-J6", "F5-F6", "J6-J7", "F6-F5", "J7-J6"]
    ):
        duel.sockets[number % 2].play(move(text))
    watcher = Player(page, server, duel.id)
    tab = page.get_by_role("tab", name="Analysis")
    expect(page.locator(".moves a:not(.aside)")).to_have_count(8)
    expect(tab).to_have_count(0)
    expect(watcher.button("Hint")).to_have_count(0)

    duel.second.play({"type": "resign"})
    expect(tab).to_be_visible()
    assert [url for url in fetched if "analysis" in url and "parts/analysis.js" not in url] == []
    tab.click()
    chart = page.get_by_role("slider", name="Who was ahead")
    expect(chart).to_have_attribute("aria-valuetext", "Move 8: Red is ahead")
    watcher.reads("Red led for 44% of the match, and Blue led for 0%.")

    box = chart.bounding_box()
    chart.click(position={"x": box["width"] * 2 / 8, "y": box["height"] - 5})
    expect(chart).to_have_attribute("aria-valuetext", "Move 2: About even")
    watcher.sees("F6", "Blue general")
    page.keyboard.press("ArrowRight")
    watcher.sees("F5", "Red marshal")
    page.get_by_role("list", name="Turning points").get_by_role("button", name="Move 5").click()
    watcher.sees("F6", "Red marshal")
    # To preload an imported stylesheet, axe would write a style element, which the CSP forbids.
    violations = Axe().run(page, options={"preload": False}).response["violations"]
    assert [each for each in violations if each["impact"] in ("serious", "critical")] == []


def test_a_hint_offers_a_setup_and_then_shows_a_move_to_play(server, new_page):
    page = new_page(phone=True)
    match_id = post(page, server, "matches", game="stratego", preset="barrage", bot="easy")["id"]
    red = Player(page, server, match_id, 0)
    red.reads("Ready")
    red.button("Hint").tap()
    red.reads("The computer would set up like this")
    red.button("Start").tap()
    red.reads("Your move")
    red.button("Hint").tap()
    status = page.locator(".match-status > p")
    expect(status).to_contain_text("Try")
    source, _, target = status.inner_text().removesuffix(".").split()[-3:]
    red.sees(source, "selected")
    red.tap(target)
    expect(page.locator(".moves a:not(.aside)").first).to_contain_text(target)


def test_a_long_match_s_past_comes_a_page_at_a_time(server, new_page):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    watcher = Player(page, server, upload(server, endless_record(1001)))
    expect(page.locator(".moves a:not(.aside)")).to_have_count(1001)
    pages = {url.partition("?")[2] for url in fetched if "/frames?" in url}
    assert pages == {"start=0&count=1000", "start=1000&count=1000"}
    watcher.sees("E5", "Red marshal")
    watcher.press("ArrowLeft", "ArrowLeft")
    watcher.sees("E4", "Red marshal")
