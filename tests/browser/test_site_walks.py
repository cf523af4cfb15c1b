"""A player, a passer-by and an admin, each walked through their pages."""

import json
import re
import secrets

from playwright.sync_api import expect

from tests.lobby.members import PASSWORD
from tests.support.matches import barrage, move, play_first_moves


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def from_menu(page, item):
    page.get_by_role("button", name="Account menu").click()
    page.locator("#account-menu").get_by_text(item, exact=True).click()


def give_credentials(page, name):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")


def unique(name):
    """The server is shared with other tests."""
    return name + secrets.token_hex(2)


def win_against(server, page, rival, **fields):
    match_id = rival.create("cathedral", **fields)
    page.goto(f"{server.url}/matches/{match_id}")
    page.get_by_role("button", name=re.compile("^Play as")).click()
    expect(page.locator(".match")).to_have_attribute("data-status", "playing")
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    theirs = rival.connect(match_id)
    play_first_moves(
        theirs, server.client().connect(match_id, additional_headers={"Cookie": cookie})
    )
    theirs.play({"type": "resign"})
    expect(page.get_by_role("heading", name="You win")).to_be_visible()
    page.goto(f"{server.url}/leaderboard/")


def test_a_guest_registers_earns_a_rating_and_at_last_leaves(server, new_page):
    page, name, robot = new_page(phone=True), unique("Ann"), unique("Robo")
    rival = server.client(server.manage("bot_account", robot).strip())
    win_against(server, page, rival)
    from_menu(page, "Register")
    give_credentials(page, name)
    expect(page.locator("#toasts")).to_contain_text(f"Welcome to the hall, {name}")

    win_against(server, page, rival, rated=True)
    expect(page.get_by_role("row", name=name)).to_contain_text(re.compile(r"16\d\d\?"))
    follow(page, name)
    expect(page.locator(".standings")).to_contain_text("2 won · 0 drawn · 0 lost")
    expect(page.get_by_role("img", name="Cathedral rating chart")).to_be_visible()

    page.goto(f"{server.url}/players/{robot}")
    press(page, "Block or report")
    press(page, "Block")
    expect(page.locator("#toasts")).to_contain_text(f"{robot} is blocked")
    from_menu(page, "Account")
    press(page, "Blocked players")
    press(page, "Unblock")
    expect(page.locator("#toasts")).to_contain_text(f"{robot} is no longer blocked")

    from_menu(page, "Sign out")
    from_menu(page, "Sign in")
    give_credentials(page, name.upper())
    from_menu(page, "Account")
    follow(page, "Delete account")
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Delete my account")
    expect(page.locator("#toasts")).to_contain_text("Your account is deleted")
    page.goto(f"{server.url}/players/{robot}")
    expect(page.locator(".past-matches").get_by_text("Former player")).to_have_count(2)


def played_out(server):
    duel = barrage(server)
    for socket, text in ((duel.first, "E4-E5"), (duel.second, "F7-F6"), (duel.first, "A4-A7")):
        socket.play(move(text))
    return duel


def test_anyone_finds_a_match_steps_through_it_and_uploads_its_record(server, new_page):
    duel, page = played_out(server), new_page(dark=True)
    current = page.locator(".moves [aria-current] .move-text")
    page.goto(f"{server.url}/leaderboard/")
    follow(page, "History")
    page.get_by_label("Game").select_option("Stratego")
    page.get_by_label("Player").fill(duel.second.match["seats"]["1"]["name"])
    page.get_by_label("Result").select_option("Lost")
    press(page, "Search")
    page.wait_for_url(re.compile("result=loss"))
    page.locator(f".past-matches a[href$='{duel.id}']").click()

    page.get_by_role("link", name="F7–F6").click()
    page.wait_for_url(re.compile(r"#\d+$"))
    page.reload()
    expect(current).to_have_text("F7–F6")
    boards = set()
    for eyes in ("As Red", "As Blue"):
        with page.expect_response(re.compile(r"frames.*audience=\d")) as frames:
            page.get_by_label("Point of view").select_option(eyes)
        boards.add(frames.value.text())
        expect(current).to_have_text("F7–F6")
    assert len(boards) == 2

    record = duel.clients[0].get(f"matches/{duel.id}/record")
    follow(page, "History")
    follow(page, "Upload a record")
    page.get_by_label("Or paste a record").fill(json.dumps(record)[:-9])
    press(page, "Replay it")
    expect(page.get_by_role("alert")).to_contain_text("not valid JSON")
    page.get_by_label("Or paste a record").fill("")
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    page.get_by_label("Choose a file").set_input_files(file)
    press(page, "Replay it")
    expect(page.get_by_role("heading", name="Red wins")).to_be_visible()
    assert duel.id not in page.url
    expect(current).to_contain_text("A7")
    press(page, "Step back")
    expect(current).to_have_text("F7–F6")


def test_an_admin_reviews_a_match_and_deals_with_what_is_found(server, new_page):
    page, name, spy_name = new_page(), unique("Root"), unique("Spy")
    server.manage(
        "create_admin", "--no-input", "--username", name, DJANGO_SUPERUSER_PASSWORD=PASSWORD
    )
    duel, spy = barrage(server), server.guest(spy_name)
    duel.first.play(move("E4-E5"))
    duel.second.play(move("F7-F6"))
    spy.connect(duel.id)
    spy.post(f"matches/{duel.id}/chat", text="Mind the flag")
    duel.clients[0].post("reports", match=duel.id, seat=1, reason="cheating")

    def confirm(action):
        press(page, action)
        with page.expect_navigation():
            press(page, "Confirm")

    page.goto(f"{server.url}/admin/")
    give_credentials(page, name)
    expect(page.locator(".figures")).to_contain_text(re.compile(r"[1-9]\d* people online"))
    page.get_by_role("link", name="live match").click()
    page.get_by_role("textbox", name="Search").fill(duel.id)
    press(page, "Search")
    follow(page, duel.id)
    expect(
        page.get_by_text(re.compile(rf"{spy_name} \(guest\) saw everything.*an address"))
    ).to_be_visible()
    expect(page.get_by_role("region", name="Chat")).to_contain_text("Mind the flag")
    board = page.frame_locator("iframe")
    expect(board.locator(".moves [aria-current]")).to_contain_text("F7–F6")

    confirm("Abort")
    assert duel.first.until(lambda socket: socket.match.get("result"))["reason"] == "aborted"
    page.reload()
    expect(board.locator(".moves [aria-current]")).to_contain_text("F7–F6")
    # An aborted match keeps its log secret. The first move follows two setups and two readies.
    page.get_by_role("row", name="Kept secret").nth(4).get_by_role("link").click()
    expect(board.locator(".moves [aria-current]")).to_contain_text("E4–E5")

    page.get_by_role("link", name=re.compile("^Report")).first.click()
    confirm("Ban the player and resolve")
    assert duel.second.next("closing")["code"] == "banned"
    page.goto(f"{server.url}/admin/games/match/{played_out(server).id}/change/")
    confirm("Annul the result")
    page.goto(f"{server.url}/admin/admin/logentry/")
    for deed in ("Aborted", "Banned over report", "Annulled"):
        expect(page.locator("#result_list")).to_contain_text(deed)
