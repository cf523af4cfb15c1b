"""A person at an XBattle board."""

from games.engine.patch import merge
from tests.browser.match_page import MatchPage, post

POINTS = """async ([board, spots]) => {
  const main = document.querySelector('link[href$="xbattle/main.js"]').href;
  const { Grid } = await import(new URL("grid.js", main));
  const { Camera } = await import(new URL("camera.js", main));
  const box = document.querySelector(".xbattle-board canvas").getBoundingClientRect();
  const grid = new Grid(board, document.querySelector(".xbattle-board[data-turned]") !== null);
  const camera = new Camera(grid);
  camera.resize(box.width, box.height);
  return spots.map(([cell, side]) => {
    const { sides, apothem } = grid.shapes[cell];
    const { x = 0, y = 0 } = sides[side] ?? {};
    return [
      box.x + box.width / 2 + (grid.x[cell] + x * apothem * 0.75 - camera.x) * camera.scale,
      box.y + box.height / 2 + (grid.y[cell] + y * apothem * 0.75 - camera.y) * camera.scale,
    ];
  });
}"""


class XBattlePage(MatchPage):
    """`view` and `match` follow the socket, and `orders` is what the page sent."""

    board = ".xbattle-board canvas"

    def __init__(self, page, server, match_id):
        self.view, self.match, self.orders = {}, {}, []
        super().__init__(page, server, match_id)

    def on_received(self, frame):
        if frame["type"] == "snapshot":
            self.view, self.match = frame["view"], frame["match"]
        elif frame["type"] == "update":
            self.view = merge(self.view, frame["patch"])
            self.match = merge(self.match, frame.get("match") or {})

    def on_sent(self, message):
        if message["type"] == "act":
            self.orders.append(message["action"])

    def __str__(self):
        return f"The page sent {self.orders[-3:]}, and has {self.view}"

    def await_play(self):
        self.until(lambda: self.view["tick"] > 0)

    def cell(self, cell):
        """Its seat, troops and vectors."""
        return self.view["cells"].get(str(cell), [None, 0, 0])

    def points(self, *spots):
        """Where cells, or their `(cell, side)`s, are on screen while the whole board shows."""
        spots = [spot if isinstance(spot, tuple) else (spot, None) for spot in spots]
        return self.page.evaluate(POINTS, [self.view["board"], spots])

    def click(self, spot, **options):
        self.page.mouse.click(*self.points(spot)[0], **options)

    def tap(self, spot):
        self.page.touchscreen.tap(*self.points(spot)[0])

    def hover(self, spot):
        self.page.mouse.move(*self.points(spot)[0])

    def drag(self, *spots):
        first, *rest = self.points(*spots)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()


def create(page, server, options, **fields):
    return post(page, server, "matches", game="xbattle", options=options, **fields)["id"]
