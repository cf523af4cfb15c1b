"""Two processes are one site: whoever is on one meets whoever is on the other."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support import ApiError, run_siegehall, wait_until
from tests.support.matches import Duel
from tests.support.teams import check_only_allies_hear


def test_the_lobby_shows_the_seats_and_people_of_the_other_process(cluster):
    here, there = cluster.servers[0].guest(), cluster.servers[1].guest("Far Away")
    lobby = here.open("/ws/v1/lobby")
    lobby.next("snapshot")
    there.open("/ws/v1/lobby").next("snapshot")
    match_id = there.create("cathedral")
    lobby.until(lambda socket: match_id in socket.texts[-1] or None)
    wait_until(lambda: "Far Away" in str(here.get("lobby/online")))


def test_chat_crosses_processes_and_so_does_its_flood_control(cluster):
    duel = Duel(cluster.servers[0], other=cluster.servers[1])
    duel.second.send({"type": "listen"})
    duel.second.next("listening")
    duel.clients[0].post(f"matches/{duel.id}/chat", text="Good luck")
    duel.second.until(lambda socket: "Good luck" in socket.texts[-1])
    again = cluster.servers[1].client(duel.clients[0].token)
    with pytest.raises(ApiError, match="rate_limited"):
        for number in range(100):
            duel.clients[0].post(f"matches/{duel.id}/chat", text=f"Line {number}")
    with pytest.raises(ApiError, match="rate_limited"):
        for number in range(2):
            again.post(f"matches/{duel.id}/chat", text=f"Another line {number}")


def test_pings_and_the_team_room_reach_only_allies_across_processes(cluster):
    check_only_allies_hear(cluster.servers)


def test_a_room_is_one_room_on_every_process(cluster):
    host, friend = (server.guest() for server in cluster.servers)
    path = f"rooms/{host.post('rooms')['id']}"
    friend.post(f"{path}/join")
    page = friend.open(f"/ws/v1/{path}")
    page.next("snapshot")
    hosts = [host, cluster.servers[1].client(host.token)]
    with ThreadPoolExecutor(2) as threads:
        answers = list(threads.map(lambda each: each.http.post(f"/api/v1/{path}/start"), hosts))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert page.next("update")["patch"]["match"] == host.get(path)["match"]


def test_people_who_ask_together_on_two_processes_are_each_paired_once(cluster):
    guests = [server.guest() for server in cluster.servers * 4]
    with ThreadPoolExecutor(len(guests)) as threads:
        seats = list(threads.map(lambda guest: guest.post("pairing", game="cathedral"), guests))
    assert len({(seat["id"], seat["seat"]) for seat in seats}) == 8
    assert len({seat["id"] for seat in seats}) == 4


def test_a_player_s_sockets_are_counted_on_every_process(cluster):
    here = cluster.servers[0].guest()
    there = cluster.servers[1].client(here.token)
    match_id = here.create()
    sockets = [here.connect(match_id) for _ in range(4)] + [there.connect(match_id)]

    def next_frame():
        socket = there.open(f"/ws/v1/matches/{match_id}")
        frame = socket.next("closing", "snapshot")
        socket.close()
        return frame

    assert next_frame()["code"] == "too_many_sockets"
    sockets[0].close()
    wait_until(lambda: next_frame()["type"] == "snapshot")


def test_people_can_still_come_in_while_redis_is_away(cluster):
    health = cluster.servers[0].client().http
    cluster.redis.kill()
    guest = cluster.servers[0].guest()
    assert guest.connect(guest.create()).seat == 0
    wait_until(lambda: health.get("/healthz").json() == {"status": "no redis"})
    cluster.redis.start()
    for server in cluster.servers:
        wait_until(lambda server=server: server.client().http.get("/healthz").is_success)


@pytest.mark.parametrize(
    ("setting", "value", "why"),
    [
        ("SIEGEHALL_SECRET_KEY", "another", "the same SIEGEHALL_SECRET_KEY"),
        ("REDIS_URL", "unix:///nowhere/redis.sock", "Cannot reach REDIS_URL"),
    ],
)
def test_a_server_that_would_not_fit_in_says_why(cluster, tmp_path, setting, value, why):
    env = {**cluster.servers[0].env, "SIEGEHALL_DATA_DIR": tmp_path, setting: value}
    done = run_siegehall("serve", "--port", 0, **env)
    assert (done.returncode, why in done.stderr) == (1, True)


def test_a_second_server_on_one_postgresql_needs_redis(make_server, postgres_url, tmp_path):
    make_server(DATABASE_URL=postgres_url)
    env = {"DATABASE_URL": postgres_url, "SIEGEHALL_DATA_DIR": tmp_path}
    done = run_siegehall("serve", "--port", 0, **env)
    assert (done.returncode, "Another server is using this database" in done.stderr) == (1, True)


def test_of_a_player_s_seats_that_are_taken_at_once_only_one_starts(cluster):
    """Four strangers join one player's two seats, while two players join each other's."""
    creator = cluster.servers[0].guest()
    seats = [creator.create("cathedral") for _ in range(2)]
    joiners = [(server.guest(), each) for server in cluster.servers for each in seats]
    here, there = (server.guest() for server in cluster.servers)
    crossing = [(here, there.create("cathedral")), (there, here.create("cathedral"))]

    def status_of_joining(attempt):
        guest, match_id = attempt
        return guest.http.post(f"/api/v1/matches/{match_id}/join", json={}).status_code

    with ThreadPoolExecutor(6) as threads:
        statuses = list(threads.map(status_of_joining, joiners + crossing))
    assert (sorted(statuses[:4]), sorted(statuses[4:])) == ([200, 409, 409, 409], [200, 409])
