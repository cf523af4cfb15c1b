"""A match of each game in real Firefox. Every other test of a page uses Chromium."""

from games.engine.registry import GAMES
from tests.browser.firefox import firefox
from tests.browser.test_xbattle import field
from tests.support.matches import BLUE_ARMY, RED_ARMY
from tests.support.processes import wait_until

BOARD = ".match-stage canvas"
CAUSE_AN_ERROR = """
  const script = document.createElement("script");
  script.src = document.querySelector('script[src$="site/header.js"]').src;
  document.head.append(script);
"""
"""Loads a module as a classic script, to show that the test would hear of an error."""


def begin(page, game, **fields):
    """Opens a match with the page in seat 0, and returns its id and the rival's socket."""
    match_id = page.api.create(game, **fields)
    rival = page.server.guest()
    rival.join(match_id)
    socket = rival.connect(match_id)
    page.open(f"/matches/{match_id}")
    page.sees_drawn(BOARD)
    return match_id, socket


def get_ready(page, rival):
    page.sees(".ready button", "Ready").click()
    rival.until(lambda _: rival.view["tick"])


def stratego(page):
    """The scout on A4 takes the flag on A7."""
    match_id, rival = begin(page, "stratego", preset="barrage")
    for socket, army in ((page.connect(match_id), RED_ARMY), (rival, BLUE_ARMY)):
        socket.play({"type": "setup", "pieces": army})
        socket.play({"type": "ready"})
    page.sees(".match-status", "Your")
    square = 1 / 10.6
    for down in (1.5, -1.5):
        page.click_board(BOARD, -4.5 * square, down * square)
    rival.until(lambda _: rival.match.get("result"))


def cathedral(page):
    _, rival = begin(page, "cathedral")
    page.click_board(BOARD, 0.04, 0.04)
    rival.until(lambda _: rival.view["board"])
    rival.play({"type": "resign"})


def xbattle(page):
    """A click near the side of a cell in the middle column sets a vector."""
    _, rival = begin(page, "xbattle", options=field(red=(10, 17, 24)), ready=True)
    get_ready(page, rival)
    page.click_board(BOARD, 0.05, 0)
    rival.until(lambda _: any(vectors for _, _, vectors in rival.view["cells"].values()))
    rival.play({"type": "resign"})


def rampart(page):
    """Space chooses the castle under the cursor."""
    options = {"choose_seconds": 60, "banner_seconds": 0}
    _, rival = begin(page, "rampart", options=options, ready=True)
    get_ready(page, rival)
    page.sees(".rampart[data-open=true]")
    assert not rival.view["players"]["0"]["done"]
    page.press(" ")
    rival.until(lambda _: rival.view["players"]["0"]["done"])
    rival.play({"type": "resign"})


def test_each_game_is_drawn_takes_a_move_and_shows_its_result_in_firefox(server, tmp_path):
    with firefox(server, tmp_path) as page:
        assert not page.shown("#browser-notice")
        for game in GAMES:
            page.sees_drawn(f"[data-game={game}] canvas")

        for play in (stratego, cathedral, xbattle, rampart):
            play(page)
            page.sees(".ending", "You win")

        page.driver.execute_script(CAUSE_AN_ERROR)
        (error,) = wait_until(page.errors, "the error that was caused on purpose")
        assert "import declarations" in error
