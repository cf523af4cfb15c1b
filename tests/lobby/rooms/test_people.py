"""Who is in a room, who is its host, and who reads its chat."""

from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Match
from lobby.accounts import identity
from lobby.club.site import change_site
from lobby.rooms import membership
from lobby.rooms.models import Room
from tests.lobby.api_client import Person
from tests.lobby.members import account, browser_of
from tests.lobby.rooms.party import Party

pytestmark = pytest.mark.django_db

FORBIDDEN = (403, "forbidden")


def hosts(party):
    return [each["name"] for each in party.facts["members"] if each["host"]]


def heard(party, person):
    return [message["text"] for message in person.get(f"{party.path}/chat")["messages"]]


def test_a_host_who_leaves_is_followed_by_the_first_who_is_here():
    party = Party("Ann Bob Cy")
    party.unseen(party.Bob, minutes=2)
    party.do("leave")
    assert hosts(party) == ["Cy"] and party.host.get("rooms") == {"rooms": []}


def test_anyone_may_take_over_from_a_host_who_is_away_and_the_creator_may_take_it_back():
    party = Party()
    ann, bob = (f"members/{party.member(name)['id']}" for name in ("Ann", "Bob"))
    assert not party.member("Bob")["may_take_over"]
    party.unseen(party.Ann, minutes=2)
    assert party.member("Bob")["may_take_over"]
    party.do(f"{bob}/host", party.Bob)
    assert hosts(party) == ["Bob"] and party.refused(f"{ann}/remove", party.Bob) == FORBIDDEN
    party.do(f"{ann}/host")
    assert hosts(party) == ["Ann"]


def test_a_page_that_reports_brings_someone_back_from_being_away():
    party = Party()
    party.unseen(party.Bob, minutes=2)
    assert party.member("Bob")["away"]
    membership.mark_here(party.id, party.Bob.player.pk)
    assert not party.member("Bob")["away"]


def test_the_chat_is_for_those_in_the_room_and_whoever_is_removed_stays_out():
    party, eve = Party(), Person("Eve")
    said = party.do("chat", party.Bob, text="Too easy")
    assert heard(party, party.Ann) == ["Too easy"] and heard(party, eve) == []
    assert party.refused("chat", eve, text="Hello") == FORBIDDEN
    report = {"room": party.id, "message": said["id"], "reason": "abuse"}
    assert eve.refused("reports", **report)[0] == 404 and party.Ann.post("reports", **report)
    party.do(f"members/{party.member('Bob')['id']}/remove")
    assert heard(party, party.Bob) == [] and party.refused("join", party.Bob) == FORBIDDEN
    admin = browser_of(account("Root", is_staff=True, is_superuser=True))
    assert f'href="/rooms/{party.id}"' in admin.get("/admin/chat/message/").text
    change_site(chat=False)
    assert party.refused("chat", text="Hello?") == FORBIDDEN
    assert 'id="chat"' not in browser_of(party.Ann.player).get(f"/{party.path}").text


def test_a_room_refuses_whom_its_host_blocks_and_anyone_once_it_is_full(monkeypatch):
    party, eve = Party(), Person("Eve", account=True)
    party.Ann.post("blocks", player="Eve")
    assert party.refused("join", eve) == FORBIDDEN
    monkeypatch.setattr(membership, "MOST_PEOPLE", 2)
    assert party.refused("join", Person("Cy")) == (409, "full")


def test_a_guest_who_signs_in_keeps_their_room_seat_and_score():
    party, zoe = Party(), Person("Zoe", account=True)
    party.play(0)
    identity.merge_guest(party.Ann.player, zoe.player)
    assert hosts(party) == ["Zoe"] and party.seated() == ["Zoe", "Bob"]
    assert party.score()[0] == (1, "Zoe", 1)


def test_a_room_goes_on_without_someone_who_is_deleted_or_forgotten():
    party = Party("Ann Bob Cy")
    identity.delete(party.Ann.player)
    party.Bob.player.delete()
    party.host = party.Cy
    assert party.facts["title"] == "Game night" and party.seated() == [None, None]
    party.do(f"members/{party.member('Cy')['id']}/host")
    party.do("game", game="cathedral")
    assert party.seated() == ["Cy", None]


def test_a_matchs_page_names_its_room_only_to_those_in_it():
    party = Party("Ann Bob Cy")
    page = f"/matches/{party.do('start')['match']}"
    assert party.id in browser_of(party.Cy.player).get(page).text
    assert party.id not in browser_of(Person("Eve").player).get(page).text


def test_an_unused_room_is_forgotten_but_not_its_matches_nor_one_in_play():
    old, playing, fresh = Party(), Party(), Party()
    old.play(0)
    playing.do("start")
    Room.objects.exclude(id=fresh.id).update(changed_at=F("changed_at") - timedelta(days=31))
    membership.forget_unused_rooms()
    assert set(Room.objects.values_list("id", flat=True)) == {playing.id, fresh.id}
    assert Match.objects.count() == 2
