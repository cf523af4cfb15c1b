"""A site of any release, killed in mid-play, goes on when the present version is started on it."""

import json
import subprocess

import pytest

from tests.promises.killed_site import KILLED_SITES
from tests.promises.play import play_one
from tests.promises.test_stored_data import cut_to, unpack
from tests.support.matches import QUICK
from tests.support.processes import wait_until


@pytest.fixture(params=sorted(KILLED_SITES.iterdir()), ids=lambda folder: folder.name)
def frozen(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def upgraded(request, frozen, make_server, tmp_path):
    """The two players on the new server, and what the first had seen on the old one."""
    env = dict(QUICK)
    if request.param == "sqlite":
        (tmp_path / "siegehall.sqlite3").write_bytes(unpack(frozen / "siegehall.sqlite3.gz"))
    else:
        postgres = request.getfixturevalue("postgres_server")
        url = env["DATABASE_URL"] = postgres.new_database()
        restore = [postgres.programs / "pg_restore", "-d", url, frozen / "siegehall.dump"]
        subprocess.run(restore, check=True)
    server = make_server(data_dir=tmp_path, **env)
    seen = json.loads(unpack(frozen / f"{request.param}.json.gz"))
    return [*map(server.client, seen["tokens"])], seen


def assert_turns_go_on(sockets, then):
    now = sockets[0]
    assert cut_to(then["view"], now.view) == then["view"]
    assert now.match["clock"]["remaining"] == pytest.approx(
        then["match"]["clock"]["remaining"], abs=60_000
    ), "The time since the kill, which is days or years, was charged"
    mover = next(socket for socket in sockets if socket.seat in now.match["to_act"])
    assert [reply["type"] for reply in play_one(mover, now.match["game"], seed=1)] == ["ok"]


def assert_ticks_go_on(sockets, then):
    assert sockets[0].view["tick"] >= then["view"]["tick"] - 1000 / then["match"]["tick_ms"]
    sockets[0].until(lambda socket: socket.frames[-1].get("step", 0) > then["step"])


def test_ratings_and_chat_are_kept_and_every_live_match_goes_on(upgraded):
    players, seen = upgraded
    for path, then in seen["answers"].items():
        assert cut_to(then, players[0].get(path)) == then, path

    for match_id, then in seen["snapshots"].items():
        sockets = [player.connect(match_id) for player in players]
        assert not sockets[0].match.get("result")
        check = assert_ticks_go_on if then["match"].get("tick_ms") else assert_turns_go_on
        check(sockets, then)
        sockets[1].play({"type": "resign"})
        result = wait_until(lambda at=match_id: players[0].get(f"matches/{at}")["result"])
        assert result["winners"] == [sockets[0].seat]

    def rated_matches():
        return [player["rated"] for player in players[0].get("leaderboard/cathedral")["players"]]

    wait_until(lambda: rated_matches() == [2, 2], "the match from before the upgrade to be rated")
