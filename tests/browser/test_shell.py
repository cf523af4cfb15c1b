"""The page that all games share, shown with a small game of Stratego."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Client

ARMY = ["scout", "marshal", "general", "miner", "scout", "spy", "bomb", "flag"]


class Duel:
    """Red plays through the API, and Blue in a page whose socket the test can tamper with."""

    def __init__(self, server, page):
        self.page = page
        self.lines = []
        self.sent = []
        self.drop = lambda message: False
        self.host = server.guest("Red player")
        self.id = self.host.create(preset="barrage", clock={"base": 600, "increment": 5})
        page.route_web_socket(re.compile("/ws/v1/matches/"), self._relay)
        page.goto(f"{server.url}/matches/{self.id}")
        page.get_by_role("button", name="Play as Blue").click()
        expect(page.locator(".match")).to_have_attribute("data-status", "playing")
        cookies = "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())
        self.second_tab = Client(server.url)
        headers = {"Cookie": cookies, "Origin": server.url}
        self.blue = self.second_tab.connect(self.id, additional_headers=headers)
        self.red = self.host.connect(self.id)
        for socket, row in ((self.red, 4), (self.blue, 7)):
            pieces = {f"{file}{row}": rank for file, rank in zip("ABCDEFGH", ARMY, strict=True)}
            socket.play({"type": "setup", "pieces": pieces})
            socket.play({"type": "ready"})
        self.moves = page.locator(".moves a:not(.aside) .move-text")
        self.current = page.locator(".moves [aria-current] .move-text")
        self.move(self.red, "A4", "A5")
        self.move(self.blue, "B7", "B6")
        self.move(self.red, "E4", "E5")
        expect(self.moves).to_have_text(["A4–A5", "B7–B6", "E4–E5"])

    def _relay(self, line):
        upstream = line.connect_to_server()
        self.lines.append((line, upstream))

        def down(text):
            if not self.drop(json.loads(text)):
                line.send(text)

        def up(text):
            self.sent.append(json.loads(text))
            upstream.send(text)

        upstream.on_message(down)
        line.on_message(up)

    @staticmethod
    def move(socket, start, end):
        socket.play({"type": "move", "from": start, "to": end})

    def type_move(self, text):
        box = self.page.get_by_label("Type a move")
        box.fill(text)
        box.press("Enter")

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sent_of(self, kind):
        return [message for message in self.sent if message["type"] == kind]


@pytest.fixture
def duel(server, new_page):
    made = Duel(server, new_page())
    yield made
    made.second_tab.close()


def test_the_move_list_survives_a_reload_and_a_lost_update(duel):
    duel.page.reload()
    expect(duel.moves).to_have_count(3)
    expect(duel.page).to_have_title(re.compile("^Your turn"))

    duel.drop = lambda message: "B6" in json.dumps(message.get("events"))
    duel.move(duel.blue, "B6", "B7")
    duel.move(duel.red, "A5", "A6")
    expect(duel.moves).to_have_text(["A4–A5", "B7–B6", "E4–E5", "B6–B7", "A5–A6"])
    assert duel.sent_of("sync")


def test_a_page_waits_for_a_late_snapshot_for_as_long_as_its_pings_are_answered(duel):
    page, heard = duel.page, []
    duel.drop = lambda message: heard.append(message["type"]) or message["type"] == "snapshot"
    page.clock.install()
    duel.lines[-1][0].close(code=4503)

    def wait_for(kind, count):
        while heard.count(kind) < count:
            page.wait_for_timeout(20)
            assert heard.count("snapshot") <= 1, "The page connected again"

    wait_for("snapshot", 1)
    for pongs in range(1, 7):  # 15 s, where a silent server is given 12.
        page.clock.fast_forward(2500)
        wait_for("pong", pongs)


def test_an_unanswered_move_is_sent_again_after_reconnecting_and_played_once(duel):
    duel.drop = lambda message: True
    duel.type_move("E7 E6")
    while not duel.sent_of("act"):
        duel.page.wait_for_timeout(20)
    expect(duel.page.locator(".match-connection")).to_have_text("Sending your move…")
    duel.lines[-1][0].close(code=4008)
    expect(duel.page.locator(".match-connection")).to_have_text(
        "Reconnecting… Your move will be sent once you are back."
    )

    duel.drop = lambda message: False
    expect(duel.moves).to_have_count(4)
    expect(duel.page.locator(".match-connection")).to_be_empty()
    first, again = duel.sent_of("act")
    assert first == again
    assert duel.host.get(f"matches/{duel.id}")["moves"] == 4


def test_browsing_is_not_pulled_forward_and_sends_no_move(duel):
    duel.click("Step back")
    expect(duel.current).to_have_text("B7–B6")
    duel.page.locator(".match-stage").click()
    duel.move(duel.blue, "E7", "E6")
    expect(duel.moves).to_have_count(4)
    expect(duel.current).to_have_text("B7–B6")
    duel.click("Back to live")
    expect(duel.current).to_have_text("E7–E6")
    assert not duel.sent_of("act")


def test_a_draw_can_be_declined_and_then_agreed(duel):
    duel.red.play({"type": "offer", "what": "draw"})
    duel.click("Decline")
    duel.red.until(lambda red: any(event["type"] == "declined" for event in red.events))
    duel.click("Offer draw")
    duel.red.until(lambda red: red.match["offers"].get("draw") == [1])
    duel.red.play({"type": "offer", "what": "draw"})
    expect(duel.page.locator(".ending h2")).to_have_text("Draw")


def test_a_resigned_match_can_be_replayed_by_link_and_played_again(duel):
    page = duel.page
    duel.click("Resign")
    duel.click("Yes, resign")
    expect(page.locator(".ending")).to_contain_text("Red winsBlue resigned.")

    duel.moves.first.click()
    expect(page).to_have_url(re.compile(r"#\d+$"))
    page.reload()
    expect(duel.current).to_have_text("A4–A5")
    page.keyboard.press("ArrowRight")
    expect(duel.current).to_have_text("B7–B6")

    red_flag = page.locator(".match-stage").get_by_role("gridcell", name=re.compile("H4.*Red"))
    page.get_by_label("Point of view").select_option("fair")
    expect(red_flag).to_have_accessible_name(re.compile("unknown"))
    page.get_by_label("Point of view").select_option("0")
    expect(red_flag).to_have_accessible_name(re.compile("flag", re.IGNORECASE))

    rematch = duel.host.post(f"matches/{duel.id}/rematch")["id"]
    duel.click("Accept rematch")
    expect(page).to_have_url(re.compile(rematch))
    expect(page.locator(".match")).to_have_attribute("data-status", "playing")
