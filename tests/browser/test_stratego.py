import pytest
from playwright.sync_api import expect

from games.engine.patch import merge
from games.stratego import gravon
from tests.browser.match_page import post
from tests.browser.stratego_page import Player, against_client

RANKS = ["scout", "scout", "marshal", "general", "miner", "spy", "bomb", "flag"]
RED = dict(zip(["A4", "B4", "E4", "F4", "E1", "F1", "I1", "J1"], RANKS, strict=True))
BLUE = dict(zip(["I7", "J7", "E7", "F7", "E10", "F10", "B7", "A7"], RANKS, strict=True))


def deploy(socket, pieces):
    socket.play({"type": "setup", "pieces": pieces})
    socket.play({"type": "ready"})


def move(socket, source, target):
    socket.until(lambda _: "legal" in socket.view)
    socket.play({"type": "move", "from": source, "to": target})


def battle(page, server):
    red, blue = against_client(page, server)
    deploy(blue, BLUE)
    for square, rank in RED.items():
        red.type(f"{rank} {square.lower()}")
    red.type("start")
    red.reads("Your move")
    return red, blue


def boards_sent(player):
    view = {}
    for frame in player.received:
        view = frame.get("view") or merge(view, frame.get("patch", {}))
        if view and view["phase"] != "over":
            yield view["board"]


def test_two_people_play_a_recorded_game_by_pointer_while_a_third_watches(
    server, new_page, shared_data
):
    record = gravon.read((shared_data / "stratego/gravon/barrage-24.xml").read_bytes())
    pages = [new_page(reduced_motion="reduce"), new_page()]
    match_id = post(pages[0], server, "matches", game="stratego", options=record.options)["id"]
    post(pages[1], server, f"matches/{match_id}/join")
    players = [Player(page, server, match_id, seat) for seat, page in enumerate(pages)]
    watcher = Player(new_page(reduced_motion="reduce"), server, match_id)

    for entry in record.entries:
        player, action = players[entry.seat], entry.action
        if action["type"] == "setup":
            for square, rank in action["pieces"].items():
                if player.tray(rank).locator("..").get_attribute("aria-pressed") == "false":
                    player.tray(rank).click()
                player.click(square)
                watcher.sees(square, rank)
        elif action["type"] == "ready":
            player.button("Start").click()
        else:
            player.reads("Your move")
            if entry.seat == 0:
                player.click(action["from"], action["to"])
            else:
                player.drag(player.centre(action["from"]), player.centre(action["to"]))
            player.sees(action["from"], "empty")

    for person in [*players, watcher]:
        person.reads("The flag was captured")
    assert server.client().get(f"matches/{match_id}")["result"]["winners"] == [0]
    for player in players:
        pieces = [piece for board in boards_sent(player) for piece in board.values()]
        enemies = [piece for piece in pieces if piece["seat"] != player.seat]
        assert enemies
        assert not [piece for piece in enemies if "rank" in piece and not piece.get("known")]


def test_a_short_game_is_played_by_touch_on_a_phone_without_scrolling(server, new_page):
    red, blue = against_client(new_page(phone=True), server)
    deploy(blue, BLUE)
    red.page.set_viewport_size({"width": 360, "height": 640})
    red.button("Got it").tap()
    expect(red.button("Start")).to_be_in_viewport(ratio=1)
    red.tray("scout").tap()
    red.tap("A4")
    red.button("Fill").tap()
    red.button("Start").tap()
    red.reads("Your move")
    red.tap("A4", "A7")
    red.reads("The flag was captured")


def test_a_game_is_played_by_keyboard_and_refusals_are_explained(server, new_page):
    red, blue = battle(new_page(), server)
    red.type("e4-e6")
    red.reads("Only a scout moves more than one square")
    red.sees("E4", "marshal")
    red.type("b4 x b7")
    red.reads("hits a bomb")
    move(blue, "E7", "E6")
    red.sees("E6", "has moved")
    red.cell("A1").focus()
    for key in ["ArrowUp"] * 3 + ["Enter"]:
        red.page.keyboard.press(key)
    red.sees("A7", "can attack")
    for key in ["ArrowUp"] * 3 + ["Enter"]:
        red.page.keyboard.press(key)
    red.reads("The flag was captured")


def test_a_note_follows_its_piece_and_survives_a_reload(server, new_page):
    red, blue = battle(new_page(phone=True), server)
    red.tap("E7")
    red.button("Marshal").tap()
    red.tap("E4", "E5")
    move(blue, "E7", "E6")
    red.page.reload()
    red.sees("E6", "noted as marshal")
    red.reads("Your move")
    red.tap("E5", "E6")
    red.reads("Equal ranks both fall")


def test_a_draft_survives_a_reload_and_is_turned_round_for_the_other_colour(server, new_page):
    red, blue = against_client(new_page(), server, preset="classic")
    icon = red.tray("flag").bounding_box()
    red.drag((icon["x"] + 20, icon["y"] + 20), red.centre("A1"))
    red.click("A1", "B2")
    blue.until(lambda _: blue.view["placed"][0] == 1)
    red.page.reload()
    red.sees("B2", "flag")
    red.button("Start").click()
    expect(red.page.locator(".toast").last).to_contain_text("39")
    red.button("Setups").click()
    red.page.get_by_label("Name this setup").fill("<b>Corner")
    red.button("Save").click()

    player, _ = against_client(red.page, server, seat=1, preset="classic")
    player.button("Setups").click()
    player.button("Use <b>Corner").click()
    player.sees("I9", "Blue flag")


def test_a_setup_by_keyboard_keeps_the_focus_and_a_clear_can_be_undone(server, new_page):
    red, blue = against_client(new_page(viewport={"width": 1000, "height": 620}), server)
    deploy(blue, BLUE)
    expect(red.button("Start")).to_be_in_viewport(ratio=1)
    red.tray("flag").locator("..").press("Enter")
    red.page.keyboard.press("Enter")
    red.sees("A1", "flag")
    for name in ("Fill", "Clear"):
        red.button(name).press("Enter")
    red.sees("A1", "empty")
    red.button("Undo").press("Enter")
    red.button("Start").press("Enter")
    red.reads("Your move")
    red.sees("A1", "flag")
    expect(red.cell("A1")).to_be_focused()


@pytest.mark.parametrize("ratio", [1.25, 3])
def test_input_survives_a_shifted_layout_and_a_cancelled_pointer(server, new_page, ratio):
    red, _ = battle(new_page(device_scale_factor=ratio), server)
    red.page.set_viewport_size({"width": 901, "height": 603})
    red.page.wait_for_function("() => document.querySelector('.stratego-board').clientHeight < 603")
    red.page.mouse.move(*red.centre("F4"))
    red.page.mouse.down()
    red.page.mouse.move(*red.centre("F5"))
    red.page.dispatch_event(".stratego-board", "pointercancel", {"pointerId": 1})
    red.page.mouse.up()
    red.click("E4", "E5")
    red.sees("E5", "marshal")
    red.sees("F4", "general")
    red.click("E7")
    red.button("Bomb").click()
    red.sees("E7", "noted as bomb")
