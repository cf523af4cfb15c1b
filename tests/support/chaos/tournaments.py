"""A small tournament, played to its end, and then compared with what its players saw."""

import asyncio
from collections import Counter

from tests.support.chaos.people import GAME, play

PLAYERS = 8
FORMATS = {
    "swiss": ({"rounds": 3}, 12),
    "knockout": ({}, 7),
    "round_robin": ({}, 28),
    "arena": ({"minutes": 0.5}, None),
}
"""Each one's terms, and how many pairings it must have."""


class Tournament:
    def __init__(self, organiser, format, rng):
        self.organiser, self.format, self.rng = organiser, format, rng
        self.entrants = {}
        self.matches = {}

    async def run(self):
        terms = {"name": "Chaos", "format": self.format, "break_seconds": 0, **GAME}
        made = await self.organiser.post("tournaments", **terms, **FORMATS[self.format][0])
        self.id, self.path = made["id"], f"tournaments/{made['id']}"
        for _ in range(PLAYERS):
            guest = await self.organiser.api.guest()
            self.entrants[(await guest.post(f"{self.path}/join"))["entrant"]] = guest
        await self.organiser.start(self.path)
        async with asyncio.TaskGroup() as playing:
            while new := self._unplayed(await self.organiser.get_when(self.path, self._has_news)):
                for each in new:
                    people = [self.entrants[entrant] for entrant in each["entrants"]]
                    match = play(each["match"], people, self.rng, self.format != "knockout")
                    self.matches[each["match"]] = playing.create_task(match)

    def _has_news(self, facts):
        return facts["status"] == "finished" or self._unplayed(facts)

    def _unplayed(self, facts):
        pairings = (each for pairings in facts["rounds"] for each in pairings)
        return [each for each in pairings if each["match"] not in (None, *self.matches)]

    @property
    def done(self):
        return Counter({"tournaments": 1, "pairings": len(self.matches)})

    async def audit(self, site):
        facts = await self.organiser.get(self.path)
        pairings = [each for pairings in facts["rounds"] for each in pairings]
        stored = site.sql("SELECT id FROM games_match WHERE tournament = %s", self.id)
        earned, wrong = Counter(), Counter()
        for match in self.matches.values():
            earned.update(match.result())
        for pairing in pairings:
            seen = self.matches[pairing["match"]].result() if pairing["match"] else {}
            points = [seen.get(self.entrants[entrant]) for entrant in pairing["entrants"]]
            wrong["pairings with another result"] += pairing["points"] != points
        for row in facts["standings"]:
            wrong["entrants with other points"] += row["points"] != earned[self.entrants[row["id"]]]
        for round in facts["rounds"]:
            seated = [entrant for pairing in round for entrant in pairing["entrants"]]
            wrong["paired twice in a round"] += len(seated) - len(set(seated))
        due = FORMATS[self.format][1] or len(self.matches)
        wrong["pairings lost or doubled"] += abs(len(pairings) - due)
        wrong["matches with no pairing"] += len({id for (id,) in stored} ^ self.matches.keys())
        wrong["entrants lost or doubled"] += abs(len(facts["standings"]) - PLAYERS)
        wrong["tournaments cut short"] += facts["ending"]["code"] != "complete"
        return +wrong
