"""`make wheel`: a wheel, installed into an empty environment, must serve the whole site."""

import gettext
import json
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx

from games.engine.registry import GAMES
from tests.support.processes import ROOT
from tests.support.server import Server

PACKAGES = {"config", "games", "lobby", "siegehall"}
PAGES = ("/", "/watch/", "/matches/", "/records/", "/account/sign-in", "/admin/login/")
OWN_BOT = """
import sys

import config
from lookahead import Lookahead
from siegehall import get_game, play_match

class Mine(Lookahead):
    samples, most_actions = config.SAMPLES, 3

if __name__ == "__main__":
    game = get_game("cathedral")
    table, _ = play_match(game, game.configure(), [Mine(), "random"], seed=1)
    print(table.view(0)["phase"], "django" in sys.modules)
"""
ONLINE = """
import sys
from threading import Event

from mine import Mine
from siegehall import run_bot

stop = Event()

def report(line):
    print(line)
    if line.endswith(")."):
        stop.set()

run_bot(Mine, *sys.argv[1:], stop=stop, report=report)
"""
EACH_ENVIRONMENT = """
import siegehall
from pettingzoo.test import api_test, parallel_api_test

for name in ("stratego", "cathedral"):
    api_test(siegehall.env(name, render_mode="rgb_array"), num_cycles=10)
for name in ("xbattle", "rampart"):
    parallel_api_test(siegehall.env(name), num_cycles=10)
"""


class InstalledServer(Server):
    """The `siegehall` that is installed in `venv`, run away from the checkout."""

    def __init__(self, folder, venv, **env):
        super().__init__(folder, PYTHONPATH="", **{"DATABASE_URL": "", "REDIS_URL": "", **env})
        self._program = venv / "bin/siegehall"

    def popen_arguments(self):
        command = [self._program, "serve", "--port", str(self.port)]
        return {"args": command, "env": self.env, "cwd": self.folder}

    def manage(self, *args):
        command = [self._program, *args]
        return subprocess.check_output(command, env=self.env, cwd=self.folder, text=True)


@contextmanager
def installed_site(venv, **env):
    with tempfile.TemporaryDirectory() as folder:
        server = InstalledServer(folder, venv, **env)
        try:
            yield server.start()
        finally:
            server.close_clients()
            server.stop()
            print(server.log, end="")


@contextmanager
def new_environment(uv, *install_arguments):
    """An empty environment, after `uv pip install` with these arguments."""
    with tempfile.TemporaryDirectory() as folder:
        venv = Path(folder)
        subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, venv], check=True)
        install = [uv, "pip", "install", "--quiet", "--python", venv, *install_arguments]
        subprocess.run(install, check=True)
        yield venv


def check_layout(wheel):
    """Only our packages go to the top of site-packages, and the assets are inside one."""
    with zipfile.ZipFile(wheel) as archive:
        files = {name for name in archive.namelist() if ".dist-info/" not in name}
    top = {name.split("/")[0] for name in files}
    assert top == PACKAGES, f"The top of site-packages would hold {sorted(top)}"
    for pattern in ("static/**/*.js", "static/**/*.css", "templates/**/*.html", "locale/**/*.mo"):
        for path in ROOT.glob(pattern):
            name = f"config/assets/{path.relative_to(ROOT).as_posix()}"
            assert name in files, f"The wheel lacks {name}"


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


def check_translations(server):
    """With our own words, since Django's would be translated without our catalogues."""
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        for language in ("nl", "de"):
            ours = {
                domain: gettext.translation(domain, ROOT / "locale", [language]).gettext
                for domain in ("django", "djangojs")
            }
            html = http.get("/", headers={"Accept-Language": language}).text
            assert ours["django"]("Skip to content") in html and "Skip to content" not in html
            script = http.get(re.search(r'"(/languages/[^"]+)"', html)[1]).text
            assert f'"Light or dark": {json.dumps(ours["djangojs"]("Light or dark"))}' in script


def check_kit(uv, venv, wheel, server):
    """The manual's examples run in an empty folder, beside their user's own `config.py`."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        env = {"HOME": name, "SIEGEHALL_DATA_DIR": str(folder / "data")}

        def output_of(program, *arguments):
            command = [venv / "bin" / program, *arguments]
            return subprocess.check_output(command, cwd=folder, env=env, text=True, timeout=300)

        shutil.copy(ROOT / "examples/lookahead.py", folder)
        (folder / "config.py").write_text("SAMPLES = 1\n")
        (folder / "mine.py").write_text(OWN_BOT)
        arena = ["arena", "cathedral", "--bots", "mine.py:Mine,random", "--games", "2", "--json"]
        result = json.loads(output_of("siegehall", *arena, "--jobs", "2", "--records", "games"))
        assert (result["games"], result["unfinished"], result["faults"]) == (2, 0, [0, 0]), result
        records = sorted(folder.glob("games/*.json"))
        assert len(output_of("siegehall", "replay", "--json", *records).splitlines()) == 2
        assert output_of("python", "mine.py") == "over False\n", "It did not end, or loaded Django"

        player = server.guest()
        match_id = player.create("cathedral", bot="easy")
        output_of("python", "-c", ONLINE, server.url, player.token)
        assert player.get(f"matches/{match_id}")["result"]["reason"].endswith("_squares")

        with_rl = ["--constraints", ROOT / "requirements.lock", f"{Path(wheel).resolve()}[rl]"]
        subprocess.run([uv, "pip", "install", "--quiet", "--python", venv, *with_rl], check=True)
        output_of("python", "-W", "ignore", "-c", EACH_ENVIRONMENT)
        shutil.copy(ROOT / "examples/train.py", folder)
        output_of("python", "train.py", "300")
        arena = ["arena", "cathedral", "--bots", "train.py:Trained,random", "--jobs", "1", "--json"]
        result = json.loads(output_of("siegehall", *arena))
        assert result["interval"][0] > 0.5, f"The trained agent does not beat random: {result}"
        assert not (folder / "data").exists()


def main(uv, wheel):
    check_layout(wheel)
    with (
        new_environment(uv, "--constraints", ROOT / "requirements.lock", wheel) as venv,
        installed_site(venv) as server,
    ):
        assert f"siegehall-{server.manage('--version').strip()}-" in wheel
        check_pages(server)
        check_translations(server)
        check_kit(uv, venv, wheel, server)
    print(f"{wheel} serves the site, and its kit works.")


if __name__ == "__main__":
    main(*sys.argv[1:])
