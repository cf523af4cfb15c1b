import re

from playwright.sync_api import expect


def visit(server, page):
    page.goto(server.url)
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def match_reached(server, page):
    page.wait_for_url(re.compile(r"/matches/\w+$"), wait_until="commit")
    return server.client().get(f"matches/{page.url.rpartition('/')[2]}")


def test_two_clicks_open_a_seat_that_another_visitor_sees_and_takes(server, new_page):
    host, guest = visit(server, new_page()), visit(server, new_page(phone=True))
    press(host, "Custom match of Stratego")
    press(host, "Create match")
    created = match_reached(server, host)
    assert created["status"] == "waiting"
    guest.locator(f"#open li:has(#about-{created['id']})").get_by_role("button").tap()
    assert match_reached(server, guest)["status"] == "playing"
    visit(server, host)
    expect(host.locator("#turn").get_by_role("link", name="Play")).to_be_visible()


def test_the_dialog_makes_the_match_that_was_chosen(server, new_page):
    page = visit(server, new_page())
    press(page, "Custom match of Stratego")
    page.get_by_label("Barrage", exact=True).check()
    page.get_by_label("A friend", exact=True).check()
    page.get_by_label("Your side").select_option("1")
    page.get_by_label("Clock").select_option("custom")
    page.get_by_label("Minutes each").fill("7")
    page.get_by_label("Spectators").select_option("fair")
    page.get_by_text("More options").click()
    page.get_by_label("Lakes").uncheck()
    page.get_by_label("Two-squares limit").fill("5")
    press(page, "Create match")
    match = match_reached(server, page)
    assert (match["preset"], match["listed"], match["spectators"]) == ("barrage", False, "fair")
    assert {"army": "barrage", "lakes": False, "shuttle_limit": 5}.items() <= match[
        "options"
    ].items()
    assert {"base": 420, "increment": 5, "setup": 300}.items() <= match["clock"].items()
    assert page.request.get(f"{server.url}/api/v1/matches/{match['id']}").json()["your_seats"] == [
        1
    ]


def test_a_name_stays_text(server, new_page):
    match_id = server.guest("</script><b>Ann").create()
    page = visit(server, new_page())
    expect(page.locator(f"#about-{match_id} bdi")).to_have_text("</script><b>Ann")


def test_the_chosen_theme_is_remembered(server, new_page):
    page = visit(server, new_page())
    for theme in ("dark", "light"):
        press(page, "Dark theme")
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-theme", theme)


def test_the_keyboard_alone_goes_from_the_lobby_to_a_match(server, new_page):
    page = visit(server, new_page())
    wanted = page.get_by_role("button", name="Play the computer at Cathedral")
    expect(wanted).to_be_enabled()
    for _ in range(40):
        if wanted.evaluate("button => button === document.activeElement"):
            break
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert match_reached(server, page)["game"] == "cathedral"


def test_an_option_file_fills_the_form_and_hidden_options_keep_their_values(server, new_page):
    page = visit(server, new_page())
    read = {"options": {"growth": 0.25, "board": "..#"}, "ignored": ["xpos", "font"]}
    page.route("**/games/toy/options", lambda route: route.fulfill(json=read))
    fields = {"growth": {"type": "number"}, "board": {"enum": ["", "..#"], "hidden": True}}
    game = {
        "name": "toy",
        "option_files": [".toy"],
        "options_schema": {"properties": fields},
        "presets": [{"name": "plain", "options": {"growth": 1, "board": ""}}],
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
    file = {"name": "duel.toy", "mimeType": "text/plain", "buffer": b"-growth 0.25"}
    page.get_by_label("Load a file").set_input_files(file)
    expect(page.get_by_text("Loaded duel.toy. Ignored: xpos, font.")).to_be_visible()
    expect(page.get_by_label("Growth")).to_have_value("0.25")
    expect(page.get_by_label("Board")).to_have_count(0)
    assert page.evaluate("editor.choice().options") == read["options"]
