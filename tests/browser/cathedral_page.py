"""A person at a Cathedral board."""

from playwright.sync_api import expect

from games.cathedral.board import COLUMNS
from tests.browser.match_page import SquaresPage, post


def middle(piece):
    """The square by which the page holds a piece."""
    cells = piece.building.facings[piece.facing].cells
    dx, dy = min(cells, key=lambda a: sum((a[0] - x) ** 2 + (a[1] - y) ** 2 for x, y in cells))
    return f"{COLUMNS[COLUMNS.index(piece.square[0]) + dx]}{int(piece.square[1:]) + dy}"


class CathedralPage(SquaresPage):
    board, span = ".cathedral-board", 11.24

    def tray(self, code, tray=".own"):
        return self.page.locator(f".cathedral-tray{tray} [data-building={code}]")

    def build(self, piece):
        """By mouse: take the building up, turn it with R, and click."""
        self.reads("turn:")
        slot = self.tray(piece.building.code)
        if slot.get_attribute("aria-pressed") == "false":
            slot.click()
        for _ in range([pose.facing for pose in piece.building.poses].index(piece.facing)):
            self.page.keyboard.press("r")
        self.click(middle(piece))

    def hears(self, text):
        spoken = self.page.locator("#announcer, #toasts")
        expect(spoken.filter(has_text=text).first).to_be_attached()

    def picture(self):
        """The canvas once its next frame is drawn."""
        return self.page.evaluate("""async () => {
            await new Promise(requestAnimationFrame);
            return document.querySelector(".cathedral-board").toDataURL();
        }""")

    def changed_from(self, picture):
        self.page.wait_for_function(
            "old => document.querySelector('.cathedral-board').toDataURL() !== old", arg=picture
        )
        return self.picture()


def at_one_screen(page, server, **fields):
    match = post(page, server, "matches", game="cathedral", shared_screen=True, **fields)
    return CathedralPage(page, server, match["id"])
