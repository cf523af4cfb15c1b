from pathlib import Path

import pytest

from games.xbattle.game import XBattle
from tests.browser.bare_page import open_bare

GAME = XBattle()
SCRIPT = Path(__file__).with_name("xbattle_picking.js")
SIZES = {
    "hex": (11, 8),
    "square": (11, 9),
    "diamond": (13, 6),
    "triangle": (15, 7),
    "octagon": (11, 9),
}


def board_of(tiling, width, height, wrap=False):
    """The view's `board`, and the server's neighbour table."""
    options = GAME.configure(
        "duel", {"tiling": tiling, "boardx": width, "boardy": height, "wrap": wrap, "sea": 0}
    )
    return GAME.view(GAME.start(options, 1), "full")["board"], options.grid.neighbours


@pytest.mark.parametrize(
    ("ratio", "closer", "turned"), [(1, 2.1, False), (1.25, 1.37, False), (3, 1.8, True)]
)
def test_the_pointer_picks_the_cell_and_side_drawn_under_it(new_page, ratio, closer, turned):
    stage = (243, 301) if turned else (301, 243)
    page = open_bare(new_page(device_scale_factor=ratio), *stage)
    page.route("**/picking.js", lambda route: route.fulfill(path=SCRIPT))
    for tiling, size in SIZES.items():
        for zoom in (1, closer):
            found = page.evaluate(
                "async (args) => (await import('/picking.js')).check(...args)",
                [*board_of(tiling, *size), zoom, turned],
            )
            assert found["wrong"] == [], (tiling, zoom)
            assert found["cells"] > found["samples"] / 2 > 2000, (tiling, zoom)
            assert found["sides"] > 100, (tiling, zoom)


def test_the_page_and_the_server_agree_on_every_neighbour(new_page):
    page = open_bare(new_page(), 100, 100)
    for tiling in SIZES:
        for width, height, wrap in [(6, 5, False), (6, 4, True), (5, 4, True), (6, 5, True)]:
            board, expected = board_of(tiling, width, height, wrap)
            found = page.evaluate(
                "async (board) => new (await import('/js/xbattle/grid.js')).Grid(board).neighbours",
                board,
            )
            # On the server, a side at the edge leads back to its own cell.
            found = [[cell if n < 0 else n for n in row] for cell, row in enumerate(found)]
            assert found == [list(row) for row in expected], (tiling, width, height, wrap)
