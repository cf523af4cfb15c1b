"""Runs Schemathesis on a server's own OpenAPI document."""

import json
import os
import subprocess
import sys
import tempfile

from games.engine.registry import GAMES
from tests.support import ROOT, wait_until
from tests.support.matches import barrage, move
from tests.support.setups import BARRAGE

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"


def stock(server):
    """An organiser who has one or more of everything, and the values that name those things.

    A made-up id only ever gets a 404, so requests need these to reach the code behind the routes.
    """
    owner = server.client(server.manage("bot_account", "Arbiter").split()[-1])
    guest = server.guest()
    server.manage("site", "chosen_organisers=Arbiter")
    wait_until(lambda: owner.http.post("/api/v1/house-presets/0/remove").status_code == 404)
    won = barrage(server)
    won.first.play(move("A4-A7"))
    playing, resigned = (owner.create("cathedral") for _ in range(2))
    for match_id in (playing, resigned):
        guest.join(match_id)
    owner.connect(resigned).play({"type": "resign"})
    waiting = [owner.create("xbattle", options={"sides": 4}), guest.create("stratego")]

    terms = {"name": "Cup", "game": "cathedral", "format": "swiss"}
    cups = [owner.post("tournaments", **terms)["id"] for _ in range(2)]
    for entrant in (owner, guest):
        entrant.post(f"tournaments/{cups[0]}/join")
    owner.post(f"tournaments/{cups[0]}/start")
    room = owner.post("rooms")["id"]
    guest.post(f"rooms/{room}/join")

    record = {"file": owner.http.get(f"/api/v1/matches/{won.id}/record").content}
    job = owner.http.post("/api/v1/imports", files=record).json()["id"]
    kept = wait_until(lambda: owner.get("archive")["games"])
    drawn = owner.post("games/xbattle/map")["map"]
    return owner, {
        "match_id": [playing, resigned, won.id, *waiting],
        "match": [playing, resigned],
        "tournament_id": cups,
        "room_id": [room],
        "import_id": [job],
        "game_id": [kept[0]["id"]],
        "setup_id": [owner.post("setups", game="stratego", name="Fort", text=BARRAGE)["id"]],
        "map_id": [owner.post("maps", game="xbattle", name="Lakes", map=drawn)["id"]],
        **{name: [1, 2] for name in ("pairing_id", "entrant_id", "member_id", "number", "seat")},
        **{name: list(GAMES) for name in ("game", "name")},
        **{name: ["Arbiter"] for name in ("username", "player", "to")},
        **{name: ["easy"] for name in ("bot", "level")},
        "preset": [None],
        "options": [{}],
        "map": [drawn],
    }


def fuzz(client, real_values, seed, *flags):
    """A `CompletedProcess` whose `stdout` gives each failure, with a command that repeats it."""
    command = [
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{client.url}/api/v1/openapi.json"),
        *("--url", client.url, "--header", f"Authorization: Bearer {client.token}"),
        *("--checks", CHECKS, "--seed", str(seed), "--max-redirects", "0"),
        *("--generation-database", "none", "--generation-with-security-parameters", "false"),
        *("--suppress-health-check", "all", "--warnings", "off", "--request-timeout", "60"),
        *("--no-shrink", "--no-color", *map(str, flags)),
    ]
    env = {
        **os.environ,
        "NO_PROXY": "*",
        "SCHEMATHESIS_HOOKS": str(ROOT / "tests" / "malformed" / "fuzzing_hooks.py"),
        "REAL_VALUES": json.dumps(real_values),
        "REAL_VALUES_SEED": str(seed),
    }
    with tempfile.TemporaryDirectory() as folder:  # It leaves caches where it runs.
        return subprocess.run(command, env=env, cwd=folder, capture_output=True, text=True)
