"""What any release stored opens whole, and replays to the same result."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from games.engine.records import read_record, replay
from tests.promises.freeze import RELEASES, count_rows
from tests.promises.play import PASSWORD
from tests.support.matches import move

AGEING = {
    "lobby_player": "seen_at",
    "pairing_notice": "created_at",
    "rooms_room": "changed_at",
    "archive_import": "created_at",
}


def unpack(path):
    return gzip.decompress(path.read_bytes())


def cut_to(old, new):
    """`new`, without the keys that it has gained since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [*map(cut_to, old, new)]
    return new


def keep_from_ageing(database):
    """The site deletes these when they are old, as frozen ones will be."""
    with closing(sqlite3.connect(database)) as frozen, frozen:
        tables = {name for (name,) in frozen.execute("SELECT name FROM sqlite_master")}
        for table in tables & AGEING.keys():
            frozen.execute(f"UPDATE {table} SET {AGEING[table]} = datetime()")


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param, json.loads(unpack(request.param / "expected.json.gz"))


@pytest.mark.parametrize("game", ["stratego", "cathedral", "xbattle", "rampart"])
def test_a_record_replays_to_the_same_board_and_result(release, game):
    folder, expected = release
    table = replay(read_record(unpack(folder / f"{game}.json.gz")))
    end = json.loads(json.dumps({"result": table.outcome.as_json(), "view": table.view("full")}))
    assert cut_to(expected["records"][game], end) == expected["records"][game]


def test_a_database_opens_whole_and_its_matches_go_on(release, make_server, tmp_path):
    folder, expected = release
    database = tmp_path / "siegehall.sqlite3"
    database.write_bytes(unpack(folder / "siegehall.sqlite3.gz"))
    keep_from_ageing(database)
    server = make_server(data_dir=tmp_path)
    rows = count_rows(database)
    assert [name for name, count in expected["rows"].items() if rows[name] < count] == []

    for match_id, then in expected["matches"].items():
        client = server.client(then["token"])
        socket = client.connect(match_id)
        assert cut_to(then["view"], socket.view) == then["view"]
        assert socket.match.get("result") == then["result"]
        if then["result"]:
            record = read_record(client.http.get(f"/api/v1/matches/{match_id}/record").content)
            assert replay(record).outcome.as_json() == then["result"]
        else:
            socket.play(move("E7-E6"))

    for path, then in expected.get("answers", {}).items():
        then.pop("now", None)
        assert cut_to(then, server.client(expected["token"]).get(path)) == then, path

    browser = server.client().http
    browser.get("/account/sign-in")
    form = {"username": "north", "password": PASSWORD}
    browser.post(
        "/account/sign-in", data=form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
    )
    assert browser.get("/api/v1/account").json()["name"] == "north"
