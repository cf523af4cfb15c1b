"""200 Stratego matches start at once, while another process times the moves of an unrelated match.

It is `siegehall serve` with its default limits. For each match one guest creates it and opens its
socket, and another joins it and opens theirs. It is done twice: with the guests behind two
addresses, as one may bring only 300 in an hour, and with each pair at its own loopback address.
"""

import asyncio
import resource
import tempfile
import time
from collections import Counter
from pathlib import Path

import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

from tests.benchmarks.cli import arguments
from tests.support.processes import ROOT
from tests.support.server import Server
from tests.support.toy_games import EXTRA_GAMES
from tests.support.unrelated_match import report_moves, unrelated_match

TARGET_MS = 250
PATIENCE_SECONDS = 60
NEW_MATCH = {"game": "stratego", "clock": {"base": 600}}


class NotServed(Exception):
    pass


class Guest:
    """Speaks HTTP by hand, since a client library would take as much CPU as the server."""

    def __init__(self, port, address):
        self._port, self._from, self._headers = port, (address, 0), {}
        self.socket = None

    async def post(self, path, body):
        content = orjson.dumps(body)
        headers = {"Host": "127.0.0.1", "Connection": "close", "Content-Length": len(content)}
        lines = [f"{name}: {value}\r\n" for name, value in (headers | self._headers).items()]
        reader, writer = await asyncio.open_connection(
            "127.0.0.1", self._port, local_addr=self._from
        )
        writer.write(f"POST /api/v1/{path} HTTP/1.0\r\n{''.join(lines)}\r\n".encode() + content)
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        if not (status := head[9:12].decode()).startswith("2"):
            raise NotServed(status)
        return orjson.loads(answer)

    async def sign_in(self):
        self._headers["Authorization"] = f"Bearer {(await self.post('guests', {}))['token']}"
        return self

    async def open(self, match_id):
        self.socket = await connect(
            f"ws://127.0.0.1:{self._port}/ws/v1/matches/{match_id}",
            additional_headers=self._headers,
            local_addr=self._from,
            proxy=None,
            open_timeout=None,
        )

    async def see_status(self, status):
        while orjson.loads(await self.socket.recv()).get("match", {}).get("status") != status:
            pass


async def start(first, second):
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            match_id = (await first.post("matches", NEW_MATCH))["id"]
            await first.open(match_id)
            await second.post(f"matches/{match_id}/join", {})
            await second.open(match_id)
            await first.see_status("playing")
            await second.see_status("playing")
    except Exception as error:
        return repr(error)
    return "started"


async def start_all(server, addresses):
    """Returns when it began and ended."""
    pairs = [[await Guest(server.port, each).sign_in() for _ in range(2)] for each in addresses]
    process = psutil.Process(server.process.pid)
    began, cpu = time.time(), sum(process.cpu_times()[:2])
    outcomes = Counter(await asyncio.gather(*(start(*pair) for pair in pairs)))
    ended, cpu = time.time(), sum(process.cpu_times()[:2]) - cpu
    started = outcomes.pop("started", 0)
    print(
        f"From {len(set(addresses))} addresses, {started} of {len(pairs)} matches started in "
        f"{ended - began:.1f} s and {cpu:.1f} CPU-seconds. Refused: {dict(outcomes) or 'none'} "
        "(target: none)"
    )
    await asyncio.gather(*(each.socket.close() for pair in pairs for each in pair if each.socket))
    return began, ended


def main():
    given = arguments(__doc__, matches=200, server="daphne", checkout=str(ROOT))
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    crowds = {
        "two addresses": [f"127.0.1.{1 + n % 2}" for n in range(given.matches)],
        "many addresses": [f"127.0.{2 + n // 250}.{1 + n % 250}" for n in range(given.matches)],
    }
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, SIEGEHALL_SERVER=given.server, SIEGEHALL_EXTRA_GAMES=EXTRA_GAMES)
        server.project = Path(given.checkout)
        try:
            with unrelated_match(server.start().url) as times:
                spans = {name: uvloop.run(start_all(server, each)) for name, each in crowds.items()}
        finally:
            server.kill()
    for name, span in spans.items():
        report_moves(f"while they start from {name} (target {TARGET_MS} ms)", times, [span])


if __name__ == "__main__":
    main()
