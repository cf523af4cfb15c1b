"""A person at a Rampart board, who sees what its canvas shows."""

from tests.browser.match_page import MatchPage

MODULE = """(name) =>
  import(new URL(name, document.querySelector('link[href$="rampart/main.js"]').href))"""

FRAME = f"""async (area) => {{
  const {{ frameArea }} = await ({MODULE})("camera.js");
  const canvas = document.querySelector(".rampart-field canvas");
  const {{ x, y }} = canvas.getBoundingClientRect();
  const ratio = devicePixelRatio;
  const screen = {{ width: canvas.width / ratio, height: canvas.height / ratio, ratio }};
  return {{ ...frameArea(area, screen), x, y, ratio }};
}}"""

SHOWS = """([pixel, colour, wanted]) => {
  const ctx = document.querySelector(".rampart-field canvas").getContext("2d");
  const [r, g, b] = ctx.getImageData(...pixel, 1, 1).data;
  const near = [r, g, b].every((value, n) => Math.abs(value - colour[n]) < 8);
  return near === wanted;
}"""

REACHED = """(number) => {
  const { phase, open } = document.querySelector(".rampart").dataset;
  const over = document.querySelector(".match").dataset.status === "finished";
  return over || phase > number || (phase == number && open === "true");
}"""

FLICK = """(codes) => {
  for (const code of codes) {
    for (const type of ["keydown", "keyup"]) {
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
  }
}"""

WHOLE_MAP = {"x": 0, "y": 0, "width": 42, "height": 30}
LOOKS = {
    # What is looked for: where in its tile, and its colour there.
    "blue wall": ((0.5, 0.38), (180, 188, 198)),
    "red wall": ((0.5, 0.38), (201, 182, 164)),
    "blue yard": ((0.92, 0.92), (61, 84, 136)),
    "blue sight": ((1.65, -0.65), (42, 98, 184)),
    "red sight": ((1.65, -0.65), (194, 55, 43)),
    "target": ((0.5, 0.5), (255, 212, 102)),
}


class Player(MatchPage):
    """`area` is the part of the map that the page is expected to show."""

    board = ".rampart-field canvas"

    def __init__(self, page, site, match_id):
        self._sent, self.area = [], WHOLE_MAP
        super().__init__(page, site, match_id)

    def on_sent(self, message):
        if message["type"] == "act":
            self._sent.append({**message["action"], "seat": message.get("seat")})

    def sent(self):
        """Every action that the page has sent, with its seat."""
        self.page.evaluate("0")  # Playwright delivers events only while it is called.
        return self._sent

    def _locate(self, x, y):
        """A point of the map, on the page and among the canvas's pixels."""
        shot = self.page.evaluate(FRAME, self.area)
        x, y = shot["left"] + x * shot["cell"], shot["top"] + y * shot["cell"]
        return (shot["x"] + x, shot["y"] + y), (x * shot["ratio"], y * shot["ratio"])

    def at(self, x, y):
        """Where the middle of a tile is on the page."""
        return self._locate(x + 0.5, y + 0.5)[0]

    def point(self, x, y):
        self.page.mouse.move(*self.at(x, y))

    def click(self, x, y, **options):
        self.page.mouse.click(*self.at(x, y), **options)

    def walk(self, start, end, up, down, left, right):
        """Steps from tile to tile. Each key is let go at once, so that no stall makes it repeat."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        self.page.evaluate(FLICK, [right] * dx + [left] * -dx + [down] * dy + [up] * -dy)

    def tap(self, x, y):
        self.page.touchscreen.tap(*self.at(x, y))

    def drag(self, start, end):
        """Moves a finger from one tile to another, by a detour so that it is never a tap."""
        screen = self.page.context.new_cdp_session(self.page)
        (x, y), last = self.at(*start), self.at(*end)
        for kind, spots in [
            ("touchStart", [(x, y)]),
            ("touchMove", [(x + 30, y + 30)]),
            ("touchMove", [last]),
            ("touchEnd", []),
        ]:
            points = [{"x": a, "y": b} for a, b in spots]
            if not points:
                self.page.wait_for_timeout(120)  # Or it is a fling, which eats the next tap.
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def sees(self, look, x, y, wanted=True):
        (dx, dy), colour = LOOKS[look]
        pixel = self._locate(x + dx, y + dy)[1]
        self.page.wait_for_function(SHOWS, arg=[pixel, colour, wanted])

    def waits_for(self, phase):
        """Until the page is in this phase, and neither a countdown nor a banner is up."""
        self.page.wait_for_function(
            """(title) => document.querySelector(".rampart-strip strong").textContent === title
              && document.querySelector(".rampart[data-open=true]")""",
            arg=phase,
        )

    def reaches(self, phase):
        """Until the page takes orders for this phase of a view, or has gone past it."""
        self.page.wait_for_function(REACHED, arg=phase["number"])


def home(view, seat):
    castle = view["castles"][str(view["players"][str(seat)]["home"])]
    return castle["x"], castle["y"]


def tiles_of(view, mark):
    return [(x, y) for y, row in enumerate(view["map"]) for x, it in enumerate(row) if it == mark]


def bank(view, seat):
    """The area that a phone closes in on."""
    xs, ys = zip(*tiles_of(view, "abcd"[seat]), strict=True)
    x, y = min(xs), min(ys)
    return {"x": x, "y": y, "width": max(xs) + 1 - x, "height": max(ys) + 1 - y}


def battlefield(view):
    """The area that a phone shows while two or three fight: every wall, and a tile more."""
    walls = [
        (x, int(y)) for y, row in view["ground"].items() for x, it in enumerate(row) if it == "#"
    ]
    xs, ys = zip(*walls, strict=True)
    x, y = max(min(xs) - 1, 0), max(min(ys) - 1, 0)
    return {"x": x, "y": y, "width": min(max(xs) + 2, 42) - x, "height": min(max(ys) + 2, 30) - y}


def is_empty(view, seat, x, y):
    big = [*view["castles"].values(), *view["cannons"].values()]
    return (
        0 <= x < 42
        and 0 <= y < 30
        and view["map"][y][x] == "abcd"[seat]
        and view["ground"][str(y)][x] != "#"
        and not any(x - it["x"] in (0, 1) and y - it["y"] in (0, 1) for it in big)
    )


def placements(view, seat):
    """Each (x, y, rotation, tiles) at which the seat's piece fits."""
    squares = view["shapes"][view["players"][str(seat)]["pieces"][0]]
    for rotation in range(4):
        for y in range(30):
            for x in range(42):
                tiles = [(x + dx, y + dy) for dx, dy in squares]
                if all(is_empty(view, seat, *tile) for tile in tiles):
                    yield x, y, rotation, tiles
        squares = [(dy, -dx) for dx, dy in squares]
