"""Saved setups, from a guest's browser to an account and a match."""

from playwright.sync_api import expect

from tests.browser.match_page import post
from tests.browser.stratego_page import against_client
from tests.lobby.members import PASSWORD
from tests.support.matches import BLUE_ARMY, move
from tests.support.setups import BARRAGE

STORED = "JSON.parse(localStorage['siegehall.stratego.setups'])"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def saved(page, server):
    setups = page.request.get(f"{server.url}/api/v1/setups").json()["setups"]
    return {setup["name"]: setup["pieces"] for setup in setups}


def test_a_guests_setups_follow_them_into_an_account_a_match_and_its_replay(server, new_page):
    page = new_page(phone=True, reduced_motion="reduce")
    page.goto(f"{server.url}/setups/")
    press(page, "New setup")
    page.get_by_text("Paste or export as text").click()
    page.get_by_label("The setup as text").fill(BARRAGE.replace("S", "X"))
    press(page, "Read the text")
    expect(page.get_by_text("Line 2 has “X”")).to_be_visible()
    page.get_by_label("The setup as text").fill(BARRAGE)
    press(page, "Read the text")
    expect(page.get_by_label("Army")).to_have_value("Barrage")
    page.locator("[data-square=A4]").press("Enter")
    for key in ("ArrowRight", "Enter", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_text("Nothing stands before the flag")).to_be_visible()
    expect(page.get_by_text("Your changes are not saved")).to_be_visible()
    press(page, "Undo")
    page.get_by_label("Name this setup").fill("Corner")
    press(page, "Save")
    press(page, "Copy: Corner")
    press(page, "Mirror: Copy of Corner")
    expect(page.get_by_role("button", name="Mirror: Copy of Corner")).to_be_visible()
    assert [each["pieces"].get("J1") for each in page.evaluate(STORED)] == ["flag", None]

    page.route("**/api/v1/setups", lambda route: route.abort())
    page.goto(f"{server.url}/account/register")
    page.locator("[name=username]").fill("Planner")
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    with page.expect_event("requestfailed"):
        page.keyboard.press("Enter")
    assert len(page.evaluate(STORED)) == 2
    page.unroute("**/api/v1/setups")
    post(page, server, "setups", game="stratego", name="Corner", pieces={"B2": "flag"})

    red, blue = against_client(page, server)
    press(page, "Setups")
    press(page, "Use Corner (2)")
    assert list(saved(page, server)) == ["Copy of Corner", "Corner (2)", "Corner"]
    assert page.evaluate(STORED) == []
    press(page, "Start")
    blue.play({"type": "setup", "pieces": BLUE_ARMY})
    blue.play({"type": "ready"})
    red.reads("Pick a piece")
    red.tap("J4", "J7")
    blue.until(lambda _: "legal" in blue.view)
    blue.play(move("E7-E6"))
    red.sees("E6", "has moved")
    red.tap("A4", "A7")
    red.reads("You win")

    press(page, "Menu")
    press(page, "Save a setup")
    page.get_by_label("Name this setup").last.fill("Theirs")
    press(page, "Save Blue’s")
    red.reads("Saved “Theirs”.")
    assert saved(page, server)["Theirs"] == {
        "F4": "marshal",
        "E4": "general",
        "H3": "miner",
        "B3": "scout",
        "A4": "scout",
        "G3": "spy",
        "I1": "bomb",
        "J4": "flag",
    }

    page.goto(f"{server.url}/setups/")
    expect(page.get_by_text("1 won · 0 drawn · 0 lost")).to_have_count(2)
    press(page, "Delete: Theirs")
    press(page, "Undo: Theirs")
    expect(page.get_by_role("button", name="Edit: Theirs")).to_be_focused()
    with page.expect_download() as download:
        press(page, "Export all")
    assert "Corner (2)\n 2  .  .  . 10  9" in download.value.path().read_text()
