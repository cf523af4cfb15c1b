"""How long a zip of Gravon games takes to import, and what that does to moves and to memory.

The games are classic Stratego between random movers, cut off at `--moves`. Each has its own
players, so none is a duplicate. A small import goes first, so that the server is warm.
The exit status is 1 if a game fails or the import is slower than 1,000 games in two minutes.
"""

import io
import sys
import tempfile
import time
import zipfile

import psutil

from games.engine.arena import play_match
from games.engine.registry import get_game
from games.stratego import gravon
from tests.benchmarks.cli import arguments
from tests.benchmarks.club_chores import while_moving
from tests.support.client import Client
from tests.support.gravon_files import as_xml
from tests.support.matches import QUICK
from tests.support.server import RAISED_LIMITS, Server

DIFFERENT_GAMES = 20
SECONDS_A_GAME = 120 / 1000


def make_zip(records, games, label):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(games):
            xml = as_xml(records[number % len(records)], f"{label} {number}", "Rival")
            archive.writestr(f"games/classic-2015.2-{number}.xml", xml)
    return packed.getvalue()


class Upload:
    """Imports a zip when called, and samples the memory of the process that reads its files."""

    def __init__(self, server, data):
        self.server, self.data = server, data
        self.token = server.guest().token
        self.reader_megabytes = []

    def __call__(self):
        client, began = Client(self.server.url, self.token), time.monotonic()
        job = client.http.post("/api/v1/imports", files={"file": self.data}).json()["id"]
        while (report := client.get(f"imports/{job}"))["status"] != "done":
            if report["read"]:
                self.reader_megabytes.append(self._largest_child())
            time.sleep(0.5)
        client.close()
        self.report, self.seconds = report, time.monotonic() - began
        return f" of {report['imported']:,} games, {len(self.data) / 1e6:.1f} MB"

    def _largest_child(self):
        children = psutil.Process(self.server.process.pid).children()
        sizes = (child.as_dict(["memory_info"])["memory_info"] for child in children)
        return max((size.rss for size in sizes if size), default=0) / 1e6


def main():
    given = arguments(__doc__, games=1000, moves=400)
    game = get_game("stratego")
    options = game.configure(None, gravon.OPTIONS)
    records = [
        play_match(game, options, ["random", "random"], seed, max_moves=given.moves)[1]
        for seed in range(DIFFERENT_GAMES)
    ]
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, **QUICK, **RAISED_LIMITS).start()
        try:
            Upload(server, make_zip(records, DIFFERENT_GAMES, "Warm"))()
            upload = Upload(server, make_zip(records, given.games, "Player"))
            while_moving(server, "Nothing else", lambda: time.sleep(5))
            while_moving(server, "An import", upload)
        finally:
            server.close_clients()
            server.stop()
    if sizes := upload.reader_megabytes:
        print(f"The reading process held {sizes[0]:.0f} MB at first, and {max(sizes):.0f} at most")
    aim = SECONDS_A_GAME * given.games
    print(f"{upload.seconds:.1f} s (aim {aim:.0f}); {len(upload.report['failed'])} files failed")
    return upload.report["imported"] != given.games or upload.seconds > aim


if __name__ == "__main__":
    sys.exit(main())
