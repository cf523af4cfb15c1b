import io
import zipfile
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Match
from lobby.accounts import identity
from lobby.accounts.name_conflicts import clear_name_for
from lobby.history import uploads
from lobby.history.conversion import convert_record
from lobby.study.archive.models import KeptGame
from tests.lobby.members import account, browser_of
from tests.lobby.study.archive.uploading import counts, games, imported, listed, xml

pytestmark = pytest.mark.django_db

WON, LOST, OTHERS = "classic-2004.11-7.xml", "2019-03-09 club.xml", "old.xml"


@pytest.fixture(autouse=True)
def _opened_here(monkeypatch):
    monkeypatch.setattr(uploads, "_convert_in_subprocess", convert_record)


@pytest.fixture
def three(ann):
    files = {
        WON: xml("Ann", "Zoë", winner=1),
        LOST: xml("Bob", "Ann", winner=1),
        zipfile.ZipInfo(OTHERS, (2010, 5, 6, 0, 0, 0)): xml("Joanna", "Zoë", winner=2),
    }
    return imported(ann, files)


def opened(player, file):
    answer = browser_of(player).get(KeptGame.objects.get(file=file).get_absolute_url())
    return Match.objects.get(id=answer.url.rpartition("/")[2])


@pytest.mark.parametrize(
    ("filters", "files"),
    [
        ({}, [LOST, OTHERS, WON]),
        ({"player": "ann"}, [LOST, WON]),
        ({"player": "ZOE"}, [OTHERS, WON]),
        ({"player": "oan"}, [OTHERS]),
        ({"player": "Ann", "result": "loss"}, [LOST]),
        ({"result": "loss"}, [OTHERS]),
        ({"since": "2004-11-20", "until": "2010-05-06"}, [OTHERS, WON]),
        ({"since": "2010-05-07"}, [LOST]),
        ({"game": "cathedral"}, []),
    ],
    ids=str,
)
def test_games_are_found_by_player_date_and_result(ann, three, filters, files):
    assert [game["file"] for game in listed(ann, **filters)] == files
    page = browser_of(ann).get("/archive/", filters).context["page"]
    assert [game.file for game in page] == files


def test_nobody_else_reaches_an_archive(client, bob, three):
    game, other = KeptGame.objects.first(), browser_of(bob)
    assert listed(bob) == []
    for path in (f"/api/v1/imports/{three['id']}", f"/archive/imports/{three['id']}"):
        assert other.get(path).status_code == 404
    assert other.get(game.get_absolute_url()).status_code == 404
    for path in (f"archive/{game.id}/open", f"archive/{game.id}/remove"):
        assert other.post(f"/api/v1/{path}").status_code == 404
    other.post(f"/archive/delete?only={game.id}")
    assert KeptGame.objects.count() == 3
    assert client.get(f"/api/v1/imports/{three['id']}").status_code == 401


def test_a_game_opens_as_one_lasting_match_that_borrows_no_name_but_its_owners(ann, bob, three):
    match = opened(ann, LOST)
    assert [seat.name for seat in match.seats.all()] == ["Red", "Ann"]
    assert (match.moves, match.winners, match.listed) == (2, [0], False)
    Match.objects.update(created_at=timezone.now() - timedelta(days=400))
    uploads.forget_old_uploads()
    assert opened(ann, LOST) == match


def test_a_name_on_an_old_kept_match_gives_way_to_a_new_account(ann, three):
    match = opened(ann, OTHERS)
    Match.objects.update(created_at=timezone.now() - timedelta(days=400))
    clear_name_for(account("Joanna"))
    assert match.seats.first().name == "Red"


def test_deleting_asks_first_and_takes_only_what_was_found_with_its_matches(ann, three):
    opened(ann, WON)
    browser, path = browser_of(ann), "/archive/delete?player=Zoe"
    assert "Delete 2 games?" in browser.get(path).text
    assert "2 games were deleted" in browser.post(path, follow=True).text
    assert ([game["file"] for game in listed(ann)], Match.objects.count()) == ([LOST], 0)
    assert counts(imported(ann, {WON: xml("Ann", "Zoë", winner=1)})) == (1, 0, 0)


def test_an_export_holds_the_files_as_uploaded_and_imports_with_the_same_dates(ann, bob, three):
    exported = browser_of(ann).get("/api/v1/archive/records").getvalue()
    with zipfile.ZipFile(io.BytesIO(exported)) as archive:
        assert archive.read(archive.namelist()[0]).decode() == xml("Bob", "Ann", winner=1)
        assert "2004-11-01,month,Ann | Zoë,win | loss" in archive.read("index.csv").decode()
    assert counts(imported(bob, exported)) == (3, 0, 0)
    own, copied = ([(g["date"], g["dated_by"]) for g in listed(each)] for each in (ann, bob))
    assert own == copied == [("2019-03-09", "day"), ("2010-05-06", "file"), ("2004-11-01", "month")]


def test_names_from_a_zip_stay_text_on_pages_and_in_the_export(ann):
    told = imported(ann, {"../<b>a.xml": xml("&lt;b&gt;", "=1+1"), "<b>": "?"}, "<b>.zip")
    browser = browser_of(ann)
    for path in ("/archive/", f"/archive/imports/{told['id']}", "/archive/delete"):
        page = browser.get(path).text
        assert "&lt;b&gt;" in page
        assert "<b>" not in page
    with zipfile.ZipFile(io.BytesIO(browser.get("/api/v1/archive/records").getvalue())) as archive:
        assert archive.namelist()[0] == f"{KeptGame.objects.get().id}-_b_a.xml"


def test_a_guests_archive_follows_them_into_an_account_and_goes_with_it(ann, guest):
    imported(ann, games(1))
    imported(guest, games(3))
    identity.merge_guest(guest, ann)
    assert len(listed(ann)) == 3
    identity.delete(ann)
    assert not KeptGame.objects.exclude(owner=guest).exists()
