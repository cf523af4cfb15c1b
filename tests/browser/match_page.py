"""A person at a match page, whatever the game."""

import json

from playwright.sync_api import expect

FILES = "ABCDEFGHIJ"


def post(page, server, route, **body):
    """Calls the API with this page's cookies."""
    page.request.get(f"{server.url}/")
    cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies()}
    headers = {"X-CSRFToken": cookies["csrftoken"]}
    response = page.request.post(f"{server.url}/api/v1/{route}", data=body, headers=headers)
    assert response.ok, response.text()
    return response.json()


class MatchPage:
    """Opens a match, and waits for its `board`."""

    board = ".match-stage canvas"

    def __init__(self, page, server, match_id):
        self.page, self.match_id = page, match_id
        page.on("websocket", self._listen)
        page.goto(f"{server.url}/matches/{match_id}")
        expect(page.locator(self.board).first).to_be_visible()

    def _listen(self, socket):
        socket.on("framereceived", lambda text: self.on_received(json.loads(text)))
        socket.on("framesent", lambda text: self.on_sent(json.loads(text)))

    def on_received(self, frame):
        pass

    def on_sent(self, message):
        pass

    def until(self, condition):
        for _ in range(2000):
            if value := condition():
                return value
            self.page.wait_for_timeout(20)
        raise TimeoutError(str(self)[:3000])

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def reads(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_attached()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


class SquaresPage(MatchPage):
    """A board of ten squares by ten, with a text board. `span` counts its border, in squares."""

    span = 10

    def __init__(self, page, server, match_id):
        super().__init__(page, server, match_id)
        expect(self.cell("A1")).to_be_attached()

    def directions(self):
        """Which way the files and the rows count on screen: 1 is rightwards, or down."""
        return 1, 1

    def centre(self, square):
        box = self.page.locator(self.board).bounding_box()
        ratio = self.page.evaluate("devicePixelRatio")
        size = min(box["width"], box["height"]) * ratio // self.span / ratio
        across, down = self.directions()
        return (
            box["x"] + box["width"] / 2 + (FILES.index(square[0]) - 4.5) * size * across,
            box["y"] + box["height"] / 2 + (int(square[1:]) - 5.5) * size * down,
        )

    def cell(self, square):
        return self.page.locator(f"[data-square={square}]")

    def sees(self, square, text):
        expect(self.cell(square)).to_contain_text(text)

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

    def type(self, line):
        """On a phone the box is behind the menu."""
        box = self.page.get_by_label("Type a move")
        behind_menu = not box.is_visible()
        if behind_menu:
            self.page.locator(".match-menu").press("Enter")
        box.fill(line)
        box.press("Enter")
        if behind_menu:
            box.press("Escape")
