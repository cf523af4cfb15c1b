"""An evening in a room, as its host, a friend's phone and a television see it."""

from playwright.sync_api import expect

from tests.browser.site_page import SitePage
from tests.browser.xbattle_page import XBattlePage, post
from tests.support.teams import TWO_AGAINST_TWO

RETURN_MS = 6000


def test_a_party_is_taken_to_its_match_and_back(server, new_page, phone):
    host = SitePage(server, new_page(reduced_motion="reduce")).open()
    host.press("Open a room")
    host.reads("#what-now", "Every seat needs")
    path = host.page.url.removeprefix(server.url)
    television = host.page.context.new_page()
    television.goto(f"{server.url}{path}/tv")
    rival = server.guest("Rival")
    rival.post(f"{path[1:]}/join")

    friend = SitePage(server, phone)
    friend.page.clock.install()
    friend.open(path).page.get_by_label("Your name").fill("Wren")
    friend.press("Join the room")
    host.reads("#watchers", "Wren")
    host.press("Change game")
    host.page.get_by_label("Cathedral", exact=True).check()
    host.press("Choose")
    host.page.get_by_label("Dark", exact=True).select_option(label="Wren")
    host.page.get_by_label("Light", exact=True).select_option(label="Rival")
    expect(television.locator("#seats bdi")).to_have_text(["Rival", "Wren"])
    friend.open("/watch/")
    host.press("Start the match")

    friend.page.locator(".calls").get_by_role("link", name="Play").click()
    match_id = friend.at_match("playing")
    assert host.at_match("playing") == match_id
    expect(television.frame_locator("iframe").locator(".match-stage canvas")).to_be_visible()
    rival.connect(match_id).play({"type": "resign"})
    friend.reads(".match", "To the room in")
    friend.page.clock.fast_forward(RETURN_MS)
    friend.reads("#score .own .points", "1")
    friend.say("Again?")
    host.page.get_by_role("link", name="Back to the room").click()
    host.reads("#results", "Wren beat Rival")
    host.reads("#chat", "Again?")
    expect(television.locator("#leaders")).to_contain_text("Wren 1")


def test_allies_ping_by_mouse_key_and_touch_and_write_to_their_team_first(server, new_page):
    page = new_page(has_touch=True)
    match_id = post(page, server, "matches", **TWO_AGAINST_TWO, ready=True)["id"]
    others = [server.guest() for _ in range(3)]
    for other in others:
        other.join(match_id)
    ally = others[1].connect(match_id)
    board = XBattlePage(page, server, match_id)
    board.until(lambda: board.view)

    page.keyboard.down("Alt")
    board.click(20)
    page.keyboard.up("Alt")
    assert ally.next("signal")["data"] == {"ping": 20}
    board.hover(21)
    board.press("x")
    assert ally.next("signal")["data"] == {"ping": 21}
    board.button("Ping").tap()
    board.tap(50)
    assert ally.next("signal")["data"] == {"ping": 50}
    assert board.orders == []

    for data in (None, {"ping": "1"}, {"ping": -1}, {"ping": 1}):
        ally.send({"type": "signal", "data": data})
    board.reads("Green (team 1) pings 2, 1")
    ally.send({"type": "listen"})
    ally.next("listening")
    page.get_by_role("tab", name="Chat").click()
    page.get_by_placeholder("Write to your team").fill("North")
    board.press("Enter")
    assert ally.next("chat")["message"]["room"] == "team"
    others[0].post(f"matches/{match_id}/chat", text="Good luck")
    board.reads("Good luck")
