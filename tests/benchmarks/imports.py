"""How long a zip of Gravon games takes to import, and what that does to moves and to memory.

The games are the `classic*.xml` files in `--folder`, repeated, or else classic Stratego between
random movers, cut off at `--moves`. Each copy has its own players, so none is a duplicate. A small
import goes first, so that the server is warm. The time runs from the upload to the status `done`.
Memory is resident size: the server's after every move, and the reading process's twice a second.
The exit status is 1 if a game fails or the import takes over two minutes for up to 1,000 games.
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.benchmarks.cli import arguments
from tests.benchmarks.exports_and_classes import while_moving
from tests.support.client import Client
from tests.support.gravon_files import DIFFERENT_GAMES, make_zip, random_games
from tests.support.matches import QUICK
from tests.support.server import RAISED_LIMITS, Server

AIM_SECONDS, AIM_GAMES = 120, 1000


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
    given = arguments(__doc__, games=1000, moves=400, folder="")
    if given.folder:
        files = [path.read_bytes() for path in sorted(Path(given.folder).glob("classic*.xml"))]
    else:
        files = list(random_games(given.moves))
    if not files:
        return f"{given.folder} has no classic*.xml."
    moves = sum(file.count(b"<move") for file in files) / len(files)
    print(f"{len(files)} different games, of {moves:.0f} moves on average")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, **QUICK, **RAISED_LIMITS).start()
        try:
            Upload(server, make_zip(files, DIFFERENT_GAMES, "Warm"))()
            upload = Upload(server, make_zip(files, given.games, "Player"))
            while_moving(server, "Nothing else", lambda: time.sleep(5))
            while_moving(server, "An import", upload)
        finally:
            server.close_clients()
            server.stop()
    if sizes := upload.reader_megabytes:
        print(f"The reading process held {sizes[0]:.0f} MB at first, and {max(sizes):.0f} at most")
    aim = AIM_SECONDS * max(1, given.games / AIM_GAMES)
    print(f"{upload.seconds:.1f} s (aim {aim:.0f}); {len(upload.report['failed'])} files failed")
    return upload.report["imported"] != given.games or upload.seconds > aim


if __name__ == "__main__":
    sys.exit(main())
