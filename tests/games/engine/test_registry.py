"""Games that packages announce, and packages that are broken."""

import json
import os
import subprocess
import sys

import pytest

from games.engine import Record
from games.engine.records import replay
from games.engine.registry import BUILT_IN, GAMES
from tests.support import ROOT
from tests.support.toy_games import Nim

TOYS = "tests.support.toy_games"
LIST_GAMES = """
import json
from games.engine.registry import all_games
print(json.dumps([game.name for game in all_games()]))
"""
ENTRIES = {
    "sound": f"nim = {TOYS}:Nim",
    "stale": "stale = no_such_module:Game",
    "renamed": f"sprint = {TOYS}:Race",
    "no_game": f"adder = {TOYS}:Adder",
    "usurper": f"stratego = {TOYS}:Nim",
    "malformed": "a line with no equals sign",
}


@pytest.fixture(scope="module")
def listing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    for name, line in ENTRIES.items():
        info = folder / f"{name}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(f"[siegehall.games]\n{line}\n")
    env = {**os.environ, "PYTHONPATH": str(folder)}
    command = [sys.executable, "-c", LIST_GAMES]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, check=True)


def test_a_sound_game_follows_the_built_in_ones_whatever_else_is_broken(listing):
    assert json.loads(listing.stdout) == [*BUILT_IN, "nim"]


@pytest.mark.parametrize(
    "warning",
    [
        "No module named 'no_such_module'",
        "Its class has the name 'race'",
        "not a subclass of Game",
        "games.stratego.game:Stratego has its name",
        "The entry points of malformed cannot be read",
    ],
)
def test_each_broken_package_gets_one_warning(listing, warning):
    assert listing.stderr.count(warning) == 1


def test_a_game_is_told_which_rules_a_stored_match_was_played_under(monkeypatch):
    monkeypatch.setattr(Nim, "rules_version", 2)
    monkeypatch.setattr(Nim, "diagram", lambda self, state: f"rules {self.rules_version}")
    monkeypatch.setitem(GAMES, "nim", f"{TOYS}:Nim")
    for version in (1, 2):
        table = replay(Record("nim", {}, [], rules_version=version))
        assert table.game.diagram(table.state) == f"rules {version}"
