"""Pages, forms and static files, on PostgreSQL, which is the stricter database."""

import random
import re
from urllib.parse import quote

import pytest

from tests.malformed.damage import ODD, SCRAPS, damage_bytes
from tests.support import RAISED_LIMITS
from tests.support.matches import barrage

TRIES = 5
PASSWORD = "a long way round"
ACCOUNT = {"username": "Marshal", "password": PASSWORD}
FILTERS = ("player", "game", "result", "since", "until", "after", "mine", "next")
PAGES = (
    *("/", "/watch/", "/matches/", "/records/", "/leaderboard/{}", "/players/{}"),
    *("/players/Marshal", "/account/reset/{}/a-b", "/admin/login/", "/static/{}"),
)
FORMS = {
    "/account/": {"name": "Scout"},
    "/account/register": {"username": "Miner", "password": "short", "email": "", "next": "/"},
    "/account/sign-in": {"username": "Nobody", "password": "", "next": "/"},
    "/account/email": {"email": "marshal@example.org", "password": ""},
    "/account/bot": {"name": "A token"},
    "/admin/login/": {"username": "Nobody", "password": ""},
}
HEADERS = {
    "Authorization": b"Bearer abcdef",
    "Cookie": b"sessionid=abcdefghij; csrftoken=abc; messages=abc",
    "Content-Type": b"multipart/form-data; boundary=x; charset=utf-8",
    "Range": b"bytes=0-10",
    "If-Modified-Since": b"Mon, 01 Jan 2024 00:00:00 GMT",
    "Accept-Encoding": b"gzip, br",
    "Origin": b"http://[::1]:80",
}


def escaped(value):
    return quote(str(value), safe="", errors="replace")


@pytest.fixture
def site(make_server, postgres_url):
    return make_server(DATABASE_URL=postgres_url, **RAISED_LIMITS)


def post(browser, path, fields):
    return browser.post(path, data={**fields, "csrfmiddlewaretoken": browser.cookies["csrftoken"]})


def damaged_requests(dice, site):
    guest, member, stranger = (site.client().http for _ in range(3))
    sheet = re.search(r'/static/[^"]+\.css', guest.get("/").text)[0]
    member.get("/")
    assert post(member, "/account/register", ACCOUNT).status_code == 302
    match_id = barrage(site).id
    for _ in range(TRIES):
        for page in (*PAGES, "/matches/{}", f"/matches/{match_id}"):
            query = f"{dice.choice(FILTERS)}={escaped(dice.choice(ODD))}"
            yield member.get(f"{page.format(escaped(dice.choice(ODD)))}?{query}")
        for path, fields in FORMS.items():
            odd = str(dice.choice(ODD)).encode(errors="replace").decode()
            browser = member if path.endswith(("email", "bot")) else guest
            yield post(browser, path, {**fields, dice.choice(list(fields)): odd})
        for name, value in HEADERS.items():
            damaged = re.sub(rb"[\0-\x20\x7f]+", b" ", damage_bytes(dice, value)).strip()
            for method, path in (("GET", sheet), ("GET", "/watch/"), ("POST", "/api/v1/guests")):
                yield stranger.request(method, path, headers={name: damaged})
    for scrap in SCRAPS:
        yield stranger.get(f"/matches/{quote(scrap)}?player={quote(scrap)}")
        yield stranger.get(sheet, headers={"User-Agent": b"a" + scrap.strip(b"\0\r\n")})


def test_no_page_or_form_answers_damaged_input_with_an_error_of_its_own(site):
    answers = list(damaged_requests(random.Random(1), site))
    failed = [each.request for each in answers if each.status_code >= 500]
    assert not [(str(each.url)[:99], each.headers.raw[-2:], each.read()[:99]) for each in failed]
    assert {200, 302, 400, 404} <= {each.status_code for each in answers}
