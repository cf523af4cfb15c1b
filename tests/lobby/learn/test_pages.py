import pytest

from games.rampart.game import Rampart
from lobby.learn.progress import record_pass
from tests.lobby.members import PASSWORD, begun, browser_of

pytestmark = pytest.mark.django_db


def test_a_stranger_sees_every_course_and_is_led_to_its_first_lesson(client):
    assert client.get("/learn/").text.count("0 of ") == 4
    assert 'href="/learn/xbattle/vector">Start learning' in client.get("/learn/xbattle").text


def test_progress_is_ones_own_and_continues_at_the_first_lesson_not_passed(guest, ann):
    for lesson in ("moving", "scouts", "scouts", "no-longer-taught"):
        record_pass(guest.pk, "stratego", lesson)
    page = browser_of(guest).get("/learn/stratego").text
    assert "2 of 9 lessons passed" in page and 'href="/learn/stratego/fights">Continue' in page
    assert "0 of 9 lessons passed" in browser_of(ann).get("/learn/stratego").text


@pytest.mark.parametrize(
    ("form", "name", "passed"), [("register", "Cleo", 2), ("sign-in", "Ann", 3)]
)
def test_a_guests_progress_follows_them_to_an_account(guest, ann, form, name, passed):
    for player, lesson in ((guest, "moving"), (guest, "spy"), (ann, "spy"), (ann, "flag")):
        record_pass(player.pk, "stratego", lesson)
    client = browser_of(guest)
    assert client.post(f"/account/{form}", {"username": name, "password": PASSWORD}).url
    assert f"{passed} of 9 lessons passed" in client.get("/learn/stratego").text


def test_a_game_without_lessons_is_left_out(client, monkeypatch):
    monkeypatch.delattr(Rampart, "lessons")
    assert "/learn/rampart" not in client.get("/learn/").text
    for path in ("rampart", "rampart/castle", "chess", "stratego/castling"):
        assert client.get(f"/learn/{path}").status_code == 404


@pytest.mark.parametrize("game", ["stratego", "cathedral", "xbattle", "rampart"])
def test_each_board_links_to_its_lessons(ann, game):
    match = begun(ann, game=game)
    assert f'href="/learn/{game}"' in browser_of(ann).get(f"/matches/{match.id}").text
