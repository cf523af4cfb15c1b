"""The team room of a match's chat, and XBattle's pings."""

import pytest

from games.models import Match
from tests.lobby.api_client import Person
from tests.support.teams import TWO_AGAINST_TWO, check_only_allies_hear

FORBIDDEN = (403, "forbidden")


class Teams:
    """Ann and Cy against Bob and Di. Eve watches."""

    def __init__(self):
        self.ann, self.bob, self.cy = Person("Ann"), Person("Bob"), Person("Cy")
        self.di, self.eve = Person("Di"), Person("Eve")
        self.id = self.ann.create(self.bob, self.cy, **TWO_AGAINST_TWO)
        self.chat = f"matches/{self.id}/chat"

    def begin(self):
        self.di.post(f"matches/{self.id}/join")
        return self

    def tell_team(self, person, text):
        return person.post(self.chat, text=text, room="team")

    def heard(self, person):
        return [message["text"] for message in person.get(self.chat)["messages"]]


@pytest.fixture
def teams(db):
    return Teams().begin()


@pytest.mark.parametrize("status", ["playing", "finished"])
def test_each_team_reads_only_its_own_room_even_after_the_end(teams, status):
    said = teams.tell_team(teams.ann, "North")
    teams.tell_team(teams.di, "South")
    teams.ann.post(teams.chat, text="Good luck")
    Match.objects.update(status=status)
    assert teams.heard(teams.ann) == teams.heard(teams.cy) == ["North", "Good luck"]
    assert teams.heard(teams.bob) == teams.heard(teams.di) == ["South", "Good luck"]
    assert teams.heard(teams.eve) == []
    assert teams.eve.refused(teams.chat, text="Psst", room="team") == FORBIDDEN
    for outsider in (teams.bob, teams.eve):
        report = {"match": teams.id, "message": said["id"], "reason": "abuse"}
        assert outsider.refused("reports", **report) == (404, "not_found")


def test_the_room_opens_only_once_nobody_can_change_team(db):
    teams = Teams()
    assert teams.ann.get(teams.chat)["rooms"] == ["players"]
    assert teams.ann.refused(teams.chat, text="North", room="team") == FORBIDDEN
    teams.cy.post(f"matches/{teams.id}/leave")
    teams.cy.post(f"matches/{teams.id}/join", seat=3)
    teams.begin().tell_team(teams.ann, "North")
    assert teams.heard(teams.di) == ["North"] and teams.heard(teams.cy) == []


def test_a_side_that_is_out_keeps_its_own_view_and_cannot_write_to_its_team(teams):
    teams.tell_team(teams.ann, "North")
    Match.objects.update(to_act=0b1011, spectators="full")
    assert teams.cy.refused(teams.chat, text="Behind you", room="team") == FORBIDDEN
    assert teams.cy.get(teams.chat)["rooms"] == ["players", "team"]
    assert teams.cy.http.get(f"/api/v1/matches/{teams.id}/events?audience=full").status_code == 403
    Match.objects.update(status="finished")
    teams.tell_team(teams.cy, "Sorry")
    assert teams.heard(teams.ann) == ["North", "Sorry"]


def test_ramparts_allies_have_a_team_room_too(db):
    people = [Person(name) for name in ("Ann", "Bob", "Cy", "Di")]
    match_id = people[0].create(*people[1:], game="rampart", preset="teams")
    allies, _ = people[0].get(f"matches/{match_id}")["teams"]
    chat = f"matches/{match_id}/chat"
    people[allies[0]].post(chat, text="Aim left", room="team")
    assert [seat for seat, each in enumerate(people) if each.get(chat)["messages"]] == allies


def test_a_side_with_no_ally_has_no_team_room(db):
    ann = Person("Ann")
    chat = f"matches/{ann.create(Person('Bob'), game='xbattle')}/chat"
    assert ann.get(chat)["rooms"] == ["players"]
    assert ann.refused(chat, text="North", room="team") == FORBIDDEN


def test_what_went_to_the_team_by_mistake_can_be_said_again_to_all(teams):
    teams.tell_team(teams.ann, "Good luck")
    assert teams.ann.post(teams.chat, text="Good luck")["room"] == "players"


def test_no_socket_but_an_allys_hears_a_ping_or_the_team_room(server):
    check_only_allies_hear([server])
