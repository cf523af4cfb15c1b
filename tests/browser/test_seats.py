"""What the pages say before someone takes a seat, and when they lose one."""

import pytest
from playwright.sync_api import expect

from tests.browser.site_page import SitePage
from tests.support.matches import move


@pytest.fixture(scope="module")
def hall(lasting_server):
    yield from lasting_server()


@pytest.fixture
def visitor(hall, new_page):
    return lambda **options: SitePage(hall, new_page(reduced_motion="reduce", **options))


def finished_match(visitor):
    """The visitor has lost, and is at the result. Returns the match's id."""
    match_id, red, _ = visitor.battle()
    red.play(move("A4-A7"))
    visitor.open(f"/matches/{match_id}").at_match("finished")
    return match_id


def test_a_guest_who_joins_a_rated_seat_registers_and_comes_back(hall, visitor):
    match_id = hall.client(hall.manage("bot_account", "Robo").strip()).create(rated=True)
    ann = visitor(phone=True).open()
    ann.reads("#open", "Spectators see no secrets")
    ann.press("Join")
    ann.reads(".match-waiting", "Rated matches are for registered players.")
    ann.page.get_by_role("link", name="Register to play").click()
    ann.page.locator("[name=username]").fill("Annabel")
    ann.page.locator("[name=password]").fill("drawbridge-42")
    ann.page.keyboard.press("Enter")
    ann.page.get_by_role("button", name="Play as").click()
    assert ann.at_match("playing") == match_id

    ann.open().press("Custom match of Stratego")
    ann.page.get_by_label("Rated").check()
    expect(ann.page.get_by_label("Your side")).to_be_disabled()
    expect(ann.page.get_by_text("the site chooses your side")).to_be_visible()


def test_an_open_seat_warns_of_its_spectators_and_goes_when_its_player_is_blocked(hall, visitor):
    rival, ann = hall.guest("Rival"), visitor().open()
    rival.open("/ws/v1/lobby")
    match_id = rival.create(spectators="full")
    ann.open(f"/matches/{match_id}").reads(".match-waiting", "see your secrets")
    ann.open().reads("#open", "Rival (guest)")
    ann.reads("#open", "see your secrets")
    ann.reads("#online", "Rival")
    ann.api.post("blocks", match=match_id, seat=0)
    for section in ("#open", "#online"):
        expect(ann.page.locator(section)).not_to_contain_text("Rival")
    rival.post(f"matches/{match_id}/leave")


def test_the_sender_of_a_challenge_hears_in_the_lobby_that_it_was_declined(hall, visitor):
    rival, ann = hall.client(hall.manage("bot_account", "Picky").strip()), visitor().open()
    match_id = ann.api.post("challenges", to="Picky", game="stratego")["id"]
    rival.post(f"challenges/{match_id}/decline")
    ann.reads("#notices", "Picky declined the challenge.")
    ann.open().press("OK")
    expect(ann.page.locator("#notices")).to_be_hidden()


def test_a_rematch_is_withdrawn_declined_and_played(hall, visitor):
    ann, bob = visitor(), visitor(phone=True)
    old = ann.api.create("cathedral")
    bob.api.join(old)
    cookie = {"Cookie": ann.api.http.headers["Cookie"]}
    ann.api.connect(old, additional_headers=cookie).play({"type": "resign"})
    ann.open(f"/matches/{old}").press("Rematch")
    ann.at_match("waiting")
    bob.open(f"/matches/{old}").press("Decline")
    ann.reads(".ending", "declined the rematch.")
    ann.open(f"/matches/{old}")
    bob.press("Rematch")
    ann.reads(".ending", "offers a rematch.")
    bob.press("Cancel match")
    ann.reads(".ending", "withdrew the offer of a rematch.")
    ann.press("Rematch")
    ann.at_match("waiting")
    bob.open(f"/matches/{old}").press("Accept rematch")
    bob.at_match("playing")
    bob.open(f"/matches/{old}").reads(".ending", "Go to the rematch")
    expect(bob.button("Accept rematch")).to_be_hidden()


def test_no_rematch_is_offered_against_someone_blocked(visitor):
    ann = visitor()
    match_id = finished_match(ann)
    ann.api.post("blocks", match=match_id, seat=0)
    ann.open(f"/matches/{match_id}").reads(".ending", "No rematch")
    expect(ann.button("Rematch")).to_be_hidden()
