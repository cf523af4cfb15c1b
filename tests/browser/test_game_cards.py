"""The top of the lobby: each game's one-tap ways into a match, and its moving picture."""

import json
import re

from playwright.sync_api import expect

from games.engine.registry import GAMES
from lobby.clips import FOLDER
from tests.browser.match_page import post
from tests.browser.test_lobby import match_reached, press, visit

PICTURES = """() => Object.fromEntries([...document.querySelectorAll(".picture canvas")]
  .map((canvas) => [canvas.parentElement.dataset.preview, canvas.toDataURL()]))"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SCROLL_TO = """(top) => new Promise((done) => {
  scrollTo(0, top);
  new IntersectionObserver((_, observer) => done(observer.disconnect())).observe(document.body);
})"""


def levels(match):
    return [seat["bot"] for seat in match["seats"] if seat.get("bot")]


def test_one_tap_plays_the_weakest_computer_and_then_the_level_last_chosen(server, new_page):
    page, requests = visit(server, new_page(phone=True, reduced_motion="reduce")), []
    page.on("request", lambda request: request.method == "POST" and requests.append(request))
    button = page.get_by_role("button", name="Play the computer at Stratego")
    expect(button).to_contain_text("Level: Beginner")
    button.evaluate("(button) => { button.click(); button.click(); }")
    match = match_reached(server, page)
    assert (match["status"], match["spectators"]) == ("playing", "fair")
    assert levels(match) == ["beginner"]
    assert [request.url for request in requests] == [f"{server.url}/api/v1/matches"]

    press(visit(server, page), "Custom match of Stratego")
    page.get_by_label("Computer", exact=True).check()
    expect(page.get_by_label("Beginner")).to_be_checked()
    page.get_by_label("Medium").check()
    press(page, "Start match")
    match_reached(server, page)
    visit(server, page)
    expect(page.locator("#level-cathedral")).to_have_text("Level: Beginner")
    button.tap()
    assert levels(match_reached(server, page)) == ["medium"]


def test_one_tap_invites_a_friend_and_can_be_tried_again_after_a_failure(server, new_page):
    page = visit(server, new_page(reduced_motion="reduce"))
    for game in GAMES:
        expect(page.locator(f"[data-game={game}] a")).to_have_attribute("href", f"/learn/{game}")
    page.route("**/api/v1/matches", lambda route: route.abort(), times=1)
    press(page, "Invite a friend to Cathedral")
    expect(page.locator("#toasts")).to_contain_text("The server cannot be reached.")
    press(page, "Invite a friend to Cathedral")
    match = match_reached(server, page)
    assert (match["game"], match["status"], match["listed"]) == ("cathedral", "waiting", False)
    expect(page.get_by_label("Send this link")).to_have_value(page.url)


def test_every_real_time_match_made_in_the_lobby_waits_for_its_people(server, new_page):
    page, rival = new_page(reduced_motion="reduce"), server.guest("Waiter")
    rival.open("/ws/v1/lobby")
    page.add_init_script("localStorage['siegehall.lobby.challenge'] = '\"xbattle\"'")
    for *first, last in (
        ["Play the computer at XBattle"],
        ["Invite a friend to Rampart"],
        ["Quick match of Rampart"],
        ["Custom match of XBattle", "Create match"],
        ["Challenge Waiter", "Send challenge"],
    ):
        visit(server, page)
        for name in first:
            press(page, name)
        with page.expect_request(re.compile("/api/v1/(matches|pairing|challenges)$")) as sent:
            press(page, last)
        assert sent.value.post_data_json["ready"] is True
        if (match := match_reached(server, page))["status"] == "waiting":
            post(page, server, f"matches/{match['id']}/leave")
        else:
            expect(page.get_by_role("button", name="Ready")).to_be_visible()


def test_the_pictures_move_only_while_they_are_seen_and_wanted(server, new_page):
    page = new_page()
    page.clock.install()
    visit(server, page)
    expect(page.locator(".picture canvas")).to_have_count(len(GAMES))

    def moving():
        before = page.evaluate(PICTURES)
        for _ in range(3):  # A frame may look like the one before it.
            page.clock.fast_forward(60_000)
        return {game for game, now in page.evaluate(PICTURES).items() if now != before[game]}

    assert moving() == set(GAMES)
    page.evaluate(SET_HIDDEN, True)
    assert moving() == set()
    page.evaluate(SET_HIDDEN, False)

    page.set_viewport_size({"width": 360, "height": 400})
    page.evaluate(SCROLL_TO, 0)
    assert moving() & {"stratego", "rampart"} == {"stratego"}
    page.set_viewport_size({"width": 1280, "height": 800})

    pause = page.get_by_role("button", name="Pause the pictures")
    page.emulate_media(reduced_motion="reduce")
    expect(pause).to_be_hidden()
    assert moving() == set()
    page.emulate_media(reduced_motion="no-preference")

    pause.dblclick()
    assert moving() == set()
    page.reload()
    expect(page.locator(".picture canvas")).to_have_count(len(GAMES))
    assert moving() == set()
    pause.click()
    assert moving() == set(GAMES)


def test_each_preview_still_draws_its_clip_from_end_to_end(server, new_page):
    page = visit(server, new_page(reduced_motion="reduce"))
    for game in GAMES:
        pictures = page.evaluate(
            """async ([game, { view, patches, options }]) => {
              const main = document.querySelector('script[src$="lobby/main.js"]').src;
              const { preview } = await import(new URL(`../${game}/preview.js`, main));
              const { merge } = await import(new URL("../shell/patch.js", main));
              const canvas = Object.assign(document.createElement("canvas"), { width: 210 });
              return patches.flatMap((patch, n) => {
                view = merge(view, patch);
                return n % 5 ? [] : (preview(canvas, view, options), canvas.toDataURL());
              });
            }""",
            [game, json.loads((FOLDER / f"{game}.json").read_text())],
        )
        assert len(set(pictures)) > 0.8 * len(pictures) > 2, game
