import random
import zipfile
from concurrent.futures.process import BrokenProcessPool
from datetime import timedelta

import pytest
from django.utils import timezone

from games.engine import Outcome
from games.models import Move
from games.stratego import gravon
from lobby.study.archive import checking, imports, jobs
from lobby.study.archive.models import Import, KeptGame, UploadPart
from lobby.study.archive.saving import save_batch
from tests.games.stratego.test_gsn import GSN
from tests.games.stratego.ucc.test_referee_log import LOG
from tests.lobby.members import begun, browser_of, store_result
from tests.lobby.study.archive.uploading import (
    CheckerHere,
    counts,
    games,
    imported,
    listed,
    post,
    report,
    xml,
    zipped,
)
from tests.malformed.damage import damage_bytes
from tests.support.matches import RED_ARMY
from tests.support.setups import BARRAGE

pytestmark = pytest.mark.django_db


def by_file(remarks):
    return {remark["file"]: remark["message"] for remark in remarks}


def test_a_folder_compressed_on_a_mac_or_windows_imports_without_its_hidden_files(ann):
    hidden = (
        *("__MACOSX/Games/._a.xml", "Games/._a.xml", "Games/.DS_Store", "Games/Icon\r"),
        *("Games\\Thumbs.db", "Games/desktop.ini", "Games/", "Games\\2004\\"),
    )
    files = {"Games/a.xml": xml(), "Games\\2004\\b.gsn": GSN, "./c.log": LOG}
    told = imported(ann, files | dict.fromkeys(hidden, b"\0\5\x16\7"))
    assert (told["total"], counts(told)) == (3, (3, 0, 0))
    assert not UploadPart.objects.exists()


@pytest.mark.parametrize("name", ["Zoe\u0308".encode(), "Zoë".encode("cp437")], ids=["Mac", "DOS"])
def test_a_name_keeps_its_accents_in_a_zip_that_states_no_encoding(ann, name):
    stand_in = "#" * len(name)
    imported(ann, zipped({stand_in: xml()}).replace(stand_in.encode(), name))
    assert listed(ann)[0]["file"] == "Zoë"


def test_a_broken_record_is_named_with_its_reason_and_the_rest_import(ann):
    files = {
        "cut.xml": xml()[:300],
        "cut.gsn": GSN.partition("K:")[0],
        "illegal.xml": xml().replace("K9", "K5"),
        "good.xml": xml(),
        "latin.xml": xml("Jürgen").encode("latin-1"),
        "empty.xml": "",
        "no game.xml": '<stratego><game type="classic"/></stratego>',
        "nul.txt": "WCAwF5 \0",
        "inner.zip": zipped(games(1)),
        "short.txt": "WCAwF5 BINnA3",
    }
    told = imported(ann, files)
    causes = {
        "cut.xml": "The XML is broken",
        "cut.gsn": "cut short",
        "illegal.xml": "Move 2: ",
        "latin.xml": "Line 7 is not UTF-8",
        "empty.xml": "empty",
        "no game.xml": "no setup and no move",
        "nul.txt": "is not a move",
        "inner.zip": "a zip",
    }
    failed = by_file(told["failed"])
    assert {name: cause for name, cause in causes.items() if cause in failed[name]} == causes
    assert by_file(told["notes"]) == {"short.txt": "The record stops after move 2, with no result."}
    assert [game["file"] for game in listed(ann)] == ["good.xml", "short.txt"]


def test_a_typed_setup_joins_an_accounts_setups(ann):
    told = imported(ann, {"Setups/Scout rush.txt": BARRAGE})
    assert list(ann.setups.values_list("name", "pieces")) == [("Scout rush", RED_ARMY)]
    assert "in your setups as “Scout rush”" in told["notes"][0]["message"]


def test_a_game_is_a_duplicate_in_any_layout_or_format_but_only_in_its_own_archive(ann, bob):
    same = {"a.xml": xml("Red", "Blue"), "b.xml": xml("Red", "Blue").replace("\n", ""), "c": GSN}
    assert counts(imported(ann, same)) == (1, 2, 0)
    assert counts(imported(ann, GSN.encode(), "one.gsn")) == (0, 1, 0)
    assert counts(imported(bob, same)) == (1, 2, 0)


def test_a_corrected_file_is_no_duplicate_of_the_faulty_one(ann):
    imported(ann, {"a.xml": xml()})
    corrected = {"a": xml("Nord"), "b": xml(winner=1), "c": xml().replace("E4", "E3")}
    assert counts(imported(ann, corrected)) == (3, 0, 0)


def test_a_file_that_was_misread_is_read_afresh_whoever_uploaded_it_first(ann, bob, monkeypatch):
    def names(player):
        return [[seat["name"] for seat in game["seats"]] for game in listed(player)]

    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(gravon, "_players", lambda *_: ["South", "North"])
        imported(ann, {"a.xml": xml()})
    assert names(ann) == [["South", "North"]]
    for player in (bob, ann):
        told = imported(player, {"a.xml": xml()})
        assert (counts(told), "replaced" in str(told["notes"])) == ((1, 0, 0), player == ann)
        assert names(player) == [["North", "South"]]


def test_the_sites_own_export_imports_even_matches_given_up_in_setup(ann, bob):
    for game in ("stratego", "stratego", "cathedral"):
        match = begun(ann, bob, game=game)
        match.log.add(
            Move(number=1, seat=1, action='{"type":"resign"}', played_at=timezone.now()), bulk=False
        )
        store_result(match.id, Outcome((0,), "resigned"))
    exported = browser_of(ann).get("/account/matches.zip").getvalue()
    assert counts(imported(ann, exported)) == (3, 0, 0)
    assert {game["dated_by"] for game in listed(ann, player="Ann", result="win")} == {"day"}
    assert counts(imported(ann, exported)) == (0, 3, 0)


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (zipped(games(4)), 413, "at most 3 files"),
        (zipped({f".{number}": "" for number in range(10)} | games(1)), 413, "at most 3 files"),
        (zipped({"a": " " * 6000, "b": " " * 6000}), 413, "12,000 bytes, and the most is 10,000"),
        (zipped(games(2))[:-30], 400, "damaged or cut short"),
        (zipped({".DS_Store": ""}), 400, "no records"),
    ],
    ids=["files", "hidden files", "size", "cut", "empty"],
)
def test_a_zip_is_refused_before_anything_is_unpacked(
    ann, limits, monkeypatch, data, status, cause
):
    limits(import_files=3, import_bytes=10_000)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    answer = post(ann, data)
    assert (answer.status_code, Import.objects.count()) == (status, 0)
    assert cause in answer.json()["message"]


def test_a_file_that_the_zip_cannot_give_up_fails_alone(ann):
    stored = zipped(games(2), zipfile.ZIP_STORED)
    told = imported(ann, stored.replace(b"Player 0", b"Player 9"))
    assert by_file(told["failed"]) == {"0.xml": "This file is damaged inside the zip."}
    assert told["imported"] == 1
    assert "unusual method" in str(imported(ann, zipped(games(1), zipfile.ZIP_BZIP2))["failed"])


def test_a_damaged_zip_is_refused_or_read_to_its_end(ann):
    dice, data = random.Random(1), zipped(games(2))
    answers = [post(ann, damage_bytes(dice, data)).status_code for _ in range(40)]
    jobs.work_through_due(CheckerHere())
    assert {200, 400} <= set(answers) <= {200, 400, 413}
    assert all(job.done and job.read == job.total for job in Import.objects.all())


def test_an_import_goes_on_where_a_killed_server_left_it(ann):
    class Killed(CheckerHere):
        def check(self, file, still_working):
            if file.name == "25.xml":
                raise SystemExit
            return super().check(file, still_working)

    started = post(ann, zipped(games(30)))
    with pytest.raises(SystemExit):
        jobs.work_through_due(Killed())
    jobs.work_through_due(CheckerHere())
    midway = report(ann, started)
    assert midway["status"] == "running"
    assert 0 < midway["read"] == midway["imported"] <= 25
    Import.objects.update(due_at=timezone.now())
    jobs.work_through_due(CheckerHere())
    assert counts(report(ann, started)) == (30, 0, 0)


def test_of_two_servers_that_read_the_same_files_only_one_stores_them(ann):
    job_id = post(ann, zipped(games(2))).json()["id"]
    batch = [checking.check_file("0.xml", None, b"Not a record")]
    assert save_batch(job_id, 0, batch).read == 1
    assert save_batch(job_id, 0, batch) is None
    assert Import.objects.get().remarks.count() == 1


def test_a_long_import_gives_way_to_a_new_one(ann, bob, monkeypatch):
    monkeypatch.setattr(jobs, "TURN_SECONDS", 0)
    order = []

    class Noting(CheckerHere):
        def check(self, file, still_working):
            order.append(file.name)
            return super().check(file, still_working)

    post(ann, zipped(games(30)))
    post(bob, xml().encode(), "one.xml")
    jobs.work_through_due(Noting())
    assert (len(order), order[-1]) == (31, "29.xml")


@pytest.mark.parametrize(("deaths", "expected"), [(1, (2, 0, 0)), (2, (1, 0, 1))])
def test_a_file_fails_only_if_the_reading_process_dies_on_it_twice(
    ann, monkeypatch, deaths, expected
):
    errors, read = [BrokenProcessPool()] * deaths, checking.read_record

    def dying(data):
        if errors:
            raise errors.pop()
        return read(data)

    monkeypatch.setattr(checking, "read_record", dying)
    assert counts(imported(ann, games(2))) == expected


def test_an_import_that_is_out_of_time_or_room_says_so(ann, bob, limits):
    limits(import_seconds=0)
    told = imported(ann, games(30))
    assert f"from {told['imported']}.xml on were not read" in told["failed"][0]["message"]
    limits(import_seconds=60, archive_games=2)
    assert "at most 2 games" in by_file(imported(bob, games(3))["failed"])["2.xml"]
    assert post(bob, xml().encode()).json()["code"] == "archive_full"


def test_a_stopped_import_reads_no_more(ann):
    started = post(ann, zipped(games(2)))
    assert "Stop importing" in browser_of(ann).get(Import.objects.get().get_absolute_url()).text
    page = browser_of(ann).post(Import.objects.get().get_absolute_url(), follow=True)
    jobs.work_through_due(CheckerHere())
    assert "Import stopped" in page.text
    assert (counts(report(ann, started)), UploadPart.objects.count()) == ((0, 0, 0), 0)


def test_an_old_report_is_forgotten_and_its_games_stay(ann):
    imported(ann, games(1))
    Import.objects.update(created_at=timezone.now() - timedelta(days=31))
    imports.forget_old_imports()
    assert (Import.objects.count(), KeptGame.objects.count()) == (0, 1)
