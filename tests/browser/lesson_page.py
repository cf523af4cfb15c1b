"""A learner with a finger. Taps are measured from the goal's mark, which proves it in place."""

import math

from playwright.sync_api import expect

from games.cathedral.buildings import BUILDINGS, LIGHT
from tests.browser.cathedral_page import middle
from tests.games.lessons.playing import EVERY_LESSON

DOUBLE_TAP_MS = 320
"""A board takes two taps on one spot within this time as one."""

MARK = """async () => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const { x, y } = document.querySelector(".lesson-marks").getBoundingClientRect();
  const box = document.querySelector(".lesson-marks .goal rect").getBBox();
  return [x + box.x, y + box.y, box.width];
}"""


class LessonPage:
    """For the lesson that `page` is showing."""

    last_tapped = None

    def __init__(self, page, path):
        self.page, (self.game, self.lesson) = page, EVERY_LESSON[path]
        expect(page.get_by_role("heading", level=1)).to_have_text(self.lesson.title)
        expect(page.locator(".lesson-marks .goal").first).to_be_visible()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).tap()

    def verdict(self):
        expect(self.page.locator(".lesson-verdict")).to_be_visible()
        return self.page.locator(".lesson").get_attribute("data-verdict")

    def at(self, place, towards=None):
        """Where a place's middle is on the page, or its edge at an angle anticlockwise from up."""
        left, top, width = self.page.evaluate(MARK)
        first, last = self.lesson.goal[0]
        (x0, y0), (x, y) = self.column_and_row(first), self.column_and_row(place)
        size = width / (self.column_and_row(last or first)[0] - x0 + 1)
        if towards is not None:
            x, y = x - 0.35 * math.sin(towards), y - 0.35 * math.cos(towards)
        return left + (x - x0 + 0.5) * size, top + (y - y0 + 0.5) * size

    def column_and_row(self, place):
        return place

    def tap(self, place, **offset):
        if place == self.last_tapped:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self.last_tapped = place
        self.page.touchscreen.tap(*self.at(place, **offset))

    def play(self, script):
        for step in script:
            if isinstance(step, dict):
                getattr(self, f"do_{step['type']}")(step)
            else:
                self.page.wait_for_timeout(step * 1000)


class Stratego(LessonPage):
    def column_and_row(self, square):
        return ord(square[0]), -int(square[1:])

    def do_move(self, move):
        expect(self.page.locator(f"[data-square={move['from']}]")).to_contain_text("Red")
        self.tap(move["from"])
        self.tap(move["to"])

    def do_setup(self, setup):
        for square, rank in setup["pieces"].items():
            if rank in ("flag", "bomb"):
                slot = self.page.locator(f"[data-rank={rank}]")
                if slot.get_attribute("aria-pressed") != "true":
                    slot.tap()
                self.tap(square)

    def do_ready(self, _):
        self.press("Start")


class Cathedral(LessonPage):
    def column_and_row(self, square):
        return ord(square[0]), int(square[1:])

    def do_place(self, move):
        building = BUILDINGS[LIGHT][move["building"]]
        piece = building.facings[move["facing"]].at_anchor[move["square"]]
        (same,) = building.placements(piece.mask)
        if building.code != "CA":
            self.page.locator(f".cathedral-tray.own [data-building={building.code}]").tap()
        for _ in range([pose.facing for pose in building.poses].index(same.facing)):
            self.press("Rotate")
        self.tap(middle(same))
        self.press("Build")


class XBattle(LessonPage):
    def column_and_row(self, cell):
        row, column = divmod(cell, self.lesson.position.options.boardx)
        return column * math.sqrt(3) / 2, row + column % 2 / 2

    def do_chain(self, chain):
        screen = self.page.context.new_cdp_session(self.page)
        for number, (x, y) in enumerate([self.at(cell) for cell in chain["cells"]]):
            touch = {"type": "touchMove" if number else "touchStart"}
            screen.send("Input.dispatchTouchEvent", {**touch, "touchPoints": [{"x": x, "y": y}]})
        self.page.wait_for_timeout(120)  # Or it is a fling, which eats the next tap.
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def do_attack(self, attack):
        self.tap(attack["cell"])

    def do_toggle(self, order):
        (side,) = order["sides"]
        self.tap(order["cell"], towards=side * math.pi / 3)

    def do_march(self, order):
        self.press("March")
        self.do_toggle(order)


class Rampart(LessonPage):
    def play(self, script):
        self.press("Start")
        expect(self.page.locator(".rampart[data-open=true]")).to_be_attached()
        super().play(script)

    def do_choose(self, choice):
        castle = self.lesson.position.state().castles[choice["castle"]]
        self.tap((castle.x, castle.y))
        if choice["castle"] != self.lesson.position.state().players[0].home:
            self.press("Choose")  # A tap on the castle that is marked already takes it.

    def do_done(self, _):
        self.press("Done")

    def do_cannon(self, cannon):
        self.tap((cannon["x"] + 0.5, cannon["y"] + 0.5))
        self.press("Place")

    def do_fire(self, shot):
        self.tap((shot["x"], shot["y"]))

    def do_place(self, piece):
        self.tap((piece["x"], piece["y"]))
        for _ in range(piece["rotation"]):
            self.press("Rotate")
        self.press("Place")


PAGES = {"stratego": Stratego, "cathedral": Cathedral, "xbattle": XBattle, "rampart": Rampart}


def lesson_on(page, path):
    return PAGES[path.split("/")[0]](page, path)


def open_lesson(page, server, path):
    page.goto(f"{server.url}/learn/{path}")
    return lesson_on(page, path)
