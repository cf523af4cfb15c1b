"""The bytes sent to 500 people who idle in a busy lobby, with patches and without.

The lobby has 40 matches to watch, 5 to join, and 40 guests. Twice a second a match opens and the
oldest open one begins, and once a second a guest comes and another goes. The 500 ask for patches,
as the page does. One more does not, and so gets what each of them got from version 0.1.0.
"""

import asyncio
import json
import time
from collections import deque
from contextlib import AsyncExitStack

from websockets.asyncio.client import connect

from tests.benchmarks.cli import arguments
from tests.support.default_site import cpu_seconds, default_server, fill_lobby

GAMES = ("stratego", "cathedral")


def keep_busy(server, hosts, visitors, guests, seconds):
    waiting, began = deque(), time.monotonic()
    for step in range(2 * seconds):
        waiting.append(hosts[step % len(hosts)].create(GAMES[step % 2]))
        if len(waiting) > 2:
            visitors[step % len(visitors)].join(waiting.popleft())
        if step % 2:
            guests.popleft().close()
            guests.append(server.guest().open("/ws/v1/lobby?patches=true"))
        time.sleep(max(0, began + (step + 1) / 2 - time.monotonic()))
    time.sleep(1)


async def count(socket, sizes):
    async for text in socket:
        sizes.append(len(text.encode()))


async def measure(server, people, seconds):
    fill_lobby(server, waiting=3, playing=40)
    hosts, visitors = ([server.guest() for _ in range(10)] for _ in range(2))
    guests = deque(server.guest().open("/ws/v1/lobby?patches=true") for _ in range(40))
    url = f"ws://127.0.0.1:{server.port}/ws/v1/lobby"
    patched, whole = [], []
    async with AsyncExitStack() as stack:
        sockets = [
            await stack.enter_async_context(connect(url + query, proxy=None))
            for query in ["", *["?patches=true"] * people]
        ]
        for socket in sockets:
            assert json.loads(await socket.recv())["type"] == "snapshot"
        readers = [
            asyncio.create_task(count(socket, patched if number else whole))
            for number, socket in enumerate(sockets)
        ]
        began, cpu = time.monotonic(), cpu_seconds(server)
        await asyncio.to_thread(keep_busy, server, hosts, visitors, guests, seconds)
        took, cpu = time.monotonic() - began, cpu_seconds(server) - cpu
        for reader in readers:
            reader.cancel()
        await asyncio.gather(*(socket.close() for socket in sockets))
    now, before = sum(patched) / took, sum(whole) * people / took
    print(
        f"{people} people: {now / 1e6:.2f} MB/s as patches, {before / 1e6:.1f} MB/s as snapshots: "
        f"1/{before / now:.0f} (target 1/20). A patch is {sum(patched) / len(patched):.0f} bytes, "
        f"and a snapshot {sum(whole) / len(whole):,.0f}. CPU: {cpu / took:.0%} of a core."
    )


if __name__ == "__main__":
    given = arguments(__doc__, people=500, seconds=10)
    with default_server() as running:
        asyncio.run(measure(running, given.people, given.seconds))
