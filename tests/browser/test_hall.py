"""A player's ways into a match, and what they meet there: chat, clocks and alerts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site_page import RECORD_ALERTS, SitePage
from tests.support.matches import move


@pytest.fixture(scope="module")
def hall(lasting_server):
    """A site of its own, so that no other test's open seat is met, and people are soon missed."""
    yield from lasting_server(
        SIEGEHALL_LIMIT_CLAIM_SECONDS=3, SIEGEHALL_LIMIT_FIRST_MOVE_SECONDS=100
    )


@pytest.fixture
def visitor(hall, new_page):
    return lambda **options: SitePage(hall, new_page(reduced_motion="reduce", **options))


def test_two_strangers_are_paired_and_chat_until_one_reports_and_blocks_the_other(visitor):
    ann, bob = visitor().open(), visitor(phone=True).open()
    other_tab = ann.page.context.new_page()
    other_tab.goto(ann.server.url)
    ann.press("Quick match of Stratego")
    match_id = ann.at_match("waiting")
    expect(ann.page.get_by_alt_text("QR code")).to_be_visible()
    assert ann.page.get_by_alt_text("QR code").evaluate("async i => (await i.decode(), true)")
    expect(ann.page.get_by_label("Send this link")).to_have_value(ann.page.url)
    bob.press("Quick match of Stratego")
    assert bob.at_match("playing") == ann.at_match("playing") == match_id
    expect(other_tab.locator("#turn li")).to_have_count(1)
    assert other_tab.url == f"{ann.server.url}/", "A start takes no other tab to the match"

    ann.chat()
    ann.say("<b>Hello</b>")
    expect(bob.page.locator(".match-menu")).to_have_class(re.compile("has-unread"))
    expect(bob.chat()).to_have_text([re.compile("<b>Hello</b>$")])
    expect(bob.page.locator(".unread")).to_be_hidden()
    ann.say("<b>Hello</b>")
    ann.reads("#toasts", "You have just said that.")
    expect(ann.page.get_by_label("Message", exact=True)).to_have_value("<b>Hello</b>")

    lines = bob.chat()
    bob.press("Mute, block or report")
    bob.page.get_by_label("Mute all chat").check()
    expect(lines).to_have_count(0)
    bob.page.get_by_label("Mute all chat").uncheck()
    bob.press("Report")
    bob.page.get_by_label("What happened?").fill("Markup")
    bob.press("Send report")
    bob.reads("#toasts", "The admins will look at it.")
    lines.get_by_role("button").click()
    bob.press("Block")
    expect(lines).to_have_count(0)
    bob.press("Mute, block or report")
    bob.press("Unblock")
    expect(lines).to_have_count(1)


def test_whoever_waits_alone_can_take_on_the_computer(visitor):
    ann = visitor(phone=True).open()
    ann.press("Quick match of Stratego")
    ann.press("Add computer")
    ann.at_match("playing")
    ann.reads(".match-players", "Computer (beginner)")


def test_a_bot_in_the_hall_is_challenged_and_answers_through_the_api(hall, visitor):
    bot = hall.client(hall.manage("bot_account", "Robo").strip())
    lobby = bot.open("/ws/v1/lobby")
    ann = visitor().open()
    ann.press("Challenge Robo")
    ann.page.get_by_label("Clock").select_option(label="3 days a move")
    ann.press("Send challenge")
    ann.reads(".match-waiting", "You invited Robo to play.")
    lobby.next("yours")
    (challenge,) = bot.get("challenges")["incoming"]
    assert challenge["clock"] == {"days": 3}
    bot.post(f"challenges/{challenge['id']}/decline")
    ann.reads(".ending", "Robo declined the challenge.")

    ann.open("/?challenge=nobody").press("Send challenge")
    ann.reads(".problem", "No player is called nobody.")
    ann.page.get_by_label("Account name").fill("robo")
    ann.press("Send challenge")
    bot.post(f"challenges/{ann.at_match('waiting')}/accept")
    ann.at_match("playing")
    expect(ann.page.locator(".player").get_by_role("link", name="Robo")).to_be_visible()


def test_a_challenge_arrives_in_the_lobby_and_is_withdrawn_declined_or_accepted(hall, visitor):
    ann, rival = visitor(phone=True).open(), hall.guest("Rival")
    wish = {"to": ann.page.locator("#online").get_attribute("data-you"), "game": "stratego"}
    withdrawn = rival.post("challenges", **wish)["id"]
    ann.reads("#challenges", "Rival (guest) challenges you")
    expect(ann.page).to_have_title(re.compile(r"^\(1\) Challenge"))
    for path, width, height in (("/watch/", 740, 300), ("/", 740, 300), ("/", 360, 560)):
        ann.page.set_viewport_size({"width": width, "height": height})
        expect(ann.open(path).button("Accept")).to_be_in_viewport(ratio=1)
        ann.page.evaluate("scrollTo(0, document.body.scrollHeight)")
        above, panel, below = (
            ann.page.locator(part).bounding_box()
            for part in ("main > .page", "#challenges", ".site-footer")
        )
        assert above["y"] + above["height"] <= panel["y"] <= below["y"] - panel["height"]
    rival.post(f"challenges/{withdrawn}/cancel")
    expect(ann.page.locator("#challenges")).to_be_hidden()
    rival.post("challenges", **wish)
    ann.press("Decline")
    expect(ann.page.locator("#challenges")).to_be_hidden()
    accepted = rival.post("challenges", **wish)["id"]
    ann.press("Accept")
    assert ann.at_match("playing") == accepted


def test_a_turn_by_correspondence_is_told_by_list_title_sound_and_if_asked_notification(visitor):
    ann = visitor()
    ann.page.add_init_script(RECORD_ALERTS)
    (first, red, blue), (second, other_red, other_blue) = (
        ann.battle(clock={"days": days}) for days in (1, 3)
    )
    other_blue.close()
    blue.close()
    ann.open().page.get_by_role("heading", level=1).click()
    other_red.play(move("E4-E5"))
    ann.reads("#turn", "Move by")
    expect(ann.page).to_have_title(re.compile(r"^\(1\) Your turn"))
    assert ann.page.evaluate("[sounds > 0, notified]") == [True, []]
    ann.press("Notify me")
    red.play(move("E4-E5"))
    expect(ann.page).to_have_title(re.compile(r"^\(2\) Your turn"))
    assert ann.page.evaluate("notified") == ["Your turn"]

    ann.page.locator("#turn").get_by_role("link").first.click()
    assert ann.at_match("playing") == first
    ann.reads(".player[data-seat='1'] .clock", "23:5")
    ann.page.get_by_label("Type a move").fill("J7 J6")
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("link", name="Next match")).to_have_attribute(
        "href", f"/matches/{second}"
    )
    red.play(move("F4-F5"))
    expect(ann.page).to_have_title(re.compile("^Your turn"))
    assert ann.page.evaluate("notified.at(-1)") == "Your turn"


def test_clocks_are_right_whatever_the_browsers_date_and_an_absent_rival_can_be_beaten(visitor):
    ann = visitor()
    ann.page.add_init_script("{ let hours = 0; Date.now = () => 3_600_000 * ++hours; }")
    match_id, red, blue = ann.battle(clock={"base": 600})
    ann.open(f"/matches/{match_id}")
    ann.reads(".prompts", re.compile(r"the match is aborted in [01]:\d\d"))
    ann.reads(".player[data-seat='0'] .clock.running", re.compile(r"^[89]:\d\d"))
    red.play(move("E4-E5"))
    blue.play(move("J7-J6"))
    expect(ann.page.locator(".prompts")).to_be_empty()
    red.close()
    ann.reads(".prompts", re.compile(r"You can claim the win in 0:0\d|Red has left"))
    ann.press("Claim the win")
    ann.reads(".ending", "You winRed left the match.")


def test_board_clock_and_chat_catch_up_after_a_reconnection(visitor):
    ann, lines, cut = visitor(), [], []

    def relay(line):
        lines.append(line)
        line.connect_to_server().on_message(lambda text: line in cut or line.send(text))

    ann.page.route_web_socket(re.compile("/ws/v1/matches/"), relay)
    match_id, red, _ = ann.battle(clock={"base": 600})
    ann.open(f"/matches/{match_id}").at_match("playing")
    chat = ann.chat()
    expect(ann.page.get_by_label("Message", exact=True)).to_be_enabled()
    cut.extend(lines)
    red.play(move("E4-E5"))
    ann.api.post(f"matches/{match_id}/chat", text="From my other device")
    lines[-1].close(code=4008)
    expect(ann.page.locator(".player[data-seat='1'] .clock.running")).to_be_visible()
    ann.reads("[data-square=E5]", "Red")
    expect(chat).to_have_count(1)


def test_a_takeback_is_agreed_in_the_page(hall, visitor):
    ann, rival = visitor(), hall.guest()
    match_id = rival.create("cathedral")
    ann.api.join(match_id)
    socket = rival.connect(match_id)
    socket.play({"type": "place", "building": "CA", "facing": "n", "square": "E5"})
    socket.play({"type": "offer", "what": "takeback"})
    ann.open(f"/matches/{match_id}").reads(".prompts", "asks to take back their last move")
    ann.press("Accept")
    ann.reads(".moves", "took back a move")
    assert rival.get(f"matches/{match_id}")["moves"] == 0
