"""Tournaments on two real servers that share PostgreSQL and Redis."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.lobby.tournaments.cups import NAMES
from tests.support.client import ApiError
from tests.support.matches import ADD

PLAYERS, ROUNDS = len(NAMES), 3
PATIENCE_SECONDS = 60
COUNT_MATCHES = "SELECT count(*) FROM games_match WHERE tournament = %s"


def at_once(calls):
    """The status of each call."""

    def status(call):
        try:
            call()
        except ApiError as error:
            return error.status
        return 200

    with ThreadPoolExecutor(len(calls)) as threads:
        return Counter(threads.map(status, calls))


def facts_when(client, path, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition(facts := client.get(path)):
        assert time.monotonic() < deadline, facts
        time.sleep(0.1)
    return facts


def test_concurrent_callers_and_a_kill_in_mid_round_lose_and_double_nothing(cluster):
    servers = cluster.servers
    one = servers[0]
    token = one.manage("bot_account", "Arbiter").split()[-1]
    organiser = one.client(token)
    terms = {"game": "nim", "options": {"goal": 1}, "rounds": ROUNDS, "break_seconds": 0}
    made = organiser.post("tournaments", name="Cup", format="swiss", **terms)
    path = f"tournaments/{made['id']}"
    players = {name: one.guest(name) for name in NAMES}

    def on_both(tokens, action, **body):
        clients = [server.client(token) for token in tokens for server in servers]
        return at_once([lambda c=c: c.post(f"{path}/{action}", **body) for c in clients])

    def win(pairing):
        players[pairing["players"][0]].connect(pairing["match"]).play(ADD)

    assert on_both([each.token for each in players.values()], "join") == {200: 2 * PLAYERS}
    assert on_both([token] * 2, "start") == {200: 1, 409: 3}
    forfeited, *others = organiser.get(path)["rounds"][0]
    action = f"pairings/{forfeited['id']}/forfeit"
    assert on_both([token] * 2, action, seats=[1]) == {200: 1, 409: 3}
    players[forfeited["players"][1]].post(f"{path}/join")
    at_once([lambda each=each: win(each) for each in others])

    second_round = facts_when(organiser, path, lambda facts: len(facts["rounds"]) == 2)
    first, *others = second_round["rounds"][1]
    win(first)
    for server in servers:
        server.kill()
    one.start()
    at_once([lambda each=each: win(each) for each in others])
    third_round = facts_when(organiser, path, lambda facts: len(facts["rounds"]) == 3)
    at_once([lambda each=each: win(each) for each in third_round["rounds"][2]])

    facts = facts_when(organiser, path, lambda facts: facts["status"] == "finished")
    matches = PLAYERS // 2 * ROUNDS
    assert sum(row["points"] for row in facts["standings"]) == matches
    for pairings in facts["rounds"]:
        assert sorted(name for each in pairings for name in each["players"]) == sorted(players)
    assert [each["match"] for each in facts["rounds"][1]] == [e["match"] for e in (first, *others)]
    assert cluster.sql(COUNT_MATCHES, made["id"]) == [(matches,)]
    assert not any("could not be advanced" in server.log for server in servers)
