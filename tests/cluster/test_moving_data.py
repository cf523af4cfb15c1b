"""The steps of docs/deployment.md that copy a site."""

import subprocess

import pytest

from tests.support import run_siegehall
from tests.support.matches import barrage, move


def populate(server):
    """A finished match, and one in play."""
    finished, playing = barrage(server), barrage(server, clock={"days": 3})
    finished.first.play(move("A4-A7"))
    playing.first.play(move("E4-E5"))
    return finished, playing


def assert_whole(copy, original, finished, playing):
    copied, record = (s.client().get(f"matches/{finished.id}/record") for s in (copy, original))
    assert copied.pop("times") == pytest.approx(record.pop("times"), abs=0.002)
    assert copied == record
    blue = copy.client(playing.clients[1].token).connect(playing.id)
    assert blue.view == playing.second.sync()["view"]
    blue.play(move("E7-E6"))
    assert barrage(copy).first.view["phase"] == "battle"


def test_a_backup_of_a_running_sqlite_site_serves_as_its_data(make_server, tmp_path):
    server = make_server()
    matches = populate(server)
    server.manage("backup", tmp_path / "copy")
    assert_whole(make_server(data_dir=tmp_path / "copy"), server, *matches)
    assert (tmp_path / "copy/secret_key").read_text() == (
        server.data_dir / "secret_key"
    ).read_text()
    again = run_siegehall("backup", tmp_path / "copy", **server.env)
    assert (again.returncode, "File exists" in again.stderr) == (1, True)


def test_a_site_moves_to_postgresql_and_is_then_dumped_and_restored(
    make_server, postgres_server, tmp_path
):
    server = make_server()
    matches = populate(server)
    moved, restored = postgres_server.new_database(), postgres_server.new_database()
    rows = tmp_path / "site.jsonl.gz"
    server.manage("dumpdata", "--format", "jsonl", "-o", rows)
    assert "already holds a site" in run_siegehall("restore", rows, **server.env).stderr
    cut = tmp_path / "cut.jsonl.gz"
    cut.write_bytes(rows.read_bytes()[:-200])
    refused = run_siegehall("restore", cut, **server.env, DATABASE_URL=moved).stderr
    assert refused.startswith("CommandError: Nothing was restored"), refused
    server.manage("restore", rows, DATABASE_URL=moved)

    programs, dump = postgres_server.programs, tmp_path / "site.dump"
    subprocess.run([programs / "pg_dump", "-Fc", "-f", dump, moved], check=True)
    subprocess.run([programs / "pg_restore", "-d", restored, dump], check=True)
    assert_whole(make_server(DATABASE_URL=restored), server, *matches)


def test_names_in_a_dump_are_found_and_guarded_on_postgresql(make_server, postgres_url, tmp_path):
    """A dump holds no folded names or keys, so restoring must compute them."""
    server, rows = make_server(), tmp_path / "site.jsonl"
    server.manage("bot_account", "William")
    guest = server.guest("Émile Zola")
    match_id = guest.create("cathedral", shared_screen=True)
    guest.connect(match_id).act({"type": "resign"})
    server.manage("dumpdata", "--format", "jsonl", "-o", rows)
    assert "folded_name" not in rows.read_text()
    server.manage("restore", rows, DATABASE_URL=postgres_url)
    client = make_server(DATABASE_URL=postgres_url).client()
    assert [match["id"] for match in client.get("history?player=éMILE")["matches"]] == [match_id]
    assert client.http.post("/api/v1/guests", json={"name": "Wi11iam"}).json()["code"] == "bad_name"
