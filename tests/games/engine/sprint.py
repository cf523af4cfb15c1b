"""The toy race, with secrets, a refusal, and a finish that only a tick can bring."""

from games.engine import Bot, Event, Outcome, Preset, Refused
from tests.support.toy_games import Race


class Pusher(Bot):
    def __init__(self, count):
        self.count = count
        self.situations = []

    def decide(self, situation):
        situation.memory["decisions"] = situation.memory.get("decisions", 0) + 1
        self.situations.append(situation)
        return [{"type": "add", "count": self.count}]


class Sprint(Race):
    name, title = "sprint", "Sprint"
    presets = {"plain": Preset("Plain", "To 21.")}

    def act(self, state, seat, action):
        if action.count > 2:
            raise Refused("too_hard", "A push is 2 at most.")
        state.totals[seat] += action.count
        state.moves += 1
        return [Event({"type": "pushed", "seat": seat}, to=(seat,))]

    def tick_seconds(self, options):
        return 0.1

    def tick(self, state):
        state.ticks += 1
        if past := tuple(seat for seat, total in enumerate(state.totals) if total >= state.goal):
            state.outcome = Outcome(past, "goal")
        return [Event({"type": "dust"}, fleeting=True)]

    def view(self, state, audience):
        return {"total": state.totals[audience]} if audience in (0, 1) else {}

    def bots(self):
        return {"random": Pusher(1), "easy": Pusher(2)}
