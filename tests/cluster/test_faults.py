"""Each fault, under live play of Stratego and XBattle, with viewers on both processes."""

import asyncio
import random
import time
from contextlib import asynccontextmanager, suppress

import pytest
from websockets import ConnectionClosed

from tests.support import fault_injection, wait_until
from tests.support.bot_clients import BotMatch
from tests.support.matches import ADD, BLUE_ARMY, RED_ARMY, Duel

CLOCK = {"base": 600, "setup": 600}
MOST_GROWTH_MB = 40


async def goes_on(matches, steps=6):
    for match, progress in [(match, match.progress) for match in matches]:
        for viewer in match.viewers:
            await viewer.until(lambda v, goal=progress + steps: v.step >= goal)


@asynccontextmanager
async def live_play(cluster, host=0):
    """Two matches that go on before and after the block, and are then audited."""
    servers = [cluster.servers[host], cluster.servers[1 - host]]
    matches = [
        await BotMatch.create(servers, "stratego", 2, silence=3, clock=CLOCK),
        await BotMatch.create(servers, "xbattle", 2, silence=3),
    ]
    try:
        for match in matches:
            match.play(random.Random(7), pause=0.25)
        await goes_on(matches)
        memory = cluster.megabytes()
        yield matches
        await goes_on(matches)
        assert cluster.megabytes() < memory + MOST_GROWTH_MB
        await asyncio.gather(*(match.finish() for match in matches))
        for match in matches:
            wrong, dearest_move = await fault_injection.audit(cluster, match)
            assert not wrong
            assert dearest_move < fault_injection.OUTAGE_SECONDS - 1
    finally:
        for match in matches:
            await match.close()


async def test_the_audit_knows_what_a_match_given_up_during_its_setup_should_show(cluster):
    match = await BotMatch.create(cluster.servers, "stratego", 1, preset="barrage")
    try:
        for player, army in zip(match.players, (RED_ARMY, BLUE_ARMY), strict=True):
            assert await player.act({"type": "setup", "pieces": army})
        await match.finish()
    finally:
        await match.close()
    assert (await fault_injection.audit(cluster, match))[0] == {}
    match.viewers[0].view = match.viewers[1].view
    assert (await fault_injection.audit(cluster, match))[0] == {"diverged": 1}


@pytest.mark.parametrize(
    "fault",
    [
        fault_injection.stall,
        fault_injection.restart_redis,
        fault_injection.restart_postgres,
        fault_injection.fail_writes,
        fault_injection.rolling_restart,
    ],
)
async def test_play_rides_out(cluster, fault):
    async with live_play(cluster):
        await asyncio.to_thread(fault, cluster, cluster.servers[0])


def hosts(cluster, matches):
    ids = [match.id for match in matches]
    return {row[0] for row in cluster.sql("SELECT host FROM games_match WHERE id = ANY(%s)", ids)}


async def taken_over(cluster, matches, old):
    began = time.monotonic()
    await asyncio.to_thread(wait_until, lambda: hosts(cluster, matches).isdisjoint(old))
    return time.monotonic() - began


async def test_another_process_takes_over_from_one_that_is_killed(cluster):
    async with live_play(cluster) as matches:
        old = hosts(cluster, matches)
        cluster.servers[0].kill()
        assert await taken_over(cluster, matches, old) < 10
        await goes_on(matches)
        await asyncio.to_thread(cluster.servers[0].start)


async def test_a_frozen_process_writes_nothing_stale_when_it_resumes(cluster):
    async with live_play(cluster, host=1) as matches:
        old = hosts(cluster, matches)
        refused = cluster.metrics(1)["siegehall_failed_writes_total"]
        cluster.servers[1].freeze()
        try:
            assert await taken_over(cluster, matches, old) < 10
            await goes_on(matches)
        finally:
            cluster.servers[1].thaw()
        await asyncio.to_thread(
            wait_until, lambda: cluster.metrics(1)["siegehall_failed_writes_total"] > refused
        )
        assert hosts(cluster, matches).isdisjoint(old)


def test_a_move_that_postgresql_does_not_store_is_answered_truly_and_leaves_no_trace(cluster):
    duel = Duel(cluster.servers[0])
    duel.first.play(ADD)
    stored = "SELECT entries, (SELECT count(*) FROM games_move WHERE match_id = m.id)"
    stored += " FROM games_match m WHERE id = %s"
    cluster.sql(
        f"ALTER TABLE games_move ADD CONSTRAINT refusing CHECK (match_id <> '{duel.id}') NOT VALID"
    )
    try:
        assert duel.second.act(ADD)["code"] == "not_stored"
    finally:
        cluster.sql("ALTER TABLE games_move DROP CONSTRAINT refusing")
    assert cluster.sql(stored, duel.id) == [(1, 1)]
    duel.second.play(ADD)
    cluster.sql("UPDATE games_match SET entries = 1 WHERE id = %s", duel.id)  # Not the host's.
    assert duel.first.act(ADD)["code"] == "unconfirmed"
    assert cluster.sql(stored, duel.id) == [(1, 2)]
    cluster.sql("UPDATE games_match SET entries = 2 WHERE id = %s", duel.id)


def stop_reading(cluster, number, match_id):
    """Ask for snapshots, and read none."""
    key = "siegehall_dropped_sockets_total behind"
    dropped = cluster.metrics(number).get(key, 0)
    socket = cluster.servers[number].client().open(f"/ws/v1/matches/{match_id}", max_queue=1)

    def is_dropped():
        if cluster.metrics(number).get(key, 0) > dropped:
            return True
        with suppress(ConnectionClosed):
            socket.send({"type": "sync"})
        time.sleep(0.05)  # Not so fast as to be dropped for flooding instead.
        return False

    wait_until(is_dropped)


def flood(server, match_id):
    socket = server.client().connect(match_id)
    with pytest.raises(ConnectionClosed):
        for _ in range(1_000_000):
            socket.send({"type": "act", "id": "x", "action": ADD})


def send_garbage(server, match_id):
    socket, rng = server.client().connect(match_id), random.Random(3)
    for size in range(1, 40):
        socket.send(rng.randbytes(size) if size % 2 else rng.randbytes(size).decode("latin-1"))
        assert socket.next("refused")["code"] == "bad_message"


async def test_clients_that_stop_reading_flood_or_send_garbage_harm_only_themselves(cluster):
    async with live_play(cluster) as matches:
        for number, (server, match) in enumerate(zip(cluster.servers, matches, strict=True)):
            await asyncio.to_thread(stop_reading, cluster, number, match.id)
            await asyncio.to_thread(flood, server, match.id)
            await asyncio.to_thread(send_garbage, server, match.id)
        for match in matches:
            await match.players[0].until(lambda viewer: viewer.match["watching"] <= 3)


def break_a_game_and_a_bot(cluster):
    duel = Duel(cluster.servers[0], other=cluster.servers[1])
    assert duel.first.act({"type": "explode"})["code"] == "fault"
    duel.first.play(ADD)
    client = cluster.servers[0].guest()
    against_bot = client.create("race", bot="hard")
    assert client.connect(against_bot).until(lambda s: s.match.get("result"))["reason"] == "fault"
    query = "SELECT summary FROM games_fault WHERE match_id = %s"
    assert "a broken rule" in wait_until(lambda: cluster.sql(query, duel.id))[0][0]
    assert "a broken bot" in wait_until(lambda: cluster.sql(query, against_bot))[0][0]


async def test_an_exception_in_a_game_or_a_bot_is_kept_to_its_match_and_stored(cluster):
    async with live_play(cluster):
        await asyncio.to_thread(break_a_game_and_a_bot, cluster)
