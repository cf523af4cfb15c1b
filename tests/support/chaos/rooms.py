"""Three people who take turns in a room, whose score is then compared with what they saw."""

from collections import Counter

from tests.support.chaos.people import GAME, play

PEOPLE, MATCHES = 3, 5


class Room:
    def __init__(self, api, rng):
        self.api, self.rng = api, rng
        self.members = {}
        self.results = {}

    async def run(self):
        self.host, *others = [await self.api.guest() for _ in range(PEOPLE)]
        self.id = (await self.host.post("rooms"))["id"]
        path = f"rooms/{self.id}"
        for person in (self.host, *others):
            self.members[(await person.post(f"{path}/join"))["you"]] = person
        await self.host.post(f"{path}/game", **GAME)
        for _ in range(MATCHES):
            seats = await self._deal(path)
            await self.host.start(path)
            match_id = (await self.host.get(path))["match"]
            people = [self.members[seat["member"]] for seat in seats]
            self.results[match_id] = await play(match_id, people, self.rng)

    async def _deal(self, path):
        """Joining again shows that someone is here. A shuffle leaves out those who seem away."""
        while True:
            for person in self.members.values():
                await person.post(f"{path}/join")
            seats = (await self.host.post(f"{path}/shuffle"))["next"]["seats"]
            if all("member" in seat for seat in seats):
                return seats

    @property
    def done(self):
        return Counter({"rooms": 1, "matches in rooms": len(self.results)})

    async def audit(self, site):
        facts = await self.host.get(f"rooms/{self.id}")
        stored = site.sql("SELECT match_id FROM rooms_roommatch WHERE room_id = %s", self.id)
        score = {row["member"]: (row["points"], row["played"]) for row in facts["score"]}
        wrong = Counter()
        for member, person in self.members.items():
            own = [result[person] for result in self.results.values() if person in result]
            wrong["other scores in rooms"] += score.get(member, (0, 0)) != (sum(own), len(own))
        wrong["matches in rooms lost or doubled"] += len({id for (id,) in stored} ^ {*self.results})
        wrong["members lost or doubled"] += abs(len(facts["members"]) - PEOPLE)
        return +wrong
