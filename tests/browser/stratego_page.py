"""A person at a Stratego board."""

import json

from playwright.sync_api import expect

FILES = "ABCDEFGHIJ"
SQUARES_WITH_FRAME = 10.6


class Player:
    """Opens a match. `received` is all that the socket was sent."""

    def __init__(self, page, server, match_id, seat=None):
        self.page, self.seat, self.received = page, seat, []
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        page.goto(f"{server.url}/matches/{match_id}")
        expect(self.cell("A1")).to_be_attached()

    def _receive(self, text):
        self.received.append(json.loads(text))

    def cell(self, square):
        return self.page.locator(f"[data-square={square}]")

    def sees(self, square, text):
        expect(self.cell(square)).to_contain_text(text)

    def reads(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_attached()

    def centre(self, square):
        box = self.page.locator(".stratego-board").bounding_box()
        ratio = self.page.evaluate("devicePixelRatio")
        size = min(box["width"], box["height"]) * ratio // SQUARES_WITH_FRAME / ratio
        size *= -1 if self.seat else 1
        return (
            box["x"] + box["width"] / 2 + (FILES.index(square[0]) - 4.5) * size,
            box["y"] + box["height"] / 2 + (5.5 - int(square[1:])) * size,
        )

    def click(self, *squares):
        for square in squares:
            self.page.mouse.click(*self.centre(square))

    def tap(self, *squares):
        for square in squares:
            self.page.touchscreen.tap(*self.centre(square))

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def tray(self, rank):
        return self.page.locator(f"[data-rank={rank}] canvas")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def type(self, line):
        box = self.page.get_by_label("Type a move")
        box.fill(line)
        box.press("Enter")


def post(page, server, route, **body):
    """Calls the API with this page's cookies."""
    page.request.get(f"{server.url}/")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    headers = {"X-CSRFToken": cookies["csrftoken"]}
    response = page.request.post(f"{server.url}/api/v1/{route}", data=body, headers=headers)
    assert response.ok, response.text()
    return response.json()


def against_client(page, server, seat=0, preset="barrage"):
    """A player in a browser, and the socket of their opponent."""
    match_id = post(page, server, "matches", game="stratego", preset=preset, seat=seat)["id"]
    opponent = server.guest()
    opponent.join(match_id)
    return Player(page, server, match_id, seat), opponent.connect(match_id)
