"""Buttons that ask the server, and then lead to another page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.match_page import post
from tests.browser.stratego_page import against_client

# Each answer to a POST is kept from the page until `answer()` or `fail()`.
HOLD_ANSWERS = """
  const send = window.fetch;
  const held = [];
  window.posts = [];
  window.answer = () => held.splice(0).forEach(({ resolve, sent }) => resolve(sent));
  window.fail = () => held.splice(0).forEach(({ reject }) => reject(new TypeError()));
  window.fetch = (url, request) => {
    const sent = send(url, request);
    if (request?.method !== "POST" || !url.endsWith(window.heldRoute)) return sent;
    posts.push(url);
    return new Promise((resolve, reject) => held.push({ resolve, reject, sent }));
  };
"""

STOP_NEXT_LOAD = """() => {
  const stopSoon = () => queueMicrotask(() => { window.stop(); window.stopped = true; });
  navigation.addEventListener("navigate", stopSoon, { once: true });
}"""


def finished_match(page, server):
    red, blue = against_client(page, server)
    blue.play({"type": "resign"})
    expect(red.button("Rematch")).to_be_visible()
    return red


def waiting_match(page, server):
    match_id = server.guest().create("xbattle", options={"sides": 3})
    post(page, server, f"matches/{match_id}/join")
    page.goto(f"{server.url}/matches/{match_id}")


def editor(page, server):
    page.goto(f"{server.url}/editor/cathedral#W/CAnE4,BTAnA1")
    expect(page.get_by_role("button", name="Analyse", exact=True)).to_be_enabled()


def hold(page, route):
    page.evaluate("(route) => { window.heldRoute = route; }", route)


@pytest.fixture
def page(new_page):
    page = new_page()
    page.add_init_script(f"{{{HOLD_ANSWERS}}}")
    return page


@pytest.mark.parametrize(
    ("arrive", "label", "route", "next_page"),
    [
        (finished_match, "Rematch", "/rematch", r"/matches/\w+$"),
        (waiting_match, "Leave seat", "/leave", r":\d+/$"),
        (editor, "Analyse", "/positions", r"/analysis#"),
    ],
)
def test_a_second_press_before_the_answer_asks_nothing_more(
    server, page, arrive, label, route, next_page
):
    arrive(page, server)
    button = page.get_by_role("button", name=label, exact=True)
    expect(button).to_be_enabled()
    hold(page, route)

    button.evaluate("(button) => { button.click(); button.click(); }")
    assert len(page.evaluate("posts")) == 1

    with page.expect_navigation(url=re.compile(next_page)):
        page.evaluate("answer()")


def test_rematch_stays_a_button_while_its_answer_is_awaited(server, page):
    red = finished_match(page, server)
    hold(page, "/rematch")

    red.button("Rematch").press("Enter")
    red.until(lambda: any(frame.get("match", {}).get("rematch") for frame in red.received))
    page.evaluate("new Promise(requestAnimationFrame)")
    assert red.button("Rematch").is_visible()

    page.evaluate("fail()")
    red.reads("The server cannot be reached.")
    expect(page.get_by_role("link", name="Go to the rematch")).to_be_visible()


def press_and_stop_the_load(page, label):
    page.evaluate(STOP_NEXT_LOAD)
    page.get_by_role("button", name=label, exact=True).press("Enter")
    page.wait_for_function("() => window.stopped")
    page.clock.fast_forward(5000)


def test_a_button_works_again_after_the_next_page_was_stopped_from_loading(server, page):
    page.clock.install()
    editor(page, server)
    press_and_stop_the_load(page, "Analyse")
    assert "/editor/" in page.url

    with page.expect_navigation(url=re.compile("/analysis#")):
        page.get_by_role("button", name="Analyse", exact=True).press("Enter")


def test_the_ending_catches_up_after_the_rematch_was_stopped_from_loading(server, page):
    page.clock.install()
    finished_match(page, server)
    press_and_stop_the_load(page, "Rematch")

    expect(page.get_by_role("link", name="Go to the rematch")).to_be_visible()
