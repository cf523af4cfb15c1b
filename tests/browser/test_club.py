"""A club's site, from its admin's first settings to a member's first match."""

from playwright.sync_api import expect

from tests.browser.every_page import EveryPage
from tests.lobby.members import PASSWORD

SEED = "from tests.lobby.members import account; account('Root', is_staff=True, is_superuser=True)"


def test_an_admin_sets_the_site_up_and_an_invited_member_plays_a_house_preset(
    make_server, new_page
):
    server, admin, visitor = make_server(), new_page(), new_page(phone=True)
    server.manage("shell", "-c", SEED)
    EveryPage(server, admin).sign_in("/admin/club/sitesettings/", "Root")
    admin.get_by_label("Name:").fill("Oak Lane")
    admin.get_by_label("Accent colour").fill("#1e6091")
    admin.get_by_label("Notice").fill("No club night on Friday")
    admin.get_by_label("By invitation").check()
    admin.get_by_label("XBattle").uncheck()
    admin.get_by_label("Chat").uncheck()
    admin.get_by_role("button", name="Save").click()
    expect(admin).to_have_title("Site settings | Oak Lane admin")
    admin.goto(f"{server.url}/admin/club/invitation/add/")
    admin.get_by_role("button", name="Save").click()
    link = "/join/" + admin.get_by_label("Send this link").input_value().split("/")[-1]

    admin.goto(server.url)
    admin.get_by_role("button", name="Custom match of Stratego").click()
    admin.get_by_role("radio", name="Barrage").check()
    admin.get_by_label("Clock", exact=True).select_option("custom")
    admin.get_by_label("Minutes each").fill("7")
    admin.get_by_text("Save as house preset").click()
    admin.get_by_label("Name for these rules").fill("Tuesday")
    admin.keyboard.press("Enter")
    expect(admin.locator("#house")).to_contain_text("Stratego · Barrage · 7 min + 5 s")

    visitor.goto(server.url)
    expect(visitor.get_by_text("To play, you need an invitation")).to_be_visible()
    expect(visitor.locator(".game-card")).to_have_count(3)
    expect(visitor.locator(".game-card").get_by_role("button")).to_have_count(0)
    expect(visitor.locator(".site-notice")).to_have_css("background-color", "rgb(30, 96, 145)")
    visitor.goto(server.url + link)
    visitor.get_by_label("Name", exact=True).fill("Eve")
    visitor.get_by_label("Password").fill(PASSWORD)
    visitor.get_by_role("button", name="Register").click()
    visitor.locator("#house").get_by_role("button").click()
    expect(visitor.get_by_text("Save as house preset")).to_have_count(0)
    visitor.get_by_role("button", name="Create match").click()
    expect(visitor).to_have_title("Stratego · Oak Lane")
    expect(visitor.get_by_text("Waiting for players").first).to_be_visible()
    expect(visitor.locator("#tab-chat")).to_have_count(0)
    (made,) = server.client().get("matches")["matches"]
    assert (made["preset"], made["clock"]["base"]) == ("barrage", 420)

    visitor.context.clear_cookies()
    visitor.reload()
    expect(visitor.locator(".match").get_by_role("link", name="Sign in").last).to_be_visible()
    expect(visitor.get_by_text("Register to play")).to_have_count(0)

    admin.once("dialog", lambda asked: asked.accept())
    admin.get_by_role("button", name="Remove Tuesday").click()
    expect(admin.locator("#house")).to_be_hidden()
