"""Stale tabs, reloads and empty filters all lead somewhere."""

from playwright.sync_api import expect

from tests.browser.site_page import SitePage

PASSWORD = "a long way round"


def registered(server, page, name):
    visitor = SitePage(server, page).open("/account/register")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    visitor.press("Register")
    visitor.reads(".whoami", name)
    return visitor


def test_reloading_the_page_of_a_new_token_makes_no_second_one(server, new_page):
    visitor = registered(server, new_page(), "Reloader").open("/account/bot")
    page = visitor.page
    page.get_by_label("Your password").fill(PASSWORD)
    visitor.press("Make it a bot account")
    page.get_by_label("What is it for?").fill("Laptop")
    visitor.press("Make a token")
    assert server.client(page.get_by_label("Your new token").input_value()).get("account")["bot"]
    page.reload()
    expect(page.locator(".settings li")).to_have_count(1)
    expect(page.get_by_label("Your new token")).to_have_count(0)


def test_a_stale_tab_can_sign_out(server, new_page):
    first = registered(server, new_page(), "Tabber")
    second = SitePage(server, first.page.context.new_page()).open()
    for tab in (first, second):
        tab.page.locator(".whoami").click()
        tab.press("Sign out")
        tab.reads("#toasts", "You are signed out.")


def test_the_watch_page_says_when_only_its_filter_is_empty(make_server, new_page):
    server = make_server()
    visitor = SitePage(server, new_page()).open("/watch/?game=rampart")
    visitor.reads("#wall .empty", "Nobody is playing just now")
    visitor.battle()
    visitor.reads("#wall .empty", "Nobody is playing Rampart")
    visitor.press("Show every game")
    visitor.reads("#wall .board-card", "Rival")


def test_a_guest_is_marked_at_the_board_and_in_the_chat(server, new_page):
    visitor = SitePage(server, new_page())
    match_id, _, _ = visitor.battle()
    visitor.open(f"/matches/{match_id}").reads(".player[data-seat='0']", "guest")
    lines = visitor.chat()
    visitor.say("Hello")
    expect(lines.locator(".guest-mark")).to_have_text("guest")
