"""The check that finds open sockets whose players are gone."""

from unittest.mock import Mock

from lobby import socket_auth
from lobby.models import Player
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
