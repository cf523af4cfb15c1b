"""What strangers get from a site that is not open."""

import re
from pathlib import Path

import pytest
from django.http import HttpResponse
from django.test import Client
from django.urls import path, resolve

from config import urls
from games import matches
from games.engine import Refused
from games.matches import NewMatch
from lobby.club.access import PUBLIC_PAGES, READING, WATCHERS_MAY_POST
from lobby.club.site import change_site
from lobby.models import Player, Token
from lobby.moderation import sanctions
from tests.lobby.api_client import Person
from tests.lobby.club.routes import METHODS, addresses
from tests.lobby.members import PASSWORD, account, begun, browser_of, finished

PUBLIC = {
    "/account/sign-in",
    "/account/sign-out",
    "/account/forgot",
    "/account/reset/1/1",
    "/admin/login/",
    "/admin/logout/",
    "/join/1",
    "/reminders/unsubscribe/1",
    "/healthz",
    "/metrics",
    "/language",
    "/languages/1/1.js",
    "/site/logo-1.png",
    "/site/accent-123456.css",
}
"""Stated again, so that opening a page to strangers takes two deliberate changes."""


def with_token(player):
    return Client(headers={"Authorization": f"Bearer {Token.issue(player)}"})


def test_a_members_site_refuses_strangers_on_every_route_but_the_public_ones(bob, guest):
    match = finished(account("Hildegard"), bob)
    banned = account("Cy")
    strangers = {"nobody": Client(), "guest": browser_of(guest), "token": with_token(guest)}
    strangers["banned"] = browser_of(banned)
    sanctions.ban(banned)
    change_site(access="members", notice="Hildegard won", welcome="Ask Hildegard")
    every = set(addresses(match_id=match.id, username="Hildegard", game="stratego"))
    assert {f"/api/v1/matches/{match.id}/record", "/api/v1/openapi.json", "/admin/"} < every
    assert all(map(resolve, every))

    for address in every - PUBLIC | {"/no-such-page", f"/matches/{match.id}?embed=1"}:
        for who, client in strangers.items():
            for method in METHODS if who == "nobody" else ("GET", "POST"):
                answer, asked = client.generic(method, address), (who, method, address)
                if address.startswith("/api/"):
                    assert answer.status_code == (403 if who in ("guest", "token") else 401), asked
                    assert method == "HEAD" or "for its members" in answer.json()["message"]
                else:
                    assert answer.get("Location", "").startswith("/account/sign-in?next="), asked
                assert "no-store" in answer["Cache-Control"]
    for address in every & PUBLIC:
        for method in METHODS:
            answer = Client().generic(method, address)
            assert "?next=" not in answer.get("Location", ""), address
            assert b"Hildegard" not in answer.content and match.id.encode() not in answer.content
    assert Player.objects.filter(is_guest=True).count() == 1


urlpatterns = [path("feed", lambda request: HttpResponse("Hildegard")), *urls.urlpatterns]


@pytest.mark.urls(__name__)
def test_a_route_that_knows_nothing_of_access_is_closed(ann):
    change_site(access="members")
    assert Client().get("/feed").url == "/account/sign-in?next=/feed"
    answer = browser_of(ann).get("/feed")
    assert (answer.text, answer["Cache-Control"]) == ("Hildegard", "private")


def test_the_manual_lists_the_public_pages():
    manual = (Path(__file__).parents[3] / "docs" / "club.md").read_text()
    listed = re.findall(r"`(/[^`]*)`", manual.split("### Public pages")[1].split("\n#")[0])
    assert all(any(each.startswith(start) for start in listed) for each in PUBLIC)
    assert len(PUBLIC) == len(PUBLIC_PAGES)


def test_members_and_their_bots_use_a_members_site_as_before(ann, bob):
    match, bot = begun(ann, bob), Person("Robo", account=True, is_bot=True)
    change_site(access="members")
    client = Client()
    page = client.get(f"/matches/{match.id}").url
    signed_in = client.post(page, {"username": "Ann", "password": PASSWORD}, follow=True)
    assert (signed_in.status_code, signed_in.request["PATH_INFO"]) == (200, f"/matches/{match.id}")
    assert bot.get("openapi.json")["paths"] and bot.create(game="cathedral")
    wrong = Client(headers={"Authorization": "Bearer wrong"}).get("/api/v1/games")
    assert (wrong.status_code, wrong.json()["message"]) == (401, "That token is not valid.")


def test_the_check_costs_a_member_no_query(ann, django_assert_num_queries):
    for client in (browser_of(ann), with_token(ann)):
        for access in ("open", "members"):
            change_site(access=access)
            with django_assert_num_queries(2 if client.cookies else 1):
                assert client.get("/api/v1/account").status_code == 200


def test_an_invite_site_refuses_every_change_by_a_stranger_but_backing_out(guest):
    strangers = (Client(), browser_of(guest))
    change_site(access="invite")
    every = set(addresses()) - PUBLIC
    assert {resolve(each).view_name for each in every} > WATCHERS_MAY_POST
    for address in every:
        if resolve(address).view_name not in WATCHERS_MAY_POST:
            for client in strangers:
                for method in set(METHODS) - set(READING) if "/api/" in address else ["POST"]:
                    answer = client.generic(method, address)
                    assert answer.status_code == 403, (method, address)
                    assert "Only members take part here" in answer.text


def test_anyone_may_watch_an_invite_site(ann, bob):
    match = begun(ann, bob)
    change_site(access="invite")
    for address in ("/", "/watch/", f"/matches/{match.id}", "/players/Ann", "/api/v1/matches"):
        assert Client().get(address).status_code == 200


@pytest.mark.parametrize("access", ["invite", "members"])
def test_nobody_registers_without_an_invitation_not_even_a_member(ann, access):
    change_site(access=access)
    for client in (Client(), browser_of(ann)):
        client.post("/account/register", {"username": "Eve", "password": PASSWORD})
    assert not Player.objects.named("Eve").exists()
    assert "needs an invitation" in browser_of(ann).get("/account/register").text
    assert "/account/register" not in Client().get("/account/sign-in").text


def test_a_guest_from_before_gets_no_new_seat_and_can_back_out(ann):
    guest = Person("Wily Mason")
    theirs, hers = guest.create(), matches.create(ann, NewMatch(game="stratego")).match_id
    change_site(access="invite")
    assert "Only members" in guest.get(f"matches/{hers}/seating")["refusal"]["message"]
    with pytest.raises(Refused, match="is a guest"):
        matches.join(theirs, ann)
    guest.post(f"matches/{theirs}/leave")


def test_a_watcher_is_told_that_chat_is_read_only_and_can_still_block_and_report(db):
    ann, guest = Person("Ann", account=True), Person("Wily Mason")
    chat = f"matches/{ann.create(Person('Bob', account=True))}/chat"
    assert "read_only" not in guest.get(chat)
    change_site(access="invite")
    assert guest.get(chat)["read_only"] and "read_only" not in ann.get(chat)
    assert guest.refused(chat, text="Hello") == (403, "forbidden")
    assert guest.post("reports", player="Ann", reason="abuse")["id"]
    guest.post(f"blocks/{guest.post('blocks', player='Ann')['id']}/remove")
    assert guest.get("blocks") == {"blocks": []}


def test_a_watchers_pages_offer_no_challenge_or_upload(ann, guest):
    def offered():
        pages = (browser_of(guest).get(each).text for each in ("/players/Ann", "/matches/"))
        return re.findall(r'href="(/\?challenge|/records/)', "".join(pages))

    assert offered() == ["/?challenge", "/records/"]
    change_site(access="invite")
    assert offered() == []
