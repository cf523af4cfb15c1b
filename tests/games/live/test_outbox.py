import asyncio

from games.limits import LIMITS
from games.live.outbox import Outbox

CHUNK = "x" * (LIMITS.unread_bytes // 10)


async def deliver(acknowledge):
    sent = []

    async def send(message):
        sent.append(message)

    outbox = Outbox(send)
    for seq in range(1, 50):
        outbox.put(CHUNK, seq)
        await asyncio.sleep(0)
        acknowledge(outbox, seq)
    return sent


async def test_a_client_that_acknowledges_a_little_late_is_sent_everything():
    assert len(await deliver(lambda outbox, seq: outbox.acknowledge(seq - 2))) == 49


async def test_a_client_that_stops_reading_is_dropped_at_the_limit():
    sent = await deliver(lambda outbox, seq: outbox.acknowledge(0))
    assert sent[-1] == {"type": "websocket.close", "code": 4008}
    assert len(sent) <= 14
