"""On a phone, every control of every phase of a match is on the screen and uncovered."""

from playwright.sync_api import expect

from games.cathedral.actions import place_action
from tests.browser.cathedral_page import CathedralPage
from tests.browser.match_page import post
from tests.browser.phone_page import LISTS, OFFER, STATUS, TIP, fits, invite, resign
from tests.browser.screen_fit import PHONE_SIZES, misfits
from tests.browser.site_page import SitePage
from tests.browser.stratego_page import Player
from tests.browser.test_cathedral import DARK_CAN_FILL, moves_of
from tests.games.cathedral.diagrams import table_after

TIMED = {"clock": {"base": 3600}}
SMALL_LAPTOP = (1280, 680), (1024, 700)
FILL_WITH_LINKS = """(nav) => {
  while (nav.children.length < 8) nav.append(nav.lastElementChild.cloneNode(true));
}"""


def offer_menu_and_ending(person, rival, board_places, *needed):
    rival.play({"type": "offer", "what": "draw"})
    assert fits(person, OFFER, STATUS, person.board, *needed) == board_places
    person.button("Decline").tap()
    resign(person)
    fits(person, ".ending", ".ending .primary", ".match-banner", ".player")


def test_stratego_fits_a_phone_from_the_invitation_to_the_end(server, phone):
    match_id = post(phone, server, "matches", game="stratego", seat=0, **TIMED)["id"]
    red = Player(phone, server, match_id, 0)
    blue = invite(red, server)
    fits(red, TIP, STATUS, red.board, ".stratego-ranks button", ".stratego-buttons button")
    assert misfits(phone, [TIP], LISTS, SMALL_LAPTOP) == []
    slot = phone.locator(".stratego-ranks button").first.bounding_box()
    assert slot["width"] >= 44
    assert slot["height"] >= 30

    red.tray("scout").tap()
    red.tap("A4")
    red.button("Fill").tap()
    red.button("Setups").tap()
    fits(red, "dialog[open] form")
    red.button("Close").tap()
    red.button("Start").tap()
    red.reads("Waiting for Blue")
    ranks = [rank for rank, count in blue.view["army"].items() for _ in range(count)]
    squares = [f"{file}{row}" for row in (10, 9, 8, 7) for file in "ABCDEFGHIJ"]
    ranks.sort(key=lambda rank: rank not in ("flag", "bomb"))
    blue.play({"type": "setup", "pieces": dict(zip(squares, ranks, strict=True))})
    blue.play({"type": "ready"})
    red.reads("Pick a piece, then a marked square")
    places = fits(red, TIP, STATUS, red.board, ".stratego-losses", ".clock")

    red.tap("A4", "A5")
    blue.until(lambda _: "legal" in blue.view)
    blue.play({"type": "move", "from": "J7", "to": "J6"})
    red.sees("J6", "has moved")
    offer_menu_and_ending(red, blue, places)


def test_cathedral_fits_a_phone_from_the_invitation_to_the_end(server, phone):
    match_id = post(phone, server, "matches", game="cathedral", seat=1, **TIMED)["id"]
    dark = CathedralPage(phone, server, match_id)
    light = invite(dark, server)
    tray = ".cathedral-tray.own [data-building=TA]"
    sockets = light, SitePage(server, phone).connect(match_id)
    for number, move in enumerate(moves_of(table_after(DARK_CAN_FILL))):
        if number == 1:
            fits(dark, TIP, STATUS, dark.board, tray, ".cathedral-confirm", ".rival")
            assert misfits(phone, [TIP, tray, ".move-box input"], LISTS, SMALL_LAPTOP) == []
            dark.type(str(move))
            light.until(lambda _: light.view["moves"] == 2)
        else:
            sockets[move.seat].play(place_action(move.piece))

    dark.reads("Nothing is left to contest")
    building = phone.locator(".cathedral-tray.own button:enabled").first
    building.tap()
    places = fits(dark, ".cathedral-offer .primary", dark.board, tray)
    dark.button("Put back").tap()
    expect(building).to_have_attribute("aria-pressed", "false")
    expect(phone.locator(".move-text").nth(1)).to_have_text("Tower H2 north")
    offer_menu_and_ending(dark, light, places, tray)


def test_a_tip_and_a_refusal_leave_the_status_whole_and_hint_in_its_place(server, phone):
    match = post(phone, server, "matches", game="stratego", seat=0, bot="random")
    red = Player(phone, server, match["id"], 0)
    fits(red, TIP, STATUS)
    place = red.button("Hint").bounding_box()
    red.button("Remove").tap(force=True)
    red.reads("Pick a piece on the board first.")
    assert misfits(phone, [".player", TIP], LISTS) == []
    red.button("Got it").tap()
    after = red.button("Hint").bounding_box()
    assert abs(after["y"] - place["y"]) < 3
    assert abs(after["x"] - place["x"]) < 15


def test_the_header_shows_eight_links_whole_at_every_width(server, phone):
    phone.goto(f"{server.url}/account/sign-in")
    phone.locator(".site-header nav").evaluate(FILL_WITH_LINKS)
    sizes = (*PHONE_SIZES, (900, 600))
    assert misfits(phone, [".site-header nav a"], ["main"], sizes) == []
