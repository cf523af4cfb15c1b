"""Who a socket's credentials name, and the check that finds sockets whose players are gone."""

from unittest.mock import AsyncMock, Mock

import pytest
from channels.testing import WebsocketCommunicator
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from games.sockets.consumer import JsonConsumer
from games.sockets.handshake import SocketCaller
from games.storage.batched import Batched
from lobby import socket_auth
from lobby.auth import BACKEND
from lobby.models import Player, Token
from tests.lobby.api_client import Person


def test_the_sockets_of_banned_and_deleted_players_are_found_in_every_batch(db, monkeypatch):
    ids = [Person(f"player{number}").player.pk for number in range(5)]
    Player.objects.filter(pk=ids[0]).update(is_active=False)
    Player.objects.filter(pk=ids[4]).delete()
    closed = []
    monkeypatch.setattr(socket_auth, "PLAYERS_PER_QUERY", 2)
    monkeypatch.setattr(socket_auth, "open_consumers", [Mock(player_id=pk) for pk in [None, *ids]])
    monkeypatch.setattr(socket_auth, "reconnect", closed.append)

    socket_auth.close_sockets_of_removed_players()

    assert sorted(closed) == [ids[0], ids[4]]


def test_a_crowd_s_sessions_are_checked_as_django_would_in_two_queries(
    db, django_assert_num_queries
):
    names = ("member", "banned", "new_password", "deleted", "expired", "old_backend")
    players = {name: Player.objects.create_user(name) for name in names}
    players["guest"], keys = Player.create_guest(), {}
    for name, player in players.items():
        browser = Client()
        browser.force_login(player, "gone.Backend" if name == "old_backend" else BACKEND)
        keys[name] = browser.session.session_key
    keys |= {"signed_out": Client().session.session_key, "unknown": "a" * 32}
    Player.objects.filter(username="banned").update(is_active=False)
    Player.objects.filter(username="new_password").update(password="other")
    Player.objects.filter(username="deleted").delete()
    Session.objects.filter(pk=keys["expired"]).update(expire_date=timezone.now())

    with django_assert_num_queries(2):
        found = socket_auth.callers_by_session(list(keys.values()))

    callers = {name: found.get(key, SocketCaller()) for name, key in keys.items()}
    assert {name: caller for name, caller in callers.items() if caller != SocketCaller()} == {
        "member": SocketCaller(players["member"].pk, has_account=True),
        "guest": SocketCaller(players["guest"].pk),
        "banned": SocketCaller(rejected=True),
    }


def test_a_crowd_s_tokens_are_checked_in_one_query(db, django_assert_num_queries):
    guest, banned = Player.create_guest(), Player.objects.create_user("banned", is_active=False)
    secrets = [Token.issue(guest), Token.issue(banned), "wrong"]
    with django_assert_num_queries(1):
        found = socket_auth.callers_by_token(secrets)
    assert found == {secrets[0]: SocketCaller(guest.pk, by_token=True)}


@pytest.mark.parametrize("header", [(b"authorization", b"Bearer a"), (b"cookie", b"sessionid=a")])
async def test_while_the_database_is_away_a_socket_is_told_to_come_again(monkeypatch, header):
    monkeypatch.setattr(Batched, "get", AsyncMock(side_effect=OperationalError))
    application = socket_auth.SocketAuthMiddleware(JsonConsumer.as_asgi())
    socket = WebsocketCommunicator(application, "/", [header])
    socket.scope |= {"client": ("192.0.2.1", 0), "node": None}
    assert (await socket.connect())[0]
    assert (await socket.receive_json_from())["code"] == "unavailable"
    assert await socket.receive_output() == {"type": "websocket.close", "code": 4503}
    await socket.disconnect()
