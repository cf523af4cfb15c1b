"""The order in which matches get hosts when many need one at once."""

import asyncio
from types import SimpleNamespace

from games.cluster import leases, router
from games.cluster.host_queue import HostQueue
from games.cluster.leases import Lease
from games.cluster.router import Router
from games.cluster.sockets import SocketRegistry
from games.hosting.commands import Sync, Viewer, Wake
from games.policy.visibility import Role

PLAYER = Sync(Viewer("here", 0, 1, Role((0,), 0), 0))
SPECTATOR = Sync(Viewer("here", 1, 2, Role((), "full"), 0))


def test_players_matches_come_first_then_spectators_then_the_rest():
    queue = HostQueue()
    arrivals = {"a": Wake(), "b": Wake(), "c": SPECTATOR, "d": PLAYER, "e": PLAYER}
    for match_id, command in [*arrivals.items(), ("b", PLAYER), ("b", SPECTATOR)]:
        queue.add(match_id, command)
    assert queue.first(9) == ["b", "d", "e", "c", "a"]
    assert queue.take("b") == [Wake(), PLAYER, SPECTATOR]
    queue.put_back("d")
    assert queue.first(2) == ["e", "d"]


def test_the_queue_has_a_player_until_that_match_is_taken():
    queue = HostQueue()
    queue.add("watched", SPECTATOR)
    queue.add("played", PLAYER)
    assert queue.has_player()
    queue.take("played")
    assert not queue.has_player()


async def test_a_player_overtakes_matches_that_wait_and_a_locked_row_holds_up_no_other(monkeypatch):
    batches, started, locked = [], [], {"a"}

    def claim(match_ids, server, within):
        batches.append(match_ids)
        found = {each: Lease(server, 1, 0, "nim") for each in match_ids}
        return found | dict.fromkeys([locked.pop()] if locked else [])

    def make_runner(match_id, _):
        async def run():
            started.append(match_id)
            if match_id == "b":
                routes.route("e", PLAYER)
            runner.loaded_once.set()

        game = SimpleNamespace(realtime=False)
        runner = SimpleNamespace(match_id=match_id, game=game, run=run, take_waiting=list)
        runner.submit, runner.loaded_once = lambda _: None, asyncio.Event()
        return runner

    monkeypatch.setattr(leases, "claim", claim)
    monkeypatch.setattr(router, "MATCHES_AT_ONCE", 2)
    routes = Router(SocketRegistry("here", None), None, make_runner)
    for match_id in "abcde":
        routes.route(match_id, Wake())
    while routes._tasks:
        await asyncio.gather(*routes._tasks)
    assert batches == [["a", "b"], ["e", "c"], ["d", "a"]]
    assert started == list("becda")
