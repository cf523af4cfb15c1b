import pytest
from django.test import Client

from lobby.models import Player, Token

pytestmark = pytest.mark.django_db

FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
PART = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n{}\r\n--x--\r\n'


@pytest.fixture
def post():
    client = Client(headers={"authorization": f"Bearer {Token.issue(Player.create_guest())}"})

    def send(path, body, kind="application/json", **headers):
        return client.generic("POST", path, body, CONTENT_TYPE=kind, headers=headers)

    return send


@pytest.mark.parametrize(
    ("path", "body", "kind"),
    [
        ("/api/v1/blocks", r'{"match": "a\u0000", "seat": 0}', FORM),
        ("/api/v1/reports", r'{"player": "a", "reason": "other", "note": "\\\u0000"}', FORM),
        ("/api/v1/matches", r'{"game": "xbattle", "options": {"\u0000": 1}}', "application/json"),
        ("/api/v1/records", PART.format("\0"), f"{MULTIPART}; boundary=x"),
        ("/account/sign-in", "username=a&password=b&next=%00", FORM),
        ("/admin/lobby/player/", "_selected_action=%00", FORM),
    ],
)
def test_a_nul_in_any_field_is_refused(post, path, body, kind):
    answer = post(path, body, kind)
    assert (answer.status_code, "NUL" in answer.json()["message"]) == (400, True)


def test_text_that_only_spells_out_a_nul_is_welcome(post):
    assert post("/api/v1/guests", r'{"name": "\\u0000 %00"}', FORM).status_code == 200


@pytest.mark.parametrize("path", ["records", "games/xbattle/options", "blocks"])
@pytest.mark.parametrize("kind", [MULTIPART, f"{MULTIPART}; boundary=x", FORM, "application/json"])
@pytest.mark.parametrize("body", ["", "{", "--x", PART.format("b"), "a=b&" * 2000], ids=len)
def test_a_malformed_body_is_refused_in_json(post, path, kind, body):
    answer = post(f"/api/v1/{path}", body, kind)
    assert (answer.status_code, answer.json()["code"]) == (400, "bad_request")


def test_a_browser_is_shown_a_page_instead(post):
    answer = post("/records/", "", MULTIPART, accept="text/html,*/*;q=0.8")
    assert (answer.status_code, "<h1>That could not be read" in answer.text) == (400, True)
