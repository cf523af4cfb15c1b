"""Each fault, under live play of Stratego and XBattle, with viewers on both processes."""

import asyncio
import random
import time
from contextlib import asynccontextmanager, suppress

import pytest
from websockets import ConnectionClosed

from tests.support import mishaps, wait_until
from tests.support.crowd import Party
from tests.support.matches import ADD, Duel

CLOCK = {"base": 600, "setup": 600}
MOST_GROWTH_MB = 40


async def goes_on(parties, steps=6):
    for party, progress in [(party, party.progress) for party in parties]:
        for viewer in party.viewers:
            await viewer.until(lambda v, goal=progress + steps: v.step >= goal)


@asynccontextmanager
async def live_play(cluster, host=0):
    """Two matches that go on before and after the block, and are then audited."""
    servers = [cluster.servers[host], cluster.servers[1 - host]]
    parties = [
        await Party.gather(servers, "stratego", 2, silence=3, clock=CLOCK),
        await Party.gather(servers, "xbattle", 2, silence=3),
    ]
    try:
        for party in parties:
            party.play(random.Random(7), pause=0.25)
        await goes_on(parties)
        memory = cluster.megabytes()
        yield parties
        await goes_on(parties)
        assert cluster.megabytes() < memory + MOST_GROWTH_MB
        await asyncio.gather(*(party.finish() for party in parties))
        for party in parties:
            wrong, dearest_move = await mishaps.audit(cluster, party)
            assert not wrong
            assert dearest_move < mishaps.OUTAGE_SECONDS - 1
    finally:
        for party in parties:
            await party.close()


@pytest.mark.parametrize(
    "mishap",
    [
        mishaps.stall,
        mishaps.restart_redis,
        mishaps.restart_postgres,
        mishaps.fail_writes,
        mishaps.roll,
    ],
)
async def test_play_rides_out(cluster, mishap):
    async with live_play(cluster):
        await asyncio.to_thread(mishap, cluster, cluster.servers[0])


def hosts(cluster, parties):
    ids = [party.id for party in parties]
    return {row[0] for row in cluster.sql("SELECT host FROM games_match WHERE id = ANY(%s)", ids)}


async def taken_over(cluster, parties, old):
    began = time.monotonic()
    await asyncio.to_thread(wait_until, lambda: hosts(cluster, parties).isdisjoint(old))
    return time.monotonic() - began


async def test_another_process_takes_over_from_one_that_is_killed(cluster):
    async with live_play(cluster) as parties:
        old = hosts(cluster, parties)
        cluster.servers[0].kill()
        assert await taken_over(cluster, parties, old) < 10
        await goes_on(parties)
        await asyncio.to_thread(cluster.servers[0].start)


async def test_a_frozen_process_writes_nothing_stale_when_it_resumes(cluster):
    async with live_play(cluster, host=1) as parties:
        old = hosts(cluster, parties)
        refused = cluster.metrics(1)["siegehall_failed_writes_total"]
        cluster.servers[1].freeze()
        try:
            assert await taken_over(cluster, parties, old) < 10
            await goes_on(parties)
        finally:
            cluster.servers[1].thaw()
        await asyncio.to_thread(
            wait_until, lambda: cluster.metrics(1)["siegehall_failed_writes_total"] > refused
        )
        assert hosts(cluster, parties).isdisjoint(old)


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
    socket, dice = server.client().connect(match_id), random.Random(3)
    for size in range(1, 40):
        socket.send(dice.randbytes(size) if size % 2 else dice.randbytes(size).decode("latin-1"))
        assert socket.next("refused")["code"] == "bad_message"


async def test_clients_that_stop_reading_flood_or_send_garbage_harm_only_themselves(cluster):
    async with live_play(cluster) as parties:
        for number, (server, party) in enumerate(zip(cluster.servers, parties, strict=True)):
            await asyncio.to_thread(stop_reading, cluster, number, party.id)
            await asyncio.to_thread(flood, server, party.id)
            await asyncio.to_thread(send_garbage, server, party.id)
        for party in parties:
            await party.players[0].until(lambda viewer: viewer.match["watching"] <= 3)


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
