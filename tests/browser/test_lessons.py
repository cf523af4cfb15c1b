"""The lesson page, by finger on a phone and by keyboard alone."""

import math
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.accessibility import faults_of
from tests.browser.lesson_page import lesson_on, open_lesson
from tests.browser.screen_fit import SIDEWAYS, UPRIGHT, misfits, show_toast

SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 560}, "device_scale_factor": 1}


def unseen(page, *needed):
    needed = [".match-stage", ".lesson-task", *needed]
    return misfits(page, needed, ignored=[".lesson-tools"], sizes=(SIDEWAYS, UPRIGHT))


def hears(page, text):
    expect(page.locator("#announcer")).to_contain_text(text)


def test_a_visitor_fails_retries_passes_and_finds_their_progress_kept(server, new_page):
    page = new_page(**SMALL_PHONE)
    learner = open_lesson(page, server, "stratego/fights")
    page.evaluate("window.sameDocument = true")
    for _ in range(2):
        expect(page.locator(".lesson-hint")).to_be_hidden()
        learner.play(learner.lesson.mistake)
        assert learner.verdict() == "failed"
        expect(page.locator(".lesson-verdict")).to_contain_text("A colonel outranks your captain")
        learner.press("Try again")
        expect(page.locator("[data-square=E4]")).to_contain_text("Red captain")
    expect(page.locator(".lesson-hint")).to_be_visible()
    assert page.evaluate("window.sameDocument"), "only the position resets"

    learner.play(learner.lesson.solution)
    page.get_by_role("link", name="Next lesson").tap()
    lesson_on(page, "stratego/scouts")
    page.get_by_role("link", name="All lessons").tap()
    expect(page.get_by_role("link", name="Fights")).to_contain_text("Passed")
    expect(page.get_by_text("1 of 9 lessons passed")).to_be_visible()


@pytest.mark.parametrize(
    "path", ["stratego/setup", "cathedral/turning", "xbattle/towns", "rampart/expanding"]
)
def test_all_that_a_lesson_needs_is_on_a_phones_screen(server, new_page, path):
    page = new_page(**SMALL_PHONE)
    learner = open_lesson(page, server, path)
    learner.press("Hint")
    show_toast(page)
    assert unseen(page, ".lesson-hint") == []
    if path == "stratego/setup":
        expect(page.locator(".stratego-buttons :visible")).to_have_text(["Remove", "Undo", "Start"])
    if path == "xbattle/towns":  # The taps below are measured from a mark, which must follow.
        narrow = learner.at(11)[0] - learner.at(10)[0]
        page.locator(".xbattle-board").press("+")
        assert learner.at(11)[0] - learner.at(10)[0] > narrow
    learner.play(learner.lesson.solution)
    assert learner.verdict() == "passed"
    expect(page.locator(".lesson-task")).to_have_text(learner.lesson.task)
    expect(page.locator(".lesson-verdict .button:visible")).to_be_focused()
    assert unseen(page, ".lesson-verdict p") == []
    if path == "rampart/expanding":
        learner.press("Play the computer")
        page.wait_for_url(re.compile("/matches/"))
        match = page.request.get(page.url.replace("/matches/", "/api/v1/matches/")).json()
        assert match["game"] == "rampart"
        assert {seat.get("bot") for seat in match["seats"]} == {None, "beginner"}


def test_a_battle_lesson_has_tiles_for_a_finger_and_stays_put_at_its_verdict(server, new_page):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    learner = open_lesson(page, server, "rampart/aiming")
    learner.press("Mute")
    expect(page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    corner = learner.at((23, 11))
    assert learner.at((24, 11))[0] - corner[0] >= 15
    learner.play(learner.lesson.mistake)
    assert learner.verdict() == "failed"
    assert learner.at((23, 11)) == corner


def test_a_finger_that_lands_just_outside_the_base_still_marches_from_it(server, new_page):
    learner = open_lesson(new_page(**SMALL_PHONE), server, "xbattle/marching")
    learner.press("March")
    learner.tap(24, towards=math.pi)
    assert learner.verdict() == "passed"


def tab_to(page, selector):
    for _ in range(30):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


@pytest.mark.parametrize(
    ("path", "marked", "wrong", "right"),
    [
        (
            "stratego/spy",
            "E5 is marked.",
            "ArrowUp " * 3 + "ArrowRight " * 4 + "Enter ArrowUp Enter",
            "ArrowUp " * 4 + "ArrowRight " * 5 + "Enter ArrowLeft Enter",
        ),
        (
            "cathedral/placing",
            "The squares from C3 to H8 are marked.",
            "Home Enter",
            "r Enter",
        ),
    ],
    ids=["stratego", "cathedral"],
)
def test_a_lesson_works_by_keyboard_and_screen_reader(server, new_page, path, marked, wrong, right):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(Axe().axe_script)
    lesson = open_lesson(page, server, path).lesson
    hears(page, f"{lesson.task} {marked}")
    press(page, "Tab Enter")
    hears(page, lesson.hint)
    tab_to(page, "[role=gridcell]")
    press(page, wrong)
    hears(page, "Not quite")
    expect(page.get_by_role("button", name="Try again")).to_be_focused()
    press(page, "Enter")
    expect(page.locator("[role=gridcell]:focus")).to_be_attached()
    press(page, right)
    hears(page, f"Well done! {lesson.rules[0].text}")
    expect(page.get_by_role("link", name="Next lesson")).to_be_focused()
    assert faults_of(page) == []
