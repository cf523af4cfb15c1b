"""Pages and their scripts speak the reader's language."""

import pytest
from playwright.sync_api import expect

from tests.support import Server

WORDINGS = """async () => {
  const header = document.querySelector("script[src$='header.js']").src;
  const { gettext, ngettext, pgettext } = await import(new URL("i18n.js", header));
  const walls = (count) =>
    ngettext("%(count)s wall of %(name)s", "%(count)s walls of %(name)s", count, { name: "Ann" });
  return [
    gettext("%(name)s is 100%% sure", { name: "$& %(name)s" }),
    walls(1),
    walls(0),
    pgettext("result", "Draw"),
    gettext("100% unknown"),
  ];
}"""
ENGLISH = ["$& %(name)s is 100% sure", "1 wall of Ann", "0 walls of Ann", "Draw"]
CATALOGS = """performance.getEntriesByType("resource")
  .filter((each) => each.name.includes("/languages/"))
  .map((each) => [each.name.split("/").pop(), each.transferSize ? "fetched" : "cached"])"""


@pytest.fixture(scope="module")
def bilingual(translated_project, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    server.project = translated_project
    try:
        yield server.start()
    finally:
        server.close_clients()
        server.stop()


def expect_language(page, language):
    def worded(english):
        return english if language == "en" else f"«{english}»"

    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator(".skip-link")).to_have_text(worded("Skip to content"))
    expect(page.locator("#theme-toggle")).to_have_attribute("title", worded("Light or dark"))
    assert page.evaluate(WORDINGS) == [*map(worded, ENGLISH), "100% unknown"]


def test_a_page_follows_the_browser_s_language_and_fetches_its_catalogue_once(bilingual, new_page):
    page = new_page(locale="nl-BE")
    page.goto(bilingual.url)
    expect_language(page, "nl")
    assert page.evaluate(CATALOGS) == [["nl.js", "fetched"]]
    page.goto(f"{bilingual.url}/no-such-page")
    expect(page.get_by_role("heading")).to_have_text("«Nothing lies this way»")
    expect_language(page, "nl")
    assert page.evaluate(CATALOGS) == [["nl.js", "cached"]]


def test_a_change_of_language_shows_on_the_next_load_despite_the_cache(bilingual, new_page):
    page = new_page()
    for language in ("en", "nl", "en", "nl"):
        choice = {"name": "django_language", "value": language, "url": bilingual.url}
        page.context.add_cookies([choice])
        page.goto(bilingual.url)
        expect_language(page, language)


def test_a_language_that_is_not_offered_gets_english_and_no_catalogue(server, new_page):
    page = new_page(locale="fr-FR")
    page.goto(server.url)
    expect_language(page, "en")
    assert page.evaluate(CATALOGS) == []
    assert server.client().http.get("/languages/any/fr.js").status_code == 404


def test_a_catalogue_holds_only_our_scripts_text_in_the_language_of_its_url(bilingual):
    answer = bilingual.client().http.get("/languages/any/nl.js", headers={"Accept-Language": "en"})
    assert "Light or dark" in answer.text
    assert "Skip to content" not in answer.text
    assert "Tomorrow" not in answer.text  # The admin's calendar.


def test_a_catalogue_is_not_kept_under_another_version_s_url(bilingual):
    answer = bilingual.client().http.get("/languages/earlier/nl.js")
    assert "no-store" in answer.headers["cache-control"]


def test_a_phone_changes_language_from_a_match_s_menu_and_comes_back(bilingual, phone):
    match_url = f"{bilingual.url}/matches/{bilingual.guest().create('cathedral', bot='easy')}"
    phone.goto(match_url)
    phone.get_by_text("Computer (easy)").first.wait_for()
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_role("link", name="Language").click()
    phone.get_by_role("button", name="Nederlands").click()
    expect(phone).to_have_url(match_url)
    expect_language(phone, "nl")
    expect(phone.get_by_role("list", name="«Players»")).to_contain_text("«Computer («easy»)»")


def test_the_server_learns_the_browser_s_time_zone_from_its_first_page(bilingual, new_page):
    page = new_page(timezone_id="Pacific/Auckland")
    for zone in ("UTC", "Pacific/Auckland"):
        page.goto(f"{bilingual.url}/matches/")
        expect(page.locator("html")).to_have_attribute("data-time-zone", zone)
