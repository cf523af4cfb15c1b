"""A tournament that is run through the API, in the test's own process."""

from itertools import count

from games.engine import Outcome
from games.models import Match
from games.signals import match_ended
from lobby.tournaments import jobs, progress
from lobby.tournaments.pairings import undecided
from tests.lobby.api_client import Person
from tests.lobby.members import store_result

NAMES = ("Ann", "Bob", "Cleo", "Dan", "Eve", "Finn", "Gus", "Hana")
_organisers = count()


def run_jobs():
    """What a server's periodic job does, on this thread. Only what is due moves."""
    for tournament_id in jobs.claim_due(but=set()):
        progress.advance(tournament_id)


class Cup:
    """Its players are seeded in the order of `NAMES`, and are its attributes: `cup.Ann`."""

    def __init__(self, format="swiss", players=4, start=True, accounts=False, **terms):
        self.organiser = Person(f"Arbiter{next(_organisers)}", account=True)
        terms = {"name": "Cup", "game": "nim", "format": format, "break_seconds": 0, **terms}
        self.made = self.organiser.post("tournaments", **terms)
        self.id, self.path = self.made["id"], f"tournaments/{self.made['id']}"
        self.people, self._accounts = {}, accounts
        for name in NAMES[:players]:
            self.enter(name)
        if start:
            self.do("start")

    def __getattr__(self, name):
        return self.people[name]

    def enter(self, name):
        self.people[name] = Person(name, account=self._accounts)
        return self.do("join", name)

    def do(self, action, name=None, **body):
        """As the organiser, unless a player is named."""
        return self.people.get(name, self.organiser).post(f"{self.path}/{action}", **body)

    def refused(self, action, name=None, **body):
        return self.people.get(name, self.organiser).refused(f"{self.path}/{action}", **body)

    def read(self, name=None):
        """Its facts, once the server has done what is due."""
        run_jobs()
        return self.people.get(name, self.organiser).get(self.path)

    def download(self, what, name=None):
        answer = self.people.get(name, self.organiser).http.get(f"/api/v1/{self.path}/{what}")
        assert answer.status_code == 200
        return answer.getvalue()

    def column(self, field):
        return {row["name"]: row[field] for row in self.read()["standings"]}

    def pairings(self):
        return [pairing for each in self.read()["rounds"] for pairing in each]

    def in_play(self):
        return [pairing for pairing in self.pairings() if pairing["result"] is None]

    def pairs(self):
        return {frozenset(pairing["players"]) for pairing in self.in_play()}

    def pairing_of(self, name):
        return next(pairing for pairing in self.in_play() if name in pairing["players"])

    def win(self, name):
        pairing = self.pairing_of(name)
        end(pairing["match"], (pairing["players"].index(name),))

    def draw(self, name):
        end(self.pairing_of(name)["match"], (), "agreed")

    def play_round(self):
        """The higher seed wins each match in play. False if there was none."""
        run_jobs()
        playing = undecided().filter(tournament=self.id)
        matches = list(playing.values_list("match", "first__seed", "second__seed"))
        for match_id, first, second in matches:
            end(match_id, (int(second < first),))
        return bool(matches)

    def play_out(self):
        while self.play_round():
            pass
        return self.read()


def end(match_id, winners, reason="goal", announced=True):
    store_result(match_id, Outcome(winners, reason))
    if announced:
        match_ended.send(Match, match_id=match_id)


def pairs(*texts):
    return {frozenset(text.split()) for text in texts}
