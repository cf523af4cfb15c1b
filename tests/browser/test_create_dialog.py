from playwright.sync_api import expect

from tests.browser.test_lobby import match_reached, press, visit
from tests.browser.test_site_walks import give_credentials, unique

OPTION_FILE = b"-square -board 9\r\n-cell 30 -towns 4 -xpos 10\r\n"
COVERED_CONTROLS = """(dialog) => [...dialog.querySelectorAll("input, select, button, summary")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || right > innerWidth || !control.contains(hit);
  })
  .map((control) => control.outerHTML)"""


def open_dialog(server, page, title="XBattle"):
    press(visit(server, page), f"Custom match of {title}")
    return page


def load(page, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    page.get_by_label("Load a file").set_input_files(file)


def test_an_option_file_makes_a_match_and_what_it_ignored_is_listed(server, new_page):
    page = open_dialog(server, new_page())
    page.get_by_text("More options").click()
    accept = page.get_by_label("Load a file").get_attribute("accept")
    assert accept is None, "iOS offers no file for an ending that it does not know"
    load(page, "holiday.png", b"\x89PNG\r\n\x1a\n\0\0")
    expect(page.get_by_text("holiday.png was not loaded")).to_be_visible()
    load(page, "stuck.xbo", b"-move 0")
    expect(page.get_by_text("stuck.xbo was not loaded")).to_contain_text("move")
    load(page, "mine.xbo", OPTION_FILE)
    expect(page.get_by_text("Loaded mine.xbo")).to_contain_text("Ignored: cell, xpos")
    expect(page.get_by_label("Tiling")).to_have_value("square")
    page.get_by_label("Farms").fill("3")
    press(page, "Create match")
    wanted = {"tiling": "square", "boardx": 9, "boardy": 9, "towns": 4, "farms": 3, "speed": 8}
    assert wanted.items() <= match_reached(server, page)["options"].items()


def test_a_board_file_makes_a_match_on_that_board(server, new_page, shared_data):
    page = open_dialog(server, new_page())
    page.get_by_text("More options").click()
    load(page, "castle.xbt", (shared_data / "xbattle/samples/castle.xbt").read_bytes())
    expect(page.get_by_text("Loaded castle.xbt")).to_be_visible()
    press(page, "Create match")
    layout = match_reached(server, page)["options"]["layout"]
    assert (layout["width"], layout["height"], len(layout["towns"])) == (25, 19, 27)
    expect(page.locator(".xbattle-board canvas")).to_be_visible()


def test_the_creator_mixes_people_and_bots_in_teams_and_fills_or_closes_seats(server, new_page):
    page = open_dialog(server, new_page())
    page.get_by_label("Sides", exact=True).select_option("11")
    page.get_by_label("Teams").select_option("2")
    page.get_by_label("Computer players").select_option("7")
    page.get_by_label("Your side").select_option("1")
    press(page, "Create match")
    match = match_reached(server, page)
    assert [bool(seat.get("bot")) for seat in match["seats"]] == [False] * 4 + [True] * 7
    server.guest().join(match["id"], seat=3)
    expect(page.locator(".seats .vacant")).to_have_count(2)
    page.locator(".seats").get_by_role("button", name="Close").first.click()
    expect(page.locator(".seats li")).to_have_count(10)
    press(page, "Add computer")
    expect(page.locator(".match")).to_have_attribute("data-status", "playing")
    expect(page.locator(".xbattle-standing")).to_have_count(10)
    expect(page.get_by_role("group", name="Orders")).to_be_visible()


def test_only_a_registered_player_can_ask_for_a_rated_match_by_correspondence(server, new_page):
    page = open_dialog(server, new_page(), "Cathedral")
    expect(page.get_by_label("Rated")).to_be_hidden()
    page.goto(f"{server.url}/account/register")
    give_credentials(page, unique("Ann"))
    press(page, "Custom match of Cathedral")
    page.get_by_label("Rated").check()
    page.get_by_label("Computer", exact=True).check()
    expect(page.get_by_label("Rated")).to_be_hidden()
    page.get_by_label("A friend", exact=True).check()
    page.get_by_label("Clock").select_option(label="7 days a move")
    press(page, "Create match")
    match = match_reached(server, page)
    assert (match["rated"], match["clock"]["days"]) == (True, 7)


def test_every_control_of_the_dialog_can_be_reached_on_a_small_phone(server, new_page):
    page = open_dialog(server, new_page(phone=True, reduced_motion="reduce"), "Stratego")
    page.get_by_label("Computer", exact=True).check()
    page.get_by_label("Clock").select_option("custom")
    page.get_by_text("More options").click()
    for width, height in ((360, 560), (740, 300)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("dialog").evaluate(COVERED_CONTROLS) == []
        for name in ("Close", "Start match"):
            expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
        assert page.locator(".create-choices").bounding_box()["height"] > 0.7 * height


def test_the_federations_delay_clock_is_in_the_menu_and_named_at_the_board(server, new_page):
    page = open_dialog(server, new_page(), "Stratego")
    page.get_by_label("Clock", exact=True).select_option(label="12 min, 4 s delay")
    press(page, "Create match")
    clock = match_reached(server, page)["clock"]
    assert clock == {"base": 720, "increment": 0, "delay": 4, "setup": 300}
    expect(page.get_by_text("12 min, 4 s delay").first).to_be_visible()


def test_a_match_for_one_asks_for_no_opponent(server, new_page):
    page = open_dialog(server, new_page(), "Rampart")
    page.get_by_label("Solo").check()
    expect(page.get_by_role("group", name="Opponent")).to_be_hidden()
    press(page, "Start match")
    assert match_reached(server, page)["status"] == "playing"


def test_same_screen_gives_the_creator_every_seat(server, new_page):
    page = open_dialog(server, new_page(), "Cathedral")
    page.get_by_label("Same screen").check()
    press(page, "Start match")
    match = match_reached(server, page)
    facts = page.request.get(f"{server.url}/api/v1/matches/{match['id']}").json()
    assert (facts["status"], facts["your_seats"], facts["listed"]) == ("playing", [0, 1], False)


def test_optional_listed_and_nested_options_have_fields(server, new_page):
    page = visit(server, new_page())
    properties = {
        "limit": {"anyOf": [{"type": "integer"}, {"type": "null"}], "suggested": 30},
        "ranks": {"type": "array", "items": {"enum": ["low", "high"]}, "maxItems": 2},
        "house": {"$ref": "#/$defs/House"},
    }
    house = {"type": "object", "title": "Model", "properties": {"roofed": {"type": "boolean"}}}
    game = {
        "option_files": [],
        "options_schema": {"properties": properties, "$defs": {"House": house}},
        "presets": [
            {"name": "plain", "options": {"limit": None, "ranks": [], "house": {"roofed": False}}}
        ],
    }
    page.evaluate(
        """async (game) => {
          const main = document.querySelector('script[src$="lobby/main.js"]').src;
          const { optionsEditor } = await import(new URL("options.js", main));
          window.editor = optionsEditor(game, "plain", () => {});
          document.body.append(editor.node);
        }""",
        game,
    )
    page.get_by_text("More options").click()
    page.get_by_label("Limit", exact=True).check()
    for _ in range(3):
        press(page, "Ranks: Add")
    page.get_by_label("Ranks 2").select_option("high")
    page.get_by_role("group", name="House").get_by_label("Roofed").check()
    chosen = {"limit": 30, "ranks": ["low", "high"], "house": {"roofed": True}}
    assert page.evaluate("editor.choice().options") == chosen
    page.get_by_label("Limit", exact=True).uncheck()
    assert "limit" not in page.evaluate("editor.choice().options")
