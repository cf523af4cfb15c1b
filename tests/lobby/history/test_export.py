import csv
import io
import json
import zipfile

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.test import Client

from games.engine.records import read_record, replay
from games.models import Match
from lobby.history import export
from lobby.models import Player
from tests.lobby.members import account, begun, browser_of, finished
from tests.support.matches import BLUE_ARMY, RED_ARMY, move

OWN = "/account/matches.zip"


def unpack(data):
    """The index's rows, and each record by its match's id."""
    if not isinstance(data, bytes):
        data = b"".join(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        rows = list(csv.DictReader(io.StringIO(archive.read("index.csv").decode("utf-8-sig"))))
        assert archive.namelist() == [*(row["file"] for row in rows), "index.csv"]
        return rows, {row["id"]: archive.read(row["file"]) for row in rows}


def act(client, model, action, *rows, **more):
    chosen = {"action": action, "_selected_action": [row.pk for row in rows], **more}
    return client.post(f"/admin/{model}/", chosen)


def test_a_player_gets_their_own_finished_matches_oldest_first(ann, bob, guest, monkeypatch):
    monkeypatch.setattr(export, "MATCHES_A_QUERY", 2)
    own = [finished(ann, bob), finished(guest, ann, listed=False), finished(bob, ann, winners=())]
    finished(bob, guest)
    begun(ann, bob)
    rows, _ = unpack(browser_of(ann).get(OWN))
    assert [row["id"] for row in rows] == [match.id for match in own]
    assert [(row["players"], row["results"], row["winner"], row["guests"]) for row in rows] == [
        ("Ann | Bob", "win | loss", "Ann", ""),
        ("Wily Mason | Ann", "win | loss", "Wily Mason", "Wily Mason"),
        ("Bob | Ann", "draw | draw", "", ""),
    ]
    assert Client().get(OWN).url.startswith("/account/sign-in")


def test_a_name_is_never_a_formula_in_the_index(bob):
    finished(Player.create_guest("=1+1;@Zoë"), bob)
    (row,), records = unpack(export.zip_of_records(Match.objects.all(), None))
    assert row["winner"] == "'=1+1;'@Zoë"
    assert json.loads(records[row["id"]])["players"][0] == "=1+1;@Zoë"


def test_the_first_record_is_sent_before_the_next_is_read(ann, bob, django_assert_num_queries):
    for _ in range(3):
        finished(ann, bob)
    chunks = export.zip_of_records(Match.objects.all(), None)
    assert next(chunks).startswith(b"PK")
    with django_assert_num_queries(1):
        assert next(chunks).startswith(b"PK")


def test_the_eleventh_download_in_an_hour_is_refused(ann):
    client = browser_of(ann)
    assert [client.get(OWN).status_code for _ in range(11)] == [200] * 10 + [429]


def test_an_admin_exports_all_matches_or_a_players_and_that_is_logged(ann, bob, guest):
    first, second = finished(ann, bob), finished(bob, guest)
    begun(ann, bob)
    staff = account("Warden", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="view_player"))
    client = browser_of(staff)
    assert not act(client, "lobby/player", "export_records", ann).streaming

    staff.user_permissions.add(Permission.objects.get(codename="view_match"))
    assert list(unpack(act(client, "lobby/player", "export_records", ann))[1]) == [first.id]
    everything = act(client, "games/match", "export_records", first, select_across=1)
    assert list(unpack(everything)[1]) == [first.id, second.id]
    assert LogEntry.objects.filter(change_message__contains="Exported as a zip").count() == 2


def test_the_command_exports_and_overwrites_nothing(ann, bob, guest, tmp_path):
    first, second = finished(ann, bob), finished(bob, guest)
    call_command("export", tmp_path / "all.zip")
    call_command("export", tmp_path / "ann.zip", player="ANN")
    with pytest.raises(CommandError, match="File exists"):
        call_command("export", tmp_path / "all.zip", player="Ann")
    with pytest.raises(CommandError, match="No account is named Cy"):
        call_command("export", tmp_path / "cy.zip", player="Cy")
    assert list(unpack((tmp_path / "all.zip").read_bytes())[1]) == [first.id, second.id]
    assert list(unpack((tmp_path / "ann.zip").read_bytes())[1]) == [first.id]


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_a_served_zip_holds_the_records_that_the_api_gives_and_each_replays(make_server, kind):
    server = make_server(SIEGEHALL_SERVER=kind)
    red = server.client()
    red.http.get("/")  # The lobby signs a visitor in as a guest.
    red.http.headers["X-CSRFToken"] = red.http.cookies["csrftoken"]
    cookie = {"Cookie": f"sessionid={red.http.cookies['sessionid']}", "Origin": server.url}
    played = {}
    for ending in (move("A4-A7"), {"type": "abort"}):
        match_id, blue = red.create(preset="barrage"), server.guest()
        blue.join(match_id)
        sockets = red.connect(match_id, additional_headers=cookie), blue.connect(match_id)
        for socket, army in zip(sockets, (RED_ARMY, BLUE_ARMY), strict=True):
            socket.play({"type": "setup", "pieces": army})
            socket.play({"type": "ready"})
        sockets[0].play(ending)
        played[match_id] = ending["type"]

    assert f'href="{OWN}"' in red.http.get("/matches/?mine=1").text
    response = red.http.get(OWN)
    assert response.headers["Transfer-Encoding"] == "chunked"
    rows, records = unpack(response.content)
    assert [(row["id"], row["withheld"]) for row in rows] == [
        (match_id, str(ending == "abort")) for match_id, ending in played.items()
    ]
    for match_id, ending in played.items():
        assert json.loads(records[match_id]) == red.get(f"matches/{match_id}/record")
        assert (b'"B10"' in records[match_id]) == (ending == "move"), "Blue's bomb"
        record = read_record(records[match_id])
        assert replay(record).outcome == record.recorded
