"""`make lowest`: with the lowest version of every dependency, both servers rate matches rightly."""

import json
import subprocess
import sys
import tempfile
import tomllib
from contextlib import contextmanager

from packaging.requirements import Requirement
from packaging.version import Version

from tests.support.matches import BLUE_ARMY, RED_ARMY, move
from tests.support.processes import ROOT
from tests.support.server import RAISED_LIMITS, shared_settings
from tests.support.services import Postgres, Redis
from tests.support.wheel_check import check_pages, installed_site, new_environment

PYPROJECT = ROOT / "pyproject.toml"
OPENING = [("E4-E5", "F7-F6"), ("E5-E4", "F6-F7"), ("J4-J5", "I8-I7")]
"""Red's and Blue's moves, none of them an attack."""
FIRST_WIN = 111
"""The points that pass between two new accounts."""


def check_versions(uv, venv):
    """Each lower bound is the version that was installed, so no bound goes untried."""
    listing = subprocess.check_output([uv, "pip", "list", "-q", "--python", venv, "--format=json"])
    installed = {each["name"]: Version(each["version"]) for each in json.loads(listing)}
    project = tomllib.loads(PYPROJECT.read_text())["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in map(Requirement, group):
            (bound,) = (each.version for each in requirement.specifier if each.operator == ">=")
            found = installed[requirement.name]
            assert found == Version(bound), f"The lowest that {requirement} installs is {found}"


def check_signing_in(server):
    http = server.client().http
    credentials = {"username": "Cleo", "password": "drawbridge-42"}
    for page in ("/account/register", "/account/sign-in"):
        http.cookies.clear()
        http.get(page).raise_for_status()
        answer = http.post(
            page, data=credentials, headers={"X-CSRFToken": http.cookies["csrftoken"]}
        )
        assert answer.is_redirect, f"{page} answered {answer.status_code}"


def rating_changes(server, names, ending):
    """Two new accounts play a rated opening, and then take turns at the actions of `ending`."""
    clients = [server.client(server.manage("bot_account", name).split()[-1]) for name in names]
    match_id = clients[0].create("stratego", preset="barrage", rated=True)
    clients[1].join(match_id)
    sockets = sorted((client.connect(match_id) for client in clients), key=lambda each: each.seat)
    for socket, army in zip(sockets, (RED_ARMY, BLUE_ARMY), strict=True):
        socket.play({"type": "setup", "pieces": army})
        socket.play({"type": "ready"})
    for actions in (*(map(move, pair) for pair in OPENING), ending):
        for socket, action in zip(sockets, actions, strict=False):
            socket.play(action)
    sockets[0].until(lambda socket: socket.match.get("result"))
    seats = clients[0].get(f"matches/{match_id}/ratings")["seats"]
    return [seats[seat]["change"] for seat in ("0", "1")]


def check_site(venv, **env):
    with installed_site(venv, **RAISED_LIMITS, **env) as server:
        check_pages(server)
        check_signing_in(server)
        server.client().get("openapi.json")
        drawn = rating_changes(server, ("Ann", "Bob"), [{"type": "offer", "what": "draw"}] * 2)
        assert drawn == [0, 0], f"A draw between equals moved their ratings by {drawn}"
        resigned = rating_changes(server, ("Dirk", "Eva"), [{"type": "resign"}])
        assert resigned == [-FIRST_WIN, FIRST_WIN], f"Resigning moved the ratings by {resigned}"
        assert "Traceback" not in server.log


@contextmanager
def running(kind):
    with tempfile.TemporaryDirectory() as folder:
        service = kind(folder)
        try:
            yield service.start()
        finally:
            service.stop()


def main(uv):
    lowest = ["--resolution", "lowest-direct", "--all-extras", "--requirements", PYPROJECT]
    with new_environment(uv, "--compile-bytecode", *lowest, ROOT) as venv:
        check_versions(uv, venv)
        check_site(venv, SIEGEHALL_SERVER="daphne")
        with running(Postgres) as postgres, running(Redis) as redis:
            shared = shared_settings(postgres.new_database(), redis.url)
            check_site(venv, SIEGEHALL_SERVER="uvicorn", **shared)
    print("The lowest versions play rated matches on both servers.")


if __name__ == "__main__":
    main(*sys.argv[1:])
