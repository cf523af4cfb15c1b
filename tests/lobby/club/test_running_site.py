"""A real server with no Redis, changed by commands that run as other processes."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from lobby.routing import websocket_urlpatterns
from tests.lobby.club.routes import addresses
from tests.lobby.members import PASSWORD

OBEYS_WITHIN = 5
SEED = """
from lobby.club.models import Invitation
from lobby.models import Player, Token
Invitation.objects.create(code="once", most_uses=1)
print(Token.issue(Player.objects.create_user("Ann")))
"""


def submit(client, page, **fields):
    client.http.get("/account/sign-in")
    token = client.http.cookies["csrftoken"]
    return client.http.post(page, data={"csrfmiddlewaretoken": token, **fields})


def open_as(browser, path):
    cookie = f"sessionid={browser.http.cookies['sessionid']}"
    return browser.open(path, additional_headers={"Cookie": cookie})


def close_code(socket):
    socket.next("closing", timeout=OBEYS_WITHIN)
    with pytest.raises(ConnectionClosed):
        socket.receive()
    return socket.ws.close_code


def refused_at_once(socket):
    return close_code(socket) == 4003 and len(socket.frames) == 1


def test_sockets_of_every_kind_obey_access_a_sign_out_and_a_deactivation(make_server):
    server = make_server()
    ann = server.client(server.manage("shell", "-c", SEED).split()[-1])
    guest, nobody = server.guest(), server.client()
    match_id = ann.create("cathedral")
    guest.join(match_id)
    kinds = ["/ws/v1/lobby", f"/ws/v1/matches/{match_id}"]
    strangers = [each.open(path) for each in (guest, nobody) for path in kinds]
    members = [ann.open(path) for path in kinds]
    for socket in strangers + members:
        socket.next("snapshot")
    members[1].send({"type": "listen"})
    members[1].next("listening")

    server.manage("site", "access=members", "chat=off")
    members[1].next("listening", timeout=OBEYS_WITHIN)
    assert ann.get(f"matches/{match_id}/chat")["off"]
    assert [close_code(socket) for socket in strangers] == [4003] * 4
    assert members[1].sync()["match"]["id"] == match_id
    for path in addresses(websocket_urlpatterns, match_id=match_id):
        assert refused_at_once(guest.open(path)) and refused_at_once(nobody.open(path)), path
    assert nobody.http.get(f"/matches/{match_id}").status_code == 302
    styles = re.search(r'"(/static/[^"]+site\.css)"', nobody.http.get("/account/sign-in").text)[1]
    assert nobody.http.get(styles).status_code == nobody.http.get("/healthz").status_code == 200

    racers = {name: server.client() for name in ("Eve", "Fay")}

    def join(name):
        return submit(racers[name], "/join/once", username=name, password=PASSWORD).status_code

    with ThreadPoolExecutor() as threads:
        answers = dict(zip(threads.map(join, racers), racers, strict=True))
    assert sorted(answers) == [302, 403]

    winner = racers[answers[302]]
    sockets = [open_as(winner, path) for path in kinds]
    for socket in sockets:
        socket.next("snapshot")
    again = {"Cookie": f"sessionid={winner.http.cookies['sessionid']}"}
    submit(winner, "/account/sign-out")
    assert [close_code(socket) for socket in sockets] == [4000, 4000]
    assert refused_at_once(nobody.open(kinds[1], additional_headers=again))

    deactivate = "Player.objects.filter(username='Ann').update(is_active=False)"
    server.manage("shell", "-c", deactivate)
    assert [close_code(socket) for socket in members] == [4000, 4000]
    assert ann.http.get("/api/v1/matches").status_code == 401
