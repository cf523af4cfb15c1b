from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync
from django.contrib.auth.models import AnonymousUser
from django.test import Client, RequestFactory

from games.engine import Refused
from games.sockets.handshake import SocketCaller
from lobby.auth import identify
from lobby.models import Player, Token
from lobby.socket_auth import SocketAuthMiddleware

pytestmark = pytest.mark.django_db


def request(method="get", user=None, **headers):
    made = getattr(RequestFactory(), method)("/", headers=headers)
    made.user = user or AnonymousUser()
    return made


def socket_scope(**headers):
    seen = {}

    async def inner(scope, receive, send):
        seen.update(scope)

    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    async_to_sync(SocketAuthMiddleware(inner))({"headers": pairs}, None, None)
    return seen["caller"]


def test_a_visitor_becomes_one_guest_however_often_they_come(client):
    first = client.get("/")
    client.get("/")
    guest = Player.objects.get()
    assert guest.is_guest
    assert not guest.has_usable_password()
    assert guest.display_name in first.text
    assert "csrftoken" in first.cookies
    assert client.session.get_expiry_age() > 300 * 86_400


def test_a_missing_page_explains_itself_and_makes_no_guest(client):
    response = client.get("/nowhere")
    assert response.status_code == 404
    assert "no such page" in response.text
    assert not Player.objects.exists()


def test_one_address_may_bring_only_so_many_guests(settings):
    settings.LIMITS = replace(settings.LIMITS, guests_per_address=2)
    assert [Client().get("/").status_code for _ in range(3)] == [200, 200, 429]
    assert Player.objects.count() == 2


def test_guests_may_share_a_name():
    guests = [Player.create_guest(name) for name in ("Zoë B", " Zoe\u0308 \t B\n")]
    assert [guest.display_name for guest in guests] == ["Zoë B", "Zoë B"]


@pytest.mark.parametrize("name", ["x" * 31, "a\x00b", "a\u202eb", "\u200b", "\ud800"])
def test_a_name_that_is_too_long_or_cannot_be_shown_is_refused(name):
    with pytest.raises(Refused) as refusal:
        Player.create_guest(name)
    assert refusal.value.code == "bad_name"


def test_a_token_signs_its_player_in_but_its_stored_form_does_not():
    guest = Player.create_guest()
    secret = Token.issue(guest)
    assert identify(request("post", authorization=f"Bearer {secret}")) == guest
    with pytest.raises(Refused) as refusal:
        identify(request(user=guest, authorization=f"Bearer {Token.objects.get().digest}"))
    assert refusal.value.code == "unauthorized"


def test_a_session_needs_the_csrf_token_only_to_change_something():
    guest = Player.create_guest()
    assert identify(request(user=guest)) == guest
    with pytest.raises(Refused) as refusal:
        identify(request("post", guest))
    assert refusal.value.code == "csrf"
    proven = request("post", guest, x_csrftoken="a" * 32, cookie=f"csrftoken={'a' * 32}")
    assert identify(proven) == guest


@pytest.mark.django_db(transaction=True)
def test_a_socket_knows_its_player_until_they_are_made_inactive(client):
    guest = Player.create_guest()
    client.force_login(guest)
    cookie = f"sessionid={client.cookies['sessionid'].value}"
    token = f"Bearer {Token.issue(guest)}"
    wrong_token = SocketCaller(by_token=True, rejected=True)
    assert socket_scope() == SocketCaller()
    assert socket_scope(cookie=cookie) == SocketCaller(guest.pk)
    assert socket_scope(authorization=token) == SocketCaller(guest.pk, by_token=True)
    assert socket_scope(authorization="Bearer wrong", cookie=cookie) == wrong_token
    Player.objects.update(is_active=False)
    assert socket_scope(cookie=cookie) == SocketCaller(rejected=True)
    assert socket_scope(authorization=token) == wrong_token
