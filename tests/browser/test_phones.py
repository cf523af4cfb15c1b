"""On a phone, every control of every phase of a match is on the screen and uncovered."""

import pytest
from playwright.sync_api import expect

from games.cathedral.actions import place_action
from tests.browser.cathedral_page import CathedralPage
from tests.browser.match_page import MatchPage, post
from tests.browser.screen_fit import at_each_size, misfits
from tests.browser.stratego_page import Player
from tests.browser.test_cathedral import DARK_CAN_FILL, moves_of
from tests.games.cathedral.diagrams import table_after

TIMED = {"clock": {"base": 3600}}
STATUS, TIP, OFFER = ".match-status > p", ".notice.hint", ".prompts button"
LISTS = [".tab-panels"]
SMALL_LAPTOP = (1280, 680), (1024, 700)


def fits(person, *needed, ignored=()):
    for selector in needed:
        expect(person.page.locator(selector).filter(visible=True).first).to_be_visible()
    assert misfits(person.page, needed, [*LISTS, *ignored]) == []


def board_sizes(person):
    stage = person.page.locator(".match-stage")
    return [stage.bounding_box() for _ in at_each_size(person.page)]


def invite(person, server):
    """Checks the waiting room, and gives the socket of the guest who then joins."""
    fits(person, "[data-slot=copy]", "[data-slot=qr]")
    guest = server.guest("Bartholomew the Bold")
    guest.join(person.match_id)
    return guest.connect(person.match_id)


def offer_menu_and_ending(person, rival, *needed):
    before = board_sizes(person)
    rival.play({"type": "offer", "what": "draw"})
    fits(person, OFFER, STATUS, person.board, *needed)
    assert board_sizes(person) == before
    person.button("Decline").tap()

    person.button("Menu").tap()
    person.button("Resign").tap()
    # The open menu lies over the game's panel, on purpose.
    fits(person, ".match-actions .danger", ignored=[".match-panel", ".match-status", TIP])
    person.button("Yes, resign").press("Enter")
    fits(person, ".ending", ".ending .primary", ".match-banner", ".player")


def test_stratego_fits_a_phone_from_the_invitation_to_the_end(server, phone):
    match_id = post(phone, server, "matches", game="stratego", seat=0, **TIMED)["id"]
    red = Player(phone, server, match_id, 0)
    blue = invite(red, server)
    fits(red, TIP, STATUS, red.board, ".stratego-ranks button", ".stratego-buttons button")
    assert misfits(phone, [TIP], LISTS, SMALL_LAPTOP) == []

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
    fits(red, TIP, STATUS, red.board, ".stratego-losses", ".clock")

    red.tap("A4", "A5")
    blue.until(lambda _: "legal" in blue.view)
    blue.play({"type": "move", "from": "J7", "to": "J6"})
    red.sees("J6", "has moved")
    offer_menu_and_ending(red, blue)


def test_cathedral_fits_a_phone_from_the_invitation_to_the_end(server, phone):
    match_id = post(phone, server, "matches", game="cathedral", seat=1, **TIMED)["id"]
    dark = CathedralPage(phone, server, match_id)
    light = invite(dark, server)
    tray = ".cathedral-tray.own [data-building=TA]"
    for number, move in enumerate(moves_of(table_after(DARK_CAN_FILL)), 1):
        if number == 2:
            fits(dark, TIP, STATUS, dark.board, tray, ".cathedral-confirm", ".rival")
            assert misfits(phone, [TIP, tray, ".move-box input"], LISTS, SMALL_LAPTOP) == []
        if move.seat:
            dark.type(str(move))
        else:
            light.play(place_action(move.piece))
        light.until(lambda _, number=number: light.view["moves"] == number)

    dark.reads("Nothing is left to contest")
    building = phone.locator(".cathedral-tray.own button:enabled").first
    building.tap()
    fits(dark, ".cathedral-offer .primary", dark.board, tray)
    dark.button("Put back").tap()
    expect(building).to_have_attribute("aria-pressed", "false")
    expect(phone.locator(".move-text").nth(1)).to_have_text("Tower H2 north")
    offer_menu_and_ending(dark, light, tray)


@pytest.mark.parametrize("game", ["xbattle", "rampart"])
def test_a_real_time_games_invitation_offers_and_ending_fit_a_phone(game, server, phone):
    person = MatchPage(phone, server, post(phone, server, "matches", game=game)["id"])
    rival = invite(person, server)
    rival.until(lambda _: rival.view["tick"])
    fits(person, TIP, STATUS, ".match-stage")
    before = board_sizes(person)
    rival.play({"type": "offer", "what": "pause"})
    fits(person, OFFER, STATUS, ".match-stage")
    assert board_sizes(person) == before
    person.button("Accept").tap()
    fits(person, ".match-banner .button")
    person.button("Menu").tap()
    person.button("Resign").tap()
    person.button("Yes, resign").press("Enter")
    fits(person, ".ending", ".match-banner", ".player", ignored=[".match-panel"])


def test_a_waiting_room_of_three_seats_fits_a_phone(server, phone):
    match_id = post(phone, server, "matches", game="rampart", options={"players": 3})["id"]
    fits(MatchPage(phone, server, match_id), "[data-slot=copy]", "[data-slot=qr]", ".bot-choice")
