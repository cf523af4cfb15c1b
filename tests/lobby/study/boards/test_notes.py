import pytest
from django.utils import timezone

from games.models import Match
from lobby.accounts.identity import merge_guest
from lobby.history import uploads
from lobby.study.boards import notes
from lobby.study.boards.models import Note
from tests.lobby.api_client import Person
from tests.lobby.members import browser_of

pytestmark = pytest.mark.django_db


def kept(person, match):
    found = person.get(f"matches/{match.id}/notes")["notes"]
    return {note["path"]: note["comment"] for note in found}


def test_notes_are_kept_for_their_writer_alone_and_stay_text(match):
    ann, bob, route = Person("Ann"), Person("Bob"), f"matches/{match.id}/notes"
    ann.post(route, path="4/A4-A7", comment="</script><b>Wins")
    ann.post(route, path="4/A4-A7")
    ann.post(route, path="5", comment="Bold")
    assert kept(ann, match) == {"4/A4-A7": "</script><b>Wins", "5": "Bold"}
    assert kept(bob, match) == {}
    page = f"/matches/{match.id}/analysis"
    assert "Bold" not in browser_of(bob.player).get(page).text
    own = browser_of(ann.player).get(page).text
    assert "Bold" in own
    assert "<b>Wins" not in own
    ann.post(route, path="5", comment="")
    ann.post(route, path="4/A4-A7", comment="")
    assert kept(ann, match) == {"4/A4-A7": ""}


def test_deleting_a_move_takes_what_follows_and_leaves_what_came_before(match):
    ann, route = Person("Ann"), f"matches/{match.id}/notes"
    for path in ("4/J4-J5/I8-I1/J5-J6", "4/J4-J5/I8-I10"):
        ann.post(route, path=path)
    assert ann.http.delete(f"/api/v1/{route}?path=4/J4-J5/I8-I1").status_code == 200
    assert set(kept(ann, match)) == {"4/J4-J5", "4/J4-J5/I8-I10"}
    assert ann.http.delete(f"/api/v1/{route}?path=4").json()["code"] == "bad_path"


def test_a_guests_notes_follow_them_into_an_account(match):
    guest, member = Person("Visitor"), Person("Ann", account=True)
    guest.post(f"matches/{match.id}/notes", path="5", comment="Bold")
    merge_guest(guest.player, member.player)
    assert kept(member, match) == {"5": "Bold"}


def test_where_guest_and_account_both_wrote_no_comment_is_lost(match):
    guest, member = Person("Visitor"), Person("Ann", account=True)
    route, long = f"matches/{match.id}/notes", "x" * notes.LONGEST_COMMENT
    written = {"4": ("Same", "Same"), "5": (long, "Rash"), "4/A4-A5": ("", "New")}
    for path, comments in (written | {"4/A4-A6": ("Old", "")}).items():
        for person, comment in zip((member, guest), comments, strict=True):
            person.post(route, path=path, comment=comment)
    merge_guest(guest.player, member.player)
    joined = f"{long}\n\nRash"
    assert kept(member, match) == {"4": "Same", "5": joined, "4/A4-A5": "New", "4/A4-A6": "Old"}
    assert member.refused(route, path="5", comment=f"{joined}!") == (400, "bad_request")
    member.post(route, path="5", comment=joined[1:])
    assert kept(member, match)["5"] == joined[1:]


def test_an_upload_lasts_for_as_long_as_someone_has_notes_on_it(match):
    ann, route = Person("Ann"), f"matches/{match.id}/notes"
    Match.objects.update(created_at=timezone.now() - 2 * uploads.KEEP_FOR)
    ann.post(route, path="5", comment="Bold")
    uploads.forget_old_uploads()
    assert kept(ann, match) == {"5": "Bold"}
    ann.post(route, path="5", comment="")
    uploads.forget_old_uploads()
    assert not Match.objects.exists()


@pytest.mark.parametrize("limit", ["MOST_IN_A_MATCH", "MOST_IN_ALL"])
def test_at_a_limit_a_new_position_is_refused_but_a_comment_can_change(match, monkeypatch, limit):
    monkeypatch.setattr(notes, limit, 1)
    ann, route = Person("Ann"), f"matches/{match.id}/notes"
    ann.post(route, path="5", comment="Bold")
    assert ann.refused(route, path="4/A4-A5") == (413, "too_large")
    ann.post(route, path="5", comment="Rash")
    assert kept(ann, match) == {"5": "Rash"}


def test_a_bad_note_is_refused(match):
    ann, route = Person("Ann"), f"matches/{match.id}/notes"
    for path in ("", "x", "99", "4//", "4/<b>"):
        assert ann.refused(route, path=path, comment="Hm") == (400, "bad_path")
    for comment in ("x" * 2001, "a\0b"):
        assert ann.refused(route, path="4", comment=comment) == (400, "bad_request")
    assert not Note.objects.exists()


def test_neither_the_page_nor_the_notes_open_on_a_closed_match(closed):
    match, player = closed
    browser = browser_of(player)
    assert browser.get(f"/matches/{match.id}/analysis").status_code == 403
    assert browser.get(f"/api/v1/matches/{match.id}/notes").json()["code"] in (
        "not_over",
        "forbidden",
        "no_analysis",
    )
