"""A tournament from the form to the podium, as its organiser and players see it."""

import re

from playwright.sync_api import expect

from tests.browser.site_page import SitePage
from tests.lobby.members import PASSWORD
from tests.support.matches import play_first_moves

RETURN_MS = 6000
RECORD_SOUND = """
  Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
  OscillatorNode.prototype.start = () => { localStorage.rung = location.pathname; };
  OscillatorNode.prototype.stop = () => {};
"""
"""As on a page that the site has taken them to, and that they have not clicked."""


def register(server, page, name):
    page.goto(f"{server.url}/account/register")
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    return SitePage(server, page)


def test_an_evening_from_the_form_to_the_podium(server, new_page):
    host = register(server, new_page(timezone_id="Asia/Tokyo"), "Steward")
    host.open("/tournaments/").page.get_by_role("link", name="New tournament").click()
    host.page.get_by_label("Name", exact=True).fill("Masons’ Cup")
    host.page.get_by_label("Cathedral", exact=True).check()
    host.page.get_by_label("Round robin", exact=True).check()
    host.page.get_by_label("Double round").check()
    host.page.get_by_text("Scoring, bots and more").click()
    host.page.get_by_label("Break in seconds").fill("0")
    host.press("Create tournament")
    host.reads("#progress", "Open to join")
    link = host.page.get_by_label("Link to this tournament").input_value()
    path = host.page.url.removeprefix(server.url)
    assert link.endswith(path)

    player = SitePage(server, new_page(phone=True))
    player.page.add_init_script(RECORD_SOUND)
    player.page.clock.install()
    player.open(path).press("Join")
    player.page.get_by_label("Your name").fill("Ines")
    player.page.keyboard.press("Enter")
    host.reads("#view-standings", "Ines")
    player.say("Good luck")
    host.reads("#chat", "Good luck")
    rival = server.guest("Rival")
    rival.post(f"{path[1:]}/join")
    host.reads("#terms", "2 players")
    host.press("Start now")

    first = player.at_match("playing")
    player.reads("#match-event", "Masons’ Cup")
    assert player.page.evaluate("localStorage.rung") == path
    host.press("Hold")
    host.reads("#progress", "On hold")
    theirs = rival.connect(first)
    play_first_moves(theirs, player.connect(first))
    expect(host.page.locator("#boards canvas[data-drawn]")).to_be_attached()
    theirs.play({"type": "resign"})
    player.reads(".match", "To the standings in")
    player.page.clock.fast_forward(RETURN_MS)
    player.reads("#view-standings .own .points", "1")

    host.page.get_by_role("tab", name="Pairings").click()
    host.page.get_by_role("button", name="Correct").click()
    host.page.get_by_label("A draw").check()
    host.page.get_by_label("Reason").fill("Agreed at the table")
    host.press("Correct")
    player.reads("#log", "Agreed at the table")
    player.reads("#view-standings .own .points", "½")
    host.reads("#log", "GMT+9")

    host.press("Release")
    second = player.at_match("playing")
    assert second != first
    rival.connect(second).play({"type": "resign"})
    player.page.get_by_role("link", name="Back to the standings").click()
    player.reads("#you", "You finished in place 1 of 2")
    expect(host.page.locator("#podium li")).to_have_text([re.compile("1½"), re.compile("Rival")])


def knockout(server, page, players):
    """The projector's view of a knockout that has begun, on a page that can turn its own clock."""
    host = register(server, page, f"Marshal{players}")
    terms = {"name": "Siege Cup", "game": "cathedral", "format": "knockout"}
    path = f"tournaments/{host.api.post('tournaments', **terms)['id']}"
    for number in range(players):
        server.guest(f"Builder {number + 1}").post(f"{path}/join")
    host.api.post(f"{path}/start")
    page.clock.install()
    return host.open(f"/{path}/projector")


def test_the_projector_shows_a_knockouts_bracket_sixteen_players_at_a_time(server, new_page):
    screen = knockout(server, new_page(), 17)
    screen.reads("#bracket h2", "Page 1 of 2")
    expect(screen.page.locator(".bracket li")).to_have_count(8 + 4 + 2 + 1)
    expect(screen.page.locator(".bracket li").nth(7)).to_be_in_viewport(ratio=1)
    first = screen.page.locator(".bracket li").first
    before = first.text_content()
    screen.page.clock.fast_forward(8000)
    screen.reads("#bracket h2", "Page 2 of 2")
    expect(first).not_to_have_text(before)
