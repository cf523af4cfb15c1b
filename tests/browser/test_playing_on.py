"""Playing on from a replay, and Cathedral's position editor."""

import re

from playwright.sync_api import expect

from tests.browser.cathedral_page import CathedralPage
from tests.browser.screen_fit import misfits
from tests.browser.stratego_page import Player
from tests.support.matches import barrage, move


class Editor(CathedralPage):
    def __init__(self, page, server, position=""):
        self.page = page
        page.goto(f"{server.url}/editor/cathedral{position}")
        expect(self.cell("A1")).to_be_attached()

    def holds(self, position):
        expect(self.page).to_have_url(re.compile(f"{position}$"))


def test_two_people_play_on_from_a_stratego_replay_and_pass_the_phone(server, phone):
    duel = barrage(server)
    duel.first.play(move("E4-E5"))
    duel.second.play(move("F7-F6"))
    duel.second.play({"type": "resign"})
    player = Player(phone, server, f"{duel.id}#5", seat=1)
    expect(player.cell("F7")).not_to_contain_text("empty")
    player.button("Menu").tap()
    player.button("Play on from here").tap()
    phone.get_by_label("Same screen").check()
    player.button("Start match").tap()
    expect(player.button("Show Blue’s board")).to_be_visible()
    assert misfits(phone) == []
    player.button("Show Blue’s board").click()
    player.sees("E7", re.compile("marshal", re.IGNORECASE))
    expect(player.cell("E5")).not_to_contain_text(re.compile("marshal", re.IGNORECASE))
    player.cell("E7").press("Enter")
    player.cell("E6").press("Enter")
    player.reads("Pass the device to Red")
    player.press("Enter", "Escape")
    player.button("Show Red’s board").click()
    player.sees("E5", re.compile("marshal", re.IGNORECASE))
    expect(player.cell("E6")).not_to_contain_text(re.compile("marshal", re.IGNORECASE))


def test_a_position_is_edited_by_touch_and_keys_refused_with_its_reason_and_played(server, phone):
    editor = Editor(phone, server, "#B/WTAnA2,WTAnB1,BTAnJ1,BTAnJ3")
    editor.reads("The Cathedral is missing")
    expect(editor.button("Play")).to_be_disabled()
    editor.tray("CA").tap()
    editor.button("Build").tap()
    editor.reads("Ready to play")
    assert misfits(phone, [editor.board], ["header", ".editor-row:last-of-type"]) == []

    editor.tap("J3")
    expect(editor.tray("TA")).to_have_attribute("aria-pressed", "true")
    editor.tap("A1")
    editor.button("Build").tap()
    editor.sees("A1", "Dark’s Tavern")
    phone.get_by_label("Light", exact=True).check()
    editor.tray("ST").press("Enter")
    editor.cell("B2").press("Enter")
    editor.reads("The Tavern on A1 is alone in ground that Light surrounds")
    editor.cell("A1").press("Delete")
    editor.sees("A1", "Light’s territory")
    editor.button("Undo").press("Enter")
    editor.sees("A1", "Dark’s Tavern")
    editor.cell("A1").press("Delete")
    editor.holds("#B/WTAnA2,WTAnB1,BTAnJ1,CAnE4,WSTnB2")

    editor.button("Play").click()
    editor.button("Start match").click()
    editor.reads("Your turn")
    editor.sees("A1", "Light’s territory")
    editor.type("inn n H8")
    expect(phone.locator(".moves .move-number").filter(has_text="2")).to_be_attached()
