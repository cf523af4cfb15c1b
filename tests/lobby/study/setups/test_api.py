import json

import pytest
from django.test import Client
from django.utils import timezone

from games.models import Match, Move
from games.stratego.board import NAMES, SQUARES
from lobby.accounts import identity
from lobby.ratings.results import annul
from lobby.study.setups import results
from lobby.study.setups.models import Setup
from tests.lobby.api_client import Person
from tests.lobby.members import finished
from tests.support.matches import BLUE_ARMY, RED_ARMY
from tests.support.setups import BARRAGE, CLASSIC

pytestmark = pytest.mark.django_db

GAME = {"game": "stratego"}


@pytest.fixture
def owner():
    return Person("Owner", account=True)


def save(person, name, text=BARRAGE):
    return person.post("setups", **GAME, name=name, text=text)


def names(person):
    return [setup["name"] for setup in person.get("setups")["setups"]]


def test_a_typed_setup_is_kept_with_its_pieces_its_review_and_text_that_reads_back(owner):
    saved = save(owner, " <b>Corner ")
    assert (saved["name"], saved["army"], saved["pieces"]) == ("<b>Corner", "barrage", RED_ARMY)
    assert "3,944 setups played on Gravon" in saved["remarks"][0]
    unplayed = {"wins": 0, "draws": 0, "losses": 0}
    assert owner.get("setups") == {"setups": [{**saved, "results": unplayed}], "uncounted": 0}
    assert owner.post("setups/review", **GAME, text=saved["text"])["pieces"] == RED_ARMY


def test_a_setup_is_renamed_edited_and_deleted_by_its_owner_alone(owner):
    path, stranger = f"setups/{save(owner, 'Corner')['id']}", Person("Stranger", account=True)
    assert names(stranger) == []
    assert stranger.refused(path, name="Mine") == (404, "not_found")
    assert stranger.refused(f"{path}/remove") == (404, "not_found")
    assert Client().get("/api/v1/setups").status_code == 401

    save(owner, "Taken")
    assert owner.refused(path, name="Taken", text=CLASSIC) == (400, "bad_name")
    assert owner.post(path, name="Fort")["pieces"] == RED_ARMY
    edited = owner.post(path, pieces={"B2": "flag"})
    assert (edited["name"], edited["warnings"][0]["code"]) == ("Fort", "unfinished")
    owner.post(f"{path}/remove")
    assert names(owner) == ["Taken"]


def test_saving_never_replaces_a_setup_and_the_same_twice_is_kept_once(owner):
    long = "x" * 40
    for name, text in [("A", BARRAGE), ("A", CLASSIC), (long, BARRAGE), (long, CLASSIC)] * 2:
        save(owner, name, text)
    assert names(owner) == [f"{long[:36]} (2)", long, "A (2)", "A"]


@pytest.mark.parametrize(
    "change, code",
    [
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 41}, "bad_name"),
        ({"name": "a\0"}, "bad_name"),
        ({"game": "cathedral"}, "no_setups"),
        ({"game": "chess"}, "unknown_game"),
        ({"text": "B F S"}, "bad_setup"),
        ({"text": None}, "bad_request"),
        ({"pieces": RED_ARMY}, "bad_request"),
        ({"text": None, "pieces": {}}, "bad_setup"),
        ({"text": None, "pieces": BLUE_ARMY}, "not_your_rows"),
        ({"text": None, "pieces": {"A1": "king"}}, "bad_action"),
        ({"text": None, "pieces": {"A1": "flag", "A2": "flag"}}, "too_many"),
    ],
)
def test_a_bad_setup_is_refused_and_nothing_is_kept(owner, change, code):
    assert owner.refused("setups", **{**GAME, "name": "A", "text": BARRAGE, **change}) == (
        400,
        code,
    )
    assert not Setup.objects.exists()


def test_a_full_account_takes_no_more(owner, limits):
    limits(saved_setups=1)
    assert save(owner, "A") == save(owner, "A")
    assert owner.refused("setups", **GAME, name="B", text=BARRAGE) == (400, "too_many_setups")


def test_a_guests_setups_go_to_the_account_and_are_deleted_with_it(owner):
    guest = Person("Wily Mason")
    save(guest, "A")
    save(owner, "A", CLASSIC)
    identity.merge_guest(guest.player, owner.player)
    assert [each["army"] for each in owner.get("setups")["setups"]] == ["classic", "barrage"]
    identity.delete(owner.player)
    assert not Setup.objects.exists()


def played(red, blue, armies, **ending):
    match = finished(red, blue, preset="barrage", **ending)
    log = [(seat, {"type": "setup", "pieces": army}) for seat, army in enumerate(armies)]
    log += [(seat, {"type": "ready"}) for seat in (0, 1)]
    for number, (seat, action) in enumerate(log, 1):
        entry = {"number": number, "seat": seat, "action": json.dumps(action)}
        Move.objects.create(match=match, played_at=timezone.now(), **entry)
    Match.objects.filter(id=match.id).update(entries=len(log))
    return match


def test_results_are_the_owners_own_with_either_colour_or_the_mirror_image(owner, bob, monkeypatch):
    monkeypatch.setattr(results, "BATCH", 3)
    me = owner.player
    as_blue = {NAMES[99 - SQUARES[name]]: rank for name, rank in RED_ARMY.items()}
    mirror = {NAMES[SQUARES[n] // 10 * 20 + 9 - SQUARES[n]]: rank for n, rank in RED_ARMY.items()}
    played(me, bob, (RED_ARMY, BLUE_ARMY))
    played(bob, me, (RED_ARMY, as_blue))
    played(me, bob, (mirror, BLUE_ARMY), winners=(), reason="agreed")
    played(bob, me, (RED_ARMY, BLUE_ARMY))
    annulled = played(me, bob, (RED_ARMY, BLUE_ARMY))
    save(owner, "Corner")
    assert owner.get("setups")["uncounted"] == 2
    assert owner.get("setups")["setups"][0]["results"] == {"wins": 2, "draws": 1, "losses": 1}
    annul(annulled.id)
    listed = owner.get("setups")
    assert (listed["setups"][0]["results"]["wins"], listed["uncounted"]) == (1, 0)
