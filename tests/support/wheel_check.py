"""`make wheel`: a wheel, installed into an empty environment, must serve the whole site."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from games.engine.registry import GAMES
from tests.support.processes import ROOT
from tests.support.server import Server


class InstalledServer(Server):
    def popen_arguments(self):
        command = [self.folder / "venv/bin/siegehall", "serve", "--port", str(self.port)]
        return {"args": command, "env": self.env, "cwd": self.folder}


PAGES = ("/", "/watch/", "/matches/", "/records/", "/account/sign-in", "/admin/login/")


def check_pages(server):
    guest = server.guest()
    matches = [guest.create(game, bot="easy") for game in GAMES]
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for page in (*PAGES, *(f"/matches/{match_id}" for match_id in matches)):
            html = http.get(page).raise_for_status().text
            files = re.findall(r'"(/static/[^"]+\.\w+)"', html)
            assert files, f"{page} names no static file"
            for file in files:
                http.get(file).raise_for_status()
    # The bot's army shows that its process starts, and finds the data that it needs.
    guest.connect(matches[0]).until(lambda socket: socket.match["to_act"] == [0])


def main(uv, wheel):
    with tempfile.TemporaryDirectory() as folder:
        venv = Path(folder, "venv")
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, venv], check=True)
        pins = ["--constraints", ROOT / "requirements.lock"]
        subprocess.run([uv, "pip", "install", "-q", "--python", venv, *pins, wheel], check=True)
        server = InstalledServer(folder, DATABASE_URL="", REDIS_URL="", PYTHONPATH="")
        try:
            check_pages(server.start())
        finally:
            server.close_clients()
            server.stop()
            print(server.log, end="")
    print(f"{wheel} serves the site.")


if __name__ == "__main__":
    main(*sys.argv[1:])
