"""German, the language with the longest words, fits the smallest phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import cathedral_page, rampart_page, stratego_page, xbattle_page
from tests.browser.every_page import PublicPages
from tests.browser.match_page import post
from tests.browser.phone_page import LISTS
from tests.browser.screen_fit import UPRIGHT, at_each_size, misfits_now
from tests.games.lessons.playing import EVERY_LESSON
from tests.support.browser import DESKTOP, KEEP_TIPS
from tests.support.matches import BLUE_ARMY, RED_ARMY, move, offer
from tests.support.server import RAISED_LIMITS
from tests.translation.catalogues import worded
from tests.translation.translated_page import find_by_english

VERSUS = {"bot": "beginner", "ready": True}
GAMES = ["stratego", "cathedral", "xbattle", "rampart"]


@pytest.fixture
def german(new_page):
    small = {"viewport": {"width": 360, "height": 560}, "device_scale_factor": 1}
    page = new_page(phone=True, locale="de", reduced_motion="reduce", **small)
    page.add_init_script(KEEP_TIPS)
    page.add_init_script(path=Path(__file__).with_name("clipped_text.js"))
    return find_by_english(page, "de")


def assert_all_fits(page, walk):
    """`walk` yields a name whenever the page is ready. A board's controls must all be on screen."""
    first_seen = {}
    for name in walk:
        expect(page.locator("html")).to_have_attribute("lang", "de")
        faults = page.evaluate("clippedText()")
        if page.locator(".lesson, .match-menu[aria-expanded=false]").count():
            faults += misfits_now(page, ignored=[*LISTS, "dialog", ".lesson-tools"])
        for fault in faults:
            first_seen.setdefault(fault, name)
    assert not first_seen, "\n".join(f"{name}: {fault}" for fault, name in first_seen.items())


def test_each_kind_of_misfit_is_noticed(server, german):
    german.goto(f"{server.url}/no-such-page")
    german.evaluate("""() => {
      const add = (tag, textContent, style, parent = document.body) => {
        const element = Object.assign(document.createElement(tag), { textContent });
        Object.assign(element.style, { display: "block", width: "40px", padding: 0, ...style });
        return parent.appendChild(element);
      };
      add("button", "Ja");
      add("button", "Herausfordern", { overflowWrap: "normal" });
      add("div", "Remis anbieten", { overflow: "hidden", whiteSpace: "nowrap" });
      add("div", "Du bist am Zug", { overflow: "hidden", height: "20px" });
      add("div", "Aufstellung", { overflowWrap: "anywhere" });
      add("option", "Rundenturnier", {}, add("select", ""));
      add("div", "", { width: "400px", height: "1px" });
    }""")
    assert german.evaluate("clippedText()") == [
        'button "Herausfordern" overflows its button',
        'div "Remis anbieten" is cut off',
        'div "Du bist am Zug" is cut off',
        'div "Aufstellung" breaks inside "Aufstellung"',
        'select "Rundenturnier" is cut off',
        "the page scrolls sideways",
    ]


def test_every_page_fits(make_server, german):
    server = make_server(**RAISED_LIMITS, SIEGEHALL_EMAIL_URL="dummymail://")

    def walk():
        """It finds its way at a desktop's size, where nothing is behind a menu."""
        german.set_viewport_size(DESKTOP["viewport"])
        for name in PublicPages(server, german):
            for _ in at_each_size(german, [UPRIGHT]):
                yield name

    assert_all_fits(german, walk())


def resign(player, confirm="Yes, resign"):
    player.page.locator(".match-menu").click()
    yield "the menu"
    player.button("Resign").click()
    yield "resigning"
    player.button(confirm).first.click()
    expect(player.page.get_by_role("link", name="New game")).to_be_visible()
    yield "the result"


def play_stratego(page, server):
    red, blue = stratego_page.against_client(page, server)
    yield "setting up"
    for square, rank in RED_ARMY.items():
        red.type(f"{rank} {square}")
    red.reads("Swap any pieces")
    yield "set up"
    red.button("Start").click()
    blue.play({"type": "setup", "pieces": BLUE_ARMY})
    blue.play({"type": "ready"})
    red.reads("Your move.")
    yield "the first move"
    for own, reply in (("E4 E5", "E7-E6"), ("E5 E6", "F7-F6")):
        red.type(own)
        blue.until(lambda socket: socket.view["turn"] == 1)
        blue.play(move(reply))
        red.sees(reply[3:], "Blau")
    yield "after a fight"
    blue.play(offer("draw"))
    red.reads("offers a draw")
    yield "an offer"
    yield from resign(red)


def play_cathedral(page, server):
    both = cathedral_page.at_one_screen(page, server, clock={"base": 600, "increment": 5})
    yield "the start"
    both.type("CAnE5")
    both.reads("pick a building")
    both.tray("AC").click()
    yield "a building in hand"
    yield from resign(both, "Light resigns")


def play_xbattle(page, server):
    match_id = xbattle_page.create(page, server, {}, preset="everything", **VERSUS)
    red = xbattle_page.XBattlePage(page, server, match_id)
    yield "getting ready"
    red.button("Ready").click()
    red.await_play()
    for tool in page.locator(".xbattle-tools button:visible").all():
        tool.press("Enter")
        yield "a tool"
    yield from resign(red)


def play_rampart(page, server):
    match_id = post(page, server, "matches", game="rampart", **VERSUS)["id"]
    blue = rampart_page.Player(page, server, match_id)
    yield "getting ready"
    blue.button("Ready").click()
    blue.reaches({"number": 1})
    yield "choosing"
    blue.press("Space")
    blue.reaches({"number": 2})
    yield "placing cannons"
    yield from resign(blue)


@pytest.mark.parametrize("play", [play_stratego, play_cathedral, play_xbattle, play_rampart])
def test_a_played_match_fits(server, german, play):
    assert_all_fits(german, play(german, server))


@pytest.mark.parametrize("game", GAMES)
def test_the_longest_task_and_every_title_of_a_course_fit(server, german, game):
    lessons = {path: lesson for path, (_, lesson) in EVERY_LESSON.items() if path.startswith(game)}
    path = max(lessons, key=lambda each: len(worded("de", lessons[each].task)))

    def walk():
        german.goto(f"{server.url}/learn/{path}")
        expect(german.locator(".lesson-marks .goal").first).to_be_visible()
        yield path
        german.get_by_role("button", name="Hint", exact=True).click()
        yield "its hint"
        for other, lesson in lessons.items():
            title = worded("de", lesson.title)
            german.locator("h1").evaluate("(h1, title) => { h1.textContent = title }", title)
            yield f"the title of {other}"

    assert_all_fits(german, walk())
