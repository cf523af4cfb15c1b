"""How a reader's language and time zone are chosen and kept."""

import re
from datetime import UTC, datetime

import pytest
from django.test import Client
from django.utils import timezone, translation

from games.models import Match
from lobby.club.site import change_site
from lobby.models import Player
from tests.lobby.members import PASSWORD, account, browser_of, finished

pytestmark = pytest.mark.django_db

GERMAN = {"Accept-Language": "de"}


@pytest.fixture(autouse=True)
def _made_up_dutch(translated_project, settings):
    settings.LOCALE_PATHS = [translated_project / "locale"]
    yield
    translation.deactivate()
    timezone.deactivate()


def language_of(client, path="/leaderboard/", **options):
    return re.search(r'<html lang="(\w+)"', client.get(path, **options).text)[1]


@pytest.mark.parametrize(
    ("asked", "language"),
    [("", "en"), ("fr", "en"), ("de-AT", "de"), ("fr, nl;q=0.8, de;q=0.5", "nl"), ("%;=", "en")],
)
def test_with_no_choice_the_browser_decides(client, asked, language):
    assert language_of(client, headers={"Accept-Language": asked}) == language


def test_a_visitor_s_choice_is_kept_in_the_browser_until_it_is_taken_back(client):
    assert client.post("/language?next=/watch/", {"language": "nl"}).url == "/watch/"
    assert language_of(client, headers=GERMAN) == language_of(client, "/nowhere") == "nl"
    assert "«" in client.get("/api/v1/matches/nowhere").json()["message"]
    client.post("/language", {"language": ""})
    assert language_of(client, headers=GERMAN) == "de"


def test_an_account_s_choice_follows_it_to_other_browsers_and_their_api_calls():
    ann = account("Ann")
    here, signed_in_before, new = browser_of(ann), browser_of(ann), Client(headers=GERMAN)
    signed_in_before.post("/language", {"language": "de"})
    here.post("/language", {"language": "nl"})
    assert language_of(signed_in_before) == "nl"
    new.post("/account/sign-in", {"username": "Ann", "password": PASSWORD})
    for other in (signed_in_before, new):
        assert "«" in other.get("/api/v1/matches/nowhere").json()["message"]


def test_a_choice_made_before_registering_goes_to_the_account(client):
    client.post("/language", {"language": "nl"})
    client.post("/account/register", {"username": "Ann", "password": PASSWORD})
    assert Player.objects.get(username="Ann").language == "nl"


def test_a_language_that_is_not_offered_is_refused_and_next_stays_on_the_site(client):
    refusal = client.post("/language", {"language": "fr"})
    assert (refusal.status_code, "does not offer" in refusal.text) == (400, True)
    for elsewhere in ("//example.org/", "https://example.org/", "lobby", "/\\example.org"):
        assert client.post(f"/language?next={elsewhere}", {"language": "nl"}).url == "/"


def test_a_stranger_can_choose_on_a_site_for_members(client):
    change_site(access="members")
    assert 'href="/language?next=/account/sign-in"' in client.get("/account/sign-in").text
    client.post("/language", {"language": "nl"})
    assert language_of(client, "/account/sign-in") == "nl"


def test_a_cache_is_told_what_an_answer_depends_on(client, settings):
    for path in ("/leaderboard/", "/api/v1/games"):
        assert {"Cookie", "Accept-Language"} <= set(client.get(path)["Vary"].split(", "))
    catalogue = browser_of(account("Ann", language="de")).get(
        f"/languages/{settings.CATALOG_VERSION}/nl.js"
    )
    assert "Cookie" not in catalogue.get("Vary", "")
    assert not catalogue.cookies


@pytest.mark.parametrize(
    ("fields", "asker", "dutch"),
    [({"language": "nl"}, "en", True), ({"last_language": "nl"}, "en", True), ({}, "nl", False)],
)
def test_mail_is_in_its_recipient_s_language_whoever_asks(
    client, settings, mailoutbox, fields, asker, dutch
):
    settings.MAIL_URL = "memorymail://"
    account("Ann", email="ann@example.org", **fields)
    client.post("/account/forgot", {"email": "ann@example.org"}, headers={"Accept-Language": asker})
    (mail,) = mailoutbox
    assert ("«" in mail.subject, "«" in mail.body) == (dutch, dutch)


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        ("Europe/Amsterdam", "1 Jul 2030, 01:30 CEST"),
        ("America/New_York", "30 Jun 2030, 19:30 EDT"),
        ("../nowhere", "30 Jun 2030, 23:30 UTC"),
    ],
)
def test_a_page_gives_times_and_finds_dates_in_the_reader_s_time_zone(client, zone, shown):
    finished(account("Ann"), account("Bob"))
    Match.objects.update(created_at=datetime(2030, 6, 30, 23, 30, tzinfo=UTC))
    client.cookies["time_zone"] = zone
    day = datetime.strptime(shown.split(",")[0], "%d %b %Y").date()
    assert shown in client.get("/matches/", {"since": day, "until": day}).text


def test_numbers_meant_for_code_keep_their_point():
    ann, bob = account("Ann", is_staff=True, is_superuser=True), account("Bob")
    for winners in ((0,), (1,), (0,)):
        match = finished(ann, bob, rated=True, winners=winners)
    browser = browser_of(ann)

    def numeric_attributes(path, language):
        page = browser.get(path, headers={"Accept-Language": language})
        assert page.status_code == 200
        return re.findall(r'[\w-]+="[-\d.,% ]+"', page.text)

    assert any(re.match(r'y1="\d+\.\d', each) for each in numeric_attributes("/players/Ann", "de"))
    for path in ("/", "/players/Ann", "/admin/", "/records/", match.get_absolute_url()):
        assert numeric_attributes(path, "de") == numeric_attributes(path, "en")
