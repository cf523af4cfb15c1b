"""A room and its people, for tests that need no server."""

from datetime import timedelta

from django.db.models import F

from games.engine import Outcome
from lobby.rooms.models import Member
from tests.lobby.api_client import Person
from tests.lobby.members import store_result


class Party:
    """The first of the names opens the room, and the others join it. Each is an attribute."""

    def __init__(self, names="Ann Bob", **fields):
        people = {name: Person(name, **fields) for name in names.split()}
        vars(self).update(people)
        self.host, *others = people.values()
        self.id = self.host.post("rooms")["id"]
        self.path = f"rooms/{self.id}"
        for other in others:
            self.do("join", other)

    @property
    def facts(self):
        return self.host.get(self.path)

    def do(self, route, person=None, /, **body):
        return (person or self.host).post(f"{self.path}/{route}", **body)

    def refused(self, route, person=None, /, **body):
        return (person or self.host).refused(f"{self.path}/{route}", **body)

    def member(self, name):
        return next(each for each in self.facts["members"] if each["name"] == name)

    def seat(self, number, name, person=None):
        self.do(f"seats/{number}", person, member=self.member(name)["id"])

    def seated(self):
        """A name, a bot's level, or None for each seat."""
        facts = self.facts
        names = {each["id"]: each["name"] for each in facts["members"]}
        return [names.get(seat.get("member"), seat.get("bot")) for seat in facts["next"]["seats"]]

    def play(self, *winners, reason="resigned"):
        match_id = self.do("start")["match"]
        store_result(match_id, Outcome(winners, reason))
        return match_id

    def score(self):
        return [(row["rank"], row["name"], row["points"]) for row in self.facts["score"]]

    def unseen(self, person, **span):
        own = Member.objects.filter(room=self.id, player=person.player)
        own.update(seen_at=F("seen_at") - timedelta(**span))
