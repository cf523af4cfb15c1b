import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.cathedral.actions import place_action
from games.cathedral.buildings import SIDES
from tests.browser.cathedral_page import CathedralPage, at_one_screen
from tests.browser.match_page import post
from tests.games.cathedral.diagrams import table_after

STILL = {"reduced_motion": "reduce"}
WHOLE_GAME = """
    CAeE3 CSnH1 MAwD6 TAnH6 TAnI5 TAnI1 BRnB8 STeI3 IFnH8 MAnB5 ACsG3 TOeI4 TAnA2 INnD9 STnF7 INwH7
    INnB1 STnC4 INeB7 BRnJ6* TAnF4 ABeD7 STnE8!
"""
DARK_CAN_FILL = """
    CAwA8 TOnH2 ACnG8 CSeF3 CSwE10 ACnC3 MAsI8 MAwF2 ABnI5 INnA2 INwG5 ABnE6 INeB6 INwC10 BRnD4
    SQnB1 STeE7 STeG4 STnA4 STnC6 TAnE9 BReJ1 TAnA10
"""


def history(player):
    return player.page.get_by_label("History", exact=True)


def moves_of(table):
    return [move for game in table.state.games for move in game.history]


def sent_actions(page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    return lambda: [text for text in sent if '"act"' in text]


def test_two_people_play_a_whole_game_with_a_capture_while_a_third_watches(server, new_page):
    table = table_after(WHOLE_GAME)
    pages = [new_page(**STILL), new_page(**STILL)]
    match_id = post(pages[0], server, "matches", game="cathedral")["id"]
    post(pages[1], server, f"matches/{match_id}/join")
    players = [CathedralPage(page, server, match_id) for page in pages]
    watcher = CathedralPage(new_page(), server, match_id)

    for move in moves_of(table):
        players[move.seat].build(move.piece)
        watcher.sees(move.piece.square, move.piece.building.name)
        assert bool(move.captured) == (str(move.piece) == "BRnJ6")
        for captive in move.captured:
            watcher.sees(captive.square, f"{SIDES[move.seat]}’s territory")
            watcher.hears(f"{SIDES[move.seat]} captures")

    (winner,) = table.outcome.winners
    players[winner].reads("You win")
    watcher.reads(f"{SIDES[winner]} wins")
    watcher.reads("Squares left: Light {}, Dark {}.".format(*table.state.scores))
    expect(history(watcher)).to_have_value(table.state.notation())
    for seat, hand in enumerate(table.state.position.stock):
        unplaceable = watcher.page.locator(f".cathedral-tray[data-seat='{seat}'] .unplaceable")
        expect(unplaceable).to_have_count(len(set(hand)))
    watcher.page.keyboard.press("Home")
    watcher.sees(moves_of(table)[0].piece.square, "empty")


def test_the_ghost_follows_the_mouse_and_turns_without_asking_the_server(server, new_page):
    page = new_page(**STILL, permissions=["clipboard-read", "clipboard-write"])
    actions = sent_actions(page)
    player = at_one_screen(page, server)
    empty = player.picture()
    page.mouse.move(*player.centre("G5"))
    ghosts = [player.picture()]
    for turn in (
        lambda: page.keyboard.press("r"),
        lambda: page.mouse.wheel(0, 100),
        lambda: page.mouse.click(*player.centre("G5"), button="right"),
    ):
        turn()
        ghosts.append(player.changed_from(ghosts[-1]))
    assert len({empty, *ghosts}) == 5
    assert not actions()

    player.click("G5")
    player.reads("Dark’s turn")
    icon = player.tray("TA").bounding_box()
    player.drag((icon["x"] + 20, icon["y"] + 20), player.centre("G5"))
    player.reads("G5 is already built on.")
    player.click("A1")
    player.sees("A1", "Dark’s Tavern")
    player.button("Copy history").click()
    player.reads("History copied.")
    assert page.evaluate("navigator.clipboard.readText()") == "WCAwF5,BTAnA1"
    player.button("Take back").click()
    player.sees("A1", "empty")


def test_on_a_phone_a_tap_only_aims_and_a_button_builds(server, new_page):
    page = new_page(phone=True, dark=True, **STILL)
    actions = sent_actions(page)
    player = at_one_screen(page, server)
    player.tap("B2", "B8")
    expect(player.button("Build")).to_be_enabled()
    assert not actions()
    player.button("Build").tap()
    player.reads("Dark’s turn")
    player.tray("BR").tap()
    player.tap("B8")
    expect(player.button("Build")).to_be_disabled()
    player.button("Rotate").tap()
    player.tap("J1")
    player.button("Build").tap()
    expect(history(player)).to_have_value("WCAnB7,BBReJ1")
    assert not Axe().run(page).response["violations"]


def test_the_game_is_played_and_heard_by_keyboard_and_by_typing(server, new_page):
    player = at_one_screen(new_page(**STILL), server)
    keys = player.page.keyboard
    player.cell("E5").focus()
    player.hears("Fits: Cathedral facing north on E4, D5, E5, F5, E6, E7.")
    keys.press("Enter")
    player.hears("Light builds the Cathedral on E4, D5, E5, F5, E6, E7.")
    keys.press("Shift+N")
    player.hears("Does not fit: Tavern facing north on E5.")
    for key in ("PageUp", "Home", "ArrowRight", "Enter"):
        keys.press(key)
    player.sees("B1", "Dark’s Tavern")
    for line, answer in [
        ("brwe10", "Light builds the Bridge on E10, F10, G10."),
        ("tavern j1", "Dark builds the Tavern on J1."),
        ("WTAnA1", "Light builds the Tavern on A1."),
        ("Stable facing west on a2", "Dark captures Light’s Tavern. Dark claims 1 square."),
        ("a1", "A1, Dark’s territory"),
        ("square", "Square: north C1, D1"),
        ("score", "Light 44, Dark 43"),
        ("knight f3", "Type a move like"),
    ]:
        player.type(line)
        player.hears(answer)


def test_a_player_fills_in_the_first_game_of_a_pair_and_starts_the_second(server, new_page):
    table = table_after(DARK_CAN_FILL)
    page, light = new_page(**STILL), server.guest()
    match_id = light.create("cathedral", preset="pair")
    post(page, server, f"matches/{match_id}/join")
    dark, socket = CathedralPage(page, server, match_id), light.connect(match_id)
    for number, move in enumerate(moves_of(table), 1):
        if move.seat:
            dark.type(str(move))
        else:
            socket.play(place_action(move.piece))
        socket.until(lambda _, number=number: socket.view["moves"] == number)

    dark.reads("Light has no room")
    dark.button("Fill in").click()
    dark.reads("First game over")
    dark.sees(moves_of(table)[-1].piece.square, moves_of(table)[-1].piece.building.name)
    dark.button("Start the second game").click()
    dark.sees(moves_of(table)[-1].piece.square, "empty")
    dark.click("E5")
    socket.until(lambda _: socket.view["game"] == 2)
    assert socket.view["moves"] == table.moves + len(table.view(0)["fill"]) + 1
    dark.reads("Light to build")


def test_a_hint_is_shown_as_a_ghost_that_one_tap_builds(server, new_page):
    page = new_page(phone=True, **STILL)
    match_id = post(page, server, "matches", game="cathedral", bot="easy")["id"]
    player = CathedralPage(page, server, match_id)
    player.button("Hint").tap()
    player.hears("Hint: Cathedral")
    facing, square = page.locator("#announcer p", has_text="Hint:").text_content().split()[2:4]
    player.button("Build").tap()
    expect(history(player)).to_have_value(re.compile(f"WCA{facing[0]}{square.rstrip('.')},B"))
