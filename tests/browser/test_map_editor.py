from playwright.sync_api import expect

from games.engine.registry import get_game
from games.xbattle.grid import grid_of
from tests.browser.screen_fit import misfits
from tests.browser.test_create_dialog import open_dialog
from tests.browser.test_lobby import match_reached, press

XBATTLE = get_game("xbattle")
SYMMETRIES = """async () => {
  const main = document.querySelector('script[src$="maps/main.js"]').src;
  const { Grid } = await import(new URL("../grid.js", main));
  const { symmetryOf } = await import(new URL("symmetry.js", main));
  const found = [];
  for (const tiling of ["hex", "square", "diamond", "triangle", "octagon"]) {
    for (const [width, height] of [[7, 7], [7, 8], [8, 7], [8, 8]]) {
      const grid = new Grid({ tiling, width, height, wrap: [false, false] });
      const images = ["turn", "four"].flatMap((mode) => symmetryOf(grid, mode).images);
      found.push([tiling, width, height, images]);
    }
  }
  return found;
}"""


def open_editor(server, page, path="/maps/new/xbattle"):
    page.goto(server.url + path)
    expect(page.locator("[data-verdict]")).to_be_visible()
    return page


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def test_a_map_is_painted_by_keyboard_checked_shared_exported_and_played(server, new_page):
    page = open_editor(server, new_page())
    verdict = page.locator(".map-verdict")
    page.get_by_role("application").focus()
    keys(page, "5", *["ArrowLeft"] * 5, "Space")
    expect(verdict).to_contain_text("the 2 sides can reach each other")
    keys(page, "3", *["ArrowRight"] * 2, *["ArrowUp"] * 5, *["Shift+ArrowDown"] * 10)
    expect(verdict).to_have_text("Red and Blue cannot reach each other over land.")
    keys(page, "Control+z", "Control+z", "Control+z")
    expect(verdict).to_contain_text("Ready to play")

    page.get_by_label("Name of the map").fill("Two fords")
    page.reload()
    expect(page.get_by_text("Your unsaved changes are back")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Export .xbt")
    assert download.value.suggested_filename == "Two fords.xbt"
    exported, _ = XBATTLE.import_options(
        XBATTLE.configure(), "a.xbt", download.value.path().read_bytes()
    )
    press(page, "Share by link")
    link = page.get_by_label("Link to the map")
    expect(link).to_be_visible()

    friend = open_editor(server, new_page(), link.input_value().removeprefix(server.url))
    expect(friend.get_by_role("button", name="Save a copy")).to_be_visible()
    press(friend, "Play")
    friend.get_by_label("Fog war").check()
    press(friend, "Start match")
    played = XBATTLE.parse_options(match_reached(server, friend)["options"])
    assert (played.layout, played.horizon, played.rbases) == (exported.layout, 2, 0)
    assert played.layout.armed_seats == {0, 1}
    assert min(played.layout.levels) == -1


def test_a_phone_shows_every_control_and_paints_by_touch(server, phone):
    page = open_editor(server, phone)
    assert misfits(page, needed=[".map-board canvas", ".map-verdict"]) == []
    page.get_by_role("radio", name="Troops").tap()
    page.get_by_label("Symmetry").select_option("four")
    page.locator(".map-board canvas").tap(position={"x": 70, "y": 110})
    expect(page.locator(".map-verdict")).to_contain_text("the 4 sides")

    fingers = page.context.new_cdp_session(page)
    for kind, xs in [("Start", [170]), ("Start", [170, 190]), ("Move", [120, 240]), ("End", [])]:
        points = [{"x": x, "y": 200, "id": finger} for finger, x in enumerate(xs)]
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    press(page, "Undo")
    expect(page.locator(".map-verdict"), "a pinch paints nothing").to_contain_text("Place a base")

    for tiling, width, height, images in page.evaluate(SYMMETRIES):
        grid = grid_of(tiling, width, height, False)
        for image in images:
            paired = [cell for cell in grid.cells if image[cell] >= 0]
            assert len(paired) >= (width - 1) * (height - 1), (tiling, width, height)
            for cell in paired:
                assert image[image[cell]] == cell
                twins = {image[near] for near in grid.neighbours[cell] if near != cell} - {-1}
                assert twins <= set(grid.neighbours[image[cell]]), (tiling, width, height)


def test_the_create_form_plays_the_map_that_it_shows(server, new_page):
    page = open_dialog(server, new_page())
    page.get_by_label("Fog war").check()
    expect(page.get_by_text("A sample")).to_be_visible()
    page.get_by_label("Two against two").check()
    expect(page.get_by_text("You will play on this map")).to_be_visible()
    with page.expect_response("**/games/xbattle/map") as another:
        press(page, "Another map")
    seed = another.value.json()["seed"]
    expect(page.locator(".map-stage")).to_have_attribute("aria-busy", "false")
    press(page, "Create match")
    assert match_reached(server, page)["options"]["map_seed"] == seed
