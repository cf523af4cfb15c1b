"""Chat, pairing and challenges over real sockets."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.matches import Duel
from tests.support.processes import wait_until


def listening(socket):
    socket.send({"type": "listen"})
    socket.next("listening")
    return socket


def said(socket, last):
    """All that a socket has been told, once it has been told `last`."""

    def texts():
        return [frame["message"]["text"] for frame in socket.frames if frame["type"] == "chat"]

    socket.until(lambda _: last in texts())
    return texts()


def at_once(calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def test_no_tab_of_a_player_is_sent_the_spectators_room_before_the_end(server):
    duel, eve = Duel(server, "stratego"), server.guest()
    chat = f"matches/{duel.id}/chat"
    tabs = [listening(duel.clients[0].connect(duel.id)) for _ in range(2)]
    watching = listening(eve.connect(duel.id))
    eve.post(chat, text="Psst")
    duel.clients[1].post(chat, text="Hello")
    duel.second.play({"type": "resign"})
    eve.post(chat, text="Well played")
    assert [said(tab, "Well played") for tab in tabs] == [["Hello", "Well played"]] * 2
    assert said(watching, "Well played") == ["Psst", "Well played"]
    duel.second.sync()
    assert "Hello" not in "".join(duel.second.texts), "It did not ask for the chat"


def test_someone_blocked_is_not_heard_and_someone_unknown_cannot_listen(server):
    duel = Duel(server, "stratego")
    (ann, bob), chat = duel.clients, f"matches/{duel.id}/chat"
    listening(duel.first)
    ann.post("blocks", match=duel.id, seat=1)
    bob.post(chat, text="Rude")
    ann.post(chat, text="Peace")
    assert said(duel.first, "Peace") == ["Peace"]
    unknown = server.client().connect(duel.id)
    unknown.send({"type": "listen"})
    assert unknown.next("refused")["code"] == "unauthorized"


def test_all_of_it_holds_across_two_processes_on_postgresql(make_server, redis_url, postgres_url):
    env = {"REDIS_URL": redis_url, "DATABASE_URL": postgres_url, "SIEGEHALL_SECRET_KEY": "s" * 50}
    one, two = make_server(**env), make_server(**env)

    seekers = [server.guest() for server in (one, two) * 3]
    seats = at_once([lambda c=c: c.post("pairing", game="stratego") for c in seekers])
    assert len({(seat["id"], seat["seat"]) for seat in seats}) == 6
    assert len({seat["id"] for seat in seats}) == 3

    ann, bob = one.guest("Ann"), two.guest("Bob")
    ann_too = two.client(ann.token)
    lobby = bob.open("/ws/v1/lobby")
    (here,) = wait_until(lambda: ann.get("lobby/online")["online"])
    new_match = {"to": here["handle"], "game": "stratego"}
    sent = at_once(
        [lambda c=c: c.post("challenges", **new_match)["id"] for c in (ann, ann_too) * 2]
    )
    lobby.next("yours")
    (challenge,) = bob.get("challenges")["incoming"]
    assert sent == [challenge["id"]] * 4
    bob.post(f"challenges/{challenge['id']}/accept")

    socket = listening(bob.connect(challenge["id"]))
    path = f"/api/v1/matches/{challenge['id']}/chat"
    ann.http.post(path, json={"text": "Hello"})
    assert said(socket, "Hello") == ["Hello"]
    flood = enumerate((ann, ann_too) * 4)
    answers = at_once([lambda n=n, c=c: c.http.post(path, json={"text": str(n)}) for n, c in flood])
    assert sorted(answer.status_code for answer in answers) == [200] * 4 + [429] * 4

    lobby.close()
    wait_until(lambda: not ann.get("lobby/online")["online"])
