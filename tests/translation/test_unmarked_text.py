"""Every word that a page shows, draws or speaks has been through a catalogue."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lobby.names import ADJECTIVES, OCCUPATIONS
from tests.browser import cathedral_page, rampart_page, stratego_page, xbattle_page
from tests.browser.every_page import PublicPages
from tests.browser.lesson_page import open_lesson
from tests.browser.match_page import post
from tests.support import Server
from tests.support.matches import BLUE_ARMY, RED_ARMY, move, offer
from tests.support.server import RAISED_LIMITS
from tests.translation.pseudo_language import LANGUAGE, build_project

TYPED = "Ann Bob Root Gus Hana Ivo Jo Zoë de Boer ZoeB Winter Cup Fort Laptop Not record pasted txt"
NAMES = {"Siegehall", "English", "Pseudo", "UTC", *ADJECTIVES, *OCCUPATIONS, *TYPED.split()}
"""Words that are the same in every language: names, guests' names, and what the walks type in."""
VERSUS = {"bot": "beginner", "ready": True}


@pytest.fixture(scope="module")
def server(tmp_path_factory, data_template):
    env = {"SIEGEHALL_EMAIL_URL": "dummymail://", "SIEGEHALL_LIMIT_COUNTDOWN_SECONDS": 0.4}
    made = Server(tmp_path_factory.mktemp("server"), template=data_template, **RAISED_LIMITS, **env)
    made.project = build_project(tmp_path_factory.mktemp("project"))
    try:
        yield made.start()
    finally:
        made.close_clients()
        made.stop()


@pytest.fixture
def reader(new_page):
    def open_page(**options):
        page = new_page(locale=LANGUAGE, reduced_motion="reduce", **options)
        page.add_init_script(path=Path(__file__).with_name("unmarked_text.js"))
        return page

    return open_page


def unmarked(page):
    expect(page.locator("html")).to_have_attribute("lang", LANGUAGE)
    found = page.evaluate("unmarkedText()")
    return {f"{where}: {text}" for where, text, words in found if not NAMES.issuperset(words)}


def assert_all_marked(page, walk):
    """`walk` yields a name whenever the page is ready to be read."""
    first_seen = {}
    for name in walk:
        for text in unmarked(page):
            first_seen.setdefault(text, name)
    assert not first_seen, "\n".join(f"{name}, {text}" for text, name in first_seen.items())


def test_each_kind_of_unmarked_text_is_noticed(server, reader):
    page = reader()
    page.goto(f"{server.url}/no-such-page")
    before = unmarked(page)
    page.evaluate("""async () => {
      const header = document.querySelector("script[src$='header.js']").src;
      const { gettext } = await import(new URL("i18n.js", header));
      const add = (tag, props) =>
        document.body.appendChild(Object.assign(document.createElement(tag), props));
      add("p", { textContent: gettext("Your turn") });
      add("p", { textContent: "Plain text" });
      add("p", { textContent: gettext("Noted as a %(rank)s.", { rank: "miner" }) });
      add("p", { textContent: new Intl.ListFormat("en").format(["1", "2"]) });
      add("button", { ariaLabel: "A name" });
      add("canvas").getContext("2d").fillText("Drawn", 0, 0);
      add("i", { className: "styled" });
      const sheet = await new CSSStyleSheet().replace('.styled::after { content: "Styled" }');
      document.adoptedStyleSheets = [sheet];
      const announcer = document.getElementById("announcer");
      announcer.textContent = "Soon gone";
      await null;
      announcer.textContent = "";
    }""")
    assert unmarked(page) - before == {
        "p: Plain text",
        "p: Noted as a miner.",
        "p: 1 and 2",
        "button[aria-label]: A name",
        "canvas: Drawn",
        'i.styled::after: "Styled"',
        "live region: Soon gone",
    }


def test_every_page_is_marked(server, reader):
    page = reader()
    assert_all_marked(page, PublicPages(server, page))


def resign(player):
    player.button("Resign").click()
    yield "resigning"
    player.button("Yes, resign").click()
    player.reads("resigned")
    yield "result"


def play_stratego(page, server):
    red, blue = stratego_page.against_client(page, server)
    red.type("help")
    red.reads("to swap")
    red.tray("flag").click()
    yield "setup"
    for square, rank in RED_ARMY.items():
        red.type(f"{rank} on {square}")
        red.sees(square, rank)
    red.button("Start").click()
    blue.play({"type": "setup", "pieces": BLUE_ARMY})
    blue.play({"type": "ready"})
    red.reads("Your move")
    for line, answer in (("moves", "scout A4 to"), ("note F7 spy", "Noted as"), ("?", "Type a")):
        red.type(line)
        red.reads(answer)
    red.click("B1", "E4")
    yield "a piece picked"
    for own, reply in (("E4 E5", "E7-E6"), ("E5 E6", "F7-F6")):
        red.type(own)
        blue.until(lambda socket: socket.view["turn"] == 1)
        blue.play(move(reply))
        red.sees(reply[3:], "Blue")
    blue.play(offer("draw"))
    red.reads("offers a draw")
    red.click("J7")
    yield "a guess"
    red.press("Escape")
    red.type("A4 A7")
    red.reads("You win")
    page.get_by_role("tab", name="Analysis").click()
    red.reads("Open the analysis board")
    yield "result"


def play_cathedral(page, server):
    both = cathedral_page.at_one_screen(page, server, clock={"base": 600, "increment": 5})
    yield "the start"
    for line, square in (("cathedral north E5", "E5"), ("INnA2", "A2"), ("the tavern on J9", "J9")):
        both.type(line)
        expect(both.cell(square)).not_to_contain_text("empty")
    for line, answer in (("inn", "more"), ("buildings", "Academy"), ("?", "Type a move like")):
        both.type(line)
        both.hears(answer)
    both.tray("IN").press("Enter")
    both.hears("facing")
    yield "a building in hand"
    both.button("Resign").click()
    both.button("Dark resigns").click()
    both.reads("Light wins")
    yield "result"


def play_xbattle(page, server):
    match_id = xbattle_page.create(page, server, {"sides": 4}, preset="everything", **VERSUS)
    red = xbattle_page.XBattlePage(page, server, match_id)
    yield "getting ready"
    red.button("Ready").click()
    red.await_play()
    red.press("ArrowRight", "ArrowLeft", "Shift+ArrowDown", "Enter")
    yield "the keyboard"
    for tool in page.locator(".xbattle-tools button:visible").all():
        tool.click()
        yield "a tool"
    yield from resign(red)


def play_rampart(page, server):
    match_id = post(page, server, "matches", game="rampart", **VERSUS)["id"]
    blue = rampart_page.Player(page, server, match_id)
    yield "getting ready"
    blue.button("Ready").click()
    blue.reaches({"number": 1})
    blue.press("Space")
    blue.reaches({"number": 2})
    blue.press("Space", "Space")
    blue.button("Change keys").click()
    blue.reads("Pick a key")
    yield "keys"
    blue.button("Close").click()
    yield from resign(blue)


@pytest.mark.parametrize("play", [play_stratego, play_cathedral, play_xbattle, play_rampart])
def test_a_played_match_is_marked(server, reader, play):
    page = reader()
    assert_all_marked(page, play(page, server))


@pytest.mark.parametrize(
    "path", ["stratego/fights", "cathedral/turning", "xbattle/towns", "rampart/expanding"]
)
def test_a_lesson_on_a_phone_is_marked(server, reader, path):
    page = reader(phone=True, viewport={"width": 360, "height": 560}, device_scale_factor=1)

    def walk():
        learner = open_lesson(page, server, path)
        yield "the task"
        learner.play(learner.lesson.solution)
        assert learner.verdict() == "passed"
        yield "passed"

    assert_all_marked(page, walk())
