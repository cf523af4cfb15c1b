"""What must hold on every game's page: it is light, its own, accessible, and still when idle."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.engine.registry import GAMES
from tests.browser.accessibility import faults_of
from tests.browser.match_page import MatchPage, post
from tests.support.matches import BLUE_ARMY, RED_ARMY, move

MOST_BYTES = 150_000

WATCH_FRAMES = """
  performance.setResourceTimingBufferSize(1000);
  const request = requestAnimationFrame.bind(window);
  const { clearRect } = CanvasRenderingContext2D.prototype;
  window.frameCount = 0;
  window.requestAnimationFrame = (paint) => (frameCount++, request(paint));
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    frameCount++;
    clearRect.apply(this, box);
  };
  window.comesToRest = async () => {
    const began = performance.now();
    for (let since = began, seen = -1; performance.now() - began < 20_000; ) {
      await new Promise(request);
      const moving = document.getAnimations().some((each) => each.playState === "running");
      if (moving || frameCount !== seen) [since, seen] = [performance.now(), frameCount];
      else if (performance.now() - since > 1100) return seen > 0;
    }
    return false;
  };
"""
"""At rest, nothing is drawn for longer than the second that a clock takes to change."""

TRANSFERS = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .map((entry) => entry.transferSize)"""


def begin_stratego(own, other):
    for socket, army in ((own, RED_ARMY), (other, BLUE_ARMY)):
        socket.play({"type": "setup", "pieces": army})
        socket.play({"type": "ready"})
    own.play(move("E4-E5"))


def begin_cathedral(own, other):
    own.play({"type": "place", "building": "CA", "facing": "n", "square": "E4"})


def pause(own, other):
    own.until(lambda _: own.view["tick"])
    for socket in (own, other):
        socket.play({"type": "offer", "what": "pause"})


TIMED = {"clock": {"base": 3600}}
MATCHES = {
    # How a match is asked for, and how it is brought to a point in play at which it waits.
    "stratego": ({"preset": "barrage", **TIMED}, begin_stratego),
    "cathedral": (TIMED, begin_cathedral),
    "xbattle": ({}, pause),
    "rampart": ({}, pause),
}


@pytest.mark.parametrize("game", MATCHES)
def test_a_games_page_is_light_accessible_and_still_when_idle(game, server, new_page):
    page, responses, addresses = new_page(), [], []
    page.add_init_script(WATCH_FRAMES + Axe().axe_script)
    page.on("response", lambda response: responses.append(response))
    for event in ("request", "websocket"):
        page.on(event, lambda asked: addresses.append(asked.url))
    fields, begin = MATCHES[game]
    match_id = post(page, server, "matches", game=game, **fields)["id"]
    rival = server.guest()
    rival.join(match_id)
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    own = server.client().connect(
        match_id, additional_headers={"Cookie": cookies}, origin=server.url
    )
    other = rival.connect(match_id)
    begin(own, other)

    MatchPage(page, server, match_id)
    for status in ("playing", "finished"):
        if status == "finished":
            other.play({"type": "resign"})
        expect(page.locator(".match")).to_have_attribute("data-status", status)
        assert page.evaluate("comesToRest()"), f"It never stops drawing while {status}"
        assert faults_of(page) == []

    sizes = page.evaluate(TRANSFERS)
    assert len(sizes) >= len(responses)
    assert sum(sizes) < MOST_BYTES
    site = server.url.removeprefix("http")
    assert [url for url in addresses if not re.match(f"(http|ws){re.escape(site)}/", url)] == []
    assert {name for name in GAMES for url in addresses if name in url} == {game}
    document, *rest = responses
    assert document.headers["content-encoding"] == "gzip"
    for file in (each for each in rest if "/api/v1/" not in each.url):
        assert re.search("/static/[0-9a-f]{12}/", file.url)
        assert "immutable" in file.headers["cache-control"]
