from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.engine import Entry, Outcome, Record
from tests.browser.cathedral_page import CathedralPage
from tests.browser.screen_fit import misfits
from tests.browser.stratego_page import Player
from tests.support.studies import barrage_record, place, upload

THINKING_MS = 60_000
"""The first answer waits for a process of low priority to start."""


def status(page):
    return expect(page.locator("[data-slot=status]"))


def test_a_stratego_match_is_varied_annotated_shared_and_reviewed(server, new_page):
    page = new_page()
    record = barrage_record()
    record.entries.pop()
    record.recorded = Outcome((0,), "time")  # As a Gravon file has it.
    ann = Player(page, server, upload(server, record))
    expect(ann.button("Play on from here")).to_be_enabled()
    page.get_by_role("link", name="Analyse").click()
    status(page).to_have_text("Move 12 · Red to move", timeout=THINKING_MS)
    ann.press("Home", "ArrowRight", "ArrowRight")
    status(page).to_have_text("Move 2 · Red to move")
    ann.click("J4", "J5")
    status(page).to_have_text("Variation · Blue to move")
    ann.click("F6", "F4")
    ann.reads("Only a scout")
    ann.cell("J7").focus()
    ann.press("Enter", "ArrowDown", "Enter")
    ann.sees("J6", "Blue scout")
    ann.press(",")
    ann.sees("J6", "empty")
    ann.type("J7 J6")
    ann.sees("J6", "Blue scout")
    expect(page.get_by_role("group", name="Variation").get_by_role("link")).to_have_count(2)
    page.get_by_label("Comment on this position").fill("<b>Quiet</b>")
    ann.button("Share position").click()
    link = page.get_by_label("Link", exact=True).input_value()
    assert link.endswith("/analysis#6/J4-J5/J7-J6")
    ann.press("Escape")
    ann.reads("Saved.")

    page.goto(link.partition("#")[0])
    expect(page.locator(".study-list p")).to_have_text("<b>Quiet</b>")
    ann.press("o")
    ann.sees("A7", "Blue unknown, likeliest")
    page.get_by_label("Red’s odds for").select_option("A7")
    ann.button("Reveal").click()
    expect(page.locator(".stratego-odds .actual")).to_contain_text("Flag")

    ann.press("c")
    ann.reads("Best for Red, on what Red knew")
    choices = page.locator(".study-choices button")
    expect(choices).to_have_count(3, timeout=THINKING_MS)
    page.get_by_label("Point of view").select_option("1")
    ann.reads("would give away Red’s pieces")
    expect(choices).to_have_count(0)

    ann.button("Review").click()
    ann.button("Review Bob (Blue)").click()
    title = page.locator("[data-slot=review-title]")
    expect(title).to_contain_text("1 of", timeout=THINKING_MS)
    while "Move 12" not in (before := title.inner_text()):
        page.get_by_role("button", name="Skip").press("Enter")
        expect(title).not_to_have_text(before)
    ann.seat = 1
    ann.sees("C3", "Red unknown")
    ann.click("I8", "I9")
    ann.reads("There is better")
    ann.button("Try again").click()
    status(page).to_have_text("Move 11 · Blue to move")
    ann.click("F7", "F6")
    ann.reads("Good move!")
    ann.button("Show the better move").click()
    ann.reads("Better: Spy F7×F6")
    ann.reads("There was a safe capture on F6.")
    expect(page.locator(".study-list")).not_to_contain_text("I8–I9")
    violations = Axe().run(page, options={"preload": False}).response["violations"]
    assert [each for each in violations if each["impact"] in ("serious", "critical")] == []

    page.context.clear_cookies()
    page.goto(link)
    status(page).to_have_text("Variation · Red to move")
    ann.sees("J5", "Red scout")
    expect(page.locator(".study-list p")).to_have_count(0)
    ann.button("Play on from here").click()
    ann.button("Start match").click()
    ann.reads("Your move")
    ann.sees("J5", "Red scout")


def test_an_upload_that_ended_during_setup_offers_no_analysis(server, new_page):
    record = barrage_record("")
    del record.entries[3]  # Blue never declares ready.
    ann = Player(new_page(), server, upload(server, record))
    expect(ann.page.get_by_role("link", name="Download record")).to_be_visible()
    expect(ann.page.get_by_role("link", name="Analyse")).to_have_count(0)


def test_a_phone_builds_and_follows_the_computer_in_cathedral(server, phone):
    entries = [Entry(0, place("CAnE5")), Entry(1, place("TAsA1")), Entry(1, {"type": "resign"})]
    bob = CathedralPage(phone, server, upload(server, Record("cathedral", {}, entries)))
    assert misfits(phone, ignored=[".match-panel"]) == []
    phone.get_by_role("link", name="Analyse").tap()
    status(phone).to_have_text("Move 2 · Light to move", timeout=THINKING_MS)
    phone.locator(".own [data-building=TA]").tap()
    bob.tap("J10")
    bob.button("Build").tap()
    bob.sees("J10", "Light’s Tavern")
    assert misfits(phone, needed=[".cathedral-board"], ignored=[".study-list"]) == []
    bob.button("Delete from this move on").tap()
    bob.sees("J10", "empty")
    bob.button("Computer").tap()
    phone.get_by_role("switch").tap()
    choices = phone.locator(".study-choices button")
    expect(choices).to_have_count(3, timeout=THINKING_MS)
    assert misfits(phone, needed=[".cathedral-board"]) == []
    choices.first.tap()
    status(phone).to_have_text("Variation · Dark to move")
